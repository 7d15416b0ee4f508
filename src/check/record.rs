//! What the checks have found in one student's hand-in, before it is turned into points.

use serde::{Deserialize, Serialize};

use super::download::Student;
use super::mark::Examined;
use crate::support::text::visible;

/// One student's results.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) student: Identity,
    /// One for each problem.
    pub(super) problems: Vec<Examination>,
}

/// Whose hand-in it is, and where it came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Identity {
    pub(super) id: String,
    /// Empty if it isn't known.
    pub(super) name: String,
    pub(super) is_late: bool,
    pub(super) path: String,
    /// Whether that path leads into a download, and so is no file's.
    pub(super) is_from_download: bool,
}

/// The result for one problem.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Examination {
    pub(super) examined: Examined,
    pub(super) is_confined: bool,
    /// What programs share that are the same but for names, comments and spacing.
    pub(super) fingerprint: Option<String>,
}

impl From<&Student> for Identity {
    fn from(student: &Student) -> Self {
        Self {
            id: student.id.clone(),
            name: student.name.clone(),
            is_late: student.is_late,
            path: student.path.to_string_lossy().into_owned(),
            is_from_download: student.is_from_download(),
        }
    }
}

impl Identity {
    /// What a line or a report calls the hand-in: its path, or where that says nothing its student.
    pub(crate) fn label(&self) -> String {
        visible(&match (self.is_from_download, self.name.as_str()) {
            (false, _) if self.path != "." => self.path.clone(),
            (_, "") => self.id.clone(),
            (_, name) => format!("{} ({name})", self.id),
        })
    }
}

impl Examination {
    /// The result of a problem that isn't marked, for the reason in the sentence `why`.
    pub(super) fn unchecked(why: &str) -> Self {
        Self { examined: Examined::Unchecked(why.to_owned()), is_confined: true, fingerprint: None }
    }
}
