//! What a front end supplies: a place where records are kept, the time, and real randomness.

use std::any::Any;
use std::time::Duration;

use async_trait::async_trait;
use chrono::NaiveDate;

/// The largest file that is read or written, in mebibytes.
pub(super) const FILE_LIMIT_MIB: u64 = 16;

/// The right to write one name. It lasts until it is dropped, or its holder dies.
pub type Lock = Box<dyn Any>;

/// The clock and the randomness of the machine.
#[derive(Clone, Copy, Debug)]
pub struct Host {
    /// Gives the local date.
    pub today: fn() -> NaiveDate,
    /// Gives the time until that date changes.
    pub rest_of_day: fn() -> Duration,
    /// Gives the milliseconds since 1970 began in UTC.
    pub now: fn() -> i64,
    /// Gives random bits, for ids.
    pub random: fn() -> u64,
    /// Gives a seed for when the player names none. It has 32 bits, which is short to share.
    pub seed: fn() -> u32,
}

/// Named files, which several copies of the app may share. A failure is a reason for the player.
///
/// Every method is `async` because a browser's database is. A folder answers at once.
#[async_trait(?Send)]
pub trait Storage {
    /// Lists every name in use, each with a number that is higher for a later write.
    async fn list(&self) -> Result<Vec<(String, u128)>, String>;

    /// Reads a file of at most `FILE_LIMIT_MIB`, if there is one. A reason follows its name.
    async fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// Replaces a file whole, or leaves it as it was.
    async fn write(&self, name: &str, text: &str) -> Result<(), String>;

    /// Removes a file.
    async fn remove(&self, name: &str) -> Result<(), String>;

    /// Locks a name, unless another copy of the app holds it.
    async fn try_lock(&self, name: &str) -> Option<Lock>;

    /// Locks a name as soon as it is free, unless that takes too long.
    async fn lock(&self, name: &str) -> Option<Lock>;

    /// Says where a file is, in words that are safe to print.
    fn describe(&self, name: &str) -> String;
}
