//! What every screen can reach: the app, the workers, the clipboard and the notices.

use std::fmt::Display;
use std::path::PathBuf;
use std::rc::Weak;

use pollster::FutureExt;

use super::Workers;
use crate::app::{App, Effects};
use crate::files::SignalCleanup;
use crate::support::text::capitalised;

/// What is said when background work can't start.
const NO_THREAD: &str = "The system has no thread to spare for the work. Any key tries again.";

/// The world outside the screens. Tests replace the parts that would differ from run to run.
pub(crate) struct Context {
    /// A folder answers at once, so each call on it is simply blocked on.
    pub(crate) app: App,
    pub(crate) workers: Workers,
    pub(crate) cleanup: SignalCleanup,
    /// The key of the game that is open here, for as long as it is.
    pub(super) playing: Option<Weak<str>>,
    /// Where a picture or a board file goes, unless its name says otherwise.
    pub(crate) folder: PathBuf,
    /// The text that is to go to the clipboard.
    pub(crate) to_copy: Option<String>,
    /// Whether the bell marks hits, sinkings and wins, and whether it is to ring now.
    pub(crate) has_bell: bool,
    pub(crate) rings: bool,
    notices: Vec<String>,
}

impl Context {
    /// Makes the context of a real run.
    pub(crate) fn new(app: App, workers: Workers) -> Self {
        Self {
            has_bell: app.effects().block_on().sound,
            rings: false,
            app,
            workers,
            cleanup: SignalCleanup::unwatched(),
            playing: None,
            folder: std::env::current_dir().unwrap_or_default(),
            to_copy: None,
            notices: Vec::new(),
        }
    }

    /// Tells whether the game that has this key is open here.
    pub(super) fn is_playing(&self, key: &str) -> bool {
        self.playing.as_ref().and_then(Weak::upgrade).is_some_and(|playing| *playing == *key)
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

    /// Turns the bell on or off, for good.
    pub(crate) fn toggle_bell(&mut self) {
        self.has_bell = !self.has_bell;
        let effects = Effects { sound: self.has_bell, ..self.app.effects().block_on() };
        self.app.set_effects(effects).block_on();
        self.tell(if self.has_bell {
            "The bell now marks hits, sinkings and the end."
        } else {
            "The bell is off."
        });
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
        self.app.take_notices().into_iter().for_each(|notice| self.add_notice(notice));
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
