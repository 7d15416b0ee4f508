//! The boards of one run by their turns, to be held against a set of rules.

use super::model::{Model, Replica, Robot};
use super::scene::{Scene, Tiles};
use super::simulation::Simulation;

/// What a program printed for a scene.
#[derive(Debug)]
pub(super) struct Observed<'a> {
    pub(super) scene: Scene,
    pub(super) floor: Tiles,
    /// Each board, with its turn.
    pub(super) boards: Vec<(usize, &'a Tiles)>,
}

impl<'a> Observed<'a> {
    /// The boards of a `simulation` whose interval is 1.
    pub(super) fn of(simulation: &'a Simulation) -> Self {
        let boards = simulation.turns().into_iter().zip(&simulation.boards.list).collect();
        Self { scene: simulation.scene, floor: simulation.floor(), boards }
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
    pub(super) fn departure(&self, model: Model, robots: &[Robot]) -> Option<usize> {
        let (mut replica, mut now) =
            (Replica::new(model, self.scene, &self.floor, robots.to_vec()), 0);
        let differs = |&&(turn, board): &&(usize, &Tiles)| {
            (std::mem::replace(&mut now, turn)..turn).for_each(|_| replica.turn());
            replica.tiles != *board
        };
        self.boards.iter().find(differs).map(|(turn, _)| *turn)
    }
}
