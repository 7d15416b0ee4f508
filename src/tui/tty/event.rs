//! Everything that can wake the app, and what the terminal's input is in those terms.

use std::io;
use std::sync::mpsc::Sender;

use termina::event::{KeyCode, KeyEvent, KeyEventKind, Modifiers};
use termina::event::{MouseButton, MouseEvent, MouseEventKind};

use crate::tui::kit::{Gesture, Key, Mouse};

/// Something that the app has to answer.
#[derive(Debug)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has signals to pass on"))]
pub(crate) enum Event {
    Key(Key),
    Mouse(Mouse),
    Paste(String),
    /// Background work has finished, time has passed, or the window has a new size.
    Wake,
    /// The screen may be garbled, or a shell may have changed the modes during a stop.
    Repaint,
    /// Ctrl-Z is pressed.
    Suspend,
    /// SIGTSTP asks the app to stop. No other is listened for until the sender is dropped.
    Stop(Sender<()>),
    Quit,
    /// A signal asks the app to end.
    Signal(i32),
    /// The terminal can't be read.
    Failed(io::Error),
}

/// Translates what the terminal has sent, as far as the app has a use for it.
pub(super) fn from_input(input: termina::Event) -> Vec<Event> {
    match input {
        termina::Event::Key(key) => from_key(key),
        termina::Event::Mouse(mouse) => from_mouse(mouse).into_iter().collect(),
        termina::Event::Paste(text) => vec![Event::Paste(text)],
        _ => vec![Event::Wake],
    }
}

/// Translates a key press. A release means nothing here.
fn from_key(key: KeyEvent) -> Vec<Event> {
    use KeyCode::{Backspace, Char, Enter, Tab};

    if key.kind == KeyEventKind::Release {
        return Vec::new();
    }
    // A terminal sends the same bytes for Alt with one of these as for Esc quickly followed by it.
    let follows_esc = key.modifiers.contains(Modifiers::ALT)
        && matches!(key.code, Char(_) | Enter | Tab | Backspace);
    let pressed = match key.code {
        Char(letter) if key.modifiers.contains(Modifiers::CONTROL) => control(letter),
        code => plain_key(code).map(Event::Key),
    };
    follows_esc.then_some(Event::Key(Key::Esc)).into_iter().chain(pressed).collect()
}

/// Translates Ctrl with a letter, which Caps Lock may have made a capital. Raw mode leaves the usual
/// meanings for the app to supply.
fn control(letter: char) -> Option<Event> {
    Some(match letter.to_ascii_lowercase() {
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
        KeyCode::Escape => Key::Esc,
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Describes what a key with `modifiers` becomes.
    fn pressed(code: KeyCode, modifiers: Modifiers) -> String {
        format!("{:?}", from_key(KeyEvent::new(code, modifiers)))
    }

    #[test]
    fn caps_lock_changes_no_control_key() {
        for modifiers in [Modifiers::CONTROL, Modifiers::CONTROL | Modifiers::SHIFT] {
            assert_eq!(pressed(KeyCode::Char('C'), modifiers), "[Quit]");
            assert_eq!(pressed(KeyCode::Char('L'), modifiers), "[Repaint]");
        }
    }

    #[test]
    fn alt_is_an_esc_only_where_a_terminal_spells_it_so() {
        assert_eq!(pressed(KeyCode::Enter, Modifiers::ALT), "[Key(Esc), Key(Enter)]");
        assert_eq!(pressed(KeyCode::Left, Modifiers::ALT), "[Key(Left)]");
    }
}
