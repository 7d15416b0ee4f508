//! Counts the *collisions* of 256 arrangements at once: the secrets that share a part with an earlier
//! secret.
//!
//! Here each bit is an arrangement, and a step takes one secret. A few secrets leave the bytes of
//! the other jobs mostly empty, and fill every bit of this one.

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
/// The slot of a digit that a multiset lacks.
pub const NO_SLOT: u8 = MAX_PEGS as u8;
/// A digit that no multiset holds.
pub const NO_DIGIT: u8 = 15;
/// Collisions among secrets with this many exact matches or more are too rare to look for.
pub const RARE_EXACT: usize = 5;

/// A bit for each arrangement of one [`BitSlices`], and so a word for each batch.
pub type Plane = [u64; SLICED_BATCHES];
/// For each digit, its slot in a multiset or [`NO_SLOT`]. The spare entries hold that too.
pub type Slots = [u8; NO_DIGIT as usize + 1];

/// Some batches of arrangements, bit-sliced: transposed so that each arrangement is one bit.
#[derive(Clone, Debug)]
#[repr(align(32))]
pub struct BitSlices {
    /// For each peg and each slot, the arrangements that put the one on the other.
    planes: [[Plane; MAX_PEGS + 1]; MAX_PEGS],
    /// The bits past the last batch.
    padding: Plane,
}

impl BitSlices {
    /// Transposes up to [`SLICED_BATCHES`] of `batches`.
    pub fn new(batches: &[Batch]) -> Self {
        let mut slices = Self { planes: Default::default(), padding: [u64::MAX; _] };
        for (word, batch) in batches.iter().enumerate() {
            slices.padding[word] = 0;
            for (planes, line) in slices.planes.iter_mut().zip(&batch.0) {
                for (lane, &slot) in line.0.iter().enumerate() {
                    planes[usize::from(slot)][word] |= 1 << lane;
                }
            }
        }
        slices
    }
}

/// Finds the arrangements of one multiset that have few collisions. It overlooks those among the
/// secrets with no match, or with [`RARE_EXACT`] exact ones.
pub struct CountCollisions<'a> {
    pub slices: &'a BitSlices,
    /// The multiset's copies.
    pub copies: u64,
    pub slots: &'a Slots,
    /// The copies and the digits of each secret, with [`NO_DIGIT`] on the pegs to leave out.
    pub secrets: &'a [(u64, Digits)],
    /// The most collisions to allow, up to [`MAX_COLLISIONS`].
    pub most: usize,
}

impl Job for CountCollisions<'_> {
    /// The arrangements with no more than `most` collisions, and those with fewer.
    type Output = [Plane; 2];

    /// Marks the part of each secret as taken, for every arrangement at once.
    #[simd]
    fn run<S: Simd, const PEGS: usize>(self, simd: S) -> [Plane; 2] {
        let Self { slices, copies, slots, secrets, most } = self;
        let (none, slots) = (u64x4::splat(simd, 0), u8x16::from_slice(simd, slots));
        let mut taken = [[none; RARE_EXACT]; PEGS];
        // The count starts so high that one collision too many carries out of it.
        let (mut count, mut out) = ([none; COUNT_BITS], u64x4::from_slice(simd, &slices.padding));
        for (place, bits) in count.iter_mut().enumerate() {
            *bits = u64x4::splat(simd, (most as u64 >> place & 1).wrapping_sub(1));
        }
        for &(secret, digits) in secrets.iter().filter(|(secret, _)| secret & copies != 0) {
            let digits: u8x16<S> = u64x2::splat(simd, u64::from_ne_bytes(digits)).bitcast();
            let (slots, mut hits) = (slots.swizzle_dyn(digits).to_array(), [none; MAX_PEGS]);
            for peg in 0..PEGS {
                let slot = usize::from(slots[peg].min(NO_SLOT));
                hits[peg] = u64x4::from_slice(simd, &slices.planes[peg][slot]);
            }
            let (exact, mut carry) = (Sums::of(hits), none);
            let taken = &mut taken[(secret & copies).count_ones() as usize - 1];
            for (sum, taken) in taken.iter_mut().enumerate() {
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
        [(!out).to_array(), (!out & !is_full).to_array()]
    }
}
