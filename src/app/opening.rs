//! The one way to open a game: with the game that a request names, with one that it may resume, with
//! a new one, or with the news that it is open elsewhere.

use super::archive::worded_result;
use super::catalogue::{Built, Entry, Given, PUZZLE, entry};
use super::game::{Game, decoder};
use super::request::{Elsewhere, Intent, Preparation, Request};
use super::session::Session;
use super::state::App;
use crate::play::matches::link;
use crate::play::variant::Variant;
use crate::play::{Identity, Invalid, Measure, Query, Refusal, Stage};
use crate::saves::{Listing, OpenGame, ResultRecord, Unavailable};

/// What came of a request.
#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "it is most often a game, and is taken apart at once")]
pub enum Opened {
    Game(Session),
    Elsewhere(Box<Elsewhere>),
    /// The request is to be made again once some slow work is done.
    Needs(Box<Preparation>),
}

impl App {
    /// Answers a request.
    pub async fn open(&self, request: Request) -> Result<Opened, Refusal> {
        let look = request.look;
        let mut opened = self.answer(request).await.map_err(Refusal::new)?;
        if let Opened::Game(session) = &mut opened {
            session.is_first_puzzle = session.is_puzzle() && !self.has_guessed().await;
            session.recall().await;
            if let Some(look) = look {
                session.show(look).await;
            }
        }
        Ok(opened)
    }

    /// Opens the game that has just been set up under this `id`.
    pub(super) async fn open_sequel(
        &self,
        fresh: Box<dyn Game>,
        id: Option<String>,
    ) -> Result<Session, Refusal> {
        match self.open_once(fresh, true, Intent::Resume, id).await.map_err(Refusal::new)? {
            Opened::Game(session) => Ok(session),
            _ => Err(Refusal::new(Unavailable::Elsewhere)),
        }
    }

    /// Tells whether the player has a result of a puzzle, or an unfinished one with a guess.
    async fn has_guessed(&self) -> bool {
        let results = self.saves.results().await.unwrap_or_default();
        let has_guess = |it: &Listing| PUZZLE.includes(&it.summary, true) && it.summary.moves > 0;
        results.iter().any(|result| result.outcome.category.measure() == Measure::Guesses)
            || self.saves.unfinished().await.unwrap_or_default().iter().any(has_guess)
    }

    /// Answers a request, with any kind of error.
    async fn answer(&self, request: Request) -> Result<Opened, Invalid> {
        if request.mode == link::PATH {
            return self.open_friends_link(request).await;
        }
        let entry = entry(&request.mode)?;
        // A daily puzzle outlasts its place in the list, so it is found by its date.
        if let Some(key) = request.game.as_ref().filter(|_| !entry.is_daily()) {
            return self.open_listed(&self.saves.find(key).await?.ok_or(Unavailable::Gone)?).await;
        }
        let is_bare = request.options.is_empty() && !entry.is_daily();
        let options =
            if is_bare { self.last_options(entry.path).await } else { request.options.clone() };
        let is_named = !is_bare && (entry.names_one_game)(&options);
        let _no_other_starts = self.saves.lock_opening().await;
        if !is_named && let Some(opened) = self.resume(entry, &request).await? {
            return Ok(opened);
        }
        let fresh = match self.build(entry, &options, &request).await? {
            Built::Game(fresh) => fresh.into(),
            Built::Needs(question, seed) => {
                return Ok(Opened::Needs(Box::new(Preparation { request, question, seed })));
            }
        };
        if request.intent == Intent::Chosen {
            self.remember(entry.path, &entry.remembered(&options)?).await;
        }
        let mut opened = self.open_once(fresh, is_named, request.intent, None).await?;
        if let Opened::Game(session) = &mut opened {
            session.arrive(&options).await?;
        }
        Ok(opened)
    }

    /// Makes the game that some options describe. A daily puzzle has no say in its look.
    async fn build(
        &self,
        entry: &Entry,
        options: &Query,
        request: &Request,
    ) -> Result<Built, Invalid> {
        let host = self.saves.host;
        let mut given = Given {
            options,
            host,
            prepared: request.prepared.as_ref().map(|it| &*it.0),
            look: Default::default(),
            player: self.player().await,
        };
        if entry.is_daily() {
            given.look =
                self.last_look(given.daily()?.series().variant().unwrap_or(Variant::PADLOCK)).await;
        }
        (entry.build)(&given)
    }

    /// Takes up an unfinished game that will do for a request that names none. One that is open
    /// elsewhere comes first, as that is the one that the player has in mind.
    async fn resume(&self, entry: &Entry, request: &Request) -> Result<Option<Opened>, Invalid> {
        let wanted = match request.intent {
            Intent::Resume if !request.options.is_empty() => {
                Some((entry.normalise)(&request.options)?)
            }
            Intent::Resume | Intent::Latest => None,
            _ => return Ok(None),
        };
        let will_do = |listing: &Listing| match &wanted {
            Some(wanted) => entry.is_like(wanted, &listing.summary),
            None => entry.includes(&listing.summary, request.intent == Intent::Latest),
        };
        let (mut open, mut free) = (None, None);
        for listing in self.listed().await.into_iter().filter(will_do) {
            if listing.summary.stage < Stage::Solved && self.saves.is_open(&listing).await {
                open = open.or(Some(listing));
            } else if listing.summary.stage == Stage::Begun || is_uncounted(&listing) {
                free = free.or(Some(listing));
            }
        }
        let anew = || Request { intent: Intent::New, ..request.clone() };
        Ok(match (open, free) {
            (Some(open), free) => {
                Some(elsewhere(&open, Some(free.as_ref().map_or_else(anew, request_for))))
            }
            (None, Some(free)) => Some(self.open_listed(&free).await?),
            (None, None) => None,
        })
    }

    /// Opens the saved game that has the identity of `fresh`, or else starts that, with any `id`.
    /// Only a game that `is_named` is looked for among the finished ones, which may be many.
    async fn open_once(
        &self,
        mut fresh: Box<dyn Game>,
        is_named: bool,
        intent: Intent,
        id: Option<String>,
    ) -> Result<Opened, Invalid> {
        let results = self.saves.result_records().await.unwrap_or_default();
        let whole = |result: &ResultRecord| result.open(decoder(fresh.kind())?);
        if let Some(finished) = result_of(&*fresh, &results).and_then(whole) {
            return Ok(self.session(finished, false));
        }
        if let Some(listing) = self.saved_copy(&*fresh, is_named, id.as_deref()).await {
            let opened = self.open_listed(&listing).await?;
            let retries = intent == Intent::Retry && listing.summary.stage == Stage::Over;
            let next = if let Opened::Game(ended) = &opened { ended.next_attempt() } else { None };
            match next.filter(|_| retries) {
                Some(next) => fresh = next,
                None => return Ok(opened),
            }
        }
        while let Some(result) = result_of(&*fresh, &results) {
            let alone = || format!("{} Only that result is kept.", worded_result(&result.result()));
            fresh = fresh.next_attempt().ok_or_else(alone)?;
        }
        Ok(self.session(self.saves.start(fresh, id).await, false))
    }

    /// Finds the saved game that has the identity of `fresh`: of attempts at one board the last, and
    /// of copies one that has ended, or else the longest. The game with the `id` that `fresh` goes on from
    /// is no copy of it.
    async fn saved_copy(
        &self,
        fresh: &dyn Game,
        is_named: bool,
        id: Option<&str>,
    ) -> Option<Listing> {
        let (summary, has_attempts) = (fresh.describe(), fresh.next_attempt().is_some());
        let wanted = summary.identity?;
        let mut listings = self.listed().await;
        if is_named && summary.daily.is_none() {
            listings.extend(self.saves.finished(Some(fresh.kind())).await.unwrap_or_default());
        }
        let is_it = |saved: &Identity| {
            saved.name == wanted.name
                && (has_attempts || saved.number.is_none() || *saved == wanted)
        };
        listings.retain(|listing| Some(listing.key()) != id);
        listings.retain(|listing| listing.summary.identity.as_ref().is_some_and(is_it));
        let rank = |listing: &Listing| {
            let (summary, is_over) = (&listing.summary, listing.summary.stage == Stage::Over);
            let attempt = summary.identity.as_ref().and_then(|identity| identity.number);
            (attempt, is_over != has_attempts, if is_over { 0 } else { summary.moves })
        };
        listings.into_iter().max_by_key(rank)
    }

    /// Opens a listed game, unless a copy of the app has it open.
    pub(super) async fn open_listed(&self, listing: &Listing) -> Result<Opened, Invalid> {
        match self.saves.open(listing, decoder(listing.kind()).ok_or(Unavailable::Gone)?).await {
            Ok(open) => Ok(self.session(open, listing.summary.stage == Stage::Begun)),
            Err(Unavailable::Elsewhere) => Ok(elsewhere(listing, None)),
            Err(gone) => Err(gone.into()),
        }
    }

    /// The unfinished games. If they can't be listed, the player is told, and can still start one.
    pub(super) async fn listed(&self) -> Vec<Listing> {
        self.saves
            .unfinished()
            .await
            .inspect_err(|fault| self.saves.notify(fault))
            .unwrap_or_default()
    }

    /// Starts to play an open game.
    pub(super) fn session(&self, open: OpenGame<dyn Game>, is_resumed: bool) -> Opened {
        Opened::Game(Session::of(open, self.clone(), is_resumed))
    }
}

/// Tells whether an unfinished game has ended, and has yet to be counted, as after a full disk.
fn is_uncounted(listing: &Listing) -> bool {
    listing.summary.stage == Stage::Over
}

/// The result that a game has already, if it has one.
fn result_of<'a>(game: &dyn Game, results: &'a [ResultRecord]) -> Option<&'a ResultRecord> {
    let key = game.describe().identity?.key();
    results.iter().find(|result| key.is_some() && result.identity() == key)
}

/// The request that opens a listed game.
pub(super) fn request_for(listing: &Listing) -> Request {
    let request =
        Request::new(listing.summary.mode, listing.summary.options.clone(), Intent::Resume);
    Request { game: Some(listing.key().to_owned()), ..request }
}

/// The answer that a game is open elsewhere, with any that would do `instead`.
fn elsewhere(listing: &Listing, instead: Option<Request>) -> Opened {
    let (message, lock) = (Unavailable::Elsewhere.to_string(), listing.file().to_owned());
    Opened::Elsewhere(Box::new(Elsewhere { message, request: request_for(listing), lock, instead }))
}
