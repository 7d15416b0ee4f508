//! What a version of the brief accepts in an input file, and how it words a fault in one.

use std::ops::RangeInclusive;

use super::InitType;
use super::settings_words::INTEGERS;
use crate::briefs::robots::{messages, ranges};

/// The least side that the built-in brief's messages name, though it accepts smaller ones.
pub(crate) const LEAST_SIDE_IN_MESSAGES: usize = 50;

/// The ranges of an input file's integers, and the messages for their faults.
#[derive(Debug)]
pub(crate) struct Format<'a> {
    /// The range of each integer in order, but for the interval, whose range ends at the turns.
    pub(crate) ranges: [RangeInclusive<usize>; INTEGERS - 1],
    /// The least rows and the least columns, according to the messages.
    pub(crate) printed_least: [usize; 2],
    /// What the messages call each integer, and last the output file's name.
    pub(crate) names: [&'a str; INTEGERS + 1],
    pub(crate) missing: &'a str,
    pub(crate) corrupt: &'a str,
    pub(crate) out_of_range: &'a str,
}

/// One of the integers of an input file.
#[derive(Debug)]
pub(super) struct Field<'a> {
    /// What the messages call it.
    pub(super) name: &'a str,
    pub(super) accepted: RangeInclusive<usize>,
    /// The least value, according to the message.
    pub(super) printed_least: usize,
}

impl Format<'_> {
    /// The built-in brief's.
    pub(crate) const BUILT_IN: Format<'static> = Format {
        ranges: [
            ranges::ROWS,
            ranges::COLUMNS,
            ranges::ROBOTS,
            1..=InitType::ALL.len(),
            ranges::SEED,
            ranges::TURNS,
        ],
        printed_least: [LEAST_SIDE_IN_MESSAGES; 2],
        names: [
            messages::ROWS,
            messages::COLUMNS,
            messages::ROBOTS,
            messages::FLOOR,
            messages::SEED,
            messages::TURNS,
            messages::INTERVAL,
            messages::OUTPUT,
        ],
        missing: messages::MISSING,
        corrupt: messages::CORRUPT,
        out_of_range: messages::OUT_OF_RANGE,
    };

    /// Describes the integer at `place`, which follows the value `previous`.
    pub(super) fn field(&self, place: usize, previous: usize) -> Field<'_> {
        let accepted = self.ranges.get(place).cloned().unwrap_or(1..=previous);
        let printed_least = *self.printed_least.get(place).unwrap_or(accepted.start());
        Field { name: self.names[place], accepted, printed_least }
    }
}

/// Gives the message `template` with each placeholder, such as `{name}`, replaced by its value.
pub(crate) fn filled(template: &str, values: &[(&str, &str)]) -> String {
    values.iter().fold(template.to_owned(), |text, (key, value)| text.replace(key, value))
}
