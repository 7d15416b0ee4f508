//! The plain twins of Robots' types.

use super::plain::{Plain, Wire, as_text};
use crate::play::robots::journey::{Journey, Leg};
use crate::robots::snapshot::Snapshot;
use crate::robots::{Cycle, Error, InitType, Rule, Setup, World};

as_text!(InitType, Rule);

impl Wire for Setup {
    type Plain = ([usize; 3], Plain<(InitType, Option<Rule>)>, u32, bool);

    fn plain(&self) -> Self::Plain {
        let counts = [self.rows(), self.columns(), self.robots()];
        (counts, (self.floor(), self.rule()).plain(), self.seed(), self.paint_start())
    }

    fn rebuild(([rows, columns, robots], kinds, seed, paint_start): Self::Plain) -> Option<Self> {
        let (floor, rule) = Wire::rebuild(kinds)?;
        let setup = Self::painters().with_floor(floor).with_rule(rule).with_seed(seed);
        let setup = setup.with_paint_start(paint_start).with_rows(rows).ok()?;
        setup.with_columns(columns).ok()?.with_robots(robots).ok()
    }
}

impl Wire for World {
    type Plain = (Plain<Setup>, Snapshot);

    fn plain(&self) -> Self::Plain {
        (self.setup().plain(), Snapshot::of(self))
    }

    fn rebuild((setup, snapshot): Self::Plain) -> Option<Self> {
        snapshot.world(&Setup::rebuild(setup)?)
    }
}

impl Wire for Cycle {
    type Plain = [u64; 2];

    fn plain(&self) -> Self::Plain {
        self.numbers()
    }

    fn rebuild(numbers: Self::Plain) -> Option<Self> {
        Some(Self::from_numbers(numbers))
    }
}

impl Wire for Journey {
    type Plain = (Plain<(World, Option<Cycle>)>, Leg);

    fn plain(&self) -> Self::Plain {
        ((self.from.plain(), self.cycle.plain()), self.leg)
    }

    fn rebuild((start, leg): Self::Plain) -> Option<Self> {
        let (from, cycle) = Wire::rebuild(start)?;
        Some(Self { from, leg, cycle })
    }
}

/// A setup is checked already, so only memory can fail its floor.
impl Wire for Error {
    type Plain = ();

    fn plain(&self) {}

    fn rebuild((): ()) -> Option<Self> {
        Some(Self::OutOfMemory)
    }
}
