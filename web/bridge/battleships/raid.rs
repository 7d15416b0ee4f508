//! A raid for its page.

use parlour::battleships::{Board, Rules};
use parlour::internal::browser::play::battleships::raid::{Cause, Command, Facts, Raid};
use parlour::internal::browser::play::{Mode, Resumable};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::attack::{AttackInput, TurnView, WatersView, grid_lines};
use super::review::session_of;
use super::terms::{rules_order, sea_order, with_board, with_missiles};
use crate::host::{Fault, Shared};
use crate::keeper;
use crate::order::Order;
use crate::page::{InPlay, Page, Share};

/// A raid as the player sees it.
#[derive(Serialize, Tsify)]
struct RaidView {
    title: String,
    rules: Vec<&'static str>,
    waters: WatersView,
    helped: bool,
    /// The order for another raid like it.
    terms: Order,
    turn: Option<TurnView>,
    ending: Option<RaidEnding>,
}

/// How a raid ended.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct RaidEnding {
    #[tsify(type = "'won' | 'gaveUp' | 'outOfMissiles'")]
    cause: &'static str,
    seed: Option<String>,
    hides_survivors: bool,
}

/// What a player can do in a raid.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum RaidInput {
    Attack(AttackInput),
    Reveal,
}

impl Page for Raid {
    const NAME: &'static str = "raid";
    type Input = RaidInput;

    fn page(&self) -> impl Serialize {
        let (view, summary) = (self.view(), self.summary());
        let history = &view.waters.history;
        RaidView {
            title: summary.title,
            rules: summary.house_rules,
            waters: WatersView::of(&view.waters),
            helped: view.helped,
            terms: sea_order(history.size(), history.fleet(), history.rules()),
            turn: view.turn.map(|turn| TurnView::of(&turn, history.size())),
            ending: view.ending.map(|ending| RaidEnding {
                cause: match ending.cause {
                    Cause::Won => "won",
                    Cause::GaveUp => "gaveUp",
                    Cause::OutOfMissiles => "outOfMissiles",
                },
                seed: ending.seed.map(|seed| seed.to_string()),
                hides_survivors: ending.hides_survivors,
            }),
        }
    }

    fn command(&self, input: RaidInput) -> Result<Command, Fault> {
        match input {
            RaidInput::Attack(it) => {
                it.command(self.view().waters.history.size()).map(Command::Attack)
            }
            RaidInput::Reveal => Ok(Command::Reveal),
        }
    }

    fn review(&self) -> Result<InPlay, Fault> {
        Ok(session_of(Self::review(self)?))
    }

    async fn sequel(&self, saves: &Shared) -> Result<InPlay, Fault> {
        Ok(keeper::begin(self.again()?, saves).await)
    }

    fn share(&self) -> Result<Share, Fault> {
        let (view, summary) = (self.view(), self.summary());
        view.ending.ok_or("The game isn't over yet.")?;
        let grid = grid_lines(&view.waters.history);
        let text = format!("Parlour · {}: {}\n{grid}", summary.title, summary.state);
        Ok(Share { text, path: "raid", order: link_to(self.facts()) })
    }
}

/// The order that gives a friend the same raid from its start. Every shot covers a new tile, so
/// missiles past one for each can be left out.
fn link_to(Facts { enemy, missiles, rules, seed, .. }: Facts) -> Order {
    let (size, fleet) = (enemy.board.size(), enemy.board.fleet());
    match seed {
        Some(seed) => sea_order(size, &fleet, rules).with("seed", seed),
        None => with_missiles(
            link_to_board(&enemy.board, rules),
            missiles.iter().take(size.cells().len()),
        ),
    }
}

/// The order for a raid on a board that somebody has laid out.
pub(super) fn link_to_board(board: &Board, rules: Rules) -> Order {
    with_board(rules_order(rules), board)
}
