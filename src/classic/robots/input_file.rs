//! Getting the input file: by the name given, or by asking for one.

use std::io::{self, BufRead};
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::fault::Fault;
use super::screen::Screen;
use super::version::{MAX_TRIES, Version};
use crate::briefs::robots::messages::PROMPT;
use crate::classic::input::{Answer, Input, MAX_ANSWER, unreadable};
use crate::files::read_text;
use crate::robots::{SettingsError, trusted_output};
use crate::support::text::{grouped, visible_path};

/// An input file that has been read, but not yet checked.
#[derive(Debug)]
pub(super) struct InputFile {
    path: PathBuf,
    pub(super) text: String,
}

impl InputFile {
    /// Reads the file at `path`.
    pub(super) fn read(path: PathBuf) -> Result<Self, SettingsError> {
        let text = read_text(&path).map_err(|error| SettingsError::unreadable(&path, error))?;
        Ok(Self { path, text })
    }

    /// Asks for names until one can be read, or the tries or the input run out.
    pub(super) fn ask(screen: &mut Screen) -> Result<Self, Fault> {
        let mut input = Input::new(io::stdin().lock());
        for _ in 0..MAX_TRIES {
            screen.prompt(PROMPT);
            match next_name(&mut input)?.and_then(Self::read) {
                Ok(file) => return Ok(file),
                Err(error) => Fault::from(error).tell(),
            }
        }
        let folder = env::current_dir().unwrap_or_else(|_| ".".into());
        Err(Fault::noted(
            Version::default().out_of_tries(),
            format!("names are looked up from the current folder, {}.", visible_path(&folder)),
        ))
    }

    /// The output file that an error may replace: one whose name can be trusted, and not this one.
    pub(super) fn trusted_output(&self) -> Option<PathBuf> {
        trusted_output(&self.text).map(PathBuf::from).filter(|output| !self.is(output))
    }

    /// Tells whether `other` is this file, under any name.
    pub(super) fn is(&self, other: &Path) -> bool {
        if self.path.is_file() && other.is_file() {
            return same_file::is_same_file(&self.path, other).unwrap_or(false);
        }
        // That test opens both files, which for a named pipe would wait for its other end.
        let resolved = |path| fs::canonicalize(path).ok();
        resolved(other).is_some_and(|other| Some(other) == resolved(&self.path))
    }
}

/// Reads the next line that isn't empty. The inner error is a name that costs a try; the outer one
/// ends the program.
fn next_name(input: &mut Input<impl BufRead>) -> Result<Result<PathBuf, SettingsError>, Fault> {
    loop {
        match input.answer() {
            Ok(Answer::Line(line)) if line.text().is_empty() => {}
            Ok(Answer::Line(line)) => return Ok(Ok(line.path())),
            Ok(Answer::TooLong) => {
                let why = format!("is a name of more than {} bytes", grouped(MAX_ANSWER as u64));
                return Ok(Err(SettingsError::unreadable(Path::new("…"), why)));
            }
            Ok(Answer::End) => {
                return Err(Fault::new("Standard input ended before an input file was named"));
            }
            Err(error) => return Err(Fault::new(unreadable(&error))),
        }
    }
}
