//! Questions and replies as bytes, for a browser, whose workers share no memory with the page.
//!
//! Both ends are the same release, so the form is free to change, and nothing here is stored. The
//! derived `serde` traits check no invariant, so the games' public types have them only in tests and
//! on WebAssembly, for bytes that come from here.

use super::{Question, Reply};

/// Why writing can't fail.
const WRITABLE: &str = "a message holds only what postcard writes";

impl Question {
    /// Gives it as bytes. The first is the number of its subject, by which a page picks the module
    /// that answers it.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(&(self.subject() as u8, self)).expect(WRITABLE)
    }

    /// Reads it from the bytes that this release gave, if there is memory for it.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes.get(1..)?).ok()
    }
}

impl Reply {
    /// Gives it as bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect(WRITABLE)
    }

    /// Reads it from the bytes that this release gave, if there is memory for it.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

#[cfg(test)]
mod tests {
    use std::mem::discriminant;
    use std::sync::Arc;

    use rustc_hash::FxHashSet;

    use super::*;
    use crate::battleships::{Board, Cell, Fleet, Game, Missile, Rules, Size};
    use crate::mastermind::{self, Code, Feedback};
    use crate::play::battleships::analysis::Placer;
    use crate::play::battleships::firing::Move;
    use crate::play::battleships::opponent::{ComputerTurn, Opponent};
    use crate::play::battleships::supply::Supply;
    use crate::play::robots::journey::{Journey, Leg};
    use crate::play::testing::answered;
    use crate::robots::{Setup, World};

    /// How many kinds of question there are.
    const KINDS: usize = 12;

    /// Each question of Mastermind, and one that has no answer.
    fn of_mastermind() -> Vec<Question> {
        let size = mastermind::Size::CLASSIC;
        let (mut history, guess) =
            (mastermind::History::new(size), Code::parse("0012", size).unwrap());
        history.push(guess, Feedback::new(1, 1, size).unwrap()).unwrap();
        let mut impossible = history.clone();
        impossible.push(guess, Feedback::new(2, 0, size).unwrap()).unwrap();
        vec![
            Question::SecretsLeft(impossible),
            Question::BestGuess(history.clone()),
            Question::JudgeGuess(history, guess),
        ]
    }

    /// Each question of Battleships, and one that has no answer.
    fn of_battleships() -> Vec<Question> {
        let (size, fleet) = (Size::square(4), Fleet::known(&[3, 2]));
        let rules = Rules::USUAL.with_named_hits(true);
        let board = Board::random(size, &fleet, 1).unwrap();
        let hit = board.ships()[0].head();
        let mut game = Game::endless(board, Missile::SINGLE.into()).under(rules).unwrap();
        game.fire(hit).unwrap();
        let (history, left) = (game.history().clone(), Missile::all().to_vec());
        let supply = Supply { missiles: left.clone(), runs_out: true };
        let made = Move::Missile(Missile::SINGLE, Cell::at(1, 1));
        vec![
            Question::Odds(history.clone(), Some(2), None, Placer::Person),
            Question::Aim(history.clone(), left.clone()),
            Question::Trials(history.clone(), left, crate::battleships::Precision::Rough),
            Question::JudgeShot(history.clone(), made, supply.clone()),
            Question::ComputerShot(ComputerTurn {
                history,
                supply,
                volley: Some(2),
                level: Opponent::Hard,
                seed: 1,
                lessons: vec![game.board().clone()],
            }),
            Question::RecordedShot(0, made),
            Question::HiddenBoard(size, fleet.clone(), rules, 1),
            Question::RandomBoard(size, fleet.clone(), rules, 1),
            Question::RandomBoard(Size::square(2), fleet, rules, 1),
        ]
    }

    /// Each question of Robots.
    fn of_robots() -> Vec<Question> {
        let setup =
            Setup::ants("RL".parse().unwrap()).with_rows(3).unwrap().with_columns(3).unwrap();
        let from = Arc::new(World::new(&setup).unwrap());
        let journey = Journey { from, leg: Leg::Jump(u64::MAX), cycle: None };
        vec![Question::LayFloor(setup), Question::Travel(journey), Question::FindCycle(setup)]
    }

    #[test]
    fn every_question_and_its_reply_survive_the_trip_to_their_own_module() {
        let mut kinds = FxHashSet::default();
        for (module, questions) in (0..).zip([of_mastermind(), of_battleships(), of_robots()]) {
            for question in questions {
                assert_eq!(question.to_bytes()[0], module);
                kinds.insert(discriminant(&answered(question).reply));
            }
        }
        assert_eq!(kinds.len(), KINDS);
    }

    #[test]
    fn a_large_world_takes_a_byte_a_tile() {
        let setup = Setup::painters().with_rows(1000).unwrap().with_columns(1000).unwrap();
        let bytes = answered(Question::LayFloor(setup)).reply.to_bytes();
        assert!(bytes.len() < 1_001_000, "{}", bytes.len());
        assert!(Reply::from_bytes(&bytes[..bytes.len() / 2]).is_none());
    }
}
