//! Running `check`: from its arguments to the marks, and from those to the screen and the files.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::reports::Reports;
use super::{Arguments, Brief};
use crate::check::report::{self, Report};
use crate::check::{self, Mark, MarkError, Marking, Options, Standing, mark_all, select};
use crate::cli::destination::Destination;
use crate::cli::failure::Failure;
use crate::cli::print::Stream;
use crate::cli::work::with_progress;
use crate::files::{SignalCleanup, WriteError, console};
use crate::support::text::{counted, visible_path};
use crate::system::fresh_seed;

/// The compiler, when neither `--cc` nor the environment names one.
const DEFAULT_COMPILER: &str = "cc";

/// Runs the command.
pub(in crate::cli) fn run(
    brief: Brief,
    arguments: Arguments,
    cleanup: &SignalCleanup,
) -> Result<(), Failure> {
    let options = options(brief, &arguments)?;
    match (arguments.list, arguments.json) {
        (true, true) => {
            return Stream::Out
                .json(&report::list_json(options.game.brief.name, &options.selected));
        }
        (true, false) => return Stream::Out.text(report::list(&options.selected)),
        (false, _) => refuse_clashes(&arguments)?,
    }
    let csv = arguments.csv.as_ref().map(|file| file.open(cleanup)).transpose()?;
    let gradescope = arguments.gradescope.as_ref().map(|file| file.open(cleanup)).transpose()?;
    let start = |folder| Reports::start(folder, &arguments.paths, cleanup);
    let reports = arguments.reports.as_ref().map(start).transpose()?;
    let marking = mark(&options, &arguments, reports.as_ref(), cleanup)?;
    if let Some(gap) = &marking.confinement_gap {
        console::complain(format_args!(
            "warning: the programs were not wholly confined: {gap}. Mark code that you don't trust in a container."
        ));
    }
    let written = [
        csv.map(|file| file.fill(|out| report::sheet(&options, &marking.marks, out))),
        gradescope.map(|file| {
            file.fill(|out| writeln!(out, "{:#}", report::gradescope(&options, &marking.marks[0])))
        }),
        reports.map(Reports::finish),
    ];
    let shown = show(&options, &marking, &arguments);
    // The marks are on the screen, which leaves no room there for a second JSON object.
    let faults: Vec<WriteError> =
        written.into_iter().filter_map(|it| it?.err()).filter(|it| !it.is_closed_pipe()).collect();
    faults.iter().for_each(console::complain);
    let has_passed = marking.marks.iter().all(|mark| mark.standing == Standing::Passed);
    if !faults.is_empty() {
        return Err(Failure::Reported);
    }
    shown.and(if has_passed { Ok(()) } else { Err(Failure::Reported) })
}

/// The ids of the checks of the game that has this `name` on the command line.
pub(in crate::cli) fn ids(name: &str) -> Vec<&'static str> {
    let games = [check::MASTERMIND, check::ROBOTS, check::BATTLESHIPS].into_iter();
    let named = games.filter(|game| game.brief.name == name);
    named.flat_map(|game| game.requirements()).map(|requirement| requirement.id).collect()
}

/// Checks the arguments that say how to mark.
fn options(brief: Brief, arguments: &Arguments) -> Result<Options, Failure> {
    let game = match brief {
        Brief::Mastermind => check::MASTERMIND,
        Brief::Robots => check::ROBOTS,
        Brief::Battleships => check::BATTLESHIPS,
    };
    let selected = select(game.requirements(), &arguments.only);
    let from_environment = std::env::var("CC").ok().filter(|name| !name.trim().is_empty());
    let flags = shlex::split(arguments.cflags.as_deref().unwrap_or_default());
    Ok(Options {
        game,
        selected: selected.map_err(|error| Failure::usage(format_args!("--only: {error}")))?,
        seed: arguments.seed.unwrap_or_else(|| fresh_seed().into()),
        is_strict: arguments.strict,
        points: arguments.points.unwrap_or(game.brief.points),
        timeout: Duration::from_secs_f64(arguments.timeout),
        compiler: arguments.cc.clone().or(from_environment).unwrap_or(DEFAULT_COMPILER.to_owned()),
        compiler_flags: flags
            .ok_or_else(|| Failure::usage("--cflags has a quote that isn't closed"))?,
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

/// Marks every submission, and passes each mark to any `reports` as it goes.
fn mark(
    options: &Options,
    arguments: &Arguments,
    reports: Option<&Reports>,
    cleanup: &SignalCleanup,
) -> Result<Marking, Failure> {
    let write_report = |place: usize, mark: &Mark| {
        if let Some(reports) = reports {
            reports.add(place, Report { options, mark, has_colour: false }.to_string());
        }
    };
    let marking = cleanup.let_finish(|is_interrupted| {
        with_progress("Marking", |progress| {
            arguments
                .threads
                .run(|| mark_all(options, &arguments.paths, is_interrupted, progress, write_report))
        })
    });
    marking.map_err(|error| match error {
        MarkError::NoCompiler(error) => Failure::usage(error),
        error => Failure::no_answer(error),
    })
}

/// Prints a student's report, or a line for each of a class, or JSON.
fn show(options: &Options, marking: &Marking, arguments: &Arguments) -> Result<(), Failure> {
    let stream = arguments.summary_stream();
    let has_colour = stream == Stream::Out && console::wants_colour();
    match marking.marks.as_slice() {
        _ if arguments.json => stream.json(&report::marking_json(options, marking)),
        [mark] => stream.text(Report { options, mark, has_colour }),
        marks => {
            stream.text(report::table(options, marks))?;
            let passed = marks.iter().filter(|mark| mark.standing == Standing::Passed).count();
            let class = counted(marks.len(), "submission", "submissions");
            console::complain(format_args!(
                "{passed} of {class} passed, with --seed {}",
                options.seed
            ));
            Ok(())
        }
    }
}
