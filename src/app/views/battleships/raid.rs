//! The view of a raid.

use serde::{Deserialize, Serialize};

use super::attack::{AttackInput, TurnView};
use super::waters::{WatersView, shared};
use crate::app::views::cue::Cues;
use crate::app::views::present::{Heading, Present, Reviewed, Share};
use crate::app::views::remark::{Remark, Tone};
use crate::app::views::rules;
use crate::play::battleships::options::GameOptions;
use crate::play::battleships::raid::{Cause, Command, Raid};
use crate::play::{Invalid, Mode, Refusal, Resumable};
use crate::saves::Host;
use crate::support::text::counted;

/// A raid as the player sees it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RaidView {
    pub waters: WatersView,
    /// There is either a turn or a verdict.
    pub turn: Option<TurnView>,
    pub verdict: Option<Remark>,
    /// Whether it has ended with ships afloat that the player hasn't seen.
    pub hides_survivors: bool,
}

/// What a player can do in a raid.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum RaidInput {
    Attack(AttackInput),
    Reveal,
}

impl Present for Raid {
    type Screen = RaidView;
    type Input = RaidInput;

    fn present(&self) -> (Heading, RaidView) {
        let view = self.view();
        let fired = counted(view.waters.shots, "missile", "missiles");
        let seed = view.ending.and_then(|ending| ending.seed).map(|seed| format!("seed {seed}"));
        let notes = Vec::from_iter([format!("{fired} fired")].into_iter().chain(seed));
        let giving_up = view.ending.is_none().then_some("Give up this raid?");
        let screen = RaidView {
            waters: WatersView::of(&view.waters, None, Tone::Good),
            turn: view.turn.map(|turn| TurnView::of(&turn, view.waters.history.size())),
            verdict: view.ending.map(|ending| match ending.cause {
                Cause::Won => Tone::Good.say(format!("Fleet sunk with {fired}!")),
                Cause::GaveUp => Tone::Plain.say("You gave up"),
                Cause::OutOfMissiles => Tone::Plain.say("Out of missiles"),
            }),
            hides_survivors: view.ending.is_some_and(|ending| ending.hides_survivors),
        };
        (Heading { giving_up, ..Heading::of(&self.summary(), &notes, rules::RAID) }, screen)
    }

    fn command(&self, input: RaidInput, _: Host) -> Result<Command, Invalid> {
        match input {
            RaidInput::Attack(it) => {
                it.command(self.view().waters.history.size()).map(Command::Attack)
            }
            RaidInput::Reveal => Ok(Command::Reveal),
        }
    }

    fn cues(&self) -> Option<Cues> {
        let view = self.view();
        Some(
            Cues::of_ending(view.ending.map(|it| it.cause == Cause::Won))
                .with_waters(&view.waters, None),
        )
    }

    fn start_review(&self) -> Result<Reviewed, Refusal> {
        self.review().map(Reviewed::Sea)
    }

    fn share(&self) -> Result<Share, Refusal> {
        let view = self.view();
        let (history, seed) = (&view.waters.history, view.ending.and_then(|ending| ending.seed));
        let flags = GameOptions::of(history).flags();
        let command = seed.map(|seed| format!("parlour battleships --seed {seed} {flags}"));
        Ok(Share { command, ..shared(self.summary(), history, seed)? })
    }
}
