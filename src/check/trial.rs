//! Putting one submission through a game's checks. A check may ask for another's verdict, so that
//! it can work round a known fault and one mistake costs one check.

use std::any::Any;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{io, thread};

use super::build::{Build, Builder, Compiled, Flavour};
use super::finding::{Shortfall, Verdict};
use super::handin::Handin;
use super::mark::Examined;
use super::memo::Memo;
use super::program::{Program, Record};
use super::requirement::{Brief, Requirement};
use super::run::Folder;
use super::sanitizer;
use super::script::Script;
use super::workshop::Workshop;
use crate::files::console::reason;
use crate::support::draw::Draw;

/// A game with a brief, and its checks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Game {
    pub(crate) brief: &'static Brief,
    /// The checks, in the order of the report.
    pub(super) checks: &'static [Check],
    /// The id of the check without which no run gets anywhere.
    pub(super) start: &'static str,
    /// Gives the runs that the sanitizers repeat. Between them they reach all of a right program and
    /// each of its ways out, with the most ordinary first.
    pub(super) tours: fn(&Trial) -> Vec<Script>,
}

/// A requirement, and the function that judges it.
#[derive(Debug)]
pub(super) struct Check {
    pub(super) requirement: Requirement,
    judge: fn(&Trial) -> Verdict,
}

/// Which submission is examined, and how.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sitting<'a> {
    pub(super) game: Game,
    pub(super) path: &'a Path,
    /// Whether a second thread may work on it.
    pub(super) has_spare_thread: bool,
}

/// One submission under examination.
pub(super) struct Trial<'a> {
    pub(super) game: Game,
    /// The plain build, on which behaviour is judged.
    pub(super) program: Program<'a>,
    /// What built it, and the build itself. An executable has neither.
    source: Option<(&'a Builder<'a>, &'a Build)>,
    /// The other builds, each made when it is first wanted.
    builds: [OnceLock<Result<Build, Compiled>>; 3],
    verdicts: Vec<OnceLock<Verdict>>,
    memo: Memo,
}

impl Game {
    /// Every requirement, in the order of the report.
    pub(crate) fn requirements(self) -> Vec<Requirement> {
        self.checks.iter().map(|check| check.requirement).collect()
    }
}

impl Check {
    /// A check of something that the brief states at `place`.
    pub(super) const fn stated(
        id: &'static str,
        place: &'static str,
        text: &'static str,
        judge: fn(&Trial) -> Verdict,
    ) -> Self {
        Self { requirement: Requirement { id, place, text, is_open: false }, judge }
    }

    /// A check of something that the brief leaves open. The worst that it gives is a note.
    pub(super) const fn open(
        id: &'static str,
        place: &'static str,
        text: &'static str,
        judge: fn(&Trial) -> Verdict,
    ) -> Self {
        Self { requirement: Requirement { id, place, text, is_open: true }, judge }
    }
}

/// Reads, builds and checks one submission.
pub(super) fn examine(workshop: &Workshop, sitting: Sitting) -> Examined {
    let record = Record::default();
    let examined = open_and_check(workshop, sitting, &record);
    let trouble = |why: &str| Examined::Unreadable(format!("It can't be run here: {why}."));
    match record.trouble.get() {
        Some(why) => trouble(why),
        None => examined.unwrap_or_else(|error| trouble(&reason(&error))),
    }
}

/// Does that work, and fails if this machine does.
fn open_and_check(workshop: &Workshop, sitting: Sitting, record: &Record) -> io::Result<Examined> {
    let copy = Folder::new(workshop.scratch)?;
    let program = |path: PathBuf, readable| Program {
        workshop,
        record,
        path,
        readable,
        environment: Vec::new(),
    };
    let sources = match Handin::open(
        sitting.path,
        sitting.game.brief.shape,
        copy.path(),
        workshop.host.is_interrupted,
    ) {
        Err(unreadable) => return Ok(Examined::Unreadable(unreadable.to_string())),
        Ok(Handin::Sources(sources)) => sources,
        Ok(Handin::Executable { path, readable }) => {
            return Ok(Trial::new(sitting.game, program(path, readable), None).run(sitting));
        }
    };
    let compiler = workshop
        .compiler
        .as_ref()
        .ok_or_else(|| io::Error::other("it changed while it was read"))?;
    let (builder, build) =
        Builder::start(compiler, &sources, sitting.game.brief.standard, workshop.scratch)?;
    let Some(build) = build else { return Ok(Examined::Unbuilt(builder.errors())) };
    let program = program(build.program(), vec![build.program()]);
    Ok(Trial::new(sitting.game, program, Some((&builder, &build))).run(sitting))
}

impl<'a> Trial<'a> {
    /// Prepares to check `program`.
    fn new(game: Game, program: Program<'a>, source: Option<(&'a Builder<'a>, &'a Build)>) -> Self {
        let builds = Default::default();
        let verdicts = game.checks.iter().map(|_| OnceLock::new()).collect();
        Self { program, source, builds, verdicts, memo: Memo::default(), game }
    }

    /// Runs the selected checks. A spare thread starts from the end, where those with builds of
    /// their own are.
    fn run(&self, sitting: Sitting) -> Examined {
        let selected = self.program.workshop.selected;
        let verdicts = thread::scope(|scope| {
            if sitting.has_spare_thread {
                let from_the_end =
                    || selected.iter().rev().for_each(|one| _ = self.verdict(one.id));
                let _ = thread::Builder::new().spawn_scoped(scope, from_the_end);
            }
            selected.iter().map(|one| self.explained(self.verdict(one.id))).collect()
        });
        Examined::Checked(verdicts)
    }

    /// The verdict of the check `id`, which is run once.
    fn verdict(&self, id: &str) -> &Verdict {
        let mut checks = self.game.checks.iter().zip(&self.verdicts);
        let (check, verdict) = checks
            .find(|(check, _)| check.requirement.id == id)
            .expect("checks name only each other");
        verdict.get_or_init(|| match (check.judge)(self) {
            Err(shortfall) if check.requirement.is_open => Err(shortfall.softened()),
            verdict => verdict,
        })
    }

    /// Has the sanitizers say where the crash in a verdict happens.
    fn explained(&self, verdict: &Verdict) -> Verdict {
        let mut verdict = verdict.clone();
        if let Some(finding) = verdict.as_mut().err().and_then(Shortfall::finding_mut)
            && let Some(script) = finding.crash.take()
            && let Ok(program) = self.sanitized()
        {
            let error = sanitizer::inspect(&program, &script, true).error;
            let causes =
                error.map(|error| error.explained()).into_iter().chain(finding.cause.take());
            finding.cause = causes.reduce(|crash, other| format!("{crash} {other}"));
        }
        verdict
    }

    /// Tells whether the program meets the requirement `id`.
    pub(super) fn holds(&self, id: &str) -> bool {
        matches!(self.verdict(id), Ok(()) | Err(Shortfall::Note(_)))
    }

    /// Skips the calling check unless the program meets the requirement `id`.
    pub(super) fn needs(&self, id: &str) -> Verdict {
        match self.verdict(id) {
            Ok(()) | Err(Shortfall::Note(_)) => Ok(()),
            Err(Shortfall::Fail(finding)) => {
                let is_shown = self.program.workshop.selected.iter().any(|one| one.id == id);
                let why = if is_shown { "" } else { &finding.summary };
                Err(Shortfall::Blocked(
                    format!("It can't be tried until {id} passes. {why}").trim_end().into(),
                ))
            }
            Err(other) => Err(other.clone()),
        }
    }

    /// The one value of type `T` for this submission, which `make` makes when it is first wanted.
    pub(super) fn once<T: Any + Send + Sync>(&self, make: impl FnOnce() -> T) -> &T {
        self.memo.once(make)
    }

    /// The same for a value whose making may fall short, which every check that needs it then does.
    pub(super) fn try_once<T: Any + Send + Sync>(
        &self,
        make: impl FnOnce() -> Result<T, Shortfall>,
    ) -> Result<&T, Shortfall> {
        self.once(make).as_ref().map_err(Clone::clone)
    }

    /// The random numbers for the input called `name`. They depend on nothing but that and the seed,
    /// so a check alone gets the same input as among the others.
    pub(super) fn draw(&self, name: &str) -> Draw {
        let mix = |seed: u64, byte: u8| Draw::new(seed ^ u64::from(byte)).bits();
        Draw::new(
            name.bytes().fold(self.program.workshop.seed, |seed, byte| mix(mix(seed, 0), byte)),
        )
    }

    /// The builder and the plain build. Skips the calling check for an executable.
    pub(super) fn source(&self) -> Result<(&'a Builder<'a>, &'a Build), Shortfall> {
        self.source.ok_or_else(|| {
            Shortfall::Untried("It needs the source, and this is an executable.".to_owned())
        })
    }

    /// Another build of the program, or what the compiler said instead.
    pub(super) fn built(
        &self,
        flavour: Flavour,
    ) -> Result<Result<Program<'a>, &Compiled>, Shortfall> {
        let (builder, _) = self.source()?;
        let build = self.builds[flavour as usize].get_or_init(|| {
            builder.build(flavour).unwrap_or_else(|error| {
                let _ = self.program.record.trouble.set(reason(&error));
                Err(Compiled::default())
            })
        });
        let program =
            |path: PathBuf| Program { readable: vec![path.clone()], path, ..self.program.clone() };
        Ok(build.as_ref().map(|build| program(build.program())))
    }

    /// The build with sanitizers. Skips the calling check if there can be none.
    pub(super) fn sanitized(&self) -> Result<Program<'a>, Shortfall> {
        self.built(Flavour::Sanitized)?.map_err(|_| sanitizer::unavailable())
    }
}
