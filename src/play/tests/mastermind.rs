//! Tests of the Mastermind modes.

use crate::Progress;
use crate::mastermind::{Code, Feedback, Size};
use crate::play::daily::Daily;
use crate::play::mastermind::coach::Help;
use crate::play::mastermind::codebreak::{self, Codebreak, Computer};
use crate::play::mastermind::puzzle::{Cause, Command, Puzzle};
use crate::play::testing::{guess, january, settle};
use crate::play::{Likeness, Mode, Resumable};

/// A limited puzzle whose secret is 022776.
fn puzzle() -> Puzzle {
    Puzzle::new(Size::BRIEF, 144, true)
}

#[test]
fn the_coach_and_a_late_lifting_of_the_limit_are_help() {
    let is_help = |guesses: &[&str], command| {
        let mut puzzle = puzzle();
        guesses.iter().for_each(|code| guess(&mut puzzle, code).unwrap());
        puzzle.apply(command).unwrap();
        guess(&mut puzzle, "022776").unwrap();
        puzzle.outcome().unwrap().helped
    };
    assert!([Help::Count, Help::Warn, Help::Hint].iter().all(|&it| is_help(&[], Command::Ask(it))));
    assert!(is_help(&["000000"], Command::LiftLimit));
    assert!(!is_help(&[], Command::LiftLimit));
}

#[test]
fn the_limit_ends_a_game_and_is_part_of_its_category() {
    let [mut limited, mut unlimited] = [true, false].map(|it| Puzzle::new(Size::BRIEF, 144, it));
    for code in (0..16).map(|number| format!("{number:06}")) {
        guess(&mut limited, &code).and_then(|()| guess(&mut unlimited, &code)).unwrap();
    }
    assert_eq!(limited.view().ending.unwrap().cause, Cause::OutOfGuesses);
    assert!(guess(&mut limited, "022776").is_err() && guess(&mut unlimited, "022776").is_ok());
    assert_ne!(limited.outcome().unwrap().category, unlimited.outcome().unwrap().category);
}

#[test]
fn a_hint_fills_the_draft_unless_its_turn_has_passed() {
    let mut puzzle = Puzzle::new(Size::CLASSIC, 1, true);
    puzzle.apply(Command::Ask(Help::Hint)).unwrap();
    let answer = || puzzle.questions()[0].clone().answer(&Progress::new()).unwrap();
    let (in_time, late, mut moved_on) = (answer(), answer(), puzzle.clone());
    puzzle.accept(in_time);
    assert!(puzzle.view().draft.pegs().iter().all(Option::is_some));
    guess(&mut moved_on, "0000").unwrap();
    moved_on.apply(Command::Ask(Help::Hint)).unwrap();
    moved_on.accept(late);
    assert_eq!(moved_on.view().draft.pegs(), [None; 4]);
}

#[test]
fn cancelled_work_has_no_answer() {
    let (game, progress) = (Codebreak::new(Size::CLASSIC).unwrap(), Progress::new());
    progress.cancel();
    assert!(game.questions().remove(0).answer(&progress).is_err());
}

#[test]
fn a_review_waits_for_the_end_and_judges_every_row() {
    let mut puzzle = Puzzle::new(Size::CLASSIC, 1, true);
    guess(&mut puzzle, "0000").unwrap();
    assert!(puzzle.review().is_err());
    guess(&mut puzzle, &Code::from_seed(1, Size::CLASSIC).to_string()).unwrap();
    let mut review = puzzle.review().unwrap();
    settle(&mut review);
    let view = review.view();
    assert!(
        view.figures.len() == 2 && view.figures[0].unwrap().skill < 0.7 && view.means.is_some()
    );
}

#[test]
fn a_daily_puzzle_stands_in_only_for_its_own_seed() {
    let daily = Puzzle::daily(Daily::new(january(31), january(31)).unwrap());
    assert_eq!(daily.likeness(&puzzle()), Likeness::Any);
    assert_eq!(daily.likeness(&Puzzle::new(Size::BRIEF, 20_270_131, true)), Likeness::Same);
    assert_eq!(Puzzle::new(Size::BRIEF, 1, true).likeness(&puzzle()), Likeness::Alike);
}

#[test]
fn secrets_that_give_each_other_away_have_one_id() {
    let [short, long] = [(Size::known(5, 10), 0), (Size::BRIEF, 1)]
        .map(|(size, seed)| Puzzle::new(size, seed, true));
    assert!(long.facts().secret.digits().starts_with(short.facts().secret.digits()));
    assert_eq!(short.secret_id(), long.secret_id());
    assert_ne!(long.secret_id(), puzzle().secret_id());
}

#[test]
fn correcting_an_answer_keeps_the_rows_after_it() {
    let mut game = Codebreak::new(Size::CLASSIC).unwrap();
    let mut answer = |row, exact| {
        settle(&mut game);
        let feedback = Feedback::new(exact, 0, Size::CLASSIC).unwrap();
        game.apply(codebreak::Command::Answer { row, feedback }).unwrap();
        settle(&mut game);
        game.view()
    };
    answer(0, 0);
    assert_eq!(answer(1, 0).computer, Computer::Stuck { suspects: vec![0, 1] });
    assert_eq!(answer(0, 1).history.rows().len(), 2);
}
