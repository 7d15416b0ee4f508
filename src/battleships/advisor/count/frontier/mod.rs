//! Counting layouts tile by tile, by dynamic programming over the frontier.
//!
//! The first free cell either starts a ship or stays empty. All that the rest of the board needs to
//! know of the cells before it is the [`room`] that they leave, and the [`remaining`] ships. So the
//! [`graph`] of those states is small beside the layouts, which are its paths. [`paths`] counts
//! them from both ends, which tells how many use each placement. A position takes one such
//! [`sweep`], or two at right angles.
//!
//! This is the only count for ships that may not touch. For those that may, it is slower than the
//! others on a large board, but takes seven ships and any hits on a small one.

mod graph;
mod moves;
mod paths;
mod remaining;
mod room;
mod sweep;

use std::num::Wrapping;

use fearless_simd::{Level, dispatch};

use self::graph::Graph;
use self::moves::Moves;
use self::paths::Uses;
use self::sweep::Sweep;
use crate::battleships::advisor::budget::{Budget, Stop};
use crate::battleships::advisor::position::Position;
use crate::battleships::advisor::tally::Tally;
use crate::support::parallel::*;

/// Counts the layouts of `position`. Every graph is found first, as that is what the budget is for.
pub(super) fn count(level: Level, position: &Position, budget: &Budget) -> Result<Tally, Stop> {
    let explore = |sweep| {
        let moves = Moves::new(position, sweep).ok_or(Stop::OverBudget)?;
        let graph = dispatch!(level, simd => Graph::new(simd, &moves, budget.meter()))?;
        Ok((moves, graph))
    };
    let graphs: Vec<(Moves, Graph)> =
        Sweep::all(position).into_par_iter().map(explore).collect::<Result<_, Stop>>()?;
    let find_uses =
        |(moves, graph): &_| dispatch!(level, simd => paths::uses(simd, moves, graph, budget));
    let parts: Vec<Uses> = graphs.par_iter().map(find_uses).collect::<Result<_, _>>()?;
    let recount = || {
        let paths = |(moves, graph): &_| -> Result<Wrapping<u64>, Stop> {
            dispatch!(level, simd => paths::count(simd, moves, graph, budget))
        };
        Ok(graphs.iter().map(paths).sum::<Result<Wrapping<u64>, _>>()?.0)
    };
    let layouts = parts.iter().map(|part| part.layouts).sum();
    let uses = parts.into_iter().flat_map(|part| part.by_placement);
    Tally::from_floats(position, layouts, uses, recount)
}
