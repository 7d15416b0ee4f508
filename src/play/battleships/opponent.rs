//! Who is on the other side of a duel, and how the computer picks its targets. However hard it
//! plays, it sees only what a player would.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::analysis::best_volley;
use super::firing::Move;
use super::shown_fleet::model_of;
use super::supply::Supply;
use super::wrecks::{open_water, wrecks};
use crate::Progress;
use crate::battleships::{Board, Cell, CellSet, Direction, History, Odds};
use crate::support::rng::SeededRng;

/// The share of the best target's worth from which another is as good. Exact ties alone would leave
/// only the mirror images of one opening.
const AS_GOOD: f64 = 0.99;

/// The computer at one of its levels, or a second player at the same screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    Easy,
    Medium,
    Skilled,
    Hard,
    Friend,
}

impl Opponent {
    /// The opponents, the easiest first, with what each does.
    pub const PRESETS: [(Self, &str); 5] = [
        (Self::Easy, "The computer fires at random."),
        (Self::Medium, "The computer hunts, then finishes off what it hits."),
        (Self::Skilled, "The computer counts every layout, and takes yours to be random."),
        (Self::Hard, "The computer hides well, spots your habits, and remembers your fleets."),
        (
            Self::Friend,
            "Two players at this screen, with a curtain between turns. It isn't counted.",
        ),
    ];

    /// The next level up, if it is the computer and there is one.
    pub fn harder(self) -> Option<Self> {
        Self::PRESETS.get(self as usize + 1).map(|it| it.0).filter(|&next| next != Self::Friend)
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["easy", "medium", "skilled", "hard", "a friend"][*self as usize])
    }
}

/// All that the computer has to go on for one move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct ComputerTurn {
    pub(in crate::play) history: History,
    pub(in crate::play) supply: Supply,
    /// How many shots it fires together, in a salvo.
    pub(in crate::play) volley: Option<usize>,
    pub(in crate::play) level: Opponent,
    /// The duel's seed. With the number of the move, it picks among targets that are as good.
    pub(in crate::play) seed: u32,
    /// The player's fleets from duels that have ended, the oldest first.
    pub(in crate::play) lessons: Vec<Board>,
}

impl ComputerTurn {
    /// Picks a move, unless no tile is worth a shot.
    pub(crate) fn choose(&self, progress: &Progress) -> Option<Move> {
        let seed = u64::from(self.seed) << u32::BITS | self.history.reports().len() as u64;
        let mut draw = SeededRng::new(seed);
        let mut pick = |choices: CellSet| draw.pick(&choices.iter().collect::<Vec<_>>()).copied();

        let (odds, open) = (self.odds(progress), open_water(&self.history));
        let Some(shots) = self.volley else {
            let advised = odds.and_then(|odds| self.advised(&odds));
            let target = pick(advised.unwrap_or_else(|| self.casual(open)))?;
            return Some(Move::Missile(self.supply.loaded(), target));
        };
        let casual = || {
            let more =
                |taken: CellSet, _| taken | pick(self.casual(open - taken)).into_iter().collect();
            (0..shots).fold(CellSet::EMPTY, more)
        };
        let volley = odds.map_or_else(casual, |odds| best_volley(&odds, &self.history, shots));
        (!volley.is_empty()).then_some(Move::Volley(volley))
    }

    /// The odds that it goes by, if it is of a level that has any. The advisor can give up on a tightly
    /// packed fleet, and the duel has to go on.
    fn odds(&self, progress: &Progress) -> Option<Odds> {
        let history = &self.history;
        match self.level {
            Opponent::Skilled => Odds::new(history, progress).ok(),
            Opponent::Hard => {
                let model =
                    model_of(history.size(), history.fleet(), history.rules(), &self.lessons);
                Odds::against(history, &model, progress).ok()
            }
            _ => None,
        }
    }

    /// The targets that the advisor rates as good as its best.
    fn advised(&self, odds: &Odds) -> Option<CellSet> {
        let targets = odds.targets_before(self.supply.loaded(), self.supply.later());
        let cells = self.history.size().cells().iter();
        targets.best().map(|_| cells.filter(|&cell| targets.score(cell) >= AS_GOOD).collect())
    }

    /// The `open` tiles that it picks from without the advisor.
    fn casual(&self, open: CellSet) -> CellSet {
        if self.level == Opponent::Easy { open } else { hunted(&self.history, open) }
    }
}

/// The tiles that a casual player picks from: those that lengthen a row of fresh hits, or else
/// those beside a fresh hit, or else every other tile, or else any.
fn hunted(history: &History, open: CellSet) -> CellSet {
    let fresh = fresh_hits(history) - wrecks(history);
    let ends_run = |cell: Cell, length: usize| {
        let is_run = |way| {
            (1..=length).all(|far| cell.step(way, far).is_some_and(|other| fresh.contains(other)))
        };
        Direction::ALL.into_iter().any(is_run)
    };
    let is_aslant = |cell: Cell, hit: Cell| {
        (cell.row().abs_diff(hit.row()), cell.column().abs_diff(hit.column())) == (1, 1)
    };
    let may_hold_ship = |&cell: &Cell| {
        !history.rules().no_touching() || !fresh.iter().any(|hit| is_aslant(cell, hit))
    };
    let open_where = |is_picked: &dyn Fn(Cell) -> bool| {
        open.iter().filter(may_hold_ship).filter(|&cell| is_picked(cell)).collect()
    };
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
    use crate::battleships::{Board, Fleet, Game, Missile, Rules, Size};

    /// The computer's next move at `game`.
    fn choice(game: &Game, level: Opponent, volley: Option<usize>, seed: u32) -> Move {
        let (history, supply) = (game.history().clone(), Supply::of(game).unwrap());
        ComputerTurn { history, supply, volley, level, seed, lessons: Vec::new() }
            .choose(&Progress::new())
            .unwrap()
    }

    /// The moves that the computer needs for 40 small fleets.
    fn total_moves(level: Opponent, rules: Rules, volley: Option<usize>) -> usize {
        let (size, fleet) = (Size::square(7), Fleet::known(&[4, 3, 2]));
        let moves = |seed: u32| {
            let board = Board::random_with_rules(size, &fleet, rules, seed.into()).unwrap();
            let mut game = Game::endless(board, Missile::SINGLE.into()).under(rules).unwrap();
            while game.loaded().is_some() {
                let (chosen, open) =
                    (choice(&game, level, volley, seed), open_water(game.history()));
                assert!(chosen.footprint(size).is_subset(open));
                assert_eq!(chosen.footprint(size).len(), volley.unwrap_or(1).min(open.len()));
                chosen.make(&mut game).unwrap();
            }
            game.history().reports().len()
        };
        (0..40).map(moves).sum()
    }

    #[test]
    fn each_level_finishes_sooner_than_the_one_below_under_every_rule() {
        let [apart, named] = [Rules::with_no_touching, Rules::with_named_hits];
        let usual = Rules::USUAL;
        let games = [
            (usual, None),
            (apart(usual, true), None),
            (named(usual, true), None),
            (usual.with_silent_sinkings(true), None),
            (usual, Some(3)),
        ];
        for (rules, volley) in games {
            let levels = [Opponent::Easy, Opponent::Medium, Opponent::Hard];
            let [easy, medium, hard] = levels.map(|level| total_moves(level, rules, volley));
            assert!(easy > medium && medium > hard, "{rules:?} {volley:?}: {easy} {medium} {hard}");
        }
    }

    #[test]
    fn the_hard_computer_opens_as_its_seed_says() {
        let board = Board::random(Size::STANDARD, &Fleet::standard(), 1).unwrap();
        let game = Game::endless(board, Missile::SINGLE.into());
        let opening = |seed| choice(&game, Opponent::Hard, None, seed).footprint(Size::STANDARD);
        assert!((0..12).flat_map(|seed| opening(seed).iter()).collect::<CellSet>().len() >= 4);
        assert_eq!(opening(7), opening(7));
    }
}
