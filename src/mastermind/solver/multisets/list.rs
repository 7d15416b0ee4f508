//! All the guesses of a game, listed for the kernel: as they come, or multiset by multiset.

use std::iter;
use std::sync::OnceLock;

use crate::mastermind::solver::bit_code::{BitCode, Digits, Layout, MAX_PEGS, WORD, listed};
use crate::mastermind::solver::kernel::collisions::{BitSlices, NO_SLOT, SLICED_BATCHES, Slots};
use crate::mastermind::solver::kernel::{Batch, LANES};
use crate::mastermind::solver::position::symmetry::Equivalence;

/// Lists any guesses for [`WeighGuesses`](crate::mastermind::solver::kernel::jobs::WeighGuesses).
pub fn batches(guesses: &[BitCode]) -> Vec<[Batch; 2]> {
    let batch = |guesses: &[BitCode]| {
        let places = Batch::of_marks(guesses.iter().map(|guess| listed(guess.places)));
        [places, Batch::of_marks(guesses.iter().map(|guess| listed(guess.copies)))]
    };
    guesses.chunks(LANES).map(batch).collect()
}

/// The digits of a guess, in no order.
#[derive(Clone, Copy, Debug)]
pub struct Multiset {
    /// The lowest code with these digits, even if the rules don't allow its leading zero.
    pub lowest: BitCode,
    /// The distinct digits, ascending.
    pub digits: Digits,
    /// Where each digit stands among those.
    pub slots: Slots,
    /// A bit for each of them.
    pub digit_set: u16,
    /// The marks of their copies.
    pub marks: [u8; MAX_PEGS],
    /// Bit `p` says that in the lowest guess the digit changes after peg `p`.
    pattern: u8,
}

impl Multiset {
    /// The number of distinct digits.
    #[inline(always)]
    pub fn distinct(&self) -> usize {
        self.pattern.count_ones() as usize + 1
    }

    /// The guess that has the distinct digits of these `slots`.
    #[inline(always)]
    pub fn arranged(&self, slots: Digits) -> Digits {
        slots.map(|slot| self.digits[usize::from(slot) % MAX_PEGS])
    }
}

/// Up to 64 batches of the orders in which the digits of multisets of one pattern can stand.
#[derive(Debug, Default)]
pub struct Arrangements {
    /// For each peg, which of the distinct digits is on it. Spare lanes repeat an order.
    pub batches: Vec<Batch>,
    pub len: usize,
    /// The batches as bit slices, transposed when first wanted.
    bit_slices: OnceLock<Vec<BitSlices>>,
}

impl Arrangements {
    /// Lists the orders of a pattern, ascending: all, or those that don't start with its lowest digit.
    fn all(pattern: u8, pegs: usize, may_start_lowest: bool) -> Vec<Self> {
        let changes_before = |peg: usize| (pattern & ((1 << peg) - 1)).count_ones() as u8;
        let next = |&(mut order): &Digits| step_to_next_order(&mut order[..pegs]).then_some(order);
        let orders = iter::successors(Some(std::array::from_fn(changes_before)), next);
        Self::of(orders.filter(|order| may_start_lowest || order[0] != 0))
    }

    /// Lists `orders`, in as many pieces as they take.
    pub fn of(orders: impl Iterator<Item = Digits>) -> Vec<Self> {
        let mut pieces = Vec::<Self>::new();
        for (index, order) in orders.enumerate() {
            pieces.resize_with(index / (WORD * LANES) + 1, Self::default);
            pieces[index / (WORD * LANES)].push(order);
        }
        pieces
    }

    /// Appends an order.
    pub fn push(&mut self, slots: Digits) {
        let (batch, lane) = (self.len / LANES, self.len % LANES);
        if lane == 0 {
            self.batches.push(Batch::repeating(slots));
        }
        self.batches[batch].0.iter_mut().zip(slots).for_each(|(line, slot)| line.0[lane] = slot);
        self.len += 1;
    }

    /// For each peg, which of the distinct digits is on it in the order numbered `index`.
    #[inline(always)]
    pub fn slots(&self, index: usize) -> Digits {
        let batch = &self.batches[index / LANES];
        std::array::from_fn(|peg| batch.0[peg].0[index % LANES])
    }

    /// The batches as bit slices. No order may be appended after this.
    #[inline(always)]
    pub fn bit_slices(&self) -> &[BitSlices] {
        self.bit_slices
            .get_or_init(|| self.batches.chunks(SLICED_BATCHES).map(BitSlices::new).collect())
    }

    /// The number of batches that may hold an order of `multiset` that is below `code`.
    #[inline(always)]
    pub fn batches_below(&self, multiset: &Multiset, code: Digits) -> usize {
        // Past the last peg `code` has zeros, so nothing there can be below it.
        let start = |batch| u64::from_be_bytes(self.digits(multiset, batch * LANES));
        (0..self.batches.len()).take_while(|&batch| start(batch) < u64::from_be_bytes(code)).count()
    }

    /// The digits of `multiset` in the order numbered `index`.
    #[inline(always)]
    pub fn digits(&self, multiset: &Multiset, index: usize) -> Digits {
        multiset.arranged(self.slots(index))
    }
}

/// Steps to the next permutation in ascending order, unless this is the last.
fn step_to_next_order(order: &mut [u8]) -> bool {
    let Some(pivot) = order.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        return false;
    };
    let tail = &mut order[pivot..];
    tail[1..].reverse();
    let successor = 1 + tail[1..].partition_point(|&slot| slot <= tail[0]);
    tail.swap(0, successor);
    true
}

/// Some of the [`Multisets`], in their order.
#[derive(Debug)]
pub struct Selection {
    /// Where each stands in the list.
    pub indices: Vec<u16>,
    /// Their copies, for the kernel.
    pub batches: Vec<Batch>,
}

/// Every multiset that a game's rules allow, in the order of their lowest guesses.
#[derive(Debug)]
pub struct Multisets {
    pub list: Vec<Multiset>,
    /// For each set of dead digits, the multisets that lead, picked when first wanted.
    leaders: Vec<OnceLock<Selection>>,
    /// For each pattern, its arrangements that don't start with its lowest digit, and all of them. They
    /// are listed when first wanted.
    arrangements: Vec<[OnceLock<Vec<Arrangements>>; 2]>,
    layout: Layout,
}

impl Multisets {
    /// Lists the multisets of a layout.
    pub fn new(layout: Layout) -> Self {
        let mut list = Vec::new();
        // Each digit is at least this far above the one before.
        let gap = usize::from(layout.rules.no_repeats());
        let mut sorted: Vec<_> = (0..layout.pegs).map(|peg| (peg * gap) as u8).collect();
        loop {
            list.push(Self::describe(layout, &sorted));
            let highest = |peg| layout.digits - 1 - (layout.pegs - 1 - peg) * gap;
            let rises = |&peg: &usize| usize::from(sorted[peg]) < highest(peg);
            let Some(peg) = (0..layout.pegs).rfind(rises) else { break };
            sorted[peg] += 1;
            (peg + 1..layout.pegs).for_each(|later| sorted[later] = sorted[later - 1] + gap as u8);
        }
        Self {
            leaders: (0..1 << layout.digits).map(|_| OnceLock::new()).collect(),
            list,
            arrangements: (0..1 << (layout.pegs - 1)).map(|_| Default::default()).collect(),
            layout,
        }
    }

    /// The multiset with these digits, which are in ascending order.
    fn describe(layout: Layout, sorted: &[u8]) -> Multiset {
        let (lowest, digits) = (layout.encode(sorted), [sorted[0]; MAX_PEGS]);
        let (slots, marks) = ([NO_SLOT; _], listed(lowest.copies));
        let digit_set = sorted.iter().fold(0, |set, digit| set | 1 << digit);
        let mut multiset = Multiset { lowest, digits, slots, digit_set, marks, pattern: 0 };
        multiset.slots[usize::from(sorted[0])] = 0;
        for (peg, pair) in sorted.windows(2).enumerate().filter(|(_, pair)| pair[0] != pair[1]) {
            multiset.pattern |= 1 << peg;
            let slot = multiset.pattern.count_ones() as u8;
            multiset.digits[usize::from(slot)] = pair[1];
            multiset.slots[usize::from(pair[1])] = slot;
        }
        multiset
    }

    /// Picks the multisets that are `wanted`.
    pub fn select(&self, wanted: &dyn Fn(&Multiset) -> bool) -> Selection {
        let all = 0..self.list.len() as u16;
        let indices: Vec<_> = all.filter(|&index| wanted(&self.list[usize::from(index)])).collect();
        let marks = |&index: &u16| self.list[usize::from(index)].marks;
        let batches = indices.chunks(LANES).map(|some| Batch::of_marks(some.iter().map(marks)));
        Selection { batches: batches.collect(), indices }
    }

    /// The multisets that lead by the dead digits of `equivalence`, whatever its fresh ones.
    pub fn leaders(&self, equivalence: Equivalence) -> &Selection {
        let leads = |set: &Multiset| equivalence.without_fresh_digits().leads(set.lowest);
        self.leaders[usize::from(equivalence.dead())].get_or_init(|| self.select(&leads))
    }

    /// The orders in which the digits of `multiset` may stand.
    pub fn arrangements(&self, multiset: &Multiset) -> &[Arrangements] {
        let may_start_lowest = self.layout.rules.allows_next(&[], multiset.digits[0]);
        self.arrangements[usize::from(multiset.pattern)][usize::from(may_start_lowest)]
            .get_or_init(|| Arrangements::all(multiset.pattern, self.layout.pegs, may_start_lowest))
    }
}
