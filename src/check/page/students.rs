//! The table of all students.

use maud::{Markup, html};

use super::parts::{NO_SCORE, name, status, student};
use super::summary::{ClassSummary, StudentSummary};
use crate::check::Points;

/// The table, if there are students. With one problem, its score is left to the total.
pub(super) fn table(class: &ClassSummary) -> Option<Markup> {
    let problems = if class.problems.len() > 1 { &class.problems[..] } else { &[] };
    (!class.students.is_empty()).then(|| {
        html! {
            p.muted { "Each name opens that student's report." }
            div.scroll role="region" aria-label="Scores of all students" tabindex="0" {
                table.students {
                    thead { tr {
                        th scope="col" { "Student" }
                        th.number scope="col" { "Score" small { "of " (class.max_score) } }
                        th scope="col" { "Status" }
                        @for problem in problems {
                            th.number scope="col" {
                                (name(&problem.name)) small { "of " (problem.max_score) }
                            }
                        }
                    } }
                    tbody { @for one in &class.students { (row(one, problems.len())) } }
                }
            }
        }
    })
}

/// A student's row, with a cell for each of the first `problems`.
fn row(one: &StudentSummary, problems: usize) -> Markup {
    let (words, class) = status(one.status);
    html! {
        tr {
            th scope="row" { (student(one)) }
            td.number.total {
                @if let (None, Some(so_far)) = (one.score, one.score_so_far) {
                    small { (so_far) " so far" }
                } @else {
                    (score(one.score))
                }
            }
            td { span.status.(class) { (words) } @if one.is_late { " " span.late { "Late" } } }
            @for result in (0..problems).map(|at| one.problems.get(at)) {
                td.number {
                    @if let Some((words, "bad")) = result.map(|it| status(it.status)) {
                        small { (words) } " "
                    }
                    (score(result.and_then(|it| it.score)))
                }
            }
        }
    }
}

/// A score, or a dash while it needs a person.
fn score(score: Option<Points>) -> Markup {
    html! {
        @if let Some(score) = score {
            (score)
        } @else {
            span.muted role="img" aria-label="No score yet" { (NO_SCORE) }
        }
    }
}
