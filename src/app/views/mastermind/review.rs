//! The view of a puzzle's review.

use std::convert::Infallible;

use serde::Serialize;

use super::pegs::{PegSet, guesses, secrets};
use super::row::{Row, rows};
use crate::app::views::present::{Heading, Present};
use crate::app::views::remark::percent;
use crate::app::views::rules;
use crate::play::mastermind::review::{Figures, Review};
use crate::play::mastermind::variant::Variant;
use crate::play::{Invalid, Mode};
use crate::saves::Host;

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
}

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
}

impl Present for Review {
    type Screen = CodeReviewView;
    type Input = ();

    fn present(&self) -> (Heading, CodeReviewView) {
        let view = self.view();
        let (variant, rows) = (Variant::of(&view.history), rows(&view.history));
        let verdict = |(figures, row): (Option<Figures>, &Row)| {
            let Figures { left, best, is_estimate, skill, luck } = figures?;
            let left = (row.exact < row.pegs.len()).then_some(left);
            let outcome = left.map_or("Cracked it".to_owned(), |left| secrets(left) + " left");
            Some(GuessVerdict {
                left,
                outcome,
                best: best.digits().to_vec(),
                is_estimate,
                skill,
                luck,
            })
        };
        let heading = Heading::new(
            "Review".to_owned(),
            &[guesses(rows.len())],
            rules::CODE_REVIEW,
            &variant.house_rules(),
        );
        let verdicts = view.figures.into_iter().zip(&rows).map(verdict).collect();
        let (set, means) =
            (PegSet::of(variant, view.look), view.means.map(|means| means.map(percent)));
        (heading, CodeReviewView { set, rows, verdicts, means })
    }

    fn command(&self, (): (), _: Host) -> Result<Infallible, Invalid> {
        Err("A review takes no commands.".into())
    }
}
