//! Writing a file so that it is whole or absent: beside its target, then renamed over it.

use std::fs::{self, File, OpenOptions, Permissions};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::SignalCleanup;
use super::console::reason;
use super::temporary::create_beside;
use crate::support::text::visible_path;

/// How many bytes are gathered before each write to the system.
const BUFFER_SIZE: usize = 64 * 1024;
/// How many links in a row are followed, which is as many as Linux follows.
const MAX_LINKS: usize = 40;
/// Folders whose entries stand for files that are already open, as `/dev/fd/3` does.
const OPEN_FILE_FOLDERS: [&str; 2] = ["/proc", "/dev/fd"];
/// The system's names for standard output.
const STANDARD_OUTPUT: [&str; 3] = ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"];

/// A file that can't be created or written, by name and with the system's reason.
#[derive(Debug, thiserror::Error)]
#[error("{}: can't be written: {}", visible_path(path), reason(source))]
pub(crate) struct WriteError {
    path: PathBuf,
    source: io::Error,
}

impl WriteError {
    /// Blames `source` on the file that the user named `path`.
    pub(crate) fn new(path: &Path, source: io::Error) -> Self {
        Self { path: path.to_owned(), source }
    }

    /// The kind of the cause.
    pub(crate) fn kind(&self) -> ErrorKind {
        self.source.kind()
    }

    /// Tells whether the file is a pipe whose reader has gone.
    pub(crate) fn is_closed_pipe(&self) -> bool {
        self.kind() == ErrorKind::BrokenPipe
    }
}

/// A buffered file that is being written. Its target changes only on [`Output::commit`]; dropping it
/// leaves no trace. A device or a pipe is written directly instead.
#[derive(Debug)]
pub(crate) struct Output {
    writer: BufWriter<File>,
    pending: Option<Pending>,
}

/// The temporary file that stands in for a target.
#[derive(Debug)]
struct Pending {
    path: TempPath,
    target: PathBuf,
    cleanup: SignalCleanup,
}

impl Output {
    /// The mode of a file that only its owner can read and write.
    #[cfg(unix)]
    pub(crate) const PRIVATE_MODE: u32 = 0o600;

    /// Starts a file that is to replace `path`, and fails at once if it can't. Links are followed,
    /// the mode is kept, and a read-only file is refused.
    pub(crate) fn create(path: &Path, cleanup: &SignalCleanup) -> io::Result<Self> {
        // Opened anew, it would have a position of its own, and what is printed would overwrite it.
        if is_standard_output(path) {
            return Self::standard();
        }
        let existing = match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            found => Some(found?),
        };
        let is_special = existing.as_ref().is_some_and(|found| !found.is_file());
        let Some(target) = follow_links(path).filter(|_| !is_special) else {
            return OpenOptions::new().append(true).open(path).map(Self::direct);
        };
        let mode = existing.map(|found| found.permissions());
        check_replaceable(&target, mode.as_ref())?;
        let (file, path) = cleanup.track(|| create_beside(&target, mode))?.into_parts();
        let pending = Pending { path, target, cleanup: cleanup.clone() };
        Ok(Self { pending: Some(pending), ..Self::direct(file) })
    }

    /// Starts to write to standard output.
    pub(crate) fn standard() -> io::Result<Self> {
        standard_output().map(Self::direct)
    }

    /// Starts to write straight to a file that is open.
    fn direct(file: File) -> Self {
        Self { writer: BufWriter::with_capacity(BUFFER_SIZE, file), pending: None }
    }

    /// Replaces `path` with `contents`, safely on the disk.
    pub(crate) fn save(
        path: &Path,
        contents: &[u8],
        cleanup: &SignalCleanup,
    ) -> Result<(), WriteError> {
        Self::fill(Self::create(path, cleanup), path, contents)
    }

    /// Replaces `path` with `contents` that no other user can read, safely on the disk.
    pub(crate) fn save_private(path: &Path, contents: &[u8]) -> Result<(), WriteError> {
        let created = Self::create(path, &SignalCleanup::unwatched());
        #[cfg(unix)]
        if let Ok(Self { writer, pending: Some(_), .. }) = &created {
            let mode = std::os::unix::fs::PermissionsExt::from_mode(Self::PRIVATE_MODE);
            // Some file systems have no modes, and are no reason to lose a game.
            let _ = writer.get_ref().set_permissions(mode);
        }
        Self::fill(created, path, contents)
    }

    /// Writes and commits the file that was `created` for `path`, and blames any failure on that.
    fn fill(created: io::Result<Self>, path: &Path, contents: &[u8]) -> Result<(), WriteError> {
        let write = |mut output: Self| output.write_all(contents).and_then(|()| output.commit());
        created.and_then(write).map_err(|source| WriteError::new(path, source))
    }

    /// Puts the finished file in its target's place, once it is safely on the disk.
    pub(crate) fn commit(mut self) -> io::Result<()> {
        self.writer.flush()?;
        if self.pending.is_some() {
            self.writer.get_ref().sync_all()?;
        }
        self.commit_unsynced()
    }

    /// Puts the finished file in its target's place without waiting for the disk, for results that
    /// are large and can be made again.
    pub(crate) fn commit_unsynced(self) -> io::Result<()> {
        drop(self.writer.into_inner()?);
        let Some(Pending { path, target, cleanup }) = self.pending else { return Ok(()) };
        let listed = path.to_path_buf();
        let renamed = path.persist(target).map_err(|failed| failed.error);
        cleanup.forget(&listed);
        renamed
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// Tells whether `path` is one of the system's names for standard output, or a link to one.
pub(crate) fn is_standard_output(path: &Path) -> bool {
    link_chain(path).any(|path| STANDARD_OUTPUT.iter().any(|name| path == Path::new(name)))
}

/// Another handle on standard output, which has no buffer by lines.
fn standard_output() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned()?;
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned()?;
    Ok(handle.into())
}

/// Finds where a chain of links ends, whether or not a file is there yet. Gives nothing if the
/// chain passes through an open file, which a rename would take from under its writer.
fn follow_links(path: &Path) -> Option<PathBuf> {
    let is_open_file = |path: &Path| OPEN_FILE_FOLDERS.iter().any(|it| path.starts_with(it));
    link_chain(path).map(|path| (!is_open_file(&path)).then_some(path)).reduce(Option::and)?
}

/// Lists `path`, and then each path that the one before is a link to.
fn link_chain(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |path: &PathBuf| Some(path.with_file_name(fs::read_link(path).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS + 1)
}

/// Refuses a target that a plain write would fail on, though a rename might not.
fn check_replaceable(target: &Path, mode: Option<&Permissions>) -> io::Result<()> {
    let names_a_folder = target.to_string_lossy().ends_with(std::path::is_separator);
    match mode {
        None if names_a_folder || target.file_name().is_none() => {
            Err(io::Error::new(ErrorKind::InvalidInput, "Not a file's name"))
        }
        None => Ok(()),
        Some(mode) if mode.readonly() => {
            Err(io::Error::new(ErrorKind::PermissionDenied, "The file is read-only"))
        }
        Some(_) => OpenOptions::new().write(true).open(target).map(drop),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Makes a folder that holds one file, `kept`, which reads `old`.
    fn folder_with_file() -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kept");
        fs::write(&path, "old").unwrap();
        (folder, path)
    }

    #[test]
    fn an_abandoned_file_leaves_no_trace() {
        let (folder, path) = folder_with_file();
        let mut output = Output::create(&path, &SignalCleanup::unwatched()).unwrap();
        output.write_all(b"new").unwrap();
        drop(output);
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_read_only_file_a_folder_and_a_missing_folder_are_refused() {
        let (folder, path) = folder_with_file();
        let mut mode = fs::metadata(&path).unwrap().permissions();
        mode.set_readonly(true);
        fs::set_permissions(&path, mode).unwrap();
        let inside = |name| folder.path().join(name);
        for target in [path.clone(), inside(""), inside("no/file"), inside("new/"), "".into()] {
            assert!(Output::create(&target, &SignalCleanup::unwatched()).is_err(), "{target:?}");
        }
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    }

    #[cfg(unix)]
    #[test]
    fn links_are_followed_and_the_mode_is_kept() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let (folder, path) = folder_with_file();
        fs::set_permissions(&path, Permissions::from_mode(0o640)).unwrap();
        for (link, target) in [("link", "kept"), ("dangling", "made")] {
            let link = folder.path().join(link);
            symlink(target, &link).unwrap();
            Output::save(&link, b"new", &SignalCleanup::unwatched()).unwrap();
            assert!(link.is_symlink());
            assert_eq!(fs::read_to_string(folder.path().join(target)).unwrap(), "new");
        }
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_device_is_written_directly() {
        Output::save(Path::new("/dev/null"), b"x", &SignalCleanup::unwatched()).unwrap();
        let error =
            Output::save(Path::new("/dev/full"), b"x", &SignalCleanup::unwatched()).unwrap_err();
        assert_eq!(error.to_string(), "/dev/full: can't be written: No space left on device");
    }
}
