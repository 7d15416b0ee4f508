//! The two files of one game, and that game as Parlour plays it.

use crate::battleships::{BoardBuilder, Cell, Direction, Game, Missile, Missiles, Size};
use crate::check::script::Script;
use crate::support::rng::SeededRng;
use crate::support::text::capitalised;

/// The names of the two files.
pub(super) const FILES: [&str; 2] = ["board.txt", "missiles.txt"];
/// The side of the usual board: square, so that swapped sides don't matter, and with one-digit rows.
pub(super) const SIDE: usize = 9;
/// The head of the ship that keeps a game from being won. On the diagonal, it is the same tile to a
/// program that swaps rows and columns.
pub(super) const SENTINEL: Cell = Cell::at(6, 6);
/// The singles of the plainest game.
const PLAIN_MISSILES: usize = 6;
/// The letters of a name that no program prints by chance.
const RARE_LETTERS: [&[u8]; 2] = [b"bdfgjkpqvwz", b"aeiuy"];

/// A ship, as it is meant and as it is written. The two differ for a program that is known to
/// misread a location, a direction or a length, so that it still puts the ship where it is meant.
#[derive(Clone, Debug)]
pub(super) struct ShipSpec {
    pub(super) head: Cell,
    pub(super) facing: Direction,
    pub(super) length: usize,
    pub(super) name: String,
    pub(super) written: (Cell, Direction, usize),
}

/// A board and its missiles.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub(super) size: Size,
    pub(super) ships: Vec<ShipSpec>,
    pub(super) missiles: Vec<Missile>,
}

impl ShipSpec {
    /// A ship that is written as it is meant.
    pub(super) fn new(head: Cell, facing: Direction, length: usize, rng: &mut SeededRng) -> Self {
        Self { head, facing, length, name: invented_name(rng), written: (head, facing, length) }
    }

    /// Its line in a board file.
    pub(super) fn line(&self) -> String {
        let (head, facing, length) = self.written;
        format!("{head} {facing} {length} {}", self.name)
    }

    /// Tells whether it is written with the length that is meant. A program that makes ships too short
    /// or too long has lost a check for that, and can't be asked whether one just fits.
    pub(super) fn has_true_length(&self) -> bool {
        self.written.2 == self.length
    }

    /// Its tiles, from the head.
    pub(super) fn cells(&self) -> Vec<Cell> {
        (0..self.length)
            .filter_map(|distance| self.head.step(self.facing.opposite(), distance))
            .collect()
    }
}

impl Layout {
    /// The plainest game: a few singles, and one `ship`.
    pub(super) fn plain(ship: ShipSpec) -> Self {
        let missiles = vec![Missile::SINGLE; PLAIN_MISSILES];
        Self { size: sized(SIDE, SIDE), ships: vec![ship], missiles }
    }

    /// The same game with other missiles.
    pub(super) fn with_missiles(self, missiles: impl IntoIterator<Item = Missile>) -> Self {
        Self { missiles: missiles.into_iter().collect(), ..self }
    }

    /// The lines of the board file and of the missile file.
    pub(super) fn lines(&self) -> [Vec<String>; 2] {
        let size = format!("{},{}", self.size.width(), self.size.height());
        [
            [size].into_iter().chain(self.ships.iter().map(ShipSpec::line)).collect(),
            self.missiles.iter().map(Missile::to_string).collect(),
        ]
    }

    /// The game under Parlour's rules.
    pub(super) fn game(&self) -> Option<Game> {
        let mut builder = BoardBuilder::new(self.size);
        for ship in &self.ships {
            builder.place(ship.head, ship.facing, ship.length, &ship.name).ok()?;
        }
        Some(Game::new(builder.build().ok()?, Missiles::new(self.missiles.iter().copied()).ok()?))
    }
}

/// The run that is given two files of these `lines`, with `end` after the last of each.
pub(super) fn script(lines: &[Vec<String>; 2], end: &str) -> Script {
    let files = FILES.into_iter().zip(lines).map(|(name, lines)| {
        (name.to_owned(), lines.join("\n") + if lines.is_empty() { "" } else { end })
    });
    Script {
        arguments: FILES.map(String::from).into(),
        files: files.collect(),
        ..Script::default()
    }
}

/// A size that is known to be within the limits.
pub(super) fn sized(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap_or(Size::STANDARD)
}

/// The missile of this name.
pub(super) fn kind(name: &str) -> Missile {
    name.parse().unwrap_or(Missile::SINGLE)
}

/// Draws a name such as `Qyzwuvke`.
pub(super) fn invented_name(rng: &mut SeededRng) -> String {
    let letters = [0, 1, 0, 0, 1, 0, 0, 1]
        .map(|kind| char::from(*rng.pick(RARE_LETTERS[kind]).unwrap_or(&b'q')));
    capitalised(&String::from_iter(letters))
}
