//! The checks of Robots, problem 2 of the first brief.

mod accepted;
mod boards;
mod checks;
mod crowd;
mod edges;
mod errors;
mod extremes;
mod floors;
mod heap;
mod messages;
mod model;
mod moves;
mod observed;
mod opening;
mod output;
mod prompt;
mod refusal;
mod sanitizer_scripts;
mod scene;
mod scenes;
mod simulation;
mod valid;
mod wrong_rules;

use self::checks::{BRIEF, Check};
use self::scene::Field;
use super::building;
use super::finding::Verdict;
use super::memory;
use super::requirement::CheckId;
use super::trial::{Game, Trial};
use crate::robots::InitType;

/// The game.
pub(crate) const ROBOTS: Game = Game {
    brief: &BRIEF,
    judge,
    start: Check::FileAsked.id(),
    delivery: opening::delivery,
    works: valid::has_boards,
    sanitizer_scripts: sanitizer_scripts::all,
};

/// Gives the verdict of one check.
#[expect(clippy::too_many_lines, reason = "it has one line for each check")]
fn judge(trial: &Trial, check: CheckId) -> Verdict {
    match Check::of(check) {
        Check::BuildCompiles => building::compiles(trial),
        Check::BuildWarnings => building::warnings(trial),
        Check::FileAsked => opening::is_asked(trial),
        Check::FileRetry => prompt::retry(trial),
        Check::FileFive => prompt::five(trial),
        Check::FileWording => prompt::wording(trial),
        Check::FileNames => prompt::names(trial),
        Check::FileForms => prompt::forms(trial),
        Check::FileInputEnds => prompt::input_ends(trial),
        Check::OutputEnds => valid::ends(trial),
        Check::OutputFile => valid::file(trial),
        Check::OutputSaved => valid::saved(trial),
        Check::OutputShape => valid::shape(trial),
        Check::OutputFirst => output::first(trial),
        Check::OutputInterval => output::interval(trial),
        Check::OutputLast => output::last(trial),
        Check::OutputScreen => output::screen(trial),
        Check::OutputLayout => output::layout(trial),
        Check::FloorRandom => floors::laid(trial, InitType::Random),
        Check::FloorCheckerboard => floors::laid(trial, InitType::Checkerboard),
        Check::FloorWhite => floors::laid(trial, InitType::AllWhite),
        Check::RobotsPlace => moves::place(trial),
        Check::RobotsStart => moves::start(trial),
        Check::RobotsDirections => moves::directions(trial),
        Check::MoveOrder => moves::order(trial),
        Check::MoveRotate => moves::rotate(trial),
        Check::MoveWrap => edges::wrap(trial),
        Check::MoveWrapRight => edges::wrap_right(trial),
        Check::MoveLong => moves::long(trial),
        Check::MoveMeet => moves::meet(trial),
        Check::RangeEnds => extremes::ends(trial),
        Check::RangeRows => errors::range(trial, Field::Rows),
        Check::RangeColumns => errors::range(trial, Field::Columns),
        Check::RangeRobots => errors::range(trial, Field::Robots),
        Check::RangeFloor => errors::range(trial, Field::Floor),
        Check::RangeSeed => errors::range(trial, Field::Seed),
        Check::RangeTurns => errors::range(trial, Field::Turns),
        Check::RangeInterval => errors::range(trial, Field::Interval),
        Check::RangeNegative => errors::negative(trial),
        Check::ErrorMissing => errors::missing(trial),
        Check::ErrorCorrupt => errors::corrupt(trial),
        Check::ErrorStops => errors::stops(trial),
        Check::ErrorStderr => errors::on_stderr(trial),
        Check::ErrorFile => errors::in_file(trial),
        Check::ErrorWording => errors::wording(trial),
        Check::ErrorSides => errors::sides(trial),
        Check::ErrorInferred => errors::inferred(trial),
        Check::GlobalsNone => heap::globals(trial),
        Check::MemoryDynamic => heap::dynamic(trial),
        Check::MemoryAllocation => heap::allocation(trial),
        Check::MemoryErrors => memory::errors(trial),
        Check::MemoryLeaks => heap::leaks(trial),
    }
}
