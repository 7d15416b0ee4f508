//! Finding the brief's messages in what a program prints, whatever its line breaks.

use crate::check::ansi::plain;
use crate::classic::robots::{Message, Version};

/// How many lines of a reply are looked at.
const MAX_LINES: usize = 200;
/// How a message may end that has the next on its line.
const MESSAGE_ENDS: [&str; 3] = [".", ". ", ")"];
/// The word by which an error is known in any wording.
const ERROR: &str = "error";
/// The messages that are errors.
const ERRORS: [Message; 5] = [
    Message::NotOpened,
    Message::OutOfTries,
    Message::Missing,
    Message::Corrupt,
    Message::OutOfRange,
];

/// The lines of `text` that aren't blank, trimmed, with each error and prompt starting its own.
pub(super) fn lines(version: &Version, text: &str) -> Vec<String> {
    let (prompt, prefix) = (version.text(Message::Prompt).trim(), version.text(Message::Prefix));
    let mut text = plain(text).replace(prompt, &format!("\n{prompt}\n"));
    for end in MESSAGE_ENDS.iter().filter(|_| !prefix.trim().is_empty()) {
        text = text.replace(&format!("{end}{prefix}"), &format!("{end}\n{prefix}"));
    }
    text.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .take(MAX_LINES)
        .map(String::from)
        .collect()
}

/// Tells whether the `printed` lines have exactly `message`, which may be broken once more than it
/// is itself.
pub(super) fn has(version: &Version, printed: &[String], message: &str) -> bool {
    let parts = lines(version, message);
    let whole = parts.join(" ");
    (1..=parts.len() + 1).any(|count| printed.windows(count).any(|some| some.join(" ") == whole))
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
    message.chars().filter(|it| it.is_alphabetic()).flat_map(char::to_lowercase).collect()
}

/// The numbers in a message, in order.
pub(super) fn numbers(message: &str) -> Vec<&str> {
    message.split(|it: char| !it.is_ascii_digit()).filter(|number| !number.is_empty()).collect()
}

/// Tells whether a line of standard output is an error. Where the errors of a version don't say that
/// they are, each is known by the longest part of its text.
pub(super) fn is_error(version: &Version, line: &str) -> bool {
    let letters = lowercase_letters(line);
    let has_text = |message: &Message| {
        let parts = version.text(*message).split(['{', '}']).step_by(2);
        let longest = parts.map(lowercase_letters).max_by_key(String::len);
        longest.is_some_and(|part| !part.is_empty() && letters.contains(&part))
    };
    let is_marked = lowercase_letters(version.text(Message::Prefix)).contains(ERROR);
    !version.text(Message::Prompt).contains(line)
        && (letters.contains(ERROR) || !is_marked && ERRORS.iter().any(has_text))
}
