//! Marking a student's program against its brief.
//!
//! The machine is tried first (`probe`). A submission is then read (`handin`), built (`build`) and run
//! (`run`) once for each input that a game's checks need. What is expected comes from Parlour's own
//! rules and line programs.

mod ansi;
mod battleships;
mod build;
mod building;
mod checker;
mod context;
mod delivery;
mod download;
mod evidence;
mod finding;
mod handin;
mod job;
mod mark;
mod marker;
mod mastermind;
mod memo;
mod memory;
pub(crate) mod page;
mod points;
mod probe;
mod program;
pub(crate) mod report;
mod requirement;
mod robots;
mod run;
mod sanitizer;
mod scheme;
mod script;
pub(crate) mod sheets;
pub(crate) mod similarity;
mod vocabulary;

pub(crate) use battleships::BATTLESHIPS;
pub(crate) use mark::{Mark, SubmissionStatus};
pub(crate) use marker::{Event, Marking, Options, mark_all};
pub(crate) use mastermind::MASTERMIND;
pub(crate) use points::Points;
pub(crate) use robots::ROBOTS;
pub(crate) use run::run_hidden_command;
pub(crate) use scheme::Scheme;

/// Every game that has a brief.
pub(crate) const GAMES: [checker::Game; 3] = [MASTERMIND, ROBOTS, BATTLESHIPS];
