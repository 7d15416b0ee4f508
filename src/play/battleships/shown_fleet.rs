//! A player's fleet as the computer is shown it, once a duel has ended.

use crate::battleships::{Board, Fleet, OpponentModel, Rules, Size};

/// How many of the latest fleets a model learns from. Earlier ones would hardly change it.
const LEARNT_FROM: usize = 60;

/// One fleet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownFleet {
    pub board: Board,
    /// Whether the rules kept its ships apart.
    pub no_touching: bool,
}

impl ShownFleet {
    /// What fleets have to share in order to say anything of each other.
    pub fn setup(&self) -> (Size, Fleet, bool) {
        (self.board.size(), self.board.fleet().longest_first(), self.no_touching)
    }

    /// The boards that the computer learns from, among `all` that have its setup. Both lists have the
    /// oldest first.
    pub fn lessons(&self, all: &[Self]) -> Vec<Board> {
        let setup = self.setup();
        let alike = Vec::from_iter(all.iter().filter(|other| other.setup() == setup));
        alike[alike.len().saturating_sub(LEARNT_FROM)..].iter().map(|it| it.board.clone()).collect()
    }
}

/// The model of a player who has hidden these `boards` before, the oldest first.
pub fn model_of(size: Size, fleet: &Fleet, rules: Rules, boards: &[Board]) -> OpponentModel {
    let mut model = OpponentModel::new(size, fleet, rules);
    boards.iter().for_each(|board| _ = model.remember(board));
    model
}
