//! Solving a solitaire as a person does.
//!
//! A [`survey`] reads the marks so far, and each [`rule`] draws one conclusion from that. Where none
//! does, a [`what_if`] supposes a mark and follows it to a [`conflict`]. Marking more never stops a
//! rule from working, so what a level's techniques can find doesn't depend on their order.

mod conflict;
mod reasoner;
mod rule;
mod step;
mod survey;
mod what_if;
mod wording;

pub(super) use self::reasoner::{Reasoner, cause_of_failure, with_plain_marks};
pub use self::step::{Step, Technique};
