//! Ridge regression: the missiles that each game saved, explained by its notes.
//!
//! A shot's excess of a measure is random, so its coefficient is what that measure causes. Luck has
//! no weight in the advisor. It is a control variate, which takes most of the noise out of a game's
//! length.

use parlour::internal::battleships::Measured;

use crate::self_play::{NOTES, Record};
use crate::weights::Weights;

/// How many numbers are noted of a game.
const COLUMNS: usize = Measured::STAGES * NOTES;
/// The standard deviation of a weight's prior, which is centred on its first value. Where the games
/// say little, it stays.
const PRIOR_DEVIATION: f64 = 0.15;
/// The share of the variance of a game's length that luck doesn't explain, roughly.
const UNEXPLAINED: f64 = 0.3;

/// The normal equations: a row for each column of the notes, with the right-hand side last.
#[derive(Clone, Debug)]
pub struct Regression(Vec<[f64; COLUMNS + 1]>);

impl Regression {
    /// Starts with no games.
    pub fn new() -> Self {
        Self(vec![[0.0; COLUMNS + 1]; COLUMNS])
    }

    /// Keeps a `share` of the sample weight that the games so far have.
    pub fn decay(&mut self, share: f64) {
        self.0.as_flattened_mut().iter_mut().for_each(|sum| *sum *= share);
    }

    /// Adds some games of one setup, and gives their mean length.
    pub fn add(&mut self, records: &[Record]) -> f64 {
        let lengths = records.iter().map(|record| record.game.shots().len() as f64);
        let games = records.len() as f64;
        let mean = lengths.clone().sum::<f64>() / games;
        let variance = lengths.clone().map(|it| (it - mean) * (it - mean)).sum::<f64>() / games;
        let sample_weight = 1.0 / (UNEXPLAINED * variance).max(1.0);
        let mut means = [0.0; COLUMNS + 1];
        for (record, length) in records.iter().zip(lengths) {
            let notes = record.notes.iter().map(|&note| f64::from(note)).chain([mean - length]);
            self.add_row(notes.clone(), sample_weight);
            means.iter_mut().zip(notes).for_each(|(mean, note)| *mean += note / games);
        }
        // What the games have in common, such as their first shot, explains nothing.
        self.add_row(means.into_iter(), -sample_weight * games);
        mean
    }

    /// Adds one game's notes, and then the missiles that it saved, with this `sample_weight`.
    fn add_row(&mut self, notes: impl Iterator<Item = f64>, sample_weight: f64) {
        let notes: Vec<_> = notes.enumerate().filter(|&(_, note)| note != 0.0).collect();
        for &(row, note) in notes.iter().filter(|&&(row, _)| row < COLUMNS) {
            notes
                .iter()
                .for_each(|&(column, other)| self.0[row][column] += sample_weight * note * other);
        }
    }

    /// The weights that best explain the games, without going far from the `first`.
    pub fn solve(&self, first: &Weights) -> Weights {
        let mut rows = self.0.clone();
        for (column, row) in rows.iter_mut().enumerate() {
            let expected = first.0[column / NOTES].get(column % NOTES);
            let penalty =
                if expected.is_some() { 1.0 / (PRIOR_DEVIATION * PRIOR_DEVIATION) } else { 1.0 };
            row[column] += penalty;
            row[COLUMNS] += penalty * f64::from(expected.copied().unwrap_or(0.0));
        }
        // The equations are positive definite, so elimination needs no exchange of rows.
        for column in 0..COLUMNS {
            let pivot = rows[column].map(|sum| sum / rows[column][column]);
            for row in &mut rows {
                let factor = row[column];
                row.iter_mut().zip(&pivot).for_each(|(sum, pivot)| *sum -= factor * pivot);
            }
            rows[column] = pivot;
        }
        let weight = |stage: usize, measure: usize| rows[stage * NOTES + measure][COLUMNS] as f32;
        Weights(std::array::from_fn(|stage| std::array::from_fn(|it: usize| weight(stage, it))))
    }
}
