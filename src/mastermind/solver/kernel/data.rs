//! How guesses, secrets and costs are laid out for the vector code.

use std::ops::Range;

use fearless_simd::{prelude::*, u8x64, u64x8};

use crate::mastermind::solver::bit_code::{BitCode, Digits, Layout, MAX_PEGS, NO_MARK, WORD, ones};

/// The number of guesses in a batch, which is the widest vector's number of bytes.
pub const LANES: usize = 64;
/// The number of secrets in a block: one for each bit of a byte.
pub const BLOCK_SECRETS: usize = 8;

/// A cache line of bytes.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Line(pub [u8; LANES]);

impl Line {
    /// The vector that starts at byte `start`.
    #[inline(always)]
    pub fn vector<S: Simd>(&self, simd: S, start: usize) -> S::u8s {
        S::u8s::from_slice(simd, &self.0[start..start + S::u8s::LEN])
    }
}

/// A byte for each peg of each of 64 guesses.
#[derive(Clone, Copy, Debug)]
pub struct Batch(pub [Line; MAX_PEGS]);

impl Batch {
    /// A batch with no guess in it.
    pub const EMPTY: Self = Self([Line([NO_MARK; LANES]); MAX_PEGS]);

    /// A batch with these bytes in every lane.
    pub fn repeating(bytes: [u8; MAX_PEGS]) -> Self {
        Self(bytes.map(|byte| Line([byte; LANES])))
    }

    /// Lists up to 64 sets of marks, each by the numbers of its bits.
    pub fn of_marks(sets: impl Iterator<Item = [u8; MAX_PEGS]>) -> Self {
        let mut batch = Self::EMPTY;
        for (lane, marks) in (0..LANES).zip(sets) {
            batch.0.iter_mut().zip(marks).for_each(|(line, mark)| line.0[lane] = mark);
        }
        batch
    }
}

/// The lane at which each vector of a batch starts.
#[inline(always)]
pub fn vector_starts<S: Simd>() -> impl Iterator<Item = usize> {
    (0..LANES / S::u8s::LEN).map(|vector| vector * S::u8s::LEN)
}

/// The rough costs of a vector of guesses. They are four times as wide as the guesses' bytes.
pub type Quarters<S> = [<S as Simd>::u32s; 4];

/// The rough costs of a batch of guesses.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Costs(pub [u32; LANES]);

impl Costs {
    /// The costs before anything is weighed.
    pub const ZERO: Self = Self([0; LANES]);

    /// The costs of the vector of guesses from lane `start` on.
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, start: usize) -> Quarters<S> {
        let (lanes, width) = (&self.0[start..start + S::u8s::LEN], S::u32s::LEN);
        let mut quarters = [S::u32s::splat(simd, 0); 4];
        for (quarter, lanes) in quarters.iter_mut().zip(lanes.chunks_exact(width)) {
            *quarter = S::u32s::from_slice(simd, lanes);
        }
        quarters
    }

    /// Sets the costs of the vector of guesses from lane `start` on.
    #[inline(always)]
    pub fn store<S: Simd>(&mut self, start: usize, quarters: Quarters<S>) {
        let (lanes, width) = (&mut self.0[start..start + S::u8s::LEN], S::u32s::LEN);
        for (quarter, lanes) in quarters.into_iter().zip(lanes.chunks_exact_mut(width)) {
            quarter.store_slice(lanes);
        }
    }

    /// The cost of guess number `index` in a list of batches.
    pub fn at(batches: &[Self], index: usize) -> u32 {
        batches[index / LANES].0[index % LANES]
    }

    /// Puts the lanes from number `len` on, which are only padding, past every gate.
    pub fn close_after(batches: &mut [Self], len: usize) {
        if let Some(last) = batches.get_mut(len / LANES) {
            last.0[len % LANES..].fill(u32::MAX);
        }
    }
}

/// Some blocks, and the power of two that each of their secrets counts for.
pub type Layer = (Range<usize>, u32);

/// One set of marks of many secrets, bit-sliced. In each block of eight secrets, a byte
/// stands for a mark, and has a bit for each secret that has it.
#[derive(Clone, Debug, Default)]
pub struct Blocks {
    /// The blocks, padded here and there with secrets that have no marks.
    pub(super) lines: Vec<Line>,
    /// The number of real secrets.
    pub(super) secrets: usize,
}

impl Blocks {
    /// All the blocks, with each secret counting once.
    #[inline(always)]
    pub(super) fn layer(&self) -> Layer {
        (0..self.lines.len(), 0)
    }

    /// The blocks that hold this many `secrets`, from the `first` block on.
    #[inline(always)]
    pub fn piece(&self, first: usize, secrets: usize) -> Piece<'_> {
        Piece { lines: &self.lines[first..][..secrets.div_ceil(BLOCK_SECRETS)], secrets }
    }

    /// Empties the blocks, and makes room for as many as `whole` has. Only the pages that are
    /// written cost anything, and nothing is copied as they fill.
    #[inline(always)]
    pub fn make_room_for(&mut self, whole: &Self) {
        self.lines.clear();
        self.lines.reserve(whole.lines.len());
    }

    /// Replaces the contents with all of `pieces`, whose bytes stand for their own marks. Each byte
    /// of a block here stands for the mark in that byte of `wanted`.
    #[inline(always)]
    pub(super) fn join<'a, S: Simd>(
        &mut self,
        wanted: u8x64<S>,
        pieces: impl Iterator<Item = Piece<'a>>,
    ) {
        self.lines.clear();
        self.secrets = 0;
        for piece in pieces {
            for line in piece.lines {
                let line = u8x64::from_slice(wanted.token(), &line.0);
                self.lines.push(Line(line.swizzle_dyn(wanted).to_array()));
            }
            self.secrets += piece.secrets;
        }
    }

    /// Replaces the contents with all of `pieces`, which have eight bytes to a peg. Each comes with
    /// the slot among those eight from which to fill each slot here, or [`NO_MARK`] for none.
    #[inline(always)]
    pub(super) fn join_by_slots<'a, S: Simd>(
        &mut self,
        simd: S,
        pieces: impl Iterator<Item = (Piece<'a>, Digits)>,
    ) {
        self.lines.clear();
        self.secrets = 0;
        let empty = u8x64::splat(simd, 0);
        // A shuffle within sixteen bytes reaches two pegs.
        let peg_starts = every_mark(simd) & MAX_PEGS as u8;
        for (piece, slots) in pieces {
            let slots = on_every_peg(simd, slots);
            let (is_held, wanted) = (slots.simd_lt(NO_MARK), peg_starts + (slots & 7));
            for line in piece.lines {
                let line = u8x64::from_slice(simd, &line.0).swizzle_dyn_within_blocks(wanted);
                self.lines.push(Line(is_held.select(line, empty).to_array()));
            }
            self.secrets += piece.secrets;
        }
    }

    /// Replaces the contents with the `marks` of the chosen secrets. Each byte of a block stands
    /// for what the same lane of the [`Probes`] looks for.
    #[inline(always)]
    pub(super) fn fill<S: Simd>(
        &mut self,
        Probes { bytes, masks, values }: Probes<S>,
        Choice { secrets, words, len }: Choice<impl Iterator<Item = u64>>,
        marks: impl Fn(BitCode) -> u64,
    ) {
        let simd = bytes.token();
        let (empty, one) = (u8x64::splat(simd, 0), u8x64::splat(simd, 1));
        self.secrets = len;
        // The next choice may be larger, and moving aligned lines is slow.
        self.lines.reserve(secrets.len().div_ceil(BLOCK_SECRETS).saturating_sub(self.lines.len()));
        self.lines.resize(len.div_ceil(BLOCK_SECRETS), Line([0; LANES]));
        let (lines, mut block, mut taken) = (self.lines.as_mut_slice(), empty, 0);
        for (secrets, word) in secrets.chunks(WORD).zip(words) {
            for index in ones(word & u64::MAX >> (WORD - secrets.len())) {
                let marks: u8x64<S> = u64x8::splat(simd, marks(secrets[index]).to_le()).bitcast();
                let held = (marks.swizzle_dyn_within_blocks(bytes) & masks).simd_eq(values);
                // Each secret shifts out one of the block before, so the loop needs no branch.
                block = block + block + held.select(one, empty);
                block.store_slice(&mut lines[taken / BLOCK_SECRETS].0);
                taken += 1;
            }
        }
        if let Some(last) = lines.get_mut(len / BLOCK_SECRETS) {
            (block & ((1 << (len % BLOCK_SECRETS)) - 1)).store_slice(&mut last.0);
        }
    }
}

/// Some of the blocks of a [`Blocks`].
#[derive(Clone, Copy, Debug)]
pub struct Piece<'a> {
    lines: &'a [Line],
    /// The number of real secrets.
    secrets: usize,
}

impl Piece<'_> {
    /// How many secrets have each mark, if that fits 16 bits.
    #[inline(always)]
    pub fn tally(self) -> [u16; LANES] {
        let mut tally = [0; LANES];
        for line in self.lines {
            tally.iter_mut().zip(line.0).for_each(|(sum, bits)| *sum += bits.count_ones() as u16);
        }
        tally
    }
}

/// What each lane looks for in a word: that one of its bytes has some value under some mask.
pub(super) struct Probes<S: Simd> {
    /// The bytes' numbers, from the lowest.
    bytes: u8x64<S>,
    masks: u8x64<S>,
    values: u8x64<S>,
}

impl<S: Simd> Probes<S> {
    /// Looks for the mark in each byte of `wanted`.
    #[inline(always)]
    pub(super) fn marks(wanted: u8x64<S>) -> Self {
        let powers = u8x64::from_fn(wanted.token(), |lane| 1 << (lane % 8));
        let bits = powers.swizzle_dyn_within_blocks(wanted & 7);
        Self { bytes: wanted >> 3, masks: bits, values: bits }
    }

    /// Looks in a code's places for each of `digits` on each peg, eight lanes to a peg.
    #[inline(always)]
    pub(super) fn places(simd: S, layout: Layout, digits: Digits) -> Self {
        if !layout.is_wide {
            return Self::marks(places_of(simd, layout, digits));
        }
        let digits = on_every_peg(simd, digits);
        let pegs = every_mark(simd) >> MAX_PEGS.ilog2();
        Self {
            bytes: u8x64::splat(simd, MAX_PEGS as u8 - 1) - pegs,
            masks: u8x64::splat(simd, u8::MAX),
            values: pegs.simd_lt(layout.pegs as u8).select(digits, u8x64::splat(simd, NO_MARK)),
        }
    }
}

/// Some of a list of secrets.
pub struct Choice<'a, W> {
    /// The whole list.
    pub secrets: &'a [BitCode],
    /// For each 64 of them, a word with a bit for each that is chosen.
    pub words: W,
    pub len: usize,
}

/// Every mark in its own byte.
#[inline(always)]
pub(super) fn every_mark<S: Simd>(simd: S) -> u8x64<S> {
    u8x64::from_fn(simd, |mark| mark as u8)
}

/// The same eight `bytes` for each peg.
#[inline(always)]
fn on_every_peg<S: Simd>(simd: S, bytes: Digits) -> u8x64<S> {
    u64x8::splat(simd, u64::from_ne_bytes(bytes)).bitcast()
}

/// The places of `digits`, eight bytes to a peg, where the narrowest shuffle can reach them.
#[inline(always)]
pub(super) fn places_of<S: Simd>(simd: S, layout: Layout, digits: Digits) -> u8x64<S> {
    let digits = on_every_peg(simd, digits);
    let (pegs, last_peg) = (every_mark(simd) >> MAX_PEGS.ilog2(), layout.pegs as u8 - 1);
    let first_places = (u8x64::splat(simd, last_peg) - pegs) * layout.digits as u8;
    pegs.simd_le(last_peg).select(first_places + digits, u8x64::splat(simd, NO_MARK))
}
