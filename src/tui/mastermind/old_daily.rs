//! A finished daily puzzle of which only the result was kept.

use ratatui::style::Stylize;
use ratatui::text::Span;

use super::archive::worded_result;
use crate::play::GameResult;
use crate::play::mastermind::daily::{self, Daily};
use crate::tui::kit::{Canvas, Context, HEIGHT, Keys, Next, STATUS_ROW, Screen};

/// Why there is no more to see.
const REASON: &str = "Only the result of this puzzle was kept, and not its guesses.";

/// The screen.
pub(super) struct OldDaily {
    pub(super) daily: Daily,
    pub(super) result: GameResult,
}

impl Screen for OldDaily {
    /// Copying the result is all that there is to do.
    type Action = ();

    fn title(&self) -> String {
        self.daily.title()
    }

    fn rules(&self) -> String {
        REASON.to_owned()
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
        canvas.text(1, STATUS_ROW, format!("Share it: {}", self.daily.command()).dim());
    }
}
