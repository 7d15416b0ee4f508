//! The page's headline figures.

use maud::{Markup, html};

use super::parts::{NO_SCORE, mean};
use super::summary::ClassSummary;
use crate::check::Points;
use crate::support::text::{counted, grouped};

/// The figures, after a notice if the marking stopped early.
pub(super) fn overview(class: &ClassSummary) -> Markup {
    html! {
        @if class.unmarked > 0 {
            p.notice {
                strong { "The marking stopped early. " }
                (counted(class.unmarked, "student isn't", "students aren't"))
                " marked yet. Run the same command again to go on."
            }
        }
        @if class.students.is_empty() {
            p.notice { "No student has been marked." }
        } @else {
            dl.figures {
                @for (label, value) in figures(class) { div { dt { (label) } dd { (value) } } }
            }
        }
    }
}

/// Each figure with its label.
fn figures(class: &ClassSummary) -> [(&'static str, String); 6] {
    let (scores, students) = (class.scores(), &class.students);
    let count = |count: usize| grouped(count as u64);
    let shown = |score: Option<Points>| score.map_or(NO_SCORE.to_owned(), |it| it.to_string());
    let middle =
        &scores[scores.len().saturating_sub(1) / 2..(scores.len() / 2 + 1).min(scores.len())];
    let is_final = class.provisional_count() == 0;
    [
        ("Marked", count(students.len())),
        (if is_final { "Median" } else { "Median so far" }, shown(mean(middle))),
        (if is_final { "Mean" } else { "Mean so far" }, shown(mean(&scores))),
        ("Full marks", count(scores.iter().filter(|&&it| it >= class.max_score).count())),
        ("Late", count(students.iter().filter(|it| it.is_late).count())),
        ("Need a person", count(students.iter().filter(|it| it.needs_person.is_some()).count())),
    ]
}
