//! Marks as JSON: Parlour's own, and the `results.json` that Gradescope reads.

use serde::Serialize;
use serde_json::{Value, json};

use super::class::in_short;
use super::student::{Report, evidence};
use crate::check::finding::Shortfall;
use crate::check::mark::Outcome;
use crate::check::{Mark, Marking, Options, Requirement};

/// The result of `--json`.
#[derive(Serialize)]
struct Whole<'a> {
    game: &'static str,
    seed: u64,
    /// The same, for readers that round a number past 2^53.
    seed_text: String,
    submissions: Submissions<'a>,
}

/// The submissions, each of which becomes JSON only as it is written.
struct Submissions<'a>(&'a Options, &'a Marking);

impl Serialize for Submissions<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(options, marking) = self;
        serializer.collect_seq(marking.marks.iter().map(|mark| {
            let check = |(requirement, outcome): (&Requirement, &Outcome)| {
                json!({
                    "id": requirement.id,
                    "status": outcome.status.name(),
                    "requirement": requirement.text,
                    "place": requirement.place,
                    "summary": outcome.summary(),
                })
            };
            json!({
                "path": mark.path.to_string_lossy(),
                "status": mark.standing.name(),
                "score": mark.score,
                "max_score": options.points,
                "confined": marking.confinement_gap.is_none(),
                "summary": in_short(options, mark),
                "checks": options.selected.iter().zip(&mark.outcomes).map(check).collect::<Value>(),
            })
        }))
    }
}

/// All the marks.
pub(crate) fn marking_json<'a>(options: &'a Options, marking: &'a Marking) -> impl Serialize + 'a {
    Whole {
        game: options.game.brief.name,
        seed: options.seed,
        seed_text: options.seed.to_string(),
        submissions: Submissions(options, marking),
    }
}

/// The requirements, for `--list`.
pub(crate) fn list_json(game: &str, requirements: &[Requirement]) -> Value {
    let check = |one: &Requirement| json!({"id": one.id, "requirement": one.text, "place": one.place, "note_only": one.is_open});
    json!({"game": game, "checks": requirements.iter().map(check).collect::<Value>()})
}

/// One submission's mark for Gradescope. It needs a number, so a mark that a person has to settle
/// is 0, and says so.
pub(crate) fn gradescope(options: &Options, mark: &Mark) -> Value {
    let report = Report { options, mark, has_colour: false };
    let test = |(requirement, outcome): (&Requirement, &Outcome)| {
        let output = match &outcome.verdict {
            Ok(()) => requirement.text.to_owned(),
            Err(Shortfall::Fail(finding) | Shortfall::Note(finding)) => {
                report.explanation(requirement, finding)
            }
            Err(skipped) => skipped.summary().to_owned(),
        };
        json!({
            "name": requirement.id,
            "score": mark.score.map_or(0.0, |_| outcome.earned()),
            "max_score": outcome.worth,
            "status": if outcome.is_lost() { "failed" } else { "passed" },
            "output": format!("{}: {}", outcome.status.name(), output.trim_start()),
            "output_format": "text",
        })
    };
    let obstacle =
        mark.obstacle.as_ref().map(|finding| format!("{}\n{}", finding.summary, evidence(finding)));
    let (headline, obstacle) = (report.headline(), obstacle.unwrap_or_default());
    json!({
        "score": mark.score.unwrap_or(0.0),
        "output": format!("{headline} (seed {})\n{obstacle}\n{}", options.seed, report.for_a_person()),
        "output_format": "text",
        "tests": options.selected.iter().zip(&mark.outcomes).map(test).collect::<Value>(),
    })
}
