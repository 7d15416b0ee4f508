//! Holds the ways of large games equal to the plain ones, wherever those can follow.

use super::choice::SCAN_BUDGET;
use super::halves::Halves;
use crate::Progress;
use crate::mastermind::solver::bit_code::{Layout, part};
use crate::mastermind::solver::tests::{ONE_STEP, random_clue};
use crate::mastermind::solver::{Rating, plain};
use crate::mastermind::{Code, Feedback, History, Rules, Size, SolveError, Solver, Strategy};
use crate::support::rng::SeededRng;
use crate::support::simd::instruction_sets;

/// The largest size.
const LARGEST: Size = Size::known(8, 10);
/// The rules under which a game can be large.
const RULES: [Rules; 2] = [Rules::USUAL, Rules::USUAL.with_hard(true)];

/// Draws a code, often with many copies of one digit.
fn random_code(size: Size, rng: &mut SeededRng) -> Code {
    let (favourite, odds) = (rng.below(size.digits() as u64), rng.below(3) * 4);
    Code::from_fn(size, |_| match rng.below(9) < odds {
        true => favourite as u8,
        false => rng.below(size.digits() as u64) as u8,
    })
}

/// The history of `size` and `rules` with these rows, each written `GUESS=EXACT,PARTIAL`.
fn history(size: Size, rules: Rules, rows: &str) -> History {
    let mut history = History::with_rules(size, rules).unwrap();
    for (guess, feedback) in rows.split_whitespace().filter_map(|row| row.split_once('=')) {
        let (guess, feedback) = (Code::parse(guess, size), Feedback::parse(feedback, size));
        history.push(guess.unwrap(), feedback.unwrap()).unwrap();
    }
    history
}

/// The solver after `history`.
fn solver(history: &History) -> Solver {
    Solver::new(history, &Progress::new()).unwrap()
}

/// The guess of `strategy`, with all the work that it takes to prove it.
fn proven_guess(solver: &Solver, strategy: Strategy) -> Code {
    let found = solver.best_found(strategy.formula().unwrap(), u64::MAX, &Progress::new()).unwrap();
    assert!(found.is_proven());
    found.guess()
}

#[test]
fn halves_list_split_and_blame_as_going_through_every_code_does() {
    let (rng, progress) = (&mut SeededRng::new(1), &Progress::new());
    for size in ["1x4", "3x10", "4x7", "5x5", "7x3", "8x2", "8x3"].repeat(12) {
        let (size, rows) = (size.parse().unwrap(), rng.below(6));
        let rules = Rules::USUAL.with_no_leading_zero(rng.below(3) == 0);
        let (mut history, mut secret) =
            (History::with_rules(size, rules).unwrap(), random_code(size, rng));
        for _ in 0..rows {
            let guess = random_code(size, rng);
            history.push_clue(random_clue(guess, secret, size, rng)).unwrap();
            secret = if rng.below(4) == 0 { random_code(size, rng) } else { secret };
        }
        let rows = history.clues();
        let (halves, guess) = (
            Halves::new(size, history.rules()).fitting(rows, progress).unwrap(),
            random_code(size, rng),
        );
        let listed = halves.codes().map(|digits| Code::from_fn(size, |peg| digits[peg]));
        assert!(listed.eq(Code::all(size).filter(|&code| history.allows(code))), "{history:?}");
        match Solver::new(&history, progress) {
            Ok(plain) => {
                assert_eq!(Ok(Rating::new(guess, &halves.sizes(guess), size)), plain.rate(guess));
            }
            Err(error) => {
                let suspects = Halves::new(size, history.rules()).suspects(rows, progress).unwrap();
                assert_eq!(SolveError::NoSecretFits { suspects }, error, "{history:?}");
            }
        }
    }
}

#[test]
fn wide_codes_score_as_plain_ones_do_however_lopsided() {
    let rng = &mut SeededRng::new(2);
    for size in ["7x10", "8x8", "8x9", "8x10"].map(|size| size.parse().unwrap()) {
        let layout = Layout::new(size, Rules::USUAL);
        for _ in 0..20_000 {
            let [guess, secret] = [(); 2].map(|()| random_code(size, rng));
            let plain = Feedback::score(guess, secret);
            let found =
                layout.part_of(layout.encode(guess.digits()), layout.encode(secret.digits()));
            assert_eq!(
                found,
                part(plain.exact() + plain.partial(), plain.exact()),
                "{guess} {secret}"
            );
        }
    }
}

#[test]
fn a_large_game_with_dead_digits_gets_the_guesses_of_the_small_game_without_them() {
    // Both games keep the dead digit 0, which is the one that a guess would use.
    const KEPT: [u8; 6] = [0, 2, 5, 7, 8, 9];
    const DEAD: &str = "00000000=0,0 11334466=0,0";
    let (rng, size) = (&mut SeededRng::new(3), Size::known(8, KEPT.len()));
    let widened = |code: Code| Code::from_fn(LARGEST, |peg| KEPT[usize::from(code.digits()[peg])]);
    for (turn, rules) in RULES.repeat(3).into_iter().enumerate() {
        let (mut small, mut large) =
            (history(size, rules, "00000000=0,0"), history(LARGEST, rules, DEAD));
        let secret = std::iter::repeat_with(|| random_code(size, rng)).find(|&it| small.allows(it));
        for strategy in ONE_STEP.into_iter().cycle().skip(turn).take(5) {
            let guess = random_code(size, rng);
            let feedback = Feedback::score(guess, secret.unwrap());
            small.push(guess, feedback).unwrap();
            large.push(widened(guess), feedback).unwrap();
            let expected = solver(&small).best_guess(strategy, &Progress::new()).unwrap().guess();
            let found = proven_guess(&solver(&large), strategy);
            assert_eq!(found, widened(expected), "{strategy:?} after {large:?}");
        }
    }
}

#[test]
fn hard_mode_gets_the_plain_solvers_guess_even_among_lopsided_secrets() {
    for rows in [
        "01234567=1,0 88889999=0,0",
        "01234567=1,0 88888888=0,0 99999999=1,0",
        "77777777=7,0",
        "00112345=1,3 67890123=2,2 55443399=0,3 98765432=1,4 13572468=1,4",
    ] {
        let solver = solver(&history(LARGEST, RULES[1], rows));
        let secrets: Vec<_> = solver.secrets().collect();
        for strategy in ONE_STEP {
            let plain = plain::best_guess(strategy, &secrets, &secrets);
            assert_eq!(proven_guess(&solver, strategy), plain, "{strategy:?} after {rows}");
        }
    }
}

#[test]
fn a_budget_runs_out_at_the_same_guess_on_every_instruction_set() {
    let history = history(LARGEST, Rules::USUAL, "09384130=2,4 21124039=2,3 00871832=1,4");
    let found = instruction_sets().into_iter().map(|(_, level)| {
        let (progress, formula) = (&Progress::new(), Strategy::Knuth.formula().unwrap());
        let solver = Solver::with_level(&history, level, progress).unwrap();
        solver.best_found(formula, SCAN_BUDGET / 20, progress).unwrap()
    });
    let found: Vec<_> = found.collect();
    assert!(found.iter().all(|rating| *rating == found[0]));
    assert!(!found[0].is_proven() && !found[0].is_estimate());
    assert_eq!(
        Ok(found[0].parts()),
        solver(&history).rate(found[0].guess()).as_ref().map(Rating::parts)
    );
}

#[test]
fn a_sample_finds_the_best_opening() {
    let solver = solver(&History::new(LARGEST));
    // Up to symmetry, an opening is a way of sharing the pegs among digits.
    let sorted = Code::all(Size::known(8, 2))
        .take(1 << 7)
        .map(|steps| Code::from_fn(LARGEST, |peg| steps.digits()[..=peg].iter().sum()));
    let is_by_falling_counts = |code: &Code| {
        code.digits()
            .chunk_by(u8::eq)
            .map(<[u8]>::len)
            .is_sorted_by(|before, after| before >= after)
    };
    let openings: Vec<_> = sorted.filter(is_by_falling_counts).collect();
    let best =
        openings.iter().map(|&guess| solver.rate(guess).unwrap().entropy()).fold(0.0, f64::max);
    let found = solver.best_guess(Strategy::Entropy, &Progress::new()).unwrap();
    assert_eq!((openings.len(), found.is_estimate(), found.is_proven()), (22, true, false));
    assert!((found.entropy() - best).abs() < 1e-9, "{found:?}");
}

#[test]
fn a_large_game_is_never_told_to_lead_with_a_zero() {
    let rules = Rules::USUAL.with_no_leading_zero(true);
    for rows in ["", "11111111=0,0 22334455=0,0 66778899=1,1"] {
        let history = history(LARGEST, rules, rows);
        let hint = solver(&history).best_guess(Strategy::Entropy, &Progress::new()).unwrap();
        assert_eq!(history.check_guess(hint.guess()), Ok(()), "after {rows}");
    }
    assert_eq!(solver(&history(LARGEST, rules, "")).secrets().len(), 90_000_000);
}

#[test]
fn secrets_too_many_to_list_are_still_counted_and_come_in_order() {
    let solver = solver(&history(LARGEST, Rules::USUAL, "00000000=0,0"));
    let first: Vec<_> = solver.secrets().take(2).map(|code| code.to_string()).collect();
    assert_eq!(
        (solver.secrets().len(), first),
        (9_usize.pow(8), vec!["11111111".into(), "11111112".into()])
    );
    let whole_game = solver.evaluate(Strategy::Entropy, None, &Progress::new());
    assert!(matches!(whole_game, Err(SolveError::TooLarge { .. })));
}
