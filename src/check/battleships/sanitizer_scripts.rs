//! Runs that between them reach all of a right program. They are played on the plain build, with
//! its pauses answered, and what was typed can then be repeated on any other.

use super::checks::Check;
use super::dialect::{self, first_layout, takes_any_size};
use super::display::bare;
use super::help::HELP;
use super::layout::{Layout, SIDE, script, sized};
use super::menu::LIST;
use super::player::{PLAY, Player};
use super::turn::{mixed, mixed_shots, water};
use super::{ending, files, placing, sinking, targets};
use crate::battleships::{Cell, Missile, Size};
use crate::check::script::Script;
use crate::check::trial::Trial;

/// Plays `targets` on `layout`, `times` over, and then leaves. At each turn `aside` is typed first.
fn played(
    trial: &Trial,
    layout: &Layout,
    targets: &[Cell],
    times: usize,
    aside: Option<&str>,
) -> Option<Script> {
    let mut player = Player::open(trial.program(), dialect::of(trial).ok()?, layout);
    for _ in 0..times {
        player.send(LIST);
        if !player.is_at_menu() || player.play().is_err() {
            break;
        }
        // The water finishes a game whose own targets don't.
        for target in targets
            .iter()
            .copied()
            .chain(water())
            .chain(layout.size.cells().iter())
            .take(targets.len() + 2 * SIDE)
        {
            aside.into_iter().for_each(|line| {
                if player.is_playing() {
                    player.send(line)
                }
            });
            if player.is_playing() && layout.size.contains(target) {
                player.fire(target);
            }
        }
    }
    player.exit();
    Some(player.run.finish().script)
}

/// Whole games that show every message: each missile with help, a bad target, a win and a loss.
pub(super) fn games(trial: &Trial) -> Vec<Script> {
    let aside = |check: Check, line: &'static str| trial.holds(check).then_some(line);
    let mut scripts = Vec::from_iter(played(
        trial,
        &mixed(trial),
        &mixed_shots().map(|(_, target)| target),
        1,
        aside(Check::HelpFree, HELP),
    ));
    for (layout, targets) in ending::replayed(trial) {
        scripts.extend(played(trial, &layout, &targets, 2, aside(Check::TargetRange, "Z4")));
    }
    scripts
}

/// Those games, then every edge, size and name, and every way out by an invalid file.
pub(super) fn all(trial: &Trial) -> Vec<Script> {
    let mut scripts = games(trial);
    if scripts.is_empty() {
        return vec![Script {
            typed: vec![PLAY.to_owned()],
            ..script(&first_layout(trial).lines(), "\n")
        }];
    }
    let most = Size::MAX_SIDE;
    let sizes = if takes_any_size(trial) {
        vec![(most, most), (most, 5), (5, most), (1, 1)]
    } else {
        vec![(SIDE, SIDE)]
    };
    for (width, height) in sizes {
        let corners = [(0, 0), (width - 1, height - 1), (width - 1, 0), (0, height - 1)]
            .map(|(column, row)| Cell::at(column, row));
        for missiles in
            [[1, 1, 2, 3], [2, 3, 1, 1]].map(|kinds| kinds.map(|kind| Missile::all()[kind]))
        {
            scripts.extend(played(
                trial,
                &bare(trial, width, height).armed(missiles),
                &corners,
                1,
                None,
            ));
        }
    }
    let spanning = placing::spanning(trial, sized(SIDE, SIDE)).into_iter().flatten();
    for layout in spanning.chain(sinking::names(trial).into_iter().flatten()) {
        scripts.extend(played(trial, &layout, &layout.ships[0].cells(), 1, None));
    }
    scripts.extend(
        ending::crowded(trial)
            .ok()
            .and_then(|(layout, targets)| played(trial, &layout, &targets, 1, None)),
    );
    for (layout, line) in targets::off_the_board(trial) {
        scripts.extend(played(trial, &layout.armed([Missile::SINGLE; 2]), &[], 1, Some(line)));
    }
    scripts.extend(files::ways_out(trial));
    scripts
}
