//! Loading the Battleships files, with a message that starts `FILE:LINE: ` for any fault.

use std::path::Path;
use std::str::FromStr;

use super::read::{read_input, read_text};
use crate::battleships::solitaire::{self, Puzzle};
use crate::battleships::{Board, FileError, Missiles};
use crate::support::text::visible_path;

/// A file's fault, worded for the user.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct LoadError(String);

/// Loads a board file.
pub(crate) fn load_board(path: &Path) -> Result<Board, LoadError> {
    load(path)
}

/// Loads a missile file.
pub(crate) fn load_missiles(path: &Path) -> Result<Missiles, LoadError> {
    load(path)
}

/// Loads a solitaire, from standard input if the path is `-`.
pub(crate) fn load_solitaire(path: &Path) -> Result<Puzzle, LoadError> {
    let (name, text) = match path == Path::new("-") {
        true => ("standard input".to_owned(), read_input()),
        false => (visible_path(path), read_text(path)),
    };
    let text = text.map_err(|error| LoadError(format!("{name}: {error}")))?;
    text.parse().map_err(|error: solitaire::Error| LoadError(error.in_file(&name)))
}

/// Reads and parses a file, and says where it is at fault.
fn load<T: FromStr<Err = FileError>>(path: &Path) -> Result<T, LoadError> {
    let name = visible_path(path);
    let text = read_text(path).map_err(|error| LoadError(format!("{name}: {error}")))?;
    text.parse().map_err(|error: FileError| LoadError(error.in_file(&name)))
}
