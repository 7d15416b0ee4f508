//! The ids of students: those of plain paths, and making each safe and unique.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{self, Component, Path, PathBuf};

use crate::check::handin::{has_extension, is_archive, is_named_as_c, without_txt};
use crate::support::text::is_control;

/// The most bytes in an id, which is also a file's name.
const MAX_ID: usize = 200;
/// The id of a student whose own is empty.
const NAMELESS: &str = "submission";

/// A file's name without the extensions of C or of an archive.
pub(super) fn stem(file: &Path) -> String {
    let mut name = without_txt(Path::new(file.file_name().unwrap_or_default()));
    while is_archive(&name) || has_extension(&name, "c") {
        name.set_extension("");
    }
    name.to_string_lossy().into_owned()
}

/// An id for each of `paths`: its own name, or where names are alike its path from where theirs part.
pub(super) fn of_paths(paths: &[&Path]) -> Vec<String> {
    let parts = Vec::from_iter(paths.iter().map(|path| parts_of(path)));
    let own = |index: usize| parts[index].last().cloned().unwrap_or_default();
    let mut alike = HashMap::<String, Vec<usize>>::new();
    (0..paths.len())
        .for_each(|index| alike.entry(own(index).to_lowercase()).or_default().push(index));
    let mut in_folder = HashMap::<Option<&Path>, usize>::new();
    paths.iter().for_each(|path| *in_folder.entry(path.parent()).or_default() += 1);
    let is_lone =
        |index: usize| is_named_as_c(paths[index]) && in_folder[&paths[index].parent()] == 1;
    // Where lone files of one name show that the folders are the students, the other lone files follow.
    let has_student_folders =
        alike.values().any(|all| all.iter().filter(|it| is_lone(**it)).count() > 1);
    let is_by_folder =
        |index: usize| has_student_folders && is_lone(index) && parts[index].len() > 1;
    let (by_folder, mut ids) = (
        Vec::from_iter((0..paths.len()).filter(|it| is_by_folder(*it))),
        Vec::from_iter((0..paths.len()).map(own)),
    );
    let groups = alike.values().map(|group| (group, 0)).chain([(&by_folder, 1)]);
    for (group, dropped) in groups.filter(|(group, _)| group.len() > 1) {
        let kept = |index: usize| &parts[index][..parts[index].len() - dropped];
        let is_shared = |depth: &usize| {
            group.iter().all(|&it| {
                kept(it).len() > depth + 1 && kept(it).get(*depth) == kept(group[0]).get(*depth)
            })
        };
        let shared = (0..).take_while(is_shared).count();
        group.iter().for_each(|&index| ids[index] = kept(index)[shared..].join("_"));
    }
    ids
}

/// The names along the whole of `path`. A file's has no extension.
fn parts_of(path: &Path) -> Vec<String> {
    let has_dots = path.components().any(|part| part == Component::ParentDir);
    let whole = if has_dots { fs::canonicalize(path) } else { path::absolute(path) };
    let whole = whole.unwrap_or_else(|_| PathBuf::from(path));
    let names = whole.components().filter(|part| matches!(part, Component::Normal(_)));
    let mut names =
        Vec::from_iter(names.map(|part| part.as_os_str().to_string_lossy().into_owned()));
    if let Some(last) = names.last_mut().filter(|_| !path.is_dir()) {
        *last = stem(path);
    }
    names
}

/// Gives `id` so that it can be printed, and can name a file that isn't hidden.
pub(super) fn safe(id: &str) -> String {
    let mut id = id.trim_start_matches('.').replace(|it| is_control(it) || it == '/', "_");
    while id.len() > MAX_ID {
        id.pop();
    }
    if id.is_empty() { NAMELESS.to_owned() } else { id }
}

/// Numbers the later of any `ids` that are alike. Some file systems don't tell the cases apart.
pub(super) fn make_unique<'a>(ids: impl Iterator<Item = &'a mut String>) {
    let ids = Vec::from_iter(ids);
    let mut taken: HashSet<String> = ids.iter().map(|id| id.to_lowercase()).collect();
    let mut counts = HashMap::<String, usize>::new();
    for id in ids {
        let count = counts.entry(id.to_lowercase()).or_default();
        *count += 1;
        if *count > 1 {
            let mut numbered = (*count..).map(|number| format!("{id}-{number}"));
            *id = numbered.find(|it| taken.insert(it.to_lowercase())).unwrap_or_default();
        }
    }
}
