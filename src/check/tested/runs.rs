//! Running a test on a hand-in and on the reference, and comparing what they put out.

use std::sync::OnceLock;

use super::difference::{Difference, Strictness};
use crate::check::checker::Checker;
use crate::check::finding::{Finding, Verdict};
use crate::check::program::Program;
use crate::check::run::State;
use crate::check::script::{Script, Transcript};
use crate::check::test_case::{Channel, TestCase};
use crate::support::text::capitalised;

/// What a run has put out.
#[derive(Debug)]
struct Observed {
    run: Transcript,
    /// The files that it left, by name.
    files: Vec<(String, String)>,
}

/// A test's input, and the text of each output that is compared.
#[derive(Debug)]
struct Expectation {
    script: Script,
    /// Those texts, or why the reference gives none.
    outputs: Result<Vec<(Channel, String)>, Finding>,
}

/// What came of one test. The output itself isn't kept, as it can run to megabytes.
#[derive(Debug)]
pub(super) struct Compared {
    script: Script,
    /// The first fault but for layout, and the first in layout.
    wrong: Option<Finding>,
    untidy: Option<Finding>,
    /// Whether it has put out some of what is expected, and so does the problem's work.
    has_right_words: bool,
}

/// A value for each test, made when it is first wanted.
type ByTest<T> = Vec<OnceLock<T>>;

/// Runs the test at `place`, once. The reference runs it once for the whole class.
pub(super) fn run_of<'c>(checker: &'c Checker, place: usize) -> &'c Compared {
    let tests = &checker.problem.rules.tests;
    let all: &ByTest<Compared> = checker.once(|| tests.iter().map(|_| OnceLock::new()).collect());
    all[place].get_or_init(|| {
        let expectations: &ByTest<Expectation> =
            checker.once_for_all(|| tests.iter().map(|_| OnceLock::new()).collect());
        Compared::of(checker, expectations[place].get_or_init(|| expect(checker, &tests[place])))
    })
}

/// Draws the input of `test`, and finds what is expected for it.
fn expect(checker: &Checker, test: &TestCase) -> Expectation {
    let numbers = test.draw(&mut checker.rng(&test.name));
    let script = test.script(&numbers);
    let is_asked = test.outputs.iter().any(|(_, given)| given.is_none());
    let reference = checker.reference().filter(|_| is_asked).map(|it| Observed::of(it, &script));
    let mut outputs = Vec::new();
    for (channel, given) in &test.outputs {
        let text = match (given, &reference) {
            (Some(text), _) => numbers.fill(text),
            (None, Some(observed)) => match observed.sound_text(channel) {
                Ok(text) => text,
                Err(finding) => return Expectation { script, outputs: Err(*finding) },
            },
            (None, None) => continue,
        };
        if *channel != Channel::StderrIfUsed || !text.trim().is_empty() {
            outputs.push((channel.clone(), text));
        }
    }
    Expectation { script, outputs: Ok(outputs) }
}

impl Observed {
    /// Runs `script` on `program`, to its end.
    fn of(program: &Program, script: &Script) -> Self {
        let mut run = program.run(script);
        let mut files = run.written();
        files.extend(script.files.iter().cloned());
        Self { run: run.finish(), files }
    }

    /// The text of `channel`, unless it is a file that isn't there.
    fn text(&self, channel: &Channel) -> Option<String> {
        let reply = self.run.last();
        match (channel, &reply.state) {
            (Channel::Stdout, _) => Some(reply.out.clone()),
            (Channel::Stderr | Channel::StderrIfUsed, _) => Some(reply.err.clone()),
            (Channel::Status, State::Exited(status)) => Some(status.to_string()),
            (Channel::Status, _) => None,
            (Channel::File(name), _) => {
                self.files.iter().find(|(own, _)| own == name).map(|(_, text)| text.clone())
            }
        }
    }

    /// The same, or the finding on a run that didn't end by itself or lacks the file.
    fn sound_text(&self, channel: &Channel) -> Result<String, Box<Finding>> {
        let run = &self.run;
        if !run.state().has_exited() {
            let finding = run.start_finding("It reads from the terminal, not from standard input.");
            return Err(Box::new(finding));
        }
        self.text(channel).ok_or_else(|| {
            let is_new = |file: &&(String, String)| !run.script.files.contains(file);
            let other = self.files.iter().find(is_new).map(|(name, _)| name);
            let cause = other.map(|name| format!("It writes {name} instead."));
            Box::new(
                run.start_finding(format!("It doesn't write {}.", channel.name())).cause_if(cause),
            )
        })
    }

    /// The first way in which this differs from the `expected` text of `channel`.
    fn fault(&self, channel: &Channel, expected: &str, strictness: Strictness) -> Option<Finding> {
        let found = match self.sound_text(channel) {
            Ok(found) => found,
            Err(finding) => return Some(*finding),
        };
        let difference = Difference::find(expected, &found, strictness)?;
        let script = &self.run.script;
        if *channel == Channel::Status {
            return Some(
                script.shown(format!("It exits with status {found}, and should with {expected}.")),
            );
        }
        let other = [Channel::Stdout, Channel::Stderr].into_iter().find(|other| {
            let text = self.text(other).unwrap_or_default();
            found.trim().is_empty() && !expected.trim().is_empty() && text.contains(expected.trim())
        });
        let misplaced = other.map(|other| match other {
            Channel::Stdout => "That text goes to standard output instead.",
            _ => "That text goes to standard error instead.",
        });
        let finding = script.shown(capitalised(&difference.summary(channel.name())));
        Some(difference.shown(finding.cause_if(misplaced)))
    }
}

impl Compared {
    /// Runs the hand-in, and compares it with `expectation`.
    fn of(checker: &Checker, Expectation { script, outputs }: &Expectation) -> Self {
        let script = script.clone();
        let outputs = match outputs {
            Ok(outputs) => outputs,
            Err(finding) => {
                return Self {
                    script,
                    wrong: Some(finding.clone()),
                    untidy: None,
                    has_right_words: false,
                };
            }
        };
        let observed = Observed::of(checker.program(), &script);
        let first = |strictness| {
            outputs.iter().find_map(|(channel, text)| observed.fault(channel, text, strictness))
        };
        let wrong = first(Strictness::Lenient);
        let shares_words = |(channel, expected): &(Channel, String)| {
            let found = observed.text(channel).unwrap_or_default();
            *channel != Channel::Status && Difference::is_close(expected, &found)
        };
        let has_right_words = outputs.iter().any(shares_words)
            || wrong.is_none() && outputs.iter().all(|(it, _)| *it == Channel::Status);
        Self { script, untidy: first(Strictness::Exact), wrong, has_right_words }
    }

    /// The test's input.
    pub(super) fn script(&self) -> Script {
        self.script.clone()
    }

    /// Tells whether the program has put out some of what is expected.
    pub(super) fn has_right_words(&self) -> bool {
        self.has_right_words
    }

    /// The test's verdict. Silence is right only in a program that isn't always silent.
    pub(super) fn passes(&self, checker: &Checker) -> Verdict {
        match &self.wrong {
            Some(finding) => finding.clone().fail(),
            None if self.has_right_words => Ok(()),
            None => checker.needs_work(),
        }
    }

    /// Fails unless the output is right to the byte.
    pub(super) fn is_exact(&self) -> Verdict {
        self.untidy.clone().map_or(Ok(()), Finding::fail)
    }
}
