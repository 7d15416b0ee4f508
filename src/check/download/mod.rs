//! From the command's paths to students: a class's download is split, and any other path is one student.
//!
//! A path is listed (`entry`, `archive`), and its `layout` is recognised by the names that a course system
//! gives (`labelled`) or by a folder for each student (`folders`). Nothing is unpacked until a `Student`
//! is staged, so the limits on size apply to each student.

mod archive;
mod attempts;
mod blackboard;
mod blob;
mod canvas;
mod digest;
mod entry;
mod folders;
mod ids;
mod labelled;
mod layout;
mod roster;
mod student;
mod system;
#[cfg(test)]
mod tests;
mod work;

pub(crate) use self::roster::{Grouping, Roster};
pub(crate) use self::student::Student;
