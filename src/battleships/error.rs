//! The ways in which a board, a fleet, a missile or a report can break Battleships' rules, each
//! worded to say what was found and what is allowed.

use std::fmt;

use super::{Cell, Direction, Fleet, Missile, Rules, ShipName, Size};
use crate::support::text::quoted;

/// Something that Battleships' rules don't allow. Its message says what they do allow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct Error(#[from] pub(super) Fault);

/// What exactly is wrong. It is private so that the causes can be refined.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error(
        "{} is not a board size. Give a width and a height, each 1 to {}, as in 10x10.",
        quoted(.0), Size::MAX_SIDE
    )]
    Size(String),
    #[error("{} is not a tile. Give a letter and a number, {}.", quoted(.0), range(*.1))]
    NotACell(String, Size),
    #[error("{} is off the {} board, which runs {}.", quoted(.0), .1, range(*.1))]
    OffBoard(String, Size),
    #[error("{} is not a direction. Give N, S, E or W.", quoted(.0))]
    Direction(String),
    #[error("{} is not a ship's length. Give a whole number from 1 to {}.", quoted(.0), .1)]
    Length(String, usize),
    #[error("the ship has no {0}. A ship is: location direction length name, as in A1 N 3 Otter.")]
    Missing(&'static str),
    #[error("a ship's name can't have a line break in it.")]
    NameBreak,
    #[error("{0}")]
    Overhang(Overhang),
    #[error(
        "{} overlaps {} at {cell}. Ships may {} cross.",
        quoted(ship),
        quoted(other),
        if rules.no_touching() { "neither touch nor" } else { "touch but not" }
    )]
    Overlap { ship: String, other: String, cell: Cell, rules: Rules },
    #[error(
        "{} touches {} at {cell}. In this game no two ships may share an edge or a corner.",
        quoted(ship),
        quoted(other)
    )]
    Touching { ship: String, other: String, cell: Cell },
    #[error("the size is missing. A board file starts with width,height, as in 10,10.")]
    NoSize,
    #[error("the board has no ships. Give at least one, as in A1 N 1 Otter.")]
    NoShips,
    #[error("{} is not a missile. Give one of: {}.", quoted(.0), Missile::names())]
    Missile(String),
    #[error("there are no missiles. Give one on each line, from: {}.", Missile::names())]
    NoMissiles,
    #[error(
        "{} is not a fleet. Give 1 to {} lengths, each 1 to {}, as in 5,4,3,3,2.",
        quoted(.0), Fleet::MAX_SHIPS, Size::MAX_SIDE
    )]
    Fleet(String),
    #[error(
        "{0}. A layout is one line such as {{\"ships\":[[\"A1\",\"A2\"],[\"C3\",\"D3\",\"E3\"]]}}."
    )]
    NotALayout(String),
    #[error("there are no layouts. Give one on each line, as `evaluate --log` writes them.")]
    NoLayouts,
    #[error("{} is bent or broken. A ship's tiles are one unbroken line, across or down.", quoted(.0))]
    Bent(String),
    #[error("{} has no tiles.", quoted(.0))]
    NoTiles(String),
    #[error("{} has {cell} twice.", quoted(ship))]
    TileTwice { ship: String, cell: Cell },
    #[error(
        "the ships are {found}, but the fleet is {wanted}. If that is meant, give --ships {found}."
    )]
    OtherFleet { found: Fleet, wanted: Fleet },
    #[error("{0} is reported as both a hit and a miss.")]
    HitAndMiss(Cell),
    #[error("a ship of length {length} can't be sunk: {}.", no_such_ship(*length, fleet))]
    NotAfloat { length: usize, fleet: Fleet },
    #[error("more ships are reported sunk than the fleet {0} has.")]
    TooManySunk(Fleet),
    #[error("sinkings are silent in this game, so no shot reports one. Give it as a hit.")]
    SilentSinking,
    #[error(
        "{} is not a ship's name. Give its length, 1 to {}, and a letter if you know which ship \
         of that length it is, as in 3 or 3a.",
        quoted(.0), Size::MAX_SIDE
    )]
    Name(String),
    #[error("the fleet {fleet} has no ship {name}. {}", known_names(*name, fleet))]
    NotInFleet { name: ShipName, fleet: Fleet },
    #[error("{cell} is reported as a hit on both ship {} and ship {}.", names[0], names[1])]
    TwoNames { cell: Cell, names: [ShipName; 2] },
    #[error("the rules can't change once a missile has been fired.")]
    UnderWay,
}

/// Words the names that `fleet` has, in place of a `name` that it lacks.
fn known_names(name: ShipName, fleet: &Fleet) -> String {
    let equals: Vec<_> = fleet.names().filter(|other| other.length() == name.length()).collect();
    match equals[..] {
        [] => format!("None of its ships has length {}.", name.length()),
        [only] => format!("Its only ship of that length is {only}."),
        [first, second] => format!("Its ships of that length are {first} and {second}."),
        [first, .., last] => format!("Its ships of that length are {first} to {last}."),
    }
}

/// Words the tiles of a board as a range.
fn range(size: Size) -> String {
    format!("from A1 to {}", size.last_cell())
}

/// Words why `fleet` has no ship of `length` left to sink.
fn no_such_ship(length: usize, fleet: &Fleet) -> String {
    if fleet.lengths().contains(&length) {
        format!("every one in the fleet {fleet} is sunk already")
    } else {
        format!("the fleet {fleet} has none")
    }
}

/// A ship whose head is on the board but whose tail isn't.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Overhang {
    pub(super) name: String,
    pub(super) head: Cell,
    pub(super) facing: Direction,
    pub(super) length: usize,
    pub(super) size: Size,
}

impl fmt::Display for Overhang {
    /// Explains where the body lies, because real files often have the direction reversed. That is no
    /// help to a ship that is longer than its row or column.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Self { ref name, head, facing, length, size } = self;
        let behind = facing.opposite();
        let across = (size.width(), "row", "E or W");
        let down = (size.height(), "column", "N or S");
        let ((room, line, _), (other_room, _, other_ways)) = match facing {
            Direction::East | Direction::West => (across, down),
            Direction::North | Direction::South => (down, across),
        };
        if length > room {
            write!(
                f,
                "{} is too long for the {size} board: it has {length} tiles, and ",
                quoted(name)
            )?;
            return match length > other_room {
                true => write!(f, "no ship there can have more than {}.", size.longest_side()),
                false => write!(f, "a {line} has {room}.\nIt could fit facing {other_ways}."),
            };
        }
        write!(f, "{} leaves the {size} board: from {head}, facing {facing}, ", quoted(name))?;
        match head.step(behind, length - 1) {
            Some(tail) => writeln!(f, "its {length} tiles reach {tail}.")?,
            None => writeln!(f, "its {length} tiles pass the {} edge.", behind.edge())?,
        }
        write!(f, "The body lies behind the head.")?;
        if head.step(facing, length - 1).is_some_and(|tail| size.contains(tail)) {
            write!(f, " Did you mean {behind}?")?;
        }
        Ok(())
    }
}

/// The first fault in a board file or a missile file.
///
/// ```
/// let error = "5,4\nF1 N 2 Otter".parse::<parlour::battleships::Board>().unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// assert!(error.message().contains("off the 5x4 board"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}", line.map(|line| format!("line {line}: ")).unwrap_or_default(), self.message())]
pub struct FileError {
    line: Option<usize>,
    error: Error,
    hint: Option<&'static str>,
}

impl FileError {
    /// Blames `error` on a line, or on the whole file, with a `hint` at how it came about.
    pub(super) fn new(line: Option<usize>, error: Error, hint: Option<&'static str>) -> Self {
        Self { line, error, hint }
    }

    /// The line at fault, counted from 1, unless the file as a whole is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The message after `FILE:LINE: `, for the file called `name`.
    pub(crate) fn in_file(&self, name: &str) -> String {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        format!("{name}{line}: {}", self.message())
    }

    /// What was found and what is allowed, without the line's number.
    pub fn message(&self) -> String {
        match self.hint {
            Some(hint) => format!("{}\n{hint}", self.error),
            None => self.error.to_string(),
        }
    }
}
