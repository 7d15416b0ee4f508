//! The boards of one run by their turns, to be held against a set of rules.

use super::model::{Model, ModelWorld, Robot};
use super::scenario::{Scenario, Tiles};
use super::simulation::Simulation;

/// What a program printed for a scenario.
#[derive(Debug)]
pub(super) struct Observed<'a> {
    pub(super) scenario: Scenario,
    pub(super) floor: Tiles,
    /// Each board, with its turn.
    pub(super) boards: Vec<(usize, &'a Tiles)>,
}

impl<'a> Observed<'a> {
    /// The boards of a `simulation` whose interval is 1.
    pub(super) fn of(simulation: &'a Simulation) -> Self {
        let boards = simulation.turns().into_iter().zip(&simulation.boards.list).collect();
        Self { scenario: simulation.scenario, floor: simulation.floor(), boards }
    }

    /// The board of `turn`, if it was printed.
    pub(super) fn at(&self, turn: usize) -> Option<&'a Tiles> {
        self.boards.iter().find(|(own, _)| *own == turn).map(|(_, board)| *board)
    }

    /// The one turn that has `board`, if only one has.
    pub(super) fn turn_of(&self, board: &Tiles) -> Option<usize> {
        let mut turns = self.boards.iter().filter(|(_, own)| *own == board).map(|(turn, _)| *turn);
        turns.next().filter(|_| turns.next().is_none())
    }

    /// The first turn whose board `model` doesn't give with these `robots`.
    pub(super) fn divergence(&self, model: Model, robots: &[Robot]) -> Option<usize> {
        let (mut model_world, mut now) =
            (ModelWorld::new(model, self.scenario, &self.floor, robots.to_vec()), 0);
        let differs = |&&(turn, board): &&(usize, &Tiles)| {
            (std::mem::replace(&mut now, turn)..turn).for_each(|_| model_world.turn());
            model_world.tiles != *board
        };
        self.boards.iter().find(differs).map(|(turn, _)| *turn)
    }
}
