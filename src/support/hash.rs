//! Hashing numbers, so that sums of such numbers can stand for sets.

/// An odd number with no pattern in its bits: 2^64 divided by the golden ratio.
const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;

/// Mixes the bits of `number`: a bijection in which every output bit depends on every input bit.
#[inline(always)]
pub(crate) fn mix(number: u64) -> u64 {
    let round = |number: u64| (number ^ number >> 31).wrapping_mul(MULTIPLIER);
    let mixed = round(round(number.wrapping_add(MULTIPLIER)));
    mixed ^ mixed >> 32
}

/// A hash of `words` and a `tag`.
#[inline(always)]
pub(crate) fn fingerprint(words: &[u64], tag: u64) -> u64 {
    words.iter().fold(mix(tag), |sum, word| mix(sum ^ word))
}
