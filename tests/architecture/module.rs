//! The library's modules, each with what its file imports.

use std::sync::LazyLock;

use syn::Item;

use crate::imports::{Import, imports};
use crate::source::Source;

/// Every file of the library, parsed once for all the tests. The binaries are crates of their own.
pub static LIBRARY: LazyLock<Vec<Module>> = LazyLock::new(|| {
    let files = Source::all_under("src");
    files.iter().filter(|file| !file.path.starts_with("src/bin/")).map(Module::of).collect()
});

/// A module that has a file of its own.
pub struct Module {
    /// Its path, as in `crate::robots::world`.
    pub name: String,
    /// Its file's path from the package's root.
    pub file: String,
    /// Whether it holds nothing but tests or their helpers.
    pub is_for_tests: bool,
    pub imports: Vec<Import>,
    /// The paths of its functions, which a child module may share.
    pub functions: Vec<String>,
}

impl Module {
    /// The module that `text` would be, in the file at `path`.
    pub fn new(path: &str, text: &str) -> Self {
        Self::of(&Source::new(path, text))
    }

    /// The module that a file of the library holds.
    fn of(file: &Source) -> Self {
        let stem = file.path.trim_end_matches(".rs").trim_end_matches("/mod");
        let name = stem.replacen("src", "crate", 1).trim_end_matches("/lib").replace('/', "::");
        let functions = file.syntax.items.iter().filter_map(|item| match item {
            Item::Fn(function) => Some(format!("{name}::{}", function.sig.ident)),
            _ => None,
        });
        Self {
            file: file.path.clone(),
            is_for_tests: name.split("::").any(|part| matches!(part, "tests" | "testing")),
            imports: imports(&name, &file.syntax),
            functions: functions.collect(),
            name,
        }
    }

    /// The paths that it imports.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.imports.iter().map(|import| import.path.as_str())
    }
}

/// Tells whether `path` is `outer`, or leads to something inside it.
pub fn is_within(path: &str, outer: &str) -> bool {
    path.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

/// Fails if `faults_of` names a path in any module of the library.
pub fn assert_none(faults_of: fn(&Module) -> Vec<&str>) {
    let mut faults = Vec::new();
    for module in &*LIBRARY {
        faults.extend(faults_of(module).iter().map(|path| format!("{}: {path}", module.file)));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
