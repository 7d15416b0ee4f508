//! What the views of a riddle and a solitaire have in common: the clock, the hint and the ending.

use serde::Serialize;

use super::present::{Heading, STREAK_WARNING, Share};
use super::remark::{Remark, Tone};
use crate::play::hint_step::HintStep;
use crate::play::solving::attempt::Attempt;
use crate::play::{Query, Refusal, Summary, worded_time};
use crate::support::text::counted;

/// How an attempt stands.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct AttemptView {
    pub can_undo: bool,
    /// What a check or a hint has to say.
    pub remarks: Vec<Remark>,
    /// What names it, if it is a daily puzzle.
    pub daily: Option<Query>,
    /// What to ask before any help is taken, while that would end a streak.
    pub help_warning: Option<&'static str>,
    /// How it ended, if it has.
    pub verdict: Option<Remark>,
}

/// A hint in words: where to look, and what follows there.
pub(super) type Hint = (String, String);

impl AttemptView {
    /// Describes an `attempt` whose check has found so many `mistakes`, with its `hint` once that is known.
    pub(super) fn of(attempt: &Attempt, mistakes: usize, hint: Option<Hint>) -> Self {
        let remarks = match (attempt.hint, hint) {
            _ if attempt.is_over() => Vec::new(),
            _ if attempt.is_checked && mistakes == 0 => vec![Tone::Good.say("No mistakes so far.")],
            _ if attempt.is_checked => {
                vec![Tone::Bad.say(format!("{} wrong.", counted(mistakes, "mark is", "marks are")))]
            }
            (HintStep::None, _) => Vec::new(),
            (_, None) => vec![Tone::Working.say("Thinking")],
            (HintStep::Where, Some((pointer, _))) => {
                vec![Tone::Plain.say(pointer), Tone::Soft.say("Ask again for the reason.")]
            }
            (_, Some((_, text))) => {
                vec![Tone::Plain.say(text), Tone::Soft.say("Ask again to mark it.")]
            }
        };
        let solved = || Tone::Good.say(format!("Solved in {}!", worded_time(attempt.time())));
        let verdict = if attempt.is_solved { solved() } else { Tone::Plain.say("You gave up") };
        Self {
            can_undo: attempt.sheet.moves() > 0,
            remarks,
            daily: attempt.daily.map(|daily| daily.query()),
            help_warning: (attempt.daily.is_some() && !attempt.is_helped).then_some(STREAK_WARNING),
            verdict: attempt.is_over().then_some(verdict),
        }
    }
}

/// The heading of an `attempt` at the game of a `summary`. Its note is the time, or once it is over,
/// any seed that the player may want.
pub(super) fn heading(attempt: &Attempt, summary: &Summary, rules: &[&str]) -> Heading {
    let seed = attempt.seed.filter(|_| attempt.daily.is_none()).map(|seed| format!("Seed {seed}"));
    let note = if attempt.is_over() { seed } else { Some(worded_time(attempt.time())) };
    Heading {
        giving_up: (!attempt.is_over()).then_some("Give up, and see the answer?"),
        can_review: false,
        ..Heading::of(summary, &Vec::from_iter(note), rules)
    }
}

/// The result of an `attempt` for a friend, with a link to its puzzle. The `command` opens that puzzle
/// once its seed is added.
pub(super) fn share(
    attempt: &Attempt,
    summary: Summary,
    command: Option<String>,
) -> Result<Share, Refusal> {
    let name =
        attempt.daily.map_or_else(|| format!("Parlour · {}", summary.title), |it| it.shared_name());
    let text = match attempt.is_over() {
        true => format!("{name}: {}\n", summary.standing()),
        false => format!("{name}. Can you solve it?\n"),
    };
    let seed = attempt.seed.filter(|_| attempt.daily.is_none());
    let command = command.zip(seed).map(|(command, seed)| format!("{command} --seed {seed}"));
    Ok(Share {
        command: command.or(attempt.daily.map(|it| it.command())),
        ..Share::of(text, summary, seed)
    })
}
