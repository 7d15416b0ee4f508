//! Marks as JSON. It is written a student at a time, so that no class is held in memory.

use serde_json::{Value, json};

use super::class::in_short;
use crate::check::finding::{Finding, Shortfall};
use crate::check::grade::Part;
use crate::check::mark::Outcome;
use crate::check::{Grade, Options};

/// What follows the last student.
pub(crate) const JSON_END: &str = "]}\n";

/// What comes before the first student. The seed is text too, for readers that round past 2^53.
pub(crate) fn json_start(options: &Options) -> String {
    let seed = format!("\"seed\":{0},\"seed_text\":\"{0}\"", options.seed);
    match options.game {
        Some(game) => format!("{{\"game\":\"{game}\",{seed},\"submissions\":["),
        None => format!("{{\"title\":{},{seed},\"students\":[", json!(options.assignment.title)),
    }
}

/// One student, or for `parlour GAME check` their one submission.
pub(crate) fn json_entry(options: &Options, grade: &Grade) -> Value {
    let student = &grade.student;
    if let (Some(_), [part]) = (options.game, &grade.parts[..]) {
        return submission(("id", &student.id), grade, part);
    }
    let problem = |part: &Part| {
        let item = |(name, score, most)| json!({"name": name, "score": score, "max_score": most});
        let mut problem = submission(("name", &part.rubric.problem.name), grade, part);
        problem["manual"] = part.items().map(item).collect();
        problem
    };
    json!({
        "id": student.id,
        "name": student.name,
        "late": grade.is_late,
        "status": grade.status(),
        "score": grade.score(),
        "max_score": grade.max_score(),
        "problems": grade.parts.iter().map(problem).collect::<Value>(),
    })
}

/// What the checks make of one problem, after a first `key` that says whose or which it is.
fn submission((key, value): (&str, &str), grade: &Grade, part: &Part) -> Value {
    let mark = &part.mark;
    let check = |outcome: &Outcome| {
        let finding: Option<&Finding> = outcome.verdict.as_ref().err().and_then(Shortfall::finding);
        json!({
            "id": outcome.requirement.id,
            "status": outcome.status.name(),
            "score": mark.score.map(|_| outcome.earned()),
            "max_score": outcome.worth,
            "unchecked": outcome.unchecked(),
            "requirement": outcome.requirement.text,
            "place": outcome.requirement.place,
            "summary": outcome.summary(),
            "location": finding.map(|it| &it.location),
            "input": finding.map(|it| &it.input),
            "cause": finding.map(|it| &it.cause),
        })
    };
    json!({
        key: value,
        "path": grade.student.path,
        "status": mark.status.name(),
        "score": mark.score,
        "max_score": mark.full(),
        "unchecked": mark.unchecked(),
        "confined": part.is_confined,
        "summary": in_short(mark),
        "checks": mark.outcomes.iter().map(check).collect::<Value>(),
    })
}
