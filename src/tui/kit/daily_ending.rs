//! What a daily puzzle ends with: the streak, the wait for the next, and a histogram of the wins.

use std::time::Duration;

use pollster::FutureExt;
use ratatui::style::Style;

use super::{Canvas, Context, draw_histogram};
use crate::app::{DailyRecord, Query};

/// How often the wait for the next daily puzzle is worded anew.
const COUNTDOWN_INTERVAL: Duration = Duration::from_secs(60);

/// The player's record in a series, once a daily puzzle is over.
#[derive(Default)]
pub(crate) struct DailyEnding {
    record: Option<DailyRecord>,
    /// How many minutes the day had left when the record was read.
    read_at: u64,
}

impl DailyEnding {
    /// Reads the record once there is a daily puzzle that has `ended`, and again whenever its
    /// countdown changes.
    pub(crate) fn update(&mut self, ended: Option<&Query>, cx: &Context) {
        let minutes_left = cx.app.minutes_left();
        if let Some(daily) = ended.filter(|_| self.record.is_none() || self.read_at != minutes_left)
        {
            (self.record, self.read_at) =
                (cx.app.daily_record(daily).block_on().ok(), minutes_left);
        }
    }

    /// How soon it needs to be updated, if it has a record.
    pub(crate) fn wake_after(&self) -> Option<Duration> {
        self.record.as_ref().map(|_| COUNTDOWN_INTERVAL)
    }

    /// Draws the record from row `y` on, and tells whether there is one.
    pub(crate) fn draw<A: Clone + 'static>(&self, panel: &mut Canvas<A>, mut y: usize) -> bool {
        let Some(DailyRecord { tally, score, next }) = &self.record else { return false };
        let figure = |(name, value): &(&str, String)| format!("{name} {value}");
        for pair in tally.figures.chunks_exact(2) {
            y = panel.paragraph(y, &[figure(&pair[0]), figure(&pair[1])].join(" · "), Style::new());
        }
        let y = panel.paragraph(y, next, Style::new().bold());
        draw_histogram(&mut panel.part(0, y + 1, panel.width(), panel.height()), tally, *score);
        true
    }
}
