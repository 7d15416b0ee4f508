//! Turning a run into a finding: what the program was given, and what it printed.

use super::ansi::plain;
use super::finding::{Crash, Finding, Input, Shortfall, Verdict, with_spaces_shown};
use super::run::{Limit, State};
use super::script::{Script, Transcript};

/// How many lines of a flood are shown.
const FLOOD_LINES: usize = 6;
/// How many equal lines of a file are shown one by one.
const MAX_REPEATS: usize = 3;
/// Up to how many columns the typed lines are shown side by side.
const SHORT_INPUT: usize = 90;

impl Script {
    /// Starts a finding that shows this input.
    pub(super) fn shown(&self, summary: impl AsRef<str>) -> Finding {
        let mut finding = Finding { input: Some(self.as_input()), ..Finding::new(summary) };
        if !self.arguments.is_empty() {
            finding = finding.input("Arguments", self.arguments.join(" "));
        }
        for (name, text) in &self.files {
            let ending = if text.is_empty() || text.ends_with('\n') {
                ""
            } else {
                ", with no newline at its end"
            };
            finding = finding.input(format!("{name}{ending}"), without_repeats(text));
        }
        if let Some(text) = self.redirected.as_ref().filter(|text| !text.is_empty()) {
            finding = finding.section("Standard input", text);
        }
        let mut lines: Vec<String> = self
            .typed
            .iter()
            .skip(self.unasked_lines)
            .map(|line| with_spaces_shown(line) + "⏎")
            .collect();
        lines.extend(self.ends_input.then(|| "(Ctrl-D)".to_owned()));
        if lines.is_empty() { finding } else { finding.input("Typed", side_by_side(lines)) }
    }

    /// This input as data.
    fn as_input(&self) -> Input {
        let typed = || self.typed.iter().skip(self.unasked_lines).flat_map(|line| [line, "\n"]);
        Input {
            args: self.arguments.clone(),
            files: self.files.iter().cloned().collect(),
            stdin: self.redirected.clone().unwrap_or_else(|| typed().collect()),
        }
    }
}

impl Transcript {
    /// Starts a finding that shows the input and the last reply. If the program crashed or was
    /// stopped, that is what the finding says instead of `summary`.
    pub(super) fn start_finding(&self, summary: impl AsRef<str>) -> Finding {
        let (reply, state) = (self.last(), self.state());
        let summary =
            if state.is_abnormal() { format!("It {state}.") } else { summary.as_ref().to_owned() };
        let mut printed = plain(&reply.both());
        if *state == State::Stopped(Limit::Output) {
            printed = printed.lines().take(FLOOD_LINES).chain(["…"]).collect::<Vec<_>>().join("\n");
        }
        let title =
            if self.replies.is_empty() { "It prints" } else { "After the last line it prints" };
        let mut finding = self.script.shown(summary).section(title, printed);
        let crash = || Crash { script: self.script.clone(), state: state.clone() };
        finding.crash = matches!(state, State::Crashed(_)).then(crash);
        finding.cause_if(self.usual_cause())
    }

    /// Fails unless the program waits for input. It was expected to `go_on` in some way.
    pub(super) fn goes_on(&self, go_on: &str) -> Verdict {
        if self.is_waiting() {
            return Ok(());
        }
        self.start_finding(format!("It {}, where it should {go_on}.", self.state())).fail()
    }

    /// Fails if the program crashed or was stopped.
    pub(super) fn is_sound(&self) -> Verdict {
        if self.state().is_abnormal() { self.start_finding("").fail() } else { Ok(()) }
    }

    /// Leaves a note unless the program has ended, now that its input has.
    pub(super) fn stops_at_the_end(&self) -> Verdict {
        if !self.script.ends_input {
            return Err(Shortfall::unseen("the program doesn't wait for input there"));
        } else if self.state().has_exited() {
            return Ok(());
        }
        // How it goes on depends on which limit it meets first, and a report shouldn't.
        let finding = self.script.shown("It doesn't stop cleanly when its input ends.");
        let loops = !matches!(self.state(), State::Crashed(_));
        let cause = "A loop reads until it gets what it wants, and never tests for EOF.";
        finding.cause_if(loops.then_some(cause)).note()
    }

    /// Tells whether the program has been given anything to read.
    fn has_had_input(&self) -> bool {
        !self.replies.is_empty() || self.script.redirected.as_ref().is_some_and(|it| !it.is_empty())
    }

    /// What mostly lies behind this kind of crash or stop.
    fn usual_cause(&self) -> Option<&'static str> {
        match self.state() {
            State::Stopped(Limit::Output | Limit::Spin) if self.has_had_input() => Some(
                "A loop's condition never changes. One way to get that is a scanf that fails: it \
                 leaves the bad text unread, and fails on it again.",
            ),
            _ => None,
        }
    }
}

/// Sets as many typed `lines` in each row as fit.
fn side_by_side(lines: Vec<String>) -> String {
    let mut rows: Vec<String> = Vec::new();
    for line in lines {
        match rows.last_mut().filter(|row| row.chars().count() + line.chars().count() < SHORT_INPUT)
        {
            Some(row) => *row += &format!("  {line}"),
            None => rows.push(line),
        }
    }
    rows.join("\n")
}

/// Gives `text` with a count in place of each long run of equal lines.
fn without_repeats(text: &str) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let shown = |run: &[&str]| match run.len() {
        ..=MAX_REPEATS => run.join("\n"),
        count => format!("{}    (on each of {count} lines)", run[0]),
    };
    lines.chunk_by(|a, b| a == b).map(shown).collect::<Vec<_>>().join("\n")
}
