//! Running `check`: from its arguments to the marks, and from those to the outputs.

use std::sync::atomic::{AtomicBool, Ordering};

use super::outputs::Outputs;
use super::plan::{Request, warn_of_strays};
use super::{Arguments, watch};
use crate::check::{
    Event, ExportRequest, MarkingFolder, OpenFolder, Stop, mark_all, report, template,
};
use crate::cli::failure::Failure;
use crate::cli::print::Stream;
use crate::cli::work::with_progress_bar_if;
use crate::files::{SignalCleanup, console};
use crate::system::fresh_seed;

/// The problems that `--init` prints when it is given none.
const FIRST_BRIEF: [&str; 2] = ["mastermind", "robots"];

/// Runs `parlour check`, or with a `game`, `parlour GAME check`.
pub(in crate::cli) fn run(
    game: Option<&'static str>,
    arguments: &Arguments,
    cleanup: &SignalCleanup,
) -> Result<(), Failure> {
    let (request, seed) = (Request { game, arguments }, fresh_seed().into());
    if let Some(names) = &arguments.init {
        let usual = game.as_ref().map_or(&FIRST_BRIEF[..], std::slice::from_ref);
        let usual = Vec::from_iter(usual.iter().map(|name| (*name).to_owned()));
        return Stream::Out.text(template(if names.is_empty() { &usual } else { names })?);
    }
    if arguments.list {
        let options = request.options(request.load(request.assignment_file().as_deref())?, seed)?;
        return match arguments.json {
            true => Stream::Out.json(&report::list_json(&options)),
            false => Stream::Out.text(report::list(&options)),
        };
    }
    if game.is_some() && arguments.paths.is_empty() {
        return Err(Failure::usage("give a PATH to mark, such as . for this folder, or --list"));
    }
    // The finished marks are given out before a signal ends the process.
    let once = || cleanup.let_finish(|is_interrupted| mark(request, seed, cleanup, is_interrupted));
    if arguments.watch { watch::repeat(request, once) } else { once() }
}

/// The ids of the checks of the game that has this `name` on the command line.
pub(in crate::cli) fn ids(name: &str) -> Vec<String> {
    let games =
        Vec::from_iter(crate::check::GAMES.into_iter().filter(|game| game.brief.name == name));
    let assignment = crate::check::Assignment::built_in(&games);
    assignment.map(|it| it.ids().map(String::from).collect()).unwrap_or_default()
}

/// Marks once. Unless something else gives a seed, it is `drawn_seed`.
fn mark(
    request: Request,
    drawn_seed: u64,
    cleanup: &SignalCleanup,
    is_interrupted: &AtomicBool,
) -> Result<(), Failure> {
    let arguments = request.arguments;
    // A search that Ctrl-C has cut short has found no fault.
    let unless_interrupted =
        |fault| if is_interrupted.load(Ordering::Relaxed) { Failure::Reported } else { fault };
    let (assignment, mut roster) = request.find(is_interrupted).map_err(unless_interrupted)?;
    request.refuse_clashes(roster.students.len())?;
    let open =
        arguments.out.as_ref().map(|it| OpenFolder::open(it, &assignment, cleanup)).transpose()?;
    let options = &request
        .options(assignment, open.as_ref().and_then(OpenFolder::seed).unwrap_or(drawn_seed))?;
    let export = arguments
        .gradebook
        .as_deref()
        .map(|path| ExportRequest { path, column: arguments.column.as_deref() });
    let start = |open| {
        MarkingFolder::start(open, options, (&mut roster.students, &request.paths()), export)
    };
    let folder = open.map(start).transpose()?;
    let outputs = Outputs::open(arguments, options, &roster, folder, cleanup)?;
    if let Some(opening) = request.opening(&roster, options) {
        outputs.announce(&opening);
    }
    warn_of_strays(&roster);
    let store = outputs.folder().map(|folder| &folder.store);
    if let Some(warning) = outputs.folder().and_then(MarkingFolder::warning) {
        console::complain(format_args!("warning: {warning}"));
    }
    let marked = with_progress_bar_if(outputs.leaves_room_for_bar(), "Marking", |progress, bar| {
        let tell = |event: Event| match event {
            Event::Warning(it) => bar.suspend(|| console::complain(format_args!("warning: {it}"))),
            Event::Marked(place, record, source) => {
                outputs.add(place, record, source, |print| bar.suspend(print));
                progress.advance(1);
            }
        };
        progress.start(roster.students.len() as u64);
        arguments
            .threads
            .with_spares()
            .run(|| mark_all(options, &roster.students, store, is_interrupted, tell))
    });
    outputs.finish(marked.map_err(Failure::from))
}

impl From<Stop> for Failure {
    /// An output that can't be written has status 1, as everywhere.
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Store(error) => error.into(),
            other => Self::usage(other),
        }
    }
}
