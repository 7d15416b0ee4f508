//! A class at a glance: a line for each submission, a spreadsheet, and the names of its reports.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use unicode_width::UnicodeWidthStr;

use crate::check::mark::Status;
use crate::check::{Mark, Points, Scheme};
use crate::support::text::{counted, is_control, visible_path};

/// How many failed checks a line names.
const MAX_NAMED: usize = 4;
/// The widest that the column of paths grows.
const MAX_PATH_WIDTH: usize = 50;
/// What makes a spreadsheet take a cell for a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];
/// The most bytes of a path that go into a report's name.
const MAX_NAME: usize = 200;

/// The layout of the lines on a class, which are printed one by one.
#[derive(Debug)]
pub(crate) struct Table {
    path_width: usize,
}

impl Table {
    /// Makes room for `paths`.
    pub(crate) fn new(paths: &[PathBuf]) -> Self {
        let widest = paths.iter().map(|path| visible_path(path).width()).max();
        Self { path_width: widest.unwrap_or(0).min(MAX_PATH_WIDTH) }
    }

    /// The line on one submission.
    pub(crate) fn line(&self, mark: &Mark) -> String {
        let path = visible_path(&mark.path);
        let score =
            format!("{}/{}", mark.score.map_or("-".to_owned(), |it| it.to_string()), mark.full());
        let gap = " ".repeat(self.path_width.saturating_sub(path.width()));
        let line = format!("{path}{gap}  {:10} {score:>9}  {}", mark.status.name(), in_short(mark));
        format!("{}\n", line.trim_end())
    }
}

/// What is wrong with a submission: what kept it from the checks, or any points that are withheld
/// and its failures.
pub(super) fn in_short(mark: &Mark) -> String {
    match (&mark.blocker, mark.unchecked()) {
        (Some(blocker), _) => blocker.summary.clone(),
        (None, Points::ZERO) => failures(mark),
        (None, points) => {
            format!("{points} points are unchecked. {}", failures(mark)).trim_end().to_owned()
        }
    }
}

/// The first failure, and the ids of the others.
fn failures(mark: &Mark) -> String {
    let failed = || mark.outcomes.iter().filter(|outcome| outcome.status == Status::Fail);
    let first = failed().next().or_else(|| mark.outcomes.iter().find(|outcome| outcome.is_lost()));
    let Some(first) = first else { return String::new() };
    let mut others: Vec<String> =
        failed().skip(1).map(|outcome| outcome.requirement.id.to_owned()).collect();
    if others.len() > MAX_NAMED {
        let rest = others.split_off(MAX_NAMED - 1).len();
        others.push(counted(rest, "other", "others"));
    }
    let also =
        if others.is_empty() { String::new() } else { format!(" Also {}.", others.join(", ")) };
    format!("{}: {}{also}", first.requirement.id, first.summary())
}

/// Writes the spreadsheet. If any points are withheld, a last column has them.
pub(crate) fn sheet(scheme: &Scheme, marks: &[Mark], out: impl Write) -> io::Result<()> {
    let mut sheet = csv::Writer::from_writer(out);
    let withholds = marks.iter().any(|mark| mark.unchecked() > Points::ZERO);
    let ids = scheme.requirements().map(|one| one.id).chain(withholds.then_some("unchecked"));
    sheet.write_record(["path", "status", "score", "max_score"].into_iter().chain(ids))?;
    for mark in marks {
        let path = visible_path(&mark.path);
        let path =
            if path.trim_start().starts_with(FORMULA_STARTS) { format!("'{path}") } else { path };
        let [score, full, unchecked] = [mark.score, Some(mark.full()), Some(mark.unchecked())]
            .map(|points| points.map(|it| it.to_string()).unwrap_or_default());
        let statuses = mark.outcomes.iter().map(|outcome| outcome.status.name());
        let rest = statuses.chain(withholds.then_some(unchecked.as_str()));
        sheet.write_record([&path, mark.status.name(), &score, &full].into_iter().chain(rest))?;
    }
    sheet.flush()
}

/// A file name for each submission's report: its path from where the paths part, and no two alike.
pub(crate) fn file_names(paths: &[PathBuf]) -> Vec<String> {
    let parts: Vec<Vec<String>> = paths.iter().map(|path| named_parts(path)).collect();
    let is_shared = |depth: &usize| {
        parts.iter().all(|own| own.len() > depth + 1 && own[*depth] == parts[0][*depth])
    };
    let shared = if parts.is_empty() { 0 } else { (0..).take_while(is_shared).count() };
    let mut taken = HashSet::new();
    let name = |own: &Vec<String>| {
        let mut stem = own[shared..].join("_").trim_start_matches('.').replace(is_control, "_");
        while stem.len() > MAX_NAME {
            stem.pop();
        }
        let stem = if stem.is_empty() { "submission" } else { &stem };
        let mut names =
            [format!("{stem}.txt")].into_iter().chain((2..).map(|n| format!("{stem}-{n}.txt")));
        // Some file systems don't tell the cases apart.
        names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    parts.iter().map(name).collect()
}

/// The names in a path, without its root and its dots.
fn named_parts(path: &Path) -> Vec<String> {
    let parts = path.components().filter(|part| matches!(part, Component::Normal(_)));
    parts.map(|part| part.as_os_str().to_string_lossy().into_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The names of the reports for `paths`.
    fn names(paths: &[&str]) -> Vec<String> {
        file_names(&paths.iter().map(PathBuf::from).collect::<Vec<_>>())
    }

    #[test]
    fn reports_are_named_from_where_the_paths_part() {
        assert_eq!(
            names(&["in/a/robots.c", "in/b/robots.c", "in/c.zip"]),
            ["a_robots.c.txt", "b_robots.c.txt", "c.zip.txt"]
        );
        assert_eq!(names(&["/home/x/robots.c"]), ["robots.c.txt"]);
    }

    #[test]
    fn no_two_reports_share_a_name_and_none_leaves_the_folder() {
        assert_eq!(
            names(&["a", "A", "../a", "."]),
            ["a.txt", "A-2.txt", "a-3.txt", "submission.txt"]
        );
    }
}
