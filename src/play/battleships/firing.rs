//! How two sides take turns: who fires next, and how many shots at once.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::wrecks::new_hits;
use crate::battleships::{Cell, CellSet, FireError, Game, History, Missile, Missiles, Rules, Size};
use crate::play::Refusal;
use crate::play::house_rule::{SALVO, SHOOT_AGAIN};

/// What a turn is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Firing {
    /// One missile.
    #[default]
    InTurn,
    /// Missiles until one makes no new hit.
    Again,
    /// As many singles as the side has ships afloat, all chosen before any is answered.
    Salvo,
}

impl Firing {
    /// The choices on offer.
    pub const PRESETS: [(Self, &str); 3] = [
        (Self::InTurn, "Each side fires once, hit or miss."),
        (Self::Again, SHOOT_AGAIN.meaning),
        (Self::Salvo, SALVO.meaning),
    ];

    /// Refuses `missiles` that can't be fired this way, and `rules` that don't go with it.
    pub fn check(self, missiles: &Missiles, rules: Rules) -> Result<(), Refusal> {
        let has_area = missiles.iter().any(|missile| missile != Missile::SINGLE);
        let clash = "A salvo is of singles, so it can't go with splashes and lines.";
        Refusal::when(self == Self::Salvo && has_area, clash)?;
        let clash = "A salvo has a shot for each ship afloat, so it can't go with silent sinkings.";
        Refusal::when(self == Self::Salvo && rules.silent_sinkings(), clash)
    }

    /// Which side fires next, 0 or 1, after each side's shots have shown its history. It is neither
    /// if they haven't taken turns.
    pub(in crate::play) fn next_side(self, histories: [&History; 2]) -> Option<usize> {
        let (mut moves, mut side) = (histories.map(|history| self.keeps_turn(history)), 0);
        loop {
            match moves[side].next() {
                Some(keeps_turn) => side ^= usize::from(!keeps_turn),
                None => return moves[1 - side].next().is_none().then_some(side),
            }
        }
    }

    /// How many of a history's reports make up its latest turn.
    pub(in crate::play) fn latest_turn(self, history: &History) -> usize {
        let mut moves: Vec<bool> = self.keeps_turn(history).collect();
        moves.pop().map_or(0, |_| 1 + moves.iter().rev().take_while(|&&keeps| keeps).count())
    }

    /// For each report, whether the side that got it fires again.
    pub(in crate::play) fn keeps_turn(self, history: &History) -> impl Iterator<Item = bool> {
        new_hits(history).map(move |hits| self == Self::Again && !hits.is_empty())
    }
}

impl fmt::Display for Firing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["one shot", SHOOT_AGAIN.name, SALVO.name][*self as usize])
    }
}

/// All that is fired for one report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub enum Move {
    /// A missile, at its target.
    Missile(Missile, Cell),
    /// A single at each of these tiles.
    Volley(CellSet),
}

impl Move {
    /// The moves that gave a game's reports.
    pub(in crate::play) fn all_of(game: &Game, firing: Firing) -> Vec<Self> {
        let reports = game.history().reports().iter();
        match firing {
            Firing::Salvo => reports.map(|it| Self::Volley(it.covered())).collect(),
            _ => game.shots().iter().map(|&(kind, target)| Self::Missile(kind, target)).collect(),
        }
    }

    /// The tiles that it covers on a board of `size`.
    pub fn footprint(self, size: Size) -> CellSet {
        match self {
            Self::Missile(missile, target) => missile.footprint(target, size),
            Self::Volley(targets) => targets,
        }
    }

    /// Makes it in a game, where its missile is the loaded one.
    pub(in crate::play) fn make(self, game: &mut Game) -> Result<(), FireError> {
        match self {
            Self::Missile(_, target) => game.fire(target).map(drop),
            Self::Volley(targets) => game.fire_salvo(&targets.iter().collect::<Vec<_>>()).map(drop),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The history of h-lines at the rows with these numbers, of which only row 1 has a ship.
    fn history(rows: &[usize]) -> History {
        let board = "3,3\nA1 W 2 Tern\nA3 W 1 Vole".parse().unwrap();
        let mut game = Game::endless(board, Missile::H_LINE.into());
        rows.iter().for_each(|row| drop(game.fire(Cell::at(0, row - 1)).unwrap()));
        game.history().clone()
    }

    #[test]
    fn only_a_new_hit_shoots_again() {
        let next =
            |firing: Firing, first, second| firing.next_side([&history(first), &history(second)]);
        assert_eq!(next(Firing::InTurn, &[1], &[]), Some(1));
        assert_eq!(next(Firing::Again, &[1], &[]), Some(0));
        assert_eq!(next(Firing::Again, &[1, 1], &[]), Some(1));
        assert_eq!(next(Firing::Again, &[2], &[1, 2]), Some(0));
        assert_eq!(next(Firing::Again, &[1], &[2]), None);
        assert_eq!(next(Firing::InTurn, &[1, 2], &[]), None);
        let turns = [&[][..], &[2, 1], &[2, 1, 2], &[1, 2, 2]].map(history);
        assert_eq!(turns.map(|history| Firing::Again.latest_turn(&history)), [0, 1, 2, 1]);
    }
}
