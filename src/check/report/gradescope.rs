//! The `results.json` that Gradescope reads.

use serde_json::{Value, json};

use super::explanation::{evidence, explanation};
use super::student::Report;
use crate::check::finding::Shortfall;
use crate::check::grade::Part;
use crate::check::mark::Outcome;
use crate::check::{Grade, Options, Points};

/// One student's marks for Gradescope, which adds manual points and late penalties of its own. It
/// needs a number, so a mark that a person has to settle is 0, and says so.
pub(crate) fn gradescope(options: &Options, grade: &Grade) -> Value {
    let report = Report { options, grade, has_colour: false };
    let test = |part: &Part, outcome: &Outcome| {
        let output = match &outcome.verdict {
            Ok(()) => outcome.requirement.text.to_string(),
            Err(Shortfall::Fail(finding) | Shortfall::Note(finding)) => {
                explanation(options, (grade, part), outcome, finding)
            }
            Err(skipped) => skipped.summary().to_owned(),
        };
        let falls_short = outcome.is_lost() || outcome.earned() < outcome.worth;
        json!({
            "name": options.full_id(part.rubric, &outcome.requirement),
            "score": part.mark.score.map_or(Points::ZERO, |_| outcome.earned()),
            "max_score": outcome.worth,
            "status": if falls_short { "failed" } else { "passed" },
            "output": format!("{}: {}", outcome.status.name(), output.trim_start()),
            "output_format": "text",
        })
    };
    let tests =
        grade.parts.iter().flat_map(|part| part.mark.outcomes.iter().map(move |it| (part, it)));
    let blockers = grade.parts.iter().filter_map(|part| part.mark.blocker.as_ref());
    let blockers: String = blockers.map(|it| format!("{}\n{}", it.summary, evidence(it))).collect();
    json!({
        "score": grade.parts.iter().filter_map(|part| part.mark.score).sum::<Points>(),
        "output": format!("{} (seed {})\n{blockers}\n{}", report.headline(), options.seed, report.for_a_person()),
        "output_format": "text",
        "tests": tests.map(|(part, outcome)| test(part, outcome)).collect::<Value>(),
    })
}
