//! The forms that marks are given in: for a student, a marker, a spreadsheet, a script and Gradescope.

mod class;
mod explanation;
mod gradescope;
mod json;
mod list;
mod sheet;
mod student;

pub(super) use class::in_short;
pub(crate) use class::{Table, file_names};
pub(super) use explanation::evidence;
pub(crate) use gradescope::gradescope;
pub(crate) use json::{JSON_END, json_entry, json_start};
pub(crate) use list::{list, list_json};
pub(crate) use sheet::{SheetRow, sheet};
pub(crate) use student::{Report, signature};
