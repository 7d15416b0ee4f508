//! Counts and lists the secrets of a large game by their halves, without visiting every code.
//!
//! A code's exact matches with a row are those of its left half plus those of its right. So each
//! half gets a *key*, and two halves have the same key just when they add up in every row. The
//! matches of any kind depend only on the halves' *bags* of digits, of which there are 715 at most.
//! A secret is then any two halves of one key whose bags go together.

use std::ops::Range;

use crate::mastermind::solver::bit_code::{
    Digits, HOLE, MAX_PARTS, MAX_PEGS, digits_with_holes, part,
};
use crate::mastermind::solver::position::split::Sizes;
use crate::mastermind::{Clue, Code, Rules, Size};
use crate::support::rng::SeededRng;
use crate::{Cancelled, Progress};

/// The most pegs in a half.
const HALF: usize = MAX_PEGS / 2;
/// The digit on a peg that belongs to the other half. It matches none.
const BLANK: u8 = u8::MAX;

/// The digits on some of the pegs.
#[derive(Clone, Copy, Debug)]
struct Half {
    digits: Digits,
    bag: u16,
    key: u16,
}

impl Half {
    /// Lists the halves that fill these `pegs`, ascending, and the bags that they number.
    fn all(size: Size, pegs: Range<usize>) -> (Vec<Self>, Vec<Bag>) {
        let count = size.digits().pow(pegs.len() as u32);
        let (mut halves, mut bags) = (Vec::<Self>::new(), Vec::new());
        for index in 0..count {
            let (mut digits, mut rest) = ([BLANK; MAX_PEGS], index);
            for digit in digits[pegs.clone()].iter_mut().rev() {
                (*digit, rest) = ((rest % size.digits()) as u8, rest / size.digits());
            }
            let bag = Bag::of(&digits[pegs.clone()]);
            let number = bags.iter().rposition(|&known| known == bag).unwrap_or_else(|| {
                bags.push(bag);
                bags.len() - 1
            });
            halves.push(Self { digits, bag: number as u16, key: 0 });
        }
        (halves, bags)
    }

    /// How many of its pegs `guess` has right.
    fn exact(self, guess: &[u8]) -> usize {
        guess.iter().zip(self.digits).filter(|&(&guessed, held)| guessed == held).count()
    }

    /// The code that it makes with the `other` half.
    fn join(self, other: Self) -> Digits {
        (u64::from_ne_bytes(self.digits) & u64::from_ne_bytes(other.digits)).to_ne_bytes()
    }
}

/// Some digits in no order, as a bit for each of the first four copies of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Bag(u64);

impl Bag {
    /// All the bits that stand for `digit`.
    fn copies_of(digit: u8) -> u64 {
        ((1 << HALF) - 1) << (usize::from(digit) * HALF)
    }

    /// The bag of `digits`.
    fn of(digits: &[u8]) -> Self {
        digits.iter().fold(Self::default(), |bag, &digit| bag.with(digit))
    }

    /// This bag with one more copy of `digit`, unless it has four.
    fn with(self, digit: u8) -> Self {
        let free = !self.0 & Self::copies_of(digit);
        Self(self.0 | free & free.wrapping_neg())
    }

    /// Gives a way to count the matches of `guess` with a code of this bag and any other.
    fn matcher(self, guess: &[u8]) -> impl Fn(Self) -> usize + use<> {
        let (mut unpaired, mut paired, mut wanted) = (self.0, 0, Self::default());
        for &digit in guess.iter().filter(|&&digit| digit != HOLE) {
            match unpaired & Self::copies_of(digit) {
                0 => wanted = wanted.with(digit),
                copies => (unpaired, paired) = (unpaired ^ 1 << copies.ilog2(), paired + 1),
            }
        }
        move |other| paired + (wanted.0 & other.0).count_ones() as usize
    }
}

/// The codes that fit some rows, where digits may repeat.
#[derive(Clone, Debug)]
pub struct Halves {
    size: Size,
    /// The left halves, ascending.
    left: Vec<Half>,
    /// The right halves, by their keys and then ascending.
    right: Vec<Half>,
    /// The bags of the left halves, and of the right.
    bags: [Vec<Bag>; 2],
    /// For each left bag, whether each right bag goes with it.
    goes_with: Vec<Vec<bool>>,
}

impl Halves {
    /// All the codes of `size` that `rules` allow, which allow repeats.
    pub fn new(size: Size, rules: Rules) -> Self {
        let (mut left, left_bags) = Half::all(size, 0..size.pegs() / 2);
        let (mut right, right_bags) = Half::all(size, size.pegs() / 2..size.pegs());
        for halves in [&mut left, &mut right] {
            halves.retain(|half| rules.allows_next(&[], half.digits[0]));
        }
        let goes_with = vec![vec![true; right_bags.len()]; left_bags.len()];
        Self { size, left, right, bags: [left_bags, right_bags], goes_with }
    }

    /// Those of these codes that fit `rows` too.
    pub fn fitting(mut self, rows: &[Clue], progress: &Progress) -> Result<Self, Cancelled> {
        let mut distinct = Vec::new();
        for &row in rows {
            progress.check()?;
            if !distinct.contains(&row) {
                distinct.push(row);
                refine_keys(&mut self.left, &mut self.right, row);
                let [lefts, rights] = &self.bags;
                for (goes_with, &bag) in self.goes_with.iter_mut().zip(lefts) {
                    drop_partners(bag, rights, goes_with, row);
                }
            }
        }
        self.right.sort_by_key(|half| half.key);
        Ok(self)
    }

    /// The indices of those of `rows` whose removal alone lets one of these codes fit, ascending.
    pub fn suspects(self, rows: &[Clue], progress: &Progress) -> Result<Vec<usize>, Cancelled> {
        // If nothing fits even without all of them, no one of them is to blame.
        if self.count() == 0 {
            return Ok(Vec::new());
        }
        if rows.len() <= 1 {
            return Ok((0..rows.len()).collect());
        }
        let (early, late) = rows.split_at(rows.len() / 2);
        let mut found = self.clone().fitting(late, progress)?.suspects(early, progress)?;
        let later = self.fitting(early, progress)?.suspects(late, progress)?;
        found.extend(later.iter().map(|row| early.len() + row));
        Ok(found)
    }

    /// How many codes fit.
    pub fn count(&self) -> usize {
        self.sizes(Code::from_index(0, self.size)).iter().sum::<u32>() as usize
    }

    /// The codes that fit, ascending. What follows their last pegs means nothing.
    pub fn codes(&self) -> impl Iterator<Item = Digits> + '_ {
        self.left.iter().flat_map(move |&left| {
            let same_key = &self.right[with_key(&self.right, left.key, |half| half.key)];
            let fitting = same_key.iter().filter(move |&&right| self.fit(left, right));
            fitting.map(move |&right| left.join(right))
        })
    }

    /// Draws any code, and gives it if it fits.
    pub fn try_draw(&self, rng: &mut SeededRng) -> Option<Digits> {
        let (&left, &right) = (rng.pick(&self.left)?, rng.pick(&self.right)?);
        self.fit(left, right).then(|| left.join(right))
    }

    /// The sizes of the parts into which `guess` splits the codes that fit.
    pub fn sizes(&self, guess: Code) -> Sizes {
        let guess = guess.digits();
        let (mut sizes, rights) = ([0; MAX_PARTS], kinds(&self.right, guess));
        for left in kinds(&self.left, guess) {
            let common = self.bags[0][usize::from(left.half.bag)].matcher(guess);
            for right in &rights[with_key(&rights, left.half.key, |kind| kind.half.key)] {
                if self.fit(left.half, right.half) {
                    let common = common(self.bags[1][usize::from(right.half.bag)]);
                    sizes[part(common, left.exact + right.exact)] += left.count * right.count;
                }
            }
        }
        sizes
    }

    /// Whether these two make a code that fits.
    fn fit(&self, left: Half, right: Half) -> bool {
        left.key == right.key && self.goes_with[usize::from(left.bag)][usize::from(right.bag)]
    }
}

/// Tells apart the halves of one key by their exact matches with `row`, and drops those that no
/// longer have a partner.
fn refine_keys(left: &mut Vec<Half>, right: &mut [Half], row: Clue) {
    let (guess, exact) = (&digits_with_holes(row)[..row.pegs().len()], row.exact());
    let old_keys = right.iter().map(|half| usize::from(half.key) + 1).max().unwrap_or(0);
    let (mut new_keys, mut keys) = (vec![[None; MAX_PEGS + 1]; old_keys], 0);
    for half in right.iter_mut() {
        half.key = *new_keys[usize::from(half.key)][half.exact(guess)].get_or_insert_with(|| {
            keys += 1;
            keys - 1
        });
    }
    left.retain_mut(|half| {
        let lacking = exact.checked_sub(half.exact(guess));
        let key = lacking.and_then(|lacking| new_keys[usize::from(half.key)][lacking]);
        key.map(|key| half.key = key).is_some()
    });
}

/// Notes that `bag` no longer `goes_with` the `others` with which it lacks the matches of `row`.
fn drop_partners(bag: Bag, others: &[Bag], goes_with: &mut [bool], row: Clue) {
    let Some(wanted) = row.matches() else { return };
    let common = bag.matcher(&digits_with_holes(row)[..row.pegs().len()]);
    for (goes, &other) in goes_with.iter_mut().zip(others) {
        *goes = *goes && common(other) == wanted;
    }
}

/// Halves that neither the rows nor a guess tell apart.
struct Kind {
    /// One of them.
    half: Half,
    /// Their exact matches with the guess.
    exact: usize,
    count: u32,
}

/// The kinds of `halves` for `guess`, by their keys.
fn kinds(halves: &[Half], guess: &[u8]) -> Vec<Kind> {
    let name = |kind: &Kind| (kind.half.key, kind.half.bag, kind.exact);
    let each = halves.iter().map(|&half| Kind { half, exact: half.exact(guess), count: 1 });
    let mut kinds = Vec::from_iter(each);
    kinds.sort_by_key(name);
    kinds.dedup_by(|next, kept| {
        let is_same = name(next) == name(kept);
        kept.count += u32::from(is_same);
        is_same
    });
    kinds
}

/// Where the `items` with this `key` lie, as they are sorted by theirs.
fn with_key<T>(items: &[T], key: u16, key_of: impl Fn(&T) -> u16) -> Range<usize> {
    items.partition_point(|it| key_of(it) < key)..items.partition_point(|it| key_of(it) <= key)
}
