//! Reading and writing records in a storage, and telling the player of whatever goes wrong.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Display;

use super::file_name::{FileName, next_number};
use super::record::{Recorded, Stamp, Unusable, decode, encode, text_of};
use super::storage::{FILE_LIMIT_MIB, Host, Lock, Storage};

/// The most unusable files that get a notice each. More would cover the screen, and share one.
const REPORTED_ONE_BY_ONE: usize = 2;

/// All that is kept, and what the player has yet to be told about it.
pub struct Saves {
    pub(super) storage: Box<dyn Storage>,
    pub host: Host,
    notices: RefCell<Vec<String>>,
    /// Why each unusable file is so, by its name.
    unusable: RefCell<BTreeMap<String, String>>,
    /// Those that the player hasn't been told of.
    unreported: RefCell<Vec<String>>,
}

/// The storage can't say what it holds, for this reason. That is never taken for holding nothing, as
/// a new file could then replace an old one.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("Your saved games can't be listed. {0}.")]
pub struct Unlisted(String);

/// Why a record isn't written.
#[derive(Debug, thiserror::Error)]
pub(super) enum NotWritten {
    #[error("It would be larger than the limit of {FILE_LIMIT_MIB} MiB")]
    TooLarge,
    #[error("{0}")]
    Failed(String),
}

impl From<Unlisted> for NotWritten {
    fn from(Unlisted(reason): Unlisted) -> Self {
        Self::Failed(reason)
    }
}

/// The usable files of a kind that all copies of the app share, oldest first, and the sole right to
/// change them.
pub(super) struct Shared<T> {
    pub(super) files: Vec<(FileName, T)>,
    _lock: Lock,
}

impl Saves {
    /// Opens a storage.
    pub fn new(storage: impl Storage + 'static, host: Host) -> Self {
        let (notices, unusable, unreported) = Default::default();
        Self { storage: Box::new(storage), host, notices, unusable, unreported }
    }

    /// Queues a notice for the player.
    pub fn notify(&self, notice: impl Display) {
        self.notices.borrow_mut().push(notice.to_string());
    }

    /// Takes what the player should know since the last call.
    pub fn take_notices(&self) -> Vec<String> {
        let (names, faults) = (self.unreported.take(), self.unusable.borrow());
        let single = |name: &String| {
            let (file, fault) = (self.storage.describe(name), faults.get(name)?);
            Some(format!("{file} {fault}. It is kept as it is."))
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

    /// The name of each file that has been found unusable, and a sentence on why.
    pub fn unusable(&self) -> Vec<(String, String)> {
        let explain = |(name, fault): (&String, &String)| {
            (name.clone(), format!("{} {fault}.", self.storage.describe(name)))
        };
        self.unusable.borrow().iter().map(explain).collect()
    }

    /// Lists every file, the latest written first.
    pub(super) async fn files(&self) -> Result<Vec<FileName>, Unlisted> {
        let parsed = |(name, written): (String, _)| Some((written, FileName::parse(&name)?));
        let listed = self.storage.list().await.map_err(Unlisted)?;
        let mut files: Vec<_> = listed.into_iter().filter_map(parsed).collect();
        files.sort_by_key(|(written, name)| Reverse((*written, name.number)));
        self.unusable.borrow_mut().retain(|it, _| files.iter().any(|(_, name)| name.text == *it));
        Ok(files.into_iter().map(|(_, name)| name).collect())
    }

    /// Lists the files of one kind by rising number. Finished games aren't among them.
    pub(super) async fn files_of(&self, kind: &str) -> Result<Vec<FileName>, Unlisted> {
        let mut names = self.files().await?;
        names.retain(|name| name.is(kind));
        names.sort_by_key(|name| name.number);
        Ok(names)
    }

    /// Loads one file with `decode`, or notes why it can't be used.
    pub(super) async fn load<T>(
        &self,
        name: &FileName,
        decode: impl FnOnce(&str) -> Result<T, Unusable>,
    ) -> Option<T> {
        let bytes = self.storage.read(&name.text).await.transpose()?.map_err(Unusable::Unreadable);
        let loaded = bytes.and_then(|bytes| decode(text_of(&bytes)?));
        self.note_fault(name, loaded.as_ref().err());
        loaded.ok()
    }

    /// Loads the usable files of a shared kind by rising number, as a copy may change their dates.
    pub(super) async fn load_shared<T: Recorded>(&self) -> Result<Vec<(FileName, T)>, Unlisted> {
        let mut files = Vec::new();
        for name in self.files_of(T::KIND).await? {
            files.extend(self.load(&name, decode).await.map(|value| (name, value)));
        }
        Ok(files)
    }

    /// Locks a shared kind and reads it anew, so that no copy of the app loses another's change.
    pub(super) async fn lock_shared<T: Recorded>(&self) -> Result<Shared<T>, NotWritten> {
        let held = || NotWritten::Failed(format!("Another copy of Parlour holds the {}", T::KIND));
        let lock = self.storage.lock(T::KIND).await.ok_or_else(held)?;
        Ok(Shared { files: self.load_shared().await?, _lock: lock })
    }

    /// Changes the latest shared file, or starts the next if there is none or that one is full.
    pub(super) async fn update<T: Recorded + Default>(
        &self,
        shared: &mut Shared<T>,
        change: &dyn Fn(&mut T),
    ) -> Result<(), NotWritten> {
        if let Some((name, value)) = shared.files.last_mut() {
            change(value);
            match self.write(name, &encode(value, &Stamp::default())).await {
                Err(NotWritten::TooLarge) => {}
                outcome => return outcome,
            }
        }
        let number = next_number(&self.files_of(T::KIND).await?);
        let (name, mut fresh) = (FileName::new(T::KIND, false, number), T::default());
        change(&mut fresh);
        self.write(&name, &encode(&fresh, &Stamp::default())).await?;
        shared.files.push((name, fresh));
        Ok(())
    }

    /// Writes one file whole, unless it would be too large to be read again.
    pub(super) async fn write(&self, name: &FileName, text: &str) -> Result<(), NotWritten> {
        if text.len() as u64 > FILE_LIMIT_MIB << 20 {
            return Err(NotWritten::TooLarge);
        }
        self.storage.write(&name.text, text).await.map_err(NotWritten::Failed)
    }

    /// Claims the first number of one kind of game that has no file.
    pub(super) async fn claim_unused(&self, kind: &str) -> Result<(FileName, Lock), Unlisted> {
        let (taken, mut number) = (self.files_of(kind).await?, 0);
        loop {
            number += 1;
            let name = FileName::new(kind, false, number);
            // Another copy may have written the file and let it go between the look and the claim.
            if !taken.contains(&name)
                && let Some(lock) = self.storage.try_lock(&name.text).await
                && !matches!(self.storage.read(&name.text).await, Ok(Some(_)))
            {
                return Ok((name, lock));
            }
        }
    }

    /// Tells the player if something isn't saved, and why. Tells whether it is saved.
    pub(super) fn report(&self, outcome: Result<(), NotWritten>) -> bool {
        let tell =
            |reason: &_| self.notify(format_args!("Not saved, but you can play on. {reason}."));
        outcome.inspect_err(tell).is_ok()
    }

    /// Notes why a file that has just been read is unusable, or that it isn't.
    fn note_fault(&self, name: &FileName, fault: Option<&Unusable>) {
        let mut unusable = self.unusable.borrow_mut();
        match fault {
            None => drop(unusable.remove(&name.text)),
            Some(fault) if unusable.insert(name.text.clone(), fault.to_string()).is_none() => {
                self.unreported.borrow_mut().push(name.text.clone());
            }
            Some(_) => {}
        }
    }
}
