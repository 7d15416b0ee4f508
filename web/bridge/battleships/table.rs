//! "Advise me" for its page.

use parlour::battleships::{History, Missile, ShipName};
use parlour::internal::browser::play::battleships::hulls::sunk_hulls;
use parlour::internal::browser::play::battleships::marks::Finding;
use parlour::internal::browser::play::battleships::table::{Command, Table, View};
use parlour::internal::browser::play::{Mode, Resumable};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::attack::{AdviceView, footprints};
use super::chart::{Chart, ShipView, cell_at, chances, places};
use crate::host::Fault;
use crate::page::Page;

/// "Advise me" as the player sees it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct TableView {
    title: String,
    rules: Vec<&'static str>,
    chart: Chart,
    /// The ships by length. One that sank untold still counts as afloat here.
    fleet: Vec<ShipView>,
    is_all_sunk: bool,
    marks: usize,
    heat: Option<Vec<f64>>,
    advice: AdviceView,
    missile: &'static str,
    missiles: Vec<&'static str>,
    footprints: Vec<Vec<usize>>,
    /// In a salvo, how many shots a volley has, and the tiles of it that are marked so far.
    volley: Option<(usize, Vec<usize>)>,
    /// The tiles of the first mark or volley that no layout fits.
    misfit: Option<Vec<usize>>,
    /// The tags that a hit can name, and those or the lengths that a sinking can tell.
    hits: Vec<String>,
    sinkings: Vec<String>,
}

/// What a player can do in "Advise me".
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum TableInput {
    Miss(usize),
    /// A tile, and one of the view's `hits` if the ship was named.
    Hit(usize, Option<String>),
    /// A tile, and one of the view's `sinkings` if the ship was told.
    Sunk(usize, Option<String>),
    Erase(usize),
    Undo,
    Clear,
    Load(String),
    Rearm(isize),
}

impl Page for Table {
    const NAME: &'static str = "table";
    type Input = TableInput;

    fn page(&self) -> impl Serialize {
        let view = self.view();
        let (history, size) = (&view.history, view.history.size());
        let (hits, sinkings) = answers(&view);
        TableView {
            title: self.summary().title,
            chart: Chart::new(history, &sunk_hulls(history), view.sunk, view.cleared),
            fleet: fleet_of(history),
            is_all_sunk: history.afloat().is_empty(),
            marks: history.shot().len(),
            heat: view.heat.as_deref().map(|heat| chances(heat, size)),
            advice: AdviceView::of(view.advice, size),
            missile: view.missile.name(),
            missiles: Missile::all().iter().map(|missile| missile.name()).collect(),
            footprints: footprints(view.missile, size),
            volley: view.volley.map(|(shots, marked)| (shots, places(marked, size))),
            misfit: view.misfit.map(|(_, tiles)| places(tiles, size)),
            hits,
            sinkings,
            rules: view.house_rules,
        }
    }

    fn command(&self, input: TableInput) -> Result<Command, Fault> {
        let history = self.view().history;
        let cell = |place| cell_at(place, history.size());
        let ship = |tag: Option<String>| tag.map(|tag| tag.parse::<ShipName>()).transpose();
        Ok(match input {
            TableInput::Miss(place) => Command::Mark(cell(place)?, Some(Finding::Miss)),
            TableInput::Hit(place, tag) => Command::Name(cell(place)?, Finding::Hit, ship(tag)?),
            TableInput::Sunk(place, tag) => {
                let ship = ship(tag)?;
                let finding = ship.map_or(Finding::SunkUntold, |it| Finding::Sunk(it.length()));
                Command::Name(cell(place)?, finding, ship.filter(|_| history.rules().named_hits()))
            }
            TableInput::Erase(place) => Command::Mark(cell(place)?, None),
            TableInput::Undo => Command::Undo,
            TableInput::Clear => Command::Clear,
            TableInput::Load(name) => Command::Load(name.parse()?),
            TableInput::Rearm(by) => Command::Rearm(by),
        })
    }
}

/// What a hit can tell, and what a sinking can. Sunk ships stay, so that a mark can be corrected.
fn answers(view: &View) -> (Vec<String>, Vec<String>) {
    let fleet = view.history.fleet();
    if view.history.rules().named_hits() {
        let tags: Vec<String> = fleet.names().map(|name| name.to_string()).collect();
        return (tags.clone(), tags);
    }
    let mut lengths = if view.knows_lengths { Vec::new() } else { fleet.lengths().to_vec() };
    lengths.sort_unstable();
    lengths.dedup();
    (Vec::new(), lengths.iter().map(usize::to_string).collect())
}

/// The ships, of which as many of each length are sunk as the marks say.
fn fleet_of(history: &History) -> Vec<ShipView> {
    let mut afloat = history.afloat().to_vec();
    let ship = |name: ShipName| {
        let found = afloat.iter().position(|&length| length == name.length());
        let is_sunk = found.map(|place| afloat.remove(place)).is_none();
        let (length, tag) = (name.length(), name.length().to_string());
        ShipView { name: format!("Ship of {length}"), tag, length, is_sunk }
    };
    history.fleet().names().map(ship).collect()
}
