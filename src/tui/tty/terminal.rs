//! Taking over the terminal, and giving it back as it was however the app ends.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use ratatui::backend::TerminaBackend;
use ratatui::buffer::Buffer;
use termina::escape::csi::{Csi, DecPrivateMode, DecPrivateModeCode, Mode};
use termina::escape::osc::{Osc, Selection};
use termina::{PlatformTerminal, Terminal as _};

#[cfg(unix)]
use super::job;

/// The exit status of a Rust program that panicked.
const PANIC_STATUS: i32 = 101;
/// How long a terminal is given to get a size. That of a container may come after its program starts.
const SIZE_PATIENCE: Duration = Duration::from_secs(5);
/// How often it is asked meanwhile.
const SIZE_POLL: Duration = Duration::from_millis(10);
/// The modes that are on while the app has the terminal.
const MODES: [DecPrivateModeCode; 6] = {
    use DecPrivateModeCode::*;
    [
        ClearAndEnableAlternateScreen,
        MouseTracking,
        ButtonEventMouse,
        AnyEventMouse,
        SGRMouse,
        BracketedPaste,
    ]
};

/// The library's terminal, which draws only what has changed since the last frame.
type Painter = ratatui::Terminal<TerminaBackend<ratatui::termina::PlatformTerminal>>;

/// The terminal. While the app holds it, it is in raw mode, on its alternate screen, and reports the
/// mouse and pastes.
pub(crate) struct Terminal {
    painter: Painter,
    device: PlatformTerminal,
    is_held: bool,
}

impl Terminal {
    /// Notes how the terminal is. From then on a panic on any thread restores that and ends the process.
    pub(crate) fn open() -> io::Result<Self> {
        let mut device = PlatformTerminal::new()?;
        let started = Instant::now();
        while device.get_dimensions().is_err() && started.elapsed() < SIZE_PATIENCE {
            std::thread::sleep(SIZE_POLL);
        }
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            report(panic);
            std::process::exit(PANIC_STATUS);
        }));
        device.set_panic_hook(|out| drop(switch_back(out)));
        let backend = TerminaBackend::new(ratatui::termina::PlatformTerminal::new()?);
        Ok(Self { painter: Painter::new(backend)?, device, is_held: false })
    }

    /// Tells whether the app holds the terminal.
    pub(crate) fn is_held(&self) -> bool {
        self.is_held
    }

    /// Switches the terminal to the app's modes, whichever it is in, unless another job has it.
    pub(crate) fn take(&mut self) -> io::Result<()> {
        self.is_held = !is_in_background();
        if !self.is_held {
            return Ok(());
        }
        self.enter_raw_mode()?;
        MODES.into_iter().try_for_each(|mode| switch(&mut self.device, mode, true))?;
        self.device.flush()?;
        // This blanks the screen, so that the next frame is drawn whole.
        let area = self.painter.size()?.into();
        self.painter.resize(area)
    }

    /// Shows the frame that `paint` makes, at the window's present size, if it has one.
    pub(crate) fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        if self.device.get_dimensions().is_err() {
            return Ok(());
        }
        self.painter.draw(|frame| paint(frame.buffer_mut())).map(drop)
    }

    /// Asks the terminal to put `text` on the clipboard. One that can't ignores the request.
    pub(crate) fn copy(&mut self, text: &str) -> io::Result<()> {
        write!(self.device, "{}", Osc::SetSelection(Selection::CLIPBOARD, text))?;
        self.device.flush()
    }

    /// Rings the bell.
    pub(crate) fn ring(&mut self) -> io::Result<()> {
        self.device.write_all(b"\x07")?;
        self.device.flush()
    }

    /// Answers Ctrl-Z, which leads to a stop as SIGTSTP does. Windows has no job control.
    pub(crate) fn ask_to_stop(&self) -> io::Result<()> {
        #[cfg(unix)]
        job::ask_to_stop()?;
        Ok(())
    }

    /// Gives the terminal back and stops the job. Returns once that is continued.
    pub(crate) fn stop(&mut self) -> io::Result<()> {
        self.give_back()?;
        #[cfg(unix)]
        job::stop()?;
        Ok(())
    }

    /// The console's input.
    #[cfg(not(unix))]
    pub(super) fn input(&self) -> termina::EventReader {
        self.device.event_reader()
    }

    /// Gives the terminal back for good.
    pub(crate) fn close(mut self) {
        let is_ours = !is_in_background();
        if !is_ours || self.give_back().is_err() || self.painter.show_cursor().is_err() {
            // The libraries would touch the terminal as they drop, and panic if it has gone.
            std::mem::forget(self);
        }
    }

    /// Switches the terminal back, if the app holds it.
    fn give_back(&mut self) -> io::Result<()> {
        if !std::mem::take(&mut self.is_held) {
            return Ok(());
        }
        let switched = switch_back(&mut self.device);
        // A shell that has taken the terminal already has set the line modes that it wants.
        if is_in_background() { switched } else { switched.and(self.device.enter_cooked_mode()) }
    }

    /// Has keys come as they are pressed. The library's way would drop those that are typed already.
    #[cfg(unix)]
    fn enter_raw_mode(&mut self) -> io::Result<()> {
        use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};

        let mut settings = tcgetattr(io::stdin())?;
        settings.make_raw();
        Ok(tcsetattr(io::stdin(), OptionalActions::Now, &settings)?)
    }

    /// Has keys come as they are pressed.
    #[cfg(not(unix))]
    fn enter_raw_mode(&mut self) -> io::Result<()> {
        self.device.enter_raw_mode()
    }
}

/// Tells whether `error` comes of the terminal's having gone, as when its window is closed.
pub(crate) fn has_hung_up(error: &io::Error) -> bool {
    #[cfg(unix)]
    if rustix::io::Errno::from_io_error(error) == Some(rustix::io::Errno::IO) {
        return true;
    }
    error.kind() == io::ErrorKind::UnexpectedEof || !io::stdout().is_terminal()
}

/// Tells whether another job has the terminal.
fn is_in_background() -> bool {
    #[cfg(unix)]
    return job::is_in_background();
    #[cfg(not(unix))]
    false
}

/// Switches off the app's modes, and shows the cursor.
fn switch_back(out: &mut impl Write) -> io::Result<()> {
    MODES.into_iter().rev().try_for_each(|mode| switch(out, mode, false))?;
    switch(out, DecPrivateModeCode::ShowCursor, true)?;
    out.flush()
}

/// Switches one mode on or off.
fn switch(out: &mut impl Write, mode: DecPrivateModeCode, on: bool) -> io::Result<()> {
    let change = if on { Mode::SetDecPrivateMode } else { Mode::ResetDecPrivateMode };
    write!(out, "{}", Csi::Mode(change(DecPrivateMode::Code(mode))))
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
            let mut terminal = Terminal::open().unwrap();
            terminal.take().unwrap();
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
