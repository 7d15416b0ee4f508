//! One fleet under fire, as far as a player may see it, and as it is saved.

use crate::battleships::{Board, Cell, CellSet, FireError, Game, History, Missiles, Report, Ship};

/// A board with the shots at it.
#[derive(Clone, Debug)]
pub(crate) struct Waters {
    pub(crate) history: History,
    /// The ships that can be seen.
    pub(crate) ships: CellSet,
    /// The hits that are known to be on sunk ships.
    pub(crate) sunk: CellSet,
    pub(crate) fleet: Vec<Vessel>,
    pub(crate) last_shot: Option<LastShot>,
}

/// A ship without its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Vessel {
    pub(crate) name: String,
    pub(crate) length: usize,
    pub(crate) is_sunk: bool,
}

/// What the latest shot did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LastShot {
    pub(crate) target: Cell,
    pub(crate) report: Report,
    /// The names of the ships that it sank.
    pub(crate) sank: Vec<String>,
}

impl Waters {
    /// The waters of `game` with only its hits and misses, and the hits known to be `sunk`.
    pub(super) fn hidden(game: &Game, sunk: CellSet) -> Self {
        let vessel = |ship| Vessel { is_sunk: game.is_sunk(ship), ..Vessel::of(ship) };
        let last = game.shots().last().zip(game.history().reports().last());
        let last_shot = last.map(|(&(_, target), report)| LastShot {
            target,
            report: report.clone(),
            sank: game.just_sunk().map(|ship| ship.name().to_owned()).collect(),
        });
        let fleet = game.board().ships().iter().map(vessel).collect();
        Self { history: game.history().clone(), ships: CellSet::EMPTY, sunk, fleet, last_shot }
    }

    /// The waters of `game` with every wreck, and the ships afloat too if it `shows_survivors`.
    pub(super) fn open(game: &Game, shows_survivors: bool) -> Self {
        let wrecks = game.board().ships().iter().filter(|ship| game.is_sunk(ship));
        let ships = if shows_survivors { game.board().occupied() } else { CellSet::EMPTY };
        Self { ships, ..Self::hidden(game, wrecks.flat_map(|ship| ship.cells().iter()).collect()) }
    }
}

impl Vessel {
    /// A ship that is afloat.
    pub(super) fn of(ship: &Ship) -> Self {
        Self { name: ship.name().to_owned(), length: ship.length(), is_sunk: false }
    }
}

/// A board, and the targets fired at on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shots {
    pub(crate) board: Board,
    pub(crate) targets: Vec<Cell>,
}

impl Shots {
    /// The facts of `game`, all but its missiles.
    pub(super) fn of(game: &Game) -> Self {
        let targets = game.shots().iter().map(|&(_, target)| target).collect();
        Self { board: game.board().clone(), targets }
    }

    /// Starts a game on the board with `start`, and fires at each target again.
    pub(super) fn replay(
        self,
        missiles: &Missiles,
        start: fn(Board, Missiles) -> Game,
    ) -> Result<Game, FireError> {
        let mut game = start(self.board, missiles.clone());
        self.targets.into_iter().try_for_each(|target| game.fire(target).map(drop))?;
        Ok(game)
    }
}
