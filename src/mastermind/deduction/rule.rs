//! The techniques of the easy and the medium level, each as an inequality over statements.

use super::knowledge::{Knowledge, Statements, for_each_digit};
use super::row_set::RowSet;
use crate::mastermind::{History, Row, Size};

/// The most pegs in which two rows may differ and still be compared at a glance.
const MOST_SWAPPED: usize = 3;
/// The most rows whose matches are added up.
const MOST_ADDED: usize = 3;
/// How many of the first rows are added up with others. Later ones would add a great many rules.
const ROWS_ADDED: usize = 12;

/// Why an inequality holds. The matches of a row are its exact and its partial ones together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// A row has no more matches than its feedback says, and no fewer.
    MatchesAtMost(usize),
    MatchesAtLeast(usize),
    /// The same for its exact matches.
    ExactAtMost(usize),
    ExactAtLeast(usize),
    /// A row has no partial match, so each copy of this digit that it matches is in its place.
    InPlace(usize, u8),
    /// It also has this digit more often than it has matches, so any copy elsewhere would be a partial one.
    Spare(usize, u8),
    /// A place holds some digit.
    OnlyDigit(usize),
    /// Each copy of a digit needs a place.
    Room(u8),
    /// Each place that holds a digit needs a copy.
    Placed(u8),
    /// The matches of some rows that share no digit, or of none, leave only so many other pegs.
    RestAtMost(RowSet),
    /// They leave that many.
    RestAtLeast(RowSet),
    /// The first row's matches exceed the second's only by what the two don't share.
    MatchesCompared(usize, usize),
    /// The same for their exact matches.
    ExactCompared(usize, usize),
}

/// The true statements of `plus`, less those of `minus`, are at least `least`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rule {
    pub reason: Reason,
    pub plus: Statements,
    pub minus: Statements,
    least: isize,
}

impl Rule {
    /// By how much the inequality can still hold. It is broken if that is below zero.
    pub fn slack(&self, known: Knowledge) -> isize {
        (self.plus - known.no).len() as isize - (self.minus & known.yes).len() as isize - self.least
    }

    /// What newly follows from it, unless it is broken.
    pub fn conclusion(&self, known: Knowledge) -> Option<Knowledge> {
        let slack = u32::try_from(self.slack(known)).ok()?;
        let (yes, no) = (self.plus - known.settled(), self.minus - known.settled());
        // A copy goes with those before it. Losing one loses all after it, and gaining one gains all
        // before it, so with some slack the lowest or the highest still follow.
        Some(match slack {
            0 => Knowledge { yes, no },
            1..u8::BITS => {
                let copies = |copies| Statements { places: 0, copies };
                Knowledge {
                    yes: copies(
                        yes.copies & yes.copies >> slack & for_each_digit(u8::MAX >> slack),
                    ),
                    no: copies(no.copies & no.copies << slack & for_each_digit(u8::MAX << slack)),
                }
            }
            _ => Knowledge::default(),
        })
    }

    /// What its slack rests on.
    pub fn premises(&self, known: Knowledge) -> Knowledge {
        Knowledge { yes: self.minus & known.yes, no: self.plus & known.no }
    }

    /// Tells whether anything could still follow from it.
    pub fn is_open(&self, known: Knowledge) -> bool {
        !((self.plus | self.minus) - known.settled()).is_empty()
    }

    /// The rows that it comes from.
    pub fn rows(&self) -> RowSet {
        use Reason::*;
        match self.reason {
            MatchesAtMost(row)
            | MatchesAtLeast(row)
            | ExactAtMost(row)
            | ExactAtLeast(row)
            | InPlace(row, _)
            | Spare(row, _) => RowSet::from_iter([row]),
            OnlyDigit(_) | Room(_) | Placed(_) => RowSet::default(),
            RestAtMost(rows) | RestAtLeast(rows) => rows,
            MatchesCompared(one, other) | ExactCompared(one, other) => {
                RowSet::from_iter([one, other])
            }
        }
    }

    /// The rule that at least `count` of some `statements` are true.
    fn at_least(reason: Reason, statements: Statements, count: usize) -> Self {
        Self { reason, plus: statements, minus: Statements::default(), least: count as isize }
    }

    /// The rule that at most `count` are.
    fn at_most(reason: Reason, statements: Statements, count: usize) -> Self {
        Self { reason, plus: Statements::default(), minus: statements, least: -(count as isize) }
    }

    /// The rule that no fewer of `plus` are true than of `minus`.
    fn covering(reason: Reason, plus: Statements, minus: Statements) -> Self {
        Self { reason, plus, minus, least: 0 }
    }
}

/// The exact and the partial matches of a row together.
pub(super) fn matches(row: Row) -> usize {
    row.feedback().exact() + row.feedback().partial()
}

/// The rules that take one row at a time, or none, in the order in which a person would try them.
pub(super) fn easy_rules(history: &History) -> Vec<Rule> {
    let (size, all) = (history.size(), Statements::all(history.size()));
    let rows = || {
        history
            .rows()
            .iter()
            .enumerate()
            .map(|(index, &row)| (index, row, Statements::of(row.guess())))
    };
    let (mut plainest, mut rules) = (Vec::new(), Vec::new());
    for (index, row, guess) in rows() {
        let (copies, places, exact) =
            (guess.about_copies(), guess.about_places(), row.feedback().exact());
        let list = if matches(row) == 0 { &mut plainest } else { &mut rules };
        list.push(Rule::at_most(Reason::MatchesAtMost(index), copies, matches(row)));
        list.push(Rule::at_least(Reason::MatchesAtLeast(index), copies, matches(row)));
        list.push(Rule::at_least(Reason::ExactAtLeast(index), places, exact));
        list.push(Rule::at_most(Reason::ExactAtMost(index), places, exact));
    }
    rules.splice(..0, plainest);
    rules.extend(spare_rules(history));
    rules.extend(
        (0..size.pegs())
            .map(|place| Rule::at_least(Reason::OnlyDigit(place), all.about_place(place), 1)),
    );
    for (digit, own) in digits_in(all) {
        rules.push(Rule::covering(Reason::Room(digit), own.about_places(), own.about_copies()));
        rules.push(Rule::covering(Reason::Placed(digit), own.about_copies(), own.about_places()));
    }
    for (index, row, guess) in rows().filter(|(_, row, _)| row.feedback().partial() == 0) {
        let digits = digits_in(guess).filter(|_| matches(row) > 0);
        rules.extend(digits.map(|(digit, own)| {
            Rule::covering(Reason::InPlace(index, digit), own.about_places(), own.about_copies())
        }));
    }
    rules.extend(rest_rules(RowSet::default(), Statements::default(), 0, size));
    rules.extend(rows().flat_map(|(index, row, guess)| {
        rest_rules(RowSet::from_iter([index]), guess, matches(row), size)
    }));
    rules
}

/// The rules on each digit that a row with only exact matches has more often than those.
fn spare_rules(history: &History) -> Vec<Rule> {
    let (all, mut rules) = (Statements::all(history.size()), Vec::new());
    for (index, &row) in history.rows().iter().enumerate() {
        for (digit, own) in digits_in(Statements::of(row.guess())) {
            if row.feedback().partial() == 0
                && (1..own.about_places().len()).contains(&matches(row))
            {
                let elsewhere = (all.about_digit(digit) - own).about_places();
                rules.push(Rule::at_most(Reason::Spare(index, digit), elsewhere, 0));
            }
        }
    }
    rules
}

/// The rules that compare two rows or add some up, those on the most alike rows first.
pub(super) fn medium_rules(history: &History) -> Vec<Rule> {
    let rows = Vec::from_iter(history.rows().iter().map(|&row| (row, Statements::of(row.guess()))));
    let mut rules = Vec::new();
    for (one, &(row, guess)) in rows.iter().enumerate() {
        for (other, &(other_row, other_guess)) in rows.iter().enumerate() {
            let (plus, minus) = (guess - other_guess, other_guess - guess);
            let gains = [matches, |row: Row| row.feedback().exact()]
                .map(|count| count(row) as isize - count(other_row) as isize);
            let compared = [
                (
                    Reason::MatchesCompared(one, other),
                    plus.about_copies(),
                    minus.about_copies(),
                    gains[0],
                ),
                (
                    Reason::ExactCompared(one, other),
                    plus.about_places(),
                    minus.about_places(),
                    gains[1],
                ),
            ];
            let most = MOST_SWAPPED.min(history.size().pegs() - 1);
            let alike =
                compared.into_iter().filter(|(_, plus, ..)| (1..=most).contains(&plus.len()));
            rules.extend(alike.map(|(reason, plus, minus, least)| Rule {
                reason,
                plus,
                minus,
                least,
            }));
        }
    }
    rules.sort_by_key(|rule| rule.plus.len());
    rules.extend(sum_rules(&rows[..rows.len().min(ROWS_ADDED)], history.size()));
    rules
}

/// The rules on each two or three of `rows` that share no digit.
fn sum_rules(rows: &[(Row, Statements)], size: Size) -> Vec<Rule> {
    let (mut groups, mut rules) = (vec![(RowSet::default(), Statements::default(), 0)], Vec::new());
    for (index, &(row, guess)) in rows.iter().enumerate().filter(|(_, (row, _))| matches(*row) > 0)
    {
        for (group, guessed, sum) in groups.clone() {
            let count = group.iter().count();
            if count < MOST_ADDED && guessed.copies & guess.copies == 0 {
                let larger =
                    (group.union(RowSet::from_iter([index])), guessed | guess, sum + matches(row));
                rules.extend(
                    rest_rules(larger.0, larger.1, larger.2, size)
                        .into_iter()
                        .filter(|_| count > 0),
                );
                groups.push(larger);
            }
        }
    }
    rules
}

/// The two rules on the pegs that some `rows` leave, which have `guessed` these and `matched` so many.
fn rest_rules(rows: RowSet, guessed: Statements, matched: usize, size: Size) -> [Rule; 2] {
    let (others, rest) =
        ((Statements::all(size) - guessed).about_copies(), size.pegs().saturating_sub(matched));
    [
        Rule::at_most(Reason::RestAtMost(rows), others, rest),
        Rule::at_least(Reason::RestAtLeast(rows), others, rest),
    ]
}

/// Each digit that some of `statements` are about, with those.
fn digits_in(statements: Statements) -> impl Iterator<Item = (u8, Statements)> {
    let each = (0..Size::MAX_DIGITS as u8).map(move |digit| (digit, statements.about_digit(digit)));
    each.filter(|(_, own)| !own.is_empty())
}
