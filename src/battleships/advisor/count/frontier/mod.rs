//! Counting layouts tile by tile, remembering only the frontier.
//!
//! The first free cell either starts a ship or stays empty. All that the rest of the board needs to
//! know of the cells before it is the [`room`] that they leave, and the [`stock`] of ships that
//! aren't laid yet. So the [`graph`] of those states is small beside the layouts, which are its
//! paths. [`paths`] counts them from both ends, which tells how many use each placement.
//!
//! This is the only count for ships that may not touch. For those that may, it is slower than the
//! others on a large board, but takes any number of hits and up to eight ships on a small one.

mod graph;
mod moves;
mod paths;
mod room;
mod stock;

use std::num::Wrapping;

use fearless_simd::{Level, dispatch};

use self::graph::Graph;
use self::moves::{Moves, Sweep};
use self::paths::Uses;
use super::budget::{Budget, Stop};
use crate::battleships::advisor::lines::Axis;
use crate::battleships::advisor::position::Position;
use crate::battleships::advisor::tally::Tally;

/// Counts the layouts of `position`.
pub(super) fn count(level: Level, position: &Position, budget: &Budget) -> Result<Tally, Stop> {
    let (mut uses, mut graphs) = (Uses::default(), Vec::new());
    for sweep in sweeps(position) {
        let moves = Moves::new(position, sweep).ok_or(Stop::OverBudget)?;
        let graph = dispatch!(level, simd => Graph::new(simd, &moves, budget.meter()))?;
        graphs.push((moves, graph));
    }
    for (moves, graph) in &graphs {
        dispatch!(level, simd => paths::add_uses(simd, moves, graph, &mut uses, budget))?;
    }
    let recount = || {
        let paths = |(moves, graph): &_| dispatch!(level, simd => paths::count::<_, Wrapping<u64>>(simd, moves, graph));
        graphs.iter().map(paths).sum::<Wrapping<u64>>().0
    };
    Ok(Tally::from_floats(position, uses.layouts, &uses.by_placement, recount))
}

/// Chooses the sweeps that meet each layout once between them.
///
/// A frontier is short along the board's shorter side, and has more states the more ships cross it.
/// Ships that may touch could all cross it. So one sweep takes the layouts in which at most half of
/// them lie across its lines, and a sweep at right angles takes the others.
fn sweeps(position: &Position) -> Vec<Sweep> {
    let is_wide = position.size.width() > position.size.height();
    let axis = if is_wide { Axis::Columns } else { Axis::Rows };
    let ships: usize = position.classes().filter(|c| c.length > 1).map(|c| c.ships).sum();
    if position.apart || ships == 0 {
        return vec![Sweep { axis, most_across: None }];
    }
    vec![
        Sweep { axis, most_across: Some(ships / 2) },
        Sweep { axis: axis.other(), most_across: Some(ships - ships / 2 - 1) },
    ]
}
