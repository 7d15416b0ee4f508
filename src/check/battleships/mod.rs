//! The checks of Battleships, the second brief. It leaves drawing and wording free, so a program is
//! played, and not compared.

mod colour;
mod dialect;
mod display;
mod ending;
mod files;
mod forms;
mod grid;
mod help;
mod invalid;
mod judging;
mod layout;
mod lookout;
mod menu;
mod missiles;
mod placing;
mod player;
mod screen;
mod sinking;
mod targets;
mod tours;
mod turn;

use self::invalid::Flaw;
use super::build::Standard;
use super::building;
use super::handin::Shape;
use super::memory;
use super::requirement::{Brief, COMPILES};
use super::trial::{Check, Game};

/// The game.
pub(crate) const BATTLESHIPS: Game =
    Game { brief: &BRIEF, checks: CHECKS, start: "files.valid", tours: tours::tours };

/// The terms of the assignment.
const BRIEF: Brief = Brief {
    name: "battleships",
    points: 100.0,
    fifth: &[],
    shape: Shape::Project,
    standard: Standard::C89,
    for_a_person: &[
        "A comment above each function and type, and files that each have one purpose (section 2).",
        "The missiles are kept in a generic linked list (4.1.2).",
        "Each missile gets a function pointer as it is read, and no other code asks its kind (4.1.3, 4.7).",
        "The cells of the board can be told apart, and the errors and the help make sense (4.1, 4.3.1, 4.7).",
        "The two dialogues that create files, whose output must load (4.8).",
        "The makefile, the report, the declaration and the demonstration (5 to 7).",
    ],
};

/// Each check: its id, its place in the brief, its requirement and its judge.
#[rustfmt::skip]
const CHECKS: &[Check] = &[
    Check::stated(COMPILES, "1", "It builds as C89, with -ansi -pedantic.", building::compiles),
    Check::open("build.warnings", "1", "It builds without a warning under -Wall.", building::warnings),
    Check::open("build.archive", "6", "An archive is a .tar.gz, with the report and the declaration as PDFs.", forms::archive),
    Check::stated("files.valid", "4.1", "Given two valid files, it starts and waits for a choice.", dialect::starts),
    Check::stated("files.newline", "4.1", "A file's last line may have a newline, or lack one.", forms::newline),
    Check::stated("files.arguments", "4.1", "Without its two arguments, it exits safely.", files::arguments),
    Check::stated("files.missing", "4.1", "A file that can't be opened is refused.", |trial| files::refuses(trial, Flaw::Missing)),
    Check::stated("files.size", "4.1.1", "A width or a height outside 1 to 12 is refused.", |trial| files::refuses(trial, Flaw::Size)),
    Check::stated("files.location", "4.1.1", "A ship whose head is off the board is refused.", |trial| files::refuses(trial, Flaw::Location)),
    Check::stated("files.direction", "4.1.1", "A direction other than N, S, E or W is refused.", |trial| files::refuses(trial, Flaw::Direction)),
    Check::stated("files.length", "4.1.1", "A length that isn't positive is refused.", |trial| files::refuses(trial, Flaw::Length)),
    Check::stated("files.fit", "4.1.1", "A ship that doesn't fit within the board is refused.", |trial| files::refuses(trial, Flaw::Fit)),
    Check::stated("files.name", "4.1.1", "A ship without a name is refused.", |trial| files::refuses(trial, Flaw::Name)),
    Check::stated("files.missile", "4.1.2", "A line that is anything but one of the four missiles is refused.", |trial| files::refuses(trial, Flaw::Missile)),
    Check::stated("files.stop", "4.1 and 4.2", "An invalid file ends the program, before the menu.", files::stop),
    Check::stated("files.stderr", "4.1", "An invalid file gets an error on standard error.", files::on_stderr),
    Check::open("files.other", "4.1", "Overlapping ships, no ships and no missiles are refused.", |trial| files::refuses(trial, Flaw::Inferred)),
    Check::open("files.forms", "4.1", "Ships may touch, a location may be in lower case, and lines may end in CRLF.", forms::tolerated),
    Check::stated("menu.options", "4.2", "The menu offers 1 to play, 2 to list the missiles and 0 to exit.", menu::options),
    Check::stated("menu.create", "4.8", "It also offers 3 and 4, to create a board file and a missile file.", menu::create),
    Check::stated("menu.list", "4.2", "Option 2 lists all the missiles, and the menu follows.", menu::list),
    Check::stated("menu.exit", "4.2", "Option 0 exits.", menu::exit),
    Check::open("menu.other", "4.2", "Any other answer gets the menu again.", menu::other),
    Check::open("menu.input-ends", "4.2", "It stops when its input ends.", menu::input_ends),
    Check::stated("board.shown", "4.3", "Option 1 starts a game, and each turn shows the board.", dialect::shows_board),
    Check::stated("board.axes", "4.3.1", "The board has letters along its top, and numbers from 1 down its left.", display::axes),
    Check::stated("board.size", "4.1.1", "The board has the file's width and height, from 1x1 to 12x12.", display::size),
    Check::stated("board.symbols", "4.3.1", "# is a tile that isn't shot, X a miss and 0 a hit.", display::symbols),
    Check::stated("board.hidden", "4.3.1 and 4.6", "A ship doesn't show until it is hit.", display::hidden),
    Check::stated("board.shots", "4.3", "The board shows all the shots made so far.", display::shots),
    Check::stated("turn.left", "4.3", "Each turn shows the missiles left, not counting the current one.", turn::left),
    Check::stated("turn.missile", "4.3", "Each turn names the current missile.", turn::missile),
    Check::stated("turn.prompt", "4.3", "Each turn asks for a target.", turn::prompt),
    Check::stated("target.place", "4.3.2", "A target is a column's letter and a row's number.", targets::place),
    Check::stated("target.two-digits", "4.3.2", "Rows 10 to 12 can be targets.", targets::two_digits),
    Check::stated("target.case", "4.3.2", "The letter may be in lower case.", targets::case),
    Check::stated("target.range", "4.3.2", "A target off the board is asked for again.", targets::range),
    Check::open("target.again", "4.3.2", "Shooting a tile again spends the missile, and changes nothing.", targets::again),
    Check::stated("missile.single", "4.1.2", "A single hits one tile.", |trial| missiles::hits(trial, "single")),
    Check::stated("missile.splash", "4.1.2", "A splash hits the 3x3 square around its target.", |trial| missiles::hits(trial, "splash")),
    Check::stated("missile.v-line", "4.1.2", "A v-line hits its whole column.", |trial| missiles::hits(trial, "v-line")),
    Check::stated("missile.h-line", "4.1.2", "An h-line hits its whole row.", |trial| missiles::hits(trial, "h-line")),
    Check::stated("missile.order", "4.1.2", "The missiles are fired in the file's order.", missiles::order),
    Check::stated("missile.case", "4.1.2", "A missile's name may be in any case.", forms::missile_case),
    Check::stated("ship.location", "4.1.1", "A ship's head is at its location.", placing::location),
    Check::stated("ship.direction", "4.1.1", "A ship's body lies behind its head.", placing::direction),
    Check::stated("ship.length", "4.1.1", "A ship takes up as many tiles as its length, with its head.", placing::length),
    Check::stated("ship.case", "4.1.1", "A direction may be in lower case.", forms::direction_case),
    Check::stated("ship.edges", "4.1.1", "A ship may reach right up to any edge.", placing::edges),
    Check::stated("ship.long", "4.1.1", "A ship may be 12 long, and its head may be in rows 10 to 12.", placing::long_ships),
    Check::stated("ship.destroyed", "4.3.3", "A ship is announced by name when its last tile is hit, and not before.", sinking::destroyed),
    Check::stated("ship.name", "4.1.1 and 4.3.3", "A name may be any characters, with spaces, and 40 of them.", sinking::name),
    Check::stated("ship.together", "4.3.3", "Every kind of missile destroys ships, and each that it destroys is announced.", sinking::together),
    Check::stated("ship.rehit", "4.3.3", "A tile that is hit twice stays a hit, and counts once.", sinking::rehit),
    Check::open("ship.once", "4.3.3", "A ship is announced only once.", sinking::once),
    Check::stated("game.win", "4.3.4", "The game ends when all the ships are destroyed, and not before.", ending::win),
    Check::stated("game.lose", "4.3.4", "The game ends when the last missile has been fired.", ending::lose),
    Check::stated("game.menu", "4.3.4", "The menu comes back after a game.", ending::menu),
    Check::stated("game.replay", "4.3.4", "Playing again starts afresh, with the same board and missiles.", ending::replay),
    Check::stated("game.long", "4.3", "A game may have 60 missiles and 12 ships.", ending::long),
    Check::stated("help.describes", "4.7", "Typing help describes the current missile.", help::describes),
    Check::stated("help.free", "4.7", "After help, the same turn goes on.", help::free),
    Check::stated("colour.tiles", "4.4", "Tiles are coloured by their status, and the colour is reset after them.", colour::tiles),
    Check::stated("colour.mono", "4.5", "Built with MONO, it prints no colour.", colour::mono),
    Check::stated("colour.debug", "4.6", "Built with DEBUG, a ship's tile that isn't shot is a magenta #.", colour::debug),
    Check::stated("memory.errors", "1 and 4.1", "It uses only memory that it owns and has set.", memory::errors),
    Check::open("memory.leaks", "1", "It frees all that it allocates, on every way out.", memory::leaks),
];
