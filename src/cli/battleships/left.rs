//! The `--left` flag of `odds`: reading its list, and wording the chance of a win.

use super::heat_map::percentage;
use crate::battleships::{Estimate, Missile, Missiles, Outlook};
use crate::support::text::{counted, grouped, plain_spaces};

/// The most missiles in a list.
const MOST_MISSILES: u16 = 10_000;

/// The steps from 0 to 1 in which JSON gives the figures of trial games.
const TRIAL_STEPS: f64 = 1000.0;

/// Reads the names of missiles, joined by commas.
pub(super) fn parse(text: &str) -> Result<Missiles, String> {
    let text = plain_spaces(text);
    let count = text.split(',').count();
    if count > MOST_MISSILES.into() {
        let (count, most) = (counted(count, "missile", "missiles"), grouped(MOST_MISSILES));
        return Err(format!("--left has {count}, and takes at most {most}."));
    }
    let read = |(name, number): (&str, usize)| match name.trim() {
        "" => {
            Err(format!("Missile {number} of --left is empty. Give one of {}.", Missile::names()))
        }
        name => name.parse().map_err(|error| format!("Missile {number} of --left: {error}")),
    };
    let missiles: Vec<Missile> = text.split(',').zip(1..).map(read).collect::<Result<_, _>>()?;
    Missiles::new(missiles).map_err(|error| error.to_string())
}

/// The chance of a win and its standard error, for JSON. An estimate is rounded to what it can claim.
pub(super) fn figures(outlook: &Outlook) -> [Option<f64>; 2] {
    let Some(trials) = outlook.trials() else { return [outlook.win_chance(), None] };
    let steps =
        [(trials.chance * TRIAL_STEPS).round(), (trials.standard_error * TRIAL_STEPS).ceil()];
    steps.map(|steps| Some(steps / TRIAL_STEPS))
}

/// Words the chance of winning with the missiles `left`, and how sure that is.
pub(super) fn worded(outlook: &Outlook, left: &Missiles) -> String {
    let with = format!("with {}", counted(left.iter().len(), "missile", "missiles"));
    let chance = match (outlook.win_chance(), outlook.is_proven()) {
        (Some(1.0), true) => return format!("Proven: the best play is certain to win {with}.\n"),
        (Some(0.0), true) => return format!("Proven: no play can win {with}.\n"),
        (Some(chance), true) => {
            return format!(
                "Proven: the best play wins {}% of games {with}.\n",
                percentage(chance)
            );
        }
        (Some(chance), false) => match outlook.trials() {
            Some(Estimate { standard_error, games, .. }) => format!(
                "An estimate: the advisor wins {:.0}% of {} trial games {with}.\n\
                 Its standard error is {:.1} percentage points.",
                100.0 * chance,
                grouped(games as u64),
                100.0 * standard_error
            ),
            None => format!(
                "An estimate: the best play found wins {}% of games {with}.",
                percentage(chance)
            ),
        },
        (None, _) => format!("There is no estimate of the chance of a win {with}."),
    };
    let doubt = match outlook.odds().suspicions() {
        Some(_) => "That rests on the model too",
        None => "The position is too large to search in full",
    };
    format!("{chance}\n{doubt}, so the target isn't proven best.\n")
}
