//! What the home screen lists: every way to play, how it opens, and how things stand with it.

use chrono::NaiveDate;
use pollster::FutureExt;

use super::battleships::{DuelScreen, RaidScreen, TableScreen};
use super::kit::{Context, GameScreen, Next};
use super::mastermind::{self, CodebreakScreen};
use super::robots::Live;
use super::{games, statistics};
use crate::play::mastermind::daily::{Calendar, Daily, Series};
use crate::play::mastermind::puzzle::Puzzle;
use crate::saves::Listing;

/// The place of the daily puzzle among the entries.
pub(super) const DAILY: usize = 1;

/// One way to play.
pub(super) struct Entry {
    /// The heading that starts a group with this entry.
    pub(super) heading: Option<&'static str>,
    pub(super) name: &'static str,
    pub(super) summary: &'static str,
    /// Opens it, given the daily puzzle that is on offer.
    pub(super) open: fn(Series, &mut Context) -> Next,
    /// A word on how things stand with it.
    pub(super) note: fn(&Saved) -> Option<&'static str>,
}

/// Every entry, in order.
pub(super) const ENTRIES: [Entry; 9] = [
    Entry {
        heading: Some("Mastermind"),
        name: "Play",
        summary: "Find Parlour's secret code, or a friend's",
        open: |_, cx| mastermind::open_puzzle(cx),
        note: |saved| saved.note(|game| game.is::<Puzzle>() && saved.todays(game).is_none()),
    },
    Entry {
        heading: None,
        name: "Daily puzzle",
        summary: "Same for all:",
        open: |series, cx| mastermind::open_date(series, cx.saves.today(), cx),
        note: |saved| match saved.calendar.result(saved.today) {
            Some(_) => Some("played"),
            None => saved.note(|game| saved.todays(game) == Some(saved.series)),
        },
    },
    Entry {
        heading: None,
        name: "Break my code",
        summary: "You keep the secret, and the computer guesses",
        open: |_, cx| CodebreakScreen::resume_or_ask(cx),
        note: Saved::note_of::<CodebreakScreen>,
    },
    Entry {
        heading: Some("Battleships"),
        name: "Raid",
        summary: "Sink a fleet with splash and line missiles",
        open: |_, cx| RaidScreen::resume_or_ask(cx),
        note: Saved::note_of::<RaidScreen>,
    },
    Entry {
        heading: None,
        name: "Duel",
        summary: "Your fleet against the computer or a friend",
        open: |_, cx| DuelScreen::resume_or_ask(cx),
        note: Saved::note_of::<DuelScreen>,
    },
    Entry {
        heading: None,
        name: "Advise me",
        summary: "The odds for a game on the table",
        open: |_, cx| TableScreen::resume_or_ask(cx),
        note: Saved::note_of::<TableScreen>,
    },
    Entry {
        heading: Some("Robots"),
        name: "Watch",
        summary: "Painters and Langton's ants, at any speed",
        open: |_, cx| Live::watch(None, cx),
        note: |_| None,
    },
    Entry {
        heading: Some("You"),
        name: "Statistics",
        summary: "Games, wins and streaks",
        open: |_, cx| statistics::open(cx),
        note: |_| None,
    },
    Entry {
        heading: None,
        name: "Games",
        summary: "Resume, review or delete any of yours",
        open: |_, cx| games::open(cx),
        note: |_| None,
    },
];

/// What the entries' notes go by.
pub(super) struct Saved {
    unfinished: Vec<Listing>,
    /// The daily puzzle that is on offer, and how it has gone each day.
    series: Series,
    calendar: Calendar,
    today: NaiveDate,
}

impl Saved {
    /// Reads what is saved.
    pub(super) fn read(series: Series, cx: &Context) -> Self {
        let today = cx.saves.today();
        let calendar = cx.saves.calendar(series).block_on();
        Self { unfinished: cx.saves.unfinished().block_on(), series, calendar, today }
    }

    /// The note on an entry, if an unfinished game `is_meant` by it.
    fn note(&self, is_meant: impl Fn(&Listing) -> bool) -> Option<&'static str> {
        self.unfinished.iter().any(is_meant).then_some("resume")
    }

    /// The note on the entry that resumes any game of one screen.
    fn note_of<S: GameScreen>(&self) -> Option<&'static str> {
        self.note(Listing::is::<S::Game>)
    }

    /// The series of a game that is one of today's daily puzzles.
    fn todays(&self, game: &Listing) -> Option<Series> {
        game.summary.daily.filter(|daily| daily.date() == self.today).map(Daily::series)
    }
}
