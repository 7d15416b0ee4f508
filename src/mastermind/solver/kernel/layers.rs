//! The copies of many secrets, with each multiset entered once and not for every secret.

use super::data::{BLOCK_SECRETS, Blocks, Layer};
use super::unsliced::Unsliced;

/// Sets of marks that each count some number of times. A set stands in one layer for each binary
/// digit of its number.
#[derive(Debug)]
pub struct Layers {
    /// All the layers, and the sum of the numbers.
    pub(super) blocks: Blocks,
    pub(super) layers: Vec<Layer>,
}

impl Layers {
    /// Counts each secret of `blocks` once.
    pub fn single(blocks: Blocks) -> Self {
        Self { layers: vec![blocks.layer()], blocks }
    }

    /// Enters each set of marks in `counts` with its number.
    pub fn counting(counts: &[(u64, usize)]) -> Self {
        let digits = counts.iter().fold(0, |digits, (_, count)| digits | count);
        let members = |power| counts.iter().filter(move |(_, count)| count >> power & 1_usize == 1);
        let (mut layers, mut end) = (Vec::new(), 0);
        for power in (0..usize::BITS).filter(|power| digits >> power & 1 == 1) {
            let start = end;
            end += members(power).count().div_ceil(BLOCK_SECRETS);
            layers.push((start..end, power));
        }
        let mut unsliced = Unsliced::new(end);
        for (blocks, power) in &layers {
            let indices = blocks.start * BLOCK_SECRETS..;
            members(*power)
                .zip(indices)
                .for_each(|(&(marks, _), index)| unsliced.set(index, marks));
        }
        let blocks = unsliced.sliced(counts.iter().map(|(_, count)| count).sum());
        Self { blocks, layers }
    }
}
