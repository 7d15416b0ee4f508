//! What a model expects of one position: the chance of each placement, and the habits that it suspects.
//!
//! The sums over the [covers](super::covers) let ships overlap on the water. They do so for equally
//! likely layouts too, where the count knows the truth. So each placement takes its counted chance,
//! times the ratio of the model's sum to that one. What no layout has thus stays impossible.

use super::covers::{Covers, Sums};
use super::habit::SUSPECTED;
use super::memory::Repeat;
use super::mixture::dot;
use super::{Habit, OpponentModel, Suspicion};
use crate::battleships::advisor::lines::Placement;
use crate::battleships::advisor::position::Position;
use crate::battleships::{Cell, CellSet};

/// A model, given the reports of one game.
#[derive(Clone, Debug)]
pub(in crate::battleships::advisor) struct Posterior {
    pub(in crate::battleships::advisor) model: OpponentModel,
    /// The chance that a ship afloat lies on each placement, by its number.
    chances: Vec<f64>,
    /// The chance of the reports, unless the position is too crowded for the model to tell.
    evidence: Option<f64>,
    pub(in crate::battleships::advisor) suspicions: Vec<Suspicion>,
}

impl Posterior {
    /// Weighs a `position`, in which a ship afloat has the `counted` chance of each placement.
    pub(in crate::battleships::advisor) fn new(
        model: &OpponentModel,
        position: &Position,
        counted: impl Fn(Placement) -> f64,
    ) -> Self {
        let placements = &model.population.placements;
        let mut chances = vec![0.0; placements.all.len()];
        for class in position.all_classes().skip(position.sunk.len()) {
            let afloat =
                class.starts.placements(class.length).filter(|&it| position.unshot.meets(it));
            afloat.for_each(|ship| chances[placements.number(ship)] = counted(ship));
        }
        let covers =
            Covers::new(placements, position, |ship| chances[placements.number(ship)] > 0.0);
        let mut posterior =
            Self { model: model.clone(), chances, evidence: None, suspicions: Vec::new() };
        if let Some(covers) = covers {
            posterior.weigh(model, &covers, position);
        }
        posterior
    }

    /// Turns the counted chances into the model's, unless its numbers are too small to be held.
    fn weigh(&mut self, model: &OpponentModel, covers: &Covers, position: &Position) {
        let OpponentModel { population, memory } = model;
        let habits = covers.sum(&population.mixture, &memory.shares);
        let favourites =
            memory.favourites.as_ref().map(|it| covers.sum(it, &memory.favourite_shares));
        let evidence_of = |sums: &Sums| sums.evidence.iter().sum::<f64>();
        let of_favourites = favourites.as_ref().map_or(0.0, evidence_of);
        let fresh = evidence_of(&habits) + of_favourites;
        if !habits.evidence[0].is_normal() || !fresh.is_normal() {
            return;
        }
        let repeats =
            Vec::from_iter(memory.repeats.iter().filter(|it| position.allows(&it.layout)));
        let evidence = fresh + repeats.iter().map(|repeat| repeat.share).sum::<f64>();
        self.tilt(fresh / evidence, |number| {
            let [all, uniform] = habits.uses[number];
            let all = all + favourites.as_ref().map_or(0.0, |sums| sums.uses[number][0]);
            if uniform > 0.0 { (all / fresh) / (uniform / habits.evidence[0]) } else { 1.0 }
        });
        for Repeat { layout, share, .. } in &repeats {
            for &ship in layout.iter().filter(|&&ship| position.unshot.meets(ship)) {
                self.chances[population.placements.number(ship)] += share / evidence;
            }
        }
        let others = repeats
            .iter()
            .map(|it| (it.habit, it.share))
            .chain([(Habit::Favourites, of_favourites)]);
        self.suspicions = Suspicion::among(
            population.habits(&habits.evidence).chain(others),
            evidence,
            SUSPECTED,
        );
        self.evidence = Some(evidence);
    }

    /// Multiplies each chance by the `ratio` for its number. Those of each length then add up to a
    /// `share` of what they did before.
    fn tilt(&mut self, share: f64, ratio: impl Fn(usize) -> f64) {
        for length in &self.model.population.placements.lengths {
            let chances = &mut self.chances[length.numbers.clone()];
            let ships: f64 = chances.iter().sum();
            chances
                .iter_mut()
                .zip(length.numbers.clone())
                .for_each(|(it, number)| *it *= ratio(number));
            let scale = share * ships / chances.iter().sum::<f64>().max(f64::MIN_POSITIVE);
            chances.iter_mut().for_each(|chance| *chance *= scale);
        }
    }

    /// The chance that a ship afloat lies on `ship`.
    #[inline(always)]
    pub(in crate::battleships::advisor) fn chance_of(&self, ship: Placement) -> f64 {
        self.chances[self.model.population.placements.number(ship)]
    }

    /// The sum over each of the `unshot` cells, by its index. It may pass 1 by a little.
    pub(in crate::battleships::advisor) fn cell_chances(
        &self,
        unshot: CellSet,
    ) -> [f64; Cell::COUNT] {
        let mut cells = [0.0; Cell::COUNT];
        let ships = self.model.population.placements.all.iter().zip(&self.chances);
        for (ship, chance) in ships.filter(|&(_, &chance)| chance > 0.0) {
            let open = ship.spots().map(|spot| spot.cell()).filter(|&cell| unshot.contains(cell));
            open.for_each(|cell| cells[cell.index()] += chance);
        }
        cells
    }

    /// The chance of the layout that has these `ships` beside the wrecks of its `position`, if the
    /// model can tell.
    pub(in crate::battleships::advisor) fn chance_of_layout(
        &self,
        position: &Position,
        ships: &[Placement],
    ) -> Option<f64> {
        let (OpponentModel { population, memory }, evidence) = (&self.model, self.evidence?);
        let (placements, layout) = (&population.placements, [&position.wrecks, ships].concat());
        let habits = dot(&population.mixture.chances(placements, &layout), &memory.shares);
        let favourites = memory
            .favourites
            .iter()
            .map(|it| dot(&it.chances(placements, &layout), &memory.favourite_shares));
        let repeats = memory.repeats.iter().filter(|it| it.is_of(&layout)).map(|it| it.share);
        Some((habits + favourites.chain(repeats).sum::<f64>()) / evidence)
    }
}
