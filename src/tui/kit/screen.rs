//! What a screen is, and the wrapper that lets screens with different actions share one stack.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{Canvas, Context, Key, Keys, Legend, Mouse, Theme, Zones};
use crate::app::{Query, Request, Session};

/// One screen of the app. Keys and the mouse become its actions, and only [`Screen::act`],
/// [`Screen::paste`] and [`Screen::update`] change it.
pub(crate) trait Screen: 'static {
    /// What the player can ask of this screen.
    type Action: Clone + 'static;
    /// Whether it is drawn over the screen beneath.
    const IS_DIALOG: bool = false;
    /// Whether it is given all of a large window to lay itself out in, and not only the middle.
    const FILLS_WINDOW: bool = false;
    /// Whether a click may make a move that can't be taken back, so that a double click is one click.
    const CLICKS_ARE_FINAL: bool = false;

    /// What the title bar says.
    fn title(&self) -> String;

    /// What `?` explains, in paragraphs.
    fn rules(&self) -> String;

    /// The keys that work just now.
    fn keys(&self) -> Keys<Self::Action>;

    /// Does what the player asked.
    fn act(&mut self, action: Self::Action, cx: &mut Context) -> Next;

    /// Takes pasted text. A screen has to ask for it, so that it never runs as commands.
    fn paste(&mut self, _text: &str) {}

    /// Draws the screen, and says what the mouse does where.
    fn draw(&self, canvas: &mut Canvas<Self::Action>);

    /// Starts the background work that the screen needs, and takes in what has finished. It is
    /// called after every event, for as long as this is the screen in use.
    fn update(&mut self, _cx: &mut Context) -> Next {
        Next::Stay
    }

    /// How soon to be updated even if nothing happens.
    fn wake_after(&self) -> Option<Duration> {
        None
    }
}

/// Where the app goes after an action.
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub(crate) enum Next {
    Stay,
    /// To a screen above this one.
    Open(Box<dyn Hosted>),
    /// To the screen beneath.
    Back,
    /// To the nearest screen beneath that isn't a dialog.
    CloseDialogs,
    /// To a screen right above the home screen, closing all between.
    Start(Box<dyn Hosted>),
    /// To the screen of a session, above this one.
    Show(Session),
    /// To the screen of a session, right above the home screen.
    Play(Session),
    /// To the form for a new game of a mode, with any answers to start from.
    Ask(String, Option<Query>),
    /// To the page that a command or a link names, once every game here is closed.
    Visit(Request),
    Quit,
}

impl Next {
    /// Opens `screen` above this one.
    pub(crate) fn open(screen: impl Screen) -> Self {
        Self::Open(host(screen))
    }

    /// Opens `screen` right above the home screen.
    pub(crate) fn start(screen: impl Screen) -> Self {
        Self::Start(host(screen))
    }
}

/// A [`Screen`] whose type of action is hidden.
pub(crate) trait Hosted {
    /// See [`Screen::IS_DIALOG`].
    fn is_dialog(&self) -> bool;
    /// See [`Screen::FILLS_WINDOW`].
    fn fills_window(&self) -> bool;
    /// See [`Screen::CLICKS_ARE_FINAL`].
    fn are_clicks_final(&self) -> bool;
    /// See [`Screen::title`].
    fn title(&self) -> String;
    /// See [`Screen::rules`].
    fn rules(&self) -> String;
    /// The legends of the keys that work just now.
    fn legends(&self) -> Vec<Legend>;
    /// Tells whether the screen has a use for `key` just now.
    fn takes(&self, key: Key) -> bool;
    /// Acts on `key`, if the screen has a use for it.
    fn press(&mut self, key: Key, cx: &mut Context) -> Option<Next>;
    /// Acts on the mouse, if the last frame has a use for it there.
    fn point(&mut self, mouse: Mouse, cx: &mut Context) -> Option<Next>;
    /// See [`Screen::paste`].
    fn paste(&mut self, text: &str);
    /// Draws the screen in `area`.
    fn draw(&mut self, buffer: &mut Buffer, area: Rect, theme: Theme);
    /// See [`Screen::update`].
    fn update(&mut self, cx: &mut Context) -> Next;
    /// See [`Screen::wake_after`].
    fn wake_after(&self) -> Option<Duration>;
}

/// Wraps a screen for the stack.
pub(crate) fn host(screen: impl Screen) -> Box<dyn Hosted> {
    Box::new(Host { screen, zones: Zones::default() })
}

/// A screen, with the mouse zones of its last frame.
struct Host<S: Screen> {
    screen: S,
    zones: Zones<S::Action>,
}

impl<S: Screen> Hosted for Host<S> {
    fn is_dialog(&self) -> bool {
        S::IS_DIALOG
    }

    fn fills_window(&self) -> bool {
        S::FILLS_WINDOW || S::IS_DIALOG
    }

    fn are_clicks_final(&self) -> bool {
        S::CLICKS_ARE_FINAL
    }

    fn title(&self) -> String {
        self.screen.title()
    }

    fn rules(&self) -> String {
        self.screen.rules()
    }

    fn legends(&self) -> Vec<Legend> {
        self.screen.keys().into_legends()
    }

    fn takes(&self, key: Key) -> bool {
        self.screen.keys().action(key).is_some()
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> Option<Next> {
        self.screen.keys().action(key).map(|action| self.screen.act(action, cx))
    }

    fn point(&mut self, mouse: Mouse, cx: &mut Context) -> Option<Next> {
        self.zones.action_at(mouse).map(|action| self.screen.act(action, cx))
    }

    fn paste(&mut self, text: &str) {
        self.screen.paste(text);
    }

    fn draw(&mut self, buffer: &mut Buffer, area: Rect, theme: Theme) {
        self.zones = Zones::default();
        self.screen.draw(&mut Canvas::new(buffer, area, theme, &mut self.zones));
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        self.screen.update(cx)
    }

    fn wake_after(&self) -> Option<Duration> {
        self.screen.wake_after()
    }
}
