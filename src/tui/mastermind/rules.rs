//! Wording the rules of one game of Mastermind, in the names that its pegs have.

use crate::play::mastermind::look::Look;
use crate::play::mastermind::variant::Variant;
use crate::support::text::counted;

/// A sentence on what the secret can be.
pub(super) fn of_secret(variant: Variant, look: Look) -> String {
    let pegs = counted(variant.size().pegs(), look.noun(), &look.to_string());
    let repeats = if variant.rules().no_repeats() { "all different" } else { "which may repeat" };
    format!("The secret has {pegs} from {}, {repeats}.", look.range(variant.size()))
}

/// A paragraph on the secret, the guesses and the two marks.
pub(super) fn of_game(variant: Variant, look: Look) -> String {
    let (noun, rules) = (look.noun(), variant.rules());
    let guesses = match (rules.no_repeats(), rules.is_hard()) {
        (_, true) => " This is hard mode: a guess must be a code that could still be the secret.",
        (true, false) => " A guess can't have repeats either.",
        (false, false) => "",
    };
    format!(
        "{}{guesses} A guess gets a ● for every {noun} in the right place, and a ○ for every other \
         that the secret has elsewhere. No {noun} of the secret answers twice, and the marks don't \
         say which they mean.",
        of_secret(variant, look)
    )
}
