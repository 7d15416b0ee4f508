//! Holds each job, on each instruction set, equal to the plain scorer at every size.

use super::collisions::{CountCollisions, MAX_COLLISIONS, NO_DIGIT, RARE_EXACT, SLICED_BATCHES};
use super::jobs::{BoundMultisets, WeighClass, WeighGuesses};
use super::*;
use crate::Progress;
use crate::mastermind::solver::bit_code::{code_of, part};
use crate::mastermind::solver::cost::measure::{Formula, Measure};
use crate::mastermind::solver::multisets::classes::{self, Classes};
use crate::mastermind::solver::multisets::groups::{Groups, mark};
use crate::mastermind::solver::multisets::list::{Multiset, Multisets, batches};
use crate::mastermind::solver::plain;
use crate::mastermind::solver::position::{secrets, split};
use crate::mastermind::solver::tests::{random_code, solvable_games};
use crate::mastermind::{Code, Feedback, Rules, Size};
use crate::support::rng::SeededRng;
use crate::support::simd::instruction_sets;

/// Numbers of secrets on both sides of a block, a vector of table entries and a byte's count.
const SET_SIZES: [usize; 11] = [1, 7, 8, 15, 16, 31, 64, 130, 248, 249, 600];

/// Random secrets, and what weighs guesses against them.
struct Case<'a> {
    size: Size,
    kernel: Kernel,
    scale: Scale<'a>,
    codes: Vec<Code>,
    secrets: Vec<BitCode>,
}

impl Case<'_> {
    /// The rough cost of `guess` against `secrets`, by the plain scorer.
    fn plain_cost(&self, guess: Code, secrets: &[Code]) -> u32 {
        let sizes = plain::parts(guess, secrets).into_values().map(|part| part.len() as u32);
        self.scale.measure.of_split(&sizes.collect::<Vec<_>>()) as u32
    }

    /// How many digits `guess` has in common with `secret`, by the plain scorer.
    fn common(guess: Code, secret: Code) -> usize {
        let feedback = Feedback::score(guess, secret);
        feedback.exact() + feedback.partial()
    }
}

/// Runs `check` for every size and instruction set, by a summing formula and by the other kind.
/// Both count in whole units, so their rough costs are exact.
fn for_every_case(mut check: impl FnMut(&Case, &Multisets, &mut SeededRng)) {
    let rng = &mut SeededRng::new(1);
    // Hard mode changes nothing that the kernel sees.
    for (size, rules) in solvable_games().filter(|(_, rules)| !rules.is_hard()) {
        let layout = Layout::new(size, rules);
        let multisets = Multisets::new(layout);
        for formula in [Formula::Pairs, Formula::Largest] {
            let measure = Measure::new(formula, layout);
            for (_, level) in instruction_sets() {
                let count = *rng.pick(&SET_SIZES).unwrap();
                let codes: Vec<_> = (0..count).map(|_| random_code(size, rules, rng)).collect();
                let secrets = codes.iter().map(|code| layout.encode(code.digits())).collect();
                let (kernel, scale) = (Kernel { layout, level }, Scale::new(&measure, count));
                check(&Case { size, kernel, scale, codes, secrets }, &multisets, rng);
            }
        }
    }
}

/// Draws a multiset that has arrangements, which nothing but zeros lacks if no code may start with one.
fn arranged_multiset<'a>(multisets: &'a Multisets, rng: &mut SeededRng) -> &'a Multiset {
    let mut drawn = std::iter::repeat_with(|| rng.pick(&multisets.list).unwrap());
    drawn.find(|multiset| !multisets.arrangements(multiset).is_empty()).unwrap()
}

#[test]
fn marks_give_the_plain_feedback() {
    for_every_case(|case, _, rng| {
        let guess = random_code(case.size, Rules::USUAL, rng);
        let marks = case.kernel.layout.encode(guess.digits());
        assert_eq!(code_of(marks.places, case.size), guess);
        let sizes = split::sizes(case.kernel, marks, &case.secrets);
        for (feedback, secrets) in plain::parts(guess, &case.codes) {
            let part = part(feedback.exact() + feedback.partial(), feedback.exact());
            assert_eq!(sizes[part] as usize, secrets.len(), "{guess} gets {feedback}");
        }
    });
}

#[test]
fn the_parts_of_several_guesses_are_the_plain_scorers() {
    for_every_case(|case @ &Case { kernel, .. }, _, rng| {
        let codes: Vec<_> = (0..5).map(|_| random_code(case.size, Rules::USUAL, rng)).collect();
        let guesses: Vec<_> =
            codes.iter().map(|code| kernel.layout.encode(code.digits())).collect();
        for (&guess, sizes) in
            codes.iter().zip(split::sizes_for_each(kernel, &guesses, &case.secrets))
        {
            let mut expected = [0; _];
            for (feedback, secrets) in plain::parts(guess, &case.codes) {
                expected[part(feedback.exact() + feedback.partial(), feedback.exact())] =
                    secrets.len() as u32;
            }
            assert_eq!(sizes, expected, "{guess} in {kernel:?}");
        }
    });
}

#[test]
fn parts_are_counted_past_what_a_byte_holds() {
    let layout = Layout::new(Size::BRIEF, Rules::USUAL);
    let guesses =
        [[1, 2, 3, 4, 5, 6], [6, 5, 4, 3, 2, 1], [0; 6]].map(|digits| layout.encode(&digits));
    let secrets = vec![guesses[0]; 2 * parts::MAX_SECRETS + 1];
    for (name, level) in instruction_sets() {
        let sizes = split::sizes_for_each(Kernel { layout, level }, &guesses, &secrets);
        let found = [sizes[0][part(6, 6)], sizes[1][part(6, 0)], sizes[2][part(0, 0)]];
        assert_eq!(found, [secrets.len() as u32; 3], "{name}");
    }
}

#[test]
fn weighed_guesses_cost_what_the_plain_scorer_says() {
    for_every_case(|case @ &Case { kernel, scale, .. }, _, rng| {
        if kernel.layout.is_wide {
            return;
        }
        let code = |_| random_code(case.size, kernel.layout.rules, rng);
        let codes: Vec<_> = (0..LANES + 3).map(code).collect();
        let marks: Vec<_> = codes.iter().map(|code| kernel.layout.encode(code.digits())).collect();
        let (places, copies) = (&kernel.places(&case.secrets), &kernel.copies(&case.secrets));
        let costs = &kernel.run(WeighGuesses { scale, guesses: &batches(&marks), places, copies });
        for (index, &guess) in codes.iter().enumerate() {
            assert_eq!(Costs::at(costs, index), case.plain_cost(guess, &case.codes), "{kernel:?}");
        }
    });
}

#[test]
fn a_multisets_lower_bound_comes_from_the_plain_scorers_classes() {
    for_every_case(|case @ &Case { kernel, scale, .. }, multisets, rng| {
        let copies = &match rng.below(2) {
            0 => Layers::single(kernel.copies(&case.secrets)),
            _ => Layers::counting(&Groups::new(kernel, &case.secrets).counts()),
        };
        let all = multisets.select(&|_| true);
        let lower_bounds = &kernel.run(BoundMultisets { scale, multisets: &all.batches, copies });
        for _ in 0..10 {
            let index = rng.below(multisets.list.len() as u64) as usize;
            let guess = code_of(multisets.list[index].lowest.places, case.size);
            let class =
                |common| case.codes.iter().filter(move |&&s| Case::common(guess, s) == common);
            let measure = scale.measure;
            let curves = measure.classes.iter().enumerate();
            let lower_bound = curves.fold(0, |lower_bound, (common, curve)| {
                measure.join(lower_bound, measure.at(curve, class(common).count()))
            });
            assert_eq!(u64::from(Costs::at(lower_bounds, index)), lower_bound, "{kernel:?}");
        }
    });
}

#[test]
fn groups_tally_where_each_class_holds_the_digits_of_a_multiset() {
    for_every_case(|case @ &Case { kernel, size, .. }, multisets, rng| {
        let multiset = rng.pick(&multisets.list).unwrap();
        let lowest = code_of(multiset.lowest.places, size);
        let (sizes, tallies) = Groups::new(kernel, &case.secrets).tally(multiset);
        for (common, peg) in (0..=size.pegs()).zip((0..size.pegs()).cycle()) {
            let class = case.codes.iter().filter(|&&secret| Case::common(lowest, secret) == common);
            assert_eq!(sizes[common], class.clone().count());
            for (slot, &digit) in multiset.digits.iter().enumerate() {
                let holders = class.clone().filter(|secret| secret.digits()[peg] == digit).count();
                assert_eq!(
                    tallies[common][mark(kernel.layout, peg, slot, digit)] as usize,
                    holders
                );
            }
        }
    });
}

#[test]
fn weighed_arrangements_cost_what_the_plain_scorer_says() {
    for_every_case(|case @ &Case { kernel, scale, size, .. }, multisets, rng| {
        let (layout, multiset) = (kernel.layout, arranged_multiset(multisets, rng));
        let orders = rng.pick(multisets.arrangements(multiset)).unwrap();
        let lowest = code_of(multiset.lowest.places, size);
        let holders = classes::holders(&case.secrets);
        let mut classes = Classes::new(&case.secrets, &holders);
        let sizes = classes.sort(multiset);
        for (common, &members) in sizes.iter().enumerate().take(layout.pegs + 1).skip(1) {
            let mut class = case.codes.clone();
            class.retain(|&secret| Case::common(lowest, secret) == common);
            assert_eq!(members, class.len());
            let secrets = &mut Blocks::default();
            if rng.below(2) == 0 {
                classes.slice(kernel, common, multiset, secrets);
            } else {
                Groups::new(kernel, &case.secrets).slice(common, multiset, secrets);
            }
            let (arrangements, len) = (&orders.batches[..], orders.len);
            let costs = &mut vec![Costs::ZERO; arrangements.len()][..];
            let (alive, is_first, gate) = (u64::MAX >> (64 - costs.len()), true, u32::MAX);
            kernel.run(WeighClass {
                scale,
                arrangements,
                len,
                common,
                secrets,
                alive,
                costs,
                is_first,
                gate,
            });
            for index in (0..8).map(|_| rng.below(orders.len as u64) as usize) {
                let guess = Code::from_fn(size, |peg| orders.digits(multiset, index)[peg]);
                assert_eq!(Costs::at(costs, index), case.plain_cost(guess, &class), "{kernel:?}");
            }
        }
    });
}

#[test]
fn arrangements_have_the_collisions_that_the_plain_scorer_finds() {
    for_every_case(|case @ &Case { kernel, size, .. }, multisets, rng| {
        let multiset = arranged_multiset(multisets, rng);
        let orders = rng.pick(multisets.arrangements(multiset)).unwrap();
        let (codes, number) = (
            &case.codes[..case.codes.len().min(20)],
            rng.below(orders.bit_slices().len() as u64) as usize,
        );
        let collisions = |index| {
            let guess = Code::from_fn(size, |peg| orders.digits(multiset, index)[peg]);
            let mut parts = plain::parts(guess, codes);
            parts.retain(|it, _| it.exact() + it.partial() > 0 && it.exact() < RARE_EXACT);
            parts.values().map(|part| part.len() - 1).sum::<usize>()
        };
        let describe = |secret: &BitCode| {
            let mut digits = kernel.layout.digits_of(secret.places);
            digits[size.pegs()..].fill(NO_DIGIT);
            (secret.copies, digits)
        };
        let secrets = &case.secrets[..codes.len()].iter().map(describe).collect::<Vec<_>>();
        let (slices, first) =
            (&orders.bit_slices()[number..=number], number * SLICED_BATCHES * LANES);
        let (copies, slots, most) =
            (multiset.lowest.copies, &multiset.slots, collisions(first).min(MAX_COLLISIONS));
        let (digits, threshold, limits, found) =
            (multiset.digits, u64::MAX, [most + 1, most], &mut Vec::new());
        kernel.run(CountCollisions {
            slices,
            copies,
            digits,
            slots,
            secrets,
            threshold,
            limits,
            found,
        });
        let planes = found.first().map(|found| [found.within, found.sure]).unwrap_or_default();
        for bit in (0..SLICED_BATCHES * LANES).step_by(7).filter(|bit| first + bit < orders.len) {
            let found = planes.map(|plane| plane[bit / LANES] >> (bit % LANES) & 1 == 1);
            assert_eq!(
                found,
                [collisions(first + bit) <= most, collisions(first + bit) < most],
                "{kernel:?}"
            );
        }
    });
}

#[test]
fn groups_tally_more_secrets_than_sixteen_bits_can_count() {
    let layout = Layout::new(Size::BRIEF, Rules::USUAL);
    let (kernel, multisets) = (Kernel { layout, level: Level::new() }, Multisets::new(layout));
    let secrets = secrets::fitting(kernel, &[], &Progress::new()).unwrap();
    let (multiset, groups) = (&multisets.list[0], Groups::new(kernel, &[&secrets[..]; 2].concat()));
    // Against 000000, a secret with no zero is in the first class. Each is there twice.
    let (sizes, tallies) = groups.tally(multiset);
    assert_eq!(sizes[0], 2 * 9_usize.pow(6));
    assert_eq!(tallies[0][mark(layout, 0, 0, 1)], 2 * 9_u32.pow(5));
}
