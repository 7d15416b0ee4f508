//! Running a program on each faulty input file, and reading what it says.

use super::accepted::accepted;
use super::boards::Boards;
use super::drawn::version;
use super::excerpts::without_boards;
use super::input_method::takes_input;
use super::scenario::{Field, INPUT, Scenario};
use super::{messages, valid};
use crate::check::ansi::plain;
use crate::check::checker::Checker;
use crate::check::finding::{Finding, Shortfall, Verdict};
use crate::check::run::{Limit, Reply, State};
use crate::check::script::{Script, Transcript};
use crate::classic::robots::{Message, Version};
use crate::robots::Settings;
use crate::robots::settings_format::Format;

/// What stands in place of a corrupt value.
const CORRUPT: &str = "abc";
/// The most bytes on a screen that has only a message.
const LONGEST_MESSAGE: usize = 400;
/// What any message on a failed allocation has in it.
const ALLOCATION: &str = "allocat";

/// What is wrong with a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    Missing,
    Corrupt,
    Below,
    Above,
    /// A value in range, with a minus. It may be called corrupt, so any error will do.
    Negative,
}

/// A run on a faulty input file.
#[derive(Debug)]
pub(super) struct Refusal {
    pub(super) field: Field,
    pub(super) flaw: Flaw,
    pub(super) run: Transcript,
    /// The version's message, or the reference's where the brief has none.
    pub(super) expected: String,
    /// The same with the other least side, where the brief has two. Otherwise it is just the same.
    pub(super) alternative: String,
    /// The program's, from whichever stream has them.
    pub(super) said: Vec<String>,
    /// What its output file holds.
    pub(super) recorded: Vec<String>,
    pub(super) has_boards: bool,
    /// Whether it complains only as it does of a valid file, which shows nothing.
    is_as_usual: bool,
}

/// The scenario that faults are put into. With an interval of 1, a wrong number of turns is the
/// only one.
fn valid_scenario(checker: &Checker) -> Scenario {
    accepted(checker, valid::simple_scenario(checker).with(Field::Interval, 1), None)
}

/// The run on a file in which each of `fields` has this `flaw`.
pub(super) fn flawed(checker: &Checker, fields: &[Field], flaw: Flaw) -> Script {
    let scenario = valid_scenario(checker);
    let mut lines = scenario.lines();
    for &field in fields {
        let (place, range) = (field as usize, field.range_in(version(checker), scenario));
        match flaw {
            Flaw::Missing => lines.truncate(place),
            Flaw::Corrupt => CORRUPT.clone_into(&mut lines[place]),
            Flaw::Below => lines[place] = (*range.start() as i64 - 1).to_string(),
            Flaw::Negative => lines[place].insert(0, '-'),
            Flaw::Above => lines[place] = (range.end() + 1).to_string(),
        }
    }
    let text = lines.into_iter().map(|line| line + "\n").collect();
    Script { files: vec![(INPUT.to_owned(), text)], ..Script::typing([INPUT]) }
}

/// Each faulty input file: its field and flaw, and its run.
fn faulty(checker: &Checker) -> Vec<(Field, Flaw, Script)> {
    let flaws = [Flaw::Missing, Flaw::Corrupt, Flaw::Below, Flaw::Above, Flaw::Negative];
    Field::ALL
        .into_iter()
        .flat_map(|field| flaws.map(|flaw| (field, flaw, flawed(checker, &[field], flaw))))
        .collect()
}

/// The run whose file lacks only the output file's name.
pub(super) fn nameless(checker: &Checker) -> Script {
    let scenario = valid::simple_scenario(checker);
    scenario.script_with(INPUT, scenario.lines()[..Field::ALL.len()].join("\n") + "\n")
}

/// Each way out that a faulty file leads to.
pub(super) fn exit_paths(checker: &Checker) -> Vec<Script> {
    let scripts = faulty(checker).into_iter().filter(|(_, flaw, _)| *flaw != Flaw::Negative);
    let scripts = scripts.map(|(.., script)| script);
    // The brief doesn't say what a file without its last line gets, so only a clean exit is followed.
    scripts
        .chain(
            Some(nameless(checker))
                .filter(|script| refuses_cleanly(&checker.program().run(script))),
        )
        .collect()
}

/// Tells whether `script` is a faulty file that the program takes, and then prints boards for at length.
pub(super) fn runs_on(checker: &Checker, script: &Script) -> bool {
    let all = refusals(checker).unwrap_or_default();
    let has_same_text =
        |other: &Script| other.files.iter().zip(&script.files).all(|(a, b)| a.1 == b.1);
    all.iter().any(|one| one.prints_past_limit() && has_same_text(&one.run.script))
}

/// Tells whether a run ends by itself with an error.
fn refuses_cleanly(run: &Transcript) -> bool {
    run.state().has_exited() && !run.last().err.is_empty()
}

/// The message in `format` for the input file of `script`.
fn message_in(version: &Version, format: &Format, script: &Script) -> String {
    let errors = script.files.iter().filter_map(|(_, text)| Settings::read(text, format).err());
    errors.map(|error| version.error_line(&error.to_string())).collect()
}

/// The lines with which the reference refuses the input file of `script`, if there is a reference.
fn said_by_reference(checker: &Checker, script: &Script) -> Option<Vec<String>> {
    let run = checker.reference()?.run(script).finish();
    Some(complaints(version(checker), run.last(), run.last().out.len() <= LONGEST_MESSAGE))
}

/// The message for the input file of `script`, whose fault has none in the brief. It is empty if the
/// reference gives none.
pub(super) fn inferred_message(checker: &Checker, script: &Script) -> String {
    let version = version(checker);
    said_by_reference(checker, script)
        .map_or_else(|| message_in(version, &version.format(), script), |said| said.join("\n"))
}

/// The expected message for `script`, whose first fault is in `field`, and its alternative.
fn messages_for(checker: &Checker, field: Field, script: &Script) -> (String, String) {
    let version = version(checker);
    let [printed, true_range] =
        [version.format(), version.true_format()].map(|it| message_in(version, &it, script));
    if field == Field::Interval {
        let own = Some(inferred_message(checker, script)).filter(|own| !own.is_empty());
        let message = own.unwrap_or(printed);
        return (message.clone(), message);
    }
    let has_true_range = |said: Vec<String>| messages::has(version, &said, &true_range);
    match printed != true_range && said_by_reference(checker, script).is_some_and(has_true_range) {
        true => (true_range, printed),
        false => (printed, true_range),
    }
}

/// Runs every faulty file, once.
pub(super) fn refusals<'t>(checker: &'t Checker) -> Result<&'t [Refusal], Shortfall> {
    takes_input(checker)?;
    let run =
        |(field, flaw, script): (Field, Flaw, Script)| Refusal::run(checker, field, flaw, &script);
    checker.try_once(|| faulty(checker).into_iter().map(run).collect()).map(Vec::as_slice)
}

/// The lines with which `reply` complains of its input. If it `is_quiet`, any line on the screen may.
fn complaints(version: &Version, reply: &Reply, is_quiet: bool) -> Vec<String> {
    let mut said = messages::lines(version, &reply.err);
    // The C library's message on an abort, and a failed allocation, say nothing of the input.
    said.retain(|line| !reply.state.is_abnormal() || messages::is_error(version, line));
    if said.is_empty() {
        said = messages::lines(version, &reply.out);
        said.retain(|line| is_quiet || messages::is_error(version, line));
    }
    let Format { names, missing, corrupt, out_of_range, .. } = version.format();
    let texts =
        [&names[..], &[missing, corrupt, out_of_range, version.text(Message::Prefix)]].concat();
    let is_about_memory = |text: &str| messages::lowercase_letters(text).contains(ALLOCATION);
    if !texts.into_iter().any(is_about_memory) {
        said.retain(|line| !is_about_memory(line));
    }
    said
}

impl Refusal {
    /// Runs `script`, whose first fault is this `flaw` in `field`.
    pub(super) fn run(
        checker: &Checker,
        field: Field,
        flaw: Flaw,
        script: &Script,
    ) -> Result<Self, Shortfall> {
        let version = version(checker);
        let (scenario, mut run) = (valid_scenario(checker), checker.program().run(script));
        let file = run
            .written()
            .into_iter()
            .find(|(name, _)| *name == scenario.output())
            .unwrap_or_default()
            .1;
        let mut run = run.finish();
        let has_boards = Boards::read(&file, scenario).lines
            + Boards::on_screen(&run.last().out, scenario).lines
            > 0;
        let is_quiet = run.state().has_exited()
            && !has_boards
            && file.len().max(run.last().out.len()) < scenario.tiles();
        let mut said = complaints(version, run.last(), is_quiet);
        let (usual, has_spoken) =
            (messages::lines(version, &valid::simple(checker)?.printed), !said.is_empty());
        said.retain(|line| !usual.contains(line));
        if !is_quiet {
            let reply = run.last_mut();
            reply.out = without_boards(&plain(&reply.out));
        }
        let is_as_usual = has_spoken && said.is_empty() && !valid::has_boards(checker);
        let (expected, alternative) = messages_for(checker, field, script);
        let recorded = messages::lines(version, &file);
        Ok(Self {
            field,
            flaw,
            run,
            expected,
            alternative,
            said,
            recorded,
            has_boards,
            is_as_usual,
        })
    }

    /// The fault in the file, as the start of a sentence.
    pub(super) fn subject(&self) -> String {
        let name = self.field.name();
        match self.flaw {
            Flaw::Missing => format!("A file that ends before {name}"),
            Flaw::Corrupt => format!("A file with {CORRUPT} for {name}"),
            Flaw::Below => format!("A value just below the range for {name}"),
            Flaw::Negative => format!("A negative value for {name}"),
            Flaw::Above => format!("A value just above the range for {name}"),
        }
    }

    /// Starts a finding whose summary goes on from the fault in the file.
    pub(super) fn start_finding(&self, predicate: &str) -> Finding {
        let lead = format!("{} {predicate}.", self.subject());
        // The limit on output is set for a refusal, so boards past it are no flood.
        let finding = match self.prints_past_limit() {
            true => self.run.script.shown("It prints its boards instead."),
            false => self.run.start_finding(""),
        };
        finding.led_by(&lead).section("Expected", &self.expected)
    }

    /// Tells whether the program takes the file, and was stopped as it printed the boards.
    fn prints_past_limit(&self) -> bool {
        self.flaw == Flaw::Above
            && *self.run.state() == State::Stopped(Limit::Output)
            && self.has_boards
    }

    /// Tells whether the program gives the message of `other`, more or less.
    pub(super) fn gives_that_of(&self, other: &Self) -> bool {
        messages::lowercase_letters(&self.said.concat())
            .contains(&messages::lowercase_letters(&other.expected))
    }

    /// Tells whether it does, and that message isn't just a part of its own.
    pub(super) fn also_gives_that_of(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|one| messages::lowercase_letters(&one.expected));
        self.gives_that_of(other) && !own.contains(&others)
    }

    /// Fails unless the fault gets an error, and not the one for another fault among `all`.
    pub(super) fn is_told(&self, all: &[Self]) -> Verdict {
        let other = all
            .iter()
            .find(|other| self.also_gives_that_of(other))
            .filter(|_| !self.gives_that_of(self));
        let cause = match (self.flaw, other.map(|other| other.flaw)) {
            (Flaw::Missing | Flaw::Corrupt, _) => {
                "fscanf gives EOF for a value that is missing, 0 for one that is corrupt, and 1 when it has read one. Test its result each time."
            }
            (_, None) => "The test of the range is missing, or is off by one.",
            (_, Some(_)) => {
                "The message is copied from another value's, or the value is tested against another's range."
            }
        };
        match other.filter(|_| self.flaw != Flaw::Negative) {
            None if !self.said.is_empty() => Ok(()),
            None if self.is_as_usual => Err(Shortfall::unseen("a valid file gets the same answer")),
            None => self.start_finding("gets no error").cause(cause).fail(),
            Some(_) => self.start_finding("gets the error for another fault").cause(cause).fail(),
        }
    }

    /// A finding on the program's message, if it isn't exactly the expected one.
    pub(super) fn misworded(&self, version: &Version) -> Option<Finding> {
        let summary = format!("{} gets a message that isn't exact.", self.subject());
        (!messages::has(version, &self.said, &self.expected)).then(|| {
            let found = messages::nearest(&self.said, &self.expected);
            self.run.script.shown(summary).difference(&self.expected, found)
        })
    }
}
