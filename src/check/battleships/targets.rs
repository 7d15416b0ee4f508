//! The checks on reading a target.

use super::checks::Check;
use super::dialect::{self, first_layout, start, takes_any_size};
use super::display::one_ship_layout;
use super::grid::Grid;
use super::layout::{Layout, SIDE};
use super::player::Player;
use super::skew::transposed;
use crate::battleships::{Cell, CellSet, Missile, Size};
use crate::check::checker::Checker;
use crate::check::finding::Verdict;

/// Types each of `targets` as `spell` has it, in a game of its own. Each must be the tile that is shot.
fn aims(
    checker: &Checker,
    layout: &Layout,
    targets: &[Cell],
    spell: impl Fn(&Player, Cell) -> String,
) -> Verdict {
    targets.iter().try_for_each(|&target| {
        let mut player = start(checker, &dialect::showing_shots(checker, layout.clone()))?;
        let typed = spell(&player, target);
        player.fire_as(target, &typed);
        let changed = if player.is_playing() && player.screen.grid.is_none() {
            CellSet::EMPTY
        } else {
            player.changed()?
        };
        let cause = match changed.iter().next() {
            _ if changed.contains(target) => return Ok(()),
            Some(cell) if cell == transposed(target) => {
                Some("Rows and columns are swapped: the letter is the column.")
            }
            Some(cell) if target.row() >= SIDE && cell.row() == 0 => {
                Some("Only one digit of the row is read.")
            }
            Some(cell)
                if cell.row().abs_diff(target.row()) + cell.column().abs_diff(target.column())
                    <= 2 =>
            {
                Some("It is off by one: A and row 1 are index 0.")
            }
            Some(_) => None,
            None => {
                return player.start_finding(format!("The target {typed} shoots nothing.")).fail();
            }
        };
        player
            .board_finding(format!("The target {typed} shoots another tile."))
            .cause_if(cause)
            .fail()
    })
}

/// A tile off the diagonal, each corner, and the far corner of boards that aren't square.
pub(super) fn place(checker: &Checker) -> Verdict {
    let last = SIDE - 1;
    let targets = [(1, 3), (0, 0), (last, 0), (0, last), (last, last)]
        .map(|(column, row)| Cell::at(column, row));
    let plainly = |_: &Player, target: Cell| target.to_string();
    aims(checker, &first_layout(checker), &targets, plainly)?;
    if checker.holds(Check::BoardSize) {
        for (width, height) in [(Size::MAX_SIDE, 6), (6, SIDE)] {
            aims(
                checker,
                &one_ship_layout(checker, width, height),
                &[Cell::at(width - 1, height - 1)],
                plainly,
            )?;
        }
    }
    Ok(())
}

/// Rows 10 to 12.
pub(super) fn two_digits(checker: &Checker) -> Verdict {
    dialect::can_aim(checker)?;
    let most = Size::MAX_SIDE;
    let (layout, targets) = (
        one_ship_layout(checker, most, most),
        [(1, most - 3), (2, most - 2)].map(|(column, row)| Cell::at(column, row)),
    );
    if start(checker, &layout).is_err() {
        return checker.skip_for(Check::BoardSize);
    }
    let corner = checker.holds(Check::TargetPlace).then(|| Cell::at(most - 1, most - 1));
    aims(checker, &layout, &Vec::from_iter(targets.into_iter().chain(corner)), |player, target| {
        player.spell(target)
    })
}

/// The boards that a game shows as `lines` are typed, each until the game is over.
fn boards_shown(
    player: &mut Player,
    targets: impl IntoIterator<Item = String>,
) -> Vec<Option<Vec<String>>> {
    let mut boards = Vec::new();
    for target in targets {
        player.fire_as(Cell::at(0, 0), &target);
        boards.push(player.grid().ok().map(Grid::symbols));
        if !player.is_playing() {
            break;
        }
    }
    boards
}

/// Lower case does what upper case does.
pub(super) fn case(checker: &Checker) -> Verdict {
    dialect::can_aim(checker)?;
    let layout = dialect::showing_shots(checker, first_layout(checker));
    ["B4", "A1", "I8"].into_iter().try_for_each(|target| {
        let (mut upper, mut lower) = (start(checker, &layout)?, start(checker, &layout)?);
        if boards_shown(&mut upper, [target.to_owned()])
            == boards_shown(&mut lower, [target.to_lowercase()])
        {
            return Ok(());
        }
        lower
            .start_finding(format!("{} doesn't do what {target} does.", target.to_lowercase()))
            .cause("Put the letter through toupper before it is used.")
            .fail()
    })
}

/// Fails unless a game on `layout` goes the same way with `line` typed at its second turn.
pub(super) fn changes_nothing(
    checker: &Checker,
    layout: &Layout,
    line: &str,
    what: &str,
) -> Verdict {
    let layout = layout.clone().with_missiles([Missile::SINGLE; 4]);
    let targets = || ["B2", "C3", "B1", "C1", "A2"].map(String::from).into_iter();
    let expected = boards_shown(&mut start(checker, &layout)?, targets());
    let mut player = start(checker, &layout)?;
    let mut found = boards_shown(&mut player, targets().take(1));
    player.send(line);
    if !player.is_playing() {
        let end = if player.is_at_menu() { "the game" } else { "the program" };
        return player.start_finding(format!("{what} ends {end}.")).fail();
    }
    for target in targets().skip(1).take(expected.len().saturating_sub(1)) {
        found.extend(boards_shown(&mut player, [target]));
        match (found.last(), expected.get(found.len() - 1)) {
            (Some(None), Some(Some(_))) if !player.is_playing() => {
                return player
                    .start_finding(format!("{what} spends a missile: the game ends a turn early."))
                    .fail();
            }
            (found, expected) if found != expected => {
                return player.start_finding(format!("{what} changes the board.")).fail();
            }
            _ => {}
        }
    }
    Ok(())
}

/// The boards and the targets that lie off them: just past each edge, and far past.
pub(super) fn off_the_board(checker: &Checker) -> Vec<(Layout, &'static str)> {
    let mut cases: Vec<_> = ["I4", "D9", "D0", "@4", "Z4", "D-1"]
        .map(|target| (one_ship_layout(checker, SIDE - 1, SIDE - 1), target))
        .into();
    if takes_any_size(checker) {
        cases.extend([
            (one_ship_layout(checker, SIDE, 6), "D7"),
            (one_ship_layout(checker, 6, SIDE), "G4"),
            (one_ship_layout(checker, SIDE, SIDE), "D40"),
        ]);
    }
    cases
}

/// A target off the board costs nothing.
pub(super) fn range(checker: &Checker) -> Verdict {
    dialect::can_aim(checker)?;
    off_the_board(checker).into_iter().try_for_each(|(layout, target)| {
        changes_nothing(
            checker,
            &layout,
            target,
            &format!("The target {target}, which is off the board,"),
        )
    })
}

/// The same tile twice.
pub(super) fn again(checker: &Checker) -> Verdict {
    dialect::can_aim(checker)?;
    let layout = first_layout(checker).with_missiles([Missile::SINGLE; 3]);
    let targets = |second: &str| ["B2", second, "C3", "D4"].map(String::from);
    let mut player = start(checker, &layout)?;
    if boards_shown(&mut player, targets("B2")).len()
        == boards_shown(&mut start(checker, &layout)?, targets("B1")).len()
    {
        return player.run.is_sound();
    }
    player.run.script.shown("Shooting a tile again doesn't spend a missile.").note()
}
