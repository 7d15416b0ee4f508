//! A class at a glance: a line for each student, and the names of its reports.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use unicode_width::UnicodeWidthStr;

use crate::check::mark::{Mark, Status, SubmissionStatus};
use crate::check::record::Identity;
use crate::check::{Grade, Options, Points, Student};
use crate::support::text::{counted, is_control};

/// How many failed checks a line names.
const MAX_NAMED: usize = 4;
/// The widest that the column of students grows.
const MAX_LABEL_WIDTH: usize = 50;
/// The most bytes of a path that go into a report's name.
const MAX_NAME: usize = 200;

/// The layout of the lines on a class, which are printed one by one.
#[derive(Debug)]
pub(crate) struct Table {
    label_width: usize,
}

impl Table {
    /// Makes room for `students`.
    pub(crate) fn new(students: &[Student]) -> Self {
        let widest = students.iter().map(|student| Identity::from(student).label().width()).max();
        Self { label_width: widest.unwrap_or(0).min(MAX_LABEL_WIDTH) }
    }

    /// The line on one student. Until a person has given their points, it has those of the checks.
    pub(crate) fn line(&self, options: &Options, grade: &Grade) -> String {
        let label = grade.student.label();
        let score = match grade.score().map(|it| (it, grade.max_score())).or(grade.checks_score()) {
            Some((score, full)) => format!("{score}/{full}"),
            None => format!("-/{}", grade.max_score()),
        };
        let faulty = grade.parts.iter().filter(|part| part.mark.status != SubmissionStatus::Passed);
        let mut faults =
            Vec::from_iter(faulty.map(|it| (&it.rubric.problem.name, in_short(&it.mark))));
        let count = faults.len();
        faults.dedup_by(|a, b| a.1 == b.1);
        let is_named = options.has_several_problems() && faults.len() == count;
        let faults = faults
            .iter()
            .map(|(name, it)| if is_named { format!("[{name}] {it}") } else { it.clone() });
        let remarks =
            Vec::from_iter(grade.is_late.then(|| "Late.".to_owned()).into_iter().chain(faults));
        let gap = " ".repeat(self.label_width.saturating_sub(label.width()));
        let status = grade.checks_status().name();
        format!(
            "{}\n",
            format!("{label}{gap}  {status:10} {score:>9}  {}", remarks.join(" ")).trim_end()
        )
    }
}

/// What is wrong with a submission: what kept it from the checks, or any points that are withheld
/// and its failures.
pub(in crate::check) fn in_short(mark: &Mark) -> String {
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
        failed().skip(1).map(|outcome| outcome.requirement.id.to_string()).collect();
    if others.len() > MAX_NAMED {
        let rest = others.split_off(MAX_NAMED - 1).len();
        others.push(counted(rest, "other", "others"));
    }
    let also =
        if others.is_empty() { String::new() } else { format!(" Also {}.", others.join(", ")) };
    format!("{}: {}{also}", first.requirement.id, first.summary())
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
