//! The report that a student reads: a line for each check, then each failure explained.

use std::fmt::{self, Display, Formatter};

use crate::check::finding::{Finding, Shortfall};
use crate::check::mark::Status;
use crate::check::requirement::Requirement;
use crate::check::{Mark, Options, Points, SubmissionStatus};
use crate::support::text::{counted, visible, visible_path};

/// The width to which sentences are wrapped.
const WIDTH: usize = 100;
/// The width of a check's points.
const POINTS_WIDTH: usize = 9;
/// The escape code for each status, and the one that ends it.
const COLOURS: ([&str; 4], &str) = (["\x1b[32m", "\x1b[1;31m", "\x1b[33m", "\x1b[2m"], "\x1b[0m");

/// One submission's report.
#[derive(Debug)]
pub(crate) struct Report<'a> {
    pub(crate) options: &'a Options,
    pub(crate) mark: &'a Mark,
    pub(crate) has_colour: bool,
}

impl Report<'_> {
    /// The first line: the submission's status and score.
    pub(super) fn headline(&self) -> String {
        let score = match (self.mark.score, self.mark.unchecked()) {
            (None, _) => "for a person to mark".to_owned(),
            (Some(score), Points::ZERO) => format!("{score} of {}", self.mark.full()),
            (Some(score), withheld) => {
                format!("{score} of {}, with {withheld} more withheld", self.mark.full())
            }
        };
        format!("{}: {}, {score}", visible_path(&self.mark.path), self.mark.status.name())
    }

    /// The word for `status`, in its colour. A failure stands out without colour too.
    fn label(&self, status: Status) -> String {
        let word = if status == Status::Fail { "FAIL" } else { status.name() };
        if self.has_colour {
            format!("{}{word}{}", COLOURS.0[status as usize], COLOURS.1)
        } else {
            word.to_owned()
        }
    }

    /// Writes a line for each check.
    fn write_checks(&self, f: &mut Formatter) -> fmt::Result {
        let outcomes = self.mark.outcomes.iter();
        let width = outcomes.clone().map(|outcome| outcome.requirement.id.len()).max().unwrap_or(0);
        let is_driven = self.mark.status != SubmissionStatus::Undriven;
        for outcome in outcomes.filter(|outcome| is_driven || outcome.status != Status::Skip) {
            let Requirement { id, text, .. } = outcome.requirement;
            let text = if outcome.verdict.is_ok() { text } else { outcome.summary() };
            let points = match outcome.worth {
                Points::ZERO => String::new(),
                worth => format!("{}/{worth}", outcome.earned()),
            };
            writeln!(
                f,
                "{}  {id:width$}  {points:>POINTS_WIDTH$}  {text}",
                self.label(outcome.status)
            )?;
        }
        Ok(())
    }

    /// Explains one check that didn't pass, down to the command that runs it alone.
    pub(super) fn explanation(&self, requirement: &Requirement, finding: &Finding) -> String {
        let asked = if requirement.is_open() {
            "Parlour's way, which the brief leaves open"
        } else {
            "The brief"
        };
        let asked = wrapped(&format!("{asked} ({}): {}", requirement.place, requirement.text));
        format!(
            "{}{asked}{}  Run it alone: {}\n",
            wrapped(&finding.summary),
            evidence(finding),
            self.command(requirement)
        )
    }

    /// The command that runs one check, on the same input.
    fn command(&self, requirement: &Requirement) -> String {
        let Options { game, seed, compiler, compiler_flags, .. } = self.options;
        let path = visible_path(&self.mark.path);
        let path = if path.starts_with('-') { format!("./{path}") } else { path };
        let mut words = vec!["parlour".to_owned(), game.brief.name.into(), "check".into(), path];
        words.extend(["--only".into(), requirement.id.into(), "--seed".into(), seed.to_string()]);
        if compiler != "cc" {
            words.extend(["--cc".into(), compiler.clone()]);
        }
        if !compiler_flags.is_empty() {
            words.extend(["--cflags".into(), shell_line(compiler_flags)]);
        }
        shell_line(&words)
    }

    /// Writes the failures, and then the notes.
    fn write_findings(&self, f: &mut Formatter) -> fmt::Result {
        for status in [Status::Fail, Status::Note] {
            for outcome in self.mark.outcomes.iter().filter(|outcome| outcome.status == status) {
                let requirement = &outcome.requirement;
                if let Some(finding) = outcome.verdict.as_ref().err().and_then(Shortfall::finding) {
                    write!(
                        f,
                        "\n{} {}\n{}",
                        self.label(status),
                        requirement.id,
                        self.explanation(requirement, finding)
                    )?;
                }
            }
        }
        Ok(())
    }

    /// What only a person can mark.
    pub(super) fn for_a_person(&self) -> String {
        let items: String = self
            .options
            .game
            .brief
            .for_a_person
            .iter()
            .map(|item| format!("  - {item}\n"))
            .collect();
        format!("Only a person can mark these, and the score leaves them out:\n{items}")
    }

    /// Counts the checks of each status.
    fn tally(&self) -> String {
        let count =
            |status| self.mark.outcomes.iter().filter(|outcome| outcome.status == status).count();
        let notes = counted(count(Status::Note), "note", "notes");
        format!(
            "{} pass, {} fail, {notes}, {} skipped",
            count(Status::Pass),
            count(Status::Fail),
            count(Status::Skip)
        )
    }
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Mark { status, blocker, .. } = self.mark;
        writeln!(f, "{} (seed {})", self.headline(), self.options.seed)?;
        writeln!(f, "Marked by {}.\n", signature(self.options.game.brief.name))?;
        if blocker.is_none() || *status == SubmissionStatus::Undriven {
            self.write_checks(f)?;
            self.write_findings(f)?;
            writeln!(f)?;
        }
        if let Some(finding) = blocker {
            writeln!(f, "{}{}", wrapped(&finding.summary), evidence(finding))?;
        }
        if self.options.scheme.is_whole() {
            writeln!(f, "{}", self.for_a_person())?;
        }
        // The end is what stays in sight on a terminal.
        let tally = if blocker.is_none() { format!(" ({})", self.tally()) } else { String::new() };
        writeln!(f, "{}{tally}", self.headline())
    }
}

/// The command that wrote a report on `game`, by which its reports are told from another game's.
pub(crate) fn signature(game: &str) -> String {
    format!("parlour {game} check")
}

/// The sections and the cause of a finding.
pub(super) fn evidence(finding: &Finding) -> String {
    let mut text = String::new();
    for (title, lines) in &finding.sections {
        text += &format!("  {title}:\n");
        text.extend(lines.iter().map(|line| format!("{}\n", format!("      {line}").trim_end())));
    }
    text + &finding
        .cause
        .as_ref()
        .map(|cause| wrapped(&format!("Likely cause: {cause}")))
        .unwrap_or_default()
}

/// Gives a paragraph indented and wrapped, with its last newline.
fn wrapped(paragraph: &str) -> String {
    let options = textwrap::Options::new(WIDTH).initial_indent("  ").subsequent_indent("    ");
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation).break_words(false);
    textwrap::fill(paragraph, options) + "\n"
}

/// Joins words so that a shell reads them back as they are.
fn shell_line(words: &[String]) -> String {
    let words: Vec<String> = words.iter().map(|word| visible(word)).collect();
    shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
}
