//! A fault in an input file: the brief's message for it, and a note that says what to mend.

use std::fmt::Display;
use std::path::Path;

use super::settings_format::{Field, Format, filled};
use super::settings_words::{INTEGERS, Word, words};
use crate::briefs::robots::messages::NOT_OPENED;
use crate::support::text::{counted, format_hint, is_comment, quoted, visible_path};

/// What an input file holds.
const LAYOUT: &str = "The file holds rows, columns, robots, floor type, seed, turns, interval \
                      and the output file's name, in that order.";
/// What a file can't hold besides.
const NO_TITLE: &str = "The file can't have a title, a header or labels: it holds seven integers, \
                        then the output file's name.";

/// The first fault in an input file. It displays as the brief's message, without `ERROR: `.
///
/// ```
/// let error = "28\n33,".parse::<parlour::robots::Settings>().unwrap_err();
/// assert!(error.to_string().starts_with("The number of columns could not be read"));
/// assert!(error.note().starts_with("line 2 has \"33,\""));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SettingsError {
    message: String,
    note: String,
}

impl SettingsError {
    /// What the brief's message leaves out, in one line: the line and word found, the true range,
    /// and the likely cause.
    pub fn note(&self) -> &str {
        &self.note
    }

    /// The file called `name` gave no text to parse. The `reason` reads on from its name.
    pub(crate) fn unreadable(name: &Path, reason: impl Display) -> Self {
        let name = visible_path(name);
        Self {
            message: filled(NOT_OPENED, &[("{file}", &name)]),
            note: format!("\"{name}\" {reason}."),
        }
    }

    /// The file's `text` ends before the value called `name`.
    pub(super) fn missing(format: &Format, name: &str, text: &str) -> Self {
        let found = match words(text).enumerate().last() {
            None => "the file is empty".to_owned(),
            Some((before, last)) => {
                let values = counted(before + 1, "value", "values");
                format!("the file ends on line {}, after {values}", last.line)
            }
        };
        Self {
            message: filled(format.missing, &[("{name}", name)]),
            note: format!("{found}. {LAYOUT}"),
        }
    }

    /// The `word` of the file's `text` that stands for `field` isn't an integer.
    pub(super) fn corrupt(format: &Format, field: &Field, word: Word, text: &str) -> Self {
        let cause = likely_cause(word, text);
        Self {
            message: filled(format.corrupt, &[("{name}", field.name)]),
            note: format!("{}, which is not an integer. {cause}", found(word)),
        }
    }

    /// The `word` of the file's `text` that stands for `field` is too small or too large.
    pub(super) fn out_of_range(format: &Format, field: &Field, word: Word, text: &str) -> Self {
        let Field { name, accepted, printed_least } = field;
        let (least, most) = (accepted.start(), accepted.end());
        let mut note = format!("{}, and the range accepted is {least} to {most}.", found(word));
        if is_in_title(word, text) {
            note = format!("{note} {NO_TITLE}");
        }
        let (least, most) = (printed_least.to_string(), most.to_string());
        let values = [("{least}", least.as_str()), ("{most}", &most), ("{name}", name)];
        Self { message: filled(format.out_of_range, &values), note }
    }
}

/// Says which word is at fault, and where.
fn found(word: Word) -> String {
    format!("line {} has {}", word.line, quoted(word.text))
}

/// Guesses why `word` of the file's `text` isn't an integer, and says what to do about it.
fn likely_cause(word: Word, text: &str) -> &'static str {
    let has_digit = word.text.contains(|character: char| character.is_ascii_digit());
    let is_numeral = |character: char| character.is_ascii_digit() || ".,'".contains(character);
    let is_first = words(text).next().is_some_and(|first| first.text == word.text);
    let is_last = words(text).last().is_some_and(|last| last.line == word.line);
    let integers = words(text).filter(|word| word.value().is_some()).count();
    let is_extra = !has_digit && (integers >= INTEGERS || is_first);
    if let Some(hint) = format_hint(text) {
        hint
    } else if word.text.starts_with(['"', '\'', '“', '‘']) {
        "Write the values without quotes, separated by spaces or line ends."
    } else if is_comment(word.text) {
        "The file can't have comments before the output file's name."
    } else if has_digit && word.text.contains([',', ';', '|']) {
        "Separate the values by spaces or line ends, and use no commas or semicolons, even within \
         a number."
    } else if has_digit && word.text.chars().all(is_numeral) {
        "Write it in digits alone, with no decimal point or separator."
    } else if is_last && integers == INTEGERS - 1 && word.rest_of_line.contains('.') {
        "If that is the output file's name, one of the seven values before it is missing."
    } else if word.text.contains([':', '=']) || is_in_title(word, text) || is_extra {
        NO_TITLE
    } else {
        LAYOUT
    }
}

/// Tells whether `word` shares its line with other text, above all the integers that a file needs.
fn is_in_title(word: Word, text: &str) -> bool {
    let is_integer = |other: &Word| other.value().is_some();
    let below = words(text).filter(|other| other.line > word.line);
    words(text).any(|other| other.line == word.line && !is_integer(&other))
        && below.filter(is_integer).count() >= INTEGERS
}

#[cfg(test)]
mod tests {
    use crate::robots::Settings;

    #[test]
    fn the_note_names_the_place_and_the_cause() {
        for (text, place, cause) in [
            ("", "the file is empty.", "rows, columns"),
            ("28\n33\n", "the file ends on line 2, after 2 values.", "rows, columns"),
            ("\n19", "line 2 has \"19\"", "accepted is 20 to 300"),
            ("My robots\n28 33 9 3 4259 15 1 a", "line 1 has \"My\"", "title"),
            ("2026 runs\n28 33 9 3 4259 15 1 a", "line 1 has \"2026\"", "title"),
            ("28 rows\n33 9 3 4259 15 1 a", "line 1 has \"rows\"", "labels"),
            ("rows=28", "line 1 has \"rows=28\"", "labels"),
            ("28 33 9 3 4259 15 out.txt", "line 1 has \"out.txt\"", "is missing"),
            ("# rows\n28", "line 1 has \"#\"", "comments"),
            ("28,33,9,3,4259,15,1,out.txt", "line 1 has \"28,33,", "commas"),
            ("28;\n33;", "line 1 has \"28;\"", "semicolons"),
            ("\"28\"\n\"33\"", "line 1 has \"\"28\"\"", "quotes"),
            ("28\n33.0", "line 2 has \"33.0\"", "decimal point"),
            ("28\n33\n9\nrandom", "line 4 has \"random\"", "floor type"),
            ("2\08\0\n\0", "line 1 has \"2\\x008\\x00\"", "UTF-16"),
            ("{\\rtf1 28", "line 1 has", "rich-text"),
        ] {
            let error = text.parse::<Settings>().unwrap_err();
            let note = error.note();
            assert!(note.starts_with(place) && note.contains(cause), "{text:?}: {note}");
        }
    }
}
