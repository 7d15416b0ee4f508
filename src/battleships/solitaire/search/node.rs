//! One node of the search: the ships placed so far, and what follows for the other tiles.
//!
//! Pairs here hold something for the rows and then for the columns, or for ships that lie across and
//! then for those that lie down.

use crate::battleships::solitaire::placement::{Placement, ShipCounts};
use crate::battleships::solitaire::puzzle::Clues;
use crate::battleships::solitaire::sign::Sign;

use crate::battleships::solitaire::tiles::{Counts, LANES, Tiles};

/// What stands for a total that isn't given: more than any line can use up.
const UNLIMITED: u16 = 2 * LANES as u16;
/// The shortest ships for which it pays to check that the lines have room for them all.
const LONG: usize = 3;
/// The most long ships in one line, which have a gap between each two.
const MOST_LONG_IN_LINE: u16 = (LANES / (LONG + 1)) as u16;

/// What is the same at every node, and room to work in.
pub(super) struct Constraints {
    /// The tiles on which no ship may end.
    middles: Tiles,
    /// For each line, all ones if its total is given.
    is_given: [Counts; 2],
    /// For each length, where a ship can start. Only the node that is being looked at is described.
    heads: [[Tiles; 2]; LANES],
}

/// Some ships in their places, and what is known of the rest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    placed: Tiles,
    /// The tiles that a ship which is still to place may take, and those that one must.
    free: Tiles,
    must: Tiles,
    /// The totals, less the tiles of the placed ships.
    left: [Counts; 2],
    ships: ShipCounts,
    /// Where the longest of those ships may not start, as that has been tried.
    banned: [Tiles; 2],
}

impl Constraints {
    /// Those of `clues`.
    pub(super) fn new(clues: &Clues) -> Self {
        Self {
            middles: clues.tiles_where(|sign| sign == Sign::Middle),
            is_given: per_line(clues, |total| if total.is_some() { u16::MAX } else { 0 }),
            heads: [[Tiles::EMPTY; 2]; LANES],
        }
    }
}

impl Node {
    /// The node with no ship placed, unless a sign points off the grid.
    pub(super) fn root(clues: &Clues) -> Option<Self> {
        let implied = clues.implied()?;
        let (must, free) = (implied.ship, Tiles::of_size(clues.size) - implied.water);
        let left = per_line(clues, |total| total.map_or(UNLIMITED, |total| total as u16));
        let (ships, banned) = (ShipCounts::of(&clues.fleet), [Tiles::EMPTY; 2]);
        Some(Self { placed: Tiles::EMPTY, free, must, left, ships, banned })
    }

    /// The ship tiles, if every ship is placed, every tile that must be is covered, and no total lacks any.
    #[inline]
    pub(super) fn solution(&self, constraints: &Constraints) -> Option<Tiles> {
        let lacking =
            |axis: usize, line: usize| self.left[axis][line] & constraints.is_given[axis][line];
        (self.ships.longest() == 0 && self.must.is_empty() && !any_excess(lacking))
            .then_some(self.placed)
    }

    /// This node with one of its longest ships placed.
    #[inline]
    pub(super) fn with(mut self, placement: Placement) -> Self {
        let (body, head, (width, height)) = (placement.tiles(), placement.head, placement.extent());
        (self.placed, self.must) = (self.placed | body, self.must - body);
        self.free = self.free - body - body.around();
        self.left[0][head.row()..][..height].iter_mut().for_each(|left| *left -= width as u16);
        self.left[1][head.column()..][..width].iter_mut().for_each(|left| *left -= height as u16);
        self.ships.0[placement.length] -= 1;
        if self.ships.0[placement.length] == 0 {
            self.banned = [Tiles::EMPTY; 2];
        }
        self
    }

    /// Rules out a placement of its longest ships.
    #[inline]
    pub(super) fn ban(&mut self, placement: Placement) {
        self.banned[usize::from(placement.is_down)] |= placement.head.into();
    }

    /// Works out what follows, and gives the first place for the longest ship, unless that shows
    /// there to be no solution.
    #[inline]
    pub(super) fn next_placement(&mut self, constraints: &mut Constraints) -> Option<Placement> {
        loop {
            self.clear_full_lines()?;
            self.find_heads(constraints)?;
            self.keep_coverable(constraints)?;
            if !self.fill_tight_lines(constraints)? {
                break;
            }
        }
        let length = self.ships.longest();
        let [across, down] = constraints.heads[length];
        let is_down = across.is_empty();
        Some(Placement { head: (if is_down { down } else { across }).first()?, length, is_down })
    }

    /// Takes away the tiles that a ship tile's corner or a full line rules out.
    #[inline]
    fn clear_full_lines(&mut self) -> Option<()> {
        let (used, left) = ([self.must.row_counts(), self.must.column_counts()], &self.left);
        let full = lines_where(|axis, line| used[axis][line] == left[axis][line]);
        self.free = self.free - ((full[0] | full[1]) - self.must) - self.must.corners();
        (!any_excess(|axis, line| used[axis][line].saturating_sub(left[axis][line]))).then_some(())
    }

    /// Works out where each ship can start, unless some length has too few places.
    #[inline]
    fn find_heads(&self, constraints: &mut Constraints) -> Option<()> {
        let (must, middles, longest) = (self.must, constraints.middles, self.ships.longest());
        // A ship of the length in hand can start on `starts`, unless it would end on `bad_ends`.
        let mut starts = [must.right(), must.down()].map(|after| self.free - after - middles);
        let mut bad_ends = [must.left(), must.up()].map(|before| before | middles);
        let mut free = [self.free; 2];
        let back = |[across, down]: [Tiles; 2]| [across.left(), down.up()];
        for length in 1..=longest {
            let [across, down] = [starts[0] - bad_ends[0], starts[1] - bad_ends[1]];
            let roomy = lines_where(|axis, line| self.left[axis][line] >= length as u16);
            let heads = match length {
                _ if self.ships.0[length] == 0 => [Tiles::EMPTY; 2],
                1 => [across & down, Tiles::EMPTY],
                _ => [across & roomy[0], down & roomy[1]],
            };
            constraints.heads[length] = heads;
            (free, bad_ends) = (back(free), back(bad_ends));
            starts = [starts[0] & free[0], starts[1] & free[1]];
        }
        let [across, down] = &mut constraints.heads[longest];
        (*across, *down) = (*across - self.banned[0], *down - self.banned[1]);
        (longest > 0 && across.len() + down.len() >= self.ships.with_length(longest)).then_some(())
    }

    /// Keeps only the free tiles that some ship can cover, unless the ships can't all fit.
    #[inline]
    fn keep_coverable(&mut self, constraints: &Constraints) -> Option<()> {
        let (mut heads, mut covered) = ([Tiles::EMPTY; 2], [Tiles::EMPTY; 2]);
        let (mut ships, mut tiles) = (0, 0);
        for length in (1..=self.ships.longest()).rev() {
            let ([across, down], count) = (constraints.heads[length], self.ships.0[length]);
            heads = [heads[0] | across, heads[1] | down];
            covered = [covered[0].right() | heads[0], covered[1].down() | heads[1]];
            (ships, tiles) = (ships + u16::from(count), tiles + u16::from(count) * length as u16);
            if length >= LONG && count > 0 && !self.has_room(heads, length as u16, [ships, tiles]) {
                return None;
            }
        }
        self.free = covered[0] | covered[1];
        (self.must - self.free).is_empty().then_some(())
    }

    /// Tells whether the lines could hold so many ships of at least one `length`, with so many tiles
    /// between them, if those start on `heads`.
    #[inline]
    fn has_room(&self, heads: [Tiles; 2], length: u16, [ships, tiles]: [u16; 2]) -> bool {
        let (longest, mut room) = (self.ships.longest() as u16, [0; 2]);
        for (heads, left) in
            [heads[0].row_counts(), heads[1].column_counts()].iter().zip(&self.left)
        {
            for (&heads, &left) in heads.iter().zip(left) {
                let fits = |count| u16::from((heads >= count) & (left >= count * length));
                let most: u16 = (1..MOST_LONG_IN_LINE + 1).map(fits).sum();
                room = [room[0] + most, room[1] + left.min(most * longest)];
            }
        }
        let wider = self.free | self.free.right();
        room[0] >= ships
            && room[1] >= tiles
            && (wider | wider.down()).len() >= self.ships.padded_area()
    }

    /// Marks what follows from lines that have few tiles to spare, and tells whether anything does,
    /// unless one has too few.
    #[inline]
    fn fill_tight_lines(&mut self, constraints: &Constraints) -> Option<bool> {
        let (free, room) = (self.free, [self.free.row_counts(), self.free.column_counts()]);
        let need =
            |axis: usize, line: usize| self.left[axis][line] & constraints.is_given[axis][line];
        if any_excess(|axis, line| need(axis, line).saturating_sub(room[axis][line])) {
            return None;
        }
        let tight = lines_where(|axis, line| room[axis][line] == need(axis, line));
        let forced = ((tight[0] | tight[1]) & free) - self.must;
        // A line with one tile to spare can't lose two to the corners of a tile beside it.
        let near = lines_where(|axis, line| room[axis][line] == need(axis, line) + 1);
        let [rows, columns] = [near[0] & free, near[1] & free];
        let lost = (rows.left() & rows.right()).above_and_below()
            | (columns.up() & columns.down()).beside();
        (self.must, self.free) = (self.must | forced, free - lost);
        Some(!(forced | (lost & free)).is_empty())
    }
}

/// A number for each line of `clues`, which `number` makes of its total.
fn per_line(clues: &Clues, number: impl Fn(Option<usize>) -> u16) -> [Counts; 2] {
    let mut numbers = [[0; LANES]; 2];
    for line in clues.size.lines() {
        let (axis, index) = line.axis_and_index();
        numbers[axis][index] = number(clues.total(line));
    }
    numbers
}

/// The tiles of the rows that pass `test`, and of the columns that do.
#[inline(always)]
fn lines_where(test: impl Fn(usize, usize) -> bool) -> [Tiles; 2] {
    [Tiles::rows_where(|row| test(0, row)), Tiles::columns_where(|column| test(1, column))]
}

/// Tells whether `excess` is above zero for any row or column. As a comparison, this crashes the
/// WebAssembly back end of LLVM 22.
#[inline(always)]
fn any_excess(excess: impl Fn(usize, usize) -> u16) -> bool {
    (0..LANES).map(|line| excess(0, line) | excess(1, line)).fold(0, u16::max) > 0
}
