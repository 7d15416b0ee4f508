//! Slow work as data: what a mode asks, and the one function that answers.

use super::battleships::counsel::Counsel;
use super::battleships::firing::Move;
use super::battleships::opponent::ComputerTurn;
use super::battleships::supply::Supply;
use super::battleships::verdict::ShotVerdict;
use super::mastermind::verdict::GuessVerdict;
use super::robots::journey::{Journey, search_for_cycle};
use crate::battleships::{self, Aim, Board, Drawn, Fleet, LayoutError, Missile, Odds, Outlook};
use crate::mastermind::{self, Code, Rating, SolveError, Solver};
use crate::robots::{self, Cycle, Halt, Setup, World};
use crate::{Cancelled, Progress};

/// The result of slow work, once there is one.
pub type Awaited<T, E> = Option<Result<T, E>>;

/// A piece of slow work. It holds only what the one who asks may know, and always has the same
/// answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// How many secrets fit?
    SecretsLeft(mastermind::History),
    /// Which guess reveals the most?
    BestGuess(mastermind::History),
    /// How good is this guess, after this history?
    JudgeGuess(mastermind::History, Code),
    /// Where are the ships likely to be, and which target is best, or which volley of so many shots?
    Odds(battleships::History, Option<usize>, Option<Supply>),
    /// Which target is best for a win with these missiles left?
    Aim(battleships::History, Vec<Missile>),
    /// What share of trial games do they win?
    Trials(battleships::History, Vec<Missile>),
    /// How good is this move, after this history?
    JudgeShot(battleships::History, Move, Supply),
    /// Where does the computer fire?
    ComputerShot(ComputerTurn),
    /// Which board does this seed give?
    RandomBoard(battleships::Size, Fleet, battleships::Rules, u64),
    /// How does this world start?
    LayFloor(Setup),
    /// How does this world look at another turn?
    Travel(Journey),
    /// Does this world soon repeat?
    FindCycle(Setup),
}

/// What came of the [`Question`] of the same name.
#[derive(Debug)]
pub enum Reply {
    SecretsLeft(Result<usize, SolveError>),
    BestGuess(Result<Rating, SolveError>),
    JudgeGuess(Result<GuessVerdict, SolveError>),
    Odds(Result<Counsel, LayoutError>),
    Aim(Result<Aim, LayoutError>),
    Trials(Option<f64>),
    JudgeShot(Result<ShotVerdict, LayoutError>),
    ComputerShot(Option<Move>),
    RandomBoard(Result<Board, LayoutError>),
    LayFloor(Result<Box<World>, robots::Error>),
    Travel(Result<Box<World>, robots::Error>),
    FindCycle(Result<Option<Cycle>, robots::Error>),
}

/// A reply with its question, by which a stale one is known.
#[derive(Debug)]
pub struct Answer {
    pub question: Question,
    pub reply: Reply,
}

impl Question {
    /// Does the work, unless it is cancelled.
    pub fn answer(self, progress: &Progress) -> Result<Answer, Cancelled> {
        let reply = self.reply(progress)?;
        // A solver's own error may stand for a cancellation, which is no answer.
        progress.check()?;
        Ok(Answer { question: self, reply })
    }

    /// Answers a question that came as bytes, with bytes, and tells `watcher` the share that is done.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn answer_bytes(bytes: &[u8], watcher: fn(f64)) -> Option<Vec<u8>> {
        Some(Self::from_bytes(bytes)?.reply(&Progress::watched(watcher)).ok()?.to_bytes())
    }

    /// Hands the work to whoever knows how to do it.
    fn reply(&self, progress: &Progress) -> Result<Reply, Cancelled> {
        Ok(match self {
            Self::SecretsLeft(history) => {
                Reply::SecretsLeft(Solver::new(history, progress).map(|solver| solver.count()))
            }
            Self::BestGuess(history) => Reply::BestGuess(
                Solver::new(history, progress).and_then(|solver| solver.hint(progress)),
            ),
            Self::JudgeGuess(before, guess) => {
                Reply::JudgeGuess(GuessVerdict::new(before, *guess, progress))
            }
            Self::Odds(history, volley, supply) => {
                Reply::Odds(Counsel::new(history, *volley, supply.as_ref(), progress))
            }
            Self::Aim(history, left) => Reply::Aim(
                Odds::new(history, progress)
                    .and_then(|odds| Ok(Aim::new(history, &odds, left, progress)?)),
            ),
            Self::Trials(history, left) => Reply::Trials(match Odds::new(history, progress) {
                Ok(odds) => Outlook::estimate(history, &odds, left, progress)?,
                Err(_) => None,
            }),
            Self::JudgeShot(before, made, supply) => {
                Reply::JudgeShot(ShotVerdict::new(before, *made, supply, progress))
            }
            Self::ComputerShot(turn) => Reply::ComputerShot(turn.choose(progress)),
            Self::RandomBoard(size, fleet, rules, seed) => Reply::RandomBoard(
                Drawn::with_rules(*size, fleet, *rules, *seed, progress).map(|drawn| drawn.board),
            ),
            Self::LayFloor(setup) => Reply::LayFloor(World::new(setup).map(Box::new)),
            Self::Travel(journey) => {
                Reply::Travel(Halt::sorted(journey.make(progress).map(Box::new))?)
            }
            Self::FindCycle(setup) => {
                Reply::FindCycle(Halt::sorted(search_for_cycle(setup, progress))?)
            }
        })
    }
}
