//! Reading guesses and feedback out of a reply, however it is worded.

use crate::check::ansi::plain;
use crate::check::run::Reply;
use crate::mastermind::{Code, Size};

/// The digits in a guess.
pub(super) const PEGS: usize = Size::BRIEF.pegs();
/// What starts a line of the history.
const ROW_START: &str = "Guess ";
/// What ends it.
const ROW_END: &str = "partially correct";
/// Words that mark a line as feedback.
const FEEDBACK_WORDS: [&str; 4] = ["correct", "partial", "exact", "match"];

/// The exact and the partial matches, as a program counts them.
pub(super) type Counts = (i64, i64);

/// A line of the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Row {
    pub(super) number: Option<i64>,
    pub(super) guess: String,
    pub(super) counts: Option<Counts>,
}

/// A reply, sorted into the history and the rest.
#[derive(Clone, Debug, Default)]
pub(super) struct Reading {
    pub(super) rows: Vec<Row>,
    /// The other lines that aren't blank, trimmed.
    pub(super) others: Vec<String>,
}

impl Row {
    /// Reads a line that has a number, six digits and two counts, of which some may be missing.
    pub(super) fn parse(line: &str) -> Option<Self> {
        let runs = digit_runs(line);
        let (number, runs) = match line.strip_prefix(ROW_START).and(line.split_once(':')) {
            Some((start, _)) if digit_runs(start).len() == 1 => {
                (Some(runs[0].to_owned()), &runs[1..])
            }
            _ => (None, &runs[..]),
        };
        // In the brief's own words, the counts are plain even where digits are missing.
        let least = if number.is_some() && line.contains(ROW_END) { 0 } else { PEGS };
        let has_counts =
            runs.len().checked_sub(2).is_some_and(|end| runs[..end].concat().len() >= least);
        let (digits, counts) = runs.split_at(if has_counts { runs.len() - 2 } else { runs.len() });
        let digits = digits.concat();
        let (number, guess) = match number {
            Some(number) => (number, digits.chars().take(PEGS).collect()),
            None if has_counts => {
                (digits[..digits.len() - PEGS].to_owned(), digits[digits.len() - PEGS..].to_owned())
            }
            None => return None,
        };
        let sign = if line.contains(", -") { -1 } else { 1 };
        let counts = pair(counts).map(|(exact, partial)| (exact, sign * partial));
        Some(Self { number: number.parse().ok(), guess, counts })
    }
}

impl Reading {
    /// Reads what a program printed.
    pub(super) fn of(reply: &Reply) -> Self {
        Self::of_text(&plain(&reply.both()))
    }

    /// Reads plain text.
    pub(super) fn of_text(text: &str) -> Self {
        let mut reading = Self::default();
        for line in with_rows_apart(text).lines().map(str::trim).filter(|line| !line.is_empty()) {
            match Row::parse(line) {
                Some(row) => reading.rows.push(row),
                None => reading.others.push(line.to_owned()),
            }
        }
        reading
    }

    /// The latest row for `guess`.
    pub(super) fn row_of(&self, guess: Code) -> Option<&Row> {
        self.rows.iter().rfind(|row| row.guess == guess.to_string())
    }

    /// Tells whether it shows that some guess has been taken.
    pub(super) fn has_feedback(&self) -> bool {
        !self.rows.is_empty() || self.loose_counts().is_some()
    }

    /// Feedback that is given outside a history.
    pub(super) fn loose_counts(&self) -> Option<Counts> {
        let is_feedback =
            |line: &&String| FEEDBACK_WORDS.iter().any(|word| line.to_lowercase().contains(word));
        let lines: Vec<&str> = self.others.iter().filter(is_feedback).map(String::as_str).collect();
        pair(&digit_runs(&lines.join(" ")))
    }
}

/// Gives each row in the brief's words a line of its own, as the brief's line breaks are lost.
fn with_rows_apart(text: &str) -> String {
    let mut parts = text.split(ROW_START);
    let mut apart = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once(ROW_END) {
            Some((row, rest)) if part.starts_with(|c: char| c.is_ascii_digit()) => {
                apart += &format!(
                    "\n{ROW_START}{}{ROW_END}\n{}",
                    row.replace('\n', " "),
                    rest.trim_start_matches('.')
                );
            }
            _ => apart += &format!("{ROW_START}{part}"),
        }
    }
    apart
}

/// The runs of digits in `text`.
pub(super) fn digit_runs(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).collect()
}

/// Reads exactly two numbers.
fn pair(runs: &[&str]) -> Option<Counts> {
    let [exact, partial] = runs else { return None };
    Some((exact.parse().ok()?, partial.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_counts_are_read_where_digits_are_missing() {
        let row = Row::parse("Guess 1: 4 7 5 3 9 - 2 correct, 1 partially correct").unwrap();
        assert_eq!((row.guess.as_str(), row.counts), ("47539", Some((2, 1))));
    }

    #[test]
    fn a_row_is_read_in_any_wording() {
        let row = Row { number: Some(12), guess: "057694".to_owned(), counts: Some((0, 2)) };
        for text in [
            "Guess 12: 0 5 7 6 9 4 - 0 correct, 2 partially correctEnter your guess, 6 digits",
            "Guess 12: 057694\n - 0 correct, 2 partially correct.",
            "#12 [0,5,7,6,9,4] exact=0 partial=2",
        ] {
            assert_eq!(Reading::of_text(text).rows, std::slice::from_ref(&row), "{text}");
        }
        assert_eq!(Reading::of_text("Enter 6 digits 0 <= digit <= 9\nThe secret: 022776").rows, []);
    }
}
