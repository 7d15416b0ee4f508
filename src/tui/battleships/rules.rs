//! Wording the rules of one game of Battleships.

use crate::battleships::Rules;
use crate::play::battleships::firing::Firing;

/// What `?` says of the help that a raid and a duel offer.
pub(super) const COACH: &str = "The heat map gives each tile's chance of holding a ship, in \
    percent, with !! for a certainty. The best target (★) isn't always the hottest, because the \
    small ships take longest to find. Either makes the game count as helped. The review is free.";

/// A paragraph on where ships lie, and what the signs of a hit tell.
pub(super) fn of_ships(rules: Rules) -> String {
    let touching = match rules.no_touching() {
        true => "can't touch, even at a corner, so the water round a wreck is marked (~)",
        false => "may touch",
    };
    let hit = match rules.named_hits() {
        true => "A hit names its ship by length: X5, or 3a and 3b where there are two. It",
        false => "A hit (X)",
    };
    format!(
        "Ships lie straight, across or down, and {touching}. {hit} turns into a wreck (#) once the \
         shots so far prove that its ship is a sunk one."
    )
}

/// A sentence or two on what a turn is.
pub(super) fn of_turns(firing: Firing) -> &'static str {
    match firing {
        Firing::InTurn => "A turn is one shot.",
        Firing::Again => "Any new hit earns another shot.",
        Firing::Salvo => {
            "A turn is a volley, with a shot for each ship that you have afloat. Pick its tiles \
             (●), or pick one again to drop it. The last pick fires them all."
        }
    }
}
