//! The view of "Advise me".

use serde::{Deserialize, Serialize};

use super::attack::AdviceView;
use super::chart::{Chart, cell_at, chances, footprints, names, places};
use super::waters::{ShipView, tally};
use crate::app::views::present::{Heading, Present};
use crate::app::views::remark::Tone;
use crate::app::views::rules;
use crate::battleships::{History, Missile, ShipName, Size};
use crate::play::battleships::advisor_mode::{AdvisorMode, Command, View};
use crate::play::battleships::hulls::sunk_hulls;
use crate::play::battleships::marks::Finding;
use crate::play::battleships::waters::ListedShip;
use crate::play::{Invalid, Mode, Resumable};
use crate::saves::Host;
use crate::support::text::counted;

/// "Advise me" as the player sees it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct AdvisorView {
    pub chart: Chart,
    /// The ships by length. One that sank untold still counts as afloat here, but not in `tally`.
    pub fleet: Vec<ShipView>,
    pub tally: [String; 2],
    pub is_all_sunk: bool,
    pub heat: Option<Vec<f64>>,
    /// Its best tiles are those that aren't marked yet.
    pub advice: AdviceView,
    pub missile: &'static str,
    pub missiles: Vec<&'static str>,
    pub footprints: Vec<Vec<usize>>,
    /// In a salvo, how much of the volley is marked: in words, and as tiles.
    pub volley: Option<(String, Vec<usize>)>,
    /// The tiles of the first mark or volley that no layout fits.
    pub misfit: Vec<usize>,
    /// Whether a mark can be a sinking.
    pub tells_sinkings: bool,
    /// The tags that a hit can name, and those or the lengths that a sinking can tell.
    pub hits: Vec<String>,
    pub sinkings: Vec<String>,
    /// The likeliest of them.
    pub likeliest: Option<String>,
}

/// What a player can do in "Advise me".
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum AdvisorInput {
    Miss(usize),
    /// A tile, and one of the view's `hits` if the ship was named.
    Hit(usize, Option<String>),
    /// A tile, and one of the view's `sinkings` if the ship was told.
    Sunk(usize, Option<String>),
    /// Turn a tile from unknown to a miss, to a hit, and back.
    Cycle(usize),
    Erase(usize),
    Undo,
    Load(String),
    Rearm(isize),
}

impl Present for AdvisorMode {
    type Screen = AdvisorView;
    type Input = AdvisorInput;

    fn present(&self) -> (Heading, AdvisorView) {
        let view = self.view();
        let (history, size) = (&view.history, view.history.size());
        let (hits, sinkings) = answers(&view);
        let screen = AdvisorView {
            chart: Chart::new(history, &sunk_hulls(history), view.sunk, view.cleared),
            fleet: fleet_of(history),
            tally: tally(history),
            is_all_sunk: history.afloat().is_empty(),
            heat: view.heat.as_deref().map(|heat| chances(heat, size)),
            advice: advice(&view),
            missile: view.missile.name(),
            missiles: Missile::all().iter().map(|missile| missile.name()).collect(),
            footprints: footprints(view.missile, size),
            volley: view.volley.map(|(shots, marked)| {
                let words =
                    format!("{} of {} marked", marked.len(), counted(shots, "shot", "shots"));
                (words, places(marked, size))
            }),
            misfit: view.misfit.map(|(_, tiles)| places(tiles, size)).unwrap_or_default(),
            tells_sinkings: !history.rules().silent_sinkings(),
            hits,
            sinkings,
            likeliest: likeliest(history),
        };
        let marks = counted(history.shot().len(), "mark", "marks");
        (Heading::of(&self.summary(), &[marks], rules::ADVISOR), screen)
    }

    fn command(&self, input: AdvisorInput, _: Host) -> Result<Command, Invalid> {
        let history = self.view().history;
        let cell = |place| cell_at(place, history.size());
        let ship = |tag: Option<String>| tag.map(|tag| tag.parse::<ShipName>()).transpose();
        Ok(match input {
            AdvisorInput::Miss(place) => Command::Mark(cell(place)?, Some(Finding::Miss)),
            AdvisorInput::Hit(place, tag) => Command::Name(cell(place)?, Finding::Hit, ship(tag)?),
            AdvisorInput::Sunk(place, tag) => {
                let ship = ship(tag)?;
                let finding = ship.map_or(Finding::SunkUntold, |it| Finding::Sunk(it.length()));
                Command::Name(cell(place)?, finding, ship.filter(|_| history.rules().named_hits()))
            }
            AdvisorInput::Cycle(place) => Command::Cycle(cell(place)?),
            AdvisorInput::Erase(place) => Command::Mark(cell(place)?, None),
            AdvisorInput::Undo => Command::Undo,
            AdvisorInput::Load(name) => Command::Load(name.parse()?),
            AdvisorInput::Rearm(by) => Command::Rearm(by),
        })
    }
}

/// The advice, or else the mark that doesn't fit, or that the fleet is sunk.
fn advice(view: &View) -> AdviceView {
    let size = view.history.size();
    let mut advice = AdviceView::of(view.advice.clone(), size);
    let marked = view.volley.map(|(_, marked)| places(marked, size)).unwrap_or_default();
    advice.best.retain(|place| !marked.contains(place));
    if let Some((_, tiles)) = view.misfit {
        let mend = match (view.history.rules().silent_sinkings(), view.history.as_if_silent()) {
            (true, _) => "Undo or correct a mark.",
            (_, Some(_)) if !view.history.hits().is_empty() => {
                "Correct a mark or add a sinking. If none are told, start anew with silent sinkings."
            }
            _ => "Undo or correct a mark, or add a hit or a sinking that you forgot.",
        };
        advice.remark = Tone::Bad.say(format!("No layout fits {}. {mend}", names(tiles)));
    } else if view.history.afloat().is_empty() {
        advice.remark = Tone::Good.say("The whole fleet is sunk!");
    }
    advice
}

/// What a hit can tell, and what a sinking can. Sunk ships stay, so that a mark can be corrected.
fn answers(view: &View) -> (Vec<String>, Vec<String>) {
    let (fleet, rules) = (view.history.fleet(), view.history.rules());
    if rules.named_hits() {
        let tags: Vec<String> = fleet.names().map(|name| name.to_string()).collect();
        return (tags.clone(), if rules.silent_sinkings() { Vec::new() } else { tags });
    }
    let asks_length = !view.knows_lengths && !rules.silent_sinkings();
    let is_offered = |length: &usize| asks_length && fleet.lengths().contains(length);
    (Vec::new(), (1..=Size::MAX_SIDE).filter(is_offered).map(|it| it.to_string()).collect())
}

/// The ship that is under fire, or else one that is whole. Without names it is the shortest afloat.
fn likeliest(history: &History) -> Option<String> {
    if !history.rules().named_hits() {
        return history.afloat().iter().min().map(usize::to_string);
    }
    let hits_on = |ship| history.names().filter(|&(_, name)| name == ship).count();
    let rank = |&ship: &ShipName| (hits_on(ship) >= ship.length(), hits_on(ship) == 0);
    history.fleet().names().min_by_key(rank).map(|ship| ship.to_string())
}

/// The ships, of which as many of each length are sunk as the marks say.
fn fleet_of(history: &History) -> Vec<ShipView> {
    let mut afloat = history.afloat().to_vec();
    let ship = |tag: ShipName| {
        let is_sunk =
            afloat.iter().position(|&it| it == tag.length()).map(|it| afloat.remove(it)).is_none();
        let (name, is_in_doubt) =
            (format!("Ship of {}", tag.length()), history.rules().silent_sinkings());
        ShipView {
            tag: None,
            ..ShipView::of(&ListedShip { name, tag, is_sunk, is_in_doubt, hits: 0 }, history)
        }
    };
    history.fleet().names().map(ship).collect()
}
