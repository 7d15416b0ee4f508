//! Running `check`: from its arguments to the marks, and from those to the screen and the files.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::lines::Lines;
use super::reports::Reports;
use super::{Arguments, Brief};
use crate::check::report::{self, Report};
use crate::check::{self, Event, Marking, Options, Points, Scheme, SubmissionStatus, mark_all};
use crate::cli::destination::{Destination, Opened};
use crate::cli::failure::Failure;
use crate::cli::print::Stream;
use crate::cli::work::with_progress_bar;
use crate::files::{Output, SignalCleanup, WriteError, console};
use crate::support::text::{counted, visible_path};
use crate::system::fresh_seed;

/// The compiler, when neither `--cc` nor the environment names one.
const DEFAULT_COMPILER: &str = "cc";
/// What a spreadsheet's name ends in when it has only part of a class, and its own name is taken.
const PARTIAL: &str = "partial.csv";

/// One run of the command, with its outputs open.
struct Command<'a> {
    options: &'a Options,
    arguments: &'a Arguments,
    cleanup: &'a SignalCleanup,
    csv: Option<Opened<'a>>,
    gradescope: Option<Opened<'a>>,
    reports: Option<Reports<'a>>,
    /// The lines on a class, unless it is shown as JSON.
    lines: Option<Lines>,
}

/// Runs the command.
pub(in crate::cli) fn run(
    brief: Brief,
    arguments: Arguments,
    cleanup: &SignalCleanup,
) -> Result<(), Failure> {
    let (options, arguments) = (&options(brief, &arguments)?, &arguments);
    match (arguments.list, arguments.json) {
        (true, true) => return Stream::Out.json(&report::list_json(&options.scheme)),
        (true, false) => return Stream::Out.text(report::list(&options.scheme)),
        (false, _) => refuse_clashes(arguments)?,
    }
    let Arguments { paths, json, .. } = arguments;
    let start = |folder| Reports::start(folder, options.game.brief.name, paths, cleanup);
    let command = Command {
        options,
        arguments,
        cleanup,
        csv: arguments.csv.as_ref().map(|file| file.open(cleanup)).transpose()?,
        gradescope: arguments.gradescope.as_ref().map(|file| file.open(cleanup)).transpose()?,
        reports: arguments.reports.as_ref().map(start).transpose()?,
        lines: (paths.len() > 1 && !json).then(|| Lines::new(paths, arguments.summary_stream())),
    };
    // The finished marks are given out before a signal ends the process.
    cleanup.let_finish(|is_interrupted| {
        let marking = command.mark(is_interrupted)?;
        command.finish(marking)
    })
}

/// The ids of the checks of the game that has this `name` on the command line.
pub(in crate::cli) fn ids(name: &str) -> Vec<&'static str> {
    let named = check::GAMES.into_iter().filter(|game| game.brief.name == name);
    named.flat_map(|game| game.brief.requirements).map(|requirement| requirement.id).collect()
}

/// Checks the arguments that say how to mark.
fn options(brief: Brief, arguments: &Arguments) -> Result<Options, Failure> {
    let game = match brief {
        Brief::Mastermind => check::MASTERMIND,
        Brief::Robots => check::ROBOTS,
        Brief::Battleships => check::BATTLESHIPS,
    };
    let selected = game.brief.select(&arguments.only);
    let selected = selected.map_err(|error| Failure::usage(format_args!("--only: {error}")))?;
    let full = Points::rounded(arguments.points.unwrap_or(game.brief.points));
    let from_environment = std::env::var("CC").ok().filter(|name| !name.trim().is_empty());
    let flags = shlex::split(arguments.cflags.as_deref().unwrap_or_default());
    Ok(Options {
        game,
        scheme: Scheme::new(game.brief, game.brief.weights, full, &selected, arguments.strict),
        seed: arguments.seed.unwrap_or_else(|| fresh_seed().into()),
        timeout: Duration::from_secs_f64(arguments.timeout),
        compiler: arguments.cc.clone().or(from_environment).unwrap_or(DEFAULT_COMPILER.to_owned()),
        compiler_flags: flags
            .ok_or_else(|| Failure::usage("--cflags has a quote that isn't closed"))?,
        allows_unconfined: arguments.unconfined,
    })
}

/// Refuses `--gradescope` for a class, outputs that would mix, and one that would replace a submission.
fn refuse_clashes(arguments: &Arguments) -> Result<(), Failure> {
    let Arguments { paths, csv, gradescope, .. } = arguments;
    if arguments.outputs().filter(|output| output.path().is_none()).count() > 1 {
        return Err(Failure::usage("only one of --csv, --reports and --gradescope can be -"));
    }
    if gradescope.is_some() && paths.len() > 1 {
        return Err(Failure::usage(format_args!(
            "--gradescope takes one submission, not {}",
            paths.len()
        )));
    }
    // `--csv handins/*` takes the first submission for the file's name, and drops it from the paths.
    let is_handin = |output: &Path| {
        let is_same = |path: &PathBuf| {
            path.is_file() && same_file::is_same_file(path, output).unwrap_or(false)
        };
        let is_alike = output.extension().is_some_and(|kind| {
            ["c", "gz", "tgz", "zip"].iter().any(|k| kind.eq_ignore_ascii_case(k))
        });
        output.is_file() && (is_alike || paths.iter().any(is_same))
    };
    match csv
        .iter()
        .chain(gradescope)
        .filter_map(Destination::path)
        .find(|output| is_handin(output))
    {
        Some(output) => Err(Failure::usage(format_args!(
            "{} is a submission, and would be replaced by the marks",
            visible_path(output)
        ))),
        None => Ok(()),
    }
}

impl Command<'_> {
    /// Marks every submission, and gives out each line and report as it comes.
    fn mark(&self, is_interrupted: &AtomicBool) -> Result<Marking, Failure> {
        let Self { options, arguments, reports, lines, .. } = self;
        let marking = with_progress_bar("Marking", |progress, bar| {
            let tell = |event: Event| match event {
                Event::Warning(warning) => {
                    bar.suspend(|| console::complain(format_args!("warning: {warning}")))
                }
                Event::Marked(place, mark) => {
                    let report = Report { options, mark, has_colour: false };
                    reports.iter().for_each(|reports| reports.add(place, report.to_string()));
                    lines.iter().for_each(|lines| bar.suspend(|| lines.add(place, mark)));
                    progress.advance(1);
                }
            };
            progress.start(arguments.paths.len() as u64);
            arguments.threads.run(|| mark_all(options, &arguments.paths, is_interrupted, tell))
        });
        marking.map_err(Failure::usage)
    }

    /// Writes the files, shows the marks, and says how the command ends.
    fn finish(self, marking: Marking) -> Result<(), Failure> {
        let Self { options, arguments, cleanup, csv, gradescope, reports, lines } = self;
        let stopped = || marking.fault.as_ref().map(Failure::usage);
        if marking.finished == 0 {
            return Err(stopped().unwrap_or(Failure::Reported));
        }
        let sheet = |out: &mut Output| report::sheet(&options.scheme, &marking.marks, out);
        let is_whole = marking.finished == marking.marks.len();
        // Part of a class never replaces the marks of an earlier run.
        let earlier = arguments
            .csv
            .as_ref()
            .and_then(Destination::path)
            .filter(|it| !is_whole && it.is_file());
        let written = [
            match earlier.map(|path| path.with_extension(PARTIAL)) {
                Some(path) => Some(save_partial(path, cleanup, sheet)),
                None => csv.map(|file| file.fill(sheet)),
            },
            gradescope.map(|file| {
                file.fill(|out| {
                    writeln!(out, "{:#}", report::gradescope(options, &marking.marks[0]))
                })
            }),
            reports.map(Reports::finish),
        ];
        let shown = show(options, &marking, arguments, lines);
        // The marks are on the screen, which leaves no room there for a second JSON object.
        let faults: Vec<WriteError> = written
            .into_iter()
            .filter_map(|it| it?.err())
            .filter(|it| !it.is_closed_pipe())
            .collect();
        faults.iter().for_each(console::complain);
        stopped().or((!faults.is_empty()).then_some(Failure::Reported)).map_or(shown, Err)?;
        let has_passed = marking.marks.iter().all(|mark| mark.status == SubmissionStatus::Passed);
        if has_passed { Ok(()) } else { Err(Failure::Reported) }
    }
}

/// Writes the `sheet` of an unfinished marking to `path`, and says so.
fn save_partial(
    path: PathBuf,
    cleanup: &SignalCleanup,
    sheet: impl FnOnce(&mut Output) -> std::io::Result<()>,
) -> Result<(), WriteError> {
    let shown = visible_path(&path);
    Destination::from(path.into_os_string()).open(cleanup)?.fill(sheet)?;
    console::complain(format_args!("The finished marks are in {shown}."));
    Ok(())
}

/// Prints JSON, or a student's report, or the end of the `lines` on a class.
fn show(
    options: &Options,
    marking: &Marking,
    arguments: &Arguments,
    lines: Option<Lines>,
) -> Result<(), Failure> {
    let (stream, marks) = (arguments.summary_stream(), &marking.marks);
    let has_colour = stream == Stream::Out && console::wants_colour();
    if arguments.json {
        return stream.json(&report::marking_json(options, marking));
    }
    let Some(lines) = lines else {
        return stream.text(Report { options, mark: &marks[0], has_colour });
    };
    lines.finish()?;
    let passed = marks.iter().filter(|mark| mark.status == SubmissionStatus::Passed).count();
    let class = counted(marks.len(), "submission", "submissions");
    let left = marks.len() - marking.finished;
    let stopped = if left > 0 {
        format!(". The marking stopped with {left} still to do.")
    } else {
        String::new()
    };
    console::complain(format_args!(
        "{passed} of {class} passed, with --seed {}{stopped}",
        options.seed
    ));
    Ok(())
}
