//! Using the rules on what is known, and supposing something where they give out.
//!
//! Knowing more never stops a rule from working, so what a level's techniques can find doesn't depend
//! on their order.

use super::claim::Claim;
use super::knowledge::{Knowledge, Statements};
use super::rule::{Rule, easy_rules, medium_rules};
use crate::Level;
use crate::mastermind::{History, Size};

/// How far the hard level follows a supposition: for so many rounds, in each of which every easy rule
/// that applies is used once.
pub(super) const HARD_ROUNDS: usize = 2;

/// The rules of one history.
pub(super) struct Reasoner {
    pub size: Size,
    /// Every statement, and what the rules of the game alone settle.
    pub all: Statements,
    pub start: Knowledge,
    pub easy: Vec<Rule>,
    pub medium: Vec<Rule>,
}

/// One use of a rule.
#[derive(Clone, Debug)]
pub(super) struct Inference {
    pub rule: Rule,
    /// What was known before it.
    pub known: Knowledge,
    /// What follows, which is nothing if the rule is broken.
    pub claims: Vec<Claim>,
}

impl Inference {
    /// The claims that it rests on.
    pub fn premises(&self) -> Vec<Claim> {
        let Knowledge { yes, no } = self.rule.premises(self.known);
        let sides =
            [Knowledge { yes, ..Knowledge::default() }, Knowledge { no, ..Knowledge::default() }];
        sides.into_iter().flat_map(Claim::all_of).collect()
    }

    /// The indices of the `earlier` claims that those follow from.
    pub fn sources(&self, earlier: &[Claim]) -> Vec<usize> {
        self.premises().into_iter().flat_map(|premise| premise.sources(earlier)).collect()
    }
}

impl Reasoner {
    /// Gathers the rules of `history`.
    pub fn new(history: &History) -> Self {
        let (size, easy, medium) = (history.size(), easy_rules(history), medium_rules(history));
        Self {
            size,
            all: Statements::all(size),
            start: Knowledge::start(size, history.rules()),
            easy,
            medium,
        }
    }

    /// Drops the rules from which nothing more can follow, now that so much is `known`.
    pub fn narrow(&mut self, known: Knowledge) {
        self.easy.retain(|rule| rule.is_open(known));
        self.medium.retain(|rule| rule.is_open(known));
    }

    /// What is `known` with one more `claim`.
    pub fn with(&self, known: Knowledge, claim: Claim) -> Knowledge {
        known.with(claim.knowledge(), self.all)
    }

    /// Tells whether every place is `known`.
    pub fn is_solved(&self, known: Knowledge) -> bool {
        known.yes.about_places().len() == self.size.pegs()
    }

    /// Adds to what is `known`, which is right, all that the techniques of `level` find.
    pub fn closure(&self, known: Knowledge, level: Level) -> Knowledge {
        let (mut known, mut before) = (self.plain_closure(known, level), None);
        while level == Level::Hard && before.replace(known) != Some(known) {
            for supposed in Claim::each_about(self.all - known.settled()) {
                let widened = self.with(known, supposed);
                let is_open = widened != known && !widened.is_contradictory();
                if is_open && self.rounds_to_conflict(widened, HARD_ROUNDS).is_some() {
                    known =
                        self.plain_closure(self.with(known, supposed.negated(self.size)), level);
                }
            }
        }
        known
    }

    /// The same without supposing anything.
    fn plain_closure(&self, mut known: Knowledge, level: Level) -> Knowledge {
        let medium = if level > Level::Easy { &self.medium[..] } else { &[] };
        loop {
            let mut found =
                [&self.easy[..], medium].into_iter().filter_map(|rules| round(rules, known));
            match found.find(|new| !new.settled().is_empty()) {
                Some(new) => known = known.with(new, self.all),
                None => return known,
            }
        }
    }

    /// The first rule from which something follows, with that.
    pub fn inference(&self, known: Knowledge) -> Option<Inference> {
        let mut rules = self.easy.iter().chain(&self.medium);
        rules.find_map(|rule| infer(rule, known).filter(|it| !it.claims.is_empty()))
    }

    /// How many rounds of the easy rules show that what is `known` is wrong, if at `most` so many do.
    pub fn rounds_to_conflict(&self, mut known: Knowledge, most: usize) -> Option<usize> {
        for rounds in 0..=most {
            match round(&self.easy, known).filter(|_| !known.is_contradictory()) {
                None => return Some(rounds),
                Some(new) if new.settled().is_empty() => break,
                Some(new) => known = known.with(new, self.all),
            }
        }
        None
    }

    /// The inferences that lead from a `supposed` claim to a broken rule, which is the last of them.
    /// Only the claims that are needed for that are kept.
    pub fn refutation(&self, known: Knowledge, supposed: Claim) -> Option<Vec<Inference>> {
        let (mut now, mut chain) = (self.with(known, supposed), Vec::new());
        loop {
            let (start, before) = (now, chain.len());
            for rule in
                self.easy.iter().filter(|rule| rule.conclusion(start) != Some(Knowledge::default()))
            {
                if let Some(&rule) = self.easy.iter().find(|rule| rule.slack(now) < 0) {
                    chain.push(Inference { rule, known: now, claims: Vec::new() });
                    return Some(trimmed(chain));
                }
                let Some(inference) = infer(rule, now) else { continue };
                now = inference.claims.iter().fold(now, |now, &claim| self.with(now, claim));
                chain.push(inference);
            }
            if chain.len() == before {
                return None;
            }
        }
    }
}

/// All that follows at once by some `rules`, unless one of them is broken.
fn round(rules: &[Rule], known: Knowledge) -> Option<Knowledge> {
    rules.iter().try_fold(Knowledge::default(), |all, rule| Some(all | rule.conclusion(known)?))
}

/// What follows by one `rule`, if anything does.
fn infer(rule: &Rule, known: Knowledge) -> Option<Inference> {
    let new = rule.conclusion(known).filter(|new| !new.settled().is_empty())?;
    Some(Inference { rule: *rule, known, claims: Claim::all_of(new) })
}

/// Keeps of a `chain` only the claims that its last inference rests on, however indirectly.
fn trimmed(chain: Vec<Inference>) -> Vec<Inference> {
    let mut claims = Vec::from_iter(chain.iter().flat_map(|it| it.claims.clone()));
    let (mut is_needed, mut kept) = (vec![false; claims.len()], Vec::new());
    for mut inference in chain.into_iter().rev() {
        claims.truncate(claims.len() - inference.claims.len());
        let mut own = is_needed[claims.len()..].iter();
        inference.claims.retain(|_| own.next() == Some(&true));
        if kept.is_empty() || !inference.claims.is_empty() {
            inference.sources(&claims).into_iter().for_each(|source| is_needed[source] = true);
            kept.insert(0, inference);
        }
    }
    kept
}
