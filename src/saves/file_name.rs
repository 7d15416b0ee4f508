//! The names of stored files: `KIND-N`, and `finished-KIND-N` for a game that has been counted.

use crate::support::text::whole_number;

/// What starts the name of a finished game.
const FINISHED: &str = "finished-";

/// The name of one file, taken apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct FileName {
    /// The whole name.
    pub(super) text: String,
    pub(super) kind: String,
    pub(super) is_finished: bool,
    pub(super) number: usize,
}

impl FileName {
    /// Puts a name together.
    pub(super) fn new(kind: &str, is_finished: bool, number: usize) -> Self {
        let text = format!("{}{kind}-{number}", if is_finished { FINISHED } else { "" });
        Self { text, kind: kind.to_owned(), is_finished, number }
    }

    /// Takes a name apart, if it has the form.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (start, number) = text.rsplit_once('-')?;
        let finished = start.strip_prefix(FINISHED);
        let name = Self::new(finished.unwrap_or(start), finished.is_some(), whole_number(number)?);
        Some(Self { text: text.to_owned(), ..name })
    }

    /// Tells whether it is of `kind`, and not a finished game.
    pub(super) fn is(&self, kind: &str) -> bool {
        self.kind == kind && !self.is_finished
    }
}

/// The number after all that are `taken`. If there is none, it is the first that is free.
pub(super) fn next_number(taken: &[FileName]) -> usize {
    let numbers = || taken.iter().map(|name| name.number);
    let first_free = || (1..).find(|&free| numbers().all(|it| it != free)).unwrap_or_default();
    numbers().max().and_then(|highest| highest.checked_add(1)).unwrap_or_else(first_free)
}
