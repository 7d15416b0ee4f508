//! The marks of a game on the table, and the reports that they make.

use serde::{Deserialize, Serialize};

use crate::battleships::{Cell, CellSet, Error, History, Report, ShipName};

/// What a shot at one cell showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Finding {
    Miss,
    Hit,
    /// A hit that sank a ship of this length.
    Sunk(usize),
    /// A hit that sank a ship whose length wasn't told.
    SunkUntold,
}

impl Finding {
    /// Tells whether a ship sank.
    pub(super) fn is_sinking(self) -> bool {
        matches!(self, Self::Sunk(_) | Self::SunkUntold)
    }
}

/// One tile that was shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub cell: Cell,
    pub finding: Finding,
    /// The ship that it struck, if that was told.
    pub name: Option<ShipName>,
    /// In a salvo, the number of its volley. Numbers rise, and may leave gaps.
    pub volley: Option<usize>,
}

/// Splits marks that are in firing order into those of each report.
pub(super) fn by_report(marks: &[Mark]) -> impl DoubleEndedIterator<Item = &[Mark]> {
    marks.chunk_by(|one, next| one.volley.is_some() && one.volley == next.volley)
}

/// Adds the reports of `marks` to an `empty` history, unless they plainly can't be.
pub(super) fn history_of(marks: &[Mark], mut empty: History) -> Result<History, Error> {
    by_report(marks).try_for_each(|marks| empty.push(report_of(marks))).map(|()| empty)
}

/// The report of marks that were answered together.
fn report_of(marks: &[Mark]) -> Report {
    let cells = |are_hits: bool| -> CellSet {
        let alike = marks.iter().filter(|mark| (mark.finding != Finding::Miss) == are_hits);
        alike.map(|mark| mark.cell).collect()
    };
    let length = |mark: &Mark| match mark.finding {
        Finding::Sunk(length) => Some(length),
        _ => None,
    };
    let sunk: Vec<usize> = marks.iter().filter_map(length).collect();
    let untold = marks.iter().filter(|mark| mark.finding == Finding::SunkUntold).count();
    let report = Report::new(cells(true), cells(false), &sunk).with_untold_sinkings(untold);
    let names = marks.iter().filter_map(|mark| Some((mark.cell, mark.name?)));
    names.fold(report, |report, (cell, name)| report.with_name(cell, name))
}
