//! What a brief asks for, as data: the requirements that are checked, and the rest of its terms.

use super::build::Standard;
use super::handin::Shape;
use crate::support::text::quoted;

/// The id of the check that a program builds the course's way.
pub(super) const COMPILES: &str = "build.compiles";

/// One thing that a brief asks for and a run can show.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Requirement {
    /// The lasting name, as `group.name`.
    pub(crate) id: &'static str,
    /// Where the brief has it.
    pub(crate) place: &'static str,
    pub(crate) text: &'static str,
    /// Whether the brief leaves it open, so that differing from Parlour is a note.
    pub(crate) is_open: bool,
}

/// The terms of one assignment.
#[derive(Debug)]
pub(crate) struct Brief {
    /// The game's name on the command line.
    pub(crate) name: &'static str,
    /// Full marks.
    pub(crate) points: f64,
    /// The groups of checks that are worth a fifth of the marks between them.
    pub(super) fifth: &'static [&'static str],
    pub(super) shape: Shape,
    pub(super) standard: Standard,
    /// What no run can show.
    pub(super) for_a_person: &'static [&'static str],
}

/// A word of `--only` that is neither a check nor a group.
#[derive(Debug, thiserror::Error)]
#[error(
    "{} is neither a check nor a group of checks: --list shows them. The groups are {groups}",
    quoted(word)
)]
pub(crate) struct UnknownCheck {
    word: String,
    groups: String,
}

impl Requirement {
    /// The part of the id before its dot.
    pub(super) fn group(&self) -> &'static str {
        self.id.split('.').next().unwrap_or(self.id)
    }

    /// Tells whether `word` is this requirement's id or group.
    fn is_named(&self, word: &str) -> bool {
        [self.id, self.group()].iter().any(|name| name.eq_ignore_ascii_case(word.trim()))
    }
}

/// Keeps those of `all` that `words` name. Without any words, that is all of them.
pub(crate) fn select(
    all: Vec<Requirement>,
    words: &[String],
) -> Result<Vec<Requirement>, UnknownCheck> {
    if let Some(word) = words.iter().find(|word| !all.iter().any(|one| one.is_named(word))) {
        let mut groups: Vec<&str> = all.iter().map(Requirement::group).collect();
        groups.sort_unstable();
        groups.dedup();
        return Err(UnknownCheck { word: word.clone(), groups: groups.join(", ") });
    }
    let is_wanted = |one: &Requirement| words.is_empty() || words.iter().any(|w| one.is_named(w));
    Ok(all.into_iter().filter(is_wanted).collect())
}
