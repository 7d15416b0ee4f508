//! Sentences and typed lines that are written for the built-in size, fitted to another.

use crate::mastermind::Size;
use crate::support::text::capitalised;

/// The cardinal and the ordinal of each number of pegs, from 1.
const WORDS: [(&str, &str); Size::MAX_PEGS] = [
    ("one", "first"),
    ("two", "second"),
    ("three", "third"),
    ("four", "fourth"),
    ("five", "fifth"),
    ("six", "sixth"),
    ("seven", "seventh"),
    ("eight", "eighth"),
];

/// Gives `sentence` with the numbers of `size` for the words "six" and "sixth", the highest digit 9,
/// and the 10 digits.
pub(super) fn reworded(size: Size, sentence: &str) -> String {
    let (cardinal, ordinal) = WORDS[size.pegs() - 1];
    let fitted = |piece: &str| {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
        let own = match word {
            "six" => cardinal.to_owned(),
            "Six" => capitalised(cardinal),
            "sixth" => ordinal.to_owned(),
            "9" => (size.digits() - 1).to_string(),
            "10" => size.digits().to_string(),
            _ => word.to_owned(),
        };
        own + &piece[word.len()..]
    };
    sentence.split_inclusive(|c: char| !c.is_alphanumeric()).map(fitted).collect()
}

/// Gives `line` with a digit of `size` in place of each that is too large for it.
pub(super) fn in_range(size: Size, line: &str) -> String {
    let fitted = |c: char| char::from_digit(c.to_digit(10)? % size.digits() as u32, 10);
    line.chars().map(|c| fitted(c).unwrap_or(c)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_sizes_own_numbers_change() {
        let sentence = "Six digits to '9', six of rand() % 10, the sixth of 109 or 60.";
        assert_eq!(reworded(Size::BRIEF, sentence), sentence);
        assert_eq!(
            reworded(Size::CLASSIC, sentence),
            "Four digits to '5', four of rand() % 6, the fourth of 109 or 60."
        );
        assert_eq!(in_range(Size::CLASSIC, "z5 69é"), "z5 03é");
    }
}
