//! A finished daily puzzle of which only the result was kept.

use chrono::NaiveDate;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::archive::worded_result;
use crate::play::{GameResult, daily};
use crate::tui::kit::{Canvas, Context, HEIGHT, Keys, Next, STATUS_ROW, Screen};

/// Why there is no more to see.
const REASON: &str = "Only the result of this puzzle was kept, and not its guesses.";

/// The screen.
pub(super) struct OldDaily {
    pub(super) date: NaiveDate,
    pub(super) result: GameResult,
}

impl Screen for OldDaily {
    /// Copying the result is all that there is to do.
    type Action = ();

    fn title(&self) -> String {
        format!("Daily puzzle {}", self.date)
    }

    fn rules(&self) -> &'static str {
        REASON
    }

    fn keys(&self) -> Keys<()> {
        Keys::new().letter('s', "copy the result", ())
    }

    fn act(&mut self, (): (), cx: &mut Context) -> Next {
        daily::grid(&self.result.outcome, &[]).into_iter().for_each(|grid| cx.copy(grid));
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas<()>) {
        let style = if self.result.outcome.won { canvas.theme.good() } else { canvas.theme.bad() };
        canvas.centred(HEIGHT / 2 - 1, Span::styled(worded_result(&self.result), style));
        canvas.centred(HEIGHT / 2 + 1, REASON.dim());
        canvas.text(1, STATUS_ROW, format!("Share it: {}", daily::command(self.date)).dim());
    }
}
