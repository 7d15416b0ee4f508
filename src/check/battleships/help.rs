//! The checks on `help`.

use super::dialect::{first_layout, start};
use super::layout::kind;
use super::player::Player;
use super::screen::has_any;
use super::targets::changes_nothing;
use super::turn::{mixed, mixed_shots};
use crate::battleships::Missile;
use crate::check::finding::{Finding, Shortfall, Verdict};
use crate::check::trial::Trial;

/// What is typed for help.
pub(super) const HELP: &str = "help";
/// Words that belong to the description of one kind of missile.
const TELLTALES: [(&str, &[&str]); 3] = [
    ("splash", &["3x3", "3 x 3", "3×3", "3 by 3", "3*3"]),
    ("v-line", &["column", "vertical"]),
    ("h-line", &["row", "horizontal"]),
];

/// Asks for help, and gives what it adds to the turn, without the missile's own name.
fn description(player: &mut Player) -> Result<String, Shortfall> {
    let turn = player.screen.text.clone();
    player.send(HELP);
    if player.run.state().is_mishap()
        || !player.is_playing() && player.screen.beyond(&turn).is_empty()
    {
        return player.blame("Typing help ends the game.").fail();
    }
    let text = player.screen.beyond(&turn).join("\n").to_lowercase();
    Ok(Missile::all().iter().fold(text, |text, missile| text.replace(missile.name(), "")))
}

/// Each kind gets a description of its own, which doesn't belong to another, also among the others.
pub(super) fn describes(trial: &Trial) -> Verdict {
    let mut told: Vec<(Missile, String, Finding)> = Vec::new();
    for &missile in Missile::all() {
        let mut player = start(trial, &first_layout(trial).armed([missile; 3]))?;
        let text = description(&mut player)?;
        if !text.contains(char::is_alphabetic) {
            return player.blame(format!("Typing help doesn't describe the {missile}.")).fail();
        } else if let Some((other, ..)) = told.iter().find(|(_, other, _)| *other == text) {
            return player
                .blame(format!("Typing help says the same of the {missile} as of the {other}."))
                .fail();
        }
        told.push((
            missile,
            text,
            player.blame(format!("The help for the {missile} describes another missile.")),
        ));
    }
    let has_own = |name: &str, words: &[&str]| {
        told.iter().any(|(missile, text, _)| *missile == kind(name) && has_any(text, words))
    };
    for (missile, text, finding) in &told {
        let is_vague =
            TELLTALES.iter().all(|(name, words)| kind(name) != *missile || !has_any(text, words));
        if is_vague
            && TELLTALES.iter().any(|(name, words)| has_any(text, words) && !has_own(name, words))
            && *missile != Missile::SINGLE
        {
            return finding.clone().fail();
        }
    }
    if !trial.holds("missile.order") || !trial.holds("help.free") {
        return Ok(());
    }
    let mut player = start(trial, &mixed(trial))?;
    for (missile, target) in mixed_shots() {
        let text = description(&mut player)?;
        if let Some((other, ..)) =
            told.iter().find(|(other, own, _)| *own == text && *other != missile)
        {
            return player
                .blame(format!("With the {missile} loaded, help describes the {other}."))
                .fail();
        }
        player.fire(target);
    }
    Ok(())
}

/// Help costs no missile, and changes no tile.
pub(super) fn free(trial: &Trial) -> Verdict {
    changes_nothing(trial, &first_layout(trial), HELP, "Typing help")
}
