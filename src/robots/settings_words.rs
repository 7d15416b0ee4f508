//! The words of an input file, each with its place.

use crate::support::text::{filled_lines, whole_number};

/// How many integers come before the output file's name.
pub(super) const INTEGERS: usize = 7;

/// A run of characters between white space.
#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a> {
    /// The number of its line, from 1.
    pub(super) line: usize,
    pub(super) text: &'a str,
    /// The word and what follows it on its line, without trailing white space.
    pub(super) rest_of_line: &'a str,
}

impl Word<'_> {
    /// The word's value, if it is an optional sign and digits. No range has a negative
    /// or a huge number, so both read as the largest there is.
    pub(super) fn value(&self) -> Option<usize> {
        match self.text.strip_prefix('-') {
            Some(digits) => whole_number(digits).map(|size| if size == 0 { 0 } else { usize::MAX }),
            None => whole_number(self.text.strip_prefix('+').unwrap_or(self.text)),
        }
    }
}

/// Lists the words of normalised text.
pub(super) fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    filled_lines(text).flat_map(|(line, mut rest)| {
        std::iter::from_fn(move || {
            let word = Word { line, text: rest.split_whitespace().next()?, rest_of_line: rest };
            rest = rest[word.text.len()..].trim_start();
            Some(word)
        })
    })
}
