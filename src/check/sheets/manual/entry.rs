//! What the marker typed for one student.

use super::columns::{Column, Field};
use super::error::{ManualError, Place};
use crate::check::Points;
use crate::check::sheets::cell::points;
use crate::check::sheets::layout::Layout;
use crate::check::sheets::table::Row;
use crate::support::text::ungrouped;

/// The ways to say that a hand-in is late. A spreadsheet saves a tick box in its own language.
const YES: [&str; 11] = ["yes", "y", "true", "t", "1", "x", "late", "ja", "wahr", "oui", "vrai"];
/// The ways to say that it isn't.
const NO: [&str; 10] = ["no", "n", "false", "f", "0", "on time", "nein", "falsch", "non", "faux"];

/// One student's row. An empty cell is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// Overrides what the download says.
    pub(crate) is_late: Option<bool>,
    /// One for each problem of the layout.
    pub(crate) problems: Vec<ProblemEntry>,
    /// Replaces the final score, late penalty included.
    pub(crate) score: Option<Points>,
    /// As it was typed, with LF line ends. It may hold control characters.
    pub(crate) comment: String,
}

/// One student's cells for one problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ProblemEntry {
    /// Replaces the points from the checks.
    pub(crate) points: Option<Points>,
    /// One for each manual item of the problem.
    pub(crate) items: Vec<Option<Points>>,
}

impl Entry {
    /// An entry with nothing typed.
    pub(super) fn blank(layout: &Layout) -> Self {
        let problems = layout
            .problems
            .iter()
            .map(|it| ProblemEntry { points: None, items: vec![None; it.items.len()] });
        Self { is_late: None, problems: problems.collect(), score: None, comment: String::new() }
    }

    /// This entry with what `row` has in `columns`.
    pub(super) fn with(mut self, row: &Row, columns: &[Column]) -> Result<Self, ManualError> {
        for column in columns {
            let Some(place) = column.place.filter(|&at| !row.text(at).is_empty()) else { continue };
            let points = column.max.map(|max| points_within(row, place, max)).transpose()?;
            match column.field {
                Field::Id | Field::Name => {}
                Field::Late => self.is_late = Some(is_yes(row, place)?),
                Field::Problem(at) => self.problems[at].points = points,
                Field::Item(at, item) => self.problems[at].items[item] = points,
                Field::Score => self.score = points,
                Field::Comment => row.text(place).clone_into(&mut self.comment),
            }
        }
        Ok(self)
    }
}

/// Reads a cell of at most `max` points.
fn points_within(row: &Row, column: usize, max: Points) -> Result<Points, ManualError> {
    let (text, place) = (row.text(column), || Place::new(row, column));
    let is_negative = || text.strip_prefix(['-', '−']).and_then(points).is_some();
    let has_other_reading = |first| {
        points(&ungrouped(text))
            .is_some_and(|it| it != first && it <= max && !text.starts_with('0'))
    };
    match points(text) {
        Some(points) if points > max => Err(ManualError::AboveMaximum(place(), max)),
        Some(points) if has_other_reading(points) => Err(ManualError::AmbiguousComma(place())),
        Some(points) => Ok(points),
        None if is_negative() => Err(ManualError::Negative(place())),
        None => Err(ManualError::NotNumber(place())),
    }
}

/// Reads a cell that says yes or no.
fn is_yes(row: &Row, column: usize) -> Result<bool, ManualError> {
    let is_among =
        |words: &[&str]| words.iter().any(|it| it.eq_ignore_ascii_case(row.text(column)));
    if is_among(&YES) || is_among(&NO) {
        Ok(is_among(&YES))
    } else {
        Err(ManualError::NotYesOrNo(Place::new(row, column)))
    }
}
