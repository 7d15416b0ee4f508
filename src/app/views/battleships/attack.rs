//! What a raid and a duel show alike of the turn to come: the missiles, and the advice.

use serde::{Deserialize, Serialize};

use super::chart::{cell_at, chances, footprints, names, places};
use crate::app::views::remark::{Remark, Tone};
use crate::battleships::{CellSet, LayoutError, Size};
use crate::play::battleships::attack::{Command, Turn};
use crate::play::battleships::odds_tracker::Advice;
use crate::play::{Awaited, Invalid};
use crate::support::text::grouped;

/// What there is to aim with.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TurnView {
    pub loaded: &'static str,
    pub meaning: &'static str,
    pub coming: Vec<&'static str>,
    pub left: usize,
    /// For each target, the tiles that the loaded missile would cover.
    pub footprints: Vec<Vec<usize>>,
    /// In a salvo, how many shots the volley has, and the tiles picked so far.
    pub volley: Option<(usize, Vec<usize>)>,
    pub shows_heat: bool,
    pub heat: Option<Vec<f64>>,
    pub advice: Option<AdviceView>,
    /// A sentence on the chance of a win.
    pub chance: Option<String>,
}

/// Where to fire, and what that rests on.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct AdviceView {
    /// The best target or volley, once that is known.
    pub best: Vec<usize>,
    pub remark: Remark,
    /// Whether the odds are exact, once they are known.
    pub basis: Option<String>,
}

/// What a player can do in an attack.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum AttackInput {
    Fire(usize),
    HeatMap,
    BestTarget,
    GiveUp,
}

impl TurnView {
    /// Describes a turn on a board of `size`.
    pub(super) fn of(turn: &Turn, size: Size) -> Self {
        Self {
            loaded: turn.loaded.name(),
            meaning: turn.loaded.description(),
            coming: turn.coming.iter().map(|missile| missile.name()).collect(),
            left: turn.missiles_left,
            footprints: footprints(turn.loaded, size),
            volley: turn.volley.map(|volley| (volley.shots, places(volley.picked, size))),
            shows_heat: turn.shows_heat,
            heat: turn.heat.as_deref().map(|heat| chances(heat, size)),
            advice: turn.advice.clone().map(|advice| AdviceView::of(advice, size)),
            chance: turn.chance.map(|chance| chance.to_string()),
        }
    }
}

impl AdviceView {
    /// Describes advice on a board of `size`.
    pub(super) fn of(advice: Awaited<Advice, LayoutError>, size: Size) -> Self {
        let Advice { best, is_exact, layouts, habits } = match advice {
            Some(Ok(advice)) => advice,
            waiting => {
                let failure = waiting.and_then(Result::err).map(|error| Tone::Bad.say(error));
                let remark = failure.unwrap_or_else(|| Tone::Working.say("Counting"));
                return Self { best: Vec::new(), remark, basis: None };
            }
        };
        let count = layouts.map(|layouts| format!("Layouts that fit: {}", grouped(layouts)));
        let model = habits.map(|habits| match habits.first() {
            Some(likeliest) => format!("By a model that suspects {likeliest}"),
            None => "By a model of how people place ships".to_owned(),
        });
        let basis = match (count, model) {
            (Some(count), Some(model)) => format!("{count}.\n{model}"),
            (Some(only), None) | (None, Some(only)) => only,
            (None, None) => if is_exact { "Exact" } else { "An estimate" }.to_owned(),
        };
        Self {
            best: places(best, size),
            remark: Tone::Plain.say(worded_best(best)),
            basis: Some(basis),
        }
    }
}

impl AttackInput {
    /// The command that it is on a board of `size`.
    pub(in crate::app::views) fn command(self, size: Size) -> Result<Command, Invalid> {
        Ok(match self {
            Self::Fire(place) => Command::Fire(cell_at(place, size)?),
            Self::HeatMap => Command::HeatMap,
            Self::BestTarget => Command::BestTarget,
            Self::GiveUp => Command::GiveUp,
        })
    }
}

/// Names the best target or volley, if there is one.
pub(super) fn worded_best(best: CellSet) -> String {
    match best.len() {
        0 => String::new(),
        1 => format!("Best target: {}", names(best)),
        _ => format!("Best volley: {}", names(best)),
    }
}
