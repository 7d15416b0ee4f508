//! The marking scheme: which checks are reported, and the points that each carries.

use super::points::Points;
use super::problem::Problem;
use super::requirement::{Requirement, SETTLED_PARTS, groups};

/// All of a problem's points, as a percentage.
pub(super) const WHOLE: Points = Points(100 * 100);

/// How one problem's marks are given.
#[derive(Debug)]
pub(crate) struct Scheme {
    /// The selected checks, in the order of the report, each with its points.
    pub(super) checks: Vec<(Requirement, Points)>,
    pub(super) groups: Vec<Group>,
    /// Whether a note is a failure.
    pub(super) is_strict: bool,
    is_whole: bool,
}

/// A group of checks, and its share of the marks.
#[derive(Debug)]
pub(super) struct Group {
    pub(super) name: String,
    pub(super) percentage: Points,
    pub(super) points: Points,
}

impl Scheme {
    /// Shares `full` marks among the checks of `problem`. A check carries the same points whichever
    /// others are selected.
    pub(super) fn new(
        problem: &Problem,
        full: Points,
        is_selected: impl Fn(&Requirement) -> bool,
        is_strict: bool,
    ) -> Self {
        let all: Vec<&Requirement> = problem.applicable().collect();
        let [carried, percentages] = [full, WHOLE].map(|full| shared(problem, full, is_strict));
        let group = |name: &str| {
            let sum = |each: &[Points]| {
                all.iter().zip(each).filter(|(one, _)| one.group() == name).map(|(_, it)| *it).sum()
            };
            Group { name: name.to_owned(), percentage: sum(&percentages), points: sum(&carried) }
        };
        let groups = groups(all.iter().copied()).into_iter().map(group).collect();
        let selected = all.iter().zip(carried).filter(|(one, _)| is_selected(one));
        let checks: Vec<_> = selected.map(|(one, points)| ((*one).clone(), points)).collect();
        Self { is_whole: checks.len() == all.len(), checks, groups, is_strict }
    }

    /// The selected requirements.
    pub(super) fn requirements(&self) -> impl DoubleEndedIterator<Item = &Requirement> + Clone {
        self.checks.iter().map(|(requirement, _)| requirement)
    }

    /// The points that they carry between them.
    pub(super) fn points(&self) -> Points {
        self.checks.iter().map(|(_, points)| *points).sum()
    }

    /// Tells whether every check is selected.
    pub(super) fn is_whole(&self) -> bool {
        self.is_whole
    }
}

/// The part of `full` that each check of `problem` carries. Those with points of their own come
/// first, the groups share the rest by their weights, and each group's checks by their parts.
fn shared(problem: &Problem, full: Points, is_strict: bool) -> Vec<Points> {
    let parts = |one: &Requirement| match one.points {
        Some(_) => 0,
        None if is_strict && one.is_open() => SETTLED_PARTS,
        None => one.parts,
    };
    let all = problem.applicable();
    let mut own: Vec<u64> = all.clone().map(|one| one.points.unwrap_or_default().0).collect();
    own.push(problem.points.0.saturating_sub(own.iter().sum()));
    let mut carried = full.split(&own);
    let rest = carried.pop().unwrap_or_default();
    let names = groups(all.clone());
    let parts_of =
        |name: &str| Vec::from_iter(all.clone().filter(|it| it.group() == name).map(parts));
    let weights = weights(problem, &names, |name| parts_of(name).iter().any(|&it| it > 0));
    let shares =
        names.iter().zip(rest.split(&weights)).flat_map(|(name, it)| it.split(&parts_of(name)));
    carried.into_iter().zip(shares).map(|(own, share)| own + share).collect()
}

/// The weight of each of the groups `names`. Those that the assignment file doesn't weigh share what
/// the others leave, and one with no check that `is_shared` gets nothing.
fn weights(problem: &Problem, names: &[&str], is_shared: impl Fn(&str) -> bool) -> Vec<u64> {
    let given = |name: &str| problem.weights.get(name).copied().filter(|_| is_shared(name));
    let usual = |name: &&str| {
        let is_left = is_shared(name) && given(name).is_none();
        let found = problem.usual_weights.iter().find(|(group, _)| group == name && is_left);
        found.map_or(0, |(_, weight)| *weight as u64)
    };
    let left = WHOLE.saturating_sub(names.iter().filter_map(|name| given(name)).sum());
    let shares = left.split(&Vec::from_iter(names.iter().map(usual)));
    names.iter().zip(shares).map(|(name, share)| given(name).unwrap_or(share).0).collect()
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::check::{Assignment, GAMES};

    /// Each group of the one problem in `text`, with its points.
    fn shares(text: &str) -> String {
        let text = format!("[[problem]]\n{text}");
        let assignment = Assignment::parse(&text, Path::new("a.toml")).unwrap();
        let groups = assignment.rubrics[0].scheme.groups.iter();
        groups.map(|it| format!("{} {}", it.name, it.points)).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn each_briefs_weights_are_percentages_that_reach_every_stated_check() {
        for rubric in Assignment::built_in(&GAMES).unwrap().rubrics {
            let problem = &rubric.problem;
            assert_eq!(problem.usual_weights.iter().map(|(_, weight)| weight).sum::<usize>(), 100);
            for is_strict in [false, true] {
                let scheme = Scheme::new(problem, problem.points, |_| true, is_strict);
                assert_eq!(scheme.points(), problem.points);
                for (one, points) in scheme.checks {
                    assert_eq!(points == Points::ZERO, one.is_open() && !is_strict, "{}", one.id);
                }
            }
        }
    }

    #[test]
    fn the_other_groups_share_what_a_weight_or_a_skip_leaves() {
        assert_eq!(
            shares("game = 'mastermind'\npoints = 100\nweights = { score = 62.5 }"),
            "build 1.5, seed 4, guess 8.5, score 62.5, history 4.5, game 3.5, text 5.5, memory 10"
        );
        assert_eq!(
            shares("game = 'mastermind'\npoints = 40\nskip = ['memory']"),
            "build 1.5, seed 4, guess 8.5, score 12.5, history 4.5, game 3.5, text 5.5"
        );
    }

    #[test]
    fn a_tests_own_points_come_first() {
        let tests =
            "[[problem.test]]\nexpected = 'a'\npoints = 10\n[[problem.test]]\nexpected = 'b'";
        assert_eq!(
            shares(&format!("name = 'a'\npoints = 20\n{tests}")),
            "build 0.5, test 17, output 0.5, memory 2"
        );
    }
}
