//! Proof by contradiction: supposing one mark, and following it until something breaks.

use super::conflict::Conflict;
use super::rule::Rule;
use super::survey::Givens;
use crate::Level;
use crate::battleships::solitaire::marks::Marks;

/// How many of the quickest contradictions are compared for the shortest argument.
const COMPARED: usize = 24;

/// How far a supposition is followed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reach {
    /// The most rounds, in each of which every rule that applies is used once.
    rounds: usize,
    /// The hardest rules that are used.
    level: Level,
}

impl Reach {
    /// That of the hard level, which a person can follow without writing anything down.
    pub(super) const SHORT: Self = Self { rounds: 2, level: Level::Easy };
    /// As far as the easy and the medium rules go.
    pub(super) const LONG: Self = Self { rounds: usize::MAX, level: Level::Medium };
}

/// A mark that can't be right, and why.
#[derive(Clone, Debug)]
pub(super) struct Refutation {
    pub supposed: Marks,
    /// The rules that lead from it to the conflict, none of which can be left out.
    pub chain: Vec<Rule>,
    pub conflict: Conflict,
}

impl Givens<'_> {
    /// Each mark that could be supposed on an open tile.
    pub(super) fn suppositions(&self, marks: Marks) -> impl Iterator<Item = Marks> + use<> {
        marks
            .open(self.clues.size)
            .iter()
            .flat_map(|it| [Marks::ship(it.into()), Marks::water(it.into())])
    }

    /// How many rounds it takes to see that `marks` are wrong, if that is within `reach`.
    pub(super) fn rounds_to_conflict(&self, mut marks: Marks, reach: Reach) -> Option<usize> {
        for round in 0.. {
            let survey = self.survey(marks);
            if marks.ship.meets(marks.water) || survey.plain_conflict().is_some() {
                return Some(round);
            }
            let mut new = if round < reach.rounds {
                survey.conclusions(Level::Easy)
            } else {
                Marks::default()
            };
            if new.tiles().is_empty() {
                if survey.conflict().is_some() {
                    return Some(round);
                }
                if round < reach.rounds && reach.level > Level::Easy {
                    new = survey.conclusions(Level::Medium);
                }
            }
            if new.tiles().is_empty() {
                break;
            }
            marks = marks | new;
        }
        None
    }

    /// The quickest few arguments within `reach` against a mark on an open tile.
    pub(super) fn refutations(
        &self,
        marks: Marks,
        reach: Reach,
    ) -> impl Iterator<Item = Refutation> {
        let timed = |supposed| Some((self.rounds_to_conflict(marks | supposed, reach)?, supposed));
        let mut wrong = Vec::from_iter(self.suppositions(marks).filter_map(timed));
        wrong.sort_by_key(|&(rounds, _)| rounds);
        let argued = move |(_, supposed)| {
            let (chain, conflict) =
                self.trimmed(marks | supposed, self.chain(marks | supposed, reach))?;
            Some(Refutation { supposed, chain, conflict })
        };
        wrong.into_iter().take(COMPARED).filter_map(argued)
    }

    /// Uses the rules one at a time, round by round, until `marks` have a conflict or nothing follows.
    pub(super) fn chain(&self, mut marks: Marks, reach: Reach) -> Vec<Rule> {
        let (mut chain, mut level) = (Vec::new(), Level::Easy);
        while level <= reach.level {
            let before = chain.len();
            for rule in self.survey(marks).rules(level) {
                let survey = self.survey(marks);
                if survey.conflict().is_some() {
                    return chain;
                }
                let new = survey.conclusion(rule);
                chain.extend((!new.tiles().is_empty()).then_some(rule));
                marks = marks | new.without_overlap();
            }
            level = match level {
                _ if chain.len() > before => Level::Easy,
                Level::Easy => Level::Medium,
                _ => break,
            };
        }
        chain
    }

    /// The conflict that `marks` have after the rules of a `chain`, if they have one.
    pub(super) fn conflict_after(&self, marks: Marks, chain: &[Rule]) -> Option<Conflict> {
        self.survey(self.after(marks, chain)).conflict()
    }

    /// The marks after the rules of a `chain`.
    pub(super) fn after(&self, marks: Marks, chain: &[Rule]) -> Marks {
        chain.iter().fold(marks, |marks, &rule| {
            marks | self.survey(marks).conclusion(rule).without_overlap()
        })
    }

    /// Drops each rule of a `chain` without which `marks` still come to a conflict, and gives that.
    fn trimmed(&self, marks: Marks, mut chain: Vec<Rule>) -> Option<(Vec<Rule>, Conflict)> {
        let mut conflict = self.conflict_after(marks, &chain)?;
        for place in (0..chain.len()).rev() {
            let rule = chain.remove(place);
            match self.conflict_after(marks, &chain) {
                Some(still) => conflict = still,
                None => chain.insert(place, rule),
            }
        }
        Some((chain, conflict))
    }
}
