//! The ways to cover a position's hits with ships, as a graph that every component is summed over.
//!
//! Each step lays a ship over the first hit that is left, with memoisation on the hits and the ships
//! that are left. The ships that remain at the end lie anywhere on the water. Two ships are kept from
//! sharing a hit, but not from sharing water: the exact count makes up for that afterwards.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::mixture::{Mixture, add_product, dot, multiply};
use super::placements::Placements;
use crate::battleships::advisor::lines::{Axis, Lines, Placement, RowMasks};
use crate::battleships::advisor::position::Position;
use crate::battleships::advisor::sinkings::Class;

/// The most steps in a graph, which bound both its time and its memory.
const MOST_STEPS: usize = 20_000;

/// A place where a ship may lie.
#[derive(Clone, Copy, Debug)]
struct Place {
    number: usize,
    /// The place of its ship's class among the classes.
    class: usize,
    /// Twice the ships that it is known to touch. One that has a hit itself counts once, as each of
    /// the two sees the other.
    contacts: usize,
}

/// What is left to do at one point.
#[derive(Debug)]
enum Node {
    /// Covering a hit, by any of these steps.
    Hit(Range<usize>),
    /// Laying so many ships of each length on the water.
    Water(Vec<usize>),
}

/// The graph of one position.
#[derive(Debug)]
pub(super) struct Covers<'a> {
    placements: &'a Placements,
    position: &'a Position,
    classes: Vec<Class>,
    /// The places that have hits, with those.
    on_hits: Vec<(Place, Lines)>,
    on_water: Vec<Place>,
    /// Each node comes after those that it leads to, so the last is the start.
    nodes: Vec<Node>,
    /// One of the places on hits, and the node that it leads to.
    steps: Vec<(usize, usize)>,
    /// The node for some hits and ships, unless those lead nowhere.
    known: FxHashMap<(RowMasks, Vec<usize>), Option<usize>>,
}

/// What a mixture makes of a position.
#[derive(Debug)]
pub(super) struct Sums {
    /// Each component's share, times the chance that it gives the reports.
    pub(super) evidence: Vec<f64>,
    /// For each placement, the part of all that evidence that has a ship there, and the first
    /// component's part.
    pub(super) uses: Vec<[f64; 2]>,
}

impl<'a> Covers<'a> {
    /// Builds the graph from the placements that a ship afloat `may_take`, unless it is too large.
    pub(super) fn new(
        placements: &'a Placements,
        position: &'a Position,
        may_take: impl Fn(Placement) -> bool,
    ) -> Option<Self> {
        let classes = Vec::from_iter(position.all_classes());
        let wrecks = Vec::from_iter(position.wrecks.iter().map(|wreck| wreck.surroundings()));
        let (mut on_hits, mut on_water) = (Vec::new(), Vec::new());
        for (class, Class { length, starts, .. }) in classes.iter().enumerate() {
            for ship in
                starts.placements(*length).filter(|&it| !position.unshot.meets(it) || may_take(it))
            {
                let hits = position.hits.meets(ship).then(|| position.hits & ship.cells());
                let others = position.hits - hits.unwrap_or(Lines::EMPTY);
                let is_beside_hit =
                    !others.is_empty() && !(others & ship.surroundings()).is_empty();
                let contacts = 2 * wrecks.iter().filter(|wreck| wreck.meets(ship)).count()
                    + usize::from(is_beside_hit) * if hits.is_some() { 1 } else { 2 };
                let place = Place { number: placements.number(ship), class, contacts };
                match hits {
                    Some(hits) => on_hits.push((place, hits)),
                    None => on_water.push(place),
                }
            }
        }
        let mut ships = Vec::from_iter(classes.iter().map(|class| class.ships));
        let (nodes, steps, known) = Default::default();
        let mut covers =
            Self { placements, position, classes, on_hits, on_water, nodes, steps, known };
        covers.node(position.hits, &mut ships).filter(|_| covers.is_within_budget()).map(|_| covers)
    }

    /// Tells whether the graph may grow.
    fn is_within_budget(&self) -> bool {
        self.steps.len() + self.known.len() <= MOST_STEPS
    }

    /// Finds or makes the node for the `hits` and the `ships` of each class that are left.
    fn node(&mut self, hits: Lines, ships: &mut Vec<usize>) -> Option<usize> {
        let key = (hits.masks(Axis::Rows), ships.clone());
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let node = if hits.is_empty() { self.water(ships) } else { self.cover(hits, ships) };
        let number = node.map(|node| {
            self.nodes.push(node);
            self.nodes.len() - 1
        });
        self.known.insert(key, number);
        number
    }

    /// The node that lays the `ships` on the water, unless one of them is a sunk one.
    fn water(&self, ships: &[usize]) -> Option<Node> {
        let (sunk, mut by_length) =
            (self.position.sunk.len(), vec![0; self.placements.lengths.len()]);
        for (class, &ships) in self.classes.iter().zip(ships).skip(sunk) {
            by_length[self.placements.rank(class.length)] += ships;
        }
        ships[..sunk].iter().all(|&ships| ships == 0).then_some(Node::Water(by_length))
    }

    /// The node that covers the first of the `hits` with one of the `ships`, if any can.
    fn cover(&mut self, hits: Lines, ships: &mut Vec<usize>) -> Option<Node> {
        let (first, mut steps) = (hits.first().filter(|_| self.is_within_budget())?, Vec::new());
        for step in 0..self.on_hits.len() {
            let (Place { class, .. }, covered) = self.on_hits[step];
            if covered.contains(first) && ships[class] > 0 && (covered - hits).is_empty() {
                ships[class] -= 1;
                steps.extend(self.node(hits - covered, ships).map(|next| (step, next)));
                ships[class] += 1;
            }
        }
        let start = self.steps.len();
        self.steps.extend(steps);
        (start < self.steps.len()).then_some(Node::Hit(start..self.steps.len()))
    }

    /// Sums a `mixture` with these `shares` over the graph, by a forward and a backward pass.
    pub(super) fn sum(&self, mixture: &Mixture, shares: &[f64]) -> Sums {
        let weights = Weights::new(self, mixture);
        let (count, start) = (mixture.len(), self.nodes.len() - 1);
        let (onwards, mut before) = (self.onwards(&weights), vec![0.0; self.nodes.len() * count]);
        let mut evidence = shares.to_vec();
        multiply(&mut evidence, &mixture.scale);
        mixture.lay(self.placements, &self.position.wrecks, &mut evidence);
        before[start * count..].copy_from_slice(&evidence);
        multiply(&mut evidence, &onwards[start * count..]);

        let mut uses = vec![[0.0; 2]; self.placements.all.len()];
        let (mut unhit, mut product) = (vec![0.0; weights.water.len()], vec![0.0; count]);
        for (number, node) in self.nodes.iter().enumerate().rev() {
            let (earlier, own) = before.split_at_mut(number * count);
            let after = |node: usize| &onwards[node * count..][..count];
            match node {
                Node::Hit(steps) => self.steps[steps.clone()].iter().for_each(|&(step, next)| {
                    product.copy_from_slice(&weights.on_hits[step * count..][..count]);
                    multiply(&mut product, own);
                    add_use(&mut uses[self.on_hits[step].0.number], &product, after(next));
                    earlier[next * count..]
                        .iter_mut()
                        .zip(&product)
                        .for_each(|(sum, it)| *sum += it);
                }),
                Node::Water(ships) => {
                    unhit.chunks_mut(count).zip(ships).for_each(|(unhit, &ships)| {
                        (0..ships).for_each(|_| add_product(unhit, own, after(number)));
                    })
                }
            }
        }
        self.share_out_water(&weights, unhit, &mut uses);
        Sums { evidence, uses }
    }

    /// For each node, the sum of all the ways to go on from it.
    fn onwards(&self, weights: &Weights) -> Vec<f64> {
        let count = weights.mixture.len();
        let mut sums = vec![0.0; self.nodes.len() * count];
        for (number, node) in self.nodes.iter().enumerate() {
            let (earlier, own) = sums[..(number + 1) * count].split_at_mut(number * count);
            match node {
                Node::Hit(steps) => self.steps[steps.clone()].iter().for_each(|&(step, next)| {
                    add_product(own, &weights.on_hits[step * count..], &earlier[next * count..]);
                }),
                Node::Water(ships) => {
                    own.fill(1.0);
                    weights.mixture.scatter(ships, own);
                    for (water, &ships) in weights.water.chunks(count).zip(ships) {
                        (0..ships).for_each(|_| multiply(own, water));
                    }
                }
            }
        }
        sums
    }

    /// Gives each place on the water its part of the evidence for the `unhit` ships of its length.
    fn share_out_water(&self, weights: &Weights, mut unhit: Vec<f64>, uses: &mut [[f64; 2]]) {
        let (count, mut product) = (weights.mixture.len(), Vec::new());
        for (unhit, &all) in unhit.iter_mut().zip(&weights.water) {
            *unhit = if all > 0.0 { *unhit / all } else { 0.0 };
        }
        for &place in &self.on_water {
            let unhit = &unhit[self.rank_of(place) * count..][..count];
            add_use(&mut uses[place.number], weights.of(place, &mut product), unhit);
        }
    }

    /// The place among the fleet's lengths of that of a `place`.
    fn rank_of(&self, place: Place) -> usize {
        self.placements.rank(self.classes[place.class].length)
    }
}

/// Adds the products of two factors to what `uses` a placement.
#[inline(always)]
fn add_use([all, first]: &mut [f64; 2], one: &[f64], other: &[f64]) {
    (*all, *first) = (*all + dot(one, other), *first + one[0] * other[0]);
}

/// The weights of a graph's places in one mixture, with the factors for the ships that they touch.
struct Weights<'a> {
    mixture: &'a Mixture,
    /// The factor for each number of contacts from one up.
    contacts: Vec<Vec<f64>>,
    /// Those of each place on hits.
    on_hits: Vec<f64>,
    /// For each length, the sum over its places on the water.
    water: Vec<f64>,
}

impl<'a> Weights<'a> {
    /// Works them out.
    fn new(covers: &Covers, mixture: &'a Mixture) -> Self {
        let places = covers.on_hits.iter().map(|(place, _)| place).chain(&covers.on_water);
        let (mut contacts, mut factor) = (Vec::new(), vec![1.0; mixture.len()]);
        for _ in 0..places.map(|place| place.contacts).max().unwrap_or(0) {
            multiply(&mut factor, &mixture.contact);
            contacts.push(factor.clone());
        }
        let bare = Self { mixture, contacts, on_hits: Vec::new(), water: Vec::new() };
        let mut on_hits = Vec::with_capacity(covers.on_hits.len() * mixture.len());
        let mut water = vec![0.0; covers.placements.lengths.len() * mixture.len()];
        for &(place, _) in &covers.on_hits {
            on_hits.extend_from_slice(bare.of(place, &mut factor));
        }
        for &place in &covers.on_water {
            let sums = water[covers.rank_of(place) * mixture.len()..].iter_mut();
            sums.zip(bare.of(place, &mut factor)).for_each(|(sum, weight)| *sum += weight);
        }
        Self { on_hits, water, ..bare }
    }

    /// The weights of one `place`, which are worked out in `scratch` if need be.
    #[inline(always)]
    fn of<'b>(&'b self, place: Place, scratch: &'b mut Vec<f64>) -> &'b [f64] {
        let weights = self.mixture.weights(place.number);
        let Some(contact) = place.contacts.checked_sub(1) else { return weights };
        scratch.clear();
        scratch.extend(weights.iter().zip(&self.contacts[contact]).map(|(one, other)| one * other));
        scratch
    }
}
