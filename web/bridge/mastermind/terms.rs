//! The terms of a game of Mastermind as an order, and the form that asks for them.

use parlour::internal::browser::play::Settings;
use parlour::internal::browser::play::mastermind::look::Look;
use parlour::internal::browser::play::mastermind::terms::{Limit, Terms};
use parlour::internal::browser::play::mastermind::variant::Variant;
use parlour::internal::browser::play::presets::CODE_SIZES;
use parlour::mastermind::{Rules, Size};

use crate::form::{Field, Form, Preset};
use crate::host::Fault;
use crate::order::Order;

/// Sets a newcomer's choices.
pub(crate) fn welcome(settings: &mut Settings) {
    settings.mastermind = Terms::of(Variant::BOXED, Look::Colours);
}

/// Reads the terms. What an order leaves out is as in the brief.
pub(super) fn terms_in(order: &Order) -> Result<Terms, Fault> {
    let rules =
        Rules::USUAL.with_no_repeats(order.is_on("no-repeats")?).with_hard(order.is_on("hard")?);
    Ok(Terms {
        variant: Variant::new(order.parsed("size")?.unwrap_or(Size::BRIEF), rules)?,
        look: order.choice("pegs", &Look::PRESETS.map(|(look, _)| look))?,
        limit: order.parsed("limit")?.unwrap_or(Limit::Usual),
    })
}

/// Writes the terms.
pub(super) fn order_of(terms: &Terms) -> Order {
    let (size, rules) = (terms.variant.size(), terms.variant.rules());
    let order = Order::default().with("size", size).with_choice("pegs", terms.look);
    let order =
        order.with_rule("no-repeats", rules.no_repeats()).with_rule("hard", rules.is_hard());
    order.with_some("limit", Some(terms.limit).filter(|&limit| limit != Limit::Usual))
}

/// The last choices.
pub(super) fn last_order(settings: &Settings) -> Order {
    order_of(&settings.mastermind)
}

/// The form for the mode at `path`.
pub(crate) fn form(path: &str, last: &Settings) -> Form {
    let repeats = [
        ("allowed", "A peg may come more than once."),
        ("none", "No peg comes twice, in the secret or in a guess."),
    ];
    let hard = [
        ("off", "Any guess may be played."),
        ("on", "Every guess must fit all the feedback so far."),
    ];
    let looks = Look::PRESETS.map(|(look, meaning)| match look {
        Look::Colours => (look, "Each colour carries its initial."),
        _ => (look, meaning),
    });
    let mut fields = vec![
        Field::typed(("size", "Size"), "Pegs by kinds of peg, up to 8x10.", CODE_SIZES),
        Field::rule(("no-repeats", "Repeats"), repeats),
        Field::rule(("hard", "Hard mode"), hard),
        Field::choice(("pegs", "Pegs"), looks),
    ];
    if path != "codebreak" {
        let hint = "A number up to 99. Empty gives as many as pegs and kinds together.";
        fields.push(Field::typed(("limit", "Guesses"), hint, Limit::PRESETS.into_iter().skip(1)));
    }
    if path == "mastermind" {
        fields.push(Field::seed("The same seed gives the same secret. Empty gives a random one."));
    }
    let preset = |(name, meaning, terms)| Preset { name, meaning, order: order_of(&terms) };
    Form { presets: Terms::PRESETS.map(preset).into(), fields, order: last_order(last) }
}
