//! The checks of Robots, problem 2 of the first brief.

mod boards;
mod crowd;
mod errors;
mod extremes;
mod floors;
mod heap;
mod job;
mod messages;
mod model;
mod moves;
mod output;
mod prompt;
mod refusal;
mod scene;
mod scenes;
mod valid;
mod wrong_rules;

use self::scene::Field;
use super::build::Standard;
use super::building;
use super::handin::Shape;
use super::memory;
use super::requirement::{Brief, COMPILES};
use super::trial::{Check, Game};
use crate::robots::InitType;

/// The game.
pub(crate) const ROBOTS: Game =
    Game { brief: &BRIEF, checks: CHECKS, start: "file.asked", tours: heap::tours };

/// The terms of the assignment.
const BRIEF: Brief = Brief {
    name: "robots",
    points: 50.0,
    fifth: &["memory", "globals"],
    shape: Shape::OneFile { name: "robots.c", other: "Mastermind.c" },
    standard: Standard::Gcc11,
    for_a_person: &[
        "enum initTypeList and struct Robot are as given, and the board is an int ** called boardpp.",
        "InitBoard has the given prototype, and calls a function for each kind of floor.",
        "The screen's boards are in colour, by the course's print function.",
        "Named constants instead of literals, comments, and the class's coding standard.",
    ],
};

/// Each check: its id, its place in the brief, its requirement and its judge.
#[rustfmt::skip]
const CHECKS: &[Check] = &[
    Check::stated(COMPILES, "the introduction", "It builds with gcc 11's defaults.", building::compiles),
    Check::open("build.warnings", "the introduction", "It builds without a warning under -Wall.", building::warnings),
    Check::stated("file.asked", "step 1", "It starts by reading the name of the input file.", prompt::is_asked),
    Check::stated("file.retry", "step 1", "A file that can't be opened gets an error and another try, up to the fifth.", prompt::retry),
    Check::stated("file.five", "step 1", "The fifth failure ends the program.", prompt::five),
    Check::stated("file.wording", "step 1", "The prompt and its two errors are exact.", prompt::wording),
    Check::stated("file.names", "steps 1 and 2", "A file's name may have 60 characters, and the last line may lack its newline.", prompt::names),
    Check::open("file.forms", "step 2", "The values may share a line or have CRLF ends, and a name may have 200 characters.", prompt::forms),
    Check::open("file.input-ends", "step 1", "It stops when its input ends.", prompt::input_ends),
    Check::stated("output.ends", "step 6", "A valid input file runs to its end.", valid::ends),
    Check::stated("output.file", "steps 2 and 7", "The boards go into the file that the input names.", valid::file),
    Check::stated("output.shape", "step 3", "A board has the input's rows and columns, in that order.", valid::shape),
    Check::stated("output.first", "step 7", "Turn 0, the initial state, is printed first.", output::first),
    Check::stated("output.interval", "step 7", "A board is printed every interval turns.", output::interval),
    Check::stated("output.last", "step 7", "The last board is the number of turns less one, printed once.", output::last),
    Check::stated("output.screen", "step 7", "Each board goes to the screen too.", output::screen),
    Check::open("output.layout", "step 7", "The file has Parlour's layout: a digit a tile, and two empty lines after a board.", output::layout),
    Check::stated("floor.random", "step 4", "Floor 1 is rand() % 4 + 1 for each tile, row by row, after srand(seed).", |trial| floors::laid(trial, InitType::Random)),
    Check::stated("floor.checkerboard", "step 4", "Floor 2 is a white and red checkerboard, with white at the top left.", |trial| floors::laid(trial, InitType::Checkerboard)),
    Check::stated("floor.white", "step 4", "Floor 3 is all white.", |trial| floors::laid(trial, InitType::AllWhite)),
    Check::stated("robots.place", "step 5", "After srand(seed), each robot draws its x, y, direction and paint, in that order.", moves::place),
    Check::open("robots.start", "steps 5 and 7", "A robot doesn't paint the tile that it starts on.", moves::start),
    Check::open("robots.directions", "step 5", "Directions 1 to 4 are north, east, south and west.", moves::directions),
    Check::stated("move.order", "step 6", "In a turn each robot moves forward, rotates, and paints the tile that it has reached.", moves::order),
    Check::stated("move.rotate", "the constraints", "It rotates clockwise: 90° on white, 180° on red, 270° on green, and not on blue.", moves::rotate),
    Check::stated("move.wrap", "steps 6a to 6c", "Off the top, the bottom or the left, a robot comes back on the other side.", moves::wrap),
    Check::open("move.wrap-right", "step 6c", "Off the right, it comes back on the left.", moves::wrap_right),
    Check::stated("move.long", "step 6", "The rules hold for 5,000 turns, over tiles that are already painted.", moves::long),
    Check::open("move.meet", "step 6", "Robots that meet act one after another, and may share a tile.", moves::meet),
    Check::stated("range.ends", "step 2", "Both ends of every range are accepted.", extremes::ends),
    Check::stated("range.rows", "step 2", "Rows outside 20 to 300 get their error.", |trial| errors::range(trial, Field::Rows)),
    Check::stated("range.columns", "step 2", "Columns outside 20 to 300 get their error.", |trial| errors::range(trial, Field::Columns)),
    Check::stated("range.robots", "step 2", "Robots outside 1 to 10 get their error.", |trial| errors::range(trial, Field::Robots)),
    Check::stated("range.floor", "step 2", "A kind of floor outside 1 to 3 gets its error.", |trial| errors::range(trial, Field::Floor)),
    Check::stated("range.seed", "step 2", "A seed outside 10 to 32767 gets its error.", |trial| errors::range(trial, Field::Seed)),
    Check::stated("range.turns", "step 2", "Turns outside 10 to 5000 get their error.", |trial| errors::range(trial, Field::Turns)),
    Check::stated("range.interval", "step 2", "An interval outside 1 to the number of turns gets its error.", |trial| errors::range(trial, Field::Interval)),
    Check::stated("range.negative", "step 2", "A negative value gets an error.", errors::negative),
    Check::stated("error.missing", "step 2", "A file that ends before any of the seven values gets that value's error.", errors::missing),
    Check::stated("error.corrupt", "step 2", "Any value that isn't an integer gets that value's error.", errors::corrupt),
    Check::stated("error.stops", "step 2", "The first faulty value gets one message, and ends the program.", errors::stops),
    Check::stated("error.stderr", "step 2", "Every error goes to standard error.", errors::on_stderr),
    Check::stated("error.file", "step 2", "The message goes into the output file too.", errors::in_file),
    Check::stated("error.wording", "step 2", "The messages are exact.", errors::wording),
    Check::open("error.sides", "step 2", "The messages for rows and columns say \"50 to 300\", as the brief prints them.", errors::sides),
    Check::open("error.inferred", "step 2", "The messages for the interval and the output file's name are Parlour's.", errors::inferred),
    Check::stated("globals.none", "the rules", "It has no global variable. Constants are allowed.", heap::globals),
    Check::stated("memory.dynamic", "step 3", "The board and the robots are allocated, at the sizes that the input gives.", heap::dynamic),
    Check::stated("memory.allocation", "step 3", "If the board can't be allocated, it prints the brief's error and ends.", heap::allocation),
    Check::stated("memory.errors", "the introduction", "It uses only memory that it owns and has set.", memory::errors),
    Check::stated("memory.leaks", "the introduction", "It frees all that it allocates, on every way out.", memory::leaks),
];
