//! What a brief asks for, as data: the requirements that are checked, and how they are weighted.

use std::borrow::Cow;

use super::points::Points;
use crate::support::text::quoted;

/// The parts of a check on something that the brief leaves open. The worst that it gives is a note.
pub(super) const NOTE: u64 = 0;
/// Its parts once it is a check: by `--strict`, a reference solution or an assignment file.
pub(super) const SETTLED_PARTS: u64 = 1;

/// A handle on one of a game's checks. Each game makes its own from the enum that [`checks`] declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CheckId(pub(super) usize);

/// One thing that a problem asks for and a run can show.
#[derive(Clone, Debug)]
pub(crate) struct Requirement {
    pub(super) check: CheckId,
    /// The lasting name, as `group.name`.
    pub(super) id: Cow<'static, str>,
    /// Its share of its group's weight, beside the parts of the group's other checks.
    pub(super) parts: u64,
    /// The points that it carries instead of that share, as a test may.
    pub(super) points: Option<Points>,
    /// Where the brief has it.
    pub(super) place: Cow<'static, str>,
    pub(super) text: Cow<'static, str>,
    /// Whether this version of the problem has it, and its assignment file doesn't skip it.
    pub(super) applies: bool,
}

/// A kind of problem as it is built in, before an assignment file changes anything.
#[derive(Debug)]
pub(crate) struct Brief {
    /// The game's name on the command line.
    pub(crate) name: &'static str,
    /// The problem as an assignment file has it. The next four values come from that.
    pub(super) text: &'static str,
    /// The one file that is handed in, unless the program has several.
    pub(super) file: Option<&'static str>,
    pub(super) standard: &'static str,
    /// Full marks.
    pub(super) points: usize,
    /// Each group of checks, with its percentage of the marks.
    pub(super) weights: &'static [(&'static str, usize)],
    /// Which it has of the settings that not every problem has.
    pub(super) keys: &'static [&'static str],
    /// What no run can show.
    pub(super) for_a_person: &'static [&'static str],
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
        pub(super) const REQUIREMENTS: &[Requirement] = &[$(
            Requirement::new(Check::$name.id(), $id, $parts, $place, $text),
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
    /// A row of a game's table.
    pub(super) const fn new(
        check: CheckId,
        id: &'static str,
        parts: u64,
        place: &'static str,
        text: &'static str,
    ) -> Self {
        let (id, place, text) = (Cow::Borrowed(id), Cow::Borrowed(place), Cow::Borrowed(text));
        Self { check, id, parts, points: None, place, text, applies: true }
    }

    /// The part of the id before its dot.
    pub(super) fn group(&self) -> &str {
        self.id.split('.').next().unwrap_or(&self.id)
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
    pub(super) fn is_named(&self, word: &str) -> bool {
        [&self.id, self.group()].iter().any(|name| name.eq_ignore_ascii_case(word.trim()))
    }
}

/// The groups of `requirements`, in their order.
pub(super) fn groups<'r>(requirements: impl IntoIterator<Item = &'r Requirement>) -> Vec<&'r str> {
    let mut groups: Vec<&str> = requirements.into_iter().map(Requirement::group).collect();
    groups.dedup();
    groups
}

/// Says that `word` names no check and none of the `groups`.
pub(super) fn unknown_check(word: &str, groups: &[&str]) -> String {
    format!(
        "{} is neither a check nor a group of checks: --list shows them. The groups are {}",
        quoted(word),
        groups.join(", ")
    )
}
