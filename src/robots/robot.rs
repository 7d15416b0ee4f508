//! A robot, and the rule by which it moves.

use super::table::Table;
use super::{Board, Colour, Direction, Rule};

/// A robot on the floor: a painter or an ant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Robot {
    pub(super) x: usize,
    pub(super) y: usize,
    pub(super) direction: Direction,
    pub(super) paint_colour: Colour,
}

impl Robot {
    /// The column that it stands in, from 0 at the left.
    pub fn x(&self) -> usize {
        self.x
    }

    /// The row that it stands in, from 0 at the top.
    pub fn y(&self) -> usize {
        self.y
    }

    /// The way that it faces.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// The colour in its can. An ant carries one too, but paints as its rule says.
    pub fn paint_colour(&self) -> Colour {
        self.paint_colour
    }

    /// Takes one turn: moves forward, turns by the colour of the tile reached, and paints it.
    pub(super) fn act(&mut self, board: &mut Board, table: &Table) {
        let (across, down) = self.direction.offset();
        self.x = wrapped(self.x, across, board.columns());
        self.y = wrapped(self.y, down, board.rows());
        let tile = board.tile_mut(self.x, self.y);
        self.direction = self.direction.turned(table.rotation(*tile));
        *tile = table.paint(self.paint_colour, *tile);
    }

    /// Takes back the last turn of an ant that follows `rule`. Its tile had the colour before the
    /// one that it has now, which tells how the ant turned.
    pub(super) fn undo(&mut self, board: &mut Board, rule: &Rule) {
        let tile = board.tile_mut(self.x, self.y);
        *tile = Colour::wrapping(wrapped(tile.index(), -1, rule.colours()));
        self.direction = self.direction.unturned(rule.rotations()[tile.index()]);
        let (across, down) = self.direction.offset();
        self.x = wrapped(self.x, -across, board.columns());
        self.y = wrapped(self.y, -down, board.rows());
    }
}

/// Moves a coordinate by at most one, coming back in at the far end of a side of `length` tiles.
fn wrapped(coordinate: usize, offset: isize, length: usize) -> usize {
    match coordinate.checked_add_signed(offset) {
        None => length - 1,
        Some(moved) if moved == length => 0,
        Some(moved) => moved,
    }
}

#[cfg(test)]
mod tests {
    use super::Direction::{East, North, South, West};
    use super::*;

    /// Makes a robot with blue paint.
    fn robot(x: usize, y: usize, direction: Direction) -> Robot {
        Robot { x, y, direction, paint_colour: Colour::BLUE }
    }

    /// Gives a robot one turn on a floor of 3 rows and 5 columns that is all `colour`.
    fn after_a_turn(mut robot: Robot, colour: Colour, rule: Option<&str>) -> (Robot, Board) {
        let mut board = Board::new(3, 5).unwrap();
        board.tiles_mut().fill(colour);
        robot.act(&mut board, &Table::new(rule.map(|rule| rule.parse().unwrap())));
        (robot, board)
    }

    #[test]
    fn all_four_edges_wrap() {
        for (before, after) in [
            (robot(1, 0, North), robot(1, 2, North)),
            (robot(4, 1, East), robot(0, 1, East)),
            (robot(1, 2, South), robot(1, 0, South)),
            (robot(0, 1, West), robot(4, 1, West)),
        ] {
            assert_eq!(after_a_turn(before, Colour::BLUE, None).0, after);
        }
    }

    #[test]
    fn each_colour_turns_a_painter_by_its_angle() {
        for (colour, facing) in Colour::PAINTS.into_iter().zip([East, South, West, North]) {
            assert_eq!(after_a_turn(robot(1, 1, North), colour, None).0, robot(1, 0, facing));
        }
    }

    #[test]
    fn a_painter_paints_the_tile_that_it_reaches() {
        let (_, board) = after_a_turn(robot(1, 1, East), Colour::RED, None);
        assert_eq!(board.to_string(), "22222\n22422\n22222\n");
    }

    #[test]
    fn an_ant_turns_to_its_own_left_on_l_and_paints_the_next_colour() {
        let results = [(North, '2'), (South, '3'), (West, '4'), (East, '1')];
        for (colour, (facing, painted)) in Colour::PAINTS.into_iter().zip(results) {
            let (ant, board) = after_a_turn(robot(1, 1, East), colour, Some("LRUN"));
            assert_eq!((ant.direction, board.tile(2, 1).unwrap().symbol()), (facing, painted));
        }
    }

    #[test]
    fn a_second_robot_on_a_tile_sees_the_first_ones_paint() {
        let (mut board, table) = (Board::new(3, 5).unwrap(), Table::new(None));
        let mut first = Robot { paint_colour: Colour::RED, ..robot(1, 1, East) };
        let mut second = robot(3, 1, West);
        first.act(&mut board, &table);
        second.act(&mut board, &table);
        assert_eq!((first.x, first.direction, second.x, second.direction), (2, South, 2, East));
        assert_eq!(board.tile(2, 1), Some(Colour::BLUE));
    }
}
