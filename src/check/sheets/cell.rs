//! One cell's text: writing it safely, and reading it after a spreadsheet has saved it.

use crate::check::Points;
use crate::support::text::{is_digits, visible};

/// What makes a spreadsheet take a cell for a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];
/// What makes a spreadsheet take a cell for text.
pub(super) const GUARD: char = '\'';

/// Makes a user's text safe for a spreadsheet: its control characters are spelled out, and it
/// can't be taken for a formula.
pub(crate) fn text_cell(text: &str) -> String {
    let text = visible(text);
    if text.trim_start().starts_with(FORMULA_STARTS) { format!("{GUARD}{text}") } else { text }
}

/// An id as a spreadsheet saves it, which drops a number's leading zeros and may add `.0`.
pub(super) fn without_zeros(id: &str) -> &str {
    let whole = id.trim_end_matches('0').strip_suffix('.').filter(|it| is_digits(it));
    let id = whole.unwrap_or(id);
    if is_digits(id) { &id[id.len() - id.trim_start_matches('0').len().max(1)..] } else { id }
}

/// Reads a number that has no sign, with a decimal point or a decimal comma.
pub(super) fn points(text: &str) -> Option<Points> {
    let is_plain = is_digits(&text.replacen(['.', ','], "", 1));
    text.replace(',', ".").parse().ok().filter(|_| is_plain).map(Points::rounded)
}

/// Spells out each character that `is_kept` refuses, as in `\u{8239}`.
pub(super) fn escaped(text: &str, is_kept: impl Fn(char) -> bool) -> String {
    let spelled = |it: char| if is_kept(it) { it.into() } else { it.escape_unicode().to_string() };
    text.chars().map(spelled).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_never_a_formula_and_hides_nothing() {
        let cells = ["=1+1", " @a", "-x", "\t=1", "a-b", "船"].map(text_cell);
        assert_eq!(cells, ["'=1+1", "' @a", "'-x", "\\x09=1", "a-b", "船"]);
    }

    #[test]
    fn only_plain_numbers_are_points() {
        for text in ["2.5", "2,5", "02.50", "2.499"] {
            assert_eq!(points(text), Some(Points(250)), "{text}");
        }
        for text in ["", ".", "-1", "1e2", "inf", "NaN", "1.2.3", "50%", "3/5"] {
            assert_eq!(points(text), None, "{text}");
        }
    }

    #[test]
    fn only_a_number_loses_its_zeros() {
        assert_eq!(["4100.00", "41.5", "a.0"].map(without_zeros), ["4100", "41.5", "a.0"]);
        assert_eq!(["007", "000", "0a", ""].map(without_zeros), ["7", "0", "0a", ""]);
    }
}
