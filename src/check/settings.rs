//! The settings of an assignment file that only a game can judge, and a fault in any setting.

use std::collections::BTreeMap;
use std::fmt::Display;

use toml::Spanned;

/// What an assignment file changes about a game. Each value knows its place in the file.
#[derive(Debug, Default)]
pub(super) struct GameSettings {
    pub(super) size: Option<Spanned<String>>,
    pub(super) messages: BTreeMap<Spanned<String>, Spanned<String>>,
    pub(super) ranges: BTreeMap<Spanned<String>, Spanned<[usize; 2]>>,
    pub(super) errors_in_file: Option<Spanned<bool>>,
    pub(super) has_reference: bool,
}

/// A fault in an assignment file.
#[derive(Debug)]
pub(crate) struct Flaw {
    /// The byte of the file at which it is.
    pub(super) offset: usize,
    pub(super) message: String,
}

impl Flaw {
    /// Blames `setting`. The message names it, and says what is allowed.
    pub(super) fn at<T>(setting: &Spanned<T>, message: impl Display) -> Self {
        Self { offset: setting.span().start, message: message.to_string() }
    }
}

/// The names in `text` that stand in braces. Braces round anything else are plain text.
pub(super) fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    let inside = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    inside.filter(|name| {
        name.starts_with(char::is_alphabetic)
            && name.chars().all(|it| it.is_alphanumeric() || "-_".contains(it))
    })
}
