//! The list of saved games of every kind: reading it, deleting from it, and keeping it short.

use std::cmp::Reverse;

use chrono::NaiveDate;

use super::file_name::{FileName, next_number};
use super::record::{SavedGame, Stamp, Unusable, decode_game};
use super::results::Statistics;
use super::storage::Storage;
use super::store::Saves;
use crate::play::Summary;
use crate::play::battleships::{duel::Duel, raid::Raid, table::Table};
use crate::play::mastermind::{codebreak::Codebreak, puzzle::Puzzle};
use crate::play::robots::viewing::Viewing;
use crate::support::sort::sorted_by_key;

/// How many finished games are kept.
pub(super) const FINISHED_KEPT: usize = 100;
/// What is said of a game that can't be had.
pub(super) const OPEN_ELSEWHERE: &str = "That game is open in another copy of Parlour.";
/// What is said of a game that has gone since it was listed.
pub(super) const GONE: &str = "That game is no longer there.";

/// Every kind of game.
const KINDS: [Kind; 6] = [
    Kind::of::<Puzzle>(),
    Kind::of::<Codebreak>(),
    Kind::of::<Raid>(),
    Kind::of::<Duel>(),
    Kind::of::<Table>(),
    Kind::of::<Viewing>(),
];

/// One kind of game, and how to sum up the text of one of its files.
struct Kind {
    name: &'static str,
    summarise: fn(&str) -> Result<(Summary, Stamp), Unusable>,
}

impl Kind {
    /// The kind of `G`.
    const fn of<G: SavedGame>() -> Self {
        let summarise =
            |text: &str| decode_game::<G>(text).map(|(it, stamp)| (it.summary(), stamp));
        Self { name: G::KIND, summarise }
    }
}

/// One saved game in a list.
#[derive(Clone, Debug)]
pub struct Listing {
    pub(super) name: FileName,
    pub id: Option<String>,
    pub summary: Summary,
    /// The day of its last move, if that is known.
    pub day: Option<NaiveDate>,
}

impl Listing {
    /// Tells whether it is a game of `G`.
    pub fn is<G: SavedGame>(&self) -> bool {
        self.name.kind == G::KIND
    }

    /// The name of its file.
    pub fn file(&self) -> &str {
        &self.name.text
    }

    /// The kind of its record.
    pub fn kind(&self) -> &str {
        &self.name.kind
    }

    /// Tells whether it has ended and been counted.
    pub fn is_finished(&self) -> bool {
        self.name.is_finished
    }

    /// Tells whether a file with `id` still holds this game, and not a later one under its name.
    pub(super) fn has_id(&self, id: &Option<String>) -> bool {
        self.id.is_none() || self.id == *id
    }
}

/// All that is stored, as a player would have it listed.
#[derive(Debug, Default)]
pub struct Catalogue {
    /// The unfinished games, then the finished ones, each the latest first.
    pub games: Vec<Listing>,
    /// The name of each file that can't be used, and a sentence on why.
    pub unusable: Vec<(String, String)>,
}

impl<S: Storage> Saves<S> {
    /// Reads every file, and so reports every one that is unusable.
    pub async fn catalogue(&self) -> Catalogue {
        let games = self.games().await;
        self.settings().await;
        self.load_shared::<Statistics>().await;
        let explain = |(name, fault): (String, String)| {
            let sentence = format!("{} {fault}.", self.storage.describe(&name));
            (name, sentence)
        };
        Catalogue { games, unusable: self.unusable().into_iter().map(explain).collect() }
    }

    /// Finds the game whose id is `key`, or whose file is called that.
    pub async fn find(&self, key: &str) -> Option<Listing> {
        for name in self.files().await {
            let is_it = |it: &Listing| it.id.as_deref() == Some(key) || it.file() == key;
            if let Some(listing) = self.listing(&name).await.filter(is_it) {
                return Some(listing);
            }
        }
        None
    }

    /// Lists the unfinished games, then the finished ones, each the latest first.
    pub(super) async fn games(&self) -> Vec<Listing> {
        let mut games = self.unfinished().await;
        games.extend(self.listings(self.finished_files().await).await);
        games
    }

    /// Lists the games that can be resumed, the latest first.
    pub async fn unfinished(&self) -> Vec<Listing> {
        self.listings(self.files().await.into_iter().filter(|name| !name.is_finished).collect())
            .await
    }

    /// Deletes a game, unless another copy of the app has it open. Its result stays, and so does the
    /// fact that the player has seen something of its secret.
    pub async fn delete(&self, listing: &Listing) {
        if listing.is_finished() {
            return self.remove(listing).await;
        }
        let Some(_lock) = self.storage.try_lock(&listing.name.text).await else {
            return self.notify(OPEN_ELSEWHERE);
        };
        match self.listing(&listing.name).await.filter(|now| listing.has_id(&now.id)) {
            Some(now) => self.remember_seen(now.summary.exposes).await,
            None => return self.notify(GONE),
        }
        self.remove(listing).await;
    }

    /// Keeps a game that has just been counted, and lets the oldest go. The caller holds the
    /// statistics, so no other copy of the app takes the same number. Tells whether it is kept.
    pub(super) async fn keep_finished<G: SavedGame>(&self, game: &G, stamp: &Stamp) -> bool {
        let (mut older, unusable) = (self.finished_files().await, self.unusable());
        let taken: Vec<usize> = older.iter().map(|name| name.number).collect();
        if !self.write_game(&FileName::new(G::KIND, true, next_number(&taken)), game, stamp).await {
            return false;
        }
        older.retain(|name| !unusable.contains_key(&name.text));
        for name in older.iter().skip(FINISHED_KEPT - 1) {
            if self.listing(name).await.is_some() {
                // If it can't be removed, the list is only longer.
                let _ = self.storage.remove(&name.text).await;
            }
        }
        true
    }

    /// Removes a game's file, or reports why not.
    async fn remove(&self, listing: &Listing) {
        if let Err(reason) = self.storage.remove(&listing.name.text).await {
            self.notify(format_args!("Not deleted. {reason}."));
        }
    }

    /// Notes that the player has seen something of a secret whose game is about to go.
    async fn remember_seen(&self, secret_id: Option<String>) {
        if let Some(secret_id) = secret_id
            && let Some(mut shared) = self.take_turn::<Statistics>().await
        {
            self.update(&mut shared, |file| file.dropped_secrets.push(secret_id.clone())).await;
        }
    }

    /// Lists the files of finished games, the last to end first.
    async fn finished_files(&self) -> Vec<FileName> {
        let names = self.files().await.into_iter().filter(|name| name.is_finished);
        sorted_by_key(names, |name| Reverse(name.number))
    }

    /// Sums up those of the files that are usable games.
    async fn listings(&self, names: Vec<FileName>) -> Vec<Listing> {
        let mut listings = Vec::new();
        for name in &names {
            listings.extend(self.listing(name).await);
        }
        listings
    }

    /// Sums up a file, if it is a usable game.
    async fn listing(&self, name: &FileName) -> Option<Listing> {
        let kind = KINDS.iter().find(|kind| kind.name == name.kind)?;
        let (summary, Stamp { id, day }) = self.load(name, kind.summarise).await?;
        Some(Listing { name: name.clone(), id, summary, day })
    }
}
