//! The screen on which the player types a solitaire in.

use ratatui::style::Stylize;

use super::sheet::{Layout, draw_fleet, glyph};
use crate::app::views::{TypingInput, TypingView};
use crate::tui::kit::{Canvas, Context, Gesture, Key, Keys, Mouse, Next, Screen, Session, Step};

/// What `?` says here, after the rules.
const HOW_TO: &str = "On a total, type its digit, and the cursor goes on to the next. For 10 or more, \
    count up with +. On a tile, type its sign or click that in the list.";

/// The screen.
pub(crate) struct TypingScreen {
    typing: Session<TypingView>,
    /// What has been pasted, and is yet to be taken in.
    pasted: Option<String>,
}

/// What the player can do here.
#[derive(Clone)]
pub(crate) enum Action {
    Send(TypingInput),
    Play,
    New,
}

impl TypingScreen {
    /// Makes the screen of a puzzle that is being typed in.
    pub(crate) fn new(typing: Session<TypingView>) -> Self {
        Self { typing, pasted: None }
    }
}

impl Screen for TypingScreen {
    type Action = Action;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        self.typing.title()
    }

    fn rules(&self) -> String {
        self.typing.rules(HOW_TO)
    }

    fn keys(&self) -> Keys<Action> {
        let view = self.typing.view();
        let (label, text, taken) = match view.most {
            Some(_) => ("0-9 + -", "total", "0123456789+-.".to_owned()),
            None => ("~o<>^v+#", "sign", view.signs.iter().map(|&(sign, _)| sign).collect()),
        };
        let typed = move |key| match key {
            Key::Char(sign) if taken.contains(sign) => Some(Action::Send(TypingInput::Key(sign))),
            _ => None,
        };
        Keys::new()
            .family(label, text, typed)
            .arrows("move", |Step { x, y }| Action::Send(TypingInput::Move(x, y)))
            .key(Key::Backspace, "erase", Action::Send(TypingInput::Key('.')))
            .key(Key::Enter, "play it", Action::Play)
            .letter('n', "other size", Action::New)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Send(input) => _ = self.typing.send(input, cx),
            Action::Play => return self.typing.go_on(cx),
            Action::New => return self.typing.ask_new(true),
        }
        Next::Stay
    }

    fn paste(&mut self, text: &str) {
        self.pasted = Some(text.to_owned());
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        let TypingView { sheet, cursor, most, signs, remark, .. } = self.typing.view();
        let (layout, mut canvas) = Layout::over(window, sheet);
        let point = |mouse: Mouse, [column, row]: [usize; 2]| {
            (mouse.gesture == Gesture::Click)
                .then_some(Action::Send(TypingInput::Point(column, row)))
        };
        layout.draw(&mut canvas, sheet, Some(*cursor), point);
        let mut panel = layout.panel(&mut canvas, sheet);
        let y = draw_fleet(&mut panel, 1, sheet) + 1;
        let top = panel.remark(y, remark) + 1;
        for (y, &(sign, meaning)) in (top..).zip(signs).filter(|_| most.is_none()) {
            panel.text(
                0,
                y,
                vec![format!("{sign} ").bold(), format!("{} {meaning}", glyph(sign)).dim()],
            );
            panel.on_click(0, y, panel.width(), Action::Send(TypingInput::Key(sign)));
        }
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        if let Some(text) = self.pasted.take() {
            self.typing.send(TypingInput::Paste(text), cx);
        }
        self.typing.update(cx);
        Next::Stay
    }
}
