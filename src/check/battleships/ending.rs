//! The checks on how a game ends, and on playing again.

use super::checks::Check;
use super::dialect::{self, first_layout, start, start_aiming, takes_any_size};
use super::grid::Grid;
use super::layout::{Layout, SIDE, ShipSpec, kind, sized};
use super::player::Player;
use super::screen::mentions;
use super::sinking_detector::SinkingDetector;
use super::turn::{mixed, water};
use super::{menu, placing};
use crate::battleships::{Cell, Game, Missile, Size};
use crate::check::checker::Checker;
use crate::check::finding::{Shortfall, Verdict};

/// The missiles of the longest fair game.
const MANY_MISSILES: usize = 60;

/// What one turn shows that the rules decide: its board, whether it names the current missile, and
/// whether it announces each ship that has just sunk. Other words may vary from game to game.
pub(super) type TurnSummary = (Option<Vec<String>>, bool, Vec<bool>);

/// Plays `targets` until the game is over, and gives what each turn shows.
pub(super) fn turn_summaries(
    player: &mut Player,
    layout: &Layout,
    targets: &[Cell],
) -> Vec<TurnSummary> {
    let mut detectors: Vec<SinkingDetector> =
        layout.ships.iter().map(|ship| SinkingDetector::new(ship, player)).collect();
    let mut sight = |player: &Player| {
        let names =
            |missile| player.screen.text.iter().any(|line| !mentions(line, missile).is_empty());
        let has_sunk = |ship_spec: &ShipSpec| {
            player
                .game()
                .is_some_and(|game| game.just_sunk().any(|ship| ship.head() == ship_spec.head))
        };
        let ships = detectors.iter_mut().zip(&layout.ships);
        let announced = ships
            .map(|(detector, ship_spec)| detector.is_announced(player) && has_sunk(ship_spec))
            .collect();
        let board = player.grid().ok().map(Grid::symbols);
        (board, player.game().and_then(Game::loaded).is_some_and(names), announced)
    };
    let mut turn_summaries = vec![sight(player)];
    for &target in targets {
        if player.is_playing() {
            player.fire(target);
            turn_summaries.push(sight(player));
        }
    }
    turn_summaries
}

/// A game of three ships, with missiles to spare, and the targets that win it.
pub(super) fn winnable(checker: &Checker) -> Result<(Layout, Vec<Cell>), Shortfall> {
    let layout = placing::bodies(checker)?.layout(checker, "game win", &[(1, 1, 2), (3, 2, 3)]);
    // The last in the file isn't the last to sink.
    let targets: Vec<Cell> =
        [0, 2, 1].into_iter().flat_map(|place| layout.ships[place].cells()).collect();
    Ok((layout.with_missiles(vec![Missile::SINGLE; targets.len() + 3]), targets))
}

/// Plays that game, and fails if it ends early.
fn won<'a>(checker: &Checker<'a>) -> Result<Player<'a>, Shortfall> {
    let (layout, targets) = winnable(checker)?;
    let mut player = start_aiming(checker, &layout)?;
    for target in targets {
        if !player.is_playing() {
            return player.start_finding("The game ends while a ship is still afloat.").fail();
        }
        player.fire(target);
    }
    Ok(player)
}

/// Sinking the last ship ends the game.
pub(super) fn win(checker: &Checker) -> Verdict {
    let player = checker.excused_by(Check::ShipDestroyed, won(checker))?;
    if player.is_playing() {
        return player.start_finding("All the ships are destroyed, but the game goes on.").fail();
    }
    player.run.is_sound()
}

/// Fires all of `count` missiles at the water, and fails if the game ends before or after that.
fn lost<'a>(
    checker: &Checker<'a>,
    layout: &Layout,
    targets: impl Iterator<Item = Cell>,
) -> Result<Player<'a>, Shortfall> {
    let (mut player, count) = (start(checker, layout)?, layout.missiles.len());
    for (fired, target) in targets.take(count).enumerate() {
        if !player.is_playing() {
            let cause = (fired + 1 == count).then_some("The game ends when no missiles are left after the current one, so the last is never fired.");
            return player
                .start_finding(format!("The game ends after {fired} of its {count} missiles."))
                .cause_if(cause)
                .fail();
        }
        player.fire(target);
    }
    if player.is_playing() {
        let cause = "The loop runs once too often, or the file's last line is read twice, as happens with while (!feof(file)).";
        return player
            .start_finding(format!("All {count} missiles are fired, but the game goes on."))
            .cause(cause)
            .fail();
    }
    player.run.is_sound().map(|()| player)
}

/// Running out of three missiles, or of one, ends the game.
pub(super) fn lose(checker: &Checker) -> Verdict {
    [3, 1].into_iter().try_for_each(|count| {
        lost(checker, &first_layout(checker).with_missiles(vec![Missile::SINGLE; count]), water())
            .map(drop)
    })
}

/// Either end leads to the menu, from which the program can be left.
pub(super) fn menu(checker: &Checker) -> Verdict {
    dialect::of(checker)?;
    let losing =
        checker.holds(Check::GameLose).then(|| lost(checker, &first_layout(checker), water()));
    let winning = checker.holds(Check::GameWin).then(|| won(checker));
    if losing.is_none() && winning.is_none() {
        return checker.skip_for(Check::GameLose);
    }
    losing.into_iter().chain(winning).try_for_each(|player| {
        let mut player = player?;
        if !player.is_at_menu() {
            return player
                .start_finding("The program ends with the game, instead of going back to the menu.")
                .fail();
        }
        player.exit();
        if player.run.state().has_exited() || !checker.holds(Check::MenuExit) {
            Ok(())
        } else {
            player.start_finding("After a game, option 0 doesn't end the program.").fail()
        }
    })
}

/// The two games that are played twice: one that is lost after a ship sinks, and one that is won.
pub(super) fn replayed(checker: &Checker) -> Vec<(Layout, Vec<Cell>)> {
    let Ok((layout, targets)) = winnable(checker) else {
        return vec![(mixed(checker), water().collect())];
    };
    let sunk = layout.ships[0].cells().into_iter().chain([
        layout.ships[1].head,
        Cell::at(5, 1),
        Cell::at(5, 4),
        Cell::at(1, 5),
        Cell::at(4, 7),
    ]);
    let missiles = [Missile::SINGLE; 3].into_iter().chain(["splash", "h-line"].map(kind));
    let spare = (0..SIDE).map(|column| Cell::at(column, 0));
    vec![
        (layout.clone().with_missiles(missiles), sunk.chain(spare.clone()).collect()),
        (layout, targets.into_iter().chain(spare).collect()),
    ]
}

/// A second game goes as the first did, and the list of missiles is still whole.
pub(super) fn replay(checker: &Checker) -> Verdict {
    checker.needs(Check::GameMenu).and_then(|()| dialect::can_aim(checker))?;
    replayed(checker).into_iter().try_for_each(|(layout, targets)| {
        let mut player = Player::open(checker.program(), dialect::of(checker)?, &layout);
        let opening = player.screen.text.clone();
        let listed = checker.holds(Check::MenuList).then(|| menu::listed(&mut player, &opening));
        player.play()?;
        let first = turn_summaries(&mut player, &layout, &targets);
        if !player.is_at_menu() {
            return checker.needs(Check::GameLose).and(checker.skip_for(Check::GameWin));
        } else if listed.is_some_and(|listed| menu::listed(&mut player, &opening) != listed) {
            return player.start_finding("After a game, the list of missiles isn't what it was.").cause("Firing takes each missile off the only list.").fail();
        } else if player.play().is_err() {
            return player.start_finding("A second game doesn't start.").cause("The missiles or the ships of the first game are used up.").fail();
        }
        let typed = player.run.script.typed.len();
        let second = turn_summaries(&mut player, &layout, &targets);
        let Some(turn) = first.iter().zip(&second).position(|(first, second)| first != second) else { return player.run.is_sound() };
        let cause = if turn == 0 && first[0].0 != second[0].0 { "The board isn't cleared for a new game." } else { "The ships' hits, the count of sunk ships or the place in the missiles isn't set back for a new game." };
        player.run.up_to(typed + turn).start_finding(format!("The second game differs from the first at turn {}.", turn + 1)).cause(cause).fail()
    })
}

/// The longest fair game: many missiles, and a ship of two tiles at each end of every other column.
pub(super) fn crowded(checker: &Checker) -> Result<(Layout, Vec<Cell>), Shortfall> {
    let side = if takes_any_size(checker) { Size::MAX_SIDE } else { SIDE };
    let starts: &[usize] = if side == SIDE { &[1, 4] } else { &[1, 4, 7] };
    let lanes: Vec<_> = (1..side - 1)
        .step_by(2)
        .flat_map(|lane| starts.iter().map(move |&start| (lane, start, 2)))
        .take(Size::MAX_SIDE)
        .collect();
    let mut layout = Layout {
        size: sized(side, side),
        ..placing::bodies(checker)?.layout(checker, "game long", &lanes)
    };
    layout.ships.pop();
    let heads: Vec<Cell> =
        layout.ships.iter().filter(|ship| ship.length > 1).map(|ship| ship.head).collect();
    let taken: Vec<Cell> = layout.ships.iter().flat_map(ShipSpec::cells).collect();
    let mut water: Vec<Cell> =
        layout.size.cells().iter().filter(|cell| !taken.contains(cell)).collect();
    // The edges come last, for a program that refuses a target there.
    water.sort_by_key(|cell| {
        [cell.column(), cell.row()].iter().any(|place| [0, side - 1].contains(place))
    });
    let count = if checker.holds(Check::TargetPlace) { MANY_MISSILES } else { MANY_MISSILES / 2 };
    Ok((
        layout.with_missiles(vec![Missile::SINGLE; count]),
        heads.into_iter().chain(water).take(count).collect(),
    ))
}

/// That game has all its ships and all its turns.
pub(super) fn long(checker: &Checker) -> Verdict {
    let (layout, targets) = crowded(checker)?;
    let cause = "An array for the ships or the missiles has a fixed size. The brief sets no limit.";
    let mut player = start(checker, &layout).map_err(|shortfall| shortfall.caused_by(cause))?;
    let knows_ships = checker.holds(Check::ShipDirection) && checker.holds(Check::ShipLength);
    // The last missile is left to the check on losing.
    for (fired, &target) in targets[..targets.len() - 2].iter().enumerate() {
        player.fire(target);
        if !player.is_playing() {
            return player
                .start_finding(format!(
                    "The game ends after {} of its {} missiles.",
                    fired + 1,
                    targets.len()
                ))
                .cause(cause)
                .fail();
        } else if !player.shows_rightly(target, knows_ships) {
            return player
                .board_finding(format!(
                    "Among {} ships, the shot at {target} shows wrongly.",
                    layout.ships.len()
                ))
                .cause(cause)
                .fail();
        }
    }
    Ok(())
}
