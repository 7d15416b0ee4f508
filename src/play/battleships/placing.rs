//! Placing a fleet for a duel, by hand or at random.

use super::duel::{self, Duel};
use super::opponent::Difficulty;
use super::waters::{Shots, Vessel};
use crate::battleships::{
    Board, BoardBuilder, Cell, CellSet, Direction, History, LayoutError, Ship,
};
use crate::play::presets::DuelMissiles;
use crate::play::{Mode, Question, Refusal, Reply, Resumable};

/// The player's fleet, as far as it is placed, and the duel that it is for.
#[derive(Clone, Debug)]
pub(crate) struct Placing {
    /// The computer's board. Only its ships' lengths and names show.
    enemy: Board,
    missiles: DuelMissiles,
    difficulty: Difficulty,
    placed: BoardBuilder,
    lies_across: bool,
    /// The seed of the random fleet that is being drawn.
    scattering: Option<u32>,
    failure: Option<LayoutError>,
}

/// What a player can do while placing.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Command {
    /// Have the next ship lie the other way.
    Rotate,
    /// Place the next ship from this tile, pushed in from the edge.
    Place(Cell),
    /// Take back the last ship, or stop placing at random.
    Undo,
    /// Place the whole fleet as this seed says.
    Scatter(u32),
}

/// The placing as the player sees it.
#[derive(Clone, Debug)]
pub(crate) struct View {
    /// The board's size and the fleet, with no shot yet.
    pub(crate) history: History,
    /// Every ship, those that are placed first.
    pub(crate) fleet: Vec<Vessel>,
    pub(crate) placed: usize,
    pub(crate) occupied: CellSet,
    lies_across: bool,
    pub(crate) is_scattering: bool,
    /// Why the fleet couldn't be placed at random.
    pub(crate) failure: Option<LayoutError>,
}

impl Placing {
    /// Starts with open water, and the same ships to place as `enemy` has.
    pub(crate) fn new(enemy: Board, missiles: DuelMissiles, difficulty: Difficulty) -> Self {
        let placed = BoardBuilder::new(enemy.size());
        Self {
            enemy,
            missiles,
            difficulty,
            placed,
            lies_across: true,
            scattering: None,
            failure: None,
        }
    }

    /// The player's board, once every ship is on it.
    pub(crate) fn board(&self) -> Result<Board, Refusal> {
        self.check_settled()?;
        Refusal::when(self.next_ship().is_some(), "Place every ship first.")?;
        self.placed.build().map_err(Refusal::new)
    }

    /// Starts the duel, in which `seed` fixes the computer's choices.
    pub(crate) fn duel(&self, seed: u32) -> Result<Duel, Refusal> {
        let unshot = |board| Shots { board, targets: Vec::new() };
        let facts = duel::Facts {
            enemy: unshot(self.enemy.clone()),
            own: unshot(self.board()?),
            missiles: self.missiles.missiles(),
            difficulty: self.difficulty,
            seed,
            helped: false,
            resigned: false,
        };
        Duel::from_facts(facts).map_err(Refusal::new)
    }

    /// The computer's counterpart of the next ship to place, unless all are placed.
    fn next_ship(&self) -> Option<&Ship> {
        self.enemy.ships().get(self.placed.ships().len())
    }

    /// Refuses while a random fleet is on its way.
    fn check_settled(&self) -> Result<(), Refusal> {
        Refusal::when(self.scattering.is_some(), "The ships are still being placed.")
    }

    /// Places the next ship.
    fn place(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.check_settled()?;
        let next = self.next_ship().cloned().zip(self.view().berth(cell));
        let (ship, (head, facing)) = next.ok_or_else(|| Refusal::new("Every ship is placed."))?;
        self.placed.place(head, facing, ship.length(), ship.name()).map_err(Refusal::new)
    }
}

impl View {
    /// The tiles that the next ship would take if it were placed from `cell`.
    pub(crate) fn ghost(&self, cell: Cell) -> Option<CellSet> {
        let (head, facing) = self.berth(cell)?;
        Some(Ship::body(head, facing, self.fleet[self.placed].length))
    }

    /// Tells whether the next ship, placed from `cell`, would cross another.
    pub(crate) fn clashes(&self, cell: Cell) -> bool {
        self.ghost(cell).is_some_and(|ghost| !ghost.is_disjoint(self.occupied))
    }

    /// Where the next ship would have its head, and face.
    fn berth(&self, cell: Cell) -> Option<(Cell, Direction)> {
        let (size, length) = (self.history.size(), self.fleet.get(self.placed)?.length);
        let (column, row) = (cell.column(), cell.row());
        Some(match length > size.height() || (self.lies_across && length <= size.width()) {
            true => (Cell::at(column.min(size.width() - length), row), Direction::West),
            false => (Cell::at(column, row.min(size.height() - length)), Direction::North),
        })
    }
}

impl Mode for Placing {
    type Command = Command;
    type View = View;

    fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Rotate => self.lies_across = !self.lies_across,
            Command::Place(cell) => self.place(cell)?,
            Command::Undo if self.scattering.is_some() => self.scattering = None,
            Command::Undo => drop(self.placed.pop()),
            Command::Scatter(seed) => self.scattering = Some(seed),
        }
        self.failure = None;
        Ok(())
    }

    fn view(&self) -> View {
        let placed = self.placed.ships();
        let ships = placed.iter().chain(&self.enemy.ships()[placed.len()..]);
        View {
            history: History::new(self.enemy.size(), self.enemy.fleet()),
            fleet: ships.map(Vessel::of).collect(),
            placed: placed.len(),
            occupied: self.placed.occupied(),
            lies_across: self.lies_across,
            is_scattering: self.scattering.is_some(),
            failure: self.failure,
        }
    }

    fn questions(&self) -> Vec<Question> {
        // No seed of the computer's board is this large, so the two boards are unrelated.
        let draw =
            |seed| Question::RandomBoard(self.enemy.size(), self.enemy.fleet(), !u64::from(seed));
        self.scattering.map(draw).into_iter().collect()
    }

    fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::RandomBoard(Ok(board)) => self.placed = board.into(),
            Reply::RandomBoard(Err(failure)) => self.failure = Some(failure),
            _ => {}
        }
        self.scattering = None;
    }
}
