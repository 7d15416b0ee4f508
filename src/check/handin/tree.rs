//! The private copy of a submission's files, within the limits on their size and number.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::os::unix::ffi::OsStrExt;
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use super::c_text;
use super::unreadable::Unreadable;
use crate::files::{TEXT_LIMIT, read_text};
use crate::support::text::{grouped, visible_path};

/// The most bytes in a submission, once unpacked.
pub(super) const MAX_BYTES: u64 = 256 << 20;
/// The most files and folders in a submission.
pub(super) const MAX_ENTRIES: u64 = 10_000;
/// The extensions of archives that are unpacked when they are all that a submission holds.
const ARCHIVES: [&str; 4] = ["gz", "tgz", "tar", "zip"];

/// A kind of archive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::check) enum Packing {
    TarGz,
    Tar,
    Zip,
}

/// The files of a submission, named from its root.
#[derive(Debug)]
pub(super) struct Tree<'a> {
    pub(super) root: &'a Path,
    /// Every regular file but for litter. Large ones that no build reads are listed and not copied.
    pub(super) files: BTreeSet<PathBuf>,
    /// The kind of archive that the files came in.
    pub(super) packing: Option<Packing>,
    /// How many entries were links, or pointed outside.
    pub(super) left_out: usize,
    entries: u64,
    bytes: u64,
    is_interrupted: &'a AtomicBool,
}

impl<'a> Tree<'a> {
    /// Starts a copy in the empty folder `root`.
    pub(super) fn new(root: &'a Path, is_interrupted: &'a AtomicBool) -> Self {
        let files = BTreeSet::new();
        Self { root, files, packing: None, left_out: 0, entries: 0, bytes: 0, is_interrupted }
    }

    /// Counts `entries` that hold `bytes`, and refuses the submission once it is past a limit.
    pub(super) fn count(&mut self, entries: u64, bytes: u64) -> Result<(), Unreadable> {
        self.entries = self.entries.saturating_add(entries);
        self.bytes = self.bytes.saturating_add(bytes);
        if self.is_interrupted.load(Ordering::Relaxed) {
            Err(io::Error::from(ErrorKind::Interrupted).into())
        } else if self.entries > MAX_ENTRIES {
            Err(Unreadable(format!(
                "It holds more than the limit of {} entries.",
                grouped(MAX_ENTRIES)
            )))
        } else if self.bytes > MAX_BYTES {
            Err(Unreadable(format!(
                "It is larger than the limit of {} MiB unpacked.",
                MAX_BYTES >> 20
            )))
        } else {
            Ok(())
        }
    }

    /// Adds a regular file of `size` bytes, unless it is litter or its name leads outside.
    pub(super) fn add(&mut self, name: &Path, size: u64, contents: impl Read) -> io::Result<()> {
        let Some(name) = inside(name) else {
            self.left_out += 1;
            return Ok(());
        };
        if name.iter().any(is_litter) {
            return Ok(());
        }
        if size <= TEXT_LIMIT as u64 || is_c(&name) || is_archive(&name) {
            let target = self.root.join(&name);
            target.parent().map_or(Ok(()), fs::create_dir_all)?;
            io::copy(&mut contents.take(size), &mut File::create(target)?)?;
        }
        self.files.insert(name);
        Ok(())
    }

    /// Copies a folder. Its links aren't followed, as they may lead to another student's work.
    pub(super) fn copy_folder(&mut self, top: &Path) -> Result<(), Unreadable> {
        let mut folders = vec![PathBuf::new()];
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(top.join(&folder))? {
                let entry = entry?;
                let (name, found) = (folder.join(entry.file_name()), entry.metadata()?);
                // The marking's own folder is in here if the submission is the temporary folder.
                if is_litter(&entry.file_name()) || self.root.starts_with(entry.path()) {
                    continue;
                }
                self.count(1, if found.is_file() { found.len() } else { 0 })?;
                if found.is_dir() {
                    folders.push(name);
                } else if found.is_file() {
                    self.add(&name, found.len(), File::open(entry.path())?)?;
                } else {
                    self.left_out += 1;
                }
            }
        }
        Ok(())
    }

    /// Copies a lone C file, with the files beside it that it includes, and gives its name.
    pub(super) fn copy_source(&mut self, path: &Path) -> Result<PathBuf, Unreadable> {
        let text = read_text(path).map_err(|error| Unreadable(format!("It {error}.")))?;
        let name = PathBuf::from(path.file_name().unwrap_or_default());
        fs::write(self.root.join(&name), fs::read(path)?)?;
        self.files.insert(name.clone());
        let mut wanted = c_text::includes(&text);
        while let Some(other) = wanted.pop() {
            let Some(other) = inside(Path::new(&other)).filter(|other| is_c(other)) else {
                continue;
            };
            let beside = path.with_file_name(&other);
            let Some(found) = fs::symlink_metadata(&beside).ok().filter(fs::Metadata::is_file)
            else {
                continue;
            };
            // Another program in the same folder is another student's.
            let text = read_text(&beside).ok().filter(|text| !c_text::defines_main(text));
            if let Some(text) = text.filter(|_| !self.files.contains(&other)) {
                self.count(1, found.len())?;
                self.add(&other, found.len(), File::open(&beside)?)?;
                wanted.extend(
                    self.files
                        .contains(&other)
                        .then(|| c_text::includes(&text))
                        .into_iter()
                        .flatten(),
                );
            }
        }
        Ok(name)
    }

    /// The one archive among the files, if there is no C beside it.
    pub(super) fn lone_archive(&self) -> Option<PathBuf> {
        let archives: Vec<&PathBuf> = self.files.iter().filter(|name| is_archive(name)).collect();
        let has_c = self.files.iter().any(|name| has_extension(name, "c"));
        (archives.len() == 1 && !has_c).then(|| archives[0].clone())
    }

    /// Reads one of the files as text.
    pub(super) fn text(&self, name: &Path) -> Result<String, Unreadable> {
        read_text(&self.root.join(name))
            .map_err(|error| Unreadable(format!("{} {error}.", visible_path(name))))
    }
}

/// Tells whether a file's name ends in `extension`, in any letter case.
pub(super) fn has_extension(name: &Path, extension: &str) -> bool {
    name.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Tells whether a file is C source or a header.
fn is_c(name: &Path) -> bool {
    has_extension(name, "c") || has_extension(name, "h")
}

/// Tells whether a file is named as an archive.
fn is_archive(name: &Path) -> bool {
    ARCHIVES.iter().any(|extension| has_extension(name, extension))
}

/// Tells whether a file or a folder is one that tools leave behind, such as `._main.c` or `.git`.
fn is_litter(name: &OsStr) -> bool {
    name.as_bytes().starts_with(b".") || name == "__MACOSX"
}

/// Gives `name` without its `./`, unless it is empty or could lead out of the folder.
pub(super) fn inside(name: &Path) -> Option<PathBuf> {
    let parts = name.components().filter(|part| *part != Component::CurDir);
    let name: PathBuf = parts.collect();
    let is_plain = name.components().all(|part| matches!(part, Component::Normal(_)));
    (is_plain && name.file_name().is_some()).then_some(name)
}
