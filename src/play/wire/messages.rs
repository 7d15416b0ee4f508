//! Whole questions and replies, to and from bytes.

use serde::{Deserialize, Serialize};

use super::plain::{Plain, Wire};
use crate::battleships::{self, Aim, Board, Fleet, LayoutError, Missile, Rules, Size};
use crate::mastermind::{self, Code, Rating, SolveError};
use crate::play::battleships::counsel::Counsel;
use crate::play::battleships::firing::Move;
use crate::play::battleships::opponent::ComputerTurn;
use crate::play::battleships::supply::Supply;
use crate::play::battleships::verdict::ShotVerdict;
use crate::play::mastermind::verdict::GuessVerdict;
use crate::play::robots::journey::Journey;
use crate::play::{Question, Reply};
use crate::robots::{self, Cycle, Setup, World};

/// Makes the twin of an enum from its variants, and has the enum go to and from bytes through that.
macro_rules! message {
    ($name:ident as $twin:ident { $($variant:ident($($field:ident: $kind:ty),+)),+ $(,)? }) => {
        /// The twin, variant for variant.
        #[derive(Serialize, Deserialize)]
        enum $twin {
            $($variant($(Plain<$kind>),+)),+
        }

        impl $name {
            /// Gives it as bytes.
            pub fn to_bytes(&self) -> Vec<u8> {
                let twin = match self {
                    $(Self::$variant($($field),+) => $twin::$variant($($field.plain()),+)),+
                };
                postcard::to_allocvec(&twin).expect("a twin holds only what postcard writes")
            }

            /// Reads it from the bytes that this build gave.
            pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
                Some(match postcard::from_bytes(bytes).ok()? {
                    $($twin::$variant($($field),+) => Self::$variant($(Wire::rebuild($field)?),+)),+
                })
            }
        }
    };
}

message!(Question as PlainQuestion {
    SecretsLeft(history: mastermind::History),
    BestGuess(history: mastermind::History),
    JudgeGuess(history: mastermind::History, guess: Code),
    Odds(history: battleships::History, volley: Option<usize>, supply: Option<Supply>),
    Aim(history: battleships::History, left: Vec<Missile>),
    Trials(history: battleships::History, left: Vec<Missile>),
    JudgeShot(history: battleships::History, made: Move, supply: Supply),
    ComputerShot(turn: ComputerTurn),
    RandomBoard(size: Size, fleet: Fleet, rules: Rules, seed: u64),
    LayFloor(setup: Setup),
    Travel(journey: Journey),
    FindCycle(setup: Setup),
});

message!(Reply as PlainReply {
    SecretsLeft(count: Result<usize, SolveError>),
    BestGuess(rating: Result<Rating, SolveError>),
    JudgeGuess(verdict: Result<GuessVerdict, SolveError>),
    Odds(counsel: Result<Counsel, LayoutError>),
    Aim(aim: Result<Aim, LayoutError>),
    Trials(estimate: Option<f64>),
    JudgeShot(verdict: Result<ShotVerdict, LayoutError>),
    ComputerShot(made: Option<Move>),
    RandomBoard(board: Result<Board, LayoutError>),
    LayFloor(world: Result<Box<World>, robots::Error>),
    Travel(world: Result<Box<World>, robots::Error>),
    FindCycle(cycle: Result<Option<Cycle>, robots::Error>),
});
