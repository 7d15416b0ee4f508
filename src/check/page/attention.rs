//! The students whom a marker should look at: unfinished, unmatched, or with matching programs.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use maud::{Markup, html};

use super::parts::{name, people, student, text};
use super::summary::{ClassSummary, StudentSummary};
use crate::support::text::counted;

/// The status of a student who only awaits manual points.
const MANUAL: &str = "manual";
/// How many groups are shown without being opened.
const MAX_OPEN: usize = 8;

/// Those who need a person, by reason. Those who only await manual points come first, as one group.
pub(super) fn needing_a_person(class: &ClassSummary) -> Option<Markup> {
    let all = class.students.iter().filter_map(|it| Some((it.needs_person.as_deref()?, it)));
    let (manual, others): (Vec<_>, Vec<_>) = all.partition(|(_, it)| it.status == MANUAL);
    let manual =
        manual.into_iter().map(|(_, it)| ("Only the manual points are still to be given.", it));
    let groups = grouped(manual).into_iter().chain(grouped(others.into_iter()));
    let groups: Vec<Markup> = groups.map(|(reason, all)| group(&text(reason), &all)).collect();
    (!groups.is_empty()).then(|| {
        html! {
            p.muted {
                "Enter their points in " code { "manual.csv" } ", and run the same command again."
            }
            (folded(&groups))
        }
    })
}

/// Those who are in the download or in the gradebook, but not both.
pub(super) fn unmatched(class: &ClassSummary) -> Option<Markup> {
    let sides = [
        ("Handed in, but not in the gradebook", &class.only_in_download),
        ("In the gradebook, but not in the download", &class.only_in_gradebook),
    ];
    sides.iter().any(|(_, all)| !all.is_empty()).then(|| {
        html! {
            @for (title, all) in sides.iter().filter(|(_, all)| !all.is_empty()) {
                (card(&html! { (title) }, all.len(), &people(all.iter().map(|it| name(it)))))
            }
        }
    })
}

/// The groups of students whose programs have the same fingerprint.
pub(super) fn matching(class: &ClassSummary) -> Option<Markup> {
    let groups = class.problems.iter().enumerate().flat_map(|(at, problem)| {
        let all = class
            .results(at)
            .filter_map(|(student, it)| Some((it.fingerprint.as_deref()?, student)));
        let shared = grouped(all).into_iter().filter(|(_, all)| all.len() > 1);
        shared.map(|(_, all)| group(&name(&problem.name), &all))
    });
    let groups: Vec<Markup> = groups.collect();
    (!groups.is_empty()).then(|| {
        html! {
            p.muted {
                "The programs in each group are the same but for names, comments and spacing. \
                 Starter code or permitted joint work can explain that. The programs are in "
                code { "sources/" } "."
            }
            (folded(&groups))
        }
    })
}

/// The students who share each key, the largest group first.
fn grouped<'a>(
    all: impl Iterator<Item = (&'a str, &'a StudentSummary)>,
) -> Vec<(&'a str, Vec<&'a StudentSummary>)> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    all.for_each(|(key, student)| groups.entry(key).or_default().push(student));
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|(_, all)| Reverse(all.len()));
    groups
}

/// A group of students, each with a link to their report.
fn group(title: &Markup, all: &[&StudentSummary]) -> Markup {
    card(title, all.len(), &people(all.iter().map(|it| student(it))))
}

/// A `list` of `count` students under a title.
fn card(title: &Markup, count: usize, list: &Markup) -> Markup {
    html! {
        div.group {
            h3 { (title) " " span.muted { (counted(count, "student", "students")) } }
            (list)
        }
    }
}

/// The first few of `groups`, with the rest folded.
fn folded(groups: &[Markup]) -> Markup {
    let (first, rest) = groups.split_at(groups.len().min(MAX_OPEN));
    html! {
        @for group in first { (group) }
        @if !rest.is_empty() {
            details {
                summary { "Show " (counted(rest.len(), "more group", "more groups")) }
                @for group in rest { (group) }
            }
        }
    }
}
