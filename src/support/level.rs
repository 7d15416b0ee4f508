//! How hard a deduction puzzle is.

use std::fmt;

/// How hard a puzzle is: the hardest technique that solving it by reasoning alone has to use.
///
/// ```
/// assert!(parlour::Level::Easy < parlour::Level::Hard);
/// assert_eq!(parlour::Level::Medium.to_string(), "medium");
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Level {
    /// Each step takes one clue at a time.
    Easy,
    /// Some step compares two rows of a riddle, or asks where a ship can still fit.
    Medium,
    /// Some step supposes something, and follows that a short way to a contradiction.
    Hard,
}

impl Level {
    /// Every level, the easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The level of a puzzle that names none.
    pub(crate) const USUAL: Self = Self::Medium;

    /// The next easier level, if there is one.
    pub(crate) fn below(self) -> Option<Self> {
        Some(Self::ALL[(self as usize).checked_sub(1)?])
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["easy", "medium", "hard"][*self as usize])
    }
}
