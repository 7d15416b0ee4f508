//! A message with placeholders, such as `Guess {number}: {guess}`.

use std::fmt;

use crate::mastermind::Size;

/// A placeholder whose value changes as the game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Number,
    Guess,
    Exact,
    Partial,
    Remaining,
}

/// A stretch of a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Text(String),
    Field(Field),
}

/// A message whose placeholders are known. Those that depend on the size alone are already text.
#[derive(Clone, Debug, Default)]
pub(crate) struct Template(Vec<Part>);

/// What the fields stand for at one moment of a game.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Values<'a> {
    pub(crate) number: usize,
    pub(crate) guess: &'a [u8],
    pub(crate) exact: usize,
    pub(crate) partial: usize,
    pub(crate) remaining: usize,
}

/// A template with its values, ready to print.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Filled<'a>(&'a Template, Values<'a>);

/// Why a text isn't a template, as the rest of a sentence that starts with the message's name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum TemplateError {
    #[error("has no placeholder {{{name}}}. It may have {known}")]
    Unknown { name: String, known: String },
    #[error("has a brace that is no part of a placeholder. Write {{{{ or }}}} to print one")]
    LoneBrace,
}

impl Field {
    /// What stands between its braces.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Number => "number",
            Self::Guess => "guess",
            Self::Exact => "exact",
            Self::Partial => "partial",
            Self::Remaining => "remaining",
        }
    }
}

impl Template {
    /// Reads `text`, which may have `fields` besides the placeholders for the `size`.
    pub(super) fn parse(text: &str, size: Size, fields: &[Field]) -> Result<Self, TemplateError> {
        let constants =
            [("pegs", size.pegs()), ("digits", size.digits()), ("highest", size.digits() - 1)];
        let (mut template, mut rest) = (Self::default(), text);
        while let Some(place) = rest.find(['{', '}']) {
            template.push(&rest[..place]);
            let (brace, after) = rest[place..].split_at(1);
            if let Some(after) = after.strip_prefix(brace) {
                template.push(brace);
                rest = after;
                continue;
            }
            let closed = after.split_once('}').filter(|_| brace == "{");
            let (name, after) = closed.ok_or(TemplateError::LoneBrace)?;
            if let Some((_, value)) = constants.iter().find(|(own, _)| *own == name) {
                template.push(&value.to_string());
            } else if let Some(field) = fields.iter().find(|field| field.name() == name) {
                template.0.push(Part::Field(*field));
            } else {
                let names = fields.iter().map(|field| field.name());
                let names = names.chain(constants.map(|(name, _)| name));
                let known = Vec::from_iter(names.map(|name| format!("{{{name}}}"))).join(", ");
                return Err(TemplateError::Unknown { name: name.to_owned(), known });
            }
            rest = after;
        }
        template.push(rest);
        Ok(template)
    }

    /// Adds `text` at the end.
    fn push(&mut self, text: &str) {
        match self.0.last_mut() {
            Some(Part::Text(last)) => last.push_str(text),
            _ if text.is_empty() => {}
            _ => self.0.push(Part::Text(text.to_owned())),
        }
    }

    /// Its parts in order, with no two texts together. An empty message has none.
    pub(crate) fn parts(&self) -> &[Part] {
        &self.0
    }

    /// Puts `values` in place of the fields.
    pub(crate) fn filled<'a>(&'a self, values: Values<'a>) -> Filled<'a> {
        Filled(self, values)
    }
}

impl fmt::Display for Filled<'_> {
    /// Writes the message, with a space between the digits of a guess.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Values { number, guess, exact, partial, remaining } = self.1;
        self.0.parts().iter().try_for_each(|part| match part {
            Part::Text(text) => f.write_str(text),
            Part::Field(Field::Number) => write!(f, "{number}"),
            Part::Field(Field::Exact) => write!(f, "{exact}"),
            Part::Field(Field::Partial) => write!(f, "{partial}"),
            Part::Field(Field::Remaining) => write!(f, "{remaining}"),
            Part::Field(Field::Guess) => guess.iter().enumerate().try_for_each(|(peg, digit)| {
                write!(f, "{}{digit}", if peg == 0 { "" } else { " " })
            }),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What `text` prints for a guess in the boxed game, or why it is refused.
    fn printed(text: &str) -> String {
        let values = Values { guess: &[0, 1, 2, 3], exact: 2, ..Values::default() };
        match Template::parse(text, Size::CLASSIC, &[Field::Guess, Field::Exact]) {
            Ok(template) => template.filled(values).to_string(),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn placeholders_are_filled_and_doubled_braces_are_printed() {
        assert_eq!(printed("{{{guess}}} é {exact}/{pegs}, 0-{highest}"), "{0 1 2 3} é 2/4, 0-5");
    }

    #[test]
    fn an_unknown_placeholder_and_a_lone_brace_are_refused() {
        assert_eq!(
            printed("{number}"),
            "has no placeholder {number}. It may have {guess}, {exact}, {pegs}, {digits}, {highest}"
        );
        assert!(["{guess", "guess}", "{"].iter().all(|text| printed(text).contains("a brace")));
    }
}
