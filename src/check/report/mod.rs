//! The forms that marks are given in: for a student, a marker, a spreadsheet, a script and Gradescope.

mod class;
mod json;
mod list;
mod student;

pub(crate) use class::{Table, file_names, sheet};
pub(crate) use json::{gradescope, marking_json};
pub(crate) use list::{list, list_json};
pub(crate) use student::{Report, signature};
