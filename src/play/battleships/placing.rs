//! Placing a fleet for a duel, by hand, at random or from a board file. Two friends place theirs in
//! turn.

use super::duel::{self, Duel};
use super::opponent::Opponent;
use super::terms::Terms;
use super::waters::{Shots, Vessel};
use super::wrecks::cleared;
use crate::battleships::{
    Board, BoardBuilder, Cell, CellSet, Direction, History, LayoutError, Ship,
};
use crate::play::{Mode, Question, Refusal, Reply, Resumable};
use crate::support::sort::sorted_by_key;

/// A player's fleet, as far as it is placed, and the duel that it is for.
#[derive(Clone, Debug)]
pub struct Placing {
    /// A random board, which is the computer's. Only its ships' lengths and names show.
    enemy: Board,
    terms: Terms,
    opponent: Opponent,
    /// The first player's board, while a friend places the second.
    first: Option<Board>,
    placed: BoardBuilder,
    lies_across: bool,
    /// The seed of the random fleet that is being drawn.
    scattering: Option<u32>,
    failure: Option<LayoutError>,
}

/// What a player can do while placing.
#[derive(Clone, Debug)]
pub enum Command {
    /// Have the next ship lie the other way.
    Rotate,
    /// Place the next ship from this tile, pushed in from the edge.
    Place(Cell),
    /// Slide the placed ship of this number, so that it starts from this tile.
    Slide(usize, Cell),
    /// Have the placed ship of this number lie the other way, as near to where it is as it fits.
    Swing(usize),
    /// Take back the last ship, or stop placing at random.
    Undo,
    /// Place the whole fleet as this seed says.
    Scatter(u32),
    /// Place the whole fleet as it is on this board.
    Load(Board),
    /// Hide the first player's fleet, for the friend to place the second.
    Pass,
}

/// The placing as the player sees it.
#[derive(Clone, Debug)]
pub struct View {
    /// Of two friends, the one who is placing: 0 or 1.
    pub player: Option<usize>,
    pub opponent: Opponent,
    /// The board's size, the fleet and the rules, with no shot yet.
    pub history: History,
    /// Every ship, those that are placed first.
    pub fleet: Vec<Vessel>,
    pub placed: usize,
    /// The tiles of each ship that is placed.
    pub hulls: Vec<CellSet>,
    pub(crate) occupied: CellSet,
    /// The water round them, if ships can't touch.
    pub cleared: CellSet,
    lies_across: bool,
    pub(crate) is_scattering: bool,
    /// Why the fleet couldn't be placed at random.
    pub failure: Option<LayoutError>,
}

impl Placing {
    /// Starts with open water, unless the terms clash. `enemy` is a random board on those terms.
    pub fn new(terms: Terms, opponent: Opponent, enemy: Board) -> Result<Self, Refusal> {
        terms.firing.check(&terms.missiles.missiles())?;
        Ok(Self {
            placed: BoardBuilder::with_rules(terms.size, terms.rules),
            enemy,
            terms,
            opponent,
            first: None,
            lies_across: true,
            scattering: None,
            failure: None,
        })
    }

    /// The player's board, once every ship is on it.
    pub fn board(&self) -> Result<Board, Refusal> {
        self.check_settled()?;
        Refusal::when(self.next_ship().is_some(), "Place every ship first.")?;
        self.placed.build().map_err(Refusal::new)
    }

    /// Starts the duel, in which `seed` fixes the computer's choices.
    pub fn duel(&self, seed: u32) -> Result<Duel, Refusal> {
        Refusal::when(self.player() == Some(0), "The second player has a fleet to place.")?;
        let targets = match &self.first {
            Some(first) => [self.board()?, first.clone()],
            None => [self.enemy.clone(), self.board()?],
        };
        let facts = duel::Facts {
            shots: targets.map(Shots::unshot),
            missiles: self.terms.missiles.missiles(),
            rules: self.terms.rules,
            firing: self.terms.firing,
            opponent: self.opponent,
            seed,
            helped: [false; 2],
            resigned: [false; 2],
        };
        Duel::from_facts(facts).map_err(Refusal::new)
    }

    /// The tiles to which the placed ship of this number can slide.
    pub fn berths(&self, ship: usize) -> CellSet {
        let Ok(ship) = self.placed_ship(ship) else { return CellSet::EMPTY };
        let others = self.placed.occupied() - ship.cells();
        let free = self.terms.size.cells() - others - cleared(&self.history(), others);
        let body = |from| Ship::body(from, lie_of(ship), ship.length()) & free;
        free.iter().filter(|&from| body(from).len() == ship.length()).collect()
    }

    /// The board's size, the fleet and the rules, with no shot yet.
    fn history(&self) -> History {
        History::with_rules(self.terms.size, self.terms.fleet.clone(), self.terms.rules)
    }

    /// The placed ship of this number.
    fn placed_ship(&self, ship: usize) -> Result<&Ship, Refusal> {
        self.check_settled()?;
        self.placed.ships().get(ship).ok_or_else(|| Refusal::new("That ship isn't placed yet."))
    }

    /// The fleet with one ship slid so that it starts `from` another tile.
    fn slid(&self, ship: usize, from: Cell) -> Result<BoardBuilder, Refusal> {
        self.relaid(ship, from, lie_of(self.placed_ship(ship)?))
    }

    /// The fleet with one ship lying the other way.
    fn swung(&self, number: usize) -> Result<BoardBuilder, Refusal> {
        let ship = self.placed_ship(number)?;
        let facing =
            if lie_of(ship) == Direction::West { Direction::North } else { Direction::West };
        let start = ship.cells().iter().next().unwrap_or(ship.head());
        let heads = sorted_by_key(self.terms.size.cells().iter(), |it| {
            it.column().abs_diff(start.column()) + it.row().abs_diff(start.row())
        });
        let swung = heads.into_iter().find_map(|head| self.relaid(number, head, facing).ok());
        swung.ok_or_else(|| Refusal::new("There is no room for that ship to turn."))
    }

    /// The fleet with the ship of this `number` laid anew.
    fn relaid(
        &self,
        number: usize,
        head: Cell,
        facing: Direction,
    ) -> Result<BoardBuilder, Refusal> {
        let mut placed = BoardBuilder::with_rules(self.terms.size, self.terms.rules);
        for (place, ship) in self.placed.ships().iter().enumerate() {
            let berth = if place == number { (head, facing) } else { (ship.head(), ship.facing()) };
            placed.place(berth.0, berth.1, ship.length(), ship.name()).map_err(Refusal::new)?;
        }
        Ok(placed)
    }

    /// Of two friends, the one who is placing.
    fn player(&self) -> Option<usize> {
        (self.opponent == Opponent::Friend).then_some(usize::from(self.first.is_some()))
    }

    /// Places every ship as on `board`, if that has the duel's size and ships and keeps its rules.
    fn load(&mut self, board: &Board) -> Result<(), Refusal> {
        let [found, wanted] =
            [board, &self.enemy].map(|it| (it.size(), it.fleet().longest_first()));
        let other = format_args!(
            "That board is {} with the ships {}, but this duel is {} with {}.",
            found.0, found.1, wanted.0, wanted.1
        );
        Refusal::when(found != wanted, other)?;
        let mut placed = BoardBuilder::with_rules(self.terms.size, self.terms.rules);
        // Ships go down in the fleet's order, which taking one back relies on.
        let mut left: Vec<&Ship> = board.ships().iter().collect();
        for &length in self.terms.fleet.lengths() {
            if let Some(place) = left.iter().position(|ship| ship.length() == length) {
                let ship = left.remove(place);
                placed
                    .place(ship.head(), ship.facing(), length, ship.name())
                    .map_err(Refusal::new)?;
            }
        }
        (self.placed, self.scattering) = (placed, None);
        Ok(())
    }

    /// Puts the first friend's fleet away, and starts the second's.
    fn pass(&mut self) -> Result<(), Refusal> {
        Refusal::when(self.player() != Some(0), "There is no other fleet to place.")?;
        self.first = Some(self.board()?);
        self.placed = BoardBuilder::with_rules(self.terms.size, self.terms.rules);
        Ok(())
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

/// The way that a ship would face if its head were its left or top tile.
fn lie_of(ship: &Ship) -> Direction {
    match ship.facing() {
        Direction::East | Direction::West => Direction::West,
        Direction::North | Direction::South => Direction::North,
    }
}

impl View {
    /// The tiles that the next ship would take if it were placed from `cell`.
    pub(crate) fn ghost(&self, cell: Cell) -> Option<CellSet> {
        let (head, facing) = self.berth(cell)?;
        Some(Ship::body(head, facing, self.fleet[self.placed].length()))
    }

    /// Tells whether the next ship, placed from `cell`, would cross another, or touch one where
    /// it may not.
    pub(crate) fn clashes(&self, cell: Cell) -> bool {
        self.ghost(cell).is_some_and(|ghost| !ghost.is_disjoint(self.occupied | self.cleared))
    }

    /// Where the next ship would have its head, and face.
    fn berth(&self, cell: Cell) -> Option<(Cell, Direction)> {
        let (size, length) = (self.history.size(), self.fleet.get(self.placed)?.length());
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
            Command::Slide(ship, from) => self.placed = self.slid(ship, from)?,
            Command::Swing(ship) => self.placed = self.swung(ship)?,
            Command::Undo if self.scattering.is_some() => self.scattering = None,
            Command::Undo => drop(self.placed.pop()),
            Command::Scatter(seed) => self.scattering = Some(seed),
            Command::Load(board) => self.load(&board)?,
            Command::Pass => self.pass()?,
        }
        self.failure = None;
        Ok(())
    }

    fn view(&self) -> View {
        let placed = self.placed.ships();
        let ships = placed.iter().chain(&self.enemy.ships()[placed.len()..]);
        let (fleet, occupied, history) =
            (&self.terms.fleet, self.placed.occupied(), self.history());
        View {
            player: self.player(),
            opponent: self.opponent,
            fleet: ships.zip(fleet.names()).map(|(ship, tag)| Vessel::of(ship, tag)).collect(),
            placed: placed.len(),
            hulls: placed.iter().map(Ship::cells).collect(),
            occupied,
            cleared: cleared(&history, occupied),
            history,
            lies_across: self.lies_across,
            is_scattering: self.scattering.is_some(),
            failure: self.failure,
        }
    }

    fn questions(&self) -> Vec<Question> {
        let Terms { size, fleet, rules, .. } = &self.terms;
        // No seed of the computer's board is this large, so the two boards are unrelated.
        let draw = |seed| Question::RandomBoard(*size, fleet.clone(), *rules, !u64::from(seed));
        self.scattering.map(draw).into_iter().collect()
    }

    fn receive(&mut self, reply: Reply) {
        match reply {
            // It is drawn on the duel's own terms, so it always loads.
            Reply::RandomBoard(Ok(board)) => drop(self.load(&board)),
            Reply::RandomBoard(Err(failure)) => self.failure = Some(failure),
            _ => {}
        }
        self.scattering = None;
    }
}
