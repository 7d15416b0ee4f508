//! Counts the secrets in each part, for a vector of guesses against eight secrets a step.
//!
//! Each byte lane is a guess, and each of its bits a secret. One shuffle for each peg fetches the
//! secrets that share that peg's mark. A tree of adders sums the pegs for every bit at once, and a
//! population count tallies the secrets with each sum.
//!
//! The counts are bytes, so a call takes at most [`MAX_BLOCKS`] blocks. None of them counts the
//! secrets that match nothing: those are the rest, which also keeps the padding out.

#![expect(clippy::needless_range_loop, reason = "a constant range is sure to be unrolled")]

use std::ops::Range;

use fearless_simd::prelude::*;

use super::data::{BLOCK_SECRETS, Batch, LANES, Line};
use super::sums::Sums;
use crate::mastermind::solver::bit_code::{MAX_PARTS, MAX_PEGS, part};

/// The most blocks whose secrets a byte can count.
pub const MAX_BLOCKS: usize = u8::MAX as usize / BLOCK_SECRETS;

/// A way of sorting secrets into at most `PARTS` parts, for one vector of guesses.
pub trait PartCounter<S: Simd, const PARTS: usize> {
    /// The number of secrets of these blocks in each part but the first.
    fn count(&self, simd: S, blocks: Range<usize>) -> [S::u8s; PARTS];
}

/// Sorts by exact matches, for arrangements of one multiset against one class of secrets.
pub struct ByExact<'a, const PEGS: usize> {
    /// Where the class holds the multiset's distinct digits, eight bytes to a peg.
    pub blocks: &'a [Line],
    /// For each peg, which of the multiset's distinct digits is on it.
    pub arrangements: &'a Batch,
    /// The first lane.
    pub start: usize,
}

impl<S: Simd, const PEGS: usize, const PARTS: usize> PartCounter<S, PARTS> for ByExact<'_, PEGS> {
    /// Counts the secrets with each number of exact matches.
    #[inline(always)]
    fn count(&self, simd: S, blocks: Range<usize>) -> [S::u8s; PARTS] {
        let mut counts = [S::u8s::splat(simd, 0); PARTS];
        for block in &self.blocks[blocks] {
            let mut hits = [S::u8s::splat(simd, 0); MAX_PEGS];
            let (pegs, _) = block.0.as_chunks::<MAX_PEGS>();
            for peg in 0..PEGS {
                let holders: S::u8s = S::u64s::splat(simd, u64::from_ne_bytes(pegs[peg])).bitcast();
                let slots = self.arrangements.0[peg].vector(simd, self.start);
                hits[peg] = holders.swizzle_dyn_within_blocks(slots);
            }
            let exact = Sums::of(hits);
            for sum in 1..PARTS.min(PEGS + 1) {
                counts[sum] += exact.equal_to(sum, PARTS - 1).count_ones();
            }
        }
        counts
    }
}

/// Sorts by the number of marks in common, wherever in a block they lie.
pub struct ByMarks<'a, S: Simd, const PEGS: usize> {
    blocks: &'a [Line],
    marks: [S::u8s; PEGS],
}

impl<'a, S: Simd, const PEGS: usize> ByMarks<'a, S, PEGS> {
    /// Prepares the guesses from lane `start` of `batch` on.
    #[inline(always)]
    pub fn new(simd: S, batch: &Batch, start: usize, blocks: &'a [Line]) -> Self {
        let mut marks = [S::u8s::splat(simd, 0); PEGS];
        for (marks, line) in marks.iter_mut().zip(&batch.0) {
            *marks = line.vector(simd, start);
        }
        Self { blocks, marks }
    }

    /// How many marks each guess shares with each secret of `block`.
    #[inline(always)]
    fn shared(&self, simd: S, block: &Line) -> Sums<S::u8s> {
        let mut hits = [S::u8s::splat(simd, 0); MAX_PEGS];
        for peg in 0..PEGS {
            hits[peg] = look_up_in_line::<S>(block, self.marks[peg]);
        }
        Sums::of(hits)
    }
}

impl<S: Simd, const PEGS: usize> PartCounter<S, { MAX_PEGS + 1 }> for ByMarks<'_, S, PEGS> {
    /// Counts the secrets with each number of marks in common.
    #[inline(always)]
    fn count(&self, simd: S, blocks: Range<usize>) -> [S::u8s; MAX_PEGS + 1] {
        let mut counts = [S::u8s::splat(simd, 0); MAX_PEGS + 1];
        for block in &self.blocks[blocks] {
            let shared = self.shared(simd, block);
            for sum in 1..PEGS + 1 {
                counts[sum] += shared.equal_to(sum, PEGS).count_ones();
            }
        }
        counts
    }
}

/// Sorts by the whole feedback.
pub struct ByFeedback<'a, S: Simd, const PEGS: usize> {
    pub places: ByMarks<'a, S, PEGS>,
    pub copies: ByMarks<'a, S, PEGS>,
}

impl<S: Simd, const PEGS: usize> PartCounter<S, MAX_PARTS> for ByFeedback<'_, S, PEGS> {
    /// Counts the secrets that give each feedback.
    #[inline(always)]
    fn count(&self, simd: S, blocks: Range<usize>) -> [S::u8s; MAX_PARTS] {
        let mut counts = [S::u8s::splat(simd, 0); MAX_PARTS];
        for block in blocks {
            let exact = self.places.shared(simd, &self.places.blocks[block]);
            let common = self.copies.shared(simd, &self.copies.blocks[block]);
            // Both loops have fixed lengths, so that they unroll and the counts stay in registers.
            for c in 1..PEGS + 1 {
                for e in 0..PEGS + 1 {
                    if e <= c {
                        let secrets = common.equal_to(c, PEGS) & exact.equal_to(e, PEGS);
                        counts[part(c, e)] += secrets.count_ones();
                    }
                }
            }
        }
        counts
    }
}

/// The byte of `line` at each of `indices`.
#[inline(always)]
fn look_up_in_line<S: Simd>(line: &Line, indices: S::u8s) -> S::u8s {
    if !cfg!(target_family = "wasm") {
        return look_up::<S>(&line.0, indices);
    }
    // WebAssembly's only shuffle gives zero for an index past its vector, so nothing is selected.
    let (simd, mut found) = (indices.token(), S::u8s::splat(indices.token(), 0));
    for piece in 0..LANES / S::u8s::LEN {
        let start = piece * S::u8s::LEN;
        found |= line.vector(simd, start).swizzle_dyn_precise(indices - start as u8);
    }
    found
}

/// The byte of `table` at each of `indices`. The table is a whole number of vectors long.
#[inline(always)]
fn look_up<S: Simd>(table: &[u8], indices: S::u8s) -> S::u8s {
    let (simd, width) = (indices.token(), S::u8s::LEN);
    let mut found = S::u8s::from_slice(simd, &table[..width]).swizzle_dyn(indices);
    for piece in 1..table.len() / width {
        let start = (piece * width) as u8;
        let bytes = S::u8s::from_slice(simd, &table[piece * width..][..width]);
        found = indices.simd_ge(start).select(bytes.swizzle_dyn(indices - start), found);
    }
    found
}
