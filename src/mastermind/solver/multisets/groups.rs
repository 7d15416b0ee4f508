//! A large set of secrets, grouped by their multisets. A class is then so many whole groups.

use rustc_hash::FxHashMap;

use super::classes::ClassSizes;
use super::list::Multiset;
use crate::mastermind::solver::bit_code::{BitCode, Digits, Layout, MAX_PEGS, NO_MARK, WORD};
use crate::mastermind::solver::kernel::{BLOCK_SECRETS, Blocks, Kernel, Unsliced};

/// About the most multisets that the secrets of a position have.
const USUAL_MULTISETS: usize = 4096;

/// For each class, how many of its secrets have each [`mark`] of the places.
pub type ClassTallies = [[u32; WORD]; MAX_PEGS + 1];

/// The number of the mark for `digit` on `peg`, where that is in `slot` of a multiset.
///
/// A wide layout has too many marks for a word, so each multiset numbers those of its own digits.
#[inline(always)]
pub fn mark(layout: Layout, peg: usize, slot: usize, digit: u8) -> usize {
    if layout.is_wide {
        peg * MAX_PEGS + slot
    } else {
        layout.first_place(peg) + usize::from(digit)
    }
}

/// The multisets of some secrets.
#[derive(Debug)]
pub struct Counted {
    /// The copies of each multiset, and how many secrets have it.
    pub counts: Vec<(u64, usize)>,
    /// For each secret, where its multiset stands among those. No game has more than 24,310.
    numbers: Vec<u16>,
}

impl Counted {
    /// Counts the multisets of `secrets`.
    pub fn new(secrets: &[BitCode]) -> Self {
        let (mut counts, mut known) = (Vec::new(), FxHashMap::default());
        known.reserve(secrets.len().min(USUAL_MULTISETS));
        let number = |secret: &BitCode| {
            let number = *known.entry(secret.copies).or_insert_with(|| {
                counts.push((secret.copies, 0));
                counts.len() - 1
            });
            counts[number].1 += 1;
            number as u16
        };
        Self { numbers: secrets.iter().map(number).collect(), counts }
    }
}

/// A count for each [`mark`], aligned for vectors.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
struct Tally([u16; WORD]);

/// The secrets that have one multiset.
#[derive(Debug)]
struct Group {
    copies: u64,
    /// A bit for each digit that they hold.
    digits: u16,
    /// How many have each [`mark`]. No multiset has more than 40,320 arrangements.
    tally: Tally,
    /// Their number.
    len: usize,
    /// The first of their blocks.
    first: usize,
}

impl Group {
    /// A group of `len` secrets that have these `copies`, with nothing tallied.
    fn new(layout: Layout, (copies, len): (u64, usize), first: usize) -> Self {
        let held = (0..layout.digits as u8).filter(|&digit| copies & layout.copies_of(digit) != 0);
        let digits = held.fold(0, |digits, digit| digits | 1 << digit);
        Self { copies, digits, tally: Tally([0; WORD]), len, first }
    }

    /// How many digits these secrets have in common with `multiset`.
    #[inline(always)]
    fn class(&self, multiset: &Multiset) -> usize {
        (self.copies & multiset.lowest.copies).count_ones() as usize
    }

    /// The slot of `digit` among this group's digits, in a wide layout, or else [`NO_MARK`].
    #[inline(always)]
    fn slot(&self, digit: u8) -> u8 {
        let below = (self.digits & ((1 << digit) - 1)).count_ones() as u8;
        if self.digits & 1 << digit == 0 { NO_MARK } else { below }
    }

    /// The [`mark`]s of a secret of this group that has these `places`.
    #[inline(always)]
    fn marks(&self, layout: Layout, places: u64) -> u64 {
        if !layout.is_wide {
            return places;
        }
        let digits = layout.digits_of(places).into_iter().enumerate().take(layout.pegs);
        digits.fold(0, |marks, (peg, digit)| {
            marks | 1 << mark(layout, peg, self.slot(digit).into(), digit)
        })
    }
}

/// The secrets, by their multisets.
#[derive(Debug)]
pub struct Groups {
    kernel: Kernel,
    groups: Vec<Group>,
    /// The places of the secrets, with each group in blocks of its own.
    places: Blocks,
    /// The lengths of runs of groups whose tallies can be summed in 16 bits.
    runs: Vec<usize>,
}

impl Groups {
    /// Groups `secrets`.
    pub fn new(kernel: Kernel, secrets: &[BitCode]) -> Self {
        let Counted { counts, numbers } = Counted::new(secrets);
        let (mut groups, mut end) = (Vec::with_capacity(counts.len()), 0);
        for &count in &counts {
            groups.push(Group::new(kernel.layout, count, end));
            end += count.1.div_ceil(BLOCK_SECRETS);
        }
        let mut next: Vec<_> = groups.iter().map(|group| group.first * BLOCK_SECRETS).collect();
        let mut unsliced = Unsliced::new(end);
        let places = kernel.scalar(
            #[inline(always)]
            || {
                for (secret, number) in secrets.iter().zip(numbers.into_iter().map(usize::from)) {
                    unsliced.set(next[number], groups[number].marks(kernel.layout, secret.places));
                    next[number] += 1;
                }
                let places = unsliced.sliced(secrets.len());
                for group in &mut groups {
                    group.tally = Tally(places.piece(group.first, group.len).tally());
                }
                places
            },
        );
        let (mut runs, mut len, mut held) = (Vec::new(), 0, 0);
        for (_, count) in counts {
            if held + count > usize::from(u16::MAX) {
                runs.push(len);
                (len, held) = (0, 0);
            }
            (len, held) = (len + 1, held + count);
        }
        runs.push(len);
        Self { kernel, groups, places, runs }
    }

    /// The number of groups.
    pub fn len(&self) -> usize {
        self.groups.len()
    }

    /// The copies of each group, and its number of secrets.
    pub fn counts(&self) -> Vec<(u64, usize)> {
        self.groups.iter().map(|group| (group.copies, group.len)).collect()
    }

    /// The sizes and the tallies of the classes that `multiset` makes.
    #[inline(always)]
    pub fn tally(&self, multiset: &Multiset) -> (ClassSizes, ClassTallies) {
        let (mut sizes, mut tallies) = (ClassSizes::default(), [[0; WORD]; MAX_PEGS + 1]);
        let mut rest = self.groups.as_slice();
        for &len in &self.runs {
            let mut sums = [Tally([0; WORD]); MAX_PEGS + 1];
            for group in rest.split_off(..len).unwrap_or_default() {
                let class = group.class(multiset);
                sizes[class] += group.len;
                if self.kernel.layout.is_wide {
                    let slots = multiset.digits.map(|digit| group.slot(digit));
                    add_by_slots(&mut sums[class].0, &group.tally.0, slots);
                } else {
                    sums[class]
                        .0
                        .iter_mut()
                        .zip(group.tally.0)
                        .for_each(|(sum, count)| *sum += count);
                }
            }
            for (tallies, sums) in tallies.iter_mut().zip(&sums) {
                tallies.iter_mut().zip(sums.0).for_each(|(tally, sum)| *tally += u32::from(sum));
            }
        }
        (sizes, tallies)
    }

    /// Replaces `blocks` with where a class holds the digits of `multiset`.
    #[inline(always)]
    pub fn slice(&self, common: usize, multiset: &Multiset, blocks: &mut Blocks) {
        let class = self.groups.iter().filter(|group| group.class(multiset) == common);
        let piece = |group: &Group| self.places.piece(group.first, group.len);
        blocks.make_room_for(&self.places);
        if self.kernel.layout.is_wide {
            let slots = |group: &Group| multiset.digits.map(|digit| group.slot(digit));
            self.kernel.join_by_slots(class.map(|group| (piece(group), slots(group))), blocks);
        } else {
            self.kernel.join(class.map(piece), multiset.digits, blocks);
        }
    }
}

/// Adds a group's `tally` to the `sums` of a multiset whose digits are in these `slots` there.
#[inline(always)]
fn add_by_slots(sums: &mut [u16; WORD], tally: &[u16; WORD], slots: Digits) {
    for (sums, tally) in sums.chunks_exact_mut(MAX_PEGS).zip(tally.chunks_exact(MAX_PEGS)) {
        for (sum, slot) in sums.iter_mut().zip(slots) {
            *sum += tally.get(usize::from(slot)).copied().unwrap_or(0);
        }
    }
}
