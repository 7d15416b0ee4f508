//! The best [score](super::score) on a set of one of its own secrets, which in hard mode are all the
//! guesses. It takes no table, as few sets have any guess in common.

use fearless_simd::{prelude::*, u8x16, u8x32};
use fearless_simd_macros::simd;

use super::codes::{Codes, Row};
use super::score::PartBits;
use crate::mastermind::solver::bit_code::{MAX_PEGS, WORD, listed, part};
use crate::mastermind::solver::kernel::jobs::Job;

/// The most secrets of a set that is scored. With more, some guess nearly always gets every
/// feedback, so scores tell nothing.
pub const SCORED_SECRETS: usize = 64;
/// Up to this many secrets, one guess at a time is quicker than a vector of them.
const FEW_SECRETS: usize = 8;
/// How many guesses are scored together.
const GUESSES: usize = 32;

/// What it takes to score the secrets of one proof as guesses.
#[derive(Debug)]
pub struct OwnScores {
    /// For each secret, the numbers of the marks of its places, and of its copies.
    marks: Vec<[[u8; MAX_PEGS]; 2]>,
    bits: PartBits,
}

impl OwnScores {
    /// Prepares for the secrets of `codes`.
    pub fn new(codes: &Codes) -> Self {
        let marks = codes.secrets.iter().map(|it| [it.places, it.copies].map(listed)).collect();
        Self { marks, bits: PartBits::new(codes.kernel.layout.winning_part()) }
    }

    /// The best score on `set`, which has at most [`SCORED_SECRETS`].
    pub fn best(&self, codes: &Codes, set: &[Row]) -> usize {
        if set.len() > FEW_SECRETS {
            let pegs = codes.kernel.layout.pegs;
            return codes.kernel.run(BestOwnScore { scores: self, pegs, set });
        }
        codes.kernel.scalar(
            #[inline(always)]
            || {
                let (layout, mut best) = (codes.kernel.layout, 0);
                for guess in set.iter().map(|&guess| codes.secret(guess)) {
                    let mut parts = 0_u64;
                    for &secret in set {
                        parts |= 1 << layout.part_of(guess, codes.secret(secret));
                    }
                    best = best.max(parts.count_ones() as usize + 1);
                    if best > set.len() {
                        break;
                    }
                }
                best
            },
        )
    }
}

/// Finds the best score with a guess in each byte of a vector.
struct BestOwnScore<'a> {
    scores: &'a OwnScores,
    pegs: usize,
    set: &'a [Row],
}

impl Job for BestOwnScore<'_> {
    type Output = usize;

    /// Lists which guesses have each mark, and adds those lists up over the marks of each secret.
    #[simd]
    fn run<S: Simd, const PEGS: usize>(self, simd: S) -> usize {
        let Self { scores: OwnScores { marks, bits }, pegs, set } = self;
        let first_parts = u8x16::from_fn(simd, |common| part(common, 0) as u8);
        let (none, first_parts) = (u8x32::splat(simd, 0), u8x32::block_splat(first_parts));
        let (mut best, mut parts) = (none, [none; SCORED_SECRETS]);
        for guesses in set.chunks(GUESSES) {
            let mut holders = [[[0; GUESSES]; WORD]; 2];
            for (lane, &guess) in guesses.iter().enumerate() {
                for (holders, marks) in holders.iter_mut().zip(&marks[usize::from(guess)]) {
                    for peg in 0..PEGS {
                        holders[usize::from(marks[peg]) % WORD][lane] = u8::from(peg < pegs);
                    }
                }
            }
            for (parts, &secret) in parts.iter_mut().zip(set) {
                let ([places, copies], mut exact, mut common) =
                    (&marks[usize::from(secret)], none, none);
                for peg in 0..PEGS {
                    exact += u8x32::from_slice(simd, &holders[0][usize::from(places[peg]) % WORD]);
                    common += u8x32::from_slice(simd, &holders[1][usize::from(copies[peg]) % WORD]);
                }
                *parts = first_parts.swizzle_dyn_within_blocks(common) + exact;
            }
            // A lane without a guess makes one part, which is fewer than any guess does.
            best = best.max(bits.scores(simd, parts[..set.len()].iter().copied()));
        }
        best.reduce_max().into()
    }
}
