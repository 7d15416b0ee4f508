//! The player's shots at a hidden fleet, with the coach: what a raid and a duel have in common.

use std::sync::Arc;

use super::adviser::{Advice, Adviser};
use super::waters::Waters;
use crate::battleships::{Cell, Game, LayoutError, Missile, Missiles, Odds, Status};
use crate::play::{Awaited, Question, Refusal, Reply};

/// How many of the missiles after the loaded one a view names.
const COMING: usize = 8;

/// A hidden fleet under the player's fire.
#[derive(Clone, Debug)]
pub(super) struct Attack {
    game: Game,
    adviser: Adviser,
    shows_heat: bool,
    /// Whether the best target is asked for. That holds for one turn.
    shows_best: bool,
    helped: bool,
    resigned: bool,
}

/// What a player can do in an attack.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Command {
    Fire(Cell),
    /// Show or hide the heat map, which is help.
    HeatMap,
    /// Show the best target for this turn, which is help.
    BestTarget,
    GiveUp,
}

/// What there is to aim with, until the game is over.
#[derive(Clone, Debug)]
pub(crate) struct Turn {
    pub(crate) loaded: Missile,
    /// The first few missiles after it.
    pub(crate) coming: Vec<Missile>,
    /// How many missiles there are, with the loaded one.
    pub(crate) missiles_left: usize,
    pub(crate) shows_heat: bool,
    /// The odds, if the heat map is on.
    pub(crate) heat: Option<Arc<Odds>>,
    /// The coach's advice, if any help is asked for.
    pub(crate) advice: Option<Awaited<Advice, LayoutError>>,
}

impl Turn {
    /// The best target, if it is asked for and known.
    pub(crate) fn best(&self) -> Option<Cell> {
        self.advice??.ok()?.best
    }
}

impl Attack {
    /// Takes up `game`, in which the player may have been `helped`, and may have `resigned`.
    pub(super) fn new(game: Game, helped: bool, resigned: bool) -> Self {
        let adviser = Adviser::default();
        Self { game, adviser, shows_heat: false, shows_best: false, helped, resigned }
    }

    /// The game, with its hidden board.
    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    /// Tells whether the coach has been asked.
    pub(super) fn is_helped(&self) -> bool {
        self.helped
    }

    /// Tells whether the player has given up.
    pub(super) fn is_resigned(&self) -> bool {
        self.resigned
    }

    /// Tells whether the fleet is sunk.
    pub(super) fn is_won(&self) -> bool {
        self.game.status() == Status::Won
    }

    /// Does what the player asks in a game that isn't over.
    pub(super) fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Fire(target) => self.fire(target)?,
            Command::HeatMap => (self.shows_heat, self.helped) = (!self.shows_heat, true),
            Command::BestTarget => (self.shows_best, self.helped) = (true, true),
            Command::GiveUp => self.resigned = true,
        }
        Ok(())
    }

    /// The odds are needed even unasked, to tell which hits are wrecks.
    pub(super) fn question(&self) -> Option<Question> {
        self.adviser.question(self.game.history())
    }

    /// Takes in the odds.
    pub(super) fn receive(&mut self, reply: Reply) {
        self.adviser.receive(reply);
    }

    /// The waters while the game is on.
    pub(super) fn waters(&self) -> Waters {
        Waters::hidden(&self.game, self.adviser.sunk())
    }

    /// The missiles and the help, unless the fleet is sunk or the missiles are spent.
    pub(super) fn turn(&self) -> Option<Turn> {
        let loaded = self.game.loaded()?;
        Some(Turn {
            loaded,
            coming: self.game.missiles().skip(1).take(COMING).collect(),
            missiles_left: self.game.missiles().len(),
            shows_heat: self.shows_heat,
            heat: self.adviser.odds().filter(|_| self.shows_heat),
            advice: (self.shows_heat || self.shows_best).then(|| self.adviser.advice(loaded)),
        })
    }

    /// The settings that the statistics tell apart. The order of the ships makes no difference, and
    /// nor do `missiles` past one for each tile, as every shot covers a new one.
    pub(super) fn settings(&self, missiles: &Missiles) -> [(&'static str, String); 2] {
        let fleet = self.game.history().fleet().longest_first();
        let usable = missiles.iter().take(self.game.board().size().cells().len());
        [("fleet", fleet.to_string()), ("missiles", spelt(&usable.collect::<Vec<_>>()))]
    }

    /// Fires, unless the shot could show nothing new, which is always a slip of the hand.
    fn fire(&mut self, target: Cell) -> Result<(), Refusal> {
        let size = self.game.board().size();
        let covered = self.game.loaded().map(|missile| missile.footprint(target, size));
        let is_spent =
            covered.is_some_and(|it| !it.is_empty() && it.is_subset(self.game.history().shot()));
        Refusal::when(is_spent, format_args!("Everything under {target} has been shot already."))?;
        self.game.fire(target).map_err(Refusal::new)?;
        self.adviser.outdate();
        self.shows_best = false;
        Ok(())
    }
}

/// Spells a list of missiles by its shortest round, as in `single, splash` or `7 of single, splash`.
fn spelt(missiles: &[Missile]) -> String {
    let count = missiles.len();
    let repeats = |&round: &usize| missiles[round..] == missiles[..count - round];
    // A list that only ends as it starts reads better whole.
    let round = (1..=count / 2).find(repeats).unwrap_or(count);
    let names =
        missiles[..round].iter().map(|missile| missile.name()).collect::<Vec<_>>().join(", ");
    if round == count { names } else { format!("{count} of {names}") }
}
