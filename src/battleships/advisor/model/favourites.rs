//! The components for a person who goes back to places of earlier games.

use super::mixture::Mixture;
use super::placements::Placements;
use crate::battleships::Cell;
use crate::battleships::advisor::lines::Placement;

/// How many components there are.
pub(super) const FAVOURITES: usize = 3;
/// What a game counts for beside the one after it, where only the latest matter.
const FADING: f64 = 0.6;
/// The chance that a ship stays where it has lately been, in a fleet that changes little.
const STAYS: f64 = 0.7;
/// How many games' worth of ignorance the count of each tile starts from.
const TILE_SMOOTHING: f64 = 6.0;

/// Makes the components from the `recent` layouts, the latest first, of which there is at least one.
/// Ships may touch unless they are kept `is_apart`.
pub(super) fn favourites(
    placements: &Placements,
    recent: &[Vec<Placement>],
    is_apart: bool,
) -> Mixture {
    let fields =
        [little_changed, repeated_places, liked_tiles].map(|field| field(placements, recent));
    let contact = if is_apart { 0.0 } else { 1.0 };
    let components: [_; FAVOURITES] = std::array::from_fn(|field| (field, contact));
    Mixture::new(placements, &fields, &components)
}

/// Most ships stay where they have lately been.
fn little_changed(placements: &Placements, recent: &[Vec<Placement>]) -> Vec<f64> {
    let (mut uses, mut weight, mut games) = (vec![0.0; placements.all.len()], 1.0, 0.0);
    for layout in recent {
        layout.iter().for_each(|&ship| uses[placements.number(ship)] += weight);
        (games, weight) = (games + weight, weight * FADING);
    }
    with_rest_anywhere(placements, uses.into_iter().map(|uses| STAYS * uses / games).collect())
}

/// A ship takes a place as often as it has before, but for the uses that chance explains.
fn repeated_places(placements: &Placements, recent: &[Vec<Placement>]) -> Vec<f64> {
    let (mut uses, games) = (vec![0.0; placements.all.len()], recent.len() as f64);
    recent.iter().flatten().for_each(|&ship| uses[placements.number(ship)] += 1.0);
    for length in &placements.lengths {
        let by_chance =
            1.0 + 2.0 * (games - 1.0) * length.ships as f64 / length.numbers.len() as f64;
        uses[length.numbers.clone()]
            .iter_mut()
            .for_each(|it| *it = (*it - by_chance).max(0.0) / games);
    }
    with_rest_anywhere(placements, uses)
}

/// Completes the `chances` that a ship takes each place, so that the other ships lie anywhere.
fn with_rest_anywhere(placements: &Placements, mut chances: Vec<f64>) -> Vec<f64> {
    for length in &placements.lengths {
        let chances = &mut chances[length.numbers.clone()];
        let rest = (length.ships as f64 - chances.iter().sum::<f64>()) / chances.len() as f64;
        chances.iter_mut().for_each(|chance| *chance += rest);
    }
    chances
}

/// A placement is as likely as the tile of it that has been used least, beside what chance gives.
fn liked_tiles(placements: &Placements, recent: &[Vec<Placement>]) -> Vec<f64> {
    let (mut used, mut expected) = ([0.0; Cell::COUNT], [0.0; Cell::COUNT]);
    let tiles = |ship: &Placement| ship.spots().map(|spot| spot.cell().index());
    recent.iter().flatten().flat_map(tiles).for_each(|tile| used[tile] += 1.0);
    for length in &placements.lengths {
        let each = length.ships as f64 / length.numbers.len() as f64;
        placements.all[length.numbers.clone()]
            .iter()
            .flat_map(tiles)
            .for_each(|tile| expected[tile] += each);
    }
    let liking = |tile: usize| {
        (used[tile] / expected[tile] + TILE_SMOOTHING) / (recent.len() as f64 + TILE_SMOOTHING)
    };
    placements
        .all
        .iter()
        .map(|ship| tiles(ship).map(liking).fold(f64::INFINITY, f64::min))
        .collect()
}
