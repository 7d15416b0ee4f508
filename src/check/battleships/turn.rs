//! The checks on what a turn shows beside the board.

use super::checks::Check;
use super::dialect::{first_layout, start};
use super::layout::{Layout, kind};
use super::player::Player;
use super::screen::{has_any, mentions, numbers};
use crate::battleships::{Cell, Missile};
use crate::check::checker::Checker;
use crate::check::finding::Verdict;

/// The missiles of the game in which they are counted down.
const COUNTED: usize = 12;
/// Words that stand for no missiles.
const NONE: [&str; 5] = ["no ", "none", "zero", "last", "final"];
/// Words that ask for a target.
const ASKING: [&str; 11] =
    ["target", "coord", "enter", "fire", "aim", "shoot", "where", "location", "type", ">", "?"];

/// Targets on the water of the plain game, no two the same.
pub(super) fn water() -> impl Iterator<Item = Cell> + Clone {
    (1..5).flat_map(|row| (1..5).map(move |column| Cell::at(column, row)))
}

/// Every turn has the right number somewhere outside the board.
pub(super) fn left(checker: &Checker) -> Verdict {
    let mut player =
        start(checker, &first_layout(checker).with_missiles([Missile::SINGLE; COUNTED]))?;
    for (left, target) in (0..COUNTED).rev().zip(water()) {
        if !player.is_playing() && left + 2 == COUNTED {
            return checker.skip_for(Check::GameLose);
        }
        let text = player.screen.text.join("\n");
        if player.is_playing()
            && !numbers(&text).any(|number| number == left)
            && !(left == 0 && has_any(&text, &NONE))
        {
            let is_one_more = numbers(&text).any(|number| number == left + 1);
            let cause = if left + 1 == COUNTED {
                "The current missile is counted too."
            } else {
                "The count doesn't go down after a shot."
            };
            return player
                .start_finding(format!("It doesn't show that {left} missiles are left."))
                .cause_if(is_one_more.then_some(cause))
                .fail();
        }
        player.fire(target);
    }
    Ok(())
}

/// Fails unless the turn names `missile`.
fn names(player: &Player, missile: Missile) -> Verdict {
    player.grid()?;
    if player.screen.text.iter().any(|line| !mentions(line, missile).is_empty()) {
        return Ok(());
    }
    player
        .start_finding(format!("The turn doesn't name the current missile, which is {missile}."))
        .fail()
}

/// Each kind is named in a game of its own, and in its turn among the others.
pub(super) fn missile(checker: &Checker) -> Verdict {
    let mut turns: Vec<Vec<String>> = Vec::new();
    for &missile in Missile::all() {
        let player = start(checker, &first_layout(checker).with_missiles([missile; 3]))?;
        names(&player, missile)?;
        if turns.contains(&player.screen.text) {
            return player
                .start_finding("The turn looks the same whichever missile is current.")
                .fail();
        }
        turns.push(player.screen.text);
    }
    if !checker.holds(Check::MissileOrder) {
        return Ok(());
    }
    let mut player = start(checker, &mixed(checker))?;
    for (missile, target) in mixed_shots() {
        names(&player, missile)?;
        player.fire(target);
    }
    Ok(())
}

/// One of each kind, with a target that no earlier one has hit, in the plain game.
pub(super) fn mixed_shots() -> [(Missile, Cell); 4] {
    [("splash", 1, 1), ("v-line", 4, 4), ("single", 3, 3), ("h-line", 5, 5)]
        .map(|(name, column, row)| (kind(name), Cell::at(column, row)))
}

/// The plain game with those missiles, and two to spare.
pub(super) fn mixed(checker: &Checker) -> Layout {
    first_layout(checker).with_missiles(
        mixed_shots()
            .map(|(missile, _)| missile)
            .into_iter()
            .chain([Missile::SINGLE, kind("splash")]),
    )
}

/// Something after the board asks for input: a line left open, or one that is no part of the status.
pub(super) fn prompt(checker: &Checker) -> Verdict {
    let mut player = start(checker, &first_layout(checker))?;
    for target in water().take(2) {
        player.grid()?;
        let line = player.screen.last_line();
        let is_open = player
            .screen
            .styled
            .lines
            .last()
            .is_some_and(|last| last.iter().any(|(c, _)| !c.is_whitespace()));
        let is_status =
            numbers(line).next().is_some() || !mentions(line, Missile::SINGLE).is_empty();
        // Standard error has no place among the other lines, so whatever is there may be the prompt.
        let asks = player.screen.below().iter().any(|line| has_any(line, &ASKING))
            || !player.run.last().err.trim().is_empty();
        if !(is_open || asks || line.contains(char::is_alphabetic) && !is_status) {
            return player.start_finding("The turn doesn't ask for a target.").fail();
        }
        player.fire(target);
    }
    Ok(())
}
