//! One side's shots at a hidden fleet, with the coach: what a raid and a duel have in common.

use std::sync::Arc;

use super::analysis::Placer;
use super::firing::{Firing, Move};
use super::forecast::{Forecast, WinChance};
use super::heat::Heat;
use super::odds_tracker::{Advice, OddsTracker};
use super::supply::Supply;
use super::waters::{Pending, Shots, Waters};
use super::wrecks::open_water;
use crate::battleships::{Cell, CellSet, FireError, Game, LayoutError, Missile, Missiles, Status};
use crate::play::{Awaited, Question, Refusal, Reply};

/// How many of the missiles after the loaded one a view names.
const COMING: usize = 8;

/// A hidden fleet under one side's fire.
#[derive(Clone, Debug)]
pub(in crate::play) struct Attack {
    game: Game,
    /// In a salvo, the next volley.
    volley: Option<Volley>,
    odds: OddsTracker,
    /// What the coach makes of missiles that run out.
    forecast: Forecast,
    shows_heat: bool,
    /// Whether the best target is asked for. That holds for one turn.
    shows_best: bool,
    helped: bool,
    resigned: bool,
}

/// A volley in the making.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volley {
    /// How many tiles it takes.
    pub shots: usize,
    pub picked: CellSet,
}

/// What a player can do in an attack.
#[derive(Clone, Copy, Debug)]
pub enum Command {
    /// Fire at a tile. In a salvo, pick it or unpick it; the last pick fires the volley.
    Fire(Cell),
    /// Show or hide the heat map, which is help.
    HeatMap,
    /// Show the best target for this turn, which is help.
    BestTarget,
    GiveUp,
}

/// What there is to aim with, until the game is over.
#[derive(Clone, Debug)]
pub struct Turn {
    pub loaded: Missile,
    /// The first few missiles after it.
    pub coming: Vec<Missile>,
    /// How many missiles there are, with the loaded one.
    pub missiles_left: usize,
    pub volley: Option<Volley>,
    pub shows_heat: bool,
    /// The odds, if the heat map is on.
    pub heat: Option<Arc<Heat>>,
    /// The coach's advice, if any help is asked for.
    pub advice: Option<Awaited<Advice, LayoutError>>,
    /// With it, the chance of winning before the missiles run out, if they do.
    pub chance: Option<WinChance>,
}

impl Attack {
    /// Takes up `game`, in which the player may have been `helped`, and may have `resigned`.
    pub(in crate::play) fn new(game: Game, helped: bool, resigned: bool) -> Self {
        let (volley, odds, forecast, shows_heat, shows_best) = Default::default();
        Self { game, volley, odds, forecast, shows_heat, shows_best, helped, resigned }
    }

    /// Takes up a turn where it was left. Picks that make no part of its volley are dropped.
    pub(in crate::play) fn resume(&mut self, Pending { picked, shows_heat, shows_best }: Pending) {
        (self.shows_heat, self.shows_best) = (shows_heat, shows_best);
        if let Some(volley) = self.volley.as_mut().filter(|volley| picked.len() < volley.shots) {
            volley.picked = picked & open_water(self.game.history());
        }
    }

    /// What is saved of it, but for its missiles, its rules, the help and giving up.
    pub(in crate::play) fn shots(&self, firing: Firing) -> Shots {
        let picked = self.volley.map_or(CellSet::EMPTY, |volley| volley.picked);
        let pending = Pending { picked, shows_heat: self.shows_heat, shows_best: self.shows_best };
        Shots::of(&self.game, firing, pending)
    }

    /// The game, with its hidden board.
    pub(in crate::play) fn game(&self) -> &Game {
        &self.game
    }

    /// Tells whether the coach has been asked.
    pub(in crate::play) fn is_helped(&self) -> bool {
        self.helped
    }

    /// Tells whether the player has given up.
    pub(in crate::play) fn is_resigned(&self) -> bool {
        self.resigned
    }

    /// Tells whether the fleet is sunk.
    pub(in crate::play) fn is_won(&self) -> bool {
        self.game.status() == Status::Won
    }

    /// Gives the next volley a shot for each of the side's ships `afloat`, while open water lasts.
    pub(in crate::play) fn arm(&mut self, afloat: usize) {
        let shots = afloat.min(open_water(self.game.history()).len());
        if self.volley() != Some(shots) {
            self.volley = Some(Volley { shots, picked: CellSet::EMPTY });
            self.odds.outdate();
        }
    }

    /// In a salvo, how many shots the next volley has.
    pub(in crate::play) fn volley(&self) -> Option<usize> {
        self.volley.map(|volley| volley.shots)
    }

    /// Makes a move, and starts the next turn afresh.
    pub(in crate::play) fn make(&mut self, made: Move) -> Result<(), Refusal> {
        made.make(&mut self.game).map_err(Refusal::new)?;
        self.volley.iter_mut().for_each(|volley| volley.picked = CellSet::EMPTY);
        self.odds.outdate();
        (self.forecast, self.shows_best) = Default::default();
        Ok(())
    }

    /// Does what the player asks in a game that isn't over.
    pub(in crate::play) fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Fire(target) => self.fire(target)?,
            Command::HeatMap => (self.shows_heat, self.helped) = (!self.shows_heat, true),
            Command::BestTarget => (self.shows_best, self.helped) = (true, true),
            Command::GiveUp => self.resigned = true,
        }
        Ok(())
    }

    /// The odds are needed even unasked, to tell which hits are wrecks. A forecast is only help.
    pub(in crate::play) fn questions(&self) -> impl Iterator<Item = Question> {
        let (history, supply) = (self.game.history(), Supply::of(&self.game));
        let ending = supply.clone().filter(|supply| supply.runs_out && self.is_coached());
        let forecast = ending.and_then(|supply| self.forecast.question(history, supply));
        self.odds
            .question(history, self.volley(), supply, Placer::Random)
            .into_iter()
            .chain(forecast)
    }

    /// Takes in the odds or a forecast.
    pub(in crate::play) fn receive(&mut self, reply: Reply) {
        self.forecast.receive(&reply);
        self.odds.receive(reply);
    }

    /// The waters while the game is on.
    pub(in crate::play) fn waters(&self, firing: Firing) -> Waters {
        Waters::hidden(&self.game, firing, self.odds.sunk())
    }

    /// The missiles and the help, unless the fleet is sunk or the missiles are spent.
    pub(in crate::play) fn turn(&self) -> Option<Turn> {
        let loaded = self.game.loaded()?;
        Some(Turn {
            loaded,
            coming: self.game.missiles().skip(1).take(COMING).collect(),
            missiles_left: self.game.missiles().len(),
            volley: self.volley,
            shows_heat: self.shows_heat,
            heat: self.odds.heat().filter(|_| self.shows_heat),
            advice: self.is_coached().then(|| self.advice(loaded)),
            chance: self.forecast.chance().filter(|_| self.is_coached()),
        })
    }

    /// Tells whether any help is on show.
    fn is_coached(&self) -> bool {
        self.shows_heat || self.shows_best
    }

    /// The advice for the `loaded` missile, once there is any. If the missiles run out, it is for a win.
    fn advice(&self, loaded: Missile) -> Awaited<Advice, LayoutError> {
        let advice = self.odds.advice(loaded)?;
        if self.game.is_endless() {
            return Some(advice);
        }
        let best = self.forecast.aim?.map(|aim| aim.best.into_iter().collect());
        Some(advice.and_then(|advice| Ok(Advice { best: best?, ..advice })))
    }

    /// The settings that the statistics tell apart. The order of the ships makes no difference, and
    /// nor do `missiles` past one for each tile, as every shot covers a new one.
    pub(in crate::play) fn settings(&self, missiles: &Missiles) -> [(&'static str, String); 2] {
        let fleet = self.game.history().fleet().longest_first();
        let usable = missiles.iter().take(self.game.board().size().cells().len());
        [("fleet", fleet.to_string()), ("missiles", spelt(&usable.collect::<Vec<_>>()))]
    }

    /// Fires at a tile, or picks it for the volley.
    fn fire(&mut self, target: Cell) -> Result<(), Refusal> {
        let missile = self.game.loaded().ok_or(FireError::GameOver).map_err(Refusal::new)?;
        self.check_target(missile, target)?;
        let Some(Volley { shots, picked }) = &mut self.volley else {
            return self.make(Move::Missile(missile, target));
        };
        let tile = CellSet::from(target);
        *picked = if picked.contains(target) { *picked - tile } else { *picked | tile };
        let whole = (picked.len() == *shots).then_some(Move::Volley(*picked));
        whole.map_or(Ok(()), |volley| self.make(volley))
    }

    /// Refuses a shot that could show nothing new, which is always a slip of the hand.
    fn check_target(&self, missile: Missile, target: Cell) -> Result<(), Refusal> {
        let history = self.game.history();
        let covered = missile.footprint(target, history.size());
        Refusal::when(covered.is_empty(), FireError::OffBoard)?;
        let spent = format_args!("Everything under {target} has been shot already.");
        Refusal::when(covered.is_subset(history.shot()), spent)?;
        let cleared = format_args!("No ship can be under {target}, so close to a wreck.");
        Refusal::when(covered.is_disjoint(open_water(history)), cleared)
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
