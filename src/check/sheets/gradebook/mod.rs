//! A course system's gradebook export, which is handed back with one column filled in.

mod column;
mod error;
mod roster;
mod system;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};

pub(crate) use error::GradebookError;
use roster::Student;
use system::{System, exported_points};

use super::cell::points;
use super::table::Table;
use crate::check::Points;
use crate::support::text::{is_digits, ungrouped, visible};

/// What the systems put in a cell that has no mark.
const NO_MARK: [&str; 6] = ["", "-", "N/A", "Needs Grading", "Needs Marking", "In Progress"];

/// The students on one side only, safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Unmatched {
    /// Each as `id`.
    pub(crate) only_in_download: Vec<String>,
    /// Each as `id (name)`.
    pub(crate) only_in_gradebook: Vec<String>,
}

/// An export, with the column that takes the marks and the row of each student.
#[derive(Debug)]
pub(crate) struct Gradebook {
    table: Table,
    system: System,
    column: usize,
    students: Vec<Student>,
}

impl Gradebook {
    /// Reads an export for the students with `ids`, which are the ones that the other methods know.
    /// The marks go in the named `column`, or else in the only assignment or the one with `title`.
    pub(crate) fn read(
        bytes: &[u8],
        column: Option<&str>,
        title: Option<&str>,
        ids: &[&str],
    ) -> Result<Self, GradebookError> {
        let table = Table::read(bytes)?;
        let system = System::of(&table);
        let students = roster::students(&table, system, ids)?;
        let column = column::choose(&table, system, column, title)?;
        Ok(Self { table, system, column, students })
    }

    /// The header of the column that takes the marks. It may hold control characters.
    pub(crate) fn column(&self) -> &str {
        self.table.header.text(self.column)
    }

    /// Full marks in that column, if the export says.
    pub(crate) fn points_possible(&self) -> Option<Points> {
        exported_points(self.system.maximum(&self.table, self.column)?)
    }

    /// Who is among `ids` or in the export, but not both.
    pub(crate) fn compare(&self, ids: &[&str]) -> Unmatched {
        let ours: HashSet<&str> = ids.iter().copied().collect();
        let (both, theirs): (Vec<&Student>, _) =
            self.students.iter().partition(|it| it.is_matched && ours.contains(it.id.as_str()));
        let both: HashSet<&str> = both.iter().map(|student| student.id.as_str()).collect();
        Unmatched {
            only_in_download: ids
                .iter()
                .filter(|id| !both.contains(**id))
                .map(|id| visible(id))
                .collect(),
            only_in_gradebook: theirs.into_iter().map(Student::label).collect(),
        }
    }

    /// The name that the export has for a student.
    pub(crate) fn name_of(&self, id: &str) -> Option<String> {
        let student = self.students.iter().find(|it| it.is_matched && it.id == id)?;
        Some(student.name.clone()).filter(|name| !name.is_empty())
    }

    /// The export with `scores` in its column. A student without a score keeps their cell.
    pub(crate) fn filled(&self, scores: &[(&str, Option<Points>)]) -> Vec<u8> {
        let decimal_sign = if self.has_decimal_commas() { "," } else { "." };
        let edits = self.scored(scores).filter_map(|(student, score)| {
            let text = score?.to_string().replace('.', decimal_sign);
            Some(self.table.set_cell(&self.table.rows[student.row], self.column, &text))
        });
        self.table.source.edited(&edits.collect::<Vec<_>>())
    }

    /// The students without a score whose cell keeps an earlier mark, as `id (name): mark`.
    pub(crate) fn kept_marks(&self, scores: &[(&str, Option<Points>)]) -> Vec<String> {
        self.earlier_marks(scores, |_, score| score.is_none())
    }

    /// The students whose score replaces a different mark, such as Canvas's `EX` for one who is
    /// excused, as `id (name): mark`.
    pub(crate) fn replaced_marks(&self, scores: &[(&str, Option<Points>)]) -> Vec<String> {
        self.earlier_marks(scores, |mark, score| score.is_some() && score != points(mark))
    }

    /// The students whose cell has a mark, where `is_listed` picks that mark and their score.
    fn earlier_marks(
        &self,
        scores: &[(&str, Option<Points>)],
        is_listed: impl Fn(&str, Option<Points>) -> bool,
    ) -> Vec<String> {
        let listed = self.scored(scores).filter_map(|(student, score)| {
            let mark = self.table.rows[student.row].text(self.column);
            let is_mark = !NO_MARK.iter().any(|it| mark.eq_ignore_ascii_case(it));
            (is_mark && is_listed(mark, score))
                .then(|| format!("{}: {}", student.label(), visible(mark)))
        });
        listed.collect()
    }

    /// Each student who is in `scores`, in the export's order.
    fn scored(
        &self,
        scores: &[(&str, Option<Points>)],
    ) -> impl Iterator<Item = (&Student, Option<Points>)> {
        let scores: HashMap<&str, Option<Points>> = scores.iter().copied().collect();
        let matched = self.students.iter().filter(|student| student.is_matched);
        matched.filter_map(move |student| Some((student, *scores.get(student.id.as_str())?)))
    }

    /// Tells whether the export writes decimals with a comma. The column's own numbers come first.
    fn has_decimal_commas(&self) -> bool {
        let maximum = self.system.maximum(&self.table, self.column);
        let own = self.table.rows.iter().map(|row| row.text(self.column)).chain(maximum);
        let columns = self.system.writable_columns(&self.table);
        let others = self.table.rows.iter().flat_map(|row| columns.iter().map(|&at| row.text(at)));
        own.chain(others).find_map(decimal_sign) == Some(',')
    }
}

/// What stands before the decimals of `text`, if it is a number that leaves no doubt.
fn decimal_sign(text: &str) -> Option<char> {
    let sign = text.chars().rfind(|it| ['.', ','].contains(it))?;
    let is_number = is_digits(&text.replace(['.', ','], "")) && text.matches(sign).count() == 1;
    (is_number && ungrouped(text).contains(sign)).then_some(sign)
}
