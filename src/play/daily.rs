//! The daily puzzle: which dates have one, its seed, the streak of days, and the result to share.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate};

use super::mode::Refusal;
use super::outcome::{GameResult, Outcome};
use crate::mastermind::{Row, Size};

/// The size of every daily puzzle.
pub(super) const SIZE: Size = Size::BRIEF;
/// The first year whose dates make a seed of eight digits.
const FIRST_YEAR: i32 = 1000;
/// The shared grid's signs for a digit in the right place, one in the wrong place, and neither.
const GRID_SIGNS: [&str; 3] = ["🟩", "🟨", "⬜"];

/// The date of a puzzle that is out already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Daily(NaiveDate);

impl Daily {
    /// The puzzle of `date`, unless it is still to come.
    pub(crate) fn new(date: NaiveDate, today: NaiveDate) -> Result<Self, Refusal> {
        let early = format_args!("The puzzle of {date} isn't out yet: today is {today}.");
        Refusal::when(date > today, early)?;
        let too_old = format_args!("There is no puzzle before the year {FIRST_YEAR}.");
        Refusal::when(date.year() < FIRST_YEAR, too_old)?;
        Ok(Self(date))
    }

    /// The date.
    pub(crate) fn date(self) -> NaiveDate {
        self.0
    }
}

/// The seed of the puzzle of `date`, which is the date as `YYYYMMDD`.
pub(super) fn seed(date: NaiveDate) -> u32 {
    date.year().unsigned_abs() * 10_000 + date.month() * 100 + date.day()
}

/// The command that opens the puzzle of `date`.
pub(crate) fn command(date: NaiveDate) -> String {
    format!("parlour mastermind --daily {date}")
}

/// The result of a daily puzzle for a friend, with a line of signs for each of its `rows`. It has no
/// digit of any guess, so it spoils nothing.
pub(crate) fn grid(outcome: &Outcome, rows: &[Row]) -> Option<String> {
    let date = outcome.date?;
    let score = if outcome.won { outcome.moves.to_string() } else { "X".to_owned() };
    let limit = outcome.category.settings.as_ref().and_then(|settings| settings.get("limit"));
    let limit = limit.and_then(|limit| limit.parse::<u32>().ok());
    let limit = limit.map(|limit| format!("/{limit}")).unwrap_or_default();
    let help = if outcome.helped { ", with help" } else { "" };
    let signs = |row: &Row| {
        let (exact, partial) = (row.feedback().exact(), row.feedback().partial());
        let counts = [exact, partial, row.guess().digits().len() - exact - partial];
        GRID_SIGNS.iter().zip(counts).map(|(sign, count)| sign.repeat(count)).collect::<String>()
    };
    let lines: String = rows.iter().map(|row| signs(row) + "\n").collect();
    Some(format!("Parlour daily {date}: {score}{limit}{help}\n{lines}{}", command(date)))
}

/// A run of wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streak {
    /// The run that the next win would lengthen.
    pub(crate) current: usize,
    pub(crate) best: usize,
}

impl Streak {
    /// Lengthens the run with a win, or ends it.
    pub(super) fn add(&mut self, won: bool) {
        self.current = if won { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}

/// How each daily puzzle went the first time that it was finished.
#[derive(Clone, Debug, Default)]
pub(crate) struct Calendar(BTreeMap<NaiveDate, GameResult>);

impl Calendar {
    /// Picks the daily puzzles out of `results`, which come oldest first.
    pub(crate) fn new(results: &[GameResult]) -> Self {
        let dated = |result: &GameResult| Some((result.outcome.date?, result.clone()));
        Self(results.iter().rev().filter_map(dated).collect())
    }

    /// The result of the puzzle of `date`, if it has been finished.
    pub(crate) fn result(&self, date: NaiveDate) -> Option<&GameResult> {
        self.0.get(&date)
    }

    /// The days in a row whose puzzle was won on the day itself, with help or without. A day that is
    /// missed ends the run, and playing it later doesn't mend that. Today isn't missed yet.
    pub(crate) fn streak(&self, helped: bool, today: NaiveDate) -> Streak {
        let (mut streak, mut due) = (Streak::default(), None);
        for (&date, result) in &self.0 {
            if due != Some(date) {
                streak.add(false);
            }
            streak.add(result.outcome.won && result.outcome.helped == helped && !result.is_late());
            due = date.succ_opt();
        }
        if due.is_some_and(|due| due < today) {
            streak.add(false);
        }
        streak
    }
}

impl GameResult {
    /// Tells whether it is of a daily puzzle that was finished after its day. Format 1 doesn't say
    /// when, and its results count as on time.
    pub(crate) fn is_late(&self) -> bool {
        self.day.zip(self.outcome.date).is_some_and(|(day, date)| day > date)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Mode;
    use crate::play::mastermind::puzzle::Puzzle;
    use crate::play::testing::{guess, january};

    /// The result of the puzzle of one day in January, finished on another.
    fn result(date: u32, day: u32, won: bool) -> GameResult {
        let category = crate::play::Category::new("daily", SIZE.to_string(), []);
        let outcome = Outcome { category, won, moves: 9, helped: false, date: Some(january(date)) };
        GameResult { outcome, day: Some(january(day)) }
    }

    /// The present and the best streak without help, on one day in January.
    fn streak(results: &[GameResult], today: u32) -> (usize, usize) {
        let streak = Calendar::new(results).streak(false, january(today));
        (streak.current, streak.best)
    }

    #[test]
    fn no_puzzle_opens_before_its_day() {
        assert!(Daily::new(january(2), january(2)).is_ok());
        let refusal = Daily::new(january(3), january(2)).unwrap_err().to_string();
        assert_eq!(refusal, "The puzzle of 2027-01-03 isn't out yet: today is 2027-01-02.");
        assert!(Daily::new(NaiveDate::MIN, january(2)).is_err());
    }

    #[test]
    fn a_missed_day_ends_the_streak_and_the_archive_does_not_mend_it() {
        let mut results = vec![result(1, 1, true), result(2, 2, true)];
        assert_eq!([2, 3, 4].map(|today| streak(&results, today)), [(2, 2), (2, 2), (0, 2)]);
        results.push(result(4, 4, true));
        assert_eq!(streak(&results, 4), (1, 2));
        results.push(result(3, 4, true));
        assert_eq!(streak(&results, 4), (1, 2));
    }

    #[test]
    fn a_loss_ends_the_streak_and_a_second_try_does_not_count() {
        let results = [result(1, 1, true), result(2, 2, false), result(2, 2, true)];
        assert_eq!(streak(&results, 2), (0, 1));
    }

    #[test]
    fn the_grid_has_the_marks_and_no_guess() {
        let mut puzzle = Puzzle::daily(Daily::new(january(31), january(31)).unwrap());
        let secret = crate::mastermind::Code::from_seed(20_270_131, SIZE).to_string();
        let turned = format!("{}{}", &secret[1..], &secret[..1]);
        [&turned, &secret].into_iter().for_each(|code| guess(&mut puzzle, code).unwrap());
        let grid = grid(&puzzle.outcome().unwrap(), puzzle.view().history.rows()).unwrap();
        let lines: Vec<&str> = grid.lines().collect();
        assert_eq!(lines[0], "Parlour daily 2027-01-31: 2/16");
        assert!(lines[1].contains("🟨") && lines[1].chars().count() == 6, "{grid}");
        assert_eq!(lines[2..], ["🟩🟩🟩🟩🟩🟩", "parlour mastermind --daily 2027-01-31"]);
    }
}
