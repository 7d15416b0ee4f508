//! The stages of a game, each of which weighs a shot's measures in its own way.

use super::shape::{Shape, Upcoming};
use crate::battleships::{History, Missile, Report};

/// How many of the latest reports show which missiles are in play.
const RECENT_REPORTS: usize = 3;

/// The circumstances of a shot. In the last seven the order of the missiles is known, and a name
/// such as `SplashSingle` gives the loaded missile and then the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// A single, when several ships are afloat and none has been hit.
    Hunt,
    /// A single, when one ship is afloat and it hasn't been hit.
    LastHunt,
    /// A single, when there is a ship to finish off.
    Target,
    /// A single among area missiles in an unknown order, which will do most of the finding.
    SingleAmongAreas,
    /// An area missile among singles in an unknown order, which will do most of the finishing. A
    /// salvo is one too.
    AreaAmongSingles,
    /// An area missile with no singles to help it, in an unknown order.
    AreasOnly,
    /// A single before another, and then an area missile soon.
    SingleSingle,
    SingleSplash,
    SingleLine,
    SplashSingle,
    SplashArea,
    LineSingle,
    LineArea,
}

impl Stage {
    /// How many stages there are.
    pub(super) const COUNT: usize = Self::LineArea as usize + 1;

    /// The stage of a single when no area missile is in play.
    pub(super) fn among_singles(has_wounded: bool, ships_afloat: usize) -> Self {
        match (has_wounded, ships_afloat) {
            (true, _) => Self::Target,
            (false, 1) => Self::LastHunt,
            (false, _) => Self::Hunt,
        }
    }

    /// The stage of a `loaded` missile when the later ones must be guessed, unless all are singles.
    pub(super) fn guessed(loaded: Shape, in_play: InPlay) -> Option<Self> {
        match loaded.is_single() {
            true => in_play.area_missiles.then_some(Self::SingleAmongAreas),
            false => Some(if in_play.singles { Self::AreaAmongSingles } else { Self::AreasOnly }),
        }
    }

    /// The stage of a `loaded` missile when the later ones are known, unless all are singles.
    pub(super) fn foreseen(loaded: Shape, upcoming: &Upcoming) -> Option<Self> {
        let next = upcoming.next;
        Some(match (loaded.is_single(), loaded.is_line(), next.is_single()) {
            (true, _, true) => (!upcoming.areas[0].is_single()).then_some(Self::SingleSingle)?,
            (true, _, false) if next.is_line() => Self::SingleLine,
            (true, _, false) => Self::SingleSplash,
            (false, false, true) => Self::SplashSingle,
            (false, false, false) => Self::SplashArea,
            (false, true, true) => Self::LineSingle,
            (false, true, false) => Self::LineArea,
        })
    }
}

/// Which kinds of missile were fired lately. Without a list, it is the only sign of what will follow.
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
