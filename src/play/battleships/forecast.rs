//! The coach's forecast for a raid: where to fire for a win, and the chance of one.
//!
//! The target comes first. Only if its search gives no chance are the slower trial games asked for:
//! a few for a rough figure, and then enough for a precise one.

use std::fmt;

use super::supply::Supply;
use crate::battleships::{Aim, Estimate, History, LayoutError, Precision};
use crate::play::{Awaited, Question, Reply};

/// The percentage points that a rough estimate is rounded to, which is a little over its standard error.
const ROUGHLY: f64 = 5.0;
/// The percentage points within which a precise one lies nineteen times in twenty.
const MARGIN: u8 = 3;

/// What is known of the chance of winning, from 0 to 1. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WinChance {
    /// That of the best play.
    Proven(f64),
    /// One that the coach's own play reaches.
    AtLeast(f64),
    /// An estimate from a few trial games.
    Roughly(f64),
    /// One from enough of them.
    About(f64),
    /// The trial games are under way.
    Awaited,
    /// They are too much work.
    Unknown,
}

impl fmt::Display for WinChance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let chance = match *self {
            Self::Proven(1.0) => return f.write_str("A win is certain with the best play."),
            Self::Proven(0.0) => return f.write_str("A win is no longer possible."),
            Self::Proven(chance) => percent(chance),
            Self::AtLeast(chance) => format!("at least {}%", (100.0 * chance) as u8),
            Self::About(chance) => match (100.0 * chance).round() as u8 {
                ..MARGIN => format!("under {MARGIN}%"),
                whole if whole > 100 - MARGIN => format!("over {}%", 100 - MARGIN),
                whole => format!("{whole}% ± {MARGIN}"),
            },
            Self::Roughly(chance) => match ((100.0 * chance / ROUGHLY).round() * ROUGHLY) as u8 {
                0 => "under 5%".to_owned(),
                100 => "over 95%".to_owned(),
                rounded => format!("roughly {rounded}%"),
            },
            Self::Awaited => return f.write_str("Chance of a win: …"),
            Self::Unknown => "too hard to tell yet".to_owned(),
        };
        write!(f, "Chance of a win: {chance}.")
    }
}

/// Writes a chance in whole percent. Only a certainty shows as 0 or 100.
pub(super) fn percent(chance: f64) -> String {
    match (100.0 * chance).round() as u8 {
        0 if chance > 0.0 => "under 1%".to_owned(),
        100 if chance < 1.0 => "over 99%".to_owned(),
        whole => format!("{whole}%"),
    }
}

/// The forecast for one turn, as far as it has got.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Forecast {
    pub(super) aim: Awaited<Aim, LayoutError>,
    /// What the trial games gave, once the first are over.
    estimate: Option<Option<Estimate>>,
}

impl Forecast {
    /// Asks for whatever is missing.
    pub(super) fn question(&self, history: &History, supply: Supply) -> Option<Question> {
        let precision = match self.chance() {
            None if self.aim.is_none() => {
                return Some(Question::Aim(history.clone(), supply.missiles));
            }
            Some(WinChance::Awaited) => Precision::Rough,
            Some(WinChance::Roughly(_)) => Precision::Full,
            _ => return None,
        };
        Some(Question::Trials(history.clone(), supply.missiles, precision))
    }

    /// Takes in a reply to one of those questions.
    pub(super) fn receive(&mut self, reply: &Reply) {
        match *reply {
            Reply::Aim(aim) => self.aim = Some(aim),
            Reply::Trials(estimate) => self.estimate = Some(estimate),
            _ => {}
        }
    }

    /// The chance of a win, once there is a target.
    pub(super) fn chance(&self) -> Option<WinChance> {
        let aim = self.aim?.ok()?;
        Some(match (aim.chance, self.estimate) {
            (Some(chance), _) if aim.is_proven => WinChance::Proven(chance),
            (Some(chance), _) => WinChance::AtLeast(chance),
            (None, Some(Some(estimate))) if estimate.is_precise() => {
                WinChance::About(estimate.chance)
            }
            (None, Some(Some(estimate))) => WinChance::Roughly(estimate.chance),
            (None, Some(None)) => WinChance::Unknown,
            (None, None) => WinChance::Awaited,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_proof_is_worded_as_a_certainty() {
        let cases = [
            (WinChance::Proven(1.0), "A win is certain with the best play."),
            (WinChance::Proven(0.0), "A win is no longer possible."),
            (WinChance::Proven(0.718), "Chance of a win: 72%."),
            (WinChance::Proven(0.999), "Chance of a win: over 99%."),
            (WinChance::Proven(0.001), "Chance of a win: under 1%."),
            (WinChance::AtLeast(0.999), "Chance of a win: at least 99%."),
            (WinChance::Roughly(1.0), "Chance of a win: over 95%."),
            (WinChance::Roughly(0.34), "Chance of a win: roughly 35%."),
            (WinChance::Roughly(0.0), "Chance of a win: under 5%."),
            (WinChance::About(1.0), "Chance of a win: over 97%."),
            (WinChance::About(0.338), "Chance of a win: 34% ± 3."),
            (WinChance::About(0.0), "Chance of a win: under 3%."),
        ];
        for (chance, words) in cases {
            assert_eq!(chance.to_string(), words);
        }
    }
}
