//! One missile in one position, with all that its targets are measured by.

use fearless_simd::dispatch;

use super::cell_measures::CellMeasures;
use super::shape::{Shape, Upcoming};
use super::ship_measures::ShipMeasures;
use super::stage::Stage;
use crate::battleships::Missile;
use crate::battleships::advisor::Odds;
use crate::battleships::advisor::lines::Lines;

/// A missile that is about to be aimed.
#[derive(Debug)]
pub(super) struct Shot {
    pub(super) stage: Stage,
    /// Whether it is a single with only singles in play.
    pub(super) is_among_singles: bool,
    pub(super) cell_measures: CellMeasures,
    /// What it does to whole ships. That is weighed only when area missiles come in a known order.
    pub(super) ship_measures: Option<ShipMeasures>,
}

impl Shot {
    /// Measures the position for `missile`, with the missiles `after` it if they are known.
    pub(super) fn new(odds: &Odds, missile: Missile, after: Option<&[Missile]>) -> Self {
        let cell_measures =
            dispatch!(odds.level, simd => CellMeasures::new(simd, odds, Lines::EMPTY));
        let loaded = Shape::of(missile, odds.position.size);
        let upcoming = after.map(|after| Upcoming::new(after, odds.position.size));
        let stage = match &upcoming {
            Some(upcoming) => Stage::foreseen(loaded, upcoming),
            None => Stage::guessed(loaded, odds.in_play),
        };
        let alone = Stage::among_singles(cell_measures.has_wounded(), odds.position.ships_afloat());
        Self {
            stage: stage.unwrap_or(alone),
            is_among_singles: stage.is_none(),
            ship_measures: stage
                .and(upcoming)
                .map(|it| ShipMeasures::new(odds, cell_measures.stakes, it)),
            cell_measures,
        }
    }
}
