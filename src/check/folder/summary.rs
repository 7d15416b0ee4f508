//! What the spreadsheets and the class's page keep of an assignment and of each student.

use crate::check::Assignment;
use crate::check::grade::{Grade, Part};
use crate::check::mark::Status;
use crate::check::page::{CheckSummary, ProblemResult, ProblemSummary, StudentSummary};
use crate::check::report::in_short;
use crate::check::sheets::{Layout, MarksRow, ProblemColumns};

/// The columns that `assignment` needs in the spreadsheets.
pub(super) fn layout(assignment: &Assignment) -> Layout {
    let problems = assignment.rubrics.iter().map(|rubric| ProblemColumns {
        name: rubric.problem.name.clone(),
        points: rubric.scheme.points(),
        items: rubric.problem.manual.clone(),
    });
    Layout { problems: problems.collect() }
}

/// The problems of `assignment`, for the page.
pub(super) fn problems(assignment: &Assignment) -> Vec<ProblemSummary> {
    let problems = assignment.rubrics.iter().map(|rubric| {
        let checks = rubric.scheme.requirements();
        let checks = checks
            .map(|one| CheckSummary { id: one.id.to_string(), requirement: one.text.to_string() });
        ProblemSummary {
            name: rubric.problem.name.clone(),
            max_score: rubric.max_score(),
            checks: checks.collect(),
        }
    });
    problems.collect()
}

/// The student of `grade`, whose report is the file called `report`.
pub(super) fn student(grade: &Grade, report: String) -> StudentSummary {
    let problem = |part: &Part| {
        let outcomes = part.mark.outcomes.iter().enumerate();
        ProblemResult {
            score: part.score(),
            status: part.mark.status.name(),
            failed: outcomes
                .filter(|(_, it)| it.status == Status::Fail)
                .map(|(place, _)| place)
                .collect(),
            fingerprint: part.fingerprint.clone(),
        }
    };
    StudentSummary {
        id: grade.student.id.clone(),
        name: grade.student.name.clone(),
        is_late: grade.is_late,
        score: grade.score(),
        score_so_far: grade.score_so_far(),
        status: grade.status(),
        needs_person: grade.score().is_none().then(|| why_unscored(grade)),
        report,
        problems: grade.parts.iter().map(problem).collect(),
    }
}

/// What a person has to do before `grade` has a score.
fn why_unscored(grade: &Grade) -> String {
    let mut reasons: Vec<String> = grade.unsettled().map(|part| in_short(&part.mark)).collect();
    reasons.dedup();
    match (&reasons[..], grade.unsettled().next()) {
        ([_], Some(part)) if grade.unsettled().count() < grade.parts.len() => {
            format!("{}: {}", part.rubric.problem.name, reasons.concat())
        }
        ([], _) => "Their points in manual.csv aren't all filled in.".to_owned(),
        _ => reasons.join(" "),
    }
}

/// The row of `student` in the spreadsheet of marks.
pub(super) fn row(student: &StudentSummary) -> MarksRow {
    MarksRow {
        id: student.id.clone(),
        name: student.name.clone(),
        is_late: student.is_late,
        problems: student.problems.iter().map(|problem| problem.score).collect(),
        score: student.score,
        status: student.status,
    }
}
