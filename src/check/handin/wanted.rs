//! What a problem asks to be handed in.

use std::fs;
use std::path::{Path, PathBuf};

use super::names::{is_called, lower_name};
use crate::briefs::{mastermind, robots};

/// The games whose built-in brief asks for one file, and that file's name.
const FILES: [(&str, &str); 2] =
    [(mastermind::GAME, mastermind::FILE), (robots::GAME, robots::FILE)];

/// A problem's program.
#[derive(Clone, Debug)]
pub(crate) struct Wanted {
    /// The game's name on the command line, or `None` for any other C program.
    pub(crate) game: Option<&'static str>,
    /// The name of a one-file program, or `None` for a project of several files.
    pub(crate) file: Option<String>,
    /// The instructor's solution, which is no student's work even where it lies beside that.
    pub(crate) reference: Option<PathBuf>,
}

impl Wanted {
    /// The program that the built-in brief of `game` asks for.
    pub(crate) fn built_in(game: &'static str) -> Self {
        let file = FILES.iter().find(|(name, _)| *name == game).map(|(_, file)| (*file).to_owned());
        Self { game: Some(game), file, reference: None }
    }

    /// The way from `folder` to the reference, if that lies in it.
    pub(in crate::check) fn reference_in(&self, folder: &Path) -> Option<PathBuf> {
        let reference = fs::canonicalize(self.reference.as_ref()?).ok()?;
        reference.strip_prefix(fs::canonicalize(folder).ok()?).ok().map(Path::to_owned)
    }

    /// The file of the other game of the same built-in brief, which often lies beside this one's.
    pub(super) fn sibling(&self) -> Option<&'static str> {
        let game = self.game?;
        FILES.iter().find(|(name, _)| *name != game).map(|(_, file)| *file)
    }

    /// Tells whether `file` has the name that is asked for, in any letter case.
    pub(in crate::check) fn is_name_of(&self, file: &Path) -> bool {
        self.file.as_ref().is_some_and(|name| is_called(file, name))
    }

    /// What a file's name is likely to contain if it is this program, in lower case.
    pub(super) fn stem(&self) -> Option<String> {
        let stem = self.file.as_ref().map(|file| lower_name(&Path::new(file).with_extension("")));
        stem.or(self.game.map(String::from)).filter(|stem| !stem.is_empty())
    }

    /// Tells whether the name of `file`, without its extension, contains the stem.
    pub(in crate::check) fn resembles(&self, file: &Path) -> bool {
        self.stem().is_some_and(|stem| lower_name(&file.with_extension("")).contains(&stem))
    }

    /// What a message calls the program.
    pub(super) fn label(&self) -> String {
        match (&self.file, self.game) {
            (Some(file), _) => file.clone(),
            (None, Some(game)) => format!("program for {game}"),
            (None, None) => "program for this problem".to_owned(),
        }
    }
}
