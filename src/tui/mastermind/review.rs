//! The review after a game: what each guess left, how good it was, and how lucky.

use ratatui::style::Stylize;
use ratatui::text::Span;

use super::pegboard::{PEGS_COLUMN, Pegboard};
use super::pegs::{self, Paint};
use crate::app::views::{CodeReviewView, GuessVerdict, PegSet, Row};
use crate::support::text::grouped;
use crate::tui::kit::{Canvas, Context, Keys, Next, STATUS_ROW, Screen, Session, Theme, WIDTH};

/// What `?` says here, after the rules.
const HOW_TO: &str =
    "Left is how many secrets still fitted after the guess, and ~ marks an estimate.";
/// The row of the first guess.
const FIRST_ROW: usize = 3;
/// How many guesses show at once.
const VISIBLE_ROWS: usize = STATUS_ROW - FIRST_ROW;
/// The column where the figures start.
const FIGURES_COLUMN: usize = 39;
/// What stands before a best guess that is an estimate.
const ESTIMATE: &str = "~";

/// The screen.
pub(crate) struct CodeReviewScreen {
    review: Session<CodeReviewView>,
    scroll: usize,
}

impl CodeReviewScreen {
    /// Makes the screen of a review.
    pub(crate) fn new(review: Session<CodeReviewView>) -> Self {
        Self { review, scroll: 0 }
    }

    /// The guesses with their feedback.
    fn rows(&self) -> &[Row] {
        &self.review.view().rows
    }

    /// The line that sums the game up.
    fn summary(&self) -> String {
        let guesses = &self.review.heading().notes[0];
        match &self.review.view().means {
            Some([skill, luck]) => format!("{guesses}: skill {skill}, luck {luck}"),
            None if self.rows().is_empty() => "There is no guess to review.".to_owned(),
            None => "Thinking…".to_owned(),
        }
    }
}

impl Screen for CodeReviewScreen {
    /// How far to scroll.
    type Action = isize;

    fn title(&self) -> String {
        self.review.title()
    }

    fn rules(&self) -> String {
        self.review.rules(HOW_TO)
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
        let (view, theme) = (self.review.view(), canvas.theme);
        let paint = Paint::new(&view.set, theme);
        canvas.on_mouse(|mouse| mouse.gesture.scroll());
        canvas.part(PEGS_COLUMN, 0, WIDTH, FIRST_ROW).heading(1, "Guess");
        let headings = format!("{:>11}  {:<8}Skill   Luck", "Left", "Best");
        canvas.part(FIGURES_COLUMN, 0, WIDTH, FIRST_ROW).heading(1, &headings);
        let screen_rows = Pegboard::SMALL.lines(FIRST_ROW..STATUS_ROW, self.rows().len());
        let rows = self.rows().iter().enumerate().skip(self.scroll);
        for (y, (place, row)) in screen_rows.zip(rows) {
            pegs::draw_number(canvas, y, place, "  ".into());
            let guess = row.pegs.iter().map(|&digit| paint.peg(digit)).collect();
            let marks = pegs::marks(row, "", theme);
            canvas.text(PEGS_COLUMN, y, [guess, vec![" ".into()], marks].concat());
            if let Some(Some(verdict)) = view.verdicts.get(place) {
                canvas.text(FIGURES_COLUMN, y, worded(verdict, &view.set, theme));
            }
        }
        canvas.text(1, STATUS_ROW, self.summary().bold());
        if view.verdicts.iter().flatten().any(|verdict| verdict.is_estimate) {
            canvas.text(FIGURES_COLUMN, STATUS_ROW, format!("{ESTIMATE:>13} an estimate").dim());
        }
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        self.review.update(cx);
        Next::Stay
    }
}

/// The secrets left, the best guess, the skill and the luck of one row.
fn worded(verdict: &GuessVerdict, set: &PegSet, theme: Theme) -> Vec<Span<'static>> {
    let &GuessVerdict { left, ref best, is_estimate, skill, luck, .. } = verdict;
    let left = left.map_or("won".to_owned(), |left| grouped(left as u64));
    let word = match luck {
        0.8.. => " lucky",
        ..=0.2 => " unlucky",
        _ => "",
    };
    let mark = if is_estimate { ESTIMATE } else { " " };
    vec![
        format!("{left:>11} {mark}{:<8}", set.spell(best)).into(),
        Span::styled(format!("{:>4.0}%", 100.0 * skill), theme.rated(skill)),
        format!("{:>6.0}%", 100.0 * luck).into(),
        word.dim(),
    ]
}
