//! Gathers sets of marks a word at a time, and then transposes them into [`Blocks`].

use super::data::{BLOCK_SECRETS, Blocks, LANES, Line};
use crate::support::parallel::*;

/// The bytes of one set of marks.
const WORD_BYTES: usize = size_of::<u64>();
/// The steps that transpose a block. Each gives how many words apart two are that trade bits, how far
/// the bits move, and which bits those are. The first three take each secret's bit to its place in a
/// byte, and the others take each byte to the place of its mark.
const SWAPS: [(usize, u32, u64); 6] = [
    (1, 1, 0x5555_5555_5555_5555),
    (2, 2, 0x3333_3333_3333_3333),
    (4, 4, 0x0f0f_0f0f_0f0f_0f0f),
    (1, 8, 0x00ff_00ff_00ff_00ff),
    (2, 16, 0x0000_ffff_0000_ffff),
    (4, 32, 0x0000_0000_ffff_ffff),
];

/// How many blocks a thread transposes at a time.
const SHARED_BLOCKS: usize = 4096;

/// Sets of marks as they came, in the room that their blocks will take.
#[derive(Debug)]
pub struct Unsliced(Vec<Line>);

impl Unsliced {
    /// This many `blocks` of secrets that have no marks.
    pub fn new(blocks: usize) -> Self {
        Self(vec![Line([0; LANES]); blocks])
    }

    /// Gives the secret at `index` these `marks`.
    #[inline(always)]
    pub fn set(&mut self, index: usize, marks: u64) {
        let (words, _) = self.0[index / BLOCK_SECRETS].0.as_chunks_mut::<WORD_BYTES>();
        words[index % BLOCK_SECRETS] = marks.to_le_bytes();
    }

    /// The blocks, in which each byte stands for its own mark. They count as this many `secrets`.
    pub fn sliced(self, secrets: usize) -> Blocks {
        let (Self(mut lines), slice) =
            (self, |lines: &mut [Line]| lines.iter_mut().for_each(transpose));
        match lines.len() > SHARED_BLOCKS {
            true => lines.par_chunks_mut(SHARED_BLOCKS).for_each(slice),
            false => slice(&mut lines),
        }
        Blocks { lines, secrets }
    }
}

/// Turns a word of marks for each secret into a byte of secrets for each mark.
#[inline(always)]
fn transpose(line: &mut Line) {
    let (bytes, _) = line.0.as_chunks_mut::<WORD_BYTES>();
    let mut words: [_; BLOCK_SECRETS] = std::array::from_fn(|word| u64::from_le_bytes(bytes[word]));
    for (apart, shift, mask) in SWAPS {
        for first in 0..BLOCK_SECRETS {
            if first & apart == 0 {
                let traded = (words[first] >> shift ^ words[first | apart]) & mask;
                words[first] ^= traded << shift;
                words[first | apart] ^= traded;
            }
        }
    }
    bytes.copy_from_slice(&words.map(u64::to_le_bytes));
}
