//! The form that every stored file has: one JSON object with the version of its kind, checked as it
//! is loaded.

use chrono::{NaiveDate, NaiveTime};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;
use serde_json::{Map, Value};

use crate::play::{Invalid, Resumable, Summary};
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

/// Any mode that has a record, without its type.
pub trait SavedGame {
    /// See [`Recorded::KIND`].
    fn kind(&self) -> &'static str;
    /// The text of its file.
    fn text(&self, stamp: &Stamp) -> String;
    /// See [`Resumable::summary`].
    fn describe(&self) -> Summary;
    /// See [`Resumable::mark_seen`].
    fn mark_seen(&mut self);
    /// See [`Resumable::is_in_motion`].
    fn is_in_motion(&self) -> bool;
}

impl<G: Resumable + Recorded> SavedGame for G {
    fn kind(&self) -> &'static str {
        G::KIND
    }

    fn text(&self, stamp: &Stamp) -> String {
        encode(self, stamp)
    }

    fn describe(&self) -> Summary {
        self.summary()
    }

    fn mark_seen(&mut self) {
        Resumable::mark_seen(self);
    }

    fn is_in_motion(&self) -> bool {
        Resumable::is_in_motion(self)
    }
}

/// Reads a game from the text of its file.
pub type Decoder<G> = fn(&str) -> Result<Box<G>, Unusable>;

/// Why a file can't be used. The message follows the file's name.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unusable {
    #[error("is from a newer version of Parlour (format {0})")]
    Newer(u64),
    #[error("is damaged ({})", shortened(&visible(.0), DETAIL_WIDTH))]
    Damaged(String),
    #[error("{0}")]
    Unreadable(String),
}

/// The keys that every game has beside its record, unless it is as format 1 first wrote it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    /// What tells the game from every other, on any device. Its result has the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) id: Option<String>,
    /// The day of its last move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) day: Option<NaiveDate>,
    /// The time of that move, in milliseconds since 1970.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) time: Option<i64>,
    /// The day of a daily puzzle, if it was begun on that day. It then counts for it, whenever it ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) begun: Option<NaiveDate>,
}

impl Stamp {
    /// When the last move was made, as well as that is known: else at the start of its day, or before
    /// all others.
    pub(super) fn moment(&self) -> i64 {
        let midnight = |day: NaiveDate| day.and_time(NaiveTime::MIN).and_utc().timestamp_millis();
        self.time.or(self.day.map(midnight)).unwrap_or(i64::MIN)
    }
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
pub(super) fn encode<T: Recorded>(value: &T, stamp: &Stamp) -> String {
    let versioned = Versioned { version: T::VERSION, record: value.record(), stamp };
    serde_json::to_string_pretty(&versioned).expect("a record is plain data") + "\n"
}

/// Reads a value from the text of its file.
pub fn decode<T: Recorded>(text: &str) -> Result<T, Unusable> {
    match parse::<Version>(text)?.version {
        0 => Err(Unusable::Damaged("there is no format 0".to_owned())),
        version if version > T::VERSION => Err(Unusable::Newer(version)),
        _ => T::restore(parse(text)?).map_err(|fault| Unusable::Damaged(fault.to_string())),
    }
}

/// The text of a game's file, with the id of `stamp` in place of any that it has.
pub(super) fn with_id(text: &str, stamp: &Stamp) -> String {
    let mut keys: Map<String, Value> = parse(text).unwrap_or_default();
    keys.insert("id".to_owned(), stamp.id.clone().into());
    format!("{:#}\n", Value::from(keys))
}

/// Makes an id that is the same each time for one `text`: its FNV-1a hash, without the spacing that
/// an editor may change.
pub(super) fn derived_id(text: &str) -> String {
    /// The hash of nothing.
    const BASIS: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
    /// What each byte is multiplied by.
    const PRIME: u128 = 0x0100_0000_0000_0000_0000_013b;
    let bytes = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let hash = bytes.fold(BASIS, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME));
    format!("{hash:032x}")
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

/// Reads the keys of `text` that a `T` has. The parser's own words mean nothing to a player.
pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Unusable> {
    serde_json::from_str(text).map_err(|error| {
        Unusable::Damaged(match error.classify() {
            Category::Eof if text.trim().is_empty() => "it is empty".to_owned(),
            Category::Eof => "it is cut short".to_owned(),
            Category::Data => format!("something is missing or wrong by line {}", error.line()),
            _ => format!("line {} isn't as Parlour writes it", error.line()),
        })
    })
}
