//! The gradebook's export that the marker gives, and what they should know before importing it again.

use std::path::{Path, PathBuf};

use super::error::FolderError;
use crate::check::page::ClassSummary;
use crate::check::sheets::Gradebook;
use crate::check::{Assignment, Points};
use crate::files::read_within;
use crate::support::text::{counted, quoted, visible_path};

/// The largest spreadsheet that is read, in mebibytes.
pub(super) const MAX_SHEET_MIB: u64 = 64;
/// How many students a line names.
const MAX_NAMED: usize = 20;

/// What `--gradebook` and `--column` ask for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ExportRequest<'a> {
    pub(crate) path: &'a Path,
    pub(crate) column: Option<&'a str>,
}

/// An export that has a column for the marks.
#[derive(Debug)]
pub(super) struct Export {
    path: PathBuf,
    pub(super) gradebook: Gradebook,
}

impl Export {
    /// Reads the export for the students with `ids`.
    pub(super) fn read(
        request: ExportRequest,
        assignment: &Assignment,
        ids: &[&str],
    ) -> Result<Self, FolderError> {
        let ExportRequest { path, column } = request;
        let bytes =
            read_within(path, MAX_SHEET_MIB).map_err(|error| FolderError::about(path, error))?;
        let gradebook = Gradebook::read(&bytes, column, assignment.title.as_deref(), ids);
        Ok(Self {
            path: path.to_owned(),
            gradebook: gradebook.map_err(|error| FolderError::about(path, error))?,
        })
    }

    /// A warning if the column isn't out of `max_score`.
    pub(super) fn mismatch(&self, max_score: Points) -> Option<String> {
        let possible = self.gradebook.points_possible().filter(|&it| it != max_score)?;
        let (path, column) = (visible_path(&self.path), quoted(self.gradebook.column()));
        Some(format!(
            "{column} in {path} is out of {possible}, and the marks are out of {max_score}. They \
             aren't scaled: give the problems other `points`, or use --points."
        ))
    }

    /// Fills in the scores of `class`, and tells `class` and `notes` who is on one side only.
    pub(super) fn fill(&self, class: &mut ClassSummary, notes: &mut Vec<String>) -> Vec<u8> {
        let scores = Vec::from_iter(class.students.iter().map(|it| (it.id.as_str(), it.score)));
        let unmatched = self.gradebook.compare(&Vec::from_iter(scores.iter().map(|(id, _)| *id)));
        notes.push(format!(
            "gradebook.csv has the marks in its column {}.",
            quoted(self.gradebook.column())
        ));
        let lists = [
            ("With a hand-in but no row in the gradebook", &unmatched.only_in_download),
            (
                "In the gradebook but with no hand-in, so left as they were",
                &unmatched.only_in_gradebook,
            ),
            (
                "With no score yet, so keeping the gradebook's mark",
                &self.gradebook.kept_marks(&scores),
            ),
            (
                "With another mark in the gradebook, which is replaced",
                &self.gradebook.replaced_marks(&scores),
            ),
        ];
        for (title, students) in lists.into_iter().filter(|(_, students)| !students.is_empty()) {
            let (named, rest) = students.split_at(students.len().min(MAX_NAMED));
            let rest = (!rest.is_empty())
                .then(|| format!("; and {}", counted(rest.len(), "other", "others")));
            notes.push(format!("{title}: {}{}.", named.join("; "), rest.unwrap_or_default()));
        }
        let filled = self.gradebook.filled(&scores);
        (class.only_in_download, class.only_in_gradebook) =
            (unmatched.only_in_download, unmatched.only_in_gradebook);
        filled
    }
}
