//! A fresh private folder, which is removed whatever a program has done to it.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

/// The mode that lets only its owner into a folder.
const PRIVATE: u32 = 0o700;

/// A folder that lasts as long as this value.
#[derive(Debug)]
pub(in crate::check) struct Folder(PathBuf);

impl Folder {
    /// Makes an empty folder inside `parent`.
    pub(in crate::check) fn new(parent: &Path) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        builder.prefix("parlour-").permissions(Permissions::from_mode(PRIVATE));
        Ok(Self(builder.tempdir_in(parent)?.keep()))
    }

    /// Where the folder is.
    pub(in crate::check) fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        if fs::remove_dir_all(&self.0).is_err() {
            open_up(&self.0);
            let _ = fs::remove_dir_all(&self.0);
        }
    }
}

/// Gives the owner back the use of `root` and of every folder in it.
fn open_up(root: &Path) {
    let mut folders = vec![root.to_owned()];
    while let Some(folder) = folders.pop() {
        let _ = fs::set_permissions(&folder, Permissions::from_mode(PRIVATE));
        let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
        let inner = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
        folders.extend(inner.map(|entry| entry.path()));
    }
}
