//! The secrets that a history leaves, and the rows to blame when it leaves none.

use rustc_hash::FxHashMap;

use super::symmetry::{Equivalence, Symmetry};
use crate::mastermind::solver::bit_code::{BitCode, Layout, ones};
use crate::mastermind::solver::kernel::Kernel;
use crate::mastermind::{History, SolveError};
use crate::support::memory::reserved;
use crate::{Cancelled, Progress};

/// The most codes in a run, for which the last pegs go through all their digits in an inner loop.
const RUN: usize = 1000;

/// A point in a game, as the search sees it.
#[derive(Clone, Copy, Debug)]
pub struct Position<'a> {
    /// The possible secrets, ascending. There is at least one.
    pub secrets: &'a [BitCode],
    /// What the guesses so far have left alike.
    pub symmetry: &'a Symmetry,
}

impl<'a> Position<'a> {
    /// Which guesses are alike here.
    pub fn equivalence(self) -> Equivalence<'a> {
        self.symmetry.among(self.secrets)
    }
}

/// A clue of a history, which may stand in it more than once.
#[derive(Clone, Copy, Debug)]
pub struct Constraint {
    guess: BitCode,
    /// The feedback's matches of any kind, and its exact ones. If only the exact ones are known, the
    /// guess has no copies, and so the first count is 0 for every secret.
    matches: (usize, usize),
    /// The clue's index, unless it is repeated, in which case removing it changes nothing.
    row: Option<usize>,
}

impl Constraint {
    /// Whether `secret` could give this feedback, once its last `empty` pegs are filled.
    #[inline(always)]
    fn allows(self, layout: Layout, secret: BitCode, empty: usize) -> bool {
        let (common, exact) = layout.matches(self.guess, secret);
        // Too many matches wrap round to far more than any pegs could add.
        self.matches.0.wrapping_sub(common).max(self.matches.1.wrapping_sub(exact)) <= empty
    }
}

/// The distinct clues of `history`.
pub fn constraints(history: &History) -> Vec<Constraint> {
    let layout = Layout::new(history.size(), history.rules());
    let (mut constraints, mut seen) = (Vec::<Constraint>::new(), FxHashMap::default());
    for (index, &clue) in history.clues().iter().enumerate() {
        let first = *seen.entry(clue).or_insert(constraints.len());
        if let Some(constraint) = constraints.get_mut(first) {
            constraint.row = None;
        } else {
            let guess = layout.encode_clue(clue);
            let (copies, common) = clue.matches().map_or((0, 0), |common| (guess.copies, common));
            constraints.push(Constraint {
                guess: BitCode { copies, ..guess },
                matches: (common, clue.exact()),
                row: Some(index),
            });
        }
    }
    constraints
}

/// The codes that the rules allow and that fit every constraint, ascending.
pub fn fitting(
    kernel: Kernel,
    constraints: &[Constraint],
    progress: &Progress,
) -> Result<Vec<BitCode>, SolveError> {
    // Only the pages that are written cost anything, and nothing is copied as the list grows.
    let mut secrets = reserved(kernel.layout.codes())?;
    for_each_run(kernel, constraints, progress, |codes| secrets.extend_from_slice(codes))?;
    secrets.shrink_to_fit();
    Ok(secrets)
}

/// Drops the codes that can't fit `constraint` whatever goes on their last `empty` pegs, without a
/// branch to mispredict.
fn keep(kernel: Kernel, constraint: Constraint, empty: usize, codes: &mut Vec<BitCode>) {
    kernel.scalar(
        #[inline(always)]
        || {
            let (layout, constraint, slots, mut kept) =
                (kernel.layout, constraint, codes.as_mut_slice(), 0);
            for index in 0..slots.len() {
                let code = slots[index];
                slots[kept] = code;
                kept += usize::from(constraint.allows(layout, code, empty));
            }
            codes.truncate(kept);
        },
    );
}

/// The indices of the rows whose removal alone lets some code fit, ascending.
pub fn suspects(
    kernel: Kernel,
    constraints: &[Constraint],
    progress: &Progress,
) -> Result<Vec<usize>, Cancelled> {
    let mut is_blamed = vec![false; constraints.len()];
    for_each_run(kernel, &[], progress, |codes| {
        kernel.scalar(
            #[inline(always)]
            || {
                for &code in codes {
                    let breaks = |&constraint: &usize| {
                        !constraints[constraint].allows(kernel.layout, code, 0)
                    };
                    let mut broken = (0..constraints.len()).filter(breaks);
                    if let (Some(only), None) = (broken.next(), broken.next()) {
                        is_blamed[only] = true;
                    }
                }
            },
        );
    })?;
    let blamed = constraints.iter().zip(is_blamed).filter(|&(_, is_blamed)| is_blamed);
    Ok(blamed.filter_map(|(constraint, _)| constraint.row).collect())
}

/// Hands `visit` the codes that the rules allow and that fit `constraints`, ascending, in runs that fit
/// the fastest cache.
fn for_each_run(
    kernel: Kernel,
    constraints: &[Constraint],
    progress: &Progress,
    mut visit: impl FnMut(&[BitCode]),
) -> Result<(), Cancelled> {
    let layout = kernel.layout;
    let run_from = |first| (first..layout.pegs).map(|peg| layout.choices(peg)).product::<usize>();
    let outer_pegs = (0..layout.pegs).take_while(|&first| run_from(first) > RUN).count();
    let (mut starts, mut run, mut spare) = (vec![BitCode::default()], Vec::new(), Vec::new());
    let mut fill = |peg, codes: &mut Vec<BitCode>| {
        extend(layout, peg, codes, &mut spare);
        let empty = layout.pegs - 1 - peg;
        // In a wide layout, an empty peg can't be told from a zero.
        if empty == 0 || !layout.is_wide {
            constraints.iter().for_each(|&constraint| keep(kernel, constraint, empty, codes));
        }
    };
    (0..outer_pegs).for_each(|peg| fill(peg, &mut starts));
    progress.check()?;
    for start in starts {
        progress.check()?;
        run.clear();
        run.push(start);
        (outer_pegs..layout.pegs).for_each(|peg| fill(peg, &mut run));
        visit(&run);
    }
    Ok(())
}

/// Replaces each of `codes` by one for each digit that the rules allow on `peg`.
fn extend(layout: Layout, peg: usize, codes: &mut Vec<BitCode>, spare: &mut Vec<BitCode>) {
    let choices = layout.choices(peg);
    spare.resize(codes.len() * choices, BitCode::default());
    if layout.rules.no_repeats() {
        let first_copies = layout.first_copies();
        for (longer, &code) in spare.chunks_exact_mut(choices).zip(codes.iter()) {
            for (longer, copy) in longer.iter_mut().zip(ones(first_copies & !code.copies)) {
                *longer = layout.put(code, peg, (copy / layout.most_copies()) as u8);
            }
        }
    } else {
        for digit in 0..choices {
            for (longer, &code) in spare.chunks_exact_mut(choices).zip(codes.iter()) {
                longer[digit] = layout.put(code, peg, digit as u8);
            }
        }
    }
    if peg == 0 && layout.rules.no_leading_zero() {
        spare.remove(0);
    }
    std::mem::swap(codes, spare);
}
