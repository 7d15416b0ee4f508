//! The screen on which the player guesses a secret, and the ways into a daily puzzle.

use std::cell::Cell;

use chrono::NaiveDate;
use pollster::FutureExt;
use ratatui::style::{Style, Stylize};

use super::archive::{Archive, worded_streak};
use super::drafting::{self, PALETTE_ROWS, command_key};
use super::hiding::HidingScreen;
use super::old_daily::OldDaily;
use super::review::ReviewScreen;
use super::{coach, forms, pegs, rows, rules};
use crate::play::mastermind::coach::Help;
use crate::play::mastermind::daily::{Daily, Series};
use crate::play::mastermind::draft::Edit;
use crate::play::mastermind::puzzle::{Cause, Command, Ending, Puzzle};
use crate::play::mastermind::variant::Variant;
use crate::play::{Resumable, Streak};
use crate::saves::DailyGame;
use crate::support::text::counted;
use crate::tui::kit::{Canvas, Context, GameScreen, HEIGHT, Key, Keys, Mailbox, Next, RESUMED};
use crate::tui::kit::{Screen, Session, WIDTH, confirm};

/// What `?` says here, after the rules of the game.
const HOW_TO: &str = "Type the pegs, click them, or turn them with the up and down arrows. A click \
    on an earlier row copies it. PageUp, PageDown and the wheel scroll a long game. Tab changes \
    between digits, colours and letters.\n\n\
    Notes are free. Cross out a peg that the secret lacks, or hold one in its place, so that every \
    new guess starts with it. A right click does either.\n\n\
    The coach can count the secrets that are left, warn you when a guess can't be the secret, and \
    fill in the guess that reveals the most. Asking it, or lifting the limit once you have \
    guessed, makes the game count as helped. The review after a game is free.";

/// The panel's first row.
const TOP_ROW: usize = 1;
/// The panel's row on which the coach starts.
const COACH_ROW: usize = 10;

/// The screen.
pub(crate) struct PuzzleScreen {
    puzzle: Session<Puzzle>,
    /// How many rows the player has scrolled back from the latest.
    scroll: usize,
    /// How many rows the last frame had no room for.
    hidden_rows: Cell<usize>,
    /// Whether the next peg that is typed is crossed out instead.
    is_crossing: bool,
    /// The streak of days, once a daily puzzle is over.
    streak: Option<Streak>,
    resignation: Mailbox<()>,
}

/// What the player can do here.
#[derive(Clone, Copy)]
pub(crate) enum Action {
    Send(Command),
    /// Start or stop waiting for a peg to cross out.
    Cross(bool),
    NextLook,
    Scroll(isize),
    GiveUp,
    Review,
    CopyResult,
    Archive(Daily),
    New,
}

/// Resumes the latest puzzle other than today's daily ones, or asks about a new one.
pub(crate) fn open_puzzle(cx: &mut Context) -> Next {
    let today = Some(cx.saves.today());
    let saved = cx.resume(|saved: &Puzzle| saved.summary().daily.map(Daily::date) != today);
    saved.map_or_else(|| PuzzleScreen::ask_new(cx), PuzzleScreen::show)
}

/// Opens one series' puzzle of `date` as it stands, above the screen in use.
pub(crate) fn open_date(series: Series, date: NaiveDate, cx: &mut Context) -> Next {
    let Some(daily) = cx.granted(Daily::new(series, date, cx.saves.today())) else {
        return Next::Stay;
    };
    let open = match cx.saves.open_daily(daily).block_on() {
        DailyGame::Open(open) => open,
        DailyGame::Resumed(open) => {
            cx.tell(RESUMED);
            open
        }
        DailyGame::ResultAlone(result) => return Next::open(OldDaily { daily, result }),
    };
    Next::open(PuzzleScreen::new(Session::new(open)))
}

/// Opens the archive of one series at `date`.
pub(crate) fn open_archive(series: Series, date: NaiveDate) -> Next {
    Next::start(Archive::new(series, date, open_date))
}

/// The action that edits the guess in the making.
fn edit(edit: Edit) -> Action {
    Action::Send(Command::Edit(edit))
}

impl PuzzleScreen {
    /// The size and the rules.
    fn variant(&self) -> Variant {
        Variant::of(&self.puzzle.view().history)
    }

    /// The keys of a game that is on.
    fn playing_keys(&self) -> Keys<Action> {
        let (view, ask) = (self.puzzle.view(), |help| Action::Send(Command::Ask(help)));
        let key = |letter| command_key(view.draft.look(), letter);
        drafting::keys(&view.draft, edit)
            .key(Key::Enter, "guess", Action::Send(Command::Guess))
            .given(view.history.rows().last(), |keys, row| {
                keys.letter(key('p'), "copy last", edit(Edit::Copy(row.guess())))
            })
            .letter(key('x'), "cross out", Action::Cross(true))
            .letter(' ', "hold", edit(Edit::HoldHere))
            .letter(key('c'), "count", ask(Help::Count))
            .letter(key('w'), "warn", ask(Help::Warn))
            .letter(key('t'), "hint", ask(Help::Hint))
            .given(view.limit, |keys, _| {
                keys.letter(key('u'), "no limit", Action::Send(Command::LiftLimit))
            })
            .letter(key('g'), "give up", Action::GiveUp)
            .letter(key('n'), "new", Action::New)
            .key(Key::Tab, view.draft.look().next().to_string(), Action::NextLook)
    }

    /// The keys of a game that is over.
    fn ending_keys(&self) -> Keys<Action> {
        let keys = Keys::new().letter('r', "review", Action::Review);
        keys.given(self.puzzle.view().daily, |keys, daily| {
            let keys = keys.letter('s', "copy the result", Action::CopyResult);
            keys.letter('a', "archive", Action::Archive(daily))
        })
        .letter('n', "new game", Action::New)
    }

    /// Draws the pegs to click, the legend and the coach.
    fn draw_panel(&self, panel: &mut Canvas<Action>) {
        let (view, below) = (self.puzzle.view(), TOP_ROW + PALETTE_ROWS);
        let look = view.draft.look();
        let cross =
            |typed| edit(if let Edit::Type(digit) = typed { Edit::Cross(digit) } else { typed });
        drafting::draw_palette(
            panel,
            TOP_ROW,
            &view.draft,
            if self.is_crossing { cross } else { edit },
        );
        panel.button(0, below, "Guess", Action::Send(Command::Guess));
        for (y, meaning) in (below + 2..).zip(pegs::legend(look, panel.theme)) {
            panel.text(0, y, meaning);
        }
        panel.heading(COACH_ROW, "Coach");
        coach::draw(&mut panel.part(0, COACH_ROW + 1, WIDTH, HEIGHT), &view.coaching, look);
    }

    /// Draws how the game ended.
    fn draw_ending(&self, panel: &mut Canvas<Action>, ending: Ending) {
        let guesses = counted(self.puzzle.view().history.rows().len(), "guess", "guesses");
        let (verdict, style) = match ending.cause {
            Cause::Won => (format!("You won in {guesses}!"), panel.theme.good()),
            Cause::GaveUp => ("You gave up.".to_owned(), panel.theme.bad()),
            Cause::OutOfGuesses => ("Out of guesses.".to_owned(), panel.theme.bad()),
        };
        let secret = self.puzzle.view().draft.look().spell(ending.secret);
        let mut facts = format!("The secret was {secret}.");
        facts.extend(ending.seed.map(|seed| format!("\nSeed {seed}.")));
        facts.extend(self.streak.map(|streak| format!("\n\n{}", worded_streak(streak))));
        let offer = "Press r to see how good and how lucky each guess was.";
        let y = panel.paragraph(TOP_ROW, &verdict, style);
        let y = panel.paragraph(y + 1, &facts, Style::new());
        panel.paragraph(y + 1, offer, Style::new().dim());
    }

    /// The line that says how things stand, or at the end how to share the puzzle.
    fn status(&self) -> String {
        let view = self.puzzle.view();
        let (variant, next) = (self.variant(), view.history.rows().len() + 1);
        let rules: String = variant.house_rules().iter().map(|rule| format!(" · {rule}")).collect();
        match (view.ending.map(|ending| ending.seed), view.daily, view.limit) {
            (Some(_), Some(daily), _) => format!("Share it: {}", daily.command()),
            (Some(Some(seed)), None, _) => {
                format!("Share it: parlour mastermind {} --seed {seed}", variant.flags())
            }
            (Some(None), None, _) => "A friend's code isn't counted in the statistics.".to_owned(),
            (None, _, Some(limit)) => format!("Guess {next} of {limit}{rules}"),
            (None, _, None) => format!("Guess {next}, with no limit{rules}"),
        }
    }
}

impl GameScreen for PuzzleScreen {
    type Game = Puzzle;

    fn new(puzzle: Session<Puzzle>) -> Self {
        Self {
            puzzle,
            scroll: 0,
            hidden_rows: Cell::new(0),
            is_crossing: false,
            streak: None,
            resignation: Mailbox::default(),
        }
    }

    fn ask_new(cx: &mut Context) -> Next {
        let hide = |hiding| Next::start(HidingScreen::new(hiding, Self::begin));
        let settings = cx.settings();
        let last = settings.mastermind;
        let explanation = format!("{}\n\n{HOW_TO}", rules::of_game(last.variant, last.look));
        Next::open(forms::new_puzzle(&settings, Self::begin, hide).explained(explanation))
    }

    fn review(puzzle: &Puzzle, cx: &mut Context) -> Option<Next> {
        cx.granted(puzzle.review()).map(|review| Next::open(ReviewScreen::new(review)))
    }
}

impl Screen for PuzzleScreen {
    type Action = Action;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        let view = self.puzzle.view();
        let helped = if view.helped { " · helped" } else { "" };
        format!("{}{helped}", view.title)
    }

    fn rules(&self) -> String {
        format!("{}\n\n{HOW_TO}", rules::of_game(self.variant(), self.puzzle.view().draft.look()))
    }

    fn keys(&self) -> Keys<Action> {
        let view = self.puzzle.view();
        let keys = match view.ending {
            Some(_) => self.ending_keys(),
            None if self.is_crossing => {
                let cross = |digit| edit(Edit::Cross(digit));
                drafting::peg_keys(&view.draft, "cross out, or in again", cross).key(
                    Key::Esc,
                    "cancel",
                    Action::Cross(false),
                )
            }
            None => self.playing_keys(),
        };
        keys.also(Key::PageUp, Action::Scroll(-5)).also(Key::PageDown, Action::Scroll(5))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        self.is_crossing = false;
        match action {
            Action::Send(command) => {
                if self.puzzle.apply(command, cx) && matches!(command, Command::Guess) {
                    self.scroll = 0;
                }
            }
            Action::Cross(is_crossing) => self.is_crossing = is_crossing,
            Action::NextLook => {
                let look = self.puzzle.view().draft.look().next();
                self.puzzle.apply(Command::Edit(Edit::Show(look)), cx);
                cx.remember(|settings| settings.choose_look(self.variant(), look));
            }
            Action::Scroll(by) => {
                let most = self.hidden_rows.get();
                self.scroll = self.scroll.saturating_add_signed(-by).min(most);
            }
            Action::GiveUp => {
                return confirm("Give up, and see the secret?", self.resignation.clone());
            }
            Action::Review => return Self::review(self.puzzle.game(), cx).unwrap_or(Next::Stay),
            Action::CopyResult => self.puzzle.game().grid().into_iter().for_each(|it| cx.copy(it)),
            Action::Archive(daily) => return open_archive(daily.series(), daily.date()),
            Action::New => return Self::ask_new(cx),
        }
        Next::Stay
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        window.on_mouse(|mouse| mouse.gesture.scroll().map(Action::Scroll));
        let (board, mut canvas) = rows::fit(window, self.puzzle.view());
        self.hidden_rows.set(rows::draw(&mut canvas, board, self.puzzle.view(), self.scroll, edit));
        canvas.text(1, canvas.status_row(), self.status().dim());
        let mut panel = board.panel(&mut canvas);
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
        if let Some(daily) = view.daily.filter(|_| view.ending.is_some() && self.streak.is_none()) {
            let calendar = cx.saves.calendar(daily.series()).block_on();
            self.streak = Some(calendar.streak(false, cx.saves.today()));
        }
        Next::Stay
    }

    fn close(&mut self, cx: &mut Context) {
        self.puzzle.flush(cx);
    }
}
