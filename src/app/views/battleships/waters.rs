//! One fleet under fire: its board, its ships, what the last turn did, and the grid that is shared.

use serde::Serialize;

use super::chart::{Chart, places};
use crate::app::views::present::Share;
use crate::app::views::remark::{Remark, Tone};
use crate::battleships::{History, Report, Size};
use crate::play::battleships::firing::Move;
use crate::play::battleships::waters::{LastShot, ListedShip, Waters};
use crate::play::{Refusal, Stage, Summary};
use crate::support::text::{counted, shortened, visible};

/// How many moves stand on a line of a shared grid.
const GRID_WIDTH: usize = 10;
/// The most characters of a ship's name in a sentence.
const NAME_WIDTH: usize = 20;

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
}

impl WatersView {
    /// Describes the waters. A turn that hit something has the `tone`, and starts with any `shooter`.
    pub(super) fn of(waters: &Waters, shooter: Option<&str>, tone: Tone) -> Self {
        let (history, shot) = (&waters.history, waters.last_shot.as_ref());
        let remark = |shot: &LastShot| {
            let tone =
                if shot.earlier > 0 || !shot.report.hits().is_empty() { tone } else { Tone::Plain };
            let shooter = shooter.map(|name| format!("{name}: ")).unwrap_or_default();
            tone.say(shooter + &worded_turn(shot, &waters.fleet))
        };
        Self {
            chart: Chart::new(history, &waters.hulls, waters.sunk, waters.cleared),
            fleet: waters.fleet.iter().map(|ship| ShipView::of(ship, history)).collect(),
            tally: tally(history),
            last_turn: shot.map(remark),
            recent: shot.map(|shot| places(shot.covered, history.size())).unwrap_or_default(),
        }
    }
}

impl ShipView {
    /// Describes a ship of the fleet of a `history`.
    pub(super) fn of(ship: &ListedShip, history: &History) -> Self {
        let tag = history.rules().named_hits().then(|| ship.tag.to_string());
        Self { name: visible(&ship.name), tag, length: ship.length(), is_sunk: ship.is_sunk }
    }
}

/// Words what a turn did to a `fleet`, as in `B4 sank Destroyer!`.
fn worded_turn(
    LastShot { made, report, sank, earlier, .. }: &LastShot,
    fleet: &[ListedShip],
) -> String {
    let shot = match (made, earlier) {
        (Move::Volley(tiles), _) => format!("A volley of {}", tiles.len()),
        (Move::Missile(_, target), 0) => target.to_string(),
        (Move::Missile(_, target), _) => format!("{}, {target}", counted(*earlier, "hit", "hits")),
    };
    let named = |name: &str| shortened(&visible(name), NAME_WIDTH);
    let is_lone_shot = report.misses().is_empty() && matches!(made, Move::Missile(..));
    let struck = fleet.iter().find(|ship| report.names().iter().any(|&(_, it)| it == ship.tag));
    match (&sank[..], report.hits().len()) {
        (_, 0) => format!("{shot} missed."),
        ([name], _) => format!("{shot} sank {}!", named(name)),
        ([_, ..], _) => format!("{shot} sank {} ships!", sank.len()),
        (_, 1) if is_lone_shot => match struck {
            Some(ship) => format!("{shot} hit {}!", named(&ship.name)),
            None => format!("{shot} is a hit!"),
        },
        (_, hits) => format!("{shot} hit {}!", counted(hits, "tile", "tiles")),
    }
}

/// Words the lengths afloat, and the lengths sunk.
pub(super) fn tally(history: &History) -> [String; 2] {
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
    let sign = |report: &Report| match (report.sunk().is_empty(), report.hits().is_empty()) {
        (false, _) => "💥",
        (true, false) => "🟧",
        (true, true) => "🟦",
    };
    let line = |reports: &[Report]| reports.iter().map(sign).collect::<String>() + "\n";
    let grid: String = history.reports().chunks(GRID_WIDTH).map(line).collect();
    let text = format!("Parlour · {}: {}\n{grid}", summary.title, summary.standing());
    let share = (summary.stage == Stage::Over).then(|| Share::of(text, summary, seed));
    share.ok_or_else(|| Refusal::new("The game isn't over yet."))
}
