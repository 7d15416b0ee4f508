//! The forms that ask what a new raid, duel or game on the table is to be.

use crate::Progress;
use crate::battleships::{Board, Drawn, Fleet, Size};
use crate::play::Settings;
use crate::play::battleships::opponent::Difficulty;
use crate::play::battleships::placing::Placing;
use crate::play::battleships::raid::Raid;
use crate::play::battleships::table::Table;
use crate::play::presets::{BOARD_SIZES, DuelMissiles, fleets};
use crate::tui::kit::{Context, Field, Form, FormError, Next, chosen, wait_for};

/// What the box says while ships are placed at random.
pub(super) const DRAWING: &str = "Placing the ships";

/// Asks for the board, fleet and seed of a raid, which `begin` then starts.
pub(super) fn new_raid(cx: &Context, begin: fn(Raid, &mut Context) -> Next) -> Form<3> {
    let [size, fleet] = board_fields(&cx.settings());
    Form::new("New raid", "play", [size, fleet, Field::seed()], move |[size, fleet, seed], cx| {
        let seed = if seed.is_empty() { Ok((cx.fresh_seed)().into()) } else { seed.parse() };
        let seed = seed.map_err(|_| format!("A seed is a whole number up to {}.", u64::MAX))?;
        with_random_board(
            [size, fleet],
            seed,
            |_| (),
            move |board, cx| begin(Raid::random(board, seed), cx),
        )
    })
}

/// Asks for the difficulty, board, fleet and missiles of a duel, whose fleet `place` then has placed.
pub(super) fn new_duel(cx: &Context, place: fn(Placing) -> Next) -> Form<4> {
    let settings = cx.settings();
    let [size, fleet] = board_fields(&settings);
    let level = Field::choice("Level", settings.difficulty).options(Difficulty::PRESETS);
    let missiles = Field::choice("Missiles", settings.duel_missiles).options(DuelMissiles::PRESETS);
    let fields = [level, size, fleet, missiles];
    Form::new("New duel", "place ships", fields, move |[level, size, fleet, missiles], cx| {
        let difficulty = chosen(&Difficulty::PRESETS, level)?;
        let missiles = chosen(&DuelMissiles::PRESETS, missiles)?;
        with_random_board(
            [size, fleet],
            (cx.fresh_seed)().into(),
            move |settings| (settings.difficulty, settings.duel_missiles) = (difficulty, missiles),
            move |enemy, _| place(Placing::new(enemy, missiles, difficulty)),
        )
    })
}

/// Asks for the board and fleet of a game on the table, which `begin` then starts.
pub(super) fn new_table(cx: &Context, begin: fn(Table, &mut Context) -> Next) -> Form<2> {
    Form::new("Advise me", "start", board_fields(&cx.settings()), move |answers, _| {
        with_random_board(answers, 0, |_| (), move |board, cx| begin(Table::new(&board), cx))
    })
}

/// Reads a size and a fleet and draws their board. If there is one, it remembers them along with
/// the `other_choices`, and goes on.
fn with_random_board(
    [size, fleet]: [&str; 2],
    seed: u64,
    other_choices: impl Fn(&mut Settings) + 'static,
    then: impl FnOnce(Board, &mut Context) -> Next + 'static,
) -> Result<Next, FormError> {
    let (size, fleet): (Size, Fleet) = (size.parse()?, fleet.parse()?);
    let draw = move |progress: &Progress| Drawn::new(size, &fleet, seed, progress);
    Ok(wait_for(DRAWING, draw, move |Drawn { board, .. }, cx| {
        cx.remember(|settings| {
            (settings.board_size, settings.fleet) = (board.size(), board.fleet());
            other_choices(settings);
        });
        then(board, cx)
    }))
}

/// The fields for a size and a fleet, as they were last time.
fn board_fields(settings: &Settings) -> [Field; 2] {
    [
        Field::numeric("Board", settings.board_size)
            .options(BOARD_SIZES)
            .hint("Or type WIDTHxHEIGHT, up to 12x12."),
        Field::numeric("Ships", &settings.fleet)
            .options(fleets())
            .hint("Or type their lengths, with commas."),
    ]
}
