//! What the names of a submission's files tell, and how a message lists them.

use std::path::Path;

use crate::support::text::visible_path;

/// How many candidates a message names.
const MAX_NAMED: usize = 8;

/// Names the first few of `files`.
pub(in crate::check) fn listed<'a>(files: impl ExactSizeIterator<Item = &'a Path>) -> String {
    let more = if files.len() > MAX_NAMED { ", and more" } else { "" };
    files.take(MAX_NAMED).map(visible_path).collect::<Vec<_>>().join(", ") + more
}

/// A file's own name, in lower case.
pub(in crate::check) fn lower_name(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Tells whether a file has this name, in any letter case.
pub(in crate::check) fn is_called(file: &Path, name: &str) -> bool {
    lower_name(file) == name.to_lowercase()
}

/// Tells whether a file, or the folder that it is in, is named as a test.
pub(in crate::check) fn is_test(file: &Path) -> bool {
    let says_test = |name: &Path| lower_name(name).replace("latest", "").contains("test");
    let in_tests = file
        .parent()
        .is_some_and(|folder| ["test", "tests", "testing"].contains(&lower_name(folder).as_str()));
    says_test(file) || in_tests || lower_name(file).contains("harness")
}
