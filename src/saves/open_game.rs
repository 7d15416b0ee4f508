//! A game that is being played: saved after every move, and counted once when it ends.

use super::catalogue::{GONE, Listing, OPEN_ELSEWHERE};
use super::file_name::FileName;
use super::record::{SavedGame, Stamp, decode_game};
use super::results::{ResultRecord, Statistics};
use super::storage::Storage;
use super::store::Saves;

/// What is said when a game's secret turns out not to be new to the player.
const SEEN: &str = "You have seen this secret in another game, so this one counts as helped.";

/// A game with its file. It can be read freely, and changed only in a way that saves it.
pub struct OpenGame<G: SavedGame, S: Storage> {
    game: G,
    stamp: Stamp,
    /// The file that this copy of the app has the sole right to.
    file: Option<(FileName, S::Lock)>,
    /// The facts when saving was last tried.
    last_facts: G::Facts,
    standing: Standing,
}

/// How a game's file compares with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Standing {
    Saved,
    Unsaved,
    /// It is counted and among the finished games, and is never written again.
    Finished,
}

impl<G: SavedGame, S: Storage> OpenGame<G, S> {
    /// Opens a game that has been counted already.
    pub(super) fn finished(game: G) -> Self {
        Self::new(game, Stamp::default(), None, Standing::Finished)
    }

    /// The game.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// What tells the game from every other, once it has been started or has moved.
    pub fn id(&self) -> Option<&str> {
        self.stamp.id.as_deref()
    }

    /// Changes the game, and saves it if its facts change. One in motion waits for [`Self::flush`].
    pub async fn change<R>(&mut self, saves: &Saves<S>, change: impl FnOnce(&mut G) -> R) -> R {
        let outcome = change(&mut self.game);
        if !self.game.is_in_motion() && self.game.facts() != self.last_facts {
            self.save(saves).await;
        }
        outcome
    }

    /// Saves whatever isn't saved yet, which is also a second try after a failure.
    pub async fn flush(&mut self, saves: &Saves<S>) {
        if self.standing == Standing::Unsaved || self.game.facts() != self.last_facts {
            self.save(saves).await;
        }
    }

    /// Wraps a game.
    fn new(game: G, stamp: Stamp, file: Option<(FileName, S::Lock)>, standing: Standing) -> Self {
        Self { last_facts: game.facts(), game, stamp, file, standing }
    }

    /// Takes up an unfinished game from the file that this copy of the app has claimed.
    async fn resumed(
        (game, stamp): (G, Stamp),
        file: (FileName, S::Lock),
        saves: &Saves<S>,
    ) -> Self {
        Self::new(game, stamp, Some(file), Standing::Saved).ready(saves).await
    }

    /// Gets a game ready for play. One that is over but couldn't be counted is counted now.
    async fn ready(mut self, saves: &Saves<S>) -> Self {
        if self.game.is_over() {
            self.standing = Standing::Unsaved;
        } else if self.game.secret_id().is_some() {
            let is_exposed = self.is_exposed(saves).await;
            self.mark_if_seen(saves, is_exposed, &saves.load_shared().await);
        }
        self.flush(saves).await;
        self
    }

    /// Writes the game, or removes its file if it is counted or there is nothing to come back to.
    async fn save(&mut self, saves: &Saves<S>) {
        if self.standing == Standing::Finished {
            return;
        }
        let fresh_id = || format!("{:016x}{:016x}", (saves.random)(), (saves.random)());
        self.stamp.id.get_or_insert_with(fresh_id);
        // A second try is no move, so a daily puzzle that is counted late still has its day.
        if self.stamp.day.is_none() || self.game.facts() != self.last_facts {
            self.stamp.day = Some(saves.today());
        }
        let is_over = self.game.is_over();
        self.standing = if is_over && self.count(saves).await {
            self.remove_file(saves).await;
            Standing::Finished
        } else if !is_over && !self.game.is_worth_keeping() {
            self.remove_file(saves).await;
            Standing::Saved
        } else if self.write(saves).await && !is_over {
            Standing::Saved
        } else {
            Standing::Unsaved
        };
        self.last_facts = self.game.facts();
    }

    /// Adds the result, if there is one and the game's id isn't there already, and keeps the game for
    /// its review. Tells whether both are stored.
    async fn count(&mut self, saves: &Saves<S>) -> bool {
        // Another copy stores its result before it removes its game, so looking in this order finds
        // one or the other.
        let is_exposed = self.is_exposed(saves).await;
        let Some(mut shared) = saves.take_turn::<Statistics>().await else { return false };
        let mut results = shared.files.iter().flat_map(|(_, file)| &file.results);
        if self.game.outcome().is_some() && !results.any(|result| result.id == self.stamp.id) {
            self.mark_if_seen(saves, is_exposed, &shared.files);
            let result = ResultRecord::of(&self.game, &self.stamp);
            if !saves.update(&mut shared, |file| file.results.extend(result.clone())).await {
                return false;
            }
        }
        saves.keep_finished(&self.game, &self.stamp).await
    }

    /// Tells whether another unfinished game has shown the player something of this one's secret.
    async fn is_exposed(&self, saves: &Saves<S>) -> bool {
        let Some(secret_id) = self.game.secret_id() else { return false };
        let own = self.file.as_ref().map(|(name, _)| name);
        let exposes = |other: &Listing| other.summary.exposes.as_ref() == Some(&secret_id);
        saves.unfinished().await.iter().any(|other| Some(&other.name) != own && exposes(other))
    }

    /// Has the game count as helped if its secret `is_exposed` or is known to the `statistics`, and
    /// says so if it didn't already.
    fn mark_if_seen(
        &mut self,
        saves: &Saves<S>,
        is_exposed: bool,
        statistics: &[(FileName, Statistics)],
    ) {
        let is_known = |id: String| statistics.iter().any(|(_, file)| file.has_seen(&id));
        if is_exposed || self.game.secret_id().is_some_and(is_known) {
            let before = self.game.facts();
            self.game.mark_seen();
            if self.game.facts() != before {
                saves.notify(SEEN);
            }
        }
    }

    /// Writes the game to its file, which it claims first if it has none.
    async fn write(&mut self, saves: &Saves<S>) -> bool {
        let file = match self.file.take() {
            Some(file) => file,
            None => saves.claim_unused(G::KIND).await,
        };
        saves.write_game(&self.file.insert(file).0, &self.game, &self.stamp).await
    }

    /// Removes the game's file, and lets its number go.
    async fn remove_file(&mut self, saves: &Saves<S>) {
        if let Some((name, _lock)) = self.file.take() {
            // If it stays, it can be resumed, and its id keeps it from being counted twice.
            let _ = saves.storage.remove(&name.text).await;
        }
    }
}

impl<S: Storage> Saves<S> {
    /// Starts to keep a new game, leaving every saved one as it is.
    pub async fn start<G: SavedGame>(&self, game: G) -> OpenGame<G, S> {
        OpenGame::new(game, Stamp::default(), None, Standing::Unsaved).ready(self).await
    }

    /// Takes up the latest unfinished game that `is_wanted` and that no other copy of the app has
    /// open.
    pub async fn resume<G: SavedGame>(
        &self,
        is_wanted: impl Fn(&G) -> bool,
    ) -> Option<OpenGame<G, S>> {
        let mut is_held = false;
        for name in self.files_of(G::KIND).await {
            // The lock comes first, or another copy could move between the reading and the locking.
            let lock = self.storage.try_lock(&name.text).await;
            let loaded = self.load(&name, decode_game::<G>).await.filter(|(it, _)| is_wanted(it));
            match (loaded, lock) {
                (Some(saved), Some(lock)) => {
                    return Some(OpenGame::resumed(saved, (name, lock), self).await);
                }
                (loaded, _) => is_held |= loaded.is_some(),
            }
        }
        if is_held {
            self.notify("The game to resume is open in another copy of Parlour.");
        }
        None
    }

    /// Opens a listed game, or says why it can't be had.
    pub async fn open<G: SavedGame>(&self, listing: &Listing) -> Option<OpenGame<G, S>> {
        let name = &listing.name;
        let lock = match listing.is_finished() {
            true => None,
            false => self.storage.try_lock(&name.text).await,
        };
        let loaded = self.load(name, decode_game::<G>).await;
        let refusal = match (loaded.filter(|(_, stamp)| listing.has_id(&stamp.id)), lock) {
            (Some((game, stamp)), _) if listing.is_finished() => {
                return Some(OpenGame::new(game, stamp, None, Standing::Finished));
            }
            (Some(saved), Some(lock)) => {
                return Some(OpenGame::resumed(saved, (name.clone(), lock), self).await);
            }
            (Some(_), None) => OPEN_ELSEWHERE,
            (None, _) => GONE,
        };
        self.notify(refusal);
        None
    }

    /// Stores a game from elsewhere under its own stamp, in `file` or else in a new one. One that is
    /// over is counted, unless its id is already. Tells whether it is stored.
    pub(super) async fn adopt<G: SavedGame>(
        &self,
        (game, stamp): (G, Stamp),
        file: Option<(FileName, S::Lock)>,
    ) -> bool {
        let mut open = OpenGame::new(game, stamp, file, Standing::Unsaved);
        open.save(self).await;
        open.standing != Standing::Unsaved
    }

    /// Claims the first number of one kind that has no file.
    async fn claim_unused(&self, kind: &str) -> (FileName, S::Lock) {
        let (taken, mut number) = (self.files_of(kind).await, 0);
        loop {
            number += 1;
            let name = FileName::new(kind, false, number);
            // Another copy may have written the file and let it go between the look and the claim.
            if !taken.contains(&name)
                && let Some(lock) = self.storage.try_lock(&name.text).await
                && !matches!(self.storage.read(&name.text).await, Ok(Some(_)))
            {
                return (name, lock);
            }
        }
    }
}
