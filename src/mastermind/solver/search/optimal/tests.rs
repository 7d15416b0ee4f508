//! Holds the table to the plain scorer, the canonical keys to their promise, and the transposition
//! table to its limit.

use std::collections::BTreeSet;

use super::canonical_key;
use super::codes::{Codes, Column, Row};
use super::own_scores::{OwnScores, SCORED_SECRETS};
use super::prover::Prover;
use super::table::Table;
use super::transposition::{Bound, TranspositionTable};
use crate::Progress;
use crate::mastermind::solver::bit_code::{BitCode, Layout, code_of};
use crate::mastermind::solver::kernel::Kernel;
use crate::mastermind::solver::plain;
use crate::mastermind::solver::search::branch_and_bound::Search;
use crate::mastermind::solver::search::depth::Depth;
use crate::mastermind::solver::tests::{random_code, solvable_games};
use crate::mastermind::{Code, Feedback, History, Rules, Size, Solver, Strategy};
use crate::support::rng::SeededRng;
use crate::support::simd::instruction_sets;

/// Every size and rules that the optimal strategy takes, but for hard mode unless only that does.
fn games() -> impl Iterator<Item = (Size, Rules)> {
    let is_taken = |size, rules| Strategy::Optimal.check_with_rules(size, rules).is_ok();
    solvable_games().filter(move |&(size, rules)| {
        is_taken(size, rules) && !(rules.is_hard() && is_taken(size, rules.with_hard(false)))
    })
}

/// Up to `count` different codes, ascending.
fn random_set(size: Size, rules: Rules, count: usize, rng: &mut SeededRng) -> Vec<Code> {
    Vec::from_iter((0..count).map(|_| random_code(size, rules, rng)).collect::<BTreeSet<_>>())
}

/// The bits of `codes`.
fn encoded(layout: Layout, codes: &[Code]) -> Vec<BitCode> {
    codes.iter().map(|code| layout.encode(code.digits())).collect()
}

/// The score of `guess` on `set`, by the plain scorer.
fn plain_score(guess: Code, set: &[Code]) -> u8 {
    let parts: BTreeSet<_> = set.iter().map(|&secret| Feedback::score(guess, secret)).collect();
    parts.len() as u8 + u8::from(set.contains(&guess))
}

#[test]
fn every_instruction_set_scores_guesses_as_the_plain_scorer_does() {
    let rng = &mut SeededRng::new(1);
    for (size, rules) in games() {
        let (layout, codes) = (Layout::new(size, rules), random_set(size, rules, 12, rng));
        let set: Vec<Row> = (0..codes.len() as Row).collect();
        let on_each = instruction_sets().into_iter().map(|(_, level)| {
            Codes::new(Kernel { layout, level }, &encoded(layout, &codes), &Progress::new())
                .unwrap()
        });
        let on_each: Vec<_> = on_each.collect();
        let score = |guess: &BitCode| plain_score(code_of(guess.places, size), &codes);
        let plain: Vec<(Column, u8)> = (0..).zip(on_each[0].guesses.iter().map(score)).collect();
        let best = plain.iter().map(|&(_, score)| usize::from(score)).max();
        for table in on_each.iter().map(|codes| Table::new(codes).unwrap()) {
            assert_eq!(table.scoring(&set, 0), plain, "{size} under {rules:?}");
            let [near, far] = [table.near(&set), table.far(&set)]
                .map(|blocks| table.best_score(&set, blocks, usize::MAX));
            assert_eq!(Some(near.max(far)), best);
            assert!(far <= table.most_from_far(set.len()), "{size} under {rules:?}");
        }
    }
}

#[test]
fn every_instruction_set_scores_a_sets_own_secrets_as_the_plain_scorer_does() {
    let rng = &mut SeededRng::new(4);
    for ((size, rules), count) in
        games().flat_map(|game| [5, 12, 40, SCORED_SECRETS].map(|it| (game, it)))
    {
        let (layout, secrets) =
            (Layout::new(size, rules.with_hard(true)), random_set(size, rules, count, rng));
        let plain = secrets.iter().map(|&guess| usize::from(plain_score(guess, &secrets))).max();
        for (_, level) in instruction_sets() {
            let codes =
                Codes::new(Kernel { layout, level }, &encoded(layout, &secrets), &Progress::new())
                    .unwrap();
            let found =
                OwnScores::new(&codes).best(&codes, &Vec::from_iter(0..secrets.len() as Row));
            assert_eq!(Some(found), plain, "{size} under {rules:?}");
        }
    }
}

#[test]
fn a_key_lists_a_set_with_the_same_feedback_and_mostly_survives_a_shuffle() {
    let (rng, mut kept, mut tried) = (&mut SeededRng::new(2), 0, 0);
    let feedback = |set: &[Code]| {
        let row = |&guess: &Code| {
            let mut row: Vec<_> = set.iter().map(|&it| Feedback::score(guess, it)).collect();
            row.sort_unstable();
            row
        };
        let mut rows: Vec<_> = set.iter().map(row).collect();
        rows.sort_unstable();
        rows
    };
    for (size, rules) in games() {
        let (layout, set) = (Layout::new(size, rules), random_set(size, rules, 30, rng));
        let key = canonical_key::of(layout, &encoded(layout, &set));
        let all = plain::codes(size, rules.with_no_leading_zero(false));
        let listed: Vec<_> = key.iter().map(|&number| all[usize::from(number)]).collect();
        assert_eq!(feedback(&listed), feedback(&set), "{size} under {rules:?}");

        let (mut pegs, mut digits) =
            (Vec::from_iter(0..size.pegs()), Vec::from_iter(0..size.digits()));
        // A rule against a leading zero sets the first peg and the first digit apart.
        let fixed = usize::from(rules.no_leading_zero());
        rng.shuffle(&mut pegs[fixed..]);
        rng.shuffle(&mut digits[fixed..]);
        let shuffled = |code: &Code| {
            Code::from_fn(size, |peg| digits[usize::from(code.digits()[pegs[peg]])] as u8)
        };
        let like: Vec<_> = set.iter().map(shuffled).collect();
        kept += usize::from(canonical_key::of(layout, &encoded(layout, &like)) == key);
        tried += 1;
    }
    assert!(kept * 4 >= tried * 3, "{kept} of {tried}");
}

#[test]
fn the_transposition_table_keeps_its_limit_and_small_sets_push_out_no_large_one() {
    const LIMIT: usize = 1 << 18;
    let (transpositions, rng) = (TranspositionTable::new(LIMIT), &mut SeededRng::new(3));
    let (large, bound) = (Vec::from_iter(0..2000), Bound { lower_bound: 9000, is_exact: true });
    transpositions.store(&large, bound);
    let mut keys = Vec::new();
    for lower_bound in 0..20_000 {
        let length = 3 << rng.below(8);
        let key: Vec<_> = (0..length).map(|_| rng.bits() as u16).collect();
        transpositions.store(&key, Bound { lower_bound, is_exact: false });
        assert_eq!(transpositions.look_up(&key), Some(Bound { lower_bound, is_exact: false }));
        assert!(transpositions.bytes() <= LIMIT);
        keys.push(key);
    }
    assert_eq!(
        (transpositions.look_up(&keys[0]), transpositions.look_up(&large)),
        (None, Some(bound))
    );
    transpositions.store(&large, Bound { is_exact: false, ..bound });
    assert_eq!(transpositions.look_up(&large), Some(bound));
}

#[test]
fn a_search_that_has_to_forget_finds_the_same_plan() {
    let progress = &Progress::new();
    let solver = Solver::new(&History::new(Size::CLASSIC), progress).unwrap();
    let plan_within = |bytes| {
        let mut prover = Prover::new(solver.kernel, &solver.secrets, progress).unwrap();
        prover.0.transpositions = TranspositionTable::new(bytes);
        let (kernel, lower_bound) = (solver.kernel, &prover.0.lister.lower_bound);
        let search =
            Search { kernel, method: &prover, lower_bound, depth: Depth::UNLIMITED, progress };
        (search.plan(solver.position(), None).unwrap(), prover.0.transpositions.bytes())
    };
    let ((roomy, _), (cramped, bytes)) = (plan_within(1 << 24), plan_within(1 << 13));
    assert_eq!((roomy.total, &roomy), (5625, &cramped));
    assert!(bytes <= 1 << 13, "{bytes}");
}
