//! The view of a fleet that is being placed.

use serde::{Deserialize, Serialize};

use super::chart::{Chart, cell_at, places};
use super::duel::{Curtain, PLAYERS};
use super::waters::ShipView;
use crate::app::new_game::NewGame;
use crate::app::request::Preparation;
use crate::app::views::present::{Heading, Present, Share};
use crate::app::views::remark::{Remark, Tone};
use crate::app::views::rules;
use crate::battleships::CellSet;
use crate::play::battleships::opponent::Opponent;
use crate::play::battleships::options::{board_in, rules_query, with_board};
use crate::play::battleships::placing::{Command, Placing, View};
use crate::play::{Invalid, Mode, Query, Refusal, Resumable};
use crate::saves::Host;

/// The fleet as it lies.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PlacingView {
    /// Of two friends, the one who is placing.
    pub player: Option<usize>,
    pub curtain: Option<Curtain>,
    /// Whether a duel follows, and not a friend's raid.
    pub is_for_duel: bool,
    /// Its hulls are the ships that are placed, which come first in `fleet`.
    pub chart: Chart,
    pub fleet: Vec<ShipView>,
    /// For each ship that is placed, the tiles that it can slide to.
    pub positions: Vec<Vec<usize>>,
    /// For each tile, the tiles that the next ship would take from there, and whether it may.
    pub previews: Vec<(Vec<usize>, bool)>,
    /// Why it may not.
    pub clash: &'static str,
    /// Whether ships are being placed at random, or why that failed.
    pub trouble: Option<Remark>,
    /// The text of its board file, once every ship is placed.
    pub file: Option<String>,
}

/// What a player can do while placing.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum PlacingInput {
    /// Place the next ship from this tile.
    Place(usize),
    /// Have the next ship lie the other way.
    Rotate,
    Undo,
    /// A ship that is placed, and the tile that it is to start from.
    Slide(usize, usize),
    /// Have a ship that is placed lie the other way.
    Turn(usize),
    Shuffle,
    /// The contents of a board file.
    Load(Query),
    Pass,
    TakeSeat,
}

impl Present for Placing {
    type Screen = PlacingView;
    type Input = PlacingInput;

    fn present(&self) -> (Heading, PlacingView) {
        let view = self.view();
        let size = view.history.size();
        let preview = |cell| Some((places(view.ghost(cell)?, size), !view.clashes(cell)));
        let shuffling = || view.is_shuffling.then(|| Tone::Working.say(Preparation::PLACING));
        let screen = PlacingView {
            player: view.player,
            curtain: view.player.filter(|_| view.is_curtained).map(Curtain::before),
            is_for_duel: view.opponent.is_some(),
            chart: Chart::new(&view.history, &view.hulls, CellSet::EMPTY, view.cleared),
            fleet: view.fleet.iter().map(|ship| ShipView::of(ship, &view.history)).collect(),
            positions: (0..view.placed).map(|ship| places(self.positions(ship), size)).collect(),
            previews: size.cells().iter().filter_map(preview).collect(),
            clash: match view.history.rules().no_touching() {
                true => "Ships can't touch, even at a corner.",
                false => "Ships may touch, but not cross.",
            },
            trouble: view.failure.map(|failure| Tone::Bad.say(failure)).or_else(shuffling),
            file: self.board().ok().filter(|_| !view.is_curtained).map(|board| board.to_string()),
        };
        let (title, notes) = title_and_notes(&view);
        (Heading::new(title, &notes, rules::PLACING, &self.summary().house_rules), screen)
    }

    fn command(&self, input: PlacingInput, host: Host) -> Result<Command, Invalid> {
        let cell = |place| cell_at(place, self.view().history.size());
        Ok(match input {
            PlacingInput::Place(place) => Command::Place(cell(place)?),
            PlacingInput::Rotate => Command::Rotate,
            PlacingInput::Undo => Command::Undo,
            PlacingInput::Slide(ship, place) => Command::Slide(ship, cell(place)?),
            PlacingInput::Turn(ship) => Command::Turn(ship),
            PlacingInput::Shuffle => Command::Shuffle((host.seed)()),
            PlacingInput::Load(file) => Command::Load(board_in(&file)?.ok_or("That is no board.")?),
            PlacingInput::Pass => Command::Pass,
            PlacingInput::TakeSeat => Command::TakeSeat,
        })
    }

    fn sequel(&self, host: Host) -> Result<NewGame, Refusal> {
        Ok(self.duel((host.seed)())?.into())
    }

    fn share(&self) -> Result<Share, Refusal> {
        let options = with_board(rules_query(self.view().history.rules()), &self.board()?);
        let text = "I have hidden a fleet. Can you sink it?\n".to_owned();
        Ok(Share { text, mode: "raid", options, command: None })
    }
}

/// Says whose fleet it is, and what it is for.
fn title_and_notes(view: &View) -> (String, Vec<String>) {
    let (title, against) = match (view.player, view.opponent) {
        (Some(player), _) => {
            (format!("{}'s fleet", PLAYERS[player]), Some(Opponent::Friend.to_string()))
        }
        (_, Some(level)) => ("Place your fleet".to_owned(), Some(format!("the {level} computer"))),
        (_, None) => ("Hide a fleet".to_owned(), None),
    };
    let against = against.map(|who| format!("against {who}"));
    (title, [view.history.size().to_string()].into_iter().chain(against).collect())
}
