//! The techniques of the easy and the medium level, each as it applies at one place.

use super::survey::{LineCounts, Survey};
use crate::Level;
use crate::battleships::solitaire::marks::Marks;
use crate::battleships::solitaire::sign::Sign;
use crate::battleships::solitaire::tile::{Line, Tile};
use crate::battleships::solitaire::tiles::Tiles;

/// One technique at one place. A run of ship tiles goes by any of its tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    /// A shown part's shape tells about the tiles round it.
    Shape(Tile),
    /// The tiles at the corners of a run are water.
    Corners(Tile),
    /// A line has its total, so the rest is water.
    Full(Line),
    /// A line needs every tile that is open.
    Needed(Line),
    /// A run is as long as any ship that is still to find, so it ends there.
    Longest(Tile),
    /// The ships of one length have so few places that they cover or touch a tile in any case.
    Places(usize),
    /// Every ship that fits over a run covers or touches a tile.
    Extension(Tile),
    /// No ship fits on a tile.
    Unused,
}

impl Survey<'_> {
    /// Each rule of one `level` that may have something to add, the simplest first.
    pub(super) fn rules(&self, level: Level) -> Vec<Rule> {
        let heads = |tiles: Tiles| tiles.heads().iter();
        if level > Level::Easy {
            let places = self.missing.lengths().map(Rule::Places);
            return places
                .chain(heads(self.unfinished).map(Rule::Extension))
                .chain([Rule::Unused])
                .collect();
        }
        let lines = |test: fn(LineCounts) -> bool| {
            let passes = move |counts: LineCounts| counts.open > 0 && test(counts);
            self.givens
                .clues
                .size
                .lines()
                .filter(move |&line| self.counts(line).is_some_and(passes))
        };
        let near_open = self.open.around() & self.marks.ship;
        let mut rules = Vec::from_iter((self.givens.shapes & near_open).iter().map(Rule::Shape));
        rules.extend(lines(|it| it.ships == it.total).map(Rule::Full));
        rules.extend(
            heads((self.open.corners() & near_open).flooded(self.marks.ship)).map(Rule::Corners),
        );
        rules.extend(lines(|it| it.ships + it.open == it.total).map(Rule::Needed));
        rules.extend(heads(self.unfinished).map(Rule::Longest));
        rules
    }

    /// The new marks that follow by one `rule`.
    pub(super) fn conclusion(&self, rule: Rule) -> Marks {
        let line_if = |line, test: fn(LineCounts) -> bool| match self.counts(line).is_some_and(test)
        {
            true => self.tiles_of(line),
            false => Tiles::EMPTY,
        };
        let marks = match rule {
            Rule::Shape(tile) => self.around_shape(tile),
            Rule::Corners(tile) if !self.marks.ship.contains(tile) => Marks::default(),
            Rule::Corners(tile) => Marks::water(self.run_at(tile).corners()),
            Rule::Full(line) => Marks::water(line_if(line, |it| it.ships == it.total)),
            Rule::Needed(line) => Marks::ship(line_if(line, |it| it.ships + it.open == it.total)),
            Rule::Longest(tile) => {
                let run = self.run_at(tile);
                let is_longest =
                    self.unfinished.contains(tile) && run.len() == self.missing.longest();
                Marks::water(if is_longest { run.edges() } else { Tiles::EMPTY })
            }
            Rule::Places(length) => self
                .shared(self.places_for(length).map(|it| it.1), self.missing.with_length(length)),
            Rule::Extension(tile) if !self.unfinished.contains(tile) => Marks::default(),
            Rule::Extension(tile) => self.shared(self.places_over(tile.into()).map(|it| it.1), 1),
            Rule::Unused => {
                Marks::water(self.places().iter().fold(self.open, |rest, it| rest - it.1))
            }
        };
        marks.within(self.open)
    }

    /// All the new marks that follow at once by the rules of one `level`.
    pub(super) fn conclusions(&self, level: Level) -> Marks {
        self.rules(level)
            .into_iter()
            .fold(Marks::default(), |all, rule| all | self.conclusion(rule))
    }

    /// What the shape that is shown on `tile` tells.
    fn around_shape(&self, tile: Tile) -> Marks {
        let (own, sign) = (Tiles::from(tile), self.givens.clues.sign(tile));
        match (sign == Sign::Middle).then(|| self.ways_through(tile)) {
            Some([true, false]) => Marks::ship(own.beside()),
            Some([false, true]) => Marks::ship(own.above_and_below()),
            _ => sign.implies(tile).unwrap_or_default(),
        }
    }

    /// What holds whichever `count` of these `bodies` are ships: a tile is covered, or touched, if
    /// fewer than that many leave it alone.
    fn shared(&self, bodies: impl Iterator<Item = Tiles> + Clone, count: usize) -> Marks {
        let is_shared = |reach: fn(Tiles) -> Tiles| {
            let spare = |tile| {
                bodies.clone().filter(|&body| !reach(body).contains(tile)).take(count).count()
            };
            let first_ones =
                bodies.clone().take(count).fold(Tiles::EMPTY, |all, body| all | reach(body));
            (first_ones & self.open).iter().filter(|&tile| spare(tile) < count).collect()
        };
        Marks { ship: is_shared(|body| body), water: is_shared(Tiles::around) }
    }
}
