//! What to expect from one guess in one position.

use super::bit_code::part;
use super::position::split::Sizes;
use super::strategy::MAX_CODES;
use crate::mastermind::{Code, Feedback, Size};

/// How a guess splits the possible secrets, each of which is taken to be equally likely.
///
/// ```
/// use parlour::Progress;
/// use parlour::mastermind::{Code, Feedback, History, Size, Solver};
///
/// let size = Size::CLASSIC;
/// let solver = Solver::new(&History::new(size), &Progress::new())?;
/// let rating = solver.rate(Code::parse("0011", size)?)?;
/// assert_eq!((rating.secrets(), rating.most_left()), (1296, 256));
/// assert_eq!(rating.left_after(Feedback::new(2, 2, size)?), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Rating {
    guess: Code,
    parts: Vec<(Feedback, usize)>,
    is_proven: bool,
}

impl Rating {
    /// Describes a guess whose parts have these sizes.
    pub(super) fn new(guess: Code, sizes: &Sizes, size: Size) -> Self {
        let pairs = (0..=size.pegs())
            .flat_map(|exact| (0..=size.pegs() - exact).map(move |partial| (exact, partial)));
        let parts = pairs.filter_map(|(exact, partial)| {
            let secrets = sizes[part(exact + partial, exact)] as usize;
            Feedback::new(exact, partial, size).ok().filter(|_| secrets > 0).zip(Some(secrets))
        });
        Self { guess, parts: parts.collect(), is_proven: true }
    }

    /// The same, for a guess that [is proven](Self::is_proven) or not.
    pub(super) fn proven_if(self, is_proven: bool) -> Self {
        Self { is_proven, ..self }
    }

    /// The guess.
    pub fn guess(&self) -> Code {
        self.guess
    }

    /// Whether the guess is surely the one that was asked for. That is so unless it is the
    /// [best guess](super::Solver::best_guess) in a game of over 2,097,152 codes, and the search
    /// ended before it had ruled out every other. The figures are exact either way.
    pub fn is_proven(&self) -> bool {
        self.is_proven
    }

    /// Whether the guess was chosen on a sample, because over 2,097,152 secrets are possible.
    /// It is then not [proven](Self::is_proven).
    pub fn is_estimate(&self) -> bool {
        !self.is_proven && self.secrets() > MAX_CODES
    }

    /// Each feedback that the guess can get, ascending, with the number of secrets that give it.
    /// The winning feedback leaves one secret: the guess itself.
    pub fn parts(&self) -> &[(Feedback, usize)] {
        &self.parts
    }

    /// How many secrets are possible before the guess.
    pub fn secrets(&self) -> usize {
        self.sizes().sum()
    }

    /// Whether the guess could be the secret.
    pub fn can_win(&self) -> bool {
        self.parts.iter().any(|(feedback, _)| feedback.exact() == self.guess.digits().len())
    }

    /// How many secrets are left if the guess gets `feedback`.
    pub fn left_after(&self, feedback: Feedback) -> usize {
        self.parts.iter().find(|part| part.0 == feedback).map_or(0, |part| part.1)
    }

    /// How many secrets are left at worst.
    pub fn most_left(&self) -> usize {
        self.sizes().max().unwrap_or(0)
    }

    /// How many secrets are left on average.
    pub fn expected_left(&self) -> f64 {
        self.sizes().map(|size| (size as u64).pow(2)).sum::<u64>() as f64 / self.secrets() as f64
    }

    /// How much the feedback reveals on average, in bits.
    pub fn entropy(&self) -> f64 {
        let secrets = self.secrets() as f64;
        self.sizes().map(|size| size as f64 / secrets * (secrets / size as f64).log2()).sum()
    }

    /// How lucky `feedback` is, from 0 to 1: the chance of being left with more secrets than it
    /// leaves, plus half the chance of as many. A win counts as leaving none. The mean is a half.
    pub fn luck(&self, feedback: Feedback) -> f64 {
        let left = |feedback: Feedback| match feedback.exact() == self.guess.digits().len() {
            true => 0,
            false => self.left_after(feedback),
        };
        let halves = self.parts.iter().map(|&(other, secrets)| {
            let is_worse = left(other) > left(feedback);
            secrets * (usize::from(is_worse) + usize::from(left(other) >= left(feedback)))
        });
        halves.sum::<usize>() as f64 / (2 * self.secrets()) as f64
    }

    /// The sizes of the parts.
    fn sizes(&self) -> impl Iterator<Item = usize> {
        self.parts.iter().map(|&(_, size)| size)
    }
}
