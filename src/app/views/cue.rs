//! The moments of a game that a sound or a vibration marks. The view always shows them too.

use serde::Serialize;

use crate::play::battleships::waters::Waters;

/// A moment to mark. Of several at once, the last in this order is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Cue {
    /// The player has hit a ship.
    Hit,
    /// One of the player's own ships is hit.
    Struck,
    /// A ship of either side has sunk.
    Sunk,
    Lost,
    Won,
}

/// How often each [`Cue`] has come in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::app) struct Cues([usize; Cue::Won as usize + 1]);

impl Cues {
    /// Those of a game in which the player has `won`, has lost, or neither.
    pub(super) fn of_ending(won: Option<bool>) -> Self {
        Self([0, 0, 0, usize::from(won == Some(false)), usize::from(won == Some(true))])
    }

    /// The same with the hits on the `enemy` and on the player's `own` fleet.
    pub(super) fn with_waters(mut self, enemy: &Waters, own: Option<&Waters>) -> Self {
        let ships = [Some(enemy), own].into_iter().flatten().flat_map(|waters| &waters.fleet);
        self.0[Cue::Hit as usize] = enemy.history.hits().len();
        self.0[Cue::Struck as usize] = own.map_or(0, |own| own.history.hits().len());
        // At a shared screen, the sound of a silent sinking would give it away.
        let is_told = !enemy.history.rules().silent_sinkings();
        self.0[Cue::Sunk as usize] = ships.filter(|ship| ship.is_sunk && is_told).count();
        self
    }

    /// The same for a screen that both sides share, where every hit and every ending is a player's own.
    pub(super) fn of_both_sides(self) -> Self {
        let [hits, struck, sunk, lost, won] = self.0;
        Self([hits + struck, 0, sunk, 0, lost + won])
    }

    /// The cue that has come since the `earlier` ones, if any.
    pub(in crate::app) fn since(self, earlier: Self) -> Option<Cue> {
        let all = [Cue::Won, Cue::Lost, Cue::Sunk, Cue::Struck, Cue::Hit];
        all.into_iter().find(|&cue| self.0[cue as usize] > earlier.0[cue as usize])
    }
}
