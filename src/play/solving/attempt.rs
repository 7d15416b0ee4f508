//! One attempt at a riddle or a solitaire: its marks, its clock, its help and how it has ended.

use super::worksheet::{Changes, Worksheet};
use crate::play::daily::Daily;
use crate::play::hint_step::HintStep;
use crate::play::outcome::worded_time;
use crate::play::{Category, Identity, Outcome, Query, Refusal, Stage, Summary};

/// How many seconds may pass without a move before the time is saved.
const SAVE_INTERVAL: u32 = 10;

/// What a player, or the clock, can do in either puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Control {
    Undo,
    /// Show the marks that are wrong.
    Check,
    /// Give the next step of a hint.
    Hint,
    GiveUp,
    /// A second has passed with the puzzle in view.
    Tick,
}

/// An attempt. All of it is saved, but for the latest seconds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// The seed of the puzzle. One that the player has brought has none.
    pub seed: Option<u64>,
    pub daily: Option<Daily>,
    pub sheet: Worksheet,
    /// The time as it is saved, and the seconds since then.
    pub seconds: u32,
    pub unsaved_seconds: u32,
    pub is_helped: bool,
    pub is_solved: bool,
    pub is_given_up: bool,
    /// Whether the mistakes are shown, as they are from a check until the next move.
    pub is_checked: bool,
    pub hint: HintStep,
}

impl Attempt {
    /// Starts on a puzzle with so many `cells`.
    pub fn new(cells: usize, seed: Option<u64>, daily: Option<Daily>) -> Self {
        Self { seed, daily, sheet: Worksheet::new(cells), ..Self::default() }
    }

    /// Tells whether it has ended.
    pub fn is_over(&self) -> bool {
        self.is_solved || self.is_given_up
    }

    /// The time so far, in seconds.
    pub fn time(&self) -> u32 {
        self.seconds.saturating_add(self.unsaved_seconds)
    }

    /// The attempt as it is saved.
    pub(in crate::play) fn saved(&self) -> Self {
        Self { unsaved_seconds: 0, ..self.clone() }
    }

    /// Makes a move, which ends any check or hint. Tells whether it changes anything.
    pub(in crate::play) fn make(&mut self, changes: Changes) -> bool {
        self.sheet.make(changes) && self.moved()
    }

    /// Carries out a `control`, given whether there are `mistakes`, and the move of the hint once that
    /// is known. A hint is of no use on top of a mistake, so then it is a check.
    pub(in crate::play) fn control(
        &mut self,
        control: Control,
        mistakes: bool,
        hinted: Option<Changes>,
    ) -> Result<(), Refusal> {
        if control == Control::Tick {
            self.tick();
            return Ok(());
        }
        Refusal::when_over(self.is_over())?;
        match (control, self.hint.next(), hinted) {
            (Control::Undo, ..) => self.sheet.undo().map(|()| _ = self.moved())?,
            (Control::GiveUp, ..) => self.is_given_up = true,
            (Control::Check, ..) => (self.is_checked, self.hint) = (true, HintStep::None),
            _ if mistakes => self.is_checked = true,
            (_, HintStep::Move, changes) => _ = self.make(changes.unwrap_or_default()),
            (_, next, _) => (self.is_checked, self.hint) = (false, next),
        }
        self.is_helped |= matches!(control, Control::Check | Control::Hint);
        self.save_time();
        Ok(())
    }

    /// Ends it with the puzzle solved.
    pub(in crate::play) fn solve(&mut self) {
        self.is_solved = self.moved();
    }

    /// How it has ended, if it has. The `category` is that of any puzzle like it but a daily one.
    pub(in crate::play) fn outcome(&self, category: Category) -> Option<Outcome> {
        self.is_over().then(|| Outcome {
            category: self.daily.map_or(category, Daily::category),
            won: self.is_solved,
            moves: self.seconds,
            helped: self.is_helped,
            date: self.daily.map(Daily::date),
            skill: None,
        })
    }

    /// Sums it up as a game of a `mode` with these `options`, whose puzzle has this `name`.
    pub(in crate::play) fn summary(
        &self,
        mode: &'static str,
        options: Query,
        name: String,
    ) -> Summary {
        let (mode, options) = self.daily.map_or((mode, options), |daily| ("daily", daily.query()));
        let time = worded_time(self.seconds);
        let summary = Summary {
            state: match self {
                Self { is_solved: true, .. } => format!("solved in {time}"),
                Self { is_given_up: true, .. } => format!("gave up after {time}"),
                _ => format!("{time} so far"),
            },
            is_helped: self.is_helped,
            identity: Some(
                self.daily.map_or_else(|| Identity::sole(name.clone()), Daily::identity),
            ),
            daily: self.daily,
            secret_id: Some(name),
            ..Summary::new(mode, options, self.sheet.moves())
        };
        // A puzzle that was brought is kept from the start, as no seed brings it back.
        summary
            .reaching(Stage::Begun, self.is_helped || self.seed.is_none())
            .reaching(Stage::Over, self.is_over())
    }

    /// Counts a second, unless it is over.
    fn tick(&mut self) {
        self.unsaved_seconds += u32::from(!self.is_over());
        if self.unsaved_seconds >= SAVE_INTERVAL {
            self.save_time();
        }
    }

    /// Notes that the marks have changed, and gives `true`.
    fn moved(&mut self) -> bool {
        (self.is_checked, self.hint) = (false, HintStep::None);
        self.save_time();
        true
    }

    /// Has the time so far be saved.
    fn save_time(&mut self) {
        (self.seconds, self.unsaved_seconds) = (self.time(), 0);
    }
}
