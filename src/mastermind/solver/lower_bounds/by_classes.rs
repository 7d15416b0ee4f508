//! Puts a lower bound on the cost of each multiset's arrangements, all in one pass of the kernel.

use crate::mastermind::solver::kernel::jobs::BoundMultisets;
use crate::mastermind::solver::kernel::{Batch, Costs, Layers};
use crate::mastermind::solver::multisets::groups::{Counted, Groups};
use crate::mastermind::solver::multisets::list::Selection;
use crate::mastermind::solver::ranking::ranker::Ranker;
use crate::support::parallel::*;

/// From this many secrets on, so many share a multiset that it pays to count each multiset once.
const COUNTED_SECRETS: usize = 64;

/// A rough lower bound for each of `multisets` against the secrets of `ranker`, which may be in
/// `groups`.
pub fn of_multisets(ranker: Ranker, multisets: &Selection, groups: Option<&Groups>) -> Vec<Costs> {
    let Ranker { kernel, scale, secrets, .. } = ranker;
    let copies = &match groups {
        Some(groups) => Layers::counting(&groups.counts()),
        None if secrets.len() >= COUNTED_SECRETS => Layers::counting(&Counted::new(secrets).counts),
        None => Layers::single(kernel.copies(secrets)),
    };
    let bound = |multisets: &[Batch]| kernel.run(BoundMultisets { scale, multisets, copies });
    let mut lower_bounds = match ranker.is_worth_sharing() {
        true => multisets.batches.par_chunks(1).flat_map_iter(bound).collect(),
        false => bound(&multisets.batches),
    };
    Costs::close_after(&mut lower_bounds, multisets.indices.len());
    lower_bounds
}
