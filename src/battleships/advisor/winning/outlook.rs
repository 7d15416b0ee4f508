//! The public API for playing to win: the best target, and the chance that it leads to a win.

use super::aim::Aim;
use super::estimate::{Estimate, Precision};
use super::trials::estimate;
use crate::battleships::advisor::{LayoutError, Odds, OpponentModel};
use crate::battleships::{Cell, History, Missile, Missiles};
use crate::{Cancelled, Progress};

/// The best chance of sinking the whole fleet with a fixed list of missiles, and where to fire the
/// first of them for that.
///
/// Within a fixed budget of work every line of play is searched, and the chance is proven. That
/// holds for any position of up to 20,000 layouts and four missiles, and for many more. Past the
/// budget the target is the advisor's best guess. The same history and list always get the same
/// answer. Later sinkings are taken to tell their lengths, unless they are silent.
///
/// ```
/// use parlour::Progress;
/// use parlour::battleships::{History, Outlook};
///
/// let history = History::new("5x5".parse()?, "4".parse()?);
/// let left = "single\nsingle\nv-line\nsingle".parse()?;
/// let outlook = Outlook::new(&history, &left, &Progress::new())?;
/// assert!(outlook.is_proven() && outlook.best().is_some());
/// assert_eq!(outlook.win_chance(), Some(7.0 / 20.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Outlook {
    odds: Odds,
    aim: Aim,
    /// The chance from trial games, if the search gave none.
    estimate: Option<Estimate>,
}

impl Outlook {
    /// Plays for a win with the missiles `left`, the loaded one first. A search mostly takes under a
    /// second, and trial games take several. Only those report how far they have got.
    pub fn new(
        history: &History,
        left: &Missiles,
        progress: &Progress,
    ) -> Result<Self, LayoutError> {
        Self::by(history, left, None, progress)
    }

    /// Plays for a win [against](Odds::against) a person. Only a certain win or loss is then proven.
    pub fn against(
        history: &History,
        left: &Missiles,
        model: &OpponentModel,
        progress: &Progress,
    ) -> Result<Self, LayoutError> {
        Self::by(history, left, Some(model), progress)
    }

    /// Plays against a person if there is a `model`, and otherwise against random layouts.
    pub(crate) fn by(
        history: &History,
        left: &Missiles,
        model: Option<&OpponentModel>,
        progress: &Progress,
    ) -> Result<Self, LayoutError> {
        let (odds, left) = (Odds::by(history, model, progress)?, left.iter().collect::<Vec<_>>());
        let aim = Aim::new(history, &odds, &left, progress)?;
        let estimate = aim
            .chance
            .is_none()
            .then(|| estimate(history, &odds, &left, Precision::Full, progress));
        Ok(Self { aim, estimate: estimate.transpose()?.flatten(), odds })
    }

    /// Estimates the chance of winning with the missiles `left`, unless that is too much work.
    pub(crate) fn estimate(
        history: &History,
        odds: &Odds,
        left: &[Missile],
        precision: Precision,
        progress: &Progress,
    ) -> Result<Option<Estimate>, Cancelled> {
        estimate(history, odds, left, precision, progress)
    }

    /// The target with the best chance of a win, unless every ship is sunk. Among targets that are
    /// proven as good, it is the one that [`Odds::targets`] rates highest.
    pub fn best(&self) -> Option<Cell> {
        self.aim.best
    }

    /// The chance of winning, from 0 to 1. If it is proven, it is that of the best play. If not, it is
    /// that of the best play found, or else the advisor's share of wins in trial games, or nothing if
    /// even those are too much work.
    pub fn win_chance(&self) -> Option<f64> {
        self.aim.chance.or(self.estimate.map(|estimate| estimate.chance))
    }

    /// The standard error of that chance, if it comes from trial games. It is at most 0.015.
    pub fn win_error(&self) -> Option<f64> {
        Some(self.estimate?.standard_error)
    }

    /// Tells whether the chance is exact, and no target gives a better one.
    pub fn is_proven(&self) -> bool {
        self.aim.is_proven
    }

    /// What the trial games gave, if the chance comes from them and not from a search.
    pub(crate) fn trials(&self) -> Option<Estimate> {
        self.estimate
    }

    /// The odds of every cell.
    pub fn odds(&self) -> &Odds {
        &self.odds
    }
}
