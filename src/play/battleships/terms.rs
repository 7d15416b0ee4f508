//! All that is chosen for a new game of Battleships, but for where its ships lie.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::firing::Firing;
use crate::battleships::{Fleet, Missile, Missiles, Rules, Size};
use crate::play::presets::{BRIEF_MISSILES, SEA_BATTLE_FLEET, listed};

/// The terms of a game. A raid has its own missiles, and no turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub size: Size,
    pub fleet: Fleet,
    pub rules: Rules,
    pub firing: Firing,
    pub missiles: DuelMissiles,
}

impl Terms {
    /// The named games on offer, with what each is.
    pub fn presets() -> [(&'static str, &'static str, Self); 5] {
        let sea_battle = Self {
            fleet: Fleet::known(SEA_BATTLE_FLEET),
            rules: Rules::USUAL.with_no_touching(true),
            firing: Firing::Again,
            ..Self::classic()
        };
        [
            (
                "The brief's",
                "The usual fleet, under singles, splashes and lines.",
                Self { missiles: DuelMissiles::Mixed, ..Self::classic() },
            ),
            ("Classic", "The usual fleet, and one tile a turn.", Self::classic()),
            (
                "Boxed game",
                "The usual fleet, and each hit says which ship it struck.",
                Self { rules: Rules::USUAL.with_named_hits(true), ..Self::classic() },
            ),
            (
                "Salvo",
                "The usual fleet, and a shot each turn for every ship that you have afloat.",
                Self { firing: Firing::Salvo, ..Self::classic() },
            ),
            ("Sea Battle", "The pencil-and-paper game: ten ships that can't touch.", sea_battle),
        ]
    }

    /// The usual board and fleet, with no rule of the house.
    pub(crate) fn classic() -> Self {
        Self {
            size: Size::STANDARD,
            fleet: Fleet::standard(),
            rules: Rules::USUAL,
            firing: Firing::InTurn,
            missiles: DuelMissiles::Singles,
        }
    }
}

/// The name of each rule that isn't the usual one.
pub fn house_rules(rules: Rules, firing: Firing) -> Vec<&'static str> {
    let turns = (firing != Firing::InTurn).then(|| firing.name());
    in_force(rules, ["no touching", "named hits"]).chain(turns).collect()
}

/// The flags that ask `parlour battleships` for `rules`, each after a space.
pub(crate) fn flags(rules: Rules) -> String {
    in_force(rules, [" --no-touching", " --named-hits"]).collect()
}

/// Picks from the words for no touching and for named hits those whose rule is on.
fn in_force(rules: Rules, words: [&'static str; 2]) -> impl Iterator<Item = &'static str> {
    let are_on = [rules.no_touching(), rules.named_hits()];
    words.into_iter().zip(are_on).filter_map(|(word, is_on)| is_on.then_some(word))
}

/// What both sides of a duel fire, over and over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DuelMissiles {
    Singles,
    Mixed,
}

impl DuelMissiles {
    /// The choices on offer.
    pub const PRESETS: [(Self, &str); 2] = [
        (Self::Singles, "Each shot hits one tile."),
        (Self::Mixed, "Singles, splashes and lines in turn, for both sides."),
    ];

    /// One round of the missiles.
    pub fn missiles(self) -> Missiles {
        match self {
            Self::Singles => Missile::SINGLE.into(),
            Self::Mixed => listed(BRIEF_MISSILES),
        }
    }
}

impl fmt::Display for DuelMissiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["singles", "mixed"][*self as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleships::Board;

    #[test]
    fn every_preset_can_be_played() {
        for (name, _, Terms { size, fleet, rules, firing, missiles }) in Terms::presets() {
            assert!(Board::random_with_rules(size, &fleet, rules, 1).is_ok(), "{name}");
            assert!(firing.check(&missiles.missiles()).is_ok(), "{name}");
        }
    }
}
