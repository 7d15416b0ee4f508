//! The outcome of one check, with what a student needs in order to mend it.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use super::run::State;
use super::script::Script;
use crate::support::text::{counted, shortened, visible};

/// How many lines of a text a section shows.
const MAX_LINES: usize = 32;
/// How many columns of each line it shows.
const MAX_WIDTH: usize = 110;
/// How many characters before a difference are shown.
const LEAD_IN: usize = 60;

/// The outcome of one check. It passes unless it falls short.
pub(super) type Verdict = Result<(), Shortfall>;

/// Why a check didn't pass.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Shortfall {
    /// The program breaks something that the brief states.
    Fail(Box<Finding>),
    /// It differs from Parlour where the brief leaves that open.
    Note(Box<Finding>),
    /// What it prints can't be understood, so a person has to mark it.
    Undriven(Box<Finding>),
    /// No run shows the required behaviour, mostly as another of its faults stands in the way.
    Blocked(String),
    /// A tool is lacking, so the points are withheld.
    Unchecked(String),
    /// The check doesn't apply to this kind of submission.
    Inapplicable(String),
}

/// What is wrong, and the evidence. All its text is safe to print.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Finding {
    /// One sentence.
    pub(super) summary: String,
    /// Texts, each under its title.
    pub(super) sections: Vec<(String, Vec<String>)>,
    pub(super) cause: Option<String>,
    /// Where in the source the fault is, if that is known.
    pub(super) location: Option<Location>,
    /// The input that shows it.
    pub(super) input: Option<Input>,
    /// What may lead to its location.
    #[serde(skip)]
    pub(super) clue: Option<Clue>,
    /// The run, if it crashed: the sanitizers can then say where.
    #[serde(skip)]
    pub(super) crash: Option<Crash>,
}

/// A place in a source file. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Location {
    pub(super) file: String,
    pub(super) line: usize,
    pub(super) column: usize,
}

/// What a run is given.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Input {
    pub(super) args: Vec<String>,
    pub(super) files: BTreeMap<String, String>,
    pub(super) stdin: String,
}

/// What is known of where a fault is, before the source is looked at.
#[derive(Clone, Debug)]
pub(super) enum Clue {
    /// A tool's line that starts with `FILE:LINE`, and perhaps a column.
    Named(String),
    /// A line that the program printed, which is right up to this byte.
    Printed(String, usize),
}

/// A run that crashed.
#[derive(Clone, Debug)]
pub(super) struct Crash {
    pub(super) script: Script,
    pub(super) state: State,
}

impl Shortfall {
    /// The skip of a check that can't see what it looks for, with `why` as the rest of a sentence.
    pub(super) fn unseen(why: &str) -> Self {
        Self::Blocked(format!("It can't be tried, as {why}."))
    }

    /// The skip of a check whose tool is lacking, likewise.
    pub(super) fn unchecked(why: &str) -> Self {
        Self::Unchecked(format!("Its points are withheld, as {why}."))
    }

    /// Makes a failure a note.
    pub(super) fn softened(self) -> Self {
        match self {
            Self::Fail(finding) => Self::Note(finding),
            other => other,
        }
    }

    /// Gives the finding a likely cause, unless it has one.
    pub(super) fn caused_by(mut self, cause: impl AsRef<str>) -> Self {
        if let Some(finding) = self.finding_mut() {
            *finding = std::mem::take(finding).cause(cause);
        }
        self
    }

    /// Does the same, if there is a cause.
    pub(super) fn caused_by_any(self, cause: Option<impl AsRef<str>>) -> Self {
        cause.into_iter().fold(self, Self::caused_by)
    }

    /// The finding, if the check was tried.
    pub(super) fn finding(&self) -> Option<&Finding> {
        match self {
            Self::Fail(finding) | Self::Note(finding) | Self::Undriven(finding) => Some(finding),
            Self::Blocked(_) | Self::Unchecked(_) | Self::Inapplicable(_) => None,
        }
    }

    /// The same, to be changed.
    pub(super) fn finding_mut(&mut self) -> Option<&mut Finding> {
        match self {
            Self::Fail(finding) | Self::Note(finding) | Self::Undriven(finding) => Some(finding),
            Self::Blocked(_) | Self::Unchecked(_) | Self::Inapplicable(_) => None,
        }
    }

    /// The one sentence on what is wrong, or on why the check wasn't tried.
    pub(super) fn summary(&self) -> &str {
        match self {
            Self::Fail(finding) | Self::Note(finding) | Self::Undriven(finding) => &finding.summary,
            Self::Blocked(why) | Self::Unchecked(why) | Self::Inapplicable(why) => why,
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", visible(&self.file), self.line, self.column)
    }
}

impl From<Finding> for Shortfall {
    fn from(finding: Finding) -> Self {
        Self::Fail(Box::new(finding))
    }
}

impl Finding {
    /// Starts a finding.
    pub(super) fn new(summary: impl AsRef<str>) -> Self {
        Self { summary: visible(summary.as_ref()), ..Self::default() }
    }

    /// Puts the sentence `lead` before the summary, which may be empty.
    pub(super) fn led_by(self, lead: &str) -> Self {
        Self { summary: format!("{lead} {}", self.summary).trim_end().to_owned(), ..self }
    }

    /// Adds `text` under `title`. The middle of a long text is left out.
    pub(super) fn section(mut self, title: impl AsRef<str>, text: impl AsRef<str>) -> Self {
        let lines: Vec<&str> = text.as_ref().trim_matches('\n').lines().collect();
        let shown = |line: &&str| {
            let start: String = line.trim_end().chars().take(2 * MAX_WIDTH).collect();
            shortened(&visible(&start.replace('\t', "    ")), MAX_WIDTH)
        };
        let kept = match lines.len().checked_sub(MAX_LINES) {
            Some(extra @ 2..) => {
                let (head, tail) = (&lines[..MAX_LINES / 4], &lines[MAX_LINES / 4 + extra..]);
                let gap = format!("… {} …", counted(extra, "line", "lines"));
                head.iter().map(shown).chain([gap]).chain(tail.iter().map(shown)).collect()
            }
            _ if lines.is_empty() => vec!["(nothing)".to_owned()],
            _ => lines.iter().map(shown).collect(),
        };
        self.sections.push((visible(title.as_ref()), kept));
        self
    }

    /// Adds one of the program's inputs under `title`. Nothing is left out, so that it can be given again.
    pub(super) fn input(mut self, title: impl AsRef<str>, text: impl AsRef<str>) -> Self {
        let mut lines: Vec<String> = text.as_ref().lines().map(visible).collect();
        lines.extend(lines.is_empty().then(|| "(nothing)".to_owned()));
        self.sections.push((visible(title.as_ref()), lines));
        self
    }

    /// Adds two lines that should be the same, with a mark under their first difference.
    pub(super) fn difference(self, expected: &str, found: &str) -> Self {
        self.difference_at("First difference", expected, found)
    }

    /// Does the same under another title.
    pub(super) fn difference_at(mut self, title: &str, expected: &str, found: &str) -> Self {
        let same = expected.chars().zip(found.chars()).take_while(|(a, b)| a == b).count();
        let right = found.chars().take(same).map(char::len_utf8).sum();
        self.clue.get_or_insert_with(|| Clue::Printed(found.to_owned(), right));
        let skipped = same.saturating_sub(LEAD_IN);
        let part = |line: &str, length: usize| {
            let part: String = line.chars().skip(skipped).take(length).collect();
            format!("{}{}", if skipped > 0 { "…" } else { "" }, with_spaces_shown(&part))
        };
        let whole = |line: &str| {
            if line.is_empty() { "(nothing)".to_owned() } else { part(line, MAX_WIDTH) }
        };
        let indent = " ".repeat(part(expected, same - skipped).width());
        let (expected, found) = (whole(expected), whole(found));
        self.section(title, format!("expected  {expected}\nfound     {found}\n          {indent}^"))
    }

    /// Adds the place that a tool's `line` starts with, if there is such a line.
    pub(super) fn at(self, line: Option<impl Into<String>>) -> Self {
        Self { clue: line.map(|line| Clue::Named(line.into())).or(self.clue), ..self }
    }

    /// Adds the likely cause, unless one is known already.
    pub(super) fn cause(mut self, cause: impl AsRef<str>) -> Self {
        self.cause.get_or_insert_with(|| visible(cause.as_ref()));
        self
    }

    /// Adds the likely cause, if there is one.
    pub(super) fn cause_if(self, cause: Option<impl AsRef<str>>) -> Self {
        cause.into_iter().fold(self, Self::cause)
    }

    /// Fails a check with this finding.
    pub(super) fn fail<T>(self) -> Result<T, Shortfall> {
        Err(self.into())
    }

    /// Leaves this finding as a note.
    pub(super) fn note<T>(self) -> Result<T, Shortfall> {
        Err(Shortfall::Note(Box::new(self)))
    }

    /// Gives the program up as one that can't be driven.
    pub(super) fn undriven<T>(self) -> Result<T, Shortfall> {
        Err(Shortfall::Undriven(Box::new(self)))
    }
}

/// Gives `text` with a sign for each space, tab and line end.
pub(super) fn with_spaces_shown(text: &str) -> String {
    visible(&text.replace(' ', "·").replace('\t', "→").replace('\n', "⏎"))
}

/// Gives the first failure among `verdicts`, or else the first skip, or else the first note. A note
/// earns the check's points, so it must not hide a skip.
pub(super) fn worst(verdicts: impl IntoIterator<Item = Verdict>) -> Verdict {
    let mut lesser = Ok(());
    for verdict in verdicts {
        match (&lesser, &verdict) {
            (_, Err(Shortfall::Fail(_) | Shortfall::Undriven(_))) => return verdict,
            (Ok(()), _) | (Err(Shortfall::Note(_)), Err(Shortfall::Blocked(_))) => lesser = verdict,
            _ => {}
        }
    }
    lesser
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mark_stands_under_the_first_difference() {
        let finding = Finding::new("").difference("a b\tc", "a b c");
        assert_eq!(finding.sections[0].1, ["expected  a·b→c", "found     a·b·c", "             ^"]);
    }

    #[test]
    fn a_programs_output_is_cut_and_made_harmless() {
        let text = format!("\x1b[2J{}\n", "x".repeat(500)).repeat(1000);
        let lines = &Finding::new("").section("", text).sections[0].1;
        assert_eq!((lines.len(), lines[8].as_str()), (MAX_LINES + 1, "… 968 lines …"));
        assert!(lines[0].starts_with("\\x1b[2Jx") && lines[0].width() == MAX_WIDTH);
    }
}
