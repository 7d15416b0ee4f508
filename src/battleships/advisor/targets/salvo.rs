//! Choosing and rating several singles that are all fired before any is answered.
//!
//! The best cells alone make a poor salvo, because they are neighbours that would find the same
//! ship. So after each choice the placements over that cell count for less, and the cells are rated
//! again. A salvo is worth what each of its cells adds to those before it.

use fearless_simd::dispatch;

use super::cell_measures::CellMeasures;
use super::stage::Stage;
use super::weights;
use crate::battleships::advisor::Odds;
use crate::battleships::advisor::lines::Lines;
use crate::battleships::{Cell, CellSet};

/// Chooses up to so many `shots` from the unshot cells `among` some, the best first. Each comes with
/// what it adds to the worth.
pub(in crate::battleships::advisor) fn salvo(
    odds: &Odds,
    shots: usize,
    among: CellSet,
) -> Vec<(Cell, f32)> {
    let (open, ships) = (among & odds.position.unshot.into(), odds.position.ships_afloat());
    let (mut salvo, mut aimed) = (Vec::new(), CellSet::EMPTY);
    while salvo.len() < shots && odds.position.tiles_to_hit() > 0 {
        let cell_measures =
            dispatch!(odds.level, simd => CellMeasures::new(simd, odds, Lines::from(aimed)));
        let alone = Stage::among_singles(cell_measures.has_wounded(), ships);
        let cells = cell_measures.worth(&weights::at(if shots == 1 {
            alone
        } else {
            Stage::AreaAmongSingles
        }));
        let worth = |cell: Cell| cells[cell].max(cell_measures.least_worth(cell.into()));
        // A sure hit must be shot some time, and a cell that is left no worth may still hit.
        let rank = |cell: Cell| (odds.chance(cell) == 1.0, worth(cell), odds.chance(cell));
        let better = |best, cell| if rank(cell) > rank(best) { cell } else { best };
        let Some(best) = (open - aimed).iter().reduce(better) else { break };
        salvo.push((best, worth(best)));
        aimed.insert(best);
    }
    salvo
}
