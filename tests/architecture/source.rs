//! The package's Rust files, read and parsed.

use std::fs;
use std::path::Path;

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
        let on_disk = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
        if let Ok(entries) = fs::read_dir(&on_disk) {
            let names = entries.map(|entry| entry.unwrap().file_name());
            names.flat_map(|name| Self::all_under(&format!("{path}/{}", name.display()))).collect()
        } else if path.ends_with(".rs") {
            vec![Self::new(path, &fs::read_to_string(on_disk).unwrap())]
        } else {
            Vec::new()
        }
    }
}
