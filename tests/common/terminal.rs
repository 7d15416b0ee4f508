//! A pseudo-terminal for a real program: typing at it, and reading its screen.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::fs::{Mode, OFlags};
use vt100::{MouseProtocolMode, Parser, Screen};

use super::{HANG, program_path};

/// A program on its terminal. It is killed if it is still running when this is dropped.
pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: Parser,
    written: Vec<u8>,
    /// The line settings before the program started.
    modes: String,
}

/// Prepares one of this package's programs, or else one on the path, with a plain environment.
pub fn on_terminal(words: &[&str]) -> CommandBuilder {
    let ours = Some(program_path(words[0])).filter(|path| path.is_file());
    let mut command = CommandBuilder::new(ours.unwrap_or_else(|| words[0].into()));
    command.args(&words[1..]);
    command.env_clear();
    command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
    command.env("TERM", "xterm-256color");
    command.cwd(env!("CARGO_MANIFEST_DIR"));
    command
}

/// Prepares `words` with the saved data in `home`, and `$PARLOUR` as the path of `parlour`.
pub fn at_home(home: &Path, words: &[&str]) -> CommandBuilder {
    let mut command = on_terminal(words);
    command.env("PARLOUR_HOME", home);
    command.env("PARLOUR", program_path("parlour"));
    command
}

impl Terminal {
    /// Starts the app with `arguments` that are separated by spaces and its saved data in `home`,
    /// and waits for its first frame.
    pub fn app(home: &Path, arguments: &str, columns: u16, rows: u16) -> Self {
        let mut command = at_home(home, &["parlour"]);
        command.args(arguments.split_whitespace());
        let mut terminal = Self::start(command, columns, rows);
        terminal.sees("q quit");
        terminal
    }

    /// Starts `command` on a terminal of `columns` by `rows`.
    pub fn start(command: CommandBuilder, columns: u16, rows: u16) -> Self {
        let pty = native_pty_system().openpty(pty_size(columns, rows)).unwrap();
        let modes = format!("{:?}", pty.master.get_termios());
        let child = pty.slave.spawn_command(command).unwrap();
        let (sender, output) = mpsc::channel();
        let mut reader = pty.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let (keyboard, parser) =
            (pty.master.take_writer().unwrap(), Parser::new(side(rows), side(columns), 0));
        Self { master: pty.master, child, keyboard, output, parser, written: Vec::new(), modes }
    }

    /// Types `keys`, as the bytes that a terminal sends.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Changes the window's size.
    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(side(rows), side(columns));
        self.master.resize(pty_size(columns, rows)).unwrap();
        self
    }

    /// Sends the program the signal of that name.
    pub fn signal(&mut self, name: &str) -> &mut Self {
        let script = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &script]).status().unwrap().success());
        self
    }

    /// Waits until `text` shows.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        while !self.screen().contents().contains(text) {
            assert!(self.read(), "it ended without {text:?}:\n{}", self.screen().contents());
        }
        self
    }

    /// Waits for the program to end.
    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        while self.read() {}
        self.child.wait().unwrap()
    }

    /// The screen as far as it has been read.
    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    /// The program's output as far as it has been read, with its escape codes.
    pub fn written(&self) -> String {
        String::from_utf8_lossy(&self.written).into_owned()
    }

    /// Puts the line settings back as a shell does after a stop, and forgets what is on the screen.
    pub fn reset(&mut self) -> &mut Self {
        let flags = OFlags::RDONLY | OFlags::NOCTTY;
        let device =
            rustix::fs::open(self.master.tty_name().unwrap(), flags, Mode::empty()).unwrap();
        assert!(
            std::process::Command::new("stty")
                .arg("sane")
                .stdin(device)
                .status()
                .unwrap()
                .success()
        );
        self.parser.process(b"\x1bc");
        self
    }

    /// Tells whether the usual screen and the cursor show, and neither the mouse nor a paste is reported.
    pub fn shows_as_usual(&self) -> bool {
        let screen = self.screen();
        let ignores_mouse = screen.mouse_protocol_mode() == MouseProtocolMode::None;
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && ignores_mouse
            && !screen.bracketed_paste()
    }

    /// Tells whether everything is as it was before the program started.
    pub fn is_restored(&self) -> bool {
        self.shows_as_usual() && format!("{:?}", self.master.get_termios()) == self.modes
    }

    /// Waits for more output, and tells whether there was any before the end.
    #[track_caller]
    fn read(&mut self) -> bool {
        match self.output.recv_timeout(HANG) {
            Ok(bytes) => {
                self.parser.process(&bytes);
                self.written.extend(bytes);
            }
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => panic!("it hangs at:\n{}", self.screen().contents()),
        }
        true
    }
}

impl Drop for Terminal {
    /// Stops the program.
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}

/// A window's size as the system takes it.
fn pty_size(columns: u16, rows: u16) -> PtySize {
    PtySize { rows, cols: columns, ..PtySize::default() }
}

/// A window's side as the screen's model takes it.
fn side(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).unwrap()
}
