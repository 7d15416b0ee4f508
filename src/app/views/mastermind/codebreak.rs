//! The view of "Break my code", and how an answer is entered.

use serde::{Deserialize, Serialize};

use super::coach::worded_failure;
use super::pegs::{PegSet, guesses, secrets};
use super::row::{Row, answers, rows};
use crate::app::views::present::{Heading, Present};
use crate::app::views::remark::{Remark, Tone};
use crate::app::views::rules;
use crate::mastermind::{Feedback, SolveError};
use crate::play::mastermind::codebreak::{Codebreak, Command, Computer, Entry, View};
use crate::play::variant::Variant;
use crate::play::{Invalid, Mode, Resumable};
use crate::saves::Host;

/// "Break my code" as the player sees it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CodebreakView {
    pub set: PegSet,
    pub rows: Vec<Row>,
    /// The computer's new guess, once it has one.
    pub guess: Option<Vec<u8>>,
    /// The row that an answer goes to. After the last comes the new guess.
    pub target: Option<usize>,
    /// The two counts as far as they are entered, exact first.
    pub counts: [Option<usize>; 2],
    /// For each number of pegs in the right place, the numbers in a wrong place that can go with it.
    pub answers: Vec<Vec<usize>>,
    /// If no secret fits, the rows that could be the mistake.
    pub suspects: Option<Vec<usize>>,
    pub is_found: bool,
    pub remark: Remark,
}

/// What a player can do in "Break my code". The exact count is number 0, and the partial one number 1.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum CodebreakInput {
    /// Enter one of the counts.
    Set(usize, usize),
    /// Give the answer that is entered.
    Answer,
    /// Answer the guess in this row with its exact count, and with its partial one unless that is
    /// still to come. It names its row, so that it can't land on a guess that the player hasn't seen.
    Give(usize, usize, Option<usize>),
    /// Correct the answer in this row, or go back to the new guess.
    Choose(Option<usize>),
    /// Take back what is entered, or else the last answer.
    Undo,
}

impl Present for Codebreak {
    type Screen = CodebreakView;
    type Input = CodebreakInput;

    fn present(&self) -> (Heading, CodebreakView) {
        let view = self.view();
        let (size, count) = (view.history.size(), view.history.rows().len());
        let screen = CodebreakView {
            set: PegSet::of(Variant::of(&view.history), view.look),
            rows: rows(&view.history),
            guess: view.guess_at(count).map(|guess| guess.digits().to_vec()),
            target: target(&view),
            counts: [view.entry.exact, view.entry.partial],
            answers: answers(size),
            is_found: matches!(view.computer, Computer::Found(_)),
            remark: remark(&view),
            suspects: if let Computer::Stuck { suspects } = view.computer {
                Some(suspects)
            } else {
                None
            },
        };
        (Heading::of(&self.summary(), &[], rules::CODEBREAK), screen)
    }

    fn command(&self, input: CodebreakInput, _: Host) -> Result<Command, Invalid> {
        let view = self.view();
        let with = |number, count| match number {
            0 => Entry { exact: Some(count), ..view.entry },
            _ => Entry { partial: Some(count), ..view.entry },
        };
        Ok(match input {
            CodebreakInput::Set(number, count) => Command::Enter(with(number, count)),
            CodebreakInput::Answer => answer(&view, view.entry)?,
            CodebreakInput::Give(row, exact, partial) => give(&view, row, exact, partial)?,
            CodebreakInput::Choose(row) => Command::Enter(Entry { row, ..Entry::default() }),
            CodebreakInput::Undo if view.entry == Entry::default() => Command::TakeBack,
            CodebreakInput::Undo => Command::Enter(Entry::default()),
        })
    }
}

/// The row that an answer goes to, if there is one.
fn target(view: &View) -> Option<usize> {
    let count = view.history.rows().len();
    view.entry.row.or(view.guess_at(count).map(|_| count))
}

/// The command that answers a `row`, or that keeps the `exact` count if the other isn't plain from it.
fn give(view: &View, row: usize, exact: usize, partial: Option<usize>) -> Result<Command, Invalid> {
    view.guess_at(row).ok_or("There is no guess to answer yet.")?;
    let row = Some(row).filter(|&row| row < view.history.rows().len());
    let entry = Entry { row, exact: Some(exact), partial };
    match (partial, &Feedback::partials_with(exact, view.history.size())[..]) {
        (None, [_, _, ..]) => Ok(Command::Enter(entry)),
        (_, only) => answer(view, Entry { partial: partial.or(only.first().copied()), ..entry }),
    }
}

/// The command that gives an `entry`. A count that is left empty stays as it was, or else is 0.
fn answer(view: &View, entry: Entry) -> Result<Command, Invalid> {
    let row = entry.row.unwrap_or(view.history.rows().len());
    let was = view.history.rows().get(row).map(|row| row.feedback());
    let counts =
        [entry.exact.or(was.map(Feedback::exact)), entry.partial.or(was.map(Feedback::partial))];
    if counts == [None; 2] {
        return Err("Give how many are ●, then how many are ○. For none, give 0.".into());
    }
    let [exact, partial] = counts.map(Option::unwrap_or_default);
    Ok(Command::Answer { row, feedback: Feedback::new(exact, partial, view.history.size())? })
}

/// What the computer has to say.
fn remark(view: &View) -> Remark {
    let count = view.history.rows().len();
    match (&view.computer, view.entry.row) {
        (Computer::Found(secret), _) => Tone::Good.say(format!(
            "Got it in {}! Your code is {}.",
            guesses(count),
            view.look.spell(*secret)
        )),
        (Computer::Stuck { suspects }, _) => {
            worded_failure(&SolveError::NoSecretFits { suspects: suspects.clone() })
        }
        (_, Some(row)) => Tone::Plain.say(format!("What should row {} have got?", row + 1)),
        (Computer::Thinking, _) => Tone::Working.say("Thinking"),
        (Computer::Failed(error), _) => Tone::Bad.say(error),
        (Computer::Guesses { secrets: 1, .. }, _) => {
            Tone::Plain.say("Only one secret fits. Is this it?")
        }
        (Computer::Guesses { secrets: fitting, .. }, _) => {
            let ask = if count == 0 {
                "Think of one, and score my guess."
            } else {
                "How does my guess score?"
            };
            Tone::Plain.say(format!("{} fit. {ask}", secrets(*fitting)))
        }
    }
}
