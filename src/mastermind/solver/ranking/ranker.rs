//! Decides whether a guess can make a shortlist: from a lower bound on its cost if that is enough,
//! and by scoring it exactly if not.

use super::budget::Budget;
use super::shortlist::{GROUPED_SECRETS, Rank, Shortlist, SplitSignature};
use crate::mastermind::solver::bit_code::{BitCode, MAX_PARTS};
use crate::mastermind::solver::kernel::{Kernel, Scale};
use crate::mastermind::solver::position::split::{self, Sizes};

/// From this many secrets on, a scan is worth sharing among threads.
const SHARED_SECRETS: usize = 4096;

/// Ranks guesses by how they split one set of secrets.
#[derive(Clone, Copy, Debug)]
pub struct Ranker<'a> {
    pub kernel: Kernel,
    pub scale: Scale<'a>,
    /// The secrets, ascending.
    pub secrets: &'a [BitCode],
    pub budget: Option<&'a Budget<'a>>,
}

impl Ranker<'_> {
    /// Whether the secrets are so many that all threads should weigh guesses against them.
    /// A budget takes one thread, so that it always runs out at the same point.
    pub fn is_worth_sharing(&self) -> bool {
        self.secrets.len() >= SHARED_SECRETS && self.budget.is_none()
    }

    /// Charges any budget `units` for each of so many `items`, and tells whether to do the work.
    #[inline(always)]
    pub fn affords(&self, items: usize, units: u64) -> bool {
        self.budget.is_none_or(|budget| budget.spend(items as u64 * units))
    }

    /// Scores `guess` exactly and offers it, unless `lower_bound` on its cost already rules it out.
    pub fn consider(&self, guess: BitCode, lower_bound: u64, list: &mut Shortlist) {
        if !list.wants(self.rank(lower_bound, false, guess)) {
            return;
        }
        let impossible = self.secrets.binary_search(&guess).is_err();
        if list.wants(self.rank(lower_bound, impossible, guess))
            && self.affords(self.secrets.len(), Budget::SCORING)
        {
            self.offer(guess, &split::sizes(self.kernel, guess, self.secrets), list);
        }
    }

    /// Offers `guess`, whose parts have these `sizes`.
    pub fn offer(&self, guess: BitCode, sizes: &Sizes, list: &mut Shortlist) {
        let winning_part = self.kernel.layout.winning_part();
        let cost = self.scale.measure.of_split(&sizes[..winning_part]);
        let rank = self.rank(cost, sizes[winning_part] == 0, guess);
        if list.wants(rank) {
            list.offer(rank, &self.signature(guess, *sizes));
        }
    }

    /// The signature of the split that `guess` makes, whose parts have these `sizes`.
    fn signature(&self, guess: BitCode, sizes: Sizes) -> SplitSignature {
        if self.secrets.len() > GROUPED_SECRETS {
            return SplitSignature::of_sizes(sizes);
        }
        let (mut groups, mut firsts) = ([0; GROUPED_SECRETS], [u8::MAX; MAX_PARTS]);
        let mut index = 0;
        split::for_each_part(self.kernel, guess, self.secrets, |_, part| {
            firsts[part] = firsts[part].min(index);
            groups[usize::from(index)] = firsts[part];
            index += 1;
        });
        SplitSignature::Groups(groups)
    }

    /// The least cost of a split that keeps the guesses from `lowest` up off `list`.
    /// `impossible` says that none of them is a secret, or that the secrets have had their turn.
    pub fn cost_limit(&self, list: &Shortlist, impossible: bool, lowest: BitCode) -> u64 {
        let (threshold, penalty) = (list.threshold(), self.rank(0, impossible, lowest).cost);
        let wins_ties =
            (impossible, lowest.places) < (threshold.impossible, threshold.guess.places);
        threshold.cost.saturating_add(wins_ties.into()).saturating_sub(penalty)
    }

    /// The rank of a guess whose split has this cost.
    fn rank(&self, cost: u64, impossible: bool, guess: BitCode) -> Rank {
        let penalty = if impossible { self.scale.measure.penalty } else { 0 };
        Rank { cost: cost + penalty, impossible, guess }
    }
}
