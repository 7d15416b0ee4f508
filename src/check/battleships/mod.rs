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
mod version;

use self::checks::{BRIEF, Check};
use self::invalid::Flaw;
use super::building;
use super::checker::{Checker, Game};
use super::finding::Verdict;
use super::memory;
use super::requirement::CheckId;

/// The game.
pub(crate) const BATTLESHIPS: Game = Game {
    brief: &BRIEF,
    configure: version::configure,
    judge,
    start: Some(Check::FilesValid.id()),
    delivery: arguments::delivery,
    works: dialect::shows_shots,
    sanitizer_scripts: sanitizer_scripts::all,
};

/// Gives the verdict of one check.
#[expect(clippy::too_many_lines, reason = "it has one line for each check")]
fn judge(checker: &Checker, check: CheckId) -> Verdict {
    let aimed = |verdict| dialect::unless_misaimed(checker, verdict);
    match Check::of(check) {
        Check::BuildCompiles => building::compiles(checker),
        Check::BuildWarnings => building::warnings(checker),
        Check::BuildArchive => forms::archive(checker),
        Check::FilesValid => arguments::are_read(checker),
        Check::FilesNewline => forms::newline(checker),
        Check::FilesArguments => arguments::are_needed(checker),
        Check::FilesMissing => files::refuses(checker, Flaw::Missing),
        Check::FilesSize => files::refuses(checker, Flaw::Size),
        Check::FilesLocation => files::refuses(checker, Flaw::Location),
        Check::FilesDirection => files::refuses(checker, Flaw::Direction),
        Check::FilesLength => files::refuses(checker, Flaw::Length),
        Check::FilesFit => files::refuses(checker, Flaw::Fit),
        Check::FilesName => files::refuses(checker, Flaw::Name),
        Check::FilesMissile => files::refuses(checker, Flaw::Missile),
        Check::FilesStop => files::stop(checker),
        Check::FilesStderr => files::on_stderr(checker),
        Check::FilesOther => files::refuses(checker, Flaw::Inferred),
        Check::FilesForms => forms::tolerated(checker),
        Check::MenuOptions => menu::options(checker),
        Check::MenuCreate => menu::create(checker),
        Check::MenuList => menu::list(checker),
        Check::MenuExit => menu::exit(checker),
        Check::MenuOther => menu::other(checker),
        Check::MenuInputEnds => menu::input_ends(checker),
        Check::BoardShown => dialect::shows_board(checker),
        Check::BoardAxes => display::axes(checker),
        Check::BoardSize => display::size(checker),
        Check::BoardSymbols => display::symbols(checker),
        Check::BoardHidden => display::hidden(checker),
        Check::BoardShots => display::shots(checker),
        Check::TurnLeft => turn::left(checker),
        Check::TurnMissile => turn::missile(checker),
        Check::TurnPrompt => turn::prompt(checker),
        Check::TargetPlace => targets::place(checker),
        Check::TargetTwoDigits => aimed(targets::two_digits(checker)),
        Check::TargetCase => targets::case(checker),
        Check::TargetRange => aimed(targets::range(checker)),
        Check::TargetAgain => targets::again(checker),
        Check::MissileSingle => missiles::hits(checker, "single"),
        Check::MissileSplash => missiles::hits(checker, "splash"),
        Check::MissileVLine => missiles::hits(checker, "v-line"),
        Check::MissileHLine => missiles::hits(checker, "h-line"),
        Check::MissileOrder => missiles::order(checker),
        Check::MissileCase => forms::missile_case(checker),
        Check::ShipLocation => aimed(placing::location(checker)),
        Check::ShipDirection => aimed(placing::direction(checker)),
        Check::ShipLength => aimed(placing::length(checker)),
        Check::ShipCase => forms::direction_case(checker),
        Check::ShipEdges => aimed(placing::edges(checker)),
        Check::ShipLong => aimed(placing::long_ships(checker)),
        Check::ShipDestroyed => aimed(sinking::destroyed(checker)),
        Check::ShipName => aimed(sinking::name(checker)),
        Check::ShipTogether => aimed(sinking::together(checker)),
        Check::ShipRehit => aimed(sinking::rehit(checker)),
        Check::ShipOnce => aimed(sinking::once(checker)),
        Check::GameWin => aimed(ending::win(checker)),
        Check::GameLose => ending::lose(checker),
        Check::GameMenu => ending::menu(checker),
        Check::GameReplay => aimed(ending::replay(checker)),
        Check::GameLong => aimed(ending::long(checker)),
        Check::HelpDescribes => help::describes(checker),
        Check::HelpFree => help::free(checker),
        Check::ColourTiles => colour::tiles(checker),
        Check::ColourMono => colour::mono(checker),
        Check::ColourDebug => aimed(colour::debug(checker)),
        Check::MemoryErrors => memory::errors(checker),
        Check::MemoryLeaks => memory::leaks(checker),
    }
}
