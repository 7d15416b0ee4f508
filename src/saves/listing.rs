//! The list of saved games of every kind: reading it, deleting from it, and keeping it short.

use std::cmp::Reverse;

use chrono::NaiveDate;
use futures_util::future::join_all;

use super::file_name::{FileName, next_number};
use super::games::Kind;
use super::record::Stamp;
use super::results::Statistics;
use super::storage::Lock;
use super::store::{NotWritten, Saves, Unlisted};
use crate::play::{Stage, Summary};

/// How many finished games are kept.
pub const FINISHED_KEPT: usize = 1000;
/// How many more may gather before the oldest go, as finding those means reading them all.
const FINISHED_SLACK: usize = 50;
/// How many untouched games are kept, for a page that is reloaded or gone back to.
const UNTOUCHED_KEPT: usize = 10;
/// The name of the lock under which a game is looked for, and started if it isn't there.
pub(super) const OPENING_LOCK: &str = "opening";

/// Why a listed game can't be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unavailable {
    #[error("That game is open in another copy of Parlour.")]
    Elsewhere,
    #[error("That game is no longer there.")]
    Gone,
}

/// One saved game in a list.
#[derive(Clone, Debug)]
pub struct Listing {
    pub(super) name: FileName,
    pub(super) stamp: Stamp,
    pub summary: Summary,
}

impl Listing {
    /// What finds it again: its id, or the name of its file if it has none yet.
    pub fn key(&self) -> &str {
        self.stamp.id.as_ref().unwrap_or(&self.name.text)
    }

    /// The name of its file, and of the lock on that.
    pub fn file(&self) -> &str {
        &self.name.text
    }

    /// The kind of its record.
    pub fn kind(&self) -> &str {
        &self.name.kind
    }

    /// The day of its last move, if that is known.
    pub fn day(&self) -> Option<NaiveDate> {
        self.stamp.day
    }

    /// Tells whether a file with this `stamp` still holds this game, and not a later one under its name.
    pub(super) fn is_in(&self, stamp: &Stamp) -> bool {
        self.stamp.id.is_none() || self.stamp.id == stamp.id
    }
}

impl Saves {
    /// Lists the games that aren't counted yet, the last played first.
    pub async fn unfinished(&self) -> Result<Vec<Listing>, Unlisted> {
        self.listings(&|name| !name.is_finished).await
    }

    /// Lists the finished games of one `kind` or of all, the last to end first.
    pub async fn finished(&self, kind: Option<&str>) -> Result<Vec<Listing>, Unlisted> {
        self.listings(&|name| name.is_finished && kind.is_none_or(|kind| kind == name.kind)).await
    }

    /// Lists every game, the last played first.
    pub async fn games(&self) -> Result<Vec<Listing>, Unlisted> {
        self.listings(&|_| true).await
    }

    /// Finds the game that has this [key](Listing::key).
    pub async fn find(&self, key: &str) -> Result<Option<Listing>, Unlisted> {
        let is_it = |listing: &Listing| listing.key() == key;
        match self.unfinished().await?.into_iter().find(is_it) {
            None => Ok(self.finished(None).await?.into_iter().find(is_it)),
            found => Ok(found),
        }
    }

    /// Tells whether a copy of the app has a game open.
    pub async fn is_open(&self, listing: &Listing) -> bool {
        !listing.name.is_finished && self.storage.try_lock(listing.file()).await.is_none()
    }

    /// Keeps other copies of the app from starting games, if that can be done in good time.
    pub async fn lock_opening(&self) -> Option<Lock> {
        self.storage.lock(OPENING_LOCK).await
    }

    /// Deletes a game. Its result stays, and so does the fact that the player has seen something of
    /// its secret.
    pub async fn delete(&self, listing: &Listing) -> Result<(), Unavailable> {
        let _lock = self.lock_game(listing).await?;
        let now = self.listing(listing.name.clone()).await.filter(|now| listing.is_in(&now.stamp));
        let seen = uncounted_secret(&now.ok_or(Unavailable::Gone)?);
        let removal = async {
            if let Some(seen) = seen {
                let note = |file: &mut Statistics| file.dropped_secrets.push(seen.clone());
                // A full disk is a reason to delete, so this may fail.
                let _ = self.update(&mut self.lock_shared().await?, &note).await;
            }
            self.storage.remove(listing.file()).await.map_err(NotWritten::Failed)
        };
        removal.await.unwrap_or_else(|reason| self.notify(format_args!("Not deleted. {reason}.")));
        Ok(())
    }

    /// Locks the file of a game, unless it is finished, and so is never written.
    pub(super) async fn lock_game(&self, listing: &Listing) -> Result<Option<Lock>, Unavailable> {
        if listing.name.is_finished {
            return Ok(None);
        }
        self.storage.try_lock(listing.file()).await.ok_or(Unavailable::Elsewhere).map(Some)
    }

    /// Removes all but the latest few of the `unfinished` games that were never touched.
    pub(super) async fn trim_untouched(&self, unfinished: &[Listing]) {
        let is_untouched = |listing: &Listing| listing.summary.stage == Stage::Untouched;
        for listing in unfinished.iter().filter(|it| is_untouched(it)).skip(UNTOUCHED_KEPT) {
            if let Some(_lock) = self.storage.try_lock(listing.file()).await
                && self.listing(listing.name.clone()).await.as_ref().is_some_and(is_untouched)
            {
                // If it can't be removed, it only takes room.
                let _ = self.storage.remove(listing.file()).await;
            }
        }
    }

    /// The number for the next finished game. The caller holds the statistics, so no other copy of
    /// the app takes the same.
    pub(super) async fn next_finished(&self) -> Result<usize, Unlisted> {
        Ok(next_number(&self.finished_files().await?))
    }

    /// Lets the games that ended longest ago go, once there are too many.
    pub(super) async fn trim_finished(&self) {
        let count = self.finished_files().await.map_or(0, |names| names.len());
        if count > FINISHED_KEPT + FINISHED_SLACK {
            for listing in self.finished(None).await.iter().flatten().skip(FINISHED_KEPT) {
                // If it can't be removed, the list is only longer.
                let _ = self.delete(listing).await;
            }
        }
    }

    /// Lists the files of finished games.
    async fn finished_files(&self) -> Result<Vec<FileName>, Unlisted> {
        Ok(self.files().await?.into_iter().filter(|name| name.is_finished).collect())
    }

    /// Sums up the usable games among the files that are `wanted`, the latest move first. A browser
    /// reads many files at once in little more time than one.
    async fn listings(&self, wanted: &dyn Fn(&FileName) -> bool) -> Result<Vec<Listing>, Unlisted> {
        let names = self.files().await?.into_iter().filter(wanted);
        let read = join_all(names.map(|name| self.listing(name))).await;
        let mut listings: Vec<Listing> = read.into_iter().flatten().collect();
        listings.sort_by_key(|listing| Reverse(listing.stamp.moment()));
        Ok(listings)
    }

    /// Sums up a file, if it is a usable game.
    pub(super) async fn listing(&self, name: FileName) -> Option<Listing> {
        let kind = Kind::named(&name.kind)?;
        let (summary, stamp) = self.load(&name, |text| kind.describe(text)).await?;
        Some(Listing { name, stamp, summary })
    }
}

/// The secret that a game has shown the player something of, unless its result tells of that.
fn uncounted_secret(listing: &Listing) -> Option<String> {
    let is_counted = listing.name.is_finished && listing.summary.outcome.is_some();
    listing.summary.exposed_secret().filter(|_| !is_counted).cloned()
}
