//! Turn 0: the first colours of the floor, and the placing of the robots.

use std::fmt;
use std::str::FromStr;

use super::{Board, Colour, Direction, Error, Robot, Setup};
use crate::support::glibc::GlibcRand;

/// How the floor is coloured before the robots move, numbered as in the brief.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum InitType {
    /// Each tile has a colour drawn from the seed.
    Random = 1,
    /// White and red by turns, with white at the top left.
    Checkerboard,
    AllWhite,
}

impl InitType {
    /// Every kind of floor, in the order of their numbers.
    pub(crate) const ALL: [Self; 3] = [Self::Random, Self::Checkerboard, Self::AllWhite];

    /// The word for this kind of floor.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Checkerboard => "checkerboard",
            Self::AllWhite => "white",
        }
    }
}

impl FromStr for InitType {
    type Err = Error;

    /// Reads `random`, `checkerboard` or `white`, in either case.
    fn from_str(text: &str) -> Result<Self, Error> {
        let found = Self::ALL.into_iter().find(|floor| floor.name().eq_ignore_ascii_case(text));
        found.ok_or_else(|| Error::Floor(text.to_owned()))
    }
}

impl fmt::Display for InitType {
    /// Writes `random`, `checkerboard` or `white`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Gives every tile its first colour.
pub(super) fn init_board(board: &mut Board, setup: &Setup) {
    match setup.floor() {
        InitType::Random => init_board_random(board, setup.colours(), setup.seed()),
        InitType::Checkerboard => init_board_checker(board),
        InitType::AllWhite => init_board_all_white(board),
    }
}

/// Draws one of the first `colours` colours for each tile, row by row.
fn init_board_random(board: &mut Board, colours: usize, seed: u32) {
    let mut generator = GlibcRand::new(seed);
    board.tiles_mut().fill_with(|| Colour::wrapping(draw(&mut generator, colours)));
}

/// Makes a tile white where its row and column add up to an even number, and red elsewhere.
fn init_board_checker(board: &mut Board) {
    let columns = board.columns();
    for (y, row) in board.tiles_mut().chunks_exact_mut(columns).enumerate() {
        for (x, tile) in row.iter_mut().enumerate() {
            *tile = if (x + y).is_multiple_of(2) { Colour::WHITE } else { Colour::RED };
        }
    }
}

/// Makes every tile white.
fn init_board_all_white(board: &mut Board) {
    board.tiles_mut().fill(Colour::WHITE);
}

/// Places the robots by the brief's four draws each. A lone ant starts in the middle instead.
pub(super) fn place_robots(setup: &Setup) -> impl Iterator<Item = Robot> {
    let (rows, columns) = (setup.rows(), setup.columns());
    let is_lone_ant = setup.rule().is_some() && setup.robots() == 1;
    let mut generator = GlibcRand::new(setup.seed());
    (0..setup.robots()).map(move |_| {
        let x = draw(&mut generator, columns);
        let y = draw(&mut generator, rows);
        let direction = Direction::ALL[draw(&mut generator, Direction::ALL.len())];
        let paint_colour = Colour::PAINTS[draw(&mut generator, Colour::PAINTS.len())];
        if is_lone_ant {
            Robot { x: columns / 2, y: rows / 2, direction: Direction::North, paint_colour }
        } else {
            Robot { x, y, direction, paint_colour }
        }
    })
}

/// Gives what C's `rand() % bound` would.
fn draw(generator: &mut GlibcRand, bound: usize) -> usize {
    generator.below(bound as u32) as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::robots::World;
    use crate::robots::testing::sized;

    // After `srand(1)`, glibc draws 1804289383, 846930886, 1681692777, 1714636915, 1957747793,
    // 424238335, 719885386 and 1649760492.

    #[test]
    fn each_kind_of_floor_is_laid_as_the_brief_says() {
        let setup = sized(Setup::painters(), 2, 4).with_seed(1);
        let laid = |floor| World::new(&setup.with_floor(floor)).unwrap().board().to_string();
        assert_eq!(laid(InitType::Random), "4324\n2431\n");
        assert_eq!(laid(InitType::Checkerboard), "1212\n2121\n");
        assert_eq!(laid(InitType::AllWhite), "1111\n1111\n");
    }

    #[test]
    fn a_random_floor_for_ants_has_the_colours_of_their_rule() {
        let setup = sized(Setup::ants("LRLRLRLRLR".parse().unwrap()), 2, 4).with_seed(1);
        let world = World::new(&setup.with_floor(InitType::Random)).unwrap();
        assert_eq!(world.board().to_string(), "4786\n4673\n");
    }

    #[test]
    fn each_robot_takes_four_draws_from_a_fresh_seed() {
        let expected = [
            Robot { x: 83, y: 6, direction: Direction::East, paint_colour: Colour::BLUE },
            Robot { x: 93, y: 5, direction: Direction::South, paint_colour: Colour::WHITE },
        ];
        for kind in [Setup::painters(), Setup::ants("RL".parse().unwrap())] {
            let setup = sized(kind, 10, 100).with_seed(1).with_robots(2).unwrap();
            assert_eq!(World::new(&setup).unwrap().robots(), expected);
        }
    }

    #[test]
    fn a_lone_ant_starts_in_the_middle_facing_north() {
        let ant = place_robots(&sized(Setup::ants("RL".parse().unwrap()), 5, 8)).next().unwrap();
        assert_eq!((ant.x, ant.y, ant.direction), (4, 2, Direction::North));
    }
}
