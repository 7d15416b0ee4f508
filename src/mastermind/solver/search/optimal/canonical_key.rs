//! The canonical key of a set of secrets, which sets share if they differ only by a permutation of
//! pegs and digits.
//!
//! The pegs and the digits are put in order by how the set uses them, and the key lists the secrets
//! as they then read. So two sets with one key always take the same total. Where the order has ties,
//! like sets may get different keys, which only costs a search.

use std::array;

use crate::mastermind::Size;
use crate::mastermind::solver::bit_code::{BitCode, Digits, Layout, MAX_PEGS};
use crate::support::hash::mix;

/// The [numbers](Layout::index_of) of some codes, ascending.
pub type CanonicalKey = Vec<u16>;

/// How many secrets hold each digit on one peg.
type Tally = [u64; Size::MAX_DIGITS];

/// The canonical key of the set of `secrets`.
pub fn of(layout: Layout, secrets: &[BitCode]) -> CanonicalKey {
    let secrets: Vec<_> = secrets.iter().map(|secret| layout.digits_of(secret.places)).collect();
    let tallies = &mut [Tally::default(); MAX_PEGS][..layout.pegs];
    for secret in &secrets {
        tallies.iter_mut().zip(secret).for_each(|(tally, &digit)| tally[usize::from(digit)] += 1);
    }
    // The rule against a leading zero tells the first peg and the first digit from all others.
    let keeps_first = layout.rules.no_leading_zero();
    // A peg's sort key takes in how the other pegs use its digits, but the order of neither.
    let uses: Tally = array::from_fn(|digit| tallies.iter().map(|it| hash(it[digit])).sum());
    let peg_key = |peg: usize| tallies[peg].iter().zip(uses).map(|(a, b)| hash(a + b)).sum();
    let pegs = in_order(layout.pegs, keeps_first, peg_key);
    let digit_key = |digit| pegs.iter().fold(0, |key, &peg| hash(key + tallies[peg][digit]));
    let mut renamed = [0; Size::MAX_DIGITS];
    (0..)
        .zip(in_order(layout.digits, keeps_first, digit_key))
        .for_each(|(new, old)| renamed[old] = new);
    let number = |secret: &Digits| {
        let mut digits = Digits::default();
        digits.iter_mut().zip(&pegs).for_each(|(new, &peg)| *new = renamed[secret[peg] as usize]);
        layout.index_of(&digits) as u16
    };
    let mut key: CanonicalKey = secrets.iter().map(number).collect();
    key.sort_unstable();
    key
}

/// The numbers below `count`, by their sort keys, but for 0 if the order `keeps_first`.
fn in_order(count: usize, keeps_first: bool, key: impl Fn(usize) -> u64) -> Vec<usize> {
    let mut numbers = Vec::from_iter(0..count);
    numbers[usize::from(keeps_first)..].sort_by_cached_key(|&number| key(number));
    numbers
}

/// Hashes `value`, so that sums of different values seldom agree. A sum of many can't overflow.
fn hash(value: u64) -> u64 {
    mix(value) >> u32::BITS
}
