//! Opening a raid, a duel or its placing, and "Advise me".

use parlour::battleships::Board;
use parlour::internal::browser::play::battleships::placing::{Command, Placing};
use parlour::internal::browser::play::battleships::terms::{DuelMissiles, Terms};
use parlour::internal::browser::play::battleships::{duel::Duel, opponent::Opponent};
use parlour::internal::browser::play::battleships::{raid::Raid, table::Table};
use parlour::internal::browser::play::{Likeness, Mode, Question, Reply, Resumable, Settings};

use super::terms::{board_in, last_order, missiles_in, opponent_in, terms_in};
use crate::host::{Fault, fresh_seed};
use crate::keeper;
use crate::opening::Opening;
use crate::page::InPlay;

/// Opens a raid on a given board, a seed's, or a random one.
pub(crate) async fn open_raid(opening: &Opening<'_>) -> Result<InPlay, Fault> {
    if let Some(saved) = opening.resume(|_: &Raid| true).await? {
        return Ok(saved);
    }
    let order = opening.order(last_order).await;
    let terms = terms_in(&order)?;
    let fresh = match (board_in(&order)?, missiles_in(&order)?) {
        (Some(board), Some(missiles)) => Raid::from_files(board, missiles, terms.rules)?,
        (Some(board), None) => Raid::on(board, terms.rules)?,
        (None, Some(_)) => return Err("A missile file needs a board file to go with it.".into()),
        (None, None) => {
            let seed = order.number("seed", u64::MAX)?.unwrap_or_else(|| fresh_seed().into());
            Raid::random(random_board(opening, &terms, seed).await?, terms.rules, seed)?
        }
    };
    opening.remember(&|settings| settings.battleships = terms.clone()).await;
    Ok(opening.begin(fresh, |saved, fresh| saved.likeness(fresh) == Likeness::Same).await)
}

/// Opens a duel, or else the placing of a fleet, which starts as it is given or at random.
pub(crate) async fn open_duel(opening: &Opening<'_>) -> Result<InPlay, Fault> {
    let is_duel = opening.request.path == "duel";
    if is_duel && let Some(saved) = opening.resume(|_: &Duel| true).await? {
        return Ok(saved);
    }
    let order = opening.order(last_order).await;
    let (mut terms, own) = (terms_in(&order)?, board_in(&order)?);
    if let Some(own) = &own {
        (terms.size, terms.fleet) = (own.size(), own.fleet());
    }
    let opponent = if is_duel { opponent_in(&order)? } else { Opponent::Medium };
    let enemy = random_board(opening, &terms, fresh_seed().into()).await?;
    let mut placing = Placing::new(terms.clone(), opponent, enemy)?;
    placing.apply(own.map_or_else(|| Command::Scatter(fresh_seed()), Command::Load))?;
    let remember = |settings: &mut Settings| {
        settings.battleships = terms.clone();
        settings.opponent = if is_duel { opponent } else { settings.opponent };
    };
    opening.remember(&remember).await;
    Ok(keeper::unsaved(placing))
}

/// Opens "Advise me".
pub(crate) async fn open_table(opening: &Opening<'_>) -> Result<InPlay, Fault> {
    if let Some(saved) = opening.resume(|_: &Table| true).await? {
        return Ok(saved);
    }
    let mut terms = terms_in(&opening.order(last_order).await)?;
    if terms.firing.check(&terms.missiles.missiles()).is_err() {
        terms.missiles = DuelMissiles::Singles;
    }
    // Any board shows that the fleet fits.
    random_board(opening, &terms, 0).await?;
    opening.remember(&|settings| settings.battleships = terms.clone()).await;
    Ok(keeper::begin(Table::new(&terms), opening.saves).await)
}

/// Has a worker draw the board that `seed` gives on `terms`.
async fn random_board(opening: &Opening<'_>, terms: &Terms, seed: u64) -> Result<Board, Fault> {
    let question = Question::RandomBoard(terms.size, terms.fleet.clone(), terms.rules, seed);
    match opening.ask(question).await? {
        Reply::RandomBoard(board) => Ok(board?),
        _ => Err("The solver answered another question.".into()),
    }
}
