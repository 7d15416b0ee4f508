//! What a game is to be, as named texts. A form's answers and a link's query are the same thing, and
//! become checked values here.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use parlour::internal::browser::text::quoted;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tsify::Tsify;

use crate::host::Fault;
use crate::scramble::unscramble;

/// The value of a rule that is in force.
pub(crate) const YES: &str = "yes";
/// The value of one that isn't.
pub(crate) const NO: &str = "no";

/// A game's settings by name. One that is empty is as good as absent.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Tsify)]
pub struct Order(#[tsify(type = "Record<string, string>")] BTreeMap<String, String>);

impl Order {
    /// Tells whether it says nothing.
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The same with one more setting.
    pub(crate) fn with(mut self, key: &str, value: impl Display) -> Self {
        self.0.insert(key.to_owned(), value.to_string());
        self
    }

    /// The same with one more setting, if that has a value.
    pub(crate) fn with_some(self, key: &str, value: Option<impl Display>) -> Self {
        value.into_iter().fold(self, |order, value| order.with(key, value))
    }

    /// The same with a rule, if that is in force.
    pub(crate) fn with_rule(self, key: &str, is_on: bool) -> Self {
        self.with_some(key, is_on.then_some(YES))
    }

    /// The same with one of a set of choices, under the name that a save has for it.
    pub(crate) fn with_choice(self, key: &str, choice: impl Serialize) -> Self {
        self.with(key, name_of(choice))
    }

    /// The text of one setting.
    pub(crate) fn text(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(|text| text.trim()).filter(|text| !text.is_empty())
    }

    /// Reads a setting whose type says what is wrong with it.
    pub(crate) fn parsed<T: FromStr<Err: Into<Fault>>>(
        &self,
        key: &str,
    ) -> Result<Option<T>, Fault> {
        self.text(key).map(str::parse).transpose().map_err(Into::into)
    }

    /// Reads a whole number of at `most` so much, whose digits may be grouped by commas.
    pub(crate) fn number<T: FromStr + Display>(
        &self,
        key: &str,
        most: T,
    ) -> Result<Option<T>, Fault> {
        let read = |text: &str| {
            let wanted = || format!("a whole number up to {most}");
            text.replace(',', "").parse().map_err(|_| no_value(text, key, &wanted()))
        };
        self.text(key).map(read).transpose()
    }

    /// Tells whether a rule is in force.
    pub(crate) fn is_on(&self, key: &str) -> Result<bool, Fault> {
        match self.text(key) {
            None | Some(NO) => Ok(false),
            Some(YES) => Ok(true),
            Some(other) => Err(no_value(other, key, "yes or no")),
        }
    }

    /// Reads one of the choices on `offer`. The first stands in for none.
    pub(crate) fn choice<T: Copy + Serialize>(&self, key: &str, offer: &[T]) -> Result<T, Fault> {
        let Some(text) = self.text(key) else { return Ok(offer[0]) };
        offer.iter().copied().find(|choice| name_of(choice) == text).ok_or_else(|| {
            let names: Vec<String> = offer.iter().map(name_of).collect();
            no_value(text, key, &format!("one of {}", names.join(", ")))
        })
    }

    /// Reads a scrambled setting.
    pub(crate) fn secret(&self, key: &str) -> Result<Option<String>, Fault> {
        let damaged = || format!("The {key} in this link is damaged. Was the link cut short?");
        Ok(self.text(key).map(|text| unscramble(text).ok_or_else(damaged)).transpose()?)
    }
}

/// Why `text` won't do for the setting `key`, and what is `wanted` instead.
fn no_value(text: &str, key: &str, wanted: &str) -> Fault {
    format!("{} is no value for {key}: give {wanted}", quoted(text)).into()
}

/// The name that a save has for a choice.
pub(crate) fn name_of(choice: impl Serialize) -> String {
    match serde_json::to_value(choice) {
        Ok(Value::String(name)) => name,
        _ => String::new(),
    }
}
