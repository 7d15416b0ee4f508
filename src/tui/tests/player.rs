//! A stand-in for the player and the terminal, with a fixed date, seed and data folder.

use std::path::Path;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;

use crate::app::testing::{HOST, request};
use crate::app::{self, Folder, Host, Intent, Request};
use crate::tui::app::App;
use crate::tui::kit::{Context, Depth, Gesture, Key, Mouse, Theme, Workers};

/// The seed of every game that names none. Its secret at 6x10 is 022776.
const SEED: u32 = 144;
/// The signs that stand for named keys in [`Player::keys`].
const NAMED_KEYS: [(char, Key); 8] = [
    ('\n', Key::Enter),
    ('\t', Key::Tab),
    ('⎋', Key::Esc),
    ('⌫', Key::Backspace),
    ('←', Key::Left),
    ('↓', Key::Down),
    ('↑', Key::Up),
    ('→', Key::Right),
];

/// The start of a command that asks for the game of a `link`.
pub(super) fn command(link: &str) -> Option<Request> {
    Some(request(link, Intent::Resume))
}

/// An app, with the window that it draws in.
pub(super) struct Player {
    pub(super) app: App,
    pub(super) window: Buffer,
    /// When the mouse was last used, by a clock that only the mouse moves.
    clock: Instant,
    workers: Workers,
    wakes: Receiver<()>,
    folder: Rc<TempDir>,
}

impl Player {
    /// Opens the home screen for the first time, in a window of 80x24.
    pub(super) fn new() -> Self {
        Self::at(None, Depth::Indexed)
    }

    /// Opens the app for the first time at `start`, on a terminal of `depth`.
    pub(super) fn at(start: Option<Request>, depth: Depth) -> Self {
        Self::open(Rc::new(TempDir::new().unwrap()), start, depth)
    }

    /// Drops the app without a chance to save, as `kill -9` does, and opens it again at `start`.
    pub(super) fn restarted(self, start: Option<Request>) -> Self {
        drop(self.app);
        Self::open(self.folder, start, Depth::Indexed)
    }

    /// Fills the folder with the files of format 1.
    pub(super) fn with_fixtures(self) -> Self {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/saves-v1");
        for entry in std::fs::read_dir(fixtures).unwrap().flatten() {
            let text = std::fs::read(entry.path()).unwrap();
            std::fs::write(self.folder().join(entry.file_name()), text).unwrap();
        }
        self
    }

    /// Opens the app on `folder`.
    fn open(folder: Rc<TempDir>, start: Option<Request>, depth: Depth) -> Self {
        let (sender, wakes) = mpsc::channel();
        let workers = Workers::new(move || sender.send(()).unwrap_or_default());
        let games =
            app::App::new(Folder::at(folder.path().to_owned()), Host { seed: || SEED, ..HOST });
        let mut cx = Context::new(games, workers.clone());
        cx.folder = folder.path().to_owned();
        let window = Buffer::empty(Rect::new(0, 0, 80, 24));
        let app = App::new(cx, Theme(depth), start);
        let mut player = Self { app, window, clock: Instant::now(), workers, wakes, folder };
        player.settle();
        player
    }

    /// The folder of the saved data, and of the files that the player saves.
    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Presses each key once the app has done all that the last one led to.
    pub(super) fn keys(&mut self, keys: &str) -> &mut Self {
        for sign in keys.chars() {
            let named = NAMED_KEYS.iter().find(|(name, _)| *name == sign);
            self.app.press(named.map_or(Key::Char(sign), |&(_, key)| key));
            self.settle();
        }
        self
    }

    /// Pastes text.
    pub(super) fn paste(&mut self, text: &str) -> &mut Self {
        self.app.paste(text);
        self.settle();
        self
    }

    /// Does something with the mouse, a second after the last thing.
    pub(super) fn mouse(&mut self, gesture: Gesture, x: usize, y: usize) -> &mut Self {
        self.mouse_after(Duration::from_secs(1), Mouse { gesture, x, y })
    }

    /// Clicks twice on one spot.
    pub(super) fn double_click(&mut self, x: usize, y: usize) -> &mut Self {
        let click = Mouse { gesture: Gesture::Click, x, y };
        self.mouse(Gesture::Click, x, y).mouse_after(Duration::from_millis(300), click)
    }

    /// Does something with the mouse, after a `pause`.
    fn mouse_after(&mut self, pause: Duration, mouse: Mouse) -> &mut Self {
        self.clock += pause;
        self.app.point(mouse, self.clock);
        self.settle();
        self
    }

    /// Clicks the first place where `text` shows.
    pub(super) fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let mut lines = screen.lines().enumerate();
        let place = lines.find_map(|(y, line)| Some((line.split_once(text)?.0.chars().count(), y)));
        let (x, y) = place.unwrap_or_else(|| panic!("no {text:?} to click in\n{screen}"));
        self.mouse(Gesture::Click, x, y)
    }

    /// Changes the window's size.
    pub(super) fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.window.resize(Rect::new(0, 0, width, height));
        self.draw();
        self
    }

    /// The text in the window.
    pub(super) fn screen(&self) -> String {
        let rows = self.window.content.chunks(self.window.area.width.into());
        let line = |row: &[ratatui::buffer::Cell]| {
            row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned()
        };
        rows.map(line).collect::<Vec<_>>().join("\n")
    }

    /// Checks that `text` shows.
    #[track_caller]
    pub(super) fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
        self
    }

    /// Checks that `text` doesn't show.
    #[track_caller]
    pub(super) fn sees_no(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text:?} in\n{}", self.screen());
        self
    }

    /// Checks the screen against the snapshot of that name.
    #[track_caller]
    pub(super) fn looks_like(&mut self, name: &str) -> &mut Self {
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, self.screen());
        });
        self
    }

    /// Draws a frame.
    pub(super) fn draw(&mut self) {
        self.window.reset();
        self.app.draw(&mut self.window);
    }

    /// Answers the background work that has finished, and tells whether there was any.
    pub(super) fn take_wakes(&mut self) -> bool {
        let is_woken = self.wakes.try_iter().count() > 0;
        if is_woken {
            self.app.update();
        }
        is_woken
    }

    /// Answers background work until there is no more, and draws.
    fn settle(&mut self) {
        loop {
            // The app's context holds one handle, and each piece of work another.
            while self.workers.others() > 1 {
                std::thread::sleep(Duration::from_micros(200));
            }
            if !self.take_wakes() {
                return self.draw();
            }
        }
    }
}
