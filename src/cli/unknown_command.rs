//! A word that stands where a command should, and is none: finding it, and the commands that it
//! may mean.
//!
//! The parser can't do this. It takes any word after a game's name for a file, and it knows only
//! the commands of one level.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{self, Path};

use clap::Command;

use super::args::{HELP, command_names, takes_files_or_commands};
use super::failure::Failure;
use crate::support::text::{enumerated, quoted};

/// A command is still recognised with one slip for so many of its letters.
const LETTERS_PER_SLIP: usize = 3;
/// The fewest letters that count as the start of a command.
const SHORTEST_PREFIX: usize = 2;

/// A command that has others under it, as far as the arguments have been read.
struct Level<'a> {
    command: &'a Command,
    /// The words that lead to it, as in `parlour robots`.
    path: String,
}

/// One name of a command.
struct Name<'a> {
    word: &'a str,
    /// The words before it.
    parent: String,
}

/// Refuses the `arguments` of `program` if one stands for a command and is neither that nor a file.
/// Every other fault is left to the parser.
pub(super) fn refuse(
    program: &Command,
    arguments: impl Iterator<Item = OsString>,
) -> Result<(), Failure> {
    let (mut level, mut arguments) = (Level::top(program), arguments.peekable());
    let (mut asks_help, mut follows_flag) = (false, false);
    while let Some(argument) = arguments.next().filter(|_| level.command.has_subcommands()) {
        let word = argument.to_string_lossy();
        let takes_files = takes_files_or_commands(level.command) && !asks_help;
        if word.starts_with('-') {
            let Some(awaits_value) = level.awaits_value(&word) else { break };
            // A value may be left out, as that of `--daily` may.
            arguments.next_if(|next| awaits_value && !next.to_string_lossy().starts_with("--"));
            follows_flag = true;
        } else if let Some(under) = level.under(&word).filter(|_| !follows_flag) {
            level = under;
        } else if word == HELP && !follows_flag {
            asks_help = true;
        } else if takes_files && is_file_name(argument.as_ref()) {
            break;
        } else {
            return Err(Failure::usage(level.fault(program, &word, takes_files)));
        }
    }
    Ok(())
}

impl<'a> Level<'a> {
    /// The level of the program's own name.
    fn top(program: &'a Command) -> Self {
        Self { command: program, path: program.get_name().to_owned() }
    }

    /// The level that `word` leads to, if it is a command here.
    fn under(&self, word: &str) -> Option<Self> {
        let command = self.command.find_subcommand(word)?;
        Some(Self { command, path: format!("{} {word}", self.path) })
    }

    /// Tells whether the next argument may be the value of `flag`, if that is one of this level.
    fn awaits_value(&self, flag: &str) -> Option<bool> {
        let name = flag.strip_prefix("--")?.split('=').next();
        let known = self.command.get_arguments().find(|it| it.get_long() == name)?;
        Some(known.get_action().takes_values() && !flag.contains('='))
    }

    /// The names of the commands at this level.
    fn names(&self) -> Vec<Name<'a>> {
        command_names(self.command).map(|word| Name { word, parent: self.path.clone() }).collect()
    }

    /// The names of the commands one level further down.
    fn names_below(&self) -> Vec<Name<'a>> {
        let levels = self.command.get_subcommands().filter_map(|it| self.under(it.get_name()));
        levels
            .filter(|level| level.command.has_subcommands())
            .flat_map(|level| level.names())
            .collect()
    }

    /// Says what is wrong with `word`, and what to type instead.
    fn fault(&self, program: &'a Command, word: &str, takes_files: bool) -> String {
        let (path, shown) = (&self.path, quoted(word));
        if command_names(self.command).any(|name| name == word) {
            return format!("{shown} must come before the flags, as in `{path} {word} ...`");
        }
        let nor_file = if takes_files { ", nor a file" } else { "" };
        let meant = self.meanings(program, &word.to_lowercase());
        let tip = if meant.is_empty() {
            let names = self.command.get_subcommands().map(Command::get_name);
            format!(
                "give {}; `{path} --help` says what each does",
                enumerated(&Vec::from_iter(names), "or")
            )
        } else {
            format!("did you mean {}?", enumerated(&meant, "or"))
        };
        format!("{shown} is not a command of `{path}`{nor_file}\ntip: {tip}")
    }

    /// The commands that `word` may mean: those of that very name anywhere, or else the nearest from
    /// this level down. One of this level comes before any other that is as near.
    fn meanings(&self, program: &'a Command, word: &str) -> Vec<String> {
        let top = Level::top(program);
        let exact = [self.names(), top.names(), top.names_below()]
            .map(|names| nearest(&names, |name| (name == word).then_some(0)));
        let near = [self.names(), self.names_below()]
            .map(|names| nearest(&names, |name| distance(word, name)));
        exact.into_iter().chain(near).find(|found| !found.is_empty()).unwrap_or_default()
    }
}

/// Spells out the commands among `names` that are at the least `distance`.
fn nearest(names: &[Name], distance: impl Fn(&str) -> Option<usize>) -> Vec<String> {
    let Some(least) = names.iter().filter_map(|name| distance(name.word)).min() else {
        return Vec::new();
    };
    let found = names.iter().filter(|name| distance(name.word) == Some(least));
    found.map(|Name { word, parent }| format!("`{parent} {word}`")).collect()
}

/// How many slips turn `name` into `word`, if they are few or `word` is its start.
fn distance(word: &str, name: &str) -> Option<usize> {
    let slips = strsim::osa_distance(word, name);
    let is_start = word.len() >= SHORTEST_PREFIX && name.starts_with(word);
    (is_start || slips <= name.len() / LETTERS_PER_SLIP).then_some(slips)
}

/// Tells whether `word` is meant as a file: it has an extension or a folder, or something has that name.
fn is_file_name(word: &Path) -> bool {
    word.to_string_lossy().contains(|sign| sign == '.' || path::is_separator(sign))
        || !word.symlink_metadata().is_err_and(|error| error.kind() == ErrorKind::NotFound)
}
