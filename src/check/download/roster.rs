//! The students that the command's paths hold.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use super::entry::Entry;
use super::ids;
use super::layout::Search;
use super::student::Student;
use super::system::System;
use super::work::Class;
use crate::check::handin::{Unreadable, Wanted, check_interrupt, included_beside, is_named_as_c};
use crate::files::read_text;
use crate::support::text::{enumerated, is_control, visible_path};

/// Whether a path is one student's or a class's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grouping {
    /// Whichever its names and its programs show.
    Detect,
    One,
    Class,
}

/// Why a class's download can't be split into students.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", visible_path(path))]
pub(crate) struct DownloadError {
    path: PathBuf,
    cause: Unreadable,
}

/// Everyone who is to be marked.
#[derive(Debug, Default)]
pub(crate) struct Roster {
    /// In the order of the paths, and by id within a download.
    pub(crate) students: Vec<Student>,
    /// What made the downloads, each once. It is empty if no path is a class.
    pub(crate) systems: Vec<System>,
    /// The entries of downloads that belong to no student, as they are safe to print.
    pub(crate) ignored: Vec<String>,
}

/// What one of the command's paths turns out to be.
enum Found {
    Student,
    /// A class, and the path that it is shown under.
    Class(PathBuf, Class),
    /// A part of the class that an earlier path stands for.
    Part,
}

impl Roster {
    /// Finds the students in `paths`, for an assignment whose programs are `wanted`.
    pub(crate) fn read(
        paths: &[PathBuf],
        grouping: Grouping,
        wanted: &[Wanted],
        is_interrupted: &AtomicBool,
    ) -> Result<Self, DownloadError> {
        let search = Search { wanted, is_class: grouping == Grouping::Class, is_interrupted };
        let mut pooled =
            if grouping == Grouping::One { HashMap::new() } else { pool(paths, search)? };
        let find = |(index, path): (usize, &PathBuf)| match pooled.remove(&index) {
            Some(found) => Ok(found),
            None if grouping == Grouping::One => Ok(Found::Student),
            None => {
                judge(path, search).map_err(|cause| DownloadError { path: path.clone(), cause })
            }
        };
        let all = paths.iter().enumerate().map(find).collect::<Result<Vec<Found>, _>>()?;
        let alone = all.iter().filter(|found| matches!(found, Found::Student)).count();
        let (mut roster, mut places) = (Self::default(), HashMap::new());
        for (found, path) in all.into_iter().zip(paths) {
            match found {
                Found::Student => roster.students.push(Student::plain(path)),
                // Among as many single students, a few folders are rather one student's copies.
                Found::Class(_, class)
                    if class.system == System::Folders && class.students.len() <= alone =>
                {
                    roster.students.push(Student::plain(path));
                }
                Found::Class(path, mut class) => {
                    let is_solutions = |id: &str| {
                        wanted.iter().any(|it| it.reference_in(&path.join(id)).is_some())
                    };
                    class.students.retain(|student| !is_solutions(&student.id));
                    roster.add(&path, class, &mut places);
                }
                Found::Part => {}
            }
        }
        if let (true, Some(path)) = (roster.students.is_empty(), paths.first()) {
            let cause = Unreadable::Because("It holds no student's work.".to_owned());
            return Err(DownloadError { path: path.clone(), cause });
        }
        roster.finish();
        Ok(roster)
    }

    /// Where the hand-ins come from, as in `Canvas download`.
    pub(crate) fn source(&self) -> String {
        let systems = if self.systems.is_empty() { &[System::Folders] } else { &self.systems[..] };
        enumerated(&Vec::from_iter(systems.iter().map(|system| system.name())), "and")
    }

    /// Adds the `class` at `path`. `places` has the index of each student of the earlier downloads.
    fn add(
        &mut self,
        path: &Path,
        mut class: Class,
        places: &mut HashMap<(System, String), usize>,
    ) {
        if !self.systems.contains(&class.system) {
            self.systems.push(class.system);
        }
        let shown =
            |name: &PathBuf| visible_path(&path.join(name.strip_prefix("/").unwrap_or(name)));
        self.ignored.extend(class.ignored.iter().map(shown));
        // Two systems may give one number to two students, but a folder's name is the same anywhere.
        let system = if class.system == System::CourSys { System::Folders } else { class.system };
        class.students.sort_by(|one, other| one.id.cmp(&other.id));
        for work in class.students {
            let place = *places.entry((system, work.id.clone())).or_insert(self.students.len());
            if let Some(earlier) = self.students.get_mut(place).and_then(|it| it.work.as_mut()) {
                earlier.merge(work);
            } else {
                self.students.push(Student { work: Some(work), ..Student::plain(path) });
            }
        }
    }

    /// Gives each student an id, and those of a download what it tells of them.
    fn finish(&mut self) {
        let plain = self.students.iter().filter(|student| !student.is_from_download());
        let mut plain_ids =
            ids::of_paths(&Vec::from_iter(plain.map(|it| it.path.as_path()))).into_iter();
        for student in &mut self.students {
            let id = student.work.as_ref().map(|work| work.id.clone()).or_else(|| plain_ids.next());
            student.id = ids::safe(&id.unwrap_or_default());
        }
        // A download's ids come first, as a gradebook is matched on them.
        let (downloaded, plain): (Vec<_>, Vec<_>) =
            self.students.iter_mut().partition(|it| it.is_from_download());
        ids::make_unique(downloaded.into_iter().chain(plain).map(|student| &mut student.id));
        for student in &mut self.students {
            if let Some(work) = &student.work {
                (student.name, student.is_late) =
                    (work.name.replace(is_control, " "), work.is_late);
                student.path.push(&student.id);
            }
        }
    }
}

/// Tells what `path` is on its own.
fn judge(path: &Path, search: Search) -> Result<Found, Unreadable> {
    let class = search.class_at(path)?;
    // A search that is cut short may have missed a class.
    check_interrupt(search.is_interrupted)?;
    Ok(class.map_or(Found::Student, |class| Found::Class(path.to_owned(), class)))
}

/// Finds, by their indexes, the `paths` that are themselves entries of an unpacked download.
fn pool(paths: &[PathBuf], search: Search) -> Result<HashMap<usize, Found>, DownloadError> {
    let mut folders = BTreeMap::<&Path, (Vec<usize>, Vec<Entry>)>::new();
    for (index, path) in paths.iter().enumerate() {
        if let (Some(folder), Ok(found)) = (path.parent(), fs::metadata(path)) {
            let (indexes, entries) = folders.entry(folder).or_default();
            indexes.push(index);
            entries.push(Entry::on_disk(path, &found));
        }
    }
    let mut pooled = HashMap::new();
    for (folder, (indexes, entries)) in folders {
        let class = search
            .named_class(&entries)
            .map_err(|cause| DownloadError { path: folder.into(), cause })?;
        let is_real = |class: &Class| {
            let is_doubtful = class.system == System::Canvas && class.students.len() == 1;
            !is_doubtful || !indexes.iter().any(|index| stands_alone(&paths[*index], search))
        };
        let Some(mut class) = class.filter(is_real) else { continue };
        let others: HashSet<PathBuf> = class.ignored.iter().cloned().collect();
        // Another path that may hold a program is judged on its own.
        let (own, parts): (Vec<_>, Vec<_>) = indexes
            .into_iter()
            .zip(&entries)
            .partition(|(_, entry)| others.contains(&entry.name) && entry.has_code());
        let own: HashSet<&PathBuf> = own.into_iter().map(|(_, entry)| &entry.name).collect();
        class.ignored.retain(|name| !own.contains(name));
        let mut first = Some(Found::Class(folder.to_owned(), class));
        pooled.extend(
            parts.into_iter().map(|(index, _)| (index, first.take().unwrap_or(Found::Part))),
        );
    }
    Ok(pooled)
}

/// Tells whether `path` only happens to be named as Canvas would: it is a C file with its headers beside
/// it, or a whole download such as `cmpt_125_101_submissions.zip`.
fn stands_alone(path: &Path, search: Search) -> bool {
    if path.is_file() && is_named_as_c(path) {
        return read_text(path).is_ok_and(|text| !included_beside(path, &text).is_empty());
    }
    matches!(Search { is_class: false, ..search }.class_at(path), Ok(Some(_)))
}
