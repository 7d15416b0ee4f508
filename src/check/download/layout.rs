//! Finding the class, if there is one, in a path: at its top, or under the folders that wrap it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use super::archive::Listing;
use super::blob::{Blob, Location};
use super::entry::{Entry, Kind};
use super::work::Class;
use super::{folders, labelled};
use crate::check::handin::{Unreadable, Wanted, is_archive, is_named_as_c};

/// How many folders may wrap a download.
const MAX_WRAPPERS: usize = 3;
/// What is wrong with a path that is said to be a class, and isn't one.
const NO_STUDENTS: &str = "It isn't a class: it has no folder, archive or C file for each student, \
                           and no names that Canvas, Blackboard, Moodle or CourSys gives.";

/// How a class is looked for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Search<'a> {
    pub(super) wanted: &'a [Wanted],
    /// Whether the user says that it is a class.
    pub(super) is_class: bool,
    pub(super) is_interrupted: &'a AtomicBool,
}

impl Search<'_> {
    /// The class at `path`, or `None` if it is one student's.
    pub(super) fn class_at(self, path: &Path) -> Result<Option<Class>, Unreadable> {
        let mut left_out = Vec::new();
        let top = fs::metadata(path).map_err(Unreadable::from);
        let mut levels =
            match top.and_then(|it| self.open(&Entry::on_disk(path, &it), &mut left_out)) {
                Ok(entries) => vec![entries],
                Err(error) if self.is_class => return Err(error),
                Err(_) => return Ok(None),
            };
        let class = loop {
            let entries = &levels[levels.len() - 1];
            if let Some(class) = self.recognise(entries)? {
                break class;
            }
            let wrapper = wrapper_among(entries).filter(|_| levels.len() <= MAX_WRAPPERS);
            match wrapper.and_then(|it| self.open(it, &mut left_out).ok()) {
                Some(inner) => levels.push(inner),
                None if self.is_class => break self.forced(&levels)?,
                None => return Ok(None),
            }
        };
        Ok(Some(Class { ignored: [class.ignored, left_out].concat(), ..class }))
    }

    /// The class that `entries` are by a course system's names, if they are one.
    pub(super) fn named_class(self, entries: &[Entry]) -> Result<Option<Class>, Unreadable> {
        match labelled::class(entries, self.wanted, self.is_class)? {
            None if folders::is_coursys(entries) => folders::class(entries, self.wanted).map(Some),
            class => Ok(class),
        }
    }

    /// The class that `entries` plainly are.
    fn recognise(self, entries: &[Entry]) -> Result<Option<Class>, Unreadable> {
        let repeats = || {
            !folders::is_own_work(entries, self.wanted)
                && folders::repeats_a_program(entries, self.wanted, self.is_interrupted)
        };
        match self.named_class(entries)? {
            None if repeats() => folders::class(entries, self.wanted).map(Some),
            class => Ok(class),
        }
    }

    /// The class in the innermost of `levels` that can be one, where none plainly is.
    fn forced(self, levels: &[Vec<Entry>]) -> Result<Class, Unreadable> {
        for (depth, entries) in levels.iter().enumerate().rev() {
            let is_inner = depth > 0;
            if is_inner && folders::is_own_work(entries, self.wanted) {
                continue;
            }
            let class = folders::class(entries, self.wanted)?;
            // One file, or one folder such as `src`, is rather the inside of the only student's folder.
            let is_inside = matches!(&class.students[..], [one]
                if folders::is_copy(&one.id) || !entries.iter().any(Entry::is_folder));
            if !(class.students.is_empty() || is_inner && is_inside) {
                return Ok(class);
            }
        }
        Err(Unreadable::Because(NO_STUDENTS.to_owned()))
    }

    /// What is at the top of a folder, or of an archive on disk, whose links are added to `left_out`.
    fn open(self, entry: &Entry, left_out: &mut Vec<PathBuf>) -> Result<Vec<Entry>, Unreadable> {
        let Kind::File(Blob { location: Location::Disk(path), .. }) = &entry.kind else {
            return entry.children();
        };
        let listing = Listing::read(path, self.is_interrupted)?.ok_or_else(|| {
            Unreadable::Because(
                "It isn't a class: it is neither a folder nor a tar or zip archive.".into(),
            )
        })?;
        left_out.extend(listing.left_out);
        Entry::archived(listing.files).children()
    }
}

/// The one folder or archive among `entries` that has all of their code, if there is such a one.
fn wrapper_among(entries: &[Entry]) -> Option<&Entry> {
    let mut holders = entries.iter().filter(|it| it.is_folder() || it.is_file(is_archive));
    // A folder comes before the archive that it was unpacked from.
    let first = holders.next()?;
    let is_alone = holders.all(|other| folders::id_of(other) == folders::id_of(first));
    (is_alone && !entries.iter().any(|it| it.is_file(is_named_as_c))).then_some(first)
}
