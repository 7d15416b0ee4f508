//! Choosing the column that takes the marks.

use super::error::GradebookError;
use super::system::System;
use crate::check::sheets::table::Table;
use crate::support::text::quoted;

/// A test of a column's header.
type Test<'a> = &'a dyn Fn(&str) -> bool;

/// The column that is `named`, or else the only assignment, or else the one that has `title`.
pub(super) fn choose(
    table: &Table,
    system: System,
    named: Option<&str>,
    title: Option<&str>,
) -> Result<usize, GradebookError> {
    let header = |at: usize| table.header.text(at);
    let headers = |columns: &[usize]| columns.iter().map(|&at| header(at).to_owned()).collect();
    let passing = |columns: &[usize], test: Test<'_>| -> Vec<usize> {
        columns.iter().copied().filter(|&at| test(header(at))).collect()
    };
    let writable = system.writable_columns(table);
    let all = passing(&writable, &|it| system.is_assignment(it));
    let first_found =
        |tests: &[Test<'_>]| tests.iter().map(|test| passing(&all, test)).find(|it| !it.is_empty());
    let found = if let Some(name) = named.map(str::trim) {
        let lower = name.to_lowercase();
        let is_title =
            |it: &str| [it, system.title(it)].iter().any(|it| it.to_lowercase() == lower);
        let exact = Some(passing(&writable, &|it| it == name)).filter(|it| !it.is_empty());
        exact.or_else(|| first_found(&[&is_title, &|it| it.to_lowercase().contains(&lower)]))
    } else {
        let title = words(title.unwrap_or_default());
        let own = |it: &str| words(system.title(it));
        let overlaps = |it: &str| holds(&own(it), &title) || holds(&title, &own(it));
        let titled = first_found(&[&|it| !title.is_empty() && own(it) == title, &overlaps]);
        titled.filter(|it| it.len() == 1).or_else(|| Some(all.clone()))
    };
    match found.as_deref() {
        Some(&[column]) => Ok(column),
        _ if all.is_empty() => Err(GradebookError::NoColumn),
        Some(several) => Err(GradebookError::SeveralColumns(headers(several))),
        None => {
            Err(GradebookError::UnknownColumn(quoted(named.unwrap_or_default()), headers(&all)))
        }
    }
}

/// The words and numbers of a title, in lower case.
fn words(title: &str) -> Vec<String> {
    let words =
        title.split(|it: char| !it.is_alphanumeric() && it != '.').map(|it| it.trim_matches('.'));
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// Tells whether `part` is a run of whole words in `whole`, so `Lab 1` isn't in `Lab 10`.
fn holds(whole: &[String], part: &[String]) -> bool {
    !part.is_empty() && whole.windows(part.len()).any(|run| run == part)
}
