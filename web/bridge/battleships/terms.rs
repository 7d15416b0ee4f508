//! The terms of a game of Battleships as an order, and the form that asks for them.

use parlour::battleships::{Board, FileError, Fleet, Missile, Missiles, Rules, Size};
use parlour::internal::browser::play::Settings;
use parlour::internal::browser::play::battleships::firing::Firing;
use parlour::internal::browser::play::battleships::opponent::Opponent;
use parlour::internal::browser::play::battleships::terms::{DuelMissiles, Terms};
use parlour::internal::browser::play::presets::{BOARD_SIZES, fleets};

use crate::form::{Field, Form, Preset};
use crate::host::Fault;
use crate::order::Order;
use crate::scramble::scramble;

/// Reads the terms. What an order leaves out is as in the classic game.
pub(super) fn terms_in(order: &Order) -> Result<Terms, Fault> {
    let rules = Rules::USUAL.with_no_touching(order.is_on("no-touching")?);
    Ok(Terms {
        size: order.parsed("size")?.unwrap_or(Size::STANDARD),
        fleet: order.parsed("ships")?.unwrap_or_else(Fleet::standard),
        rules: rules.with_named_hits(order.is_on("named-hits")?),
        firing: order.choice("turns", &Firing::PRESETS.map(|(firing, _)| firing))?,
        missiles: order.choice("arms", &DuelMissiles::PRESETS.map(|(missiles, _)| missiles))?,
    })
}

/// Reads who a duel is against.
pub(super) fn opponent_in(order: &Order) -> Result<Opponent, Fault> {
    use Opponent::{Easy, Friend, Hard, Medium};
    order.choice("opponent", &[Medium, Easy, Hard, Friend])
}

/// Reads the board, if there is one.
pub(super) fn board_in(order: &Order) -> Result<Option<Board>, Fault> {
    let read = |text: String| text.parse().map_err(|error: FileError| error.message());
    Ok(order.secret("fleet")?.map(read).transpose()?)
}

/// Adds a board, so that it can't be read at a glance.
pub(crate) fn with_board(order: Order, board: &Board) -> Order {
    order.with("fleet", scramble(&board.to_string()))
}

/// Reads a raid's own list of missiles.
pub(super) fn missiles_in(order: &Order) -> Result<Option<Missiles>, Fault> {
    let Some(names) = order.text("missiles") else { return Ok(None) };
    Ok(Some(Missiles::new(names.split(',').map(str::parse).collect::<Result<Vec<_>, _>>()?)?))
}

/// Adds a raid's own list of missiles.
pub(crate) fn with_missiles(order: Order, missiles: impl Iterator<Item = Missile>) -> Order {
    order.with("missiles", missiles.map(Missile::name).collect::<Vec<_>>().join(","))
}

/// Writes the rules that a solver has to know.
pub(super) fn rules_order(rules: Rules) -> Order {
    let order = Order::default().with_rule("no-touching", rules.no_touching());
    order.with_rule("named-hits", rules.named_hits())
}

/// Writes the board's size, the fleet and the rules.
pub(super) fn sea_order(size: Size, fleet: &Fleet, rules: Rules) -> Order {
    rules_order(rules).with("size", size).with("ships", fleet)
}

/// Writes the terms.
fn order_of(terms: &Terms) -> Order {
    let order = sea_order(terms.size, &terms.fleet, terms.rules);
    order.with_choice("turns", terms.firing).with_choice("arms", terms.missiles)
}

/// The last choices.
pub(super) fn last_order(settings: &Settings) -> Order {
    order_of(&settings.battleships).with_choice("opponent", settings.opponent)
}

/// The form for the mode at `path`.
pub(crate) fn form(path: &str, last: &Settings) -> Form {
    let touching = [
        ("allowed", "Ships may lie side by side."),
        ("not allowed", "No two ships share an edge or a corner."),
    ];
    let hits = [
        ("unnamed", "A hit doesn't say which ship it struck."),
        ("named", "A hit says which ship it struck."),
    ];
    let mut fields = vec![
        Field::typed(("size", "Board"), "Width by height, up to 12x12.", BOARD_SIZES),
        Field::typed(("ships", "Ships"), "Their lengths, with commas.", fleets()),
        Field::rule(("no-touching", "Touching"), touching),
        Field::rule(("named-hits", "Hits"), hits),
    ];
    let turns = Field::choice(("turns", "Turns"), Firing::PRESETS);
    match path {
        "raid" => fields
            .push(Field::seed("The same seed gives the same board. Empty gives a random one.")),
        "advise" => fields.push(turns),
        "duel" => {
            fields.insert(0, Field::choice(("opponent", "Opponent"), Opponent::PRESETS));
            fields.extend([turns, Field::choice(("arms", "Missiles"), DuelMissiles::PRESETS)]);
        }
        _ => {}
    }
    // A preset that differs from the classic game only in what this form doesn't ask is left out.
    let is_asked = |terms: &Terms| {
        path == "duel"
            || (terms.missiles == DuelMissiles::Singles
                && (path == "advise" || terms.firing != Firing::Salvo))
    };
    let presets = Terms::presets().into_iter().filter(|(.., terms)| is_asked(terms));
    let preset = |(name, meaning, terms)| Preset { name, meaning, order: order_of(&terms) };
    Form { presets: presets.map(preset).collect(), fields, order: last_order(last) }
}
