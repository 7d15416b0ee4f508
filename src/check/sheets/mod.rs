//! A class's spreadsheets: the marks, the marker's own entries, and a course system's gradebook.
//!
//! Nothing here does I/O. A file that someone else wrote is edited in place, so that every other
//! byte of it stays as it was.

mod cell;
mod gradebook;
mod layout;
mod manual;
mod marks;
mod source;
mod table;
#[cfg(test)]
mod testing;

pub(crate) use cell::text_cell;
pub(crate) use gradebook::Gradebook;
pub(crate) use layout::{Layout, ProblemColumns, RESERVED_NAMES};
pub(crate) use manual::{Entry, Manual, ProblemEntry};
pub(crate) use marks::{MarksRow, marks_csv};
