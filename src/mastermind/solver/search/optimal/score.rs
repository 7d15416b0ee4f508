//! The score of a guess, and the vector code that finds it for a line of guesses at a time.
//!
//! A guess's *score* on a set is its number of parts, with the winning one counted twice. One secret
//! at most falls to that guess, and one of each other part to the next. So `n` secrets take at least
//! `3n` guesses less the score, and just that many if the score is `n` or more.

use fearless_simd::{prelude::*, u8x16};

/// How many parts one pair of shuffles turns into bits. Their sixteenth index stands for any other.
const BAND: usize = 15;

/// For each part of a band, the low byte of its bits, and then for each the high byte.
type Band = [[u8; BAND + 1]; 2];

/// The bits that stand for each part.
#[derive(Debug)]
pub struct PartBits(Vec<Band>);

impl PartBits {
    /// Gives each part a bit of its band, and the `winning` one the spare bit too.
    pub fn new(winning: usize) -> Self {
        let mut bands = vec![Band::default(); winning / BAND + 1];
        for part in 0..=winning {
            let bits = 1 << (part % BAND) | u16::from(part == winning) << BAND;
            for (bytes, byte) in bands[part / BAND].iter_mut().zip(bits.to_le_bytes()) {
                bytes[part % BAND] = byte;
            }
        }
        Self(bands)
    }

    /// The scores of a vector of guesses, from the `parts` into which they put each secret. Each
    /// secret sets its part's bits in each lane.
    #[inline(always)]
    pub fn scores<S: Simd, V>(&self, simd: S, parts: impl Iterator<Item = V> + Clone) -> V
    where
        V: SimdInt<S, Element = u8, Block = u8x16<S>, ByteVector = V>,
    {
        let (none, any_other) = (V::splat(simd, 0), V::splat(simd, BAND as u8));
        let mut scores = none;
        for (band, [low, high]) in self.0.iter().enumerate() {
            let low = V::block_splat(u8x16::from_slice(simd, low));
            let high = V::block_splat(u8x16::from_slice(simd, high));
            let (first, mut seen) = (V::splat(simd, (band * BAND) as u8), [none; 2]);
            for parts in parts.clone() {
                // The parts of lower bands wrap round to far above this one.
                let parts = (parts - first).min(any_other);
                seen[0] |= low.swizzle_dyn_within_blocks(parts);
                seen[1] |= high.swizzle_dyn_within_blocks(parts);
            }
            scores += seen[0].count_ones() + seen[1].count_ones();
        }
        scores
    }
}
