//! Imports point one way: down through the layers.

use crate::module::{LIBRARY, Module, assert_none};

/// The top-level modules, lowest first. Each may import only from the layers before its own.
const LAYERS: [&[&str]; 8] = [
    &["support"],
    &["mastermind", "battleships", "robots"],
    &["files", "system", "play"],
    &["picture", "saves", "usage"],
    &["classic", "tui"],
    &["check"],
    &["cli"],
    &["internal"],
];

/// The top-level module that a path from `crate` leads into, and the height of its layer.
fn layer_of(path: &str) -> Option<(&str, usize)> {
    let name = path.strip_prefix("crate::")?.split("::").next()?;
    Some((name, LAYERS.iter().position(|layer| layer.contains(&name))?))
}

/// The paths by which `module` reaches another of its own layer or a higher one.
fn wrong_way(module: &Module) -> Vec<&str> {
    let Some((own, own_height)) = layer_of(&module.name) else { return Vec::new() };
    let is_barred = |(other, height)| other != own && height >= own_height;
    module.paths().filter(|path| layer_of(path).is_some_and(is_barred)).collect()
}

#[test]
fn every_module_has_a_layer() {
    for Module { name, .. } in &*LIBRARY {
        assert!(name == "crate" || layer_of(name).is_some(), "{name}");
    }
}

#[test]
fn imports_point_down() {
    assert_none(wrong_way);
}

#[test]
fn an_import_from_above_or_beside_is_found() {
    let text =
        "use crate::{support::a, robots::b, cli::c, Progress}; use super::super::mastermind;";
    assert_eq!(
        wrong_way(&Module::new("src/robots/d.rs", text)),
        ["crate::cli::c", "crate::mastermind"]
    );
}
