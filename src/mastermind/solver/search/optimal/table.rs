//! The feedback of every secret to every guess, which gives the [score](super::score) of a block of
//! guesses at a time.

use std::ops::Range;

use fearless_simd::{dispatch, prelude::*, u8x64};
use fearless_simd_macros::simd;

use super::codes::{Codes, Column, Row};
use super::score::PartBits;
use crate::mastermind::solver::bit_code::{BitCode, WORD, ones, part};
use crate::mastermind::solver::kernel::{Kernel, LANES};
use crate::mastermind::solver::position::split;
use crate::mastermind::solver::strategy::MAX_OPTIMAL_CODES;
use crate::support::memory::{OutOfMemory, reserved};
use crate::support::parallel::*;

/// A bit for each *block* of [`LANES`] columns.
pub type BlockSet = [u64; MAX_OPTIMAL_CODES.div_ceil(LANES * WORD)];

/// What stands in the lanes that hold no guess. It is no part, so they score nothing.
const PADDING: u8 = u8::MAX;

/// The parts into which the guesses of a block put one secret.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Line([u8; LANES]);

/// The feedback of some secrets to all the guesses of a game, at a byte for each pair.
#[derive(Debug)]
pub struct Table {
    kernel: Kernel,
    /// For each secret, a line for each block.
    lines: Vec<Line>,
    blocks: usize,
    /// For each secret, the blocks that hold an arrangement of its digits.
    near: Vec<Range<u16>>,
    bits: PartBits,
}

impl Table {
    /// Tabulates the feedback of the secrets of `codes` to their guesses.
    pub fn new(codes: &Codes) -> Result<Self, OutOfMemory> {
        let Codes { kernel, guesses, secrets, .. } = codes;
        let (kernel, blocks) = (*kernel, guesses.len().div_ceil(LANES));
        let mut lines = reserved(secrets.len() * blocks)?;
        lines.resize(secrets.len() * blocks, Line([PADDING; LANES]));
        let mut rows = Vec::from_iter(lines.chunks_mut(blocks).zip(secrets));
        rows.par_iter_mut().for_each(|(lines, secret)| {
            let mut column = 0;
            // Feedback is the same whichever of two codes is the guess.
            split::for_each_part(kernel, **secret, guesses, |_, part| {
                lines[column / LANES].0[column % LANES] = part as u8;
                column += 1;
            });
        });
        let near = |secret: &BitCode| {
            let first = guesses.partition_point(|guess| guess.copies < secret.copies);
            let end = guesses.partition_point(|guess| guess.copies <= secret.copies);
            (first / LANES) as u16..end.div_ceil(LANES) as u16
        };
        let bits = PartBits::new(kernel.layout.winning_part());
        Ok(Self { kernel, lines, blocks, near: secrets.iter().map(near).collect(), bits })
    }

    /// The blocks with a guess that has all its digits in common with one of `set`.
    pub fn near(&self, set: &[Row]) -> BlockSet {
        let mut near = BlockSet::default();
        for block in set.iter().flat_map(|&secret| self.near[usize::from(secret)].clone()) {
            near[usize::from(block) / WORD] |= 1 << (usize::from(block) % WORD);
        }
        near
    }

    /// All the other blocks.
    pub fn far(&self, set: &[Row]) -> BlockSet {
        let near = self.near(set);
        std::array::from_fn(|word| {
            let past_the_last = ((word + 1) * WORD).saturating_sub(self.blocks);
            u64::MAX.unbounded_shr(past_the_last as u32) & !near[word]
        })
    }

    /// The most that a guess of the [far](Self::far) blocks can score on so many `secrets`.
    pub fn most_from_far(&self, secrets: usize) -> usize {
        let layout = self.kernel.layout;
        secrets.min(part(layout.pegs, 0) - part(layout.fewest_common.into(), 0))
    }

    /// The best score on `set` in these `blocks`, where none is over `most`.
    pub fn best_score(&self, set: &[Row], blocks: BlockSet, most: usize) -> usize {
        let most = u8::try_from(most).unwrap_or(u8::MAX);
        dispatch!(self.kernel.level, simd => best_score(simd, self, set, blocks, most)).into()
    }

    /// The guesses that score `least` or more on `set`, each with its score.
    pub fn scoring(&self, set: &[Row], least: u8) -> Vec<(Column, u8)> {
        dispatch!(self.kernel.level, simd => scoring(simd, self, set, least.max(1)))
    }

    /// The scores on `set` of the guesses of `block`.
    #[inline(always)]
    fn scores<S: Simd>(&self, simd: S, set: &[Row], block: usize) -> u8x64<S> {
        let (lines, blocks) = (&self.lines[block..], self.blocks);
        let parts = set.iter().map(
            #[inline(always)]
            |&secret| u8x64::from_slice(simd, &lines[usize::from(secret) * blocks].0),
        );
        self.bits.scores(simd, parts)
    }
}

/// Does the work of [`Table::best_score`].
#[simd]
fn best_score<S: Simd>(simd: S, table: &Table, set: &[Row], blocks: BlockSet, most: u8) -> u8 {
    let mut best = u8x64::splat(simd, 0);
    for (first, word) in (0..).step_by(WORD).zip(blocks) {
        for block in ones(word) {
            best = best.max(table.scores(simd, set, first + block));
            if best.simd_ge(most).any_true() {
                return best.reduce_max();
            }
        }
    }
    best.reduce_max()
}

/// Does the work of [`Table::scoring`].
#[simd]
fn scoring<S: Simd>(simd: S, table: &Table, set: &[Row], least: u8) -> Vec<(Column, u8)> {
    let mut found = Vec::new();
    for block in 0..table.blocks {
        let scores = table.scores(simd, set, block);
        let (lanes, scores) = (ones(scores.simd_ge(least).to_bitmask()), scores.to_array());
        found.extend(lanes.map(|lane| ((block * LANES + lane) as Column, scores[lane])));
    }
    found
}
