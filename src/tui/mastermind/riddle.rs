//! The screen on which the player solves a riddle.

use std::time::Duration;

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::drafting::{command_key, peg_keys};
use super::pegboard::PEGS_COLUMN;
use super::pegs::{self, Paint};
use crate::app::views::{
    AttemptView, CellMark, Control, EditInput, Input, RiddleInput, RiddleView,
};
use crate::tui::attempt::{self, Attempt, Attempted};
use crate::tui::kit::{Canvas, Context, Gesture, Key, Keys, Next, Screen, Session, Step, WIDTH};
use crate::tui::kit::{round_step, window_start};

/// What `?` says here, after the rules of the game.
const HOW_TO: &str = "Type the code, or click its pegs in the grid. A right click there crosses a peg \
    out of one place, and a click on a peg in a clue crosses it out of them all.";
/// The columns of a peg.
const PEG_WIDTH: usize = 3;
/// The column of the grid's first peg, and that of the panel beside it.
const GRID_COLUMN: usize = 11;
/// The column where the panel beside the grid starts.
const PANEL_COLUMN: usize = 44;

/// The screen.
pub(crate) struct RiddleScreen {
    attempt: Attempt<RiddleView>,
    /// The place and the digit of the cursor.
    cursor: (usize, u8),
}

/// What the player can do here.
#[derive(Clone)]
pub(crate) enum Action {
    Send(RiddleInput),
    Move(Step),
    Common(attempt::Action),
}

impl Attempted for RiddleView {
    fn attempt(&self) -> &AttemptView {
        &self.attempt
    }

    fn input(control: Control) -> Input {
        RiddleInput::Control(control).into()
    }
}

/// The action of a peg that is typed.
fn typed(edit: EditInput) -> Action {
    Action::Send(if let EditInput::Type(digit) = edit {
        RiddleInput::Type(digit)
    } else {
        RiddleInput::Erase
    })
}

impl RiddleScreen {
    /// Makes the screen of a riddle.
    pub(crate) fn new(game: Session<RiddleView>) -> Self {
        Self { attempt: Attempt::new(game), cursor: (0, 0) }
    }

    /// Draws each row with its clue, which has its marks in place of its words where room is short. A
    /// peg is struck through where it is crossed out of every place.
    fn draw_clues(&self, canvas: &mut Canvas<Action>) {
        let (view, theme) = (self.attempt.game.view(), canvas.theme);
        let (digits, end) = (view.set.signs.len(), PEGS_COLUMN + view.set.length * PEG_WIDTH + 2);
        let is_out = |&digit: &u8| {
            view.marks.iter().skip(digit.into()).step_by(digits).all(|&it| it == CellMark::No)
        };
        let crossed = Vec::from_iter((0..digits as u8).filter(is_out));
        let (paint, has_room) = (
            Paint::crossing(&view.set, &crossed, theme),
            view.clues.iter().all(|it| end + it.len() <= WIDTH),
        );
        for (place, (row, clue)) in view.rows.iter().zip(&view.clues).enumerate() {
            let marker = if view.hinted_rows.contains(&place) { " »" } else { "  " };
            pegs::draw_number(
                canvas,
                place + 1,
                place,
                Span::styled(marker, theme.accent().bold()),
            );
            for (x, &digit) in (PEGS_COLUMN..).step_by(PEG_WIDTH).zip(&row.pegs) {
                canvas.text(x, place + 1, paint.peg(digit));
                canvas.on_click(
                    x,
                    place + 1,
                    PEG_WIDTH,
                    Action::Send(RiddleInput::CrossAll(digit)),
                );
            }
            canvas.text(
                end,
                place + 1,
                if has_room { vec![clue.as_str().into()] } else { pegs::marks(row, " ", theme) },
            );
        }
    }

    /// Draws a line of the grid for each place that there is room for, or once it is over, the secret.
    fn draw_grid(&self, canvas: &mut Canvas<Action>) {
        let view = self.attempt.game.view();
        let paint = Paint::new(&view.set, canvas.theme);
        if self.attempt.is_over() {
            canvas.text(2, 0, "The code".dim());
            return canvas.text(
                GRID_COLUMN,
                0,
                Vec::from_iter(view.answer.iter().flatten().map(|&it| paint.peg(it))),
            );
        }
        let first = window_start(self.cursor.0, view.set.length, canvas.height());
        for (y, place) in (first..view.set.length).enumerate() {
            canvas.text(2, y, format!("Place {}", place + 1).dim());
            for (x, digit) in (GRID_COLUMN..).step_by(PEG_WIDTH).zip(0..view.set.signs.len() as u8)
            {
                let mut cell = canvas.part(x, y, PEG_WIDTH, 1);
                cell.text(0, 0, self.face(place, digit, &paint, cell.theme.hit()));
                cell.on_mouse(move |mouse| match mouse.gesture {
                    Gesture::Click => Some(Action::Send(RiddleInput::Choose(place, digit))),
                    Gesture::RightClick => Some(Action::Send(RiddleInput::Cross(place, digit))),
                    _ => None,
                });
            }
        }
    }

    /// One cell of the grid. A mark that a check has found wrong has that `style`.
    fn face(&self, place: usize, digit: u8, paint: &Paint, wrong: Style) -> Span<'static> {
        let view = self.attempt.game.view();
        let cell = place * view.set.signs.len() + usize::from(digit);
        let (sides, sign, style) = match view.marks[cell] {
            CellMark::Yes => (['<', '>'], paint.sign(digit), paint.peg(digit).style),
            CellMark::No => ([' ', ' '], '·', Style::new().dim()),
            _ => ([' ', ' '], paint.sign(digit), Style::new()),
        };
        let (sides, style) =
            if view.mistakes.contains(&cell) { (['!', '!'], wrong) } else { (sides, style) };
        let before = if self.cursor == (place, digit) { '[' } else { sides[0] };
        let after = if self.cursor == (place, digit) && sides[1] == ' ' { ']' } else { sides[1] };
        Span::styled(String::from_iter([before, sign, after]), style)
    }
}

impl Screen for RiddleScreen {
    type Action = Action;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        self.attempt.game.title()
    }

    fn rules(&self) -> String {
        self.attempt.game.rules(HOW_TO)
    }

    fn keys(&self) -> Keys<Action> {
        let (set, (place, digit)) = (&self.attempt.game.view().set, self.cursor);
        let keys = peg_keys(set, "type", typed)
            .key(Key::Backspace, "erase", Action::Send(RiddleInput::Erase))
            .key(Key::Enter, "try it", Action::Send(RiddleInput::Answer))
            .arrows("move", Action::Move)
            .letter(' ', "choose", Action::Send(RiddleInput::Choose(place, digit)))
            .letter(
                command_key(set, 'x'),
                "cross out",
                Action::Send(RiddleInput::Cross(place, digit)),
            )
            .letter(
                command_key(set, 'w'),
                "everywhere",
                Action::Send(RiddleInput::CrossAll(digit)),
            );
        self.attempt.keys(keys, |letter| command_key(set, letter), Action::Common)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let (set, (place, digit)) = (&self.attempt.game.view().set, self.cursor);
        match action {
            Action::Common(action) => return self.attempt.act(action, cx),
            Action::Send(input) => _ = self.attempt.game.send(input, cx),
            Action::Move(Step { x, y }) => {
                self.cursor = (
                    round_step(place, y, set.length),
                    round_step(digit.into(), x, set.signs.len()) as u8,
                );
            }
        }
        Next::Stay
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        let view = self.attempt.game.view();
        let top = view.rows.len() + 2;
        let canvas = &mut window.tall(top + view.set.length + 2);
        let (rows, status) = (canvas.status_row().saturating_sub(top), self.attempt.status());
        self.draw_clues(canvas);
        self.draw_grid(&mut canvas.part(0, top, PANEL_COLUMN, rows));
        self.attempt.draw(&mut canvas.part(PANEL_COLUMN, top, WIDTH - PANEL_COLUMN - 1, rows), 0);
        let status = if self.attempt.is_over() {
            status
        } else {
            format!("{status} · {}", view.set.secret)
        };
        canvas.text(1, canvas.status_row(), status.dim());
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        self.attempt.update(cx);
        Next::Stay
    }

    fn wake_after(&self) -> Option<Duration> {
        self.attempt.wake_after()
    }
}
