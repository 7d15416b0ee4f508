//! The screen on which the player guesses a secret.

use std::cell::Cell;
use std::time::Duration;

use ratatui::style::{Style, Stylize};

use ratatui::text::Span;

use super::coach::{self, Request};
use super::drafting::{self, PALETTE_ROWS, command_key};
use super::pegs::{self, Paint};
use super::{example, rows};
use crate::app::Query;
use crate::app::views::{EditInput, PuzzleEnding, PuzzleInput, PuzzleView};
use crate::tui::archive::ArchiveScreen;
use crate::tui::kit::{Canvas, Context, DailyEnding, Key, Keys, Mailbox, Next, Screen, Session};

/// What `?` says here, after the rules of the game.
const HOW_TO: &str = "Type the pegs, click them, or turn them with the up and down arrows. A click \
    on an earlier row copies it, and a right click crosses out or holds a peg. PageUp, PageDown and \
    the wheel scroll a long game.";
/// What shows until the coach is asked anything.
const OFFER: &str = "Ask for a count, a grid, warnings or a hint. The game then counts as helped.";

/// The panel's first row.
const TOP_ROW: usize = 1;
/// The panel's row on which the coach starts.
const COACH_ROW: usize = 10;

/// The screen.
pub(crate) struct PuzzleScreen {
    puzzle: Session<PuzzleView>,
    /// How many rows the player has scrolled back from the latest.
    scroll: usize,
    /// How many rows the last frame had no room for.
    hidden_rows: Cell<usize>,
    /// Whether the next peg that is typed is crossed out instead.
    is_crossing: bool,
    daily_ending: DailyEnding,
    resignation: Mailbox<()>,
}

/// What the player can do here.
#[derive(Clone)]
pub(crate) enum Action {
    Send(PuzzleInput),
    Coach(Request),
    /// Start or stop waiting for a peg to cross out.
    Cross(bool),
    Scroll(isize),
    GiveUp,
    Review,
    CopyResult,
    Archive(Query),
    /// Go on to the match that it is part of.
    GoOn,
    New,
}

/// The action that edits the guess in the making.
fn edit(edit: EditInput) -> Action {
    Action::Send(PuzzleInput::Edit(edit))
}

/// The same, but a peg that is typed is crossed out.
fn cross(typed: EditInput) -> Action {
    edit(if let EditInput::Type(digit) = typed { EditInput::Cross(digit) } else { typed })
}

impl PuzzleScreen {
    /// Makes the screen of a puzzle.
    pub(crate) fn new(puzzle: Session<PuzzleView>) -> Self {
        let (scroll, hidden_rows, is_crossing, daily_ending, resignation) = Default::default();
        Self { puzzle, scroll, hidden_rows, is_crossing, daily_ending, resignation }
    }

    /// The keys of a game that is on.
    fn playing_keys(&self) -> Keys<Action> {
        let view = self.puzzle.view();
        let key = |letter| command_key(&view.set, letter);
        let keys = drafting::keys(&view.set, edit)
            .key(Key::Enter, "guess", Action::Send(PuzzleInput::Guess))
            .given(view.rows.last(), |keys, row| {
                keys.letter(key('p'), "copy", edit(EditInput::Copy(row.pegs.clone())))
            })
            .letter(key('x'), "cross", Action::Cross(true))
            .letter(' ', "hold", edit(EditInput::HoldHere));
        coach::keys(keys, &view.coach, &view.set, Action::Coach)
            .when(view.may_lift_limit, |keys| {
                keys.letter(key('u'), "no limit", Action::Send(PuzzleInput::LiftLimit))
            })
            .letter(key('g'), "give up", Action::GiveUp)
            .letter(key('n'), "new", Action::New)
            .key(Key::Tab, &view.set.next_look, edit(EditInput::NextLook))
    }

    /// The keys of a game that is over.
    fn ending_keys(&self) -> Keys<Action> {
        if let Some(words) = self.puzzle.heading().onward {
            return Keys::new().key(Key::Enter, words.to_lowercase(), Action::GoOn);
        }
        let keys = Keys::new().letter('r', "review", Action::Review);
        keys.given(self.puzzle.view().daily.clone(), |keys, daily| {
            let keys = keys.letter('s', "copy the result", Action::CopyResult);
            keys.letter('a', "archive", Action::Archive(daily))
        })
        .letter('n', "new game", Action::New)
    }

    /// Draws the pegs to click, the legend and the coach.
    fn draw_panel(&self, panel: &mut Canvas<Action>) {
        let (view, below) = (self.puzzle.view(), TOP_ROW + PALETTE_ROWS);
        let paint = Paint::of(&view.set, &view.draft, panel.theme);
        drafting::draw_palette(panel, TOP_ROW, &paint, if self.is_crossing { cross } else { edit });
        panel.button(0, below, "Guess", Action::Send(PuzzleInput::Guess));
        // The grid needs the room of the legend.
        let top = if view.coach.shows_grid { below + 1 } else { COACH_ROW };
        for (y, meaning) in (below + 2..top).zip(pegs::legend(&view.set, panel.theme)) {
            panel.text(0, y, meaning);
        }
        coach::draw(panel, top, &view.coach, &view.set, Action::Coach);
        if coach::is_silent(&view.coach) {
            panel.paragraph(top + 1, OFFER, Style::new().dim());
        }
    }

    /// Draws how the game ended.
    fn draw_ending(&self, panel: &mut Canvas<Action>, ending: &PuzzleEnding) {
        let secret = self.puzzle.view().set.spell(&ending.secret);
        let y = panel.remark(TOP_ROW, &ending.verdict);
        let y = panel.paragraph(y, &format!("The secret was {secret}."), Style::new()) + 1;
        if !self.daily_ending.draw(panel, y) && self.puzzle.heading().onward.is_none() {
            panel.paragraph(
                y,
                "Press r to see what each guess ignored and showed, and how good it was.",
                Style::new().dim(),
            );
        }
    }
}

impl Screen for PuzzleScreen {
    type Action = Action;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        self.puzzle.title()
    }

    fn rules(&self) -> String {
        self.puzzle.rules(HOW_TO)
    }

    fn keys(&self) -> Keys<Action> {
        let view = self.puzzle.view();
        let keys = match view.ending {
            Some(_) => self.ending_keys(),
            None if self.is_crossing => drafting::peg_keys(
                &view.set,
                "cross out, or in again",
                cross,
            )
            .key(Key::Esc, "cancel", Action::Cross(false)),
            None => self.playing_keys(),
        };
        keys.also(Key::PageUp, Action::Scroll(-5)).also(Key::PageDown, Action::Scroll(5))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        self.is_crossing = false;
        match action {
            Action::Send(input) => {
                let is_guess = matches!(input, PuzzleInput::Guess);
                if self.puzzle.send(input, cx) && is_guess {
                    self.scroll = 0;
                }
            }
            Action::Coach(Request::Ask(help)) => _ = self.puzzle.send(PuzzleInput::Ask(help), cx),
            Action::Coach(Request::List) => {
                return coach::list(&self.puzzle.view().coach, &self.puzzle.view().set);
            }
            Action::Cross(is_crossing) => self.is_crossing = is_crossing,
            Action::Scroll(by) => {
                self.scroll = self.scroll.saturating_add_signed(-by).min(self.hidden_rows.get());
            }
            Action::GiveUp => return self.puzzle.ask_to_give_up(&self.resignation),
            Action::Review => return self.puzzle.review(cx),
            Action::CopyResult => self.puzzle.result().into_iter().for_each(|it| cx.copy(it)),
            Action::Archive(daily) => return ArchiveScreen::open(&daily, cx),
            Action::GoOn => return self.puzzle.go_on(cx),
            Action::New => return self.puzzle.ask_new(false),
        }
        Next::Stay
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        window.on_mouse(|mouse| mouse.gesture.scroll().map(Action::Scroll));
        let (board, mut canvas) = rows::fit(window, self.puzzle.view());
        let (view, width) = (self.puzzle.view(), canvas.width());
        let height =
            canvas.height() - coach::draw_lesson(&mut board.rows(&mut canvas), &view.coach);
        self.hidden_rows.set(rows::draw(
            &mut canvas.part(0, 0, width, height),
            board,
            view,
            self.scroll,
            edit,
        ));
        let status = self.puzzle.command_line().unwrap_or_else(|| self.puzzle.notes());
        let rival = view.rival.as_ref().map(|rival| {
            Span::styled(format!(" · {}", rival.text), canvas.theme.toned(rival.tone))
        });
        canvas.text(
            1,
            canvas.status_row(),
            Vec::from_iter([status.dim()].into_iter().chain(rival)),
        );
        if self.puzzle.shows_example() {
            example::draw(&mut board.rows(&mut canvas), &self.puzzle.view().set);
        }
        let mut panel = board.panel(&mut canvas);
        match &self.puzzle.view().ending {
            Some(ending) => self.draw_ending(&mut panel, ending),
            None => self.draw_panel(&mut panel),
        }
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        if self.resignation.take().is_some() {
            self.puzzle.send(PuzzleInput::GiveUp, cx);
        }
        self.puzzle.update(cx);
        let view = self.puzzle.view();
        self.daily_ending.update(view.daily.as_ref().filter(|_| view.ending.is_some()), cx);
        Next::Stay
    }

    fn wake_after(&self) -> Option<Duration> {
        self.daily_ending.wake_after()
    }
}
