//! The missiles that a side has to plan with.

use crate::battleships::{Cell, Game, LOOKAHEAD, Missile};

/// The loaded missile, and as many of the later ones as bear on its target.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Supply {
    /// There is at least one.
    pub(in crate::play) missiles: Vec<Missile>,
    /// Whether the game is lost when they are spent. If not, they come round again.
    pub(in crate::play) runs_out: bool,
}

impl Supply {
    /// The supply that `game` had after so many of its shots were `fired`, if any missile was left.
    pub(super) fn after(game: &Game, fired: usize) -> Option<Self> {
        let runs_out = !game.is_endless();
        let (rounds, most) =
            if runs_out { (1, Cell::COUNT) } else { (1 + LOOKAHEAD, 1 + LOOKAHEAD) };
        let since = game.shots()[fired..].iter().map(|&(missile, _)| missile);
        let unfired = (0..rounds).flat_map(|_| game.missiles());
        let missiles: Vec<Missile> = since.chain(unfired).take(most).collect();
        (!missiles.is_empty()).then_some(Self { missiles, runs_out })
    }

    /// The supply of `game` now, unless it is over.
    pub(super) fn of(game: &Game) -> Option<Self> {
        game.loaded().and_then(|_| Self::after(game, game.shots().len()))
    }

    /// The missile that fires next.
    pub(super) fn loaded(&self) -> Missile {
        self.missiles[0]
    }

    /// The missiles after it.
    pub(super) fn later(&self) -> &[Missile] {
        &self.missiles[1..]
    }
}
