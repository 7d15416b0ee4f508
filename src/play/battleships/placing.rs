//! Placing a fleet for a duel or for a friend to raid: by hand, at random or from a board file. Two
//! friends place theirs in turn.

use super::duel::{self, Duel};
use super::opponent::Opponent;
use super::options::GameOptions;
use super::series::Series;
use super::waters::{ListedShip, Shots};
use super::wrecks::cleared;
use crate::battleships::{
    Board, BoardBuilder, Cell, CellSet, Direction, History, LayoutError, Ship,
};
use crate::play::{Invalid, Mode, Question, Refusal, Reply, Resumable, Summary};

/// A player's fleet, as far as it is placed, and the duel that it is for.
#[derive(Clone, Debug)]
pub struct Placing {
    /// A random board, which is the computer's. Only its ships' lengths and names show.
    enemy: Board,
    options: GameOptions,
    opponent: Option<Opponent>,
    /// The score of the duels that have led to this one.
    series: Series,
    /// The first player's board, while a friend places the second.
    first: Option<Board>,
    placed: BoardBuilder,
    /// Whether the fleet is hidden until the friend whose turn it is has the screen.
    is_curtained: bool,
    lies_across: bool,
    /// The seed of the random fleet that is being drawn.
    shuffling: Option<u32>,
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
    Turn(usize),
    /// Take back the last ship, or stop placing at random.
    Undo,
    /// Place the whole fleet as this seed says.
    Shuffle(u32),
    /// Place the whole fleet as it is on this board.
    Load(Board),
    /// Hide the first player's fleet, for the friend to place the second.
    Pass,
    /// Lift the curtain.
    TakeSeat,
}

/// The placing as the player sees it.
#[derive(Clone, Debug)]
pub struct View {
    /// Of two friends, the one who is placing: 0 or 1.
    pub player: Option<usize>,
    pub opponent: Option<Opponent>,
    pub is_curtained: bool,
    /// The board's size, the fleet and the rules, with no shot yet.
    pub history: History,
    /// Every ship, those that are placed first.
    pub fleet: Vec<ListedShip>,
    pub placed: usize,
    /// The tiles of each ship that is placed.
    pub hulls: Vec<CellSet>,
    pub(crate) occupied: CellSet,
    /// The water round them, if ships can't touch.
    pub cleared: CellSet,
    lies_across: bool,
    pub(crate) is_shuffling: bool,
    /// Why the fleet couldn't be placed at random.
    pub failure: Option<LayoutError>,
}

/// What is saved of a placing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    pub options: GameOptions,
    /// Who the duel is against. A fleet that is hidden for a raid has nobody.
    pub opponent: Option<Opponent>,
    pub series: Series,
    pub enemy: Board,
    pub first: Option<Board>,
    /// The ships that are placed, if any are.
    pub placed: Option<Board>,
}

impl Placing {
    /// Starts with open water, unless the options clash. `enemy` is a random board on those options.
    pub fn new(
        options: GameOptions,
        opponent: Option<Opponent>,
        enemy: Board,
    ) -> Result<Self, Refusal> {
        options.firing.check(&options.missiles.missiles(), options.rules)?;
        Ok(Self {
            placed: BoardBuilder::with_rules(options.size, options.rules),
            enemy,
            options,
            opponent,
            series: Series::default(),
            first: None,
            is_curtained: false,
            lies_across: true,
            shuffling: None,
            failure: None,
        })
    }

    /// Has its duel go on with a `series`.
    pub fn in_series(self, series: Series) -> Self {
        Self { series, ..self }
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
            missiles: self.options.missiles.missiles(),
            rules: self.options.rules,
            firing: self.options.firing,
            opponent: self.opponent.ok_or_else(|| Refusal::new("This fleet is for a raid."))?,
            seed,
            series: self.series,
            helped: [false; 2],
            resigned: [false; 2],
        };
        Duel::from_facts(facts).map_err(Refusal::new)
    }

    /// The tiles to which the placed ship of this number can slide.
    pub fn positions(&self, ship: usize) -> CellSet {
        let Ok(ship) = self.placed_ship(ship) else { return CellSet::EMPTY };
        let others = self.placed.occupied() - ship.cells();
        let free = self.options.size.cells() - others - cleared(&self.history(), others);
        let body = |from| Ship::body(from, lie_of(ship), ship.length()) & free;
        free.iter().filter(|&from| body(from).len() == ship.length()).collect()
    }

    /// The board's size, the fleet and the rules, with no shot yet.
    fn history(&self) -> History {
        History::with_rules(self.options.size, self.options.fleet.clone(), self.options.rules)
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
    fn turned(&self, number: usize) -> Result<BoardBuilder, Refusal> {
        let ship = self.placed_ship(number)?;
        let facing =
            if lie_of(ship) == Direction::West { Direction::North } else { Direction::West };
        let start = ship.cells().iter().next().unwrap_or(ship.head());
        let distance =
            |it: &Cell| it.column().abs_diff(start.column()) + it.row().abs_diff(start.row());
        let heads = self
            .options
            .size
            .cells()
            .iter()
            .filter(|&head| self.relaid(number, head, facing).is_ok());
        let turned =
            heads.min_by_key(distance).and_then(|head| self.relaid(number, head, facing).ok());
        turned.ok_or_else(|| Refusal::new("There is no room for that ship to turn."))
    }

    /// The fleet with the ship of this `number` laid anew.
    fn relaid(
        &self,
        number: usize,
        head: Cell,
        facing: Direction,
    ) -> Result<BoardBuilder, Refusal> {
        let mut placed = BoardBuilder::with_rules(self.options.size, self.options.rules);
        for (place, ship) in self.placed.ships().iter().enumerate() {
            let position =
                if place == number { (head, facing) } else { (ship.head(), ship.facing()) };
            placed
                .place(position.0, position.1, ship.length(), ship.name())
                .map_err(Refusal::new)?;
        }
        Ok(placed)
    }

    /// Of two friends, the one who is placing.
    fn player(&self) -> Option<usize> {
        (self.opponent == Some(Opponent::Friend)).then_some(usize::from(self.first.is_some()))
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
        let mut placed = BoardBuilder::with_rules(self.options.size, self.options.rules);
        // Ships go down in the fleet's order, which taking one back relies on.
        for ship in board.in_order_of(&self.options.fleet).ships() {
            placed
                .place(ship.head(), ship.facing(), ship.length(), ship.name())
                .map_err(Refusal::new)?;
        }
        (self.placed, self.shuffling) = (placed, None);
        Ok(())
    }

    /// Puts the first friend's fleet away, and starts the second's.
    fn pass(&mut self) -> Result<(), Refusal> {
        Refusal::when(self.player() != Some(0), "There is no other fleet to place.")?;
        (self.first, self.is_curtained) = (Some(self.board()?), true);
        self.placed = BoardBuilder::with_rules(self.options.size, self.options.rules);
        Ok(())
    }

    /// The computer's counterpart of the next ship to place, unless all are placed.
    fn next_ship(&self) -> Option<&Ship> {
        self.enemy.ships().get(self.placed.ships().len())
    }

    /// Refuses while a random fleet is on its way.
    fn check_settled(&self) -> Result<(), Refusal> {
        Refusal::when(self.shuffling.is_some(), "The ships are still being placed.")
    }

    /// Places the next ship.
    fn place(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.check_settled()?;
        let next = self.next_ship().cloned().zip(self.view().position(cell));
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
        let (head, facing) = self.position(cell)?;
        Some(Ship::body(head, facing, self.fleet[self.placed].length()))
    }

    /// Tells whether the next ship, placed from `cell`, would cross another, or touch one where
    /// it may not.
    pub(crate) fn clashes(&self, cell: Cell) -> bool {
        self.ghost(cell).is_some_and(|ghost| !ghost.is_disjoint(self.occupied | self.cleared))
    }

    /// Where the next ship would have its head, and face.
    fn position(&self, cell: Cell) -> Option<(Cell, Direction)> {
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
        let lifts = matches!(command, Command::TakeSeat);
        Refusal::when(self.is_curtained && !lifts, "The curtain is down.")?;
        match command {
            Command::TakeSeat => self.is_curtained = false,
            Command::Rotate => self.lies_across = !self.lies_across,
            Command::Place(cell) => self.place(cell)?,
            Command::Slide(ship, from) => self.placed = self.slid(ship, from)?,
            Command::Turn(ship) => self.placed = self.turned(ship)?,
            Command::Undo if self.shuffling.is_some() => self.shuffling = None,
            Command::Undo => drop(self.placed.pop()),
            Command::Shuffle(seed) => self.shuffling = Some(seed),
            Command::Load(board) => self.load(&board)?,
            Command::Pass => self.pass()?,
        }
        self.failure = None;
        Ok(())
    }

    fn view(&self) -> View {
        let placed = if self.is_curtained { &[] } else { self.placed.ships() };
        let ships = placed.iter().chain(&self.enemy.ships()[placed.len()..]);
        let occupied = placed.iter().flat_map(|ship| ship.cells().iter()).collect();
        let (fleet, history) = (&self.options.fleet, self.history());
        View {
            player: self.player(),
            opponent: self.opponent,
            is_curtained: self.is_curtained,
            fleet: ships.zip(fleet.names()).map(|(ship, tag)| ListedShip::of(ship, tag)).collect(),
            placed: placed.len(),
            hulls: placed.iter().map(Ship::cells).collect(),
            occupied,
            cleared: cleared(&history, occupied),
            history,
            lies_across: self.lies_across,
            is_shuffling: self.shuffling.is_some(),
            failure: self.failure,
        }
    }

    fn questions(&self) -> Vec<Question> {
        let GameOptions { size, fleet, rules, .. } = &self.options;
        // No seed of the computer's board is this large, so the two boards are unrelated.
        let draw = |seed| Question::RandomBoard(*size, fleet.clone(), *rules, !u64::from(seed));
        self.shuffling.map(draw).into_iter().collect()
    }

    fn receive(&mut self, reply: Reply) {
        match reply {
            // It is drawn on the duel's own options, so it always loads.
            Reply::RandomBoard(Ok(board)) => drop(self.load(&board)),
            Reply::RandomBoard(Err(failure)) => self.failure = Some(failure),
            _ => {}
        }
        self.shuffling = None;
    }
}

impl Resumable for Placing {
    type Facts = Facts;

    fn facts(&self) -> Facts {
        Facts {
            options: self.options.clone(),
            opponent: self.opponent,
            series: self.series,
            enemy: self.enemy.clone(),
            first: self.first.clone(),
            placed: self.placed.build().ok(),
        }
    }

    /// The placing of two friends comes back behind its curtain.
    fn from_facts(
        Facts { options, opponent, series, enemy, first, placed }: Facts,
    ) -> Result<Self, Invalid> {
        let is_laid_out = (enemy.size(), enemy.fleet()) == (options.size, options.fleet.clone());
        Refusal::when(!is_laid_out, "the enemy's board doesn't match the options")?;
        let mut placing = Self::new(options, opponent, enemy)?.in_series(series);
        if let Some(first) = first {
            placing.load(&first).and_then(|()| placing.pass())?;
        }
        for ship in placed.iter().flat_map(Board::ships) {
            let is_next = placing.next_ship().is_some_and(|next| next.length() == ship.length());
            Refusal::when(!is_next, "the ships that are placed aren't the fleet's")?;
            placing.placed.place(ship.head(), ship.facing(), ship.length(), ship.name())?;
        }
        placing.is_curtained |= placing.player().is_some() && placed.is_some();
        Ok(placing)
    }

    fn summary(&self) -> Summary {
        let (size, ships) = (self.options.size, self.options.fleet.lengths().len());
        let query = self.options.query();
        let (mode, title, options) = match self.opponent {
            Some(level) => ("duel", format!("Duel {size}"), query.with_choice("opponent", level)),
            None => ("fleet", format!("Hide a fleet {size}"), query),
        };
        let placed = self.placed.ships().len();
        Summary {
            title,
            is_setup: true,
            state: format!("{placed} of {ships} ships placed"),
            house_rules: self.options.house_rules(),
            ..Summary::new(mode, options, placed + self.first.iter().len() * ships)
        }
    }
}
