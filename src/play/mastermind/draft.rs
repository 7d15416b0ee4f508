//! The guess that is being put together, and the cursor in it.

use crate::mastermind::{Code, Size};
use crate::play::Refusal;
use crate::support::text::counted;

/// A guess with holes in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    size: Size,
    pegs: Vec<Option<u8>>,
    cursor: usize,
}

/// A change to a draft.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Edit {
    Type(u8),
    /// Move the cursor by so many holes.
    Move(isize),
    /// Change the digit under the cursor by so much, going round at the ends.
    Turn(isize),
    Point(usize),
    Erase,
    Clear,
    Copy(Code),
}

impl Draft {
    /// Starts with every hole empty.
    pub(super) fn new(size: Size) -> Self {
        Self { size, pegs: vec![None; size.pegs()], cursor: 0 }
    }

    /// What is in each hole.
    pub(crate) fn pegs(&self) -> &[Option<u8>] {
        &self.pegs
    }

    /// The hole that is typed into. After the last it is past the end, so that nothing is overtyped.
    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    /// Makes a change, or says why not.
    pub(super) fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        let last = self.pegs.len() - 1;
        match edit {
            Edit::Type(digit) => self.type_in(digit)?,
            Edit::Move(by) => self.cursor = self.cursor.saturating_add_signed(by).min(last),
            Edit::Turn(by) => {
                self.cursor = self.cursor.min(last);
                let turned = self.pegs[self.cursor].map_or(by.min(0), |it| isize::from(it) + by);
                self.pegs[self.cursor] = Some(turned.rem_euclid(self.size.digits() as isize) as u8);
            }
            Edit::Point(place) => self.cursor = place.min(last),
            Edit::Erase => {
                if self.pegs.get(self.cursor).is_none_or(Option::is_none) {
                    self.cursor = self.cursor.saturating_sub(1);
                }
                self.pegs[self.cursor] = None;
            }
            Edit::Clear => *self = Self::new(self.size),
            Edit::Copy(code) => self.fill(code.fitting(self.size).map_err(Refusal::new)?),
        }
        Ok(())
    }

    /// Takes on a code of the right size.
    pub(super) fn fill(&mut self, code: Code) {
        (self.pegs, self.cursor) = (code.digits().iter().copied().map(Some).collect(), 0);
    }

    /// The guess, or why there isn't one yet.
    pub(super) fn code(&self) -> Result<Code, Refusal> {
        let digits: Vec<u8> = self.pegs.iter().flatten().copied().collect();
        let missing = counted(self.pegs.len() - digits.len(), "more peg", "more pegs");
        Code::new(&digits, self.size)
            .map_err(|_| Refusal::new(format!("The guess needs {missing}.")))
    }

    /// Puts a digit in the hole under the cursor, and moves on.
    fn type_in(&mut self, digit: u8) -> Result<(), Refusal> {
        let last = self.size.digits() - 1;
        let unknown = format_args!("{digit} isn't in play: the digits are 0 to {last}.");
        Refusal::when(usize::from(digit) > last, unknown)?;
        let full = "That was the last peg. Press Enter to guess, or Backspace.";
        *self.pegs.get_mut(self.cursor).ok_or_else(|| Refusal::new(full))? = Some(digit);
        self.cursor += 1;
        Ok(())
    }
}
