//! Where an assignment comes from, so that its paths can be followed and its faults placed.

use std::path::{Path, PathBuf};

use toml::Spanned;

use crate::check::location::place_after;
use crate::check::settings::Flaw;
use crate::support::text::{is_control, quoted, visible_path};

/// The most characters in a name.
const MAX_NAME: usize = 60;

/// An assignment file.
#[derive(Clone, Copy, Debug)]
pub(super) struct Origin<'a> {
    pub(super) path: &'a Path,
    pub(super) text: &'a str,
}

impl Origin<'_> {
    /// The file that the assignment calls `name`, which is looked for from the assignment's folder.
    pub(super) fn beside(self, name: &str) -> PathBuf {
        self.path.parent().unwrap_or(Path::new("")).join(name)
    }

    /// The place of the byte at `offset`, as `FILE:LINE:COLUMN`.
    pub(super) fn place(self, offset: usize) -> String {
        let (line, column) = place_after(self.text.get(..offset).unwrap_or(self.text));
        format!("{}:{line}:{column}", visible_path(self.path))
    }
}

/// Checks a name that is to stand in a command, a check's id and a spreadsheet's header.
pub(super) fn plain_name(name: &Spanned<String>) -> Result<String, Flaw> {
    let text = name.get_ref();
    // Outside ASCII, an accent may be a character of its own.
    let is_allowed =
        |it: char| it.is_alphanumeric() || "-_ ".contains(it) || !it.is_ascii() && !is_control(it);
    let is_plain = text.starts_with(char::is_alphanumeric)
        && !text.ends_with(' ')
        && text.chars().all(is_allowed);
    if is_plain && text.chars().count() <= MAX_NAME {
        return Ok(text.clone());
    }
    Err(Flaw::at(
        name,
        format_args!(
            "{} can't be a name: start with a letter or a digit, and use up to {MAX_NAME} of those, \
             spaces, - and _",
            quoted(text)
        ),
    ))
}
