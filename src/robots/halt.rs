//! Why long work on a world stops short.

use super::Error;
use crate::Cancelled;

/// Why long work on a world stops short. The world is left whole either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Halt {
    /// The work was cancelled through its [`Progress`](crate::Progress).
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    /// There is no memory for a copy of the floor.
    #[error("there isn't enough memory for a copy of the floor")]
    OutOfMemory,
}

impl Halt {
    /// Sorts a `result` into an answer, which may be that memory is short, or a cancellation.
    pub(crate) fn sorted<T>(result: Result<T, Self>) -> Result<Result<T, Error>, Cancelled> {
        match result {
            Err(Self::Cancelled(cancelled)) => Err(cancelled),
            answer => Ok(answer.map_err(|_| Error::OutOfMemory)),
        }
    }
}
