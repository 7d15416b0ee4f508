//! Fitting the weights of a board that is slow to find, by the method of multiplicative weights.
//!
//! Each round plays a series against two shooters: one that takes every layout to be as likely, and
//! one that learns. A weight grows if the games in which a ship took such a place lasted longer. The
//! learner's shots count once. The other's count as much as it takes to keep their mean at a target.

use parlour::battleships::{Board, Fleet, LayoutError, Rules};
use parlour::internal::battleships::{
    HIDING_WEIGHTS, HidingWeights, features, hide, shots_to_sink,
};

use crate::habits::SIZE;

/// The mean that the shooter who doesn't learn is to need.
const TARGET: f64 = 49.0;
/// By how much the logarithm of a weight moves for each shot that its games last longer.
const STEP: f64 = 0.1;
/// What that shooter's shots count for at first.
const FIRST_SHARE: f64 = 0.6;
/// By how much that shooter's share moves for each shot that its mean is short.
const SHARE_STEP: f64 = 0.2;
/// How many games of no effect each weight starts from, so that a rare place moves little.
const SHRINKAGE: f64 = 50.0;
/// The seed of the first board. Boards are numbered on from it.
const FIRST_SEED: u64 = 1 << 40;

/// Plays so many `rounds` of so many `games` from the present weights, and gives the next.
pub fn fit(games: u64, rounds: u64) -> Result<HidingWeights, LayoutError> {
    let (mut weights, mut share) = (HIDING_WEIGHTS, FIRST_SHARE);
    for round in 0..rounds {
        let draw = |seed| {
            Ok(hide(Board::random(SIZE, &Fleet::standard(), seed)?, Rules::USUAL, seed, &weights))
        };
        let boards: Vec<Board> = (FIRST_SEED + round * games..)
            .take(games as usize)
            .map(draw)
            .collect::<Result<_, LayoutError>>()?;
        let [plain, learner] = shots_to_sink(&boards)?
            .map(|shots| Vec::from_iter(shots.into_iter().map(|it| it as f64)));
        eprintln!(
            "round {}: {:.2} shots, and {:.2} for the learner",
            round + 1,
            mean(&plain),
            mean(&learner)
        );
        share = f64::max(share + SHARE_STEP * (TARGET - mean(&plain)), 0.0);
        let scores = Vec::from_iter(
            plain.iter().zip(learner).map(|(plain, learner)| share * plain + learner),
        );
        weights = updated(weights, &boards, &scores);
    }
    Ok(weights)
}

/// Moves each of the `weights` by how far the `scores` of its `boards` pass the mean.
fn updated(mut weights: HidingWeights, boards: &[Board], scores: &[f64]) -> HidingWeights {
    let (mut effects, usual) =
        (weights.map(|rows| rows.map(|row| row.map(|_| (0.0, SHRINKAGE)))), mean(scores));
    for (board, score) in boards.iter().zip(scores) {
        for ship in board.ships() {
            let longer = board.ships().iter().filter(|other| other.length() > ship.length());
            let longer = longer.flat_map(|other| other.cells().iter()).collect();
            let [rank, shelter, berth] = features(ship.cells(), longer, SIZE, &board.fleet());
            let (sum, count) = &mut effects[rank][shelter][berth];
            (*sum, *count) = (*sum + score - usual, *count + 1.0);
        }
    }
    let all = weights.as_flattened_mut().as_flattened_mut().iter_mut();
    for (weight, (sum, count)) in all.zip(effects.as_flattened().as_flattened()) {
        *weight = ((f64::from(*weight) * (STEP * sum / count).exp()).round() as u16).max(1);
    }
    weights
}

/// The mean of some `values`.
fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}
