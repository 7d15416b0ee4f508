//! The checks of Robots, problem 2 of the first brief.

mod accepted;
mod boards;
mod checks;
mod choices;
mod crowd;
mod drawn;
mod edges;
mod errors;
mod excerpts;
mod extremes;
mod floors;
mod heap;
mod input_method;
mod messages;
mod model;
mod moves;
mod observed;
mod output;
mod prompt;
mod ranges;
mod reference;
mod refusal;
mod sanitizer_scripts;
mod scenario;
mod scenarios;
mod simulation;
mod sizes;
mod valid;
mod version;
mod wrong_rules;

use self::checks::{BRIEF, Check};
use self::scenario::Field;
use super::building;
use super::checker::{Checker, Game};
use super::finding::{Shortfall, Verdict};
use super::memory;
use super::requirement::CheckId;
use crate::robots::InitType;

/// The game.
pub(crate) const ROBOTS: Game = Game {
    brief: &BRIEF,
    configure: version::configure,
    judge,
    start: Some(Check::FileAsked.id()),
    delivery: input_method::delivery,
    works: valid::has_boards,
    sanitizer_scripts: sanitizer_scripts::all,
};

/// Gives the verdict of one check, with no whole board in its evidence.
fn judge(checker: &Checker, check: CheckId) -> Verdict {
    let mut verdict = run(checker, Check::of(check));
    if let Some(finding) = verdict.as_mut().err().and_then(Shortfall::finding_mut) {
        excerpts::shorten(finding);
    }
    verdict
}

/// Runs one check.
#[expect(clippy::too_many_lines, reason = "it has one line for each check")]
fn run(checker: &Checker, check: Check) -> Verdict {
    match check {
        Check::BuildCompiles => building::compiles(checker),
        Check::BuildWarnings => building::warnings(checker),
        Check::FileAsked => input_method::is_asked(checker),
        Check::FileRetry => prompt::retry(checker),
        Check::FileFive => prompt::five(checker),
        Check::FileWording => prompt::wording(checker),
        Check::FileNames => prompt::names(checker),
        Check::FileForms => prompt::forms(checker),
        Check::FileInputEnds => prompt::input_ends(checker),
        Check::OutputEnds => valid::ends(checker),
        Check::OutputFile => valid::file(checker),
        Check::OutputSaved => valid::saved(checker),
        Check::OutputShape => valid::shape(checker),
        Check::OutputFirst => output::first(checker),
        Check::OutputInterval => output::interval(checker),
        Check::OutputLast => output::last(checker),
        Check::OutputScreen => output::screen(checker),
        Check::OutputLayout => output::layout(checker),
        Check::FloorRandom => floors::laid(checker, InitType::Random),
        Check::FloorCheckerboard => floors::laid(checker, InitType::Checkerboard),
        Check::FloorWhite => floors::laid(checker, InitType::AllWhite),
        Check::RobotsPlace => moves::place(checker),
        Check::RobotsStart => choices::start(checker),
        Check::RobotsDirections => choices::directions(checker),
        Check::MoveOrder => moves::order(checker),
        Check::MoveRotate => moves::rotate(checker),
        Check::MoveWrap => edges::wrap(checker),
        Check::MoveWrapRight => edges::wrap_right(checker),
        Check::MoveLong => moves::long(checker),
        Check::MoveMeet => choices::meet(checker),
        Check::RangeEnds => extremes::ends(checker),
        Check::RangeRows => errors::range(checker, Field::Rows),
        Check::RangeColumns => errors::range(checker, Field::Columns),
        Check::RangeRobots => errors::range(checker, Field::Robots),
        Check::RangeFloor => errors::range(checker, Field::Floor),
        Check::RangeSeed => errors::range(checker, Field::Seed),
        Check::RangeTurns => errors::range(checker, Field::Turns),
        Check::RangeInterval => errors::range(checker, Field::Interval),
        Check::RangeNegative => errors::negative(checker),
        Check::ErrorMissing => errors::missing(checker),
        Check::ErrorCorrupt => errors::corrupt(checker),
        Check::ErrorStops => errors::stops(checker),
        Check::ErrorStderr => errors::on_stderr(checker),
        Check::ErrorFile => errors::in_file(checker),
        Check::ErrorWording => errors::wording(checker),
        Check::ErrorSides => errors::sides(checker),
        Check::ErrorInferred => errors::inferred(checker),
        Check::GlobalsNone => heap::globals(checker),
        Check::MemoryDynamic => heap::dynamic(checker),
        Check::MemoryAllocation => heap::allocation(checker),
        Check::MemoryErrors => memory::errors(checker),
        Check::MemoryLeaks => heap::leaks(checker),
    }
}
