//! Refusing a whole class's download where one student's work is expected.

use std::collections::BTreeSet;

use super::label::Label;
use super::tree::Tree;
use super::unreadable::Unreadable;

/// What to do about several students in one submission.
pub(super) const ONE_BY_ONE: &str =
    "Mark it with --class, or give each student's work as a path of its own.";

/// Refuses a submission whose files are named for several students.
pub(super) fn refuse_several(tree: &Tree) -> Result<(), Unreadable> {
    let names = tree.files.iter().flat_map(|file| file.iter());
    let labels = names.filter_map(|name| Label::parse(&name.to_string_lossy()));
    let students: BTreeSet<String> =
        labels.filter(|label| label.is_distinctive).map(|label| label.student).collect();
    match students.len() {
        0 | 1 => Ok(()),
        count => {
            Err(Unreadable::Because(format!("It holds the work of {count} students. {ONE_BY_ONE}")))
        }
    }
}
