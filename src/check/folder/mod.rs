//! The folder that `--out` names: stored results, spreadsheets, reports, sources and the class's page.
//!
//! Each result is stored as it is finished. All else is made from the stored results and from
//! `manual.csv`, so it can be made again at any time.

mod error;
mod export;
mod names;
mod state;
mod store;
mod summary;

use std::path::{Path, PathBuf};

pub(crate) use self::error::FolderError;
pub(crate) use self::export::ExportRequest;
use self::export::{Export, MAX_SHEET_MIB};
use self::names::{GRADEBOOK, MANUAL, MARKS, PAGE};
pub(crate) use self::state::OpenFolder;
pub(crate) use self::store::Store;
use super::download::Student;
use super::grade::Grade;
use super::options::Options;
use super::page::{ClassSummary, page};
use super::record::{Examination, Record};
use super::report::Report;
use super::sheets::{Manual, marks_csv};
use crate::files::{WriteError, read_within};
use crate::support::text::{counted, enumerated, visible_path};

/// Why a student of this run has no mark.
const NOT_MARKED: &str = "It isn't marked yet. Run the command again.";
/// Why one from an earlier run has none.
const OUT_OF_DATE: &str = "It was marked with other settings, and isn't among these hand-ins.";

/// A marking folder, ready for one run.
#[derive(Debug)]
pub(crate) struct MarkingFolder<'a> {
    options: &'a Options,
    pub(crate) store: Store,
    /// How many of the store's members are in this run.
    count: usize,
    manual: Manual,
    export: Option<Export>,
}

impl<'a> MarkingFolder<'a> {
    /// Checks the marker's files, and prepares `folder` for `students`, who were found at `paths`.
    /// They get the names that the gradebook has for them.
    pub(crate) fn start(
        folder: OpenFolder,
        options: &'a Options,
        (students, paths): (&mut [Student], &[PathBuf]),
        export: Option<ExportRequest>,
    ) -> Result<Self, FolderError> {
        let mut store = Store::new(folder, options, students, paths);
        let ids = Vec::from_iter(store.members.iter().map(|member| member.student.id.as_str()));
        let export = export.map(|it| Export::read(it, &options.assignment, &ids)).transpose()?;
        for (student, member) in students.iter_mut().zip(&mut store.members) {
            if let Some(name) = export.as_ref().and_then(|it| it.gradebook.name_of(&student.id)) {
                (student.name, member.student.name) = (name.clone(), name);
            }
        }
        let manual = read_manual(&store.folder.root, options)?;
        store.folder.remember(options.seed, &options.assignment)?;
        Ok(Self { options, store, count: students.len(), manual, export })
    }

    /// What the marker should know before the marking starts.
    pub(crate) fn warning(&self) -> Option<String> {
        self.export.as_ref()?.mismatch(self.options.assignment.max_score())
    }

    /// Turns `record` into points, with what the marker has entered.
    pub(crate) fn grade(&self, record: Record) -> Grade<'a> {
        let entry = self.manual.entry(&record.student.id);
        Grade::new(record, &self.options.assignment, Some(entry))
    }

    /// Writes the report on the student at `place`.
    pub(crate) fn write_report(&self, place: usize, grade: &Grade) -> Result<(), WriteError> {
        let report = Report { options: self.options, grade, has_colour: false }.to_string();
        self.store.folder.publish(&self.store.members[place].report(), report.as_bytes())
    }

    /// Brings every file up to date, for hand-ins from `source`. Gives what the marker should know.
    pub(crate) fn finish(mut self, source: &str) -> Result<Vec<String>, FolderError> {
        let root = self.store.folder.root.clone();
        // The marker may have typed while the marking ran.
        self.manual = read_manual(&root, self.options)?;
        let members =
            self.store.members.iter().map(|it| (it.student.id.as_str(), it.student.name.as_str()));
        if let Some(extended) = self.manual.extended(&Vec::from_iter(members)) {
            self.store.folder.save(&root.join(MANUAL), &extended)?;
            self.manual = read_manual(&root, self.options)?;
        }
        let is_unmarked = |&place: &usize| self.store.current(place).iter().any(Option::is_none);
        let unmarked: Vec<usize> = (0..self.count).filter(is_unmarked).collect();
        if unmarked.iter().any(|&place| self.store.has_any(place)) {
            let marks = visible_path(&root.join(MARKS));
            return Ok(vec![format!(
                "{marks} stays as it was until every changed hand-in is marked again."
            )]);
        }
        let (mut class, mut notes) = (self.summarise(source, &unmarked)?, Vec::new());
        if let Some(export) = &self.export {
            self.store
                .folder
                .publish(Path::new(GRADEBOOK), &export.fill(&mut class, &mut notes))?;
        } else if root.join(GRADEBOOK).exists() {
            notes.push(format!(
                "{GRADEBOOK} is from an earlier run: give --gradebook to fill it again."
            ));
        }
        let rows = class.students.iter().map(summary::row);
        self.store.folder.publish(
            Path::new(MARKS),
            &marks_csv(&summary::layout(&self.options.assignment), rows),
        )?;
        class.students.retain(|student| !student.report.is_empty());
        let waiting = class.students.iter().filter(|student| student.score.is_none()).count();
        self.store.folder.publish(Path::new(PAGE), page(&class).as_bytes())?;
        let strays =
            self.manual.stray_lines(self.store.members.iter().map(|it| it.student.id.as_str()));
        notes.extend(strays.iter().map(|line| {
            format!("warning: line {line} of {MANUAL} is filled in, but its id is no student's.")
        }));
        notes.extend(self.closing_notes(waiting)?);
        Ok(notes)
    }

    /// Writes each student's report, and keeps what the page and the spreadsheets need. Those who are
    /// `unmarked` have no report.
    fn summarise(&self, source: &str, unmarked: &[usize]) -> Result<ClassSummary, WriteError> {
        let Options { assignment, seed, .. } = self.options;
        let mut students = Vec::new();
        for (place, member) in self.store.members.iter().enumerate() {
            let why = if place < self.count { NOT_MARKED } else { OUT_OF_DATE };
            let results = self.store.current(place).into_iter();
            let problems =
                results.map(|it| it.unwrap_or_else(|| Examination::unchecked(why))).collect();
            let grade = self.grade(Record { student: member.student.clone(), problems });
            let mut report = String::new();
            if unmarked.binary_search(&place).is_err() {
                self.write_report(place, &grade)?;
                report =
                    member.report().file_name().unwrap_or_default().to_string_lossy().into_owned();
            }
            students.push(summary::student(&grade, report));
        }
        let names = Vec::from_iter(assignment.rubrics.iter().map(|it| it.problem.name.as_str()));
        Ok(ClassSummary {
            title: assignment
                .title
                .clone()
                .unwrap_or_else(|| format!("Marks for {}", enumerated(&names, "and"))),
            seed: *seed,
            source: source.to_owned(),
            max_score: assignment.max_score(),
            problems: summary::problems(assignment),
            students,
            unmarked: unmarked.len(),
            ..ClassSummary::default()
        })
    }

    /// Forgets those who are withdrawn. Says who has come and gone, how many are `waiting` for a
    /// person, and where the marks are.
    fn closing_notes(&self, waiting: usize) -> Result<Vec<String>, WriteError> {
        let path = |name| visible_path(&self.store.folder.root.join(name));
        let counts = [
            (self.store.members.len() - self.count, "Kept from earlier runs".to_owned()),
            (
                self.store.forget_withdrawn()?,
                "No longer among these hand-ins, and left out".to_owned(),
            ),
            (waiting, format!("With no score until a person fills in {}", path(MANUAL))),
        ];
        let counts = counts.into_iter().filter(|(count, _)| *count > 0);
        let notes = counts
            .map(|(count, what)| format!("{what}: {}.", counted(count, "student", "students")));
        Ok(notes
            .chain([format!(
                "The marks are in {}, and the class at a glance is {}.",
                path(MARKS),
                path(PAGE)
            )])
            .collect())
    }
}

/// Reads the marker's spreadsheet in the folder `root`, if there is one yet.
fn read_manual(root: &Path, options: &Options) -> Result<Manual, FolderError> {
    let (path, layout) = (root.join(MANUAL), summary::layout(&options.assignment));
    if !path.exists() {
        return Ok(Manual::empty(&layout));
    }
    let bytes =
        read_within(&path, MAX_SHEET_MIB).map_err(|error| FolderError::about(&path, error))?;
    Manual::read(&bytes, &layout).map_err(|error| FolderError::about(&path, error))
}
