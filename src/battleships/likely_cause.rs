//! Guessing how a faulty line came to be in a board file or a missile file, where its own message
//! wouldn't tell: a title, a spreadsheet's marks, the two files swapped.

use super::{Direction, Missile};
use crate::support::text::{filled_lines, format_hint, is_comment, number_pair};

/// What spreadsheets put between and around their columns.
const SPREADSHEET_MARKS: [char; 3] = [',', ';', '"'];
/// The dashes that word processors put in place of a hyphen.
pub(super) const DASHES: [char; 6] =
    ['\u{2010}', '\u{2011}', '\u{2012}', '\u{2013}', '\u{2014}', '\u{2212}'];
/// The cause for a board file that a spreadsheet saved.
const SPREADSHEET: &str = "This looks like a spreadsheet's export. Remove its quotes and extra \
                           commas, and separate a ship's fields with spaces or tabs.";
/// The cause for a line that starts as a comment does.
const COMMENT: &str = "The file can't hold comments.";

/// Tells whether a board file starts with a ship's `line`, and has its size nowhere in its `text`.
pub(super) fn lacks_size(text: &str, line: &str) -> bool {
    is_ship(line) && !any_line(text, is_size)
}

/// The cause for the first `line` of a board file's `text`, which isn't a size that is allowed.
pub(super) fn of_size(text: &str, line: &str) -> Option<&'static str> {
    if number_pair(line).is_some() {
        None
    } else if is_size(line) {
        Some(SPREADSHEET)
    } else if let Some(cause) = format_hint(text) {
        Some(cause)
    } else if any_line(text, is_size) {
        Some("The size must come first. Remove the title or whatever else stands above it.")
    } else if any_line(text, is_ship) {
        Some("The first line holds the width and the height, and nothing else.")
    } else {
        any_line(text, holds_missile).then_some(
            "This looks like a missile file. Are the board file and the missile file swapped?",
        )
    }
}

/// The cause for a later `line` of a board file's `text`, which isn't a ship that can be placed.
pub(super) fn of_ship(text: &str, line: &str) -> Option<&'static str> {
    let location = line.split_whitespace().next()?;
    if let Some(cause) = format_hint(text) {
        Some(cause)
    } else if is_size(line) {
        Some("This looks like a second size. A file holds one board.")
    } else if line.parse::<Missile>().is_ok() {
        Some("This looks like a missile. Missiles go in a file of their own.")
    } else if is_comment(line) {
        Some(COMMENT)
    } else if location.contains(SPREADSHEET_MARKS) {
        Some(SPREADSHEET)
    } else {
        let has_digit = line.contains(|character: char| character.is_ascii_digit());
        (!has_digit).then_some("If this line is a title or a header, remove it.")
    }
}

/// The cause for a `line` of a missile file's `text` that isn't a missile.
pub(super) fn of_missile(text: &str, line: &str) -> Option<&'static str> {
    let is_first = filled_lines(text).next().is_some_and(|(_, first)| first == line);
    if let Some(cause) = format_hint(text) {
        Some(cause)
    } else if (is_first && any_line(text, is_ship)) || is_size(line) {
        Some("This looks like a board file. Are the board file and the missile file swapped?")
    } else if is_comment(line) {
        Some(COMMENT)
    } else if line.replace(DASHES, "-").parse::<Missile>().is_ok() {
        Some("Its dash is not the plain hyphen of the keyboard. Type it again.")
    } else if holds_missile(line) || fields(line).next().is_none() {
        Some("Put each missile alone on its line, without numbers, commas or quotes.")
    } else {
        (is_first && any_line(text, holds_missile)).then_some("If this line is a title, remove it.")
    }
}

/// Tells whether any line of `text` passes `test`.
fn any_line(text: &str, test: fn(&str) -> bool) -> bool {
    filled_lines(text).any(|(_, line)| test(line))
}

/// Splits a line at white space and at a spreadsheet's marks.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(SPREADSHEET_MARKS).flat_map(str::split_whitespace)
}

/// Tells whether a line is two numbers, if need be without a spreadsheet's marks.
fn is_size(line: &str) -> bool {
    number_pair(line.replace('"', "").trim_matches(SPREADSHEET_MARKS)).is_some()
}

/// Tells whether a line has a direction where a ship's line does.
fn is_ship(line: &str) -> bool {
    fields(line).nth(1).is_some_and(|field| field.parse::<Direction>().is_ok())
}

/// Tells whether a missile's name stands anywhere in a line.
fn holds_missile(line: &str) -> bool {
    fields(line).any(|field| field.parse::<Missile>().is_ok())
}

/// The cause for a `line` of a layouts file's `text`, which isn't a layout that can be played.
pub(super) fn of_layout(text: &str, line: &str) -> Option<&'static str> {
    if let Some(cause) = format_hint(text) {
        Some(cause)
    } else if is_comment(line) {
        Some(COMMENT)
    } else if is_size(line) {
        Some("This looks like a board file. A layouts file has a line of JSON for each board.")
    } else if line.contains(['\u{201c}', '\u{201d}']) {
        Some("It has curly quotes, as a word processor types them. JSON takes only straight ones.")
    } else if ["{", "["].contains(&line) || line.starts_with("[{") || line.ends_with("},") {
        Some("Each layout stands whole on a line of its own, with no list around them all.")
    } else {
        line.starts_with("\"{")
            .then_some("This looks like a spreadsheet's export. Save the lines as plain text.")
    }
}
