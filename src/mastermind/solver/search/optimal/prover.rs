//! Turns proven totals into a plan: each position gets the first guess that takes its total.

use std::iter;

use super::candidates::{CandidateGuess, Lister, Order};
use super::proof::{Node, Proof};
use super::table::Table;
use super::transposition::{TRANSPOSITION_BYTES, TranspositionTable};
use crate::mastermind::solver::bit_code::BitCode;
use crate::mastermind::solver::kernel::Kernel;
use crate::mastermind::solver::position::secrets::{self, Position};
use crate::mastermind::solver::search::branch_and_bound::{Method, Search};
use crate::mastermind::solver::search::plan::Outcome;
use crate::mastermind::solver::search::progress_share::ProgressShare;
use crate::{Cancelled, Progress};

/// Of this many shares of the time, proving a total takes all but about one.
const SHARES: usize = 16;
/// A limit that no total of a small game nears. Cancelled parts all claim their limits, and the sum
/// of those must fit 32 bits.
const HIGHEST_LIMIT: u64 = 1 << 24;

/// Finds the best guess of all, in a small game.
#[derive(Debug)]
pub struct Prover<'a>(pub(super) Proof<'a>);

impl<'a> Prover<'a> {
    /// Makes the tables for `secrets`, and for any set of them.
    pub fn new(
        kernel: Kernel,
        secrets: &[BitCode],
        progress: &'a Progress,
    ) -> Result<Self, Cancelled> {
        let table = Table::new(kernel, secrets::fitting(kernel, &[], progress)?, secrets);
        let (lister, transpositions) =
            (Lister::new(&table), TranspositionTable::new(TRANSPOSITION_BYTES));
        Ok(Self(Proof { table, lister, transpositions, progress }))
    }
}

impl Method for Prover<'_> {
    /// Proves the total, and plays only the first guess that takes it.
    fn solve(
        &self,
        search: Search,
        position: Position,
        limit: u64,
        mut share: ProgressShare,
    ) -> Outcome {
        let Self(proof @ Proof { table, lister, .. }) = self;
        let node = Node { set: &table.rows(position.secrets), symmetry: position.symmetry };
        let within = limit.min(HIGHEST_LIMIT) as u32;
        let total = proof.fewest(node, within, share.take(SHARES - 1, SHARES));
        if total >= within {
            return Err(limit);
        }
        let candidates = lister.list(table, node.set, node.symmetry, total + 1, Order::TieBreak);
        let takes_total =
            |it: &&CandidateGuess| proof.play(node, it.guess, total + 1, share.take(0, 1)) == total;
        // Only cancelled work finds none.
        let best = table.guess(candidates.iter().find(takes_total).ok_or(limit)?.guess);
        search.try_each(iter::once((total.into(), best)), position, limit, share)
    }
}
