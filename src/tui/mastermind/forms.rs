//! The forms that ask what a new game of Mastermind is to be.

use crate::mastermind::Rules;
use crate::play::Settings;
use crate::play::mastermind::codebreak::Codebreak;
use crate::play::mastermind::hiding::Hiding;
use crate::play::mastermind::look::Look;
use crate::play::mastermind::puzzle::Puzzle;
use crate::play::mastermind::terms::{Limit, Terms};
use crate::play::mastermind::variant::Variant;
use crate::play::presets::CODE_SIZES;
use crate::support::glibc::parse_seed;
use crate::support::text::ungrouped;
use crate::tui::kit::{Context, Field, Form, FormError, Next, Switch, chosen};

/// The rule on repeats.
const NO_REPEATS: Switch = Switch {
    label: "Repeats",
    off: ("allowed", "A peg may come more than once."),
    on: ("none", "No peg comes twice, in the secret or in a guess."),
};
/// The rule on guesses.
const HARD: Switch = Switch {
    label: "Hard mode",
    off: ("off", "Any guess may be played."),
    on: ("on", "Every guess must fit all the feedback so far."),
};
/// Where the secret comes from.
const FRIEND_HIDES: Switch = Switch {
    label: "Secret",
    off: ("random", "Parlour draws the secret."),
    on: (
        "from a friend",
        "Two players: one hides a code, and the other finds it. It isn't counted.",
    ),
};

/// Asks for the terms and the secret of a puzzle. `begin` then starts it, or `hide` has a friend
/// set the secret.
pub(super) fn new_puzzle(
    settings: &Settings,
    begin: fn(Puzzle, &mut Context) -> Next,
    hide: fn(Hiding) -> Next,
) -> Form<8> {
    let [size, repeats, hard, look, limit] = fields(&settings.mastermind);
    let seed = Field::seed().accepting(|sign| matches!(sign, '0'..='9' | '-'));
    let secret = FRIEND_HIDES.field(settings.friend_hides);
    let all = [Field::preset(), size, repeats, hard, look, limit, secret, seed];
    let form = Form::new("New game of Mastermind", "play", all, move |answers, cx| {
        let [_, size, repeats, hard, look, limit, secret, seed] = answers;
        let (variant, look) = variant_and_look([size, repeats, hard, look])?;
        let terms = Terms { variant, look, limit: limit.parse()? };
        let seed = match (FRIEND_HIDES.is_on(secret), seed) {
            (true, "") => None,
            (true, _) => return Err("A friend's secret has no seed, so leave that empty.".into()),
            (false, "") => Some((cx.fresh_seed)()),
            (false, _) => Some(parse_seed(&ungrouped(seed))?),
        };
        cx.remember(|settings| {
            (settings.mastermind, settings.friend_hides) = (terms, seed.is_none())
        });
        Ok(seed
            .map_or_else(|| hide(Hiding::new(terms)), |seed| begin(Puzzle::new(terms, seed), cx)))
    });
    form.with_presets(Terms::PRESETS, fields)
}

/// Asks about the player's secret, in a game that `begin` then starts.
pub(super) fn new_codebreak(cx: &Context, begin: fn(Codebreak, &mut Context) -> Next) -> Form<5> {
    let [size, repeats, hard, look, _] = fields(&cx.settings().mastermind);
    let all = [Field::preset(), size, repeats, hard, look];
    let form = Form::new("Break my code", "start", all, move |[_, answers @ ..], cx| {
        let (variant, look) = variant_and_look(answers)?;
        let game = Codebreak::new(variant, look);
        cx.remember(|settings| settings.choose_look(variant, look));
        Ok(begin(game, cx))
    });
    form.with_presets(Terms::PRESETS, fields)
}

/// The fields for a game's terms.
fn fields(terms: &Terms) -> [Field; 5] {
    let (size, rules) = (terms.variant.size(), terms.variant.rules());
    [
        Field::numeric("Size", size).options(CODE_SIZES).hint("Or type PEGSxDIGITS, up to 8x10."),
        NO_REPEATS.field(rules.no_repeats()),
        HARD.field(rules.is_hard()),
        Field::choice("Pegs", terms.look).options(Look::PRESETS),
        Field::numeric("Guesses", terms.limit).options(Limit::PRESETS).hint("Or type a number."),
    ]
}

/// Reads the answers on the size, the two rules and the look.
fn variant_and_look([size, repeats, hard, look]: [&str; 4]) -> Result<(Variant, Look), FormError> {
    let rules = Rules::USUAL.with_no_repeats(NO_REPEATS.is_on(repeats)).with_hard(HARD.is_on(hard));
    Ok((Variant::new(size.parse()?, rules)?, chosen(&Look::PRESETS, look)?))
}
