//! What some trial games say of the chance of a win, and how far that can be trusted.

/// The standard error at which an estimate is precise enough.
const PRECISE: f64 = 0.015;
/// How many wins, and how many losses, are supposed beside the real games when the variance is taken.
/// Without them, games that all end one way would claim no error. It is Agresti and Coull's choice.
const SUPPOSED: f64 = 2.0;

/// How much work goes into an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub enum Precision {
    /// One round of games, whose standard error is up to about 0.04.
    Rough,
    /// As many as bring the standard error to 0.015 or less.
    Full,
}

/// The chance of a win, as trial games give it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Estimate {
    pub chance: f64,
    pub standard_error: f64,
    pub games: usize,
}

impl Estimate {
    /// About the most independent games that a full estimate takes, which is at even odds.
    pub(super) const MOST_GAMES: usize = (0.25 / (PRECISE * PRECISE)) as usize;

    /// Tells whether its standard error is that of [`Precision::Full`].
    pub fn is_precise(self) -> bool {
        self.standard_error <= PRECISE
    }
}

/// The outcomes of the games so far. Each is 1 for a win, 0 for a loss, or a proven chance.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Outcomes {
    games: usize,
    sum: f64,
    squares: f64,
    /// The sum over the rounds of one over how many independent games each is worth, and their number.
    reciprocals: f64,
    rounds: usize,
}

impl Outcomes {
    /// Counts so many `games` that have one `outcome`.
    pub(super) fn add(&mut self, outcome: f64, games: usize) {
        self.games += games;
        self.sum += outcome * games as f64;
        self.squares += outcome * outcome * games as f64;
    }

    /// Ends a round whose games are `worth` so many independent ones.
    pub(super) fn add_worth(&mut self, worth: f64) {
        self.reciprocals += worth.recip();
        self.rounds += 1;
    }

    /// The mean of the rounds, which are equally long and not none, with its standard error.
    pub(super) fn estimate(&self) -> Estimate {
        let padded = self.games as f64 + 2.0 * SUPPOSED;
        let mean = (self.sum + SUPPOSED) / padded;
        let variance = (self.squares + SUPPOSED) / padded - mean * mean;
        Estimate {
            chance: self.sum / self.games as f64,
            standard_error: (variance * self.reciprocals).sqrt() / self.rounds as f64,
            games: self.games,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The estimate from so many `rounds` of 100 games, of which so many are `won` in each.
    fn estimate(rounds: usize, won: usize) -> Estimate {
        let mut outcomes = Outcomes::default();
        for _ in 0..rounds {
            outcomes.add(1.0, won);
            outcomes.add(0.0, 100 - won);
            outcomes.add_worth(100.0);
        }
        outcomes.estimate()
    }

    #[test]
    fn the_error_is_the_binomial_one_and_never_none() {
        assert_eq!(estimate(4, 50).chance, 0.5);
        assert!((estimate(4, 50).standard_error - 0.025).abs() < 1e-12);
        assert!(!estimate(11, 50).is_precise() && estimate(12, 50).is_precise());
        assert!(estimate(2, 0).standard_error > 0.005);
    }
}
