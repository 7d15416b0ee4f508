//! The screen on which one player sets the secret that a friend is to find.

use ratatui::style::{Style, Stylize};

use super::drafting::{self, PALETTE_ROWS};
use super::pegboard::{PEGS_COLUMN, Pegboard};
use super::rules;
use crate::play::mastermind::draft::Edit;
use crate::play::mastermind::hiding::Hiding;
use crate::play::mastermind::puzzle::Puzzle;
use crate::tui::kit::{Canvas, Context, Key, Keys, Next, Screen, Unsaved};

/// What the screen is for.
const HOW_TO: &str = "Set a secret while your friend looks away. Once you hide it, hand over: \
    Parlour answers the guesses, and the game isn't counted in the statistics.";
/// The columns of that text.
const TEXT_WIDTH: usize = 43;
/// The panel's first row.
const TOP_ROW: usize = 1;

/// The screen.
pub(super) struct HidingScreen {
    hiding: Unsaved<Hiding>,
    begin: fn(Puzzle, &mut Context) -> Next,
}

impl HidingScreen {
    /// Has a secret set for a puzzle, which `begin` starts.
    pub(super) fn new(hiding: Hiding, begin: fn(Puzzle, &mut Context) -> Next) -> Self {
        Self { hiding: Unsaved::new(hiding), begin }
    }
}

impl Screen for HidingScreen {
    /// A change to the secret, or with none, hiding it.
    type Action = Option<Edit>;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        format!("{} · set a code", self.hiding.view().variant)
    }

    fn rules(&self) -> String {
        let view = self.hiding.view();
        format!("{HOW_TO}\n\n{}", rules::of_secret(view.variant, view.draft.look()))
    }

    fn keys(&self) -> Keys<Option<Edit>> {
        drafting::keys(&self.hiding.view().draft, Some).key(Key::Enter, "hide it", None)
    }

    fn act(&mut self, action: Option<Edit>, cx: &mut Context) -> Next {
        let Some(edit) = action else {
            let puzzle = cx.granted(self.hiding.mode().puzzle());
            return puzzle.map_or(Next::Stay, |puzzle| (self.begin)(puzzle, cx));
        };
        self.hiding.apply(edit, cx);
        Next::Stay
    }

    fn draw(&self, window: &mut Canvas<Option<Edit>>) {
        let view = self.hiding.view();
        let (board, mut canvas) = Pegboard::over(window, view.variant.size().pegs(), [1, 1]);
        let status_row = canvas.status_row();
        drafting::draw(&mut canvas, board, board.top_row(), &view.draft, Some);
        let mut text = canvas.part(PEGS_COLUMN, 0, TEXT_WIDTH, status_row);
        text.paragraph(board.top_row() + board.reach() + 2, HOW_TO, Style::new());
        canvas.text(1, status_row, rules::of_secret(view.variant, view.draft.look()).dim());
        let mut panel = board.panel(&mut canvas);
        drafting::draw_palette(&mut panel, TOP_ROW, &view.draft, Some);
        panel.button(0, TOP_ROW + PALETTE_ROWS, "Hide it", None);
    }
}
