//! Measuring the advisor: it plays many boards to the end.
//!
//! The games are played together, as a tree. All that have given the same reports so far share one
//! piece of advice, so the costly positions, which are the early ones, are worked out only once.
//! An advisor that remembers has another model in each game, so only the count is shared, and only
//! for as long as those models choose the same targets.

use rustc_hash::FxHashMap;

use super::{Aim, Drawn, LayoutError, Odds, OpponentModel};
use crate::Progress;
use crate::battleships::{
    Board, Cell, CellSet, Fleet, Game, Missiles, Report, Rules, Ship, Size, Status,
};
use crate::support::memory::check_room;
use crate::support::parallel::*;
use crate::support::rng::SeededRng;

/// How many games are played together. More share more advice, but take more memory.
const BATCH: u64 = 1 << 15;
/// The same for an advisor that remembers, as each game then holds a model.
const REMEMBERING_BATCH: u64 = 1 << 10;

/// About the most memory that one game takes, from its board to its playthrough.
const GAME_BYTES: usize = 8 << 10;

/// The largest `batch` of games that there is memory for, but at least one. It changes no game.
fn affordable(batch: u64) -> u64 {
    let mut halved = (0..u64::BITS).map(|times| batch >> times).take_while(|&games| games > 1);
    halved.find(|&games| check_room(games as usize * GAME_BYTES).is_ok()).unwrap_or(1)
}

/// The boards of a series.
#[derive(Clone, Debug)]
pub(crate) enum Boards {
    /// So many that are drawn at random.
    Random { games: u64, seed: u64 },
    /// These in order, which keep the series' rules.
    Listed(Vec<Board>),
}

/// What the advisor expects of the boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foresight {
    /// Every layout is equally likely.
    Random,
    /// A stranger hides each fleet.
    Person,
    /// One person hides them all, and shows each when its game ends.
    Remembering,
}

/// One game that was played to the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Playthrough {
    /// The tiles of each ship, in the fleet's order.
    pub(crate) ships: Vec<CellSet>,
    pub(crate) targets: Vec<Cell>,
    pub(crate) is_won: bool,
    /// Whether the board was drawn, and every piece of advice worked out, without sampling.
    pub(crate) is_exact: bool,
}

/// A series of games for the advisor to play.
#[derive(Clone, Debug)]
pub(crate) struct Evaluation {
    pub(crate) size: Size,
    pub(crate) fleet: Fleet,
    pub(crate) rules: Rules,
    pub(crate) missiles: Missiles,
    /// Whether the missiles are fired once, for a win. If not, they are fired over and over.
    pub(crate) is_once: bool,
    pub(crate) boards: Boards,
    pub(crate) foresight: Foresight,
}

/// A game in progress.
struct Entry {
    /// The game's place in its batch.
    number: usize,
    game: Game,
    /// What the boards before it have taught, if the advisor remembers.
    memory: Option<OpponentModel>,
    is_exact: bool,
}

impl Evaluation {
    /// Plays the games a batch at a time, as the batches are asked for. A game's board depends on
    /// the seed and its number alone, so a longer series begins with a shorter one.
    pub(crate) fn batches(
        &self,
        progress: &Progress,
    ) -> impl Iterator<Item = Result<Vec<Playthrough>, LayoutError>> {
        let (games, seed) = match self.boards {
            Boards::Random { games, seed } => (games, seed),
            Boards::Listed(ref boards) => (boards.len() as u64, 0),
        };
        // Progress is in tiles hit, because one game of a crowded fleet can take many seconds.
        progress.start(games * self.fleet.tiles() as u64);
        let (mut rng, remembers) = (SeededRng::new(seed), self.foresight == Foresight::Remembering);
        let mut model = (self.foresight != Foresight::Random)
            .then(|| OpponentModel::new(self.size, &self.fleet, self.rules));
        let batch = affordable(games.min(if remembers { REMEMBERING_BATCH } else { BATCH }));
        (0..games).step_by(batch as usize).map(move |first| {
            let seeds: Vec<u64> = (first..games.min(first + batch)).map(|_| rng.bits()).collect();
            check_room(seeds.len() * GAME_BYTES).or(Err(LayoutError::OutOfMemory))?;
            let mut entries = self.start_games(first as usize, &seeds, progress)?;
            if let Some(model) = model.as_mut().filter(|_| remembers) {
                entries.iter_mut().for_each(|entry| entry.recall_and_teach(model));
            }
            let mut finished = play(entries, model.as_ref().filter(|_| !remembers), progress)?;
            finished.sort_unstable_by_key(|&(number, _)| number);
            Ok(finished.into_iter().map(|(_, playthrough)| playthrough).collect())
        })
    }

    /// Starts a game for each seed, from the `first` of the series on.
    fn start_games(
        &self,
        first: usize,
        seeds: &[u64],
        progress: &Progress,
    ) -> Result<Vec<Entry>, LayoutError> {
        // Every missile covers a new cell, so no game gets further into a long list than this.
        let missiles = Missiles::new(self.missiles.iter().take(Cell::COUNT));
        let missiles = missiles.as_ref().unwrap_or(&self.missiles);
        let start = |(number, &seed): (usize, &u64)| {
            let Drawn { board, is_uniform } = match &self.boards {
                Boards::Random { .. } => {
                    Drawn::with_rules(self.size, &self.fleet, self.rules, seed, progress)?
                }
                Boards::Listed(boards) => {
                    Drawn { board: boards[first + number].clone(), is_uniform: true }
                }
            };
            // A board that was drawn or read under the rules keeps them.
            let start = if self.is_once { Game::new } else { Game::endless };
            let game = start(board, missiles.clone()).under(self.rules);
            let game = game.or(Err(LayoutError::GaveUp))?;
            Ok(Entry { number, game, memory: None, is_exact: is_uniform })
        };
        seeds.par_iter().enumerate().map(start).collect()
    }
}

/// Plays games that have the same history to their ends, and gives each with its number.
fn play(
    mut entries: Vec<Entry>,
    model: Option<&OpponentModel>,
    progress: &Progress,
) -> Result<Vec<(usize, Playthrough)>, LayoutError> {
    while entries[0].game.loaded().is_some() {
        let mut branches = fire(entries, model, progress)?;
        if branches.len() > 1 {
            let play_branch = |entries| play(entries, model, progress);
            let finished: Result<Vec<_>, _> = branches.into_par_iter().map(play_branch).collect();
            return Ok(finished?.into_iter().flatten().collect());
        }
        entries = branches.swap_remove(0);
    }
    let unhit =
        |Entry { game, .. }: &Entry| (game.board().occupied() - game.history().hits()).len();
    progress.advance(entries.iter().map(unhit).sum::<usize>() as u64);
    Ok(entries.into_iter().map(Entry::finish).collect())
}

/// Fires the advisor's next missile in games that have the same history, and groups them by what
/// it showed. The advisor is given that history, and never a board.
fn fire(
    entries: Vec<Entry>,
    model: Option<&OpponentModel>,
    progress: &Progress,
) -> Result<Vec<Vec<Entry>>, LayoutError> {
    let game = &entries[0].game;
    let odds = Odds::by(game.history(), model, progress)?;
    // A game that isn't over has a missile loaded and a ship afloat, so it has a best target.
    let aim = |odds: &Odds| match game.is_endless() {
        true => Ok(game.loaded().and_then(|missile| odds.targets(missile).best())),
        false => {
            Ok(Aim::new(game.history(), odds, &Vec::from_iter(game.missiles()), progress)?.best)
        }
    };
    let memories = Vec::from_iter(entries.iter().filter_map(|entry| entry.memory.as_ref()));
    let targets: Vec<Option<Cell>> = match memories.is_empty() {
        true => vec![aim(&odds)?; entries.len()],
        false => memories
            .into_par_iter()
            .map(|it| aim(&odds.clone().weighed(it)))
            .collect::<Result<_, LayoutError>>()?,
    };
    let known = game.history().hits();
    let mut branches: FxHashMap<Report, Vec<Entry>> = FxHashMap::default();
    for (mut entry, target) in entries.into_iter().zip(targets) {
        let report = target.and_then(|target| entry.game.fire(target).ok());
        entry.is_exact &= odds.is_counted();
        branches.entry(report.ok_or(LayoutError::GaveUp)?).or_default().push(entry);
    }
    let new_hits =
        branches.iter().map(|(report, games)| (report.hits() - known).len() * games.len());
    progress.advance(new_hits.sum::<usize>() as u64);
    Ok(branches.into_values().collect())
}

impl Entry {
    /// Takes what a `model` has learnt so far, and shows it this board for the next game. That doesn't
    /// depend on the shots, so the games can still be played side by side.
    fn recall_and_teach(&mut self, model: &mut OpponentModel) {
        self.memory = Some(model.clone());
        model.remember(self.game.board());
    }

    /// Keeps what matters of a game that is over.
    fn finish(self) -> (usize, Playthrough) {
        let ships = self.game.board().ships().iter().map(Ship::cells).collect();
        let targets = self.game.shots().iter().map(|&(_, target)| target).collect();
        let is_won = self.game.status() == Status::Won;
        (self.number, Playthrough { ships, targets, is_won, is_exact: self.is_exact })
    }
}
