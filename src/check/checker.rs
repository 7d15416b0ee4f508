//! Running one submission through a game's checks. A check may ask for another's verdict, so that it
//! can work round a known fault, or skip itself where it can't see what it is there to see.

use std::any::Any;
use std::sync::OnceLock;
use std::thread;

use super::build::{Build, Builder, Compiled, Flavour};
use super::context::Context;
use super::delivery::Delivery;
use super::finding::{Clue, Shortfall, Verdict};
use super::memo::Memo;
use super::problem::{Problem, Rules};
use super::program::Program;
use super::requirement::{Brief, CheckId, Requirement};
use super::sanitizer::{self, Sanitizers};
use super::script::Script;
use super::settings::{Flaw, GameSettings};
use super::vocabulary;
use crate::files::console::reason;
use crate::support::rng::SeededRng;
use crate::support::text::capitalised;

/// What is typed to have a program show what it is about.
const IDENTIFYING_INPUT: [&str; 2] = ["1", "123456"];

/// The rules of one version of a problem, and all its requirements.
pub(super) type Configured = (Rules, Vec<Requirement>);

/// A kind of problem, and how its checks are judged: a game, or any program with tests.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Game {
    pub(crate) brief: &'static Brief,
    /// Checks an assignment file's settings, and gives the rules and requirements of that version.
    pub(super) configure: fn(&GameSettings) -> Result<Configured, Flaw>,
    pub(super) judge: fn(&Checker, CheckId) -> Verdict,
    /// A game's check on how the program starts, which one for another game fails.
    pub(super) start: Option<CheckId>,
    /// Finds how the program takes its input. It may run only [`Checker::plain`].
    pub(super) delivery: fn(&Checker) -> Delivery,
    /// Tells whether the program is seen to do the game's main work. It may ask for no verdict.
    pub(super) works: fn(&Checker) -> bool,
    /// Gives the runs that the sanitizers repeat. Between them they reach all of a right program and
    /// each of its ways out, with the most ordinary first.
    pub(super) sanitizer_scripts: fn(&Checker) -> Vec<Script>,
}

/// Runs the checks on one submission, and caches their verdicts and the runs that they share.
pub(super) struct Checker<'a> {
    context: &'a Context<'a>,
    pub(super) game: Game,
    pub(super) problem: &'a Problem,
    /// The instructor's solution, if the problem has one.
    reference: Option<Program<'a>>,
    /// Whether a second thread may work on it.
    pub(super) has_spare_thread: bool,
    /// The plain build, with its input given in the brief's way.
    pub(super) plain: Program<'a>,
    /// The same, with its input given as it takes it.
    delivered: OnceLock<Program<'a>>,
    /// Its source, or for an executable its bytes.
    pub(super) text: String,
    /// What built it, and the build itself. An executable has neither.
    source: Option<(&'a Builder<'a>, &'a Build)>,
    /// The other builds, each made when it is first wanted.
    builds: [OnceLock<Result<Build, Compiled>>; Flavour::COUNT],
    /// The sentence that says what it seems to be, if that isn't this game.
    foreign: OnceLock<Option<String>>,
    verdicts: Vec<OnceLock<Verdict>>,
    memo: Memo,
}

impl<'a> Checker<'a> {
    /// Prepares to check the program `plain`.
    pub(super) fn new(
        context: &'a Context<'a>,
        game: Game,
        has_spare_thread: bool,
        plain: Program<'a>,
        reference: Option<Program<'a>>,
        text: String,
        source: Option<(&'a Builder<'a>, &'a Build)>,
    ) -> Self {
        let verdicts = context.problem.requirements.iter().map(|_| OnceLock::new()).collect();
        let (delivered, builds, foreign, memo) = Default::default();
        Self {
            context,
            game,
            problem: context.problem,
            reference,
            has_spare_thread,
            plain,
            delivered,
            text,
            source,
            builds,
            foreign,
            verdicts,
            memo,
        }
    }

    /// Runs the selected checks. A spare thread starts from the end, where those with builds of
    /// their own are.
    pub(super) fn run(&self) -> Vec<Verdict> {
        let selected = || self.context.scheme.requirements().map(|one| one.check);
        thread::scope(|scope| {
            if self.has_spare_thread {
                let from_the_end = || selected().rev().for_each(|check| _ = self.verdict(check));
                let _ = thread::Builder::new().spawn_scoped(scope, from_the_end);
            }
            selected().map(|check| self.explained(self.verdict(check))).collect()
        })
    }

    /// The verdict of `check`, which is run once.
    pub(super) fn verdict(&self, check: CheckId) -> &Verdict {
        let requirement = &self.problem.requirements[check.0];
        self.verdicts[check.0].get_or_init(|| {
            let foreign = (!requirement.is_about_building()).then(|| self.foreign()).flatten();
            match foreign {
                Some(seems) if Some(check) == self.game.start => self.fail_as_foreign(seems),
                Some(seems) => Err(Shortfall::Blocked(format!("It can't be tried. {seems}"))),
                None if requirement.is_open() => {
                    (self.game.judge)(self, check).map_err(Shortfall::softened)
                }
                None => (self.game.judge)(self, check),
            }
        })
    }

    /// Says what the program seems to be, if it has neither this game's words nor its behaviour.
    fn foreign(&self) -> Option<&str> {
        let name = self.problem.wanted.game?;
        let find = || {
            let by_text = vocabulary::game_of(&self.text, name);
            if by_text == Some(name) && self.source.is_some() || (self.game.works)(self) {
                return None;
            }
            let run = self.plain.run(&Script::typing(IDENTIFYING_INPUT));
            let printed: String = run.all().map(|reply| reply.both()).collect();
            let own = capitalised(name);
            match vocabulary::game_of(&printed, name).or(by_text) {
                Some(other) if other == name => None,
                Some(other) => Some(format!(
                    "It seems to be another program: {}, and not {own}.",
                    capitalised(other)
                )),
                None => {
                    Some(format!("It seems to be another program, as it shows no sign of {own}."))
                }
            }
        };
        self.foreign.get_or_init(find).as_deref()
    }

    /// Fails the check on starting with what the program `seems` to be, and with what it does.
    fn fail_as_foreign(&self, seems: &str) -> Verdict {
        let run = self.plain.run(&Script::default());
        let does = if run.is_waiting() { String::new() } else { format!("It {}.", run.state()) };
        run.start_finding(does).led_by(seems).fail()
    }

    /// Has the sanitizers say where the crash in a verdict happens.
    fn explained(&self, verdict: &Verdict) -> Verdict {
        let mut verdict = verdict.clone();
        if let Some(finding) = verdict.as_mut().err().and_then(Shortfall::finding_mut)
            && let Some(crash) = finding.crash.take()
            && let Ok(program) = self.sanitized()
        {
            let error = sanitizer::inspect(&program, &crash.script, true).error;
            if let Some(frame) = error.as_ref().and_then(|error| error.frames.first()) {
                finding.clue = Some(Clue::Named(frame.clone()));
            }
            let causes =
                error.map(|error| error.explained()).into_iter().chain(finding.cause.take());
            finding.cause = causes.reduce(|crash, other| format!("{crash} {other}"));
        }
        verdict
    }

    /// The plain build, on which behaviour is judged.
    pub(super) fn program(&self) -> &Program<'a> {
        self.delivered.get_or_init(|| self.plain.delivered((self.game.delivery)(self)))
    }

    /// The instructor's solution, if the problem has one.
    pub(super) fn reference(&self) -> Option<&Program<'a>> {
        self.reference.as_ref()
    }

    /// Tells whether the program meets the requirement of `check`.
    pub(super) fn holds(&self, check: impl Into<CheckId>) -> bool {
        matches!(self.verdict(check.into()), Ok(()) | Err(Shortfall::Note(_)))
    }

    /// Tells whether the program is known to break it.
    pub(super) fn fails(&self, check: impl Into<CheckId>) -> bool {
        matches!(self.verdict(check.into()), Err(Shortfall::Fail(_)))
    }

    /// Skips the calling check unless the program meets the requirement of `check`.
    pub(super) fn needs(&self, check: impl Into<CheckId> + Copy) -> Verdict {
        if self.holds(check) { Ok(()) } else { self.skip_for(check) }
    }

    /// Skips the calling check, which hasn't seen what it looks for, and names `check` as the reason
    /// if that is at fault.
    pub(super) fn skip_for<T>(&self, check: impl Into<CheckId>) -> Result<T, Shortfall> {
        let check = check.into();
        Err(match self.verdict(check) {
            Ok(()) | Err(Shortfall::Note(_)) => Shortfall::unseen("no run shows it"),
            Err(Shortfall::Fail(finding)) => {
                let is_shown = self.context.scheme.requirements().any(|one| one.check == check);
                let why = if is_shown { "" } else { &finding.summary };
                let id = &self.problem.requirements[check.0].id;
                Shortfall::Blocked(
                    format!("It can't be tried until {id} passes. {why}").trim_end().into(),
                )
            }
            Err(other) => other.clone(),
        })
    }

    /// Gives `result`, unless it falls short where `check` does, whose fault may be the reason.
    pub(super) fn excused_by<T>(
        &self,
        check: impl Into<CheckId> + Copy,
        result: Result<T, Shortfall>,
    ) -> Result<T, Shortfall> {
        result.or_else(|shortfall| self.needs(check).and(Err(shortfall)))
    }

    /// Skips the calling check for a program that does no work, and so can't do it wrongly.
    pub(super) fn needs_work(&self) -> Verdict {
        match (self.game.works)(self) {
            true => Ok(()),
            false => Err(Shortfall::unseen("the program isn't seen to do the game's work")),
        }
    }

    /// Gives `cause` if the source has one of the `signs` that bear it out.
    pub(super) fn if_source_has<'c>(&self, signs: &[&str], cause: &'c str) -> Option<&'c str> {
        (self.source.is_some() && signs.iter().any(|sign| self.text.contains(sign)))
            .then_some(cause)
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

    /// The one value of type `T` for all the submissions, which must not depend on this one.
    pub(super) fn once_for_all<T: Any + Send + Sync>(&self, make: impl FnOnce() -> T) -> &T {
        self.context.shared.once(make)
    }

    /// The random numbers for the input called `name`. They depend on nothing but that and the seed,
    /// so a check alone gets the same input as among the others.
    pub(super) fn rng(&self, name: &str) -> SeededRng {
        let mix = |seed: u64, byte: u8| SeededRng::new(seed ^ u64::from(byte)).bits();
        SeededRng::new(name.bytes().fold(self.context.seed, |seed, byte| mix(mix(seed, 0), byte)))
    }

    /// The builder and the plain build. Leaves the calling check out for an executable.
    pub(super) fn source(&self) -> Result<(&'a Builder<'a>, &'a Build), Shortfall> {
        self.source.ok_or_else(|| {
            Shortfall::Inapplicable("It needs the source, and this is an executable.".to_owned())
        })
    }

    /// Another build of the program, or what the compiler said instead.
    pub(super) fn built(
        &self,
        flavour: Flavour,
    ) -> Result<Result<Program<'a>, &Compiled>, Shortfall> {
        let (builder, _) = self.source()?;
        let build = self.builds[flavour.index()].get_or_init(|| {
            builder.build(flavour).unwrap_or_else(|error| {
                let _ = self.plain.stats.machine_fault.set(reason(&error));
                Err(Compiled::default())
            })
        });
        Ok(build.as_ref().map(|build| self.program().rebuilt(build.program(), build.readable())))
    }

    /// The sanitizers that work here. Withholds the calling check's points if none do.
    pub(super) fn sanitizers(&self) -> Result<&'a Sanitizers, Shortfall> {
        self.source()?;
        let found = self.context.toolchain.as_ref().and_then(|it| it.sanitizers().ok());
        found.ok_or_else(|| {
            Shortfall::unchecked("the address sanitizer doesn't work on this machine")
        })
    }

    /// The build with sanitizers. Withholds the calling check's points if there can be none.
    pub(super) fn sanitized(&self) -> Result<Program<'a>, Shortfall> {
        let Sanitizers { flags, watcher, .. } = self.sanitizers()?;
        let built = self.built(Flavour::Sanitized(flags, watcher.as_deref()))?;
        built.map_err(|_| Shortfall::unchecked("the program doesn't build with the sanitizers"))
    }
}
