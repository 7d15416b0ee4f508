//! The form for a new game, as data: its presets, and its fields with what each offers.

use std::fmt::Display;

use serde::Serialize;

use crate::Level;
use crate::app::files::FileKind;
use crate::play::Query;
use crate::play::house_rule::HouseRule;
use crate::play::query::{NO, YES, name_of};

/// What can be typed into a field for numbers, sizes and lists of numbers.
const NUMERIC: &str = "0123456789xe,._-";

/// What is asked about a new game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Form {
    pub mode: &'static str,
    pub title: &'static str,
    /// The words on its button.
    pub verb: &'static str,
    /// How the game is played, in paragraphs.
    pub rules: Vec<&'static str>,
    pub presets: Vec<Preset>,
    pub fields: Vec<Field>,
    pub files: Vec<FileField>,
    /// An answer for every field.
    pub answers: Query,
}

/// A named set of answers. In a form it has one for each field that it decides.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Preset {
    pub name: &'static str,
    pub meaning: &'static str,
    pub options: Query,
}

/// One option.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Field {
    pub key: &'static str,
    pub label: &'static str,
    pub choices: Vec<Choice>,
    /// What may be typed: in words, and as the characters that it takes. Both are empty if nothing may.
    pub hint: &'static str,
    pub characters: &'static str,
    /// What no answer stands for.
    #[serde(skip)]
    pub(super) default: String,
    #[serde(skip)]
    pub(super) is_in_presets: bool,
}

/// One value that a field offers.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Choice {
    pub value: String,
    pub label: String,
    pub meaning: &'static str,
    /// The house rule that it puts in force.
    #[serde(skip)]
    rule: Option<&'static str>,
}

/// A file that a game can start from.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FileField {
    pub kind: FileKind,
    pub label: &'static str,
    pub hint: &'static str,
    /// The option under which a front end may have its name remembered.
    pub key: Option<&'static str>,
}

impl Field {
    /// A field with a fixed set of choices, of which the first is the default.
    pub(super) fn choice<T: Display + Serialize>(
        [key, label]: [&'static str; 2],
        choices: impl IntoIterator<Item = (T, &'static str)>,
    ) -> Self {
        let choice =
            |(value, meaning): (T, _)| Choice::new(name_of(&value), value.to_string(), meaning);
        let choices: Vec<Choice> = choices.into_iter().map(choice).collect();
        let default = choices.first().map(|first| first.value.clone()).unwrap_or_default();
        Self { key, label, choices, hint: "", characters: "", default, is_in_presets: true }
    }

    /// A field whose value is taken from its `choices`, or typed as the `hint` says.
    pub(super) fn typed<T: Display>(
        names: [&'static str; 2],
        hint: &'static str,
        choices: impl IntoIterator<Item = (T, &'static str)>,
    ) -> Self {
        let choices = choices.into_iter().map(|(value, meaning)| (value.to_string(), meaning));
        Self { hint, characters: NUMERIC, ..Self::choice(names, choices) }
    }

    /// The field for a seed, which may be left empty.
    pub(super) fn seed(hint: &'static str) -> Self {
        Self { is_in_presets: false, ..Self::typed::<u8>(["seed", "Seed"], hint, []) }
    }

    /// The field for a puzzle's level, with what each level `means`.
    pub(super) fn level(means: [&'static str; 3]) -> Self {
        Self {
            default: name_of(Level::USUAL),
            ..Self::choice(["level", "Level"], Level::ALL.into_iter().zip(means))
        }
    }

    /// A house rule: its label when it is off, what that means, and its label when it is on.
    pub(super) fn rule(
        names: [&'static str; 2],
        [off, usual, on]: [&'static str; 3],
        rule: HouseRule,
    ) -> Self {
        let choices = vec![
            Choice::new(NO.to_owned(), off.to_owned(), usual),
            Choice::new(YES.to_owned(), on.to_owned(), rule.meaning),
        ];
        Self { choices, ..Self::choice(names, [(NO, "")]) }.with_rule(YES, rule)
    }

    /// The same, with the choice that has this `value` putting a house `rule` in force.
    pub(super) fn with_rule(mut self, value: &str, rule: HouseRule) -> Self {
        self.choices
            .iter_mut()
            .filter(|it| it.value == value)
            .for_each(|it| it.rule = Some(rule.name));
        self
    }

    /// The name of the house rule that its answer among `options` puts in force, if any.
    pub(super) fn rule_in(&self, options: &Query) -> Option<&'static str> {
        self.choices.iter().find(|choice| options.text(self.key) == Some(&choice.value))?.rule
    }
}

impl Choice {
    /// Offers a value.
    fn new(value: String, label: String, meaning: &'static str) -> Self {
        Self { value, label, meaning, rule: None }
    }
}
