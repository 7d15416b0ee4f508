//! Puts guesses in order: the [`ranker`] scores them exactly, and a [`shortlist`] keeps the best.
//! In a large game, the ranker also keeps a [`budget`].

pub mod budget;
pub mod ranker;
pub mod shortlist;
