//! Placing a fleet, for its page.

use parlour::battleships::CellSet;
use parlour::internal::browser::play::Mode;
use parlour::internal::browser::play::battleships::firing::Firing;
use parlour::internal::browser::play::battleships::opponent::Opponent;
use parlour::internal::browser::play::battleships::placing::{Command, Placing};
use parlour::internal::browser::play::battleships::terms::house_rules;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::chart::{Chart, ShipView, cell_at, places};
use super::raid::link_to_board;
use super::terms::board_in;
use crate::host::{Fault, Shared, fresh_seed};
use crate::keeper;
use crate::order::Order;
use crate::page::{InPlay, Page, Share};

/// The fleet as it lies.
#[derive(Serialize, Tsify)]
struct PlacingView {
    /// Of two friends, the one who is placing.
    player: Option<usize>,
    /// Who the duel is against, in a few words.
    opponent: String,
    rules: Vec<&'static str>,
    chart: Chart,
    fleet: Vec<ShipView>,
    /// For each ship, the tiles that it can slide to.
    berths: Vec<Vec<usize>>,
    /// The text of its board file, once every ship is placed.
    file: Option<String>,
    failure: Option<String>,
}

/// What a player can do while placing.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum PlacingInput {
    /// A ship, and the tile that it is to start from.
    Slide(usize, usize),
    Swing(usize),
    Scatter,
    /// The contents of a board file.
    Load(Order),
    Pass,
}

impl Page for Placing {
    const NAME: &'static str = "placing";
    type Input = PlacingInput;

    fn page(&self) -> impl Serialize {
        let view = self.view();
        let size = view.history.size();
        PlacingView {
            player: view.player,
            opponent: match view.opponent {
                Opponent::Friend => view.opponent.to_string(),
                level => format!("the {level} computer"),
            },
            rules: house_rules(view.history.rules(), Firing::InTurn),
            chart: Chart::new(&view.history, &view.hulls, CellSet::EMPTY, view.cleared),
            fleet: view.fleet.iter().map(ShipView::of).collect(),
            berths: (0..view.placed).map(|ship| places(self.berths(ship), size)).collect(),
            file: self.board().ok().map(|board| board.to_string()),
            failure: view.failure.map(|failure| failure.to_string()),
        }
    }

    fn command(&self, input: PlacingInput) -> Result<Command, Fault> {
        Ok(match input {
            PlacingInput::Slide(ship, place) => {
                Command::Slide(ship, cell_at(place, self.view().history.size())?)
            }
            PlacingInput::Swing(ship) => Command::Swing(ship),
            PlacingInput::Scatter => Command::Scatter(fresh_seed()),
            PlacingInput::Load(order) => {
                Command::Load(board_in(&order)?.ok_or("That is no board.")?)
            }
            PlacingInput::Pass => Command::Pass,
        })
    }

    async fn sequel(&self, saves: &Shared) -> Result<InPlay, Fault> {
        Ok(keeper::begin(self.duel(fresh_seed())?, saves).await)
    }

    fn share(&self) -> Result<Share, Fault> {
        let order = link_to_board(&self.board()?, self.view().history.rules());
        Ok(Share {
            text: "I have hidden a fleet. Can you sink it?\n".to_owned(),
            path: "raid",
            order,
        })
    }
}
