//! The `robots` line program: it reads an input file, and prints the boards to a file and to the
//! screen.

mod fault;
mod input_file;
mod job;
mod screen;
#[cfg_attr(not(unix), allow(dead_code, reason = "only `check` has other versions"))]
mod version;

use std::process::ExitCode;

use clap::CommandFactory;

use self::fault::Fault;
use self::input_file::InputFile;
use self::screen::Screen;
#[cfg(unix)]
pub(crate) use self::version::{MAX_TRIES, Message, Version};
use crate::files::{SignalCleanup, console};
use crate::usage;

/// Runs `robots` with the process's arguments.
pub fn main() -> ExitCode {
    console::survive_size_limit();
    let arguments = match usage::parse(usage::Robots::command()) {
        Ok(arguments) => arguments,
        Err(status) => return status,
    };
    let (mut screen, cleanup) = (Screen::new(), SignalCleanup::new());
    let outcome = run(arguments, &mut screen, &cleanup);
    let shown = screen.finish();
    match (outcome, shown) {
        (Ok(()), Ok(())) => ExitCode::SUCCESS,
        (Ok(()), Err(error)) => console::output_failed(&error),
        (Err(fault), _) => {
            fault.tell();
            fault.record(&cleanup);
            ExitCode::FAILURE
        }
    }
}

/// Reads the input file and does what it says.
fn run(
    arguments: usage::Robots,
    screen: &mut Screen,
    cleanup: &SignalCleanup,
) -> Result<(), Fault> {
    let input = match arguments.file {
        Some(path) => InputFile::read(path)?,
        None => InputFile::ask(screen)?,
    };
    job::run(&input, arguments.paint_start, screen, cleanup)
}
