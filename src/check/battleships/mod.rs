//! The checks of Battleships, the second brief. It leaves drawing and wording free, so a program is
//! played, and not compared.

mod arguments;
mod checks;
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
mod menu;
mod missiles;
mod placing;
mod player;
mod sanitizer_scripts;
mod screen;
mod sinking;
mod sinking_detector;
mod skew;
mod targets;
mod turn;

use self::checks::{BRIEF, Check};
use self::invalid::Flaw;
use super::building;
use super::finding::Verdict;
use super::memory;
use super::requirement::CheckId;
use super::trial::{Game, Trial};

/// The game.
pub(crate) const BATTLESHIPS: Game = Game {
    brief: &BRIEF,
    judge,
    start: Check::FilesValid.id(),
    delivery: arguments::delivery,
    works: dialect::shows_shots,
    sanitizer_scripts: sanitizer_scripts::all,
};

/// Gives the verdict of one check.
#[expect(clippy::too_many_lines, reason = "it has one line for each check")]
fn judge(trial: &Trial, check: CheckId) -> Verdict {
    let aimed = |verdict| dialect::unless_misaimed(trial, verdict);
    match Check::of(check) {
        Check::BuildCompiles => building::compiles(trial),
        Check::BuildWarnings => building::warnings(trial),
        Check::BuildArchive => forms::archive(trial),
        Check::FilesValid => arguments::are_read(trial),
        Check::FilesNewline => forms::newline(trial),
        Check::FilesArguments => arguments::are_needed(trial),
        Check::FilesMissing => files::refuses(trial, Flaw::Missing),
        Check::FilesSize => files::refuses(trial, Flaw::Size),
        Check::FilesLocation => files::refuses(trial, Flaw::Location),
        Check::FilesDirection => files::refuses(trial, Flaw::Direction),
        Check::FilesLength => files::refuses(trial, Flaw::Length),
        Check::FilesFit => files::refuses(trial, Flaw::Fit),
        Check::FilesName => files::refuses(trial, Flaw::Name),
        Check::FilesMissile => files::refuses(trial, Flaw::Missile),
        Check::FilesStop => files::stop(trial),
        Check::FilesStderr => files::on_stderr(trial),
        Check::FilesOther => files::refuses(trial, Flaw::Inferred),
        Check::FilesForms => forms::tolerated(trial),
        Check::MenuOptions => menu::options(trial),
        Check::MenuCreate => menu::create(trial),
        Check::MenuList => menu::list(trial),
        Check::MenuExit => menu::exit(trial),
        Check::MenuOther => menu::other(trial),
        Check::MenuInputEnds => menu::input_ends(trial),
        Check::BoardShown => dialect::shows_board(trial),
        Check::BoardAxes => display::axes(trial),
        Check::BoardSize => display::size(trial),
        Check::BoardSymbols => display::symbols(trial),
        Check::BoardHidden => display::hidden(trial),
        Check::BoardShots => display::shots(trial),
        Check::TurnLeft => turn::left(trial),
        Check::TurnMissile => turn::missile(trial),
        Check::TurnPrompt => turn::prompt(trial),
        Check::TargetPlace => targets::place(trial),
        Check::TargetTwoDigits => aimed(targets::two_digits(trial)),
        Check::TargetCase => targets::case(trial),
        Check::TargetRange => aimed(targets::range(trial)),
        Check::TargetAgain => targets::again(trial),
        Check::MissileSingle => missiles::hits(trial, "single"),
        Check::MissileSplash => missiles::hits(trial, "splash"),
        Check::MissileVLine => missiles::hits(trial, "v-line"),
        Check::MissileHLine => missiles::hits(trial, "h-line"),
        Check::MissileOrder => missiles::order(trial),
        Check::MissileCase => forms::missile_case(trial),
        Check::ShipLocation => aimed(placing::location(trial)),
        Check::ShipDirection => aimed(placing::direction(trial)),
        Check::ShipLength => aimed(placing::length(trial)),
        Check::ShipCase => forms::direction_case(trial),
        Check::ShipEdges => aimed(placing::edges(trial)),
        Check::ShipLong => aimed(placing::long_ships(trial)),
        Check::ShipDestroyed => aimed(sinking::destroyed(trial)),
        Check::ShipName => aimed(sinking::name(trial)),
        Check::ShipTogether => aimed(sinking::together(trial)),
        Check::ShipRehit => aimed(sinking::rehit(trial)),
        Check::ShipOnce => aimed(sinking::once(trial)),
        Check::GameWin => aimed(ending::win(trial)),
        Check::GameLose => ending::lose(trial),
        Check::GameMenu => ending::menu(trial),
        Check::GameReplay => aimed(ending::replay(trial)),
        Check::GameLong => aimed(ending::long(trial)),
        Check::HelpDescribes => help::describes(trial),
        Check::HelpFree => help::free(trial),
        Check::ColourTiles => colour::tiles(trial),
        Check::ColourMono => colour::mono(trial),
        Check::ColourDebug => aimed(colour::debug(trial)),
        Check::MemoryErrors => memory::errors(trial),
        Check::MemoryLeaks => memory::leaks(trial),
    }
}
