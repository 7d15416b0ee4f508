//! The students' reports that `--reports` asks for.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::check::report::{file_names, signature};
use crate::check::{GAMES, Student};
use crate::cli::destination::Destination;
use crate::files::{Output, SignalCleanup, WriteError, read_text};

/// The reports that are being written. A folder gets each as it comes, and standard output all at
/// the end, in the order of the submissions.
pub(super) struct Reports<'a> {
    folder: &'a Destination,
    /// The game, if the command is one game's.
    game: Option<&'a str>,
    cleanup: &'a SignalCleanup,
    /// Each report's file, and its text while that waits for standard output.
    reports: Vec<(String, OnceLock<String>)>,
    /// The first that couldn't be written.
    unwritten: OnceLock<WriteError>,
}

impl<'a> Reports<'a> {
    /// Creates the folder for the reports on `students`.
    pub(super) fn start(
        folder: &'a Destination,
        game: Option<&'a str>,
        students: &[Student],
        cleanup: &'a SignalCleanup,
    ) -> Result<Self, WriteError> {
        folder.create_folder()?;
        let paths = Vec::from_iter(students.iter().map(|student| student.path.clone()));
        let reports = file_names(&paths).into_iter().map(|name| (name, OnceLock::new()));
        Ok(Self { folder, game, cleanup, reports: reports.collect(), unwritten: OnceLock::new() })
    }

    /// Takes the report on the submission at `place`.
    pub(super) fn add(&self, place: usize, text: String) {
        let (name, waiting) = &self.reports[place];
        let Some(folder) = self.folder.path() else { return drop(waiting.set(text)) };
        if let Err(error) =
            Output::save(&self.free_path(folder.join(name)), text.as_bytes(), self.cleanup)
        {
            let _ = self.unwritten.set(error);
        }
    }

    /// Gives `path`, or if another game's report is there, a path that has this game's name too.
    fn free_path(&self, path: PathBuf) -> PathBuf {
        match self.is_another_games(&path) {
            true => path.with_extension(format!("{}.txt", self.game.unwrap_or("all"))),
            false => path,
        }
    }

    /// Tells whether the file at `path` is a report on another game.
    fn is_another_games(&self, path: &Path) -> bool {
        let text = path.is_file().then(|| read_text(path).ok()).flatten().unwrap_or_default();
        let games = GAMES.iter().map(|game| Some(game.brief.name)).chain([None]);
        let signed = games.filter_map(|game| Some((text.find(&signature(game))?, game)));
        signed.min().is_some_and(|(_, game)| game != self.game)
    }

    /// Prints the reports that are waiting, and gives the first failure.
    pub(super) fn finish(self) -> Result<(), WriteError> {
        let waiting: Vec<String> =
            self.reports.into_iter().filter_map(|it| it.1.into_inner()).collect();
        let printed = std::io::stdout().write_all(waiting.join("\n").as_bytes());
        printed.map_err(|error| self.folder.write_error(error))?;
        self.unwritten.into_inner().map_or(Ok(()), Err)
    }
}
