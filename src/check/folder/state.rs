//! Opening a marking folder: making sure that it is Parlour's, locking it, and what it remembers.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::error::FolderError;
use super::names::{FEEDBACK, GRADEBOOK, MARKS, PAGE, SOURCES, STATE};
use crate::check::Assignment;
use crate::check::digest::digest;
use crate::files::{Output, SignalCleanup, WriteError, console, sweep};
use crate::support::text::{enumerated, visible_path};

/// The version of the folder's format.
const FORMAT: u32 = 1;
/// The file that holds the settings.
const SETTINGS: &str = "marking.json";
/// The file that a running marking has locked.
const LOCK: &str = "lock";
/// The folder of the students' results.
pub(super) const RESULTS: &str = "results";
/// The folder that has the digest of each file as it was written.
const WRITTEN: &str = "written";

/// What stays the same from one run to the next.
#[derive(Debug, Serialize, Deserialize)]
struct Settings {
    format: u32,
    #[serde(default)]
    seed: u64,
    #[serde(default)]
    problems: Vec<String>,
}

/// A marking folder that this process has to itself.
#[derive(Debug)]
pub(crate) struct OpenFolder {
    pub(super) root: PathBuf,
    settings: Option<Settings>,
    cleanup: SignalCleanup,
    _lock: File,
}

impl OpenFolder {
    /// Opens the folder at `root` for `assignment`, or creates it.
    pub(crate) fn open(
        root: &Path,
        assignment: &Assignment,
        cleanup: &SignalCleanup,
    ) -> Result<Self, FolderError> {
        let state = root.join(STATE);
        let own = [MARKS, GRADEBOOK, PAGE, FEEDBACK, SOURCES].map(|name| root.join(name));
        if let Some(other) =
            own.iter().find(|path| !state.exists() && path.symlink_metadata().is_ok())
        {
            return Err(FolderError::about(
                other,
                "isn't from `parlour check`, and would be replaced. Give --out a new folder",
            ));
        }
        let folders =
            [state.join(RESULTS), state.join(WRITTEN), root.join(FEEDBACK), root.join(SOURCES)];
        let created = folders.iter().try_for_each(fs::create_dir_all);
        let lock = created.and_then(|()| File::create(state.join(LOCK)));
        let lock = lock.map_err(|error| WriteError::new(root, error))?;
        // Some network file systems have no locks, and are no reason to refuse the marking.
        if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(FolderError::about(
                root,
                "is in use by another `parlour check`. Wait for that to end",
            ));
        }
        folders.iter().map(PathBuf::as_path).chain([root]).for_each(sweep);
        let settings = read_settings(&state.join(SETTINGS))?;
        let is_shared =
            |name: &String| assignment.rubrics.iter().any(|it| it.problem.name == *name);
        if let Some(Settings { problems, .. }) =
            settings.as_ref().filter(|it| !it.problems.iter().any(is_shared))
        {
            let what = format!(
                "holds the marks of another assignment, with {}. Give --out a new folder",
                enumerated(problems, "and")
            );
            return Err(FolderError::about(root, what));
        }
        Ok(Self { root: root.to_owned(), settings, cleanup: cleanup.clone(), _lock: lock })
    }

    /// The seed of the last run, if there was one.
    pub(crate) fn seed(&self) -> Option<u64> {
        self.settings.as_ref().map(|settings| settings.seed)
    }

    /// Remembers `seed` and the problems of `assignment` for the next run.
    pub(super) fn remember(&self, seed: u64, assignment: &Assignment) -> Result<(), WriteError> {
        let problems = assignment.rubrics.iter().map(|it| it.problem.name.clone()).collect();
        let settings = Settings { format: FORMAT, seed, problems };
        self.save_json(&self.root.join(STATE).join(SETTINGS), &settings)
    }

    /// Replaces the file at `path` with `contents`.
    pub(super) fn save(&self, path: &Path, contents: &[u8]) -> Result<(), WriteError> {
        Output::save(path, contents, &self.cleanup)
    }

    /// Replaces it with `value` as JSON, unless that is what it holds.
    pub(super) fn save_json(&self, path: &Path, value: &impl Serialize) -> Result<(), WriteError> {
        let json =
            serde_json::to_vec(value).map_err(|error| WriteError::new(path, error.into()))?;
        if fs::read(path).is_ok_and(|old| old == json) { Ok(()) } else { self.save(path, &json) }
    }

    /// Writes one of the files that Parlour makes. If the marker has changed it, it is left alone
    /// while there is nothing new, and is otherwise kept under another name.
    pub(super) fn publish(&self, name: &Path, contents: &[u8]) -> Result<(), WriteError> {
        let path = self.root.join(name);
        let note = self.root.join(STATE).join(WRITTEN).join(name.file_name().unwrap_or_default());
        let (new, noted) = (digest(contents), fs::read_to_string(&note).unwrap_or_default());
        match fs::read(&path).ok().map(|old| digest(&old)) {
            Some(_) if noted == new => return Ok(()),
            Some(old) if old != new && old != noted => set_aside(&path)?,
            _ => {}
        }
        self.save(&path, contents)?;
        fs::write(&note, new).map_err(|error| WriteError::new(&note, error))
    }
}

/// Reads the settings at `path`, unless there are none yet.
fn read_settings(path: &Path) -> Result<Option<Settings>, FolderError> {
    let read =
        fs::read(path).and_then(|bytes| serde_json::from_slice(&bytes).map_err(io::Error::from));
    match read {
        Ok(Settings { format, .. }) if format > FORMAT => {
            Err(FolderError::about(path, "is from a newer Parlour. Upgrade this one"))
        }
        Ok(settings) => Ok(Some(settings)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => {
            let what = format!(
                "can't be read: {}. Delete it, and give the first run's --seed",
                console::reason(&error)
            );
            Err(FolderError::about(path, what))
        }
    }
}

/// Gives the file at `path` the first free name such as `marks.edited.csv`, and says so.
fn set_aside(path: &Path) -> Result<(), WriteError> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let tags =
        ["edited".to_owned()].into_iter().chain((2..).map(|number| format!("edited-{number}")));
    let mut others = tags.map(|tag| path.with_extension(format!("{tag}.{extension}")));
    let other = others.find(|other| other.symlink_metadata().is_err()).unwrap_or_default();
    fs::rename(path, &other).map_err(|error| WriteError::new(&other, error))?;
    let (path, other) = (visible_path(path), visible_path(&other));
    console::complain(format_args!(
        "warning: {path} was changed by hand, so it is kept as {other}."
    ));
    Ok(())
}
