//! The view of the review of a raid or a duel, which shows the board before one move at a time.

use std::ops::Add;

use serde::Serialize;

use super::attack::worded_best;
use super::chart::{Chart, chances, places};
use crate::app::views::present::{Heading, Present};
use crate::app::views::remark::percent;
use crate::app::views::rules;
use crate::battleships::CellSet;
use crate::play::battleships::firing::Move;
use crate::play::battleships::hulls::sunk_hulls;
use crate::play::battleships::review::{Review, View};
use crate::play::battleships::wrecks::new_hits;
use crate::play::{Invalid, Mode};
use crate::saves::Host;
use crate::support::text::{capitalised, counted};

/// A review as far as it has got.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SeaReviewView {
    pub moves: Vec<MoveView>,
    /// How many of them are judged, and their mean skill.
    pub judged: usize,
    pub skill: Option<String>,
    /// How many more hits they made than were to be expected, in words.
    pub luck: Option<String>,
    /// Why a raid was lost, and the move that gave it away.
    pub loss: Option<String>,
    pub giveaway: Option<usize>,
    pub chosen: usize,
    /// The board and the odds before the chosen move.
    pub chart: Chart,
    pub heat: Option<Vec<f64>>,
}

/// One move, beside the best.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MoveView {
    /// The missile and its target, unless it was a volley.
    pub shot: Option<(&'static str, usize)>,
    pub tiles: Vec<usize>,
    /// What it did in a word, and with what was fired, in a sentence.
    pub outcome: &'static str,
    pub sentence: String,
    /// The best target or volley, and the same in words.
    pub best: Vec<usize>,
    pub advice: String,
    pub skill: Option<f64>,
    /// A sentence on what it did to the chance of a win.
    pub stakes: Option<String>,
    /// How many more hits it made than were to be expected.
    pub luck: Option<f64>,
}

impl Present for Review {
    type Screen = SeaReviewView;
    type Input = usize;

    fn present(&self) -> (Heading, SeaReviewView) {
        let view = self.view();
        let (chosen, before) = (view.chosen, view.history.truncated(view.chosen));
        let heat = view.verdicts.get(chosen).and_then(|it| Some(&it.as_ref()?.heat));
        let sunk = heat.map_or(CellSet::EMPTY, |heat| heat.sunk());
        let moves = Vec::from_iter((0..view.moves.len()).map(|place| MoveView::of(&view, place)));
        let luck = moves.iter().filter_map(|made| made.luck).reduce(Add::add);
        let screen = SeaReviewView {
            moves,
            judged: view.verdicts.len(),
            skill: view.skill().map(percent),
            luck: luck.map(worded_luck),
            loss: view.explain_loss(),
            giveaway: view.giveaway(),
            chosen,
            chart: Chart::new(&before, &sunk_hulls(&before), sunk, CellSet::EMPTY),
            heat: heat.map(|heat| chances(heat, before.size())),
        };
        let note = match view.moves.len() {
            0 => "There is no shot to review.".to_owned(),
            count @ 2.. if view.weakest() == Some(chosen) => {
                format!("Move {} of {count}, the weakest", chosen + 1)
            }
            count => format!("Move {} of {count}", chosen + 1),
        };
        (Heading::new("Review".to_owned(), &[note], rules::SEA_REVIEW, &[]), screen)
    }

    fn command(&self, chosen: usize, _: Host) -> Result<usize, Invalid> {
        Ok(chosen)
    }
}

impl MoveView {
    /// Describes the move at `place`.
    fn of(view: &View, place: usize) -> Self {
        let (made, report) = (view.moves[place], &view.history.reports()[place]);
        let (verdict, size) =
            (view.verdicts.get(place).and_then(Option::as_ref), view.history.size());
        let (shot, fired) = match made {
            Move::Missile(missile, target) => (
                Some((missile.name(), places(target.into(), size)[0])),
                format!("{} at {target}", capitalised(missile.name())),
            ),
            Move::Volley(tiles) => (None, format!("A volley of {}", tiles.len())),
        };
        let count = new_hits(&view.history).nth(place).map_or(0, CellSet::len);
        let hits = counted(count, "hit", "hits");
        let (outcome, result) = match (report.sunk().len(), count) {
            (_, 0) => ("miss", "a miss".to_owned()),
            (0, _) => ("hit", hits),
            (sank, _) => ("sank", format!("{hits}, and {sank} sunk")),
        };
        let best = verdict.map_or(CellSet::EMPTY, |verdict| verdict.best);
        Self {
            shot,
            tiles: places(made.footprint(size), size),
            outcome,
            sentence: format!("{fired}: {result}"),
            best: places(best, size),
            advice: worded_best(best),
            skill: verdict.map(|verdict| verdict.skill),
            stakes: verdict.and_then(|verdict| Some(verdict.stakes?.worded())),
            luck: view.luck(place),
        }
    }
}

/// Words so many more `hits` than were to be expected.
fn worded_luck(hits: f64) -> String {
    format!("{hits:+.1} hits").replace("-0.0", "+0.0").replace('-', "−")
}
