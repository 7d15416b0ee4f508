//! The view of a puzzle, with the result to share.

use std::iter::repeat_n;

use serde::{Deserialize, Serialize};

use super::coach::CoachView;
use super::draft::{DraftView, EditInput};
use super::pegs::{PegSet, guesses};
use super::row::{Row, rows};
use crate::app::views::cue::Cues;
use crate::app::views::present::{Heading, Present, Reviewed, STREAK_WARNING, Share};
use crate::app::views::remark::{Remark, Tone};
use crate::app::views::rules;
use crate::mastermind::SQUARES;
use crate::play::mastermind::coach::Help;
use crate::play::mastermind::look::Look;
use crate::play::mastermind::options::GameOptions;
use crate::play::mastermind::puzzle::{Cause, Command, Ending, Puzzle, View};
use crate::play::variant::Variant;
use crate::play::{Invalid, Mode, Query, Refusal, Resumable, Stage};
use crate::saves::Host;

/// A puzzle as the player sees it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleView {
    pub set: PegSet,
    pub rows: Vec<Row>,
    pub limit: Option<usize>,
    pub may_lift_limit: bool,
    pub draft: DraftView,
    pub coach: CoachView,
    /// What names it, if it is a daily puzzle.
    pub daily: Option<Query>,
    /// What to ask before any help is taken, while that would end a streak.
    pub help_warning: Option<&'static str>,
    pub ending: Option<PuzzleEnding>,
    /// In a match, what the friend did on the turn that the player has just taken.
    pub rival: Option<Remark>,
}

/// How a puzzle ended.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PuzzleEnding {
    pub verdict: Remark,
    pub secret: Vec<u8>,
}

/// What a player can do in a puzzle.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum PuzzleInput {
    Edit(EditInput),
    Guess,
    Ask(Help),
    LiftLimit,
    GiveUp,
}

impl Present for Puzzle {
    type Screen = PuzzleView;
    type Input = PuzzleInput;

    fn present(&self) -> (Heading, PuzzleView) {
        let (view, summary) = (self.view(), self.summary());
        let (look, count) = (view.draft.look(), view.history.rows().len());
        let set = PegSet::of(Variant::of(&view.history), look);
        let mut heading = Heading::of(&summary, &Vec::from_iter(progress(&view)), rules::PUZZLE);
        heading.rules[0].insert_str(0, &format!("{} ", set.secret));
        heading.giving_up = view.ending.is_none().then_some("Give up, and see the secret?");
        let screen = PuzzleView {
            set,
            rows: rows(&view.history),
            limit: view.limit,
            may_lift_limit: view.limit.is_some(),
            draft: DraftView::of(&view.draft),
            coach: CoachView::of(view.coaching.clone(), look),
            daily: view.daily.map(|daily| daily.query()),
            help_warning: (view.daily.is_some() && !summary.is_helped).then_some(STREAK_WARNING),
            ending: view.ending.map(|ending| PuzzleEnding::of(ending, count)),
            rival: None,
        };
        (heading, screen)
    }

    fn command(&self, input: PuzzleInput, _: Host) -> Result<Command, Invalid> {
        Ok(match input {
            PuzzleInput::Edit(edit) => Command::Edit(edit.edit(&self.view().draft)?),
            PuzzleInput::Guess => Command::Guess,
            PuzzleInput::Ask(help) => Command::Ask(help),
            PuzzleInput::LiftLimit => Command::LiftLimit,
            PuzzleInput::GiveUp => Command::GiveUp,
        })
    }

    /// A puzzle that is untouched takes the options that are asked for. Any other keeps its limit.
    fn arrive(&mut self, options: &Query) -> Result<Option<String>, Invalid> {
        let (facts, summary) = (self.facts(), self.summary());
        let Some(asked) = facts.date.is_none().then(|| GameOptions::read(options)).transpose()?
        else {
            return Ok(None);
        };
        if let Some(seed) =
            facts.seed.filter(|_| summary.stage == Stage::Untouched && !summary.is_helped)
        {
            *self = Self::new(asked, seed);
        }
        let (limit, is_on) = (self.facts().limit, summary.stage != Stage::Over);
        let kept = limit.map_or("no limit".to_owned(), |it| format!("a limit of {}", guesses(it)));
        let differs = is_on && limit != asked.limit.at(facts.variant.size());
        Ok(differs
            .then(|| format!("You have begun this game with {kept}, and it goes on that way.")))
    }

    fn look(&self) -> Option<(usize, Look)> {
        let draft = self.view().draft;
        Some((draft.size().digits(), draft.look()))
    }

    fn cues(&self) -> Option<Cues> {
        Some(Cues::of_ending(self.view().ending.map(|ending| ending.cause == Cause::Won)))
    }

    fn start_review(&self) -> Result<Reviewed, Refusal> {
        self.review().map(Reviewed::Code)
    }

    /// The text has no peg of any guess, so it spoils nothing.
    fn share(&self) -> Result<Share, Refusal> {
        let (view, summary) = (self.view(), self.summary());
        let ending = view.ending.ok_or_else(|| Refusal::new("The game isn't over yet."))?;
        let name = view
            .daily
            .map_or_else(|| format!("Parlour · {}", summary.title), |it| it.shared_name());
        let rows = rows(&view.history);
        let score =
            if ending.cause == Cause::Won { rows.len().to_string() } else { "X".to_owned() };
        let limit = view.limit.map(|limit| format!("/{limit}")).unwrap_or_default();
        let help = if summary.is_helped { ", with help" } else { "" };
        let text = format!(
            "{name}: {score}{limit}{help}\n{}",
            String::from_iter(rows.iter().map(grid_line))
        );
        let (seed, flags) =
            (ending.seed.filter(|_| view.daily.is_none()), Variant::of(&view.history).flags());
        let command = seed.map(|seed| format!("parlour mastermind {flags} --seed {seed}"));
        let command = command.or(view.daily.map(|daily| daily.command()));
        Ok(Share { command, ..Share::of(text, summary, seed.map(u64::from)) })
    }
}

impl PuzzleEnding {
    /// Describes an ending after so many guesses.
    fn of(Ending { cause, secret, .. }: Ending, count: usize) -> Self {
        let verdict = match cause {
            Cause::Won => Tone::Good.say(format!("Cracked in {}!", guesses(count))),
            Cause::GaveUp => Tone::Plain.say("You gave up"),
            Cause::OutOfGuesses => Tone::Plain.say("Out of guesses"),
        };
        Self { verdict, secret: secret.digits().to_vec() }
    }
}

/// Which guess it is, or once it is over, any seed that the player chose or may want.
fn progress(view: &View) -> Option<String> {
    let next = view.history.rows().len() + 1;
    match (view.ending, view.limit) {
        (Some(ending), _) => {
            ending.seed.filter(|_| view.daily.is_none()).map(|seed| format!("Seed {seed}"))
        }
        (None, Some(limit)) => Some(format!("Guess {next} of {limit}")),
        (None, None) => Some(format!("Guess {next}, with no limit")),
    }
}

/// The signs of one row of the shared grid.
fn grid_line(row: &Row) -> String {
    let counts = [row.exact, row.partial, row.pegs.len() - row.exact - row.partial];
    String::from_iter(SQUARES.into_iter().zip(counts).flat_map(|(it, count)| repeat_n(it, count)))
        + "\n"
}
