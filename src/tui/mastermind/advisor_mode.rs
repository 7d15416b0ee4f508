//! Mastermind's "Advise me": the player enters rows, and has the coach for them.

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::coach::{self, Request};
use super::drafting::{self, PALETTE_ROWS, command_key};
use super::pegboard::Pegboard;
use super::pegs::{self, EXACT, PARTIAL, Paint};
use crate::app::views::{CodeAdvisorInput, CodeAdvisorView, EditInput};
use crate::tui::kit::{
    Canvas, Context, Key, Keys, Next, Screen, Session, round_step, window_start,
};

/// What `?` says here, after the rules.
const HOW_TO: &str = "Type a guess, press Enter, and type its two numbers. To correct or drop a row, \
    take it back: with its key, or with a click.";
/// The first row of the guesses and of the panel.
const FIRST_ROW: usize = 1;

/// The screen.
pub(crate) struct CodeAdvisorScreen {
    game: Session<CodeAdvisorView>,
    /// The row that is about to be taken back, while the player is choosing one.
    picked: Option<usize>,
}

/// What the player can do here.
#[derive(Clone)]
pub(crate) enum Action {
    Send(CodeAdvisorInput),
    Coach(Request),
    Pick(Option<usize>),
    Review,
    New,
}

/// The action that edits the guess in the making.
fn edit(edit: EditInput) -> Action {
    Action::Send(CodeAdvisorInput::Edit(edit))
}

/// The action that gives a `count` of the feedback, after any `exact` one.
fn give(count: usize, exact: Option<usize>) -> Action {
    Action::Send(exact.map_or(CodeAdvisorInput::Exact(count), |_| CodeAdvisorInput::Partial(count)))
}

impl CodeAdvisorScreen {
    /// Makes the screen of a game.
    pub(crate) fn new(game: Session<CodeAdvisorView>) -> Self {
        Self { game, picked: None }
    }

    /// The keys for entering a guess, and for the coach.
    fn entering_keys(&self) -> Keys<Action> {
        let CodeAdvisorView { set, rows, coach, .. } = self.game.view();
        let likely = coach.faulty_rows.last().copied().or(rows.len().checked_sub(1));
        let keys = drafting::keys(set, edit).key(
            Key::Enter,
            "score it",
            Action::Send(CodeAdvisorInput::Score(true)),
        );
        let keys = keys.given(likely, |keys, row| {
            keys.letter(command_key(set, 'x'), "take back", Action::Pick(Some(row)))
        });
        coach::keys(keys, coach, set, Action::Coach)
            .when(!rows.is_empty(), |keys| {
                keys.letter(command_key(set, 'p'), "review", Action::Review)
            })
            .letter(command_key(set, 'n'), "new", Action::New)
            .key(Key::Tab, &set.next_look, edit(EditInput::NextLook))
    }

    /// Draws the rows, and the guess in the making with as much of its feedback as is given.
    fn draw_rows(&self, canvas: &mut Canvas<Action>, board: Pegboard) {
        let (view, theme) = (self.game.view(), canvas.theme);
        let (paint, count) = (Paint::of(&view.set, &view.draft, theme), view.rows.len() + 1);
        let lines = board.lines(FIRST_ROW..canvas.status_row(), count);
        let first = window_start(self.picked.unwrap_or(view.rows.len()), count, lines.len());
        for (y, place) in lines.zip(first..count) {
            let is_chosen = self.picked.unwrap_or(view.rows.len()) == place;
            let marker = if is_chosen {
                Span::styled(" ›", theme.accent().bold())
            } else {
                coach::marker(&view.coach, place, theme)
            };
            pegs::draw_number(canvas, y, place, marker);
            if let Some(row) = view.rows.get(place) {
                board.draw_row(canvas, y, row, &paint);
                board.line(canvas, y).on_any_click(Action::Send(CodeAdvisorInput::Remove(place)));
                continue;
            }
            drafting::draw(canvas, board, y, &view.draft, &paint, edit);
            let feedback = view
                .exact
                .map_or(format!("[_]{EXACT}"), |exact| format!("{exact}{EXACT} [_]{PARTIAL}"));
            canvas.text(
                board.column(view.set.length) + 1,
                y,
                if view.is_scoring { feedback.bold() } else { "".into() },
            );
        }
    }

    /// Draws what there is to click: the pegs, or the counts that can come next.
    fn draw_buttons(&self, panel: &mut Canvas<Action>) {
        let view = self.game.view();
        if !view.is_scoring {
            drafting::draw_palette(
                panel,
                FIRST_ROW,
                &Paint::of(&view.set, &view.draft, panel.theme),
                edit,
            );
            return panel.button(
                0,
                FIRST_ROW + PALETTE_ROWS,
                "Score it",
                Action::Send(CodeAdvisorInput::Score(true)),
            );
        }
        let [exact, partial] = pegs::legend(&view.set, panel.theme);
        panel.text(0, FIRST_ROW, if view.exact.is_some() { partial } else { exact });
        for count in 0..=view.set.length {
            panel.put(2 + 2 * count, FIRST_ROW + 1, char::from(b'0' + count as u8), Style::new());
            panel.on_click(2 + 2 * count, FIRST_ROW + 1, 2, give(count, view.exact));
        }
    }
}

impl Screen for CodeAdvisorScreen {
    type Action = Action;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        self.game.title()
    }

    fn rules(&self) -> String {
        self.game.rules(HOW_TO)
    }

    fn keys(&self) -> Keys<Action> {
        let &CodeAdvisorView { ref set, ref rows, is_scoring, exact, .. } = self.game.view();
        let (count, stop) = (rows.len(), Action::Send(CodeAdvisorInput::Score(false)));
        match self.picked {
            Some(row) => Keys::new()
                .up_down("choose a row", move |by| {
                    Action::Pick(Some(round_step(row, by.signum(), count)))
                })
                .key(Key::Enter, "take it back", Action::Send(CodeAdvisorInput::Remove(row)))
                .key(Key::Esc, "cancel", Action::Pick(None)),
            None if is_scoring => Keys::new()
                .family(&format!("0-{}", set.length), "type ● then ○", move |key| {
                    Some(give(key.digit()?.into(), exact))
                })
                .key(Key::Backspace, "back to the pegs", stop),
            None => self.entering_keys(),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        self.picked = None;
        match action {
            Action::Send(input) => _ = self.game.send(input, cx),
            Action::Coach(Request::Ask(help)) => {
                _ = self.game.send(CodeAdvisorInput::Ask(help), cx)
            }
            Action::Coach(Request::List) => {
                return coach::list(&self.game.view().coach, &self.game.view().set);
            }
            Action::Pick(row) => self.picked = row,
            Action::Review => return self.game.review(cx),
            Action::New => return self.game.ask_new(false),
        }
        Next::Stay
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        let view = self.game.view();
        let (board, mut canvas) = Pegboard::over(window, view.set.length, [view.rows.len() + 1; 2]);
        let (width, height) = (
            canvas.width(),
            canvas.height() - coach::draw_lesson(&mut board.rows(&mut canvas), &view.coach),
        );
        self.draw_rows(&mut canvas.part(0, 0, width, height), board);
        let status = [view.prompt, &self.game.notes()].join(" · ");
        canvas.text(1, canvas.status_row(), status.trim_end_matches(" · ").dim());
        let mut panel = board.panel(&mut canvas);
        self.draw_buttons(&mut panel);
        coach::draw(
            &mut panel,
            FIRST_ROW + PALETTE_ROWS + 2,
            &view.coach,
            &view.set,
            Action::Coach,
        );
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        self.game.update(cx);
        Next::Stay
    }
}
