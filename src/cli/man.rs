//! Man pages, made from the same definitions as `--help`.

use clap::{Arg, Command, CommandFactory};
use clap_mangen::Man;

use super::args::Arguments;
use super::destination::Destination;
use super::failure::Failure;
use super::print::Stream;
use crate::files::{Output, SignalCleanup};
use crate::support::text::{counted, visible_path};
use crate::{system, usage};

/// Writes a page for each program, and for each of `parlour`'s commands, into `folder`.
pub(super) fn write(folder: &Destination, cleanup: &SignalCleanup) -> Result<(), Failure> {
    folder.create_folder()?;
    let programs = [
        Arguments::command(),
        usage::Mastermind::command(),
        usage::Robots::command(),
        usage::Battleships::command(),
    ];
    let pages: Vec<Man> = programs.into_iter().flat_map(pages_of_program).collect();
    let Some(path) = folder.path() else {
        return Stream::Out.with(|out| pages.iter().try_for_each(|page| page.render(out)));
    };
    for page in &pages {
        let mut text = Vec::new();
        page.render(&mut text).map_err(|error| folder.write_error(error))?;
        Output::save(&path.join(page.get_filename()), &text, cleanup)?;
    }
    let count = counted(pages.len(), "page", "pages");
    Stream::Out.text(format_args!("Wrote {count} to {}\n", visible_path(path)))
}

/// The pages of a program.
fn pages_of_program(program: Command) -> Vec<Man> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    pages(&program)
}

/// The page of `command`, and those of the commands under it.
fn pages(command: &Command) -> Vec<Man> {
    let page = Man::new(command.clone().override_usage(synopsis(command)))
        .date(system::today().to_string())
        .source(concat!("Parlour ", env!("CARGO_PKG_VERSION")))
        .manual("Parlour manual");
    std::iter::once(page).chain(command.get_subcommands().flat_map(pages)).collect()
}

/// The ways to call `command`, a line for each. The generator's own leaves out the flags' values,
/// and the command's other names.
fn synopsis(command: &Command) -> String {
    let name = command.get_bin_name().unwrap_or(command.get_name());
    let flags = command.get_arguments().filter(|argument| !argument.is_positional());
    let words = flags.chain(command.get_positionals()).map(|it| format!(" {}", spelt(it)));
    let other = command.has_subcommands().then(|| format!("\n{name} <COMMAND>"));
    let parent = name.strip_suffix(command.get_name()).unwrap_or_default();
    let aliases = command.get_visible_aliases().map(|alias| format!("\n{parent}{alias} ..."));
    [name.to_owned()].into_iter().chain(words).chain(other).chain(aliases).collect()
}

/// An argument with its value, in brackets unless it is required.
fn spelt(argument: &Arg) -> String {
    match argument.is_positional() || argument.is_required_set() {
        true => argument.to_string(),
        false => format!("[{argument}]"),
    }
}
