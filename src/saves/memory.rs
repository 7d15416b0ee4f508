//! A [`Storage`] in memory, for tests. Its clones share their files, as copies of the app do.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

use super::storage::Storage;

/// A handle on the files.
#[derive(Clone, Debug, Default)]
pub(super) struct Memory(Rc<RefCell<State>>);

/// What the handles share.
#[derive(Debug, Default)]
struct State {
    /// Each file's text, and the number of the write that made it.
    files: BTreeMap<String, (String, u128)>,
    writes: u128,
    locks: BTreeMap<String, Weak<()>>,
    /// The start of the names that can't be written.
    refused: Option<&'static str>,
}

impl Memory {
    /// Writes a file behind the app's back.
    pub(super) fn put(&self, name: &str, text: &str) {
        let state = &mut *self.0.borrow_mut();
        state.writes += 1;
        state.files.insert(name.to_owned(), (text.to_owned(), state.writes));
    }

    /// The text of a file, if there is one.
    pub(super) fn get(&self, name: &str) -> Option<String> {
        self.0.borrow().files.get(name).map(|(text, _)| text.clone())
    }

    /// Has writes fail for the names that start with `start`, or for none.
    pub(super) fn refuse(&self, start: Option<&'static str>) {
        self.0.borrow_mut().refused = start;
    }
}

impl Storage for Memory {
    type Lock = Rc<()>;

    async fn list(&self) -> Vec<(String, u128)> {
        self.0.borrow().files.iter().map(|(name, &(_, written))| (name.clone(), written)).collect()
    }

    async fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.get(name).map(String::into_bytes))
    }

    async fn write(&self, name: &str, text: &str) -> Result<(), String> {
        if self.0.borrow().refused.is_some_and(|start| name.starts_with(start)) {
            return Err("The disk is full".to_owned());
        }
        self.put(name, text);
        Ok(())
    }

    async fn remove(&self, name: &str) -> Result<(), String> {
        self.0.borrow_mut().files.remove(name);
        Ok(())
    }

    async fn try_lock(&self, name: &str) -> Option<Rc<()>> {
        let (lock, locks) = (Rc::new(()), &mut self.0.borrow_mut().locks);
        let holder = locks.entry(name.to_owned()).or_default();
        (holder.strong_count() == 0).then(|| *holder = Rc::downgrade(&lock)).map(|()| lock)
    }

    async fn lock(&self, name: &str) -> Option<Rc<()>> {
        self.try_lock(name).await
    }

    fn describe(&self, name: &str) -> String {
        name.to_owned()
    }
}
