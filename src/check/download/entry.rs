//! A file or a folder of a download, alike on disk and in an archive.

use std::collections::BTreeMap;
use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::archive::check_count;
use super::blob::{Blob, Location};
use crate::check::handin::{Tree, Unreadable, is_archive, is_c, without_txt};

/// Files by their names, from the top of a student's work.
pub(super) type Files = BTreeMap<PathBuf, Blob>;

/// Something in a folder.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    /// Its name there. A folder without one stands for its contents.
    pub(super) name: PathBuf,
    pub(super) kind: Kind,
}

/// What an entry is.
#[derive(Clone, Debug)]
pub(super) enum Kind {
    File(Blob),
    /// A folder on disk, which is listed only when it is needed.
    Folder(PathBuf),
    /// A folder in an archive, with every file under it.
    Archived(Arc<[(PathBuf, Blob)]>),
    /// A link or a device, which is never read.
    Special,
}

impl Entry {
    /// The entry for what was `found` at `path`.
    pub(super) fn on_disk(path: &Path, found: &Metadata) -> Self {
        let kind = if found.is_dir() {
            Kind::Folder(path.to_owned())
        } else if found.is_file() {
            Kind::File(Blob { size: found.len(), location: Location::Disk(path.to_owned()) })
        } else {
            Kind::Special
        };
        Self { name: path.file_name().unwrap_or_default().into(), kind }
    }

    /// A folder without a name, which holds an archive's `files`.
    pub(super) fn archived(files: Vec<(PathBuf, Blob)>) -> Self {
        Self { name: PathBuf::new(), kind: Kind::Archived(files.into()) }
    }

    /// The same entry under another name.
    pub(super) fn renamed(&self, name: impl Into<PathBuf>) -> Self {
        Self { name: name.into(), kind: self.kind.clone() }
    }

    /// Tells whether it is a folder, on disk or in an archive.
    pub(super) fn is_folder(&self) -> bool {
        matches!(self.kind, Kind::Folder(_) | Kind::Archived(_))
    }

    /// Tells whether it is a file whose name passes `test`.
    pub(super) fn is_file(&self, test: impl Fn(&Path) -> bool) -> bool {
        matches!(self.kind, Kind::File(_)) && test(&self.name)
    }

    /// The text of a small file, or else nothing.
    pub(super) fn text(&self) -> String {
        if let Kind::File(blob) = &self.kind { blob.text() } else { String::new() }
    }

    /// What is directly in a folder and isn't hidden, in the order of the names.
    pub(super) fn children(&self) -> Result<Vec<Self>, Unreadable> {
        let mut children = Vec::new();
        match &self.kind {
            Kind::Folder(path) => {
                for child in fs::read_dir(path)? {
                    let child = child?;
                    if !Tree::passes_over(&child) {
                        children.push(Self::on_disk(&child.path(), &child.metadata()?));
                        check_count(children.len())?;
                    }
                }
            }
            Kind::Archived(files) => children = split(files),
            Kind::File(_) | Kind::Special => {}
        }
        children.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(children)
    }

    /// Adds every file in or under it to `files`, within the limits that `tree` keeps.
    pub(super) fn collect(&self, files: &mut Files, tree: &mut Tree) -> Result<(), Unreadable> {
        let mut pending = vec![self.clone()];
        while let Some(entry) = pending.pop() {
            let under = |child: &Self| child.renamed(entry.name.join(&child.name));
            match &entry.kind {
                _ if Tree::is_hidden(&entry.name) => {}
                Kind::File(blob) => {
                    tree.count(&entry.name, blob.size)?;
                    files.insert(entry.name.clone(), blob.clone());
                }
                Kind::Archived(inner) => pending.extend(inner.iter().map(|(name, blob)| Self {
                    name: entry.name.join(name),
                    kind: Kind::File(blob.clone()),
                })),
                Kind::Folder(_) | Kind::Special => {
                    tree.count(&entry.name, 0)?;
                    pending.extend(entry.children()?.iter().map(under));
                }
            }
        }
        Ok(())
    }

    /// The names of the files in or under it, as many as are found within a student's limits.
    pub(super) fn file_names(&self) -> Vec<PathBuf> {
        let (mut files, never) = (Files::new(), AtomicBool::new(false));
        _ = self.collect(&mut files, &mut Tree::new(Path::new(""), &never));
        files.into_keys().collect()
    }

    /// Tells whether it is, or holds, C or an archive.
    pub(super) fn has_code(&self) -> bool {
        self.file_names().iter().any(|name| is_code(name))
    }
}

/// Tells whether a file is named as C, a header or an archive.
pub(super) fn is_code(name: &Path) -> bool {
    is_c(&without_txt(name)) || is_archive(name)
}

/// Groups an archive's `files` by the first parts of their names.
fn split(files: &[(PathBuf, Blob)]) -> Vec<Entry> {
    let (mut entries, mut folders) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for (name, blob) in files {
        let mut parts = name.iter();
        let first = parts.next().unwrap_or_default();
        if parts.as_path().as_os_str().is_empty() {
            entries.push(Entry { name: first.into(), kind: Kind::File(blob.clone()) });
        } else {
            folders.entry(first).or_default().push((parts.as_path().to_owned(), blob.clone()));
        }
    }
    entries.extend(folders.into_iter().map(|(name, files)| Entry::archived(files).renamed(name)));
    entries
}
