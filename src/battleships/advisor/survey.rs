//! Deciding how to learn about a position's layouts: by counting them, by sampling them, or by
//! proving that there are none.

use fearless_simd::Level;

use super::LayoutError;
use super::count::{Attempt, count};
use super::position::Position;
use super::sample::{Sampler, finds_quickly};
use super::tally::Tally;
use crate::battleships::History;
use crate::support::rng::SeededRng;
use crate::{Cancelled, Progress};

/// The sampler's seed. It is fixed, so that a history always gets the same estimate.
pub(super) const SAMPLER_SEED: u64 = 0;

/// What a first look at a position found.
#[derive(Debug)]
pub(super) enum Survey<'a> {
    /// Every layout, and there is at least one.
    Counted(Tally),
    /// One layout, of too many to count.
    Found(Sampler<'a>),
    /// A proof that there is no layout.
    Impossible,
    /// Nothing.
    GaveUp,
}

impl<'a> Survey<'a> {
    /// Counts the layouts of `position` if that fits the budget, and otherwise looks for one.
    pub(super) fn of(
        position: &'a Position,
        level: Level,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let counted = |tally: Tally| match tally.layouts {
            0 => Self::Impossible,
            _ => Self::Counted(tally),
        };
        if let Some(tally) = count(level, position, Attempt::IfPromising, progress)? {
            return Ok(counted(tally));
        }
        if position.is_short_of_a_colour() {
            return Ok(Self::Impossible);
        }
        if let Some(tally) = count(level, position, Attempt::IfSmall, progress)? {
            return Ok(counted(tally));
        }
        if let Some(sampler) = Sampler::new(position, SeededRng::new(SAMPLER_SEED), progress)? {
            return Ok(Self::Found(sampler));
        }
        Ok(count(level, position, Attempt::Regardless, progress)?.map_or(Self::GaveUp, counted))
    }
}

/// Finds what to blame for a history that no layout fits: the fleet, or the first report after
/// which there is provably none.
pub(super) fn find_contradiction(
    history: &History,
    level: Level,
    progress: &Progress,
) -> Result<LayoutError, Cancelled> {
    let is_impossible = |reports| -> Result<bool, Cancelled> {
        let Some(position) = Position::new(&history.truncated(reports)) else { return Ok(true) };
        if finds_quickly(&position, progress)? {
            return Ok(false);
        }
        Ok(matches!(Survey::of(&position, level, progress)?, Survey::Impossible))
    };
    // A report can only rule layouts out, so a binary search finds the first that leaves none. It
    // starts at the latest, which is nearly always the one.
    let (mut fewest, mut enough) = (0, history.reports().len());
    let mut trial = enough.saturating_sub(1);
    while fewest < enough {
        if is_impossible(trial)? {
            enough = trial;
        } else {
            fewest = trial + 1;
        }
        trial = fewest.midpoint(enough);
    }
    Ok(match enough.checked_sub(1) {
        Some(report) => LayoutError::Contradiction { report },
        None => LayoutError::misfit(history),
    })
}
