//! One fleet under fire: its board, its ships, what the last turn did, and the grid that is shared.

use serde::Serialize;

use super::chart::{Chart, places};
use super::turn_report::worded_turn;
use crate::app::views::present::Share;
use crate::app::views::remark::{Remark, Tone};
use crate::battleships::{CellSet, History, Report, Size};
use crate::play::battleships::waters::{ListedShip, Waters};
use crate::play::battleships::wrecks::new_hits;
use crate::play::{Refusal, Stage, Summary};
use crate::support::text::visible;

/// How many moves stand on a line of a shared grid.
const GRID_WIDTH: usize = 10;

/// One fleet under fire.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WatersView {
    pub chart: Chart,
    pub fleet: Vec<ShipView>,
    /// The lengths afloat and the lengths sunk, for where the ships have no room.
    pub tally: [String; 2],
    /// What the latest turn did, and the tiles that it covered.
    pub last_turn: Option<Remark>,
    pub recent: Vec<usize>,
}

/// A ship in a list.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ShipView {
    pub name: String,
    /// What a hit calls it, where hits are named.
    pub tag: Option<String>,
    pub length: usize,
    pub is_sunk: bool,
    /// How it is, in a word.
    pub state: &'static str,
    /// How many of its tiles are hit, if its place shows.
    pub hits: usize,
}

impl WatersView {
    /// Describes the waters. A turn that hit something has the `tone`, and starts with any `shooter`.
    pub(super) fn of(waters: &Waters, shooter: Option<&str>, tone: Tone) -> Self {
        let (history, turn) = (&waters.history, &waters.last_turn);
        let remark = |words: String| {
            let has_hit = turn.iter().any(|shot| !shot.new_hits.is_empty());
            let shooter = shooter.map(|name| format!("{name}: ")).unwrap_or_default();
            if has_hit { tone } else { Tone::Plain }.say(shooter + &words)
        };
        let covered = turn.iter().fold(CellSet::EMPTY, |all, shot| all | shot.report.covered());
        Self {
            chart: Chart::new(history, &waters.hulls, waters.sunk, waters.cleared),
            fleet: waters.fleet.iter().map(|ship| ShipView::of(ship, history)).collect(),
            tally: tally(history),
            last_turn: worded_turn(turn, &waters.fleet).map(remark),
            recent: places(covered, history.size()),
        }
    }
}

impl ShipView {
    /// Describes a ship of the fleet of a `history`.
    pub(super) fn of(ship: &ListedShip, history: &History) -> Self {
        let tag = history.rules().named_hits().then(|| ship.tag.to_string());
        Self {
            name: visible(&ship.name),
            tag,
            length: ship.length(),
            is_sunk: ship.is_sunk,
            state: state(ship),
            hits: ship.hits,
        }
    }
}

/// Says in a word how a `ship` is.
fn state(ship: &ListedShip) -> &'static str {
    match ship {
        ListedShip { is_sunk: true, .. } => "sunk",
        ListedShip { is_in_doubt: true, .. } => "hidden",
        ListedShip { hits: 0, .. } => "afloat",
        _ => "hit",
    }
}

/// Words the lengths afloat, and the lengths sunk. If sinkings are silent, only the hits can be counted.
pub(super) fn tally(history: &History) -> [String; 2] {
    if history.rules().silent_sinkings() {
        let (fleet, hits) = (history.fleet(), history.hits().len());
        let ships = format!("Ships: {}", worded_lengths(fleet.lengths()));
        return [ships, format!("Tiles hit: {hits} of {}", fleet.tiles())];
    }
    let sunk: Vec<usize> = history.reports().iter().flat_map(Report::sunk).copied().collect();
    let afloat = worded_lengths(history.afloat());
    let [afloat, sunk] = match history.reports().iter().map(Report::untold_sinkings).sum::<usize>()
    {
        0 => [afloat, worded_lengths(&sunk)],
        untold => {
            let told =
                if sunk.is_empty() { String::new() } else { worded_lengths(&sunk) + ", and " };
            [
                format!("{afloat}, but for {untold} sunk"),
                format!("{told}{untold} of unknown length"),
            ]
        }
    };
    [format!("Afloat: {afloat}"), format!("Sunk: {sunk}")]
}

/// Words lengths longest first, as in `5, 3, 3` or `2 (x12)`.
fn worded_lengths(lengths: &[usize]) -> String {
    let group = |length: usize| match lengths.iter().filter(|&&other| other == length).count() {
        count @ ..=2 => vec![length.to_string(); count],
        count => vec![format!("{length} (x{count})")],
    };
    let groups: Vec<String> = (1..=Size::MAX_SIDE).rev().flat_map(group).collect();
    if groups.is_empty() { "none".to_owned() } else { groups.join(", ") }
}

/// Shares a game that is over. It has a sign for each move in the order of firing, and so shows no
/// ship's place.
pub(super) fn shared(
    summary: Summary,
    history: &History,
    seed: Option<u64>,
) -> Result<Share, Refusal> {
    let sign =
        |(report, hits): (&Report, CellSet)| match (report.sunk().is_empty(), hits.is_empty()) {
            (false, _) => "💥",
            (true, false) => "🟧",
            (true, true) => "🟦",
        };
    let signs = Vec::from_iter(history.reports().iter().zip(new_hits(history)).map(sign));
    let grid: String = signs.chunks(GRID_WIDTH).map(|line| line.concat() + "\n").collect();
    let text = format!("Parlour · {}: {}\n{grid}", summary.title, summary.standing());
    let share = (summary.stage == Stage::Over).then(|| Share::of(text, summary, seed));
    share.ok_or_else(|| Refusal::new("The game isn't over yet."))
}
