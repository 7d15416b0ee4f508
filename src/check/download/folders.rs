//! Sharing out a folder that has a folder, an archive or a C file for each student, as CourSys's has.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::atomic::AtomicBool;

use super::attempts;
use super::entry::{Entry, is_code};
use super::ids::stem;
use super::system::System;
use super::work::{Class, Upload, Work};
use crate::check::handin::{
    Handin, Unreadable, Wanted, has_extension, is_archive, is_named_as_c, listed, lower_name,
    timestamp, without_txt,
};

/// CourSys's list of the students.
const SUMMARY: &str = "summary.csv";
/// The heading of that list's second column.
const SUMMARY_HEADING: &str = "Last Submission";
/// The files that CourSys puts beside the students' folders.
const COURSYS_FILES: [&str; 2] = [SUMMARY, "clone-all.sh"];
/// The file that CourSys puts in the folder of a student who is late.
const LATE: &str = "LATE.txt";
/// The words in the name of a folder that holds another copy of one student's program.
const COPIES: [&str; 22] = [
    "old",
    "older",
    "backup",
    "backups",
    "bak",
    "copy",
    "draft",
    "drafts",
    "previous",
    "v",
    "version",
    "attempt",
    "final",
    "src",
    "build",
    "test",
    "tests",
    "starter",
    "solution",
    "solutions",
    "reference",
    "submission",
];
/// The names that show a folder to be a project's own, in lower case.
const PROJECT_FILES: [&str; 2] = ["main.c", "makefile"];
/// How many entries are unpacked and read to see whether they hold a problem's program.
const MAX_READ: usize = 64;

/// Tells whether `entries` have CourSys's own files among them.
pub(super) fn is_coursys(entries: &[Entry]) -> bool {
    let folders = || entries.iter().filter(|entry| entry.is_folder());
    let is_summary =
        |it: &Entry| it.name == Path::new(SUMMARY) && it.text().contains(SUMMARY_HEADING);
    let is_late = |it: &Entry| it.children().is_ok_and(|all| all.iter().any(is_late_note));
    !entries.iter().any(|entry| entry.is_file(is_named_as_c))
        && folders().next().is_some()
        && (entries.iter().any(is_summary) || folders().nth(1).is_some() && folders().any(is_late))
}

/// Tells whether `entries` are the top of one student's own work.
pub(super) fn is_own_work(entries: &[Entry], wanted: &[Wanted]) -> bool {
    let has = |test: &dyn Fn(&Path) -> bool| entries.iter().any(|entry| entry.is_file(test));
    has(&is_named_as_c) && has(&|name| is_program_file(name, wanted) || has_extension(name, "h"))
}

/// Tells whether several students' folders or archives among `entries` hold the same problem's program.
pub(super) fn repeats_a_program(
    entries: &[Entry],
    wanted: &[Wanted],
    is_interrupted: &AtomicBool,
) -> bool {
    let is_candidate =
        |it: &&Entry| (it.is_folder() || it.is_file(is_archive)) && !is_copy(&id_of(it));
    let candidates = Vec::from_iter(entries.iter().filter(is_candidate));
    if candidates.len() <= 1 {
        return false;
    }
    let (mut holders, mut read) = (vec![BTreeSet::new(); wanted.len()], 0);
    candidates.into_iter().any(|entry| {
        let names = entry.file_names();
        let is_named = |problem: &Wanted| names.iter().any(|name| problem.is_name_of(name));
        let mut answers = Vec::from_iter(wanted.iter().map(is_named));
        if !answers.contains(&true) && read < MAX_READ && names.iter().any(|name| is_code(name)) {
            read += 1;
            answers = answered_by(entry, wanted, is_interrupted).unwrap_or_default();
        }
        let mut answered = holders.iter_mut().zip(answers).filter(|(_, is_answered)| *is_answered);
        answered.any(|(ids, _)| ids.insert(id_of(entry)) && ids.len() > 1)
    })
}

/// Gives each folder, archive and lone C file among `entries` to the student that it is named for.
pub(super) fn class(entries: &[Entry], wanted: &[Wanted]) -> Result<Class, Unreadable> {
    let is_lone = |name: &Path| is_named_as_c(name) && !is_program_file(name, wanted);
    refuse_loose_files(entries, wanted, is_lone)?;
    let (mut students, mut ignored) = (BTreeMap::<String, Work>::new(), Vec::new());
    let mut is_coursys = entries.iter().any(|entry| entry.name == Path::new(SUMMARY));
    for entry in entries {
        let work = if entry.is_folder() {
            folder_work(entry, wanted)
        } else if entry.is_file(|name| is_archive(name) || is_lone(name)) {
            Work { uploads: vec![Upload::new(entry.clone(), 0)], ..Work::default() }
        } else {
            let is_known = COURSYS_FILES.iter().any(|name| entry.name == Path::new(name));
            ignored.extend((!is_known).then(|| entry.name.clone()));
            continue;
        };
        is_coursys |= work.is_late || work.uploads.iter().any(|upload| upload.version > 0);
        let id = id_of(entry);
        students.entry(id.clone()).or_insert(Work { id, ..Work::default() }).merge(work);
    }
    let system = if is_coursys { System::CourSys } else { System::Folders };
    Ok(Class { system, students: students.into_values().collect(), ignored })
}

/// Fails if lone C files can't each be a student's whole work: they have headers, or answer different problems.
fn refuse_loose_files(
    entries: &[Entry],
    wanted: &[Wanted],
    is_lone: impl Fn(&Path) -> bool,
) -> Result<(), Unreadable> {
    let names = |test: &dyn Fn(&Path) -> bool| {
        Vec::from_iter(entries.iter().filter(|it| it.is_file(test)).map(|it| it.name.as_path()))
    };
    let (lone, headers) = (names(&is_lone), names(&|name| has_extension(name, "h")));
    let problems = lone.iter().filter_map(|name| wanted.iter().position(|it| it.resembles(name)));
    if lone.is_empty() || headers.is_empty() && BTreeSet::from_iter(problems).len() <= 1 {
        return Ok(());
    }
    Err(Unreadable::Because(format!(
        "It can't be told which of these files are the same student's: {}. Put each student's in a folder.",
        listed([headers, lone].concat().into_iter())
    )))
}

/// The work in one student's `folder`, which may have CourSys's note and dated attempts.
fn folder_work(folder: &Entry, wanted: &[Wanted]) -> Work {
    let all = Upload::new(folder.renamed(""), 0).opened();
    let (notes, mut uploads): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|it| is_late_note(&it.entry));
    let time_of = |it: &Entry| timestamp(&it.name.to_string_lossy()).filter(|_| it.is_folder());
    let (dated, undated): (Vec<_>, Vec<_>) =
        uploads.iter().partition(|it| time_of(&it.entry).is_some());
    // Dated folders beside other code are the student's own backups.
    if !dated.is_empty() && !undated.iter().any(|it| it.entry.has_code()) {
        let attempt =
            |it: &Upload| Upload::new(it.entry.renamed(""), time_of(&it.entry).unwrap_or(0));
        uploads = attempts::latest(
            dated.into_iter().map(attempt).flat_map(Upload::opened).collect(),
            wanted,
        );
    }
    Work { is_late: !notes.is_empty(), uploads, ..Work::default() }
}

/// Which of the `wanted` problems `entry` plainly answers, once it is unpacked.
fn answered_by(
    entry: &Entry,
    wanted: &[Wanted],
    is_interrupted: &AtomicBool,
) -> Result<Vec<bool>, Unreadable> {
    let (staged, root) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let work = Work { uploads: vec![Upload::new(entry.clone(), 0)], ..Work::default() };
    work.write(staged.path(), is_interrupted)?;
    Ok(Handin::answers(staged.path(), wanted, root.path(), is_interrupted))
}

/// The id of the student that `entry` is named for.
pub(super) fn id_of(entry: &Entry) -> String {
    if entry.is_folder() { entry.name.to_string_lossy().into_owned() } else { stem(&entry.name) }
}

/// Tells whether a file's name is a program's, and so can't be a student's id.
fn is_program_file(name: &Path, wanted: &[Wanted]) -> bool {
    let name = without_txt(name);
    wanted.iter().any(|it| it.is_name_of(&name))
        || PROJECT_FILES.contains(&lower_name(&name).as_str())
}

/// Tells whether `name` is what a student calls another copy of their work, such as `old` or `v2`.
pub(super) fn is_copy(name: &str) -> bool {
    // A long number is a student's, as in `submission_4101`.
    let has_id =
        name.split(|it: char| !it.is_ascii_digit()).any(|number| number.len() > "v2".len());
    let lower = name.to_lowercase();
    let words =
        Vec::from_iter(lower.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty()));
    let is_duplicate =
        words.len() > 1 && matches!(words.last(), Some(&("copy" | "old" | "backup" | "bak")));
    let is_generic = !has_id && !words.is_empty() && words.iter().all(|word| COPIES.contains(word));
    is_duplicate || is_generic || timestamp(name).is_some()
}

/// Tells whether `entry` is CourSys's note that a student is late.
fn is_late_note(entry: &Entry) -> bool {
    entry.is_file(|name| name == Path::new(LATE))
}
