//! What the solver works out for the coach, in the player's own pegs: the secrets that remain, what
//! follows from the rows, and what one guess has to teach.

use super::look::Look;
use crate::Progress;
use crate::mastermind::deduction::{Names, Point, draw_secrets};
use crate::mastermind::{Code, ExplainError, Explanation, History, SolveError, Solver};

/// The most secrets that are listed.
const MOST_LISTED: usize = 120;
/// The most characters in a lesson's points of either kind, unless the first alone has more.
const LONGEST_LESSON: usize = 240;
/// How many secrets a position can be tried again with.
const PRACTICE_SECRETS: usize = 8;

/// The secrets that fit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Remaining {
    pub count: usize,
    /// The lowest of them.
    pub first: Vec<Code>,
}

/// What follows from the rows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Insight {
    /// The digits that each place can still hold.
    pub places: Vec<Vec<u8>>,
    pub points: Vec<Point>,
}

/// What there is to learn from one guess.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Lesson {
    /// What was known before it, and shows that it couldn't be the secret.
    pub ignored: Vec<String>,
    /// The simplest things that its feedback added.
    pub shown: Vec<String>,
    /// Some secrets that fit the rows before it.
    pub secrets: Vec<Code>,
}

impl Remaining {
    /// Finds those of `history`.
    pub fn new(history: &History, progress: &Progress) -> Result<Self, SolveError> {
        let solver = Solver::new(history, progress)?;
        Ok(Self { count: solver.count(), first: solver.secrets().take(MOST_LISTED).collect() })
    }
}

impl Insight {
    /// Explains `history`, whose pegs have this `look`.
    pub fn new(history: &History, look: Look, progress: &Progress) -> Result<Self, ExplainError> {
        let digits = (0..history.size().digits() as u8).map(|digit| look.name(digit)).collect();
        let explanation =
            Explanation::with_names(history, &Names::new(digits, look.noun()), progress)?;
        Ok(Self { places: explanation.places().to_vec(), points: explanation.points })
    }

    /// The point that a hint makes after so many `rows`: the simplest that the latest row has made
    /// possible, and if there is a choice, one that rules something out of a place.
    pub(super) fn hinted(&self, rows: usize) -> Option<&Point> {
        let is_stale = |point: &&Point| {
            (point.latest_row.map(|row| row + 1) != Some(rows), !point.rules_any_out())
        };
        self.points.iter().filter(|point| !point.rows.is_empty()).min_by_key(is_stale)
    }
}

impl Lesson {
    /// That of the last row of `history`. There is none if the rows can't be explained.
    pub fn new(history: &History, look: Look, progress: &Progress) -> Option<Self> {
        let (last, earlier) = history.rows().split_last()?;
        let before = history.truncated(earlier.len());
        let (known, now) =
            (Insight::new(&before, look, progress).ok()?, Insight::new(history, look, progress));
        let is_ignored =
            |point: &Point| point.claims.iter().any(|claim| !claim.holds(last.guess()));
        let is_new = |point: &Point| {
            let was_known = |claim| known.points.iter().any(|known| known.claims.contains(claim));
            !last.is_win()
                && point.latest_row == Some(earlier.len())
                && !point.claims.iter().all(was_known)
        };
        Some(Self {
            ignored: first_few(&known.points, &is_ignored),
            shown: now.map(|now| first_few(&now.points, &is_new)).unwrap_or_default(),
            secrets: draw_secrets(&before, PRACTICE_SECRETS, progress).ok()?,
        })
    }
}

/// The texts of the first `points` that pass a `test`, as far as they can be read at a glance.
fn first_few(points: &[Point], test: &dyn Fn(&Point) -> bool) -> Vec<String> {
    let mut length = 0;
    let has_room = |text: &String| {
        let is_first = length == 0;
        length += text.len();
        is_first || length <= LONGEST_LESSON
    };
    points.iter().filter(|it| test(it)).map(|it| it.text.clone()).take_while(has_room).collect()
}
