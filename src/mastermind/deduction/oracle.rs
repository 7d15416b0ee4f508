//! Deciding by search whether any code fits some of a history's rows.
//!
//! A row's matches depend only on the multiset of a code's digits. So each multiset is listed with the
//! rows whose matches it gets right, and only the exact matches are left for backtracking.

use super::claim::Claim;
use super::knowledge::{Knowledge, Statements, byte_of, for_digit, low_bits};
use super::row_set::RowSet;
use crate::mastermind::{Code, History, Size};
use crate::support::hash::mix;
use crate::support::rng::SeededRng;
use crate::{Cancelled, Progress};

/// The search, for one history.
pub(super) struct Oracle<'a> {
    history: &'a History,
    progress: &'a Progress,
    /// The copies of each multiset that the rules allow, with the rows whose matches it gets right.
    multisets: Vec<(u128, RowSet)>,
    /// For each place and digit, the rows that have it there.
    guessed: [[u128; Size::MAX_DIGITS]; Size::MAX_PEGS],
    /// The codes found so far, with the rows that each fits. One of them often answers again.
    witnesses: Vec<(Code, Statements, RowSet)>,
}

/// For each number from 0, the rows that still lack more exact matches than that.
type Lacking = [u128; Size::MAX_PEGS + 1];

/// The search for an order of one multiset's digits.
struct Arrangement<'a> {
    guessed: &'a [[u128; Size::MAX_DIGITS]; Size::MAX_PEGS],
    rows: u128,
    /// The places, those with the fewest choices first, each with the digits that it may hold.
    places: Vec<(usize, u16)>,
    /// How many of each digit are still to place, and the digits that have any.
    counts: [u8; Size::MAX_DIGITS],
    left: u16,
    digits: [u8; Size::MAX_PEGS],
    /// A code that won't do.
    excluded: Option<Code>,
}

impl<'a> Oracle<'a> {
    /// Prepares the search. The history has no more rows than a [`RowSet`] holds.
    pub fn new(history: &'a History, progress: &'a Progress) -> Self {
        let mut guessed = [[0; Size::MAX_DIGITS]; Size::MAX_PEGS];
        let mut multisets = Vec::new();
        list_multisets(history, 0, history.size().pegs(), 0, &mut multisets);
        for (index, &clue) in history.clues().iter().enumerate() {
            let (own, bit) = (Statements::guessed(clue).copies, 1 << index);
            clue.filled().for_each(|(place, digit)| guessed[place][usize::from(digit)] |= bit);
            let wanted = clue.matches().map_or(clue.exact()..=Size::MAX_PEGS, |it| it..=it);
            for (copies, rows) in &mut multisets {
                let matches = (*copies & own).count_ones() as usize;
                rows.0 |= if wanted.contains(&matches) { bit } else { 0 };
            }
        }
        Self { history, progress, multisets, guessed, witnesses: Vec::new() }
    }

    /// Forgets the multisets that don't fit every row. From then on it is asked only about them all.
    pub fn keep_only_fitting(&mut self) {
        let all = self.all_rows();
        self.multisets.retain(|(_, rows)| *rows == all);
    }

    /// Every row.
    pub fn all_rows(&self) -> RowSet {
        RowSet::first(self.history.clues().len())
    }

    /// Tells whether some code fits these `rows` and what is `assumed`.
    pub fn allows(&mut self, rows: RowSet, assumed: Knowledge) -> Result<bool, Cancelled> {
        Ok(self.find(rows, assumed, None)?.is_some())
    }

    /// Tells whether some code but the `secret` fits these `rows`.
    pub fn allows_another(&mut self, rows: RowSet, secret: Code) -> Result<bool, Cancelled> {
        Ok(self.find(rows, Knowledge::default(), Some(secret))?.is_some())
    }

    /// Draws a code that fits every row, place by place. There is at least one.
    pub fn draw(&mut self, rng: &mut SeededRng) -> Result<Code, Cancelled> {
        let (size, mut known, mut code) =
            (self.history.size(), Knowledge::default(), [0; Size::MAX_PEGS]);
        for (place, drawn) in code.iter_mut().enumerate().take(size.pegs()) {
            let mut digits = Vec::from_iter(0..size.digits() as u8);
            rng.shuffle(&mut digits);
            for digit in digits {
                let more = known | Claim::Is { place, digit }.knowledge();
                if self.allows(self.all_rows(), more)? {
                    (known, *drawn) = (more, digit);
                    break;
                }
            }
        }
        Ok(Code::from_fn(size, |place| code[place]))
    }

    /// Finds such a code, other than any that is `excluded`.
    fn find(
        &mut self,
        rows: RowSet,
        assumed: Knowledge,
        excluded: Option<Code>,
    ) -> Result<Option<Code>, Cancelled> {
        let will_do = |&&(code, statements, fitted): &&(Code, Statements, RowSet)| {
            fitted.includes(rows) && assumed.fits(statements) && Some(code) != excluded
        };
        if let Some(&(code, ..)) = self.witnesses.iter().find(will_do) {
            return Ok(Some(code));
        }
        let found = self.search(rows, assumed, excluded)?;
        self.witnesses.extend(found.map(|code| {
            let fitted =
                self.history.clues().iter().enumerate().filter(|(_, row)| row.allows(code));
            (code, Statements::of(code), fitted.map(|(index, _)| index).collect())
        }));
        Ok(found)
    }

    /// Searches for one.
    fn search(
        &self,
        rows: RowSet,
        assumed: Knowledge,
        excluded: Option<Code>,
    ) -> Result<Option<Code>, Cancelled> {
        let size = self.history.size();
        let all = Statements::all(size);
        let mut assumed = Knowledge::default().with(assumed, all);
        if self.history.rules().no_leading_zero() {
            assumed.no = assumed.no | Statements::leading_zero();
        }
        let mut places =
            Vec::from_iter((0..size.pegs()).map(|it| (it, (all - assumed.no).digits_at(it))));
        places.sort_by_key(|(_, digits)| digits.count_ones());
        let lacking = std::array::from_fn(|count| {
            let lacks = |&row: &usize| self.history.clues()[row].exact() > count;
            RowSet::from_iter(rows.iter().filter(lacks)).0
        });
        let (counts, digits) = Default::default();
        let mut search = Arrangement {
            guessed: &self.guessed,
            rows: rows.0,
            places,
            counts,
            left: 0,
            digits,
            excluded,
        };
        for &(copies, fitted) in &self.multisets {
            if fitted.includes(rows)
                && copies & assumed.no.copies == 0
                && assumed.yes.copies & !copies == 0
            {
                self.progress.check()?;
                if search.arranges(copies, &lacking) {
                    return Ok(Some(Code::from_fn(size, |place| search.digits[place])));
                }
            }
        }
        Ok(None)
    }
}

impl Arrangement<'_> {
    /// Tells whether the digits of a multiset with these `copies` have an order that gives the rows
    /// the exact matches that they are `lacking`.
    fn arranges(&mut self, copies: u128, lacking: &Lacking) -> bool {
        self.counts =
            std::array::from_fn(|digit| byte_of(copies, digit as u8).trailing_ones() as u8);
        self.left =
            self.counts.iter().rev().fold(0, |left, &count| left << 1 | u16::from(count > 0));
        self.fills(0, lacking)
    }

    /// Tells whether the places after the first `filled` can be filled.
    fn fills(&mut self, filled: usize, lacking: &Lacking) -> bool {
        let Some(&(place, allowed)) = self.places.get(filled) else {
            return self.excluded.is_none_or(|code| code.digits() != &self.digits[..filled]);
        };
        let (mut choices, after) = (allowed & self.left, self.places.len() - filled - 1);
        while choices != 0 {
            let digit = choices.trailing_zeros() as usize;
            choices &= choices - 1;
            let hits = self.guessed[place][digit] & self.rows;
            // No row may get a match too many, or lack more than the later places can give.
            if hits & !lacking[0] != 0 || lacking[after] & !hits != 0 {
                continue;
            }
            let mut rest = Lacking::default();
            (0..after).for_each(|count| rest[count] = lacking[count] & !hits | lacking[count + 1]);
            (self.digits[place], self.counts[digit]) = (digit as u8, self.counts[digit] - 1);
            self.left &= !(u16::from(self.counts[digit] == 0) << digit);
            if self.fills(filled + 1, &rest) {
                return true;
            }
            (self.counts[digit], self.left) = (self.counts[digit] + 1, self.left | 1 << digit);
        }
        false
    }
}

/// Draws so many secrets that fit `history`, which can be explained. It always gives the same ones.
pub(crate) fn draw_secrets(
    history: &History,
    count: usize,
    progress: &Progress,
) -> Result<Vec<Code>, Cancelled> {
    let seed = history
        .rows()
        .iter()
        .flat_map(|row| row.guess().digits().to_vec())
        .fold(0, |sum, it| mix(sum ^ u64::from(it)));
    let (mut oracle, mut rng) = (Oracle::new(history, progress), SeededRng::new(seed));
    oracle.keep_only_fitting();
    (0..count).map(|_| oracle.draw(&mut rng)).collect()
}

/// Adds to a `list` each multiset that has these `copies`, and so many more `pegs` from `digit` up.
fn list_multisets(
    history: &History,
    digit: u8,
    pegs: usize,
    copies: u128,
    list: &mut Vec<(u128, RowSet)>,
) {
    if pegs == 0 {
        list.push((copies, RowSet::default()));
    } else if usize::from(digit) < history.size().digits() {
        let most = if history.rules().no_repeats() { 1 } else { pegs };
        for count in 0..=most {
            list_multisets(
                history,
                digit + 1,
                pegs - count,
                copies | for_digit(digit, low_bits(count)),
                list,
            );
        }
    }
}
