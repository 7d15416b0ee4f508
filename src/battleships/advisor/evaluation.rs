//! Measuring the advisor: it plays many random boards to the end.
//!
//! The games are played together, as a tree. All that have given the same reports so far share one
//! piece of advice, so the costly positions, which are the early ones, are worked out only once.

use rustc_hash::FxHashMap;

use super::{Aim, Drawn, LayoutError, Odds};
use crate::Progress;
use crate::battleships::{Cell, CellSet, Fleet, Game, Missiles, Report, Rules, Ship, Size, Status};
use crate::support::parallel::*;
use crate::support::rng::SeededRng;

/// How many games are played together. More share more advice, but take more memory.
const BATCH: u64 = 1 << 15;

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
    pub(crate) games: u64,
    pub(crate) seed: u64,
}

/// A game in progress.
struct Entry {
    /// The game's place in its batch.
    number: usize,
    game: Game,
    is_exact: bool,
}

impl Evaluation {
    /// Plays the games a batch at a time, as the batches are asked for. A game's board depends on
    /// the seed and its number alone, so a longer series begins with a shorter one.
    pub(crate) fn batches(
        &self,
        progress: &Progress,
    ) -> impl Iterator<Item = Result<Vec<Playthrough>, LayoutError>> {
        // Progress is in tiles hit, because one game of a crowded fleet can take many seconds.
        progress.start(self.games * self.fleet.lengths().iter().sum::<usize>() as u64);
        let mut rng = SeededRng::new(self.seed);
        (0..self.games).step_by(BATCH as usize).map(move |first| {
            let seeds: Vec<u64> =
                (first..self.games.min(first + BATCH)).map(|_| rng.bits()).collect();
            let mut finished = play(self.start_games(&seeds, progress)?, progress)?;
            finished.sort_unstable_by_key(|&(number, _)| number);
            Ok(finished.into_iter().map(|(_, playthrough)| playthrough).collect())
        })
    }

    /// Starts a game for each seed.
    fn start_games(&self, seeds: &[u64], progress: &Progress) -> Result<Vec<Entry>, LayoutError> {
        // Every missile covers a new cell, so no game gets further into a long list than this.
        let missiles = Missiles::new(self.missiles.iter().take(Cell::COUNT));
        let missiles = missiles.as_ref().unwrap_or(&self.missiles);
        let start = |(number, &seed): (usize, &u64)| {
            let Drawn { board, is_uniform } =
                Drawn::with_rules(self.size, &self.fleet, self.rules, seed, progress)?;
            // A board that was drawn under the rules keeps them.
            let start = if self.is_once { Game::new } else { Game::endless };
            let game = start(board, missiles.clone()).under(self.rules);
            Ok(Entry { number, game: game.or(Err(LayoutError::GaveUp))?, is_exact: is_uniform })
        };
        seeds.par_iter().enumerate().map(start).collect()
    }
}

/// Plays games that have the same history to their ends, and gives each with its number.
fn play(
    mut entries: Vec<Entry>,
    progress: &Progress,
) -> Result<Vec<(usize, Playthrough)>, LayoutError> {
    while entries[0].game.loaded().is_some() {
        let mut branches = fire(entries, progress)?;
        if branches.len() > 1 {
            let play_branch = |entries| play(entries, progress);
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
fn fire(entries: Vec<Entry>, progress: &Progress) -> Result<Vec<Vec<Entry>>, LayoutError> {
    let game = &entries[0].game;
    let odds = Odds::new(game.history(), progress)?;
    // A game that isn't over has a missile loaded and a ship afloat, so it has a best target.
    let target = match game.is_endless() {
        true => game.loaded().and_then(|missile| odds.targets(missile).best()),
        false => Aim::new(game.history(), &odds, &Vec::from_iter(game.missiles()), progress)?.best,
    };
    let known = game.history().hits();
    let mut branches: FxHashMap<Report, Vec<Entry>> = FxHashMap::default();
    for mut entry in entries {
        let report = target.and_then(|target| entry.game.fire(target).ok());
        entry.is_exact &= odds.is_exact();
        branches.entry(report.ok_or(LayoutError::GaveUp)?).or_default().push(entry);
    }
    let new_hits =
        branches.iter().map(|(report, games)| (report.hits() - known).len() * games.len());
    progress.advance(new_hits.sum::<usize>() as u64);
    Ok(branches.into_values().collect())
}

impl Entry {
    /// Keeps what matters of a game that is over.
    fn finish(self) -> (usize, Playthrough) {
        let ships = self.game.board().ships().iter().map(Ship::cells).collect();
        let targets = self.game.shots().iter().map(|&(_, target)| target).collect();
        let is_won = self.game.status() == Status::Won;
        (self.number, Playthrough { ships, targets, is_won, is_exact: self.is_exact })
    }
}
