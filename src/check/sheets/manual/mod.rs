//! `manual.csv`: the marker's own points, overrides and comments.
//!
//! Columns are found by their headers. Other columns, and rows without an id, are the marker's own.

mod columns;
mod entry;
mod error;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};

use columns::{Column, Field, comparable};
pub(crate) use entry::{Entry, ProblemEntry};
pub(crate) use error::ManualError;
use error::Place;

use super::cell::{GUARD, text_cell, without_zeros};
use super::layout::Layout;
use super::table::{Row, Table};
use crate::support::text::is_digits;

/// The most digits that Excel saves as they are. It rounds a longer number, as in `1.23457E+11`.
const MAX_SAFE_DIGITS: usize = 11;

/// A student's row.
#[derive(Debug)]
struct Student {
    /// The id in comparable form, with any leading zeros that the cell has.
    id: String,
    line: usize,
    entry: Entry,
}

/// The file, read and checked.
#[derive(Debug)]
pub(crate) struct Manual {
    table: Table,
    columns: Vec<Column>,
    /// The rows, by `key`.
    students: HashMap<String, Student>,
    blank: Entry,
}

impl Manual {
    /// The file before there is one. `extended` gives its first contents.
    pub(crate) fn empty(layout: &Layout) -> Self {
        Self {
            table: Table::blank(),
            columns: Column::all(layout),
            students: HashMap::new(),
            blank: Entry::blank(layout),
        }
    }

    /// Reads the file, and checks every student's row.
    pub(crate) fn read(bytes: &[u8], layout: &Layout) -> Result<Self, ManualError> {
        let table = Table::read(bytes)?;
        let (columns, blank) = (placed_columns(&table.header, layout)?, Entry::blank(layout));
        let id_place = columns.iter().find(|it| it.field == Field::Id).and_then(|it| it.place);
        let id_place = id_place.ok_or(ManualError::NoId(table.header.cells[0].line))?;
        let mut students = HashMap::new();
        for row in table.rows.iter().filter(|row| !row.text(id_place).is_empty()) {
            if let Some(place) = split_cell(&table, row) {
                return Err(ManualError::LongRow(Place::new(row, place), table.separator));
            }
            let (cell, entry) = (&row.cells[id_place], blank.clone().with(row, &columns)?);
            let student = Student { id: comparable(&cell.text), line: cell.line, entry };
            if let Some(first) = students.insert(key(&cell.text), student) {
                return Err(ManualError::RepeatedStudent(Place::new(row, id_place), first.line));
            }
        }
        Ok(Self { table, columns, students, blank })
    }

    /// What was typed for a student, which is nothing if they have no row.
    pub(crate) fn entry(&self, id: &str) -> Entry {
        self.student(id).map_or(&self.blank, |student| &student.entry).clone()
    }

    /// The file with a row for each of `students` (id and name) and with every column, or `None` if
    /// it has them all. Bytes are only added.
    pub(crate) fn extended(&self, students: &[(&str, &str)]) -> Option<Vec<u8>> {
        let table = &self.table;
        let lengths = table.rows.iter().map(|row| row.cells.len());
        let width = lengths.fold(table.header.cells.len(), usize::max);
        let new: Vec<&Column> = self.columns.iter().filter(|it| it.place.is_none()).collect();
        let field_at = |at| self.columns.iter().find(|it| it.place == Some(at)).map(|it| it.field);
        let mut fields: Vec<Option<Field>> = (0..width).map(field_at).collect();
        let mut edits = Vec::new();
        if new.is_empty() {
            fields.truncate(table.header.cells.len());
        } else {
            let headers: Vec<String> = new.iter().map(|column| column.header()).collect();
            let blanks = vec![""; new.len()];
            edits.push(table.add_cells(&table.header, width, &headers));
            edits.extend(table.rows.iter().map(|row| table.add_cells(row, width, &blanks)));
            fields.extend(new.iter().map(|column| Some(column.field)));
        }
        let rows = self.new_rows(students, &fields);
        edits.push(table.add_rows(&rows));
        (!new.is_empty() || !rows.is_empty()).then(|| table.source.edited(&edits))
    }

    /// The lines of the rows that have an entry, though their id is none of `ids`.
    pub(crate) fn stray_lines<'i>(&self, ids: impl Iterator<Item = &'i str>) -> Vec<usize> {
        let known: HashSet<usize> = ids.filter_map(|id| Some(self.student(id)?.line)).collect();
        let filled = self.students.values().filter(|student| student.entry != self.blank);
        let mut lines = Vec::from_iter(filled.map(|it| it.line).filter(|it| !known.contains(it)));
        lines.sort_unstable();
        lines
    }

    /// The row that answers to `id`.
    fn student(&self, id: &str) -> Option<&Student> {
        let id = comparable(id);
        self.students.get(&format!("{GUARD}{id}")).or_else(|| self.students.get(without_zeros(&id)))
    }

    /// The cells, under `fields`, of each of `students` who has no row.
    fn new_rows(&self, students: &[(&str, &str)], fields: &[Option<Field>]) -> Vec<Vec<String>> {
        let mut spellings: HashMap<String, HashSet<String>> = HashMap::new();
        for id in students.iter().map(|(id, _)| comparable(id)) {
            spellings.entry(without_zeros(&id).to_owned()).or_default().insert(id);
        }
        let mut added = HashSet::new();
        let rows = students.iter().filter_map(|(id, name)| {
            let own = comparable(id);
            // Ids such as 7 and 007 are told apart only if a spreadsheet keeps them as text.
            let is_shared = spellings[without_zeros(&own)].len() > 1;
            let has_row = self.student(id).is_some_and(|it| !is_shared || it.id == own);
            let needs_guard = is_shared || is_digits(&own) && own.len() > MAX_SAFE_DIGITS;
            let cell = |field: &Option<Field>| match field {
                Some(Field::Id) if needs_guard => format!("{GUARD}{own}"),
                Some(Field::Id) => text_cell(id),
                Some(Field::Name) => text_cell(name),
                _ => String::new(),
            };
            (!has_row && !own.is_empty() && added.insert(own.clone()))
                .then(|| fields.iter().map(cell).collect())
        });
        rows.collect()
    }
}

/// The columns for `layout`, each with its place in `header`.
fn placed_columns(header: &Row, layout: &Layout) -> Result<Vec<Column>, ManualError> {
    let mut columns = Column::all(layout);
    for (place, text) in header.texts().enumerate() {
        let Some(found) = Column::find(&columns, text) else { continue };
        if columns[found].place.replace(place).is_some() {
            return Err(ManualError::RepeatedColumn(Place::new(header, place)));
        }
    }
    Ok(columns)
}

/// What identifies the row whose id cell is `text`. A number's zeros count only behind the guard.
fn key(text: &str) -> String {
    let id = comparable(text);
    if text.starts_with(GUARD) && is_digits(&id) {
        format!("{GUARD}{id}")
    } else {
        without_zeros(&id).to_owned()
    }
}

/// In a row that is longer than the header, a cell that an unquoted separator may have split off:
/// text past the last column, or the decimals of a number such as `3,5`.
fn split_cell(table: &Table, row: &Row) -> Option<usize> {
    let width = table.header.cells.len();
    let is_points =
        |at: usize| is_digits(row.text(at)) && !table.header.text(at).eq_ignore_ascii_case("id");
    let is_decimals = |at: usize| table.separator == ',' && is_points(at - 1) && is_points(at);
    let is_surplus = |at: usize| at >= width && !row.text(at).is_empty();
    (1..row.cells.len()).find(|&at| row.cells.len() > width && (is_surplus(at) || is_decimals(at)))
}
