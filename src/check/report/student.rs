//! The report that a student reads: each failure explained, then the notes, and then the points.

use std::fmt::{self, Display, Formatter};

use super::explanation::{evidence, explanation, first_line, wrapped};
use crate::check::finding::{Finding, Shortfall};
use crate::check::grade::Part;
use crate::check::mark::{Outcome, Status, SubmissionStatus};
use crate::check::{Grade, Options, Points};
use crate::support::text::{counted, visible};

/// The width of a check's points.
const POINTS_WIDTH: usize = 11;
/// What stands in place of a score that a person has to settle.
const UNSCORED: &str = "for a person to mark";
/// The escape code for each status, and the one that ends it.
const COLOURS: ([&str; 4], &str) = (["\x1b[32m", "\x1b[1;31m", "\x1b[33m", "\x1b[2m"], "\x1b[0m");

/// One student's report.
#[derive(Debug)]
pub(crate) struct Report<'a> {
    pub(crate) options: &'a Options,
    pub(crate) grade: &'a Grade<'a>,
    pub(crate) has_colour: bool,
}

impl Report<'_> {
    /// The first line: the student's status and score, as far as that is known.
    pub(super) fn headline(&self) -> String {
        let grade = self.grade;
        let score = match (grade.score(), grade.checks_score()) {
            (Some(score), _) => format!("{score} of {}", grade.max_score()),
            (None, None) => UNSCORED.to_owned(),
            (None, Some((score, full))) => {
                let withheld: Points = grade.parts.iter().map(|part| part.mark.unchecked()).sum();
                let more = [
                    (withheld, "withheld"),
                    (grade.max_score().saturating_sub(full), "for a person to give"),
                ];
                let more = more.into_iter().filter(|(points, _)| *points > Points::ZERO);
                let more: String =
                    more.map(|(points, how)| format!(", with {points} more {how}")).collect();
                format!("{score} of {full}{more}")
            }
        };
        format!("{}: {}, {score}", grade.student.label(), grade.checks_status().name())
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

    /// Writes what kept a problem from its checks, if anything did.
    fn write_blocker(&self, f: &mut Formatter, part: &Part) -> fmt::Result {
        let Some(finding) = &part.mark.blocker else { return Ok(()) };
        if self.options.has_several_problems() {
            writeln!(
                f,
                "{} {}: {}",
                self.label(Status::Fail),
                part.rubric.problem.name,
                part.mark.status.name()
            )?;
        }
        writeln!(f, "{}{}", first_line(finding, Status::Fail), evidence(finding))
    }

    /// Explains each check of a problem that has `status`. One that repeats another only refers to it.
    fn write_findings(&self, f: &mut Formatter, part: &Part, status: Status) -> fmt::Result {
        let mut shown: Vec<(&Finding, String)> = Vec::new();
        for outcome in checks(part).filter(|outcome| outcome.status == status) {
            let Some(finding) = outcome.verdict.as_ref().err().and_then(Shortfall::finding) else {
                continue;
            };
            let id = self.options.full_id(part.rubric, &outcome.requirement);
            writeln!(f, "{} {id}", self.label(status))?;
            let is_same = |other: &Finding| {
                (&other.summary, &other.sections) == (&finding.summary, &finding.sections)
            };
            match shown.iter().find(|(other, _)| is_same(other)) {
                Some((_, first)) => writeln!(
                    f,
                    "{}",
                    wrapped(&format!("{} That is the same run as in {first}.", finding.summary))
                )?,
                None => writeln!(
                    f,
                    "{}",
                    explanation(self.options, (self.grade, part), outcome, finding)
                )?,
            }
            shown.push((finding, id));
        }
        Ok(())
    }

    /// Names the checks of a problem that weren't tried, with each reason once.
    fn write_skips(&self, f: &mut Formatter, part: &Part) -> fmt::Result {
        let skipped =
            checks(part).filter(|it| it.status == Status::Skip && part.mark.blocker.is_none());
        let mut reasons: Vec<(&str, Vec<String>)> = Vec::new();
        for outcome in skipped {
            let id = self.options.full_id(part.rubric, &outcome.requirement);
            match reasons.iter_mut().find(|(why, _)| *why == outcome.summary()) {
                Some((_, ids)) => ids.push(id),
                None => reasons.push((outcome.summary(), vec![id])),
            }
        }
        reasons.into_iter().try_for_each(|(why, ids)| {
            writeln!(
                f,
                "{} {}{}",
                self.label(Status::Skip),
                wrapped(&ids.join(", ")).trim_start(),
                wrapped(why)
            )
        })
    }

    /// Writes a problem's points: a line for each group, or with `--verbose` for each check.
    fn write_points(&self, f: &mut Formatter, part: &Part) -> fmt::Result {
        let outcomes: Vec<&Outcome> = checks(part).collect();
        let is_together = |a: &&Outcome, b: &&Outcome| {
            !self.options.is_verbose && a.requirement.group() == b.requirement.group()
        };
        let rows = Vec::from_iter(outcomes.chunk_by(is_together).map(|group| self.row(group)));
        let items = part.items().map(|(name, given, most)| {
            let given = given.map_or("-".to_owned(), |it| it.to_string());
            [
                "    ".to_owned(),
                name.to_owned(),
                format!("{given}/{most}"),
                "from a person".to_owned(),
            ]
        });
        let rows = Vec::from_iter(rows.into_iter().chain(items));
        if self.options.has_several_problems() {
            let (mark, name) = (&part.mark, &part.rubric.problem.name);
            let score =
                mark.score.map_or(UNSCORED.to_owned(), |it| format!("{it} of {}", mark.full()));
            writeln!(f, "{name}: {}, {score}", mark.status.name())?;
        }
        let width = rows.iter().map(|[_, name, ..]| name.chars().count()).max().unwrap_or(0);
        for [label, name, points, text] in &rows {
            writeln!(f, "{label}  {name:width$}  {points:>POINTS_WIDTH$}  {text}")?;
        }
        if let Some(points) = part.set_points {
            writeln!(
                f,
                "The marker gives {points} of {} in place of the checks' points.",
                part.mark.full()
            )?;
        }
        if rows.is_empty() && !self.options.has_several_problems() { Ok(()) } else { writeln!(f) }
    }

    /// The cells of the line on one check, or on a whole `group`: its status, name, points and text.
    fn row(&self, group: &[&Outcome]) -> [String; 4] {
        let worth: Points = group.iter().map(|outcome| outcome.worth).sum();
        let earned: Points = group.iter().map(|outcome| outcome.earned()).sum();
        let points =
            if worth == Points::ZERO { String::new() } else { format!("{earned}/{worth}") };
        let first = group[0];
        if self.options.is_verbose {
            let text = if first.verdict.is_ok() {
                &visible(&first.requirement.text)
            } else {
                first.summary()
            };
            return [
                self.label(first.status),
                first.requirement.id.to_string(),
                points,
                text.to_owned(),
            ];
        }
        let has = |status: &Status| group.iter().any(|outcome| outcome.status == *status);
        let status = [Status::Fail, Status::Skip, Status::Note].into_iter().find(has);
        let counts = counts(group.iter().copied()).into_iter().filter(|it| !it.starts_with('0'));
        [
            self.label(status.unwrap_or(Status::Pass)),
            first.requirement.group().to_owned(),
            points,
            Vec::from_iter(counts).join(", "),
        ]
    }

    /// What only a person can mark, in the problems for which the assignment doesn't say.
    pub(super) fn for_a_person(&self) -> String {
        let present =
            self.grade.parts.iter().filter(|it| it.mark.status != SubmissionStatus::Missing);
        let rubrics = present.map(|part| part.rubric);
        let open =
            rubrics.filter(|rubric| rubric.scheme.is_whole() && rubric.problem.manual.is_empty());
        let items = open.flat_map(|rubric| {
            let name =
                self.options.has_several_problems().then(|| format!("{}: ", rubric.problem.name));
            let name = name.unwrap_or_default();
            rubric.game.brief.for_a_person.iter().map(move |item| format!("  - {name}{item}\n"))
        });
        match items.collect::<String>() {
            items if items.is_empty() => items,
            items => {
                format!("Only a person can mark these, and the score leaves them out:\n{items}\n")
            }
        }
    }

    /// Writes what being late costs, and what the marker has set or said.
    fn write_markers_part(&self, f: &mut Formatter) -> fmt::Result {
        let Grade { is_late, penalty, set_score, comment, .. } = self.grade;
        match set_score {
            Some(score) => writeln!(f, "The marker has set the score to {score}.\n")?,
            None if *penalty > Points::ZERO => {
                writeln!(f, "It was handed in late, which costs {penalty} points.\n")?
            }
            None if *is_late => writeln!(f, "It was handed in late.\n")?,
            None => {}
        }
        if comment.trim().is_empty() {
            return Ok(());
        }
        writeln!(
            f,
            "The marker says:\n{}",
            String::from_iter(comment.lines().map(|it| wrapped(&visible(it))))
        )
    }
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let parts = &self.grade.parts;
        writeln!(f, "{} (seed {})", self.headline(), self.options.seed)?;
        let title =
            self.options.assignment.title.as_ref().map(|title| format!(", for {}", visible(title)));
        writeln!(f, "Marked by {}{}.\n", signature(self.options.game), title.unwrap_or_default())?;
        for part in parts {
            self.write_blocker(f, part)?;
            self.write_findings(f, part, Status::Fail)?;
        }
        parts.iter().try_for_each(|part| self.write_skips(f, part))?;
        parts.iter().try_for_each(|part| self.write_findings(f, part, Status::Note))?;
        parts.iter().try_for_each(|part| self.write_points(f, part))?;
        write!(f, "{}", self.for_a_person())?;
        self.write_markers_part(f)?;
        // The end is what stays in sight on a terminal.
        let tried = parts
            .iter()
            .filter(|part| part.mark.blocker.is_none())
            .flat_map(|it| &it.mark.outcomes);
        let tally = tried.clone().next().map(|_| format!(" ({})", counts(tried).join(", ")));
        writeln!(f, "{}{}", self.headline(), tally.unwrap_or_default())
    }
}

/// The checks of a problem that are worth showing: none if nothing was tried, and of a program that
/// can't be driven only those that were.
fn checks<'p>(part: &'p Part) -> impl Iterator<Item = &'p Outcome> {
    let is_undriven = part.mark.status == SubmissionStatus::Undriven;
    let is_shown = move |it: &&Outcome| {
        part.mark.blocker.is_none() || is_undriven && it.status != Status::Skip
    };
    part.mark.outcomes.iter().filter(is_shown)
}

/// Counts the `outcomes` of each status.
fn counts<'o>(outcomes: impl Iterator<Item = &'o Outcome> + Clone) -> [String; 4] {
    let count = |status| outcomes.clone().filter(|outcome| outcome.status == status).count();
    [
        format!("{} pass", count(Status::Pass)),
        format!("{} fail", count(Status::Fail)),
        counted(count(Status::Note), "note", "notes"),
        format!("{} skipped", count(Status::Skip)),
    ]
}

/// The command that wrote a report, by which those on one `game` are told from another's.
pub(crate) fn signature(game: Option<&str>) -> String {
    game.map_or("parlour check".to_owned(), |game| format!("parlour {game} check"))
}
