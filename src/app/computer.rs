//! What the computer has learnt of the player's fleets, and making it forget.

use serde::Serialize;

use super::state::App;
use super::views::Chart;
use crate::battleships::{Board, History, Rules};
use crate::play::Refusal;
use crate::play::battleships::shown_fleet::{ShownFleet, model_of};
use crate::play::house_rule::NO_TOUCHING;
use crate::support::text::{counted, enumerated};

/// How the computer learns.
const RULES: [&str; 2] = [
    "When a duel against the computer ends, it is shown your fleet. The hard computer learns from \
     the fleets that had the same board and ships: your habits, your favourite places, and a fleet \
     that you use again, even turned or mirrored.",
    "During a duel it knows only what its shots have shown. What it has learnt is saved, exported \
     and imported with your games.",
];

/// All that the computer has learnt.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Knowledge {
    pub title: &'static str,
    /// What it knows of each board and fleet, the last played first.
    pub setups: Vec<SetupKnowledge>,
    /// What to say if there are none.
    pub empty: &'static str,
    /// What to ask before it forgets.
    pub forgetting: &'static str,
    pub rules: [&'static str; 2],
}

/// What it has learnt of one board and fleet.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SetupKnowledge {
    pub name: String,
    pub sentences: Vec<String>,
    /// Open water, and the share of the fleets that had a ship on each tile.
    pub chart: Chart,
    pub heat: Vec<f64>,
}

impl App {
    /// Reads what the computer has learnt.
    pub async fn knowledge(&self) -> Result<Knowledge, Refusal> {
        let fleets = self.saves.shown_fleets(None).await.map_err(Refusal::new)?;
        let mut latest: Vec<&ShownFleet> = Vec::new();
        for fleet in fleets.iter().rev() {
            if latest.iter().all(|other| other.setup() != fleet.setup()) {
                latest.push(fleet);
            }
        }
        Ok(Knowledge {
            title: "What the computer knows",
            setups: latest
                .into_iter()
                .map(|it| SetupKnowledge::of(it, &it.lessons(&fleets)))
                .collect(),
            empty: "Nothing yet. Finish a duel against the computer, and it will be shown your fleet.",
            forgetting: "Make the computer forget all your fleets?",
            rules: RULES,
        })
    }

    /// Has the computer forget it all.
    pub async fn forget(&self) -> Result<(), Refusal> {
        self.saves
            .forget_fleets()
            .await
            .map_err(|reason| Refusal::new(format!("Not forgotten. {reason}")))
    }
}

impl SetupKnowledge {
    /// Describes what some `boards` teach, which all have the setup of the `latest` fleet.
    fn of(latest: &ShownFleet, boards: &[Board]) -> Self {
        let (size, fleet, no_touching) = latest.setup();
        let model = model_of(size, &fleet, Rules::USUAL.with_no_touching(no_touching), boards);
        let habits = Vec::from_iter(model.suspicions().iter().map(ToString::to_string));
        let expectation = match habits.is_empty() {
            true => "It has found no habit to count on.".to_owned(),
            false => format!("It expects {}.", enumerated(&habits, "and")),
        };
        let seen = format!(
            "It goes by your last {}.",
            counted(boards.len(), "fleet", "fleets").trim_start_matches("1 ")
        );
        let share = |cell| {
            boards.iter().filter(|it| it.occupied().contains(cell)).count() as f64
                / boards.len() as f64
        };
        let rule = if no_touching { format!(", {}", NO_TOUCHING.name) } else { String::new() };
        Self {
            name: format!("{size}, ships of {fleet}{rule}"),
            sentences: vec![
                seen,
                expectation,
                "The board shows how often you had a ship on each tile.".to_owned(),
            ],
            heat: size.cells().iter().map(share).collect(),
            chart: Chart::open_water(&History::new(size, fleet)),
        }
    }
}
