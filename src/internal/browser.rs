//! What the browser app is built on: the modes, the saves, and the reading of files and turns.

use std::str::FromStr;

use crate::battleships::FileError;
use crate::robots::{self, Settings};
use crate::support::limit::TooLarge;

/// Every way to play.
pub mod play {
    pub use crate::play::*;
}

/// What is kept between visits.
pub mod saves {
    pub use crate::saves::*;
}

/// Wording numbers and a user's text.
pub mod text {
    pub use crate::support::text::{capitalised, counted, grouped, quoted, visible};
}

pub use crate::support::limit::TEXT_LIMIT_MIB;

/// Refuses the file called `name` if it has more `bytes` than so many mebibytes.
pub fn check_length(name: &str, bytes: f64, limit_mib: u64) -> Result<(), String> {
    match bytes > (limit_mib << 20) as f64 {
        true => Err(format!("{name}: {}", TooLarge(limit_mib))),
        false => Ok(()),
    }
}

/// Reads the text of a board file or a missile file.
pub fn parse_file<T: FromStr<Err = FileError>>(name: &str, text: &str) -> Result<T, String> {
    text.parse().map_err(|error: FileError| error.in_file(name))
}

/// Reads the text of a Robots file.
pub fn parse_robots_file(name: &str, text: &str) -> Result<Settings, String> {
    let worded = |error: robots::SettingsError| {
        format!("{name}: {error}\n{}", text::capitalised(error.note()))
    };
    text.parse().map_err(worded)
}

/// Reads a number of turns, such as `1e18`.
pub fn parse_turns(text: &str) -> Result<u64, String> {
    robots::parse_turns(text).map_err(|error| error.to_string())
}
