//! What can keep a gradebook from being filled in.

use crate::check::sheets::table::TableError;
use crate::support::text::visible;

/// The most columns that a message lists.
const MAX_LISTED: usize = 100;

/// Why an export can't be used. The message follows the file's name.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum GradebookError {
    #[error(transparent)]
    Table(#[from] TableError),
    #[error(
        "has no column that identifies the students in its first line. Give an export from Canvas, Blackboard or \
         CourSys, Moodle's grading worksheet, or a sheet with an `id` or `username` column"
    )]
    NoIdColumn,
    #[error("has no students under its header")]
    NoStudents,
    #[error(
        "has none of the download's students: its column {column} has ids such as {theirs}, and \
         the download has ids such as {ours}. Check that both are from the same course"
    )]
    NoMatch { column: String, theirs: String, ours: String },
    #[error("has no column for an assignment's marks. Add the assignment, and export it again")]
    NoColumn,
    #[error(
        "has no column {0} that takes marks. Name one of these with --column:{list}",
        list = listed(.1)
    )]
    UnknownColumn(String, Vec<String>),
    #[error("has several columns that could take the marks. Name one with --column:{}", listed(.0))]
    SeveralColumns(Vec<String>),
}

/// Each of `headers` on a line of its own.
fn listed(headers: &[String]) -> String {
    let lines = headers.iter().take(MAX_LISTED).map(|header| format!("\n  {}", visible(header)));
    let rest = headers.len().saturating_sub(MAX_LISTED);
    lines.chain((rest > 0).then(|| format!("\n  and {rest} more"))).collect()
}
