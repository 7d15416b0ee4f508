//! A whole way of playing: which guess follows each feedback, until every secret is found.

use crate::mastermind::solver::bit_code::BitCode;

/// The total when one secret falls to the first guess and all the others to the second.
pub fn perfect_total(secrets: &[BitCode]) -> u64 {
    2 * secrets.len() as u64 - 1
}

/// One guess of a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The guess, as its places.
    pub places: u64,
    /// How many guesses of the plan come before it in a game.
    pub depth: u8,
    /// Whether it finds a secret.
    pub wins: bool,
}

/// A tree of guesses for a set of secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The number of guesses that it takes, summed over the secrets.
    pub total: u64,
    /// The guesses, each followed by the plans for its parts.
    pub steps: Vec<Step>,
}

impl Plan {
    /// The start of a plan that opens with `guess` against this many secrets.
    pub fn opening(guess: BitCode, wins: bool, secrets: usize) -> Self {
        let mut steps = Vec::with_capacity(secrets + secrets / 4 + 1);
        steps.push(Step { places: guess.places, depth: 0, wins });
        Self { total: secrets as u64, steps }
    }

    /// The plan for a `guess` that is one of `secrets` and tells all the others apart.
    pub fn perfect(guess: BitCode, secrets: &[BitCode]) -> Self {
        let mut plan = Self::opening(guess, true, secrets.len());
        let others = secrets.iter().filter(|&&secret| secret != guess);
        others.for_each(|&secret| plan.attach_in_turn(&[secret]));
        plan
    }

    /// The places of the opening guess.
    pub fn first(&self) -> u64 {
        self.steps[0].places
    }

    /// This plan if its total is under `limit`.
    pub fn under(self, limit: u64) -> Outcome {
        if self.total < limit { Ok(self) } else { Err(self.total) }
    }

    /// Adds the plan for one part of the opening guess.
    pub fn attach(&mut self, part: &Self) {
        self.total += part.total;
        self.steps.extend(part.steps.iter().map(|&step| Step { depth: step.depth + 1, ..step }));
    }

    /// Adds a part of one or two secrets, which are best guessed in turn.
    pub fn attach_in_turn(&mut self, part: &[BitCode]) {
        for (depth, secret) in (1..).zip(part) {
            self.total += u64::from(depth);
            self.steps.push(Step { places: secret.places, depth, wins: true });
        }
    }
}

/// What a search finds: the best plan, or else a lower bound on its total that reaches the limit.
pub type Outcome = Result<Plan, u64>;
