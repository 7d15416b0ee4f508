//! What a person sees on a partly filled grid: each line's counts, the finished ships, and the places
//! that are left for the others.

use std::cell::OnceCell;

use crate::battleships::solitaire::marks::Marks;
use crate::battleships::solitaire::placement::{Placement, ShipCounts};
use crate::battleships::solitaire::puzzle::Clues;
use crate::battleships::solitaire::sign::Sign;
use crate::battleships::solitaire::tile::{Line, Tile};
use crate::battleships::solitaire::tiles::{Counts, Tiles};

/// A puzzle's clues, in the forms that every survey of it needs.
pub(super) struct Givens<'a> {
    pub clues: &'a Clues,
    pub fleet: ShipCounts,
    /// The tiles that show the shape of a ship's part, and those of them that are middle parts.
    pub shapes: Tiles,
    middles: Tiles,
}

/// One state of the grid.
pub(super) struct Survey<'a> {
    pub givens: &'a Givens<'a>,
    pub marks: Marks,
    pub open: Tiles,
    /// The ship tiles of each row and each column, and their open tiles.
    ship_counts: [Counts; 2],
    open_counts: [Counts; 2],
    /// The ship tiles that aren't closed in yet.
    pub unfinished: Tiles,
    /// The ships that are still to find.
    pub missing: ShipCounts,
    /// A finished ship that the fleet has no room for, if there is one.
    pub surplus: Option<Tiles>,
    places: OnceCell<Vec<(Placement, Tiles)>>,
}

/// How one line stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct LineCounts {
    pub total: usize,
    pub ships: usize,
    pub open: usize,
}

impl<'a> Givens<'a> {
    /// Those of `clues`.
    pub(super) fn new(clues: &'a Clues) -> Self {
        Self {
            clues,
            fleet: ShipCounts::of(&clues.fleet),
            shapes: clues.tiles_where(|sign| sign.is_ship() && sign != Sign::Part),
            middles: clues.tiles_where(|sign| sign == Sign::Middle),
        }
    }

    /// Looks at the grid with these `marks`.
    pub(super) fn survey(&self, marks: Marks) -> Survey<'_> {
        let open = marks.open(self.clues.size);
        let (finished, mut missing, mut surplus) = (marks.finished(open), self.fleet, None);
        for ship in finished.runs() {
            match missing.0.get_mut(ship.len()) {
                Some(count @ 1..) => *count -= 1,
                _ => surplus = Some(ship),
            }
        }
        Survey {
            givens: self,
            marks,
            open,
            ship_counts: [marks.ship.row_counts(), marks.ship.column_counts()],
            open_counts: [open.row_counts(), open.column_counts()],
            unfinished: marks.ship - finished,
            missing,
            surplus,
            places: OnceCell::new(),
        }
    }
}

impl Survey<'_> {
    /// How a line stands, if its total is given.
    pub(super) fn counts(&self, line: Line) -> Option<LineCounts> {
        let (axis, index) = line.axis_and_index();
        Some(LineCounts {
            total: self.givens.clues.total(line)?,
            ships: self.ship_counts[axis][index].into(),
            open: self.open_counts[axis][index].into(),
        })
    }

    /// The tiles of a line.
    pub(super) fn tiles_of(&self, line: Line) -> Tiles {
        Tiles::of_line(line, self.givens.clues.size)
    }

    /// The ship tiles that are joined to `tile`, with itself.
    pub(super) fn run_at(&self, tile: Tile) -> Tiles {
        Tiles::from(tile).flooded(self.marks.ship)
    }

    /// Tells whether a ship could lie across `tile` without ending there, and whether one could lie
    /// down it.
    pub(super) fn ways_through(&self, tile: Tile) -> [bool; 2] {
        let (own, usable) = (Tiles::from(tile), self.open | self.marks.ship);
        let [beside, upright] = [own.beside(), own.above_and_below()];
        [(beside, upright), (upright, beside)]
            .map(|(along, sides)| (along & usable).len() == 2 && !sides.meets(self.marks.ship))
    }

    /// Every place that is left for a ship that is still to find, with its tiles.
    pub(super) fn places(&self) -> &[(Placement, Tiles)] {
        self.places.get_or_init(|| {
            let usable = self.open | self.unfinished;
            let all = self.missing.lengths().flat_map(|length| Placement::all(length, usable));
            all.map(|place| (place, place.tiles())).filter(|it| self.allows(it.0, it.1)).collect()
        })
    }

    /// The places for the ships of one `length`.
    pub(super) fn places_for(
        &self,
        length: usize,
    ) -> impl Iterator<Item = (Placement, Tiles)> + Clone {
        self.places().iter().copied().filter(move |(place, _)| place.length == length)
    }

    /// The places that cover some of `tiles`.
    pub(super) fn places_over(
        &self,
        tiles: Tiles,
    ) -> impl Iterator<Item = (Placement, Tiles)> + Clone {
        self.places().iter().copied().filter(move |(_, body)| body.meets(tiles))
    }

    /// Tells whether a ship with this `body` would touch no other, keep within its line's total, and
    /// not end on a middle part.
    fn allows(&self, place: Placement, body: Tiles) -> bool {
        let head = place.head;
        let line = if place.is_down { Line::Column(head.column()) } else { Line::Row(head.row()) };
        let is_within = |it: LineCounts| it.ships + (body & self.open).len() <= it.total;
        let ends = || Tiles::from(head) | place.tail().into();
        !body.around().meets(self.marks.ship)
            && self.counts(line).is_none_or(is_within)
            && !(body.meets(self.givens.middles) && ends().meets(self.givens.middles))
    }
}
