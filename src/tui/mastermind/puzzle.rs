//! The screen on which the player guesses a secret, and the ways into a daily puzzle.

use chrono::NaiveDate;
use pollster::FutureExt;
use ratatui::style::{Style, Stylize};

use super::archive::{Archive, worded_streak};
use super::old_daily::OldDaily;
use super::pegs::{self, PANEL_COLUMN, PEG_WIDTH};
use super::review::ReviewScreen;
use super::rows::{self, TOP_ROW};
use super::{coach, forms};
use crate::play::Resumable;
use crate::play::daily::{self, Daily, Streak};
use crate::play::mastermind::coach::Help;
use crate::play::mastermind::draft::Edit;
use crate::play::mastermind::puzzle::{Cause, Command, Ending, Puzzle};
use crate::saves::DailyGame;
use crate::support::text::counted;
use crate::tui::kit::{Canvas, Context, GameScreen, HEIGHT, Key, Keys, Mailbox, Next, RESUMED};
use crate::tui::kit::{STATUS_ROW, Screen, Session, Step, WIDTH, confirm};

/// What `?` says here.
const RULES: &str = "Find the secret: a row of digits, in which any digit may come more \
    than once. Each guess is answered with a ● for every digit in the right place, and a ○ for \
    every other digit that the secret has elsewhere. No digit of the secret answers twice, and the \
    marks don't say which digits they mean.\n\n\
    Type the digits, click them, or turn them with the up and down arrows. A click on an earlier \
    row copies it. PageUp, PageDown and the wheel scroll a long game.\n\n\
    The coach can count the secrets that are left, warn you when a guess can't be the secret, and \
    fill in the guess that reveals the most. Asking it, or lifting the limit once you have \
    guessed, makes the game count as helped. The review after a game is free.";

/// The panel's row on which the coach starts.
const COACH_ROW: usize = 10;
/// How many digits stand on one row of the palette.
const PALETTE_COLUMNS: usize = 5;

/// The screen.
pub(crate) struct PuzzleScreen {
    puzzle: Session<Puzzle>,
    /// How many rows the player has scrolled back from the latest.
    scroll: usize,
    /// The streak of days, once a daily puzzle is over.
    streak: Option<Streak>,
    resignation: Mailbox<()>,
}

/// What the player can do here.
#[derive(Clone, Copy)]
pub(crate) enum Action {
    Send(Command),
    Scroll(isize),
    GiveUp,
    Review,
    CopyResult,
    Archive(NaiveDate),
    New,
}

/// Resumes the latest puzzle other than today's daily one, or asks about a new one.
pub(crate) fn open_puzzle(cx: &mut Context) -> Next {
    let today = Some(cx.saves.today());
    let saved = cx.resume(|saved: &Puzzle| saved.summary().date != today);
    saved.map_or_else(|| PuzzleScreen::ask_new(cx), PuzzleScreen::show)
}

/// Opens the daily puzzle of `date` as it stands, above the screen in use.
pub(crate) fn open_date(date: NaiveDate, cx: &mut Context) -> Next {
    let Some(daily) = cx.granted(Daily::new(date, cx.saves.today())) else { return Next::Stay };
    let open = match cx.saves.open_daily(daily).block_on() {
        DailyGame::Open(open) => open,
        DailyGame::Resumed(open) => {
            cx.tell(RESUMED);
            open
        }
        DailyGame::ResultAlone(result) => return Next::open(OldDaily { date, result }),
    };
    Next::open(PuzzleScreen::new(Session::new(open)))
}

/// Opens the archive of daily puzzles at `date`.
pub(crate) fn open_archive(date: NaiveDate) -> Next {
    Next::start(Archive::new(date, open_date))
}

/// The action that edits the guess in the making.
fn edit(edit: Edit) -> Action {
    Action::Send(Command::Edit(edit))
}

impl PuzzleScreen {
    /// The keys of a game that is on.
    fn playing_keys(&self, keys: Keys<Action>) -> Keys<Action> {
        let (view, ask) = (self.puzzle.view(), |help| Action::Send(Command::Ask(help)));
        let digits = format!("0-{}", view.history.size().digits() - 1);
        keys.family(&digits, "type", |key| key.digit().map(|digit| edit(Edit::Type(digit))))
            .arrows("edit", |Step { x, y }| {
                edit(if y == 0 { Edit::Move(x) } else { Edit::Turn(-y) })
            })
            .key(Key::Backspace, "erase", edit(Edit::Erase))
            .also(Key::Delete, edit(Edit::Clear))
            .key(Key::Enter, "guess", Action::Send(Command::Guess))
            .given(view.history.rows().last(), |keys, row| {
                keys.letter('p', "copy previous guess", edit(Edit::Copy(row.guess())))
            })
            .letter('c', "count secrets", ask(Help::Count))
            .letter('w', "warn me", ask(Help::Warn))
            .letter('t', "hint", ask(Help::Hint))
            .given(view.limit, |keys, _| {
                keys.letter('u', "no limit", Action::Send(Command::LiftLimit))
            })
            .letter('g', "give up", Action::GiveUp)
    }

    /// Draws the digits to click, the legend and the coach.
    fn draw_panel(&self, panel: &mut Canvas<Action>) {
        let view = self.puzzle.view();
        for digit in 0..view.history.size().digits() {
            let x = digit % PALETTE_COLUMNS * PEG_WIDTH;
            let y = TOP_ROW + digit / PALETTE_COLUMNS * 2;
            panel.text(x, y, pegs::peg(digit as u8, panel.theme));
            panel.on_click(x, y, PEG_WIDTH, edit(Edit::Type(digit as u8)));
        }
        panel.button(0, TOP_ROW + 4, "Guess", Action::Send(Command::Guess));
        for (y, meaning) in (TOP_ROW + 6..).zip(pegs::legend(panel.theme)) {
            panel.text(0, y, meaning);
        }
        panel.heading(COACH_ROW, "Coach");
        coach::draw(&mut panel.part(0, COACH_ROW + 1, WIDTH, HEIGHT), &view.coaching);
    }

    /// Draws how the game ended.
    fn draw_ending(&self, panel: &mut Canvas<Action>, ending: Ending) {
        let guesses = counted(self.puzzle.view().history.rows().len(), "guess", "guesses");
        let (verdict, style) = match ending.cause {
            Cause::Won => (format!("You won in {guesses}!"), panel.theme.good()),
            Cause::GaveUp => ("You gave up.".to_owned(), panel.theme.bad()),
            Cause::OutOfGuesses => ("Out of guesses.".to_owned(), panel.theme.bad()),
        };
        let mut facts = format!("The secret was {}.\nSeed {}.", ending.secret, ending.seed);
        facts.extend(self.streak.map(|streak| format!("\n\n{}", worded_streak(streak))));
        let offer = "Press r to see how good and how lucky each guess was.";
        let y = panel.paragraph(TOP_ROW, &verdict, style);
        let y = panel.paragraph(y + 1, &facts, Style::new());
        panel.paragraph(y + 1, offer, Style::new().dim());
    }

    /// The line that says how things stand, or at the end how to share the puzzle.
    fn status(&self) -> String {
        let view = self.puzzle.view();
        let (size, next) = (view.history.size(), view.history.rows().len() + 1);
        match (view.ending, view.date, view.limit) {
            (Some(_), Some(date), _) => format!("Share it: {}", daily::command(date)),
            (Some(Ending { seed, .. }), None, _) => {
                format!("Share it: parlour mastermind --size {size} --seed {seed}")
            }
            (None, _, Some(limit)) => format!("Guess {next} of {limit}"),
            (None, _, None) => format!("Guess {next}, with no limit"),
        }
    }
}

impl GameScreen for PuzzleScreen {
    type Game = Puzzle;

    fn new(puzzle: Session<Puzzle>) -> Self {
        Self { puzzle, scroll: 0, streak: None, resignation: Mailbox::default() }
    }

    fn ask_new(cx: &mut Context) -> Next {
        Next::open(forms::new_puzzle(cx, Self::begin).explained(RULES))
    }

    fn review(puzzle: &Puzzle, cx: &mut Context) -> Option<Next> {
        cx.granted(puzzle.review()).map(|review| Next::open(ReviewScreen::new(review)))
    }
}

impl Screen for PuzzleScreen {
    type Action = Action;

    fn title(&self) -> String {
        let view = self.puzzle.view();
        let helped = if view.helped { " · helped" } else { "" };
        match view.date {
            Some(date) => format!("Daily puzzle {date}{helped}"),
            None => format!("Mastermind {}{helped}", view.history.size()),
        }
    }

    fn rules(&self) -> &'static str {
        RULES
    }

    fn keys(&self) -> Keys<Action> {
        let keys = Keys::new()
            .also(Key::PageUp, Action::Scroll(-5))
            .also(Key::PageDown, Action::Scroll(5));
        let view = self.puzzle.view();
        let keys = match view.ending {
            None => self.playing_keys(keys),
            Some(_) => keys.letter('r', "review", Action::Review).given(view.date, |keys, date| {
                let keys = keys.letter('s', "copy the result", Action::CopyResult);
                keys.letter('a', "archive", Action::Archive(date))
            }),
        };
        keys.letter('n', "new game", Action::New)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Send(command) => {
                if self.puzzle.apply(command, cx) && matches!(command, Command::Guess) {
                    self.scroll = 0;
                }
            }
            Action::Scroll(by) => {
                let most = rows::hidden_rows(self.puzzle.view());
                self.scroll = self.scroll.saturating_add_signed(-by).min(most);
            }
            Action::GiveUp => {
                return confirm("Give up, and see the secret?", self.resignation.clone());
            }
            Action::Review => return Self::review(self.puzzle.game(), cx).unwrap_or(Next::Stay),
            Action::CopyResult => self.puzzle.game().grid().into_iter().for_each(|it| cx.copy(it)),
            Action::Archive(date) => return open_archive(date),
            Action::New => return Self::ask_new(cx),
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas<Action>) {
        canvas.on_mouse(|mouse| mouse.gesture.scroll().map(Action::Scroll));
        rows::draw(canvas, self.puzzle.view(), self.scroll, edit);
        canvas.text(1, STATUS_ROW, self.status().dim());
        let mut panel = canvas.part(PANEL_COLUMN, 0, WIDTH, STATUS_ROW);
        match self.puzzle.view().ending {
            Some(ending) => self.draw_ending(&mut panel, ending),
            None => self.draw_panel(&mut panel),
        }
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        if self.resignation.take().is_some() {
            self.puzzle.apply(Command::GiveUp, cx);
        }
        self.puzzle.update(cx);
        let view = self.puzzle.view();
        if view.ending.is_some() && view.date.is_some() && self.streak.is_none() {
            let calendar = cx.saves.calendar().block_on();
            self.streak = Some(calendar.streak(false, cx.saves.today()));
        }
        Next::Stay
    }

    fn close(&mut self, cx: &mut Context) {
        self.puzzle.flush(cx);
    }
}
