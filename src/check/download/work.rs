//! One student's share of a download, and writing it out.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use super::entry::{Entry, Files, Kind};
use super::system::System;
use crate::check::handin::{Tree, Unreadable, includes, inside, is_c, lower_name};

/// A file or a folder that a student handed in, under its restored name.
#[derive(Clone, Debug)]
pub(super) struct Upload {
    pub(super) entry: Entry,
    /// Of two files with one name, that with the greater version counts.
    pub(super) version: u64,
    /// Its name with the `-1` that was taken off, in case the student wrote that.
    pub(super) suffixed: Option<PathBuf>,
}

impl Upload {
    /// An upload whose name is certain.
    pub(super) fn new(entry: Entry, version: u64) -> Self {
        Self { entry, version, suffixed: None }
    }

    /// What is in a folder without a name. One that can't be listed is kept, to fail when it is staged.
    pub(super) fn opened(self) -> Vec<Self> {
        let is_nameless = self.entry.name.as_os_str().is_empty();
        match is_nameless.then(|| self.entry.children()) {
            Some(Ok(entries)) => {
                entries.into_iter().map(|it| Self::new(it, self.version)).collect()
            }
            _ => vec![self],
        }
    }
}

/// What a download holds of one student.
#[derive(Clone, Debug, Default)]
pub(super) struct Work {
    pub(super) id: String,
    pub(super) name: String,
    pub(super) is_late: bool,
    pub(super) uploads: Vec<Upload>,
}

/// A folder's entries, shared out among students.
#[derive(Debug)]
pub(super) struct Class {
    pub(super) system: System,
    pub(super) students: Vec<Work>,
    /// The names of the entries that are neither a student's nor the course system's own.
    pub(super) ignored: Vec<PathBuf>,
}

impl Work {
    /// Adds what a `later` download holds of the same student.
    pub(super) fn merge(&mut self, later: Self) {
        self.is_late |= later.is_late;
        self.uploads.extend(later.uploads);
        if self.name.is_empty() {
            self.name = later.name;
        }
    }

    /// Lists the files under their restored names, and fails if they are past a student's limits.
    pub(super) fn files(&self, is_interrupted: &AtomicBool) -> Result<Files, Unreadable> {
        let (mut files, mut tree) = (Files::new(), Tree::new(Path::new(""), is_interrupted));
        let mut uploads = Vec::from_iter(&self.uploads);
        uploads.sort_by_key(|upload| upload.version);
        for upload in uploads {
            upload.entry.collect(&mut files, &mut tree)?;
        }
        files.retain(|name, _| inside(name).is_some());
        self.keep_referenced_suffixes(&mut files);
        Ok(files)
    }

    /// Writes the files into the empty `folder`.
    pub(super) fn write(
        &self,
        folder: &Path,
        is_interrupted: &AtomicBool,
    ) -> Result<(), Unreadable> {
        let mut tree = Tree::new(folder, is_interrupted);
        for (name, blob) in self.files(is_interrupted)? {
            tree.count(&name, blob.size)?;
            blob.read(|contents| tree.add(&name, blob.size, contents))?;
            // A large file that no build reads isn't copied, but a check may look for its name.
            let target = folder.join(&name);
            if !target.exists() {
                target.parent().map_or(Ok(()), fs::create_dir_all)?;
                File::create(target)?;
            }
        }
        Ok(())
    }

    /// Gives a file such as `part-1.h` its suffix back if an `#include` or a makefile names it so.
    fn keep_referenced_suffixes(&self, files: &mut Files) {
        let renamed = self.uploads.iter().filter_map(|it| Some((it.suffixed.as_ref()?, &it.entry)));
        let renamed = Vec::from_iter(renamed.filter(|(name, _)| is_c(name)));
        // One file has nothing to name it, and so the usual resubmission is never read for a digest.
        if renamed.is_empty() || files.len() == 1 {
            return;
        }
        let mut references = Vec::new();
        for (name, blob) in files.iter() {
            if is_c(name) {
                references.extend(includes(&blob.text()).into_iter().map(PathBuf::from));
            } else if lower_name(name).contains("makefile") {
                let words = blob.text().replace([':', '='], " ").replace(".o", ".c");
                references.extend(words.split_whitespace().map(PathBuf::from));
            }
        }
        for (suffixed, entry) in renamed.into_iter().filter(|(name, _)| references.contains(name)) {
            if let Kind::File(blob) = &entry.kind {
                files.remove(&entry.name);
                files.insert(suffixed.clone(), blob.clone());
            }
        }
    }
}
