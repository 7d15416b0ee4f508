//! The screen on which one player sets the secret that a friend is to find.

use ratatui::style::{Style, Stylize};

use super::drafting::{self, PALETTE_ROWS};
use super::pegs::{PANEL_COLUMN, PEGS_COLUMN};
use super::rules;
use crate::play::mastermind::draft::Edit;
use crate::play::mastermind::hiding::Hiding;
use crate::play::mastermind::puzzle::Puzzle;
use crate::tui::kit::{Canvas, Context, Key, Keys, Next, STATUS_ROW, Screen, Unsaved, WIDTH};

/// What the screen is for.
const HOW_TO: &str = "Set a secret while your friend looks away. Once you hide it, hand over: \
    Parlour answers the guesses, and the game isn't counted in the statistics.";
/// The row of the secret.
const SECRET_ROW: usize = 1;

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

    fn draw(&self, canvas: &mut Canvas<Option<Edit>>) {
        let view = self.hiding.view();
        drafting::draw(canvas, SECRET_ROW, &view.draft, Some);
        let mut text = canvas.part(PEGS_COLUMN, 0, PANEL_COLUMN - 2 * PEGS_COLUMN, STATUS_ROW);
        text.paragraph(SECRET_ROW + 2, HOW_TO, Style::new());
        canvas.text(1, STATUS_ROW, rules::of_secret(view.variant, view.draft.look()).dim());
        let mut panel = canvas.part(PANEL_COLUMN, 0, WIDTH, STATUS_ROW);
        drafting::draw_palette(&mut panel, SECRET_ROW, &view.draft, Some);
        panel.button(0, SECRET_ROW + PALETTE_ROWS, "Hide it", None);
    }
}
