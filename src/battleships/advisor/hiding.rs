//! Drawing a board that is slow to find.
//!
//! A game lasts until the last ship is found, and that is mostly a short one in a place that few
//! placements cross: at the edge, or close alongside a longer ship. So from a random board each ship is
//! laid again, the shortest last, and favours such places by a fixed table. It may take any other too.
//!
//! A seed must give the same board in every release, so nothing here may change, and nothing is
//! shared with the advisor's own tuning.

use super::LayoutError;
use super::drawing::{Drawn, name_ships};
use super::model::placement_on;
use crate::Progress;
use crate::battleships::{Board, Cell, CellSet, Direction, Fleet, Rules, Ship, Size};
use crate::support::rng::SeededRng;

/// In how many ways a ship can lie towards the board's edge.
const BERTHS: usize = 6;
/// How many tiles alongside longer ships are told apart, with none.
const SHELTERS: usize = 3;

/// For the shortest ships, the next shortest and all others, and for each number of their tiles that
/// lie alongside longer ships: how much they like each berth.
pub type HidingWeights = [[[u16; BERTHS]; SHELTERS]; 3];

/// The weights that `cargo run --release --example fit_habits -- hide` fits.
#[rustfmt::skip]
pub const HIDING_WEIGHTS: HidingWeights = [
    [[  88,   18,    8,    4,    5,   12], [ 103,   22,    8,    4,    4,    5], [3279, 2711,  704,  402,  218,  403]],
    [[ 275,  107,  100,  147,   94,  106], [  82,   55,   43,   45,   43,   38], [ 441,  262,  133,  137,  130,  144]],
    [[ 112,   87,  107,  194,   91,  111], [  47,   40,   45,   88,   42,   47], [  99,   73,   78,   75,   80,   86]],
];

impl Board {
    /// Draws a board as [`Board::random_with_rules`] does, but one that is slow to find. Every layout
    /// can come, so a shooter who learns from many such boards gains little.
    ///
    /// ```
    /// use parlour::battleships::{Board, Fleet, Rules, Size};
    ///
    /// let board = Board::hidden(Size::STANDARD, &Fleet::standard(), Rules::USUAL, 7)?;
    /// assert_eq!(board.fleet(), Fleet::standard());
    /// # Ok::<(), parlour::battleships::LayoutError>(())
    /// ```
    pub fn hidden(size: Size, fleet: &Fleet, rules: Rules, seed: u64) -> Result<Self, LayoutError> {
        Self::hidden_with_progress(size, fleet, rules, seed, &Progress::new())
    }

    /// Draws the board that [`Board::hidden`] gives, unless that is cancelled.
    pub(crate) fn hidden_with_progress(
        size: Size,
        fleet: &Fleet,
        rules: Rules,
        seed: u64,
        progress: &Progress,
    ) -> Result<Self, LayoutError> {
        let drawn = Drawn::with_rules(size, fleet, rules, seed, progress)?;
        Ok(hide(drawn.board, rules, seed, &HIDING_WEIGHTS))
    }
}

/// Moves the ships of the random `board` that `seed` gave to where the `weights` like them.
pub fn hide(board: Board, rules: Rules, seed: u64, weights: &HidingWeights) -> Board {
    // The board came from this seed, so the moves take another stream.
    let (size, fleet, mut rng) =
        (board.size(), board.fleet().longest_first(), SeededRng::new(!seed));
    let mut hulls = Vec::from_iter(board.in_order_of(&fleet).ships().iter().map(Ship::cells));
    for moved in 0..hulls.len() {
        let union = |hulls: &[CellSet]| hulls.iter().fold(CellSet::EMPTY, |all, &hull| all | hull);
        let others = union(&hulls) - hulls[moved];
        let longer = union(&hulls[..hulls.partition_point(|hull| hull.len() > hulls[moved].len())]);
        let claimed = if rules.no_touching() { others | others.around(size) } else { others };
        let places = places(hulls[moved].len(), size.cells() - claimed);
        let sums = Vec::from_iter(places.iter().scan(0, |sum, &hull| {
            let [rank, shelter, berth] = features(hull, longer, size, &fleet);
            *sum += u64::from(weights[rank][shelter][berth]);
            Some(*sum)
        }));
        let drawn = rng.below(sums.last().map_or(1, |&sum| sum.max(1)));
        hulls[moved] =
            places.get(sums.partition_point(|&sum| sum <= drawn)).copied().unwrap_or(hulls[moved]);
    }
    name_ships(size, &board.fleet(), hulls.into_iter().map(placement_on).collect(), &mut rng)
        .unwrap_or(board)
}

/// Every place for a ship of `length` on the `free` tiles.
fn places(length: usize, free: CellSet) -> Vec<CellSet> {
    let facings = &[Direction::West, Direction::North][..length.min(2)];
    let hulls = free
        .iter()
        .flat_map(|head| facings.iter().map(move |&it| Ship::body(head, it, length) & free));
    hulls.filter(|hull| hull.len() == length).collect()
}

/// Where the weights have a ship of a `fleet` that lies on a `hull`, beside the tiles of the `longer` ships.
pub fn features(hull: CellSet, longer: CellSet, size: Size, fleet: &Fleet) -> [usize; 3] {
    let shorter = (1..hull.len()).filter(|&length| fleet.ships_of(length) > 0).count();
    let neighbours = hull
        .iter()
        .flat_map(|cell| Direction::ALL.into_iter().filter_map(move |way| cell.step(way, 1)));
    let alongside = neighbours.filter(|&cell| longer.contains(cell)).count();
    [shorter.min(HIDING_WEIGHTS.len() - 1), alongside.min(SHELTERS - 1), berth(hull, size)]
}

/// How a `hull` lies towards the edge. In order: in a corner, along the rim, with one end on the rim,
/// along the ring inside the rim, with one end on that, or further in.
fn berth(hull: CellSet, size: Size) -> usize {
    let inset = |place: usize, side: usize| place.min(side - 1 - place);
    let insets =
        |cell: Cell| [inset(cell.column(), size.width()), inset(cell.row(), size.height())];
    let rings = hull.iter().map(insets).map(|[across, down]| across.min(down));
    match (rings.clone().min(), rings.max()) {
        _ if hull.iter().any(|cell| insets(cell) == [0, 0]) => 0,
        (_, Some(0)) => 1,
        (Some(0), _) => 2,
        (_, Some(1)) => 3,
        (Some(1), _) => 4,
        _ => 5,
    }
}
