//! A game that is being played: saved after every change, and counted once when it ends.
//!
//! An open game has a file from its start, and holds the lock on it. That is how another copy of the
//! app finds it, even before its first move.

use super::file_name::FileName;
use super::fleets::Fleets;
use super::games::Kind;
use super::listing::{Listing, Unavailable};
use super::record::{Decoder, SavedGame, Stamp, encode, parse};
use super::results::{ResultRecord, Statistics};
use super::storage::Lock;
use super::store::{NotWritten, Saves};
use crate::play::Stage;

/// What is said when a game's secret turns out not to be new to the player.
const SEEN: &str = "You have seen this secret in another game, so this one counts as helped.";

/// A game with its file. It can be read freely, and changed only in a way that saves it.
pub struct OpenGame<G: ?Sized> {
    game: Box<G>,
    stamp: Stamp,
    /// The file that this copy of the app has the sole right to.
    file: Option<(FileName, Lock)>,
    /// The record, without its stamp, when saving was last tried.
    last_record: String,
    state: SaveState,
}

/// How a game's file compares with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SaveState {
    Saved,
    Unsaved,
    /// It is counted and among the finished games.
    Finished,
}

impl<G: SavedGame + ?Sized> OpenGame<G> {
    /// The game.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// What finds the game again.
    pub fn key(&self) -> Option<&str> {
        self.stamp.id.as_deref().or(self.file.as_ref().map(|(name, _)| name.text.as_str()))
    }

    /// Changes the game, and saves it if its facts change. One in motion waits for [`Self::flush`].
    pub async fn change<R>(&mut self, saves: &Saves, change: impl FnOnce(&mut G) -> R) -> R {
        let outcome = change(&mut self.game);
        if !self.game.is_in_motion() && self.has_changed() {
            self.save(saves).await;
        }
        outcome
    }

    /// Saves whatever isn't saved yet, which is also a second try after a failure.
    pub async fn flush(&mut self, saves: &Saves) {
        if self.state == SaveState::Unsaved || self.has_changed() {
            self.save(saves).await;
        }
    }

    /// Removes the game, once the `next` game that it has led to is safely stored.
    pub async fn give_way_to(&mut self, next: &Self, saves: &Saves) {
        if next.state != SaveState::Unsaved {
            self.remove_file(saves).await;
            self.state = SaveState::Finished;
        }
    }

    /// Wraps a game.
    fn new(game: Box<G>, stamp: Stamp, file: Option<(FileName, Lock)>, state: SaveState) -> Self {
        Self { last_record: game.text(&Stamp::default()), game, stamp, file, state }
    }

    /// Tells whether the facts differ from those that saving was last tried with.
    fn has_changed(&self) -> bool {
        self.game.text(&Stamp::default()) != self.last_record
    }

    /// Gets an unfinished game ready for play. One that is over but couldn't be counted is counted now.
    async fn ready(mut self, saves: &Saves) -> Self {
        let summary = self.game.describe();
        if summary.stage == Stage::Over {
            self.state = SaveState::Unsaved;
        } else if summary.secret_id.is_some() {
            let is_exposed = self.is_exposed(saves).await;
            self.mark_if_seen(saves, is_exposed, &saves.load_shared().await.unwrap_or_default());
        }
        self.flush(saves).await;
        self
    }

    /// Writes the game. One that is over is counted, and moves among the finished games.
    async fn save(&mut self, saves: &Saves) {
        if self.state == SaveState::Finished {
            saves.report(self.rewrite_finished(saves).await);
        } else {
            self.restamp(saves);
            let is_over = self.game.describe().stage == Stage::Over;
            self.state = if is_over && saves.report(self.count(saves).await) {
                self.remove_file(saves).await;
                saves.trim_finished().await;
                SaveState::Finished
            } else if saves.report(self.write(saves).await) && !is_over {
                SaveState::Saved
            } else {
                SaveState::Unsaved
            };
        }
        self.last_record = self.game.text(&Stamp::default());
    }

    /// Gives the game an id if it has none, and notes the time of a move. A second try is no move, so
    /// a daily puzzle that is counted late still has its day.
    fn restamp(&mut self, saves: &Saves) {
        let host = saves.host;
        let fresh_id = || format!("{:016x}{:016x}", (host.random)(), (host.random)());
        self.stamp.id.get_or_insert_with(fresh_id);
        if self.stamp.day.is_none() || self.has_changed() {
            let (today, summary) = ((host.today)(), self.game.describe());
            (self.stamp.day, self.stamp.time) = (Some(today), Some((host.now)()));
            if summary.stage > Stage::Untouched
                && summary.daily.is_some_and(|it| it.date() == today)
            {
                self.stamp.begun = Some(today);
            }
        }
    }

    /// Adds the result, unless the game has one already, shows the computer any fleet that it has
    /// fought, and keeps the game for its review.
    async fn count(&mut self, saves: &Saves) -> Result<(), NotWritten> {
        // Another copy stores its result before it removes its game, so looking in this order finds
        // one or the other.
        let is_exposed = self.is_exposed(saves).await;
        let mut shared = saves.lock_shared::<Statistics>().await?;
        let (summary, mut results) =
            (self.game.describe(), shared.files.iter().flat_map(|(_, file)| &file.results));
        if summary.outcome.is_some() && !results.any(|it| it.is_of(&self.stamp, &summary)) {
            self.mark_if_seen(saves, is_exposed, &shared.files);
            let result =
                ResultRecord::of(&self.game.describe(), &self.stamp, &self.checked_text()?);
            saves.update(&mut shared, &|file| file.results.extend(result.clone())).await?;
        }
        if let Some(fleet) = summary.shown_fleet {
            saves.show_fleets(&Fleets(vec![(fleet, self.stamp.clone())])).await?;
        }
        let name = FileName::new(self.game.kind(), true, saves.next_finished().await?);
        saves.write(&name, &self.checked_text()?).await
    }

    /// Writes a finished game again, as after its survivors are revealed or its skill is known,
    /// unless it has been deleted.
    async fn rewrite_finished(&self, saves: &Saves) -> Result<(), NotWritten> {
        let (mut statistics, text) =
            (saves.lock_shared::<Statistics>().await?, self.checked_text()?);
        let result = ResultRecord::of(&self.game.describe(), &self.stamp, &text);
        for (name, file) in &mut statistics.files {
            if result.as_ref().is_some_and(|result| file.add_skill(result)) {
                saves.write(name, &encode(file, &Stamp::default())).await?;
            }
        }
        let finished = saves.finished(Some(self.game.kind())).await?;
        match finished.iter().find(|it| it.stamp.id == self.stamp.id) {
            Some(listing) => saves.write(&listing.name, &text).await,
            None => Ok(()),
        }
    }

    /// Tells whether another unfinished game has shown the player something of this one's secret.
    async fn is_exposed(&self, saves: &Saves) -> bool {
        let Some(secret_id) = self.game.describe().secret_id else { return false };
        let own = self.file.as_ref().map(|(name, _)| name);
        let exposes = |other: &Listing| other.summary.exposed_secret() == Some(&secret_id);
        let others = saves.unfinished().await.unwrap_or_default();
        others.iter().any(|other| Some(&other.name) != own && exposes(other))
    }

    /// Has the game count as helped if its secret `is_exposed` or is known to the `statistics`, and
    /// says so if it didn't already.
    fn mark_if_seen(
        &mut self,
        saves: &Saves,
        is_exposed: bool,
        statistics: &[(FileName, Statistics)],
    ) {
        let summary = self.game.describe();
        let is_known = |id: String| statistics.iter().any(|(_, file)| file.has_seen(&id));
        if !summary.is_helped && (is_exposed || summary.secret_id.is_some_and(is_known)) {
            self.game.mark_seen();
            saves.notify(SEEN);
        }
    }

    /// The text of its file, unless replaying that would fail.
    fn checked_text(&self) -> Result<String, NotWritten> {
        let text = self.game.text(&self.stamp);
        match Kind::named(self.game.kind()).map(|kind| kind.describe(&text)) {
            Some(Err(fault)) => Err(NotWritten::Failed(format!("The game {fault}"))),
            _ => Ok(text),
        }
    }

    /// Writes the game to its file, which it claims first if it has none.
    async fn write(&mut self, saves: &Saves) -> Result<(), NotWritten> {
        let text = self.checked_text()?;
        let file = match self.file.take() {
            Some(file) => file,
            None => saves.claim_unused(self.game.kind()).await?,
        };
        saves.write(&self.file.insert(file).0, &text).await
    }

    /// Removes the game's file, and lets its number go.
    async fn remove_file(&mut self, saves: &Saves) {
        if let Some((name, _lock)) = self.file.take() {
            // If it stays, it can be resumed, and its id keeps it from being counted twice.
            let _ = saves.storage.remove(&name.text).await;
        }
    }
}

impl Saves {
    /// Starts to keep a new game, leaving every saved one as it is. One that has been set up in another
    /// mode keeps the `id` that it had there.
    pub async fn start<G: SavedGame + ?Sized>(
        &self,
        game: Box<G>,
        id: Option<String>,
    ) -> OpenGame<G> {
        self.trim_untouched(&self.unfinished().await.unwrap_or_default()).await;
        OpenGame::new(game, Stamp { id, ..Stamp::default() }, None, SaveState::Unsaved)
            .ready(self)
            .await
    }

    /// Opens a listed game, whose text `decode` reads.
    pub async fn open<G: SavedGame + ?Sized>(
        &self,
        listing: &Listing,
        decode: Decoder<G>,
    ) -> Result<OpenGame<G>, Unavailable> {
        // The lock comes first, or another copy could move between the reading and the locking.
        let lock = self.lock_game(listing).await?;
        let loaded = self.load(&listing.name, |text| Ok((decode(text)?, parse(text)?))).await;
        let (game, stamp) =
            loaded.filter(|(_, stamp)| listing.is_in(stamp)).ok_or(Unavailable::Gone)?;
        let Some(lock) = lock else {
            return Ok(OpenGame::new(game, stamp, None, SaveState::Finished));
        };
        let file = Some((listing.name.clone(), lock));
        Ok(OpenGame::new(game, stamp, file, SaveState::Saved).ready(self).await)
    }
}

impl ResultRecord {
    /// Opens the game that it holds whole, if it does.
    pub fn open<G: SavedGame + ?Sized>(&self, decode: Decoder<G>) -> Option<OpenGame<G>> {
        let text = self.game.as_ref()?.to_string();
        Some(OpenGame::new(decode(&text).ok()?, parse(&text).ok()?, None, SaveState::Finished))
    }
}
