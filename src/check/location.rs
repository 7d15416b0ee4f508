//! Finding the place in the source that a finding is about, so that an editor can jump there.

use std::path::{Path, PathBuf};

use super::finding::{Clue, Finding, Location};
use super::handin::{Sources, strings};
use crate::files::read_text;
use crate::support::text::normalise;

/// The fewest characters of a literal that are taken as the source of part of a line.
const MIN_FRAGMENT: usize = 4;
/// What may stand between a `%` and its conversion.
const MODIFIERS: &str = "0123456789.-+ #*hlLzjt";

/// A program's files, each with its text.
struct Files<'s>(Vec<(&'s Path, String)>);

/// Turns the clue of each of `findings` into a location in `sources`. Files are named from the current
/// folder if the program lies unpacked at the path `handin`.
pub(super) fn locate(findings: Vec<&mut Finding>, sources: &Sources, handin: Option<&Path>) {
    let is_header =
        |name: &&PathBuf| name.extension().is_some_and(|it| it.eq_ignore_ascii_case("h"));
    let names = sources
        .units
        .iter()
        .chain(&sources.fallback_units)
        .chain(sources.code.iter().filter(is_header));
    let read =
        |name| Some((Path::new(name), normalise(&read_text(&sources.root.join(name)).ok()?)));
    let files = Files(names.filter_map(read).collect());
    for finding in findings {
        let found = match finding.clue.take() {
            Some(Clue::Named(line)) => files.named_by(&line),
            Some(Clue::Printed(line, right)) => files.printing(&line, right),
            None => None,
        };
        finding.location =
            found.map(|(name, line, column)| Location { file: shown(name, handin), line, column });
    }
}

/// The file `name` of the program at `handin`, as an editor in the current folder finds it.
fn shown(name: &Path, handin: Option<&Path>) -> String {
    let candidates = handin.into_iter().flat_map(|path| {
        let is_lone =
            path.file_name().is_some_and(|it| it.to_string_lossy().to_lowercase().contains(".c"));
        [Some(path.join(name)), is_lone.then(|| path.with_file_name(name))]
    });
    let path = candidates.flatten().find(|path| path.is_file()).unwrap_or_else(|| name.to_owned());
    path.strip_prefix(".").unwrap_or(&path).to_string_lossy().into_owned()
}

impl<'s> Files<'s> {
    /// The file, line and column that a tool's `line` starts with. Without a column, it is where the
    /// line's code starts.
    fn named_by(&self, line: &str) -> Option<(&'s Path, usize, usize)> {
        let line = line.trim_start_matches("./");
        let after = |name: &Path| line.strip_prefix(name.to_str()?)?.strip_prefix(':');
        let whole = self.0.iter().find_map(|file| Some((file, after(file.0)?)));
        let own =
            || self.0.iter().find_map(|file| Some((file, after(file.0.file_name()?.as_ref())?)));
        let ((name, text), rest) = whole.or_else(own)?;
        let mut numbers = rest.split([':', ',']).map(|word| word.parse::<usize>().ok());
        let number = numbers.next()??;
        let code = text.lines().nth(number.checked_sub(1)?).unwrap_or_default();
        let indent = code.chars().take_while(|character| character.is_whitespace()).count();
        Some((name, number, numbers.next().flatten().unwrap_or(indent + 1)))
    }

    /// The place of the literal that holds the wrong part of what was `printed`, which starts at the
    /// byte `wrong`. A wrong value is in no literal.
    fn printing(&self, printed: &str, wrong: usize) -> Option<(&'s Path, usize, usize)> {
        let covers = |fragment: &&str| {
            let is_telling = fragment.len() >= MIN_FRAGMENT || *fragment == printed.trim();
            let is_around = |(start, _)| {
                let end = start + fragment.len();
                (start..end).contains(&wrong) || end <= wrong && printed[end..].trim().is_empty()
            };
            is_telling
                && fragment.contains(char::is_alphabetic)
                && printed.match_indices(fragment).any(is_around)
        };
        let longest = |literal: &str| {
            let fragments = fragments(literal);
            fragments
                .iter()
                .flat_map(|it| [it.as_str(), it.trim()])
                .filter(covers)
                .map(str::len)
                .max()
        };
        let literals = self.0.iter().flat_map(|(name, text)| {
            strings(text).filter_map(move |(start, it)| Some((longest(it)?, *name, &text[..start])))
        });
        let (_, name, before) = literals.min_by_key(|(length, ..)| usize::MAX - length)?;
        let (line, column) = place_after(before);
        Some((name, line, column))
    }
}

/// The line and the column, each from 1, of what follows the start of a text that is `before` it.
pub(super) fn place_after(before: &str) -> (usize, usize) {
    let column = before.chars().rev().take_while(|&character| character != '\n').count();
    (before.matches('\n').count() + 1, column + 1)
}

/// The parts of a `literal` that are printed as they are: what lies between its conversions and its
/// line ends.
fn fragments(literal: &str) -> Vec<String> {
    let (mut fragments, mut fragment) = (Vec::new(), String::new());
    let mut characters = literal.chars();
    while let Some(character) = characters.next() {
        let printed = match character {
            '\\' => match characters.next() {
                Some('t') => Some('\t'),
                escaped => escaped.filter(|it| !it.is_alphanumeric()),
            },
            '%' => characters.find(|it| !MODIFIERS.contains(*it)).filter(|it| *it == '%'),
            _ => Some(character),
        };
        match printed {
            Some(character) => fragment.push(character),
            None => fragments.push(std::mem::take(&mut fragment)),
        }
    }
    fragments.push(fragment);
    fragments
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A program of one file.
    fn files() -> Files<'static> {
        let text = "/* \"Enter a guess\" */\n  puts(\"Enter a guess\");\n\tprintf(\"%2d right, %d close\\nAgain?\", a, b);\n";
        Files(vec![(Path::new("src/a.c"), text.to_owned())])
    }

    #[test]
    fn a_wrong_word_is_placed_and_a_wrong_value_is_not() {
        let place = |printed, wrong| {
            files().printing(printed, wrong).map(|(_, line, column)| (line, column))
        };
        assert_eq!(place("Enter a guess", 6), Some((2, 8)));
        assert_eq!(place("Enter a guess", 13), Some((2, 8)));
        assert_eq!(place("1 right, 2 close", 11), Some((3, 9)));
        assert_eq!(place("1 right, 2 close", 9), None);
    }

    #[test]
    fn a_tools_place_gets_its_folder_and_a_column() {
        let files = files();
        assert_eq!(files.named_by("./src/a.c:2:5: error: x"), Some((Path::new("src/a.c"), 2, 5)));
        assert_eq!(files.named_by("a.c:2, in main"), Some((Path::new("src/a.c"), 2, 3)));
        assert_eq!(files.named_by("a.c:(.text+0x5): undefined reference"), None);
    }
}
