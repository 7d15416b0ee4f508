//! Sorts secrets by the feedback that they give to a guess.

use std::sync::{Mutex, PoisonError};

use crate::mastermind::solver::bit_code::{BitCode, MAX_PARTS, WORD};
use crate::mastermind::solver::kernel::Kernel;
use crate::mastermind::solver::kernel::parts::{self, CountParts};
use crate::support::parallel::*;

/// The number of secrets in each part.
pub type Sizes = [u32; MAX_PARTS];

/// How many secrets are scored together.
const RUN: usize = 64;
/// How many sets of counters share a run.
const TALLIES: usize = 4;
/// From this many secrets on, all threads score even a single guess.
const SHARED_SECRETS: usize = 1 << 16;
/// From this many secrets on, it pays to transpose them for several guesses,
const TRANSPOSED_SECRETS: usize = 48;
/// if those are at least this many.
const TRANSPOSED_GUESSES: usize = 3;

/// Calls `visit` with each secret and its part.
///
/// Scoring a run of secrets apart from the visits lets the compiler use vectors for it.
#[inline(always)]
pub fn for_each_part(
    kernel: Kernel,
    guess: BitCode,
    secrets: &[BitCode],
    mut visit: impl FnMut(BitCode, usize),
) {
    let mut parts = [0; RUN];
    for run in secrets.chunks(RUN) {
        score(kernel, guess, run, &mut parts);
        run.iter().zip(&parts).for_each(|(&secret, &part)| visit(secret, part as usize));
    }
}

/// Writes the part of each of `secrets`.
fn score(kernel: Kernel, guess: BitCode, secrets: &[BitCode], parts: &mut [u32; RUN]) {
    kernel.scalar(
        #[inline(always)]
        || {
            // With its own copy of the layout, the loop is compiled once for each kind.
            let layout = kernel.layout;
            for (part, &secret) in parts.iter_mut().zip(secrets) {
                *part = layout.part_of(guess, secret) as u32;
            }
        },
    );
}

/// The sizes of the parts into which `guess` splits `secrets`.
pub fn sizes(kernel: Kernel, guess: BitCode, secrets: &[BitCode]) -> Sizes {
    match secrets.len() >= SHARED_SECRETS {
        true => sizes_for_each(kernel, &[guess], secrets)[0],
        false => sizes_in_run(kernel, guess, secrets),
    }
}

/// Does as [`sizes`], on one thread.
fn sizes_in_run(kernel: Kernel, guess: BitCode, secrets: &[BitCode]) -> Sizes {
    kernel.scalar(
        #[inline(always)]
        || {
            let (layout, mut sizes) = (kernel.layout, [0; MAX_PARTS]);
            let (shared, rest) = secrets.split_at(secrets.len() / RUN * RUN);
            if !shared.is_empty() {
                // Neighbours often share a part, and would wait for each other at one counter.
                let mut tallies = [[0; WORD]; TALLIES];
                for some in shared.as_chunks::<TALLIES>().0 {
                    for (tally, &secret) in tallies.iter_mut().zip(some) {
                        tally[layout.part_of(guess, secret) % WORD] += 1;
                    }
                }
                sizes = std::array::from_fn(|part| tallies.iter().map(|tally| tally[part]).sum());
            }
            for &secret in rest {
                sizes[layout.part_of(guess, secret)] += 1;
            }
            sizes
        },
    )
}

/// The [`sizes`] for each of `guesses`, from one pass over the secrets, in runs that stay in a near
/// cache. All threads share those.
pub fn sizes_for_each(kernel: Kernel, guesses: &[BitCode], secrets: &[BitCode]) -> Vec<Sizes> {
    let of_run = |secrets: &[BitCode]| {
        let pays = secrets.len() >= TRANSPOSED_SECRETS && guesses.len() >= TRANSPOSED_GUESSES;
        match pays && !kernel.layout.is_wide {
            true => kernel.run(CountParts { guesses, secrets }),
            false => guesses.iter().map(|&guess| sizes_in_run(kernel, guess, secrets)).collect(),
        }
    };
    if secrets.len() <= parts::MAX_SECRETS {
        return of_run(secrets);
    }
    let totals = Mutex::new(vec![[0; MAX_PARTS]; guesses.len()]);
    secrets.par_chunks(parts::MAX_SECRETS).for_each(|run| {
        let found = of_run(run);
        let mut totals = totals.lock().unwrap_or_else(PoisonError::into_inner);
        for (total, size) in totals.as_flattened_mut().iter_mut().zip(found.as_flattened()) {
            *total += size;
        }
    });
    totals.into_inner().unwrap_or_else(PoisonError::into_inner)
}

/// The lowest of `secrets` that gets different feedback from each of them.
pub fn perfect_secret(kernel: Kernel, secrets: &[BitCode]) -> Option<BitCode> {
    if secrets.len() > kernel.layout.winning_part() {
        return None;
    }
    kernel.scalar(
        #[inline(always)]
        || {
            for &guess in secrets {
                let mut parts = 0_u64;
                for &secret in secrets {
                    parts |= 1 << kernel.layout.part_of(guess, secret);
                }
                if parts.count_ones() as usize == secrets.len() {
                    return Some(guess);
                }
            }
            None
        },
    )
}

/// Secrets sorted into the parts of a guess, each part still ascending.
#[derive(Debug)]
pub struct Split {
    pub guess: BitCode,
    secrets: Vec<BitCode>,
    sizes: Sizes,
    winning_part: usize,
}

impl Split {
    /// Splits `secrets` by `guess`.
    pub fn new(kernel: Kernel, guess: BitCode, secrets: &[BitCode]) -> Self {
        let winning_part = kernel.layout.winning_part();
        let sizes = sizes(kernel, guess, secrets);
        let mut next = [0; MAX_PARTS];
        for part in 0..winning_part {
            next[part + 1] = next[part] + sizes[part];
        }
        let mut sorted = vec![BitCode::default(); secrets.len()];
        for_each_part(kernel, guess, secrets, |secret, part| {
            sorted[next[part] as usize] = secret;
            next[part] += 1;
        });
        Self { guess, secrets: sorted, sizes, winning_part }
    }

    /// Whether the guess is one of the secrets.
    pub fn wins(&self) -> bool {
        self.sizes[self.winning_part] > 0
    }

    /// The parts that need more guesses.
    pub fn open_parts(&self) -> impl Iterator<Item = &[BitCode]> {
        let mut rest = self.secrets.as_slice();
        let sizes = self.sizes[..self.winning_part].iter().filter(|&&size| size > 0);
        sizes.filter_map(move |&size| rest.split_off(..size as usize))
    }
}
