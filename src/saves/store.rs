//! Reading and writing records in a storage, and telling the player of whatever goes wrong.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Display;

use chrono::NaiveDate;

use super::file_name::{FileName, next_number};
use super::record::{Recorded, SavedGame, Stamp, Unusable, decode, encode, text_of};
use super::storage::{FILE_LIMIT_MIB, Storage};
use crate::support::sort::sorted_by_key;

/// The most unusable files that get a notice each. More would cover the screen, and share one.
const REPORTED_ONE_BY_ONE: usize = 2;

/// All that is kept, and what the player has yet to be told about it.
#[derive(Debug)]
pub struct Saves<S> {
    pub(super) storage: S,
    /// Gives the local date.
    today: fn() -> NaiveDate,
    /// Gives random bits, for ids.
    pub(super) random: fn() -> u64,
    notices: RefCell<Vec<String>>,
    /// Why each unusable file is so, by its name.
    unusable: RefCell<BTreeMap<String, String>>,
    /// Those that the player hasn't been told of.
    unreported: RefCell<Vec<String>>,
}

/// Why a record isn't written.
#[derive(Debug, thiserror::Error)]
enum NotWritten {
    #[error("It would be larger than the limit of {FILE_LIMIT_MIB} MiB")]
    TooLarge,
    #[error("{0}")]
    Failed(String),
}

/// The usable files of a kind that all copies of the app share, oldest first, and the sole right to
/// change them.
pub(super) struct Shared<T, S: Storage> {
    pub(super) files: Vec<(FileName, T)>,
    _turn: S::Lock,
}

impl<S: Storage> Saves<S> {
    /// Opens a storage. The date and real randomness come from the front end.
    pub fn new(storage: S, today: fn() -> NaiveDate, random: fn() -> u64) -> Self {
        let (notices, unusable, unreported) = Default::default();
        Self { storage, today, random, notices, unusable, unreported }
    }

    /// The local date.
    pub fn today(&self) -> NaiveDate {
        (self.today)()
    }

    /// Takes what the player should know since the last call.
    pub fn take_notices(&self) -> Vec<String> {
        let (names, faults) = (self.unreported.take(), self.unusable.borrow());
        let single = |name: &String| {
            Some(format!(
                "{} {}. It is kept as it is.",
                self.storage.describe(name),
                faults.get(name)?
            ))
        };
        let mut notices = self.notices.take();
        match names.len() {
            ..=REPORTED_ONE_BY_ONE => notices.extend(names.iter().filter_map(single)),
            count => notices.push(format!(
                "{count} saved files can't be used, and are kept as they are. The list of games \
                 says why for each: {}.",
                names.join(", ")
            )),
        }
        notices
    }

    /// The files that have been found unusable, by name and with the reason.
    pub(super) fn unusable(&self) -> BTreeMap<String, String> {
        self.unusable.borrow().clone()
    }

    /// Lists every file, the latest written first.
    pub(super) async fn files(&self) -> Vec<FileName> {
        let parsed = |(name, written): (String, _)| Some((written, FileName::parse(&name)?));
        let files = self.storage.list().await.into_iter().filter_map(parsed);
        let files = sorted_by_key(files, |(written, name)| Reverse((*written, name.number)));
        self.unusable.borrow_mut().retain(|it, _| files.iter().any(|(_, name)| name.text == *it));
        files.into_iter().map(|(_, name)| name).collect()
    }

    /// Lists the files of one kind, the latest written first. Finished games aren't among them.
    pub(super) async fn files_of(&self, kind: &str) -> Vec<FileName> {
        self.files().await.into_iter().filter(|name| name.is(kind)).collect()
    }

    /// Loads one file with `decode`, or notes why it can't be used.
    pub(super) async fn load<T>(
        &self,
        name: &FileName,
        decode: fn(&str) -> Result<T, Unusable>,
    ) -> Option<T> {
        let bytes = self.storage.read(&name.text).await.transpose()?.map_err(Unusable::Unreadable);
        let loaded = bytes.and_then(|bytes| decode(text_of(&bytes)?));
        let mut unusable = self.unusable.borrow_mut();
        match &loaded {
            Ok(_) => drop(unusable.remove(&name.text)),
            Err(fault) if unusable.insert(name.text.clone(), fault.to_string()).is_none() => {
                self.unreported.borrow_mut().push(name.text.clone());
            }
            Err(_) => {}
        }
        loaded.ok()
    }

    /// Loads the usable files of a shared kind by rising number, as a copy may change their dates.
    pub(super) async fn load_shared<T: Recorded>(&self) -> Vec<(FileName, T)> {
        let names = sorted_by_key(self.files_of(T::KIND).await, |name| name.number);
        let mut files = Vec::new();
        for name in names {
            files.extend(self.load(&name, decode).await.map(|value| (name, value)));
        }
        files
    }

    /// Waits for its turn at a shared kind, and reads that anew, so that no copy of the app loses
    /// another's change.
    pub(super) async fn take_turn<T: Recorded>(&self) -> Option<Shared<T, S>> {
        let Some(turn) = self.storage.lock(T::KIND).await else {
            self.notify_unsaved(format_args!("Another copy of Parlour holds the {}", T::KIND));
            return None;
        };
        Some(Shared { files: self.load_shared().await, _turn: turn })
    }

    /// Changes the latest shared file, or starts the next if there is none or that one is full.
    /// Tells whether the change is stored.
    pub(super) async fn update<T: Recorded + Default>(
        &self,
        shared: &mut Shared<T, S>,
        change: impl Fn(&mut T),
    ) -> bool {
        if let Some((name, value)) = shared.files.last_mut() {
            change(value);
            match encoded(value, &Stamp::default()) {
                Err(NotWritten::TooLarge) => {}
                text => return self.write(name, text).await,
            }
        }
        let taken: Vec<usize> = self.files_of(T::KIND).await.iter().map(|it| it.number).collect();
        let (name, mut fresh) = (FileName::new(T::KIND, false, next_number(&taken)), T::default());
        change(&mut fresh);
        self.write(&name, encoded(&fresh, &Stamp::default())).await
    }

    /// Writes a game, unless replaying it would fail. Tells whether it is written.
    pub(super) async fn write_game<G: SavedGame>(
        &self,
        name: &FileName,
        game: &G,
        stamp: &Stamp,
    ) -> bool {
        let replayed = |text: String| match decode::<G>(&text) {
            Ok(_) => Ok(text),
            Err(fault) => Err(NotWritten::Failed(format!("The game {fault}"))),
        };
        self.write(name, encoded(game, stamp).and_then(replayed)).await
    }

    /// Queues a notice for the player.
    pub(super) fn notify(&self, notice: impl Display) {
        self.notices.borrow_mut().push(notice.to_string());
    }

    /// Writes one file whole, or reports why not. Tells whether it is written.
    async fn write(&self, name: &FileName, text: Result<String, NotWritten>) -> bool {
        let write =
            async { self.storage.write(&name.text, &text?).await.map_err(NotWritten::Failed) };
        write.await.inspect_err(|reason| self.notify_unsaved(reason)).is_ok()
    }

    /// Tells the player that something isn't saved, and why.
    fn notify_unsaved(&self, reason: impl Display) {
        self.notify(format_args!("Not saved, but you can play on. {reason}."));
    }
}

/// Gives the text of a value's file, unless that is too large to be read again.
fn encoded(value: &impl Recorded, stamp: &Stamp) -> Result<String, NotWritten> {
    let text = encode(value, stamp).map_err(|error| NotWritten::Failed(error.to_string()))?;
    if text.len() as u64 > FILE_LIMIT_MIB << 20 { Err(NotWritten::TooLarge) } else { Ok(text) }
}
