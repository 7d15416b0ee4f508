//! All that is chosen for a new game of Battleships, but for where its ships lie.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::firing::Firing;
use crate::battleships::{Board, FileError, Fleet, History, Missile, Missiles, Rules, Size};
use crate::play::house_rule::{
    HouseRule, NAMED_HITS, NO_TOUCHING, SALVO, SHOOT_AGAIN, SILENT_SINKINGS, in_force,
};
use crate::play::presets::{BRIEF_MISSILES, SEA_BATTLE_FLEET, listed};
use crate::play::scramble::scramble;
use crate::play::{Invalid, Query};

/// The options of a game. A raid has its own missiles, and no turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameOptions {
    pub size: Size,
    pub fleet: Fleet,
    pub rules: Rules,
    pub firing: Firing,
    pub missiles: DuelMissiles,
}

impl GameOptions {
    /// The named games on offer, with what each is.
    pub fn presets() -> [(&'static str, &'static str, Self); 5] {
        let sea_battle = Self {
            fleet: Fleet::known(SEA_BATTLE_FLEET),
            rules: Rules::USUAL.with_no_touching(true),
            firing: Firing::Again,
            ..Self::classic()
        };
        [
            ("Classic", "The usual fleet and rules.", Self::classic()),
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
            (
                "Barrage",
                "The usual fleet, under singles, splashes and lines.",
                Self { missiles: DuelMissiles::Mixed, ..Self::classic() },
            ),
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

    /// Those of a history, with one single a turn.
    pub fn of(history: &History) -> Self {
        let (size, fleet, rules) = (history.size(), history.fleet().clone(), history.rules());
        Self { size, fleet, rules, ..Self::classic() }
    }

    /// Reads them. What a query leaves out is as in the classic game.
    pub fn read(query: &Query) -> Result<Self, Invalid> {
        let rules = Rules::USUAL
            .with_no_touching(query.is_on("no-touching")?)
            .with_named_hits(query.is_on("named-hits")?)
            .with_silent_sinkings(query.is_on("silent-sinkings")?);
        Ok(Self {
            size: query.parsed("size")?.unwrap_or(Size::STANDARD),
            fleet: query.parsed("ships")?.unwrap_or_else(Fleet::standard),
            rules,
            firing: query.choice("turns", &Firing::PRESETS.map(|(firing, _)| firing))?,
            missiles: query.choice("arms", &DuelMissiles::PRESETS.map(|(missiles, _)| missiles))?,
        })
    }

    /// Writes the size, the fleet, and whatever else isn't as in the classic game.
    pub fn query(&self) -> Query {
        let mut query = rules_query(self.rules).with("size", self.size).with("ships", &self.fleet);
        if self.firing != Firing::InTurn {
            query = query.with_choice("turns", self.firing);
        }
        if self.missiles != DuelMissiles::Singles {
            query = query.with_choice("arms", self.missiles);
        }
        query
    }

    /// Each rule that isn't the usual one.
    pub fn house_rules(&self) -> Vec<HouseRule> {
        in_force(&[
            (NO_TOUCHING, self.rules.no_touching()),
            (NAMED_HITS, self.rules.named_hits()),
            (SILENT_SINKINGS, self.rules.silent_sinkings()),
            (SHOOT_AGAIN, self.firing == Firing::Again),
            (SALVO, self.firing == Firing::Salvo),
        ])
    }

    /// The flags that ask `parlour battleships` for its board and rules.
    pub fn flags(&self) -> String {
        let no_touching = if self.rules.no_touching() { " --no-touching" } else { "" };
        let named_hits = if self.rules.named_hits() { " --named-hits" } else { "" };
        let silent = if self.rules.silent_sinkings() { " --silent-sinkings" } else { "" };
        format!("--size {} --ships {}{no_touching}{named_hits}{silent}", self.size, self.fleet)
    }
}

/// Writes the rules that a solver has to know.
pub fn rules_query(rules: Rules) -> Query {
    let query = Query::default().with_rule("no-touching", rules.no_touching());
    query
        .with_rule("named-hits", rules.named_hits())
        .with_rule("silent-sinkings", rules.silent_sinkings())
}

/// Reads the board, if there is one.
pub fn board_in(query: &Query) -> Result<Option<Board>, Invalid> {
    let read = |(text, _): (String, _)| text.parse().map_err(|error: FileError| error.message());
    Ok(query.secret("fleet")?.map(read).transpose()?)
}

/// Adds a board, so that it can't be read at a glance. Boards hardly ever repeat, so they need no salt.
pub fn with_board(query: Query, board: &Board) -> Query {
    query.with("fleet", scramble(board.to_string(), 0))
}

/// Reads a raid's own list of missiles.
pub fn missiles_in(query: &Query) -> Result<Option<Missiles>, Invalid> {
    let Some(names) = query.text("missiles") else { return Ok(None) };
    Ok(Some(Missiles::new(names.split(',').map(str::parse).collect::<Result<Vec<_>, _>>()?)?))
}

/// Adds a raid's own list of missiles.
pub fn with_missiles(query: Query, missiles: impl Iterator<Item = Missile>) -> Query {
    query.with("missiles", missiles.map(Missile::name).collect::<Vec<_>>().join(","))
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

    #[test]
    fn every_preset_can_be_played() {
        for (name, _, GameOptions { size, fleet, rules, firing, missiles }) in
            GameOptions::presets()
        {
            assert!(Board::random_with_rules(size, &fleet, rules, 1).is_ok(), "{name}");
            assert!(firing.check(&missiles.missiles(), rules).is_ok(), "{name}");
        }
    }
}
