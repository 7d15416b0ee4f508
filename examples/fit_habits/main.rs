//! Fits what the Battleships advisor knows of hiding, and draws layouts by habit to try it on.
//!
//!     cargo run --release --example fit_habits -- tiles FILE
//!     cargo run --release --example fit_habits -- hide [GAMES [ROUNDS]]
//!     cargo run --release --example fit_habits -- layouts HABIT GAMES SEED [FILE]
//!
//! `tiles` prints the table of `src/battleships/advisor/model/usual.rs`, and `hide` that of
//! `src/battleships/advisor/hiding.rs`. `layouts` prints a file for `evaluate --layouts`. A `FILE` has
//! ten lines of ten numbers with commas between them: how often people had a ship on each tile. The
//! same arguments give the same output.

mod habits;
mod hiding;
mod tiles;

use std::error::Error;
use std::io::{BufWriter, Write};

use parlour::battleships::Ship;
use parlour::internal::battleships::{TILE_WEIGHTS, tile_kind};
use serde_json::{Value, json};

/// What is said of any other arguments.
const USAGE: &str = "Give: tiles FILE; hide [GAMES [ROUNDS]]; or layouts HABIT GAMES SEED [FILE].";
/// The games in a round of `hide`, and the rounds, by default.
const HIDING: [&str; 2] = ["2000", "6"];

/// Does what the arguments ask.
fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let mut out = BufWriter::new(std::io::stdout().lock());
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["tiles", file] => {
            let weights = tiles::fit(&tiles::read(file)?, |cell| tile_kind(cell, habits::SIZE));
            for ((name, _), weight) in TILE_WEIGHTS.iter().zip(&weights) {
                let weight = 1000.0 * weight / weights[TILE_WEIGHTS.len() - 1];
                writeln!(out, "    ({:19} {weight:4.0}),", format!("{name:?},"))?;
            }
        }
        ["hide", ref numbers @ ..] if numbers.len() <= HIDING.len() => {
            let number = |place: usize| numbers.get(place).unwrap_or(&HIDING[place]).parse();
            for rows in hiding::fit(number(0)?, number(1)?)? {
                let row = |row: [u16; 6]| row.map(|weight| format!("{weight:4}")).join(", ");
                writeln!(out, "    [[{}]],", rows.map(row).join("], ["))?;
            }
        }
        ["layouts", habit, games, seed, ref file @ ..] if file.len() <= 1 => {
            let counts = file.first().map(|file| tiles::read(file)).transpose()?;
            let by_tile = counts.map(|counts| tiles::fit(&counts, habits::place));
            let tiles =
                |ship: &Ship| Value::from_iter(ship.cells().iter().map(|it| it.to_string()));
            for board in habits::boards(habit, by_tile.as_deref(), games.parse()?, seed.parse()?)? {
                writeln!(
                    out,
                    "{}",
                    json!({ "ships": Value::from_iter(board.ships().iter().map(tiles)) })
                )?;
            }
        }
        _ => return Err(USAGE.into()),
    }
    Ok(out.flush()?)
}
