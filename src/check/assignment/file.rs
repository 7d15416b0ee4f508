//! An assignment file as it is written, with each value's place and nothing but its type checked.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use crate::check::points::Points;
use crate::check::test_case::Channel;

/// A table whose keys and values know their places.
pub(super) type Table<T> = BTreeMap<Spanned<String>, Spanned<T>>;

/// The whole file.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AssignmentFile {
    pub(super) title: Option<String>,
    pub(super) seed: Option<u64>,
    pub(super) late_penalty: Option<Spanned<f64>>,
    pub(super) timeout: Option<Spanned<f64>>,
    #[serde(default)]
    pub(super) problem: Vec<Spanned<ProblemTable>>,
}

/// One `[[problem]]`.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct ProblemTable {
    pub(super) game: Option<Spanned<String>>,
    pub(super) name: Option<Spanned<String>>,
    pub(super) file: Option<Spanned<String>>,
    pub(super) standard: Option<Spanned<String>>,
    pub(super) reference: Option<Spanned<String>>,
    pub(super) points: Option<Spanned<Points>>,
    pub(super) skip: Vec<Spanned<String>>,
    pub(super) weights: Table<Points>,
    pub(super) manual: Table<Points>,
    pub(super) size: Option<Spanned<String>>,
    pub(super) messages: Table<String>,
    pub(super) ranges: Table<[usize; 2]>,
    pub(super) errors_in_file: Option<Spanned<bool>>,
    pub(super) test: Vec<Spanned<TestTable>>,
}

/// One `[[problem.test]]`.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct TestTable {
    pub(super) name: Option<Spanned<String>>,
    pub(super) description: Option<String>,
    pub(super) points: Option<Points>,
    pub(super) input: Option<Spanned<String>>,
    pub(super) args: Vec<Spanned<String>>,
    pub(super) files: Option<Spanned<Files>>,
    pub(super) numbers: Table<[i64; 2]>,
    pub(super) compare: Option<Vec<Channel>>,
    pub(super) outputs: Option<Spanned<Files>>,
    pub(super) expected: Option<Spanned<String>>,
    pub(super) expected_stderr: Option<Spanned<String>>,
    pub(super) expected_status: Option<u8>,
}

/// Some files: by their names alone, or each with its text.
#[derive(Debug, Deserialize)]
#[serde(
    untagged,
    expecting = "expected a list of files' names, or a table such as { \"in.txt\" = \"text\" }"
)]
pub(super) enum Files {
    Named(Vec<String>),
    Written(BTreeMap<String, String>),
}

impl Files {
    /// Each name, with its text if that is given.
    pub(super) fn entries(&self) -> Vec<(&str, Option<&str>)> {
        match self {
            Self::Named(names) => names.iter().map(|name| (name.as_str(), None)).collect(),
            Self::Written(files) => {
                files.iter().map(|(name, text)| (name.as_str(), Some(text.as_str()))).collect()
            }
        }
    }
}
