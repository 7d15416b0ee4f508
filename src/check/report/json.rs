//! Marks as JSON: Parlour's own, and the `results.json` that Gradescope reads.

use serde::Serialize;
use serde_json::{Value, json};

use super::class::in_short;
use super::student::{Report, evidence};
use crate::check::finding::Shortfall;
use crate::check::mark::Outcome;
use crate::check::{Mark, Marking, Options, Points};

/// The result of `--json`.
#[derive(Serialize)]
struct MarkingJson<'a> {
    game: &'static str,
    seed: u64,
    /// The same, for readers that round a number past 2^53.
    seed_text: String,
    submissions: Submissions<'a>,
}

/// The submissions, each of which becomes JSON only as it is written.
struct Submissions<'a>(&'a Marking);

impl Serialize for Submissions<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.marks.iter().map(|mark| {
            let check = |outcome: &Outcome| {
                json!({
                    "id": outcome.requirement.id,
                    "status": outcome.status.name(),
                    "score": mark.score.map(|_| outcome.earned()),
                    "max_score": outcome.worth,
                    "unchecked": outcome.unchecked(),
                    "requirement": outcome.requirement.text,
                    "place": outcome.requirement.place,
                    "summary": outcome.summary(),
                })
            };
            json!({
                "path": mark.path.to_string_lossy(),
                "status": mark.status.name(),
                "score": mark.score,
                "max_score": mark.full(),
                "unchecked": mark.unchecked(),
                "confined": self.0.is_confined,
                "summary": in_short(mark),
                "checks": mark.outcomes.iter().map(check).collect::<Value>(),
            })
        }))
    }
}

/// All the marks.
pub(crate) fn marking_json<'a>(options: &Options, marking: &'a Marking) -> impl Serialize + 'a {
    MarkingJson {
        game: options.game.brief.name,
        seed: options.seed,
        seed_text: options.seed.to_string(),
        submissions: Submissions(marking),
    }
}

/// One submission's mark for Gradescope. It needs a number, so a mark that a person has to settle
/// is 0, and says so.
pub(crate) fn gradescope(options: &Options, mark: &Mark) -> Value {
    let report = Report { options, mark, has_colour: false };
    let test = |outcome: &Outcome| {
        let output = match &outcome.verdict {
            Ok(()) => outcome.requirement.text.to_owned(),
            Err(Shortfall::Fail(finding) | Shortfall::Note(finding)) => {
                report.explanation(&outcome.requirement, finding)
            }
            Err(skipped) => skipped.summary().to_owned(),
        };
        let falls_short = outcome.is_lost() || outcome.earned() < outcome.worth;
        json!({
            "name": outcome.requirement.id,
            "score": mark.score.map_or(Points::ZERO, |_| outcome.earned()),
            "max_score": outcome.worth,
            "status": if falls_short { "failed" } else { "passed" },
            "output": format!("{}: {}", outcome.status.name(), output.trim_start()),
            "output_format": "text",
        })
    };
    let blocker =
        mark.blocker.as_ref().map(|finding| format!("{}\n{}", finding.summary, evidence(finding)));
    let (headline, blocker) = (report.headline(), blocker.unwrap_or_default());
    json!({
        "score": mark.score.unwrap_or_default(),
        "output": format!("{headline} (seed {})\n{blocker}\n{}", options.seed, report.for_a_person()),
        "output_format": "text",
        "tests": mark.outcomes.iter().map(test).collect::<Value>(),
    })
}
