//! Finding Parlour's messages in a reply, whatever its line breaks, and pairing each that is
//! misworded with what stands in its place.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::expected::Expected;
use super::pattern::{filled, without_values};
use super::reading::row_in;
use crate::classic::mastermind::{Message, Version};

/// How alike two texts must be for one to be taken as a misworded form of the other, where there is
/// other reason to doubt it.
const MIN_SIMILARITY: f32 = 0.4;
/// How many characters of a reply are looked at.
const MAX_TEXT: usize = 4096;

/// One line of Parlour's reply, and what the program printed for it.
#[derive(Debug)]
pub(super) struct Piece {
    pub(super) message: Message,
    pub(super) expected: String,
    pub(super) found: Found,
    /// Whether the problem leaves it to the program to print this line or not.
    pub(super) is_optional: bool,
}

/// What a program printed for one of Parlour's lines.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Found {
    /// The same words, at this place in the reply.
    Exact(Range<usize>),
    Misworded(String),
    Missing,
}

/// A reply, set against Parlour's.
#[derive(Debug)]
pub(super) struct Alignment {
    pub(super) pieces: Vec<Piece>,
    /// The lines that stand for none of Parlour's.
    pub(super) extra: Vec<String>,
}

impl Alignment {
    /// Sets `printed` against `expected`, of which the `optional` messages may be left out.
    pub(super) fn of(
        version: &Version,
        expected: &Expected,
        optional: &[Message],
        printed: &str,
    ) -> Self {
        let printed: String = printed.chars().take(MAX_TEXT).collect();
        let text = filled(&printed).collect::<Vec<_>>().join("\n");
        let lines = expected.0.iter().flat_map(|(message, text)| {
            filled(text).map(|line| Piece {
                message: *message,
                expected: line.to_owned(),
                found: Found::Missing,
                is_optional: optional.contains(message),
            })
        });
        let mut pieces = Vec::from_iter(lines);
        // What is left of the text. Each part that is found is struck out by line breaks.
        let mut left = text.clone();
        // A short line may also be part of a longer one.
        let mut longest_first = Vec::from_iter(&mut pieces);
        longest_first.sort_by_key(|piece| Reverse(piece.expected.len()));
        longest_first.into_iter().for_each(|piece| piece.find(&text, &mut left));
        let mut rest = parts(&left);
        // Which rows there are is for the checks on the history.
        let is_row = |part: &Range<usize>| {
            version.has(Message::History) && row_in(version, &text[part.clone()]).is_some()
        };
        if optional.contains(&Message::History) {
            let row = pieces.iter_mut().find(|piece| piece.message == Message::History);
            if let Some((row, part)) = row.zip(rest.iter().find(|part| is_row(part))) {
                row.found = Found::Misworded(text[part.clone()].to_owned());
            }
            rest.retain(|part| !is_row(part));
        }
        while let Some((piece, part)) = likeliest_pair(version, &pieces, &text, &rest) {
            pieces[piece].found = Found::Misworded(text[rest.remove(part)].to_owned());
        }
        rest.retain(|part| !is_row(part) && !attach(&mut pieces, &text, part));
        Self { pieces, extra: rest.into_iter().map(|part| text[part].to_owned()).collect() }
    }

    /// The pieces that are due and are there, by their numbers, in the order in which they are printed.
    pub(super) fn order(&self) -> Vec<usize> {
        let places =
            self.pieces.iter().enumerate().filter_map(|(line, piece)| match &piece.found {
                Found::Exact(place) if !piece.is_optional => Some((place.start, line)),
                _ => None,
            });
        BTreeMap::from_iter(places).into_values().collect()
    }

    /// Tells whether it has every message that is due, no wrong word, and nothing else.
    pub(super) fn is_worded(&self) -> bool {
        self.extra.is_empty()
            && self.pieces.iter().all(|piece| match piece.found {
                Found::Exact(_) => true,
                Found::Misworded(_) => false,
                Found::Missing => piece.is_optional,
            })
    }

    /// Tells whether any line of `message` is there, in any words.
    pub(super) fn has(&self, message: Message) -> bool {
        self.pieces.iter().any(|piece| piece.message == message && piece.found != Found::Missing)
    }
}

impl Piece {
    /// Tells whether its numbers depend on the game. Other checks judge those.
    pub(super) fn has_values(&self) -> bool {
        !self.message.fields().is_empty()
    }

    /// Looks for its line in `text`, among what is `left` of it, and strikes it out there.
    fn find(&mut self, text: &str, left: &mut String) {
        let comparable = |text: &str| {
            let text = text.replace('\n', " ");
            if self.has_values() { without_values(&text) } else { text }
        };
        let (whole, wanted) = (comparable(text), comparable(&self.expected));
        let mut places = whole.match_indices(&wanted).map(|(start, _)| start..start + wanted.len());
        let place = places.find(|place| left.get(place.clone()) == text.get(place.clone()));
        if let Some(place) = place {
            left.replace_range(place.clone(), &"\n".repeat(place.len()));
            self.found = Found::Exact(place);
        }
    }
}

/// The missing piece and the part of the `rest` that most likely stands for it, by their places.
fn likeliest_pair(
    version: &Version,
    pieces: &[Piece],
    text: &str,
    rest: &[Range<usize>],
) -> Option<(usize, usize)> {
    let missing = pieces.iter().enumerate().filter(|(_, piece)| piece.found == Found::Missing);
    let pairs = missing.flat_map(|(piece, Piece { message, expected, is_optional, .. })| {
        rest.iter().enumerate().filter_map(move |(place, part)| {
            let words = &text[part.clone()];
            let similarity = similarity(expected, words);
            // Feedback may have several lines, and all of them may be in other words.
            let is_alone = rest.len() == 1 || *message == Message::Feedback;
            let is_in_its_place = line_around(text, part) == *part && is_alone && !is_optional;
            let is_of_its_kind = match row_in(version, words) {
                Some(_) => matches!(message, Message::History | Message::Feedback),
                None => *message != Message::History,
            };
            let is_plausible = is_of_its_kind && (is_in_its_place || similarity >= MIN_SIMILARITY);
            is_plausible.then_some((similarity, piece, place))
        })
    });
    pairs.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, piece, place)| (piece, place))
}

/// Makes the message that shares a line with `part` a misworded one. Tells whether there is such.
fn attach(pieces: &mut [Piece], text: &str, part: &Range<usize>) -> bool {
    let line = line_around(text, part);
    let gap = |place: &Range<usize>| {
        place.end.abs_diff(part.start).min(place.start.abs_diff(part.end) + 1)
    };
    let on_line = pieces.iter_mut().filter_map(|piece| match piece.found {
        Found::Exact(ref place) if place.start < line.end && line.start < place.end => {
            Some((place.clone(), piece))
        }
        _ => None,
    });
    let Some((place, piece)) = on_line.min_by_key(|(place, _)| gap(place)) else {
        return line != *part;
    };
    piece.found = Found::Misworded(
        text[place.start.min(part.start)..place.end.max(part.end)].replace('\n', " "),
    );
    true
}

/// Where the lines of `text` that aren't blank are.
fn parts(text: &str) -> Vec<Range<usize>> {
    let start = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    filled(text).map(|part| start(part)..start(part) + part.len()).collect()
}

/// The whole line that `part` is on.
fn line_around(text: &str, part: &Range<usize>) -> Range<usize> {
    let start = text[..part.start].rfind('\n').map_or(0, |place| place + 1);
    start..text[part.end..].find('\n').map_or(text.len(), |place| part.end + place)
}

/// How alike two texts are, from 0 to 1.
fn similarity(one: &str, other: &str) -> f32 {
    similar::TextDiff::from_chars(one.to_lowercase(), other.to_lowercase()).ratio()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A reply of Parlour's.
    const EXPECTED: &str =
        "Guess 1: 1 2 3 4 5 6 - 0 correct, 2 partially correct\n\nEnter your guess, 6 digits\n";

    /// What stands in place of each message that isn't exact, and then what is extra.
    fn faults(printed: &str) -> Vec<String> {
        let (row, prompt) = EXPECTED.split_once('\n').unwrap();
        let said = [(Message::History, row), (Message::Prompt, prompt)];
        let expected = Expected(said.map(|(message, text)| (message, text.to_owned())).into());
        let Alignment { pieces, extra } =
            Alignment::of(&Version::default(), &expected, &[], printed);
        let faults = pieces.into_iter().filter_map(|piece| match piece.found {
            Found::Exact(_) => None,
            Found::Misworded(text) => Some(text),
            Found::Missing => Some("missing".to_owned()),
        });
        faults.chain(extra.into_iter().map(|line| format!("extra {line}"))).collect()
    }

    #[test]
    fn line_breaks_and_values_are_no_fault() {
        let printed = " Guess 1: 9 2 3 4 5 6 \r\n- 1 correct, 2 partially correctEnter your guess,\n6 digits ";
        assert_eq!(faults(printed), [""; 0]);
    }

    #[test]
    fn each_fault_is_charged_to_its_own_message() {
        assert_eq!(faults(&EXPECTED.replace("digits", "digits:")), ["Enter your guess, 6 digits:"]);
        assert_eq!(
            faults(&EXPECTED.replace("guess, 6", "guess,  6")),
            ["Enter your guess,  6 digits"]
        );
        assert_eq!(faults(&EXPECTED.replace("Enter your guess, 6 digits", "> ")), [">"]);
        assert_eq!(faults(&EXPECTED.replace("Enter your guess, 6 digits", "")), ["missing"]);
        assert_eq!(faults(&format!("débug\n{EXPECTED}")), ["extra débug"]);
    }
}
