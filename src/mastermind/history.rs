//! What a Mastermind player has seen: the guesses so far, each with its feedback.

use super::{Clue, Code, Error, Feedback, Rules, Size};

/// One guess and the answer to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Row {
    guess: Code,
    feedback: Feedback,
}

impl Row {
    /// Pairs a guess with feedback of the same size.
    pub(super) const fn new(guess: Code, feedback: Feedback) -> Self {
        Self { guess, feedback }
    }

    /// The code that was guessed.
    pub const fn guess(self) -> Code {
        self.guess
    }

    /// The code-maker's answer.
    pub const fn feedback(self) -> Feedback {
        self.feedback
    }

    /// Tells whether `secret` would have given this answer.
    pub fn allows(self, secret: Code) -> bool {
        Feedback::score(self.guess, secret) == self.feedback
    }

    /// Tells whether this guess was the secret.
    pub fn is_win(self) -> bool {
        self.feedback.exact() == self.guess.digits().len()
    }
}

/// The rules and the rows of a game, without its secret. This is all that a solver gets.
///
/// Each row fits the size, but rows may contradict each other, as mistyped feedback does.
///
/// ```
/// use parlour::mastermind::{Code, Feedback, History, Size};
///
/// let size = Size::CLASSIC;
/// let mut history = History::new(size);
/// history.push(Code::parse("0011", size)?, Feedback::new(0, 0, size)?)?;
/// assert!(history.allows(Code::parse("2345", size)?));
/// assert!(!history.allows(Code::parse("2341", size)?));
/// # Ok::<(), parlour::mastermind::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct History {
    size: Size,
    rules: Rules,
    clues: Vec<Clue>,
    /// Those of the clues that are whole rows.
    rows: Vec<Row>,
}

impl History {
    /// Starts a history with no guesses, under the usual rules.
    pub fn new(size: Size) -> Self {
        Self { size, rules: Rules::USUAL, clues: Vec::new(), rows: Vec::new() }
    }

    /// Starts a history with no guesses, if `rules` go with `size`.
    pub fn with_rules(size: Size, rules: Rules) -> Result<Self, Error> {
        rules.check(size).map(|()| Self { rules, ..Self::new(size) })
    }

    /// The size of the game.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// All that is known, oldest first. Unless [`History::push_clue`] was used, these are the rows.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The whole rows, oldest first.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Adds a row, if its guess and its feedback fit the size. The guess may break the rules, as
    /// one that has already been played can: [`History::check_guess`] tells beforehand.
    pub fn push(&mut self, guess: Code, feedback: Feedback) -> Result<(), Error> {
        let guess = guess.fitting(self.size)?;
        let feedback = Feedback::new(feedback.exact(), feedback.partial(), self.size)?;
        self.add(Row { guess, feedback }.into());
        Ok(())
    }

    /// Adds a clue, if it fits the size. Its guess may break the rules too.
    pub fn push_clue(&mut self, clue: Clue) -> Result<(), Error> {
        Clue::new(clue.pegs(), clue.exact(), clue.partial(), self.size).map(|clue| self.add(clue))
    }

    /// Adds a clue that fits the size.
    fn add(&mut self, clue: Clue) {
        self.clues.push(clue);
        self.rows.extend(clue.row(self.size));
    }

    /// Gives the history as it stood after its first `rows` rows, counting every clue as one.
    pub fn truncated(&self, rows: usize) -> Self {
        let mut earlier = self.with_rows(&[]);
        self.clues.iter().take(rows).for_each(|&clue| earlier.add(clue));
        earlier
    }

    /// Gives a history of the same game with other `rows`, which fit its size.
    pub(crate) fn with_rows(&self, rows: &[Row]) -> Self {
        Self { clues: rows.iter().map(|&row| row.into()).collect(), rows: rows.to_vec(), ..*self }
    }

    /// Tells whether the rules allow `secret`, and it would have given every answer so far.
    pub fn allows(&self, secret: Code) -> bool {
        self.rules.check_code(secret).is_ok() && self.clues.iter().all(|clue| clue.allows(secret))
    }

    /// Checks that `guess` fits the size, and that the rules allow it next.
    ///
    /// ```
    /// use parlour::mastermind::{Code, Error, Feedback, History, Rules, Size};
    ///
    /// let (size, rules) = (Size::CLASSIC, Rules::USUAL.with_no_repeats(true).with_hard(true));
    /// let mut history = History::with_rules(size, rules)?;
    /// history.push(Code::parse("0123", size)?, Feedback::new(2, 0, size)?)?;
    /// let check = |guess| history.check_guess(Code::parse(guess, size)?);
    /// assert!(check("0145").is_ok());
    /// assert!(matches!(check("0144"), Err(Error::Repeat { digit: 4, .. })));
    /// assert!(matches!(check("1045"), Err(Error::Misfit { row: 0, .. })));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn check_guess(&self, guess: Code) -> Result<(), Error> {
        self.rules.check_code(guess.fitting(self.size)?)?;
        let binding = if self.rules.is_hard() { self.clues() } else { &[] };
        let Some(row) = binding.iter().position(|clue| !clue.allows(guess)) else {
            return Ok(());
        };
        Err(match self.clues[row].row(self.size) {
            Some(Row { guess: played, feedback: got }) => {
                Error::Misfit { row, got, would_get: Feedback::score(played, guess) }
            }
            None => Error::ClueMisfit { row },
        })
    }
}
