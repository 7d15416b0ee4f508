//! Where records are kept: a folder, a browser's database, or memory.

/// The largest file that is read or written, in mebibytes.
pub(super) const FILE_LIMIT_MIB: u64 = 16;

/// Named files, which several copies of the app may share. A failure is a reason for the player.
///
/// Every method is `async` because a browser's database is. A folder answers at once.
#[allow(async_fn_in_trait, reason = "each front end uses its storage on one thread")]
pub trait Storage {
    /// The right to write one name. It lasts until it is dropped, or its holder dies.
    type Lock;

    /// Lists every name in use, each with a number that is higher for a later write.
    async fn list(&self) -> Vec<(String, u128)>;

    /// Reads a file of at most `FILE_LIMIT_MIB`, if there is one. A reason follows its name.
    async fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// Replaces a file whole, or leaves it as it was.
    async fn write(&self, name: &str, text: &str) -> Result<(), String>;

    /// Removes a file.
    async fn remove(&self, name: &str) -> Result<(), String>;

    /// Locks a name, unless another copy of the app holds it.
    async fn try_lock(&self, name: &str) -> Option<Self::Lock>;

    /// Locks a name as soon as it is free, unless that takes too long.
    async fn lock(&self, name: &str) -> Option<Self::Lock>;

    /// Says where a file is, in words that are safe to print.
    fn describe(&self, name: &str) -> String;
}
