//! The review after a game: what each guess left, how good and how lucky it was, and what it has to teach.

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::pegboard::PEGS_COLUMN;
use super::pegs::{self, Paint};
use crate::app::views::{ChosenRow, CodeReviewView, GuessVerdict, PegSet, Row};
use crate::support::text::grouped;
use crate::tui::kit::{
    Canvas, Context, HEIGHT, Help, Key, Keys, Next, Screen, Session, Theme, WIDTH, window_start,
};

/// What `?` says here, after the rules.
const HOW_TO: &str =
    "Left is how many secrets still fitted after the guess, and ~ marks an estimate.";
/// The row of the first guess.
const FIRST_ROW: usize = 2;
/// The most guesses that show at once in the smallest window, which leaves room for a lesson.
const VISIBLE_ROWS: usize = 7;
/// The rows that a lesson could do with.
const LESSON_ROWS: usize = 16;
/// The column where the figures start.
const FIGURES_COLUMN: usize = 39;
/// What stands before a best guess that is an estimate.
const ESTIMATE: &str = "~";

/// The screen.
pub(crate) struct CodeReviewScreen {
    review: Session<CodeReviewView>,
}

/// What the player can do here.
#[derive(Clone, Copy)]
pub(crate) enum Action {
    Choose(usize),
    /// Open the chosen guess's lesson in a box, which has room for all of it.
    Read,
    TryAgain,
}

impl CodeReviewScreen {
    /// Makes the screen of a review.
    pub(crate) fn new(review: Session<CodeReviewView>) -> Self {
        Self { review }
    }

    /// What there is to learn from the chosen guess, each part under its heading.
    fn lessons(&self) -> &[(&'static str, String)] {
        let view = self.review.view();
        view.verdicts
            .get(view.chosen)
            .into_iter()
            .flatten()
            .next()
            .map_or(&[], |verdict| &verdict.lessons)
    }

    /// Draws so many `rows` round the chosen guess, each with its figures.
    fn draw_rows(&self, canvas: &mut Canvas<Action>, rows: usize) {
        let (view, theme) = (self.review.view(), canvas.theme);
        let (paint, first) =
            (Paint::new(&view.set, theme), window_start(view.chosen, view.rows.len(), rows));
        for (y, (place, row)) in
            (FIRST_ROW..FIRST_ROW + rows).zip(view.rows.iter().enumerate().skip(first))
        {
            let marker = if place == view.chosen { " ›" } else { "  " };
            pegs::draw_number(canvas, y, place, Span::styled(marker, theme.accent().bold()));
            let guess = row.pegs.iter().map(|&digit| paint.peg(digit)).collect();
            canvas.text(
                PEGS_COLUMN,
                y,
                [guess, vec![" ".into()], pegs::marks(row, "", theme)].concat(),
            );
            if let Some(Some(verdict)) = view.verdicts.get(place) {
                canvas.text(FIGURES_COLUMN, y, worded(verdict, &view.set, theme));
            }
            canvas.on_click(0, y, WIDTH, Action::Choose(place));
        }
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
    type Action = Action;
    const FILLS_WINDOW: bool = true;

    fn title(&self) -> String {
        self.review.title()
    }

    fn rules(&self) -> String {
        self.review.rules(HOW_TO)
    }

    fn keys(&self) -> Keys<Action> {
        let (chosen, last) = (self.review.view().chosen, self.rows().len().saturating_sub(1));
        Keys::new().when(!self.rows().is_empty(), |keys| {
            keys.up_down("choose a guess", move |by| {
                Action::Choose(chosen.saturating_add_signed(by).min(last))
            })
            .key(Key::Enter, "read all", Action::Read)
            .letter('a', "try again from here", Action::TryAgain)
        })
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Action::Choose(row) => _ = self.review.send(ChosenRow(row), cx),
            Action::Read => {
                let parts = Vec::from_iter(
                    self.lessons().iter().map(|(heading, text)| format!("{heading}\n{text}")),
                );
                return Next::open(Help::new(
                    format!("Guess {}", self.review.view().chosen + 1),
                    &parts.join("\n\n"),
                ));
            }
            Action::TryAgain => return self.review.go_on(cx),
        }
        Next::Stay
    }

    fn draw(&self, window: &mut Canvas<Action>) {
        let (view, count) = (self.review.view(), self.rows().len());
        let canvas = &mut window.tall(FIRST_ROW + count + LESSON_ROWS);
        let (chosen, status_row) = (view.chosen, canvas.status_row());
        canvas.on_mouse(move |mouse| {
            Some(Action::Choose(
                chosen.checked_add_signed(mouse.gesture.scroll()?).filter(|&it| it < count)?,
            ))
        });
        canvas.part(PEGS_COLUMN, 0, WIDTH, FIRST_ROW).heading(1, "Guess");
        let headings = format!("{:>11}  {:<8}Skill   Luck", "Left", "Best");
        canvas.part(FIGURES_COLUMN, 0, WIDTH, FIRST_ROW).heading(1, &headings);
        let rows = count.min(VISIBLE_ROWS + canvas.height().saturating_sub(HEIGHT));
        self.draw_rows(canvas, rows);
        let mut text = canvas.part(2, 0, WIDTH - 4, status_row);
        self.lessons().iter().fold(FIRST_ROW + rows + 1, |y, (heading, lesson)| {
            let after = text.paragraph(y, &format!("{heading}: {lesson}"), Style::new());
            text.heading(y, &format!("{heading}:"));
            after
        });
        canvas.text(1, status_row, self.summary().bold());
        if view.verdicts.iter().flatten().any(|verdict| verdict.is_estimate) {
            canvas.text(FIGURES_COLUMN, status_row, format!("{ESTIMATE:>13} an estimate").dim());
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
