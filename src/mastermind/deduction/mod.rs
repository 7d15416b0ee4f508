//! Reasoning about the secret as a person does: the coach's explanations, and riddles.
//!
//! From the bottom up:
//!
//! - [`knowledge`] is which simple statements about the secret are settled, and a [`claim`] is one
//!   thing that is learnt.
//! - Each [`rule`] is an inequality over those statements, which a row or the game implies.
//! - The [`reasoner`] uses the rules, and where they give out, supposes something.
//! - The [`oracle`] decides by search what some rows allow.
//! - A [`derivation`] is the steps that lead to all that each place can be. An [`explanation`] cites
//!   the rows for each, and has the [`wording`].
//! - A [`riddle`] is graded by the rules that solve it.

mod claim;
mod derivation;
mod explanation;
mod knowledge;
mod oracle;
mod phrases;
mod reasoner;
mod riddle;
mod row_set;
mod rule;

mod wording;

pub use self::claim::Claim;
pub(crate) use self::explanation::Point;
pub use self::explanation::{ExplainError, Explanation, Fact, Technique};
pub(crate) use self::oracle::draw_secrets;
pub(crate) use self::phrases::{Names, numbered};
pub use self::riddle::{Riddle, RiddleError};
