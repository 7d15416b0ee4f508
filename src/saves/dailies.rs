//! Opening a daily puzzle as it stands: new, half played or finished.

use super::open_game::OpenGame;
use super::record::decode;
use super::storage::Storage;
use super::store::Saves;
use crate::play::mastermind::daily::{Calendar, Daily, Series};
use crate::play::mastermind::puzzle::Puzzle;
use crate::play::{GameResult, Resumable};

/// A daily puzzle as it stands.
pub enum DailyGame<S: Storage> {
    /// It is new, or finished and kept whole.
    Open(OpenGame<Puzzle, S>),
    Resumed(OpenGame<Puzzle, S>),
    /// It is finished, and only its result is known.
    ResultAlone(GameResult),
}

impl<S: Storage> Saves<S> {
    /// Loads how each daily puzzle of one series went.
    pub async fn calendar(&self, series: Series) -> Calendar {
        Calendar::new(series, &self.results().await)
    }

    /// Opens a daily puzzle, a new one in the look last chosen. One that is finished is never played
    /// again.
    pub async fn open_daily(&self, daily: Daily) -> DailyGame<S> {
        let wanted = Some(daily);
        if let Some(record) =
            self.result_records().await.into_iter().find(|it| it.daily() == wanted)
        {
            return match record.game.as_ref().and_then(|game| decode(&game.to_string()).ok()) {
                Some(puzzle) => DailyGame::Open(OpenGame::finished(puzzle)),
                None => DailyGame::ResultAlone(record.into_result()),
            };
        }
        match self.resume(|saved: &Puzzle| saved.summary().daily == wanted).await {
            Some(saved) => DailyGame::Resumed(saved),
            None => {
                let look = self.settings().await.look_for(daily.series().variant());
                DailyGame::Open(self.start(Puzzle::daily(daily, look)).await)
            }
        }
    }
}
