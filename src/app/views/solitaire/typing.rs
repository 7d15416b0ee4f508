//! The view of a solitaire that is being typed in.

use serde::Serialize;

use super::sheet::Sheet;
use crate::app::new_game::NewGame;
use crate::app::views::present::{Heading, Present};
use crate::app::views::remark::{Remark, Tone};
use crate::app::views::rules;
use crate::battleships::solitaire::Sign;
use crate::play::solitaire::typing::{Typing, TypingInput};
use crate::play::{Invalid, Mode, Refusal, Resumable};
use crate::saves::Host;

/// The puzzle as far as it is typed in.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TypingView {
    pub sheet: Sheet,
    /// The column and the row of the cursor. Those after the last are the totals'.
    pub cursor: [usize; 2],
    /// The largest total that it could give, if it is on one.
    pub most: Option<usize>,
    /// Each sign that a tile can have, with its meaning.
    pub signs: Vec<(char, &'static str)>,
    /// What is wanted next, or what is wrong.
    pub remark: Remark,
    /// Whether it has just one solution, and so can be played.
    pub is_ready: bool,
}

impl Present for Typing {
    type Screen = TypingView;
    type Input = TypingInput;

    fn present(&self) -> (Heading, TypingView) {
        let view = self.view();
        let (clues, size) = (&view.clues, view.clues.size());
        let lacks_totals = size.lines().any(|line| clues.total(line).is_none());
        let remark = match &view.solution {
            Some(Ok(_)) => Tone::Good.say("The puzzle has one solution, and is ready to play."),
            None => Tone::Working.say("Checking"),
            Some(Err(_)) if view.is_ambiguous && lacks_totals => {
                Tone::Plain.say("Give each total, and then the tiles that are shown.")
            }
            Some(Err(fault)) => if view.is_ambiguous { Tone::Plain } else { Tone::Bad }.say(fault),
        };
        let mut sheet = Sheet::of(clues, clues.shown());
        // A sign stays as it was typed, and doesn't take a shape from its neighbours.
        sheet
            .tiles
            .iter_mut()
            .zip(size.tiles())
            .for_each(|(view, tile)| view.sign = clues.sign(tile).to_char());
        let screen = TypingView {
            sheet,
            cursor: view.cursor,
            most: view.line.map(|line| size.length_of(line)),
            signs: Sign::ALL.iter().map(|&(_, sign, meaning)| (sign, meaning)).collect(),
            remark,
            is_ready: matches!(view.solution, Some(Ok(_))),
        };
        (Heading::of(&self.summary(), &[], rules::TYPING), screen)
    }

    fn command(&self, input: TypingInput, _: Host) -> Result<TypingInput, Invalid> {
        Ok(input)
    }

    fn sequel(&self, _: Host) -> Result<NewGame, Refusal> {
        Ok(self.game()?.into())
    }
}
