//! What a program shows after one answer: its board, and the text around that.

use super::grid::Grid;
use crate::battleships::{Missile, Size};
use crate::check::ansi::StyledText;

/// Other words for a missile than its name in the file.
const OTHER_NAMES: [(&str, &str); 2] = [("v-line", "vertical"), ("h-line", "horizontal")];

/// One screen.
#[derive(Debug, Default)]
pub(super) struct Screen {
    pub(super) styled: StyledText,
    /// The last board on it.
    pub(super) grid: Option<Grid>,
    /// The lines that aren't blank, trimmed, and without the rows of any board.
    pub(super) text: Vec<String>,
    /// How many of those lines come before the end of the last board.
    above: usize,
}

impl Screen {
    /// Reads `output`, which may have a board of `size`.
    pub(super) fn of(output: &str, size: Size) -> Self {
        let styled = StyledText::of(output);
        let (grid, rows) = Grid::find(&styled.lines, size).unzip();
        let (rows, mut text, mut above) = (rows.unwrap_or_default(), Vec::new(), 0);
        for (number, line) in styled.lines.iter().enumerate() {
            let row = rows.iter().find(|row| row.line == number);
            let start = row.and_then(|row| row.places.last()).map_or(0, |last| last + 1);
            let words: String = line[start..].iter().map(|(character, _)| character).collect();
            if row.is_none() && !words.trim().is_empty() || words.contains(char::is_alphabetic) {
                text.push(words.trim().to_owned());
            }
            above = if row.is_some() { text.len() } else { above };
        }
        Self { styled, grid, text, above }
    }

    /// The lines after the board, or all of them if there is none.
    pub(super) fn below(&self) -> &[String] {
        &self.text[self.above..]
    }

    /// The last line, which is usually a prompt.
    pub(super) fn last_line(&self) -> &str {
        self.below().last().map_or("", String::as_str)
    }

    /// The lines with words in them that `other` doesn't have.
    pub(super) fn beyond(&self, other: &[String]) -> Vec<String> {
        self.text
            .iter()
            .filter(|line| line.contains(char::is_alphabetic) && !other.contains(line))
            .cloned()
            .collect()
    }
}

/// The letters of `text`, in lower case.
pub(super) fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect()
}

/// The numbers in `text`.
pub(super) fn numbers(text: &str) -> impl Iterator<Item = usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

/// Tells whether `text` has one of `words`, in any case.
pub(super) fn has_any(text: &str, words: &[&str]) -> bool {
    let text = text.to_lowercase();
    words.iter().any(|word| text.contains(word))
}

/// Where `text` names `missile`, counting in its letters.
pub(super) fn mentions(text: &str, missile: Missile) -> Vec<usize> {
    let text = letters(text);
    let places =
        |name: &str| text.match_indices(&letters(name)).map(|(place, _)| place).collect::<Vec<_>>();
    let other = OTHER_NAMES
        .iter()
        .find(|(name, _)| *name == missile.name())
        .map(|(_, other)| places(other));
    Some(places(missile.name())).filter(|places| !places.is_empty()).or(other).unwrap_or_default()
}
