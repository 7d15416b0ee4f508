//! What is kept between runs: games, results and settings, as versioned JSON in a [`storage`].
//!
//! Nothing here fails. Trouble becomes a notice for the player, and play goes on.
//!
//! Each kind of record lives in numbered files, such as `duel-1`. One that is damaged, newer or open
//! in another copy of the app is passed over for another number, which is how it is never
//! overwritten.

mod bundle;
mod catalogue;
mod dailies;
mod file_name;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod games;
mod import;
#[cfg(test)]
mod memory;
mod open_game;
mod record;
mod results;
mod settings;
mod storage;
mod store;
#[cfg(test)]
mod tests;

pub use bundle::BUNDLE_LIMIT_MIB;
pub use catalogue::{Catalogue, Listing};
pub use dailies::DailyGame;
#[cfg(not(target_family = "wasm"))]
pub(crate) use folder::Folder;
pub use import::Imported;
pub use open_game::OpenGame;
pub use record::SavedGame;
pub use storage::Storage;
pub use store::Saves;
