//! What a player jots down about the secret. Notes are no help, and bind nobody.

use std::collections::BTreeSet;

use crate::mastermind::Size;

/// The digits that are crossed out, and the pegs that are held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notes {
    crossed: BTreeSet<u8>,
    held: Vec<Option<u8>>,
}

impl Notes {
    /// Starts with none.
    pub fn new(size: Size) -> Self {
        Self { crossed: BTreeSet::new(), held: vec![None; size.pegs()] }
    }

    /// Gathers notes, if they fit `size`.
    pub fn of(crossed: &[u8], held: Vec<Option<u8>>, size: Size) -> Option<Self> {
        let mut digits = crossed.iter().chain(held.iter().flatten());
        let fits = held.len() == size.pegs() && digits.all(|&it| usize::from(it) < size.digits());
        let mut notes = Self { crossed: BTreeSet::new(), held };
        notes.crossed.extend(crossed);
        fits.then_some(notes)
    }

    /// The digits that the player thinks the secret lacks.
    pub fn crossed(&self) -> &BTreeSet<u8> {
        &self.crossed
    }

    /// For each place, the peg that every new guess starts with.
    pub fn held(&self) -> &[Option<u8>] {
        &self.held
    }

    /// Tells whether there are none.
    pub(super) fn is_empty(&self) -> bool {
        self.crossed.is_empty() && self.held.iter().all(Option::is_none)
    }

    /// Crosses a digit out, or else in again.
    pub(super) fn cross(&mut self, digit: u8) {
        if !self.crossed.remove(&digit) {
            self.crossed.insert(digit);
        }
    }

    /// Holds a peg at one of the places, or lets it go if it is held there already.
    pub(super) fn hold(&mut self, place: usize, digit: u8) {
        self.held[place] = Some(digit).filter(|_| self.held[place] != Some(digit));
    }
}
