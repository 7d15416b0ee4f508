//! The checked description of a world.

use super::{Colour, Error, InitType, Rule};

/// Everything that decides a world: its size, robots, floor, seed and rule. It is always valid, and
/// each `with_` method gives a changed copy.
///
/// ```
/// use parlour::robots::{InitType, Setup};
///
/// let setup = Setup::painters().with_rows(31)?.with_floor(InitType::Checkerboard);
/// assert_eq!((setup.rows(), setup.columns(), setup.robots()), (31, 100, 10));
/// assert!(setup.with_robots(0).is_err());
/// # Ok::<(), parlour::robots::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Setup {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) robots: usize,
    floor: InitType,
    seed: u32,
    rule: Option<Rule>,
    paint_start: bool,
}

impl Setup {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 4096;
    /// The most robots.
    pub const MAX_ROBOTS: usize = 1000;

    /// Ten of the brief's painters on a random floor of 100 by 100, from seed 10.
    pub const fn painters() -> Self {
        Self {
            rows: 100,
            columns: 100,
            robots: 10,
            floor: InitType::Random,
            seed: 10,
            rule: None,
            paint_start: false,
        }
    }

    /// One ant that follows `rule`, on a white floor of 100 by 100.
    pub const fn ants(rule: Rule) -> Self {
        Self { robots: 1, floor: InitType::AllWhite, rule: Some(rule), ..Self::painters() }
    }

    /// Resizes and seeds a setup for a constant, which doesn't compile unless it is within the
    /// limits.
    pub(crate) const fn known(self, [rows, columns]: [usize; 2], robots: usize, seed: u32) -> Self {
        assert!(matches!([rows, columns], [1..=Self::MAX_SIDE, 1..=Self::MAX_SIDE]));
        assert!(matches!(robots, 1..=Self::MAX_ROBOTS));
        Self { rows, columns, robots, seed, ..self }
    }

    /// How many rows the floor has.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// How many columns the floor has.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// How many robots there are.
    pub fn robots(&self) -> usize {
        self.robots
    }

    /// How the floor is first coloured.
    pub fn floor(&self) -> InitType {
        self.floor
    }

    /// The seed of a random floor and of the robots' places.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// The rule that the robots follow as ants, or nothing if they are painters.
    pub fn rule(&self) -> Option<Rule> {
        self.rule
    }

    /// Tells whether each painter paints its starting tile before turn 0.
    pub fn paint_start(&self) -> bool {
        self.paint_start
    }

    /// How many colours are in use: the brief's four, or one for each letter of the rule.
    pub fn colours(&self) -> usize {
        self.rule.map_or(Colour::PAINTS.len(), |rule| rule.colours())
    }

    /// Sets the rows, from 1 to [`Setup::MAX_SIDE`].
    pub fn with_rows(self, rows: usize) -> Result<Self, Error> {
        Ok(Self { rows: checked(rows, Self::MAX_SIDE, Error::Rows)?, ..self })
    }

    /// Sets the columns, from 1 to [`Setup::MAX_SIDE`].
    pub fn with_columns(self, columns: usize) -> Result<Self, Error> {
        Ok(Self { columns: checked(columns, Self::MAX_SIDE, Error::Columns)?, ..self })
    }

    /// Sets the number of robots, from 1 to [`Setup::MAX_ROBOTS`].
    pub fn with_robots(self, robots: usize) -> Result<Self, Error> {
        Ok(Self { robots: checked(robots, Self::MAX_ROBOTS, Error::Robots)?, ..self })
    }

    /// Sets how the floor is first coloured.
    #[must_use]
    pub const fn with_floor(self, floor: InitType) -> Self {
        Self { floor, ..self }
    }

    /// Sets the seed.
    #[must_use]
    pub fn with_seed(self, seed: u32) -> Self {
        Self { seed, ..self }
    }

    /// Makes the robots ants that follow `rule`, or painters if there is none.
    #[must_use]
    pub fn with_rule(self, rule: Option<Rule>) -> Self {
        Self { rule, ..self }.with_paint_start(self.paint_start)
    }

    /// Sets whether each painter paints its starting tile before turn 0. Ants never do.
    #[must_use]
    pub fn with_paint_start(self, paint_start: bool) -> Self {
        Self { paint_start: paint_start && self.rule.is_none(), ..self }
    }
}

impl Default for Setup {
    /// The same as [`Setup::painters`].
    fn default() -> Self {
        Self::painters()
    }
}

/// Lets through a `count` from 1 to `most`, and makes a `refusal` of any other.
fn checked(count: usize, most: usize, refusal: fn(usize) -> Error) -> Result<usize, Error> {
    if (1..=most).contains(&count) { Ok(count) } else { Err(refusal(count)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limits_are_exact() {
        let setup = Setup::painters();
        for (count, fits) in [(0, false), (1, true), (4096, true), (4097, false)] {
            assert_eq!(setup.with_rows(count).is_ok(), fits);
            assert_eq!(setup.with_columns(count).is_ok(), fits);
        }
        for (count, fits) in [(0, false), (1, true), (1000, true), (1001, false)] {
            assert_eq!(setup.with_robots(count).is_ok(), fits);
        }
    }

    #[test]
    fn ants_never_paint_their_start() {
        let rule = "RL".parse().unwrap();
        assert!(!Setup::ants(rule).with_paint_start(true).paint_start());
        assert!(!Setup::painters().with_paint_start(true).with_rule(Some(rule)).paint_start());
    }
}
