//! Several distributions over layouts, side by side so that one loop serves them all.
//!
//! In each component a layout is as likely as the product of its placements' weights, times a factor
//! for each pair of ships that touch. Adding that up over all layouts would take a count for each
//! component. Instead every two ships that could lie anywhere get their mean factor, as if the pairs
//! were independent: a mean-field approximation.

use super::placements::{Length, Placements, touching_pairs};
use crate::battleships::advisor::lines::{Axis, Placement, Spot};

/// How many sums a dot product keeps, so that it can be vectorised and always rounds alike.
const LANES: usize = 8;
/// The least mean factor of two ships, which keeps a layout's chance finite.
const LEAST_PAIR: f64 = 0.01;

/// Some components. Whatever has a number for each is a slice in their order.
#[derive(Clone, Debug)]
pub(super) struct Mixture {
    /// For each placement, the chance that a ship of its length takes it on an empty board.
    weights: Vec<f64>,
    /// The square root of the factor for two ships that touch, of which each ship can take one.
    pub(super) contact: Vec<f64>,
    /// For each two lengths, the mean factor of two such ships. It is 0 for those that overlap.
    pairs: Vec<f64>,
    /// How many lengths there are.
    lengths: usize,
    /// What turns the product for a layout into its chance.
    pub(super) scale: Vec<f64>,
}

impl Mixture {
    /// Makes the `components`, each given by the number of one of the `fields` and by its factor for
    /// ships that touch. A field has a weight for each placement.
    pub(super) fn new(
        placements: &Placements,
        fields: &[Vec<f64>],
        components: &[(usize, f64)],
    ) -> Self {
        let fields: Vec<Vec<f64>> = fields.iter().map(|it| normalised(placements, it)).collect();
        let meetings: Vec<_> = fields.iter().map(|it| meetings(placements, it)).collect();
        let lengths = placements.lengths.len();
        let (fields, meetings) = (&fields, &meetings);
        let weights_of =
            |number: usize| components.iter().map(move |&(field, _)| fields[field][number]);
        let factors_of = |pair: usize| {
            components.iter().map(move |&(field, contact)| {
                let [overlap, near] = meetings[field][pair];
                (1.0 - near + contact * (near - overlap)).max(LEAST_PAIR)
            })
        };
        let weights = (0..placements.all.len()).flat_map(weights_of).collect();
        let pairs = (0..lengths * lengths).flat_map(factors_of).collect();
        let contact = components.iter().map(|&(_, contact)| contact.sqrt()).collect();
        let mut mixture = Self { weights, contact, pairs, lengths, scale: Vec::new() };
        let fleet = Vec::from_iter(placements.lengths.iter().map(|length| length.ships));
        let mut total = vec![1.0; components.len()];
        mixture.scatter(&fleet, &mut total);
        mixture.scale =
            total.iter().map(|&it| if it.is_normal() { 1.0 / it } else { 0.0 }).collect();
        mixture
    }

    /// How many components there are.
    pub(super) fn len(&self) -> usize {
        self.contact.len()
    }

    /// The weights of the placement with this `number`.
    #[inline(always)]
    pub(super) fn weights(&self, number: usize) -> &[f64] {
        &self.weights[number * self.len()..][..self.len()]
    }

    /// Multiplies `product` by what comes of leaving some `ships` of each length to lie anywhere:
    /// the mean factor of each pair, and a share for each order of equal ships.
    pub(super) fn scatter(&self, ships: &[usize], product: &mut [f64]) {
        for (one, &count) in ships.iter().enumerate().filter(|&(_, &count)| count > 0) {
            let orders: f64 = (1..=count).map(|ship| 1.0 / ship as f64).product();
            product.iter_mut().for_each(|it| *it *= orders);
            for (other, &others) in ships[..=one].iter().enumerate() {
                let factors = &self.pairs[(one * self.lengths + other) * self.len()..];
                let pairs = if other == one { count * (count - 1) / 2 } else { count * others };
                (0..pairs).for_each(|_| multiply(product, factors));
            }
        }
    }

    /// Multiplies `product` by the weights of some `ships`, and by the factors of those that touch.
    pub(super) fn lay(&self, placements: &Placements, ships: &[Placement], product: &mut [f64]) {
        ships.iter().for_each(|&ship| multiply(product, self.weights(placements.number(ship))));
        (0..2 * touching_pairs(ships)).for_each(|_| multiply(product, &self.contact));
    }

    /// The chance of a whole `layout`.
    pub(super) fn chances(&self, placements: &Placements, layout: &[Placement]) -> Vec<f64> {
        let mut chances = self.scale.clone();
        self.lay(placements, layout, &mut chances);
        chances
    }
}

/// Multiplies each of `product` by its one of `factors`.
#[inline(always)]
pub(super) fn multiply(product: &mut [f64], factors: &[f64]) {
    product.iter_mut().zip(factors).for_each(|(product, factor)| *product *= factor);
}

/// Adds to each of `sums` the product of its two factors.
#[inline(always)]
pub(super) fn add_product(sums: &mut [f64], one: &[f64], other: &[f64]) {
    sums.iter_mut().zip(one).zip(other).for_each(|((sum, one), other)| *sum += one * other);
}

/// The sum of the products of two slices that are as long.
#[inline(always)]
pub(super) fn dot(one: &[f64], other: &[f64]) -> f64 {
    let ((ones, one_rest), (others, other_rest)) =
        (one.as_chunks::<LANES>(), other.as_chunks::<LANES>());
    let mut sums = [0.0; LANES];
    ones.iter().zip(others).for_each(|(one, other)| add_product(&mut sums, one, other));
    add_product(&mut sums, one_rest, other_rest);
    sums.iter().sum()
}

/// Scales a `field` so that the weights of each length add up to 1.
fn normalised(placements: &Placements, field: &[f64]) -> Vec<f64> {
    let shares = |length: &Length| {
        let weights = &field[length.numbers.clone()];
        let each = 1.0 / weights.iter().sum::<f64>();
        weights.iter().map(move |weight| weight * each)
    };
    placements.lengths.iter().flat_map(shares).collect()
}

/// For each two lengths, the chance that two such ships overlap, and that they overlap or touch.
///
/// Where a ship meets a rectangle they share one tile more than they share links between
/// neighbouring tiles. So both chances are sums over the tiles and the links, and not over the
/// pairs of placements.
fn meetings(placements: &Placements, field: &[f64]) -> Vec<[f64; 2]> {
    let cover = |margin| {
        Vec::from_iter(
            placements.lengths.iter().map(|it| Cover::new(placements, it, field, margin)),
        )
    };
    let (hulls, surroundings) = (cover(0), cover(1));
    let pairs =
        hulls.iter().flat_map(|one| hulls.iter().zip(&surroundings).map(move |other| (one, other)));
    pairs.map(|(one, (hull, around))| [one.meets(hull), one.meets(around)]).collect()
}

/// The chance that a random rectangle covers each tile, and each link to the next tile of a line.
struct Cover {
    /// By the index of the spot along the row.
    tiles: Vec<f64>,
    /// By the index of the spot that the link starts from.
    links: Vec<f64>,
}

impl Cover {
    /// That of a ship of one `length` that is placed by a `field`, with a `margin` all round.
    fn new(placements: &Placements, length: &Length, field: &[f64], margin: usize) -> Self {
        let (mut tiles, mut links) = (vec![0.0; Spot::COUNT / 2], vec![0.0; Spot::COUNT]);
        let (width, height) = (placements.size.width(), placements.size.height());
        for number in length.numbers.clone() {
            let (ship, weight) = (placements.all[number], field[number]);
            let (first, last) = (ship.start().cell(), ship.start().step(length.tiles - 1).cell());
            let span = |from: usize, to: usize, side: usize| {
                from.saturating_sub(margin)..side.min(to + margin + 1)
            };
            let (columns, rows) =
                (span(first.column(), last.column(), width), span(first.row(), last.row(), height));
            let add = |sums: &mut [f64], line: usize, from: usize, to: usize| {
                let start = Spot::new(line, 0).index();
                sums[start + from..start + to].iter_mut().for_each(|sum| *sum += weight);
            };
            for row in rows.clone() {
                add(&mut tiles, row, columns.start, columns.end);
                add(&mut links, row, columns.start, columns.end - 1);
            }
            for column in columns {
                add(&mut links, Axis::Columns.lines().start + column, rows.start, rows.end - 1);
            }
        }
        Self { tiles, links }
    }

    /// The chance that its rectangle, which is a ship, meets that of `other`.
    fn meets(&self, other: &Self) -> f64 {
        dot(&self.tiles, &other.tiles) - dot(&self.links, &other.links)
    }
}
