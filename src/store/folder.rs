//! The data folder: finding it, and listing, locking, reading and writing its numbered files.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;

use super::document::{Document, decode, encode};
use crate::files::{Output, SignalCleanup, console, read_within};
use crate::support::text::{visible_path, whole_number};

/// The variable that names the data folder.
const HOME_VARIABLE: &str = "PARLOUR_HOME";
/// The largest stored file that is read, in mebibytes.
const FILE_LIMIT_MIB: u64 = 16;
/// How long another copy of the app is given to finish with a shared file.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
/// How often it is asked meanwhile.
const LOCK_POLL: Duration = Duration::from_millis(1);

/// The data folder, and what the player has yet to be told about it.
#[derive(Debug)]
pub(crate) struct Store {
    folder: Option<PathBuf>,
    notices: RefCell<Vec<String>>,
    /// The unusable files that have been reported, as once is enough.
    reported: RefCell<HashSet<PathBuf>>,
}

/// The right to write one numbered file, which lasts until it is dropped or the process dies.
#[derive(Debug)]
pub(super) struct Claim {
    pub(super) path: PathBuf,
    /// Absent where locks can't be made, as on a read-only disk.
    _lock: Option<File>,
}

impl Store {
    /// Opens `PARLOUR_HOME`, or else the platform's data folder. Nothing is created until it is used.
    pub(crate) fn open() -> Self {
        let chosen = std::env::var_os(HOME_VARIABLE).filter(|folder| !folder.is_empty());
        let usual = || etcetera::base_strategy::choose_native_strategy().ok();
        Self::at(chosen.map(PathBuf::from).or_else(|| Some(usual()?.data_dir().join("parlour"))))
    }

    /// Opens a given folder, if there is one.
    pub(crate) fn at(folder: Option<PathBuf>) -> Self {
        Self { folder, notices: RefCell::default(), reported: RefCell::default() }
    }

    /// Takes what has gone wrong since the last call.
    pub(crate) fn take_notices(&self) -> Vec<String> {
        self.notices.take()
    }

    /// Loads every usable document of one kind, the latest written first.
    pub(crate) fn load_all<T: Document>(&self) -> Vec<T> {
        self.files::<T>().iter().filter_map(|path| self.load(path)).collect()
    }

    /// Lists the files of one kind, the latest written first.
    pub(super) fn files<T: Document>(&self) -> Vec<PathBuf> {
        let number_of = |path: &Path| {
            let name = path.file_name()?.to_str()?;
            whole_number(name.strip_prefix(T::NAME)?.strip_prefix('-')?.strip_suffix(".json")?)
        };
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| number_of(path).is_some() && path.is_file());
        paths.sort_by_cached_key(|path| {
            Reverse((fs::metadata(path).and_then(|found| found.modified()).ok(), number_of(path)))
        });
        paths
    }

    /// Loads one file, or reports why it can't be used.
    pub(super) fn load<T: Document>(&self, path: &Path) -> Option<T> {
        let loaded = match read_within(path, FILE_LIMIT_MIB) {
            Ok(bytes) => {
                decode(&String::from_utf8_lossy(&bytes)).map_err(|fault| fault.to_string())
            }
            // Another copy of the app has just finished with it.
            Err(_) if path.symlink_metadata().is_err() => return None,
            Err(fault) => Err(fault.to_string()),
        };
        if let Err(fault) = &loaded
            && self.reported.borrow_mut().insert(path.to_owned())
        {
            self.notify(format_args!("{} {fault}. It is kept as it is.", visible_path(path)));
        }
        loaded.ok()
    }

    /// Writes one file whole, or reports why not. Tells whether it is written.
    pub(super) fn write(&self, path: &Path, document: &impl Document) -> bool {
        let written = encode(document).map_err(|error| error.to_string()).and_then(|text| {
            Output::save(path, text.as_bytes(), &SignalCleanup::unwatched())
                .map_err(|error| error.to_string())
        });
        written.inspect_err(|error| self.notify_unsaved(error)).is_ok()
    }

    /// Changes the document that all copies of the app share, or starts it as `fresh`. They take
    /// turns, and each reads the file anew, so none loses another's change.
    pub(super) fn update<T: Document>(&self, fresh: T, change: impl FnOnce(T) -> T) -> bool {
        let Some(folder) = self.created_folder() else { return false };
        let turn = open_lock(&folder.join(T::NAME));
        if turn.as_ref().is_some_and(|lock| !waits_for(lock)) {
            self.notify_unsaved(format_args!("Another copy of Parlour holds the {}", T::NAME));
            return false;
        }
        let usable = self.files::<T>().into_iter().find_map(|path| Some((self.load(&path)?, path)));
        let found = usable.or_else(|| Some((fresh, self.unused_paths::<T>().next()?)));
        found.is_some_and(|(document, path)| self.write(&path, &change(document)))
    }

    /// Claims a file, unless another copy of the app has it.
    pub(super) fn claim(path: PathBuf) -> Option<Claim> {
        let lock = open_lock(&path);
        (!lock.as_ref().is_some_and(is_held)).then_some(Claim { path, _lock: lock })
    }

    /// Claims the first number of one kind that has no file.
    pub(super) fn claim_unused<T: Document>(&self) -> Option<Claim> {
        self.created_folder()?;
        // Another copy may have written the file and let it go between the look and the claim.
        self.unused_paths::<T>().filter_map(Self::claim).find(|claim| is_unused(&claim.path))
    }

    /// Lists the paths of one kind that have no file, by rising number.
    fn unused_paths<T: Document>(&self) -> impl Iterator<Item = PathBuf> {
        let numbered = |folder: &PathBuf| {
            let folder = folder.clone();
            (1_u64..).map(move |number| folder.join(format!("{}-{number}.json", T::NAME)))
        };
        self.folder.iter().flat_map(numbered).filter(|path| is_unused(path))
    }

    /// Makes sure that the folder exists, or reports why it can't.
    fn created_folder(&self) -> Option<&Path> {
        let Some(folder) = &self.folder else {
            self.notify_unsaved(format_args!("There is no home folder; set {HOME_VARIABLE}"));
            return None;
        };
        let name = visible_path(folder);
        let report = |error: &_| self.notify_unsaved(format!("{name}: {}", console::reason(error)));
        fs::create_dir_all(folder).inspect_err(report).ok().map(|()| folder.as_path())
    }

    /// Tells the player that something isn't saved, and why.
    fn notify_unsaved(&self, reason: impl Display) {
        self.notify(format_args!("Not saved, but you can play on. {reason}."));
    }

    /// Queues a notice for the player.
    fn notify(&self, notice: impl Display) {
        self.notices.borrow_mut().push(notice.to_string());
    }
}

/// Tells whether nothing at all has this name, not even a broken link.
fn is_unused(path: &Path) -> bool {
    path.symlink_metadata().is_err()
}

/// Takes a lock, unless another copy of the app holds it. Tells whether one does.
fn is_held(lock: &File) -> bool {
    matches!(lock.try_lock(), Err(TryLockError::WouldBlock))
}

/// Takes a lock as soon as it is free, and tells whether it was in time. A copy of the app that is
/// stopped while it holds the lock would otherwise freeze this one.
fn waits_for(lock: &File) -> bool {
    let started = Instant::now();
    while is_held(lock) {
        if started.elapsed() > LOCK_PATIENCE {
            return false;
        }
        thread::sleep(LOCK_POLL);
    }
    true
}

/// Opens the empty file whose lock stands for `path`, which is itself replaced on every write.
fn open_lock(path: &Path) -> Option<File> {
    File::options().write(true).create(true).truncate(false).open(path.with_extension("lock")).ok()
}
