//! Mastermind's modes.

use super::entry::{Built, Entry, Given};
use super::form::{Field, Preset};
use crate::app::views::rules;
use crate::mastermind::Code;
use crate::play::house_rule::{HARD, NO_REPEATS};
use crate::play::mastermind::look::Look;
use crate::play::mastermind::naming::{usual_wording, worded_size};
use crate::play::mastermind::options::{GameOptions, Limit};
use crate::play::mastermind::variant::Variant;
use crate::play::mastermind::{codebreak::Codebreak, hiding::Hiding, puzzle::Puzzle};
use crate::play::presets::CODE_SIZES;
use crate::play::{Invalid, Query};
use crate::support::glibc::parse_seed;
use crate::support::text::ungrouped;

/// Finding a secret.
pub(in crate::app) const PUZZLE: Entry = Entry {
    path: "mastermind",
    game: "Mastermind",
    name: "Play",
    blurb: "Find the secret code",
    form: ["New game of Mastermind", "Play"],
    rules: rules::PUZZLE,
    fields: || {
        let seed = Field::seed("The same seed gives the same secret. Empty gives a random one.");
        [fields(), vec![limit(), seed]].concat()
    },
    files: &[],
    presets: || {
        let preset = |(name, meaning, it): (_, _, GameOptions)| Preset {
            name,
            meaning,
            options: it.query(),
        };
        GameOptions::PRESETS.map(preset).into()
    },
    featured: &["Bulls and Cows"],
    size_note,
    normalise: |options| Ok(GameOptions::read(options)?.query()),
    names_one_game: |options| options.text("seed").or(options.text("code")).is_some(),
    build: puzzle,
};

/// The daily puzzles.
pub(super) const DAILY: Entry = Entry {
    path: "daily",
    name: "Daily puzzle",
    blurb: "For everyone",
    fields: Vec::new,
    presets: Vec::new,
    normalise: |options| Ok(options.clone()),
    names_one_game: |_| true,
    build: |given| Ok(Built::Game(Box::new(Puzzle::daily(given.daily()?, given.look)))),
    ..PUZZLE
};

/// "Break my code".
pub(super) const CODEBREAK: Entry = Entry {
    path: "codebreak",
    name: "Break my code",
    blurb: "You keep the secret, and Parlour guesses",
    form: ["Break my code", "Start"],
    rules: rules::CODEBREAK,
    fields,
    featured: &[],
    normalise: |options| Ok(GameOptions::read(options)?.query().without(&["limit"])),
    names_one_game: |_| false,
    build: |given| {
        let GameOptions { variant, look, .. } = GameOptions::read(given.options)?;
        Ok(Built::Game(Box::new(Codebreak::new(variant, look))))
    },
    ..PUZZLE
};

/// Hiding a code for a friend.
pub(super) const HIDE: Entry = Entry {
    path: "hide",
    name: "Hide a code",
    blurb: "For a friend to find",
    form: ["Hide a code", "Set the code"],
    rules: rules::HIDING,
    fields: || [fields(), vec![limit()]].concat(),
    featured: &[],
    names_one_game: |_| false,
    build: |given| {
        let salt = (given.host.random)() as u16;
        Ok(Built::Game(Box::new(Hiding::new(GameOptions::read(given.options)?, salt))))
    },
    ..PUZZLE
};

/// The options that a newcomer starts with, if a mode is one of Mastermind's with a form.
pub(in crate::app) fn newcomers_code(entry: &Entry) -> Option<Query> {
    let is_meant = entry.game == PUZZLE.game && !entry.is_daily();
    is_meant.then(|| GameOptions::of(Variant::BOXED, Look::Colours).query())
}

/// Makes a puzzle of a friend's code, a seed's, or a random one.
fn puzzle(given: &Given) -> Result<Built, Invalid> {
    let options = GameOptions::read(given.options)?;
    let seed = given.options.text("seed").map(|seed| parse_seed(&ungrouped(seed))).transpose()?;
    Ok(Built::Game(Box::new(match given.options.secret("code")? {
        Some((code, salt)) => {
            Puzzle::for_friend(options, Code::parse(&code, options.variant.size())?, salt)?
        }
        None => Puzzle::new(options, seed.unwrap_or_else(given.host.seed)),
    })))
}

/// The fields that every form has.
fn fields() -> Vec<Field> {
    vec![
        size(),
        Field::rule(
            ["no-repeats", "Repeats"],
            ["allowed", "A peg may come more than once.", "none"],
            NO_REPEATS,
        ),
        Field::rule(["hard", "Hard mode"], ["off", "Any guess may be played.", "on"], HARD),
        Field::choice(["pegs", "Pegs"], Look::PRESETS),
    ]
}

/// The field for the size, whose choices are labelled in words.
fn size() -> Field {
    let hint = "Or type pegs by kinds of peg, from 1x2 up to 8x10.";
    let mut field = Field::typed(["size", "Size"], hint, CODE_SIZES);
    for (choice, (size, _)) in field.choices.iter_mut().zip(CODE_SIZES) {
        choice.label = usual_wording(size);
    }
    field
}

/// Names the game that some options describe, with its size second.
fn size_note(options: &Query) -> Option<String> {
    let GameOptions { variant, look, .. } = GameOptions::read(options).ok()?;
    let name = variant.preset_name().map(|name| format!("{name}: ")).unwrap_or_default();
    options.text("size").map(|_| name + &worded_size(variant.size(), look))
}

/// The field for the limit on guesses.
fn limit() -> Field {
    Field::typed(["limit", "Guesses"], "Any number up to 99.", Limit::PRESETS)
}
