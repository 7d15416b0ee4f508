//! The screen on which the player guesses a secret.

use std::cell::Cell;
use std::time::Duration;

use pollster::FutureExt;
use ratatui::style::{Style, Stylize};

use super::archive::ArchiveScreen;
use super::drafting::{self, PALETTE_ROWS, command_key};
use super::pegs::{self, Paint};
use super::{example, rows};
use crate::app::views::{EditInput, PuzzleEnding, PuzzleInput, PuzzleView};
use crate::app::{DailyRecord, Query};
use crate::tui::kit::{Canvas, Context, Key, Keys, Mailbox, Next, Screen, Session, draw_histogram};

/// What `?` says here, after the rules of the game.
const HOW_TO: &str = "Type the pegs, click them, or turn them with the up and down arrows. A click \
    on an earlier row copies it, and a right click crosses out or holds a peg. PageUp, PageDown and \
    the wheel scroll a long game.";
/// What shows until the coach is asked anything.
const OFFER: &str = "Ask for a count, warnings or a hint. The game then counts as helped.";

/// The panel's first row.
const TOP_ROW: usize = 1;
/// The panel's row on which the coach starts.
const COACH_ROW: usize = 10;
/// How often the wait for the next daily puzzle is worded anew.
const COUNTDOWN_INTERVAL: Duration = Duration::from_secs(60);

/// The screen.
pub(crate) struct PuzzleScreen {
    puzzle: Session<PuzzleView>,
    /// How many rows the player has scrolled back from the latest.
    scroll: usize,
    /// How many rows the last frame had no room for.
    hidden_rows: Cell<usize>,
    /// Whether the next peg that is typed is crossed out instead.
    is_crossing: bool,
    /// The player's record in its series, once a daily puzzle is over.
    record: Option<DailyRecord>,
    /// How many minutes the day had left when the record was read.
    read_at: u64,
    resignation: Mailbox<()>,
}

/// What the player can do here.
#[derive(Clone)]
pub(crate) enum Action {
    Send(PuzzleInput),
    /// Start or stop waiting for a peg to cross out.
    Cross(bool),
    Scroll(isize),
    GiveUp,
    Review,
    CopyResult,
    Archive(Query),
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
        let (scroll, hidden_rows, is_crossing, record, read_at, resignation) = Default::default();
        Self { puzzle, scroll, hidden_rows, is_crossing, record, read_at, resignation }
    }

    /// Reads the record when a daily puzzle ends, and again whenever its countdown changes.
    fn refresh_record(&mut self, cx: &Context) {
        let view = self.puzzle.view();
        let Some(daily) = view.daily.as_ref().filter(|_| view.ending.is_some()) else { return };
        let minutes_left = cx.app.minutes_left();
        if self.record.is_none() || self.read_at != minutes_left {
            self.record = cx.app.daily_record(daily).block_on().ok();
            self.read_at = minutes_left;
        }
    }

    /// The keys of a game that is on.
    fn playing_keys(&self) -> Keys<Action> {
        let view = self.puzzle.view();
        let key = |letter| command_key(&view.set, letter);
        drafting::keys(&view.set, edit)
            .key(Key::Enter, "guess", Action::Send(PuzzleInput::Guess))
            .given(view.rows.last(), |keys, row| {
                keys.letter(key('p'), "copy last", edit(EditInput::Copy(row.pegs.clone())))
            })
            .letter(key('x'), "cross out", Action::Cross(true))
            .letter(' ', "hold", edit(EditInput::HoldHere))
            .letter(key('c'), "count", Action::Send(PuzzleInput::Count))
            .letter(key('w'), "warn", Action::Send(PuzzleInput::Warn))
            .letter(key('t'), "hint", Action::Send(PuzzleInput::Hint))
            .given(view.limit, |keys, _| {
                keys.letter(key('u'), "no limit", Action::Send(PuzzleInput::LiftLimit))
            })
            .letter(key('g'), "give up", Action::GiveUp)
            .letter(key('n'), "new", Action::New)
            .key(Key::Tab, &view.set.next_look, edit(EditInput::NextLook))
    }

    /// The keys of a game that is over.
    fn ending_keys(&self) -> Keys<Action> {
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
        for (y, meaning) in (below + 2..).zip(pegs::legend(&view.set, panel.theme)) {
            panel.text(0, y, meaning);
        }
        panel.heading(COACH_ROW, "Coach");
        if view.coach.is_empty() {
            panel.paragraph(COACH_ROW + 1, OFFER, Style::new().dim());
        }
        view.coach.iter().fold(COACH_ROW + 1, |y, remark| panel.remark(y, remark) + 1);
    }

    /// Draws how the game ended.
    fn draw_ending(&self, panel: &mut Canvas<Action>, ending: &PuzzleEnding) {
        let secret = self.puzzle.view().set.spell(&ending.secret);
        let y = panel.remark(TOP_ROW, &ending.verdict);
        let mut y = panel.paragraph(y, &format!("The secret was {secret}."), Style::new()) + 1;
        let Some(DailyRecord { tally, guesses, next }) = &self.record else {
            let offer = "Press r to see how good and how lucky each guess was.";
            panel.paragraph(y, offer, Style::new().dim());
            return;
        };
        let figure = |(name, value): &(&str, String)| format!("{name} {value}");
        for pair in tally.figures.chunks_exact(2) {
            y = panel.paragraph(y, &[figure(&pair[0]), figure(&pair[1])].join(" · "), Style::new());
        }
        let y = panel.paragraph(y, next, Style::new().bold());
        draw_histogram(&mut panel.part(0, y + 1, panel.width(), panel.height()), tally, *guesses);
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
            Action::Cross(is_crossing) => self.is_crossing = is_crossing,
            Action::Scroll(by) => {
                self.scroll = self.scroll.saturating_add_signed(-by).min(self.hidden_rows.get());
            }
            Action::GiveUp => return self.puzzle.ask_to_give_up(&self.resignation),
            Action::Review => return self.puzzle.review(cx),
            Action::CopyResult => self.puzzle.result().into_iter().for_each(|it| cx.copy(it)),
            Action::Archive(daily) => return ArchiveScreen::open(&daily, cx),
            Action::New => return self.puzzle.ask_new(false),
        }
        Next::Stay
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        window.on_mouse(|mouse| mouse.gesture.scroll().map(Action::Scroll));
        let (board, mut canvas) = rows::fit(window, self.puzzle.view());
        self.hidden_rows.set(rows::draw(&mut canvas, board, self.puzzle.view(), self.scroll, edit));
        let status = self.puzzle.command_line().unwrap_or_else(|| self.puzzle.notes());
        canvas.text(1, canvas.status_row(), status.dim());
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
        self.refresh_record(cx);
        Next::Stay
    }

    fn wake_after(&self) -> Option<Duration> {
        self.record.as_ref().map(|_| COUNTDOWN_INTERVAL)
    }
}
