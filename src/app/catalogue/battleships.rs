//! Battleships' modes.

use super::entry::{Built, Entry, Given};
use super::form::{Field, FileField, Preset};
use crate::app::files::FileKind;
use crate::app::views::rules;
use crate::battleships::Board;
use crate::play::battleships::advisor_mode::AdvisorMode;
use crate::play::battleships::analysis::Placer;
use crate::play::battleships::firing::Firing;
use crate::play::battleships::opponent::Opponent;
use crate::play::battleships::options::{DuelMissiles, GameOptions, board_in, missiles_in};
use crate::play::battleships::placing::{Command, Placing};
use crate::play::battleships::raid::Raid;
use crate::play::house_rule::{NAMED_HITS, NO_TOUCHING, SALVO, SHOOT_AGAIN, SILENT_SINKINGS};
use crate::play::presets::{BOARD_SIZES, fleets};
use crate::play::{Invalid, Mode, Query, Question, Reply};

/// What a board file does to a form.
const BOARD_HINT: &str = "A board file brings its own size and ships.";

/// Sinking a hidden fleet with a list of missiles.
pub(super) const RAID: Entry = Entry {
    path: "raid",
    game: "Battleships",
    name: "Raid",
    blurb: "Sink a fleet with splash and line missiles",
    form: ["New raid", "Play"],
    rules: rules::RAID,
    fields: || {
        let seed = Field::seed("The same seed gives the same board. Empty gives a random one.");
        [fields(), vec![seed]].concat()
    },
    files: &[
        FileField { kind: FileKind::Board, label: "Board file", hint: BOARD_HINT, key: None },
        FileField {
            kind: FileKind::Missiles,
            label: "Missile file",
            hint: "A list of missiles to go with that board, one to a line.",
            key: None,
        },
    ],
    presets: || {
        let preset = |(name, meaning, it): (_, _, GameOptions)| Preset {
            name,
            meaning,
            options: it.query(),
        };
        GameOptions::presets().map(preset).into()
    },
    featured: &[],
    size_note: |options| options.text("size").map(str::to_owned),
    normalise: |options| Ok(one_sided(options)?.query()),
    names_one_game: |options| {
        ["seed", "fleet", "missiles"].iter().any(|key| options.text(key).is_some())
    },
    build: raid,
};

/// A duel, which starts with placing a fleet.
pub(super) const DUEL: Entry = Entry {
    path: "duel",
    name: "Duel",
    blurb: "Your fleet against the computer or a friend",
    form: ["New duel", "Place ships"],
    rules: rules::DUEL,
    fields: || {
        let opponent = Field::choice(["opponent", "Opponent"], Opponent::PRESETS);
        let opponent = Field { is_in_presets: false, default: "medium".to_owned(), ..opponent };
        [vec![opponent], fields_with_turns(&[Firing::Again, Firing::Salvo])].concat()
    },
    files: &[FileField {
        kind: FileKind::Board,
        label: "My fleet",
        hint: BOARD_HINT,
        key: Some("fleet-file"),
    }],
    normalise: |options| {
        Ok(GameOptions::read(options)?.query().with_choice("opponent", opponent_in(options)?))
    },
    names_one_game: |options| options.text("fleet").is_some(),
    build: |given| {
        placing(given, GameOptions::read(given.options)?, Some(opponent_in(given.options)?))
    },
    ..RAID
};

/// "Advise me".
pub(super) const ADVISE: Entry = Entry {
    path: "advise",
    name: "Advise me",
    blurb: "The odds for a game on the table",
    form: ["Advise me", "Start"],
    rules: rules::ADVISOR,
    fields: || {
        let placer = Field {
            is_in_presets: false,
            ..Field::choice(["opponent", "Opponent"], Placer::PRESETS)
        };
        [fields(), vec![turns(&[Firing::Salvo]), placer]].concat()
    },
    files: &[],
    normalise: |options| Ok(AdvisorMode::query(&advised(options)?, placer_in(options)?)),
    names_one_game: |_| false,
    // Any board shows that the fleet fits.
    build: |given| {
        let (options, placer) = (advised(given.options)?, placer_in(given.options)?);
        on_board(given, options.clone(), 0, |_, _| {
            Ok(Built::game(AdvisorMode::new(&options, placer)))
        })
    },
    ..RAID
};

/// Hiding a fleet for a friend to raid.
pub(super) const FLEET: Entry = Entry {
    path: "fleet",
    name: "Hide a fleet",
    blurb: "For a friend to raid",
    form: ["Hide a fleet", "Place ships"],
    rules: rules::PLACING,
    fields,
    files: &[],
    names_one_game: DUEL.names_one_game,
    build: |given| placing(given, one_sided(given.options)?, None),
    ..RAID
};

/// Reads the options of a game that has no turns.
fn one_sided(options: &Query) -> Result<GameOptions, Invalid> {
    Ok(GameOptions {
        firing: Firing::InTurn,
        missiles: DuelMissiles::Singles,
        ..GameOptions::read(options)?
    })
}

/// Reads the options of "Advise me", where any missile can be loaded and shooting again changes nothing.
fn advised(options: &Query) -> Result<GameOptions, Invalid> {
    let is_salvo = GameOptions::read(options)?.firing == Firing::Salvo;
    let (firing, options) =
        (if is_salvo { Firing::Salvo } else { Firing::InTurn }, one_sided(options)?);
    firing.check(&options.missiles.missiles(), options.rules)?;
    Ok(GameOptions { firing, ..options })
}

/// Reads who has placed the ships that "Advise me" is asked about.
fn placer_in(options: &Query) -> Result<Placer, Invalid> {
    options.choice("opponent", &Placer::PRESETS.map(|(placer, _)| placer))
}

/// Reads who a duel is against.
fn opponent_in(options: &Query) -> Result<Opponent, Invalid> {
    use Opponent::{Easy, Friend, Hard, Medium, Skilled};
    options.choice("opponent", &[Medium, Easy, Skilled, Hard, Friend])
}

/// Has `then` make a game of a random board and its seed, or asks for the board that `seed` gives.
pub(super) fn on_board(
    given: &Given,
    options: GameOptions,
    seed: u64,
    then: impl FnOnce(Board, u64) -> Result<Built, Invalid>,
) -> Result<Built, Invalid> {
    let GameOptions { size, fleet, rules, .. } = options;
    match given.prepared {
        Some((seed, Reply::RandomBoard(board))) => then(board.clone()?, *seed),
        _ => Ok(Built::Needs(Question::RandomBoard(size, fleet, rules, seed), seed)),
    }
}

/// Makes a raid on a given board, a seed's, or a random one.
fn raid(given: &Given) -> Result<Built, Invalid> {
    let options = one_sided(given.options)?;
    let rules = options.rules;
    match (board_in(given.options)?, missiles_in(given.options)?) {
        (Some(board), Some(missiles)) => Ok(Built::game(Raid::from_files(board, missiles, rules)?)),
        (Some(board), None) => Ok(Built::game(Raid::on(board, rules)?)),
        (None, Some(_)) => Err("A missile file needs a board file to go with it.".into()),
        (None, None) => on_board(given, options, given.seed(None)?, |board, seed| {
            Ok(Built::game(Raid::random(board, rules, seed)?))
        }),
    }
}

/// Starts to place a fleet: on open water, or as on a board that is given. That board brings its own
/// size and ships, unless the options name some, which it then has to match.
fn placing(
    given: &Given,
    mut options: GameOptions,
    opponent: Option<Opponent>,
) -> Result<Built, Invalid> {
    let own = board_in(given.options)?;
    if let Some(own) = own.as_ref().filter(|_| given.options.text("size").is_none()) {
        (options.size, options.fleet) = (own.size(), own.fleet());
    }
    let (series, seed) =
        (given.options.parsed("series")?.unwrap_or_default(), (given.host.seed)().into());
    if opponent == Some(Opponent::Hard) && given.prepared.is_none() {
        return Ok(Built::Needs(
            Question::HiddenBoard(options.size, options.fleet, options.rules, seed),
            seed,
        ));
    }
    on_board(given, options.clone(), seed, |enemy, _| {
        let mut placing = Placing::new(options, opponent, enemy)?.in_series(series);
        own.into_iter().try_for_each(|own| placing.apply(Command::Load(own)))?;
        Ok(Built::game(placing))
    })
}

/// The fields that every form has.
fn fields() -> Vec<Field> {
    let touching = ["allowed", "Ships may lie side by side.", "not allowed"];
    let hits = ["unnamed", "A hit doesn't say which ship it struck.", "named"];
    let sinkings = ["announced", "Each sinking is told, with the ship's length.", "silent"];
    vec![
        Field::typed(["size", "Board"], "Width by height, up to 12x12.", BOARD_SIZES),
        Field::typed(["ships", "Ships"], "Their lengths, with commas.", fleets()),
        Field::rule(["no-touching", "Touching"], touching, NO_TOUCHING),
        Field::rule(["named-hits", "Hits"], hits, NAMED_HITS),
        Field::rule(["silent-sinkings", "Sinkings"], sinkings, SILENT_SINKINGS),
    ]
}

/// The fields of a game of two sides, whose turns may be one shot or one of the `others`.
pub(super) fn fields_with_turns(others: &[Firing]) -> Vec<Field> {
    [fields(), vec![turns(others), Field::choice(["arms", "Missiles"], DuelMissiles::PRESETS)]]
        .concat()
}

/// The field for what a turn is: one shot, or one of the `others`.
fn turns(others: &[Firing]) -> Field {
    let is_offered =
        |(firing, _): &(Firing, _)| *firing == Firing::InTurn || others.contains(firing);
    let field = Field::choice(["turns", "Turns"], Firing::PRESETS.into_iter().filter(is_offered));
    field.with_rule("again", SHOOT_AGAIN).with_rule("salvo", SALVO)
}
