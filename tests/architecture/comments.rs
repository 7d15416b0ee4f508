//! Every file opens with its purpose, and every function, type and public constant has a doc comment.
//! A field or a variant needs one only where its name doesn't say it all, which no test can judge.

use syn::visit::{self, Visit};
use syn::{Attribute, Ident, ImplItemConst, ImplItemFn, Item, ItemImpl, TraitItemFn, Visibility};

use crate::source::Source;

/// Where the Rust is.
const FOLDERS: [&str; 7] =
    ["src", "tests", "benches", "examples", "web/bridge", "web/modules", "web/tasks"];

/// The items of a file that have no doc comment.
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
            Item::Const(item) if is_public(&item.vis) => self.check(&item.ident, &item.attrs),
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

    fn visit_impl_item_const(&mut self, constant: &ImplItemConst) {
        if is_public(&constant.vis) {
            self.check(&constant.ident, &constant.attrs);
        }
    }

    fn visit_trait_item_fn(&mut self, method: &TraitItemFn) {
        self.check(&method.sig.ident, &method.attrs);
    }
}

/// Tells whether an item is plain `pub`.
fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// Tells whether one of `attributes` has this name.
fn has(attributes: &[Attribute], name: &str) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident(name))
}

/// Names the items of `file` that lack a doc comment.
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

#[test]
fn a_public_constant_needs_a_doc_comment_and_a_field_or_a_variant_does_not() {
    let text = "/// A.\npub struct A { pub field: u8 }\n\
                /// B.\npub enum B { Variant }\n\
                pub const FREE: u8 = 0;\n\
                impl A { pub const INHERENT: u8 = 0; }";
    assert_eq!(undocumented(&Source::new("src/a.rs", text)), ["FREE", "INHERENT"]);
}
