//! Opening a friend's link: into the match that it belongs to, or as the start of one.

use super::new_game::NewGame;
use super::opening::Opened;
use super::request::Request;
use super::state::App;
use super::views::SITE_KEY;
use crate::play::Invalid;
use crate::play::matches::game::Match;
use crate::play::matches::ledger::Ledger;
use crate::play::matches::link;
use crate::play::matches::round::{GUEST, HOST};
use crate::saves::Listing;

/// What is said of a link between the host and someone else who took up the same invitation.
const FOR_ANOTHER: &str = "That link is of a match between your friend and someone else.";

impl App {
    /// Answers the `request` that a match's link is.
    pub(super) async fn open_friends_link(&self, request: Request) -> Result<Opened, Invalid> {
        let link = link::read(&request.options)?;
        let _no_other_starts = self.saves.lock_opening().await;
        // If the saves can't be listed, a second copy of a match could start.
        let listings = self.saves.unfinished().await?;
        let Some(listing) = match_of(&link, &listings)? else {
            let random = (self.saves.host.random)() as u32;
            let fresh = Match::from_link(link, self.player().await, random.max(1), request.site);
            return Ok(
                self.session(self.saves.start(NewGame::from(fresh).into(), None).await, false)
            );
        };
        Ok(match self.open_listed(listing).await? {
            Opened::Game(mut session) => {
                session.is_resumed = false;
                session
                    .arrive(&request.options.without(&[SITE_KEY]).with_some(SITE_KEY, request.site))
                    .await?;
                Opened::Game(session)
            }
            // Whoever takes the match over has to take the link in too.
            Opened::Elsewhere(mut elsewhere) => {
                elsewhere.request = request;
                Opened::Elsewhere(elsewhere)
            }
            other => other,
        })
    }
}

/// Finds the match that a `link` is of, if it is among the `listings`. A host has one for each friend
/// who has answered an invitation.
fn match_of<'a>(link: &Ledger, listings: &'a [Listing]) -> Result<Option<&'a Listing>, Invalid> {
    let find = |side, is_wanted: &dyn Fn(Option<u32>) -> bool| {
        let name = Ledger { side, ..link.clone() }.identity().name;
        listings.iter().find(|listing| {
            listing
                .summary
                .identity
                .as_ref()
                .is_some_and(|it| it.name == name && is_wanted(it.number))
        })
    };
    let is_its_guest = |guest| link.guest.is_none() || guest == link.guest;
    let found = find(1 - link.side, &is_its_guest).or_else(|| find(link.side, &is_its_guest));
    match found.or_else(|| find(HOST, &|guest| guest == Some(0))) {
        None if find(GUEST, &|_| true).is_some() => Err(FOR_ANOTHER.into()),
        found => Ok(found),
    }
}
