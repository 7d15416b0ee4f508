//! The stored results, by which a run marks only what is new or changed.

use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::names::{FEEDBACK, SOURCES, STATE, distinct, stem};
use super::state::{OpenFolder, RESULTS};
use crate::check::assignment::Rubric;
use crate::check::digest::digest;
use crate::check::download::Student;
use crate::check::handin::Unreadable;
use crate::check::mark::Examined;
use crate::check::options::Options;
use crate::check::record::{Examination, Identity, Record};
use crate::files::WriteError;

/// One student's file.
#[derive(Debug, Serialize, Deserialize)]
struct Stored {
    /// The digest of the hand-in's files.
    handin: String,
    /// For each problem, the digest of all else that decides its verdicts.
    keys: Vec<String>,
    record: Record,
}

/// A student of the class, and how their files are known.
#[derive(Debug)]
pub(super) struct Member {
    pub(super) student: Identity,
    /// The name of their files in the folder.
    pub(super) stem: String,
    handin: String,
}

/// The results in a marking folder.
#[derive(Debug)]
pub(crate) struct Store {
    pub(super) folder: OpenFolder,
    /// The students of this run in their order, and then those whom only an earlier run had.
    pub(super) members: Vec<Member>,
    /// The names of the files of those who are no longer where an earlier run found them.
    withdrawn: Vec<String>,
    /// For each problem, its key in this run, and how many verdicts it has.
    problems: Vec<(String, usize)>,
}

impl Store {
    /// Sets `students`, who were found at `paths`, beside what `folder` has stored.
    pub(super) fn new(
        folder: OpenFolder,
        options: &Options,
        students: &[Student],
        paths: &[PathBuf],
    ) -> Self {
        let problems =
            options.assignment.rubrics.iter().map(|it| (key(options, it), it.scheme.checks.len()));
        let (members, withdrawn) = Default::default();
        let mut store = Self { folder, members, withdrawn, problems: problems.collect() };
        let mut earlier = store.earlier();
        let earlier_count = earlier.len();
        let mut taken: HashSet<String> = earlier.iter().map(|it| it.stem.to_lowercase()).collect();
        let digests: Vec<String> = students.par_iter().map(Student::digest).collect();
        for (student, handin) in students.iter().zip(digests) {
            let stem = match earlier.iter().position(|it| it.student.id == student.id) {
                Some(place) => earlier.remove(place).stem,
                // Some file systems don't tell the cases apart.
                None if taken.insert(stem(&student.id).to_lowercase()) => stem(&student.id),
                None => distinct(&stem(&student.id), &student.id),
            };
            store.members.push(Member { student: student.into(), stem, handin });
        }
        let returning = earlier_count - earlier.len();
        store.withdrawn = take_withdrawn(&mut earlier, returning, paths);
        store.members.extend(earlier);
        store
    }

    /// Everyone who has a stored result, by id.
    fn earlier(&self) -> Vec<Member> {
        let entries =
            fs::read_dir(self.folder.root.join(STATE).join(RESULTS)).into_iter().flatten();
        let member = |entry: fs::DirEntry| {
            let stem = entry.file_name().to_str()?.strip_suffix(".json")?.to_owned();
            let Stored { handin, record, .. } = self.load(&stem)?;
            Some(Member { student: record.student, stem, handin })
        };
        let mut members: Vec<Member> = entries.flatten().filter_map(member).collect();
        members.sort_by(|a, b| a.student.id.cmp(&b.student.id));
        members
    }

    /// Where the results are of the student whose files are called `stem`.
    fn path(&self, stem: &str) -> PathBuf {
        self.folder.root.join(STATE).join(RESULTS).join(format!("{stem}.json"))
    }

    /// Reads them. A damaged file counts as none, so the student is marked again.
    fn load(&self, stem: &str) -> Option<Stored> {
        serde_json::from_slice(&fs::read(self.path(stem)).ok()?).ok()
    }

    /// Tells whether the student at `place` has any stored results, however old.
    pub(super) fn has_any(&self, place: usize) -> bool {
        self.path(&self.members[place].stem).exists()
    }

    /// For each problem, the stored result of the student at `place`, if it is for the same files and
    /// the same settings.
    pub(super) fn current(&self, place: usize) -> Vec<Option<Examination>> {
        let member = &self.members[place];
        let stored = self.load(&member.stem).filter(|stored| stored.handin == member.handin);
        let result = |(key, count): &(String, usize)| {
            let Stored { keys, record, .. } = stored.as_ref()?;
            let found = record.problems.get(keys.iter().position(|own| own == key)?)?;
            let is_whole =
                !matches!(&found.examined, Examined::Checked(all) if all.len() != *count);
            is_whole.then(|| found.clone())
        };
        self.problems.iter().map(result).collect()
    }

    /// Those of them that needn't be tried again, as no fault of the machine's had a part in them.
    pub(in crate::check) fn results(&self, place: usize) -> Vec<Option<Examination>> {
        let current = self.current(place).into_iter();
        current.map(|result| result.filter(|it| !it.examined.is_provisional())).collect()
    }

    /// Stores the `record` of the `student` at `place`, once their source files are copied.
    pub(in crate::check) fn keep(
        &self,
        place: usize,
        student: &Student,
        record: &Record,
    ) -> Result<(), WriteError> {
        let Member { stem, handin, .. } = &self.members[place];
        let sources = self.folder.root.join(SOURCES).join(stem);
        if !sources.exists() || self.load(stem).is_none_or(|old| old.handin != *handin) {
            let unwritable = |error| WriteError::new(&sources, error);
            remove(fs::remove_dir_all(&sources))
                .and_then(|()| fs::create_dir_all(&sources))
                .map_err(unwritable)?;
            // The mark is finished, so Ctrl-C waits for the copy. Its report has any fault of the hand-in's.
            if let Err(Unreadable::NoRoom(error)) =
                student.copy_sources(&sources, &AtomicBool::new(false))
            {
                return Err(unwritable(error));
            }
        }
        let keys = self.problems.iter().map(|(key, _)| key.clone()).collect();
        let stored = Stored { handin: handin.clone(), keys, record: record.clone() };
        self.folder.save_json(&self.path(stem), &stored)
    }

    /// Removes the results and the sources of those who are withdrawn, and gives how many they are.
    /// Their reports stay, as the marker may have written in them.
    pub(super) fn forget_withdrawn(&self) -> Result<usize, WriteError> {
        for stem in &self.withdrawn {
            let sources = self.folder.root.join(SOURCES).join(stem);
            let removed = remove(fs::remove_dir_all(&sources))
                .and_then(|()| remove(fs::remove_file(self.path(stem))));
            removed.map_err(|error| WriteError::new(&sources, error))?;
        }
        Ok(self.withdrawn.len())
    }
}

impl Member {
    /// The name of their report in the folder.
    pub(super) fn report(&self) -> PathBuf {
        Path::new(FEEDBACK).join(format!("{}.txt", self.stem))
    }
}

/// Takes out of the `absent` students those whom one of `paths` no longer has, and gives their files'
/// names. If they outnumber those who are `returning`, it is rather another download under the same
/// name, and they all stay.
fn take_withdrawn(absent: &mut Vec<Member>, returning: usize, paths: &[PathBuf]) -> Vec<String> {
    let was_in =
        |it: &Member| paths.iter().any(|path| Path::new(&it.student.path).starts_with(path));
    let is_same_class = absent.iter().filter(|it| was_in(it)).count() <= returning;
    // A path that was taken for one student is now somebody else, or a class.
    let was_path = |it: &Member| paths.iter().any(|path| Path::new(&it.student.path) == path);
    absent
        .extract_if(.., |it| is_same_class && was_in(it) || was_path(it))
        .map(|it| it.stem)
        .collect()
}

/// Takes the removal of something that isn't there for a success.
fn remove(result: std::io::Result<()>) -> std::io::Result<()> {
    result.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

/// The digest of all that decides the verdicts on `rubric`'s problem, but for the hand-in. Points and
/// weights aren't part of it, so changing them marks nobody again.
fn key(options: &Options, rubric: &Rubric) -> String {
    let (Options { seed, timeout, compiler, compiler_flags, .. }, problem) =
        (options, &rubric.problem);
    let checks = Vec::from_iter(rubric.scheme.requirements().map(|one| (&one.id, one.is_open())));
    let reference = problem.reference.as_ref().map(|it| Student::plain(&it.path).digest());
    let wanted = [&problem.wanted].into_iter().chain(&rubric.others);
    let wanted = Vec::from_iter(wanted.map(|it| (it.game, &it.file)));
    let program = (wanted, problem.standard, &problem.rules, checks, reference);
    let tools = (env!("CARGO_PKG_VERSION"), seed, timeout, compiler, compiler_flags);
    digest(format!("{program:?}{tools:?}").as_bytes())
}
