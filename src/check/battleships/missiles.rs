//! The checks on what each missile hits, and on their order.

use super::checks::Check;
use super::dialect::{self, first_layout, start, takes_any_size};
use super::display::one_ship_layout;
use super::layout::{Layout, SIDE, kind, sized};
use super::placing;
use super::player::Player;
use super::turn::mixed_shots;
use crate::battleships::{Cell, CellSet, Missile, Size};
use crate::check::checker::Checker;
use crate::check::finding::{Verdict, worst};

/// Fires one `missile` at `target` on `layout`, and compares the board with Parlour's.
fn fires(
    checker: &Checker,
    layout: Layout,
    missile: Missile,
    target: Cell,
    knows_ships: bool,
) -> Verdict {
    let size = layout.size;
    let mut player =
        start(checker, &dialect::showing_shots(checker, layout).with_missiles([missile; 3]))?;
    player.fire(target);
    let footprint = missile.footprint(target, size);
    // The brief doesn't say whether a splash may be aimed where part of it is off the board.
    let is_clipped = missile.footprint(Cell::at(1, 1), size).len() > footprint.len();
    if is_clipped && player.is_playing() && player.changed().unwrap_or_default().is_empty() {
        return player
            .start_finding(format!("It refuses the {missile} at {target}, on the edge."))
            .note();
    }
    let changed = player.changed()?;
    let verdict =
        player.shows_game(knows_ships, &format!("The {missile} at {target} hits the wrong tiles"));
    verdict.map_err(|shortfall| {
        shortfall.caused_by_any(cause(&player, missile, target, size, changed))
    })
}

/// Explains why a shot has `changed` the wrong tiles.
fn cause(
    player: &Player,
    missile: Missile,
    target: Cell,
    size: Size,
    changed: CellSet,
) -> Option<String> {
    let footprint = missile.footprint(target, size);
    let is_at_edge = |cell: Cell| {
        [0, size.width() - 1].contains(&cell.column())
            || [0, size.height() - 1].contains(&cell.row())
    };
    let ships = player.game().map_or(CellSet::EMPTY, |game| game.board().occupied());
    if changed == footprint {
        Some("It covers the right tiles, but doesn't tell rightly which have a ship.".to_owned())
    } else if let Some(other) =
        Missile::all().iter().find(|other| other.footprint(target, size) == changed)
    {
        Some(format!("It acts as the {other} does."))
    } else if size.cells().iter().any(|other| missile.footprint(other, size) == changed) {
        Some("It has the right shape, but isn't centred on the target.".to_owned())
    } else if !changed.is_subset(footprint) {
        (footprint.is_subset(changed) && is_at_edge(target)).then(|| {
            "It isn't clipped at the edge, and comes back in at the other side.".to_owned()
        })
    } else if size.width() != size.height() {
        Some(
            "It works on a square board, so the width and the height are swapped in its loop."
                .to_owned(),
        )
    } else if (footprint - changed).iter().all(is_at_edge) {
        Some("It misses the tiles at an edge: a bound is off by one.".to_owned())
    } else {
        (!footprint.is_disjoint(ships)).then(|| "It stops short where it meets a ship.".to_owned())
    }
}

/// The missile called `name`: on open water, up to and at the edges, over a ship, and on boards that
/// aren't square.
pub(super) fn hits(checker: &Checker, name: &str) -> Verdict {
    let missile = kind(name);
    dialect::can_aim(checker)?;
    if missile == Missile::SINGLE {
        // Every other check aims with singles, so this one asks only that they can.
        return fires(checker, first_layout(checker), missile, Cell::at(2, 3), false);
    }
    // No one shot, however wrong, sinks both and ends the game.
    let (mut two_ships, last) = (one_ship_layout(checker, SIDE, SIDE), SIDE - 1);
    two_ships.ships.extend(first_layout(checker).ships);
    let mut targets = vec![(2, 3), (1, 1), (last - 1, last - 1)];
    if checker.holds(Check::TargetPlace) {
        targets.extend([(0, 0), (last, last), (last, 3), (3, 0)]);
    }
    let on_water = targets.into_iter().map(|(column, row)| {
        fires(checker, two_ships.clone(), missile, Cell::at(column, row), false)
    });
    let over_ships = placing::bodies(checker).ok().into_iter().flat_map(|bodies| {
        let layout = bodies.layout(checker, "missile", &[(3, 2, 3)]);
        layout.ships[0]
            .cells()
            .into_iter()
            .map(move |target| fires(checker, layout.clone(), missile, target, true))
    });
    let sizes =
        [(Size::MAX_SIDE, 6), (6, Size::MAX_SIDE)].into_iter().filter(|_| takes_any_size(checker));
    let oblong = sizes.map(|(width, height)| {
        fires(
            checker,
            one_ship_layout(checker, width, height),
            missile,
            Cell::at(width - 2, height - 2),
            false,
        )
    });
    worst(on_water.chain(over_ships).chain(oblong))
}

/// Tells whether `missile` hits the right tiles.
pub(super) fn works(checker: &Checker, missile: Missile) -> bool {
    let checks =
        [Check::MissileSingle, Check::MissileSplash, Check::MissileVLine, Check::MissileHLine];
    Missile::all().iter().zip(checks).any(|(kind, check)| *kind == missile && checker.holds(check))
}

/// One of each kind that works, each in its turn.
pub(super) fn order(checker: &Checker) -> Verdict {
    dialect::can_aim(checker)?;
    let shots: Vec<_> =
        mixed_shots().into_iter().filter(|(missile, _)| works(checker, *missile)).collect();
    if shots.len() < 2 {
        return checker.skip_for(Check::MissileSplash);
    }
    // The last differs from the first, so that a reversed list shows at once.
    let missiles: Vec<Missile> =
        shots.iter().map(|(missile, _)| *missile).chain([shots[1].0; 2]).collect();
    let mut player = start(
        checker,
        &dialect::showing_shots(checker, first_layout(checker)).with_missiles(missiles),
    )?;
    let mut before = CellSet::EMPTY;
    for (turn, (missile, target)) in shots.iter().enumerate() {
        player.fire(*target);
        let changed = player.changed()?;
        if changed - before != missile.footprint(*target, sized(SIDE, SIDE)) - before {
            let cause = if turn == 0 {
                "The list is reversed, as when each missile is put in at its front; or its first missile is skipped."
            } else {
                "The game doesn't move on to the next missile of the list."
            };
            return player
                .board_finding(format!(
                    "Shot {} should be the {missile}, and is another missile.",
                    turn + 1
                ))
                .cause(cause)
                .fail();
        }
        before = changed;
    }
    Ok(())
}
