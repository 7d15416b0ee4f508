//! What every screen can reach: the store, the workers, the date, chance, and the player's ear.

use std::fmt::Display;
use std::path::PathBuf;

use chrono::NaiveDate;

use super::Workers;
use crate::files::SignalCleanup;
use crate::store::{Kept, SavedGame, Store};
use crate::support::text::capitalised;

/// The world outside the screens. Tests replace the parts that would differ from run to run.
pub(crate) struct Context {
    pub(crate) store: Store,
    pub(crate) workers: Workers,
    pub(crate) cleanup: SignalCleanup,
    /// Gives the local date.
    pub(crate) today: fn() -> NaiveDate,
    /// Gives a seed for when the player names none.
    pub(crate) fresh_seed: fn() -> u32,
    /// Where a picture or a board file goes, unless its name says otherwise.
    pub(crate) folder: PathBuf,
    notices: Vec<String>,
}

impl Context {
    /// Makes the context of a real run.
    pub(crate) fn new(store: Store, workers: Workers) -> Self {
        Self {
            store,
            workers,
            cleanup: SignalCleanup::unwatched(),
            today: crate::system::today,
            fresh_seed: crate::system::fresh_seed,
            folder: std::env::current_dir().unwrap_or_default(),
            notices: Vec::new(),
        }
    }

    /// Takes up the latest saved game that `is_wanted`, and tells the player so.
    pub(crate) fn resume<T: SavedGame>(
        &mut self,
        is_wanted: impl Fn(&T) -> bool,
    ) -> Option<Kept<T>> {
        Kept::resume(&self.store, is_wanted).inspect(|_| self.tell("Resumed where you left off."))
    }

    /// Shows a notice until the next key or click.
    pub(crate) fn tell(&mut self, notice: impl Display) {
        self.add_notice(capitalised(&notice.to_string()));
    }

    /// The notices that are showing.
    pub(crate) fn notices(&self) -> &[String] {
        &self.notices
    }

    /// Shows what the store has to report.
    pub(crate) fn gather_notices(&mut self) {
        self.store.take_notices().into_iter().for_each(|notice| self.add_notice(notice));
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
