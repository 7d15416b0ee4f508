//! From the arguments of `check` to what is marked: the assignment, the students and the settings.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{env, fs};

use super::Arguments;
use crate::check::{
    Assignment, AssignmentError, DEFAULT_FILE, GAMES, Grouping, Options, Points, Roster,
    answered_games, is_archive, why_unreadable,
};
use crate::cli::destination::Destination;
use crate::cli::failure::Failure;
use crate::files::console;
use crate::support::text::{counted, enumerated, visible_path};

/// The compiler, when neither `--cc` nor the environment names one.
const DEFAULT_COMPILER: &str = "cc";
/// How many of a download's stray entries a warning names.
const MAX_NAMED: usize = 5;

/// The arguments of one command, which is `parlour GAME check` if it has a game.
#[derive(Clone, Copy)]
pub(super) struct Request<'a> {
    pub(super) game: Option<&'static str>,
    pub(super) arguments: &'a Arguments,
}

impl Request<'_> {
    /// The paths to mark: those that are named, or else the current folder. A shell's `*` may name
    /// the folder of `--out` too, which is no hand-in.
    pub(super) fn paths(self) -> Vec<PathBuf> {
        let Arguments { paths, out, .. } = self.arguments;
        let is_out = |path: &PathBuf| {
            paths.len() > 1
                && path.is_dir()
                && out
                    .as_ref()
                    .is_some_and(|out| same_file::is_same_file(out, path).unwrap_or(false))
        };
        if paths.is_empty() {
            vec![".".into()]
        } else {
            paths.iter().filter(|path| !is_out(path)).cloned().collect()
        }
    }

    /// The assignment file that is named, or else the default one if that is there.
    pub(super) fn assignment_file(self) -> Option<PathBuf> {
        let default =
            || Some(PathBuf::from(DEFAULT_FILE)).filter(|it| self.game.is_none() && it.exists());
        self.arguments.assignment.clone().or_else(default)
    }

    /// The assignment in `file`, or without one every built-in problem that the command may mark.
    pub(super) fn load(self, file: Option<&Path>) -> Result<Assignment, Failure> {
        let games = Vec::from_iter(
            GAMES.into_iter().filter(|it| self.game.is_none_or(|own| own == it.brief.name)),
        );
        let assignment = file.map_or_else(|| Assignment::built_in(&games), Assignment::load)?;
        Ok(match self.game {
            Some(game) => assignment.keep_game(game)?,
            None => assignment,
        })
    }

    /// Whether each path is a class. Gradescope's is always one student's.
    fn grouping(self) -> Grouping {
        match self.arguments {
            Arguments { class: true, .. } => Grouping::Class,
            Arguments { one: true, .. } | Arguments { gradescope: Some(_), .. } => Grouping::One,
            _ => Grouping::Detect,
        }
    }

    /// Finds the students, and the assignment that they are marked on.
    pub(super) fn find(self, is_interrupted: &AtomicBool) -> Result<(Assignment, Roster), Failure> {
        let Arguments { paths, assignment: named, out, .. } = self.arguments;
        let grouping = self.grouping();
        let read = |assignment: &Assignment| {
            Roster::read(&self.paths(), grouping, &assignment.wanted(), is_interrupted)
                .map_err(Failure::usage)
        };
        let mut file = self.assignment_file();
        if file.is_some() && named.is_none() && paths.iter().any(|it| holds_current_folder(it)) {
            let roster = read(&self.load(file.as_deref()).or_else(|_| self.load(None))?)?;
            if roster.students.iter().any(|student| holds_current_folder(&student.path)) {
                console::complain(format_args!(
                    "warning: {DEFAULT_FILE} is part of the hand-in, so it isn't read. If it is yours, \
                     give --assignment {DEFAULT_FILE}, or no path."
                ));
                file = None;
            }
        }
        let mut assignment = self.load(file.as_deref())?;
        let roster = read(&assignment)?;
        if let (Some(_), Grouping::Detect, [only]) = (out, grouping, &roster.students[..])
            && !only.is_from_download()
            && let Some(fault) = why_unreadable(only, &assignment.wanted(), is_interrupted)
        {
            return Err(Failure::usage(format_args!(
                "{fault}\nIt is no download of a known shape. If it is one student's work, add --one."
            )));
        }
        if file.is_none() && self.game.is_none() {
            let is_lone_file = out.is_none()
                && matches!(&paths[..], [path] if path.is_file() && !is_archive(path));
            let games = answered_games(&roster.students, is_lone_file, is_interrupted);
            assignment = Assignment::built_in(&games.map_err(Failure::usage)?)?;
        }
        Ok((assignment, roster))
    }

    /// Checks the arguments that say how to mark `assignment`. Unless they or it give a seed, that is
    /// `usual_seed`.
    pub(super) fn options(
        self,
        assignment: Assignment,
        usual_seed: u64,
    ) -> Result<Options, Failure> {
        let Arguments { only, points, strict, seed, timeout, cc, cflags, .. } = self.arguments;
        let assignment = assignment.select(only, points.map(Points::rounded), *strict)?;
        let from_environment = env::var("CC").ok().filter(|name| !name.trim().is_empty());
        let flags = shlex::split(cflags.as_deref().unwrap_or_default());
        Ok(Options {
            game: self.game,
            seed: seed.or(assignment.seed).unwrap_or(usual_seed),
            timeout: Duration::from_secs_f64(timeout.unwrap_or(assignment.timeout)),
            compiler: cc.clone().or(from_environment).unwrap_or(DEFAULT_COMPILER.to_owned()),
            compiler_flags: flags
                .ok_or_else(|| Failure::usage("--cflags has a quote that isn't closed"))?,
            allows_unconfined: self.arguments.unconfined,
            is_verbose: self.arguments.verbose,
            assignment,
        })
    }

    /// Refuses `--gradescope` for a class of `count`, outputs that would mix, and one that would
    /// replace a submission.
    pub(super) fn refuse_clashes(self, count: usize) -> Result<(), Failure> {
        let Arguments { paths, csv, gradescope, .. } = self.arguments;
        if self.arguments.outputs().filter(|output| output.path().is_none()).count() > 1 {
            return Err(Failure::usage("only one of --csv, --reports and --gradescope can be -"));
        }
        if gradescope.is_some() && count > 1 {
            return Err(Failure::usage(format_args!(
                "--gradescope takes one submission, not {count}"
            )));
        }
        // `--csv handins/*` takes the first submission for the file's name, and drops it from the paths.
        let is_handin = |output: &&Path| {
            let is_same = |path: &PathBuf| {
                path.is_file() && same_file::is_same_file(path, output).unwrap_or(false)
            };
            let is_c = output.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("c"));
            output.is_file() && (is_c || is_archive(output) || paths.iter().any(is_same))
        };
        match csv.iter().chain(gradescope).filter_map(Destination::path).find(is_handin) {
            Some(output) => Err(Failure::usage(format_args!(
                "{} is a submission, and would be replaced by the marks",
                visible_path(output)
            ))),
            None => Ok(()),
        }
    }

    /// The first line of the output, which says what the paths were taken for. `parlour GAME check`
    /// has one only for a download.
    pub(super) fn opening(self, roster: &Roster, options: &Options) -> Option<String> {
        let students = counted(roster.students.len(), "student", "students");
        let paths = self.paths();
        let taken = match (&paths[..], roster.systems.is_empty()) {
            (_, true) if self.game.is_some() => return None,
            ([path], true) => format!("{} as one student's work", visible_path(path)),
            (_, true) => format!("each path as one student's work, {students} in all"),
            ([path], false) => {
                format!("{} as a class of {students} ({})", visible_path(path), roster.source())
            }
            (_, false) => {
                format!("{} paths as a class of {students} ({})", paths.len(), roster.source())
            }
        };
        let names =
            Vec::from_iter(options.assignment.rubrics.iter().map(|it| it.problem.name.as_str()));
        let file = options
            .assignment
            .path
            .as_deref()
            .map_or("the built-in brief".to_owned(), visible_path);
        Some(format!("Marking {taken}, on {} from {file}.\n", enumerated(&names, "and")))
    }
}

/// Warns of the entries of downloads that belong to no student.
pub(super) fn warn_of_strays(roster: &Roster) {
    let (named, rest) = roster.ignored.split_at(roster.ignored.len().min(MAX_NAMED));
    if !named.is_empty() {
        let more =
            if rest.is_empty() { String::new() } else { format!(", and {} more", rest.len()) };
        console::complain(format_args!(
            "warning: these are no student's, and are left out: {}{more}",
            named.join(", ")
        ));
    }
}

/// Tells whether the current folder is `path`, or lies in it.
fn holds_current_folder(path: &Path) -> bool {
    let here = fs::canonicalize(".");
    fs::canonicalize(path).is_ok_and(|path| here.is_ok_and(|here| here.starts_with(path)))
}

impl From<AssignmentError> for Failure {
    /// A faulty assignment is a faulty argument: nothing is marked.
    fn from(error: AssignmentError) -> Self {
        Self::usage(error)
    }
}
