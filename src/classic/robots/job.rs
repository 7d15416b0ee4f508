//! Doing what an input file says: running the world and printing its boards.

use std::io::{self, Write};
use std::path::Path;

use super::fault::Fault;
use super::input_file::InputFile;
use super::screen::Screen;
use crate::files::console::reason;
use crate::files::{Output, SignalCleanup};
use crate::picture::{ColourMode, digits_len, write_digits};
use crate::robots::{Error, Settings, World, reserved};
use crate::support::text::visible;

/// A checked input file, with all the memory that it needs.
struct Job {
    settings: Settings,
    world: World,
    /// The board as text, which is spelled once for the file and the screen.
    digits: Vec<u8>,
}

/// Runs the world of `input`. A fault that comes before any board replaces the output file too.
pub(super) fn run(
    input: &InputFile,
    paint_start: bool,
    screen: &mut Screen,
    cleanup: &SignalCleanup,
) -> Result<(), Fault> {
    let job =
        Job::new(input, paint_start).map_err(|fault| fault.copied_to(input.trusted_output()))?;
    let name = job.settings.output().to_owned();
    let unwritable = |why: &str| {
        Fault::new(format!("Output file \"{}\" could not be written: {why}", visible(&name)))
    };
    if input.is(Path::new(&name)) {
        return Err(unwritable("it is the input file"));
    }
    job.print_boards(screen, cleanup).map_err(|error| unwritable(&reason(&error)))
}

impl Job {
    /// Checks the file and reserves the memory.
    fn new(input: &InputFile, paint_start: bool) -> Result<Self, Fault> {
        let settings: Settings = input.text.parse()?;
        let no_memory = |error: Error| Fault::noted(error, "the system has no memory to spare.");
        let world =
            World::new(&settings.setup().with_paint_start(paint_start)).map_err(no_memory)?;
        let digits = reserved(digits_len(world.board())).map_err(no_memory)?;
        Ok(Self { settings, world, digits })
    }

    /// Prints each board that is due, to the output file and to the screen.
    fn print_boards(mut self, screen: &mut Screen, cleanup: &SignalCleanup) -> io::Result<()> {
        let mut output = Output::create(Path::new(self.settings.output()), cleanup)?;
        for turn in self.settings.printed_turns() {
            self.world.step(turn - self.world.turn());
            self.digits.clear();
            write_digits(self.world.board(), ColourMode::Plain, &mut self.digits)?;
            output.write_all(&self.digits)?;
            screen.show(self.world.board(), &self.digits);
        }
        output.commit_unsynced()
    }
}
