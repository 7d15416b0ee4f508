//! Guesses taken by their digits, in no order.
//!
//! The number of digits that a secret has in common with a guess doesn't depend on their order. So
//! each multiset on the [`list`] sorts the secrets into [`classes`] once for all its arrangements.
//! Many secrets are sorted in whole [`groups`], and a [`subset`] keeps to some of the guesses.

pub mod classes;
pub mod groups;
pub mod list;
pub mod subset;
