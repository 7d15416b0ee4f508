//! Marking a student's program against its brief.
//!
//! A submission is read (`handin`), built (`build`) and run (`run`) once for each input that a
//! game's checks need. What is expected comes from Parlour's own rules and line programs.

mod battleships;
mod build;
mod building;
mod evidence;
mod finding;
mod handin;
mod mark;
mod marker;
mod mastermind;
mod memo;
mod memory;
mod paint;
mod program;
pub(crate) mod report;
mod requirement;
mod robots;
mod run;
mod sanitizer;
mod script;
mod trial;
mod workshop;

pub(crate) use battleships::BATTLESHIPS;
pub(crate) use mark::{Mark, Standing};
pub(crate) use marker::{MarkError, Marking, Options, mark_all};
pub(crate) use mastermind::MASTERMIND;
pub(crate) use requirement::{Requirement, select};
pub(crate) use robots::ROBOTS;
pub(crate) use run::confine_if_asked;
