//! Running a program on each faulty input file, and reading what it says.

use super::accepted::accepted;
use super::boards::Boards;
use super::input_method::takes_input;
use super::scenario::{Field, INPUT, Scenario};
use super::{messages, valid};
use crate::check::checker::Checker;
use crate::check::finding::{Finding, Shortfall, Verdict};
use crate::check::run::Reply;
use crate::check::script::{Script, Transcript};
use crate::classic::robots::fault::error_line;
use crate::robots::Settings;
use crate::robots::settings::LEAST_SIDE_IN_MESSAGES;

/// What stands in place of a corrupt value.
const CORRUPT: &str = "abc";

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
    /// Parlour's message.
    pub(super) expected: String,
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
        let (place, range) = (field as usize, field.range(scenario));
        match flaw {
            Flaw::Missing => lines.truncate(place),
            Flaw::Corrupt => CORRUPT.clone_into(&mut lines[place]),
            Flaw::Below => lines[place] = (range.start() - 1).to_string(),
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

/// Tells whether a run ends by itself with an error.
fn refuses_cleanly(run: &Transcript) -> bool {
    run.state().has_exited() && !run.last().err.is_empty()
}

/// Parlour's message for the input file of `script`.
pub(super) fn message_for(script: &Script) -> String {
    script
        .files
        .iter()
        .filter_map(|(_, text)| text.parse::<Settings>().err())
        .map(error_line)
        .collect()
}

/// Runs every faulty file, once.
pub(super) fn refusals<'t>(checker: &'t Checker) -> Result<&'t [Refusal], Shortfall> {
    takes_input(checker)?;
    let run =
        |(field, flaw, script): (Field, Flaw, Script)| Refusal::run(checker, field, flaw, &script);
    checker.try_once(|| faulty(checker).into_iter().map(run).collect()).map(Vec::as_slice)
}

/// The lines with which `reply` complains of its input. If it `is_quiet`, any line on the screen may.
fn complaints(reply: &Reply, is_quiet: bool) -> Vec<String> {
    let mut said = messages::lines(&reply.err);
    // The C library's message on an abort, and a failed allocation, say nothing of the input.
    said.retain(|line| !reply.state.is_abnormal() || messages::is_error(line));
    if said.is_empty() {
        said = messages::lines(&reply.out);
        said.retain(|line| is_quiet || messages::is_error(line));
    }
    said.retain(|line| !messages::lowercase_letters(line).contains("allocat"));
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
        let mut said = complaints(run.last(), is_quiet);
        let (usual, has_spoken) =
            (messages::lines(&valid::simple(checker)?.run.last().both()), !said.is_empty());
        said.retain(|line| !usual.contains(line));
        if !is_quiet {
            let reply = run.last_mut();
            reply.out = reply.out.lines().take(2).chain(["…"]).collect::<Vec<_>>().join("\n");
        }
        let is_as_usual = has_spoken && said.is_empty() && !valid::has_boards(checker);
        let (expected, recorded) = (message_for(script), messages::lines(&file));
        Ok(Self { field, flaw, run, expected, said, recorded, has_boards, is_as_usual })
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
        self.run.start_finding("").led_by(&lead).section("Parlour prints", &self.expected)
    }

    /// Tells whether the program gives the message of `other`, more or less.
    pub(super) fn gives_that_of(&self, other: &Self) -> bool {
        messages::lowercase_letters(&self.said.concat())
            .contains(&messages::lowercase_letters(&other.expected))
    }

    /// Fails unless the fault gets an error, and not the one for another fault among `all`.
    pub(super) fn is_told(&self, all: &[Self]) -> Verdict {
        let other = all
            .iter()
            .find(|other| self.gives_that_of(other))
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

    /// The program's message, if it isn't exactly the brief's with `least` for the least side.
    pub(super) fn misworded(&self, least: usize) -> Option<Finding> {
        let expected = self
            .expected
            .replace(&format!("({LEAST_SIDE_IN_MESSAGES} to"), &format!("({least} to"));
        let summary = format!("{} gets a message that isn't exact.", self.subject());
        (!messages::has(&self.said, &expected)).then(|| {
            self.run
                .script
                .shown(summary)
                .difference(&expected, messages::nearest(&self.said, &expected))
        })
    }
}
