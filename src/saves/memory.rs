//! A [`Storage`] in memory, for tests. Its clones share their files, as copies of the app do.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

use async_trait::async_trait;

use super::storage::{Host, Lock, Storage};
use crate::play::testing::january;

/// A handle on the files.
#[derive(Clone, Debug, Default)]
pub(crate) struct Memory(Rc<RefCell<State>>);

/// What the handles share.
#[derive(Debug, Default)]
struct State {
    /// Each file's text, and the number of the write that made it.
    files: BTreeMap<String, (String, u128)>,
    writes: u128,
    locks: BTreeMap<String, Weak<()>>,
    /// The start of the names that can't be written.
    refused: Option<&'static str>,
    is_unlistable: bool,
}

/// A machine on the last day of January, whose clock goes on a millisecond each time that it is read.
/// Its ids and seeds are the same in every run of a test.
pub(crate) const HOST: Host = Host {
    today: || january(31),
    rest_of_day: || std::time::Duration::from_secs(9 * 3600 + 30 * 60),
    now: || january(31).and_time(Default::default()).and_utc().timestamp_millis() + tick() as i64,
    random: tick,
    seed: || 1_000_000 + tick() as u32,
};

/// Counts the calls on this thread.
fn tick() -> u64 {
    thread_local!(static CALLS: Cell<u64> = const { Cell::new(0) });
    CALLS.replace(CALLS.get() + 1) + 1
}

impl Memory {
    /// Writes a file behind the app's back.
    pub(crate) fn put(&self, name: &str, text: &str) {
        let state = &mut *self.0.borrow_mut();
        state.writes += 1;
        state.files.insert(name.to_owned(), (text.to_owned(), state.writes));
    }

    /// The text of a file, if there is one.
    pub(crate) fn get(&self, name: &str) -> Option<String> {
        self.0.borrow().files.get(name).map(|(text, _)| text.clone())
    }

    /// Has writes fail for the names that start with `start`, or for none.
    pub(crate) fn refuse(&self, start: Option<&'static str>) {
        self.0.borrow_mut().refused = start;
    }

    /// Has listing fail, or work again.
    pub(crate) fn fail_to_list(&self, fails: bool) {
        self.0.borrow_mut().is_unlistable = fails;
    }
}

#[async_trait(?Send)]
impl Storage for Memory {
    async fn list(&self) -> Result<Vec<(String, u128)>, String> {
        let state = self.0.borrow();
        let names = state.files.iter().map(|(name, &(_, written))| (name.clone(), written));
        if state.is_unlistable { Err("The disk failed".to_owned()) } else { Ok(names.collect()) }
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

    async fn try_lock(&self, name: &str) -> Option<Lock> {
        let (lock, locks) = (Rc::new(()), &mut self.0.borrow_mut().locks);
        let holder = locks.entry(name.to_owned()).or_default();
        (holder.strong_count() == 0).then(|| *holder = Rc::downgrade(&lock))?;
        Some(Box::new(lock))
    }

    async fn lock(&self, name: &str) -> Option<Lock> {
        self.try_lock(name).await
    }

    fn describe(&self, name: &str) -> String {
        name.to_owned()
    }
}
