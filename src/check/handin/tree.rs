//! The private copy of a submission's files, within the limits on their size and number.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::os::unix::ffi::OsStrExt;
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use super::c_text;
use super::unreadable::Unreadable;
use crate::files::{TEXT_LIMIT, read_text};
use crate::support::text::{grouped, visible_path};

/// The extensions of the archives that are unpacked where no C lies beside them.
const ARCHIVES: [&str; 9] = ["gz", "tgz", "bz2", "tbz2", "xz", "tar", "zip", "7z", "rar"];

/// The folder of Parlour's own files, by which a marking folder is known.
pub(in crate::check) const MARKING_STATE: &str = ".parlour-marks";

/// A number of files and folders, and of bytes in them once unpacked.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::check) struct Quota {
    pub(super) entries: u64,
    pub(in crate::check) bytes: u64,
}

impl Quota {
    /// The most in a submission.
    pub(in crate::check) const FILES: Self = Self { entries: 10_000, bytes: 256 << 20 };
    /// The most that an archive may hold besides in hidden files, which are read past and never copied.
    pub(super) const HIDDEN: Self = Self { entries: 200_000, bytes: 512 << 20 };

    /// Fails if this is more than `most`, with a message that calls the entries `kind`.
    fn check_within(self, most: Self, kind: &str) -> Result<(), Unreadable> {
        if self.entries > most.entries {
            Err(Unreadable::Because(format!(
                "It holds more than the limit of {} {kind}.",
                grouped(most.entries)
            )))
        } else if self.bytes > most.bytes {
            Err(Unreadable::Because(format!(
                "Its {kind} are larger than the limit of {} MiB unpacked.",
                most.bytes >> 20
            )))
        } else {
            Ok(())
        }
    }
}

/// A kind of archive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::check) enum ArchiveKind {
    TarGz,
    Tar,
    Zip,
}

/// Which inner archives, and C files saved as text, are looked into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    /// Those with no C beside them. The others are most likely backups.
    WithoutC,
    /// All of them, as the C beside them may be another problem's.
    All,
}

/// The files of a submission, named from its root.
#[derive(Debug)]
pub(in crate::check) struct Tree<'a> {
    pub(super) root: &'a Path,
    /// Every regular file that isn't hidden. Large ones that no build reads are listed and not copied.
    pub(super) files: BTreeSet<PathBuf>,
    /// The kind of archive that the files came in.
    pub(super) archive_kind: Option<ArchiveKind>,
    /// How many entries were links, or pointed outside.
    pub(super) left_out: usize,
    counted: Quota,
    counted_hidden: Quota,
    is_interrupted: &'a AtomicBool,
}

impl<'a> Tree<'a> {
    /// Starts a copy in the empty folder `root`.
    pub(in crate::check) fn new(root: &'a Path, is_interrupted: &'a AtomicBool) -> Self {
        let (files, counted, counted_hidden) = Default::default();
        Self {
            root,
            files,
            archive_kind: None,
            left_out: 0,
            counted,
            counted_hidden,
            is_interrupted,
        }
    }

    /// Tells whether `name` is, or lies in, something that tools leave behind, such as `._main.c` or `.git`.
    pub(in crate::check) fn is_hidden(name: &Path) -> bool {
        name.components().any(|part| match part {
            Component::Normal(part) => part.as_bytes().starts_with(b".") || part == "__MACOSX",
            _ => false,
        })
    }

    /// Tells whether an `entry` on disk is hidden, or is a marking folder, whose copies of hand-ins
    /// aren't hand-ins.
    pub(in crate::check) fn passes_over(entry: &fs::DirEntry) -> bool {
        Self::is_hidden(Path::new(&entry.file_name())) || entry.path().join(MARKING_STATE).is_dir()
    }

    /// Counts the entry `name` of `bytes`, and refuses the submission once it is past a limit.
    pub(in crate::check) fn count(&mut self, name: &Path, bytes: u64) -> Result<(), Unreadable> {
        let counted =
            if Self::is_hidden(name) { &mut self.counted_hidden } else { &mut self.counted };
        *counted =
            Quota { entries: counted.entries + 1, bytes: counted.bytes.saturating_add(bytes) };
        self.check_limits()
    }

    /// Fails if the submission is past a limit, or the marking is interrupted.
    pub(super) fn check_limits(&self) -> Result<(), Unreadable> {
        check_interrupt(self.is_interrupted)?;
        self.counted.check_within(Quota::FILES, "entries")?;
        self.counted_hidden.check_within(Quota::HIDDEN, "hidden entries")
    }

    /// Adds a regular file of `size` bytes, unless it is hidden or its name leads outside.
    pub(in crate::check) fn add(
        &mut self,
        name: &Path,
        size: u64,
        contents: impl Read,
    ) -> io::Result<()> {
        let Some(name) = inside(name) else {
            self.left_out += 1;
            return Ok(());
        };
        if Self::is_hidden(&name) {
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
                if Self::passes_over(&entry) || self.root.starts_with(entry.path()) {
                    continue;
                }
                self.count(&name, if found.is_file() { found.len() } else { 0 })?;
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
        let text = read_text(path).map_err(|error| Unreadable::Because(format!("It {error}.")))?;
        let name = without_txt(Path::new(path.file_name().unwrap_or_default()));
        fs::write(self.root.join(&name), fs::read(path)?)?;
        self.files.insert(name.clone());
        for (other, size) in included_beside(path, &text) {
            self.count(&other, size)?;
            self.add(&other, size, File::open(path.with_file_name(&other))?)?;
        }
        Ok(name)
    }

    /// Takes the archives that are within `reach` out of the list of files.
    pub(super) fn take_archives(&mut self, reach: Reach) -> Vec<PathBuf> {
        let c_files = self.files.iter().filter(|name| has_extension(name, "c"));
        let with_c: BTreeSet<&Path> = c_files.flat_map(|name| name.ancestors()).collect();
        let is_lone = |name: &Path| !name.parent().is_some_and(|it| with_c.contains(it));
        // One that has failed to unpack is still listed, but is no longer a file.
        let is_taken = |name: &&PathBuf| {
            is_archive(name)
                && (reach == Reach::All || is_lone(name))
                && self.root.join(name).is_file()
        };
        let archives: Vec<PathBuf> = self.files.iter().filter(is_taken).cloned().collect();
        archives.iter().for_each(|name| _ = self.files.remove(name));
        archives
    }

    /// Gives the files such as `main.c.txt` that are within `reach` their own names back.
    pub(super) fn strip_txt(&mut self, reach: Reach) -> io::Result<()> {
        if reach == Reach::WithoutC && self.files.iter().any(|name| has_extension(name, "c")) {
            return Ok(());
        }
        for name in self.files.clone() {
            let own = without_txt(&name);
            if own == name || reach == Reach::All && self.files.contains(&own) {
                continue;
            }
            if self.root.join(&name).is_file() {
                fs::rename(self.root.join(&name), self.root.join(&own))?;
            }
            self.files.remove(&name);
            self.files.insert(own);
        }
        Ok(())
    }

    /// Reads one of the files as text.
    pub(super) fn text(&self, name: &Path) -> Result<String, Unreadable> {
        read_text(&self.root.join(name))
            .map_err(|error| Unreadable::Because(format!("{} {error}.", visible_path(name))))
    }
}

/// The names and sizes of the files beside the lone C file `path` that its `text` includes, at any remove.
pub(in crate::check) fn included_beside(path: &Path, text: &str) -> BTreeMap<PathBuf, u64> {
    let (mut wanted, mut found) = (c_text::includes(text), BTreeMap::new());
    let mut seen = BTreeSet::from([without_txt(Path::new(path.file_name().unwrap_or_default()))]);
    while let Some(name) = wanted.pop().filter(|_| found.len() as u64 <= Quota::FILES.entries) {
        let name = inside(Path::new(&name)).filter(|it| is_c(it) && !Tree::is_hidden(it));
        let Some(name) = name.filter(|it| seen.insert(it.clone())) else { continue };
        let beside = path.with_file_name(&name);
        let Some(file) = fs::symlink_metadata(&beside).ok().filter(fs::Metadata::is_file) else {
            continue;
        };
        // Another program in the same folder is another student's.
        if let Some(text) = read_text(&beside).ok().filter(|text| !c_text::defines_main(text)) {
            wanted.extend(c_text::includes(&text));
            found.insert(name, file.len());
        }
    }
    found
}

/// Fails once the marking is interrupted.
pub(in crate::check) fn check_interrupt(is_interrupted: &AtomicBool) -> io::Result<()> {
    if is_interrupted.load(Ordering::Relaxed) { Err(ErrorKind::Interrupted.into()) } else { Ok(()) }
}

/// Tells whether a file's name ends in `extension`, in any letter case.
pub(in crate::check) fn has_extension(name: &Path, extension: &str) -> bool {
    name.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Tells whether a file is C source or a header.
pub(in crate::check) fn is_c(name: &Path) -> bool {
    has_extension(name, "c") || has_extension(name, "h")
}

/// Gives `name` without the `.txt` that Notepad, or an upload form, adds to a C file or a header.
pub(in crate::check) fn without_txt(name: &Path) -> PathBuf {
    let shorter = name.with_extension("");
    if has_extension(name, "txt") && is_c(&shorter) { shorter } else { name.to_owned() }
}

/// Tells whether a file is named as an archive.
pub(crate) fn is_archive(name: &Path) -> bool {
    ARCHIVES.iter().any(|extension| has_extension(name, extension))
}

/// Gives `name` without its `./`, unless it is empty or could lead out of the folder.
pub(in crate::check) fn inside(name: &Path) -> Option<PathBuf> {
    let parts = name.components().filter(|part| *part != Component::CurDir);
    let name: PathBuf = parts.collect();
    let is_plain = name.components().all(|part| matches!(part, Component::Normal(_)));
    (is_plain && name.file_name().is_some()).then_some(name)
}
