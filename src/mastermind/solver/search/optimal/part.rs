//! A set of secrets with a lower bound on its total, and the ways to raise that without a search.

use super::canonical_key::{self, CanonicalKey};
use super::table::{Row, Table};
use super::transposition::{Bound, TranspositionTable};

/// Up to this many secrets, one of their own is likely to settle the set.
const TINY_SECRETS: usize = 6;
/// Past this many secrets, some guess nearly always gets every feedback, so scores tell nothing.
const SCORED_SECRETS: usize = 100;

/// One part of a guess, or any other set.
#[derive(Debug)]
pub struct Part<'a> {
    pub set: &'a [Row],
    pub bound: Bound,
    /// The best score that a guess is known to have, if the far ones may still beat it.
    score_to_beat: Option<usize>,
    /// Worked out when first wanted.
    key: Option<CanonicalKey>,
}

impl<'a> Part<'a> {
    /// The part that holds `set`, which takes `lower_bound` guesses or more.
    pub fn new(set: &'a [Row], lower_bound: u32) -> Self {
        Self { set, bound: Bound { lower_bound, is_exact: false }, score_to_beat: None, key: None }
    }

    /// Scores the few guesses that are [near](Table::near) the set, which are most often the best.
    pub fn score_near(&mut self, table: &Table) {
        let (set, secrets) = (self.set, self.set.len());
        if secrets > SCORED_SECRETS {
            return;
        }
        let is_hard = table.kernel.layout.rules.is_hard();
        let own = if is_hard || secrets <= TINY_SECRETS { table.best_own_score(set) } else { 0 };
        if is_hard || own >= secrets {
            return self.cap_scores(own, true);
        }
        let near = table.best_score(set, table.near(set), secrets + 1);
        let far = table.most_from_far(secrets);
        self.cap_scores(near.max(far), near >= far);
        self.score_to_beat = (near < far).then_some(near);
    }

    /// Scores all the other guesses, if one of them could do better.
    pub fn score_far(&mut self, table: &Table) {
        if let Some(near) = self.score_to_beat.take() {
            let most = table.most_from_far(self.set.len());
            self.cap_scores(near.max(table.best_score(self.set, table.far(self.set), most)), true);
        }
    }

    /// Tightens the bound with any that `transpositions` has for the set.
    pub fn look_up(&mut self, table: &Table, transpositions: &TranspositionTable) {
        if let Some(known) = transpositions.look_up(self.key(table)) {
            self.bound = self.bound.max(known);
        }
    }

    /// Takes the `bound` that a search found, and keeps it in `transpositions`.
    pub fn learn(&mut self, bound: Bound, table: &Table, transpositions: &TranspositionTable) {
        self.bound = bound;
        transpositions.store(self.key(table), bound);
    }

    /// Takes in that no guess scores over `score`, and whether one `is_reached`.
    fn cap_scores(&mut self, score: usize, is_reached: bool) {
        let secrets = self.set.len();
        let (lower_bound, is_exact) =
            ((3 * secrets - score) as u32, is_reached && score >= secrets);
        self.bound = self.bound.max(Bound { lower_bound, is_exact });
    }

    /// The canonical key of the set.
    fn key(&mut self, table: &Table) -> &CanonicalKey {
        self.key.get_or_insert_with(|| {
            canonical_key::of(table.kernel.layout, &table.secrets_of(self.set))
        })
    }
}
