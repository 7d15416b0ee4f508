//! The ranges that an assignment file may give, which have to leave room for a fair test.

use std::ops::RangeInclusive;

use super::scenario::Field;
use super::scenarios::Scenarios;
use super::sizes::{self, CROWD, LEAST_SPAN};
use crate::check::settings::{Flaw, GameSettings};
use crate::classic::robots::Version;
use crate::robots::Setup;
use crate::support::rng::SeededRng;
use crate::support::text::quoted;

/// The largest least side, past which boards take too long to print.
const MAX_LEAST_SIDE: usize = 100;
/// The largest least number of robots. Past it, the others get in the way of the one that is followed.
const MAX_LEAST_ROBOTS: usize = 4;
/// The largest least number of turns. Past it, robots stop changing the board before a run may end.
const MAX_LEAST_TURNS: usize = 30;
/// The most turns, which a slow but right program takes within the time limit.
const MAX_TURNS: usize = 100_000;
/// The largest seed, which is the largest `int`.
const MAX_SEED: usize = i32::MAX as usize;
/// The fewest seeds among which it is worth looking for a scenario.
const MIN_SEEDS: usize = 50;
/// By how much the ends of the robots' range must differ, to have two numbers between them.
const ROBOTS_SPAN: usize = 3;

/// What one range may be.
struct Limits {
    key: &'static str,
    field: Field,
    /// Where it may start.
    starts: RangeInclusive<usize>,
    /// How far it may go.
    most: usize,
}

/// Each range that may be given.
#[rustfmt::skip]
const LIMITS: [Limits; 5] = [
    Limits { key: "rows", field: Field::Rows, starts: 1..=MAX_LEAST_SIDE, most: Setup::MAX_SIDE },
    Limits { key: "columns", field: Field::Columns, starts: 1..=MAX_LEAST_SIDE, most: Setup::MAX_SIDE },
    Limits { key: "robots", field: Field::Robots, starts: 1..=MAX_LEAST_ROBOTS, most: Setup::MAX_ROBOTS },
    Limits { key: "seed", field: Field::Seed, starts: 0..=MAX_SEED, most: MAX_SEED },
    Limits { key: "turns", field: Field::Turns, starts: 1..=MAX_LEAST_TURNS, most: MAX_TURNS },
];

/// Gives `version` the ranges of `settings`, if every check can be tried within them.
pub(super) fn set_ranges(version: &mut Version, settings: &GameSettings) -> Result<(), Flaw> {
    let mut changed = Vec::new();
    for (key, pair) in &settings.ranges {
        let name = key.get_ref();
        let Some(limits) = LIMITS.iter().find(|limits| limits.key == name) else {
            let known = LIMITS.map(|limits| limits.key).join(", ");
            let why = format!("{} is not a range of Robots. They are {known}", quoted(name));
            return Err(Flaw::at(key, why));
        };
        let [least, most] = *pair.get_ref();
        if limits.field.range(version) != (least..=most) {
            version.ranges[limits.field as usize] = least..=most;
            changed.push((limits.field, pair));
        }
        if let Some(fault) = limits.fault_in(version) {
            return Err(Flaw::at(pair, format!("the range of {name}, {least} to {most}, {fault}")));
        }
    }
    let Some((_, first)) = changed.iter().min_by_key(|(_, pair)| pair.span().start) else {
        return Ok(());
    };
    let (least, most) = sizes::sides(version).into_inner();
    if most < least + LEAST_SPAN {
        let side =
            changed.iter().find(|(field, _)| field.is_side()).map_or(first, |(_, pair)| pair);
        let why = format!(
            "the ranges of rows and columns must have {} sizes in common, for square boards",
            LEAST_SPAN + 1
        );
        return Err(Flaw::at(side, why));
    }
    let found = Scenarios { version, rng: SeededRng::new(0) }.of_each_kind();
    found.map(drop).map_err(|lacking| {
        let why = format!(
            "these ranges are too narrow for a fair test: no input is found in which {lacking}. \
             Allow more seeds, larger boards, fewer robots or fewer turns"
        );
        Flaw::at(first, why)
    })
}

impl Limits {
    /// Says what is wrong with this range of `version` by itself, as the rest of a sentence.
    fn fault_in(&self, version: &Version) -> Option<String> {
        let (least, most) = self.field.range(version).into_inner();
        if least > most {
            return Some(format!("is reversed: write [{most}, {least}]"));
        } else if most > self.most {
            return Some(format!("goes past {}, the most that can be checked", self.most));
        } else if !self.starts.contains(&least) {
            let (lowest, highest) = (self.starts.start(), self.starts.end());
            return Some(format!(
                "must start at a number from {lowest} to {highest} to be checked"
            ));
        }
        let needed = match self.field {
            Field::Robots => (least + ROBOTS_SPAN).max(CROWD.start() + 1),
            Field::Seed => least + MIN_SEEDS - 1,
            Field::Turns => sizes::crowd_turns(version) + 1,
            _ => least + LEAST_SPAN,
        };
        (most < needed).then(|| format!("is too narrow for a fair test: it must reach {needed}"))
    }
}
