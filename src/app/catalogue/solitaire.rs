//! The modes of Battleships solitaire.

use super::battleships::RAID;
use super::entry::{Built, Entry, Given};
use super::form::{Field, FileField, Preset};
use crate::Level;
use crate::app::files::FileKind;
use crate::app::views::rules;
use crate::battleships::solitaire::Clues;
use crate::play::daily::Daily;
use crate::play::solitaire::game::Solitaire;
use crate::play::solitaire::options::{
    GameOptions, PUZZLE_KEY, USUAL_FLEET, grid_query, puzzle_in,
};
use crate::play::solitaire::typing::{Typing, only_solution};
use crate::play::{Invalid, Query, Question, Reply};

/// The sizes on offer, each with a name, a level that suits it, and what it is.
const SIZES: [(&str, &str, Level, &str); 4] = [
    ("10x10", "Newspaper", Level::Medium, "10x10, with ten ships."),
    ("6x6", "Quick", Level::Easy, "6x6, with six ships."),
    ("8x8", "Tight", Level::Hard, "8x8, with ten ships."),
    ("15x15", "Large", Level::Medium, "15x15, with fifteen ships."),
];

/// What each level takes.
const LEVELS: [&str; 3] = [
    "Totals, shapes, and that ships never touch.",
    "Also asking where a ship can still fit.",
    "Also supposing a mark, and finding a contradiction.",
];

/// Finding a fleet from its totals.
pub(super) const SOLITAIRE: Entry = Entry {
    path: "solitaire",
    name: "Solitaire",
    blurb: "Find the fleet from the totals",
    form: ["New solitaire", "Play"],
    rules: rules::SOLITAIRE,
    fields: || {
        let seed = Field::seed("The same seed gives the same puzzle. Empty gives a random one.");
        [fields(), vec![Field::level(LEVELS), seed]].concat()
    },
    files: &[FileField {
        kind: FileKind::Solitaire,
        label: "Puzzle file",
        hint: "A puzzle of your own, in place of a new one.",
        key: None,
    }],
    presets: || {
        let preset = |(size, name, level, meaning)| Preset {
            name,
            meaning,
            options: Query::default().with("size", size).with_choice("level", level),
        };
        SIZES.map(preset).into()
    },
    size_note: |options| Some(format!("{} {}", options.text("size")?, options.text("level")?)),
    normalise: |options| Ok(GameOptions::read(options)?.query()),
    names_one_game: |options| options.text("seed").or(options.text(PUZZLE_KEY)).is_some(),
    build: |given| solitaire(given, given.options, None),
    ..RAID
};

/// Typing a puzzle in.
pub(super) const TYPING: Entry = Entry {
    path: "type-in",
    name: "Type one in",
    blurb: "A solitaire from a newspaper",
    form: ["Type in a solitaire", "Start"],
    rules: rules::TYPING,
    fields,
    files: &[],
    size_note: RAID.size_note,
    normalise: |options| GameOptions::read(options).map(|it| grid_query(it.size, &it.fleet)),
    names_one_game: |_| false,
    build: |given| {
        let GameOptions { size, fleet, .. } = GameOptions::read(given.options)?;
        Ok(Built::game(Typing::new(Clues::new(size, &fleet).checked()?.clues().clone())))
    },
    ..SOLITAIRE
};

/// Makes the solitaire that some `options` hold or describe, which may be a `daily` one.
pub(super) fn solitaire(
    given: &Given,
    options: &Query,
    daily: Option<Daily>,
) -> Result<Built, Invalid> {
    let game = match (puzzle_in(options)?, given.prepared) {
        (Some(puzzle), Some((_, Reply::SolveSolitaire(found)))) => {
            Solitaire::brought(puzzle, only_solution(found)?)
        }
        (Some(puzzle), _) => return Ok(Built::Needs(Question::SolveSolitaire(puzzle), 0)),
        (None, Some((seed, Reply::MakeSolitaire(made)))) => {
            let (puzzle, solution) = made.clone()?;
            Solitaire::new(puzzle, solution, options.level()?, *seed, daily)
        }
        (None, _) => {
            let (GameOptions { size, fleet, level }, seed) =
                (GameOptions::read(options)?, given.seed(daily)?);
            return Ok(Built::Needs(Question::MakeSolitaire(size, fleet, level, seed), seed));
        }
    };
    Ok(Built::game(game))
}

/// The fields that both forms have.
fn fields() -> Vec<Field> {
    let fleets =
        [(USUAL_FLEET, "The usual fleet of the size."), ("5,4,3,3,2", "The boxed game's fleet.")];
    vec![
        Field::typed(
            ["size", "Grid"],
            "Width by height, up to 15x15.",
            SIZES.map(|(size, .., meaning)| (size, meaning)),
        ),
        Field::typed(["ships", "Ships"], "Or their lengths, with commas.", fleets),
    ]
}
