//! Putting an argument about the secret into words.

use std::cmp::{Reverse, max_by_key};

use super::claim::Claim;
use super::derivation::Argument;
use super::knowledge::{Knowledge, Statements};
use super::phrases::{Names, its_pegs, numbered, places, several};
use super::reasoner::Inference;
use super::row_set::RowSet;
use super::rule::Reason;
use crate::mastermind::History;
use crate::support::text::{capitalised, number_word};

/// What the sentences about one history are made from.
pub(super) struct Wording<'a> {
    pub history: &'a History,
    pub names: &'a Names,
}

impl Wording<'_> {
    /// Words an `argument` for some of its `claims`, which these `rows` imply.
    pub fn of(&self, argument: &Argument, claims: &[Claim], rows: RowSet) -> String {
        let follows = self.names.stated(claims);
        let sentences = match argument {
            Argument::Direct(inference) => {
                vec![self.inferred(&Inference { claims: claims.to_vec(), ..*inference })]
            }
            Argument::Refutation(supposed, chain) => {
                let mut sentences = vec![format!(
                    "suppose {}.",
                    self.names.supposed(*supposed, self.history.size())
                )];
                sentences.extend(chain.iter().map(|it| match &it.claims[..] {
                    [] => format!(
                        "{} {}.",
                        if chain.len() > 1 { "but then" } else { "then" },
                        self.conflict(it)
                    ),
                    _ => self.inferred(it),
                }));
                [sentences, vec![format!("so {follows}.")]].concat()
            }
            Argument::Search => {
                vec![format!("only this fits {}: {follows}.", numbered("row", rows.iter()))]
            }
        };
        Vec::from_iter(sentences.iter().map(|it| capitalised(it))).join(" ")
    }

    /// Words an `inference`. A comparison of rows is enough for one sentence, so its premises get another.
    fn inferred(&self, inference: &Inference) -> String {
        let (rule, follows) = (inference.rule, self.names.stated(&inference.claims));
        let (reason, premises) =
            (self.reason(inference), Claim::all_of(rule.premises(inference.known)));
        match rule.reason {
            Reason::MatchesCompared(..) | Reason::ExactCompared(..) if !premises.is_empty() => {
                format!(
                    "{reason}. As {}, that works out only if {follows}.",
                    self.names.stated(&premises)
                )
            }
            _ => format!("{reason}, so {follows}."),
        }
    }

    /// Why an `inference` holds, as a clause that "so" can follow.
    fn reason(&self, inference: &Inference) -> String {
        let Inference { rule, known, .. } = *inference;
        let (names, premises) = (self.names, rule.premises(known));
        match rule.reason {
            Reason::MatchesAtMost(row) => self.matches_at_most(row, premises.yes),
            Reason::MatchesAtLeast(row) => self.matches_at_least(row, inference),
            Reason::ExactAtMost(row) => self.exact_at_most(row, premises.yes),
            Reason::ExactAtLeast(row) => self.exact_at_least(row, rule.plus - known.no),
            Reason::InPlace(row, _) => self.given(
                format!("whatever is right in row {} is in its place", row + 1),
                ", and",
                premises,
            ),
            Reason::Spare(row, digit) => self.spare(row, digit),
            Reason::NoLeadingZero => format!("no code starts with {}", names.digit(0)),
            Reason::OnlyDigit(place) => {
                format!("every other {} is ruled out of place {}", names.noun(), place + 1)
            }
            Reason::Room(digit) => self.room(digit, known),
            Reason::Placed(digit) => match premises.yes {
                placed if placed.len() == 1 => {
                    format!("the only {} is in {}", names.digit(digit), places(placed))
                }
                placed => format!(
                    "the only {} are in {}",
                    names.copies(digit, placed.len()),
                    places(placed)
                ),
            },
            Reason::RestAtMost(rows) => self.rest_at_most(rows, premises.yes),
            Reason::RestAtLeast(rows) => self.rest_at_least(rows, rule.plus - known.no),
            Reason::MatchesCompared(one, other) => {
                let mut rows = [(one, rule.plus), (other, rule.minus)];
                rows.sort_by_key(|&(row, _)| Reverse(self.matches(row)));
                let gain = more(self.matches(one).abs_diff(self.matches(other)));
                let [(high, new), (low, old)] =
                    rows.map(|(row, own)| (row + 1, names.listed_copies(own)));
                format!("row {high} has {new} where row {low} has {old}, and gets {gain} right")
            }
            Reason::ExactCompared(one, other) => {
                let (rows, high) = (
                    numbered("row", rule.rows().iter()),
                    max_by_key(one, other, |&it| self.exact(it)),
                );
                let gain = more(self.exact(one).abs_diff(self.exact(other)));
                let differ = format!("{rows} differ only in {}", places(rule.plus));
                format!("{differ}, and row {} has {gain} in place", high + 1)
            }
        }
    }

    /// A `clause`, and after a `joint` any `premises`.
    fn given(&self, clause: String, joint: &str, premises: Knowledge) -> String {
        match &Claim::all_of(premises)[..] {
            [] => clause,
            premises => format!("{clause}{joint} {}", self.names.stated(premises)),
        }
    }

    /// The reason from a row whose matches are these `found`, or include them.
    fn matches_at_most(&self, row: usize, found: Statements) -> String {
        match self.matches(row) {
            0 => format!("row {} scored nothing", row + 1),
            count => format!(
                "row {} has only {} right{}",
                row + 1,
                self.names.pegs(count),
                self.among(found, count)
            ),
        }
    }

    /// The reason from a row that needs its matches.
    fn matches_at_least(&self, row: usize, inference: &Inference) -> String {
        let (names, premises) = (self.names, inference.rule.premises(inference.known));
        let (right, wrong) = (self.matches(row), inference.rule.plus.len() - self.matches(row));
        if wrong == 0 {
            format!("every {} of row {} is right", names.noun(), row + 1)
        } else if premises.no.len() == wrong {
            self.given(
                format!("row {} has {} right", row + 1, names.pegs(right)),
                ", and",
                premises,
            )
        } else {
            let claimed = inference
                .claims
                .iter()
                .fold(Statements::default(), |all, it| all | it.knowledge().yes);
            let has = names.listed_copies(inference.rule.plus.about_digits_of(claimed));
            format!(
                "row {} has {has}, and only {} wrong{}",
                row + 1,
                names.pegs(wrong),
                self.among(premises.no, wrong)
            )
        }
    }

    /// Says that so many pegs are these `found`, or include them, to follow their count.
    fn among(&self, found: Statements, count: usize) -> String {
        let listed = self.names.listed_copies(found);
        match found.len() {
            0 => String::new(),
            1 if count == 1 => format!(", and that is {listed}"),
            all if all == count => format!(", and those are {listed}"),
            _ => format!(", including {listed}"),
        }
    }

    /// The reason from a row whose exact matches are these `found`.
    fn exact_at_most(&self, row: usize, found: Statements) -> String {
        let has = format!("row {} has only {}", row + 1, in_place(self.exact(row)));
        match self.exact(row) {
            0 => format!("nothing in row {} is in its place", row + 1),
            1 => format!("{has}, and that is {}", its_pegs(found)),
            _ => format!("{has}, and those are {}", its_pegs(found)),
        }
    }

    /// The reason from a row whose exact matches can only be these `open` ones.
    fn exact_at_least(&self, row: usize, open: Statements) -> String {
        let has = format!("row {} has {}", row + 1, in_place(self.exact(row)));
        match self.exact(row) {
            all if all == self.pegs() => format!("row {} is the secret", row + 1),
            1 => format!("{has}, and that can only be {}", its_pegs(open)),
            _ => format!("{has}, and those can only be {}", its_pegs(open)),
        }
    }

    /// The reason from a row that has a `digit` to spare, and no partial match.
    fn spare(&self, row: usize, digit: u8) -> String {
        let own = Statements::guessed(self.history.clues()[row]).about_digit(digit).about_places();
        format!(
            "row {} has no peg in a wrong place, and it would have one if {} were anywhere but {}",
            row + 1,
            self.names.digit(digit),
            places(own)
        )
    }

    /// The reason from a `digit` that has few places left.
    fn room(&self, digit: u8, known: Knowledge) -> String {
        let own = Statements::all(self.history.size()).about_digit(digit);
        let (open, name) = (own.about_places() - known.no, self.names.digit(digit));
        match (open.len(), (own & known.yes).about_copies().len()) {
            (0, _) => format!("{name} is ruled out of every place"),
            (1, 1) => format!("{name} is in the secret, and fits in only one place"),
            (count, least) if count == least => {
                format!(
                    "there are {}, and only {} can hold them",
                    self.names.copies(digit, least),
                    several(count, "place")
                )
            }
            _ => format!("only {} can hold {name}", places(open)),
        }
    }

    /// The reason from the pegs that the matches of some `rows` leave, of which these are `found`.
    fn rest_at_most(&self, rows: RowSet, found: Statements) -> String {
        let (listed, rest) = (self.names.listed_copies(found), self.rest(rows));
        match (self.matched(rows), found.len()) {
            (None, all) if all == rest => format!("the whole secret is {listed}, in some order"),
            (None, _) => format!("the secret has {listed}, and only {}", several(rest, "place")),
            (Some(rows), _) if rest == 0 => format!("{rows}, which is the whole secret"),
            (Some(rows), 0) => format!("{rows}, which leaves only {}", several(rest, "other peg")),
            (Some(rows), all) if all == rest => {
                format!("{rows}, and the rest of the secret is {listed}")
            }
            (Some(rows), _) => {
                format!("{rows}, and the secret's {} include {listed}", several(rest, "other peg"))
            }
        }
    }

    /// The reason from those pegs where only these copies are `open` to them.
    fn rest_at_least(&self, rows: RowSet, open: Statements) -> String {
        let (listed, rest) = (self.names.listed_copies(open), self.rest(rows));
        match self.matched(rows) {
            None => format!("all that is left to fill {} is {listed}", several(rest, "place")),
            Some(rows) => format!(
                "{rows}, and all that is left for the secret's {} is {listed}",
                several(rest, "other peg")
            ),
        }
    }

    /// Says how many matches some `rows` have between them, if there are any rows.
    fn matched(&self, rows: RowSet) -> Option<String> {
        let count = self.pegs() - self.rest(rows);
        match (rows.iter().count(), numbered("row", rows.iter())) {
            (0, _) => None,
            (1, row) => Some(format!("{row} has {} right", self.names.pegs(count))),
            (_, rows) => Some(format!(
                "{rows} share no {}, and have {} right between them",
                self.names.noun(),
                number_word(count)
            )),
        }
    }

    /// Says how the rule of an `inference` is broken.
    fn conflict(&self, inference: &Inference) -> String {
        let Inference { rule, known, .. } = *inference;
        let (names, premises) = (self.names, rule.premises(known));
        let (found, open) = (premises.yes, rule.plus - known.no);
        let would = |row: usize, have: String, not| {
            format!("row {} would have {have}, not {}", row + 1, number_word(not))
        };
        match rule.reason {
            Reason::MatchesAtMost(row) => {
                would(row, format!("{} right", names.pegs(found.len())), self.matches(row))
            }
            Reason::MatchesAtLeast(row) => {
                let right = names.pegs(self.matches(row));
                self.given(format!("row {} can't have {right} right", row + 1), ", as", premises)
            }
            Reason::ExactAtMost(row) => would(row, in_place(found.len()), self.exact(row)),
            Reason::ExactAtLeast(row) => {
                let only = if open.is_empty() { "" } else { "only " };
                would(row, format!("{only}{}", in_place(open.len())), self.exact(row))
            }
            Reason::InPlace(row, digit) | Reason::Spare(row, digit) => {
                let (row, name) = (row + 1, names.digit(digit));
                format!("row {row} would have {name} in a wrong place, and it has no such peg")
            }
            Reason::NoLeadingZero => format!("the secret would start with {}", names.digit(0)),
            Reason::OnlyDigit(place) => {
                format!("no {} is left for place {}", names.noun(), place + 1)
            }
            Reason::Room(digit) => self.lack_of_room(digit, found.len(), open),
            Reason::Placed(digit) => {
                let placed = format!("{} is in {}", names.digit(digit), places(found));
                self.given(placed, ", though", Knowledge { yes: Statements::default(), ..premises })
            }
            Reason::RestAtMost(rows) => self.excess(rows, found),
            Reason::RestAtLeast(rows) => match self.matched(rows) {
                None => format!("too little is left to fill {}", several(self.pegs(), "place")),
                Some(rows) => format!("{rows}, and too little is left for the rest of the secret"),
            },
            Reason::MatchesCompared(..) | Reason::ExactCompared(..) => {
                format!("{} can't both have their feedback", numbered("row", rule.rows().iter()))
            }
        }
    }

    /// Says that so many `copies` of a `digit` have only these `open` places.
    fn lack_of_room(&self, digit: u8, copies: usize, open: Statements) -> String {
        match open.is_empty() {
            true => format!("{} is in the secret, and has no place left", self.names.digit(digit)),
            false => format!(
                "there are {}, and only {} can hold them",
                self.names.copies(digit, copies),
                places(open)
            ),
        }
    }

    /// Says that these `found` copies are more than the pegs that the matches of some `rows` leave.
    fn excess(&self, rows: RowSet, found: Statements) -> String {
        let (listed, places) = (self.names.listed_copies(found), several(self.pegs(), "place"));
        match self.matched(rows) {
            None => format!("the secret has {listed}, which is too many for {places}"),
            Some(rows) => format!("the secret has no room for {listed}, as {rows}"),
        }
    }

    /// How many pegs a code has.
    fn pegs(&self) -> usize {
        self.history.size().pegs()
    }

    /// The exact and the partial matches of one `row`. No rule about them is made unless they are known.
    fn matches(&self, row: usize) -> usize {
        self.history.clues()[row].matches().unwrap_or_default()
    }

    /// How many pegs the matches of some `rows` leave.
    fn rest(&self, rows: RowSet) -> usize {
        self.pegs().saturating_sub(rows.iter().map(|row| self.matches(row)).sum())
    }

    /// The exact matches of one `row`.
    fn exact(&self, row: usize) -> usize {
        self.history.clues()[row].exact()
    }
}

/// Words a number of exact matches.
fn in_place(count: usize) -> String {
    format!("{} in place", several(count, "peg"))
}

/// Words by how many one count exceeds another.
fn more(count: usize) -> String {
    if count == 0 { "just as many".to_owned() } else { format!("{} more", number_word(count)) }
}
