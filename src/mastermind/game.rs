//! A game of Mastermind: a secret, and the guesses made at it.

use super::{Code, Error, Feedback, History, Rules, Size};

/// A secret and the guesses made at it. The number of guesses has no limit.
///
/// ```
/// use parlour::mastermind::{Code, Game, Size};
///
/// let mut game = Game::from_seed(Size::BRIEF, 333333);
/// game.guess(Code::parse("544489", Size::BRIEF)?)?;
/// assert!(game.is_won());
/// # Ok::<(), parlour::mastermind::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    secret: Code,
    history: History,
}

impl Game {
    /// Starts a game with a given secret, if it fits `size`.
    pub fn new(size: Size, secret: Code) -> Result<Self, Error> {
        Ok(Self { secret: secret.fitting(size)?, history: History::new(size) })
    }

    /// Starts the game that `seed` names.
    pub fn from_seed(size: Size, seed: u32) -> Self {
        Self { secret: Code::from_seed(seed, size), history: History::new(size) }
    }

    /// Starts a game with a given secret, if `rules` go with `size` and both allow it.
    pub fn with_rules(size: Size, rules: Rules, secret: Code) -> Result<Self, Error> {
        let history = History::with_rules(size, rules)?;
        history.check_guess(secret).map(|()| Self { secret, history })
    }

    /// Starts the game that `seed` names, if `rules` go with `size`. The secret is drawn as usual,
    /// skipping each digit that the rules don't allow next.
    ///
    /// ```
    /// use parlour::mastermind::{Code, Game, Rules};
    ///
    /// let size = "4x10".parse()?;
    /// let mut game = Game::from_seed_with_rules(size, Rules::USUAL.with_no_repeats(true), 144)?;
    /// assert_eq!(game.secret().to_string(), "0276");
    /// assert!(game.guess(Code::parse("0011", size)?).is_err());
    /// # Ok::<(), parlour::mastermind::Error>(())
    /// ```
    pub fn from_seed_with_rules(size: Size, rules: Rules, seed: u32) -> Result<Self, Error> {
        Self::with_rules(size, rules, rules.secret_from_seed(seed, size)?)
    }

    /// Answers a guess and adds it to the history, unless it breaks a rule.
    pub fn guess(&mut self, guess: Code) -> Result<Feedback, Error> {
        if self.is_won() {
            return Err(Error::GameOver);
        }
        self.history.check_guess(guess)?;
        let feedback = Feedback::score(guess, self.secret);
        self.history.push(guess, feedback)?;
        Ok(feedback)
    }

    /// Tells whether the secret has been guessed.
    pub fn is_won(&self) -> bool {
        self.history.rows().last().is_some_and(|row| row.is_win())
    }

    /// The secret.
    pub fn secret(&self) -> Code {
        self.secret
    }

    /// What the player has seen.
    pub fn history(&self) -> &History {
        &self.history
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_guess_leaves_no_row() {
        let mut game = Game::from_seed(Size::CLASSIC, 1);
        let too_long = Code::from_seed(1, Size::BRIEF);
        assert_eq!(game.guess(too_long), Err(Error::Length { found: 6, wanted: 4 }));
        game.guess(game.secret()).unwrap();
        assert_eq!(game.guess(game.secret()), Err(Error::GameOver));
        assert_eq!(game.history().rows().len(), 1);
    }

    #[test]
    fn a_guess_that_breaks_a_rule_is_told_why_and_leaves_no_row() {
        let (size, rules) = (Size::CLASSIC, Rules::USUAL.with_no_repeats(true).with_hard(true));
        let code = |text| Code::parse(text, size).unwrap();
        assert_eq!(Game::with_rules(size, rules, code("0121")), Err(Error::Repeat { digit: 1 }));
        let mut game = Game::with_rules(size, rules, code("0123")).unwrap();
        game.guess(code("0145")).unwrap();
        game.guess(code("0132")).unwrap();
        let mut refusal = |text| game.guess(code(text)).unwrap_err().to_string();
        assert_eq!(refusal("0133"), "3 comes more than once, and the rules allow no repeats");
        assert_eq!(
            refusal("0132"),
            "the guess doesn't fit row 2, which got 2,2 and would get 4,0 if this were the secret"
        );
        assert_eq!(game.history().rows().len(), 2);
        assert_eq!(game.history().truncated(1).rules(), rules);
    }
}
