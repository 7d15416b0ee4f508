//! The statistics that follow from the results: a row for each set of games that are alike.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::battleships::opponent::Opponent;
use super::daily::{Calendar, Daily, Series};
use super::outcome::{Category, GameResult, Outcome, Streak};
use crate::support::text::number_pair;

/// The modes in the order of their rows. Any other follows them.
const MODES: [&str; 6] = ["mastermind", "daily", "riddle", "raid", "duel", "solitaire"];

/// The games of one category.
#[derive(Debug, PartialEq, Eq)]
pub struct Row {
    pub category: Category,
    /// Those without help, and those with.
    pub tallies: [Tally; 2],
}

/// The statistics of a run of games.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: usize,
    pub wins: usize,
    pub streak: Streak,
    /// How many wins took each number of moves.
    pub histogram: BTreeMap<u32, usize>,
    /// The skill of each game that has one, oldest first.
    pub skills: Vec<u8>,
}

/// Counts `results`, which come oldest first.
pub fn rows(results: &[GameResult], today: NaiveDate) -> Vec<Row> {
    let mut tallies: BTreeMap<&Category, ([Tally; 2], Option<Series>)> = BTreeMap::new();
    for GameResult { outcome, .. } in results {
        let (tallies, series) = tallies.entry(&outcome.category).or_default();
        tallies[usize::from(outcome.helped)].add(outcome);
        *series = series.or(Daily::of(outcome).map(Daily::series));
    }
    let row = |(category, (mut tallies, series)): (&Category, ([Tally; 2], Option<Series>))| {
        // A daily streak is one of days, and goes on from one row of its series to another.
        if let Some(calendar) = series.map(|series| Calendar::new(series, results)) {
            for helped in [false, true] {
                tallies[usize::from(helped)].streak = calendar.streak(helped, today);
            }
        }
        Row { category: category.clone(), tallies }
    };
    let mut rows: Vec<Row> = tallies.into_iter().map(row).collect();
    rows.sort_by_key(Row::place);
    rows
}

impl Row {
    /// What orders the rows: the mode, the size as numbers, the difficulty, and known settings first.
    fn place(&self) -> impl Ord + use<> {
        let Category { mode, variant, settings } = &self.category;
        let (size, level) = variant.split_once(' ').unwrap_or((variant, ""));
        let size = number_pair(size).unwrap_or((usize::MAX, 0));
        let level = Opponent::PRESETS.iter().position(|(known, _)| known.to_string() == level);
        (
            MODES.iter().position(|known| known == mode).unwrap_or(MODES.len()),
            mode.clone(),
            size,
            level,
            settings.is_none(),
        )
    }
}

impl Tally {
    /// Counts the daily puzzles of a calendar, with help or without. The streak is that without.
    pub fn of_dailies(calendar: &Calendar, today: NaiveDate) -> Self {
        let mut tally = Self::default();
        calendar.results().for_each(|result| tally.add(&result.outcome));
        Self { streak: calendar.streak(false, today), ..tally }
    }

    /// Counts one more game.
    fn add(&mut self, outcome: &Outcome) {
        self.games += 1;
        self.streak.add(outcome.won);
        self.skills.extend(outcome.skill);
        if outcome.won {
            self.wins += 1;
            *self.histogram.entry(outcome.moves).or_default() += 1;
        }
    }

    /// The mean number of moves in a win, if there is one.
    pub fn mean(&self) -> Option<f64> {
        let moves = self.histogram.iter().map(|(&moves, &wins)| f64::from(moves) * wins as f64);
        (self.wins > 0).then(|| moves.sum::<f64>() / self.wins as f64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::testing::january;

    /// A win without help, with one setting if that is known.
    fn win(mode: &str, variant: &str, ships: Option<&str>) -> GameResult {
        let mut category =
            Category::new(mode, variant.into(), ships.map(|it| ("ships", it.into())));
        category.settings = category.settings.filter(|_| ships.is_some());
        let outcome =
            Outcome { category, won: true, moves: 9, helped: false, date: None, skill: None };
        GameResult { outcome, day: None }
    }

    #[test]
    fn rows_hold_like_games_and_come_in_a_natural_order() {
        let results = [
            win("chess", "8x8", Some("2")),
            win("duel", "10x10 hard", Some("2")),
            win("duel", "10x10 medium", None),
            win("duel", "10x10 medium", Some("3")),
            win("duel", "10x10 medium", Some("2")),
            win("duel", "10x10 easy", Some("2")),
            win("duel", "8x8 hard", Some("2")),
            win("duel", "8x8 hard", Some("2")),
            win("raid", "from files", Some("2")),
            win("raid", "10x10", Some("2")),
        ];
        let worded = |Row { category: Category { mode, variant, settings }, tallies }: &Row| {
            let ships = settings.as_ref().map_or("unknown", |settings| &settings["ships"]);
            format!("{mode} {variant}, ships {ships}: {}", tallies[0].games)
        };
        let expected = [
            "raid 10x10, ships 2: 1",
            "raid from files, ships 2: 1",
            "duel 8x8 hard, ships 2: 2",
            "duel 10x10 easy, ships 2: 1",
            "duel 10x10 medium, ships 2: 1",
            "duel 10x10 medium, ships 3: 1",
            "duel 10x10 medium, ships unknown: 1",
            "duel 10x10 hard, ships 2: 1",
            "chess 8x8, ships 2: 1",
        ];
        assert_eq!(rows(&results, january(1)).iter().map(worded).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_daily_streak_goes_on_from_results_whose_settings_are_unknown() {
        let mut results = [win("daily", "6x10", None), win("daily", "6x10", Some("2"))];
        (1..).zip(&mut results).for_each(|(day, it)| it.outcome.date = Some(january(day)));
        let streak = |today| rows(&results, january(today))[0].tallies[0].streak;
        assert_eq!([streak(3).current, streak(4).current, streak(4).best], [2, 0, 2]);
    }
}
