//! The `--left` flag of `odds`: reading its list, and wording the chance of a win.

use super::heat_map::percentage;
use crate::battleships::{Missile, Missiles, Outlook};
use crate::support::text::{counted, grouped, plain_spaces};

/// The most missiles in a list.
const MOST_MISSILES: u16 = 10_000;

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
        (Some(chance), false) if outlook.is_from_trials() => {
            format!(
                "An estimate: the advisor wins {:.0}% of {} trial games {with}.",
                100.0 * chance,
                Outlook::TRIALS
            )
        }
        (Some(chance), false) => {
            format!(
                "An estimate: the best play found wins {}% of games {with}.",
                percentage(chance)
            )
        }
        (None, _) => format!("There is no estimate of the chance of a win {with}."),
    };
    let doubt = match outlook.odds().suspicions() {
        Some(_) => "That rests on the model too",
        None => "The position is too large to search in full",
    };
    format!("{chance}\n{doubt}, so the target isn't proven best.\n")
}
