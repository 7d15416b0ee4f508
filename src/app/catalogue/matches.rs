//! The two kinds of match by link.

use super::battleships::{self, RAID, on_board};
use super::entry::{Built, Entry, Given};
use super::mastermind::HIDE;
use crate::app::views::rules;
use crate::play::Invalid;
use crate::play::battleships::firing::Firing;
use crate::play::matches::game::Match;
use crate::play::matches::terms::{MODES, Terms};

/// A match of Battleships.
pub(super) const SEA: Entry = Entry {
    path: MODES[0],
    name: "Match by link",
    blurb: "Duel a friend who is elsewhere",
    form: ["New match of Battleships", "Start"],
    rules: rules::MATCH,
    fields: || battleships::fields_with_turns(&[Firing::Again]),
    files: &[],
    normalise: |options| Ok(Terms::read(MODES[0], options)?.query()),
    names_one_game: |_| false,
    build: |given| build(given, Terms::read(MODES[0], given.options)?),
    ..RAID
};

/// A match of Mastermind.
pub(super) const CODE: Entry = Entry {
    path: MODES[1],
    name: SEA.name,
    blurb: "Race a friend to each other's code",
    form: ["New match of Mastermind", "Start"],
    rules: rules::MATCH,
    build: |given| build(given, Terms::read(MODES[1], given.options)?),
    ..HIDE
};

/// Starts a match on these `terms`, once any fleet is known to fit.
fn build(given: &Given, terms: Terms) -> Result<Built, Invalid> {
    let start = |sample| {
        Built::game(Match::new((given.host.random)(), terms.clone(), given.player.clone(), sample))
    };
    match &terms {
        Terms::Sea(options) => {
            on_board(given, options.clone(), 0, |sample, _| Ok(start(Some(sample))))
        }
        Terms::Code(_) => Ok(start(None)),
    }
}
