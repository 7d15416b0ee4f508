//! Learning how to drive a program: its menu, its prompt, and its symbols. The check that
//! it shows a board stands here, as every other on a game depends on it.

use super::checks::Check;
use super::grid::UNSHOT;
use super::layout::{Layout, SENTINEL, ShipSpec};
use super::player::{Dialect, PLAY, Player};
use super::screen::{has_any, letters, numbers};
use super::skew::Skew;
use crate::battleships::{Cell, Direction};
use crate::check::checker::Checker;
use crate::check::finding::{Shortfall, Verdict};

/// Words for the option that starts a game.
pub(super) const PLAY_WORDS: [&str; 7] =
    ["play", "start", "game", "begin", "new", "battle", "fight"];

/// What a program shows when it starts on plain files.
#[derive(Clone, Debug)]
pub(super) struct Startup {
    /// As much of its dialect as that tells.
    pub(super) dialect: Dialect,
    pub(super) text: Vec<String>,
    /// A direction in which it can lay a ship without coming to harm.
    facing: Direction,
    /// Whether it then gets as far as a game.
    plays: bool,
}

/// A ship of `length` that the program takes, wherever it then lays the body.
pub(super) fn any_ship(checker: &Checker, head: Cell, length: usize) -> ShipSpec {
    let facing = opening(checker).map_or(Direction::North, |opening| opening.facing);
    ShipSpec::new(head, facing, length, &mut checker.rng(&format!("ship at {head}")))
}

/// The plainest game that the program takes.
pub(super) fn first_layout(checker: &Checker) -> Layout {
    Layout::plain(any_ship(checker, SENTINEL, 2))
}

/// Finds plain files on which the program starts, once. One that fails on a last newline, or on one
/// direction, loses a check for that, and can still be marked on the rest.
pub(super) fn opening<'t>(checker: &'t Checker) -> Result<&'t Startup, Shortfall> {
    let find = || {
        let first = open(checker, "\n", Direction::North);
        if matches!(first, Ok(Startup { plays: true, .. }) | Err(Shortfall::Undriven(_))) {
            return first;
        }
        let others = [("", Direction::North), ("\n", Direction::South), ("\n", Direction::East)];
        let mut others =
            others.into_iter().filter_map(|(end, facing)| open(checker, end, facing).ok());
        others.find(|opening| opening.plays).map_or(first, Ok)
    };
    checker.try_once(find)
}

/// Starts the program on files that end in `file_end`, with a ship that has this `facing`.
fn open(
    checker: &Checker,
    file_end: &'static str,
    facing: Direction,
) -> Result<Startup, Shortfall> {
    let layout = Layout::plain(ShipSpec::new(SENTINEL, facing, 2, &mut checker.rng("opening")));
    let mut dialect = Dialect::unknown(file_end);
    let mut player = Player::open(checker.program(), &dialect, &layout);
    player.run.goes_on("take these valid files and show the menu")?;
    if option_line(&player.screen.text).is_none() {
        // A title screen may wait for Enter without saying so.
        dialect.has_title = true;
        let finding = player.start_finding(
            "It waits for input, but shows no menu with an option 1, so it can't be driven.",
        );
        player = Player::open(checker.program(), &dialect, &layout);
        if option_line(&player.screen.text).is_none() || !player.run.is_waiting() {
            return finding.undriven();
        }
    }
    dialect.menu = option_line(&player.screen.text).cloned().unwrap_or_default();
    dialect.choice = letters(player.screen.last_line());
    player.dialect = dialect.clone();
    let text = player.screen.text.clone();
    player.send(PLAY);
    Ok(Startup { dialect, text, facing, plays: player.is_playing() })
}

/// The line of a menu that offers option 1.
fn option_line(text: &[String]) -> Option<&String> {
    let lines = text.iter().rev().filter(|line| {
        line.contains(char::is_alphabetic) && numbers(line).any(|number| number == 1)
    });
    lines
        .clone()
        .find(|line| has_any(line, &PLAY_WORDS))
        .or_else(|| lines.rev().find(|line| numbers(line).next() == Some(1)))
}

/// The same, where the calling check is skipped if the program doesn't start.
pub(super) fn started<'t>(checker: &'t Checker) -> Result<&'t Startup, Shortfall> {
    opening(checker).or_else(|_| checker.skip_for(Check::FilesValid))
}

/// Plays the first two shots, once: one on water, and one on a ship.
fn learn(checker: &Checker) -> Result<Dialect, Shortfall> {
    let layout = first_layout(checker);
    let mut player = Player::open(checker.program(), &opening(checker)?.dialect, &layout);
    player.play().map_err(|shortfall| unreadable(&player, shortfall))?;
    player.dialect.prompt = Some(letters(player.screen.last_line()));
    let mut dialect = player.dialect.clone();
    let water = Cell::at(1, 3);
    player.fire(water);
    let changed = player.changed().map_err(|shortfall| unreadable(&player, shortfall))?;
    dialect.aim = match Vec::from_iter(changed.iter())[..] {
        _ if changed.contains(water) => Some(Skew::default()),
        [taken] => Skew::between(water, taken),
        _ => None,
    };
    let symbol_at = |player: &Player, cell: Cell| player.screen.grid.as_ref()?.symbol(cell);
    dialect.miss = changed.iter().find_map(|cell| symbol_at(&player, cell)).unwrap_or(UNSHOT);
    player.dialect.aim = dialect.aim;
    player.fire(SENTINEL);
    let hit =
        symbol_at(&player, SENTINEL).filter(|symbol| ![dialect.miss, UNSHOT].contains(symbol));
    (dialect.has_hit, dialect.hit) =
        (hit.is_some(), hit.unwrap_or(if dialect.miss == '0' { 'X' } else { '0' }));
    if changed.is_empty() && dialect.has_hit {
        dialect.aim = Some(Skew::default());
    }
    Ok(dialect)
}

/// Gives a program up as undriven if it waits at something that may be a board in an unknown look.
fn unreadable(player: &Player, shortfall: Shortfall) -> Shortfall {
    let is_first_turn = player.run.script.typed.iter().all(|line| line.is_empty() || line == PLAY);
    let has_tiles = player.screen.text.iter().any(|line| line.contains(UNSHOT));
    if !player.is_playing() || !is_first_turn && !has_tiles {
        return shortfall;
    }
    let summary = "It shows no rows of a number followed by #, X and 0, so it can't be driven.";
    Shortfall::Undriven(Box::new(player.start_finding(summary)))
}

/// It shows a board, on the first turn and the next.
pub(super) fn shows_board(checker: &Checker) -> Verdict {
    started(checker)?;
    checker.try_once(|| learn(checker)).map(drop)
}

/// Tells whether its board shows a shot.
pub(super) fn shows_shots(checker: &Checker) -> bool {
    checker
        .try_once(|| learn(checker))
        .is_ok_and(|dialect| dialect.has_hit || dialect.miss != UNSHOT)
}

/// The program's dialect. Skips the calling check if no game can be played.
pub(super) fn of<'t>(checker: &'t Checker) -> Result<&'t Dialect, Shortfall> {
    checker.needs(Check::BoardShown)?;
    checker.try_once(|| learn(checker))
}

/// Starts a game of `layout` on the plain build.
pub(super) fn start<'a>(checker: &Checker<'a>, layout: &Layout) -> Result<Player<'a>, Shortfall> {
    Player::start(checker.program(), of(checker)?, layout)
}

/// Does the same for a check that has to hit what it aims at.
pub(super) fn start_aiming<'a>(
    checker: &Checker<'a>,
    layout: &Layout,
) -> Result<Player<'a>, Shortfall> {
    can_aim(checker)?;
    start(checker, layout)
}

/// Skips the calling check unless shots can be put where they are wanted.
pub(super) fn can_aim(checker: &Checker) -> Verdict {
    if of(checker)?.aim.is_some() { Ok(()) } else { checker.skip_for(Check::TargetPlace) }
}

/// Gives `verdict`, unless it falls short for a program whose singles may not hit just their targets.
pub(super) fn unless_misaimed(checker: &Checker, verdict: Verdict) -> Verdict {
    match verdict {
        Err(Shortfall::Fail(_)) if checker.fails(Check::MissileSingle) => {
            checker.skip_for(Check::MissileSingle)
        }
        Err(Shortfall::Fail(_)) if of(checker)?.aim.is_some_and(Skew::is_offset) => {
            checker.excused_by(Check::TargetPlace, verdict)
        }
        verdict => verdict,
    }
}

/// Gives `layout`, or for a program that shows no misses, the same with a ship on every tile.
pub(super) fn showing_shots(checker: &Checker, layout: Layout) -> Layout {
    if of(checker).is_ok_and(|dialect| dialect.miss != UNSHOT || !dialect.has_hit) {
        return layout;
    }
    let (size, mut rng) = (layout.size, checker.rng("filled"));
    let ship =
        |column| ShipSpec::new(Cell::at(column, 0), Direction::North, size.height(), &mut rng);
    Layout { ships: (0..size.width()).map(ship).collect(), ..layout }
}

/// Tells whether the program manages boards that aren't square, and rows past 9.
pub(super) fn takes_any_size(checker: &Checker) -> bool {
    checker.holds(Check::BoardSize)
        && checker.holds(Check::TargetPlace)
        && checker.holds(Check::TargetTwoDigits)
}
