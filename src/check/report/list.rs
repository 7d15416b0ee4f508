//! The list of checks and their weights, for `--list`.

use serde_json::{Value, json};

use crate::check::points::Points;
use crate::check::requirement::Requirement;
use crate::check::scheme::Scheme;

/// The selected checks of `group`, each with its points.
fn checks_of<'a>(scheme: &'a Scheme, group: &str) -> Vec<&'a (Requirement, Points)> {
    scheme.checks.iter().filter(|(one, _)| one.group() == group).collect()
}

/// The groups that have a selected check, each with its percentage and its points.
fn groups(scheme: &Scheme) -> impl Iterator<Item = (&'static str, u64, Points)> {
    scheme.groups.iter().copied().filter(|(group, ..)| !checks_of(scheme, group).is_empty())
}

/// A heading for each group, and under it a line for each check.
pub(crate) fn list(scheme: &Scheme) -> String {
    let width = scheme.requirements().map(|one| one.id.len()).max().unwrap_or(0);
    let line = |(one, points): &(Requirement, Points)| {
        let kind = if one.is_open() { "; a note at most" } else { "" };
        format!("{:width$}  {points:>5}  {} ({}{kind})\n", one.id, one.text, one.place)
    };
    let group = |(group, weight, points): (&str, u64, Points)| {
        let lines: String = checks_of(scheme, group).into_iter().map(line).collect();
        format!("{group}: {weight}% of the marks, {points} points\n{lines}")
    };
    groups(scheme).map(group).collect::<Vec<_>>().join("\n")
}

/// The same as JSON.
pub(crate) fn list_json(scheme: &Scheme) -> Value {
    let check = |(one, points): &(Requirement, Points)| json!({"id": one.id, "requirement": one.text, "place": one.place, "note_only": one.is_open(), "points": points});
    let group = |(name, weight, points)| json!({"name": name, "weight": weight, "points": points});
    json!({
        "game": scheme.brief.name,
        "checks": scheme.checks.iter().map(check).collect::<Value>(),
        "groups": groups(scheme).map(group).collect::<Value>(),
    })
}
