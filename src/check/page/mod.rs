//! `index.html`: a class at a glance, in one file that needs no server, network or script.

mod attention;
mod failures;
mod histogram;
mod overview;
mod parts;
mod students;
mod summary;
#[cfg(test)]
mod tests;

use maud::{DOCTYPE, Markup, PreEscaped, html};
pub(crate) use summary::{
    CheckSummary, ClassSummary, ProblemResult, ProblemSummary, StudentSummary,
};

use crate::support::text::{counted, visible};

/// The page's style sheet.
const STYLE: &str = include_str!("page.css");
/// What the page may load: its own styles, and nothing else.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

/// The page for `class`.
pub(crate) fn page(class: &ClassSummary) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (visible(&class.title)) ": marks" }
                style { (PreEscaped(STYLE)) }
            }
            body { (body(class)) }
        }
    };
    page.into_string()
}

/// The heading, the sections that have something to show, and a link to each.
fn body(class: &ClassSummary) -> Markup {
    let sections = [
        ("scores", "Scores", histogram::figure(class)),
        ("person", "Needs a person", attention::needing_a_person(class)),
        ("gradebook", "Gradebook", attention::unmatched(class)),
        ("failures", "Most failed checks", failures::by_problem(class)),
        ("alike", "Matching hand-ins", attention::matching(class)),
        ("students", "All students", students::table(class)),
    ];
    let sections: Vec<_> = sections
        .into_iter()
        .filter_map(|(id, title, content)| Some((id, title, content?)))
        .collect();
    html! {
        header {
            h1 { (parts::text(&class.title)) }
            p.muted {
                (visible(&class.source)) " · "
                (counted(class.students.len() + class.unmarked, "student", "students"))
                " · out of " (class.max_score) " · seed " (class.seed)
            }
            @if sections.len() > 1 {
                nav aria-label="Sections" {
                    @for (id, title, _) in &sections { a href={ "#" (id) } { (title) } }
                }
            }
        }
        main {
            (overview::overview(class))
            @for (id, title, content) in &sections { section id=(id) { h2 { (title) } (content) } }
        }
        footer.muted { "Marked by Parlour. The same scores are in marks.csv." }
    }
}
