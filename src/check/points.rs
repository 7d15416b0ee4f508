//! Points, counted in hundredths so that the parts of a score always add up to it.

use std::cmp::Reverse;
use std::fmt;
use std::iter::Sum;
use std::ops::Add;

use serde::{Deserialize, Serialize};

/// The hundredths in a point.
const HUNDRED: u64 = 100;
/// The most points that a file may give.
const MAX_POINTS: f64 = 1e6;

/// A number of points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "f64", try_from = "f64")]
pub(crate) struct Points(pub(super) u64);

impl Points {
    /// No points.
    pub(super) const ZERO: Self = Self(0);

    /// The nearest to `points`.
    pub(crate) fn rounded(points: f64) -> Self {
        Self((points * HUNDRED as f64).round() as u64)
    }

    /// These points less `other`, or none if that is more.
    pub(super) fn saturating_sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    /// The given `percentage` of these points.
    pub(super) fn percent(self, percentage: f64) -> Self {
        Self((self.0 as f64 * percentage / 100.0).round() as u64)
    }

    /// Splits these points in proportion to `weights`, by the method of largest remainders.
    pub(super) fn split(self, weights: &[u64]) -> Vec<Self> {
        let whole = weights.iter().sum::<u64>().max(1);
        let mut shares: Vec<Self> = weights.iter().map(|it| Self(self.0 * it / whole)).collect();
        let mut places: Vec<usize> = (0..weights.len()).filter(|&at| weights[at] > 0).collect();
        places.sort_by_key(|&at| Reverse(self.0 * weights[at] % whole));
        let left = self.0 - shares.iter().copied().sum::<Self>().0;
        places.into_iter().take(left as usize).for_each(|at| shares[at].0 += 1);
        shares
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        points.0 as Self / HUNDRED as Self
    }
}

impl TryFrom<f64> for Points {
    type Error = String;

    fn try_from(points: f64) -> Result<Self, String> {
        match (0.0..=MAX_POINTS).contains(&points) {
            true => Ok(Self::rounded(points)),
            false => Err(format!("give a number from 0 to {MAX_POINTS}, not {points}")),
        }
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.map(|points| points.0).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_add_up_and_a_weight_of_nothing_gets_nothing() {
        let shares = Points::rounded(10.0).split(&[0, 1, 1, 1]);
        assert_eq!(
            shares.iter().map(Points::to_string).collect::<Vec<_>>(),
            ["0", "3.34", "3.33", "3.33"]
        );
        assert_eq!(Points(5).split(&[0, 0]), [Points::ZERO; 2]);
    }
}
