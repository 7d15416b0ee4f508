//! A plain backtracking count of a solitaire's solutions, for the solver to be checked and timed against.

use parlour::battleships::solitaire::{Line, Puzzle, Sign};

/// A column and a row.
type Place = (usize, usize);

/// The state of a count.
struct Count {
    lengths: Vec<usize>,
    /// The sign on each tile, by column and row.
    signs: Vec<Vec<Sign>>,
    /// The ship tiles that each column and each row still lacks, if it has a total.
    lacking: [Vec<Option<usize>>; 2],
    /// How many ships cover or touch each tile.
    blockers: Vec<Vec<u8>>,
    /// The shown parts of ships that no ship covers yet.
    uncovered: usize,
}

/// Places the ships one by one, the longest first. It backs out as soon as one touches another, passes
/// a total or disagrees with a sign, and it counts ships of one length in one order only.
pub fn count(puzzle: &Puzzle) -> u64 {
    let size = puzzle.size();
    let column =
        |x| (0..size.height()).map(|y| puzzle.sign(size.tile(x, y).unwrap())).collect::<Vec<_>>();
    let mut count = Count {
        lengths: puzzle.fleet().lengths().to_vec(),
        signs: (0..size.width()).map(column).collect(),
        lacking: [
            (0..size.width()).map(|x| puzzle.total(Line::Column(x))).collect(),
            (0..size.height()).map(|y| puzzle.total(Line::Row(y))).collect(),
        ],
        blockers: vec![vec![0; size.height()]; size.width()],
        uncovered: size.tiles().filter(|&tile| puzzle.sign(tile).is_ship()).count(),
    };
    count.place_from(0, 0)
}

impl Count {
    /// Counts the ways to place the ships from this one on. It takes no position before the `first`.
    fn place_from(&mut self, ship: usize, first: usize) -> u64 {
        let Some(&length) = self.lengths.get(ship) else {
            let is_full = self.lacking.iter().flatten().all(|it| it.unwrap_or(0) == 0);
            return u64::from(is_full && self.uncovered == 0);
        };
        let (width, height, mut total) = (self.signs.len(), self.signs[0].len(), 0);
        for position in first..width * height * if length == 1 { 1 } else { 2 } {
            let (x, y, is_down) =
                (position % width, position / width % height, position >= width * height);
            let end = if is_down { (x, y + length - 1) } else { (x + length - 1, y) };
            if end.0 < width && end.1 < height && self.fits((x, y), end) {
                let has_twin = self.lengths.get(ship + 1) == Some(&length);
                self.change((x, y), end, 1);
                total += self.place_from(ship + 1, if has_twin { position + 1 } else { 0 });
                self.change((x, y), end, -1);
            }
        }
        total
    }

    /// Tells whether a ship can lie from `start` to `end`.
    fn fits(&self, start: Place, end: Place) -> bool {
        let (across, down) = (end.0 - start.0 + 1, end.1 - start.1 + 1);
        tiles(start, end).all(|(x, y)| {
            let part = match ((x, y) == start, (x, y) == end, down > 1) {
                (true, true, _) => Sign::Single,
                (true, _, false) => Sign::Left,
                (true, _, true) => Sign::Top,
                (_, true, false) => Sign::Right,
                (_, true, true) => Sign::Bottom,
                _ => Sign::Middle,
            };
            self.blockers[x][y] == 0
                && self.lacking[0][x].is_none_or(|it| it >= down)
                && self.lacking[1][y].is_none_or(|it| it >= across)
                && [Sign::Unknown, Sign::Part, part].contains(&self.signs[x][y])
        })
    }

    /// Adds a ship from `start` to `end` if `step` is 1, and takes it away if that is -1.
    fn change(&mut self, start: Place, end: Place, step: i8) {
        let less = |count: usize| count.wrapping_add_signed(-isize::from(step));
        for (x, y) in tiles(start, end) {
            self.lacking[0][x] = self.lacking[0][x].map(less);
            self.lacking[1][y] = self.lacking[1][y].map(less);
            if self.signs[x][y].is_ship() {
                self.uncovered = less(self.uncovered);
            }
        }
        let last =
            ((end.0 + 1).min(self.signs.len() - 1), (end.1 + 1).min(self.signs[0].len() - 1));
        for (x, y) in tiles((start.0.saturating_sub(1), start.1.saturating_sub(1)), last) {
            self.blockers[x][y] = self.blockers[x][y].wrapping_add_signed(step);
        }
    }
}

/// The tiles of the rectangle between two corners.
fn tiles(start: Place, end: Place) -> impl Iterator<Item = Place> {
    (start.0..end.0 + 1).flat_map(move |x| (start.1..end.1 + 1).map(move |y| (x, y)))
}
