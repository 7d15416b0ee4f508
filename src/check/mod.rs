//! Marking students' programs against an assignment.
//!
//! The `assignment` is read, the class is found in its `download`, and the machine is tried (`probe`).
//! Each submission is then read (`handin`), built (`build`) and run (`run`) once for each input that
//! its checks need. What is expected comes from Parlour's own rules and line programs, or from the
//! instructor's `reference`. The results are stored (`folder`), turned into points (`grade`) and
//! worded (`report`).

mod ansi;
mod assignment;
mod battleships;
mod build;
mod building;
mod checker;
mod context;
mod delivery;
mod digest;
mod download;
mod evidence;
mod finding;
mod folder;
mod grade;
mod handin;
mod job;
mod location;
mod mark;
mod marker;
mod mastermind;
mod memo;
mod memory;
mod options;
mod page;
mod points;
mod probe;
mod problem;
mod program;
mod record;
mod reference;
pub(crate) mod report;
mod requirement;
mod robots;
mod run;
mod sanitizer;
mod scheme;
mod script;
mod settings;
mod sheets;
mod similarity;
mod survey;
mod test_case;
mod tested;
mod vocabulary;

pub(crate) use assignment::{Assignment, AssignmentError, DEFAULT_FILE, template};
use battleships::BATTLESHIPS;
pub(crate) use download::{Grouping, Roster, Student};
pub(crate) use folder::{ExportRequest, FolderError, MarkingFolder, OpenFolder};
pub(crate) use grade::Grade;
pub(crate) use handin::is_archive;
pub(crate) use marker::{Event, Source, Stop, mark_all};
use mastermind::MASTERMIND;
pub(crate) use options::Options;
pub(crate) use points::Points;
pub(crate) use record::Record;
use robots::ROBOTS;
pub(crate) use run::run_hidden_command;
pub(crate) use survey::{answered_games, why_unreadable};

/// Every game that has a brief.
pub(crate) const GAMES: [checker::Game; 3] = [MASTERMIND, ROBOTS, BATTLESHIPS];
