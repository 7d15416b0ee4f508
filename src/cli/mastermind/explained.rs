//! What `hint --explain` adds: the facts that follow from the rows, and what each place can hold.

use std::io::{self, Write};

use serde::Serialize;

use crate::Progress;
use crate::cli::failure::Failure;
use crate::cli::print::write_steps;
use crate::mastermind::{self, Claim, ExplainError, Explanation, History, Symbols, Technique};
use crate::support::text::enumerated;

/// An explanation as it is printed. Places and rows count from 1.
#[derive(Serialize)]
pub(super) struct Explained {
    facts: Vec<Fact>,
    places: Vec<String>,
    #[serde(skip)]
    explanation: Explanation,
}

/// One fact.
#[derive(Serialize)]
struct Fact {
    #[serde(flatten)]
    subject: Subject,
    rows: Vec<usize>,
    technique: Technique,
    text: String,
}

/// What a fact says.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Subject {
    /// How often a digit comes.
    Count { digit: char, least: usize, most: usize },
    /// What a place can be, by this fact alone.
    Place { place: usize, digits: String },
}

impl Explained {
    /// Explains `history` in these `symbols`.
    pub(super) fn new(
        history: &History,
        symbols: &Symbols,
        progress: &Progress,
    ) -> Result<Self, Failure> {
        let explanation =
            Explanation::new(history, symbols, progress).map_err(|error| match error {
                ExplainError::TooManyRows(_) => Failure::usage(format!("--explain: {error}")),
                _ => Failure::no_answer(error),
            })?;
        let fact = |fact: &mastermind::Fact| Fact {
            subject: Subject::of(fact.claim(), history, symbols),
            rows: fact.rows().iter().map(|row| row + 1).collect(),
            technique: fact.technique(),
            text: fact.text().to_owned(),
        };
        let spell = |digits: &Vec<u8>| digits.iter().map(|&digit| symbols.symbol(digit)).collect();
        Ok(Self {
            facts: explanation.facts().iter().map(fact).collect(),
            places: explanation.places().iter().map(spell).collect(),
            explanation,
        })
    }

    /// Writes it for people.
    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.facts.is_empty() {
            return writeln!(out, "\nNothing is ruled out of any place yet.");
        }
        writeln!(out, "\nWhat follows from the rows:")?;
        write_steps(out, self.explanation.sentences())?;
        writeln!(out)?;
        (1..).zip(&self.places).try_for_each(|(place, digits)| {
            let digits = Vec::from_iter(digits.chars().map(String::from));
            let verb = if digits.len() == 1 { "is" } else { "can be" };
            writeln!(out, "Place {place} {verb} {}.", enumerated(&digits, "or"))
        })
    }
}

impl Subject {
    /// What a `claim` about the secret of `history` says.
    fn of(claim: Claim, history: &History, symbols: &Symbols) -> Self {
        let size = history.size();
        let most = if history.rules().no_repeats() { 1 } else { size.pegs() };
        match claim {
            Claim::AtLeast { digit, count } => {
                Self::Count { digit: symbols.symbol(digit), least: count, most }
            }
            Claim::AtMost { digit, count } => {
                Self::Count { digit: symbols.symbol(digit), least: 0, most: count }
            }
            Claim::Is { place, .. } | Claim::IsNot { place, .. } => {
                let left = (0..size.digits() as u8).filter(|&digit| !claim.rules_out(place, digit));
                Self::Place {
                    place: place + 1,
                    digits: left.map(|digit| symbols.symbol(digit)).collect(),
                }
            }
        }
    }
}
