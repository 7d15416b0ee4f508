//! Finds guesses that split the secrets alike, so that only the lowest of them is tried.
//!
//! Three things make guesses alike. *Fresh* digits, which no guess has used, can stand in for one
//! another. So can *dead* digits, which no possible secret holds. And a *mirror*, a swapping of
//! pegs and digits that leaves every earlier guess as it was, maps the secrets onto themselves.
//! A guess is dropped only when a lower one is shown to be like it, so ties break as they would
//! without any of this.
//!
//! A guess that the rules allow is only ever like another that they allow. Swapping keeps digits
//! different and secrets possible, and dead digits all take one name only where they may repeat.
//! The rule against a leading zero is kept as if a guess had a 0 in its first hole and nothing else,
//! and 0 then never counts as dead.

use crate::mastermind::Size;
use crate::mastermind::solver::bit_code::{BitCode, Digits, HOLE, Layout, MAX_PEGS};

/// A table from each digit to another. A [`HOLE`] stays as it is.
type Renaming = [u8; Size::MAX_DIGITS + 1];

/// The renaming that changes nothing.
const SAME_DIGITS: Renaming = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, HOLE];

/// Swaps some pairs of pegs and some pairs of digits.
#[derive(Clone, Copy, Debug)]
struct Mirror {
    pegs: [u8; MAX_PEGS],
    digits: Renaming,
}

impl Mirror {
    /// Extends this mirror to the `fresh` digits of `guess` so that it keeps `guess`, if it can.
    fn keeping(mut self, guess: &[u8], mut fresh: u16) -> Option<Self> {
        for (&digit, &peg) in guess.iter().zip(&self.pegs) {
            let partner = guess[usize::from(peg)];
            let pair = 1 << digit | 1 << partner;
            if fresh & pair == pair {
                self.digits.swap(digit.into(), partner.into());
                fresh &= !pair;
            }
            if self.digits[usize::from(digit)] != partner {
                return None;
            }
        }
        Some(self)
    }
}

/// The symmetries that the guesses so far have left.
#[derive(Clone, Debug)]
pub struct Symmetry {
    layout: Layout,
    mirrors: Vec<Mirror>,
    /// A bit for each digit that no guess has used.
    fresh: u16,
}

impl Symmetry {
    /// The symmetries before any guess.
    pub fn new(layout: Layout) -> Self {
        let mut mirrors = vec![Mirror { pegs: [0, 1, 2, 3, 4, 5, 6, 7], digits: SAME_DIGITS }];
        for high in 1..layout.pegs {
            for index in 0..mirrors.len() {
                let mirror = mirrors[index];
                for low in (0..high).filter(|&low| usize::from(mirror.pegs[low]) == low) {
                    let mut extended = mirror;
                    extended.pegs.swap(low, high);
                    mirrors.push(extended);
                }
            }
        }
        mirrors.remove(0);
        let all = Self { layout, mirrors, fresh: (1 << layout.digits) - 1 };
        match layout.rules.no_leading_zero() {
            true => all.after_digits(std::array::from_fn(|peg| if peg == 0 { 0 } else { HOLE })),
            false => all,
        }
    }

    /// The symmetries that are left after `guess`.
    pub fn after(&self, guess: BitCode) -> Self {
        self.after_digits(self.layout.digits_of(guess.places))
    }

    /// The same for a `guess` that may have a [`HOLE`].
    pub fn after_digits(&self, guess: Digits) -> Self {
        let guess = &guess[..self.layout.pegs];
        let mirrors = self.mirrors.iter().filter_map(|mirror| mirror.keeping(guess, self.fresh));
        let fresh = guess.iter().fold(self.fresh, |fresh, digit| fresh & !(1 << digit));
        Self { layout: self.layout, mirrors: mirrors.collect(), fresh }
    }

    /// Whether every guess is like every other, as at the start of a game without repeats.
    pub fn is_complete(&self) -> bool {
        self.layout.rules.no_repeats() && self.fresh.count_ones() as usize == self.layout.digits
    }

    /// What is alike when `secrets` remain.
    pub fn among(&self, secrets: &[BitCode]) -> Equivalence<'_> {
        let layout = self.layout;
        let (mut held, every_digit) = (0, layout.first_copies());
        for secret in secrets {
            held |= secret.copies;
            if held & every_digit == every_digit {
                break;
            }
        }
        let digits = (0..layout.digits as u8).filter(|&digit| held & layout.copies_of(digit) == 0);
        let all =
            Equivalence { layout, mirrors: &self.mirrors, fresh: self.fresh, dead: 0, spare: 0 };
        all.with_dead(digits)
    }
}

/// Tells which guesses are alike for one set of secrets.
#[derive(Clone, Copy, Debug)]
pub struct Equivalence<'a> {
    layout: Layout,
    mirrors: &'a [Mirror],
    /// A bit for each fresh digit that isn't dead.
    fresh: u16,
    /// A bit for each dead digit.
    dead: u16,
    /// The copies of all the dead digits but the lowest.
    spare: u64,
}

impl Equivalence<'_> {
    /// The same, but with these `digits` dead, which are ascending and include any dead before.
    fn with_dead(self, digits: impl Iterator<Item = u8>) -> Self {
        let (mut dead, mut spare) = (0_u16, 0);
        for digit in digits.filter(|&digit| digit != 0 || !self.layout.rules.no_leading_zero()) {
            spare |= if dead == 0 { 0 } else { self.layout.copies_of(digit) };
            dead |= 1 << digit;
        }
        let fresh = self.fresh & !dead;
        // One fresh digit has none to stand in for.
        let fresh = if fresh.is_power_of_two() { 0 } else { fresh };
        Self { fresh, dead, spare, ..self }
    }

    /// The same, but a *settled* digit, which all `secrets` hold on the same pegs, is dead too.
    ///
    /// Such a digit adds the same to every feedback. Renaming it keeps which secrets share a part,
    /// but neither their feedback nor whether the guess can win.
    pub fn with_settled_digits(self, secrets: &[BitCode]) -> Self {
        let (layout, mut telling) = (self.layout, 0_u16);
        let first = layout.digits_of(secrets[0].places);
        for secret in secrets {
            for (digit, other) in layout.digits_of(secret.places).into_iter().zip(first) {
                telling |= if digit == other { 0 } else { 1 << digit | 1 << other };
            }
        }
        self.with_dead((0..layout.digits as u8).filter(|digit| telling & 1 << digit == 0))
    }

    /// A bit for each dead digit.
    pub fn dead(&self) -> u16 {
        self.dead
    }

    /// The same, but telling fresh digits apart.
    pub fn without_fresh_digits(self) -> Self {
        Self { fresh: 0, ..self }
    }

    /// The same, but telling all guesses apart.
    pub fn without_any(self) -> Self {
        Self { mirrors: &[], fresh: 0, dead: 0, spare: 0, ..self }
    }

    /// A rough figure for how many guesses are like each one.
    pub fn richness(&self) -> usize {
        (self.mirrors.len() + 1) * self.fresh.count_ones().max(1) as usize
    }

    /// Whether [`Self::renamed`] leaves alone the guesses of every multiset that leads.
    pub fn keeps_order(&self) -> bool {
        self.fresh == 0
    }

    /// Whether the multiset of `guess` is the lowest of those that differ by renaming digits.
    #[inline(always)]
    pub fn leads(&self, guess: BitCode) -> bool {
        let has_lowest_dead = || match self.layout.rules.no_repeats() {
            true => self.favours_lowest(self.dead, guess),
            false => guess.copies & self.spare == 0,
        };
        (self.fresh == 0 || self.favours_lowest(self.fresh, guess)) && has_lowest_dead()
    }

    /// Whether `guess` holds each of `digits` no more often than the one before.
    fn favours_lowest(&self, mut digits: u16, guess: BitCode) -> bool {
        let (width, copies, mut most) =
            (self.layout.most_copies(), self.layout.copies_of(0), u64::MAX);
        while digits != 0 {
            let held = guess.copies >> (digits.trailing_zeros() as usize * width) & copies;
            if held > most {
                return false;
            }
            (digits, most) = (digits & (digits - 1), held);
        }
        true
    }

    /// The lowest renaming of `guess`, whose multiset leads.
    pub fn renamed(&self, mut guess: Digits) -> Digits {
        if !self.keeps_order() {
            let mut renamer = Renamer::new(self);
            for digit in &mut guess[..self.layout.pegs] {
                *digit = renamer.rename(*digit);
            }
        }
        guess
    }

    /// Whether no guess that starts like this is known to be like a lower one.
    pub fn is_lowest(&self, start: &[u8]) -> bool {
        let mut renamer = Renamer::new(self);
        start.iter().all(|&digit| renamer.rename(digit) == digit)
            && !self.mirrors.iter().any(|mirror| self.lowers(mirror, start))
    }

    /// Whether `mirror` and a renaming lower every guess that starts like this.
    fn lowers(&self, mirror: &Mirror, start: &[u8]) -> bool {
        let mut renamer = Renamer::new(self);
        for (&digit, &peg) in start.iter().zip(&mirror.pegs) {
            let Some(&source) = start.get(usize::from(peg)) else { return false };
            let image = renamer.rename(mirror.digits[usize::from(source)]);
            if image != digit {
                return image < digit;
            }
        }
        false
    }

    /// The codes that the rules allow and that aren't known to be like a lower one, ascending.
    pub fn distinct_guesses(&self) -> Vec<BitCode> {
        let mut guesses = Vec::new();
        self.complete(&mut Vec::new(), &mut guesses);
        guesses
    }

    /// Appends the distinct guesses that begin with `start`.
    fn complete(&self, start: &mut Vec<u8>, guesses: &mut Vec<BitCode>) {
        if start.len() == self.layout.pegs {
            return guesses.push(self.layout.encode(start));
        }
        for digit in 0..self.layout.digits as u8 {
            if !self.layout.rules.allows_next(start, digit) {
                continue;
            }
            start.push(digit);
            if self.is_lowest(start) {
                self.complete(start, guesses);
            }
            start.pop();
        }
    }
}

/// Gives each digit of a guess, from the left, the lowest name that it can have.
struct Renamer {
    names: Renaming,
    dead: u16,
    /// The names that a dead digit may still take.
    dead_names: u16,
    no_repeats: bool,
    /// The fresh digits that haven't been met.
    unmet: u16,
    /// The fresh digits that haven't been given out as names.
    unused: u16,
}

impl Renamer {
    /// A renamer at the start of a guess.
    fn new(equivalence: &Equivalence) -> Self {
        let (Equivalence { dead, fresh, .. }, no_repeats) =
            (*equivalence, equivalence.layout.rules.no_repeats());
        Self { names: SAME_DIGITS, dead, dead_names: dead, no_repeats, unmet: fresh, unused: fresh }
    }

    /// The name of the next digit.
    fn rename(&mut self, digit: u8) -> u8 {
        if self.dead & 1 << digit != 0 {
            let name = self.dead_names.trailing_zeros();
            self.dead_names ^= u16::from(self.no_repeats) << name;
            return name as u8;
        }
        if self.unmet & 1 << digit != 0 {
            self.names[usize::from(digit)] = self.unused.trailing_zeros() as u8;
            self.unmet &= !(1 << digit);
            self.unused &= self.unused - 1;
        }
        self.names[usize::from(digit)]
    }
}
