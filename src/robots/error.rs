//! The ways in which a world can't be described or built.

use super::{Rule, Setup};
use crate::support::text::{grouped, quoted};

/// Something that a world can't have. Its message says what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Error {
    /// The floor can't have this many rows.
    #[error("a floor has 1 to {} rows", grouped(Setup::MAX_SIDE as u64))]
    Rows(usize),
    /// The floor can't have this many columns.
    #[error("a floor has 1 to {} columns", grouped(Setup::MAX_SIDE as u64))]
    Columns(usize),
    /// A world can't have this many robots.
    #[error("a world has 1 to {} robots", grouped(Setup::MAX_ROBOTS as u64))]
    Robots(usize),
    /// This text doesn't name a kind of floor.
    #[error("{} is not a floor: give random, checkerboard or white", quoted(.0))]
    Floor(String),
    /// This text isn't a rule.
    #[error(
        "{} is not a rule: give {} to {} of L (left), R (right), U (turn back) and \
         N (straight on), as in LLRR",
        quoted(.0), Rule::MIN_LETTERS, Rule::MAX_LETTERS
    )]
    Rule(String),
    /// There is no memory for the board or the robots. The message is the brief's.
    #[error("{}", crate::briefs::robots::messages::ALLOCATION)]
    OutOfMemory,
}

/// Makes an empty vector with room for `capacity` items, or says that there is no memory for it.
pub(crate) fn reserved<T>(capacity: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map_err(|_| Error::OutOfMemory)?;
    Ok(items)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_that_cannot_be_had_gives_the_briefs_message() {
        let error = reserved::<u8>(usize::MAX).unwrap_err();
        assert_eq!(error.to_string(), "Array storage could not be allocated");
    }
}
