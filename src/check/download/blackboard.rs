//! Blackboard's download: each student's latest attempt, and what its receipt tells.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::entry::Entry;
use super::work::{Upload, Work};
use crate::check::handin::Label;

/// What the text file of an attempt says.
#[derive(Debug, Default)]
struct Receipt {
    name: String,
    username: String,
    /// Each file's name in the download, with the name that the student gave it.
    originals: BTreeMap<String, String>,
}

impl Receipt {
    /// Reads a receipt, whose first line is `Name: Full name (username)`.
    fn parse(text: &str) -> Self {
        let first = text.lines().next().and_then(|line| line.split_once(':'));
        let student = first.and_then(|(_, it)| it.trim().strip_suffix(')')?.rsplit_once('('));
        let (name, username) = student.unwrap_or_default();
        let lines = Vec::from_iter(text.lines().map(str::trim));
        let originals = lines.windows(2).filter_map(|pair| {
            let original = Path::new(pair[0].strip_prefix("Original filename: ")?).file_name()?;
            Some((pair[1].strip_prefix("Filename: ")?.into(), original.to_string_lossy().into()))
        });
        Self { name: name.trim().into(), username: username.into(), originals: originals.collect() }
    }
}

/// The work of each of the `students`, whose entries are listed under `Title_USERNAME`.
pub(super) fn works(students: &BTreeMap<String, Vec<(Label, &Entry)>>) -> Vec<Work> {
    let mut works = Vec::from_iter(students.values().map(|entries| latest_attempt(entries)));
    // A title and a username may both have underscores, so the receipts tell where they part.
    let title_of = |(prefix, work): (&'_ String, &Work)| {
        Some(prefix.strip_suffix(&work.id)?.to_owned()).filter(|title| title.ends_with('_'))
    };
    let mut titles = BTreeSet::from_iter(students.keys().zip(&works).filter_map(title_of));
    if titles.is_empty() {
        titles.extend(shared_title(students.keys()));
    }
    for (prefix, work) in students.keys().zip(&mut works) {
        if title_of((prefix, work)).is_none() {
            let username = titles.iter().rev().find_map(|title| prefix.strip_prefix(title));
            work.id = username.or(prefix.rsplit('_').next()).unwrap_or_default().to_owned();
        }
    }
    works
}

/// The latest attempt among one student's `entries`. Its id is empty if it has no receipt.
fn latest_attempt(entries: &[(Label, &Entry)]) -> Work {
    let latest = entries.iter().map(|(label, _)| label.version).max().unwrap_or_default();
    let attempt = || entries.iter().filter(|(label, _)| label.version == latest);
    let receipt = attempt().find(|(label, _)| label.file.is_none());
    let receipt = receipt.map(|(_, entry)| Receipt::parse(&entry.text())).unwrap_or_default();
    let uploads = attempt().filter_map(|(label, entry)| {
        let original = receipt.originals.get(&*entry.name.to_string_lossy());
        Some(Upload::new(entry.renamed(original.unwrap_or(label.file.as_ref()?)), latest))
    });
    Work { uploads: uploads.collect(), id: receipt.username, name: receipt.name, is_late: false }
}

/// The longest start, up to an underscore, that all the `prefixes` share.
fn shared_title<'a>(prefixes: impl Iterator<Item = &'a String> + Clone) -> Option<String> {
    let first = prefixes.clone().next()?;
    let mut titles = first.rmatch_indices('_').map(|(end, _)| &first[..=end]);
    titles.find(|title| prefixes.clone().all(|prefix| prefix.starts_with(title))).map(String::from)
}
