//! The checks on announcing a destroyed ship.

use super::checks::Check;
use super::dialect::start_aiming;
use super::layout::{Layout, ShipSpec};
use super::player::Player;
use super::screen::{has_any, letters};
use super::sinking_detector::SinkingDetector;
use super::{missiles, placing};
use crate::battleships::{Cell, CellSet, Missile};
use crate::check::checker::Checker;
use crate::check::finding::{Shortfall, Verdict};

/// Words for the end of a ship.
const SUNK: [&str; 5] = ["destr", "sunk", "sink", "sank", "down"];
/// The longest name that a program has to take.
const LONG_NAME: usize = 40;

/// Starts `layout` with singles enough to sink every ship.
fn with_singles<'a>(checker: &Checker<'a>, layout: &Layout) -> Result<Player<'a>, Shortfall> {
    let count = layout.ships.iter().map(|ship| ship.length).sum::<usize>() + 4;
    start_aiming(checker, &layout.clone().with_missiles(vec![Missile::SINGLE; count]))
}

/// Hits the tiles of `ship` in the order of `cells`, and gives the kinds of line with which the last
/// shot announces it.
fn sinks(player: &mut Player, ship: &ShipSpec, cells: &[Cell]) -> Result<Vec<String>, Shortfall> {
    let (mut detector, mut early) = (SinkingDetector::new(ship, player), None);
    for (hits, &target) in (1..).zip(cells) {
        player.grid()?;
        player.fire(target);
        let known = detector.seen.len();
        match (detector.is_announced(player), hits == cells.len()) {
            (true, true) => return Ok(detector.seen.split_off(known)),
            (true, false) => {
                early = Some(player.start_finding(format!(
                    "{} is announced after {hits} of its {} tiles are hit.",
                    ship.name,
                    cells.len()
                )))
            }
            (false, _) => {}
        }
    }
    early
        .unwrap_or_else(|| {
            player.start_finding(format!("{} is destroyed, but its name isn't printed.", ship.name))
        })
        .fail()
}

/// A ship from its head, and one from its tail, neither of them first in the file.
pub(super) fn destroyed(checker: &Checker) -> Verdict {
    let mut layout =
        placing::bodies(checker)?.layout(checker, "ship destroyed", &[(1, 1, 3), (3, 2, 4)]);
    layout.ships.rotate_right(1);
    [0, 1, 2].into_iter().try_for_each(|place| {
        let (ship, mut player) = (&layout.ships[place], with_singles(checker, &layout)?);
        let mut cells = ship.cells();
        if place == 2 {
            cells.reverse();
        }
        let is_bare = sinks(&mut player, ship, &cells)? == [letters(&ship.name)];
        if is_bare && !has_any(&player.screen.text.concat(), &SUNK) {
            return player
                .start_finding("It prints the ship's name, but doesn't say that it is destroyed.")
                .fail();
        }
        Ok(())
    })
}

/// Names with spaces and with signs, the longest, and the shortest.
pub(super) fn names(checker: &Checker) -> Result<Vec<Layout>, Shortfall> {
    let layout = placing::bodies(checker)?.layout(checker, "ship name", &[(2, 2, 2)]);
    let word = layout.ships[0].name.clone();
    let long = format!("{word} {:k<1$}z", "of the ", LONG_NAME - word.len() - 2);
    let names =
        [format!("{word} Sub Two"), format!("{word} “Rogers” 7, #2 (50%d)"), long, "Q".to_owned()];
    let named = |name: String| {
        let mut layout = layout.clone();
        layout.ships[0].name = name;
        layout
    };
    Ok(names.map(named).into())
}

/// Each of those names is printed whole.
pub(super) fn name(checker: &Checker) -> Verdict {
    checker.needs(Check::ShipDestroyed)?;
    names(checker)?.iter().try_for_each(|layout| {
        let (ship, mut player) = (&layout.ships[0], with_singles(checker, layout)?);
        ship.cells().into_iter().for_each(|target| player.fire(target));
        let (name, text) = (ship.name.to_lowercase(), player.screen.text.join(" ").to_lowercase());
        if text.contains(&name) {
            return player.run.is_sound();
        }
        let word = name.split(' ').next().unwrap_or_default();
        let line = player
            .screen
            .text
            .iter()
            .find_map(|line| line.get(line.to_ascii_lowercase().find(word)?..))
            .unwrap_or_default();
        let cause = match line
            .to_lowercase()
            .starts_with(&format!("{word} {}", name.split(' ').nth(1).unwrap_or_default()))
        {
            true if ship.name.len() == LONG_NAME => "The array for a name is too short.",
            true => {
                "The name is cut at one of its characters, or is given to printf as its format."
            }
            false => {
                "The name is read with %s, which stops at a space. It runs to the end of its line."
            }
        };
        player
            .start_finding(format!("The name \"{}\" isn't printed whole.", ship.name))
            .difference(&ship.name, line)
            .cause(cause)
            .fail()
    })
}

/// The kinds of missile that hit several tiles, and do so rightly.
fn area_missiles(checker: &Checker) -> Vec<Missile> {
    Missile::all()
        .iter()
        .copied()
        .filter(|&missile| missile != Missile::SINGLE && missiles::works(checker, missile))
        .collect()
}

/// A target for `missile` off the edges and outside `shot`, at which it covers just `wanted` of `ships`.
fn target_for(layout: &Layout, missile: Missile, wanted: CellSet, shot: CellSet) -> Option<Cell> {
    let ships: CellSet = layout.ships.iter().flat_map(ShipSpec::cells).collect();
    let is_inner = |cell: &Cell| {
        (1..layout.size.width() - 1).contains(&cell.column())
            && (1..layout.size.height() - 1).contains(&cell.row())
    };
    (layout.size.cells() - shot)
        .iter()
        .filter(is_inner)
        .find(|&target| missile.footprint(target, layout.size) & ships == wanted)
}

/// Each area missile finishes ships: two at once, wherever its shape allows.
pub(super) fn together(checker: &Checker) -> Verdict {
    checker.needs(Check::ShipDestroyed)?;
    let bodies = placing::bodies(checker)?;
    let layouts = [[(2, 2, 1), (4, 2, 1)], [(2, 1, 1), (2, 3, 1)]]
        .map(|ships| bodies.layout(checker, "ship together", &ships));
    let longer = [[(2, 1, 2), (4, 1, 2)], [(2, 1, 2), (2, 4, 2)]]
        .map(|ships| bodies.layout(checker, "ship together", &ships));
    let mut is_seen = false;
    for missile in area_missiles(checker) {
        let fair = longer.iter().chain(layouts.iter().filter(|_| checker.holds(Check::ShipLength)));
        let mut aimed = fair.filter_map(|layout| {
            Some((
                layout,
                target_for(
                    layout,
                    missile,
                    layout.ships[..2].iter().flat_map(ShipSpec::cells).collect(),
                    CellSet::EMPTY,
                )?,
            ))
        });
        let Some((layout, target)) = aimed.next() else { continue };
        let mut player = start_aiming(checker, &layout.clone().with_missiles([missile; 3]))?;
        let mut detectors = [0, 1].map(|place| SinkingDetector::new(&layout.ships[place], &player));
        player.fire(target);
        if let Some(place) = (0..2).find(|&place| !detectors[place].is_announced(&player)) {
            let name = &layout.ships[place].name;
            return player
                .start_finding(format!(
                    "One {missile} destroys two ships, but {name} isn't announced."
                ))
                .fail();
        }
        is_seen = true;
    }
    if is_seen { Ok(()) } else { checker.skip_for(Check::MissileSplash) }
}

/// Sinks the first ship of `layout`, and gives the kinds of line that announce it.
fn announcement<'a>(
    checker: &Checker<'a>,
    layout: &Layout,
) -> Result<(Player<'a>, Vec<String>), Shortfall> {
    checker.needs(Check::ShipDestroyed)?;
    let (ship, mut player) = (&layout.ships[0], with_singles(checker, layout)?);
    let lines = sinks(&mut player, ship, &ship.cells())?;
    Ok((player, lines))
}

/// Two missiles of one kind cover the same tile of a ship, and no other.
pub(super) fn rehit(checker: &Checker) -> Verdict {
    let layout = placing::bodies(checker)?.layout(checker, "ship rehit", &[(3, 3, 2)]);
    let (ship, head) = (&layout.ships[0], CellSet::from(layout.ships[0].head));
    let ((_, announced), mut is_seen) = (announcement(checker, &layout)?, false);
    for missile in area_missiles(checker) {
        let Some(first) = target_for(&layout, missile, head, CellSet::EMPTY) else { continue };
        // Some programs refuse a target that is shot already, so a line gets a single before it.
        let second = target_for(&layout, missile, head, missile.footprint(first, layout.size));
        let (missiles, targets) = match second {
            Some(second) => ([missile, missile], [first, second]),
            None if checker.holds(Check::MissileOrder) => (
                [Missile::SINGLE, missile],
                [ship.head, target_for(&layout, missile, head, head).unwrap_or(first)],
            ),
            None => continue,
        };
        let mut player = start_aiming(
            checker,
            &layout.clone().with_missiles(missiles.into_iter().chain([missile; 2])),
        )?;
        let detector = SinkingDetector::new(ship, &player);
        targets.into_iter().for_each(|target| player.fire(target));
        let said = detector.lines(&player);
        is_seen = ship.length > 1;
        if is_seen && announced.iter().all(|line| said.contains(line)) {
            let cause = "Hits are counted without asking whether the tile was hit before.";
            return player
                .start_finding(format!(
                    "{} is announced when one of its two tiles has been hit twice.",
                    ship.name
                ))
                .cause(cause)
                .fail();
        } else if !player.hits()?.contains(ship.head) {
            return player
                .board_finding(format!(
                    "The hit on {} doesn't stay one when it is covered again.",
                    ship.head
                ))
                .fail();
        }
    }
    if is_seen { Ok(()) } else { checker.skip_for(Check::MissileSplash) }
}

/// The announcement isn't repeated on the next turn.
pub(super) fn once(checker: &Checker) -> Verdict {
    let layout = placing::bodies(checker)?.layout(checker, "ship once", &[(3, 3, 2)]);
    let (ship, (mut player, announced)) = (&layout.ships[0], announcement(checker, &layout)?);
    if !player.is_playing() {
        return checker.skip_for(Check::GameWin);
    }
    player.fire(Cell::at(1, 1));
    let again = SinkingDetector::new(ship, &player).seen;
    if announced.iter().all(|line| again.contains(line)) {
        return player
            .start_finding(format!("{} is announced again on the next turn.", ship.name))
            .note();
    }
    Ok(())
}
