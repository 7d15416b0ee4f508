//! What the brief asks of Battleships, and what each part of that is worth.

use crate::briefs;
use crate::check::requirement::{Brief, CheckId, NOTE, Requirement, checks};

/// The built-in brief.
pub(super) const BRIEF: Brief = Brief {
    name: "battleships",
    text: include_str!("../../briefs/battleships.toml"),
    file: None,
    standard: briefs::battleships::STANDARD,
    points: briefs::battleships::POINTS,
    weights: briefs::battleships::weights::ALL,
    keys: &[],
    for_a_person: &[
        "A comment above each function and type, and files that each have one purpose (section 2).",
        "The missiles are kept in a generic linked list (4.1.2).",
        "Each missile gets a function pointer as it is read, and no other code asks its kind (4.1.3, 4.7).",
        "The cells of the board can be told apart, and the errors and the help make sense (4.1, 4.3.1, 4.7).",
        "The two dialogues that create files, whose output must load (4.8).",
        "The makefile, the report, the declaration and the demonstration (5 to 7).",
    ],
};

checks! {
    BuildCompiles = "build.compiles", 1, "1", "It builds as C89, with -ansi -pedantic.";
    BuildWarnings = "build.warnings", NOTE, "1", "It builds without a warning under -Wall.";
    BuildArchive = "build.archive", NOTE, "6", "An archive is a .tar.gz, with the report and the declaration as PDFs.";
    FilesValid = "files.valid", 2, "4.1", "Given the names of two valid files, it starts and waits for a choice.";
    FilesNewline = "files.newline", 1, "4.1", "A file's last line may have a newline, or lack one.";
    FilesArguments = "files.arguments", 1, "4.1", "Without its two arguments, it exits safely.";
    FilesMissing = "files.missing", 1, "4.1", "A file that can't be opened is refused.";
    FilesSize = "files.size", 2, "4.1.1", "A width or a height outside 1 to 12 is refused.";
    FilesLocation = "files.location", 1, "4.1.1", "A ship whose head is off the board is refused.";
    FilesDirection = "files.direction", 1, "4.1.1", "A direction other than N, S, E or W is refused.";
    FilesLength = "files.length", 1, "4.1.1", "A length that isn't positive is refused.";
    FilesFit = "files.fit", 1, "4.1.1", "A ship that doesn't fit within the board is refused.";
    FilesName = "files.name", 1, "4.1.1", "A ship without a name is refused.";
    FilesMissile = "files.missile", 2, "4.1.2", "A line that is anything but one of the four missiles is refused.";
    FilesStop = "files.stop", 2, "4.1 and 4.2", "An invalid file ends the program, before the menu.";
    FilesStderr = "files.stderr", 1, "4.1", "An invalid file gets an error on standard error.";
    FilesOther = "files.other", NOTE, "4.1", "Overlapping ships, no ships and no missiles are refused.";
    FilesForms = "files.forms", NOTE, "4.1", "Ships may touch, a location may be in lower case, and lines may end in CRLF.";
    MenuOptions = "menu.options", 2, "4.2", "The menu offers 1 to play, 2 to list the missiles and 0 to exit.";
    MenuCreate = "menu.create", 6, "4.8", "Options 3 and 4 start to create a board file and a missile file.";
    MenuList = "menu.list", 3, "4.2", "Option 2 lists all the missiles, and the menu follows.";
    MenuExit = "menu.exit", 1, "4.2", "Option 0 exits.";
    MenuOther = "menu.other", NOTE, "4.2", "Any other answer gets the menu again.";
    MenuInputEnds = "menu.input-ends", NOTE, "4.2", "It stops when its input ends.";
    BoardShown = "board.shown", 2, "4.3", "Option 1 starts a game, and each turn shows the board.";
    BoardAxes = "board.axes", 1, "4.3.1", "The board has letters along its top, and numbers from 1 down its left.";
    BoardSize = "board.size", 2, "4.1.1", "The board has the file's width and height, from 1x1 to 12x12.";
    BoardSymbols = "board.symbols", 1, "4.3.1", "# is a tile that isn't shot, X a miss and 0 a hit.";
    BoardHidden = "board.hidden", 1, "4.3.1 and 4.6", "A ship doesn't show until it is hit.";
    BoardShots = "board.shots", 2, "4.3", "The board shows all the shots made so far.";
    TurnLeft = "turn.left", 1, "4.3", "Each turn shows the missiles left, not counting the current one.";
    TurnMissile = "turn.missile", 2, "4.3", "Each turn names the current missile.";
    TurnPrompt = "turn.prompt", 1, "4.3", "Each turn asks for a target.";
    TargetPlace = "target.place", 2, "4.3.2", "A target is a column's letter and a row's number.";
    TargetTwoDigits = "target.two-digits", 1, "4.3.2", "Rows 10 to 12 can be targets.";
    TargetCase = "target.case", 1, "4.3.2", "The letter may be in lower case.";
    TargetRange = "target.range", 1, "4.3.2", "A target off the board is asked for again.";
    TargetAgain = "target.again", NOTE, "4.3.2", "Shooting a tile again spends the missile, and changes nothing.";
    MissileSingle = "missile.single", 2, "4.1.2", "A single hits one tile.";
    MissileSplash = "missile.splash", 4, "4.1.2", "A splash hits the 3x3 square around its target.";
    MissileVLine = "missile.v-line", 4, "4.1.2", "A v-line hits its whole column.";
    MissileHLine = "missile.h-line", 4, "4.1.2", "An h-line hits its whole row.";
    MissileOrder = "missile.order", 3, "4.1.2", "The missiles are fired in the file's order.";
    MissileCase = "missile.case", 1, "4.1.2", "A missile's name may be in any case.";
    ShipLocation = "ship.location", 1, "4.1.1", "A ship's head is at its location.";
    ShipDirection = "ship.direction", 2, "4.1.1", "A ship's body lies behind its head.";
    ShipLength = "ship.length", 1, "4.1.1", "A ship takes up as many tiles as its length, with its head.";
    ShipCase = "ship.case", 1, "4.1.1", "A direction may be in lower case.";
    ShipEdges = "ship.edges", 1, "4.1.1", "A ship may reach right up to any edge.";
    ShipLong = "ship.long", 1, "4.1.1", "A ship may be 12 long, and its head may be in rows 10 to 12.";
    ShipDestroyed = "ship.destroyed", 2, "4.3.3", "A ship is announced by name when its last tile is hit, and not before.";
    ShipName = "ship.name", 1, "4.1.1 and 4.3.3", "A name may be any characters, with spaces, and 40 of them.";
    ShipTogether = "ship.together", 1, "4.3.3", "Every kind of missile destroys ships, and each that it destroys is announced.";
    ShipRehit = "ship.rehit", 1, "4.3.3", "A tile that is hit twice stays a hit, and counts once.";
    ShipOnce = "ship.once", NOTE, "4.3.3", "A ship is announced only once.";
    GameWin = "game.win", 2, "4.3.4", "The game ends when all the ships are destroyed, and not before.";
    GameLose = "game.lose", 2, "4.3.4", "The game ends when the last missile has been fired.";
    GameMenu = "game.menu", 1, "4.3.4", "The menu comes back after a game.";
    GameReplay = "game.replay", 1, "4.3.4", "Playing again starts afresh, with the same board and missiles.";
    GameLong = "game.long", 1, "4.3", "A game may have 60 missiles and 12 ships.";
    HelpDescribes = "help.describes", 2, "4.7", "Typing help describes the current missile.";
    HelpFree = "help.free", 1, "4.7", "After help, the same turn goes on.";
    ColourTiles = "colour.tiles", 2, "4.4", "Tiles are coloured by their status, and the colour is reset after them.";
    ColourMono = "colour.mono", 1, "4.5", "Built with MONO, it prints no colour.";
    ColourDebug = "colour.debug", 2, "4.6", "Built with DEBUG, a ship's tile that isn't shot is a magenta #.";
    MemoryErrors = "memory.errors", 1, "1 and 4.1", "It uses only memory that it owns and has set.";
    MemoryLeaks = "memory.leaks", NOTE, "1", "It frees all that it allocates, on every way out.";
}
