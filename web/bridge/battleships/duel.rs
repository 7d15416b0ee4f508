//! A duel for its page.

use parlour::internal::browser::play::battleships::duel::{Command, Duel, Phase};
use parlour::internal::browser::play::battleships::opponent::Opponent;
use parlour::internal::browser::play::{Mode, Resumable};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::attack::{AttackInput, TurnView, WatersView, grid_lines};
use super::review::session_of;
use crate::host::Fault;
use crate::order::Order;
use crate::page::{InPlay, Page, Share};

/// A duel as the one at the screen sees it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct DuelView {
    title: String,
    rules: Vec<&'static str>,
    /// The side whose view it is, 0 or 1.
    side: usize,
    is_for_two: bool,
    enemy: WatersView,
    own: WatersView,
    helped: bool,
    phase: PhaseView,
    turn: Option<TurnView>,
}

/// What a duel is waiting for.
#[derive(Serialize, Tsify)]
#[serde(tag = "name", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum PhaseView {
    Firing,
    Waiting,
    Curtain,
    Over { winner: usize, by_resignation: bool },
}

/// What a player can do in a duel.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum DuelInput {
    Attack(AttackInput),
    Pass,
    TakeSeat,
}

impl Page for Duel {
    const NAME: &'static str = "duel";
    type Input = DuelInput;

    fn page(&self) -> impl Serialize {
        let (view, summary) = (self.view(), self.summary());
        DuelView {
            title: summary.title,
            rules: summary.house_rules,
            side: view.side,
            is_for_two: view.opponent == Opponent::Friend,
            enemy: WatersView::of(&view.enemy),
            own: WatersView::of(&view.own),
            helped: view.helped,
            phase: match view.phase {
                Phase::Firing => PhaseView::Firing,
                Phase::Waiting => PhaseView::Waiting,
                Phase::Curtain => PhaseView::Curtain,
                Phase::Over(it) => {
                    PhaseView::Over { winner: it.winner, by_resignation: it.by_resignation }
                }
            },
            turn: view.turn.map(|turn| TurnView::of(&turn, view.enemy.history.size())),
        }
    }

    fn command(&self, input: DuelInput) -> Result<Command, Fault> {
        match input {
            DuelInput::Attack(it) => {
                it.command(self.view().enemy.history.size()).map(Command::Attack)
            }
            DuelInput::Pass => Ok(Command::Pass),
            DuelInput::TakeSeat => Ok(Command::TakeSeat),
        }
    }

    fn review(&self) -> Result<InPlay, Fault> {
        Ok(session_of(Self::review(self)?))
    }

    fn share(&self) -> Result<Share, Fault> {
        self.is_over().then_some(()).ok_or("The game isn't over yet.")?;
        let (summary, grid) = (self.summary(), grid_lines(&self.view().enemy.history));
        let text = format!("Parlour · {}: {}\n{grid}", summary.title, summary.state);
        Ok(Share { text, path: "duel", order: Order::default() })
    }
}
