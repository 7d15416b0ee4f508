//! The form for a new game, as data: its presets, and its fields with what each offers.

use std::fmt::Display;

use parlour::internal::browser::text::capitalised;
use serde::Serialize;
use tsify::Tsify;

use crate::order::{NO, Order, YES, name_of};

/// What is asked about a new game.
#[derive(Debug, Serialize, Tsify)]
pub struct Form {
    pub(crate) presets: Vec<Preset>,
    pub(crate) fields: Vec<Field>,
    /// The last answers.
    pub(crate) order: Order,
}

/// A named set of answers.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Preset {
    pub(crate) name: &'static str,
    pub(crate) meaning: &'static str,
    pub(crate) order: Order,
}

/// One setting.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Field {
    key: &'static str,
    label: &'static str,
    offers: Vec<Offer>,
    /// What may be typed, if anything may.
    typed: Option<&'static str>,
    /// What no answer stands for.
    absent: &'static str,
}

/// One value that a field offers.
#[derive(Debug, Serialize, Tsify)]
struct Offer {
    value: String,
    label: String,
    meaning: &'static str,
}

impl Field {
    /// A field whose value is typed as the `hint` says, or taken from its `offers`.
    pub(crate) fn typed<T: Display>(
        (key, label): (&'static str, &'static str),
        hint: &'static str,
        offers: impl IntoIterator<Item = (T, &'static str)>,
    ) -> Self {
        let offer = |(value, meaning): (T, _)| Offer::new(value.to_string(), &value, meaning);
        let offers = offers.into_iter().map(offer).collect();
        Self { key, label, offers, typed: Some(hint), absent: "" }
    }

    /// The field for a seed, which may be left empty.
    pub(crate) fn seed(hint: &'static str) -> Self {
        Self::typed::<u8>(("seed", "Seed"), hint, [])
    }

    /// A field with a fixed set of choices.
    pub(crate) fn choice<T: Display + Serialize>(
        (key, label): (&'static str, &'static str),
        offers: impl IntoIterator<Item = (T, &'static str)>,
    ) -> Self {
        let offer = |(value, meaning): (T, _)| Offer::new(name_of(&value), &value, meaning);
        Self {
            key,
            label,
            offers: offers.into_iter().map(offer).collect(),
            typed: None,
            absent: "",
        }
    }

    /// A rule, with a label and a meaning for when it is off and for when it is on.
    pub(crate) fn rule(
        (key, label): (&'static str, &'static str),
        states: [(&str, &'static str); 2],
    ) -> Self {
        let offer = |(value, (label, meaning)): (&str, (&str, _))| {
            Offer::new(value.to_owned(), &label, meaning)
        };
        let offers = [NO, YES].into_iter().zip(states).map(offer).collect();
        Self { key, label, offers, typed: None, absent: NO }
    }
}

impl Offer {
    /// Offers a value.
    fn new(value: String, label: &dyn Display, meaning: &'static str) -> Self {
        Self { value, label: capitalised(&label.to_string()), meaning }
    }
}
