//! The optimal strategy: the fewest guesses that any play can take, and a plan that takes them.
//!
//! The [`proof`] finds the total for some of a game's [`codes`]. It tries each of the [`candidates`] of
//! a set, and raises the lower bound on each [`part`] of that guess until the guess is out. Most lower
//! bounds come from the best [`score`] of a guess, by a [`table`] of feedback or by the set's
//! [`own_scores`]. The rest come from searches, which a [`transposition`] table keeps by the
//! [`canonical_key`] of the set. The [`prover`] then picks the guesses that reach the total.

mod candidates;
mod canonical_key;
mod codes;
mod own_scores;
mod part;
mod proof;
pub mod prover;
mod score;
mod table;
#[cfg(test)]
mod tests;
mod transposition;
