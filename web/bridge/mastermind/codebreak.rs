//! "Break my code" for its page.

use parlour::internal::browser::play::Mode;
use parlour::internal::browser::play::mastermind::codebreak::{Codebreak, Command, Computer};
use parlour::internal::browser::play::mastermind::variant::Variant;
use parlour::mastermind::Feedback;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::pegs::{PegSet, Row, rows};
use crate::host::Fault;
use crate::page::Page;

/// "Break my code" as the player sees it.
#[derive(Serialize, Tsify)]
struct CodebreakView {
    set: PegSet,
    rows: Vec<Row>,
    computer: ComputerView,
    /// For each number of pegs in the right place, the numbers in a wrong place that can go with it.
    answers: Vec<Vec<usize>>,
}

/// How the computer is getting on.
#[derive(Serialize, Tsify)]
#[serde(tag = "state", rename_all = "camelCase")]
enum ComputerView {
    Thinking,
    Guesses { pegs: Vec<u8>, secrets: usize },
    Stuck { suspects: Vec<usize> },
    Found { pegs: Vec<u8> },
    Failed { reason: String },
}

/// What a player can do in "Break my code".
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum CodebreakInput {
    /// A row, its pegs in the right place, and those in a wrong one.
    Answer(usize, usize, usize),
    TakeBack,
    Clear,
}

impl Page for Codebreak {
    const NAME: &'static str = "codebreak";
    type Input = CodebreakInput;

    fn page(&self) -> impl Serialize {
        let view = self.view();
        let size = view.history.size();
        let partials = |exact| {
            (0..=size.pegs()).filter(|&it| Feedback::new(exact, it, size).is_ok()).collect()
        };
        CodebreakView {
            set: PegSet::of(Variant::of(&view.history), view.look),
            rows: rows(&view.history),
            answers: (0..=size.pegs()).map(partials).collect(),
            computer: match view.computer {
                Computer::Thinking => ComputerView::Thinking,
                Computer::Guesses { guess, secrets } => {
                    ComputerView::Guesses { pegs: guess.digits().to_vec(), secrets }
                }
                Computer::Stuck { suspects } => ComputerView::Stuck { suspects },
                Computer::Found(secret) => ComputerView::Found { pegs: secret.digits().to_vec() },
                Computer::Failed(error) => ComputerView::Failed { reason: error.to_string() },
            },
        }
    }

    fn command(&self, input: CodebreakInput) -> Result<Command, Fault> {
        Ok(match input {
            CodebreakInput::Answer(row, exact, partial) => {
                let feedback = Feedback::new(exact, partial, self.view().history.size())?;
                Command::Answer { row, feedback }
            }
            CodebreakInput::TakeBack => Command::TakeBack,
            CodebreakInput::Clear => Command::Clear,
        })
    }
}
