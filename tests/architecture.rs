//! The rules of `docs/architecture.md` that a compiler doesn't check.

mod common;

use std::fs;
use std::path::PathBuf;

use common::{shipped, sources};
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, ImplItemFn, Item, ItemImpl, TraitItemFn};

/// The top-level modules, lowest first. Each may import only from the layers before its own.
const LAYERS: [&[&str]; 8] = [
    &["support", "system"],
    &GAMES,
    &["files"],
    &["picture", "store", "usage"],
    &["classic", "tui"],
    &["check"],
    &["cli"],
    &["internal"],
];
/// The modules that hold the games.
const GAMES: [&str; 3] = ["mastermind", "battleships", "robots"];
/// What the games may not use, as they do no I/O and take their randomness as a seed.
const OUTSIDE_WORLD: [&str; 9] = [
    "std::fs",
    "std::io",
    "std::env",
    "std::process",
    "std::time",
    "print!",
    "println!",
    "dbg!",
    "crate::chance",
];

/// Each line of code in a top-level module, with its file. Comments are left out.
fn code_of(module: &str) -> Vec<(PathBuf, String)> {
    let folder = shipped("src").join(module);
    let files = sources(&if folder.is_dir() { folder } else { folder.with_extension("rs") });
    let lines = files.iter().flat_map(|(path, text)| text.lines().map(move |line| (path, line)));
    let code = lines.filter(|(_, line)| !line.trim_start().starts_with("//"));
    code.map(|(path, line)| (path.clone(), line.to_owned())).collect()
}

#[test]
fn every_module_has_a_layer() {
    for entry in fs::read_dir(shipped("src")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        assert!(LAYERS.concat().contains(&name) || matches!(name, "lib" | "bin"), "{name}");
    }
}

#[test]
fn imports_point_down() {
    for (height, layer) in LAYERS.iter().enumerate() {
        for module in *layer {
            let barred: Vec<&str> =
                LAYERS[height..].concat().into_iter().filter(|other| other != module).collect();
            for (path, line) in code_of(module) {
                let reaches = |other: &&str| line.contains(&format!("crate::{other}"));
                assert!(!barred.iter().any(reaches), "{}: {line}", path.display());
            }
        }
    }
}

#[test]
fn the_games_do_no_io() {
    for (path, line) in GAMES.into_iter().flat_map(code_of) {
        let reaches_out = OUTSIDE_WORLD.iter().any(|name| line.contains(name));
        assert!(!reaches_out, "{}: {line}", path.display());
    }
}

/// The functions and types of a file that have no doc comment.
#[derive(Default)]
struct Undocumented(Vec<String>);

impl Undocumented {
    /// Notes `name` unless it is documented. A test's name is its description.
    fn check(&mut self, name: &Ident, attributes: &[Attribute]) {
        if !has(attributes, "doc") && !has(attributes, "test") {
            self.0.push(name.to_string());
        }
    }
}

impl Visit<'_> for Undocumented {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Fn(item) => self.check(&item.sig.ident, &item.attrs),
            Item::Struct(item) => self.check(&item.ident, &item.attrs),
            Item::Enum(item) => self.check(&item.ident, &item.attrs),
            Item::Trait(item) => self.check(&item.ident, &item.attrs),
            Item::Type(item) => self.check(&item.ident, &item.attrs),
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_item_impl(&mut self, block: &ItemImpl) {
        // A trait's methods are documented on the trait.
        if block.trait_.is_none() {
            visit::visit_item_impl(self, block);
        }
    }

    fn visit_impl_item_fn(&mut self, method: &ImplItemFn) {
        self.check(&method.sig.ident, &method.attrs);
        visit::visit_impl_item_fn(self, method);
    }

    fn visit_trait_item_fn(&mut self, method: &TraitItemFn) {
        self.check(&method.sig.ident, &method.attrs);
    }
}

/// Tells whether one of `attributes` has this name.
fn has(attributes: &[Attribute], name: &str) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident(name))
}

#[test]
fn every_file_function_and_type_is_documented() {
    let mut missing = Vec::new();
    for (path, text) in ["src", "tests", "benches"].iter().flat_map(|root| sources(&shipped(root)))
    {
        assert!(text.starts_with("//! "), "{} doesn't open with its purpose", path.display());
        let mut names = Undocumented::default();
        names.visit_file(&syn::parse_file(&text).unwrap());
        missing.extend(names.0.iter().map(|name| format!("{}: {name}", path.display())));
    }
    assert!(missing.is_empty(), "{missing:#?}");
}
