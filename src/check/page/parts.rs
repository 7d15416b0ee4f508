//! What several sections of the page show in the same way.

use maud::{Markup, html};

use super::summary::StudentSummary;
use crate::check::Points;
use crate::support::text::{counted, shortened, visible};

/// The folder of the reports, from the page.
const REPORTS: &str = "feedback/";
/// The most columns of a name or an id that are shown.
const MAX_NAME_WIDTH: usize = 60;
/// The longest list that is shown without being opened.
const MAX_OPEN: usize = 12;
/// The whole, in percent.
pub(super) const PERCENT: f64 = 100.0;
/// What stands for a score that there isn't.
pub(super) const NO_SCORE: &str = "–";

/// A user's text, which can't reorder what is round it.
pub(super) fn text(text: &str) -> Markup {
    html! { bdi { (visible(text)) } }
}

/// A name or an id, cut short if it is very long.
pub(super) fn name(name: &str) -> Markup {
    // A run of combining marks takes no columns.
    let start: String = name.chars().take(2 * MAX_NAME_WIDTH).collect();
    text(&shortened(&visible(&start), MAX_NAME_WIDTH))
}

/// A student's name as a link to their report, and their id.
pub(super) fn student(student: &StudentSummary) -> Markup {
    let is_named = !student.name.trim().is_empty() && student.name != student.id;
    html! {
        a href={ (REPORTS) (percent_encoded(&student.report)) } {
            (name(if is_named { &student.name } else { &student.id }))
        }
        @if is_named { " " span.id { (name(&student.id)) } }
    }
}

/// A list of students, which is folded if it is long.
pub(super) fn people(people: impl Iterator<Item = Markup>) -> Markup {
    let people: Vec<Markup> = people.collect();
    let list = html! { ul.people { @for person in &people { li { (person) } } } };
    if people.len() <= MAX_OPEN {
        return list;
    }
    html! { details { summary { "Show " (counted(people.len(), "student", "students")) } (list) } }
}

/// The words for a status, and the class that colours it.
pub(super) fn status(status: &str) -> (&str, &'static str) {
    match status {
        "passed" => ("Passed", "good"),
        "failed" => ("Failed checks", "plain"),
        "missing" => ("Missing", "bad"),
        "unbuilt" => ("Didn't build", "bad"),
        "undriven" => ("Couldn't be driven", "waiting"),
        "unreadable" => ("Unreadable", "waiting"),
        "unchecked" => ("Partly unchecked", "waiting"),
        "manual" => ("Awaits points", "waiting"),
        "settled" => ("Set by the marker", "plain"),
        other => (other, "plain"),
    }
}

/// The mean of `scores`, if there are any.
pub(super) fn mean(scores: &[Points]) -> Option<Points> {
    let sum = f64::from(scores.iter().copied().sum::<Points>());
    (!scores.is_empty()).then(|| Points::rounded(sum / scores.len() as f64))
}

/// `part` as a percentage of `whole`.
pub(super) fn share(part: usize, whole: usize) -> f64 {
    PERCENT * part as f64 / whole.max(1) as f64
}

/// A file's name as one part of a URL.
fn percent_encoded(name: &str) -> String {
    let encoded = |byte: u8| {
        let is_plain = byte.is_ascii_alphanumeric() || b"-._~".contains(&byte);
        if is_plain { char::from(byte).to_string() } else { format!("%{byte:02X}") }
    };
    name.bytes().map(encoded).collect()
}
