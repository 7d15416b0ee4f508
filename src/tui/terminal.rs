//! Taking over the terminal, and giving it back as it was however the app ends.

use std::io::{self, BufWriter, Stdout};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

/// The exit status of a Rust program that panicked.
const PANIC_STATUS: i32 = 101;
/// Room for a whole frame, so that the terminal gets it in one piece and doesn't tear.
const FRAME_BYTES: usize = 256 * 1024;

/// The library's terminal, which draws only what has changed since the last frame.
type Painter = ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>;

/// The terminal in raw mode, on its alternate screen and reporting the mouse, until it is dropped.
#[derive(Debug)]
pub(super) struct Terminal(Painter);

impl Terminal {
    /// Takes over the terminal. From then on a panic on any thread restores it and ends the process.
    pub(super) fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            std::process::exit(PANIC_STATUS);
        }));
        take_over().inspect_err(|_| restore()).map(Self)
    }

    /// Shows the frame that `paint` makes, at the window's present size.
    pub(super) fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.0.draw(|frame| paint(frame.buffer_mut())).map(drop)
    }

    /// Asks the terminal to put `text` on the clipboard. One that can't ignores the request.
    pub(super) fn copy(&mut self, text: &str) {
        let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
    }

    /// Blanks the screen, so that the next frame is drawn whole.
    pub(super) fn repaint(&mut self) -> io::Result<()> {
        let area = self.0.size()?.into();
        self.0.resize(area)
    }

    /// Gives the terminal back and stops the process, as Ctrl-Z does. Returns once it is continued.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            restore();
            signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
            self.0 = take_over()?;
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // The painter would otherwise do this as it drops, and complain if the terminal has gone.
        let _ = self.0.show_cursor();
        restore();
    }
}

/// Switches the terminal to the app's modes.
fn take_over() -> io::Result<Painter> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture)?;
    Painter::new(CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout())))
}

/// Switches the terminal back. It may have gone altogether, so a failure is of no consequence.
fn restore() {
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The variable that tells a copy of this test program to be the one that panics.
    const PANICS: &str = "PARLOUR_TEST_PANICS";

    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_before_its_message() {
        if std::env::var_os(PANICS).is_some() {
            let _terminal = Terminal::enter().unwrap();
            let _ = std::thread::spawn(|| panic!("on purpose")).join();
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pty.master.get_termios();
        let mut copy = CommandBuilder::new(std::env::current_exe().unwrap());
        copy.args(["--nocapture", "a_panic_on_any_thread"]);
        copy.env(PANICS, "1");
        let mut child = pty.slave.spawn_command(copy).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        // Some systems end a closed terminal's output with an error.
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut output);
        assert_eq!(child.wait().unwrap().exit_code(), PANIC_STATUS as u32);
        assert_eq!(pty.master.get_termios(), modes);
        let output = String::from_utf8_lossy(&output);
        let (before, _) = output.split_once("on purpose").unwrap();
        let [mouse_off, usual_screen, cursor_on] = ["\x1b[?1000l", "\x1b[?1049l", "\x1b[?25h"];
        assert!(before.contains(&[mouse_off, usual_screen, cursor_on].concat()), "{before:?}");
    }
}
