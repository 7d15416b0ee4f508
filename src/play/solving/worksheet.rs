//! A grid of marks that remembers each move, so that any number can be undone.

use crate::play::{Invalid, Refusal};

/// What a player has put on one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum CellMark {
    #[default]
    Open,
    /// Water, or a digit that is crossed out of a place.
    No,
    /// A ship's part, or the digit that is chosen for a place.
    Yes,
    /// A note that it may be.
    Maybe,
}

impl CellMark {
    /// Each mark, with the character that a save has for it.
    const SIGNS: [(Self, char); 4] =
        [(Self::Open, '.'), (Self::No, '-'), (Self::Yes, '+'), (Self::Maybe, '?')];
}

/// The cells that one move changes, each with its new mark.
pub type Changes = Vec<(usize, CellMark)>;

/// The marks, and the moves that have made them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Worksheet {
    marks: Vec<CellMark>,
    moves: Vec<Changes>,
}

impl Worksheet {
    /// Starts with so many open `cells`.
    pub fn new(cells: usize) -> Self {
        Self { marks: vec![CellMark::Open; cells], moves: Vec::new() }
    }

    /// Replays the `moves` that [`Worksheet::moves_as_text`] gave.
    pub fn replayed(cells: usize, moves: &[String]) -> Result<Self, Invalid> {
        let change = |word: &str| {
            let &(mark, sign) = CellMark::SIGNS.iter().find(|(_, sign)| word.starts_with(*sign))?;
            Some((word[sign.len_utf8()..].parse().ok().filter(|&cell| cell < cells)?, mark))
        };
        let mut sheet = Self::new(cells);
        for text in moves {
            sheet.make(
                text.split(' ')
                    .map(change)
                    .collect::<Option<_>>()
                    .ok_or("a move isn't on the grid")?,
            );
        }
        Ok(sheet)
    }

    /// Each move as text: a sign and the number of a cell for each change.
    pub fn moves_as_text(&self) -> Vec<String> {
        let word = |&(cell, mark): &(usize, CellMark)| {
            format!("{}{cell}", CellMark::SIGNS[mark as usize].1)
        };
        self.moves
            .iter()
            .map(|changes| Vec::from_iter(changes.iter().map(word)).join(" "))
            .collect()
    }

    /// The mark on each cell.
    pub fn marks(&self) -> &[CellMark] {
        &self.marks
    }

    /// How many moves can be undone.
    pub fn moves(&self) -> usize {
        self.moves.len()
    }

    /// The cells whose marks can't be right, given which are `yes` in the solution. A note is never wrong.
    pub fn mistakes(&self, yes: &dyn Fn(usize) -> bool) -> Vec<usize> {
        let wrong_mark = |cell| if yes(cell) { CellMark::No } else { CellMark::Yes };
        (0..self.marks.len()).filter(|&cell| self.marks[cell] == wrong_mark(cell)).collect()
    }

    /// Makes a move of those `changes` that change anything, and tells whether any does.
    pub(in crate::play) fn make(&mut self, mut changes: Changes) -> bool {
        changes.retain(|&(cell, mark)| std::mem::replace(&mut self.marks[cell], mark) != mark);
        let is_move = !changes.is_empty();
        self.moves.extend(is_move.then_some(changes));
        is_move
    }

    /// Makes the last two moves one.
    pub(in crate::play) fn merge_last(&mut self) {
        if let [.., before, last] = &mut self.moves[..] {
            before.append(last);
            self.moves.pop();
        }
    }

    /// Takes the last move back.
    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        self.moves.pop().ok_or_else(|| Refusal::new("There is nothing to undo."))?;
        self.marks.fill(CellMark::Open);
        self.moves.iter().flatten().for_each(|&(cell, mark)| self.marks[cell] = mark);
        Ok(())
    }
}
