//! The view of a puzzle's review, with what each guess has to teach.

use serde::{Deserialize, Serialize};

use super::pegs::{PegSet, guesses, mean, secrets};
use super::row::{Row, rows};
use crate::app::new_game::NewGame;
use crate::app::views::present::{Heading, Present};
use crate::app::views::remark::percent;
use crate::app::views::rules;
use crate::mastermind::Rating;
use crate::play::mastermind::coach::Warning;
use crate::play::mastermind::review::Review;
use crate::play::mastermind::verdict;
use crate::play::variant::Variant;
use crate::play::{Invalid, Refusal};
use crate::saves::Host;
use crate::support::text::{counted, grouped};

/// The skill from which a guess is as good as the best, as it rounds to 100%.
const AS_GOOD: f64 = 0.995;

/// A review as far as it has got.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CodeReviewView {
    pub set: PegSet,
    pub rows: Vec<Row>,
    /// The verdicts on the first rows. A row that the solver can't judge has none.
    pub verdicts: Vec<Option<GuessVerdict>>,
    /// The mean skill and luck, once every row is judged.
    pub means: Option<[String; 2]>,
    /// The row that the player is looking at, from before which the game can be tried again.
    pub chosen: usize,
}

/// The row to look at.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ChosenRow(pub usize);

/// How one guess did.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GuessVerdict {
    /// How many secrets it left, unless it won, and the same in words.
    pub left: Option<usize>,
    pub outcome: String,
    pub best: Vec<u8>,
    /// Whether a slightly better guess may exist.
    pub is_estimate: bool,
    pub skill: f64,
    pub luck: f64,
    /// What it ignored, what it showed and how it compares, each under a heading, once that is known.
    pub lessons: Vec<(&'static str, String)>,
}

impl Present for Review {
    type Screen = CodeReviewView;
    type Input = ChosenRow;

    fn present(&self) -> (Heading, CodeReviewView) {
        let (variant, rows) = (Variant::of(&self.history), rows(&self.history));
        let notes = [guesses(rows.len())];
        let heading =
            Heading::new("Review".to_owned(), &notes, rules::CODE_REVIEW, &variant.house_rules());
        let judged = self.verdicts.iter().enumerate();
        let screen = CodeReviewView {
            set: PegSet::of(variant, self.look),
            rows,
            verdicts: judged
                .map(|(place, it)| Some(GuessVerdict::of(it.as_ref()?, place, self)))
                .collect(),
            means: self.means().map(|means| means.map(percent)),
            chosen: self.chosen,
        };
        (heading, screen)
    }

    fn command(&self, ChosenRow(row): ChosenRow, _: Host) -> Result<usize, Invalid> {
        Ok(row)
    }

    fn sequel(&self, host: Host) -> Result<NewGame, Refusal> {
        Ok(self.practice((host.random)())?.into())
    }
}

impl GuessVerdict {
    /// Describes the `verdict` on the row at one `place` of a `review`.
    fn of(verdict: &verdict::GuessVerdict, place: usize, review: &Review) -> Self {
        let row = review.history.rows()[place];
        let left = (!row.is_win()).then(|| verdict.played.left_after(row.feedback()));
        let lessons = review.lessons.get(place).map(|lesson| {
            let ignored = match Warning::of(row.guess(), &review.history.truncated(place)) {
                Warning::RuledOut { row, would_get } if lesson.ignored.is_empty() => {
                    let (row, exact, partial) = (row + 1, would_get.exact(), would_get.partial());
                    format!(
                        "If this were the secret, row {row} would have got {exact}● {partial}○."
                    )
                }
                _ => lesson.ignored.join(" "),
            };
            let all = [
                (
                    if verdict.skill() >= AS_GOOD {
                        "Why it couldn't win"
                    } else {
                        "Known, and ignored"
                    },
                    ignored,
                ),
                ("What it showed", lesson.shown.join(" ")),
                ("Beside the best", comparison(verdict, review)),
            ];
            all.into_iter().filter(|(_, text)| !text.is_empty()).collect()
        });
        Self {
            left,
            outcome: left.map_or("Cracked it".to_owned(), |left| secrets(left) + " left"),
            best: verdict.best.guess().digits().to_vec(),
            is_estimate: !verdict.best.is_proven(),
            skill: verdict.skill(),
            luck: verdict.played.luck(row.feedback()),
            lessons: lessons.unwrap_or_default(),
        }
    }
}

/// Says why the best guess is better than the one that was played, if it is.
fn comparison(verdict: &verdict::GuessVerdict, review: &Review) -> String {
    let verdict::GuessVerdict { played, best } = verdict;
    let (name, count) = (review.look.spell(best.guess()), best.secrets());
    if verdict.skill() >= AS_GOOD {
        return "No guess was better.".to_owned();
    } else if count == 1 {
        return format!("Only {name} still fitted, so it would have won.");
    }
    let split = |it: &Rating| {
        format!(
            "{}, and leaves {} on average",
            counted(it.parts().len(), "answer", "answers"),
            mean(it.expected_left())
        )
    };
    let why = match (best.can_win(), played.can_win()) {
        (false, true) => format!(
            " It can't be the secret, but its answer is worth more than a 1 in {} chance of winning now.",
            grouped(count as u64)
        ),
        (false, false) => " Neither can be the secret.".to_owned(),
        (true, false) => " Unlike yours, it could also have been the secret.".to_owned(),
        (true, true) => String::new(),
    };
    let evenly = if best.parts().len() <= played.parts().len() && best.entropy() > played.entropy()
    {
        " more evenly"
    } else {
        ""
    };
    format!(
        "Yours splits the {} among {}. {name} splits them{evenly} among {}.{why}",
        secrets(count),
        split(played),
        split(best)
    )
}
