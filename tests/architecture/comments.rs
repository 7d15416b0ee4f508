//! Every file opens with its purpose, and every function and type has a doc comment.

use syn::visit::{self, Visit};
use syn::{Attribute, Ident, ImplItemFn, Item, ItemImpl, TraitItemFn};

use crate::source::Source;

/// Where the Rust is.
const FOLDERS: [&str; 5] = ["src", "tests", "benches", "web/bridge", "web/tasks"];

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

/// Names the functions and types of `file` that lack a doc comment.
fn undocumented(file: &Source) -> Vec<String> {
    let mut names = Undocumented::default();
    names.visit_file(&file.syntax);
    names.0
}

#[test]
fn every_file_function_and_type_is_documented() {
    let mut missing = Vec::new();
    for file in FOLDERS.into_iter().flat_map(Source::all_under) {
        assert!(file.text.starts_with("//! "), "{} doesn't open with its purpose", file.path);
        missing.extend(undocumented(&file).iter().map(|name| format!("{}: {name}", file.path)));
    }
    assert!(missing.is_empty(), "{missing:#?}");
}

#[test]
fn a_method_is_documented_on_its_trait_and_not_on_each_implementation() {
    let text = "/// A.\ntrait A { fn declared(); }\n\
                impl A for B { fn implemented() {} }\n\
                impl B { fn inherent() {} }\n\
                #[test] fn described_by_its_name() {}";
    assert_eq!(undocumented(&Source::new("src/a.rs", text)), ["declared", "inherent"]);
}
