//! The hidden board: a size, and ships that are checked as they are placed.

use std::ops::BitOr;

use super::error::Fault;
use super::ship::{NAMES, numbered_name};
use super::{Cell, CellSet, Direction, Error, Fleet, Rules, Ship, Size};

/// A board with at least one ship, none of which overlap or leave it.
///
/// It is parsed from the text of a board file, and prints as one.
///
/// ```
/// use parlour::battleships::Board;
///
/// let board: Board = "5 x 4\r\nd4 e 3 Sea Otter".parse()?;
/// assert_eq!(board.ships()[0].name(), "Sea Otter");
/// assert_eq!(board.to_string(), "5,4\nD4 E 3 Sea Otter\n");
/// # Ok::<(), parlour::battleships::FileError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Board {
    size: Size,
    ships: Vec<Ship>,
}

impl Board {
    /// Makes the board whose ships lie on these `hulls`, and have the usual names in their order.
    pub(crate) fn of_hulls(
        size: Size,
        hulls: impl IntoIterator<Item = CellSet>,
    ) -> Result<Self, Error> {
        let mut builder = BoardBuilder::new(size);
        for (number, hull) in hulls.into_iter().enumerate() {
            builder.place_on(hull, &numbered_name(&NAMES, number))?;
        }
        builder.build()
    }

    /// The same board with its ships in the order of a `fleet` that has the same lengths.
    pub(crate) fn in_order_of(&self, fleet: &Fleet) -> Self {
        let mut left = self.ships.clone();
        let take = |&length: &usize| {
            Some(left.remove(left.iter().position(|ship| ship.length() == length)?))
        };
        Self { size: self.size, ships: fleet.lengths().iter().filter_map(take).collect() }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The ships, in the order in which they were placed.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// The cells that ships lie on.
    pub fn occupied(&self) -> CellSet {
        cells_of(&self.ships)
    }

    /// The ships' lengths, which a player may know.
    pub fn fleet(&self) -> Fleet {
        Fleet::of(&self.ships)
    }

    /// Checks that `rules` allow the layout. If two ships touch and mustn't, the error names both.
    ///
    /// ```
    /// use parlour::battleships::{Board, Rules};
    ///
    /// let board: Board = "4,2\nA1 W 2 Otter\nC2 W 2 Heron".parse()?;
    /// assert!(board.check(Rules::USUAL).is_ok());
    /// let error = board.check(Rules::USUAL.with_no_touching(true)).unwrap_err();
    /// assert!(error.to_string().starts_with("\"Heron\" touches \"Otter\" at C2."));
    /// # Ok::<(), parlour::battleships::FileError>(())
    /// ```
    pub fn check(&self, rules: Rules) -> Result<(), Error> {
        let mut builder = BoardBuilder::with_rules(self.size, rules);
        self.ships.iter().try_for_each(|ship| builder.add(ship.clone()))
    }
}

/// A board that is being built, which may have no ship yet.
///
/// ```
/// use parlour::battleships::{BoardBuilder, Cell, Direction, Size};
///
/// let mut builder = BoardBuilder::new(Size::STANDARD);
/// let head = Cell::parse("A1", Size::STANDARD)?;
/// builder.place(head, Direction::North, 3, "Otter")?;
/// assert!(builder.place(head, Direction::West, 2, "Heron").is_err());
/// assert_eq!(builder.build()?.occupied().len(), 3);
/// # Ok::<(), parlour::battleships::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardBuilder {
    size: Size,
    rules: Rules,
    ships: Vec<Ship>,
}

impl BoardBuilder {
    /// Starts with open water, under the usual rules.
    pub fn new(size: Size) -> Self {
        Self::with_rules(size, Rules::USUAL)
    }

    /// Starts with open water, under `rules`.
    pub fn with_rules(size: Size, rules: Rules) -> Self {
        Self { size, rules, ships: Vec::new() }
    }

    /// Adds a ship whose body lies behind its `head`, unless it leaves the board, overlaps
    /// another, or touches another where the rules forbid that.
    pub fn place(
        &mut self,
        head: Cell,
        facing: Direction,
        length: usize,
        name: &str,
    ) -> Result<(), Error> {
        self.add(Ship::new(head, facing, length, name, self.size)?)
    }

    /// Adds the ship that lies on the tiles of a `hull`, with its head on the first, if they are a line.
    pub(super) fn place_on(&mut self, hull: CellSet, name: &str) -> Result<(), Error> {
        let head = hull.iter().next().ok_or_else(|| Fault::NoTiles(name.to_owned()))?;
        let lies = |&facing: &Direction| Ship::body(head, facing, hull.len()) == hull;
        let facing = [Direction::West, Direction::North].into_iter().find(lies);
        self.place(head, facing.ok_or_else(|| Fault::Bent(name.to_owned()))?, hull.len(), name)
    }

    /// Adds a ship that lies on the board, unless another is in its way.
    fn add(&mut self, ship: Ship) -> Result<(), Error> {
        let meeting = |reach: &dyn Fn(CellSet) -> CellSet| {
            self.ships.iter().find_map(|other| {
                let cell = (ship.cells() & reach(other.cells())).iter().next()?;
                Some((ship.name().to_owned(), other.name().to_owned(), cell))
            })
        };
        if let Some((ship, other, cell)) = meeting(&|cells| cells) {
            return Err(Fault::Overlap { ship, other, cell, rules: self.rules }.into());
        }
        if self.rules.no_touching()
            && let Some((ship, other, cell)) = meeting(&|cells| cells.around(self.size))
        {
            return Err(Fault::Touching { ship, other, cell }.into());
        }
        self.ships.push(ship);
        Ok(())
    }

    /// Takes back the ship that was placed last.
    pub fn pop(&mut self) -> Option<Ship> {
        self.ships.pop()
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The ships so far.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// The cells that ships lie on so far.
    pub fn occupied(&self) -> CellSet {
        cells_of(&self.ships)
    }

    /// Gives the finished board, if it has a ship.
    pub fn build(&self) -> Result<Board, Error> {
        if self.ships.is_empty() {
            return Err(Fault::NoShips.into());
        }
        Ok(Board { size: self.size, ships: self.ships.clone() })
    }
}

impl From<Board> for BoardBuilder {
    /// Goes on from a board, under the usual rules.
    fn from(Board { size, ships }: Board) -> Self {
        Self { size, rules: Rules::USUAL, ships }
    }
}

/// The cells that `ships` lie on.
fn cells_of(ships: &[Ship]) -> CellSet {
    ships.iter().map(Ship::cells).fold(CellSet::EMPTY, CellSet::bitor)
}
