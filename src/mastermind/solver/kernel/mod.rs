//! The vector code: weighs 64 guesses at a time against a set of secrets.
//!
//! [`count`] finds the sizes of the parts and [`weigh`] turns them into rough costs, for each of
//! the [`jobs`]. A rough cost is rounded down, so a guess that it rules out is truly out. The few
//! others are scored exactly, by scalar code or, among many secrets, by counting their [`parts`].
//! Among very few, counting [`collisions`] rules most guesses out before they are weighed.

pub(super) mod collisions;
mod count;
mod data;
pub(super) mod jobs;
mod layers;
pub(super) mod parts;
mod select;
pub(super) mod sums;
#[cfg(test)]
mod tests;
mod unsliced;
mod weigh;

use std::iter;
use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};

pub(super) use data::{BLOCK_SECRETS, Batch, Blocks, Choice, Costs, LANES, vector_starts};
pub(super) use layers::Layers;
pub(super) use unsliced::Unsliced;
pub(super) use weigh::Scale;

use self::data::{Piece, Probes};
use self::jobs::Job;
use crate::mastermind::solver::bit_code::{BitCode, Digits, Layout, MAX_PEGS};

/// The vector routines for one size of game and one instruction set.
#[derive(Clone, Copy, Debug)]
pub(super) struct Kernel {
    pub layout: Layout,
    pub level: Level,
}

impl Kernel {
    /// Does `job` with the code that is compiled for this instruction set and this many pegs.
    #[inline(always)]
    pub fn run<J: Job>(self, job: J) -> J::Output {
        dispatch!(self.level, simd => specialise(simd, self.layout.pegs, job))
    }

    /// Does scalar `work` compiled for this instruction set, for the sake of its population count.
    /// Only what is inlined gains, so `work` should be marked `#[inline(always)]`.
    #[inline(always)]
    pub fn scalar<T>(self, work: impl FnOnce() -> T) -> T {
        dispatch!(self.level, simd => simd.vectorize(work))
    }

    /// How many guesses one vector holds.
    pub fn lanes(self) -> usize {
        dispatch!(self.level, simd => lanes(simd))
    }

    /// Replaces `blocks` with where the `chosen` secrets hold each of `digits`.
    #[inline(always)]
    pub fn slice(
        self,
        chosen: Choice<impl Iterator<Item = u64>>,
        digits: Digits,
        blocks: &mut Blocks,
    ) {
        dispatch!(self.level, simd => {
            blocks.fill(Probes::places(simd, self.layout, digits), chosen, |secret| secret.places);
        });
    }

    /// Replaces `blocks` with where the secrets of `pieces`, which are their places, hold each of
    /// `digits`.
    #[inline(always)]
    pub fn join<'a>(
        self,
        pieces: impl Iterator<Item = Piece<'a>>,
        digits: Digits,
        blocks: &mut Blocks,
    ) {
        dispatch!(self.level, simd => {
            blocks.join(data::places_of(simd, self.layout, digits), pieces);
        });
    }

    /// Does as [`Kernel::join`] in a wide layout, where each piece has eight bytes to a peg, and
    /// comes with the slots there of the digits that are wanted.
    #[inline(always)]
    pub fn join_by_slots<'a>(
        self,
        pieces: impl Iterator<Item = (Piece<'a>, Digits)>,
        blocks: &mut Blocks,
    ) {
        dispatch!(self.level, simd => blocks.join_by_slots(simd, pieces));
    }

    /// The places of all `secrets`, in a layout that isn't wide.
    pub fn places(self, secrets: &[BitCode]) -> Blocks {
        self.slice_all(secrets, |secret| secret.places)
    }

    /// The copies of all `secrets`.
    pub fn copies(self, secrets: &[BitCode]) -> Blocks {
        self.slice_all(secrets, |secret| secret.copies)
    }

    /// One set of `marks` of all `secrets`.
    fn slice_all(self, secrets: &[BitCode], marks: impl Fn(BitCode) -> u64) -> Blocks {
        let all = Choice { secrets, words: iter::repeat(u64::MAX), len: secrets.len() };
        let mut blocks = Blocks::default();
        dispatch!(self.level, simd => blocks.fill(Probes::marks(data::every_mark(simd)), all, marks));
        blocks
    }

    /// Replaces `lanes` with the numbers of the lanes whose costs lie in `range`, ascending.
    pub fn select(self, costs: &[Costs], range: Range<u32>, lanes: &mut Vec<usize>) {
        dispatch!(self.level, simd => select::within(simd, costs, range, lanes));
    }

    /// The least of `costs`.
    pub fn least(self, costs: &[Costs]) -> u32 {
        dispatch!(self.level, simd => select::least(simd, costs))
    }
}

/// How many bytes a vector of this instruction set holds.
fn lanes<S: Simd>(_: S) -> usize {
    S::u8s::LEN
}

/// Does `job` with its loops unrolled for `pegs` pegs, or for a few more that stay empty.
#[inline(always)]
fn specialise<S: Simd, J: Job>(simd: S, pegs: usize, job: J) -> J::Output {
    // Processors without AVX2 are too rare to be worth compiling everything four times.
    if const { cfg!(target_arch = "x86_64") && S::u8s::LEN < 32 } {
        job.run::<S, MAX_PEGS>(simd)
    } else {
        match pegs {
            ..=4 => job.run::<S, 4>(simd),
            5 => job.run::<S, 5>(simd),
            6 => job.run::<S, 6>(simd),
            _ => job.run::<S, MAX_PEGS>(simd),
        }
    }
}
