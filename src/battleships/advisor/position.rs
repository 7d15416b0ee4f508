//! A history boiled down to what it asks of a layout: where each ship may lie, and which cells
//! must be covered.
//!
//! A layout gives a history's reports exactly when no ship lies on a miss, every hit is under a
//! ship, each sunk ship lies where the missile that sank it hit its last tile, and every other ship
//! has a tile that is still unshot.

use super::lines::{Axis, Lines, Placement};
use crate::battleships::{CellSet, History, Size};

/// How many ships there are of each length.
pub(super) type Counts = [u8; Size::MAX_SIDE + 1];

/// Ships that can stand in for each other: they have one length, and are all afloat or were all
/// sunk by one missile.
#[derive(Clone, Copy, Debug)]
pub(super) struct Class {
    pub(super) length: usize,
    pub(super) ships: usize,
    /// Where such a ship may start.
    pub(super) starts: Lines,
}

/// What is left to be laid out.
#[derive(Clone, Debug)]
pub(super) struct Position {
    pub(super) size: Size,
    /// Whether ships must not touch.
    pub(super) apart: bool,
    /// The cells that no missile has covered.
    pub(super) unshot: Lines,
    /// The hits, but for those of sunk ships whose place is certain.
    pub(super) hits: Lines,
    /// The sunk ships whose place is in doubt.
    pub(super) sunk: Vec<Class>,
    /// The ships afloat that have two tiles or more.
    pub(super) afloat: Counts,
    /// The ships afloat that have one tile. They take no part in counting or sampling, because
    /// every layout of the others leaves them the same number of cells.
    pub(super) dinghies: usize,
}

impl Position {
    /// Reads a history, unless it takes no search to see that no layout fits.
    pub(super) fn new(history: &History) -> Option<Self> {
        let mut afloat = Counts::default();
        history.afloat().iter().for_each(|&length| afloat[length] += 1);
        let mut position = Self {
            size: history.size(),
            apart: history.rules().no_touching(),
            unshot: (history.size().cells() - history.shot()).into(),
            hits: history.hits().into(),
            sunk: sunk_classes(history),
            dinghies: if history.rules().no_touching() {
                0
            } else {
                std::mem::take(&mut afloat[1]).into()
            },
            afloat,
        };
        position.settle_sunk_ships()?;
        position.is_plausible().then_some(position)
    }

    /// The cells that a ship may lie on.
    #[inline(always)]
    pub(super) fn room(&self) -> Lines {
        self.unshot | self.hits
    }

    /// The cells that a ship keeps the others off.
    #[inline(always)]
    pub(super) fn claim(&self, ship: Placement) -> Lines {
        if self.apart { ship.surroundings() } else { ship.cells() }
    }

    /// The lengths of two tiles or more that are afloat, shortest first.
    pub(super) fn lengths(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.afloat.len()).filter(|&length| self.afloat[length] > 0)
    }

    /// How many ships are afloat, dinghies included.
    pub(super) fn ships_afloat(&self) -> usize {
        self.afloat.iter().copied().map(usize::from).sum::<usize>() + self.dinghies
    }

    /// The classes of the ships afloat, dinghies apart, longest first.
    pub(super) fn afloat_classes(&self) -> impl Iterator<Item = Class> {
        self.lengths().rev().map(|length| Class {
            length,
            ships: self.afloat[length].into(),
            starts: self.room().starts(length) - self.hits.starts(length),
        })
    }

    /// Every class that is left to be laid out, dinghies apart.
    pub(super) fn classes(&self) -> impl Iterator<Item = Class> {
        self.sunk.iter().copied().chain(self.afloat_classes())
    }

    /// The cells that are left for the dinghies in any layout of the other ships.
    pub(super) fn spare_cells(&self) -> usize {
        self.room().area() - self.tiles()
    }

    /// Takes a ship afloat out of the position, with the unshot cells that it lies on.
    pub(super) fn fix(&mut self, placement: Placement) {
        self.unshot = self.unshot - placement.cells();
        self.afloat[placement.length()] -= 1;
    }

    /// The tiles of the ships left to be laid out, dinghies apart.
    fn tiles(&self) -> usize {
        self.classes().map(|class| class.length * class.ships).sum()
    }

    /// Takes out each sunk class with no more places than ships, which may leave another with no
    /// choice either. Fails if a class has too few.
    fn settle_sunk_ships(&mut self) -> Option<()> {
        while let Some(place) = self.sunk.iter().position(|class| class.starts.len() <= class.ships)
        {
            let settled = self.sunk.remove(place);
            let cells = settled.starts.covered(settled.length);
            if cells.area() < settled.length * settled.ships {
                return None;
            }
            self.hits = self.hits - cells;
            for class in &mut self.sunk {
                class.starts = class.starts & self.hits.starts(class.length);
            }
        }
        Some(())
    }

    /// Tells whether the position passes the quick tests that any with a layout does.
    fn is_plausible(&self) -> bool {
        let is_in_reach = |hit| {
            let is_over = |class: Class| class.starts & Lines::starts_over(hit, class.length);
            self.classes().any(|class| !is_over(class).is_empty())
        };
        self.tiles() + self.dinghies <= self.room().area()
            && self.hits.area() + self.ships_afloat() <= self.tiles() + self.dinghies
            && self.classes().all(|class| class.starts.len() >= class.ships)
            && self.hits.along(Axis::Rows).iter().all(is_in_reach)
    }

    /// Tells whether colouring the diagonals proves that the ships don't fit. With `n` colours in
    /// turn, any `n` tiles in a line take one cell of each, so the scarcest colour bounds the
    /// ships. This is why twenty-five ships of length 4 don't fit on 10x10.
    pub(super) fn is_short_of_a_colour(&self) -> bool {
        let cells = CellSet::from(self.room());
        self.lengths().any(|colours| {
            let needed = self.classes().map(|class| class.length / colours * class.ships).sum();
            [1, colours - 1].into_iter().any(|slope| {
                let mut supply = vec![0usize; colours];
                cells.iter().for_each(|at| supply[(at.row() + slope * at.column()) % colours] += 1);
                supply.into_iter().any(|cells| cells < needed)
            })
        })
    }
}

/// Lists the sunk ships. Each lies where the hits were whole after its missile and not before.
fn sunk_classes(history: &History) -> Vec<Class> {
    let (mut classes, mut hits) = (Vec::new(), CellSet::EMPTY);
    for report in history.reports() {
        let before = hits;
        hits |= report.hits();
        for equals in report.sunk().chunk_by(usize::eq) {
            let length = equals[0];
            let starts = Lines::from(hits).starts(length) - Lines::from(before).starts(length);
            classes.push(Class { length, ships: equals.len(), starts });
        }
    }
    classes
}
