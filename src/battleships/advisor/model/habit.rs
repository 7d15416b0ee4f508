//! The habits that the model can name, and how sure it is of one.

use std::fmt;

/// The chance from which a habit is worth naming during a game. No stranger has any so often.
pub(super) const SUSPECTED: f64 = 0.2;
/// The chance from which it is expected of the next fleet.
pub(super) const EXPECTED: f64 = 1.0 / 3.0;

/// A way in which a person hides ships. It prints as words, such as `ships near the rim`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Habit {
    Rim,
    /// Only the shortest ships keep to the rim.
    SmallOnRim,
    Centre,
    Top,
    Bottom,
    Left,
    Right,
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
    /// Ships lie in any of the four corners.
    Corners,
    Across,
    Down,
    Apart,
    Packed,
    /// Ships lie where they have lain in earlier games.
    Favourites,
    SameFleet,
    /// An earlier fleet comes back turned or mirrored.
    TurnedFleet,
}

/// The name and the words of each [`Habit`], in its order.
const HABITS: [(&str, &str); Habit::TurnedFleet as usize + 1] = [
    ("rim", "ships near the rim"),
    ("small-on-rim", "the smallest ships on the rim"),
    ("centre", "ships away from the rim"),
    ("top", "ships in the top half"),
    ("bottom", "ships in the bottom half"),
    ("left", "ships in the left half"),
    ("right", "ships in the right half"),
    ("top-left", "ships at the top left"),
    ("top-right", "ships at the top right"),
    ("bottom-left", "ships at the bottom left"),
    ("bottom-right", "ships at the bottom right"),
    ("corners", "ships in the corners"),
    ("across", "ships that lie across"),
    ("down", "ships that lie down"),
    ("apart", "ships kept apart"),
    ("packed", "ships packed together"),
    ("favourite-places", "ships in their favourite places"),
    ("same-fleet", "an earlier fleet again"),
    ("turned-fleet", "an earlier fleet, turned or mirrored"),
];

impl Habit {
    /// A name for programs, such as `top-left`.
    pub fn name(self) -> &'static str {
        HABITS[self as usize].0
    }
}

impl fmt::Display for Habit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(HABITS[*self as usize].1)
    }
}

/// A habit that the opponent may well have. It prints as in `ships near the rim (92%)`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Suspicion {
    habit: Habit,
    chance: f64,
}

impl Suspicion {
    /// The habit.
    pub fn habit(self) -> Habit {
        self.habit
    }

    /// Its chance by the model, up to 1.
    pub fn chance(self) -> f64 {
        self.chance
    }

    /// Adds up each habit's `shares` of a `total`, and gives those with at least the `least` chance,
    /// the likeliest first.
    pub(super) fn among(
        shares: impl Iterator<Item = (Habit, f64)>,
        total: f64,
        least: f64,
    ) -> Vec<Self> {
        let mut sums = [None; HABITS.len()];
        for (habit, share) in shares {
            sums[habit as usize].get_or_insert(Self { habit, chance: 0.0 }).chance += share / total;
        }
        let mut suspected: Vec<Self> = Vec::new();
        for Self { habit, chance } in sums.into_iter().flatten().filter(|it| it.chance >= least) {
            let place = suspected.partition_point(|other| other.chance >= chance);
            suspected.insert(place, Self { habit, chance: chance.min(1.0) });
        }
        suspected
    }
}

impl fmt::Display for Suspicion {
    /// A model is never certain, so the chance stops at 99%.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}%)", self.habit, ((100.0 * self.chance) as u8).min(99))
    }
}
