//! The code that is being put together, and the edits to it.

use serde::{Deserialize, Serialize};

use crate::mastermind::Code;
use crate::play::Invalid;
use crate::play::mastermind::draft::{Draft, Edit};
use crate::play::mastermind::look::Look;

/// A code with holes in it, and the player's notes.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DraftView {
    pub pegs: Vec<Option<u8>>,
    pub cursor: usize,
    pub crossed: Vec<u8>,
    pub held: Vec<Option<u8>>,
}

/// A change to a draft.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum EditInput {
    Type(u8),
    Move(isize),
    Turn(isize),
    Point(usize),
    Erase,
    Clear,
    Copy(Vec<u8>),
    NextLook,
    /// The look that the command line asks for.
    #[serde(skip)]
    Show(Look),
    Cross(u8),
    Hold(usize, u8),
    HoldHere,
}

impl DraftView {
    /// Describes a draft.
    pub(super) fn of(draft: &Draft) -> Self {
        Self {
            pegs: draft.pegs().to_vec(),
            cursor: draft.cursor(),
            crossed: draft.notes().crossed().iter().copied().collect(),
            held: draft.notes().held().to_vec(),
        }
    }
}

impl EditInput {
    /// The edit that it is to `draft`.
    pub(super) fn edit(self, draft: &Draft) -> Result<Edit, Invalid> {
        Ok(match self {
            Self::Type(digit) => Edit::Type(digit),
            Self::Move(by) => Edit::Move(by),
            Self::Turn(by) => Edit::Turn(by),
            Self::Point(place) => Edit::Point(place),
            Self::Erase => Edit::Erase,
            Self::Clear => Edit::Clear,
            Self::Copy(digits) => Edit::Copy(Code::new(&digits, draft.size())?),
            Self::NextLook => Edit::Show(draft.look().next()),
            Self::Show(look) => Edit::Show(look),
            Self::Cross(digit) => Edit::Cross(digit),
            Self::Hold(place, digit) => Edit::Hold(place, digit),
            Self::HoldHere => Edit::HoldHere,
        })
    }
}
