//! "Break my code": the computer guesses, and the player answers and can correct any answer.

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::entry::Entry;
use super::pegboard::Pegboard;
use super::pegs::{self, Paint};
use super::{forms, rules};
use crate::mastermind::History;
use crate::play::Resumable;
use crate::play::mastermind::codebreak::{Codebreak, Command, Computer};
use crate::play::mastermind::variant::Variant;
use crate::support::text::counted;
use crate::tui::kit::{Canvas, Context, GameScreen, Key, Keys, Mailbox, Next, Screen};
use crate::tui::kit::{Session, Theme, confirm, window_start};

/// What `?` says here, after the rules of the game.
const HOW_TO: &str = "Think of a secret, or let a game on the table keep one. The computer guesses, \
    and you answer with two numbers: first the ●, then the ○.\n\n\
    If the answers can't all be true, the rows that could be the mistake are marked. Go to any row \
    with the up and down arrows or a click, type its answer again, and press Enter.";

/// The first row of the guesses and of the panel.
const FIRST_ROW: usize = 1;

/// The screen.
pub(crate) struct CodebreakScreen {
    game: Session<Codebreak>,
    /// The row whose feedback is being typed. After the last comes the computer's new guess.
    chosen: usize,
    entry: Entry,
    /// Whether the choice has followed the solver's latest answer to the row that needs attention.
    has_followed: bool,
    restart: Mailbox<()>,
}

/// What the player can do here.
#[derive(Clone, Copy)]
pub(crate) enum Action {
    Type(usize),
    /// Set the exact count (0) or the partial one (1).
    Set(usize, usize),
    Switch,
    Choose(usize),
    Answer,
    /// Clear what is typed, or else take back the last answer.
    Erase,
    New,
}

impl CodebreakScreen {
    /// The rows so far.
    fn history(&self) -> &History {
        &self.game.view().history
    }

    /// Tells whether the computer has found the secret.
    fn is_found(&self) -> bool {
        matches!(self.game.view().computer, Computer::Found(_))
    }

    /// The rows that could be the mistake, if the answers contradict each other.
    fn suspects(&self) -> Option<&[usize]> {
        match &self.game.view().computer {
            Computer::Stuck { suspects } => Some(suspects),
            _ => None,
        }
    }

    /// Goes to the row at `place`, if there is one.
    fn choose(&mut self, place: usize) {
        let rows = self.game.view().history.rows();
        self.chosen = place.min(rows.len() - usize::from(self.suspects().is_some()));
        self.entry = rows.get(self.chosen).map(|row| Entry::of(row.feedback())).unwrap_or_default();
    }

    /// Sends a command, and if it is carried out, goes to the end.
    fn send(&mut self, command: Command, cx: &mut Context) {
        if self.game.apply(command, cx) {
            (self.chosen, self.entry) = (self.history().rows().len(), Entry::default());
            self.has_followed = false;
        }
    }

    /// Draws the rows, with the feedback that is being typed in the chosen one.
    fn draw_rows(&self, canvas: &mut Canvas<Action>, board: Pegboard) {
        let (rows, theme) = (self.history().rows(), canvas.theme);
        let feedback_column = board.column(self.history().size().pegs()) + 1;
        let paint = Paint::new(self.game.view().look, theme);
        let lines = board.lines(FIRST_ROW..canvas.status_row(), rows.len() + 1);
        let first = window_start(self.chosen, rows.len() + 1, lines.len());
        for (y, place) in lines.zip(first..) {
            let Some(guess) = self.game.view().guess_at(place) else { break };
            let is_suspect = self.suspects().is_some_and(|suspects| suspects.contains(&place));
            let marks = [(place == self.chosen, '›'), (is_suspect, '!')]
                .map(|(is, mark)| if is { mark } else { ' ' });
            let style = if is_suspect { theme.bad() } else { theme.accent().bold() };
            pegs::draw_number(canvas, y, place, Span::styled(String::from_iter(marks), style));
            board.line(canvas, y).on_any_click(Action::Choose(place));
            match rows.get(place) {
                Some(&row) if place != self.chosen => board.draw_row(canvas, y, row, &paint),
                _ => board.draw_code(canvas, y, guess, &paint),
            }
            if place == self.chosen {
                canvas.text(feedback_column, y, self.entry.spans(theme));
            }
        }
    }

    /// Draws the counts to click for each mark.
    fn draw_buttons(&self, panel: &mut Canvas<Action>) {
        let theme = panel.theme;
        for (field, meaning) in pegs::legend(self.game.view().look, theme).into_iter().enumerate() {
            let y = FIRST_ROW + 3 * field;
            panel.text(0, y, meaning);
            for count in 0..=self.history().size().pegs() {
                let is_set = self.entry.count(field) == Some(count);
                let style = if is_set { theme.selected() } else { Style::new() };
                panel.text(2 + 2 * count, y + 1, Span::styled(count.to_string(), style));
                panel.on_click(2 + 2 * count, y + 1, 2, Action::Set(field, count));
            }
        }
    }

    /// What the computer has to say, and in which style.
    fn remark(&self, theme: Theme) -> (String, Style) {
        match &self.game.view().computer {
            Computer::Thinking => ("Thinking…".to_owned(), Style::new()),
            Computer::Guesses { secrets, .. } => (question(*secrets), Style::new()),
            Computer::Stuck { suspects } => (accusation(suspects), theme.bad()),
            Computer::Found(secret) => {
                let guesses = counted(self.history().rows().len(), "guess", "guesses");
                let secret = self.game.view().look.spell(*secret);
                (format!("Your code is {secret}. That took me {guesses}."), theme.good())
            }
            Computer::Failed(error) => (error.to_string(), theme.bad()),
        }
    }
}

/// What the computer asks with its guess, when so many `secrets` fit.
fn question(secrets: usize) -> String {
    match secrets {
        1 => "Only one secret fits. Is this it?".to_owned(),
        _ => format!("{} fit. How does my guess score?", counted(secrets, "secret", "secrets")),
    }
}

/// What the computer says when no secret fits, and any one of the `suspects` would explain it.
fn accusation(suspects: &[usize]) -> String {
    if suspects.is_empty() {
        return "No secret fits, and at least two rows are wrong. Check them all.".to_owned();
    }
    let rows: Vec<String> = suspects.iter().map(|row| (row + 1).to_string()).collect();
    format!("No secret fits. The mistake is in row {}. Type its answer again.", rows.join(" or "))
}

impl GameScreen for CodebreakScreen {
    type Game = Codebreak;

    fn new(game: Session<Codebreak>) -> Self {
        let (chosen, entry) = (game.view().history.rows().len(), Entry::default());
        Self { game, chosen, entry, has_followed: false, restart: Mailbox::default() }
    }

    fn ask_new(cx: &mut Context) -> Next {
        Next::open(forms::new_codebreak(cx, Self::begin).explained(HOW_TO))
    }
}

impl Screen for CodebreakScreen {
    type Action = Action;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        let hard = if self.history().rules().is_hard() { " · hard mode" } else { "" };
        format!("Break my code {}{hard}", self.history().size())
    }

    fn rules(&self) -> String {
        let game = rules::of_game(Variant::of(self.history()), self.game.view().look);
        format!("{game}\n\n{HOW_TO}")
    }

    fn keys(&self) -> Keys<Action> {
        let chosen = self.chosen;
        let digits = format!("0-{}", self.history().size().pegs());
        let erases = if self.entry.is_empty() { "undo" } else { "erase" };
        Keys::new()
            .when(!self.is_found(), |keys| {
                keys.family(&digits, "type ● then ○", |key| {
                    key.digit().map(|count| Action::Type(count.into()))
                })
                .key(Key::Enter, "answer", Action::Answer)
                .also(Key::Tab, Action::Switch)
                .arrows("other number or row", move |step| match step.y {
                    0 => Action::Switch,
                    by => Action::Choose(chosen.saturating_add_signed(by)),
                })
            })
            .key(Key::Backspace, erases, Action::Erase)
            .letter('n', "new game", Action::New)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Type(count) => self.entry.type_in(count),
            Action::Set(field, count) => self.entry.set(field, count),
            Action::Switch => self.entry.switch(),
            Action::Choose(place) => self.choose(place),
            Action::Answer => {
                if let Some(feedback) = cx.granted(self.entry.feedback(self.history().size())) {
                    self.send(Command::Answer { row: self.chosen, feedback }, cx);
                }
            }
            Action::Erase if !self.entry.is_empty() => self.entry = Entry::default(),
            Action::Erase => self.send(Command::TakeBack, cx),
            Action::New if self.game.game().is_worth_keeping() => {
                return confirm("Drop this game?", self.restart.clone());
            }
            Action::New => return Self::ask_new(cx),
        }
        Next::Stay
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        let (pegs, rows) = (self.history().size().pegs(), self.history().rows().len() + 1);
        let (board, mut canvas) = Pegboard::over(window, pegs, [rows; 2]);
        self.draw_rows(&mut canvas, board);
        let secret = rules::of_secret(Variant::of(self.history()), self.game.view().look);
        canvas.text(1, canvas.status_row(), secret.dim());
        let mut panel = board.panel(&mut canvas);
        let (remark, style) = self.remark(panel.theme);
        if self.is_found() {
            panel.paragraph(FIRST_ROW, &remark, style);
        } else {
            self.draw_buttons(&mut panel);
            panel.button(0, FIRST_ROW + 6, "Answer", Action::Answer);
            panel.paragraph(FIRST_ROW + 8, &remark, style);
        }
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        let restarts = self.restart.take().is_some();
        if restarts {
            self.send(Command::Clear, cx);
        }
        self.game.update(cx);
        if let Some(suspects) = self.suspects().filter(|_| !self.has_followed) {
            self.choose(suspects.last().copied().unwrap_or(usize::MAX));
            self.has_followed = true;
        }
        if restarts { Self::ask_new(cx) } else { Next::Stay }
    }

    fn close(&mut self, cx: &mut Context) {
        self.game.flush(cx);
    }
}
