//! The games that the weights are fitted to: mostly the usual fleet, and some others so that the
//! weights serve those too.

use std::error::Error;

use parlour::battleships::{Board, Game, Missiles, Rules};

/// The missiles of the brief's example.
const BRIEFS_SIX: &str = "single splash single v-line h-line single";

/// One kind of game.
#[derive(Clone, Copy, Debug)]
pub struct Setup {
    pub name: &'static str,
    /// Its games, as a share of those of the largest setups.
    pub percent: u64,
    /// Whether the advisor is told which missiles come next.
    pub is_told: bool,
    /// The softmax temperature: by how many missiles a target is worth less than the best when it
    /// is chosen `e` times less.
    pub temperature: f32,
    size: &'static str,
    fleet: &'static str,
    no_touching: bool,
    /// The missiles, which are fired over and over.
    missiles: &'static str,
}

/// The usual game of singles.
const SINGLES: Setup = Setup {
    name: "singles",
    percent: 100,
    is_told: false,
    temperature: 0.02,
    size: "10x10",
    fleet: "5,4,3,3,2",
    no_touching: false,
    missiles: "single",
};
/// The brief's six, which the advisor has to guess.
const GUESSED: Setup = Setup { temperature: 0.03, percent: 30, missiles: BRIEFS_SIX, ..SINGLES };
/// The brief's six, in an order that it is told.
const TOLD: Setup = Setup { is_told: true, percent: 100, ..GUESSED };

/// Every setup.
#[rustfmt::skip]
pub const SETUPS: [Setup; 14] = [
    SINGLES,
    Setup { name: "singles on 7x7", percent: 10, size: "7x7", fleet: "4,3,3,2,2", ..SINGLES },
    Setup { name: "singles apart", percent: 2, size: "8x8", fleet: "4,3,2,2", no_touching: true, ..SINGLES },
    Setup { name: "guessed six", ..GUESSED },
    Setup { name: "guessed six apart", percent: 2, size: "8x8", fleet: "4,3,2,2", no_touching: true, ..GUESSED },
    Setup { name: "guessed splashes", percent: 10, missiles: "splash", ..GUESSED },
    Setup { name: "guessed areas", percent: 10, missiles: "v-line splash h-line", ..GUESSED },
    Setup { name: "told six", ..TOLD },
    Setup { name: "told six on 7x7", percent: 10, size: "7x7", fleet: "4,3,3,2", ..TOLD },
    Setup { name: "told six apart", percent: 3, size: "8x8", fleet: "4,3,2,2", no_touching: true, ..TOLD },
    Setup { name: "told splashes", percent: 10, missiles: "splash", ..TOLD },
    Setup { name: "told areas", percent: 10, missiles: "v-line splash h-line", ..TOLD },
    Setup { name: "told lines", percent: 5, missiles: "h-line v-line v-line h-line single", ..TOLD },
    Setup { name: "told few areas", percent: 5, missiles: "single single single splash single single h-line", ..TOLD },
];

impl Setup {
    /// Starts the game on the board that `seed` gives.
    pub fn start_game(&self, seed: u64) -> Result<Game, Box<dyn Error>> {
        let rules = Rules::USUAL.with_no_touching(self.no_touching);
        let board =
            Board::random_with_rules(self.size.parse()?, &self.fleet.parse()?, rules, seed)?;
        let missiles: Missiles = self.missiles.replace(' ', "\n").parse()?;
        Ok(Game::endless(board, missiles).under(rules)?)
    }
}
