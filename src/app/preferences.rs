//! What the player has chosen for all games alike: a name, and whether there is sound and vibration.

use serde::{Deserialize, Serialize};

use super::state::App;
use crate::play::Query;
use crate::play::matches::ledger::checked_name;

/// What stands in place of a mode in the settings for the player's name.
const PLAYER: &str = "player";
/// The same for the effects.
const EFFECTS: &str = "effects";

/// Which effects mark hits, sinkings and wins. Both are off until they are turned on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Effects {
    pub sound: bool,
    pub vibration: bool,
}

impl App {
    /// The effects that are on.
    pub async fn effects(&self) -> Effects {
        let chosen = self.preference(EFFECTS).await;
        let [sound, vibration] =
            ["sound", "vibration"].map(|key| chosen.is_on(key).unwrap_or(false));
        Effects { sound, vibration }
    }

    /// Turns effects on or off.
    pub async fn set_effects(&self, Effects { sound, vibration }: Effects) {
        let chosen = Query::default().with_rule("sound", sound).with_rule("vibration", vibration);
        self.remember(EFFECTS, &chosen).await;
    }

    /// The name that the player last gave in a match, or else an empty one.
    pub(super) async fn player(&self) -> String {
        checked_name(self.preference(PLAYER).await.text("name").unwrap_or_default())
            .unwrap_or_default()
    }

    /// Notes the player's `name` for the next match.
    pub(super) async fn remember_player(&self, name: &str) {
        self.remember(PLAYER, &Query::default().with("name", name)).await;
    }

    /// What the settings have under one `key`.
    async fn preference(&self, key: &str) -> Query {
        self.saves.settings().await.0.remove(key).unwrap_or_default()
    }
}
