//! The marker's machine, as every run of one marking shares it.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::{env, fs, io};

use super::observe::Observer;
use super::{Folder, Method, disk, readable};

/// The free bytes below which a write may have failed for lack of room.
const NEARLY_FULL: u64 = 256 << 10;

/// The machine.
#[derive(Debug)]
pub(in crate::check) struct Host<'a> {
    /// The `parlour` executable, which has the hidden commands.
    pub(in crate::check) parlour: PathBuf,
    /// Raised by Ctrl-C, which the programs don't get, as they have terminals of their own.
    pub(in crate::check) is_interrupted: &'a AtomicBool,
    /// How programs are confined. The probe chooses it.
    pub(in crate::check) method: Method,
    /// Whether a terminal shows that a program is blocked in reading it. The probe finds out.
    pub(in crate::check) shows_readers: bool,
    pub(super) observer: Observer,
    /// What every program may read.
    pub(super) system: Vec<PathBuf>,
    /// The folder in which every other is made.
    scratch: Folder,
    /// How often its disk has been seen full.
    shortages: AtomicUsize,
}

impl<'a> Host<'a> {
    /// Makes the scratch folder under `temporary`. Nothing is confined until a method is chosen.
    pub(in crate::check) fn new(
        temporary: &Path,
        is_interrupted: &'a AtomicBool,
    ) -> io::Result<Self> {
        Ok(Self {
            parlour: own_executable()?,
            is_interrupted,
            method: Method::WEAKEST,
            shows_readers: false,
            observer: Observer::available(),
            system: readable::system(),
            scratch: Folder::new(&fs::canonicalize(temporary)?)?,
            shortages: AtomicUsize::new(0),
        })
    }

    /// Makes a fresh folder.
    pub(in crate::check) fn folder(&self) -> io::Result<Folder> {
        Folder::new(self.scratch.path())
    }

    /// Tells whether a program that could read `path` could read other runs' folders.
    pub(in crate::check) fn is_exposed_by(&self, path: &Path) -> bool {
        fs::canonicalize(path).is_ok_and(|path| self.scratch.path().starts_with(path))
    }

    /// The free bytes on the scratch folder's disk.
    pub(in crate::check) fn room(&self) -> u64 {
        disk::free(self.scratch.path())
    }

    /// Counts a shortage if that disk is full now.
    pub(in crate::check) fn note_any_shortage(&self) {
        if self.room() < NEARLY_FULL {
            self.shortages.fetch_add(1, Ordering::Relaxed);
        }
    }

    /// The shortages so far. Work during which this grows may have lost a write.
    pub(in crate::check) fn shortages(&self) -> usize {
        self.shortages.load(Ordering::Relaxed)
    }

    /// Tells whether every program may read `path` anyway.
    pub(in crate::check) fn is_system(&self, path: &Path) -> bool {
        let is_inside = |path: &Path| self.system.iter().any(|folder| path.starts_with(folder));
        is_inside(path) && fs::canonicalize(path).is_ok_and(|real| is_inside(&real))
    }
}

/// This executable. Linux has a name for it that still works if it is replaced meanwhile.
fn own_executable() -> io::Result<PathBuf> {
    let lasting = Path::new("/proc/self/exe");
    if lasting.exists() { Ok(lasting.to_owned()) } else { env::current_exe() }
}
