//! The forms that ask what a new game of Mastermind is to be.

use crate::mastermind::Size;
use crate::play::mastermind::codebreak::Codebreak;
use crate::play::mastermind::puzzle::Puzzle;
use crate::play::presets::CODE_SIZES;
use crate::support::glibc::parse_seed;
use crate::tui::kit::{Context, Field, Form, Next};

/// The answer that keeps the limit on guesses.
const LIMITED: &str = "limited";
/// The answer that lifts it.
const UNLIMITED: &str = "unlimited";

/// Asks for the size, limit and seed of a puzzle, which `begin` then starts.
pub(super) fn new_puzzle(cx: &Context, begin: fn(Puzzle, &mut Context) -> Next) -> Form<3> {
    let settings = cx.settings();
    let limits = [
        (LIMITED, "As many guesses as there are pegs and digits together."),
        (UNLIMITED, "Guess until you find it, or give up."),
    ];
    let fields = [
        size_field(settings.code_size),
        Field::choice("Guesses", if settings.limits_guesses { LIMITED } else { UNLIMITED })
            .options(limits),
        Field::seed().accepting(|sign| matches!(sign, '0'..='9' | '-')),
    ];
    Form::new("New game of Mastermind", "play", fields, move |[size, limit, seed], cx| {
        let (size, is_limited) = (size.parse()?, limit == LIMITED);
        let seed = if seed.is_empty() { (cx.fresh_seed)() } else { parse_seed(seed)? };
        cx.remember(|settings| (settings.code_size, settings.limits_guesses) = (size, is_limited));
        Ok(begin(Puzzle::new(size, seed, is_limited), cx))
    })
}

/// Asks for the size of the player's secret, in a game that `begin` then starts.
pub(super) fn new_codebreak(cx: &Context, begin: fn(Codebreak, &mut Context) -> Next) -> Form<1> {
    Form::new("Break my code", "start", [size_field(cx.settings().code_size)], move |[size], cx| {
        let size = size.parse()?;
        let game = Codebreak::new(size)?;
        cx.remember(|settings| settings.code_size = size);
        Ok(begin(game, cx))
    })
}

/// The field for a size.
fn size_field(size: Size) -> Field {
    Field::numeric("Size", size).options(CODE_SIZES).hint("Or type PEGSxDIGITS, up to 8x10.")
}
