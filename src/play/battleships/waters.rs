//! One fleet under fire, as far as a player may see it, and as it is saved.

use super::firing::{Firing, Move};
use super::hulls::sunk_hulls;
use super::wrecks::{cleared, new_hits, wrecks};
use crate::battleships::{Board, Cell, CellSet, Game, History, Report, Rules, Ship, ShipName};
use crate::play::Invalid;

/// A board with the shots at it.
#[derive(Clone, Debug)]
pub struct Waters {
    pub history: History,
    /// The tiles of each ship, afloat or sunk, whose place is known.
    pub hulls: Vec<CellSet>,
    /// The hits that are known to be on sunk ships.
    pub sunk: CellSet,
    /// The water that the rules clear round those.
    pub cleared: CellSet,
    pub fleet: Vec<ListedShip>,
    /// How many missiles have been fired, with each single of a volley.
    pub shots: usize,
    /// The moves of the latest turn. Each but the last has hit, and earned the next.
    pub last_turn: Vec<Shot>,
}

/// A ship without its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedShip {
    pub name: String,
    /// What a named hit calls it.
    pub tag: ShipName,
    pub is_sunk: bool,
    /// Whether it may have sunk without the player knowing.
    pub is_in_doubt: bool,
    /// How many of its tiles are hit, if its place shows.
    pub hits: usize,
}

/// What one move did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shot {
    pub made: Move,
    pub report: Report,
    /// The hits that no earlier move had made.
    pub new_hits: CellSet,
    /// The names of the ships that it sank.
    pub sank: Vec<String>,
}

impl Waters {
    /// The waters of `game` with only its hits and misses, and the hits known to be `sunk`.
    pub(in crate::play) fn hidden(game: &Game, firing: Firing, sunk: CellSet) -> Self {
        // Where sinkings are silent, working them out is the player's own job.
        let sunk = if game.history().rules().silent_sinkings() { CellSet::EMPTY } else { sunk };
        Self::with_hulls(game, firing, sunk, sunk_hulls(game.history()))
    }

    /// The same, with the `hulls` that are known.
    fn with_hulls(game: &Game, firing: Firing, sunk: CellSet, hulls: Vec<CellSet>) -> Self {
        let (history, ships) = (game.history().clone(), game.board().ships());
        let sunk = sunk | wrecks(&history);
        let is_silent = history.rules().silent_sinkings();
        let shows_sunk =
            |ship: &Ship| game.is_sunk(ship) && (!is_silent || ship.cells().is_subset(sunk));
        let listed = |(ship, tag): (&Ship, _)| ListedShip {
            is_sunk: shows_sunk(ship),
            is_in_doubt: is_silent && !shows_sunk(ship) && !hulls.contains(&ship.cells()),
            hits: if hulls.contains(&ship.cells()) {
                (ship.cells() & history.hits()).len()
            } else {
                0
            },
            ..ListedShip::of(ship, tag)
        };
        Self {
            sunk,
            cleared: cleared(&history, sunk),
            fleet: ships.iter().zip(history.fleet().names()).map(listed).collect(),
            shots: game.shots().len(),
            last_turn: Shot::last_turn(game, firing, &shows_sunk),
            hulls,
            history,
        }
    }

    /// The waters of `game` with every wreck, and the ships afloat too if it `shows_survivors`.
    pub(in crate::play) fn open(game: &Game, firing: Firing, shows_survivors: bool) -> Self {
        let wrecks = game.board().ships().iter().filter(|ship| game.is_sunk(ship));
        let sunk = wrecks.flat_map(|ship| ship.cells().iter()).collect();
        let shown = game.board().ships().iter().filter(|it| shows_survivors || game.is_sunk(it));
        Self::with_hulls(game, firing, sunk, shown.map(Ship::cells).collect())
    }
}

impl ListedShip {
    /// A ship that is afloat.
    pub(in crate::play) fn of(ship: &Ship, tag: ShipName) -> Self {
        Self { name: ship.name().to_owned(), tag, is_sunk: false, is_in_doubt: false, hits: 0 }
    }

    /// The number of its tiles.
    pub fn length(&self) -> usize {
        self.tag.length()
    }
}

impl Shot {
    /// The moves of the latest turn of `game`. They name a ship that they sank only if it `shows_sunk`.
    fn last_turn(game: &Game, firing: Firing, shows_sunk: &dyn Fn(&Ship) -> bool) -> Vec<Self> {
        let (history, mut hits) = (game.history(), CellSet::EMPTY);
        let moves = Move::all_of(game, firing).into_iter().zip(history.reports());
        let first = history.reports().len() - firing.latest_turn(history);
        let mut turn = Vec::new();
        for (place, ((made, report), new_hits)) in moves.zip(new_hits(history)).enumerate() {
            hits |= new_hits;
            if place >= first {
                let is_sunk_now =
                    |it: &&Ship| it.cells().is_subset(hits) && !it.cells().is_disjoint(new_hits);
                let ships =
                    game.board().ships().iter().filter(is_sunk_now).filter(|it| shows_sunk(it));
                let sank = ships.map(|ship| ship.name().to_owned()).collect();
                turn.push(Self { made, report: report.clone(), new_hits, sank });
            }
        }
        turn
    }
}

/// A board, and the targets fired at on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shots {
    pub board: Board,
    pub(crate) targets: Vec<Cell>,
    /// In a salvo, how many of the targets each volley had.
    pub(crate) volleys: Vec<usize>,
    pub(crate) pending: Pending,
}

/// What a player has chosen for a turn that isn't made yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pending {
    pub picked: CellSet,
    pub shows_heat: bool,
    pub shows_best: bool,
}

impl Shots {
    /// A board that has yet to be fired at.
    pub(crate) fn unshot(board: Board) -> Self {
        Self { board, targets: Vec::new(), volleys: Vec::new(), pending: Pending::default() }
    }

    /// The facts of `game`, all but its missiles and its rules.
    pub(in crate::play) fn of(game: &Game, firing: Firing, pending: Pending) -> Self {
        let targets = game.shots().iter().map(|&(_, target)| target).collect();
        let reports = game.history().reports().iter().filter(|_| firing == Firing::Salvo);
        let volleys = reports.map(|report| report.covered().len()).collect();
        Self { board: game.board().clone(), targets, volleys, pending }
    }

    /// Starts a game on the board with `start`, and makes each move again.
    pub(in crate::play) fn replay(
        self,
        start: impl FnOnce(Board) -> Game,
        rules: Rules,
        firing: Firing,
    ) -> Result<Game, Invalid> {
        let (mut game, mut rest) = (start(self.board).under(rules)?, &self.targets[..]);
        let mismatch = "the volleys don't match the targets";
        for &shots in &self.volleys {
            let volley = rest.split_off(..shots).filter(|_| firing == Firing::Salvo);
            game.fire_salvo(volley.ok_or(mismatch)?)?;
        }
        if firing == Firing::Salvo && !rest.is_empty() {
            return Err(mismatch.into());
        }
        rest.iter().try_for_each(|&target| game.fire(target).map(drop))?;
        Ok(game)
    }
}
