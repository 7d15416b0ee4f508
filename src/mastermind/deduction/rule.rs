//! The techniques of the easy and the medium level, each as an inequality over statements.

use super::knowledge::{Knowledge, Statements, for_each_digit};
use super::row_set::RowSet;
use crate::mastermind::{Clue, History, Size};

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
    /// The rules of the game allow no leading zero.
    NoLeadingZero,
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
            NoLeadingZero | OnlyDigit(_) | Room(_) | Placed(_) => RowSet::default(),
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

/// A row of a history, and the statements that its guess makes.
#[derive(Clone, Copy)]
struct Guessed {
    index: usize,
    clue: Clue,
    guess: Statements,
}

/// The rows of `history`.
fn rows(history: &History) -> impl Iterator<Item = Guessed> {
    let clues = history.clues().iter().enumerate();
    clues.map(|(index, &clue)| Guessed { index, clue, guess: Statements::guessed(clue) })
}

/// Those that have some exact matches, and are known to have no partial one.
fn rows_in_place(history: &History) -> impl Iterator<Item = Guessed> {
    rows(history).filter(|row| row.clue.partial() == Some(0) && row.clue.exact() > 0)
}

/// The rules that take one row at a time, or none, in the order in which a person would try them.
pub(super) fn easy_rules(history: &History) -> Vec<Rule> {
    let (size, all) = (history.size(), Statements::all(history.size()));
    let (mut plainest, mut rules) = (Vec::new(), Vec::new());
    if history.rules().no_leading_zero() {
        plainest.push(Rule::at_most(Reason::NoLeadingZero, Statements::leading_zero(), 0));
    }
    for Guessed { index, clue, guess } in rows(history) {
        let (copies, places) = (guess.about_copies(), guess.about_places());
        let list = if clue.matches() == Some(0) { &mut plainest } else { &mut rules };
        if let Some(matches) = clue.matches() {
            list.push(Rule::at_most(Reason::MatchesAtMost(index), copies, matches));
            list.push(Rule::at_least(Reason::MatchesAtLeast(index), copies, matches));
        }
        list.push(Rule::at_least(Reason::ExactAtLeast(index), places, clue.exact()));
        list.push(Rule::at_most(Reason::ExactAtMost(index), places, clue.exact()));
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
    for Guessed { index, guess, .. } in rows_in_place(history) {
        rules.extend(digits_in(guess).map(|(digit, own)| {
            Rule::covering(Reason::InPlace(index, digit), own.about_places(), own.about_copies())
        }));
    }
    rules.extend(rest_rules(RowSet::default(), Statements::default(), 0, size));
    for Guessed { index, clue, guess } in rows(history) {
        let rest = |matches| rest_rules(RowSet::from_iter([index]), guess, matches, size);
        rules.extend(clue.matches().into_iter().flat_map(rest));
    }
    rules
}

/// The rules on each digit that a row with only exact matches has more often than those.
fn spare_rules(history: &History) -> Vec<Rule> {
    let (all, mut rules) = (Statements::all(history.size()), Vec::new());
    for Guessed { index, clue, guess } in rows_in_place(history) {
        for (digit, own) in digits_in(guess) {
            if clue.exact() < own.about_places().len() {
                let elsewhere = (all.about_digit(digit) - own).about_places();
                rules.push(Rule::at_most(Reason::Spare(index, digit), elsewhere, 0));
            }
        }
    }
    rules
}

/// The rules that compare two rows or add some up, those on the most alike rows first.
pub(super) fn medium_rules(history: &History) -> Vec<Rule> {
    let (rows, mut rules) = (Vec::from_iter(rows(history)), Vec::new());
    let most = MOST_SWAPPED.min(history.size().pegs() - 1);
    for &one in &rows {
        let compared = rows.iter().flat_map(|&other| comparisons(one, other)).flatten();
        rules.extend(compared.filter(|rule| (1..=most).contains(&rule.plus.len())));
    }
    rules.sort_by_key(|rule| rule.plus.len());
    rules.extend(sum_rules(&rows[..rows.len().min(ROWS_ADDED)], history.size()));
    rules
}

/// The rules on what `one` row gains over an `other`, in all its matches and in its exact ones. Rows
/// that leave different holes empty aren't alike enough to compare.
fn comparisons(one: Guessed, other: Guessed) -> [Option<Rule>; 2] {
    let (plus, minus) = (one.guess - other.guess, other.guess - one.guess);
    let has_same_holes = || one.clue.filled().map(|it| it.0).eq(other.clue.filled().map(|it| it.0));
    let compare =
        |reason, about: fn(Statements) -> Statements, count: fn(Clue) -> Option<usize>| {
            let least = count(one.clue)? as isize - count(other.clue)? as isize;
            has_same_holes().then(|| Rule { reason, plus: about(plus), minus: about(minus), least })
        };
    let (index, other_index) = (one.index, other.index);
    [
        compare(
            Reason::MatchesCompared(index, other_index),
            Statements::about_copies,
            Clue::matches,
        ),
        compare(Reason::ExactCompared(index, other_index), Statements::about_places, |it| {
            Some(it.exact())
        }),
    ]
}

/// The rules on each two or three of `rows` that share no digit.
fn sum_rules(rows: &[Guessed], size: Size) -> Vec<Rule> {
    let (mut groups, mut rules) = (vec![(RowSet::default(), Statements::default(), 0)], Vec::new());
    for &Guessed { index, clue, guess } in rows {
        let Some(matches @ 1..) = clue.matches() else { continue };
        for (group, guessed, sum) in groups.clone() {
            let count = group.iter().count();
            if count < MOST_ADDED && guessed.copies & guess.copies == 0 {
                let larger =
                    (group.union(RowSet::from_iter([index])), guessed | guess, sum + matches);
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
