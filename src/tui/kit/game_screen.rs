//! What the screen of a saved game adds to any screen, and the ways into it that follow from that.

use pollster::FutureExt;

use super::{Context, Next, Screen, Session};
use crate::play::{Likeness, Resumable};
use crate::saves::{Folder, Listing, OpenGame, SavedGame};

/// The screen on which one kind of saved game is played.
pub(crate) trait GameScreen: Screen + Sized {
    /// The mode that it draws.
    type Game: SavedGame;

    /// Makes the screen of a game.
    fn new(session: Session<Self::Game>) -> Self;

    /// Asks what a new game is to be, and starts it.
    fn ask_new(cx: &mut Context) -> Next;

    /// Opens the review of a finished game, or tells the player why there is none.
    fn review(_game: &Self::Game, _cx: &mut Context) -> Option<Next> {
        None
    }

    /// Shows a game right above the home screen.
    fn show(open: OpenGame<Self::Game, Folder>) -> Next {
        Next::start(Self::new(Session::new(open)))
    }

    /// Starts a new game.
    fn begin(game: Self::Game, cx: &mut Context) -> Next {
        Self::show(cx.saves.start(game).block_on())
    }

    /// Resumes the latest game, or asks about a new one.
    fn resume_or_ask(cx: &mut Context) -> Next {
        cx.resume(|_| true).map_or_else(|| Self::ask_new(cx), Self::show)
    }

    /// Resumes the latest game that has at least `likeness` to `fresh`, or else starts that.
    fn resume_or_begin(fresh: Self::Game, likeness: Likeness, cx: &mut Context) -> Next {
        let saved = cx.resume(|saved: &Self::Game| saved.likeness(&fresh) >= likeness);
        saved.map_or_else(|| Self::begin(fresh, cx), Self::show)
    }

    /// Opens a listed game above the list, or its review if that is wanted and there is one. Gives
    /// nothing if the game is another screen's.
    fn open_listed(listing: &Listing, wants_review: bool, cx: &mut Context) -> Option<Next> {
        listing.is::<Self::Game>().then(|| {
            let Some(open) = cx.saves.open(listing).block_on() else { return Next::Stay };
            let review = wants_review.then(|| Self::review(open.game(), cx)).flatten();
            review.unwrap_or_else(|| Next::open(Self::new(Session::new(open))))
        })
    }
}
