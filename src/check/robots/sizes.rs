//! The sides, robots and turns that scenarios use: the usual ones where a version's ranges allow, and
//! else the nearest. None is at the upper end of its range, as the ends have a check of their own.

use std::ops::RangeInclusive;

use super::scenario::Field;
use crate::classic::robots::Version;
use crate::robots::Direction;
use crate::robots::settings_format::LEAST_SIDE_IN_MESSAGES;
use crate::support::rng::SeededRng;

/// The least side of a small board, on which a lone robot has room to keep off the edges.
const SMALL_SIDE: usize = 20;
/// The least side of a board on which nine robots can keep apart.
const CROWD_SIDE: usize = 56;
/// The steps of two tiles by which a board's shorter side exceeds the least.
const SHORT_STEPS: RangeInclusive<usize> = 0..=3;
/// Those by which its longer side exceeds the shorter.
const LONG_STEPS: RangeInclusive<usize> = 2..=4;
/// By how much a drawn side may exceed the least.
const SIDE_SPREAD: usize = 2 * (*SHORT_STEPS.end() + *LONG_STEPS.end() + 1);
/// By how much the two ends of the sides' range must differ, to hold that spread strictly inside.
pub(super) const LEAST_SPAN: usize = SIDE_SPREAD + 2;
/// The longest side of a board that is tried when no usual one will do.
const LONGEST_SIDE: usize = 140;
/// The fewest robots in a crowd, which has every direction and every paint, and the most.
pub(super) const CROWD: RangeInclusive<usize> = 4..=9;
/// The side that each robot of a crowd needs.
const SIDE_A_ROBOT: usize = 7;
/// The most seeds that are tried on one board.
const MAX_SEEDS: usize = 32_756;
/// The seed of a program that never calls `srand`.
const UNSEEDED: usize = 1;
/// The fewest turns of the runs that show which boards are printed.
const SCHEDULE_TURNS: usize = 16;
/// The least interval in those runs.
const LEAST_INTERVAL: usize = 4;
/// The least for the one that divides nothing.
const LONG_INTERVAL: usize = 7;

/// The shape of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Proportion {
    Square,
    Wide,
    Tall,
}

/// How large a board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scale {
    /// Small boards are quick.
    Small,
    /// The brief's messages say 50, and a program that believes them loses only one check for it.
    Large,
    Crowd,
}

/// The kind of board that a scenario uses.
#[derive(Clone, Copy, Debug)]
pub(super) struct BoardKind {
    pub(super) proportion: Proportion,
    pub(super) scale: Scale,
}

impl Proportion {
    /// Every shape.
    pub(super) const ALL: [Self; 3] = [Self::Square, Self::Wide, Self::Tall];

    /// The shape on which the edge towards `direction` is tried. On it, wrapping by the wrong side stays
    /// on the board, where it can be explained.
    pub(super) fn for_crossing(direction: Direction) -> Self {
        if matches!(direction, Direction::North | Direction::South) {
            Self::Tall
        } else {
            Self::Wide
        }
    }

    /// The rows and columns of this shape, from a `short` side and a `long` one.
    fn of(self, short: usize, long: usize) -> (usize, usize) {
        [(long, long), (short, long), (long, short)][self as usize]
    }
}

impl Scale {
    /// The even number that the sides of such a board lie just above.
    pub(super) fn least_side(self, version: &Version) -> usize {
        let usual = [SMALL_SIDE, LEAST_SIDE_IN_MESSAGES, CROWD_SIDE][self as usize];
        let sides = sides(version);
        let most = sides.end().saturating_sub(SIDE_SPREAD + 1);
        usual.min(most - most % 2).max(sides.start().next_multiple_of(2))
    }
}

impl BoardKind {
    /// Draws rows and columns.
    pub(super) fn draw(self, version: &Version, rng: &mut SeededRng) -> (usize, usize) {
        self.sized(version, rng.within(SHORT_STEPS), rng.within(LONG_STEPS))
    }

    /// All the rows and columns that can be drawn.
    pub(super) fn usual(self, version: &Version) -> impl Iterator<Item = (usize, usize)> {
        SHORT_STEPS
            .flat_map(move |short| LONG_STEPS.map(move |long| self.sized(version, short, long)))
    }

    /// The rows and columns at these steps. The shorter side is odd, and the longer even.
    fn sized(self, version: &Version, short_steps: usize, long_steps: usize) -> (usize, usize) {
        let short = self.scale.least_side(version) + 1 + 2 * short_steps;
        self.proportion.of(short, short + 1 + 2 * long_steps)
    }

    /// All the rows and columns of this kind that `version` has room for. The likeliest to suit come
    /// first: the largest for a crowd, and else the smallest.
    pub(super) fn all(self, version: &Version) -> Vec<(usize, usize)> {
        let (least, most) = (self.scale.least_side(version), *sides(version).end());
        let mut all: Vec<_> = (least + 2..most.min(LONGEST_SIDE))
            .step_by(2)
            .flat_map(|long| (least + 1..long).step_by(2).map(move |short| (short, long)))
            .map(|(short, long)| self.proportion.of(short, long))
            .collect();
        all.dedup();
        if self.scale == Scale::Crowd {
            all.reverse();
        }
        all
    }
}

/// The sides that `version` accepts both as rows and as columns.
pub(super) fn sides(version: &Version) -> RangeInclusive<usize> {
    let [rows, columns] = [Field::Rows, Field::Columns].map(|field| field.range(version));
    *rows.start().max(columns.start())..=*rows.end().min(columns.end())
}

/// The fewest robots that `version` accepts.
pub(super) fn fewest_robots(version: &Version) -> usize {
    *Field::Robots.range(version).start()
}

/// How many robots a crowd has.
pub(super) fn crowd_robots(version: &Version) -> usize {
    let room = (Scale::Crowd.least_side(version) + SIDE_SPREAD) / SIDE_A_ROBOT;
    room.min(Field::Robots.range(version).end() - 1).clamp(*CROWD.start(), *CROWD.end())
}

/// The seeds that are tried.
pub(super) fn seeds(version: &Version) -> RangeInclusive<usize> {
    let (least, most) = Field::Seed.range(version).into_inner();
    let least = least.max(UNSEEDED);
    least + 1..=(most - 1).min(least + MAX_SEEDS)
}

/// The number of turns that is nearest to `wanted`, and at neither end of the range.
pub(super) fn turns(version: &Version, wanted: usize) -> usize {
    let (least, most) = Field::Turns.range(version).into_inner();
    wanted.min(most - 1).max(least + 1)
}

/// The turns of the runs that show which boards are printed, and their intervals: one that divides the
/// turns, one that divides the last turn, and one that does neither.
pub(super) fn schedule(version: &Version) -> (usize, [usize; 3]) {
    let intervals = |turns: usize| {
        let first = |suits: &dyn Fn(usize) -> bool| (LEAST_INTERVAL..turns / 2).find(|&n| suits(n));
        let neither = first(&|interval| turns % interval > 1 && interval >= LONG_INTERVAL)?;
        Some([first(&|it| turns.is_multiple_of(it))?, first(&|it| turns % it == 1)?, neither])
    };
    let mut turns = SCHEDULE_TURNS.max(Field::Turns.range(version).start() + 1);
    loop {
        match intervals(turns) {
            Some(intervals) => return (turns, intervals),
            None => turns += 1,
        }
    }
}

/// The turns of a crowd, which has the boards of a schedule that runs on too long.
pub(super) fn crowd_turns(version: &Version) -> usize {
    schedule(version).0 + 2
}
