//! The review after a game: what each guess left, how good it was, and how lucky.

use ratatui::style::Stylize;
use ratatui::text::Span;

use super::pegboard::{PEGS_COLUMN, Pegboard};
use super::pegs::{self, Paint};
use crate::mastermind::Row;
use crate::play::mastermind::look::Look;
use crate::play::mastermind::review::{Figures, Review};
use crate::play::mastermind::variant::Variant;
use crate::support::text::{counted, grouped};
use crate::tui::kit::{Canvas, Context, Keys, Next, STATUS_ROW, Screen, Theme, Unsaved, WIDTH};

/// What `?` says here.
const RULES: &str = "Left is how many secrets still fitted after the guess.\n\n\
    Skill sets the guess beside the solver's best, given only what you knew then. It compares how \
    much each reveals on average, with a bonus for its chance of winning outright. What happened to \
    come of it plays no part. In the largest games the best can be an estimate, marked ~.\n\n\
    Luck is that other part: the share of the possible secrets for which the same guess would have \
    left you worse off, with ties counting half. Over many guesses it averages 50%.";

/// The row of the first guess.
const FIRST_ROW: usize = 3;
/// How many guesses show at once.
const VISIBLE_ROWS: usize = STATUS_ROW - FIRST_ROW;
/// The column where the figures start.
const FIGURES_COLUMN: usize = 39;
/// What stands before a best guess that is an estimate.
const ESTIMATE: &str = "~";

/// The screen.
pub(super) struct ReviewScreen {
    review: Unsaved<Review>,
    scroll: usize,
}

impl ReviewScreen {
    /// Opens a review.
    pub(super) fn new(review: Review) -> Self {
        Self { review: Unsaved::new(review), scroll: 0 }
    }

    /// The guesses with their feedback.
    fn rows(&self) -> &[Row] {
        self.review.view().history.rows()
    }

    /// The line that sums the game up.
    fn summary(&self) -> String {
        let guesses = counted(self.rows().len(), "guess", "guesses");
        match self.review.view().means.map(|means| means.map(|mean| 100.0 * mean)) {
            Some([skill, luck]) => format!("{guesses}: skill {skill:.0}%, luck {luck:.0}%"),
            None if self.rows().is_empty() => "There is no guess to review.".to_owned(),
            None => "Thinking…".to_owned(),
        }
    }
}

impl Screen for ReviewScreen {
    /// How far to scroll.
    type Action = isize;

    fn title(&self) -> String {
        format!("{} · review", Variant::of(&self.review.view().history))
    }

    fn rules(&self) -> String {
        RULES.to_owned()
    }

    fn keys(&self) -> Keys<isize> {
        Keys::new().when(self.rows().len() > VISIBLE_ROWS, |keys| keys.up_down("scroll", |by| by))
    }

    fn act(&mut self, by: isize, _: &mut Context) -> Next {
        let most = self.rows().len().saturating_sub(VISIBLE_ROWS);
        self.scroll = self.scroll.saturating_add_signed(by).min(most);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas<isize>) {
        let (theme, count) = (canvas.theme, self.review.view().history.size().pegs());
        let look = self.review.view().look;
        let paint = Paint::new(look, theme);
        canvas.on_mouse(|mouse| mouse.gesture.scroll());
        canvas.part(PEGS_COLUMN, 0, WIDTH, FIRST_ROW).heading(1, "Guess");
        let headings = format!("{:>11}  {:<8}Skill   Luck", "Left", "Best");
        canvas.part(FIGURES_COLUMN, 0, WIDTH, FIRST_ROW).heading(1, &headings);
        let screen_rows = Pegboard::SMALL.lines(FIRST_ROW..STATUS_ROW, self.rows().len());
        let rows = self.rows().iter().enumerate().skip(self.scroll);
        for (y, (place, &row)) in screen_rows.zip(rows) {
            pegs::draw_number(canvas, y, place, "  ".into());
            let guess = row.guess().digits().iter().map(|&digit| paint.peg(digit)).collect();
            let marks = pegs::marks(row.feedback(), count, "", theme);
            canvas.text(PEGS_COLUMN, y, [guess, vec![" ".into()], marks].concat());
            if let Some(&Some(figures)) = self.review.view().figures.get(place) {
                canvas.text(FIGURES_COLUMN, y, worded(row, figures, look, theme));
            }
        }
        canvas.text(1, STATUS_ROW, self.summary().bold());
        if self.review.view().figures.iter().flatten().any(|figures| figures.is_estimate) {
            canvas.text(FIGURES_COLUMN, STATUS_ROW, format!("{ESTIMATE:>13} an estimate").dim());
        }
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        self.review.update(cx);
        Next::Stay
    }
}

/// The secrets left, the best guess, the skill and the luck of one row.
fn worded(row: Row, figures: Figures, look: Look, theme: Theme) -> Vec<Span<'static>> {
    let Figures { left, best, is_estimate, skill, luck } = figures;
    let left = if row.is_win() { "won".to_owned() } else { grouped(left as u64) };
    let word = match luck {
        0.8.. => " lucky",
        ..=0.2 => " unlucky",
        _ => "",
    };
    let mark = if is_estimate { ESTIMATE } else { " " };
    vec![
        format!("{left:>11} {mark}{:<8}", look.spell(best)).into(),
        Span::styled(format!("{:>4.0}%", 100.0 * skill), theme.rated(skill)),
        format!("{:>6.0}%", 100.0 * luck).into(),
        word.dim(),
    ]
}
