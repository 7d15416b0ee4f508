//! Which game a match is of, and with which options.

use crate::battleships::{self, Board, Cell};
use crate::mastermind::{self, Code};
use crate::play::battleships::firing::Firing;
use crate::play::battleships::options::GameOptions as SeaOptions;
use crate::play::house_rule::HouseRule;
use crate::play::mastermind::options::GameOptions as CodeOptions;
use crate::play::{Invalid, Query, Refusal};

/// The path of a match of Battleships, and of one of Mastermind.
pub const MODES: [&str; 2] = ["match", "code-match"];
/// Why a match has no salvo.
pub const NO_SALVO: &str = "A salvo can't be played by link. The shots in a volley depend on what \
    the other side has sunk, so neither attack can be made alone.";
/// Why moves don't go with a match.
const OTHER_GAME: &str = "the moves are of another game";

/// The options of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Terms {
    Sea(SeaOptions),
    Code(CodeOptions),
}

/// A secret, with the moves that have been made against it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Fleet(battleships::Game),
    Code(mastermind::Game),
}

impl Terms {
    /// Reads the `options` of a match of one of the [`MODES`].
    pub fn read(mode: &str, options: &Query) -> Result<Self, Invalid> {
        if mode == MODES[1] {
            return Ok(Self::Code(CodeOptions::read(options)?));
        }
        let options = SeaOptions::read(options)?;
        Refusal::when(mode != MODES[0], OTHER_GAME)?;
        Refusal::when(options.firing == Firing::Salvo, NO_SALVO)?;
        Ok(Self::Sea(options))
    }

    /// Its one of the [`MODES`].
    pub fn mode(&self) -> &'static str {
        MODES[usize::from(matches!(self, Self::Code(_)))]
    }

    /// Writes the options.
    pub fn query(&self) -> Query {
        match self {
            Self::Sea(options) => options.query(),
            Self::Code(options) => options.query(),
        }
    }

    /// What the game is called, with its size.
    pub fn name(&self) -> String {
        match self {
            Self::Sea(options) => format!("Battleships {}", options.size),
            Self::Code(options) => options.variant.title(options.look),
        }
    }

    /// What a player hides.
    pub fn secret(&self) -> &'static str {
        if matches!(self, Self::Sea(_)) { "fleet" } else { "code" }
    }

    /// Each rule that isn't the usual one.
    pub fn house_rules(&self) -> Vec<HouseRule> {
        match self {
            Self::Sea(options) => options.house_rules(),
            Self::Code(options) => options.variant.house_rules(),
        }
    }

    /// Fires at `targets` on a `board`. Its ships get the usual names, as a link carries none.
    pub fn fleet(&self, board: &Board, targets: &[Cell]) -> Result<Target, Invalid> {
        let Self::Sea(options) = self else { return Err(OTHER_GAME.into()) };
        let is_as_agreed = (board.size(), board.fleet()) == (options.size, options.fleet.clone());
        Refusal::when(!is_as_agreed, "the fleet isn't that of the match")?;
        let board = Board::of_hulls(board.size(), board.ships().iter().map(|ship| ship.cells()))?;
        let mut game =
            battleships::Game::endless(board, options.missiles.missiles()).under(options.rules)?;
        Refusal::when(targets.len() > Cell::COUNT, "there are more shots than tiles")?;
        targets.iter().try_for_each(|&target| game.fire(target).map(drop))?;
        Ok(Target::Fleet(game))
    }

    /// Makes `guesses` at a `secret`.
    pub fn code(&self, secret: Code, guesses: &[Code]) -> Result<Target, Invalid> {
        let Self::Code(CodeOptions { variant, limit, .. }) = self else {
            return Err(OTHER_GAME.into());
        };
        let is_over_limit = limit.at(variant.size()).is_some_and(|limit| guesses.len() > limit);
        Refusal::when(is_over_limit, "there are more guesses than the limit")?;
        let mut game = mastermind::Game::with_rules(variant.size(), variant.rules(), secret)?;
        guesses.iter().try_for_each(|&guess| game.guess(guess).map(drop))?;
        Ok(Target::Code(game))
    }
}

impl Target {
    /// How many missiles or guesses have been spent on it.
    pub fn moves(&self) -> usize {
        match self {
            Self::Fleet(game) => game.shots().len(),
            Self::Code(game) => game.history().rows().len(),
        }
    }

    /// Tells whether it is sunk or cracked.
    pub fn is_beaten(&self) -> bool {
        match self {
            Self::Fleet(game) => game.status() == battleships::Status::Won,
            Self::Code(game) => game.is_won(),
        }
    }

    /// Tells whether `other` has the same secret, whatever its moves.
    pub(super) fn has_secret_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Fleet(one), Self::Fleet(other)) => one.board() == other.board(),
            (Self::Code(one), Self::Code(other)) => one.secret() == other.secret(),
            _ => false,
        }
    }
}
