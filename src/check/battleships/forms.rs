//! The checks on other spellings of valid files, each of which must play as the plain spelling
//! does; and on the form of the hand-in itself.

use super::checks::Check;
use super::dialect::{self, first_layout};
use super::ending::turn_summaries;
use super::layout::{Layout, SENTINEL, ShipSpec, script};
use super::placing;
use super::player::Player;
use super::turn::{mixed, mixed_shots, water};
use crate::battleships::{Cell, Direction, Missile};
use crate::check::checker::Checker;
use crate::check::finding::{Finding, Shortfall, Verdict};
use crate::check::handin::ArchiveKind;
use crate::check::script::Script;

/// The PDFs that the brief asks for.
const PDFS: usize = 2;

/// Fails with `summary` unless `files`, which spell `layout` in another way, give the same game.
fn plays_alike(
    checker: &Checker,
    (layout, targets): &(Layout, Vec<Cell>),
    files: &Script,
    summary: &str,
) -> Verdict {
    let expected = turn_summaries(&mut dialect::start(checker, layout)?, layout, targets);
    let mut player = Player::open_with(checker.program(), dialect::of(checker)?, layout, files);
    if player.play().is_err() {
        return player.start_finding(summary).fail();
    }
    let typed = player.run.script.typed.len();
    let found = turn_summaries(&mut player, layout, targets);
    match expected.iter().zip(&found).position(|(expected, found)| expected != found) {
        Some(turn) => player.run.up_to(typed + turn).start_finding(summary).fail(),
        None => Ok(()),
    }
}

/// A game in which the file's last ship sinks and its last missile is fired.
fn to_the_last_lines(checker: &Checker) -> (Layout, Vec<Cell>) {
    let mut layout = placing::bodies(checker).map_or_else(
        |_| first_layout(checker),
        |bodies| bodies.layout(checker, "forms", &[(5, 1, 2)]),
    );
    layout.ships.reverse();
    let targets =
        layout.ships.last().map(ShipSpec::cells).into_iter().flatten().chain(water()).collect();
    (layout.with_missiles([Missile::SINGLE; 4]), targets)
}

/// Both files with a last newline, and both without.
pub(super) fn newline(checker: &Checker) -> Verdict {
    let game = to_the_last_lines(checker);
    let (end, summary) = match dialect::of(checker)?.file_end {
        "" => ("\n", "Files that end in a newline don't play as they do without it."),
        _ => ("", "Files without a last newline don't play as they do with it."),
    };
    // Reading the last line twice also gives a missile too many, which is another check's fault.
    let verdict = plays_alike(checker, &game, &script(&game.0.lines(), end), summary);
    let cause =
        "The last character of each line is cut off, without asking whether it is a newline.";
    let cause = checker.if_source_has(&["strlen"], cause).filter(|_| end.is_empty());
    checker.excused_by(Check::GameLose, verdict.map_err(|shortfall| shortfall.caused_by_any(cause)))
}

/// Each missile in capitals, and in mixed case.
pub(super) fn missile_case(checker: &Checker) -> Verdict {
    if !checker.holds(Check::TurnMissile) {
        // Nothing else shows which missiles have been read.
        checker.needs(Check::MissileOrder)?;
    }
    let game = (mixed(checker), mixed_shots().map(|(_, target)| target).into());
    let mixed_case = |name: &str| {
        name.char_indices()
            .map(|(place, c)| if place % 2 == 0 { c.to_ascii_uppercase() } else { c })
            .collect()
    };
    [str::to_uppercase as fn(&str) -> String, mixed_case].into_iter().try_for_each(|spell| {
        let mut lines = game.0.lines();
        lines[1].iter_mut().for_each(|line| *line = spell(line));
        plays_alike(
            checker,
            &game,
            &script(&lines, dialect::of(checker)?.file_end),
            "Missiles in other cases don't play as those in lower case do.",
        )
    })
}

/// Gives `layout` with `change` made to each ship's line.
fn respelled(
    checker: &Checker,
    layout: &Layout,
    change: impl Fn(&mut String),
) -> Result<Script, Shortfall> {
    let mut lines = layout.lines();
    lines[0].iter_mut().skip(1).for_each(change);
    Ok(script(&lines, dialect::of(checker)?.file_end))
}

/// Each direction in lower case.
pub(super) fn direction_case(checker: &Checker) -> Verdict {
    placing::bodies(checker)?;
    Direction::ALL.into_iter().try_for_each(|facing| {
        let (mut layout, head) = (first_layout(checker), Cell::at(2, 2));
        layout.ships.insert(0, ShipSpec::new(head, facing, 2, &mut checker.rng("ship.case")));
        if dialect::start(checker, &layout).is_err() {
            return checker.skip_for(Check::ShipDirection);
        }
        let files = respelled(checker, &layout, |line| {
            line["C3".len().."C3 N".len()].make_ascii_lowercase()
        })?;
        let targets = Direction::ALL.into_iter().filter_map(|way| head.step(way, 1)).collect();
        plays_alike(
            checker,
            &(layout, targets),
            &files,
            "A direction in lower case doesn't play as it does in upper case.",
        )
    })
}

/// Forms that Parlour takes, and the brief doesn't mention.
pub(super) fn tolerated(checker: &Checker) -> Verdict {
    let game = to_the_last_lines(checker);
    let lower = respelled(checker, &game.0, |line| line[..1].make_ascii_lowercase())?;
    plays_alike(
        checker,
        &game,
        &lower,
        "A location in lower case doesn't play as it does in upper case.",
    )?;
    let mut windows = script(&game.0.lines(), "\n");
    windows.files.iter_mut().for_each(|(_, text)| *text = text.replace('\n', "\r\n"));
    plays_alike(
        checker,
        &game,
        &windows,
        "Files with CRLF line ends, as Windows saves them, don't play as others do.",
    )?;
    checker.needs(Check::ShipLocation)?;
    let mut touching = first_layout(checker);
    touching.ships.push(dialect::any_ship(
        checker,
        Cell::at(SENTINEL.column() - 1, SENTINEL.row()),
        2,
    ));
    let mut player = Player::open(checker.program(), dialect::of(checker)?, &touching);
    player.play().or_else(|_| player.start_finding("It doesn't take ships that touch.").note())
}

/// An archive is of the kind that the brief asks for, and has its PDFs.
pub(super) fn archive(checker: &Checker) -> Verdict {
    let sources = checker.source()?.0.sources;
    match sources.archive_kind {
        None => Err(Shortfall::Inapplicable("It applies only to an archive.".to_owned())),
        Some(ArchiveKind::Tar | ArchiveKind::Zip) => Finding::new(
            "The archive isn't a .tar.gz, and the brief gives zero for any other kind.",
        )
        .note(),
        Some(ArchiveKind::TarGz) if sources.pdfs < PDFS => Finding::new(format!(
            "The archive has {} of the {PDFS} PDFs: the report and the declaration.",
            sources.pdfs
        ))
        .note(),
        Some(ArchiveKind::TarGz) => Ok(()),
    }
}
