//! Sharing out a folder whose entries a course system has named for their students.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::entry::Entry;
use super::system::System;
use super::work::{Class, Upload, Work};
use super::{attempts, blackboard, canvas};
use crate::check::handin::{Label, Naming, Unreadable, Wanted};
use crate::support::text::visible;

/// The page that Brightspace adds to a download.
const BRIGHTSPACE_INDEX: &str = "index.html";

/// Shares out `entries` by the naming that most of them follow, if any does. If it `is_class` for
/// certain, names that a student could have given count too.
pub(super) fn class(
    entries: &[Entry],
    wanted: &[Wanted],
    is_class: bool,
) -> Result<Option<Class>, Unreadable> {
    let labels = Vec::from_iter(entries.iter().map(label_of));
    let mut counts = BTreeMap::<Naming, usize>::new();
    labels.iter().flatten().for_each(|label| *counts.entry(label.naming).or_default() += 1);
    let Some((naming, _)) = counts.into_iter().max_by_key(|(_, count)| *count) else {
        return Ok(None);
    };
    let (mut labelled, mut others) = (Vec::new(), Vec::new());
    for (label, entry) in labels.into_iter().zip(entries) {
        match label.filter(|label| label.naming == naming) {
            Some(label) => labelled.push((label, entry)),
            None if naming == Naming::Brightspace
                && entry.name.as_os_str() == BRIGHTSPACE_INDEX => {}
            None => others.push(entry),
        }
    }
    let is_certain = is_class && labelled.len() > others.len();
    if naming == Naming::Canvas && !is_certain && !canvas::is_download(&labelled, &others) {
        return Ok(None);
    }
    let mut students = BTreeMap::<String, Vec<_>>::new();
    labelled.into_iter().for_each(|it| students.entry(it.0.student.clone()).or_default().push(it));
    let each = students.values();
    let (system, students) = match naming {
        Naming::Canvas => (System::Canvas, each.map(|it| canvas_work(it, wanted)).collect()),
        Naming::Moodle => (System::Moodle, each.map(|it| work(it)).collect()),
        Naming::Blackboard => (System::Blackboard, blackboard::works(&students)),
        Naming::Brightspace => (
            System::Folders,
            each.map(|it| brightspace_work(it, wanted)).collect::<Result<_, _>>()?,
        ),
    };
    let ignored: Vec<PathBuf> = others.into_iter().map(|entry| entry.name.clone()).collect();
    Ok(Some(Class { system, students, ignored }))
}

/// What the name of `entry` tells. Only a folder can lack a file's own name.
fn label_of(entry: &Entry) -> Option<Label> {
    let label = Label::parse(&entry.name.to_string_lossy())?;
    (entry.is_folder() || label.file.as_deref() != Some("")).then_some(label)
}

/// All of one student's `entries`, under their own names.
fn work(entries: &[(Label, &Entry)]) -> Work {
    let mut work = Work::default();
    for (label, entry) in entries {
        (work.id, work.name) = (label.student.clone(), label.name.clone());
        work.is_late |= label.is_late;
        let file = label.file.as_ref();
        work.uploads.extend(file.map(|name| Upload::new(entry.renamed(name), label.version)));
    }
    work
}

/// One student's work in Canvas.
fn canvas_work(entries: &[(Label, &Entry)], wanted: &[Wanted]) -> Work {
    let work = work(entries);
    Work { uploads: canvas::restore(work.uploads, wanted), ..work }
}

/// One student's work in Brightspace, which has a folder for each attempt.
fn brightspace_work(entries: &[(Label, &Entry)], wanted: &[Wanted]) -> Result<Work, Unreadable> {
    let work = work(entries);
    let folders = work.uploads.iter().filter(|upload| upload.entry.is_folder()).count();
    if folders > 1 && work.uploads.iter().any(|upload| upload.version == 0) {
        return Err(Unreadable::Because(format!(
            "It is a Brightspace download whose dates can't be read, so the latest attempt of {} is unknown. \
             Unpack it, and leave one folder for each student.",
            visible(&work.id)
        )));
    }
    let opened = work.uploads.into_iter().flat_map(Upload::opened).collect();
    Ok(Work { uploads: attempts::latest(opened, wanted), ..work })
}
