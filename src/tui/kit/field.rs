//! One field of a form: text that is typed, picked from options, or both.

use std::fmt::Display;

use ratatui::style::Stylize;
use ratatui::text::Span;
use tui_input::{Input, InputRequest};
use unicode_truncate::UnicodeTruncateStr;

use super::round_step;
use crate::support::text::{LINE_ENDS, grouped, plain_spaces, visible};

/// The most characters in a field.
const MAX_LENGTH: usize = 1024;

/// A labelled value.
pub(crate) struct Field {
    pub(super) label: &'static str,
    input: Input,
    /// The values that the left and right arrows go through, each with its label and what it means.
    options: Vec<[String; 3]>,
    hint: String,
    /// The characters that are typed into it, unless all are. The others keep their use as keys.
    pub(super) characters: Option<&'static str>,
    /// Whether typing replaces the text, as it does until the text has been edited.
    is_untouched: bool,
}

impl Field {
    /// A field that is only picked from its options.
    pub(crate) fn choice(label: &'static str, value: impl Display) -> Self {
        let (input, hint) = (Input::new(value.to_string()), String::new());
        Self { label, input, options: Vec::new(), hint, characters: Some(""), is_untouched: true }
    }

    /// A field for any text.
    pub(crate) fn text(label: &'static str, value: impl Display) -> Self {
        Self { characters: None, ..Self::choice(label, visible(&value.to_string())) }
    }

    /// Says which characters are typed into the field.
    pub(crate) fn accepting(self, characters: &'static str) -> Self {
        Self { characters: Some(characters), ..self }
    }

    /// Gives the field options, each a value, its label and what it means.
    pub(crate) fn options<V: Display, M: Display>(
        self,
        options: impl IntoIterator<Item = (V, V, M)>,
    ) -> Self {
        let options = options.into_iter().map(|(value, label, meaning)| {
            [value.to_string(), label.to_string(), meaning.to_string()]
        });
        Self { options: options.collect(), ..self }
    }

    /// Says what may be typed.
    pub(crate) fn hint(self, hint: impl Display) -> Self {
        Self { hint: hint.to_string(), ..self }
    }

    /// Tells whether there are options to go through.
    pub(super) fn has_options(&self) -> bool {
        !self.options.is_empty()
    }

    /// Tells whether anything can be typed.
    pub(super) fn is_typed(&self) -> bool {
        self.characters != Some("")
    }

    /// The option that it has, if it has one.
    fn option(&self) -> Option<&[String; 3]> {
        self.options.iter().find(|[value, ..]| *value == self.value())
    }

    /// What the present value means, and what may be typed.
    pub(super) fn explanation(&self) -> String {
        format!("{} {}", self.option().map_or("", |[.., meaning]| meaning), self.hint)
            .trim()
            .to_owned()
    }

    /// Takes the next option, or for -1 the one before.
    pub(super) fn cycle(&mut self, by: isize) {
        let place = self.options.iter().position(|[value, ..]| *value == self.value());
        // From a value of its own, the way leads to the first option or to the last.
        let (from, by) = place.map_or((0, by.min(0)), |place| (place, by));
        let next = round_step(from, by, self.options.len());
        if let Some([value, ..]) = self.options.get(next).cloned() {
            self.set(&value);
        }
    }

    /// Takes on a value, which typing then replaces.
    pub(super) fn set(&mut self, value: &str) {
        (self.input, self.is_untouched) = (value.into(), true);
    }

    /// The text.
    pub(super) fn value(&self) -> &str {
        self.input.value()
    }

    /// Edits the text, or moves the caret.
    pub(super) fn edit(&mut self, request: InputRequest) {
        let is_typing = matches!(request, InputRequest::InsertChar(_));
        if std::mem::take(&mut self.is_untouched) && is_typing {
            self.input.reset();
        }
        if !is_typing || self.value().chars().count() < MAX_LENGTH {
            self.input.handle(request);
        }
    }

    /// Types the line in `text`, if anything can be typed. No character is left out, as that could
    /// turn a wrong answer into another that the form accepts.
    pub(super) fn paste(&mut self, text: &str) -> Result<(), String> {
        if !self.is_typed() {
            return Ok(());
        }
        let (text, kept) = (text.trim(), if self.is_untouched { "" } else { self.value() });
        if text.contains(LINE_ENDS) {
            return Err("That paste has several lines, and a field takes one.".to_owned());
        } else if kept.chars().chain(text.chars()).nth(MAX_LENGTH).is_some() {
            let most = grouped(MAX_LENGTH as u64);
            return Err(format!("That paste is too long: a field takes {most} characters."));
        }
        let line = visible(&plain_spaces(text));
        line.chars().for_each(|character| self.edit(InputRequest::InsertChar(character)));
        Ok(())
    }

    /// The part of the text around the caret that fits `width` columns, with the caret if the field
    /// `has_focus`.
    pub(super) fn shown(&self, width: usize, has_focus: bool) -> Vec<Span<'_>> {
        if let Some([_, label, _]) = self.option().filter(|_| !self.is_typed()) {
            return vec![label.into()];
        }
        let caret = self.value().char_indices().nth(self.input.cursor());
        let (before, after) = self.value().split_at(caret.map_or(self.value().len(), |it| it.0));
        let (before, used) = before.unicode_truncate_start(width - 1);
        let caret = if has_focus && self.is_typed() { "_" } else { "" };
        vec![before.into(), caret.bold(), after.unicode_truncate(width - 1 - used).0.into()]
    }
}
