//! Counts the *collisions* of 256 arrangements at once: the secrets that share a part with an earlier
//! secret.
//!
//! Here each bit is an arrangement, and a step takes one secret. A few secrets leave the bytes of
//! the other jobs mostly empty, and fill every bit of this one.

#![expect(clippy::needless_range_loop, reason = "a constant range is sure to be unrolled")]

use fearless_simd::{prelude::*, u8x16, u64x2, u64x4};
use fearless_simd_macros::simd;

use super::data::Batch;
use super::jobs::Job;
use super::sums::Sums;
use crate::mastermind::solver::bit_code::{Digits, MAX_PEGS};

/// The number of batches in one [`BitSlices`].
pub const SLICED_BATCHES: usize = 4;
/// The number of binary digits in a count of collisions.
const COUNT_BITS: usize = 4;
/// The most collisions that can be counted.
pub const MAX_COLLISIONS: usize = (1 << COUNT_BITS) - 1;
/// The most secrets. Up to this many, counting collisions saves more than it takes.
pub const MAX_SECRETS: usize = 20;
/// The slot of a digit that a multiset lacks.
pub const NO_SLOT: u8 = MAX_PEGS as u8;
/// A digit that no multiset holds.
pub const NO_DIGIT: u8 = 15;
/// Collisions among secrets with this many exact matches or more are too rare to look for.
pub const RARE_EXACT: usize = 4;

/// A bit for each arrangement of one [`BitSlices`], and so a word for each batch.
pub type Plane = [u64; SLICED_BATCHES];
/// For each digit, its slot in a multiset or [`NO_SLOT`]. The spare entries hold that too.
pub type Slots = [u8; NO_DIGIT as usize + 1];

/// The words that the planes of one peg take: a plane for each slot, and an empty one for [`NO_SLOT`].
const PEG_WORDS: usize = (MAX_PEGS + 1) * SLICED_BATCHES;
/// The words of all the planes, with so many more that no offset of a byte needs a check.
const WORDS: usize = (MAX_PEGS - 1) * PEG_WORDS + u8::MAX as usize + SLICED_BATCHES;

/// Some batches of arrangements, bit-sliced: transposed so that each arrangement is one bit.
#[derive(Clone, Debug)]
#[repr(C, align(32))]
pub struct BitSlices {
    /// The bits past the last batch.
    padding: Plane,
    /// For each peg and each slot, the plane of the arrangements that put the one on the other.
    planes: [u64; WORDS],
    /// The slots of the first arrangement.
    first: Digits,
}

impl BitSlices {
    /// Transposes up to [`SLICED_BATCHES`] of `batches`, which aren't none.
    pub fn new(batches: &[Batch]) -> Self {
        let first = batches[0].0.map(|line| line.0[0]);
        let mut slices = Self { planes: [0; WORDS], padding: [u64::MAX; _], first };
        for (word, batch) in batches.iter().enumerate() {
            slices.padding[word] = 0;
            for (planes, line) in slices.planes.chunks_mut(PEG_WORDS).zip(&batch.0) {
                for (lane, &slot) in line.0.iter().enumerate() {
                    planes[usize::from(slot) * SLICED_BATCHES + word] |= 1 << lane;
                }
            }
        }
        slices
    }
}

/// Finds the arrangements of one multiset that have few collisions. It overlooks those among the
/// secrets with no match, or with [`RARE_EXACT`] exact ones.
pub struct CountCollisions<'a> {
    pub slices: &'a [BitSlices],
    /// The multiset's copies, its distinct digits, and the slot of each digit among those.
    pub copies: u64,
    pub digits: Digits,
    pub slots: &'a Slots,
    /// The copies and the digits of up to [`MAX_SECRETS`], with [`NO_DIGIT`] on the pegs to leave out.
    pub secrets: &'a [(u64, Digits)],
    /// A code, as a number that compares as its digits do.
    pub threshold: u64,
    /// How many collisions put out the arrangements of slices that start below that code, and how many
    /// those of the others. Neither is over [`MAX_COLLISIONS`] by more than one.
    pub limits: [usize; 2],
    /// Gets the slices that have an arrangement in.
    pub found: &'a mut Vec<Found>,
}

/// The arrangements of one [`BitSlices`] that have few enough collisions.
#[derive(Clone, Copy, Debug)]
pub struct Found {
    /// The number of its first batch.
    pub first: usize,
    /// Those that are in by the limit of these slices.
    pub within: Plane,
    /// Those that would be in by the second limit too.
    pub sure: Plane,
}

/// A secret that shares its class with another.
#[derive(Clone, Copy, Default)]
struct Crowded {
    /// For each peg, where among its words the plane of the secret's digit starts.
    offsets: Digits,
    /// How many digits it has in common with the multiset, less one.
    class: u8,
}

impl Job for CountCollisions<'_> {
    type Output = ();

    /// Goes through the slices until one has a limit of no collisions, as all later ones have too.
    #[simd]
    fn run<S: Simd, const PEGS: usize>(self, simd: S) {
        let mut crowded = [Crowded::default(); MAX_SECRETS];
        let count = self.list_crowded(simd, &mut crowded);
        let ([low_limit, high_limit], digits) = (self.limits, repeated(simd, self.digits));
        self.found.clear();
        for (number, slices) in self.slices.iter().enumerate() {
            let first: u64x2<S> = digits.swizzle_dyn(repeated(simd, slices.first)).bitcast();
            let is_low = u64::from_be(first[0]) < self.threshold;
            let Some(most) = (if is_low { low_limit } else { high_limit }).checked_sub(1) else {
                break;
            };
            // Most limits are low, and need few digits to count up to.
            let [within, under] = match most {
                0 => count_in::<S, PEGS, 0>(simd, slices, &crowded[..count], most),
                1..4 => count_in::<S, PEGS, 2>(simd, slices, &crowded[..count], most),
                _ => count_in::<S, PEGS, COUNT_BITS>(simd, slices, &crowded[..count], most),
            };
            if within.simd_eq(0).any_false() {
                let sure = if most < high_limit { within } else { under };
                self.found.push(Found {
                    first: number * SLICED_BATCHES,
                    within: within.to_array(),
                    sure: sure.to_array(),
                });
            }
        }
    }
}

impl CountCollisions<'_> {
    /// Lists the secrets that could collide, without a branch to mispredict, and gives their number.
    #[inline(always)]
    fn list_crowded<S: Simd>(&self, simd: S, crowded: &mut [Crowded; MAX_SECRETS]) -> usize {
        let common = |secret: u64| (secret & self.copies).count_ones();
        let (mut seen, mut shared, mut count) = (0_u32, 0_u32, 0);
        for &(secret, _) in self.secrets {
            (seen, shared) = (seen | 1 << common(secret), shared | seen & 1 << common(secret));
        }
        let offsets = u8x16::from_slice(simd, self.slots) * SLICED_BATCHES as u8;
        for &(secret, digits) in self.secrets {
            let offsets: u64x2<S> = offsets.swizzle_dyn(repeated(simd, digits)).bitcast();
            let class = (common(secret) as u8).wrapping_sub(1);
            crowded[count] = Crowded { offsets: offsets[0].to_ne_bytes(), class };
            count += ((shared & !1) >> common(secret) & 1) as usize;
        }
        count
    }
}

/// These `bytes` in both halves of a vector.
#[inline(always)]
fn repeated<S: Simd>(simd: S, bytes: Digits) -> u8x16<S> {
    u64x2::splat(simd, u64::from_ne_bytes(bytes)).bitcast()
}

/// The arrangements of `slices` in which the `secrets` make no more than `most` collisions, and those in
/// which they make fewer. It marks the part of each secret as taken, for every arrangement at once.
/// `most` has no more than `BITS` binary digits.
#[inline(always)]
fn count_in<S: Simd, const PEGS: usize, const BITS: usize>(
    simd: S,
    slices: &BitSlices,
    secrets: &[Crowded],
    most: usize,
) -> [u64x4<S>; 2] {
    let none = u64x4::splat(simd, 0);
    let padding = u64x4::from_slice(simd, &slices.padding);
    // The padding is out anyway. Starting from it, and not from zeros, spares a call of `memset`.
    let mut taken = [[padding; RARE_EXACT]; PEGS];
    // The count starts so high that one collision too many carries out of it.
    let (mut count, mut out) = ([none; BITS], padding);
    for (place, bits) in count.iter_mut().enumerate() {
        *bits = u64x4::splat(simd, (most as u64 >> place & 1).wrapping_sub(1));
    }
    for secret in secrets {
        let mut hits = [none; MAX_PEGS];
        for peg in 0..PEGS {
            let start = peg * PEG_WORDS + usize::from(secret.offsets[peg]);
            hits[peg] = u64x4::from_slice(simd, &slices.planes[start..start + SLICED_BATCHES]);
        }
        let (exact, mut carry) = (Sums::of(hits), none);
        for (sum, taken) in taken[usize::from(secret.class)].iter_mut().enumerate() {
            let here = exact.equal_to(sum, PEGS);
            carry |= here & *taken;
            *taken |= here;
        }
        for bits in &mut count {
            (*bits, carry) = (*bits ^ carry, *bits & carry);
        }
        out |= carry;
    }
    let mut is_full = !none;
    for bits in count {
        is_full &= bits;
    }
    [!out, !out & !is_full]
}
