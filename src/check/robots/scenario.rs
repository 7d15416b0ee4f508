//! The contents of one input file, and what Parlour makes of them.

use std::ops::{Index, RangeInclusive};

use crate::check::script::Script;
use crate::classic::robots::Version;
use crate::robots::settings::printed_turns;
use crate::robots::{InitType, Setup, World};

/// The name of the input file.
pub(super) const INPUT: &str = "input.txt";
/// The bytes that a screen may spend on one tile, with its escape codes.
const BYTES_A_TILE: usize = 48;
/// The bytes that it may spend besides.
const SPARE_BYTES: usize = 256 << 10;

/// The tiles of a board, row by row, as the digits 1 to 4.
pub(super) type Tiles = Vec<u8>;

/// One of the integers of an input file, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Rows,
    Columns,
    Robots,
    Floor,
    Seed,
    Turns,
    Interval,
}

/// The seven integers of an input file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Scenario(pub(super) [usize; Field::ALL.len()]);

impl Field {
    /// Every field, in order.
    pub(super) const ALL: [Self; 7] = [
        Self::Rows,
        Self::Columns,
        Self::Robots,
        Self::Floor,
        Self::Seed,
        Self::Turns,
        Self::Interval,
    ];

    /// What a sentence calls it.
    pub(super) const fn name(self) -> &'static str {
        ["rows", "columns", "robots", "the kind of floor", "the seed", "turns", "the interval"]
            [self as usize]
    }

    /// The values that `version` accepts for it. For the interval, those with the most turns.
    pub(super) fn range(self, version: &Version) -> RangeInclusive<usize> {
        let most_turns = *version.ranges[Self::Turns as usize].end();
        version.ranges.get(self as usize).cloned().unwrap_or(1..=most_turns)
    }

    /// The values that `version` accepts for it in `scenario`.
    pub(super) fn range_in(self, version: &Version, scenario: Scenario) -> RangeInclusive<usize> {
        if self == Self::Interval { 1..=scenario[Self::Turns] } else { self.range(version) }
    }

    /// Tells whether it is the rows or the columns.
    pub(super) fn is_side(self) -> bool {
        matches!(self, Self::Rows | Self::Columns)
    }
}

impl Index<Field> for Scenario {
    type Output = usize;

    fn index(&self, field: Field) -> &usize {
        &self.0[field as usize]
    }
}

impl Scenario {
    /// The same scenario with one value changed.
    pub(super) fn with(mut self, field: Field, value: usize) -> Self {
        self.0[field as usize] = value;
        self
    }

    /// How many tiles the board has.
    pub(super) fn tiles(self) -> usize {
        self[Field::Rows] * self[Field::Columns]
    }

    /// The name of the output file. It varies, so that a fixed one shows.
    pub(super) fn output(self) -> String {
        format!("out{}.txt", self[Field::Seed] % 100)
    }

    /// The lines of the input file.
    pub(super) fn lines(self) -> Vec<String> {
        self.0.iter().map(usize::to_string).chain([self.output()]).collect()
    }

    /// The run that gives this scenario to a program.
    pub(super) fn script(self) -> Script {
        self.script_with(INPUT, self.lines().join("\n") + "\n")
    }

    /// The run in which a file called `name` holds `text`, which is this scenario in some form.
    pub(super) fn script_with(self, name: &str, text: String) -> Script {
        let boards = self[Field::Turns] / self[Field::Interval].max(1) + 3;
        let output_limit = Some(SPARE_BYTES + boards * self.tiles() * BYTES_A_TILE);
        Script { files: vec![(name.to_owned(), text)], output_limit, ..Script::typing([name]) }
    }

    /// Parlour's world at turn 0.
    pub(super) fn world(self) -> Option<World> {
        let [rows, columns, robots, floor, seed, ..] = self.0;
        let setup = Setup::painters().with_floor(InitType::ALL[floor - 1]).with_seed(seed as u32);
        let sized = setup.with_rows(rows).and_then(|setup| setup.with_columns(columns));
        World::new(&sized.and_then(|setup| setup.with_robots(robots)).ok()?).ok()
    }

    /// The floor before any robot has touched it.
    pub(super) fn floor(self) -> Tiles {
        self.world().as_ref().map(tiles_of).unwrap_or_default()
    }

    /// The turns that Parlour prints.
    pub(super) fn printed_turns(self) -> Vec<usize> {
        printed(self[Field::Turns], self[Field::Interval])
    }

    /// The boards that Parlour prints.
    pub(super) fn boards(self) -> Vec<Tiles> {
        let Some(mut world) = self.world() else { return Vec::new() };
        let at = |turn: usize| {
            world.step(turn as u64 - world.turn());
            tiles_of(&world)
        };
        self.printed_turns().into_iter().map(at).collect()
    }
}

/// The turns that Parlour prints, of so many `turns` at this `interval`.
pub(super) fn printed(turns: usize, interval: usize) -> Vec<usize> {
    printed_turns(turns as u64, interval as u64).map(|turn| turn as usize).collect()
}

/// The tiles of `world`, as the brief numbers their colours.
fn tiles_of(world: &World) -> Tiles {
    world.board().tiles().iter().map(|colour| colour.index() as u8 + 1).collect()
}
