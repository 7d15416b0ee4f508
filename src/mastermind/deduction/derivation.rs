//! The steps from a history's rows to all that each place can still hold, the simplest first.

use std::cmp::Reverse;

use super::claim::Claim;
use super::knowledge::Knowledge;
use super::oracle::Oracle;
use super::reasoner::{HARD_ROUNDS, Inference, Reasoner};
use super::rule::Reason;
use crate::{Cancelled, Level};

/// The most rounds for which a supposition is followed.
const MOST_ROUNDS: usize = 4;
/// The most inferences in an argument that takes more rounds than the hard level allows, with the
/// one that breaks. Any longer is harder to follow than to try the cases.
const LONGEST_CHAIN: usize = 5;
/// How many of the quickest contradictions are compared for the shortest argument.
const COMPARED: usize = 6;

/// What the worth of an argument is multiplied by, to keep it a whole number.
const WORTH_SCALE: usize = 1000;

/// Why some claims hold.
#[derive(Clone, Debug)]
pub(super) enum Argument {
    /// One rule gives them.
    Direct(Inference),
    /// The opposite, which is supposed, leads by these inferences to a broken rule.
    Refutation(Claim, Vec<Inference>),
    /// Nothing else fits the rows.
    Search,
}

/// Some claims, with one argument for them all.
#[derive(Clone, Debug)]
pub(super) struct Step {
    pub argument: Argument,
    pub claims: Vec<Claim>,
}

impl Step {
    /// Tells whether one of its claims is worth saying for its own sake. That a digit with no place left
    /// isn't there is not.
    fn is_news(&self, claim: Claim) -> bool {
        let is_of_room = matches!(&self.argument, Argument::Direct(it) if matches!(it.rule.reason, Reason::Room(_)));
        !matches!(claim, Claim::AtMost { count, .. } if count > 0 || is_of_room)
    }

    /// The indices of the `earlier` claims that its argument rests on.
    pub fn sources(&self, earlier: &[Claim]) -> Vec<usize> {
        match &self.argument {
            Argument::Direct(inference) => inference.sources(earlier),
            Argument::Refutation(_, chain) => {
                chain.iter().flat_map(|it| it.sources(earlier)).collect()
            }
            Argument::Search => Vec::new(),
        }
    }
}

/// Finds steps until each place can be just what some fitting code has there. Gives what is then known.
pub(super) fn derive(
    mut reasoner: Reasoner,
    oracle: &mut Oracle,
) -> Result<(Vec<Step>, Knowledge), Cancelled> {
    let (mut known, mut steps, mut wrong) = (reasoner.start, Vec::new(), None);
    loop {
        let step = match reasoner.inference(known) {
            Some(it) => Step { claims: it.claims.clone(), argument: Argument::Direct(it) },
            None => {
                reasoner.narrow(known);
                let wrong = match &mut wrong {
                    Some(wrong) => wrong,
                    None => wrong.insert(wrong_claims(&reasoner, known, oracle)?),
                };
                wrong.retain(|&claim| !reasoner.with(known, claim).is_contradictory());
                if !wrong.iter().any(|claim| matches!(claim, Claim::Is { .. })) {
                    return Ok((pruned(steps), known));
                }
                refutation(&reasoner, known, wrong)
                    .unwrap_or_else(|| by_search(&reasoner, known, wrong))
            }
        };
        known = step.claims.iter().fold(known, |known, &claim| reasoner.with(known, claim));
        steps.push(step);
    }
}

/// Each claim about one statement that is open by what is `known`, but that no fitting code bears out.
fn wrong_claims(
    reasoner: &Reasoner,
    known: Knowledge,
    oracle: &mut Oracle,
) -> Result<Vec<Claim>, Cancelled> {
    let (mut wrong, mut sure, rows) = (Vec::new(), known, oracle.all_rows());
    for claim in Claim::each_about(reasoner.all - known.settled()) {
        let assumed = reasoner.with(sure, claim);
        if assumed.is_contradictory() || !oracle.allows(rows, assumed)? {
            sure = reasoner.with(sure, claim.negated(reasoner.size));
            wrong.push(claim);
        }
    }
    Ok(wrong)
}

/// How much is settled once a `claim` and all that plainly follows are `known`.
fn gain(reasoner: &Reasoner, known: Knowledge, claim: Claim) -> usize {
    let after = reasoner.closure(reasoner.with(known, claim), Level::Medium);
    after.settled().about_places().len()
}

/// The step that refutes one of some `wrong` claims, and rules out most for the length of its argument.
fn refutation(reasoner: &Reasoner, known: Knowledge, wrong: &[Claim]) -> Option<Step> {
    let ruled_out = |claim: Claim| {
        let new = reasoner.with(known, claim.negated(reasoner.size)).no - known.no;
        new.about_places().len() + 1
    };
    let by_worth =
        |claim, length: usize| Reverse(WORTH_SCALE * ruled_out(claim) / (length + 1).pow(2));
    let within = |most| {
        let timed =
            |&claim| Some((claim, reasoner.rounds_to_conflict(reasoner.with(known, claim), most)?));
        let mut refuted = Vec::from_iter(wrong.iter().filter_map(timed));
        refuted.sort_by_cached_key(|&(claim, rounds)| by_worth(claim, rounds + 1));
        let argued = |(claim, _)| Some((claim, reasoner.refutation(known, claim)?));
        let chains = refuted.into_iter().take(COMPARED).filter_map(argued);
        let short = chains.filter(|(_, chain)| most <= HARD_ROUNDS || chain.len() <= LONGEST_CHAIN);
        short.min_by_key(|(claim, chain)| by_worth(*claim, chain.len()))
    };
    let best = within(HARD_ROUNDS).or_else(|| within(MOST_ROUNDS))?;
    let (supposed, chain) = widened(reasoner, known, wrong, best);
    Some(Step {
        claims: vec![supposed.negated(reasoner.size)],
        argument: Argument::Refutation(supposed, chain),
    })
}

/// Has a refutation of one digit at a place take in each other `wrong` one that makes it no longer.
fn widened(
    reasoner: &Reasoner,
    known: Knowledge,
    wrong: &[Claim],
    mut best: (Claim, Vec<Inference>),
) -> (Claim, Vec<Inference>) {
    let Claim::Is { place, digit } = best.0 else { return best };
    let mut digits = 1 << digit;
    for other in (0..reasoner.size.digits() as u8)
        .filter(|&it| it != digit && wrong.contains(&Claim::Is { place, digit: it }))
    {
        let supposed = Claim::IsNot { place, digits: digits | 1 << other }.negated(reasoner.size);
        if let Some(chain) =
            reasoner.refutation(known, supposed).filter(|it| it.len() <= best.1.len())
        {
            (best, digits) = ((supposed, chain), digits | 1 << other);
        }
    }
    best
}

/// The step that denies some `wrong` claims without an argument, and from which most follows. It may
/// deny all those about one place.
fn by_search(reasoner: &Reasoner, known: Knowledge, wrong: &[Claim]) -> Step {
    let denied = wrong.iter().map(|claim| claim.negated(reasoner.size).knowledge());
    let claims = Claim::all_of(denied.fold(Knowledge::default(), |all, more| all | more));
    let best = claims.into_iter().max_by_key(|&claim| gain(reasoner, known, claim));
    Step { claims: best.into_iter().collect(), argument: Argument::Search }
}

/// Drops the claims that are of no interest in themselves, unless a later one rests on them.
fn pruned(steps: Vec<Step>) -> Vec<Step> {
    let mut claims = Vec::from_iter(steps.iter().flat_map(|step| step.claims.clone()));
    let mut is_kept = Vec::from_iter(
        steps.iter().flat_map(|step| step.claims.iter().map(|&claim| step.is_news(claim))),
    );
    let mut kept = Vec::new();
    for mut step in steps.into_iter().rev() {
        claims.truncate(claims.len() - step.claims.len());
        let mut own = is_kept[claims.len()..].iter();
        step.claims.retain(|_| own.next() == Some(&true));
        if !step.claims.is_empty() {
            step.sources(&claims).into_iter().for_each(|source| is_kept[source] = true);
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}
