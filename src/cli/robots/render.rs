//! `parlour robots render`: a world as a PNG, or its way there as a GIF.

use std::io::{self, IsTerminal};

use clap::{ValueHint, value_parser};

use super::world::{WorldArgs, build};
use crate::cli::destination::Destination;
use crate::cli::failure::Failure;
use crate::cli::work::with_progress;
use crate::files::SignalCleanup;
use crate::picture::{Animation, Canvas, Limit, TooLarge, write_scaled_png};
use crate::robots::{Halt, Setup, parse_turns};
use crate::support::text::quoted;

/// The turn that shows painters unless `--turn` is given. The default floor is then partly painted.
const PAINTERS_TURN: u64 = 2_000;
/// The same for ants. Langton's own has then begun its highway.
const ANTS_TURN: u64 = 11_000;
/// How many frames a GIF has unless `--frames` says otherwise.
const DEFAULT_FRAMES: u16 = 100;
/// The most frames in a GIF.
const MAX_FRAMES: i64 = 10_000;

/// Draw a world as a PNG, or film it as a GIF
///
/// A .png shows the floor at the turn given. A .gif is a looping film of the way there.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  parlour robots render -o floor.png\n  \
    parlour robots render --rule LLRR --turn 500000 --output ant.gif")]
pub(in crate::cli) struct Render {
    /// The turn to show, up to 2^64 - 1, as in 5000, 1_000_000 or 1e18 [default: 2000, or 11000
    /// with --rule, or the last turn of an input file]
    #[arg(long, value_name = "N", value_parser = parse_turns, allow_negative_numbers = true)]
    turn: Option<u64>,
    /// The file to write, ending in .png or .gif. With -, standard output gets a PNG, or with
    /// --frames a GIF
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Destination,
    /// The side of a tile; robots are marked from 4 up [default: what makes the picture about 800]
    #[arg(long, value_name = "PIXELS", value_parser = value_parser!(u32).range(1..))]
    #[arg(allow_negative_numbers = true)]
    scale: Option<u32>,
    /// How many even steps a GIF shows, 1 to 10,000 [default: 100]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_FRAMES))]
    #[arg(allow_negative_numbers = true)]
    frames: Option<u16>,
    #[command(flatten)]
    world: WorldArgs,
}

/// The kinds of file that can be written.
#[derive(Clone, Copy)]
enum Format {
    Png,
    Gif,
}

/// What is to be written, checked against the limits.
enum Plan {
    Still(Canvas),
    Animation(Animation),
}

impl Render {
    /// Checks everything, then does the work and writes the file.
    pub(super) fn run(self, cleanup: &SignalCleanup) -> Result<(), Failure> {
        let format = self.format()?;
        let (setup, last_turn) = self.world.setup_and_last_turn()?;
        let usual_turn = if setup.rule().is_some() { ANTS_TURN } else { PAINTERS_TURN };
        let turn = self.turn.or(last_turn).unwrap_or(usual_turn);
        let plan = self.plan(format, &setup).map_err(refusal)?;
        let output = self.output.open(cleanup)?;
        let mut world = build(&setup)?;
        let written = match plan {
            Plan::Still(canvas) => {
                with_progress("Stepping", |progress| world.go_to(turn, progress))?;
                output.fill(|out| {
                    with_progress("Drawing", |progress| {
                        write_scaled_png(&world, canvas, out, progress)
                    })
                })
            }
            Plan::Animation(animation) => output.fill(|out| {
                with_progress("Filming", |progress| animation.write(world, turn, out, progress))
            }),
        };
        written.map_err(|error| match error.kind() {
            io::ErrorKind::OutOfMemory => Halt::OutOfMemory.into(),
            _ => error.into(),
        })
    }

    /// Tells the kind of file from its name, and refuses a flag that doesn't go with it.
    fn format(&self) -> Result<Format, Failure> {
        let Some(path) = self.output.path() else {
            if io::stdout().is_terminal() {
                return Err(Failure::usage(
                    "--output - needs a pipe or a redirection: a terminal can't show the file",
                ));
            }
            return Ok(if self.frames.is_some() { Format::Gif } else { Format::Png });
        };
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        match name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase()).as_deref() {
            Some("gif") => Ok(Format::Gif),
            Some("png") if self.frames.is_none() => Ok(Format::Png),
            Some("png") => Err(Failure::usage("--frames is for a .gif; a .png shows one turn")),
            _ => {
                let name = quoted(&name);
                Err(Failure::usage(format!("--output must end in .png or .gif; {name} doesn't")))
            }
        }
    }

    /// Sizes the picture or the animation.
    fn plan(&self, format: Format, setup: &Setup) -> Result<Plan, TooLarge> {
        let canvas = match self.scale {
            Some(scale) => Canvas::scaled(setup, scale)?,
            None => Canvas::fitted(setup),
        };
        match format {
            Format::Png => Ok(Plan::Still(canvas)),
            Format::Gif => {
                Animation::new(canvas, self.frames.unwrap_or(DEFAULT_FRAMES)).map(Plan::Animation)
            }
        }
    }
}

/// Refuses a picture that is too large, naming the flags that would mend it.
fn refusal(error: TooLarge) -> Failure {
    let flags = if error.limit == Limit::Animation { "--scale or --frames" } else { "--scale" };
    Failure::usage(format!("{error}: lower {flags}"))
}
