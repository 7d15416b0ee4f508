//! "Break my code": the computer guesses, and the player answers and can correct any answer.

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::pegboard::Pegboard;
use super::pegs::{self, EXACT, PARTIAL, Paint};
use crate::app::views::{CodebreakInput, CodebreakView};
use crate::tui::kit::{Canvas, Context, Key, Keys, Next, Screen, Session, Theme, window_start};

/// What `?` says here, after the rules of the game.
const HOW_TO: &str = "Type the two numbers, and press Enter. To correct an answer, go to its row with \
    the up and down arrows or a click.";

/// The first row of the guesses and of the panel.
const FIRST_ROW: usize = 1;

/// The screen.
pub(crate) struct CodebreakScreen {
    game: Session<CodebreakView>,
    /// The count that is typed into: the exact one (0) or the partial one (1).
    field: usize,
    /// Whether the choice has followed the solver's latest answer to the row that needs attention.
    has_followed: bool,
}

/// What the player can do here.
#[derive(Clone, Copy)]
pub(crate) enum Action {
    Send(CodebreakInput),
    Switch,
    New,
}

impl CodebreakScreen {
    /// Makes the screen of a game.
    pub(crate) fn new(game: Session<CodebreakView>) -> Self {
        let [exact, partial] = game.view().counts;
        Self { game, field: usize::from(exact.is_some() && partial.is_none()), has_followed: false }
    }

    /// The row whose feedback is being typed. After the last comes the computer's new guess.
    fn chosen(&self) -> usize {
        self.game.view().target.unwrap_or(self.game.view().rows.len())
    }

    /// The input that goes to the row at `place`, or to the last that there is.
    fn choice(&self, place: usize) -> CodebreakInput {
        let view = self.game.view();
        let last = view.rows.len() - usize::from(view.suspects.is_some());
        CodebreakInput::Choose(Some(place.min(last)).filter(|&place| place < view.rows.len()))
    }

    /// The two counts as they would be given: as typed, or else as the chosen row has them.
    fn counts(&self) -> [Option<usize>; 2] {
        let (view, row) = (self.game.view(), self.game.view().rows.get(self.chosen()));
        [view.counts[0].or(row.map(|it| it.exact)), view.counts[1].or(row.map(|it| it.partial))]
    }

    /// The two counts with their marks, and brackets round the one that is typed into.
    fn entry(&self, theme: Theme) -> Vec<Span<'static>> {
        let field = |field: usize, mark: &'static str, style: Style| {
            let count = self.counts()[field].map_or("_".to_owned(), |count| count.to_string());
            let shown = match field == self.field {
                true => Span::styled(format!("[{count}]"), theme.selected()),
                false => format!(" {count} ").bold(),
            };
            [shown, Span::styled(mark, style), " ".into()]
        };
        [field(0, EXACT, theme.good()), field(1, PARTIAL, theme.bad())].concat()
    }

    /// Draws the rows, with the feedback that is being typed in the chosen one.
    fn draw_rows(&self, canvas: &mut Canvas<Action>, board: Pegboard) {
        let (view, theme, chosen) = (self.game.view(), canvas.theme, self.chosen());
        let paint = Paint::new(&view.set, theme);
        let lines = board.lines(FIRST_ROW..canvas.status_row(), view.rows.len() + 1);
        let first = window_start(chosen, view.rows.len() + 1, lines.len());
        let guesses = view.rows.iter().map(|row| &row.pegs).chain(&view.guess);
        for (y, (place, guess)) in lines.zip(guesses.enumerate().skip(first)) {
            let is_suspect = view.suspects.iter().flatten().any(|&row| row == place);
            let marks = [(place == chosen, '›'), (is_suspect, '!')]
                .map(|(is, mark)| if is { mark } else { ' ' });
            let style = if is_suspect { theme.bad() } else { theme.accent().bold() };
            pegs::draw_number(canvas, y, place, Span::styled(String::from_iter(marks), style));
            board.line(canvas, y).on_any_click(Action::Send(self.choice(place)));
            match view.rows.get(place) {
                Some(row) if place != chosen => board.draw_row(canvas, y, row, &paint),
                _ => board.draw_code(canvas, y, guess, &paint),
            }
            if place == chosen {
                canvas.text(board.column(view.set.length) + 1, y, self.entry(theme));
            }
        }
    }

    /// Draws the counts to click for each mark.
    fn draw_buttons(&self, panel: &mut Canvas<Action>) {
        let (set, theme) = (&self.game.view().set, panel.theme);
        for (field, meaning) in pegs::legend(set, theme).into_iter().enumerate() {
            let y = FIRST_ROW + 3 * field;
            panel.text(0, y, meaning);
            for count in 0..=set.length {
                let style = if self.counts()[field] == Some(count) {
                    theme.selected()
                } else {
                    Style::new()
                };
                panel.text(2 + 2 * count, y + 1, Span::styled(count.to_string(), style));
                panel.on_click(
                    2 + 2 * count,
                    y + 1,
                    2,
                    Action::Send(CodebreakInput::Set(field, count)),
                );
            }
        }
        panel.button(0, FIRST_ROW + 6, "Answer", Action::Send(CodebreakInput::Answer));
    }
}

impl Screen for CodebreakScreen {
    type Action = Action;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        [self.game.title(), self.game.notes()].join(" · ").trim_end_matches(" · ").to_owned()
    }

    fn rules(&self) -> String {
        self.game.rules(HOW_TO)
    }

    fn keys(&self) -> Keys<Action> {
        let (view, field) = (self.game.view(), self.field);
        let [up, down] =
            [-1, 1].map(|by| Action::Send(self.choice(self.chosen().saturating_add_signed(by))));
        let typed =
            move |key: Key| Some(Action::Send(CodebreakInput::Set(field, key.digit()?.into())));
        let erases = if self.counts() == [None; 2] { "undo" } else { "erase" };
        Keys::new()
            .when(!view.is_found, |keys| {
                keys.family(&format!("0-{}", view.set.length), "type ● then ○", typed)
                    .key(Key::Enter, "answer", Action::Send(CodebreakInput::Answer))
                    .also(Key::Tab, Action::Switch)
                    .arrows("other number or row", move |step| {
                        [up, Action::Switch, down][(step.y + 1) as usize]
                    })
            })
            .key(Key::Backspace, erases, Action::Send(CodebreakInput::Undo))
            .letter('n', "new game", Action::New)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Send(input) if self.game.send(input, cx) => {
                self.field = if let CodebreakInput::Set(field, _) = input { 1 - field } else { 0 };
                self.has_followed &= self.game.view().suspects.is_some();
            }
            Action::Send(_) => {}
            Action::Switch => self.field = 1 - self.field,
            Action::New => return self.game.ask_new(false),
        }
        Next::Stay
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        let view = self.game.view();
        let (board, mut canvas) = Pegboard::over(window, view.set.length, [view.rows.len() + 1; 2]);
        self.draw_rows(&mut canvas, board);
        canvas.text(1, canvas.status_row(), view.set.secret.as_str().dim());
        let mut panel = board.panel(&mut canvas);
        if !view.is_found {
            self.draw_buttons(&mut panel);
        }
        panel.remark(FIRST_ROW + if view.is_found { 0 } else { 8 }, &view.remark);
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        self.game.update(cx);
        let view = self.game.view();
        if let Some(suspects) = view.suspects.as_ref().filter(|_| !self.has_followed) {
            let row = view.target.is_none().then(|| suspects.last().copied().unwrap_or(usize::MAX));
            row.map(|row| self.choice(row)).into_iter().for_each(|it| _ = self.game.send(it, cx));
            self.has_followed = true;
        }
        Next::Stay
    }
}
