//! The first difference between an expected text and a program's, and what likely lies behind it.

use std::collections::HashSet;

use crate::check::finding::Finding;
use crate::support::text::counted;

/// How many right lines before a difference are shown.
const CONTEXT: usize = 3;
/// Up to how many lines both texts are shown whole.
const SHORT_TEXT: usize = 12;
/// How far apart two numbers may be, as a share of the larger, for rounding to explain it.
const ROUNDING: f64 = 0.01;

/// How alike two texts must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Strictness {
    /// Spaces at the end of a line, and blank lines at either end of the text, don't count.
    Lenient,
    Exact,
}

/// Two texts as lines, and the first place at which they differ.
#[derive(Debug)]
pub(super) struct Difference<'t> {
    expected: Vec<&'t str>,
    found: Vec<&'t str>,
    place: usize,
    strictness: Strictness,
}

impl<'t> Difference<'t> {
    /// Compares `found` with `expected`.
    pub(super) fn find(expected: &'t str, found: &'t str, strictness: Strictness) -> Option<Self> {
        let [expected, found] = [expected, found].map(|text| lines(text, strictness));
        let place = expected.iter().zip(&found).take_while(|(a, b)| a == b).count();
        (expected != found).then_some(Self { expected, found, place, strictness })
    }

    /// Tells whether `found` has at least half of the different words of `expected`, which has some.
    pub(super) fn is_close(expected: &str, found: &str) -> bool {
        let [expected, found] = [expected, found].map(str::to_lowercase);
        let [expected, found] =
            [&expected, &found].map(|it| HashSet::<&str>::from_iter(it.split_whitespace()));
        !expected.is_empty() && 2 * expected.intersection(&found).count() >= expected.len()
    }

    /// One sentence on the difference, in a text that is called `name`.
    pub(super) fn summary(&self, name: &str) -> String {
        let count = |lines: &[&str]| counted(lines.len(), "line", "lines");
        let expected = count(&self.expected);
        match self.found.len() {
            0 => format!("there is nothing in {name}, which should have {expected}."),
            length if self.place == length.min(self.expected.len()) => {
                format!("there should be {expected} in {name}, and not {length}.")
            }
            _ => format!("line {} of {name} differs.", self.place + 1),
        }
    }

    /// Adds the lines round the difference to `finding`, and the likely cause.
    pub(super) fn shown(&self, mut finding: Finding) -> Finding {
        let joined =
            |lines: &[&str]| Vec::from_iter(lines.iter().map(|it| it.trim_end())).join("\n");
        let longest = self.expected.len().max(self.found.len());
        if self.strictness == Strictness::Lenient && (2..=SHORT_TEXT).contains(&longest) {
            finding = finding.input("Expected", joined(&self.expected));
            finding = finding.section("Found", joined(&self.found));
        } else if self.place > 0 {
            let before = &self.found[self.place.saturating_sub(CONTEXT)..self.place];
            finding = finding.section("It is right up to", joined(before));
        }
        let (expected, found) = self.first_lines();
        let title = format!("First difference, on line {}", self.place + 1);
        finding.difference_at(&title, expected, found).cause_if(self.cause())
    }

    /// The two lines that differ. One past the end of its text is empty.
    fn first_lines(&self) -> (&str, &str) {
        let line = |lines: &[&'t str]| lines.get(self.place).copied().unwrap_or_default();
        (line(&self.expected), line(&self.found))
    }

    /// What the two texts show of the cause.
    fn cause(&self) -> Option<&'static str> {
        let (expected, found) = self.first_lines();
        let [all_expected, all_found] = [&self.expected, &self.found].map(|it| it.join("\n"));
        let is_alike = |form: fn(&str) -> String| form(&all_expected) == form(&all_found);
        let mut rest = self.found.iter();
        if self.strictness == Strictness::Exact {
            let lacks_newline = expected.strip_suffix('\n') == Some(found);
            lacks_newline.then_some("The last line needs its \\n too.")
        } else if is_alike(|text| text.split_whitespace().collect()) {
            Some("Only the spaces or the line breaks differ.")
        } else if is_alike(str::to_lowercase) {
            Some("Only capital and small letters differ.")
        } else if self.expected.iter().all(|line| rest.any(|own| own == line)) {
            Some(
                "The expected lines are all there, with others besides. A loop may run once too often, or a printf for debugging is left in.",
            )
        } else if self.found.is_empty() {
            None
        } else if self.place == self.found.len() {
            Some("It stops early. A loop may run once too seldom, or a case isn't handled.")
        } else if is_alike(|text| sorted_lines(text).join("\n")) {
            Some("The right lines come in the wrong order.")
        } else if found.contains('\u{1b}') && !expected.contains('\u{1b}') {
            Some("It prints escape codes, as for colour, and none are expected.")
        } else {
            number_cause(expected, found)
        }
    }
}

/// The lines of `text`, as they are compared.
fn lines(text: &str, strictness: Strictness) -> Vec<&str> {
    match strictness {
        Strictness::Exact => text.split_inclusive('\n').collect(),
        Strictness::Lenient => {
            text.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty()).collect()
        }
    }
}

/// The lines of `text`, sorted.
fn sorted_lines(text: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = text.lines().collect();
    lines.sort_unstable();
    lines
}

/// What the first two words that differ show of the cause, if they are numbers.
fn number_cause(expected: &str, found: &str) -> Option<&'static str> {
    let words = expected.split_whitespace().zip(found.split_whitespace()).find(|(a, b)| a != b)?;
    let number = |word: &str| word.trim_end_matches([',', '.', ';']).parse::<f64>().ok();
    let (right, wrong) = (number(words.0)?, number(words.1)?);
    let (gap, has_fraction) = ((right - wrong).abs(), words.0.trim_end_matches('.').contains('.'));
    if gap == 0.0 {
        Some(
            "The number is right, and is printed in another format. Look at printf's width and precision.",
        )
    } else if has_fraction && wrong == right.trunc() {
        Some("The fraction is lost, as it is when one int is divided by another.")
    } else if has_fraction && gap <= ROUNDING * right.abs().max(wrong.abs()) {
        Some(
            "The number is rounded differently. Look at printf's precision, and at float against double.",
        )
    } else if right.abs() > f64::from(i32::MAX) && wrong.abs() <= -f64::from(i32::MIN) {
        Some("The right number is too large for an int.")
    } else {
        (gap == 1.0)
            .then_some("The number is off by one. Look at where a loop or a count starts and ends.")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trailing_space_counts_only_when_exact() {
        for found in ["a \nb\n", "a\r\nb\r\n", "a\nb", "\na\nb\n\n"] {
            assert!(Difference::find("a\nb\n", found, Strictness::Lenient).is_none(), "{found:?}");
            assert!(Difference::find("a\nb\n", found, Strictness::Exact).is_some(), "{found:?}");
        }
        assert_eq!(
            Difference::find(" a\n", "a\n", Strictness::Lenient).map(|it| it.place),
            Some(0)
        );
    }

    #[test]
    fn a_cause_is_given_only_where_the_texts_bear_it_out() {
        for (expected, found, cause) in [
            ("a b\nc", "a  b c", "Only the spaces"),
            ("Sum", "sum", "Only capital"),
            ("a\nb", "a\nhere\nb", "The expected lines are all there"),
            ("a\nb", "a", "It stops early"),
            ("a\nb", "b\na", "The right lines come"),
            ("mean 2.50", "mean 2.500000", "The number is right"),
            ("mean 2.50", "mean 2.00", "The fraction is lost"),
            ("mean 3.14", "mean 3.1416", "The number is rounded"),
            ("6227020800", "1932053504", "The right number is too large"),
            ("count: 7.", "count: 8.", "The number is off by one"),
            ("count 7", "count 70", "none"),
            ("yes", "no", "none"),
        ] {
            let difference = Difference::find(expected, found, Strictness::Lenient).unwrap();
            assert!(difference.cause().unwrap_or("none").starts_with(cause), "{found}");
        }
    }
}
