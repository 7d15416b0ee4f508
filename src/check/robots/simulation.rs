//! Running a program on a valid input file, and collecting its boards.

use super::accepted::accepted;
use super::boards::Boards;
use super::checks::Check;
use super::excerpts::{window, without_boards};
use super::scenario::{Field, Scenario, Tiles};
use crate::check::ansi::plain;
use crate::check::checker::Checker;
use crate::check::finding::{Finding, Verdict};
use crate::check::program::Program;
use crate::check::script::{Script, Transcript};
use crate::support::text::counted;

/// How many bytes of the screen are kept for each finding to show.
const KEPT_SCREEN: usize = 400;
/// How many bytes of the output file are kept for each tile, which hold a few boards in any layout.
const KEPT_A_TILE: usize = 32;

/// A finished run on a valid input file.
#[derive(Clone, Debug)]
pub(super) struct Simulation {
    pub(super) scenario: Scenario,
    /// The run, with only the start of what it printed.
    pub(super) run: Transcript,
    /// The boards in the output file. Failing that, those in another file or on the screen, so that
    /// one mistake doesn't hide all the rest.
    pub(super) boards: Boards,
    /// The file that they are in, with its start.
    pub(super) file: Option<(String, String)>,
    /// The start of the screen, and standard error, as they were printed.
    pub(super) printed: String,
    /// How many lines with something on them the screen got, after the prompt.
    pub(super) screen_lines: usize,
    pub(super) screen_bytes: usize,
}

/// Keeps the start of a long text.
fn start_of(text: &str, bytes: usize) -> String {
    text.char_indices()
        .take_while(|(place, _)| *place < bytes)
        .map(|(_, character)| character)
        .collect()
}

impl Simulation {
    /// Runs the program on `scenario`, or on one like it that it accepts.
    pub(super) fn run(checker: &Checker, scenario: Scenario) -> Self {
        Self::run_keeping(checker, scenario, None)
    }

    /// Does the same, without changing the field that is `kept`.
    pub(super) fn run_keeping(checker: &Checker, scenario: Scenario, kept: Option<Field>) -> Self {
        let scenario = accepted(checker, scenario, kept);
        Self::of(checker.program(), scenario)
    }

    /// Runs `program` on just this `scenario`.
    pub(super) fn of(program: &Program, scenario: Scenario) -> Self {
        Self::run_script(program, scenario, &scenario.script(), &scenario.output())
    }

    /// Runs `script`, which gives `scenario` in some form and names `output`.
    pub(super) fn run_script(
        program: &Program,
        scenario: Scenario,
        script: &Script,
        output: &str,
    ) -> Self {
        let mut run = program.run(script);
        let mut files = run.written();
        files.sort_by_key(|(name, _)| name != output);
        let mut run = run.finish();
        let read = |(name, text): (String, String)| (Boards::read(&text, scenario), name, text);
        let found = files.into_iter().map(read).find(|(boards, ..)| boards.lines > 0);
        let (boards, file) = match found {
            Some((boards, name, text)) => {
                (boards, Some((name, start_of(&text, KEPT_A_TILE * scenario.tiles()))))
            }
            None => (Boards::on_screen(&run.last().out, scenario), None),
        };
        let screen_lines = run.last().out.lines().filter(|line| !line.trim().is_empty()).count();
        let screen_bytes = run.last().out.len();
        if screen_bytes > KEPT_SCREEN {
            let reply = run.last_mut();
            reply.out = plain(&start_of(&reply.out, KEPT_SCREEN));
        }
        let printed = run.last().both();
        run.last_mut().out = without_boards(&plain(&run.last().out));
        Self { scenario, run, boards, file, printed, screen_lines, screen_bytes }
    }

    /// The turns that its boards stand for, where the interval is the least that it takes. A program that ignores the
    /// interval may print only the first, only the last, or both.
    pub(super) fn turns(&self) -> Vec<usize> {
        let last = self.scenario[Field::Turns] - 1;
        match &self.boards.list[..] {
            [only] if !self.is_near_floor(only, 1) => vec![last],
            [_, _] => vec![0, last],
            boards if self.scenario[Field::Interval] == 1 => (0..boards.len()).collect(),
            _ => self.scenario.printed_turns(),
        }
    }

    /// Tells whether `board` is Parlour's floor, but for what the robots may paint in so many `turns`.
    pub(super) fn is_near_floor(&self, board: &Tiles, turns: usize) -> bool {
        let changed = self.scenario.floor().iter().zip(board).filter(|(a, b)| a != b).count();
        changed <= (turns + 1) * self.scenario[Field::Robots]
    }

    /// The floor that its robots start on: Parlour's, unless the program lays another.
    pub(super) fn floor(&self) -> Tiles {
        let turns = if self.boards.list.len() == 1 { self.scenario[Field::Turns] } else { 1 };
        let other = self.boards.list.first().filter(|first| !self.is_near_floor(first, turns));
        other.cloned().unwrap_or_else(|| self.scenario.floor())
    }

    /// Fails unless the run ends by itself and has a board. A program that goes wrong at the end of
    /// every run has lost another check for that, so then its boards are enough.
    pub(super) fn has_boards(&self, checker: &Checker) -> Verdict {
        if !self.run.state().has_exited() && checker.holds(Check::OutputEnds) {
            self.run.start_finding(format!("It {} on a valid input file.", self.run.state())).fail()
        } else if self.boards.list.is_empty() {
            self.run.start_finding("It prints no whole board for a valid input file.").fail()
        } else {
            Ok(())
        }
    }

    /// Starts a finding that shows the input file on one line.
    pub(super) fn start_finding(&self, summary: impl AsRef<str>) -> Finding {
        let title = "The input file, a value to a line (rows, columns, robots, floor, seed, turns, interval)";
        let input = self.run.script.shown("").input;
        Finding { input, ..Finding::new(summary) }.input(title, self.scenario.lines().join(" "))
    }

    /// Starts a finding on the first tile in which the board of `turn` isn't the `expected` one.
    pub(super) fn board_finding(
        &self,
        lead: &str,
        turn: usize,
        expected: &Tiles,
        found: &Tiles,
    ) -> Finding {
        let columns = self.scenario[Field::Columns];
        let mut wrong =
            (0..expected.len()).filter(|&place| expected.get(place) != found.get(place));
        let (first, others) = (wrong.next().unwrap_or(0), wrong.count());
        let (row, column) = (first / columns, first % columns);
        let more = if others == 0 {
            String::new()
        } else {
            format!(", and {}", counted(others, "more differs", "more differ"))
        };
        let summary = format!(
            "{lead}: at turn {turn}, the tile in row {row}, column {column} is {} and should be {}{more}.",
            found[first], expected[first]
        );
        self.start_finding(summary).section(
            format!("Turn {turn}, counting rows and columns from 0"),
            window(expected, found, columns, first),
        )
    }
}
