//! Shell completions, made from the same definitions as `--help`.
//!
//! The generators take a command to have either files or further commands after it. A game's name may
//! have both, so they are given the commands, and the files are added to what they write.

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory, ValueHint};
use clap_complete::Shell;

use super::args::{Arguments, command_names, takes_files_or_commands};
use super::check;
use super::failure::Failure;
use super::print::Stream;
use crate::battleships::Missile;

/// The line of bash's script that finds the word before the one being completed.
const BASH_PREVIOUS: &str = "    prev=\"$3\"\n";
/// The line that looks one word further back.
const BASH_PAST_EQUALS: &str = "    [[ $prev == = ]] && prev=${COMP_WORDS[COMP_CWORD - 2]}\n";
/// The line that opens the completer in zsh's script.
const ZSH_COMPLETER: &str = "_parlour() {\n";

/// Prints the completion script for `shell`.
pub(super) fn print(shell: Shell) -> Result<(), Failure> {
    let program = Arguments::command();
    let mut adapted = program.clone().mut_subcommands(|game| for_generator(&game, shell));
    // The generator panics if its writer fails, so it gets one that can't.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut adapted, "parlour", &mut script);
    let mut script = String::from_utf8_lossy(&script).into_owned();
    for (found, patched) in patches(shell, &program) {
        script = script.replace(found, &patched);
    }
    if shell == Shell::Fish {
        script.extend(games_with_files(&program).map(fish_files));
    }
    Stream::Out.text(script)
}

/// What to replace in the script for `shell`, and with what.
fn patches(shell: Shell, program: &Command) -> Vec<(&'static str, String)> {
    match shell {
        // bash takes the `=` of `--flag=value` for the word before the value.
        Shell::Bash => vec![(BASH_PREVIOUS, format!("{BASH_PREVIOUS}{BASH_PAST_EQUALS}"))],
        Shell::Zsh => vec![
            (
                ZSH_COMPLETER,
                games_with_files(program)
                    .map(zsh_files)
                    .fold(ZSH_COMPLETER.to_owned(), |all, it| all + &it),
            ),
            // Two colons would hide the flags after the first word of a list.
            ("\n'*::", "\n'*:".to_owned()),
            // So would an argument that has nothing to offer, unless that is an empty list.
            (":' \\\n", ":( )' \\\n".to_owned()),
        ],
        _ => Vec::new(),
    }
}

/// The games whose name may be followed by files.
fn games_with_files(program: &Command) -> impl Iterator<Item = &Command> {
    program.get_subcommands().filter(|game| takes_files_or_commands(game))
}

/// One of `parlour`'s commands as the generator needs it.
fn for_generator(command: &Command, shell: Shell) -> Command {
    let name = command.get_name();
    let describe = |argument| described(argument, name, shell);
    let is_kept = |it: &&Arg| !(it.is_positional() && takes_files_or_commands(command));
    Command::new(name.to_owned())
        .about(command.get_about().cloned().unwrap_or_default())
        .args(command.get_arguments().filter(is_kept).cloned().map(describe))
        .subcommands(command.get_subcommands().map(|under| under.clone().mut_args(describe)))
}

/// Says what an argument of `game` completes to. The parser isn't told, as it takes other spellings.
fn described(argument: Arg, game: &str, shell: Shell) -> Arg {
    let values = match argument.get_long() {
        Some("missile" | "left") => {
            Missile::all().iter().map(|missile| missile.name().to_owned()).collect()
        }
        Some("only") => check::ids(game),
        _ => Vec::new(),
    };
    let is_open = argument.get_action().takes_values() && argument.get_possible_values().is_empty();
    match argument.get_value_hint() {
        _ if !values.is_empty() => argument.value_parser(PossibleValuesParser::new(values)),
        // Every shell would offer files for a number.
        ValueHint::Unknown if is_open => argument.value_hint(ValueHint::Other),
        // Under any other hint, bash's script splits a name at its spaces.
        ValueHint::AnyPath if shell == Shell::Bash => argument.value_hint(ValueHint::FilePath),
        _ => argument,
    }
}

/// The lines with which zsh offers files after `game`, and goes on as after its `play`.
fn zsh_files(game: &Command) -> String {
    let (name, commands) = (game.get_name(), Vec::from_iter(command_names(game)).join("|"));
    format!(
        "    if [[ $words[2] == {name} && $words[3] != ({commands}) ]]; then
        (( CURRENT == 3 )) && [[ $PREFIX != -* ]] && _files
        (( CURRENT > 3 )) && words[2]=({name} play) && (( CURRENT += 1 ))
    fi\n"
    )
}

/// The line with which fish offers files after `game`.
fn fish_files(game: &Command) -> String {
    let (name, commands) = (game.get_name(), Vec::from_iter(command_names(game)).join(" "));
    format!(
        "complete -c parlour -n \"__fish_parlour_using_subcommand {name}; \
         and not __fish_seen_subcommand_from {commands}\" -F\n"
    )
}
