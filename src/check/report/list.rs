//! The list of checks and their weights, for `--list`.

use serde_json::{Value, json};

use crate::check::assignment::Rubric;
use crate::check::requirement::Requirement;
use crate::check::scheme::{Group, Scheme};
use crate::check::{Options, Points};
use crate::support::text::visible;

/// The selected checks of `group`, each with its points.
fn checks_of<'a>(scheme: &'a Scheme, group: &Group) -> Vec<&'a (Requirement, Points)> {
    scheme.checks.iter().filter(|(one, _)| one.group() == group.name).collect()
}

/// The groups that have a selected check.
fn groups(scheme: &Scheme) -> impl Iterator<Item = &Group> {
    scheme.groups.iter().filter(|group| !checks_of(scheme, group).is_empty())
}

/// For each problem, a heading for each group, and under that a line for each check.
pub(crate) fn list(options: &Options) -> String {
    let problem = |Rubric { problem, scheme, .. }: &Rubric| {
        let width = scheme.requirements().map(|one| one.id.len()).max().unwrap_or(0);
        let line = |(one, points): &(Requirement, Points)| {
            let kind = if one.is_open() { "; a note at most" } else { "" };
            format!(
                "{:width$}  {points:>5}  {} ({}{kind})\n",
                one.id,
                visible(&one.text),
                one.place
            )
        };
        let group = |group: &Group| {
            let Group { name, percentage, points } = group;
            let lines: String = checks_of(scheme, group).into_iter().map(line).collect();
            format!("{name}: {percentage}% of the marks, {points} points\n{lines}")
        };
        let heading = format!("Problem {}, {} points\n", problem.name, scheme.points());
        let manual = problem
            .manual
            .iter()
            .map(|(name, most)| format!("{name}: {most} more points, from a person\n"));
        let heading = options.has_several_problems().then_some(heading);
        Vec::from_iter(heading.into_iter().chain(groups(scheme).map(group)).chain(manual))
            .join("\n")
    };
    Vec::from_iter(options.assignment.rubrics.iter().map(problem)).join("\n")
}

/// The same as JSON.
pub(crate) fn list_json(options: &Options) -> Value {
    let check = |(one, points): &(Requirement, Points)| json!({"id": one.id, "requirement": one.text, "place": one.place, "note_only": one.is_open(), "points": points});
    let group = |Group { name, percentage, points }: &Group| {
        // A whole percentage is an integer, as a script may read it as one.
        let weight = percentage.to_string().parse::<u64>().map_or(json!(percentage), Value::from);
        json!({"name": name, "weight": weight, "points": points})
    };
    let problem = |key: &str, name: &str, scheme: &Scheme| {
        let checks: Value = scheme.checks.iter().map(check).collect();
        json!({key: name, "checks": checks, "groups": groups(scheme).map(group).collect::<Value>()})
    };
    match (options.game, &options.assignment.rubrics[..]) {
        (Some(game), [rubric]) => problem("game", game, &rubric.scheme),
        (_, all) => {
            json!({"problems": all.iter().map(|it| problem("name", &it.problem.name, &it.scheme)).collect::<Value>()})
        }
    }
}
