//! The input file of the `robots` program: seven integers and a name.

use std::str::FromStr;

use super::settings_error::SettingsError;
use super::settings_format::Format;
use super::settings_words::{INTEGERS, Word, words};
use super::{InitType, Setup};
use crate::support::text::normalise;

/// How many of the words before the name must be integers for a faulty file to count as an input file at all.
const INTEGERS_TO_TRUST: usize = 4;

/// The contents of an input file: a world, which of its turns to print, and where.
///
/// ```
/// use parlour::robots::Settings;
///
/// let settings: Settings = "28 33 9 3 4259 15 4 out.txt".parse()?;
/// assert_eq!((settings.setup().rows(), settings.output()), (28, "out.txt"));
/// assert!(settings.printed_turns().eq([0, 4, 8, 12, 14]));
/// # Ok::<(), parlour::robots::SettingsError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    setup: Setup,
    turns: u64,
    interval: u64,
    output: String,
}

impl Settings {
    /// The world.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How many states there are, turn 0 included.
    pub fn turns(&self) -> u64 {
        self.turns
    }

    /// How many turns lie between two printed states.
    pub fn interval(&self) -> u64 {
        self.interval
    }

    /// The name of the output file.
    pub fn output(&self) -> &str {
        &self.output
    }

    /// The turns that are printed: each multiple of the interval, and the last.
    pub fn printed_turns(&self) -> impl Iterator<Item = u64> + use<> {
        printed_turns(self.turns, self.interval)
    }

    /// Reads the text of an input file in some version's `format`, and stops at its first fault.
    pub(crate) fn read(text: &str, format: &Format) -> Result<Self, SettingsError> {
        let text = normalise(text);
        let mut words = words(&text);
        let mut next =
            |name| words.next().ok_or_else(|| SettingsError::missing(format, name, &text));
        let (mut values, mut previous) = ([0; INTEGERS], 0);
        for (place, value) in values.iter_mut().enumerate() {
            let field = format.field(place, previous);
            let word = next(field.name)?;
            *value =
                word.value().ok_or_else(|| SettingsError::corrupt(format, &field, word, &text))?;
            if !field.accepted.contains(value) {
                return Err(SettingsError::out_of_range(format, &field, word, &text));
            }
            previous = *value;
        }
        let [rows, columns, robots, floor, seed, turns, interval] = values;
        let mut setup = Setup::painters().with_floor(InitType::ALL[floor - 1]);
        (setup.rows, setup.columns, setup.robots) = (rows, columns, robots);
        Ok(Self {
            setup: setup.with_seed(seed as u32),
            turns: turns as u64,
            interval: interval as u64,
            output: next(format.names[INTEGERS])?.rest_of_line.to_owned(),
        })
    }
}

impl FromStr for Settings {
    type Err = SettingsError;

    /// Reads the text of an input file, and stops at its first fault.
    fn from_str(text: &str) -> Result<Self, SettingsError> {
        Self::read(text, &Format::BUILT_IN)
    }
}

/// Each multiple of `interval` among so many `turns`, and the last. Both are at least 1.
pub(crate) fn printed_turns(turns: u64, interval: u64) -> impl Iterator<Item = u64> {
    let last = turns - 1;
    (0..last).step_by(interval as usize).chain([last])
}

/// Finds the output file's name in the text of an input file that may be faulty, unless what stands
/// in its place might be something else, such as the name of a file that must not be replaced.
pub(crate) fn trusted_output(text: &str) -> Option<String> {
    let text = normalise(text);
    let words: Vec<Word> = words(&text).take(INTEGERS + 1).collect();
    let (values, [name]) = words.split_at_checked(INTEGERS)? else { return None };
    let is_integer = |word: &Word| word.value().is_some();
    let last_value = values.last()?;
    let looks_right = values.iter().filter(|word| is_integer(word)).count() >= INTEGERS_TO_TRUST;
    let stands_apart = is_integer(last_value) || name.line > last_value.line;
    (looks_right && !is_integer(name) && stands_apart).then(|| name.rest_of_line.to_owned())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::robots::testing::seeded;

    /// A valid file, on one line.
    const CLEAN: &str = "28 33 9 2 4259 15 1 my boards.txt";

    #[test]
    fn every_way_of_typing_a_file_gives_the_clean_result() {
        for text in [
            "28\n33\n9\n2\n4259\n15\n1\nmy boards.txt",
            "\u{feff}28\r\n33\r\n9\r\n2\r\n4259\r\n15\r\n1\r\nmy boards.txt\r\n\u{1a}",
            "28\r33\r9\r2\r4259\r15\r1\rmy boards.txt\rlater lines are ignored\r",
            "\n\n 28\t33 \n\n+9\u{a0}02\u{c}4259 15 1\n\n\tmy boards.txt \t\n\n",
        ] {
            assert_eq!(text.parse::<Settings>().unwrap(), CLEAN.parse().unwrap(), "{text:?}");
        }
    }

    #[test]
    fn the_values_are_read_in_the_briefs_order() {
        let settings: Settings = CLEAN.parse().unwrap();
        let setup = settings.setup();
        assert_eq!((setup.rows(), setup.columns(), setup.robots()), (28, 33, 9));
        assert_eq!((setup.floor(), setup.seed()), (InitType::Checkerboard, 4259));
        assert_eq!((settings.turns(), settings.interval()), (15, 1));
        assert_eq!(settings.output(), "my boards.txt");
    }

    #[test]
    fn both_ends_of_every_range_are_accepted() {
        for text in ["20 20 1 1 10 10 1 a", "300 300 10 3 32767 5000 5000 7"] {
            assert!(text.parse::<Settings>().is_ok(), "{text}");
        }
    }

    #[test]
    fn the_last_turn_is_printed_once_whatever_the_interval() {
        let printed = |turns, interval| {
            let settings: Settings = format!("20 20 1 1 10 {turns} {interval} a").parse().unwrap();
            settings.printed_turns().collect::<Vec<_>>()
        };
        assert_eq!(printed(11, 5), [0, 5, 10]);
        assert_eq!(printed(10, 5), [0, 5, 9]);
        assert_eq!(printed(10, 10), [0, 9]);
    }

    #[test]
    fn a_name_is_trusted_only_where_the_file_has_the_right_shape() {
        for (text, trusted) in [
            ("999 33 9 2 4259 15 1 a b", Some("a b")),
            ("x y z 2 4259 15 1 a", Some("a")),
            ("28 33 9 2 4259 15 x\na", Some("a")),
            ("w x y z 4259 15 1 a", None),
            ("28 33 9 2 4259 15 my boards.txt", None),
            ("Title\n28 33 9 2 4259 15 1 a", None),
            ("28 33 9 2 4259 15 a", None),
        ] {
            assert_eq!(trusted_output(text).as_deref(), trusted, "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn any_change_to_a_file_gives_settings_or_a_message_of_one_line(
            at in 0..=CLEAN.len(),
            junk in "[-+0-9 ,.a\r\n\u{0}\u{1a}\u{1b}\u{85}\u{a0}\u{feff}é船]{0,12}",
        ) {
            let text = format!("{}{junk}{}", &CLEAN[..at], &CLEAN[at..]);
            match text.parse::<Settings>() {
                Ok(settings) => prop_assert!(crate::robots::World::new(settings.setup()).is_ok()),
                Err(error) => {
                    let shown = format!("{error}{}", error.note());
                    prop_assert!(!shown.contains(char::is_control), "{shown:?}");
                }
            }
            prop_assert!(trusted_output(&text).is_none_or(|name| !name.contains('\n')));
        }
    }
}
