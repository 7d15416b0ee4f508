//! A version of the brief: its ranges, its messages, and where its errors go.

use std::ops::RangeInclusive;

use crate::briefs::robots::{ERRORS_IN_FILE, messages};
use crate::robots::settings_format::{Format, filled};

/// How many names of the input file are tried.
pub(crate) const MAX_TRIES: usize = 5;

/// What an assignment file may change. The default is the built-in brief.
#[derive(Clone, Debug)]
pub(crate) struct Version {
    /// The range of each integer of an input file in order, but for the interval.
    pub(crate) ranges: [RangeInclusive<usize>; 6],
    /// The text of each [`Message`], in the order of [`Message::ALL`].
    texts: [String; Message::ALL.len()],
    /// Whether the message for a faulty value goes into the output file too.
    pub(crate) errors_in_file: bool,
}

/// A text that a version may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    Prompt,
    Prefix,
    NotOpened,
    OutOfTries,
    Missing,
    Corrupt,
    OutOfRange,
    Allocation,
    AllocationPointers,
    Rows,
    Columns,
    Robots,
    Floor,
    Seed,
    Turns,
    Interval,
    Output,
}

impl Message {
    /// Each message in order, with its key in an assignment file and its built-in text.
    pub(crate) const ALL: [(Self, &str, &str); 17] = [
        (Self::Prompt, "prompt", messages::PROMPT),
        (Self::Prefix, "prefix", messages::PREFIX),
        (Self::NotOpened, "not-opened", messages::NOT_OPENED),
        (Self::OutOfTries, "out-of-tries", messages::OUT_OF_TRIES),
        (Self::Missing, "missing", messages::MISSING),
        (Self::Corrupt, "corrupt", messages::CORRUPT),
        (Self::OutOfRange, "out-of-range", messages::OUT_OF_RANGE),
        (Self::Allocation, "allocation", messages::ALLOCATION),
        (Self::AllocationPointers, "allocation-pointers", messages::ALLOCATION_POINTERS),
        (Self::Rows, "rows", messages::ROWS),
        (Self::Columns, "columns", messages::COLUMNS),
        (Self::Robots, "robots", messages::ROBOTS),
        (Self::Floor, "floor", messages::FLOOR),
        (Self::Seed, "seed", messages::SEED),
        (Self::Turns, "turns", messages::TURNS),
        (Self::Interval, "interval", messages::INTERVAL),
        (Self::Output, "output", messages::OUTPUT),
    ];

    /// The placeholders that it may have.
    pub(crate) const fn placeholders(self) -> &'static [&'static str] {
        match self {
            Self::NotOpened => &["{file}"],
            Self::OutOfTries => &["{tries}"],
            Self::Missing | Self::Corrupt => &["{name}"],
            Self::OutOfRange => &["{name}", "{least}", "{most}"],
            _ => &[],
        }
    }
}

impl Default for Version {
    fn default() -> Self {
        Self {
            ranges: Format::BUILT_IN.ranges,
            texts: Message::ALL.map(|(.., text)| text.to_owned()),
            errors_in_file: ERRORS_IN_FILE,
        }
    }
}

impl Version {
    /// The text of `message`, with its placeholders.
    pub(crate) fn text(&self, message: Message) -> &str {
        &self.texts[message as usize]
    }

    /// Changes that text.
    pub(crate) fn reword(&mut self, message: Message, text: &str) {
        text.clone_into(&mut self.texts[message as usize]);
    }

    /// Tells whether `message` differs from the built-in brief's.
    pub(crate) fn has_reworded(&self, message: Message) -> bool {
        self.text(message) != Message::ALL[message as usize].2
    }

    /// How it reads an input file. The built-in brief's message understates the range of a side,
    /// and so does that of a version with the same range.
    pub(crate) fn format(&self) -> Format<'_> {
        let Format { ranges, printed_least, .. } = Format::BUILT_IN;
        let least = |side: usize| match self.ranges[side] == ranges[side] {
            true => printed_least[side],
            false => *self.ranges[side].start(),
        };
        Format { printed_least: [least(0), least(1)], ..self.true_format() }
    }

    /// The same, with the true range in every message.
    pub(crate) fn true_format(&self) -> Format<'_> {
        Format {
            ranges: self.ranges.clone(),
            printed_least: [0, 1].map(|side| *self.ranges[side].start()),
            names: std::array::from_fn(|place| self.texts[Message::Rows as usize + place].as_str()),
            missing: self.text(Message::Missing),
            corrupt: self.text(Message::Corrupt),
            out_of_range: self.text(Message::OutOfRange),
        }
    }

    /// Gives an error's `message` as a program prints it.
    pub(crate) fn error_line(&self, message: &str) -> String {
        format!("{}{message}", self.text(Message::Prefix))
    }

    /// The message for an input `file` that can't be opened.
    pub(crate) fn not_opened(&self, file: &str) -> String {
        filled(self.text(Message::NotOpened), &[("{file}", file)])
    }

    /// The message for when the last try has failed.
    pub(crate) fn out_of_tries(&self) -> String {
        filled(self.text(Message::OutOfTries), &[("{tries}", &MAX_TRIES.to_string())])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::robots::Settings;

    #[test]
    fn the_messages_are_those_of_the_brief_file_and_in_their_own_order() {
        let mut own = Message::ALL.map(|(_, key, text)| (key, text)).to_vec();
        let mut listed = messages::ALL.to_vec();
        own.sort_unstable();
        listed.sort_unstable();
        assert_eq!(own, listed);
        assert!(Message::ALL.iter().enumerate().all(|(place, row)| row.0 as usize == place));
        assert_eq!(Version::default().format().names, Format::BUILT_IN.names);
    }

    #[test]
    fn only_the_built_in_range_of_a_side_is_understated() {
        let mut version = Version::default();
        version.ranges[0] = 12..=100;
        let message = |text| Settings::read(text, &version.format()).unwrap_err().to_string();
        assert!(message("11").ends_with("(12 to 100 inclusive)"));
        assert!(message("12 19").ends_with("(50 to 300 inclusive)"));
    }

    #[test]
    fn a_negative_number_is_outside_a_range_that_starts_at_zero() {
        let mut version = Version::default();
        version.ranges[4] = 0..=99;
        let read = |seed| Settings::read(&format!("20 20 1 1 {seed} 10 1 a"), &version.format());
        assert!(read("0").is_ok() && read("-0").is_ok() && read("-1").is_err());
    }
}
