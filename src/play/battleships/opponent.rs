//! How the computer picks its target in a duel. However hard it plays, it sees only what a player
//! would.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Progress;
use crate::battleships::{Cell, CellSet, Direction, History, Missile, Odds};
use crate::support::draw::Draw;

/// The share of the best target's worth from which another is as good. Exact ties alone would leave
/// only the mirror images of one opening.
const AS_GOOD: f64 = 0.99;

/// How well the computer shoots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// The difficulties, easiest first, with what each means.
    pub(crate) const PRESETS: [(Self, &str); 3] = [
        (Self::Easy, "The computer fires at random."),
        (Self::Medium, "The computer hunts, then finishes off what it hits."),
        (Self::Hard, "The computer is the advisor: it counts every layout."),
    ];
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["easy", "medium", "hard"][*self as usize])
    }
}

/// All that the computer has to go on for one shot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ComputerTurn {
    pub(super) history: History,
    pub(super) missile: Missile,
    pub(super) difficulty: Difficulty,
    /// The duel's seed. With the number of the shot, it picks among targets that are as good.
    pub(super) seed: u32,
}

impl ComputerTurn {
    /// Picks a target, unless every tile has been shot.
    pub(crate) fn target(&self, progress: &Progress) -> Option<Cell> {
        let open = self.history.size().cells() - self.history.shot();
        let choices = match self.difficulty {
            Difficulty::Easy => open,
            Difficulty::Medium => hunted(&self.history, open),
            // The advisor can give up on a tightly packed fleet, and the duel has to go on.
            Difficulty::Hard => {
                self.advised(progress).unwrap_or_else(|| hunted(&self.history, open))
            }
        };
        let seed = u64::from(self.seed) << u32::BITS | self.history.reports().len() as u64;
        Draw::new(seed).pick(&choices.iter().collect::<Vec<_>>()).copied()
    }

    /// The targets that the advisor rates as good as its best.
    fn advised(&self, progress: &Progress) -> Option<CellSet> {
        let targets = Odds::new(&self.history, progress).ok()?.targets(self.missile);
        let cells = self.history.size().cells().iter();
        targets.best().map(|_| cells.filter(|&cell| targets.score(cell) >= AS_GOOD).collect())
    }
}

/// The tiles that a casual player picks from: those that lengthen a row of fresh hits, or else
/// those beside a fresh hit, or else every other tile, or else any.
fn hunted(history: &History, open: CellSet) -> CellSet {
    let fresh = fresh_hits(history);
    let ends_run = |cell: Cell, length: usize| {
        let is_run = |way| {
            (1..=length).all(|far| cell.step(way, far).is_some_and(|other| fresh.contains(other)))
        };
        Direction::ALL.into_iter().any(is_run)
    };
    let open_where =
        |is_picked: &dyn Fn(Cell) -> bool| open.iter().filter(|&cell| is_picked(cell)).collect();
    let picks: [CellSet; 3] = [
        open_where(&|cell| ends_run(cell, 2)),
        open_where(&|cell| ends_run(cell, 1)),
        open_where(&|cell| (cell.row() + cell.column()).is_multiple_of(2)),
    ];
    picks.into_iter().find(|pick| !pick.is_empty()).unwrap_or(open)
}

/// The hits made since the last time that sunk ships accounted for every hit.
fn fresh_hits(history: &History) -> CellSet {
    let (mut hits, mut settled, mut sunk_tiles) = (CellSet::EMPTY, CellSet::EMPTY, 0);
    for report in history.reports() {
        hits |= report.hits();
        sunk_tiles += report.sunk().iter().sum::<usize>();
        if sunk_tiles == hits.len() {
            settled = hits;
        }
    }
    hits - settled
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleships::{Board, Fleet, Game, Size};

    /// The computer's next single at `game`.
    fn target(game: &Game, difficulty: Difficulty, seed: u32) -> Cell {
        let (history, missile) = (game.history().clone(), Missile::SINGLE);
        ComputerTurn { history, missile, difficulty, seed }.target(&Progress::new()).unwrap()
    }

    /// The shots that the computer needs for 40 small fleets.
    fn total_shots(difficulty: Difficulty) -> usize {
        let shots = |seed: u32| {
            let board = Board::random(Size::square(7), &Fleet::known(&[4, 3, 2]), seed.into());
            let mut game = Game::endless(board.unwrap(), Missile::SINGLE.into());
            while game.loaded().is_some() {
                let cell = target(&game, difficulty, seed);
                assert!(!game.history().shot().contains(cell));
                game.fire(cell).unwrap();
            }
            game.shots().len()
        };
        (0..40).map(shots).sum()
    }

    #[test]
    fn each_difficulty_finishes_sooner_than_the_one_below() {
        let [easy, medium, hard] = Difficulty::PRESETS.map(|(level, _)| total_shots(level));
        assert!(easy > medium && medium > hard, "{easy} {medium} {hard}");
    }

    #[test]
    fn the_hard_computer_opens_as_its_seed_says() {
        let board = Board::random(Size::STANDARD, &Fleet::standard(), 1).unwrap();
        let game = Game::endless(board, Missile::SINGLE.into());
        let opening = |seed| target(&game, Difficulty::Hard, seed);
        assert!((0..12).map(opening).collect::<CellSet>().len() >= 4);
        assert_eq!(opening(7), opening(7));
    }
}
