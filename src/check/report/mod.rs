//! The forms that marks are given in: for a student, a marker, a spreadsheet, a script and Gradescope.

mod class;
mod json;
mod student;

pub(crate) use class::{file_names, sheet, table};
pub(crate) use json::{gradescope, list_json, marking_json};
pub(crate) use student::{Report, list};

/// Writes a score to two decimal places at most.
fn points(score: f64) -> String {
    format!("{score:.2}").trim_end_matches('0').trim_end_matches('.').to_owned()
}
