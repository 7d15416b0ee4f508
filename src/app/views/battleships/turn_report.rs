//! What a turn did, in a sentence or two. Only a new hit counts as one.

use crate::play::battleships::firing::Move;
use crate::play::battleships::waters::{ListedShip, Shot};
use crate::support::text::{counted, enumerated, shortened, visible};

/// The most characters of a ship's name in a sentence.
const NAME_WIDTH: usize = 20;
/// The most targets or ships that a sentence names. It counts any more.
const MOST_NAMED: usize = 3;

/// Words what a `turn` did to a `fleet`, as in `B3 hit. B4 sank Destroyer!`, if there has been one.
pub(super) fn worded_turn(turn: &[Shot], fleet: &[ListedShip]) -> Option<String> {
    let (last, earlier) = turn.split_last()?;
    let last = worded_shot(last, fleet);
    Some(if earlier.is_empty() { last } else { format!("{} {last}", worded_run(earlier)) })
}

/// Words a run of shots that have all hit.
fn worded_run(shots: &[Shot]) -> String {
    let targets = named_or_counted(shots.iter().map(fired).collect(), "shots");
    let sank = Vec::from_iter(shots.iter().flat_map(|shot| &shot.sank));
    match sank.is_empty() {
        true => format!("{targets} hit."),
        false => format!("{targets} hit, and sank {}.", worded_ships(sank)),
    }
}

/// Words one shot.
fn worded_shot(shot: &Shot, fleet: &[ListedShip]) -> String {
    let (Shot { made, report, new_hits, sank }, fired) = (shot, fired(shot));
    let is_single = report.covered().len() == 1 && matches!(made, Move::Missile(..));
    let struck = fleet.iter().find(|ship| report.names().iter().any(|&(_, it)| it == ship.tag));
    match (new_hits.len(), struck) {
        (0, _) => format!("{fired} missed."),
        _ if !sank.is_empty() => format!("{fired} sank {}!", worded_ships(sank)),
        (_, Some(ship)) if is_single => format!("{fired} hit {}!", worded_ships([&ship.name])),
        _ if is_single => format!("{fired} is a hit!"),
        (hits, _) => format!("{fired} hit {}!", counted(hits, "tile", "tiles")),
    }
}

/// Names a shot's target, or says that it was a volley.
fn fired(shot: &Shot) -> String {
    match shot.made {
        Move::Volley(tiles) => format!("A volley of {}", tiles.len()),
        Move::Missile(_, target) => target.to_string(),
    }
}

/// Names some ships, whose names come from a player's file.
fn worded_ships<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    let shown = names.into_iter().map(|name| shortened(&visible(name), NAME_WIDTH));
    named_or_counted(shown.collect(), "ships")
}

/// Lists a few `names`, or else counts them as so many `things`.
fn named_or_counted(names: Vec<String>, things: &str) -> String {
    match names.len() {
        ..=MOST_NAMED => enumerated(&names, "and"),
        count => format!("{count} {things}"),
    }
}
