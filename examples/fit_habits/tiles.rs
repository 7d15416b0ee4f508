//! Fitting a weight to each kind of tile, so that layouts use the tiles as often as people do. This is
//! iterative proportional fitting, on samples.

use std::error::Error;

use parlour::battleships::{Cell, Fleet};
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::SeedableRng;

use crate::habits::{Placer, SIZE, place};

/// The rounds of the fit.
const ROUNDS: usize = 60;
/// The layouts that each round draws.
const SAMPLES: usize = 20_000;
/// The power of its error by which a weight is corrected. A ship has several tiles, so a whole
/// correction would overshoot.
const DAMPING: f64 = 0.25;

/// Reads how often each tile held a ship.
pub fn read(file: &str) -> Result<Vec<f64>, Box<dyn Error>> {
    let text = std::fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))?;
    let counts =
        text.lines().flat_map(|line| line.split(',')).map(|count| count.trim().parse().ok());
    let is_whole =
        |counts: &Vec<f64>| counts.len() == SIZE.cells().len() && counts.iter().all(|&it| it > 0.0);
    let counts = counts.collect::<Option<Vec<f64>>>().filter(is_whole);
    Ok(counts
        .ok_or(format!("{file}: give ten lines of ten counts above 0, with commas between them"))?)
}

/// Fits the weight of each `kind` of tile to the `counts`. The kinds are numbered from 0.
pub fn fit(counts: &[f64], kind: impl Fn(Cell) -> usize) -> Vec<f64> {
    let tiles = (SAMPLES * Fleet::standard().lengths().iter().sum::<usize>()) as f64;
    let mut wanted = vec![0.0; SIZE.cells().iter().map(&kind).max().unwrap_or(0) + 1];
    for cell in SIZE.cells().iter() {
        wanted[kind(cell)] += tiles * counts[place(cell)] / counts.iter().sum::<f64>();
    }
    let (mut weights, mut rng) = (vec![1.0; wanted.len()], Pcg64Mcg::seed_from_u64(0));
    for _ in 0..ROUNDS {
        let placer = Placer::new(|ship| ship.iter().map(|cell| weights[kind(cell)]).product());
        let mut used = vec![0.0; wanted.len()];
        (0..SAMPLES)
            .flat_map(|_| placer.draw(&mut rng).occupied().iter())
            .for_each(|cell| used[kind(cell)] += 1.0);
        for ((weight, wanted), used) in weights.iter_mut().zip(&wanted).zip(used) {
            *weight *= (wanted / f64::max(used, 1.0)).powf(DAMPING);
        }
    }
    weights
}
