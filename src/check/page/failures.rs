//! The checks that most students failed, for each problem.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use maud::{Markup, html};

use super::parts::{mean, name, share, status, text};
use super::summary::{CheckSummary, ClassSummary, ProblemResult, ProblemSummary};
use crate::check::Points;
use crate::support::text::counted;

/// How many checks of a problem are shown without being opened.
const MAX_OPEN: usize = 6;
/// The statuses of a hand-in that no check was run on.
const NOT_CHECKED: [&str; 4] = ["missing", "unreadable", "unbuilt", "undriven"];

/// A table for each problem, if there are students.
pub(super) fn by_problem(class: &ClassSummary) -> Option<Markup> {
    (!class.students.is_empty()).then(|| html! {
        @for (at, problem) in class.problems.iter().enumerate() {
            (one_problem(problem, &class.results(at).map(|(_, result)| result).collect::<Vec<_>>()))
        }
    })
}

/// How the class did on `problem`.
fn one_problem(problem: &ProblemSummary, results: &[&ProblemResult]) -> Markup {
    let mut failed: Vec<(&CheckSummary, usize)> = problem.checks.iter().map(|it| (it, 0)).collect();
    let (mut checked, mut others) = (0, BTreeMap::new());
    for result in results {
        if NOT_CHECKED.contains(&result.status) && result.failed.is_empty() {
            *others.entry(status(result.status).0.to_lowercase()).or_insert(0) += 1;
            continue;
        }
        checked += 1;
        for (at, (_, count)) in failed.iter_mut().enumerate() {
            *count += usize::from(result.failed.contains(&at));
        }
    }
    failed.retain(|(_, count)| *count > 0);
    failed.sort_by_key(|(_, count)| Reverse(*count));
    let (first, rest) = failed.split_at(failed.len().min(MAX_OPEN));
    let scores: Vec<Points> = results.iter().filter_map(|result| result.score).collect();
    html! {
        h3 { (name(&problem.name)) }
        p.muted {
            (counted(checked, "hand-in", "hand-ins")) " checked"
            @for (status, count) in others { " · " (count) " " (status) }
            @if let Some(mean) = mean(&scores) { " · mean " (mean) " of " (problem.max_score) }
        }
        @if !first.is_empty() {
            (table(first, checked))
        } @else if checked > 0 {
            p { "No check failed." }
        }
        @if !rest.is_empty() {
            details {
                summary { "Show " (counted(rest.len(), "more check", "more checks")) }
                (table(rest, checked))
            }
        }
    }
}

/// Each check with how many of the `checked` hand-ins failed it.
fn table(failed: &[(&CheckSummary, usize)], checked: usize) -> Markup {
    html! {
        table.checks {
            thead { tr {
                th scope="col" { "Check" }
                th.number scope="col" { "Failed" }
                th scope="col" { "Share" }
            } }
            tbody {
                @for &(check, count) in failed {
                    @let share = share(count, checked);
                    tr {
                        th scope="row" { (text(&check.requirement)) " " code { (text(&check.id)) } }
                        td.number { (count) }
                        td { div.share {
                            span.bar { span style=(format!("width:{share:.1}%")) {} }
                            span.number { @if share < 1.0 { "<1" } @else { (share.round()) } "%" }
                        } }
                    }
                }
            }
        }
    }
}
