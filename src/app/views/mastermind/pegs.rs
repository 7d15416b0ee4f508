//! What every view of Mastermind is drawn with: the pegs in play, and the words for counts.

use serde::Serialize;

use super::example::Example;
use crate::mastermind;
use crate::play::mastermind::look::Look;
use crate::play::variant::Variant;
use crate::support::text::{counted, grouped};

/// The mean from which tenths aren't worth showing.
const MANY: f64 = 10.0;

/// The pegs of one game. A peg goes by its number, from 0.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PegSet {
    /// How many a code has.
    pub length: usize,
    /// The sign on each kind, and what a sentence calls it.
    pub signs: Vec<char>,
    pub names: Vec<String>,
    /// The signs of every kind that there can be, in play or not.
    pub alphabet: Vec<char>,
    /// The signs in play, as in `0 to 5`.
    pub range: String,
    /// What the look after this one is called.
    pub next_look: String,
    /// A sentence on what the secret can be.
    pub secret: String,
    /// What each of the two marks means, exact first.
    pub marks: [&'static str; 2],
    pub example: Example,
}

impl PegSet {
    /// The pegs of a variant in one look.
    pub(super) fn of(variant: Variant, look: Look) -> Self {
        let (size, range) = (variant.size(), look.range(variant.size()));
        let alphabet: Vec<char> =
            (0..mastermind::Size::MAX_DIGITS as u8).map(|it| look.symbol(it)).collect();
        let pegs = counted(size.pegs(), look.noun(), &look.plural());
        let rules = variant.worded_rules(look.name(0));
        Self {
            length: size.pegs(),
            signs: alphabet[..size.digits()].to_vec(),
            names: (0..size.digits() as u8).map(|digit| look.name(digit)).collect(),
            alphabet,
            next_look: look.next().short_name(),
            secret: format!("The secret has {pegs} from {range}, {rules}."),
            range,
            marks: ["in the right place", "in a wrong place"],
            example: Example::of(look),
        }
    }

    /// Spells some pegs.
    pub fn spell(&self, pegs: &[u8]) -> String {
        pegs.iter().filter_map(|&peg| self.signs.get(usize::from(peg))).collect()
    }
}

/// Words a number of guesses.
pub(super) fn guesses(count: usize) -> String {
    counted(count, "guess", "guesses")
}

/// Words a number of secrets.
pub(super) fn secrets(count: usize) -> String {
    counted(count, "secret", "secrets")
}

/// Writes a mean number of secrets.
pub(super) fn mean(secrets: f64) -> String {
    if secrets < MANY { format!("{secrets:.1}") } else { grouped(secrets.round() as u64) }
}
