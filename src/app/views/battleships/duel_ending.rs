//! What the end of a duel says: how close it was, how its series stands, and what can follow.

use serde::Serialize;

use crate::app::request::{Intent, Request};
use crate::play::battleships::duel::{Duel, Ending, Phase, View};
use crate::play::battleships::opponent::Opponent;
use crate::play::battleships::series::Series;
use crate::support::text::{capitalised, counted};

/// A duel is close if the loser had at most one in so many tiles left to hit.
const CLOSE: usize = 5;

/// The end of a duel.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DuelEnding {
    /// How close it was, unless a side gave up.
    pub margin: Option<String>,
    /// The score of its series, from the second duel on.
    pub series: Option<String>,
    /// The words that offer each duel that can follow, and what starts it. The best choice is first.
    pub sequels: Vec<(String, Request)>,
}

impl DuelEnding {
    /// Describes the end of a duel, if its `view` is at that, given what the viewer and the other
    /// side are called.
    pub(super) fn of(view: &View, names: [&str; 2]) -> Option<Self> {
        let Phase::Over(Ending { winner, by_resignation }) = view.phase else { return None };
        let (fleet, loser) = if winner == view.side {
            (&view.own.fleet, names[1])
        } else {
            (&view.enemy.fleet, names[0])
        };
        let tiles: usize = fleet.iter().map(|ship| ship.length()).sum();
        let left = tiles - fleet.iter().map(|ship| ship.hits).sum::<usize>();
        let ships = counted(fleet.iter().filter(|ship| !ship.is_sunk).count(), "ship", "ships");
        let closeness = if left <= (tiles / CLOSE).max(1) { "That was close! " } else { "" };
        let margin = format!(
            "{closeness}{} had {} left to hit, on {ships}.",
            capitalised(loser),
            counted(left, "tile", "tiles")
        );
        Some(Self { margin: (!by_resignation).then_some(margin), ..Self::default() })
    }

    /// The same with the series of a `duel` against this `opponent`.
    pub(super) fn in_series(self, duel: &Duel, opponent: Opponent) -> Self {
        let start = |options| Request::new("duel", options, Intent::New);
        let harder = duel
            .promotion()
            .map(|(level, options)| (format!("Take on the {level} computer"), start(options)));
        let sequels = harder.into_iter().chain([("Play again".to_owned(), start(duel.rematch()))]);
        Self { series: worded_series(duel.series(), opponent), sequels: sequels.collect(), ..self }
    }
}

/// Words the score of a `series`, once that has had two duels.
fn worded_series(
    Series { wins: [first, second], .. }: Series,
    opponent: Opponent,
) -> Option<String> {
    let [you, other] = if opponent == Opponent::Friend {
        ["player 1", "player 2"]
    } else {
        ["you", "the computer"]
    };
    (first.saturating_add(second) > 1).then(|| format!("Series: {you} {first}, {other} {second}."))
}
