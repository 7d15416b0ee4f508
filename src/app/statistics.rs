//! The statistics: games, wins, streaks and a histogram for each kind of game.

use std::collections::BTreeMap;

use serde::Serialize;

use super::category;
use super::state::App;
use super::views::percent;
use crate::play::{Measure, Refusal, statistics};
use crate::support::text::{grouped, visible};

/// The fewest bars in a histogram.
const FEWEST_BARS: u32 = 7;
/// The most.
const MOST_BARS: u32 = 11;
/// The seconds that the bars of a histogram of times are a multiple of.
const TIME_STEP: u32 = 15;
/// How many of the latest games have their skill shown.
const CHARTED_GAMES: usize = 40;
/// How many have it averaged, to be set beside as many before them.
const RECENT_GAMES: usize = 10;
/// How games are counted.
const RULES: [&str; 3] = [
    "Games are counted together only if their size and settings are the same. Giving up is a loss, \
     and a game that you have only left is not counted until it ends.",
    "A game counts as helped if you asked the coach anything before it ended, lifted its limit after \
     the first guess, or had seen its secret in another game. In a riddle or a solitaire, a check is help too. The review afterwards is not.",
    "A streak is a run of wins, with help or without. For a daily puzzle it is a run of days, each \
     begun on the day and won.",
];

/// The statistics.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Statistics {
    pub rows: Vec<StatisticsRow>,
    /// What to say if there are no rows.
    pub empty: &'static str,
    pub rules: [&'static str; 3],
}

/// The games of one kind.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StatisticsRow {
    pub name: String,
    pub settings: Vec<String>,
    /// Those without help, and those with.
    pub tallies: [Tally; 2],
}

/// The statistics of a run of games.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tally {
    pub heading: &'static str,
    /// Each figure's name and value. With no games there are none.
    pub figures: Vec<(&'static str, String)>,
    /// What the histogram shows.
    pub caption: String,
    pub bars: Vec<Bar>,
    pub skill: Option<Skill>,
}

/// How skilful the guesses of the latest games were.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Skill {
    /// The skill of each as a percentage, oldest first.
    pub games: Vec<u8>,
    /// The mean of the most recent.
    pub mean: String,
    /// A sentence on that, and on how it has changed.
    pub trend: String,
}

impl Skill {
    /// Describes the `skills` of a run of games, if there are any.
    fn of(skills: &[u8]) -> Option<Self> {
        let mean = |games: &[u8]| {
            percent(games.iter().map(|&it| f64::from(it)).sum::<f64>() / (100 * games.len()) as f64)
        };
        let mut runs = skills.rchunks(RECENT_GAMES);
        let recent = runs.next()?;
        let before = runs
            .next()
            .map(|it| format!(", and {} in the {} before", mean(it), it.len()))
            .unwrap_or_default();
        let latest =
            if recent.len() == 1 { "game".to_owned() } else { format!("{} games", recent.len()) };
        Some(Self {
            games: skills[skills.len().saturating_sub(CHARTED_GAMES)..].to_vec(),
            mean: mean(recent),
            trend: format!("Skill was {} in the last {latest}{before}.", mean(recent)),
        })
    }
}

/// The wins that took from so many moves to so many.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bar {
    pub from: u32,
    pub to: u32,
    /// Those two as they are written.
    pub labels: [String; 2],
    pub wins: usize,
}

impl App {
    /// Counts the results.
    pub async fn statistics(&self) -> Result<Statistics, Refusal> {
        let results = self.saves.results().await.map_err(Refusal::new)?;
        let row = |row: &statistics::Row| StatisticsRow {
            name: visible(&category::name(&row.category)),
            settings: category::settings(&row.category).iter().map(|it| visible(it)).collect(),
            tallies: [("On your own", &row.tallies[0]), ("With help", &row.tallies[1])]
                .map(|(heading, tally)| Tally::of(heading, tally, row.category.measure())),
        };
        Ok(Statistics {
            rows: statistics::rows(&results, (self.saves.host.today)()).iter().map(row).collect(),
            empty: "Nothing here yet. Finish a game, and it will be counted.",
            rules: RULES,
        })
    }
}

impl Tally {
    /// Describes a tally whose wins have this `measure`.
    pub(super) fn of(heading: &'static str, tally: &statistics::Tally, measure: Measure) -> Self {
        let count = |count: usize| grouped(count as u64);
        let mean = |mean: f64| match measure {
            Measure::Time => measure.figure(mean.round() as u32),
            _ => format!("{mean:.1}"),
        };
        let figures = || {
            vec![
                ("Played", count(tally.games)),
                ("Won", percent(tally.wins as f64 / tally.games as f64)),
                ("Streak", count(tally.streak.current)),
                ("Best run", count(tally.streak.best)),
                ("Mean win", tally.mean().map_or("–".to_owned(), mean)),
            ]
        };
        let figures = if tally.games > 0 { figures() } else { Vec::new() };
        Self {
            heading,
            figures,
            caption: match measure {
                Measure::Time => "Time of a win".to_owned(),
                _ => format!("{} in a win", measure.name()),
            },
            bars: bars(&tally.histogram, measure),
            skill: Skill::of(&tally.skills),
        }
    }
}

/// Gathers a histogram into bars of equal span, with empty ones round a narrow range.
fn bars(histogram: &BTreeMap<u32, usize>, measure: Measure) -> Vec<Bar> {
    let step = if measure == Measure::Time { TIME_STEP } else { 1 };
    let Some((least, most)) = histogram.keys().next().zip(histogram.keys().last()) else {
        return Vec::new();
    };
    let (least, most) = (least / step, most / step);
    let span = (most - least) / MOST_BARS + 1;
    let needed = (most - least) / span + 1;
    let lowest = if measure == Measure::Time { 0 } else { least.min(1) };
    let start = least.saturating_sub(FEWEST_BARS.saturating_sub(needed) / 2).max(lowest);
    let bar = |place: u32| {
        let from = start.checked_add(place * span)?.checked_mul(step)?;
        let to = from.saturating_add(span * step - 1);
        let wins = histogram.range(from..=to).map(|(_, wins)| wins).sum();
        Some(Bar { from, to, labels: [from, to].map(|it| measure.figure(it)), wins })
    };
    (0..needed.max(FEWEST_BARS)).filter_map(bar).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bars_fit_the_screen_and_lose_no_win() {
        for most in [5, 6, 16, 17, 100, u32::MAX] {
            let bars = bars(&BTreeMap::from([(4, 2), (5, 0), (most, 3)]), Measure::Guesses);
            assert!(bars.len() <= MOST_BARS as usize);
            assert_eq!(bars.iter().map(|bar| bar.wins).sum::<usize>(), 5);
        }
    }
}
