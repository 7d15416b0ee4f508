//! The checks on how the board is drawn.

use super::checks::Check;
use super::dialect::{self, first_layout, start};
use super::grid::UNSHOT;
use super::layout::{Layout, SENTINEL, SIDE, sized};
use super::placing;
use super::player::Player;
use crate::battleships::{Cell, Size};
use crate::check::checker::Checker;
use crate::check::finding::Verdict;

/// A board of this size with one short ship, which fits whichever way it is laid.
pub(super) fn one_ship_layout(checker: &Checker, width: usize, height: usize) -> Layout {
    let mut layout = first_layout(checker);
    let (middle, length) = (width.min(height) / 2, if width.min(height) > 4 { 2 } else { 1 });
    layout.size = sized(width, height);
    layout.ships = vec![dialect::any_ship(checker, Cell::at(middle, middle), length)];
    layout
}

/// Both axes are there, also where the rows reach two digits.
pub(super) fn axes(checker: &Checker) -> Verdict {
    let largest = checker.holds(Check::BoardSize).then_some(Size::MAX_SIDE);
    [SIDE].into_iter().chain(largest).try_for_each(|side| {
        let player = start(checker, &one_ship_layout(checker, side, side))?;
        match player.grid()? {
            grid if !grid.has_letters => player
                .start_finding(format!(
                    "A board of {side}x{side} lacks the letters A, B, C … along its top."
                ))
                .fail(),
            grid if !grid.has_numbers => player
                .start_finding(format!(
                    "A board of {side}x{side} lacks the numbers 1 to {side} down its left."
                ))
                .fail(),
            _ => Ok(()),
        }
    })
}

/// A square, a wide and a tall board, the largest, and the smallest.
pub(super) fn size(checker: &Checker) -> Verdict {
    let (most, dialect) = (Size::MAX_SIDE, dialect::of(checker)?);
    let mut sizes = vec![(SIDE, SIDE), (SIDE, 6), (6, SIDE), (most, most), (most, 5), (5, most)];
    // The smallest boards hold only a ship of one tile that touches their edges.
    let mut corner = first_layout(checker);
    corner.ships =
        [0, SIDE - 1].map(|place| dialect::any_ship(checker, Cell::at(place, place), 1)).into();
    if start(checker, &corner).is_ok() {
        sizes.extend([(1, 1), (1, 4), (4, 1)]);
    }
    sizes.into_iter().try_for_each(|(width, height)| {
        let mut player =
            Player::open(checker.program(), dialect, &one_ship_layout(checker, width, height));
        player.run.goes_on(&format!("take a board of {width}x{height}"))?;
        player.play()?;
        let found = player.grid()?.size();
        let cause = (found == (height, width))
            .then_some("Rows and columns are swapped: the file's first number is the width.");
        let summary =
            format!("A board of {width}x{height} is drawn {} wide and {} high.", found.0, found.1);
        if found == (width, height) {
            Ok(())
        } else {
            player.start_finding(summary).cause_if(cause).fail()
        }
    })
}

/// A miss and a hit have the brief's symbols.
pub(super) fn symbols(checker: &Checker) -> Verdict {
    let dialect = dialect::of(checker)?;
    if !dialect::shows_shots(checker) {
        return checker.skip_for(Check::TargetPlace);
    } else if (dialect.miss, dialect.hit) == ('X', '0') {
        return if dialect.has_hit { Ok(()) } else { placing::bodies(checker).map(drop) };
    }
    let mut player = start(checker, &first_layout(checker))?;
    [Cell::at(1, 1), SENTINEL].into_iter().for_each(|cell| player.fire(cell));
    let cause =
        matches!(dialect.hit, 'O' | 'o').then_some("A hit is the digit 0, and not the letter O.");
    player
        .board_finding(format!("It shows a miss as {} and a hit as {}.", dialect.miss, dialect.hit))
        .cause_if(cause)
        .fail()
}

/// Before the first shot, the board looks the same wherever the ship is.
pub(super) fn hidden(checker: &Checker) -> Verdict {
    let (one, other) = (
        start(checker, &first_layout(checker))?,
        start(checker, &one_ship_layout(checker, SIDE, SIDE))?,
    );
    let cause = checker.if_source_has(&["DEBUG"], "What should be compiled only with DEBUG always is: look for a #define DEBUG, or a missing #ifdef.");
    if one.grid()?.symbols().iter().any(|row| row.chars().any(|symbol| symbol != UNSHOT)) {
        one.start_finding("Before the first shot, not every tile is a #.").cause_if(cause).fail()
    } else if one.grid()?.rows != other.grid()?.rows {
        one.start_finding("The colours of the tiles show where the ship is.").cause_if(cause).fail()
    } else {
        // A program that has no ships hides none.
        placing::bodies(checker).map(drop)
    }
}

/// What a shot shows stays through the next turns.
pub(super) fn shots(checker: &Checker) -> Verdict {
    if dialect::of(checker).is_ok() && !dialect::shows_shots(checker) {
        return checker.skip_for(Check::TargetPlace);
    }
    let mut player = start(checker, &first_layout(checker))?;
    let mut earlier: Vec<(Cell, Option<char>)> = Vec::new();
    for place in [1, SENTINEL.row(), 4, 2] {
        player.fire(Cell::at(place, place));
        let grid = player.grid()?;
        if let Some((cell, _)) = earlier.iter().find(|(cell, symbol)| grid.symbol(*cell) != *symbol)
        {
            return player
                .board_finding(format!("The shot on {cell} is gone from the board a turn later."))
                .fail();
        }
        earlier = player.changed()?.iter().map(|cell| (cell, grid.symbol(cell))).collect();
    }
    Ok(())
}
