//! One of an instructor's tests: what a program is given, and what of its output is compared.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Deserialize;

use super::script::Script;
use crate::support::rng::SeededRng;

/// The most bytes that a program may print in a test.
const OUTPUT_LIMIT: usize = 4 << 20;

/// A test, with every setting checked.
#[derive(Clone, Debug)]
pub(super) struct TestCase {
    pub(super) name: String,
    pub(super) input: String,
    pub(super) args: Vec<String>,
    /// The files that are supplied, each with its text.
    pub(super) files: Vec<(String, String)>,
    /// The numbers that are drawn from the seed, each of which stands in for `{NAME}`.
    pub(super) numbers: BTreeMap<String, RangeInclusive<i64>>,
    /// What is compared, each with its text unless the reference gives that.
    pub(super) outputs: Vec<(Channel, Option<String>)>,
}

/// Something that a run puts out.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Channel {
    Stdout,
    Stderr,
    /// Standard error, but only if the reference prints there.
    #[serde(skip)]
    StderrIfUsed,
    Status,
    #[serde(skip)]
    File(String),
}

/// The numbers that were drawn for a test, each beside its placeholder.
#[derive(Debug)]
pub(super) struct Numbers(Vec<(String, String)>);

impl TestCase {
    /// Draws this test's numbers.
    pub(super) fn draw(&self, rng: &mut SeededRng) -> Numbers {
        let draw = |(name, range): (&String, &RangeInclusive<i64>)| {
            let above_least = rng.within(0..=range.end().abs_diff(*range.start()) as usize);
            let number = range.start().wrapping_add_unsigned(above_least as u64);
            (format!("{{{name}}}"), number.to_string())
        };
        Numbers(self.numbers.iter().map(draw).collect())
    }

    /// The run that this test is with `numbers`.
    pub(super) fn script(&self, numbers: &Numbers) -> Script {
        let files = self.files.iter().map(|(name, text)| (name.clone(), numbers.fill(text)));
        Script {
            arguments: self.args.iter().map(|argument| numbers.fill(argument)).collect(),
            files: files.collect(),
            redirected: Some(numbers.fill(&self.input)),
            output_limit: Some(OUTPUT_LIMIT),
            ..Script::default()
        }
    }
}

impl Numbers {
    /// Gives `text` with each number in place of its placeholder.
    pub(super) fn fill(&self, text: &str) -> String {
        self.0.iter().fold(text.to_owned(), |text, (name, number)| text.replace(name, number))
    }
}

impl Channel {
    /// What a sentence calls it.
    pub(super) fn name(&self) -> &str {
        match self {
            Self::Stdout => "its output",
            Self::Stderr | Self::StderrIfUsed => "standard error",
            Self::Status => "its exit status",
            Self::File(name) => name,
        }
    }
}
