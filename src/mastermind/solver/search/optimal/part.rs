//! A set of secrets with a lower bound on its total, and the ways to raise that without a search.

use super::canonical_key::{self, CanonicalKey};
use super::codes::{Codes, Row};
use super::own_scores::{OwnScores, SCORED_SECRETS};
use super::table::Table;
use super::transposition::{Bound, TranspositionTable};
use crate::mastermind::solver::search::depth::Depth;

/// The total of a set that can't be found within its depth. No other total of a small game nears it,
/// and that of every part of a guess together still fits 32 bits.
pub const OUT_OF_REACH: u32 = 1 << 24;

/// Up to this many secrets, one of their own is likely to settle the set.
const TINY_SECRETS: usize = 6;

/// The most guesses that a secret takes where a score gives the total.
const SCORED_DEPTH: usize = 3;

/// One part of a guess, or any other set.
#[derive(Debug)]
pub struct Part<'a> {
    pub set: &'a [Row],
    pub depth: Depth,
    pub bound: Bound,
    /// The best score that a guess is known to have, if the far ones may still beat it.
    score_to_beat: Option<usize>,
    /// Worked out when first wanted.
    key: Option<CanonicalKey>,
}

impl<'a> Part<'a> {
    /// The part that holds `set`, which takes `lower_bound` guesses or more within `depth`.
    pub fn new(set: &'a [Row], depth: Depth, lower_bound: u32) -> Self {
        let bound = Bound { lower_bound, is_exact: false };
        Self { set, depth, bound, score_to_beat: None, key: None }
    }

    /// Scores the few guesses that are [near](Table::near) the set, which are most often the best.
    /// In hard mode there is no `table`, and the set's own secrets are all the guesses.
    pub fn score_near(&mut self, codes: &Codes, own: &OwnScores, table: Option<&Table>) {
        let (set, secrets) = (self.set, self.set.len());
        if secrets > SCORED_SECRETS {
            return;
        }
        let tries_own = table.is_none() || secrets <= TINY_SECRETS;
        let own = if tries_own { own.best(codes, set) } else { 0 };
        let Some(table) = table.filter(|_| own < secrets) else {
            return self.cap_scores(own, true);
        };
        let near = table.best_score(set, table.near(set), secrets + 1);
        let far = table.most_from_far(secrets);
        self.cap_scores(near.max(far), near >= far);
        self.score_to_beat = (near < far).then_some(near);
    }

    /// Scores all the other guesses, if one of them could do better.
    pub fn score_far(&mut self, table: Option<&Table>) {
        if let Some((near, table)) = self.score_to_beat.take().zip(table) {
            let most = table.most_from_far(self.set.len());
            self.cap_scores(near.max(table.best_score(self.set, table.far(self.set), most)), true);
        }
    }

    /// Tightens the bound with any that `transpositions` has for the set.
    pub fn look_up(&mut self, codes: &Codes, transpositions: &TranspositionTable) {
        if let Some(known) = transpositions.look_up(self.key(codes)) {
            self.bound = self.bound.max(known);
        }
    }

    /// Takes the `bound` that a search found, and keeps it in `transpositions`.
    pub fn learn(&mut self, bound: Bound, codes: &Codes, transpositions: &TranspositionTable) {
        self.bound = bound;
        transpositions.store(self.key(codes), bound);
    }

    /// Takes in that no guess scores over `score`, and whether one `is_reached`.
    fn cap_scores(&mut self, score: usize, is_reached: bool) {
        let (secrets, has_depth) = (self.set.len(), self.depth.allows(SCORED_DEPTH));
        // With two guesses left, the first has to tell every secret apart.
        let lower_bound =
            if has_depth || score >= secrets { (3 * secrets - score) as u32 } else { OUT_OF_REACH };
        let is_exact = is_reached && (score > secrets || score == secrets && has_depth);
        self.bound = self.bound.max(Bound { lower_bound, is_exact });
    }

    /// The canonical key of the set, after any depth that binds it.
    fn key(&mut self, codes: &Codes) -> &CanonicalKey {
        self.key.get_or_insert_with(|| {
            let mut key = canonical_key::of(codes.kernel.layout, &codes.secrets_of(self.set));
            // No key starts with a number that is the same as the next.
            if let Some(depth) = self.depth.binding(self.set.len()) {
                key.splice(..0, [depth.into(); 2]);
            }
            key
        })
    }
}
