//! The screen on which one player sets the secret that a friend is to find.

use ratatui::style::{Style, Stylize};

use super::drafting::{self, PALETTE_ROWS};
use super::pegboard::{PEGS_COLUMN, Pegboard};
use super::pegs::Paint;
use crate::app::views::{EditInput, HidingView};
use crate::tui::kit::{Canvas, Context, Key, Keys, Next, Screen, Session};

/// The columns of the text under the secret.
const TEXT_WIDTH: usize = 43;
/// The panel's first row.
const TOP_ROW: usize = 1;

/// The screen.
pub(crate) struct HidingScreen(pub(crate) Session<HidingView>);

/// What the player can do here.
#[derive(Clone)]
pub(crate) enum Action {
    Edit(EditInput),
    Hide,
    New,
}

impl Screen for HidingScreen {
    type Action = Action;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        self.0.title()
    }

    fn rules(&self) -> String {
        self.0.rules("Press Enter to hide the secret.")
    }

    fn keys(&self) -> Keys<Action> {
        let set = &self.0.view().set;
        let keys = drafting::keys(set, Action::Edit).key(Key::Enter, "hide it", Action::Hide);
        keys.letter(drafting::command_key(set, 'n'), "new", Action::New)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Edit(edit) => _ = self.0.send(edit, cx),
            Action::Hide => return self.0.go_on(cx),
            Action::New => return self.0.ask_new(false),
        }
        Next::Stay
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        let HidingView { set, draft } = self.0.view();
        let (board, mut canvas) = Pegboard::over(window, set.length, [1, 1]);
        let (status_row, paint) = (canvas.status_row(), Paint::of(set, draft, canvas.theme));
        drafting::draw(&mut canvas, board, board.top_row(), draft, &paint, Action::Edit);
        let mut text = canvas.part(PEGS_COLUMN, 0, TEXT_WIDTH, status_row);
        text.paragraph(
            board.top_row() + board.reach() + 2,
            &self.0.heading().rules[0],
            Style::new(),
        );
        canvas.text(1, status_row, set.secret.as_str().dim());
        let mut panel = board.panel(&mut canvas);
        drafting::draw_palette(&mut panel, TOP_ROW, &paint, Action::Edit);
        panel.button(0, TOP_ROW + PALETTE_ROWS, "Hide it", Action::Hide);
    }
}
