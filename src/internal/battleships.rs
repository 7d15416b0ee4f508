//! What the Battleships benchmarks and tests need of the advisor's private parts.

use fearless_simd::Level;

use crate::Progress;
pub use crate::battleships::advisor::{
    HIDING_WEIGHTS, HidingWeights, Measured, TILE_WEIGHTS, features, hide, tile_kind,
};
use crate::battleships::{
    Aim, Board, Boards, Cell, Evaluation, Fleet, Foresight, History, LayoutError, Missile,
    Missiles, Odds, Rules, Size,
};
use crate::support::simd::instruction_sets;

/// Works out the odds once with each set of vector instructions that this processor has.
pub fn odds_at_each_level(history: &History) -> Vec<Result<Odds, LayoutError>> {
    let levels = instruction_sets().into_iter().map(|(_, level)| level);
    levels.map(|level| Odds::at_level(level, history, &Progress::new())).collect()
}

/// A target, and the chance of a win from there if a search gives one.
pub type Aimed = (Option<Cell>, Option<f64>);

/// Plays for a win once with each of those sets.
pub fn aims_at_each_level(history: &History, left: &Missiles) -> Result<Vec<Aimed>, LayoutError> {
    let aim = |odds: Result<Odds, _>| {
        let aim = Aim::new(history, &odds?, &Vec::from_iter(left.iter()), &Progress::new())?;
        Ok((aim.best, aim.chance))
    };
    odds_at_each_level(history).into_iter().map(aim).collect()
}

/// Works out the odds with only the instructions that every processor of this kind has.
pub fn portable_odds(history: &History) -> Result<Odds, LayoutError> {
    Odds::at_level(Level::baseline(), history, &Progress::new())
}

/// Estimates the odds by sampling, even if the layouts could be counted.
pub fn sampled_odds(history: &History) -> Option<Odds> {
    Odds::sampled(history)
}

/// Plays random games of the usual fleet on the usual board, and gives the missiles fired in all.
pub fn missiles_fired(missiles: Missiles, games: u64, seed: u64) -> Result<usize, LayoutError> {
    Ok(play(missiles, Boards::Random { games, seed }, Foresight::Random)?.into_iter().sum())
}

/// Plays the games of [`missiles_fired`] with singles as if a person hid the fleets, and gives the
/// shots in all. The advisor `remembers` each fleet for the next game, or doesn't.
pub fn shots_at_a_person(games: u64, seed: u64, remembers: bool) -> Result<usize, LayoutError> {
    let foresight = if remembers { Foresight::Remembering } else { Foresight::Person };
    Ok(play(Missile::SINGLE.into(), Boards::Random { games, seed }, foresight)?.into_iter().sum())
}

/// Plays `boards` of the usual size and fleet with singles, and gives the shots of each game: of the
/// advisor that expects random layouts, and of the one that remembers a person's.
pub fn shots_to_sink(boards: &[Board]) -> Result<[Vec<usize>; 2], LayoutError> {
    let shots =
        |foresight| play(Missile::SINGLE.into(), Boards::Listed(boards.to_vec()), foresight);
    Ok([shots(Foresight::Random)?, shots(Foresight::Remembering)?])
}

/// Plays a series of the usual size and fleet, and gives the missiles of each game.
fn play(
    missiles: Missiles,
    boards: Boards,
    foresight: Foresight,
) -> Result<Vec<usize>, LayoutError> {
    let (size, fleet, rules) = (Size::STANDARD, Fleet::standard(), Rules::USUAL);
    let evaluation = Evaluation { size, fleet, rules, missiles, is_once: false, boards, foresight };
    let mut fired = Vec::new();
    for batch in evaluation.batches(&Progress::new()) {
        fired.extend(batch?.iter().map(|game| game.targets.len()));
    }
    Ok(fired)
}
