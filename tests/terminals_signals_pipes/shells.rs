//! Completions in real shells, by pressing Tab. Those that need zsh or fish run with `--ignored`.

use std::fs;

use crate::common::parlour;
use crate::common::terminal::{Terminal, at_home};

/// What is typed after `parlour`, and what Tab then makes of its last word.
const COMPLETIONS: [(&str, &str); 23] = [
    ("mast", "mastermind"),
    ("battleships od", "odds"),
    ("robots ren", "render"),
    ("battleships hi", "hint"),
    ("mastermind so", "solve"),
    ("battleships hint --sal", "--salvo"),
    ("robots render -o my", "my board.txt"),
    ("battleships odds --sal", "--salvo"),
    ("robots cycle --max", "--max-turns"),
    ("robots --pai", "--paint-start"),
    ("battleships odds --missile sp", "splash"),
    ("battleships odds --missile=sp", "splash"),
    ("robots at --ru", "--rule"),
    ("mastermind check a.c --cs", "--csv"),
    ("battleships odds --left v", "v-line"),
    ("robots at --floor che", "checkerboard"),
    ("mastermind check --only build.c", "build.compiles"),
    ("battleships my", "my board.txt"),
    ("battleships --no-touching board.txt my", "my board.txt"),
    ("robots at 5 my", "my board.txt"),
    ("battleships evaluate --missile-file my", "my board.txt"),
    ("mastermind evaluate --tree my", "my board.txt"),
    ("mastermind check --reports ou", "our marks"),
];

/// Starts a shell by `words`, has it run `setup`, and tries every completion in it. There `parlour`
/// is a script that prints its last argument.
fn completes(words: &[&str], file: &str, setup: &str) {
    let home = tempfile::tempdir().unwrap();
    let inside = |name| home.path().join(name);
    fs::write(inside(file), parlour(&format!("completions {}", words[0])).stdout).unwrap();
    fs::write(inside("my board.txt"), "").unwrap();
    fs::create_dir(inside("our marks")).unwrap();
    fs::create_dir(inside("bin")).unwrap();
    let echo = "#!/bin/sh\nfor last; do :; done; last=${last#--missile=}\nprintf '\\033[2J\\033[H%s<%s>\\n' \"$N\" \"${last%[/=]}\"";
    fs::write(inside("bin/parlour"), echo).unwrap();
    let mut command = at_home(home.path(), words);
    command.env("HOME", home.path());
    command.cwd(home.path());
    let mut shell = Terminal::start(command, 200, 24);
    shell.keys(&format!("chmod +x bin/parlour; export PATH=\"$HOME/bin:$PATH\"; {setup}\r"));
    for (number, (typed, word)) in COMPLETIONS.into_iter().enumerate() {
        shell
            .keys(&format!("export N={number}\rparlour {typed}\t\r"))
            .sees(&format!("{number}<"))
            .sees(">");
        let screen = shell.screen().contents();
        assert!(screen.contains(&format!("{number}<{word}>")), "{typed}:\n{screen}");
    }
}

#[test]
fn bash_completes_commands_flags_values_and_files() {
    completes(&["bash", "--norc", "--noprofile", "+o", "history"], "script", ". ./script");
}

#[test]
#[ignore = "needs zsh"]
fn zsh_completes_commands_flags_values_and_files() {
    completes(
        &["zsh", "--no-rcs"],
        "_parlour",
        "fpath+=($HOME); autoload compinit; compinit -u -D",
    );
}

#[test]
#[ignore = "needs fish"]
fn fish_completes_commands_flags_values_and_files() {
    completes(&["fish", "--no-config", "--private"], "script", "source ./script");
}
