//! What a file imports: every path in its `use` trees, code, macro arguments and attributes.

use std::mem;

use proc_macro2::{Spacing, TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemMod, ItemUse, Macro, MetaList, UseTree, Visibility};

/// One mention of something by its path.
pub struct Import {
    /// The path, from `crate` if it starts at a module of the library. A macro's ends with `!`.
    pub path: String,
    /// The path under which a `pub use` offers it to other modules.
    pub offered_as: Option<String>,
    /// Whether it stands in a `#[cfg(test)]` module.
    pub is_for_tests: bool,
}

/// Lists the imports of the `file` that holds `module`.
pub fn imports(module: &str, file: &syn::File) -> Vec<Import> {
    let mut reader =
        Reader { scope: Scope::new(module.to_owned(), &file.items, false), found: Vec::new() };
    reader.visit_file(file);
    reader.found
}

/// The module in which a path is written.
struct Scope {
    module: String,
    /// The modules that it declares, with which a path may start.
    children: Vec<String>,
    is_for_tests: bool,
}

impl Scope {
    /// The scope of a `module` that holds `items`.
    fn new(module: String, items: &[Item], is_for_tests: bool) -> Self {
        let children = items.iter().filter_map(|item| match item {
            Item::Mod(child) => Some(child.ident.to_string()),
            _ => None,
        });
        Self { module, children: children.collect(), is_for_tests }
    }

    /// Spells out a path that is relative to this module.
    fn absolute(&self, names: &[String]) -> String {
        let is_relative =
            matches!(&*names[0], "self" | "super") || self.children.contains(&names[0]);
        let mut path = if is_relative { self.module.split("::").collect() } else { Vec::new() };
        for name in names {
            match name.as_str() {
                "self" => {}
                "super" => drop(path.pop()),
                name => path.push(name),
            }
        }
        path.join("::")
    }
}

/// Walks a file, and collects its imports.
struct Reader {
    scope: Scope,
    found: Vec<Import>,
}

impl Reader {
    /// Notes the path of `names`, which a re-export offers under `public_name`.
    fn note(&mut self, names: &[String], public_name: Option<String>) {
        self.found.push(Import {
            path: self.scope.absolute(names),
            offered_as: public_name.map(|name| format!("{}::{name}", self.scope.module)),
            is_for_tests: self.scope.is_for_tests,
        });
    }

    /// Notes a path in code. One name alone is local, or else a `use` has brought it in.
    fn note_in_code(&mut self, names: &[String]) {
        if names.len() > 1 || names.iter().any(|name| name.ends_with('!')) {
            self.note(names, None);
        }
    }

    /// Notes each leaf of a `use` tree that follows `prefix`.
    fn read_tree(&mut self, prefix: &[String], tree: &UseTree, is_public: bool) {
        let with = |name: String| [prefix, &[name]].concat();
        let (name, new_name) = match tree {
            UseTree::Path(path) => {
                return self.read_tree(&with(path.ident.to_string()), &path.tree, is_public);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.read_tree(prefix, tree, is_public));
            }
            UseTree::Name(leaf) => (leaf.ident.to_string(), leaf.ident.to_string()),
            UseTree::Rename(leaf) => (leaf.ident.to_string(), leaf.rename.to_string()),
            UseTree::Glob(_) => ("*".to_owned(), "*".to_owned()),
        };
        self.note(&with(name), is_public.then_some(new_name));
    }

    /// Notes each run of names joined by `::`, as the arguments of a macro have no fixed grammar.
    fn read_tokens(&mut self, tokens: TokenStream) {
        let (mut names, mut colons) = (Vec::<String>::new(), 0);
        let mut tokens = tokens.into_iter().peekable();
        while let Some(token) = tokens.next() {
            match token {
                TokenTree::Punct(sign) if sign.as_char() == ':' => {
                    colons += 1;
                    continue;
                }
                TokenTree::Ident(name) => {
                    if colons != 2 {
                        self.note_in_code(&mem::take(&mut names));
                    }
                    let is_macro = tokens.peek().is_some_and(is_bang);
                    names.push(format!("{name}{}", if is_macro { "!" } else { "" }));
                }
                other => {
                    self.note_in_code(&mem::take(&mut names));
                    if let TokenTree::Group(group) = other {
                        self.read_tokens(group.stream());
                    }
                }
            }
            colons = 0;
        }
        self.note_in_code(&names);
    }
}

impl Visit<'_> for Reader {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        let Some((_, items)) = &module.content else { return };
        let name = format!("{}::{}", self.scope.module, module.ident);
        let is_for_tests = self.scope.is_for_tests || module.attrs.iter().any(is_cfg_test);
        let outer = mem::replace(&mut self.scope, Scope::new(name, items, is_for_tests));
        visit::visit_item_mod(self, module);
        self.scope = outer;
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.read_tree(&[], &item.tree, !matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note_in_code(&names_in(path));
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &Macro) {
        let mut names = names_in(&call.path);
        names.last_mut().unwrap().push('!');
        self.note_in_code(&names);
        self.read_tokens(call.tokens.clone());
    }

    fn visit_meta_list(&mut self, attribute: &MetaList) {
        self.read_tokens(attribute.tokens.clone());
    }

    /// The path in `pub(in crate::robots)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

/// The names along a path, without their generic arguments.
fn names_in(path: &syn::Path) -> Vec<String> {
    path.segments.iter().map(|segment| segment.ident.to_string()).collect()
}

/// Tells whether a token is the `!` of a macro, and not the start of `!=`.
fn is_bang(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Punct(sign) if sign.as_char() == '!' && sign.spacing() == Spacing::Alone)
}

/// Tells whether an attribute is `#[cfg(test)]`.
fn is_cfg_test(attribute: &Attribute) -> bool {
    let list = attribute.meta.require_list();
    list.is_ok_and(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

/// The paths that `text` imports, if it is the file of `crate::a::b`.
fn paths_in(text: &str) -> Vec<String> {
    imports("crate::a::b", &syn::parse_file(text).unwrap())
        .into_iter()
        .map(|import| import.path)
        .collect()
}

#[test]
fn a_use_tree_gives_each_of_its_leaves() {
    assert_eq!(
        paths_in("use crate::{c::{self, D as E}, f::*}; use super::g; use std::fs;"),
        ["crate::c", "crate::c::D", "crate::f::*", "crate::a::g", "std::fs"]
    );
}

#[test]
fn paths_are_found_in_types_and_expressions() {
    assert_eq!(
        paths_in("mod c; fn f(_: Vec<super::D>) { self::e(c::F, super::super::g::H); }"),
        ["crate::a::D", "crate::a::b::e", "crate::a::b::c::F", "crate::g::H"]
    );
}

#[test]
fn paths_are_found_in_the_arguments_of_macros_and_attributes() {
    assert_eq!(
        paths_in("#[arg(value = crate::c::D)] fn f() { vec![G { h: super::i(dbg!(j != 1)) }]; }"),
        ["crate::c::D", "vec!", "crate::a::i", "dbg!"]
    );
}

#[test]
fn an_inline_module_moves_the_start_of_relative_paths() {
    assert_eq!(
        paths_in("mod c { use super::D; } use super::E;"),
        ["crate::a::b::D", "crate::a::E"]
    );
}

#[test]
fn comments_strings_and_visibilities_import_nothing() {
    assert!(
        paths_in("/// [`crate::c`]\npub(in crate::a) const D: &str = \"crate::e\";").is_empty()
    );
}
