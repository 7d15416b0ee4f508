//! What only the machine can supply: real randomness, and the date.

use chrono::NaiveDate;

/// Picks a seed at random. It has 32 bits, so that it is short to share and exact in JSON.
pub(crate) fn fresh_seed() -> u32 {
    random_bits() as u32
}

/// Draws 64 bits from the operating system.
pub(crate) fn random_bits() -> u64 {
    getrandom::u64().expect("every supported system has a source of randomness")
}

/// The local date.
pub(crate) fn today() -> NaiveDate {
    chrono::Local::now().date_naive()
}
