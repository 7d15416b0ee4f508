//! Canvas's download: telling it from a student's own numbered files, and undoing its `-1`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::entry::{Entry, is_code};
use super::work::Upload;
use crate::check::handin::{Label, Wanted, has_extension};

/// The most digits in the count of resubmissions. A longer number is a year or a student's number.
const MAX_COUNT_DIGITS: usize = 2;
/// The lengths of the groups of a UUID, which Canvas adds in place of a count after many uploads.
const UUID_GROUPS: [usize; 5] = [8, 4, 4, 4, 12];

/// Tells whether `labelled` entries, with the `others` beside them, are more likely Canvas's than a
/// student's own, such as `cmpt_125_2026_main.c` or `out_100_200_a.txt`.
pub(super) fn is_download(labelled: &[(Label, &Entry)], others: &[&Entry]) -> bool {
    let labels = || labelled.iter().map(|(label, _)| label);
    let differ = |key: fn(&Label) -> String| BTreeSet::from_iter(labels().map(key)).len() > 1;
    let has_several = differ(|it| it.student.clone())
        && differ(|it| if it.name.is_empty() { it.student.clone() } else { it.name.clone() })
        && differ(|it| if it.file.is_none() { it.student.clone() } else { it.version.to_string() });
    let mut file_ids = BTreeSet::new();
    let has_unique_ids = labels()
        .filter(|it| it.file.is_some())
        .all(|it| file_ids.insert((&it.student, it.version)));
    let is_distinctive = labels().any(|it| it.is_distinctive);
    if others.iter().any(|entry| entry.has_code()) {
        has_several && is_distinctive && labelled.iter().any(|(_, entry)| entry.is_file(is_code))
    } else {
        // Canvas makes no folders, so one with such a name is rather a course's or a student's own.
        let is_flat = !labelled.iter().any(|(_, entry)| entry.is_folder());
        has_several || is_distinctive && is_flat && (has_unique_ids || repeats_code(labelled))
    }
}

/// Tells whether two students among `labelled` have code of the same name.
fn repeats_code(labelled: &[(Label, &Entry)]) -> bool {
    let mut owners = BTreeMap::new();
    labelled.iter().any(|(label, _)| {
        let code = label.file.as_deref().filter(|name| is_code(Path::new(name)));
        code.is_some_and(|name| *owners.entry(name).or_insert(&label.student) != &label.student)
    })
}

/// Gives one student's `uploads` the names that they had before they were resubmitted.
pub(super) fn restore(uploads: Vec<Upload>, wanted: &[Wanted]) -> Vec<Upload> {
    let is_wanted = |name: &Path| wanted.iter().any(|problem| problem.is_name_of(name));
    let mut by_name = BTreeMap::<PathBuf, Vec<Upload>>::new();
    for upload in uploads {
        let name = &upload.entry.name;
        let own = without_suffix(&name.to_string_lossy()).filter(|_| !is_wanted(name));
        by_name.entry(own.map_or_else(|| name.clone(), PathBuf::from)).or_default().push(upload);
    }
    let mut restored = Vec::new();
    for (name, mut uploads) in by_name {
        uploads.sort_by_key(|upload| upload.version);
        // `part-1.c` and `part-2.c` may well be two files, and then neither may be lost.
        let is_one_file = uploads.len() == 1
            || is_wanted(&name)
            || uploads.iter().any(|it| it.entry.name == name);
        if let Some(latest) = uploads.pop_if(|_| is_one_file || has_extension(&name, "h")) {
            let suffixed = Some(latest.entry.name.clone()).filter(|it| *it != name);
            restored.push(Upload { entry: latest.entry.renamed(name), suffixed, ..latest });
        }
        restored.extend(uploads.into_iter().filter(|_| !is_one_file));
    }
    restored
}

/// Gives `name` without the suffix that Canvas puts before one of its extensions, if it has one.
fn without_suffix(name: &str) -> Option<String> {
    let mut ends = name.match_indices('.').map(|(end, _)| end).chain([name.len()]).rev();
    ends.find_map(|end| {
        let (stem, extensions) = name.split_at(end);
        let is_count = |it: &str| {
            it.len() <= MAX_COUNT_DIGITS && !it.starts_with('0') && it.parse::<u8>().is_ok()
        };
        let counted = stem.rsplit_once('-').filter(|(_, count)| is_count(count));
        let own = without_uuid(stem).or(counted.map(|(own, _)| own))?;
        (!own.is_empty()).then(|| format!("{own}{extensions}"))
    })
}

/// Gives `stem` without the `-UUID` at its end, if it has one.
fn without_uuid(stem: &str) -> Option<&str> {
    UUID_GROUPS.iter().rev().try_fold(stem, |rest, length| {
        let (rest, group) = rest.rsplit_once('-')?;
        (group.len() == *length && group.bytes().all(|it| it.is_ascii_hexdigit())).then_some(rest)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_resubmissions_suffix_is_taken_off() {
        for (name, own) in [
            ("robots-12.c", Some("robots.c")),
            ("x-1.tar.gz", Some("x.tar.gz")),
            ("x.tar-1.gz", Some("x.tar.gz")),
            ("Makefile-2", Some("Makefile")),
            ("lab-1-1.h", Some("lab-1.h")),
            ("a-0f8fad5b-d9cb-469f-a165-70867728950e.c", Some("a.c")),
            ("a1-2026.c", None),
            ("lab-01.c", None),
            ("-1.c", None),
        ] {
            assert_eq!(without_suffix(name).as_deref(), own, "{name}");
        }
    }
}
