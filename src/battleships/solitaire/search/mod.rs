//! Finding and counting a solitaire's solutions, by backtracking with constraint propagation.
//!
//! The search takes the first place that is left for the longest ship, and tries the layouts with a
//! ship there and then those without. So ships of one length are never tried in two orders.

mod node;

use self::node::{Constraints, Node};
use super::error::SolveError;
use super::puzzle::Clues;
use super::tiles::Tiles;
use crate::Progress;

/// How many nodes are visited between two looks at the progress.
const NODES_PER_CHECK: u64 = 1 << 12;

/// When a search stops before it has seen every solution.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    /// How many solutions it has to find before `nodes` can stop it.
    pub solutions: u64,
    /// The nodes after which it stops counting.
    pub nodes: u64,
    /// The nodes after which it gives up, however few solutions it has.
    pub most_nodes: u64,
}

/// What a search has found.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Found {
    pub count: u64,
    /// The ship tiles of the first solution.
    pub first: Option<Tiles>,
    /// Whether it has seen every solution.
    pub is_complete: bool,
    pub nodes: u64,
}

/// Searches for the solutions of `clues`.
pub(super) fn search(
    clues: &Clues,
    limits: Limits,
    progress: &Progress,
) -> Result<Found, SolveError> {
    let (mut constraints, mut found) = (Constraints::new(clues), Found::default());
    let mut stack = Vec::from_iter(Node::root(clues));
    while let Some(node) = stack.last_mut() {
        if found.count >= limits.solutions && found.nodes >= limits.nodes {
            return Ok(found);
        }
        if found.nodes % NODES_PER_CHECK == 0 {
            progress.check()?;
            if found.nodes >= limits.most_nodes {
                return Err(SolveError::GaveUp);
            }
        }
        found.nodes += 1;
        let Some(placement) = node.next_placement(&mut constraints) else {
            stack.pop();
            continue;
        };
        let child = node.with(placement);
        node.ban(placement);
        match child.solution(&constraints) {
            Some(ships) => {
                (found.count, found.first) = (found.count + 1, found.first.or(Some(ships)))
            }
            None => stack.push(child),
        }
    }
    Ok(Found { is_complete: true, ..found })
}
