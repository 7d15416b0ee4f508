//! The message that goes with a match's link. It spoils no result.

use crate::app::views::present::Share;
use crate::play::Refusal;
use crate::play::matches::game::{Match, Task};
use crate::play::matches::link;
use crate::support::text::visible;

/// The message and the link that tell the friend all that this side has done.
pub(super) fn share(game: &Match) -> Result<Share, Refusal> {
    let secret = game.ledger().terms.secret();
    let excerpt =
        game.ledger().excerpt().ok_or_else(|| Refusal::new(format!("Hide a {secret} first.")))?;
    let (side, name) = (excerpt.side, visible(&excerpt.names[excerpt.side]));
    let name = if name.is_empty() { "Your friend" } else { &name };
    let played = excerpt.rounds.iter().rev().find_map(|round| {
        let help = if round.attack_by(side)?.helped == Some(true) { " with help" } else { "" };
        Some(format!("{name} has played round {}{help}", round.number + 1))
    });
    let is_challenge = excerpt.open_round().is_some_and(|round| round.hidden[1 - side].is_none());
    let text = match (played, game.task()) {
        (Some(played), Task::Rest) => format!("{played}. See who won!"),
        (Some(played), _) if is_challenge => {
            format!("{played}, and hidden the next {secret}. See who won!")
        }
        (Some(played), _) => format!("{played}. Your move!"),
        (None, _) => format!(
            "{name} has hidden a {secret} for a match of {}. Your move!",
            excerpt.terms.name()
        ),
    };
    let options = link::write(&excerpt);
    let address =
        format!("#/{}?{}={}", link::PATH, link::KEY, options.text(link::KEY).unwrap_or_default());
    let command = match &game.extras().site {
        Some(site) => format!("{site}{address}"),
        None => format!("parlour open '{address}'"),
    };
    Ok(Share { text: text + "\n", mode: link::PATH, options, command: Some(command) })
}
