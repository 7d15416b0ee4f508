//! Mastermind's modes.

use super::entry::{Built, Entry, Given};
use super::form::{Field, Preset};
use super::solitaire::solitaire;
use crate::Level;
use crate::app::views::rules;
use crate::mastermind::Code;
use crate::play::daily::{Daily, Series};
use crate::play::house_rule::{HARD, NO_LEADING_ZERO, NO_REPEATS};
use crate::play::mastermind::look::Look;
use crate::play::mastermind::naming::{usual_wording, worded_size};
use crate::play::mastermind::options::{GameOptions, Limit, RiddleOptions};
use crate::play::mastermind::{
    advisor_mode::CodeAdvisor, codebreak::Codebreak, hiding::Hiding, puzzle::Puzzle, riddle::Riddle,
};
use crate::play::presets::CODE_SIZES;
use crate::play::variant::Variant;
use crate::play::{Invalid, Query, Question, Reply};
use crate::support::glibc::parse_seed;
use crate::support::text::ungrouped;

/// The riddles on offer, with what each is.
const RIDDLES: [(&str, &str, Variant, Look, Level); 4] = [
    (
        "First lock",
        "3 digits, and one clue at a time.",
        Variant::PADLOCK,
        Look::Digits,
        Level::Easy,
    ),
    (
        "Padlock",
        "3 digits, as in the well-known riddle.",
        Variant::PADLOCK,
        Look::Digits,
        Level::Medium,
    ),
    ("Classic", "4 pegs, 6 colours, as in the box.", Variant::BOXED, Look::Colours, Level::Medium),
    (
        "Safe",
        "4 digits that all differ, and hard.",
        Variant::BULLS_AND_COWS,
        Look::Digits,
        Level::Hard,
    ),
];

/// What each level of riddle takes.
const RIDDLE_LEVELS: [&str; 3] = [
    "One row at a time.",
    "Also comparing rows, or adding them up.",
    "Also supposing something, and finding a contradiction.",
];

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
    build: daily,
    ..PUZZLE
};

/// Working a secret out from rows that are given.
pub(super) const RIDDLE: Entry = Entry {
    path: "riddle",
    name: "Riddle",
    blurb: "Crack the lock from a few clues",
    form: ["New riddle", "Play"],
    rules: rules::RIDDLE,
    fields: || {
        let seed = Field::seed("The same seed gives the same riddle. Empty gives a random one.");
        let mut fields = [fields(), vec![Field::level(RIDDLE_LEVELS), seed]].concat();
        fields.retain(|field| field.key != "hard");
        fields
    },
    presets: || {
        let preset = |(name, meaning, variant, look, level)| Preset {
            name,
            meaning,
            options: RiddleOptions { variant, look, level }.query(),
        };
        RIDDLES.map(preset).into()
    },
    featured: &[],
    size_note: |options| {
        let RiddleOptions { variant, look, level } = RiddleOptions::read(options).ok()?;
        options.text("size").map(|_| format!("{}, {level}", worded_size(variant.size(), look)))
    },
    normalise: |options| Ok(RiddleOptions::read(options)?.query()),
    names_one_game: |options| options.text("seed").is_some(),
    build: |given| riddle(given, RiddleOptions::read(given.options)?, None),
    ..PUZZLE
};

/// "Advise me".
pub(super) const ADVISE: Entry = Entry {
    path: "advise-code",
    name: "Advise me",
    blurb: "The coach for a real board, or a riddle",
    form: ["Advise me on a code", "Start"],
    rules: rules::CODE_ADVISOR,
    build: |given| {
        let GameOptions { variant, look, .. } = GameOptions::read(given.options)?;
        Ok(Built::game(CodeAdvisor::new(variant, look)))
    },
    ..CODEBREAK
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
        Ok(Built::game(Codebreak::new(variant, look)))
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
        Ok(Built::game(Hiding::new(GameOptions::read(given.options)?, salt)))
    },
    ..PUZZLE
};

/// The options that a newcomer starts with, if a mode is one of Mastermind's in which rows are played.
pub(in crate::app) fn newcomers_code(entry: &Entry) -> Option<Query> {
    let is_meant = entry.game == PUZZLE.game && !entry.is_daily() && entry.path != RIDDLE.path;
    is_meant.then(|| GameOptions::of(Variant::BOXED, Look::Colours).query())
}

/// Makes a puzzle of a friend's code, a seed's, or a random one.
fn puzzle(given: &Given) -> Result<Built, Invalid> {
    let options = GameOptions::read(given.options)?;
    let seed = given.options.text("seed").map(|seed| parse_seed(&ungrouped(seed))).transpose()?;
    Ok(Built::game(match given.options.secret("code")? {
        Some((code, salt)) => {
            Puzzle::for_friend(options, Code::parse(&code, options.variant.size())?, salt)?
        }
        None => Puzzle::new(options, seed.unwrap_or_else(given.host.seed)),
    }))
}

/// Makes the daily puzzle that the options name.
fn daily(given: &Given) -> Result<Built, Invalid> {
    let daily = given.daily()?;
    let (series, look) = (daily.series(), given.look);
    match series.variant() {
        Some(variant) => Ok(Built::game(Puzzle::daily(daily, variant, look))),
        None if series == Series::Solitaire => solitaire(given, &series.options(), Some(daily)),
        None => riddle(
            given,
            RiddleOptions { look, ..RiddleOptions::read(&series.options())? },
            Some(daily),
        ),
    }
}

/// Makes a riddle with these `options`, which may be a `daily` one.
fn riddle(given: &Given, options: RiddleOptions, daily: Option<Daily>) -> Result<Built, Invalid> {
    if let Some((seed, Reply::MakeRiddle(made))) = given.prepared {
        return Ok(Built::game(Riddle::new(&made.clone()?, options, *seed, daily)));
    }
    let (RiddleOptions { variant, level, .. }, seed) = (options, given.seed(daily)?);
    Ok(Built::Needs(Question::MakeRiddle(variant.size(), variant.rules(), level, seed), seed))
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
        Field::rule(
            ["no-leading-zero", "Leading 0"],
            ["allowed", "A code may start with any peg.", "not allowed"],
            NO_LEADING_ZERO,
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
