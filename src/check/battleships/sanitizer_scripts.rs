//! Runs that between them reach all of a right program. They are played on the plain build, with
//! its pauses answered, and what was typed can then be repeated on any other.

use super::checks::Check;
use super::dialect::{self, first_layout, takes_any_size};
use super::display::one_ship_layout;
use super::help::HELP;
use super::layout::{Layout, SIDE, script, sized};
use super::menu::LIST;
use super::player::{PLAY, Player};
use super::turn::{mixed, mixed_shots, water};
use super::{ending, files, placing, sinking, targets};
use crate::battleships::{Cell, Missile, Size};
use crate::check::checker::Checker;
use crate::check::script::Script;

/// Plays `targets` on `layout`, `times` over, and then leaves. At each turn `aside` is typed first.
fn played(
    checker: &Checker,
    layout: &Layout,
    targets: &[Cell],
    times: usize,
    aside: Option<&str>,
) -> Option<Script> {
    let mut player = Player::open(checker.program(), dialect::of(checker).ok()?, layout);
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
pub(super) fn games(checker: &Checker) -> Vec<Script> {
    let aside = |check: Check, line: &'static str| checker.holds(check).then_some(line);
    let mut scripts = Vec::from_iter(played(
        checker,
        &mixed(checker),
        &mixed_shots().map(|(_, target)| target),
        1,
        aside(Check::HelpFree, HELP),
    ));
    for (layout, targets) in ending::replayed(checker) {
        scripts.extend(played(checker, &layout, &targets, 2, aside(Check::TargetRange, "Z4")));
    }
    scripts
}

/// Those games, then every edge, size and name, and every way out by an invalid file.
pub(super) fn all(checker: &Checker) -> Vec<Script> {
    let mut scripts = games(checker);
    if scripts.is_empty() {
        return vec![Script {
            typed: vec![PLAY.to_owned()],
            ..script(&first_layout(checker).lines(), "\n")
        }];
    }
    let most = Size::MAX_SIDE;
    let sizes = if takes_any_size(checker) {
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
                checker,
                &one_ship_layout(checker, width, height).with_missiles(missiles),
                &corners,
                1,
                None,
            ));
        }
    }
    let spanning = placing::spanning(checker, sized(SIDE, SIDE)).into_iter().flatten();
    for layout in spanning.chain(sinking::names(checker).into_iter().flatten()) {
        scripts.extend(played(checker, &layout, &layout.ships[0].cells(), 1, None));
    }
    scripts.extend(
        ending::crowded(checker)
            .ok()
            .and_then(|(layout, targets)| played(checker, &layout, &targets, 1, None)),
    );
    for (layout, line) in targets::off_the_board(checker) {
        scripts.extend(played(
            checker,
            &layout.with_missiles([Missile::SINGLE; 2]),
            &[],
            1,
            Some(line),
        ));
    }
    scripts.extend(files::exit_paths(checker));
    scripts
}
