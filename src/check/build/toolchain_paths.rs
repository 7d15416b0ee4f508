//! Finding the files that a compiler needs, so that it can still read them when it is confined.

use std::path::{Path, PathBuf};

use crate::check::run::{Host, installation};

/// The flags that take a folder as the next word.
const FOLDER_FLAGS: [&str; 8] = [
    "-L",
    "-iprefix",
    "-isysroot",
    "-isystem",
    "-internal-isystem",
    "-internal-externc-isystem",
    "-resource-dir",
    "-syslibroot",
];
/// The flags to which one is joined.
const JOINED_FLAGS: [&str; 2] = ["-L", "--sysroot="];

/// The absolute paths in the user's `flags`, as in `-I/opt/course/include`.
pub(super) fn in_flags<'a>(
    flags: impl Iterator<Item = &'a String>,
) -> impl Iterator<Item = PathBuf> {
    flags.filter_map(|flag| {
        let (start, _) = flag.split_once('/')?;
        let is_absolute = start.is_empty()
            || start.ends_with('=')
            || matches!(start, "-I" | "-L" | "-B" | "-isystem" | "-iquote");
        is_absolute.then(|| flag[start.len()..].into())
    })
}

/// The programs and folders in `plan`, which is what a compiler says to `-###`: the commands that it
/// would run, each on an indented line. A folder that holds other runs' files is left out.
pub(super) fn in_plan(plan: &str, host: &Host) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for words in plan.lines().filter(|line| line.starts_with(' ')).filter_map(shlex::split) {
        paths.extend(words.iter().take(1).flat_map(|program| installation(Path::new(program))));
        for pair in words.windows(2) {
            let joined = JOINED_FLAGS.iter().find_map(|flag| pair[1].strip_prefix(flag));
            let apart = FOLDER_FLAGS.contains(&pair[0].as_str()).then_some(pair[1].as_str());
            paths.extend(apart.or(joined).map(PathBuf::from));
        }
    }
    paths.retain(|path| path.is_absolute() && !host.is_exposed_by(path));
    paths
}
