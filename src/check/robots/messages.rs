//! Finding the brief's messages in what a program prints, whatever its line breaks.

use crate::check::ansi::plain;
use crate::classic::robots::fault::error_line;
use crate::classic::robots::input_file::PROMPT;

/// How many lines of a reply are looked at.
const MAX_LINES: usize = 200;

/// The lines of `text` that aren't blank, trimmed, with each error and prompt starting its own.
pub(super) fn lines(text: &str) -> Vec<String> {
    let (prompt, error) = (PROMPT.trim(), error_line(""));
    let text = plain(text).replace(prompt, &format!("\n{prompt}\n"));
    let text = text
        .replace(&format!(".{error}"), &format!(".\n{error}"))
        .replace(&format!(". {error}"), &format!(".\n{error}"));
    let text = text.replace(&format!("){error}"), &format!(")\n{error}"));
    text.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .take(MAX_LINES)
        .map(String::from)
        .collect()
}

/// Tells whether one of `lines`, or two in a row, are exactly `message`.
pub(super) fn has(lines: &[String], message: &str) -> bool {
    lines.iter().any(|line| line == message)
        || lines.windows(2).any(|pair| pair.join(" ") == message)
}

/// The one of `lines` that is most like `message`.
pub(super) fn nearest<'a>(lines: &'a [String], message: &str) -> &'a str {
    let similarity = |line: &&String| {
        let start: String = line.chars().take(2 * message.len()).collect();
        (similar::TextDiff::from_words(message, &start).ratio() * 1000.0) as u32
    };
    lines.iter().max_by_key(similarity).map_or("", String::as_str)
}

/// The letters of a message in lower case, by which it is known despite a mistake in its punctuation
/// or its numbers.
pub(super) fn lowercase_letters(message: &str) -> String {
    message
        .chars()
        .filter(char::is_ascii_alphabetic)
        .map(|letter| letter.to_ascii_lowercase())
        .collect()
}

/// Tells whether a line of standard output is an error.
pub(super) fn is_error(line: &str) -> bool {
    lowercase_letters(line).contains("error")
}
