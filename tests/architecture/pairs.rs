//! No two files import each other by name. Seen from outside, a folder is one file.
//!
//! Tests don't count, and nor do re-exports: neither the `pub use` itself, nor a name that a file
//! takes from the `pub use` of a module above it.

use std::collections::BTreeMap;

use crate::module::{LIBRARY, Module, is_within};

/// Words each pair of `modules` that import each other, with an import in each direction.
fn pairs(modules: &[Module]) -> Vec<String> {
    let mut links = BTreeMap::new();
    for user in modules.iter().filter(|module| !module.is_for_tests) {
        let counted = user.imports.iter().filter(|it| !it.is_for_tests && it.offered_as.is_none());
        for path in counted.map(|import| &import.path) {
            for owner in owners(path, modules).filter(|owner| !passes_down(owner, path, user)) {
                let link = (seen_from(&owner.name, &user.name), seen_from(&user.name, &owner.name));
                links.entry(link).or_insert_with(|| format!("{} uses {path}", user.file));
            }
        }
    }
    let one_way = links.iter().filter(|((from, to), _)| from < to);
    one_way
        .filter_map(|(&(from, to), there)| Some(format!("{there}; {}", links.get(&(to, from))?)))
        .collect()
}

/// The innermost module that `path` leads into, and any other that has a function of that path.
fn owners<'a>(path: &'a str, modules: &'a [Module]) -> impl Iterator<Item = &'a Module> {
    let around = modules.iter().filter(move |module| is_within(path, &module.name));
    let innermost = around.clone().max_by_key(|module| module.name.len());
    around.filter(move |module| module.functions.iter().any(|name| name == path)).chain(innermost)
}

/// Tells whether `owner` stands above `user`, and only re-exports what `path` names.
fn passes_down(owner: &Module, path: &str, user: &Module) -> bool {
    let mut offers = owner.imports.iter().filter_map(|import| import.offered_as.as_deref());
    is_within(&user.name, &owner.name) && offers.any(|offer| is_within(path, offer))
}

/// What `module` is part of to a `viewer`: its path, as far as the first name that they don't share.
fn seen_from<'a>(viewer: &str, module: &'a str) -> &'a str {
    let mut starts = module.match_indices("::").map(|(end, _)| &module[..end]);
    starts.find(|start| !is_within(viewer, start)).unwrap_or(module)
}

/// The pairs among some files under `src`, each given with its text.
fn pairs_among(files: &[(&str, &str)]) -> Vec<String> {
    let modules = files.iter().map(|(path, text)| Module::new(&format!("src/{path}"), text));
    pairs(&modules.collect::<Vec<_>>())
}

#[test]
fn no_two_files_import_each_other() {
    let pairs = pairs(&LIBRARY);
    assert!(pairs.is_empty(), "{pairs:#?}");
}

#[test]
fn two_siblings_are_a_pair_unless_one_import_is_a_tests() {
    let a = ("a.rs", "use crate::b::B;");
    assert_eq!(
        pairs_among(&[a, ("b.rs", "fn f() { super::a::g() }")]),
        ["src/a.rs uses crate::b::B; src/b.rs uses crate::a::g"]
    );
    assert!(pairs_among(&[a, ("b.rs", "#[cfg(test)] mod tests { use crate::a::g; }")]).is_empty());
}

#[test]
fn a_folder_is_one_file_from_outside() {
    let files = [
        ("a.rs", "use crate::b::C;"),
        ("b/mod.rs", "mod c; mod d; pub use c::C;"),
        ("b/d.rs", "use crate::a::A;"),
    ];
    assert_eq!(pairs_among(&files), ["src/a.rs uses crate::b::C; src/b/d.rs uses crate::a::A"]);
}

#[test]
fn a_parent_and_its_child_are_a_pair_but_not_through_a_reexport() {
    let count = |parent, child| pairs_among(&[("a/mod.rs", parent), ("a/b.rs", child)]).len();
    assert_eq!(count("mod b; use b::B; struct A;", "use super::A;"), 1);
    assert_eq!(count("mod b; pub use b::B; struct A;", "use super::A;"), 0);
    assert_eq!(count("mod b; mod c; use b::B; pub use c::A;", "use super::A;"), 0);
}

#[test]
fn a_function_is_found_behind_a_module_of_the_same_name() {
    let parent = ("a/mod.rs", "mod b; mod c; fn c() { b::f() }");
    assert_eq!(pairs_among(&[parent, ("a/b.rs", "use super::c;"), ("a/c.rs", "")]).len(), 1);
}
