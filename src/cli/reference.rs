//! Shell completions and man pages, made from the same definitions as `--help`.

use std::fs;
use std::path::Path;

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Arguments;
use super::failure::Failure;
use super::print;
use crate::files::{Output, SignalCleanup, WriteError};
use crate::support::text::{counted, visible_path};
use crate::usage;

/// Prints the completion script for `shell`.
pub(super) fn completions(shell: Shell) -> Result<(), Failure> {
    // The generator panics if its writer fails, so it gets one that can't.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "parlour", &mut script);
    print::with(|out| out.write_all(&script))
}

/// Writes a page for each program, and for each of `parlour`'s commands, into `folder`.
pub(super) fn man_pages(folder: &Path, cleanup: &SignalCleanup) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|source| WriteError::new(folder, source))?;
    let programs = [
        Arguments::command(),
        usage::Mastermind::command(),
        usage::Robots::command(),
        usage::Battleships::command(),
    ];
    let mut count = 0;
    for program in programs {
        let mut program = program.disable_help_subcommand(true);
        program.build();
        count += write_pages(&program, folder, cleanup)?;
    }
    print::text(format_args!(
        "Wrote {} to {}\n",
        counted(count, "page", "pages"),
        visible_path(folder)
    ))
}

/// Writes the page of `command` and those of the commands under it, and counts them.
fn write_pages(
    command: &Command,
    folder: &Path,
    cleanup: &SignalCleanup,
) -> Result<usize, WriteError> {
    let page = Man::new(command.clone()).source(concat!("Parlour ", env!("CARGO_PKG_VERSION")));
    let path = folder.join(page.get_filename());
    let mut text = Vec::new();
    page.render(&mut text).map_err(|source| WriteError::new(&path, source))?;
    Output::save(&path, &text, cleanup)?;
    command
        .get_subcommands()
        .try_fold(1, |count, under| Ok(count + write_pages(under, folder, cleanup)?))
}
