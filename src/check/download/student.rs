//! One student of a roster, and getting at their files.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use super::digest;
use super::work::Work;
use crate::check::handin::{Handin, Unreadable};

/// Whose work is marked.
#[derive(Clone, Debug)]
pub(crate) struct Student {
    /// Unique in its roster in any letter case, and safe to print and as a file's name.
    pub(crate) id: String,
    /// Empty if it is unknown. It has no control characters.
    pub(crate) name: String,
    pub(crate) is_late: bool,
    /// What reports show: the path as it was given, or the download's with the id after it.
    pub(crate) path: PathBuf,
    /// Their share of a download. Without one, the hand-in is at `path`.
    pub(super) work: Option<Work>,
}

impl Student {
    /// The hand-in that is all of `path`. It has no id until it is on a roster.
    pub(in crate::check) fn plain(path: &Path) -> Self {
        let (id, name) = Default::default();
        Self { id, name, is_late: false, path: path.to_owned(), work: None }
    }

    /// Tells whether the student's files are part of a class's download.
    pub(crate) fn is_from_download(&self) -> bool {
        self.work.is_some()
    }

    /// Gives a path that holds just this student's hand-in. One from a download is written into `empty_folder`.
    pub(crate) fn stage(
        &self,
        empty_folder: &Path,
        is_interrupted: &AtomicBool,
    ) -> Result<PathBuf, Unreadable> {
        let Some(work) = &self.work else { return Ok(self.path.clone()) };
        if work.uploads.is_empty() {
            return Err(Unreadable::Because(
                "It holds no file. The download may have text or a link from this student."
                    .to_owned(),
            ));
        }
        work.write(empty_folder, is_interrupted)?;
        Ok(empty_folder.to_owned())
    }

    /// A SHA-256, in hexadecimal, that changes with the names and the contents of the student's files.
    pub(crate) fn digest(&self) -> String {
        self.work.as_ref().map_or_else(|| digest::of_path(&self.path), digest::of_work)
    }

    /// Copies the student's C files and headers, from archives too, into `empty_folder`.
    pub(crate) fn copy_sources(
        &self,
        empty_folder: &Path,
        is_interrupted: &AtomicBool,
    ) -> Result<(), Unreadable> {
        let (staged, root) = (tempfile::tempdir()?, tempfile::tempdir()?);
        let path = self.stage(staged.path(), is_interrupted)?;
        Handin::copy_sources(&path, root.path(), empty_folder, is_interrupted)
    }
}
