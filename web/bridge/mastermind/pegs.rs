//! What every Mastermind page draws with: the pegs in play, and a row.

use parlour::internal::browser::play::mastermind::look::Look;
use parlour::internal::browser::play::mastermind::variant::Variant;
use parlour::mastermind::{self, History};
use serde::Serialize;
use tsify::Tsify;

/// The pegs of one game, and its rules.
#[derive(Serialize, Tsify)]
pub(super) struct PegSet {
    /// How many a code has.
    length: usize,
    /// The sign on each kind, and what a sentence calls it.
    signs: Vec<char>,
    names: Vec<String>,
    /// What one peg shows, in a word.
    noun: &'static str,
    rules: Vec<&'static str>,
}

/// A guess with its feedback.
#[derive(Serialize, Tsify)]
pub(super) struct Row {
    pegs: Vec<u8>,
    exact: usize,
    partial: usize,
}

impl PegSet {
    /// The pegs of a variant in one look.
    pub(super) fn of(variant: Variant, look: Look) -> Self {
        let digits = 0..variant.size().digits() as u8;
        Self {
            length: variant.size().pegs(),
            signs: digits.clone().map(|digit| look.symbol(digit)).collect(),
            names: digits.map(|digit| look.name(digit)).collect(),
            noun: look.noun(),
            rules: variant.house_rules(),
        }
    }
}

/// The rows of a history.
pub(super) fn rows(history: &History) -> Vec<Row> {
    let row = |row: &mastermind::Row| Row {
        pegs: row.guess().digits().to_vec(),
        exact: row.feedback().exact(),
        partial: row.feedback().partial(),
    };
    history.rows().iter().map(row).collect()
}
