//! One small question for each solver whose answer is known, by which a browser is tried.
//!
//! Before Safari 17.2, WebKit's code for `v128.any_true` on Arm overwrote its operand. Such a fault
//! gives wrong advice and no error, so each question here runs its solver's own vector code.

use std::sync::Arc;

use super::Question;
use super::battleships::analysis::Placer;
use super::robots::journey::{Journey, Leg};
use crate::battleships::{self, Board, Fleet, Missile};
use crate::mastermind::{self, Code, Feedback};
use crate::robots::{Setup, World};
use crate::support::hash::mix;

/// The size of the game of Mastermind.
const CODE_SIZE: mastermind::Size = mastermind::Size::known(5, 8);
/// Its guesses, with their exact and partial matches. The hint after them turns on `v128.any_true`.
const ROWS: [(&str, usize, usize); 2] = [("00123", 1, 1), ("14456", 0, 2)];
/// The size of the board of Battleships.
const SEA_SIZE: battleships::Size = battleships::Size::square(7);
/// Its shots, as a step through its cells and a count.
const SHOTS: (usize, usize) = (11, 4);
/// The rows and columns of the floor of Robots, which no vector's width divides.
const FLOOR: [usize; 2] = [21, 37];
/// How many robots paint it.
const PAINTERS: usize = 5;
/// The turn that they go to.
const TURN: u64 = 2000;
/// The seed of the board and of the floor.
const SEED: u32 = 1;

/// A question, and what its reply has to be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct KnownAnswer {
    question: fn() -> Option<Question>,
    /// The [`digest`] of the reply's bytes. If their form changes, a test fails and gives the new one.
    digest: u64,
}

impl KnownAnswer {
    /// A hint.
    pub(crate) const MASTERMIND: Self = Self { question: hint, digest: 0x6526_09FF_A635_8A1A };
    /// The odds on every cell, and the best target for each missile.
    pub(crate) const BATTLESHIPS: Self = Self { question: odds, digest: 0x196A_9204_AAD3_DA8F };
    /// A floor at a later turn.
    pub(crate) const ROBOTS: Self = Self { question: journey, digest: 0xA2B3_95AA_D15A_B752 };

    /// Tells whether `answer`, which takes a question's bytes and gives a reply's, gets it right.
    pub(crate) fn is_given_by(self, answer: impl FnOnce(&[u8]) -> Option<Vec<u8>>) -> bool {
        self.digest_by(answer) == Some(self.digest)
    }

    /// The digest of what `answer` replies.
    fn digest_by(self, answer: impl FnOnce(&[u8]) -> Option<Vec<u8>>) -> Option<u64> {
        // Otherwise a compiler may work the reply out, and leave the browser nothing to get wrong.
        let question = std::hint::black_box((self.question)()?.to_bytes());
        Some(digest(&answer(&question)?))
    }
}

/// A hash of `bytes` that is the same on every platform.
fn digest(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |sum, &byte| mix(sum ^ u64::from(byte)))
}

/// Asks for the hint after [`ROWS`].
fn hint() -> Option<Question> {
    let mut history = mastermind::History::new(CODE_SIZE);
    for (guess, exact, partial) in ROWS {
        let feedback = Feedback::new(exact, partial, CODE_SIZE).ok()?;
        history.push(Code::parse(guess, CODE_SIZE).ok()?, feedback).ok()?;
    }
    Some(Question::BestGuess(history))
}

/// Asks for the odds on the usual fleet after [`SHOTS`].
fn odds() -> Option<Question> {
    let board = Board::random(SEA_SIZE, &Fleet::standard(), SEED.into()).ok()?;
    let mut game = battleships::Game::endless(board, Missile::SINGLE.into());
    let (step, count) = SHOTS;
    for cell in SEA_SIZE.cells().iter().step_by(step).take(count) {
        game.fire(cell).ok()?;
    }
    Some(Question::Odds(game.history().clone(), None, None, Placer::Person))
}

/// Asks for the painters' floor at [`TURN`].
fn journey() -> Option<Question> {
    let from = Arc::new(World::new(&Setup::painters().known(FLOOR, PAINTERS, SEED)).ok()?);
    Some(Question::Travel(Journey { from, leg: Leg::Jump(TURN), cycle: None }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleships::Cell;
    use crate::play::Reply;
    use crate::play::testing::answered;

    /// Every known answer.
    const ALL: [KnownAnswer; 3] =
        [KnownAnswer::MASTERMIND, KnownAnswer::BATTLESHIPS, KnownAnswer::ROBOTS];

    /// Answers the bytes of a question on this machine.
    fn natively(question: &[u8]) -> Option<Vec<u8>> {
        Some(answered(Question::from_bytes(question)?).reply.to_bytes())
    }

    #[test]
    fn each_digest_is_that_of_the_native_reply() {
        let found = ALL.map(|known| known.digest_by(natively));
        assert_eq!(found, ALL.map(|known| Some(known.digest)), "they are {found:#x?}");
    }

    #[test]
    fn no_reply_is_an_error() {
        for known in ALL {
            match answered((known.question)().unwrap()).reply {
                Reply::BestGuess(Ok(rating)) => assert!(rating.is_proven()),
                Reply::Odds(Ok(analysis)) => assert!(analysis.heat.chance(Cell::at(3, 3)) > 0.0),
                Reply::Travel(Ok(world)) => assert_eq!(world.turn(), TURN),
                other => panic!("{other:?}"),
            }
        }
    }

    #[test]
    fn a_reply_that_is_one_bit_out_or_missing_is_wrong() {
        for known in ALL {
            assert!(!known.is_given_by(|_| None));
            assert!(!known.is_given_by(|question| {
                let mut reply = natively(question)?;
                let middle = reply.len() / 2;
                reply[middle] ^= 1;
                Some(reply)
            }));
        }
    }
}
