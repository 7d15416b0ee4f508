//! The code that is being put together, with its cursor and the notes that it starts from.

use super::look::Look;
use super::notes::Notes;
use crate::mastermind::{Code, Error, History, Size};
use crate::play::Refusal;
use crate::support::text::{capitalised, counted};

/// A code with holes in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    size: Size,
    look: Look,
    notes: Notes,
    pegs: Vec<Option<u8>>,
    cursor: usize,
}

/// A change to a draft.
#[derive(Clone, Copy, Debug)]
pub enum Edit {
    Type(u8),
    /// Move the cursor by so many holes.
    Move(isize),
    /// Change the digit under the cursor by so much, going round at the ends.
    Turn(isize),
    Point(usize),
    Erase,
    /// Empty every hole whose peg isn't held.
    Clear,
    Copy(Code),
    Show(Look),
    /// Cross a digit out, or in again.
    Cross(u8),
    /// Hold this digit at this place, or let it go.
    Hold(usize, u8),
    /// Hold the peg under the cursor, or else the one just typed, or let it go.
    HoldHere,
}

impl Draft {
    /// Starts with the pegs that `notes` hold, and every other hole empty.
    pub fn new(size: Size, look: Look, notes: Notes) -> Self {
        let mut draft = Self { size, look, notes, pegs: Vec::new(), cursor: 0 };
        draft.clear();
        draft
    }

    /// The same with these `pegs` in its holes and this `cursor`, if they fit. With none, the cursor
    /// is on the first hole that is empty.
    pub fn with_pegs(mut self, pegs: Vec<Option<u8>>, cursor: Option<usize>) -> Option<Self> {
        let is_in_play = |&digit: &u8| self.check(digit).is_ok();
        let fits = pegs.len() == self.pegs.len() && pegs.iter().flatten().all(is_in_play);
        self.cursor = cursor.or(pegs.iter().position(Option::is_none)).unwrap_or(pegs.len());
        (fits && self.cursor <= pegs.len()).then_some(Self { pegs, ..self })
    }

    /// Tells whether the player has entered nothing.
    pub(super) fn is_blank(&self) -> bool {
        self.notes.is_empty() && self.pegs.iter().all(Option::is_none)
    }

    /// What is in each hole.
    pub fn pegs(&self) -> &[Option<u8>] {
        &self.pegs
    }

    /// The hole that is typed into. After the last it is past the end, so that nothing is overtyped.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The size of the code.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How the pegs are shown.
    pub fn look(&self) -> Look {
        self.look
    }

    /// The player's notes.
    pub fn notes(&self) -> &Notes {
        &self.notes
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
            Edit::Erase => self.erase(),
            Edit::Clear => self.clear(),
            Edit::Copy(code) => self.fill(code.fitting(self.size).map_err(Refusal::new)?),
            Edit::Show(look) => self.look = look,
            Edit::Cross(digit) => self.check(digit).map(|()| self.notes.cross(digit))?,
            Edit::Hold(place, digit) => self.check(digit).map(|()| self.hold(place, digit))?,
            Edit::HoldHere => {
                let (place, digit) = self.peg_at_hand()?;
                self.hold(place, digit);
            }
        }
        Ok(())
    }

    /// Takes on a code of the right size, as if it had been typed.
    pub(super) fn fill(&mut self, code: Code) {
        self.pegs = code.digits().iter().copied().map(Some).collect();
        self.cursor = self.pegs.len();
    }

    /// The code, or why there isn't one yet.
    pub(super) fn code(&self) -> Result<Code, Refusal> {
        let digits: Vec<u8> = self.pegs.iter().flatten().copied().collect();
        let missing = counted(self.pegs.len() - digits.len(), "more peg", "more pegs");
        Code::new(&digits, self.size)
            .map_err(|_| Refusal::new(format!("The code needs {missing}.")))
    }

    /// The code if the rules allow it after `history`, or else the digit or the row that forbids it.
    pub(super) fn allowed_code(&self, history: &History) -> Result<Code, Refusal> {
        let code = self.code()?;
        history.check_guess(code).map(|()| code).map_err(|error| match error {
            Error::Repeat { digit, .. } => {
                let (name, noun) = (capitalised(&self.look.name(digit)), self.look.noun());
                Refusal::new(format!("{name} is there more than once, and no {noun} may repeat."))
            }
            Error::LeadingZero => {
                Refusal::new(format!("No code may start with {}.", self.look.name(0)))
            }
            Error::Misfit { row, would_get, .. } => Refusal::new(format!(
                "In hard mode a guess must fit every row, and row {} would have got {}● {}○.",
                row + 1,
                would_get.exact(),
                would_get.partial()
            )),
            other => Refusal::new(other),
        })
    }

    /// Refuses a digit that isn't in play.
    fn check(&self, digit: u8) -> Result<(), Refusal> {
        let (look, range) = (self.look, self.look.range(self.size));
        let name = capitalised(&look.name(digit));
        let unknown = format_args!("{name} isn't in play: the {} are {range}.", look.plural());
        Refusal::when(usize::from(digit) >= self.size.digits(), unknown)
    }

    /// Tells whether a hole has its held peg, so that typing passes over it.
    fn is_held(&self, place: usize) -> bool {
        self.pegs[place].is_some() && self.pegs[place] == self.notes.held()[place]
    }

    /// Moves the cursor to the first hole from `place` on that is typed into.
    fn advance_to(&mut self, place: usize) {
        let end = self.pegs.len();
        self.cursor = (place..end).find(|&place| !self.is_held(place)).unwrap_or(end);
    }

    /// Goes back to the held pegs alone.
    fn clear(&mut self) {
        self.pegs = self.notes.held().to_vec();
        self.advance_to(0);
    }

    /// Puts a digit in the hole under the cursor, and moves on.
    fn type_in(&mut self, digit: u8) -> Result<(), Refusal> {
        self.check(digit)?;
        let full = "That was the last peg. To change one, erase it or choose its place.";
        *self.pegs.get_mut(self.cursor).ok_or_else(|| Refusal::new(full))? = Some(digit);
        self.advance_to(self.cursor + 1);
        Ok(())
    }

    /// The hole under the cursor if it has a peg, or else the nearest typed peg before it, or else
    /// the last of all.
    fn place_at_hand(&self) -> Option<usize> {
        let here = self.pegs.get(self.cursor).copied().flatten().map(|_| self.cursor);
        let last_before = |end| {
            (0..end).rfind(|&place: &usize| self.pegs[place].is_some() && !self.is_held(place))
        };
        here.or_else(|| last_before(self.cursor)).or_else(|| last_before(self.pegs.len()))
    }

    /// Empties the hole at hand.
    fn erase(&mut self) {
        if let Some(place) = self.place_at_hand() {
            (self.pegs[place], self.cursor) = (None, place);
        }
    }

    /// The peg under the cursor, or else the nearest before it, with its place.
    fn peg_at_hand(&self) -> Result<(usize, u8), Refusal> {
        let pegs = self.pegs.iter().enumerate().take(self.cursor + 1);
        let peg = pegs.rev().find_map(|(place, digit)| Some((place, (*digit)?)));
        peg.ok_or_else(|| Refusal::new("Put a peg in first, and then hold it."))
    }

    /// Holds a peg and puts it in its hole, or lets it go and leaves the hole as it is.
    fn hold(&mut self, place: usize, digit: u8) {
        let place = place.min(self.pegs.len() - 1);
        self.notes.hold(place, digit);
        if self.notes.held()[place].is_some() {
            let was_empty = self.pegs[place].replace(digit).is_none();
            if was_empty && self.cursor == place {
                self.advance_to(place);
            }
        }
    }
}
