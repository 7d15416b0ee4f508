//! The view of a duel, and the curtain that two friends pass the screen behind.

use serde::{Deserialize, Serialize};

use super::attack::{AttackInput, TurnView};
use super::duel_ending::DuelEnding;
use super::waters::{WatersView, shared};
use crate::app::views::cue::Cues;
use crate::app::views::present::{Heading, Present, Reviewed, Share};
use crate::app::views::remark::{Remark, Tone};
use crate::app::views::rules;
use crate::play::battleships::duel::{self, Command, Duel, Ending, View};
use crate::play::battleships::opponent::Opponent;
use crate::play::battleships::shown_fleet::ShownFleet;
use crate::play::house_rule::HouseRule;
use crate::play::matches::race::Race;
use crate::play::{Invalid, Mode, Refusal, Resumable};
use crate::saves::Host;
use crate::support::text::{capitalised, counted};

/// What two friends are called.
pub(super) const PLAYERS: [&str; 2] = ["Player 1", "Player 2"];

/// A duel as the one at the screen sees it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DuelView {
    /// The side whose view it is, 0 or 1.
    pub side: usize,
    /// What the other side is called, if it is a friend at this screen.
    pub friend: Option<&'static str>,
    pub enemy: WatersView,
    pub own: WatersView,
    pub phase: Phase,
    pub curtain: Option<Curtain>,
    /// What it is waiting for, or how it ended.
    pub status: Remark,
    pub turn: Option<TurnView>,
    pub ending: Option<DuelEnding>,
}

/// What a duel is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    Firing,
    /// The other side is to fire: the computer by itself, or a friend once the screen is passed.
    Waiting,
    Curtain,
    Over,
}

/// What hides every fleet while two friends pass the screen.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Curtain {
    /// The player who is to come, 0 or 1.
    pub side: usize,
    pub title: String,
    pub warning: String,
    /// The words with which that player lifts it.
    pub lift: String,
}

/// What a player can do in a duel.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum DuelInput {
    Attack(AttackInput),
    Pass,
    TakeSeat,
}

impl Curtain {
    /// The curtain before the turn of one `side`.
    pub(super) fn before(side: usize) -> Self {
        let title = format!("{}'s turn", PLAYERS[side]);
        let warning = format!("{}, look away.", PLAYERS[1 - side]);
        Self { side, title, warning, lift: format!("I am player {}", side + 1) }
    }
}

impl Present for Duel {
    type Screen = DuelView;
    type Input = DuelInput;

    fn present(&self) -> (Heading, DuelView) {
        let view = self.view();
        let (side, is_for_two) = (view.side, view.opponent == Opponent::Friend);
        let [you, other] =
            if is_for_two { [PLAYERS[side], PLAYERS[1 - side]] } else { ["You", "the computer"] };
        let mut screen =
            DuelView::of(&view, [you, other], if is_for_two { other } else { "Computer" });
        screen.ending = screen.ending.map(|ending| ending.in_series(self, view.opponent));
        if is_for_two {
            screen.friend = Some(other);
            if screen.phase == Phase::Waiting {
                screen.status = Tone::Soft.say("Your turn is over.");
            }
        }
        let notes = [you.to_owned(), counted(view.enemy.shots, "shot", "shots")];
        let heading = Heading::of(&self.summary(), &notes[usize::from(!is_for_two)..], rules::DUEL);
        let giving_up = view.turn.is_some().then_some("Give up this duel?");
        (
            Heading {
                giving_up,
                can_review: heading.can_review && view.enemy.shots > 0,
                ..heading
            },
            screen,
        )
    }

    fn command(&self, input: DuelInput, _: Host) -> Result<Command, Invalid> {
        match input {
            DuelInput::Attack(it) => {
                it.command(self.view().enemy.history.size()).map(Command::Attack)
            }
            DuelInput::Pass => Ok(Command::Pass),
            DuelInput::TakeSeat => Ok(Command::TakeSeat),
        }
    }

    /// Two friends take turns at the screen, so its hits are counted whoever has made them.
    fn cues(&self) -> Option<Cues> {
        let view = self.view();
        Some(if view.opponent == Opponent::Friend {
            view.cues().of_both_sides()
        } else {
            view.cues()
        })
    }

    fn remembers(&self) -> bool {
        Duel::remembers(self)
    }

    fn recall(&mut self, fleets: &[ShownFleet]) {
        Duel::recall(self, fleets);
    }

    fn start_review(&self) -> Result<Reviewed, Refusal> {
        self.review().map(Reviewed::Sea)
    }

    fn share(&self) -> Result<Share, Refusal> {
        shared(self.summary(), &self.view().enemy.history, None)
    }
}

impl DuelView {
    /// Describes a duel, given what the viewer and the other side are called in a sentence, and the other's
    /// `label` before its shots.
    fn of(view: &View, names: [&str; 2], label: &str) -> Self {
        Self {
            side: view.side,
            friend: None,
            enemy: WatersView::of(&view.enemy, Some(names[0]), Tone::Good),
            own: WatersView::of(&view.own, Some(label), Tone::Bad),
            phase: match view.phase {
                duel::Phase::Firing => Phase::Firing,
                duel::Phase::Waiting => Phase::Waiting,
                duel::Phase::Curtain => Phase::Curtain,
                duel::Phase::Over(_) => Phase::Over,
            },
            curtain: (view.phase == duel::Phase::Curtain).then(|| Curtain::before(view.side)),
            status: status(view, names),
            turn: view.turn.as_ref().map(|turn| TurnView::of(turn, view.enemy.history.size())),
            ending: DuelEnding::of(view, names),
        }
    }
}

impl View {
    /// How often each moment has come that effects mark.
    pub(in crate::app::views) fn cues(&self) -> Cues {
        let won = match self.phase {
            duel::Phase::Over(ending) => Some(ending.winner == self.side),
            _ => None,
        };
        Cues::of_ending(won).with_waters(&self.enemy, Some(&self.own))
    }
}

/// The heading and the view of a `race` against a `friend`, under some `house_rules`.
pub(in crate::app::views) fn race_view(
    race: &Race,
    friend: &str,
    house_rules: &[HouseRule],
) -> (Heading, DuelView) {
    let view = race.view();
    let mut screen = DuelView::of(&view, ["You", friend], &capitalised(friend));
    let shots = counted(view.enemy.shots, "shot", "shots");
    match view.phase {
        _ if race.is_live() => {}
        duel::Phase::Over(Ending { by_resignation: false, .. }) => {
            (screen.status, screen.ending) =
                (Tone::Good.say(format!("Fleet sunk in {shots}!")), None);
        }
        duel::Phase::Firing => {
            screen.status =
                Tone::Soft.say(format!("Your shot. {} fires later.", capitalised(friend)))
        }
        _ => {}
    }
    let heading = Heading {
        help_note: race.is_helped().then_some("helped"),
        giving_up: view.turn.is_some().then_some("Give up this round?"),
        ..Heading::new(String::new(), &[shots], rules::RACE, house_rules)
    };
    (heading, screen)
}

/// Says what a duel is waiting for or how it ended, given what the viewer and the other side are called.
fn status(view: &View, [you, other]: [&str; 2]) -> Remark {
    let Ending { winner, by_resignation } =
        match (view.phase, view.turn.as_ref().and_then(|it| it.volley)) {
            (duel::Phase::Over(ending), _) => ending,
            (duel::Phase::Waiting, _) => {
                return Tone::Soft.say(format!("{} is aiming…", capitalised(other)));
            }
            (_, None) => return Tone::Soft.say("Your shot."),
            (_, Some(volley)) => {
                let shots = counted(volley.shots, "shot", "shots");
                return Tone::Soft.say(format!("{} of {shots} picked.", volley.picked.len()));
            }
        };
    let has_won = winner == view.side;
    let (shots, [winner, loser]) =
        if has_won { (view.enemy.shots, [you, other]) } else { (view.own.shots, [other, you]) };
    let (shots, [winner, loser]) =
        (counted(shots, "shot", "shots"), [winner, loser].map(capitalised));
    if has_won { Tone::Good } else { Tone::Plain }.say(
        match (by_resignation, has_won, PLAYERS.contains(&you)) {
            (true, ..) => format!("{loser} gave up"),
            (_, _, true) => format!("{winner} wins in {shots}!"),
            (_, true, _) => format!("You win in {shots}!"),
            _ => format!("{winner} wins in {shots}"),
        },
    )
}
