//! A position whose layouts are listed, and the choice of its first shot.

use super::coverage::Coverage;
use super::search::{Choice, NO_ALPHA, Search};
use crate::battleships::Cell;
use crate::battleships::advisor::budget::{Budget, Stop};
use crate::battleships::advisor::listed::{Fleets, Layout, Mirrors};

/// How many targets a narrow search tries after the first shot.
const NARROW: usize = 2;
/// How many first shots it takes from the advisor, and how many from its own ranking.
const NARROW_FIRSTS: usize = 3;

/// The layouts that some missiles could still sink.
#[derive(Debug)]
pub(super) struct Endgame<'a> {
    pub(super) coverage: &'a mut Coverage,
    pub(super) layouts: Vec<Layout>,
    pub(super) fleets: Fleets,
    /// The weight of all the layouts, with those that are out of reach, if that is known.
    pub(super) whole: Option<f64>,
    pub(super) mirrors: Mirrors,
}

impl Endgame<'_> {
    /// How many layouts there are, which no play can better.
    pub(super) fn weight(&self) -> i64 {
        self.layouts.iter().map(|layout| i64::from(layout.weight)).sum()
    }

    /// Tries only the most promising targets, from the `advised` ones on, for a worth that is sure
    /// to be reached.
    pub(super) fn narrowly(&mut self, advised: &[Cell], budget: &Budget) -> Result<Choice, Stop> {
        let mut search = Search::new(self.coverage, &self.fleets, NARROW, budget.meter());
        let mut node = search.open(&self.layouts, 0)?;
        let mut firsts: Vec<Cell> = advised.iter().copied().take(NARROW_FIRSTS).collect();
        firsts.extend(search.promising(&node, 0)?.into_iter().take(NARROW_FIRSTS));
        search.best_of(&mut node, &firsts, &self.mirrors, NO_ALPHA)
    }

    /// Finds the first of the best among all `targets`, knowing that it is worth `at_least` so much.
    pub(super) fn fully(
        &mut self,
        targets: &[Cell],
        at_least: i64,
        budget: &Budget,
    ) -> Result<Choice, Stop> {
        let mut search = Search::new(self.coverage, &self.fleets, usize::MAX, budget.meter());
        let mut node = search.open(&self.layouts, 0)?;
        search.best_of(&mut node, targets, &self.mirrors, at_least - 1)
    }
}
