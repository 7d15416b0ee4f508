//! The data folder as a [`Storage`]: finding it, keeping it private, and locking its files.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, UNIX_EPOCH};

use async_trait::async_trait;
use etcetera::BaseStrategy;

use super::file_name::FileName;
use super::listing::OPENING_LOCK;
use super::storage::{FILE_LIMIT_MIB, Lock, Storage};
use crate::files::{Output, console, is_temporary, read_within, sweep};
use crate::support::text::visible_path;

/// The variable that names the data folder.
const HOME_VARIABLE: &str = "PARLOUR_HOME";
/// How long another copy of the app is given to finish with a shared file. One that is stopped while
/// it holds the lock would otherwise freeze this one.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
/// How often it is asked meanwhile.
const LOCK_POLL: Duration = Duration::from_millis(1);
/// The mode bits of a folder that only its owner can enter.
#[cfg(unix)]
const OWNER_ONLY: u32 = 0o700;

/// The data folder, if the user has one. Nothing is created until it is used.
#[derive(Debug)]
pub(crate) struct Folder(Option<PathBuf>);

impl Folder {
    /// Opens `PARLOUR_HOME`, or else the platform's data folder.
    pub(crate) fn of_user() -> Self {
        if let Some(chosen) = std::env::var_os(HOME_VARIABLE).filter(|path| !path.is_empty()) {
            return Self::at(chosen.into());
        }
        let platform = etcetera::base_strategy::choose_native_strategy().ok();
        let path = platform.map(|platform| platform.data_dir().join("parlour"));
        Self(path.inspect(|path| make_private(path)).inspect(|path| sweep(path)))
    }

    /// Opens a folder that the user chose. One that serves for other things too keeps its mode.
    pub(crate) fn at(path: PathBuf) -> Self {
        let is_ours = |entry: fs::DirEntry| is_ours(&entry.file_name().to_string_lossy());
        if fs::read_dir(&path).is_ok_and(|entries| entries.flatten().all(is_ours)) {
            make_private(&path);
        }
        sweep(&path);
        Self(Some(path))
    }

    /// Stands for a user who has no home folder.
    #[cfg(test)]
    pub(super) fn none() -> Self {
        Self(None)
    }

    /// The path of the file called `name`.
    fn path(&self, name: &str) -> Option<PathBuf> {
        Some(self.0.as_ref()?.join(format!("{name}.json")))
    }

    /// The path of the file called `name`, once the folder exists.
    fn prepared(&self, name: &str) -> Result<PathBuf, String> {
        let Some((folder, path)) = self.0.as_ref().zip(self.path(name)) else {
            return Err(format!("There is no home folder; set {HOME_VARIABLE}"));
        };
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, OWNER_ONLY);
        let failure = |error| format!("{}: {}", visible_path(folder), console::reason(&error));
        builder.recursive(true).create(folder).map_err(failure).map(|()| path)
    }

    /// Opens the empty file whose lock stands for `name`, whose own file every write replaces.
    fn lock_file(&self, name: &str) -> Option<File> {
        let path = self.prepared(name).ok()?.with_extension("lock");
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, Output::PRIVATE_MODE);
        options.write(true).create(true).truncate(false).open(path).ok()
    }
}

#[async_trait(?Send)]
impl Storage for Folder {
    async fn list(&self) -> Result<Vec<(String, u128)>, String> {
        let listed = |entry: fs::DirEntry| {
            let name = entry.file_name().to_str()?.strip_suffix(".json")?.to_owned();
            let written = fs::metadata(entry.path()).and_then(|found| found.modified()).ok();
            let since = written.and_then(|written| written.duration_since(UNIX_EPOCH).ok());
            Some((name, since.unwrap_or_default().as_nanos()))
        };
        let Some(folder) = self.0.as_ref().filter(|folder| folder.is_dir()) else {
            return Ok(Vec::new());
        };
        let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let failure = |error| format!("{}: {}", visible_path(folder), console::reason(&error));
        Ok(entries.map_err(failure)?.into_iter().filter_map(listed).collect())
    }

    async fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let Some(path) = self.path(name) else { return Ok(None) };
        // Opening a pipe would wait for its writer.
        let read = match fs::metadata(&path).is_ok_and(|found| !found.is_file()) {
            true => Err("is not a regular file".to_owned()),
            false => read_within(&path, FILE_LIMIT_MIB).map_err(|fault| fault.to_string()),
        };
        read.map(Some).or_else(|fault| path.symlink_metadata().map_or(Ok(None), |_| Err(fault)))
    }

    async fn write(&self, name: &str, text: &str) -> Result<(), String> {
        let path = self.prepared(name)?;
        Output::save_private(&path, text.as_bytes()).map_err(|error| error.to_string())
    }

    async fn remove(&self, name: &str) -> Result<(), String> {
        match self.path(name).map(fs::remove_file) {
            Some(Err(error)) if error.kind() != ErrorKind::NotFound => {
                Err(format!("{}: {}", self.describe(name), console::reason(&error)))
            }
            _ => Ok(()),
        }
    }

    /// Where locks can't be made, as on a read-only disk, every name counts as free.
    async fn try_lock(&self, name: &str) -> Option<Lock> {
        let lock = self.lock_file(name);
        let is_held = |lock: &File| matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        (!lock.as_ref().is_some_and(is_held)).then(|| Box::new(lock) as Lock)
    }

    async fn lock(&self, name: &str) -> Option<Lock> {
        let started = Instant::now();
        loop {
            match self.try_lock(name).await {
                None if started.elapsed() < LOCK_PATIENCE => thread::sleep(LOCK_POLL),
                settled => return settled,
            }
        }
    }

    fn describe(&self, name: &str) -> String {
        self.path(name).as_deref().map(visible_path).unwrap_or_default()
    }
}

/// Tells whether a file's name is of a form that the app writes.
fn is_ours(name: &str) -> bool {
    let stem = name.strip_suffix(".json").or(name.strip_suffix(".lock")).unwrap_or_default();
    FileName::parse(stem).is_some()
        || (name.ends_with(".lock") && ["settings", "statistics", OPENING_LOCK].contains(&stem))
        || is_temporary(name)
}

/// Shuts other users out of a folder that exists. If that can't be done, its files are still private.
#[cfg(unix)]
fn make_private(folder: &Path) {
    use std::os::unix::fs::PermissionsExt;

    /// The mode bit of a folder that is meant to be shared, such as `/tmp`.
    const STICKY: u32 = 0o1000;
    let mode =
        fs::metadata(folder).ok().filter(fs::Metadata::is_dir).map(|it| it.permissions().mode());
    if let Some(mode) = mode.filter(|mode| mode & STICKY == 0) {
        let _ = fs::set_permissions(folder, fs::Permissions::from_mode(mode & OWNER_ONLY));
    }
}

/// Does nothing: a user's data folder is private on Windows already.
#[cfg(not(unix))]
fn make_private(_: &Path) {}
