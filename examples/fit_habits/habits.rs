//! Drawing layouts of the usual fleet by a habit. Nothing here uses the advisor's model, so they are a
//! fair test of it.

use std::error::Error;

use parlour::battleships::{Board, BoardBuilder, Cell, CellSet, Direction, Fleet, Rules, Size};
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// The board.
pub const SIZE: Size = Size::STANDARD;
/// The habits.
const HABITS: &str =
    "rim, mostly-rim, half, corner, centre, direction, apart, hide, or tiles with a FILE";

/// One place for a ship: its head, the way that it faces, and the sum of the weights up to its own.
type Place = (Cell, Direction, f64);

/// Draws layouts that are each as likely as the product of their ships' weights.
#[derive(Debug)]
pub struct Placer(Vec<(usize, Vec<Place>)>);

impl Placer {
    /// Takes the `weight` of a ship on some tiles.
    pub fn new(weight: impl Fn(CellSet) -> f64) -> Self {
        let places = |&length: &usize| {
            let (mut places, mut sum) = (Vec::new(), 0.0);
            for (head, facing) in
                SIZE.cells().iter().flat_map(|it| [(it, Direction::West), (it, Direction::North)])
            {
                let mut alone = BoardBuilder::new(SIZE);
                if alone.place(head, facing, length, "Ship").is_ok() {
                    sum += weight(alone.occupied());
                    places.push((head, facing, sum));
                }
            }
            (length, places)
        };
        Self(Fleet::standard().lengths().iter().map(places).collect())
    }

    /// Places every ship by its weights, and starts again on any overlap.
    pub fn draw(&self, rng: &mut Pcg64Mcg) -> Board {
        loop {
            let mut builder = BoardBuilder::new(SIZE);
            let mut place = |(length, places): &(usize, Vec<Place>)| {
                let drawn = f64::from(rng.next_u32()) / 2f64.powi(32) * places[places.len() - 1].2;
                let (head, facing, _) = places[places.partition_point(|place| place.2 <= drawn)];
                builder.place(head, facing, *length, "Ship").is_ok()
            };
            if self.0.iter().all(&mut place)
                && let Ok(board) = builder.build()
            {
                return board;
            }
        }
    }
}

/// A tile's place on the board, row by row.
pub fn place(cell: Cell) -> usize {
    cell.row() * SIZE.width() + cell.column()
}

/// Draws the boards of so many `games`. A habit that has a side or a direction takes each in turn.
/// `tiles` has a weight `by_tile`.
pub fn boards(
    habit: &str,
    by_tile: Option<&[f64]>,
    games: usize,
    seed: u64,
) -> Result<Vec<Board>, Box<dyn Error>> {
    // A tile's distances from the left, the top, the right and the bottom.
    let insets = |it: Cell| {
        [it.column(), it.row(), SIZE.width() - 1 - it.column(), SIZE.height() - 1 - it.row()]
    };
    let only = |is_in: &dyn Fn([usize; 4]) -> bool| {
        Placer::new(|ship| ship.iter().map(insets).all(is_in).into())
    };
    let is_on_rim = |ship: CellSet| ship.iter().all(|cell| insets(cell).contains(&0));
    let is_level = |ship: CellSet, way: usize| {
        ship.iter().all(|it| ship.iter().all(|other| insets(it)[way] == insets(other)[way]))
    };
    let (mut rng, fleet) = (Pcg64Mcg::seed_from_u64(seed), Fleet::standard());
    let seeded = |draw: fn(Size, &Fleet, Rules, u64) -> _, rules, mut rng: Pcg64Mcg| {
        Ok((0..games)
            .map(|_| draw(SIZE, &fleet, rules, rng.next_u64()))
            .collect::<Result<_, _>>()?)
    };
    let placers = match (habit, by_tile) {
        ("rim", _) => vec![only(&|at| at.contains(&0))],
        ("mostly-rim", _) => vec![Placer::new(|ship| if is_on_rim(ship) { 10.0 } else { 1.0 })],
        ("half", _) => (0..4).map(|edge| only(&|at| at[edge] < 5)).collect(),
        ("corner", _) => {
            (0..4).map(|edge| only(&|at| at[edge].max(at[(edge + 1) % 4]) < 6)).collect()
        }
        ("centre", _) => vec![only(&|at| at.iter().all(|&inset| inset >= 2))],
        ("direction", _) => {
            (0..2).map(|way| Placer::new(|ship| is_level(ship, way).into())).collect()
        }
        ("tiles", Some(weights)) => {
            vec![Placer::new(|ship| ship.iter().map(|it| weights[place(it)]).product())]
        }
        ("apart", _) => {
            return seeded(Board::random_with_rules, Rules::USUAL.with_no_touching(true), rng);
        }
        ("hide", _) => return seeded(Board::hidden, Rules::USUAL, rng),
        _ => return Err(format!("A habit is one of: {HABITS}.").into()),
    };
    Ok(placers.iter().cycle().take(games).map(|placer| placer.draw(&mut rng)).collect())
}
