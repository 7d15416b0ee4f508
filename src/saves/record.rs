//! The form that every stored file has: one JSON object with the version of its kind, checked as it
//! is loaded.

use chrono::NaiveDate;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::play::{Invalid, Resumable};
use crate::support::text::{BYTE_ORDER_MARK, shortened, visible};

/// How many columns of a fault's description a notice shows.
const DETAIL_WIDTH: usize = 60;

/// A value that is stored in files of its own, through a plain record.
pub trait Recorded: Sized {
    /// The start of its files' names.
    const KIND: &'static str;
    /// The version that this release writes, and the newest that it reads.
    const VERSION: u64;
    /// Its stored form. It reads every earlier version too.
    type Record: Serialize + DeserializeOwned;

    /// Gives the facts to store.
    fn record(&self) -> Self::Record;

    /// Rebuilds the value from stored facts, checking each.
    fn restore(record: Self::Record) -> Result<Self, Invalid>;
}

/// A mode that has a record.
pub trait SavedGame: Resumable + Recorded {}

impl<G: Resumable + Recorded> SavedGame for G {}

/// Why a file can't be used. The message follows the file's name.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Unusable {
    #[error("is from a newer version of Parlour (format {0})")]
    Newer(u64),
    #[error("is damaged ({})", shortened(&visible(.0), DETAIL_WIDTH))]
    Damaged(String),
    #[error("{0}")]
    Unreadable(String),
}

/// The keys that every game has beside its record, unless it is as format 1 first wrote it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stamp {
    /// What tells the game from every other, on any device. Its result has the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) id: Option<String>,
    /// The day of its last move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) day: Option<NaiveDate>,
}

/// A record as it is written.
#[derive(Debug, Serialize)]
struct Versioned<'a, R> {
    version: u64,
    #[serde(flatten)]
    record: R,
    #[serde(flatten)]
    stamp: &'a Stamp,
}

/// The one key that every version has, which is read before the rest.
#[derive(Debug, Deserialize)]
struct Version {
    version: u64,
}

/// Writes a value as the text of its file.
pub(super) fn encode<T: Recorded>(value: &T, stamp: &Stamp) -> serde_json::Result<String> {
    let versioned = Versioned { version: T::VERSION, record: value.record(), stamp };
    Ok(serde_json::to_string_pretty(&versioned)? + "\n")
}

/// Reads a value from the text of its file.
pub(super) fn decode<T: Recorded>(text: &str) -> Result<T, Unusable> {
    match parse::<Version>(text)?.version {
        0 => Err(Unusable::Damaged("there is no format 0".to_owned())),
        version if version > T::VERSION => Err(Unusable::Newer(version)),
        _ => T::restore(parse(text)?).map_err(|fault| Unusable::Damaged(fault.to_string())),
    }
}

/// Reads a game and its stamp from the text of its file.
pub(super) fn decode_game<G: Recorded>(text: &str) -> Result<(G, Stamp), Unusable> {
    Ok((decode(text)?, parse(text)?))
}

/// Gives the text of a file's bytes. An editor may have put a byte-order mark before it.
pub(super) fn text_of(bytes: &[u8]) -> Result<&str, Unusable> {
    let text = str::from_utf8(bytes).map_err(|_| Unusable::Damaged("it isn't UTF-8".to_owned()))?;
    Ok(text.trim_start_matches(BYTE_ORDER_MARK))
}

/// Stores each of `items` as its text.
pub(super) fn texts<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// Reads the keys of `text` that a `T` has.
pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Unusable> {
    serde_json::from_str(text).map_err(|error| Unusable::Damaged(error.to_string()))
}
