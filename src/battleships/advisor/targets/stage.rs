//! The stages of a game, each of which weighs a cell's prospects in its own way.

use crate::battleships::{History, Missile, Report};

/// How many of the latest reports show which missiles are in play.
const RECENT_REPORTS: usize = 3;

/// The circumstances of a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// A single, when several ships are afloat and none has been hit.
    Hunt,
    /// A single, when one ship is afloat and it hasn't been hit.
    LastHunt,
    /// A single, when there is a ship to finish off.
    Chase,
    /// A single among area missiles, which will do most of the finding.
    MopUp,
    /// An area missile among singles, which will do most of the finishing. A salvo is one too.
    Sweep,
    /// An area missile with no singles to help it.
    Barrage,
}

impl Stage {
    /// How many stages there are.
    pub(super) const COUNT: usize = Self::Barrage as usize + 1;

    /// The stage of a single when no area missile is in play.
    pub(super) fn among_singles(has_wounded: bool, ships_afloat: usize) -> Self {
        match (has_wounded, ships_afloat) {
            (true, _) => Self::Chase,
            (false, 1) => Self::LastHunt,
            (false, _) => Self::Hunt,
        }
    }
}

/// Which kinds of missile were fired lately. It is the only sign of what will follow.
#[derive(Clone, Copy, Debug)]
pub(in crate::battleships::advisor) struct InPlay {
    pub(super) singles: bool,
    pub(super) area_missiles: bool,
}

impl InPlay {
    /// Reads the latest reports. One in a shape that no missile has is several singles.
    pub(in crate::battleships::advisor) fn new(history: &History) -> Self {
        let is_area = |report: &Report| {
            let covered = report.covered();
            let fits = |missile: &Missile| {
                covered.iter().any(|target| missile.footprint(target, history.size()) == covered)
            };
            covered.len() > 1 && Missile::all().iter().any(fits)
        };
        let recent = history.reports().iter().rev().take(RECENT_REPORTS);
        let area_missiles = recent.clone().filter(|report| is_area(report)).count();
        Self { singles: area_missiles < recent.len(), area_missiles: area_missiles > 0 }
    }
}
