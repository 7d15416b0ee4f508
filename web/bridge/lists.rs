//! What the pages that list things show: the first screen, the games, the archive and the statistics.

use chrono::NaiveDate;
use parlour::internal::browser::play::mastermind::daily::{Calendar, Daily, Series};
use parlour::internal::browser::play::statistics::{self, Tally};
use parlour::internal::browser::play::{GameResult, Streak, battleships::terms::house_rules};
use parlour::internal::browser::saves::Listing;
use serde::Serialize;
use tsify::Tsify;

use crate::form::Preset;
use crate::host::Shared;
use crate::order::name_of;
use crate::robots;

/// The first screen.
#[derive(Serialize, Tsify)]
pub(crate) struct Home {
    unfinished: Vec<ListedGame>,
    dailies: Vec<SeriesRecord>,
    /// The last choices for Mastermind and for Battleships, in a few words.
    code: String,
    sea: String,
    worlds: Vec<Preset>,
}

/// The list of games.
#[derive(Serialize, Tsify)]
pub(crate) struct Games {
    games: Vec<ListedGame>,
    /// A sentence on each record that can't be used.
    unusable: Vec<String>,
}

/// One saved game.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ListedGame {
    /// What opens or deletes it.
    key: String,
    path: String,
    title: String,
    state: String,
    rules: Vec<&'static str>,
    day: Option<String>,
    is_finished: bool,
    is_daily: bool,
}

/// How one series of daily puzzles has gone.
#[derive(Serialize, Tsify)]
pub(crate) struct SeriesRecord {
    series: String,
    name: String,
    today: String,
    /// The present run of days won without help, and the best.
    streak: [usize; 2],
    /// Each day that is finished or begun.
    days: Vec<Day>,
}

/// One day's puzzle.
#[derive(Serialize, Tsify)]
struct Day {
    date: String,
    standing: Standing,
    guesses: Option<u32>,
}

/// How a day's puzzle stands.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Standing {
    Begun,
    Won,
    /// It was won with help, or after its day.
    Solved,
    Lost,
}

/// The games of one kind.
#[derive(Serialize, Tsify)]
pub(crate) struct StatisticsRow {
    name: String,
    settings: Vec<String>,
    /// What its moves are called.
    moves: &'static str,
    /// Those without help, and those with.
    tallies: [Figures; 2],
}

/// The statistics of a run of games.
#[derive(Serialize, Tsify)]
struct Figures {
    games: usize,
    wins: usize,
    streak: [usize; 2],
    mean: Option<f64>,
    /// Each number of moves that a win took, and how often.
    histogram: Vec<(u32, usize)>,
}

/// Reads what the first screen shows.
pub(crate) async fn home(saves: &Shared) -> Home {
    let (last, unfinished) = (saves.settings().await, saves.unfinished().await);
    let (code, sea) = (last.mastermind.variant, last.battleships);
    let worded = |size: String, rules: Vec<&str>| [vec![&*size], rules].concat().join(", ");
    Home {
        dailies: series_records(saves, &unfinished).await,
        unfinished: unfinished.iter().map(ListedGame::of).collect(),
        code: worded(code.size().to_string(), code.house_rules()),
        worlds: robots::form().presets,
        sea: worded(sea.size.to_string(), house_rules(sea.rules, sea.firing)),
    }
}

/// Reads the list of games.
pub(crate) async fn games(saves: &Shared) -> Games {
    let catalogue = saves.catalogue().await;
    Games {
        games: catalogue.games.iter().map(ListedGame::of).collect(),
        unusable: catalogue.unusable.into_iter().map(|(_, sentence)| sentence).collect(),
    }
}

/// Reads how every daily puzzle has gone.
pub(crate) async fn archive(saves: &Shared) -> Vec<SeriesRecord> {
    series_records(saves, &saves.unfinished().await).await
}

/// Counts the results.
pub(crate) async fn statistics(saves: &Shared) -> Vec<StatisticsRow> {
    let row = |row: statistics::Row| StatisticsRow {
        name: row.name(),
        settings: row.settings(),
        moves: row.moves(),
        tallies: row.tallies.each_ref().map(Figures::of),
    };
    statistics::rows(&saves.results().await, saves.today()).into_iter().map(row).collect()
}

/// The record of each series, given the games that are `unfinished`.
async fn series_records(saves: &Shared, unfinished: &[Listing]) -> Vec<SeriesRecord> {
    let (results, today) = (saves.results().await, saves.today());
    let played = results.iter().filter_map(|result| Daily::of(&result.outcome));
    let dailies: Vec<Daily> =
        played.chain(unfinished.iter().filter_map(|it| it.summary.daily)).collect();
    let record = |series: Series| {
        let calendar = Calendar::new(series, &results);
        let dates = dailies.iter().filter(|daily| daily.series() == series).map(|it| it.date());
        SeriesRecord {
            series: name_of(series),
            name: series.to_string(),
            today: today.to_string(),
            streak: runs(calendar.streak(false, today)),
            days: dates.map(|date| Day::of(date, calendar.result(date))).collect(),
        }
    };
    Series::ALL.map(record).into()
}

/// The present run and the best.
fn runs(streak: Streak) -> [usize; 2] {
    [streak.current, streak.best]
}

impl ListedGame {
    /// Describes a listing.
    fn of(listing: &Listing) -> Self {
        let summary = listing.summary.clone();
        Self {
            key: listing.id.clone().unwrap_or_else(|| listing.file().to_owned()),
            path: listing.kind().replace("table", "advise"),
            title: summary.title,
            state: summary.state,
            rules: summary.house_rules,
            day: listing.day.map(|day| day.to_string()),
            is_finished: listing.is_finished(),
            is_daily: summary.daily.is_some(),
        }
    }
}

impl Day {
    /// Describes a day that has a `result`, or else is begun.
    fn of(date: NaiveDate, result: Option<&GameResult>) -> Self {
        let standing = match result {
            None => Standing::Begun,
            Some(result) if !result.outcome.won => Standing::Lost,
            Some(result) if result.outcome.helped || result.is_late() => Standing::Solved,
            Some(_) => Standing::Won,
        };
        Self { date: date.to_string(), standing, guesses: result.map(|it| it.outcome.moves) }
    }
}

impl Figures {
    /// Describes a tally.
    fn of(tally: &Tally) -> Self {
        let histogram = tally.histogram.iter().map(|(&moves, &wins)| (moves, wins)).collect();
        let (games, wins) = (tally.games, tally.wins);
        Self { games, wins, streak: runs(tally.streak), mean: tally.mean(), histogram }
    }
}
