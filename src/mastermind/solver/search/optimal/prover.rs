//! Turns proven totals into a plan: each position gets the first guess that takes its total.

use std::iter;

use super::candidates::{CandidateGuess, Lister, Order};
use super::codes::Codes;
use super::own_scores::OwnScores;
use super::part::OUT_OF_REACH;
use super::proof::{Node, Proof};
use super::table::Table;
use super::transposition::{TRANSPOSITION_BYTES, TranspositionTable};
use crate::Progress;
use crate::mastermind::SolveError;
use crate::mastermind::solver::bit_code::BitCode;
use crate::mastermind::solver::kernel::Kernel;
use crate::mastermind::solver::position::secrets::Position;
use crate::mastermind::solver::search::branch_and_bound::{Method, Search};
use crate::mastermind::solver::search::plan::Outcome;
use crate::mastermind::solver::search::progress_share::ProgressShare;

/// Of this many shares of the time, proving a total takes all but about one.
const SHARES: usize = 16;

/// Finds the best guess of all, in a small game.
#[derive(Debug)]
pub struct Prover<'a>(pub(super) Proof<'a>);

impl<'a> Prover<'a> {
    /// Makes the tables for `secrets`, and for any set of them.
    pub fn new(
        kernel: Kernel,
        secrets: &[BitCode],
        progress: &'a Progress,
    ) -> Result<Self, SolveError> {
        let codes = Codes::new(kernel, secrets, progress)?;
        let table = (!kernel.layout.rules.is_hard()).then(|| Table::new(&codes)).transpose()?;
        let (lister, transpositions) =
            (Lister::new(&codes), TranspositionTable::new(TRANSPOSITION_BYTES));
        let own_scores = OwnScores::new(&codes);
        Ok(Self(Proof { codes, table, own_scores, lister, transpositions, progress }))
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
        let Self(proof @ Proof { codes, table, lister, .. }) = self;
        let node = Node {
            set: &codes.rows(position.secrets),
            symmetry: position.symmetry,
            depth: search.depth,
        };
        let within = limit.min(OUT_OF_REACH.into()) as u32;
        let total = proof.fewest(node, within, share.take(SHARES - 1, SHARES));
        if total >= within {
            return Err(limit);
        }
        let candidates =
            lister.list(codes, table.as_ref(), node.set, node.symmetry, total + 1, Order::TieBreak);
        let takes_total =
            |it: &&CandidateGuess| proof.play(node, it.guess, total + 1, share.take(0, 1)) == total;
        // Only cancelled work finds none.
        let best = codes.guess(candidates.iter().find(takes_total).ok_or(limit)?.guess);
        search.try_each(iter::once((total.into(), best)), position, limit, share)
    }
}
