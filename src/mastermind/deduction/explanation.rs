//! What follows from a history's rows, as facts that each cite the rows which imply them.

use super::claim::{Claim, digits_of};
use super::derivation::{Argument, Step, derive};
use super::knowledge::{DigitSet, Knowledge};
use super::oracle::Oracle;
use super::phrases::Names;
use super::reasoner::Reasoner;
use super::row_set::RowSet;
use super::rule::Reason;
use super::wording::Wording;
use crate::mastermind::{History, Symbols};
use crate::{Cancelled, Level, Progress};

/// Why rows can't be explained.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum ExplainError {
    /// The rows contradict each other. A [`Solver`](crate::mastermind::Solver) tells which to blame.
    #[error("no secret fits every row")]
    NoSecretFits,
    /// There are so many rows, which is past the limit of 128.
    #[error("there are {} rows, and at most {} can be explained", .0, RowSet::CAPACITY)]
    TooManyRows(usize),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// A way of finding a fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Technique {
    /// One row's feedback gives it, with what is known already.
    OneRow,
    /// A place has one digit left, a digit has one place left, the pegs are all accounted for, or the
    /// rules of the game say so.
    Counting,
    /// Two rows differ in a few pegs, or some rows share none.
    Comparison,
    /// The opposite leads to a contradiction in a few steps.
    Contradiction,
    /// No argument was found, but nothing else fits the rows.
    Search,
}

impl Technique {
    /// The easiest level of riddle that uses it, if any does.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::OneRow | Self::Counting => Some(Level::Easy),
            Self::Comparison => Some(Level::Medium),
            Self::Contradiction => Some(Level::Hard),
            Self::Search => None,
        }
    }
}

/// A claim that is true of every secret that fits, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    claim: Claim,
    rows: Vec<usize>,
    technique: Technique,
    text: String,
}

impl Fact {
    /// What is true.
    pub fn claim(&self) -> Claim {
        self.claim
    }

    /// Rows that imply it and of which none can be dropped, as ascending indices into
    /// [`History::clues`].
    pub fn rows(&self) -> &[usize] {
        &self.rows
    }

    /// How it is found.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The argument, in whole sentences. It may rest on earlier facts.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// Facts that have one argument, as a person would say them in one breath.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    pub(crate) claims: Vec<Claim>,
    /// The rows that its argument names, or else those that imply it.
    pub(crate) rows: Vec<usize>,
    /// The last row that it needs.
    pub(crate) latest_row: Option<usize>,
    pub(crate) text: String,
    /// The indices of the earlier points that it rests on.
    pub(crate) sources: Vec<usize>,
}

impl Point {
    /// Tells whether it rules any digit out of a place, and isn't only about how often one comes.
    pub(crate) fn rules_any_out(&self) -> bool {
        self.claims
            .iter()
            .any(|claim| !matches!(claim, Claim::AtLeast { .. } | Claim::AtMost { count: 1.., .. }))
    }
}

/// What follows from the rows of a history, the simplest first.
///
/// ```
/// use parlour::Progress;
/// use parlour::mastermind::{Code, Explanation, Feedback, History, Size, Symbols};
///
/// let size = Size::CLASSIC;
/// let mut history = History::new(size);
/// history.push(Code::parse("0011", size)?, Feedback::new(0, 0, size)?)?;
/// let explanation = Explanation::new(&history, &Symbols::digits(size), &Progress::new())?;
/// assert_eq!(explanation.facts()[0].text(), "Row 1 scored nothing, so there is no 0.");
/// assert_eq!(explanation.places()[0], [2, 3, 4, 5]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    facts: Vec<Fact>,
    pub(crate) points: Vec<Point>,
    places: Vec<Vec<u8>>,
}

impl Explanation {
    /// Explains `history`, and spells its digits with `symbols`.
    pub fn new(
        history: &History,
        symbols: &Symbols,
        progress: &Progress,
    ) -> Result<Self, ExplainError> {
        let names =
            (0..history.size().digits() as u8).map(|digit| symbols.symbol(digit).to_string());
        Self::with_names(history, &Names::new(names.collect(), "digit"), progress)
    }

    /// Explains `history`, and calls its digits by these `names`.
    pub(crate) fn with_names(
        history: &History,
        names: &Names,
        progress: &Progress,
    ) -> Result<Self, ExplainError> {
        if history.clues().len() > RowSet::CAPACITY {
            return Err(ExplainError::TooManyRows(history.clues().len()));
        }
        let (mut oracle, reasoner) = (Oracle::new(history, progress), Reasoner::new(history));
        if !oracle.allows(oracle.all_rows(), Knowledge::default())? {
            return Err(ExplainError::NoSecretFits);
        }
        let all = reasoner.all;
        let (steps, known) = derive(reasoner, &mut oracle)?;
        let open = |place| -> DigitSet { (all - known.no).digits_at(place) };
        let places =
            (0..history.size().pegs()).map(|place| digits_of(open(place)).collect()).collect();
        let mut explanation = Self { facts: Vec::new(), points: Vec::new(), places };
        let wording = Wording { history, names };
        steps.iter().try_for_each(|step| explanation.add(step, &wording, &mut oracle))?;
        Ok(explanation)
    }

    /// The facts. Between them they rule out just the digits that a place can't hold.
    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    /// For each place, the digits that some fitting secret has there, ascending.
    pub fn places(&self) -> &[Vec<u8>] {
        &self.places
    }

    /// The facts in words, with those that have one argument said together.
    pub fn sentences(&self) -> impl ExactSizeIterator<Item = &str> {
        self.points.iter().map(|point| point.text.as_str())
    }

    /// Adds the facts and the point of one `step`.
    fn add(
        &mut self,
        step: &Step,
        wording: &Wording,
        oracle: &mut Oracle,
    ) -> Result<(), Cancelled> {
        let sources = step.sources(&Vec::from_iter(self.facts.iter().map(Fact::claim)));
        let named = named_rows(step);
        let enough = match step.argument {
            Argument::Search => oracle.all_rows(),
            _ => named.union(sources.iter().flat_map(|&it| self.facts[it].rows.clone()).collect()),
        };
        let mut cited = RowSet::default();
        for &claim in &step.claims {
            let rows = minimal(enough, named, claim.negated(wording.history.size()), oracle)?;
            let text = wording.of(&step.argument, &[claim], rows);
            self.facts.push(Fact {
                claim,
                rows: rows.iter().collect(),
                technique: technique(step),
                text,
            });
            cited = cited.union(rows);
        }
        let has_source =
            |point: &Point| sources.iter().any(|&it| point.claims.contains(&self.facts[it].claim));
        self.points.push(Point {
            claims: step.claims.clone(),
            rows: if named == RowSet::default() { cited } else { named }.iter().collect(),
            latest_row: cited.union(named).iter().next_back(),
            text: wording.of(&step.argument, &step.claims, cited),
            sources: (0..self.points.len()).filter(|&it| has_source(&self.points[it])).collect(),
        });
        Ok(())
    }
}

/// The rows that the argument of a `step` names.
fn named_rows(step: &Step) -> RowSet {
    match &step.argument {
        Argument::Direct(inference) => inference.rule.rows(),
        Argument::Refutation(_, chain) => {
            chain.iter().flat_map(|it| it.rule.rows().iter()).collect()
        }
        Argument::Search => RowSet::default(),
    }
}

/// The technique of a `step`.
fn technique(step: &Step) -> Technique {
    match (&step.argument, named_rows(step).iter().count()) {
        (Argument::Direct(_), 2..) => Technique::Comparison,
        (Argument::Direct(it), 1) if !matches!(it.rule.reason, Reason::RestAtLeast(_)) => {
            Technique::OneRow
        }
        (Argument::Direct(_), _) => Technique::Counting,
        (Argument::Refutation(..), _) => Technique::Contradiction,
        (Argument::Search, _) => Technique::Search,
    }
}

/// Drops each of `rows` without which a `wrong` claim is still ruled out. Those that are `named` go last.
fn minimal(
    mut rows: RowSet,
    named: RowSet,
    wrong: Claim,
    oracle: &mut Oracle,
) -> Result<RowSet, Cancelled> {
    let unnamed = RowSet(rows.0 & !named.0);
    for row in unnamed.iter().rev().chain(named.iter()) {
        if !oracle.allows(rows.without(row), wrong.knowledge())? {
            rows = rows.without(row);
        }
    }
    Ok(rows)
}
