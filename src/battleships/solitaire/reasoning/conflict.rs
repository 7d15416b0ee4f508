//! The ways in which marks can be seen to break a puzzle's rules.

use super::survey::Survey;
use crate::battleships::solitaire::sign::Sign;
use crate::battleships::solitaire::tile::{Line, Tile};
use crate::battleships::solitaire::tiles::Tiles;

/// Why some marks can't be part of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Conflict {
    /// A line has more ship tiles than its total.
    Over(Line),
    /// A line has too few tiles left for its total.
    Short(Line),
    /// Two ship tiles share a corner.
    Touch(Tile, Tile),
    /// A shown part can't have its shape.
    Shape(Tile),
    /// A run is a ship that the fleet lacks, or is longer than any that it still has.
    Surplus(Tiles),
    /// The ships of one length have too few places.
    NoRoom(usize),
    /// No ship fits over a ship tile.
    Stranded(Tile),
}

impl Survey<'_> {
    /// The plainest conflict, if there is one.
    pub(super) fn conflict(&self) -> Option<Conflict> {
        self.plain_conflict().or_else(|| self.fleet_conflict())
    }

    /// A conflict that shows without looking for the ships' places.
    pub(super) fn plain_conflict(&self) -> Option<Conflict> {
        let ships = self.marks.ship;
        let in_line = |line| match self.counts(line)? {
            it if it.ships > it.total => Some(Conflict::Over(line)),
            it => (it.ships + it.open < it.total).then_some(Conflict::Short(line)),
        };
        let touching = || {
            let one = (ships.corners() & ships).first()?;
            Some(Conflict::Touch(one, (Tiles::from(one).corners() & ships).first()?))
        };
        let too_long = || self.unfinished.runs().find(|run| run.len() > self.missing.longest());
        (self.givens.clues.size.lines().find_map(in_line))
            .or_else(touching)
            .or_else(|| {
                self.givens.shapes.iter().find(|&it| self.breaks_shape(it)).map(Conflict::Shape)
            })
            .or_else(|| self.surplus.or_else(too_long).map(Conflict::Surplus))
    }

    /// A ship that has no place, or a ship tile that has no ship.
    fn fleet_conflict(&self) -> Option<Conflict> {
        let lacks_room = |&it: &usize| self.places_for(it).count() < self.missing.with_length(it);
        let stranded =
            || self.places().iter().fold(self.unfinished, |rest, it| rest - it.1).first();
        (self.missing.lengths().find(lacks_room).map(Conflict::NoRoom))
            .or_else(|| stranded().map(Conflict::Stranded))
    }

    /// Tells whether the part that is shown on `tile` can't have its shape.
    fn breaks_shape(&self, tile: Tile) -> bool {
        match self.givens.clues.sign(tile) {
            Sign::Middle => self.ways_through(tile) == [false; 2],
            sign => sign.implies(tile).is_none_or(|implied| {
                implied.water.meets(self.marks.ship)
                    || !(implied.ship - self.marks.ship - self.open).is_empty()
            }),
        }
    }
}
