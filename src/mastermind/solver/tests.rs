//! Holds the tuned solver, with its symmetries and bounds, equal to searches that have none.

use std::collections::{BTreeSet, HashMap};

use rayon::prelude::*;

use super::bit_code::ones;
use super::cheapest::scan;
use super::cost::measure::{ESTIMATED_GUESS, WHOLE_ENTROPY_SECRETS};
use super::ranking::shortlist::GROUPED_SECRETS;
use super::search::lookahead::{SETTLED_SECRETS, pool_size};
use super::search::progress_share::ProgressShare;
use super::search::sampled_rollout::SampledRollout;
use super::search::two_ply::{TRIED_SECRETS, TRY_WEIGHT, TwoPlyEstimate};
use super::*;
use crate::mastermind::{Clue, Feedback, Rules};
use crate::support::rng::SeededRng;
use crate::support::simd::instruction_sets;

/// The strategies that look one guess ahead.
pub(super) const ONE_STEP: [Strategy; 4] =
    [Strategy::Knuth, Strategy::MostParts, Strategy::ExpectedSize, Strategy::Entropy];

/// The rules of Bulls and Cows.
const NO_REPEATS: Rules = Rules::USUAL.with_no_repeats(true);
/// Every combination of the rules that treat all pegs and digits alike.
const ALL_RULES: [Rules; 4] =
    [Rules::USUAL, Rules::USUAL.with_hard(true), NO_REPEATS, NO_REPEATS.with_hard(true)];

/// Every size of which the solver plays whole games, under each of [`ALL_RULES`], and under one of
/// them with no leading zero.
pub(super) fn solvable_games() -> impl Iterator<Item = (Size, Rules)> {
    let sizes = (1..=8).flat_map(|pegs| (2..=10).map(move |digits| Size::new(pegs, digits)));
    let games = sizes.flatten().zip(ALL_RULES.into_iter().cycle()).flat_map(|(size, one)| {
        ALL_RULES
            .into_iter()
            .chain([one.with_no_leading_zero(true)])
            .map(move |rules| (size, rules))
    });
    games.filter(|&(size, rules)| Strategy::Entropy.check_with_rules(size, rules).is_ok())
}

/// The games with at most this many codes.
fn games_up_to(codes: usize) -> impl Iterator<Item = (Size, Rules)> {
    solvable_games().filter(move |&(size, rules)| rules.code_count(size) <= codes)
}

/// Draws a code that `rules` allow.
pub(super) fn random_code(size: Size, rules: Rules, rng: &mut SeededRng) -> Code {
    rules.secret_from_seed(rng.bits() as u32, size).unwrap()
}

/// The answer of `secret` to `guess`, which now and then has empty holes or no partial matches.
pub(super) fn random_clue(guess: Code, secret: Code, size: Size, rng: &mut SeededRng) -> Clue {
    let (has_holes, is_whole) = (rng.below(5) == 0, rng.below(6) > 0);
    let peg = |&digit: &u8| (!has_holes || rng.below(3) > 0).then_some(digit);
    let pegs: Vec<_> = guess.digits().iter().map(peg).collect();
    let exact =
        pegs.iter().zip(secret.digits()).filter(|(peg, digit)| **peg == Some(**digit)).count();
    let shared = |digit| {
        let guessed = pegs.iter().filter(|&&peg| peg == Some(digit)).count();
        guessed.min(secret.digits().iter().filter(|&&it| it == digit).count())
    };
    let matches: usize = (0..size.digits() as u8).map(shared).sum();
    Clue::new(&pegs, exact, is_whole.then_some(matches - exact), size).unwrap()
}

/// Draws a game, until at most `secrets` fit. Many of its guesses use few digits, to leave
/// symmetries, and so break any rule.
fn random_history(
    size: Size,
    rules: Rules,
    secrets: usize,
    rng: &mut SeededRng,
) -> (History, Vec<Code>) {
    let mut history = History::with_rules(size, rules).unwrap();
    let (secret, mut fitting) = (random_code(size, rules, rng), plain::codes(size, rules));
    while fitting.len() > secrets {
        let palette: Vec<_> = (0..=rng.below(8)).map(|_| rng.below(size.digits() as u64)).collect();
        let guess = match rules.no_repeats() && rng.below(3) > 0 {
            true => random_code(size, rules, rng),
            false => Code::from_fn(size, |_| *rng.pick(&palette).unwrap() as u8),
        };
        history.push_clue(random_clue(guess, secret, size, rng)).unwrap();
        fitting.retain(|&code| history.allows(code));
    }
    (history, fitting)
}

/// A solver for `history` on each of the instruction sets.
fn solvers(history: &History) -> Vec<Solver> {
    let solver = Solver::new(history, &Progress::new()).unwrap();
    let on = |level| Solver { kernel: Kernel { level, ..solver.kernel }, ..solver.clone() };
    instruction_sets().into_iter().map(|(_, level)| on(level)).collect()
}

/// Checks each one-step strategy after `history`, which leaves the `fitting` secrets. Over four
/// turns in a row, each strategy meets every instruction set.
fn check_one_step_strategies(history: &History, fitting: &[Code], turn: usize) {
    let (codes, progress) = (plain::codes(history.size(), history.rules()), &Progress::new());
    let guesses = plain::guesses(history.rules(), &codes, fitting);
    let levels = instruction_sets().into_iter().cycle().skip(turn);
    for (strategy, (name, level)) in ONE_STEP.into_iter().zip(levels) {
        let solver = Solver::with_level(history, level, progress).unwrap();
        assert!(solver.secrets().eq(fitting.iter().copied()), "{name} after {history:?}");
        let guess = solver.best_guess(strategy, progress).unwrap().guess();
        let plain = plain::best_guess(strategy, guesses, fitting);
        assert_eq!(guess, plain, "{strategy:?} on {name} after {history:?}");
        assert_eq!(history.check_guess(guess), Ok(()));
    }
}

/// Checks the scanner's best few guesses after `history` against those from scoring every guess.
/// It must leave `fewest` secrets or more, to reach the shortcuts that are being checked.
fn check_scanner(history: &History, fewest: usize) {
    let (solvers, progress) = (solvers(history), &Progress::new());
    let Solver { kernel, secrets, symmetry, .. } = &solvers[0];
    assert!(secrets.len() >= fewest, "{history:?} leaves {}", secrets.len());
    let guesses = match history.rules().is_hard() {
        true => secrets.clone(),
        false => secrets::fitting(*kernel, &[], progress).unwrap(),
    };
    let split = |guess| (guess, split::sizes(*kernel, guess, secrets));
    let splits: Vec<_> = guesses.into_par_iter().map(split).collect();
    for formula in ONE_STEP.into_iter().filter_map(Strategy::formula).chain([Formula::Estimate]) {
        let measure = Measure::new(formula, kernel.layout);
        let rank = |(guess, sizes): &(BitCode, split::Sizes)| {
            let impossible = sizes[kernel.layout.winning_part()] == 0;
            (measure.of_split(sizes) + measure.penalty * u64::from(impossible), impossible, *guess)
        };
        let mut ranks: Vec<_> = splits.iter().map(|split| (rank(split), &split.1)).collect();
        ranks.sort_unstable();
        let mut seen = BTreeSet::new();
        let distinct = ranks.iter().filter(|(_, sizes)| seen.insert(sizes));
        let best: Vec<_> = distinct.map(|(rank, _)| rank.2).take(5).collect();
        let counts = [1, 5].into_iter().cycle();
        for (solver, count) in solvers.iter().cycle().zip(counts).take(solvers.len().max(2)) {
            let (scanner, position) =
                (Scanner::new(solver.kernel, formula), Position { secrets, symmetry });
            let found = scanner.cheapest(position, count, u64::MAX, progress).unwrap();
            assert_eq!(found, best[..count.min(best.len())], "{formula:?} after {history:?}");
        }
    }
}

/// The history in which each of `guesses` gets its commonest feedback.
fn unlucky_history(size: &str, rules: Rules, guesses: &str) -> History {
    let mut history = History::with_rules(size.parse().unwrap(), rules).unwrap();
    for guess in guesses.split_whitespace() {
        let solver = Solver::new(&history, &Progress::new()).unwrap();
        let rating = solver.rate(Code::parse(guess, history.size()).unwrap()).unwrap();
        let (feedback, _) = *rating.parts().iter().max_by_key(|part| part.1).unwrap();
        history.push(rating.guess(), feedback).unwrap();
    }
    history
}

/// The least total for `secrets` when each position tries all its `guesses`, and the first guess
/// that reaches it.
fn search(
    secrets: &[Code],
    guesses: &impl Fn(&[Code]) -> Vec<Code>,
    known: &mut HashMap<Vec<Code>, (u64, Code)>,
) -> (u64, Code) {
    if let Some(&best) = known.get(secrets) {
        return best;
    }
    let totals = guesses(secrets).into_iter().filter_map(|guess| {
        let mut open_parts = plain::parts(guess, secrets);
        open_parts.retain(|_, part| *part != [guess]);
        let tells_something = open_parts.values().all(|part| part.len() < secrets.len());
        let rest = open_parts.values().map(|part| search(part, guesses, known).0);
        tells_something.then(|| (secrets.len() as u64 + rest.sum::<u64>(), guess))
    });
    let best = totals.min_by_key(|&(total, _)| total).unwrap();
    known.insert(secrets.to_vec(), best);
    best
}

/// The least total for `secrets` if none may take more than `limit` guesses, when each position tries
/// all its `guesses`.
fn search_within(
    limit: usize,
    secrets: &[Code],
    guesses: &impl Fn(&[Code]) -> Vec<Code>,
    known: &mut HashMap<(usize, Vec<Code>), Option<u64>>,
) -> Option<u64> {
    let (later, key) = (limit.checked_sub(1)?, (limit, secrets.to_vec()));
    if let Some(&total) = known.get(&key) {
        return total;
    }
    let totals = guesses(secrets).into_iter().filter_map(|guess| {
        let open_parts = plain::parts(guess, secrets).into_values().filter(|part| *part != [guess]);
        let rest = open_parts.map(|part| search_within(later, &part, guesses, known));
        Some(secrets.len() as u64 + rest.sum::<Option<u64>>()?)
    });
    let best = totals.min();
    known.insert(key, best);
    best
}

/// The `breadth` of `guesses` that `lookahead` searches.
fn most_promising(
    guesses: &[Code],
    estimate: &Measure,
    breadth: usize,
    secrets: &[Code],
) -> Vec<Code> {
    if secrets.len() <= SETTLED_SECRETS {
        return lowest_estimates(guesses, estimate, breadth, secrets);
    }
    let of_part = |part: &Vec<Code>| {
        let rest = |&guess| -> u64 {
            plain::parts(guess, part).values().map(|part| estimate.of_part(part.len())).sum()
        };
        let best = part.iter().step_by(part.len().div_ceil(TRIED_SECRETS)).map(rest).min();
        let tried = (part.len() as u64 - 1) * ESTIMATED_GUESS + best.unwrap();
        estimate.of_part(part.len()) + TRY_WEIGHT * tried
    };
    let mut pool = lowest_estimates(guesses, estimate, pool_size(breadth), secrets);
    pool.sort_by_cached_key(|&guess| {
        let penalty = (TRY_WEIGHT + 1) * estimate.penalty * u64::from(!secrets.contains(&guess));
        penalty + plain::parts(guess, secrets).values().map(of_part).sum::<u64>()
    });
    pool.truncate(breadth);
    pool
}

/// The `breadth` of `guesses` with the lowest estimates by size, one for each signature.
fn lowest_estimates(
    guesses: &[Code],
    estimate: &Measure,
    breadth: usize,
    secrets: &[Code],
) -> Vec<Code> {
    let rank = |guess| {
        let parts = plain::parts(guess, secrets);
        let sizes: Vec<_> = parts.values().map(|part| part.len() as u32).collect();
        let impossible = !secrets.contains(&guess);
        let cost = estimate.of_split(&sizes) + estimate.penalty * u64::from(impossible);
        let signature = match secrets.len() {
            ..=GROUPED_SECRETS => (parts.into_values().collect(), Vec::new()),
            _ => (BTreeSet::new(), parts.into_keys().zip(sizes).collect()),
        };
        (cost, impossible, guess, signature)
    };
    let mut ranks: Vec<_> = guesses.iter().copied().map(rank).collect();
    ranks.sort_unstable();
    let mut seen = BTreeSet::new();
    let distinct = ranks.iter().filter(|(.., signature)| seen.insert(signature));
    distinct.map(|rank| rank.2).take(breadth).collect()
}

#[test]
fn the_plain_solver_lists_the_codes_that_a_history_allows() {
    for (size, rules) in solvable_games().filter(|(size, _)| size.code_count() <= 50_000) {
        let history = History::with_rules(size, rules).unwrap();
        let allowed: Vec<_> = Code::all(size).filter(|&code| history.allows(code)).collect();
        assert_eq!(plain::codes(size, rules), allowed);
    }
}

#[test]
fn each_one_step_strategy_picks_the_plain_solvers_guess() {
    let rng = &mut SeededRng::new(2);
    for (size, rules) in games_up_to(8000) {
        let affordable =
            if rules.is_hard() { 500 } else { 1_000_000 / size.code_count().min(8000) };
        for (turn, secrets) in [4, 8, 20, 100, affordable, affordable].into_iter().enumerate() {
            let (history, fitting) = random_history(size, rules, secrets, rng);
            check_one_step_strategies(&history, &fitting, turn);
        }
    }
}

#[test]
fn endings_that_no_secret_splits_perfectly_get_the_plain_solvers_guesses() {
    let (rng, progress) = (&mut SeededRng::new(12), &Progress::new());
    for (size, rules) in
        [("5x6", Rules::USUAL), ("6x4", Rules::USUAL), ("8x3", Rules::USUAL), ("6x7", NO_REPEATS)]
    {
        let size = size.parse().unwrap();
        let ending = |most| random_history(size, rules, most, rng);
        let endings = [8, 13, 16, 24].into_iter().cycle().map(ending).filter(|(history, _)| {
            let Solver { kernel, secrets, .. } = Solver::new(history, progress).unwrap();
            split::perfect_secret(kernel, &secrets).is_none()
        });
        for (turn, (history, fitting)) in endings.take(20).enumerate() {
            check_one_step_strategies(&history, &fitting, turn);
        }
    }
}

#[test]
fn games_too_wide_for_a_word_of_marks_get_the_plain_solvers_guesses() {
    let rng = &mut SeededRng::new(9);
    let sizes = [("8x8", 100), ("8x9", 12), ("7x10", 8), ("8x10", 4)];
    for (turn, (size, most)) in sizes.into_iter().enumerate() {
        for (rules, secrets) in [(NO_REPEATS, most), (NO_REPEATS.with_hard(true), 700)] {
            let (history, fitting) = random_history(size.parse().unwrap(), rules, secrets, rng);
            check_one_step_strategies(&history, &fitting, turn);
        }
    }
}

#[test]
fn large_sets_get_the_guesses_that_scoring_every_code_finds() {
    for (size, guesses) in [("5x7", "00112"), ("4x10", "0122"), ("8x3", ""), ("7x4", "0000011")] {
        for rules in [Rules::USUAL, Rules::USUAL.with_hard(true)] {
            let history = unlucky_history(size, rules, guesses);
            check_scanner(&history, scan::FILTERED_SECRETS[history.size().pegs()]);
        }
    }
    let history = unlucky_history("5x7", Rules::USUAL.with_no_leading_zero(true), "11223");
    check_scanner(&history, scan::FILTERED_SECRETS[history.size().pegs()]);
}

#[test]
fn large_sets_without_repeats_get_the_guesses_that_scoring_every_code_finds() {
    for (size, guesses) in [
        ("5x9", "01234"),
        ("6x8", "012345 102367"),
        ("5x9", "00001"),
        ("7x8", "0123456 1204567"),
        ("8x8", "01234567 12034675"),
    ] {
        for rules in [NO_REPEATS, NO_REPEATS.with_hard(true)] {
            let history = unlucky_history(size, rules, guesses);
            check_scanner(&history, scan::FILTERED_SECRETS[history.size().pegs()]);
        }
    }
    let history = unlucky_history("7x10", NO_REPEATS.with_hard(true), "0123456 1207893 3456789");
    check_scanner(&history, scan::FILTERED_SECRETS[history.size().pegs()]);
}

#[test]
fn sets_large_enough_for_a_lower_bound_by_pairs_get_the_guesses_that_scoring_every_code_finds() {
    for (size, rules, guesses) in [
        ("6x5", Rules::USUAL, "001123"),
        ("7x8", NO_REPEATS, "0123456"),
        ("8x9", NO_REPEATS.with_hard(true), "01234567 12034678 23456781"),
        ("8x4", Rules::USUAL.with_hard(true), "00000011"),
    ] {
        let history = unlucky_history(size, rules, guesses);
        check_scanner(
            &history,
            scan::FILTERED_SECRETS[history.size().pegs()].max(scan::PAIR_BOUND_GUESSES),
        );
    }
}

#[test]
fn richly_symmetric_sets_get_the_guesses_that_scoring_every_code_finds() {
    // These leave few enough distinct guesses to score, enough to weigh, and too many for either.
    for (size, guess, exact, partial) in
        [("8x3", "00000000", 4, 0), ("8x3", "00000001", 4, 1), ("8x4", "00000011", 5, 1)]
    {
        let mut history = History::new(size.parse().unwrap());
        let feedback = Feedback::new(exact, partial, history.size()).unwrap();
        history.push(Code::parse(guess, history.size()).unwrap(), feedback).unwrap();
        check_scanner(&history, scan::FEW_SECRETS + 1);
    }
}

#[test]
fn whole_games_take_the_plain_solvers_total() {
    for (size, rules) in games_up_to(400) {
        let (codes, history) = (plain::codes(size, rules), History::with_rules(size, rules));
        let solvers = solvers(&history.unwrap());
        for strategy in ONE_STEP {
            let plain = plain::total(strategy, rules, &codes, &codes);
            for solver in &solvers {
                let total = solver.evaluate(strategy, None, &Progress::new()).unwrap().total();
                assert_eq!(total, plain, "{strategy:?} at {size} under {rules:?}");
            }
        }
    }
}

#[test]
fn lookahead_equals_a_search_without_bounds() {
    let rng = &mut SeededRng::new(5);
    for (size, rules) in games_up_to(1300) {
        let estimate = Measure::new(Formula::Estimate, Layout::new(size, rules));
        let codes = plain::codes(size, rules);
        for (breadth, secrets) in [(1, 300), (2, 80), (4, 30)] {
            let (history, fitting) = random_history(size, rules, secrets, rng);
            let guesses = |secrets: &[Code]| match secrets {
                [first] | [first, _] => vec![*first],
                _ => most_promising(
                    plain::guesses(rules, &codes, secrets),
                    &estimate,
                    breadth,
                    secrets,
                ),
            };
            let expected = search(&fitting, &guesses, &mut HashMap::new());
            for solver in solvers(&history) {
                let found =
                    solver.evaluate(Strategy::Lookahead { breadth }, None, &Progress::new());
                let found = found.map(|found| (found.total(), found.first()));
                assert_eq!(found, Ok(expected), "{breadth} after {history:?}");
            }
        }
    }
}

#[test]
fn among_many_secrets_lookahead_opens_with_the_guess_that_does_best_at_a_breadth_of_one() {
    let (size, progress) = (Size::new(4, 9).unwrap(), &Progress::new());
    let solver = Solver::new(&History::new(size), progress).unwrap();
    let play = |breadth, first| solver.evaluate(Strategy::Lookahead { breadth }, first, progress);
    let openings = ["0123", "0012", "0011"].map(|guess| Code::parse(guess, size).ok());
    let narrow = openings.map(|first| play(1, first).unwrap());
    let winner = narrow.iter().min_by_key(|games| games.total()).unwrap();
    let broad = play(3, None).unwrap();
    assert_eq!(broad, play(3, Some(winner.first())).unwrap());
    assert!(broad.total() < winner.total());
    let hint = solver.best_guess(Strategy::Lookahead { breadth: 3 }, progress);
    assert_eq!(hint.unwrap().guess(), winner.first());
}

#[test]
fn in_a_game_of_many_codes_a_few_hundred_secrets_are_enough_for_rollouts() {
    let (history, progress) =
        (unlucky_history("5x10", Rules::USUAL, "01234 56701 22889"), &Progress::new());
    let solver = Solver::new(&history, progress).unwrap();
    assert!((513..=4096).contains(&solver.count()), "{solver:?}");
    let scanner = Scanner::new(solver.kernel, Formula::Estimate);
    let pool = scanner.cheapest(solver.position(), pool_size(4), u64::MAX, progress).unwrap();
    let look = TwoPlyEstimate { kernel: solver.kernel, by_size: &scanner.measure };
    let play = |breadth, first| solver.evaluate(Strategy::Lookahead { breadth }, first, progress);
    let entries = look.rank(pool, &solver.secrets, progress).into_iter().take(4);
    let narrow = entries.map(|guess| play(1, Some(code_of(guess.places, history.size()))).unwrap());
    let winner = narrow.min_by_key(Evaluation::total).unwrap().first();
    assert_eq!(play(4, None), play(4, Some(winner)));
}

#[test]
fn optimal_equals_exhaustive_search() {
    let rng = &mut SeededRng::new(6);
    let whole_games = games_up_to(64).map(|(size, rules)| (size, rules, usize::MAX));
    let endings =
        games_up_to(720).map(|(size, rules)| (size, rules, if rules.is_hard() { 30 } else { 12 }));
    for (size, rules, secrets) in whole_games.chain(endings) {
        let (history, fitting) = random_history(size, rules, secrets, rng);
        let codes = plain::codes(size, rules);
        let guesses = |secrets: &[Code]| plain::guesses(rules, &codes, secrets).to_vec();
        let (total, _) = search(&fitting, &guesses, &mut HashMap::new());
        for solver in solvers(&history) {
            let found = solver.evaluate(Strategy::Optimal, None, &Progress::new());
            assert_eq!(found.unwrap().total(), total, "after {history:?}");
        }
    }
}

#[test]
fn optimal_within_a_limit_equals_exhaustive_search() {
    let (rng, mut costly) = (&mut SeededRng::new(13), 0);
    let whole_games = games_up_to(64).map(|(size, rules)| (size, rules, usize::MAX));
    let endings = games_up_to(256).map(|(size, rules)| (size, rules, 12));
    // These are the smallest games in which a limit costs guesses.
    let hard = [Size::known(5, 3), Size::known(7, 2)].map(|it| (it, ALL_RULES[1], usize::MAX));
    for (size, rules, secrets) in whole_games.chain(endings).chain(hard) {
        let (history, fitting) = random_history(size, rules, secrets, rng);
        let (codes, known) = (plain::codes(size, rules), &mut HashMap::new());
        let allowed = |secrets: &[Code]| plain::guesses(rules, &codes, secrets).to_vec();
        let solver = Solver::new(&history, &Progress::new()).unwrap();
        let free = solver.evaluate(Strategy::Optimal, None, &Progress::new()).unwrap();
        for guesses in free.worst().saturating_sub(2)..=free.worst() {
            let total = search_within(guesses, &fitting, &allowed, known);
            let found =
                solver.evaluate(Strategy::OptimalWithin { guesses }, None, &Progress::new());
            assert!(found.iter().all(|found| found.worst() <= guesses), "{found:?}");
            let expected = total.ok_or(SolveError::OutOfGuesses { guesses });
            assert_eq!(found.map(|it| it.total()), expected, "{guesses} after {history:?}");
            costly += usize::from(total > Some(free.total()));
        }
    }
    assert!(costly >= 2, "{costly}");
}

#[test]
fn a_sampled_rollout_is_close_to_the_whole_one() {
    let (history, progress) = (History::new(Size::known(5, 8)), &Progress::new());
    let (solver, narrow) =
        (Solver::new(&history, progress).unwrap(), Strategy::Lookahead { breadth: 1 });
    let by_size = &Measure::new(Formula::Estimate, solver.kernel.layout);
    for first in ["00123", "00000"].map(|guess| Code::parse(guess, history.size()).unwrap()) {
        let whole = solver.evaluate(narrow, Some(first), progress).unwrap().total();
        let sampled = solver.search(narrow, progress, |search, start| {
            let (guess, share) = (solver.encode(first).ok()?, ProgressShare::whole(progress));
            Some(SampledRollout { search, by_size }.total(guess, start, share))
        });
        let ratio = sampled.unwrap() as f64 / (whole * ESTIMATED_GUESS) as f64;
        assert!((ratio - 1.0).abs() < 0.005, "{first}: {ratio}");
    }
}

#[test]
fn any_guess_is_rated_by_the_plain_scorer_even_if_it_breaks_a_rule() {
    let rng = &mut SeededRng::new(10);
    for (size, rules) in solvable_games().filter(|(_, rules)| *rules == NO_REPEATS) {
        let (history, fitting) = random_history(size, rules, 500, rng);
        for solver in solvers(&history) {
            let guess = random_code(size, Rules::USUAL, rng);
            let parts = plain::parts(guess, &fitting).into_iter();
            let sizes: Vec<_> = parts.map(|(feedback, part)| (feedback, part.len())).collect();
            assert_eq!(solver.rate(guess).unwrap().parts(), sizes, "{guess} after {history:?}");
        }
    }
}

#[test]
fn the_suspects_are_the_rows_whose_removal_lets_a_secret_fit() {
    let (rng, size) = (&mut SeededRng::new(7), Size::new(3, 4).unwrap());
    for (rules, length) in ALL_RULES.into_iter().cycle().zip((1..6).cycle()).take(1200) {
        let history_of = |rows: &[(Code, Feedback)]| {
            let mut history = History::with_rules(size, rules).unwrap();
            rows.iter().for_each(|&(guess, feedback)| history.push(guess, feedback).unwrap());
            history
        };
        let fits = |rows: &[_]| Code::all(size).any(|code| history_of(rows).allows(code));
        let mut code = || random_code(size, Rules::USUAL, rng);
        let guesses: Vec<_> = (0..length).map(|_| code()).collect();
        let mut rows: Vec<_> = guesses.iter().map(|&g| (g, Feedback::score(g, code()))).collect();
        rows.extend_from_within(..length % 2);
        let without = |row: usize| [&rows[..row], &rows[row + 1..]].concat();
        let suspects = (0..rows.len()).filter(|&row| fits(&without(row))).collect();
        let expected = (!fits(&rows)).then_some(SolveError::NoSecretFits { suspects });
        assert_eq!(Solver::new(&history_of(&rows), &Progress::new()).err(), expected);
    }
}

#[test]
fn every_cost_is_convex_as_the_lower_bounds_of_multisets_need() {
    use Formula::*;
    for formula in [Largest, Parts, Pairs, Entropy, Estimate, LowerBound] {
        let measure = Measure::new(formula, Layout::new(Size::BRIEF, Rules::USUAL));
        let costs: Vec<_> = (0..30_000).map(|size| measure.of_part(size)).collect();
        assert_eq!(costs[..2], [0, 0]);
        assert!(costs.windows(3).all(|c| c[0] + c[2] >= 2 * c[1]), "{formula:?}");
        assert!(costs[255] >> measure.rough_shift <= u64::from(u16::MAX), "{formula:?}");
    }
}

#[test]
fn whole_entropy_orders_every_split_of_a_few_secrets_as_entropy_does() {
    let layout = Layout::new(Size::BRIEF, Rules::USUAL);
    let measures = [Formula::Entropy, Formula::WholeEntropy].map(|it| Measure::new(it, layout));
    // Each bit of a number says whether a part ends after that secret.
    let costs = |ends: u32| {
        let (mut sizes, mut start) = (Vec::new(), 0);
        for end in ones((ends | 1 << (WHOLE_ENTROPY_SECRETS - 1)).into()) {
            sizes.push((end + 1 - std::mem::replace(&mut start, end + 1)) as u32);
        }
        measures.each_ref().map(|measure| measure.of_split(&sizes))
    };
    let costs =
        Vec::from_iter(BTreeSet::from_iter((0..1 << (WHOLE_ENTROPY_SECRETS - 1)).map(costs)));
    assert!(costs.len() > 50);
    assert!(costs.windows(2).all(|pair| pair[0][0] < pair[1][0] && pair[0][1] < pair[1][1]));
    let parts: Vec<_> = (0..=WHOLE_ENTROPY_SECRETS).map(|size| measures[1].of_part(size)).collect();
    assert!(parts.windows(3).all(|c| c[0] + c[2] >= 2 * c[1]));
}
