//! Giving out the marks as they come, on the screen and in each file that is asked for.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde_json::Value;

use super::Arguments;
use super::ordered::Ordered;
use super::reports::Reports;
use crate::check::report::{self, Report, SheetRow, Table};
use crate::check::{FolderError, Grade, MarkingFolder, Options, Record, Roster, Source};
use crate::cli::destination::{Destination, Opened};
use crate::cli::failure::Failure;
use crate::cli::print::Stream;
use crate::files::{Output, SignalCleanup, WriteError, console};
use crate::support::text::{counted, visible_path};

/// What a spreadsheet's name ends in when it has only part of a class, and its own name is taken.
const PARTIAL: &str = "partial.csv";

/// The outputs of one run, which are open.
pub(super) struct Outputs<'a> {
    arguments: &'a Arguments,
    options: &'a Options,
    roster: &'a Roster,
    cleanup: &'a SignalCleanup,
    screen: Ordered,
    /// The layout of the lines on a class. One student gets a whole report.
    table: Option<Table>,
    folder: Option<MarkingFolder<'a>>,
    csv: Option<Opened<'a>>,
    gradescope: Option<Opened<'a>>,
    reports: Option<Reports<'a>>,
    tally: Mutex<Tally>,
}

/// What is kept until the marking ends.
#[derive(Default)]
struct Tally {
    /// How many students were marked now, how many had been, and how many of them all passed.
    fresh: usize,
    stored: usize,
    passed: usize,
    /// The spreadsheet's rows, each with its place.
    rows: Vec<(usize, SheetRow)>,
    gradescope: Value,
    /// The first report that couldn't be written into the folder.
    unwritten: Option<WriteError>,
}

impl<'a> Outputs<'a> {
    /// Starts each file before the work, so that a bad name doesn't waste it.
    pub(super) fn open(
        arguments: &'a Arguments,
        options: &'a Options,
        roster: &'a Roster,
        folder: Option<MarkingFolder<'a>>,
        cleanup: &'a SignalCleanup,
    ) -> Result<Self, WriteError> {
        let open =
            |file: &'a Option<Destination>| file.as_ref().map(|it| it.open(cleanup)).transpose();
        let start = |folder| Reports::start(folder, options.game, &roster.students, cleanup);
        let is_class = roster.students.len() > 1 || !roster.systems.is_empty();
        Ok(Self {
            arguments,
            options,
            roster,
            cleanup,
            screen: Ordered::new(arguments.summary_stream()),
            table: is_class.then(|| Table::new(&roster.students)),
            folder,
            csv: open(&arguments.csv)?,
            gradescope: open(&arguments.gradescope)?,
            reports: arguments.reports.as_ref().map(start).transpose()?,
            tally: Mutex::default(),
        })
    }

    /// The folder of `--out`, if there is one.
    pub(super) fn folder(&self) -> Option<&MarkingFolder<'a>> {
        self.folder.as_ref()
    }

    /// Prints the first `line`, which stays out of the way of JSON. A stream that can't take it can't
    /// take the marks either, and is reported then.
    pub(super) fn announce(&self, line: &str) {
        let stream =
            if self.arguments.json { Stream::Error } else { self.arguments.summary_stream() };
        let _ = stream.text(line);
    }

    /// Tells whether a progress bar can be drawn. It would erase JSON, whose one line is unfinished.
    pub(super) fn leaves_room_for_bar(&self) -> bool {
        self.arguments
            .json_stream()
            .is_none_or(|it| it == Stream::Out && !io::stdout().is_terminal())
    }

    /// Gives out the results of the student at `place`. What is printed is printed through `aside`.
    pub(super) fn add(
        &self,
        place: usize,
        record: Record,
        source: Source,
        aside: impl FnOnce(&dyn Fn()),
    ) {
        let options = self.options;
        let grade = &match &self.folder {
            Some(folder) => folder.grade(record),
            None => Grade::new(record, &options.assignment, None),
        };
        let mut unwritten = None;
        if source != Source::Unreached {
            let report = Report { options, grade, has_colour: false };
            self.reports.iter().for_each(|reports| reports.add(place, report.to_string()));
            unwritten = self.folder.as_ref().and_then(|it| it.write_report(place, grade).err());
        }
        aside(&|| self.screen.add(place, self.shown(place, grade, source)));
        let mut tally = self.tally();
        tally.fresh += usize::from(source == Source::Fresh);
        tally.stored += usize::from(source == Source::Stored);
        tally.passed += usize::from(grade.has_passed());
        tally.rows.extend(self.csv.as_ref().map(|_| (place, grade.into())));
        tally.unwritten = tally.unwritten.take().or(unwritten);
        if self.gradescope.is_some() {
            tally.gradescope = report::gradescope(options, grade);
        }
    }

    /// What the screen gets for the student at `place`: JSON, a line, or a whole report.
    fn shown(&self, place: usize, grade: &Grade, source: Source) -> String {
        let (options, stream) = (self.options, self.arguments.summary_stream());
        match &self.table {
            _ if self.arguments.json => {
                let before = if place == 0 { report::json_start(options) } else { ",".to_owned() };
                format!("{before}{}", report::json_entry(options, grade))
            }
            Some(_) if source == Source::Unreached => String::new(),
            Some(table) => table.line(options, grade),
            None => {
                let has_colour = stream == Stream::Out && console::wants_colour();
                Report { options, grade, has_colour }.to_string()
            }
        }
    }

    /// Locks the tally.
    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Writes the files, and says how the command ends once its marking has been `marked` or stopped.
    pub(super) fn finish(mut self, marked: Result<(), Failure>) -> Result<(), Failure> {
        let mut tally = std::mem::take(&mut *self.tally());
        let (count, finished) = (self.roster.students.len(), tally.fresh + tally.stored);
        if finished == 0 {
            return marked.and(Err(Failure::Reported));
        }
        let written = self.write_files(&mut tally, finished == count);
        let closing = (self.table.is_some() && !self.arguments.json).then(|| self.closing(&tally));
        let shown = self.screen.finish(if self.arguments.json { report::JSON_END } else { "" });
        closing.filter(|_| shown.is_ok()).into_iter().for_each(console::complain);
        let notes = self.folder.map(|folder| folder.finish(&self.roster.source())).transpose();
        notes.iter().flatten().flatten().for_each(console::complain);
        // The marks are on the screen, which leaves no room there for a second JSON object.
        let faults = written.into_iter().filter(|fault| !fault.is_closed_pipe()).map(Failure::from);
        let mut faults =
            Vec::from_iter(faults.chain(notes.err().map(Failure::from)).chain(marked.err()));
        let has_faults = !faults.is_empty();
        let usage = faults.pop_if(|fault| matches!(fault, Failure::Usage(_)));
        faults.into_iter().for_each(|fault| _ = fault.report(None::<io::Sink>));
        usage.or(has_faults.then_some(Failure::Reported)).map_or(shown, Err)?;
        if tally.passed == count { Ok(()) } else { Err(Failure::Reported) }
    }

    /// Writes the spreadsheet, Gradescope's results and the last reports. Gives what has failed.
    fn write_files(&mut self, tally: &mut Tally, is_whole: bool) -> Vec<WriteError> {
        tally.rows.sort_by_key(|(place, _)| *place);
        let rows = Vec::from_iter(tally.rows.drain(..).map(|(_, row)| row));
        let sheet = |out: &mut Output| report::sheet(self.options, &rows, out);
        // Part of a class never replaces the marks of an earlier run.
        let earlier = self
            .arguments
            .csv
            .as_ref()
            .and_then(Destination::path)
            .filter(|it| !is_whole && it.is_file());
        let written = [
            match earlier.map(|path| path.with_extension(PARTIAL)) {
                Some(path) => Some(save_partial(path, self.cleanup, sheet)),
                None => self.csv.take().map(|file| file.fill(sheet)),
            },
            self.gradescope
                .take()
                .map(|file| file.fill(|out| writeln!(out, "{:#}", tally.gradescope))),
            self.reports.take().map(Reports::finish),
        ];
        written.into_iter().filter_map(|it| it?.err()).chain(tally.unwritten.take()).collect()
    }

    /// The line after those on a class.
    fn closing(&self, tally: &Tally) -> String {
        let count = self.roster.students.len();
        let class = match self.options.game {
            Some(_) => counted(count, "submission", "submissions"),
            None => counted(count, "student", "students"),
        };
        let mut sentences =
            vec![format!("{} of {class} passed, with --seed {}", tally.passed, self.options.seed)];
        if tally.stored > 0 {
            sentences.push(format!(
                "Marked now: {}. Unchanged since an earlier run: {}",
                tally.fresh, tally.stored
            ));
        }
        let left = count - tally.fresh - tally.stored;
        sentences
            .extend((left > 0).then(|| format!("The marking stopped with {left} still to do")));
        sentences.join(". ") + if sentences.len() > 1 { "." } else { "" }
    }
}

/// Writes the `sheet` of an unfinished marking to `path`, and says so.
fn save_partial(
    path: PathBuf,
    cleanup: &SignalCleanup,
    sheet: impl FnOnce(&mut Output) -> io::Result<()>,
) -> Result<(), WriteError> {
    let shown = visible_path(&path);
    Destination::from(path.into_os_string()).open(cleanup)?.fill(sheet)?;
    console::complain(format_args!("The finished marks are in {shown}."));
    Ok(())
}

impl From<FolderError> for Failure {
    /// A faulty file of the marker's is a faulty argument.
    fn from(error: FolderError) -> Self {
        match error {
            FolderError::Faulty(message) => Self::Usage(message),
            FolderError::Unwritable(error) => error.into(),
        }
    }
}
