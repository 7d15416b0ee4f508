//! A game's missiles in firing order, and their file's format: a name on each line.

use std::collections::LinkedList;
use std::fmt;
use std::str::FromStr;

use super::error::Fault;
use super::{Error, FileError, Missile, likely_cause};
use crate::support::text::{filled_lines, normalise};

/// One or more missiles in firing order, held in the linked list that the brief asks for.
///
/// They are parsed from the text of a missile file, and print as one.
///
/// ```
/// use parlour::battleships::Missiles;
///
/// let missiles: Missiles = "Single\r\n\r\nV-LINE".parse()?;
/// assert_eq!(missiles.to_string(), "single\nv-line\n");
/// # Ok::<(), parlour::battleships::FileError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Missiles(pub(super) LinkedList<Missile>);

impl Missiles {
    /// Gathers missiles in firing order, if there is at least one.
    pub fn new(missiles: impl IntoIterator<Item = Missile>) -> Result<Self, Error> {
        let list: LinkedList<Missile> = missiles.into_iter().collect();
        if list.is_empty() { Err(Fault::NoMissiles.into()) } else { Ok(Self(list)) }
    }

    /// Lists the missiles in firing order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Missile> + Clone {
        self.0.iter().copied()
    }
}

impl From<Missile> for Missiles {
    /// Makes a list of one missile.
    fn from(missile: Missile) -> Self {
        Self(LinkedList::from([missile]))
    }
}

impl FromStr for Missiles {
    type Err = FileError;

    fn from_str(text: &str) -> Result<Self, FileError> {
        let text = normalise(text);
        let parse = |(number, line): (usize, &str)| {
            line.parse().map_err(|error| {
                FileError::new(Some(number), error, likely_cause::of_missile(&text, line))
            })
        };
        let missiles: Vec<Missile> = filled_lines(&text).map(parse).collect::<Result<_, _>>()?;
        Self::new(missiles).map_err(|error| FileError::new(None, error, None))
    }
}

impl fmt::Display for Missiles {
    /// Writes the text of a missile file.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|missile| writeln!(f, "{missile}"))
    }
}
