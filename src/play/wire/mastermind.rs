//! The plain twins of Mastermind's types.

use super::plain::{Plain, Wire, as_text};
use crate::Cancelled;
use crate::mastermind::{Code, Feedback, History, Rating, Rules, Size, SolveError};
use crate::play::mastermind::verdict::GuessVerdict;

as_text!(Size);

/// The size that has room for any code of so many pegs, and any feedback on one.
fn widest(pegs: usize) -> Option<Size> {
    Size::new(pegs, Size::MAX_DIGITS).ok()
}

/// The twin of a feedback.
fn marks(feedback: Feedback) -> [usize; 2] {
    [feedback.exact(), feedback.partial()]
}

impl Wire for Code {
    type Plain = Vec<u8>;

    fn plain(&self) -> Vec<u8> {
        self.digits().to_vec()
    }

    fn rebuild(digits: Vec<u8>) -> Option<Self> {
        Self::new(&digits, widest(digits.len())?).ok()
    }
}

impl Wire for Rules {
    type Plain = [bool; 2];

    fn plain(&self) -> Self::Plain {
        [self.no_repeats(), self.is_hard()]
    }

    fn rebuild([no_repeats, hard]: Self::Plain) -> Option<Self> {
        Some(Self::USUAL.with_no_repeats(no_repeats).with_hard(hard))
    }
}

impl Wire for History {
    type Plain = (Plain<(Size, Rules)>, Vec<(Plain<Code>, [usize; 2])>);

    fn plain(&self) -> Self::Plain {
        let rows = self.rows().iter().map(|row| (row.guess().plain(), marks(row.feedback())));
        ((self.size(), self.rules()).plain(), rows.collect())
    }

    fn rebuild((variant, rows): Self::Plain) -> Option<Self> {
        let (size, rules) = Wire::rebuild(variant)?;
        let mut history = Self::with_rules(size, rules).ok()?;
        for (guess, [exact, partial]) in rows {
            history.push(Code::rebuild(guess)?, Feedback::new(exact, partial, size).ok()?).ok()?;
        }
        Some(history)
    }
}

impl Wire for Rating {
    type Plain = (Plain<Code>, Vec<([usize; 2], usize)>);

    fn plain(&self) -> Self::Plain {
        let parts = self.parts().iter().map(|&(feedback, secrets)| (marks(feedback), secrets));
        (self.guess().plain(), parts.collect())
    }

    fn rebuild((guess, parts): Self::Plain) -> Option<Self> {
        let size = widest(guess.len())?;
        let part = |([exact, partial], secrets): ([usize; 2], usize)| {
            Some((Feedback::new(exact, partial, size).ok()?, secrets))
        };
        let parts = parts.into_iter().map(part).collect::<Option<_>>()?;
        Some(Self::from_parts(Code::rebuild(guess)?, parts))
    }
}

impl Wire for GuessVerdict {
    type Plain = [Plain<Rating>; 2];

    fn plain(&self) -> Self::Plain {
        [self.played.plain(), self.best.plain()]
    }

    fn rebuild([played, best]: Self::Plain) -> Option<Self> {
        Some(Self { played: Rating::rebuild(played)?, best: Rating::rebuild(best)? })
    }
}

/// The twin of the errors that a question can meet.
#[derive(serde::Serialize, serde::Deserialize)]
pub(super) enum PlainError {
    TooLarge(Plain<Size>, usize),
    TooLargeUnderRules(Plain<Size>, Plain<Rules>, usize),
    NoSecretFits(Vec<usize>),
    /// A mode names no breadth and judges only guesses that were played, so any other is this.
    Cancelled,
}

impl Wire for SolveError {
    type Plain = PlainError;

    fn plain(&self) -> PlainError {
        match self {
            Self::TooLarge { size, limit } => PlainError::TooLarge(size.plain(), *limit),
            Self::TooLargeUnderRules { size, rules, limit } => {
                PlainError::TooLargeUnderRules(size.plain(), rules.plain(), *limit)
            }
            Self::NoSecretFits { suspects } => PlainError::NoSecretFits(suspects.clone()),
            _ => PlainError::Cancelled,
        }
    }

    fn rebuild(plain: PlainError) -> Option<Self> {
        Some(match plain {
            PlainError::TooLarge(size, limit) => {
                Self::TooLarge { size: Size::rebuild(size)?, limit }
            }
            PlainError::TooLargeUnderRules(size, rules, limit) => {
                let (size, rules) = Wire::rebuild((size, rules))?;
                Self::TooLargeUnderRules { size, rules, limit }
            }
            PlainError::NoSecretFits(suspects) => Self::NoSecretFits { suspects },
            PlainError::Cancelled => Cancelled.into(),
        })
    }
}
