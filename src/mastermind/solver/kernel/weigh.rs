//! Turns counts of secrets into rough costs.

use fearless_simd::{prelude::*, u8x16};

use super::count::{MAX_BLOCKS, PartCounter};
use super::data::{Costs, LANES, Layer, Quarters};
use crate::mastermind::solver::cost::byte_table::ByteTable;
use crate::mastermind::solver::cost::measure::{Curve, Measure};

/// A measure, and the unit in which its rough costs for one set of secrets fit 32 bits.
#[derive(Clone, Copy, Debug)]
pub struct Scale<'a> {
    pub measure: &'a Measure,
    /// The unit is two to this power.
    shift: u32,
}

impl<'a> Scale<'a> {
    /// The scale for splits of this many secrets.
    pub fn new(measure: &'a Measure, secrets: usize) -> Self {
        let worst_bits = u64::BITS - measure.of_part(secrets).leading_zeros();
        Self { measure, shift: measure.rough_shift.max(worst_bits.saturating_sub(u32::BITS - 1)) }
    }

    /// The least cost that has this rough cost.
    pub fn cost(self, rough: u32) -> u64 {
        u64::from(rough) << self.shift
    }

    /// The least rough cost that shows a cost to be `cost` or more.
    pub fn gate(self, cost: u64) -> u32 {
        let rough = cost.saturating_add((1 << self.shift) - 1) >> self.shift;
        u32::try_from(rough).unwrap_or(u32::MAX)
    }
}

/// What the parts of `counter` cost, each by its own curve. The `layers` hold this many `secrets`.
#[inline(always)]
pub fn weigh<S: Simd, const PARTS: usize>(
    simd: S,
    scale: Scale,
    counter: &impl PartCounter<S, PARTS>,
    (layers, secrets): (&[Layer], usize),
    curves: &[&Curve],
) -> Quarters<S> {
    let measure = scale.measure;
    if secrets <= ByteTable::LAST && scale.shift == measure.rough_shift {
        let mut sizes = [S::u8s::splat(simd, 0); PARTS];
        for (blocks, power) in layers {
            let counts = counter.count(simd, blocks.clone());
            for part in 1..curves.len() {
                sizes[part] += if *power == 0 { counts[part] } else { counts[part] << *power };
            }
        }
        sizes[0] = S::u8s::splat(simd, secrets as u8);
        for part in 1..curves.len() {
            sizes[0] -= sizes[part];
        }
        let [left, right] = match (secrets < ByteTable::FIRST, measure.takes_largest()) {
            (true, true) => tiny_costs::<S>(true, &sizes, curves),
            (true, false) => tiny_costs::<S>(false, &sizes, curves),
            (false, true) => small_costs::<S, PARTS>(true, &sizes, curves, secrets as u8),
            (false, false) => small_costs::<S, PARTS>(false, &sizes, curves, secrets as u8),
        };
        let ((a, b), (c, d)) = (left.widen(), right.widen());
        return [a, b, c, d];
    }
    let mut sizes = [[0; LANES]; PARTS];
    for (blocks, power) in layers {
        for start in blocks.clone().step_by(MAX_BLOCKS) {
            let counts = counter.count(simd, start..blocks.end.min(start + MAX_BLOCKS));
            for part in 1..curves.len() {
                add_bytes::<S>(counts[part], *power, &mut sizes[part]);
            }
        }
    }
    large_costs(scale, &sizes, S::u8s::LEN, secrets as u32, curves).load(simd, 0)
}

/// Costs the parts of fewer than [`ByteTable::FIRST`] secrets, which are most of all that are
/// weighed. Both pieces of so small a cost can be summed in bytes, with no carry between them.
#[inline(always)]
fn tiny_costs<S: Simd>(largest: bool, sizes: &[S::u8s], curves: &[&Curve]) -> [S::u16s; 2] {
    let simd = sizes[0].token();
    let mut sums = [S::u8s::splat(simd, 0); 2];
    for (&size, curve) in sizes.iter().zip(curves) {
        for (sum, table) in sums.iter_mut().zip(&curve.rough.first) {
            let table = S::u8s::block_splat(u8x16::from_slice(simd, table));
            *sum = join::<S, _>(largest, *sum, table.swizzle_dyn_within_blocks(size));
        }
    }
    let (low, high) = (sums[0].widen(), sums[1].widen());
    [low.0 + (high.0 << 4), low.1 + (high.1 << 4)]
}

/// Costs parts whose sizes fit a byte, by shuffling the curves' tables as far as `secrets` reach.
#[inline(always)]
fn small_costs<S: Simd, const PARTS: usize>(
    largest: bool,
    sizes: &[S::u8s; PARTS],
    curves: &[&Curve],
    secrets: u8,
) -> [S::u16s; 2] {
    let (simd, width) = (sizes[0].token(), S::u8s::LEN);
    let zero = S::u8s::splat(simd, 0);
    let mut costs = [[zero; 2]; PARTS];
    for part in 0..curves.len() {
        costs[part] = look_up_bytes::<S>(curves[part], 0, sizes[part]);
    }
    for piece in 1..usize::from(secrets) / width + 1 {
        let start = (piece * width) as u8;
        for part in 0..curves.len() {
            let [low, high] = look_up_bytes::<S>(curves[part], piece * width, sizes[part] - start);
            let is_reached = sizes[part].simd_ge(start);
            costs[part] =
                [is_reached.select(low, costs[part][0]), is_reached.select(high, costs[part][1])];
        }
    }
    let [mut low, mut high] = costs[0];
    for &[more_low, more_high] in &costs[1..curves.len()] {
        // The cost of a largest part fits the low byte.
        low = join::<S, _>(largest, low, more_low);
        high += more_high + low.simd_lt(more_low).select(zero + 1, zero);
    }
    let (left, right) = low.interleave(high);
    [left.bitcast(), right.bitcast()]
}

/// The low and the high byte of the rough costs that stand so many `steps` after `start` on `curve`.
#[inline(always)]
fn look_up_bytes<S: Simd>(curve: &Curve, start: usize, steps: S::u8s) -> [S::u8s; 2] {
    let (simd, piece) = (steps.token(), start..start + S::u8s::LEN);
    let low = S::u8s::from_slice(simd, &curve.rough.low[piece.clone()]);
    [low.swizzle_dyn(steps), S::u8s::from_slice(simd, &curve.rough.high[piece]).swizzle_dyn(steps)]
}

/// [`Measure::join`] for vectors.
#[inline(always)]
pub fn join<S: Simd, V: SimdInt<S>>(largest: bool, a: V, b: V) -> V {
    if largest { a.max(b) } else { a + b }
}

/// Adds a vector of byte counts, times two to this `power`, to wider ones.
#[inline(always)]
fn add_bytes<S: Simd>(counts: S::u8s, power: u32, sizes: &mut [u32; LANES]) {
    let (left, right) = counts.widen();
    let ((a, b), (c, d)) = (left.widen(), right.widen());
    for (sizes, more) in sizes.chunks_exact_mut(S::u32s::LEN).zip([a, b, c, d]) {
        (S::u32s::from_slice(counts.token(), sizes) + (more << power)).store_slice(sizes);
    }
}

/// Costs parts of any size, one lane at a time. Counting that many secrets took longer anyway.
#[inline(never)]
fn large_costs(
    scale: Scale,
    sizes: &[[u32; LANES]],
    lanes: usize,
    secrets: u32,
    curves: &[&Curve],
) -> Costs {
    let measure = scale.measure;
    let (mut rest, mut costs) = ([secrets; LANES], [0; LANES]);
    for (part, curve) in curves.iter().enumerate().rev() {
        let sizes = if part == 0 { rest } else { sizes[part] };
        measure.join_each(&mut costs[..lanes], curve, &sizes);
        rest.iter_mut().zip(sizes).for_each(|(rest, size)| *rest -= size);
    }
    Costs(costs.map(|cost| (cost >> scale.shift) as u32))
}
