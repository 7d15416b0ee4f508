//! The rules that a game may be played under beside the usual ones, each with its name and meaning.

/// A rule that isn't the usual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HouseRule {
    /// The statistics store it, so it never changes.
    pub name: &'static str,
    pub meaning: &'static str,
}

impl HouseRule {
    /// Its meaning as the help of a flag, which has no full stop.
    pub fn help(self) -> &'static str {
        self.meaning.trim_end_matches('.')
    }
}

/// Mastermind's rule on repeats.
pub const NO_REPEATS: HouseRule =
    HouseRule { name: "no repeats", meaning: "No peg comes twice in the secret or in a guess." };
/// Mastermind's rule on guesses.
pub const HARD: HouseRule =
    HouseRule { name: "hard mode", meaning: "Every guess must fit all the feedback so far." };
/// Mastermind's rule on the first peg.
pub const NO_LEADING_ZERO: HouseRule = HouseRule {
    name: "no leading zero",
    meaning: "No secret or guess starts with 0, or with the peg that stands for it.",
};
/// The rule on where ships lie.
pub const NO_TOUCHING: HouseRule =
    HouseRule { name: "no touching", meaning: "No two ships share an edge or a corner." };
/// The rule on what a hit tells.
pub const NAMED_HITS: HouseRule = HouseRule {
    name: "named hits",
    meaning: "A hit says which ship it struck, as in the boxed game.",
};
/// The rule on what a sinking tells.
pub const SILENT_SINKINGS: HouseRule = HouseRule {
    name: "silent sinkings",
    meaning: "Nobody says that a ship has sunk, until the whole fleet has.",
};
/// The rule that rewards a hit.
pub const SHOOT_AGAIN: HouseRule =
    HouseRule { name: "a hit shoots again", meaning: "Any new hit earns another shot." };
/// The rule that makes a turn a volley.
pub const SALVO: HouseRule = HouseRule {
    name: "salvo",
    meaning: "A single for each ship that you have afloat, all chosen before any answer.",
};

/// Picks the rules that are on.
pub(super) fn in_force(rules: &[(HouseRule, bool)]) -> Vec<HouseRule> {
    rules.iter().filter_map(|&(rule, is_on)| is_on.then_some(rule)).collect()
}

/// The names of some rules.
pub fn names(rules: &[HouseRule]) -> Vec<&'static str> {
    rules.iter().map(|rule| rule.name).collect()
}
