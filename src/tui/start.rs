//! Where the app opens.

use super::battleships::RaidScreen;
use super::kit::{Context, GameScreen, Next};
use super::mastermind::{self, PuzzleScreen};
use super::robots::Live;
use crate::play::Likeness;
use crate::play::battleships::raid::Raid;
use crate::play::mastermind::daily::Daily;
use crate::play::mastermind::puzzle::Puzzle;
use crate::play::mastermind::terms::Terms;
use crate::play::mastermind::variant::Variant;
use crate::robots::Setup;

/// The first screen.
#[derive(Debug)]
pub(crate) enum Start {
    Home,
    /// A saved puzzle that is so much like the one that this seed names, or else that one.
    Puzzle(Variant, u32, Likeness),
    Daily(Daily),
    /// A saved raid that is so much like this one, or else this one.
    Raid(Box<Raid>, Likeness),
    /// This world, or else the one last watched.
    Robots(Option<Setup>),
}

impl Start {
    /// Opens the screen, above the home screen.
    pub(super) fn open(self, cx: &mut Context) -> Next {
        match self {
            Self::Home => Next::Stay,
            Self::Puzzle(variant, seed, likeness) => {
                let fresh = Puzzle::new(Terms::of(variant, cx.settings().look_for(variant)), seed);
                PuzzleScreen::resume_or_begin(fresh, likeness, cx)
            }
            Self::Daily(daily) => mastermind::open_date(daily.series(), daily.date(), cx),
            Self::Raid(fresh, likeness) => RaidScreen::resume_or_begin(*fresh, likeness, cx),
            Self::Robots(setup) => Live::watch(setup, cx),
        }
    }
}
