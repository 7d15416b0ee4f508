//! Getting its input to a program that doesn't ask for it in the brief's way, so that this one mistake
//! doesn't hide the rest of its work.

use std::path::Path;

use super::handin::inside;
use super::script::Script;

/// The most names that are tried.
const MAX_NAMES: usize = 8;
/// The longest name.
const MAX_LENGTH: usize = 120;
/// The longest extension.
const MAX_EXTENSION: usize = 5;
/// The extensions of the files that programs are built from, which no program opens.
const NOT_DATA: [&str; 4] = ["c", "h", "o", "so"];

/// How input is given to a program. By default that is just as its script says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Delivery {
    /// Each file's usual name, and the one under which it is supplied instead.
    pub(super) renames: Vec<(&'static str, String)>,
    /// A name that is given as the one argument.
    pub(super) argument: Option<&'static str>,
    /// How many of the first lines it doesn't ask for.
    pub(super) unasked_lines: usize,
}

impl Delivery {
    /// Gives `script` with its input delivered in this way.
    pub(super) fn applied(&self, mut script: Script) -> Script {
        for (name, _) in &mut script.files {
            if let Some((_, other)) = self.renames.iter().find(|(usual, _)| usual == name) {
                name.clone_from(other);
            }
        }
        if let Some(argument) = self.argument {
            script.arguments = vec![argument.to_owned()];
        }
        Script { unasked_lines: self.unasked_lines, ..script }
    }
}

/// The strings in a program's `text` that look like the names of data files, the likeliest first.
pub(super) fn file_names(text: &str) -> Vec<String> {
    let strings: Vec<&str> = match text.contains('\0') {
        true => text.split('\0').filter(|it| it.ends_with(".txt") && it.is_ascii()).collect(),
        false => text.lines().flat_map(|line| line.split('"').skip(1).step_by(2)).collect(),
    };
    let opened = text.split("fopen(\"").skip(1).filter_map(|rest| rest.split('"').next());
    let (texts, others): (Vec<&str>, Vec<&str>) = strings
        .into_iter()
        .filter(|it| has_data_extension(it))
        .partition(|it| it.ends_with(".txt"));
    let mut names = Vec::new();
    for name in opened.chain(texts).chain(others) {
        let name = name.replace("\\\\", "\\");
        let is_name = (1..=MAX_LENGTH).contains(&name.len()) && !name.contains('%');
        if is_name && names.len() < MAX_NAMES && !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// Tells whether `string` ends as the name of a data file does.
fn has_data_extension(string: &str) -> bool {
    string.rsplit_once('.').is_some_and(|(stem, extension)| {
        (1..=MAX_EXTENSION).contains(&extension.len())
            && extension.bytes().all(|byte| byte.is_ascii_alphabetic())
            && !NOT_DATA.contains(&extension)
            && stem.ends_with(char::is_alphanumeric)
    })
}

/// Tells whether a file of this name lies in a run's own folder, where it can be supplied.
pub(super) fn can_supply(name: &str) -> bool {
    inside(Path::new(name)).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_told_from_messages_formats_and_headers() {
        let source = r#"#include "own.h"
            f = fopen("in.txt", "r"); puts("Done."); printf("%s.txt", name);
            g = fopen("data", "w"); char path[] = "C:\\work\\in.txt", *again = "in.txt";"#;
        assert_eq!(file_names(source), ["in.txt", "data", r"C:\work\in.txt"]);
        assert_eq!(file_names("\x7fELF\0r\0in.txt\0libc.so.6\0"), ["in.txt"]);
    }
}
