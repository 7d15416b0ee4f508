//! Why long work on a world stops short.

use std::alloc::{Layout, handle_alloc_error};

use super::{Board, Error};
use crate::Cancelled;

/// Why long work on a world stops short. The world is left whole either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Cancelled(Cancelled),
    /// There is no memory for a copy of the floor.
    OutOfMemory,
}

impl From<Cancelled> for Halt {
    fn from(cancelled: Cancelled) -> Self {
        Self::Cancelled(cancelled)
    }
}

impl Halt {
    /// Sorts a `result` into an answer, which may be that memory is short, or a cancellation.
    pub(crate) fn sorted<T>(result: Result<T, Self>) -> Result<Result<T, Error>, Cancelled> {
        match result {
            Err(Self::Cancelled(cancelled)) => Err(cancelled),
            answer => Ok(answer.map_err(|_| Error::OutOfMemory)),
        }
    }

    /// Gives the cancellation, for the public functions, which have no other error. With no memory
    /// for a copy of `board` it ends the program, as cloning it would.
    pub(super) fn or_abort(self, board: &Board) -> Cancelled {
        match self {
            Self::Cancelled(cancelled) => cancelled,
            Self::OutOfMemory => handle_alloc_error(Layout::for_value(board.tiles())),
        }
    }
}
