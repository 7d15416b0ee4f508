//! What a brief asks for, as data: the requirements that are checked, and how they are weighted.

use super::build::Standard;
use crate::support::text::quoted;

/// The parts of a check on something that the brief leaves open. The worst that it gives is a note.
pub(super) const NOTE: u64 = 0;

/// A handle on one of a game's checks. Each game makes its own from the enum that [`checks`] declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CheckId(pub(super) usize);

/// One thing that a brief asks for and a run can show.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Requirement {
    pub(super) check: CheckId,
    /// The lasting name, as `group.name`.
    pub(crate) id: &'static str,
    /// Its share of its group's weight, beside the parts of the group's other checks.
    pub(super) parts: u64,
    /// Where the brief has it.
    pub(super) place: &'static str,
    pub(super) text: &'static str,
}

/// One assignment: what is handed in, what is checked, and for how many points.
#[derive(Debug)]
pub(crate) struct Brief {
    /// The game's name on the command line.
    pub(crate) name: &'static str,
    /// Full marks.
    pub(crate) points: f64,
    /// Every requirement, in the order of the report.
    pub(crate) requirements: &'static [Requirement],
    /// Each group of checks, with its percentage of the marks.
    pub(crate) weights: &'static [(&'static str, u64)],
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

/// Declares a game's enum `Check` and its `REQUIREMENTS` from one table, so that checks refer to each
/// other by names that the compiler knows. A row is `Name = id, parts, place, requirement;`.
macro_rules! checks {
    ($($name:ident = $id:literal, $parts:expr, $place:literal, $text:literal;)*) => {
        /// One of this game's checks.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(super) enum Check {
            $($name,)*
        }

        /// What each check requires, in the order of the report.
        const REQUIREMENTS: &[Requirement] = &[$(
            Requirement { check: Check::$name.id(), id: $id, parts: $parts, place: $place, text: $text },
        )*];

        impl Check {
            /// The handle by which the code for all games knows this check.
            pub(super) const fn id(self) -> CheckId {
                CheckId(self as usize)
            }

            /// The check that has this handle.
            pub(super) const fn of(id: CheckId) -> Self {
                [$(Self::$name,)*][id.0]
            }
        }

        impl From<Check> for CheckId {
            fn from(check: Check) -> Self {
                check.id()
            }
        }
    };
}
pub(super) use checks;

impl Requirement {
    /// The part of the id before its dot.
    pub(super) fn group(&self) -> &'static str {
        self.id.split('.').next().unwrap_or(self.id)
    }

    /// Tells whether the brief leaves it open, so that differing from Parlour is a note.
    pub(super) fn is_open(&self) -> bool {
        self.parts == NOTE
    }

    /// Tells whether it is about building the program, which isn't run for it.
    pub(super) fn is_about_building(&self) -> bool {
        self.group() == "build"
    }

    /// Tells whether it is judged on the build with sanitizers.
    pub(super) fn needs_sanitizers(&self) -> bool {
        self.group() == "memory"
    }

    /// Tells whether `word` is this requirement's id or group.
    fn is_named(&self, word: &str) -> bool {
        [self.id, self.group()].iter().any(|name| name.eq_ignore_ascii_case(word.trim()))
    }
}

impl Brief {
    /// The requirements that `words` name. Without any words, that is all of them.
    pub(crate) fn select(&self, words: &[String]) -> Result<Vec<Requirement>, UnknownCheck> {
        let all = self.requirements;
        if let Some(word) = words.iter().find(|word| !all.iter().any(|one| one.is_named(word))) {
            let mut groups: Vec<&str> = self.weights.iter().map(|(group, _)| *group).collect();
            groups.sort_unstable();
            return Err(UnknownCheck { word: word.clone(), groups: groups.join(", ") });
        }
        let is_wanted =
            |one: &&Requirement| words.is_empty() || words.iter().any(|w| one.is_named(w));
        Ok(all.iter().filter(is_wanted).copied().collect())
    }
}
