//! Tests of the Mastermind modes.

use crate::Progress;
use crate::mastermind::{Code, Feedback, Rules, Size};
use crate::play::daily::Series;
use crate::play::mastermind::coach::Help;
use crate::play::mastermind::codebreak::{self, Codebreak, Computer};
use crate::play::mastermind::draft::Edit;
use crate::play::mastermind::hiding::Hiding;
use crate::play::mastermind::look::Look;
use crate::play::mastermind::options::{GameOptions, Limit};
use crate::play::mastermind::puzzle::{Cause, Command, Puzzle};
use crate::play::testing::{guess, settle, todays, usual_puzzle};
use crate::play::variant::Variant;
use crate::play::{Mode, Resumable, Stage};

/// A limited puzzle whose secret is 022776.
fn puzzle() -> Puzzle {
    usual_puzzle(Size::BRIEF, 144)
}

/// The same with another limit.
fn limited_puzzle(limit: Limit) -> Puzzle {
    Puzzle::new(GameOptions { limit, ..GameOptions::of(Variant::BRIEF, Look::Digits) }, 144)
}

/// The options of 4x6 in colours, under `rules`.
fn boxed(rules: Rules) -> GameOptions {
    GameOptions::of(Variant::new(Size::CLASSIC, rules).unwrap(), Look::Colours)
}

/// Makes each change to a puzzle's draft, and spells what it then holds.
fn edited(puzzle: &mut Puzzle, edits: &[Edit]) -> String {
    edits.iter().for_each(|&edit| puzzle.apply(Command::Edit(edit)).unwrap());
    let spelt = |peg: &Option<u8>| peg.map_or('_', |digit| Look::Digits.symbol(digit));
    puzzle.view().draft.pegs().iter().map(spelt).collect()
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
    let [mut limited, mut unlimited] = [Limit::Usual, Limit::Lifted].map(limited_puzzle);
    for code in (0..16).map(|number| format!("{number:06}")) {
        guess(&mut limited, &code).and_then(|()| guess(&mut unlimited, &code)).unwrap();
    }
    assert_eq!(limited.view().ending.unwrap().cause, Cause::OutOfGuesses);
    assert!(guess(&mut limited, "022776").is_err() && guess(&mut unlimited, "022776").is_ok());
    assert_ne!(limited.outcome().unwrap().category, unlimited.outcome().unwrap().category);
}

#[test]
fn a_hint_fills_the_draft_unless_its_turn_has_passed() {
    let mut puzzle = usual_puzzle(Size::CLASSIC, 1);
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
    let (game, progress) = (Codebreak::new(Variant::BOXED, Look::Digits), Progress::new());
    progress.cancel();
    assert!(game.questions().remove(0).answer(&progress).is_err());
}

#[test]
fn a_review_waits_for_the_end_and_judges_every_row() {
    let mut puzzle = usual_puzzle(Size::CLASSIC, 1);
    guess(&mut puzzle, "0000").unwrap();
    assert!(puzzle.review().is_err());
    guess(&mut puzzle, &Code::from_seed(1, Size::CLASSIC).to_string()).unwrap();
    let mut review = puzzle.review().unwrap();
    settle(&mut review);
    let view = review.view();
    assert!(
        view.verdicts.len() == 2
            && view.verdicts[0].as_ref().unwrap().skill() < 0.7
            && view.means().is_some()
    );
}

#[test]
fn a_daily_puzzle_and_its_seed_are_two_games_with_one_secret() {
    let daily = Puzzle::daily(todays(Series::Brief), Variant::BRIEF, Look::Digits).summary();
    let seeded = usual_puzzle(Size::BRIEF, 20_270_131).summary();
    assert!(daily.identity != seeded.identity && daily.secret_id == seeded.secret_id);
}

#[test]
fn secrets_that_give_each_other_away_have_one_id() {
    let [short, long] =
        [(Size::known(5, 10), 0), (Size::BRIEF, 1)].map(|(size, seed)| usual_puzzle(size, seed));
    assert!(long.facts().secret.digits().starts_with(short.facts().secret.digits()));
    assert_eq!(short.summary().secret_id, long.summary().secret_id);
    assert_ne!(long.summary().secret_id, puzzle().summary().secret_id);
}

#[test]
fn correcting_an_answer_keeps_the_rows_after_it() {
    let mut game = Codebreak::new(Variant::BOXED, Look::Digits);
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

#[test]
fn a_guess_against_the_rules_names_its_peg_or_row_and_costs_nothing() {
    let mut puzzle = Puzzle::new(boxed(Rules::USUAL.with_no_repeats(true).with_hard(true)), 1);
    let refusal = guess(&mut puzzle, "0121").unwrap_err().to_string();
    assert_eq!(refusal, "Green is there more than once, and no colour may repeat.");
    guess(&mut puzzle, "0123").unwrap();
    let misfit = Code::all(Size::CLASSIC).find(|&code| {
        let history = puzzle.view().history;
        history.truncated(0).allows(code) && !history.allows(code) && code.to_string() != "0123"
    });
    let refusal = guess(&mut puzzle, &misfit.unwrap().to_string()).unwrap_err().to_string();
    assert!(refusal.contains("hard mode") && refusal.contains("row 1"), "{refusal}");
    assert_eq!(puzzle.view().history.rows().len(), 1);
}

#[test]
fn a_guess_with_a_leading_zero_is_refused_where_no_code_has_one() {
    let mut puzzle = Puzzle::new(boxed(Rules::USUAL.with_no_leading_zero(true)), 1);
    assert_eq!(guess(&mut puzzle, "0123").unwrap_err().to_string(), "No code may start with red.");
    guess(&mut puzzle, "1000").unwrap();
    assert_eq!(puzzle.view().history.rows().len(), 1);
}

#[test]
fn the_hint_keeps_every_rule_and_each_set_of_rules_is_counted_apart() {
    let mut categories = std::collections::BTreeSet::new();
    for [no_repeats, hard, no_zero] in (0..8).map(|bits| [1, 2, 4].map(|bit| bits & bit > 0)) {
        for seed in 0..10 {
            let rules = Rules::USUAL.with_no_repeats(no_repeats).with_hard(hard);
            let mut puzzle = Puzzle::new(boxed(rules.with_no_leading_zero(no_zero)), seed);
            while !puzzle.is_over() {
                (0..3).for_each(|_| puzzle.apply(Command::Ask(Help::Hint)).unwrap());
                settle(&mut puzzle);
                puzzle.apply(Command::Guess).unwrap();
            }
            assert!(puzzle.outcome().unwrap().won);
            categories.insert(puzzle.outcome().unwrap().category);
        }
    }
    assert_eq!(categories.len(), 8);
}

#[test]
fn a_limit_is_a_word_or_a_number_of_guesses() {
    let mut puzzle = limited_puzzle("1".parse().unwrap());
    guess(&mut puzzle, "000000").unwrap();
    assert_eq!(puzzle.view().ending.unwrap().cause, Cause::OutOfGuesses);
    assert_eq!(["limited", "unlimited"].map(str::parse), [Ok(Limit::Usual), Ok(Limit::Lifted)]);
    assert!(["", "0", "100", "ten"].iter().all(|text| text.parse::<Limit>().is_err()));
}

#[test]
fn held_pegs_start_every_guess_and_typing_passes_over_them() {
    let (mut puzzle, [one, two]) = (puzzle(), [1, 2].map(Edit::Type));
    assert_eq!(edited(&mut puzzle, &[one, Edit::HoldHere, Edit::Hold(2, 7), two, two]), "1272__");
    assert_eq!(edited(&mut puzzle, &[Edit::Erase, Edit::Erase, Edit::Erase]), "1_7___");
    guess(&mut puzzle, "333333").unwrap();
    assert_eq!(edited(&mut puzzle, &[]), "1_7___");
    assert_eq!(edited(&mut puzzle, &[Edit::Hold(0, 1), Edit::Clear, two]), "2_7___");
}

#[test]
fn notes_are_kept_and_are_no_help() {
    let mut puzzle = puzzle();
    assert!(
        puzzle.apply(Command::Edit(Edit::HoldHere)).is_err()
            && puzzle.summary().stage == Stage::Untouched
    );
    edited(&mut puzzle, &[Edit::Cross(4), Edit::Cross(5), Edit::Cross(4), Edit::Hold(1, 2)]);
    assert!(puzzle.summary().stage == Stage::Begun && !puzzle.summary().is_helped);
    let mut resumed = Puzzle::from_facts(puzzle.facts()).unwrap();
    assert_eq!(edited(&mut resumed, &[]), "_2____");
    assert_eq!(Vec::from_iter(resumed.view().draft.notes().crossed()), [&5]);
}

#[test]
fn a_friends_code_keeps_the_rules_and_is_not_counted() {
    let mut hiding = Hiding::new(boxed(Rules::USUAL.with_no_repeats(true)), 0);
    [5, 4, 3, 3].into_iter().for_each(|digit| hiding.apply(Edit::Type(digit)).unwrap());
    assert!(hiding.puzzle().unwrap_err().to_string().starts_with("Yellow is there"));
    [Edit::Erase, Edit::Type(0)].into_iter().for_each(|edit| hiding.apply(edit).unwrap());
    let mut puzzle = hiding.puzzle().unwrap();
    assert!(puzzle.summary().stage == Stage::Begun && puzzle.view().draft.pegs() == [None; 4]);
    guess(&mut puzzle, "5430").unwrap();
    assert!(puzzle.is_over() && puzzle.outcome().is_none() && puzzle.review().is_ok());
}
