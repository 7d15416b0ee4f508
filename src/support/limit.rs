//! How long a file may be, wherever it is read.

/// The largest board, missile or Robots file, in mebibytes.
pub const TEXT_LIMIT_MIB: u64 = 1;

/// A file has more than so many mebibytes. The message follows its name.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("is larger than the limit of {0} MiB")]
pub(crate) struct TooLarge(pub(crate) u64);
