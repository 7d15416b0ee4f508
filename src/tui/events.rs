//! Everything that can wake the app, gathered on one channel so that an idle app sleeps.

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};

use super::kit::{Gesture, Key, Mouse};

/// Something that the app has to answer.
#[derive(Debug)]
pub(super) enum Event {
    Key(Key),
    Mouse(Mouse),
    /// Background work has finished, time has passed, or the window has a new size.
    Wake,
    /// The screen may be garbled.
    Repaint,
    Suspend,
    Quit,
    /// A signal asks the app to end.
    #[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has signals to pass on"))]
    Signal(i32),
    /// The terminal can't be read.
    Failed(io::Error),
}

/// Starts the thread that passes on the terminal's input.
pub(super) fn watch_input(sender: Sender<Event>) -> io::Result<()> {
    // The library watches the window's size only from its first look for input, and a change just
    // after the first frame would be missed if that were left to the thread.
    event::poll(Duration::ZERO)?;
    let pass_on = move || {
        loop {
            let events = match event::read() {
                Ok(event::Event::Key(key)) => from_key(key),
                Ok(event::Event::Mouse(mouse)) => from_mouse(mouse).into_iter().collect(),
                Ok(_) => vec![Event::Wake],
                Err(error) => return drop(sender.send(Event::Failed(error))),
            };
            if events.into_iter().any(|event| sender.send(event).is_err()) {
                return;
            }
        }
    };
    thread::Builder::new().spawn(pass_on).map(drop)
}

/// Starts the thread that passes on the signals that would leave the terminal in disorder.
#[cfg(unix)]
pub(super) fn watch_signals(sender: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let caught = [SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP];
    let mut signals = signal_hook::iterator::Signals::new(caught)?;
    let pass_on = move || {
        signals.forever().try_for_each(|signal| match signal {
            SIGCONT => sender.send(Event::Repaint),
            SIGTSTP => sender.send(Event::Suspend),
            _ => sender.send(Event::Signal(signal)),
        })
    };
    thread::Builder::new().spawn(pass_on).map(drop)
}

/// Does nothing: a Windows console sends Ctrl-C as a key, and is restored when it closes.
#[cfg(not(unix))]
pub(super) fn watch_signals(_: Sender<Event>) -> io::Result<()> {
    Ok(())
}

/// Translates a key press. Windows reports releases too, which mean nothing here.
fn from_key(key: KeyEvent) -> Vec<Event> {
    if key.kind == KeyEventKind::Release {
        return Vec::new();
    }
    let plain = plain_key(key.code).map(Event::Key);
    match (key.modifiers - KeyModifiers::SHIFT, key.code) {
        (KeyModifiers::CONTROL, KeyCode::Char(letter)) => control(letter).into_iter().collect(),
        // A terminal sends the same bytes for Alt with a key as for Esc quickly followed by it.
        (KeyModifiers::ALT, KeyCode::Char(_)) => {
            [Event::Key(Key::Esc)].into_iter().chain(plain).collect()
        }
        _ => plain.into_iter().collect(),
    }
}

/// Translates Ctrl with a letter. Raw mode leaves the usual meanings for the app to supply.
fn control(letter: char) -> Option<Event> {
    Some(match letter {
        'c' => Event::Quit,
        'z' => Event::Suspend,
        'l' => Event::Repaint,
        'h' => Event::Key(Key::Backspace),
        'j' | 'm' => Event::Key(Key::Enter),
        'u' => Event::Key(Key::Delete),
        _ => return None,
    })
}

/// Translates a key, if the app has a use for it.
fn plain_key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(character) => Key::Char(character),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

/// Translates what the mouse did, if the app has a use for it.
fn from_mouse(mouse: MouseEvent) -> Option<Event> {
    let gesture = match mouse.kind {
        MouseEventKind::Moved => Gesture::Hover,
        MouseEventKind::Down(MouseButton::Left) => Gesture::Click,
        MouseEventKind::Down(MouseButton::Right) => Gesture::RightClick,
        MouseEventKind::Drag(MouseButton::Left) => Gesture::Drag,
        MouseEventKind::ScrollUp => Gesture::WheelUp,
        MouseEventKind::ScrollDown => Gesture::WheelDown,
        _ => return None,
    };
    Some(Event::Mouse(Mouse { gesture, x: mouse.column.into(), y: mouse.row.into() }))
}
