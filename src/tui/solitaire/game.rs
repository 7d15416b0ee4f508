//! The screen on which the player solves a solitaire.

use std::time::Duration;

use ratatui::style::Style;
use ratatui::text::Span;

use super::sheet::{Layout, draw_fleet};
use crate::app::views::{AttemptView, CellMark, Control, Input, SolitaireInput, SolitaireView};
use crate::tui::attempt::{self, Attempt, Attempted};
use crate::tui::kit::{
    Canvas, Context, Gesture, Keys, Mouse, Next, Screen, Session, Step, round_step,
};

/// What `?` says here, after the rules of the game.
const HOW_TO: &str = "A key puts its mark under the cursor, or takes it off again. A click or a drag \
    paints the mark that was used last, and a right click a ship, or water if that was a ship. A click \
    on a total fills the rest of its line with water.";
/// The marks, each with its key and its name.
const TOOLS: [(CellMark, char, &str); 3] =
    [(CellMark::No, 'w', "water"), (CellMark::Yes, 's', "ship"), (CellMark::Maybe, 'm', "maybe")];

/// The screen.
pub(crate) struct SolitaireScreen {
    attempt: Attempt<SolitaireView>,
    /// The column and the row of the cursor.
    cursor: [usize; 2],
    /// The mark that the mouse paints.
    tool: CellMark,
}

/// What the player can do here.
#[derive(Clone)]
pub(crate) enum Action {
    Move(Step),
    /// Take up a mark, and put it under the cursor too if that is wanted.
    Use(CellMark, bool),
    /// Send an input that the mouse has made at a column and a row.
    At([usize; 2], SolitaireInput),
    Fill(usize),
    Common(attempt::Action),
}

impl Attempted for SolitaireView {
    fn attempt(&self) -> &AttemptView {
        &self.attempt
    }

    fn input(control: Control) -> Input {
        SolitaireInput::Control(control).into()
    }
}

impl SolitaireScreen {
    /// Makes the screen of a solitaire.
    pub(crate) fn new(game: Session<SolitaireView>) -> Self {
        Self { attempt: Attempt::new(game), cursor: [0, 0], tool: CellMark::No }
    }

    /// The width and the height of the grid.
    fn size(&self) -> [usize; 2] {
        let sheet = &self.attempt.game.view().sheet;
        [sheet.width, sheet.height]
    }

    /// Draws the marks that the mouse can paint, on row `y`.
    fn draw_tools(&self, panel: &mut Canvas<Action>, y: usize) {
        TOOLS.into_iter().fold(0, |x, (mark, _, name)| {
            let label = match mark == self.tool {
                true => Span::styled(format!("[{name}]"), panel.theme.selected()),
                false => format!(" {name} ").into(),
            };
            let width = label.width();
            panel.text(x, y, label);
            panel.on_click(x, y, width, Action::Use(mark, false));
            x + width + 1
        });
    }
}

/// What the `mouse` does at one `place` of a grid of this width and height, if it paints this `tool`.
fn on_grid(
    mouse: Mouse,
    place @ [column, row]: [usize; 2],
    [width, height]: [usize; 2],
    tool: CellMark,
) -> Option<Action> {
    let (tile, other) =
        (row * width + column, if tool == CellMark::Yes { CellMark::No } else { CellMark::Yes });
    Some(match (mouse.gesture, column < width, row < height) {
        (Gesture::Click, false, true) => Action::Fill(row),
        (Gesture::Click, true, false) => Action::Fill(height + column),
        (Gesture::Click, true, true) => Action::At(place, SolitaireInput::Paint(tool, tile)),
        (Gesture::RightClick, true, true) => Action::At(place, SolitaireInput::Paint(other, tile)),
        (Gesture::Drag, true, true) => Action::At(place, SolitaireInput::Drag(tile)),
        _ => return None,
    })
}

impl Screen for SolitaireScreen {
    type Action = Action;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        self.attempt.game.title()
    }

    fn rules(&self) -> String {
        self.attempt.game.rules(HOW_TO)
    }

    fn keys(&self) -> Keys<Action> {
        let ([column, row], keys) = (self.cursor, Keys::new().arrows("move", Action::Move));
        let keys = TOOLS
            .into_iter()
            .fold(keys, |keys, (mark, key, name)| keys.letter(key, name, Action::Use(mark, true)));
        let keys = keys.letter('r', "fill row", Action::Fill(row));
        let keys = keys.letter('f', "fill column", Action::Fill(self.size()[1] + column));
        self.attempt.keys(keys, |letter| letter, Action::Common)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let ([column, row], [width, height]) = (self.cursor, self.size());
        let input = match action {
            Action::Common(action) => return self.attempt.act(action, cx),
            Action::Move(Step { x, y }) => {
                self.cursor = [round_step(column, x, width), round_step(row, y, height)];
                None
            }
            Action::Use(mark, paints) => {
                self.tool = mark;
                paints.then_some(SolitaireInput::Paint(mark, row * width + column))
            }
            Action::At(place, input) => {
                self.cursor = place;
                Some(input)
            }
            Action::Fill(line) => Some(SolitaireInput::Fill(line)),
        };
        input.into_iter().for_each(|input| _ = self.attempt.game.send(input, cx));
        Next::Stay
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        let (sheet, is_on) = (&self.attempt.game.view().sheet, !self.attempt.is_over());
        let ((layout, mut canvas), size, tool) =
            (Layout::over(window, sheet), self.size(), self.tool);
        let respond = move |mouse, place| on_grid(mouse, place, size, tool).filter(|_| is_on);
        layout.draw(&mut canvas, sheet, is_on.then_some(self.cursor), respond);
        let status = self.attempt.status();
        let top = canvas.height().saturating_sub(status.len().div_ceil(canvas.width() - 1).max(1));
        canvas.part(1, 0, canvas.width(), canvas.height()).paragraph(
            top,
            &status,
            Style::new().dim(),
        );
        let mut panel = layout.panel(&mut canvas, sheet);
        let mut y = 1;
        if is_on {
            self.draw_tools(&mut panel, y);
            y = draw_fleet(&mut panel, y + 2, sheet) + 1;
        }
        self.attempt.draw(&mut panel, y);
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        self.attempt.update(cx);
        Next::Stay
    }

    fn wake_after(&self) -> Option<Duration> {
        self.attempt.wake_after()
    }
}
