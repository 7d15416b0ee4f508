//! The stack of screens: passing input to the top one, and moving between them.

use std::time::{Duration, Instant};

use pollster::FutureExt;
use ratatui::buffer::Buffer;

use super::chrome::{self, Chrome};
use super::double_click::LastClick;
use super::home::Home;
use super::kit::{Context, Gesture, Help, Hosted, Key, Legend, Mouse, Next, Theme, Zones, host};
use super::new_game;
use super::screens::screen_of;
use super::visit::visit;
use crate::app::Request;

/// The keys that every screen has, unless it takes them for itself.
const COMMON_KEYS: [(Key, &str); 3] =
    [(Key::Char('?'), "rules"), (Key::Esc, "back"), (Key::Char('q'), "quit")];

/// The whole app, apart from its terminal.
pub(super) struct App {
    /// The home screen first, and the one in use last. It is empty once the player has quit.
    screens: Vec<Box<dyn Hosted>>,
    cx: Context,
    theme: Theme,
    /// The keys on the screen, which can be clicked.
    buttons: Zones<Key>,
    /// Whether the last frame fitted the window. If not, the player can't see what a key would do.
    fits: bool,
    last_click: LastClick,
}

impl App {
    /// Opens the app on the game that `start` asks for, or else on the home screen.
    pub(super) fn new(cx: Context, theme: Theme, start: Option<Request>) -> Self {
        // Reading every file has each unusable one reported, wherever the app opens.
        drop(cx.app.games().block_on());
        let screens = vec![host(Home::new(&cx))];
        let (buttons, last_click) = Default::default();
        let mut app = Self { screens, cx, theme, buttons, fits: true, last_click };
        app.follow(start.map_or(Next::Stay, Next::Visit));
        app
    }

    /// Tells whether the player has yet to quit.
    pub(super) fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    /// How long the app may sleep if nothing happens, unless that is for ever.
    pub(super) fn wake_after(&self) -> Option<Duration> {
        self.screens.last()?.wake_after().filter(|_| self.fits)
    }

    /// Answers a key.
    pub(super) fn press(&mut self, key: Key) {
        let Some(screen) = self.screens.last_mut() else { return };
        if !self.fits {
            return self.follow(if key == Key::Char('q') { Next::Quit } else { Next::Stay });
        }
        self.cx.clear_notices();
        let next = screen.press(key, &mut self.cx).unwrap_or_else(|| match key {
            Key::Char('?') => Next::open(Help::new(screen.title(), &screen.rules())),
            Key::Char('q' | 'Q') => Next::Quit,
            Key::Esc => Next::Back,
            _ => Next::Stay,
        });
        self.follow(next);
    }

    /// Answers what the mouse did `at` one moment.
    pub(super) fn point(&mut self, mouse: Mouse, at: Instant) {
        let Some(top) = self.screens.last() else { return };
        if self.last_click.is_slip(mouse, at, || top.legends(), top.are_clicks_final()) {
            return;
        }
        if let Some(key) = self.buttons.action_at(mouse) {
            return self.press(key);
        }
        if matches!(mouse.gesture, Gesture::Click | Gesture::RightClick) {
            self.cx.clear_notices();
        }
        let screen = self.screens.last_mut().filter(|_| self.fits);
        if let Some(next) = screen.and_then(|screen| screen.point(mouse, &mut self.cx)) {
            self.follow(next);
        }
    }

    /// Answers a paste.
    pub(super) fn paste(&mut self, text: &str) {
        if let Some(screen) = self.screens.last_mut().filter(|_| self.fits) {
            screen.paste(text);
            self.update();
        }
    }

    /// Lets the screen in use take in finished work and the time that has passed.
    pub(super) fn update(&mut self) {
        self.follow(Next::Stay);
    }

    /// Takes the text that the player has asked to copy.
    pub(super) fn take_copy(&mut self) -> Option<String> {
        self.cx.to_copy.take()
    }

    /// Tells whether the bell is to ring, once.
    pub(super) fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.cx.rings)
    }

    /// Closes every screen, and removes any file that a background task was still writing.
    pub(super) fn close(&mut self) {
        self.screens.truncate(0);
        self.cx.cleanup.remove_unfinished();
    }

    /// Draws a frame.
    pub(super) fn draw(&mut self, buffer: &mut Buffer) {
        self.buttons = Zones::default();
        self.fits = chrome::fits(buffer.area);
        let Some(top) = self.screens.last().filter(|_| self.fits) else {
            return chrome::draw_too_small(buffer);
        };
        let has_way_back = self.screens.len() > 1;
        let common = COMMON_KEYS
            .into_iter()
            .filter(|&(key, _)| !top.takes(key) && (key != Key::Esc || has_way_back))
            .map(|(key, text)| Legend::of(key, text));
        let (common, keys) = (common.collect(), top.legends());
        let base = self.base();
        let title = self.screens[base].title();
        let top = self.screens.len() - 1;
        for layer in if base == top { vec![top] } else { vec![base, top] } {
            let screen = &mut self.screens[layer];
            let area = chrome::body(buffer.area, screen.fills_window());
            screen.draw(buffer, area, self.theme);
        }
        let chrome = Chrome { title, common, keys, notices: self.cx.notices() };
        chrome.draw(buffer, self.theme, &mut self.buttons);
        self.theme.finish(buffer);
    }

    /// The place in the stack of the topmost screen that isn't a dialog.
    fn base(&self) -> usize {
        self.screens.iter().rposition(|screen| !screen.is_dialog()).unwrap_or(0)
    }

    /// Goes where `next` says, and on until the screen in use is content to stay.
    fn follow(&mut self, mut next: Next) {
        loop {
            match next {
                Next::Stay => {}
                Next::Open(screen) => self.screens.push(screen),
                Next::Back => self.screens.truncate(self.screens.len().saturating_sub(1).max(1)),
                Next::CloseDialogs => self.screens.truncate(self.base() + 1),
                Next::Start(screen) => {
                    self.screens.truncate(1);
                    self.screens.push(screen);
                }
                Next::Show(session) => self.screens.push(screen_of(session, &mut self.cx)),
                Next::Play(session) => {
                    next = Next::Start(screen_of(session, &mut self.cx));
                    continue;
                }
                Next::Ask(mode, answers) => {
                    next = new_game::ask(&mode, answers, &mut self.cx);
                    continue;
                }
                Next::Visit(request) => {
                    self.screens.truncate(1);
                    next = visit(request, &mut self.cx);
                    continue;
                }
                Next::Quit => self.screens.truncate(0),
            }
            next = self.screens.last_mut().map_or(Next::Stay, |screen| screen.update(&mut self.cx));
            if matches!(next, Next::Stay) {
                return self.cx.gather_notices();
            }
        }
    }
}
