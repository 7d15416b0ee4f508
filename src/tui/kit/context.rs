//! What every screen can reach: the saves, the workers, seeds, the clipboard and the notices.

use std::fmt::Display;
use std::path::PathBuf;

use pollster::FutureExt;

use super::Workers;
use crate::files::SignalCleanup;
use crate::play::Settings;
use crate::saves::{Folder, OpenGame, SavedGame, Saves};
use crate::support::text::capitalised;

/// What is said when a saved game is taken up.
pub(crate) const RESUMED: &str = "Resumed where you left off.";
/// What is said when background work can't start.
const NO_THREAD: &str = "The system has no thread to spare for the work. Any key tries again.";

/// The world outside the screens. Tests replace the parts that would differ from run to run.
pub(crate) struct Context {
    /// A folder answers at once, so each call on it is simply blocked on.
    pub(crate) saves: Saves<Folder>,
    pub(crate) workers: Workers,
    pub(crate) cleanup: SignalCleanup,
    /// Gives a seed for when the player names none.
    pub(crate) fresh_seed: fn() -> u32,
    /// Where a picture or a board file goes, unless its name says otherwise.
    pub(crate) folder: PathBuf,
    /// The text that is to go to the clipboard.
    pub(crate) to_copy: Option<String>,
    notices: Vec<String>,
}

impl Context {
    /// Makes the context of a real run.
    pub(crate) fn new(saves: Saves<Folder>, workers: Workers) -> Self {
        Self {
            saves,
            workers,
            cleanup: SignalCleanup::unwatched(),
            fresh_seed: crate::system::fresh_seed,
            folder: std::env::current_dir().unwrap_or_default(),
            to_copy: None,
            notices: Vec::new(),
        }
    }

    /// Takes up the latest saved game that `is_wanted`, and tells the player so.
    pub(crate) fn resume<T: SavedGame>(
        &mut self,
        is_wanted: impl Fn(&T) -> bool,
    ) -> Option<OpenGame<T, Folder>> {
        self.saves.resume(is_wanted).block_on().inspect(|_| self.tell(RESUMED))
    }

    /// The choices last made for a new game.
    pub(crate) fn settings(&self) -> Settings {
        self.saves.settings().block_on()
    }

    /// Changes the choices that the next new game starts from.
    pub(crate) fn remember(&self, change: impl Fn(&mut Settings)) {
        self.saves.remember(change).block_on();
    }

    /// Finds the file that a typed name means. There is no shell here to expand `~`.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        match name.strip_prefix("~/").zip(std::env::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => self.folder.join(name),
        }
    }

    /// Has `text` go to the clipboard, and says so.
    pub(crate) fn copy(&mut self, text: String) {
        self.to_copy = Some(text);
        self.tell("Copied, if this terminal allows it. It is also printed when you quit.");
    }

    /// Gives what came of a request, or else tells the player why it is refused.
    pub(crate) fn granted<T>(&mut self, outcome: Result<T, impl Display>) -> Option<T> {
        outcome.inspect_err(|refusal| self.tell(refusal)).ok()
    }

    /// Shows a notice until the next key or click.
    pub(crate) fn tell(&mut self, notice: impl Display) {
        self.add_notice(capitalised(&notice.to_string()));
    }

    /// The notices that are showing.
    pub(crate) fn notices(&self) -> &[String] {
        &self.notices
    }

    /// Shows what the saves and the workers have to report.
    pub(crate) fn gather_notices(&mut self) {
        if self.workers.take_failure() {
            self.tell(NO_THREAD);
        }
        self.saves.take_notices().into_iter().for_each(|notice| self.add_notice(notice));
    }

    /// Takes the notices down.
    pub(crate) fn clear_notices(&mut self) {
        self.notices.clear();
    }

    /// Shows a notice as it is, unless it is showing already.
    fn add_notice(&mut self, notice: String) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}
