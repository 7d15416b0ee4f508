//! What the brief asks of Robots, and what each part of that is worth.

use crate::briefs;
use crate::check::requirement::{Brief, CheckId, NOTE, Requirement, checks};

/// The built-in brief.
pub(super) const BRIEF: Brief = Brief {
    name: "robots",
    text: include_str!("../../briefs/robots.toml"),
    file: Some(briefs::robots::FILE),
    standard: briefs::robots::STANDARD,
    points: briefs::robots::POINTS,
    weights: briefs::robots::weights::ALL,
    keys: &["ranges", "messages", "errors_in_file"],
    for_a_person: &[
        "enum initTypeList and struct Robot are as given, and the board is an int ** called boardpp.",
        "InitBoard has the given prototype, and calls a function for each kind of floor.",
        "The screen's boards are in colour, by the course's print function.",
        "Named constants instead of literals, comments, and the class's coding standard.",
    ],
};

// A version puts its own numbers in place of `{least}` and `{most}`.
checks! {
    BuildCompiles = "build.compiles", 1, "the introduction", "It builds with gcc 11's defaults.";
    BuildWarnings = "build.warnings", NOTE, "the introduction", "It builds without a warning under -Wall.";
    FileAsked = "file.asked", 2, "step 1", "It starts by reading the name of the input file.";
    FileRetry = "file.retry", 2, "step 1", "A file that can't be opened gets an error and another try, up to the fifth.";
    FileFive = "file.five", 1, "step 1", "The fifth failure ends the program.";
    FileWording = "file.wording", 2, "step 1", "The prompt and its two errors are exact.";
    FileNames = "file.names", 1, "steps 1 and 2", "A file's name may have 60 characters, and the last line may lack its newline.";
    FileForms = "file.forms", NOTE, "step 2", "The values may share a line or have CRLF ends, and a name may have 200 characters.";
    FileInputEnds = "file.input-ends", NOTE, "step 1", "It stops when its input ends.";
    OutputEnds = "output.ends", 1, "step 6", "A valid input file runs to its end.";
    OutputFile = "output.file", 5, "steps 2 and 7", "The boards go into the file that the input names.";
    OutputSaved = "output.saved", 5, "step 7", "They are written to a file, and not only to the screen.";
    OutputShape = "output.shape", 2, "step 3", "A board has the input's rows and columns, in that order.";
    OutputFirst = "output.first", 2, "step 7", "Turn 0, the initial state, is printed first.";
    OutputInterval = "output.interval", 2, "step 7", "A board is printed every interval turns.";
    OutputLast = "output.last", 1, "step 7", "The last board is the number of turns less one, printed once.";
    OutputScreen = "output.screen", 2, "step 7", "Each board goes to the screen too.";
    OutputLayout = "output.layout", NOTE, "step 7", "The file has Parlour's layout: a digit a tile, and two empty lines after a board.";
    FloorRandom = "floor.random", 2, "step 4", "Floor 1 is rand() % 4 + 1 for each tile, row by row, after srand(seed).";
    FloorCheckerboard = "floor.checkerboard", 1, "step 4", "Floor 2 is a white and red checkerboard, with white at the top left.";
    FloorWhite = "floor.white", 1, "step 4", "Floor 3 is all white.";
    RobotsPlace = "robots.place", 1, "step 5", "After srand(seed), each robot draws its x, y, direction and paint, in that order.";
    RobotsStart = "robots.start", NOTE, "steps 5 and 7", "A robot doesn't paint the tile that it starts on.";
    RobotsDirections = "robots.directions", NOTE, "step 5", "Directions 1 to 4 are north, east, south and west.";
    MoveOrder = "move.order", 7, "step 6", "In a turn each robot moves forward, rotates, and paints the tile that it has reached.";
    MoveRotate = "move.rotate", 6, "the constraints", "It rotates clockwise: 90° on white, 180° on red, 270° on green, and not on blue.";
    MoveWrap = "move.wrap", 4, "steps 6a to 6c", "Off the top, the bottom or the left, a robot comes back on the other side.";
    MoveWrapRight = "move.wrap-right", NOTE, "step 6c", "Off the right, it comes back on the left.";
    MoveLong = "move.long", 2, "step 6", "The rules hold for {most} turns, over tiles that are already painted.";
    MoveMeet = "move.meet", NOTE, "step 6", "Robots that meet act one after another, and may share a tile.";
    RangeEnds = "range.ends", 2, "step 2", "Both ends of every range are accepted.";
    RangeRows = "range.rows", 1, "step 2", "Rows outside {least} to {most} get their error.";
    RangeColumns = "range.columns", 1, "step 2", "Columns outside {least} to {most} get their error.";
    RangeRobots = "range.robots", 1, "step 2", "Robots outside {least} to {most} get their error.";
    RangeFloor = "range.floor", 1, "step 2", "A kind of floor outside 1 to 3 gets its error.";
    RangeSeed = "range.seed", 1, "step 2", "A seed outside {least} to {most} gets its error.";
    RangeTurns = "range.turns", 1, "step 2", "Turns outside {least} to {most} get their error.";
    RangeInterval = "range.interval", 1, "step 2", "An interval outside 1 to the number of turns gets its error.";
    RangeNegative = "range.negative", 1, "step 2", "A negative value gets an error.";
    ErrorMissing = "error.missing", 2, "step 2", "A file that ends before any of the seven values gets that value's error.";
    ErrorCorrupt = "error.corrupt", 2, "step 2", "Any value that isn't an integer gets that value's error.";
    ErrorStops = "error.stops", 1, "step 2", "The first faulty value gets one message, and ends the program.";
    ErrorStderr = "error.stderr", 1, "step 2", "Every error goes to standard error.";
    ErrorFile = "error.file", 1, "step 2", "The message goes into the output file too.";
    ErrorWording = "error.wording", 2, "step 2", "The messages are exact.";
    ErrorSides = "error.sides", NOTE, "step 2", "The messages for rows and columns say \"50 to 300\", as the brief prints them.";
    ErrorInferred = "error.inferred", NOTE, "step 2", "The messages for the interval and the output file's name are Parlour's.";
    GlobalsNone = "globals.none", 1, "the rules", "It has no global variable. Constants are allowed.";
    MemoryDynamic = "memory.dynamic", 4, "step 3", "The board and the robots are allocated, at the sizes that the input gives.";
    MemoryAllocation = "memory.allocation", 2, "step 3", "If the board can't be allocated, it prints the brief's error and ends.";
    MemoryErrors = "memory.errors", 5, "the introduction", "It uses only memory that it owns and has set.";
    MemoryLeaks = "memory.leaks", 5, "the introduction", "It frees all that it allocates, on every way out.";
}
