//! Putting a row of the statistics into words. A result stores its category as terse text, and text
//! that this release doesn't know is shown as it is.

use crate::mastermind::{Rules, Size};
use crate::play::Category;
use crate::play::battleships::raid::SET_BOARD;
use crate::play::daily::Series;
use crate::play::house_rule::NO_REPEATS;
use crate::play::mastermind::look::Look;
use crate::play::mastermind::naming::usual_wording;
use crate::play::variant::Variant;
use crate::support::text::{capitalised, counted, whole_number};

/// What the games of a category are called.
pub(super) fn name(category: &Category) -> String {
    let variant = variant_of(category);
    let preset = variant.filter(|variant| variant.preset_name().is_some());
    match (category.mode.as_str(), preset) {
        ("daily", Some(preset)) => format!("Daily {}", preset.name(Look::default())),
        (_, Some(preset)) => preset.title(Look::default()),
        ("mastermind", _) if variant.is_some() => "Mastermind".to_owned(),
        ("daily", _) => format!("Daily {}", capitalised(&category.variant)),
        ("raid", _) if category.variant == SET_BOARD => "Raid on a set board".to_owned(),
        (mode, _) => format!("{} {}", capitalised(mode), category.variant),
    }
}

/// What else sets them apart, each in a few words.
pub(super) fn settings(category: &Category) -> Vec<String> {
    let size = variant_of(category).map(|variant| usual_wording(variant.size()));
    let others = match &category.settings {
        Some(all) => all.iter().map(|(name, value)| worded_setting(name, value)).collect(),
        None => vec!["settings unknown".to_owned()],
    };
    size.into_iter().chain(others).collect()
}

/// The size of a category of Mastermind, and whether its pegs may repeat.
fn variant_of(category: &Category) -> Option<Variant> {
    let size: Size = category.variant.parse().ok()?;
    let rules = Rules::USUAL.with_no_repeats(category.rules().contains(NO_REPEATS.name));
    match category.mode.as_str() {
        "mastermind" => Variant::new(size, rules).ok(),
        "daily" => Series::keyed(&category.variant)?.variant(),
        _ => None,
    }
}

/// Words one stored setting.
fn worded_setting(name: &str, value: &str) -> String {
    match (name, value, whole_number(value)) {
        ("limit", _, Some(most)) => format!("up to {}", counted(most, "guess", "guesses")),
        ("limit", "none", _) => "unlimited guesses".to_owned(),
        ("rules", ..) => value.to_owned(),
        ("board", ..) => format!("{value} board"),
        ("fleet", ..) => format!("ships of {value}"),
        ("missiles", "single", _) => "single shots".to_owned(),
        ("missiles", ..) => match value.split_once(" of ") {
            Some((count, round)) => format!("{count} missiles: {round}"),
            None => format!("missiles: {value}"),
        },
        _ => format!("{name} {value}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Words a category whose `settings` are given as `name=value;name=value`.
    fn worded(mode: &str, variant: &str, settings: Option<&str>) -> String {
        let pair = |text: &str| text.split_once('=').map(|(a, b)| (a.to_owned(), b.to_owned()));
        let settings = settings.map(|all| all.split(';').filter_map(pair).collect());
        let category = Category { mode: mode.into(), variant: variant.into(), settings };
        format!("{} / {}", name(&category), super::settings(&category).join(" / "))
    }

    #[test]
    fn a_row_is_named_as_players_name_its_game() {
        let rows = [
            worded("mastermind", "4x6", Some("limit=none;rules=hard mode")),
            worded("mastermind", "4x6", Some("limit=1;rules=no repeats")),
            worded("daily", "4x10", None),
            worded("raid", SET_BOARD, Some("board=5x4;fleet=3,2;missiles=7 of single, splash")),
            worded("duel", "8x8 hard", Some("missiles=single")),
            worded("chess", "8x8", Some("clock=blitz")),
        ];
        let expected = [
            "Mastermind: Classic / 4 pegs, 6 colours / unlimited guesses / hard mode",
            "Mastermind / 4 pegs, 6 colours / up to 1 guess / no repeats",
            "Daily Bulls and Cows / 4 pegs, 10 digits / settings unknown",
            "Raid on a set board / 5x4 board / ships of 3,2 / 7 missiles: single, splash",
            "Duel 8x8 hard / single shots",
            "Chess 8x8 / clock blitz",
        ];
        assert_eq!(rows, expected);
    }
}
