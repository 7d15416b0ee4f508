//! Fits the weights by which the Battleships advisor rates its targets, and prints their table.
//!
//!     cargo run --release --example fit_weights -- [GAMES [ROUNDS [SETUP]]]
//!
//! This is policy iteration. Each round plays the [`setups`] with slightly random shots, in
//! [`self_play`], and a [`regression`] finds how many missiles a game saves when its shots have more
//! of each measure. Those savings are the next round's weights. The first round has the advisor's.
//!
//! `GAMES` is the number in a round of the largest setups. `SETUP` keeps to those whose name has that
//! text, and the other stages' weights stay as they are. The table goes to standard output, for
//! `src/battleships/advisor/targets/weights.rs`. The same arguments give the same table.

mod regression;
mod self_play;
mod setups;
mod weights;

use std::error::Error;

use self::regression::Regression;
use self::setups::{SETUPS, Setup};
use self::weights::Weights;

/// The games in a round of the largest setups, by default.
const GAMES: u64 = 30_000;
/// The rounds, by default.
const ROUNDS: u64 = 20;
/// How much of their sample weight the earlier rounds keep after each, as they were played by other
/// weights.
const DECAY: f64 = 0.9;
/// The seed of the first board. Boards are numbered on from it.
const FIRST_SEED: u64 = 1 << 40;

/// Reads the arguments, and prints the table.
fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let mut number = |default| arguments.next().map_or(Ok(default), |text| text.parse::<u64>());
    let wrong = |error| format!("GAMES and ROUNDS are whole numbers: {error}");
    let (games, rounds) = (number(GAMES).map_err(wrong)?, number(ROUNDS).map_err(wrong)?);
    let wanted = arguments.next().unwrap_or_default();
    let setups: Vec<_> = SETUPS.iter().filter(|setup| setup.name.contains(&wanted)).collect();
    if setups.is_empty() {
        let names = SETUPS.map(|setup| setup.name).join("; ");
        return Err(format!("No setup has {wanted:?} in its name. There are: {names}").into());
    }
    print!("{}", fit(&setups, games, rounds)?);
    Ok(())
}

/// Plays the rounds, and tells standard error how each went.
fn fit(setups: &[&Setup], games: u64, rounds: u64) -> Result<Weights, Box<dyn Error>> {
    let (first, mut regression) = (Weights::of_advisor(), Regression::new());
    let (mut weights, mut seed) = (first.clone(), FIRST_SEED);
    for round in 1..=rounds {
        regression.decay(DECAY);
        for setup in setups {
            let seeds = seed..seed + (games * setup.percent).div_ceil(100);
            seed = seeds.end;
            let mean = regression.add(&self_play::play(setup, &weights, seeds)?);
            eprintln!("round {round}, {}: {mean:.3} missiles", setup.name);
        }
        weights = regression.solve(&first);
    }
    Ok(weights)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_rounds_print_the_advisors_own_table() {
        let source = include_str!("../../src/battleships/advisor/targets/weights.rs");
        assert!(source.contains(&fit(&[], 0, 0).unwrap().to_string()));
    }

    #[test]
    fn a_fit_is_repeatable_and_moves_only_the_stages_that_it_plays() {
        let setup = SETUPS.iter().find(|setup| setup.name == "guessed splashes").unwrap();
        let [weights, again] = [(); 2].map(|()| fit(&[setup], 500, 2).unwrap());
        assert_eq!(weights.0, again.0);
        let has_moved = |(new, old): (&[f32; _], &[f32; _])| {
            new.iter().zip(old).any(|(new, old)| (new - old).abs() > 1e-3)
        };
        let old = Weights::of_advisor();
        assert_eq!(weights.0.iter().zip(&old.0).filter(|&stage| has_moved(stage)).count(), 1);
    }
}
