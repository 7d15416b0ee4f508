//! The package's Rust files, read and parsed.

use std::path::{MAIN_SEPARATOR, PathBuf};

use crate::common::{shipped, sources};

/// One Rust file.
pub struct Source {
    /// Its path from the package's root, with `/` between the parts.
    pub path: String,
    pub text: String,
    pub syntax: syn::File,
}

impl Source {
    /// Parses `text` as the file at `path`.
    pub fn new(path: &str, text: &str) -> Self {
        let syntax = syn::parse_file(text).unwrap_or_else(|error| panic!("{path}: {error}"));
        Self { path: path.to_owned(), text: text.to_owned(), syntax }
    }

    /// Every Rust file at or under `path`.
    pub fn all_under(path: &str) -> Vec<Self> {
        let parse = |(on_disk, text): (PathBuf, String)| {
            let from_root = on_disk.strip_prefix(shipped("")).unwrap().to_str().unwrap();
            Self::new(&from_root.replace(MAIN_SEPARATOR, "/"), &text)
        };
        sources(&shipped(path)).into_iter().map(parse).collect()
    }
}
