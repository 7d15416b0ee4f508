//! Counts the parts of a few guesses exactly, against 256 secrets a step.
//!
//! Here each bit is a secret, and a step takes one guess. So a few guesses, which leave most lanes of
//! the other jobs empty, fill every bit of this one.

use fearless_simd::{prelude::*, u8x32, u64x4};
use fearless_simd_macros::simd;

use super::jobs::Job;
use super::sums::Sums;
use crate::mastermind::solver::bit_code::{BitCode, MAX_PARTS, MAX_PEGS, WORD, listed, part};

/// The number of words in a vector.
const VECTOR_WORDS: usize = 4;
/// The number of secrets in a step.
const STEP_SECRETS: usize = VECTOR_WORDS * WORD;
/// The most secrets: so many that each byte of a count still holds its share.
pub const MAX_SECRETS: usize = u8::MAX as usize / u8::BITS as usize * STEP_SECRETS;

/// For each mark, the secrets of one step that have it.
type Planes<S> = [u64x4<S>; WORD];

/// Finds the sizes of the parts into which each guess splits the secrets. The layout is not wide.
pub struct CountParts<'a> {
    pub guesses: &'a [BitCode],
    /// Up to [`MAX_SECRETS`].
    pub secrets: &'a [BitCode],
}

impl Job for CountParts<'_> {
    /// The sizes for each guess.
    type Output = Vec<[u32; MAX_PARTS]>;

    /// Transposes the secrets a step at a time, and scores every guess against each step.
    #[simd]
    fn run<S: Simd, const PEGS: usize>(self, simd: S) -> Self::Output {
        let marks = self.guesses.iter().map(|guess| [listed(guess.places), listed(guess.copies)]);
        let mut tallies: Vec<_> =
            marks.map(|it| (it, [u8x32::splat(simd, 0); MAX_PARTS])).collect();
        for step in self.secrets.chunks(STEP_SECRETS) {
            let places = &transposed(simd, step, |secret| secret.places);
            let copies = &transposed(simd, step, |secret| secret.copies);
            for ([own_places, own_copies], counts) in &mut tallies {
                let exact = shared::<S, PEGS>(simd, places, *own_places);
                let common = shared::<S, PEGS>(simd, copies, *own_copies);
                for c in 1..PEGS + 1 {
                    for e in 0..PEGS + 1 {
                        if e <= c {
                            let secrets = common.equal_to(c, PEGS) & exact.equal_to(e, PEGS);
                            counts[part(c, e)] += secrets.bitcast::<u8x32<S>>().count_ones();
                        }
                    }
                }
            }
        }
        let mut all = vec![[0; MAX_PARTS]; tallies.len()];
        for (sizes, (_, counts)) in all.iter_mut().zip(&tallies) {
            for part in 1..=part(PEGS, PEGS) {
                sizes[part] = counts[part].to_array().into_iter().map(u32::from).sum();
            }
            // The padding matches nothing either, so this part is taken to be the rest.
            sizes[0] = self.secrets.len() as u32 - sizes.iter().sum::<u32>();
        }
        all
    }
}

/// How many of these `marks` each secret of the `planes` has.
#[inline(always)]
fn shared<S: Simd, const PEGS: usize>(
    simd: S,
    planes: &Planes<S>,
    marks: [u8; MAX_PEGS],
) -> Sums<u64x4<S>> {
    let mut hits = [u64x4::splat(simd, 0); MAX_PEGS];
    for peg in 0..PEGS {
        hits[peg] = planes[usize::from(marks[peg]) % WORD];
    }
    Sums::of(hits)
}

/// The planes of one set of `marks` of the `secrets` of a step.
#[inline(always)]
fn transposed<S: Simd>(simd: S, secrets: &[BitCode], marks: impl Fn(&BitCode) -> u64) -> Planes<S> {
    let (mut words, mut planes) = ([0; STEP_SECRETS], [u64x4::splat(simd, 0); WORD]);
    words.iter_mut().zip(secrets).for_each(|(word, secret)| *word = marks(secret));
    for (plane, words) in planes.iter_mut().zip(words.chunks_exact(VECTOR_WORDS)) {
        *plane = u64x4::from_slice(simd, words);
    }
    // Each round trades the corners of every square of bits, from the smallest squares up.
    for round in 0..WORD.ilog2() {
        let apart = 1 << round;
        let mask = u64::MAX / ((1 << apart) + 1);
        for square in planes.chunks_exact_mut(2 * apart) {
            let (firsts, seconds) = square.split_at_mut(apart);
            for (first, second) in firsts.iter_mut().zip(seconds) {
                let traded = (*first >> apart as u32 ^ *second) & mask;
                (*first, *second) = (*first ^ traded << apart as u32, *second ^ traded);
            }
        }
    }
    planes
}
