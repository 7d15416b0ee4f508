//! The course systems' exports: telling them apart, and what their rows and columns hold.

use std::collections::HashSet;

use crate::check::Points;
use crate::check::sheets::cell::points;
use crate::check::sheets::table::{Row, Table};
use crate::support::text::{is_digits, ungrouped};

/// The columns that may identify a student, after a system's own.
const ID_COLUMNS: [&str; 16] = [
    "ID",
    "Username",
    "Userid",
    "User ID",
    "User name",
    "Login",
    "GitHub username",
    "github_username",
    "SIS Login ID",
    "SIS User ID",
    "Student ID",
    "ID number",
    "Integration ID",
    "Identifier",
    "Email address",
    "Email",
];
/// The columns that hold a whole name.
const FULL_NAMES: [&str; 4] = ["Student", "Full name", "Student Name", "Name"];
/// The columns that hold a given name, and those that hold a family name.
const NAME_PARTS: [&[&str]; 2] =
    [&["First name", "FirstName"], &["Last name", "LastName", "Surname"]];
/// Other columns that describe a student.
const DETAILS: [&str; 8] = [
    "Section",
    "Root Account",
    "Last Access",
    "Availability",
    "Child Course ID",
    "Lab/Tutorial",
    "Group",
    "Group ID",
];
/// How the titles of Canvas's totals end. A grading period's name may follow in brackets.
const CANVAS_TOTALS: [&str; 8] = [
    "Current Score",
    "Final Score",
    "Current Points",
    "Final Points",
    "Current Grade",
    "Final Grade",
    "Override Score",
    "Override Grade",
];
/// The name of the student whom Canvas adds for a teacher's preview, as `name` may give it.
const CANVAS_TEST_STUDENT: [&str; 2] = ["Student, Test", "Test Student"];
/// Where Blackboard has the username, whatever its language.
const BLACKBOARD_USERNAME: usize = 2;
/// Where Moodle has the full name, whatever its language.
const MOODLE_NAME: usize = 1;

/// Where an export comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum System {
    Canvas,
    Blackboard,
    Moodle,
    /// CourSys, or a marker's own sheet: plain headers and a row for each student.
    Plain,
}

impl System {
    /// The system that wrote `table`.
    pub(super) fn of(table: &Table) -> Self {
        let has = |names: &[&str]| table.column(names).is_some();
        let has_suffix = |system: Self| table.header.texts().any(|it| system.title(it) != it);
        if has(&["ID"])
            && has(&["Student", "LastName"])
            && (has(&["Section"]) || has_suffix(Self::Canvas))
        {
            Self::Canvas
        } else if has_suffix(Self::Blackboard) {
            Self::Blackboard
        } else if is_moodle(table) {
            Self::Moodle
        } else {
            Self::Plain
        }
    }

    /// A column's header without what the system adds to the assignment's title.
    pub(super) fn title(self, header: &str) -> &str {
        let split = match self {
            Self::Canvas => header.strip_suffix(')').and_then(|it| it.rsplit_once('(')),
            Self::Blackboard => header.rsplit_once('|'),
            Self::Moodle | Self::Plain => None,
        };
        let title = split.filter(|(_, id)| is_digits(id)).map_or(header, |(title, _)| title);
        let total =
            title.rsplit_once('[').filter(|(_, it)| self == Self::Blackboard && it.contains(':'));
        total.map_or(title, |(title, _)| title).trim_end()
    }

    /// The columns that may identify a student, the system's own first.
    pub(super) fn id_columns(self, table: &Table) -> Vec<usize> {
        let own = match self {
            Self::Blackboard => table.column(&["Username"]).or(Some(BLACKBOARD_USERNAME)),
            Self::Moodle => table.column(&["Identifier"]).or(Some(0)),
            Self::Canvas | Self::Plain => None,
        };
        own.into_iter().chain(ID_COLUMNS.iter().filter_map(|name| table.column(&[name]))).collect()
    }

    /// The id in a cell of the system's own id column, as a download has it.
    pub(super) fn id(self, cell: &str) -> &str {
        if self == Self::Moodle { participant(cell).map_or(cell, |(_, id)| id) } else { cell }
    }

    /// The name of the student in `row`, which may be empty.
    pub(super) fn name(self, table: &Table, row: &Row) -> String {
        // An anonymous worksheet has no names, and so no email addresses.
        let is_named = self == Self::Moodle && row.texts().any(|it| it.contains('@'));
        if let Some(column) = table.column(&FULL_NAMES).or(is_named.then_some(MOODLE_NAME)) {
            return row.text(column).to_owned();
        }
        let parts = NAME_PARTS.iter().filter_map(|names| table.column(names));
        parts.map(|column| row.text(column)).collect::<Vec<_>>().join(" ").trim().to_owned()
    }

    /// Tells whether a row with this `name` is the system's own, and not a student's.
    pub(super) fn is_placeholder(self, name: &str) -> bool {
        self == Self::Canvas && CANVAS_TEST_STUDENT.contains(&name)
    }

    /// The columns that a person may ask to have filled.
    pub(super) fn writable_columns(self, table: &Table) -> Vec<usize> {
        let names = || FULL_NAMES.iter().chain(NAME_PARTS.into_iter().flatten()).chain(&DETAILS);
        let (ids, maxima) = (self.id_columns(table), canvas_maxima(table));
        let grade = moodle_grade(table);
        let is_writable = |&(at, header): &(usize, &str)| {
            let is_read_only = match self {
                Self::Canvas => is_canvas_total(header, maxima.map_or("", |row| row.text(at))),
                Self::Blackboard => header.contains("Pts: up to"),
                Self::Moodle => grade.is_some_and(|grade| grade != at),
                Self::Plain => false,
            };
            let is_detail = ids.contains(&at) || names().any(|it| it.eq_ignore_ascii_case(header));
            !header.is_empty() && !is_read_only && !is_detail
        };
        table.header.texts().enumerate().filter(is_writable).map(|(at, _)| at).collect()
    }

    /// Tells whether a writable column with this `header` is an assignment's.
    pub(super) fn is_assignment(self, header: &str) -> bool {
        matches!(self, Self::Moodle | Self::Plain) || self.title(header) != header
    }

    /// The most points that the system takes in `column`, as it writes them.
    pub(super) fn maximum(self, table: &Table, column: usize) -> Option<&str> {
        match self {
            Self::Canvas => Some(canvas_maxima(table)?.text(column)),
            Self::Blackboard => {
                let (_, total) = table.header.text(column).rsplit_once('[')?;
                total.split_once(':')?.1.split([' ', ']']).find(|word| !word.is_empty())
            }
            Self::Moodle => Some(
                table.rows.first()?.text(table.column(&["Maximum grade"]).unwrap_or(column + 1)),
            ),
            Self::Plain => None,
        }
    }
}

/// Reads a number as a system writes it, perhaps with a separator between its thousands.
pub(super) fn exported_points(text: &str) -> Option<Points> {
    match text.rfind(['.', ',']) {
        Some(at) if text.contains('.') && text.contains(',') => {
            points(&(text[..at].replace(['.', ','], "") + &text[at..]))
        }
        _ => points(&ungrouped(text)),
    }
}

/// Canvas's row of each assignment's maximum.
fn canvas_maxima(table: &Table) -> Option<&Row> {
    table.rows.iter().find(|row| row.texts().any(|text| text == "Points Possible"))
}

/// Tells whether a column is one of Canvas's totals. Most have `(read only)` for their `maximum`.
fn is_canvas_total(header: &str, maximum: &str) -> bool {
    if !maximum.is_empty() {
        return !maximum.starts_with(|it: char| it.is_ascii_digit());
    }
    let title = header.rsplit_once(" (").map_or(header, |(title, _)| title);
    CANVAS_TOTALS.iter().any(|total| title.ends_with(total) || header.ends_with(total))
}

/// Splits an identifier such as `Participant 123` into its wording and its number.
fn participant(cell: &str) -> Option<(&str, &str)> {
    let (word, id) = cell.split_at(cell.trim_end_matches(|it: char| it.is_ascii_digit()).len());
    (!word.is_empty() && !id.is_empty()).then_some((word, id))
}

/// Tells whether `table` is a grading worksheet, in any language.
fn is_moodle(table: &Table) -> bool {
    let column = table.column(&["Identifier"]).unwrap_or(0);
    let mut words =
        table.rows.iter().map(|row| participant(row.text(column)).map(|(word, _)| word));
    let Some(Some(word)) = words.next() else { return false };
    // A marker's own ids and labels, such as `s4101` and `Group 2`, also end in numbers.
    let is_username =
        word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte));
    let has_other_ids = table.column(&ID_COLUMNS).is_some_and(|at| at != column);
    let has_headers =
        dated_column(table).is_some() || table.column(&["Identifier"]).is_some() && !is_username;
    words.all(|it| it == Some(word)) && (has_headers || !is_username && !has_other_ids)
}

/// Moodle's column for the grade.
fn moodle_grade(table: &Table) -> Option<usize> {
    table.column(&["Grade"]).or_else(|| dated_column(table))
}

/// The column that another names in brackets, as `Last modified (grade)` does in most languages.
fn dated_column(table: &Table) -> Option<usize> {
    let bracketed = table.header.texts().filter_map(|it| it.strip_suffix(')')?.rsplit_once('('));
    let names: HashSet<String> = bracketed.map(|(_, name)| name.to_lowercase()).collect();
    table.header.texts().position(|header| names.contains(&header.to_lowercase()))
}
