//! Matching a gradebook's rows to a download's students.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::error::GradebookError;
use super::system::System;
use crate::check::sheets::cell::{GUARD, without_zeros};
use crate::check::sheets::table::Table;
use crate::support::text::{quoted, visible};

/// A student's row.
#[derive(Debug)]
pub(super) struct Student {
    /// Its place among the table's rows.
    pub(super) row: usize,
    /// The id as the download has it, or else as the gradebook does.
    pub(super) id: String,
    pub(super) name: String,
    pub(super) is_matched: bool,
}

impl Student {
    /// The id and the name, safe to print.
    pub(super) fn label(&self) -> String {
        visible(&if self.name.is_empty() {
            self.id.clone()
        } else {
            format!("{} ({})", self.id, self.name)
        })
    }
}

/// The students of `table`, matched on the column that has the most of `ids`.
pub(super) fn students(
    table: &Table,
    system: System,
    ids: &[&str],
) -> Result<Vec<Student>, GradebookError> {
    let columns = system.id_columns(table);
    let own = *columns.first().ok_or(GradebookError::NoIdColumn)?;
    let cells = |column: usize| -> Vec<&str> {
        let texts = table.rows.iter().map(|row| row.text(column));
        texts.map(|text| if column == own { system.id(text) } else { text }).collect()
    };
    let count = |column: &usize| matches(&cells(*column), ids).into_iter().flatten().count();
    let best = columns.iter().copied().min_by_key(|column| Reverse(count(column))).unwrap_or(own);
    let (cells, own_cells) = (cells(best), cells(own));
    let students = matches(&cells, ids).into_iter().enumerate().filter_map(|(row, matched)| {
        let name = system.name(table, &table.rows[row]);
        let id = matched.or([cells[row], own_cells[row]].into_iter().find(|it| !it.is_empty()))?;
        let is_student = matched.is_some() || !system.is_placeholder(&name);
        is_student.then(|| Student { row, id: id.to_owned(), name, is_matched: matched.is_some() })
    });
    let students: Vec<Student> = students.collect();
    let first = students.first().ok_or(GradebookError::NoStudents)?;
    match ids.first() {
        Some(ours) if !students.iter().any(|it| it.is_matched) => Err(GradebookError::NoMatch {
            column: quoted(table.header.text(best)),
            theirs: quoted(&first.id),
            ours: quoted(ours),
        }),
        _ => Ok(students),
    }
}

/// Which of `ids` each of `cells` is. A match that isn't exact must be the only one on both sides.
fn matches<'a>(cells: &[&str], ids: &[&'a str]) -> Vec<Option<&'a str>> {
    let exact: HashSet<&str> = ids.iter().copied().collect();
    let (ours, theirs) = (by_loose_form(ids), by_loose_form(cells));
    let matched = |cell: &&str| {
        let form = loose_form(cell);
        let loose = || theirs[&form].and(*ours.get(&form)?);
        exact.get(*cell).copied().or_else(loose).filter(|_| !cell.is_empty())
    };
    cells.iter().map(matched).collect()
}

/// Each of `ids` by its loose form, or `None` where different ones share it.
fn by_loose_form<'a>(ids: &[&'a str]) -> HashMap<String, Option<&'a str>> {
    let mut forms = HashMap::new();
    for &id in ids {
        forms.entry(loose_form(id)).or_insert(Some(id)).take_if(|first| *first != id);
    }
    forms
}

/// An id without its case, its guard, its leading zeros, or an email address's domain.
fn loose_form(id: &str) -> String {
    let id = id.trim_start_matches(GUARD);
    let user = id.split_once('@').map(|(user, _)| user).filter(|user| !user.is_empty());
    without_zeros(user.unwrap_or(id)).to_lowercase()
}
