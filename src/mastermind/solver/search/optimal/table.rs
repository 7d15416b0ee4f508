//! The feedback of every secret to every guess, and the vector code that scores guesses by it.
//!
//! A guess's *score* on a set is its number of parts, with the winning one counted twice. One secret
//! at most falls to that guess, and one of each other part to the next. So `n` secrets take at least
//! `3n` guesses less the score, and just that many if the score is `n` or more.

use fearless_simd::{dispatch, prelude::*, u8x16, u8x64};
use fearless_simd_macros::simd;

use crate::mastermind::solver::bit_code::{BitCode, ones, part};
use crate::mastermind::solver::kernel::{Kernel, LANES};
use crate::mastermind::solver::position::split;
use crate::mastermind::solver::strategy::MAX_OPTIMAL_CODES;
use crate::support::parallel::*;

/// A secret, by its place in [`Table::secrets`].
pub type Row = u16;
/// A guess, by its place in [`Table::guesses`].
pub type Column = u16;
/// A bit for each *block* of [`LANES`] columns.
pub type BlockSet = u128;

const _: () = assert!(MAX_OPTIMAL_CODES <= LANES * BlockSet::BITS as usize);

/// What stands in the lanes that hold no guess. It is no part, so they score nothing.
const PADDING: u8 = u8::MAX;
/// How many parts one pair of shuffles turns into bits. Their sixteenth index stands for any other.
const BAND: usize = 15;

/// The parts into which the guesses of a block put one secret.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Line([u8; LANES]);

/// For each part of a band, the low byte of its bits, and then for each the high byte.
type Band = [[u8; BAND + 1]; 2];

/// The feedback of some secrets to all the guesses of a game, at a byte for each pair.
#[derive(Debug)]
pub struct Table {
    pub kernel: Kernel,
    /// The guesses, with those of one multiset side by side.
    pub guesses: Vec<BitCode>,
    /// The secrets, ascending.
    pub secrets: Vec<BitCode>,
    /// For each block, a line for each secret.
    blocks: Vec<Vec<Line>>,
    /// For each secret, its column as a guess.
    columns: Vec<Column>,
    /// For each secret, the blocks that hold an arrangement of its digits.
    near: Vec<BlockSet>,
    bands: Vec<Band>,
}

impl Table {
    /// Tabulates the feedback of `secrets` to `guesses`: all that the rules allow, ascending.
    pub fn new(kernel: Kernel, mut guesses: Vec<BitCode>, secrets: &[BitCode]) -> Self {
        guesses.sort_by_key(|code| code.copies);
        let line = |secret: BitCode, guesses: &[BitCode]| {
            let (mut parts, mut lane) = ([PADDING; LANES], 0);
            // Feedback is the same whichever of two codes is the guess.
            split::for_each_part(kernel, secret, guesses, |_, part| {
                parts[lane] = part as u8;
                lane += 1;
            });
            Line(parts)
        };
        let block = |guesses| secrets.iter().map(|&secret| line(secret, guesses)).collect();
        let before = |key| guesses.partition_point(|guess| (guess.copies, guess.places) < key);
        let near = |secret: &BitCode| {
            let (first, end) = (before((secret.copies, 0)), before((secret.copies, u64::MAX)));
            (first / LANES..end.div_ceil(LANES)).fold(0, |near, block| near | 1 << block)
        };
        Self {
            kernel,
            blocks: guesses.par_chunks(LANES).map(block).collect(),
            columns: secrets.iter().map(|it| before((it.copies, it.places)) as Column).collect(),
            near: secrets.iter().map(near).collect(),
            bands: bands(kernel.layout.winning_part()),
            secrets: secrets.to_vec(),
            guesses,
        }
    }

    /// The rows of `secrets`, which are some of the table's.
    pub fn rows(&self, secrets: &[BitCode]) -> Vec<Row> {
        secrets.iter().map(|secret| self.secrets.partition_point(|it| it < secret) as Row).collect()
    }

    /// The secrets of `set`.
    pub fn secrets_of(&self, set: &[Row]) -> Vec<BitCode> {
        set.iter().map(|&secret| self.secrets[usize::from(secret)]).collect()
    }

    /// The column of `secret` as a guess.
    pub fn column(&self, secret: Row) -> Column {
        self.columns[usize::from(secret)]
    }

    /// The guess in `column`.
    pub fn guess(&self, column: Column) -> BitCode {
        self.guesses[usize::from(column)]
    }

    /// Gives a way to find the part into which `guess` puts a secret.
    #[inline(always)]
    pub fn parts_by(&self, guess: Column) -> impl Fn(Row) -> usize + '_ {
        let (block, lane) = (usize::from(guess) / LANES, usize::from(guess) % LANES);
        let lines = self.blocks[block].as_slice();
        move |secret| lines[usize::from(secret)].0[lane].into()
    }

    /// The blocks with a guess that has all its digits in common with one of `set`.
    pub fn near(&self, set: &[Row]) -> BlockSet {
        set.iter().fold(0, |near, &secret| near | self.near[usize::from(secret)])
    }

    /// All the other blocks.
    pub fn far(&self, set: &[Row]) -> BlockSet {
        BlockSet::MAX >> (BlockSet::BITS as usize - self.blocks.len()) & !self.near(set)
    }

    /// The most that a guess of the [far](Self::far) blocks can score on so many `secrets`.
    pub fn most_from_far(&self, secrets: usize) -> usize {
        let layout = self.kernel.layout;
        secrets.min(part(layout.pegs, 0) - part(layout.fewest_common.into(), 0))
    }

    /// The best score on `set` of one of its own secrets.
    pub fn best_own_score(&self, set: &[Row]) -> usize {
        let mut best = 0;
        for &guess in set {
            let part_of = self.parts_by(self.column(guess));
            let parts = set.iter().fold(0_u64, |parts, &secret| parts | 1 << part_of(secret));
            best = best.max(parts.count_ones() as usize + 1);
            if best > set.len() {
                break;
            }
        }
        best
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

    /// The scores on `set` of the guesses of `block`. Each secret sets its part's bits in each lane.
    #[inline(always)]
    fn scores<S: Simd>(&self, simd: S, set: &[Row], block: usize) -> u8x64<S> {
        let (lines, none) = (self.blocks[block].as_slice(), u8x64::splat(simd, 0));
        let (mut scores, any_other) = (none, u8x64::splat(simd, BAND as u8));
        for (band, [low, high]) in self.bands.iter().enumerate() {
            let low = u8x64::block_splat(u8x16::from_slice(simd, low));
            let high = u8x64::block_splat(u8x16::from_slice(simd, high));
            let (first, mut seen) = (u8x64::splat(simd, (band * BAND) as u8), [none; 2]);
            for &secret in set {
                // The parts of lower bands wrap round to far above this one.
                let parts = u8x64::from_slice(simd, &lines[usize::from(secret)].0) - first;
                let parts = parts.min(any_other);
                seen[0] |= low.swizzle_dyn_within_blocks(parts);
                seen[1] |= high.swizzle_dyn_within_blocks(parts);
            }
            scores += seen[0].count_ones() + seen[1].count_ones();
        }
        scores
    }
}

/// Gives each part a bit of its band, and the `winning` one the spare bit too.
fn bands(winning: usize) -> Vec<Band> {
    let mut bands = vec![Band::default(); winning / BAND + 1];
    for part in 0..=winning {
        let bits = 1 << (part % BAND) | u16::from(part == winning) << BAND;
        for (bytes, byte) in bands[part / BAND].iter_mut().zip(bits.to_le_bytes()) {
            bytes[part % BAND] = byte;
        }
    }
    bands
}

/// Does the work of [`Table::best_score`].
#[simd]
fn best_score<S: Simd>(simd: S, table: &Table, set: &[Row], blocks: BlockSet, most: u8) -> u8 {
    let (mut best, mut left) = (u8x64::splat(simd, 0), blocks);
    while left != 0 && best.simd_lt(most).all_true() {
        best = best.max(table.scores(simd, set, left.trailing_zeros() as usize));
        left &= left - 1;
    }
    best.reduce_max()
}

/// Does the work of [`Table::scoring`].
#[simd]
fn scoring<S: Simd>(simd: S, table: &Table, set: &[Row], least: u8) -> Vec<(Column, u8)> {
    let mut found = Vec::new();
    for block in 0..table.blocks.len() {
        let scores = table.scores(simd, set, block);
        let (lanes, scores) = (ones(scores.simd_ge(least).to_bitmask()), scores.to_array());
        found.extend(lanes.map(|lane| ((block * LANES + lane) as Column, scores[lane])));
    }
    found
}
