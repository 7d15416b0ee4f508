//! Reading a guess and its counts back out of text, by the template that should have printed it.

use crate::classic::mastermind::{Field, Part, Template};

/// The exact and the partial matches, as a program counts them.
pub(super) type Counts = (i64, i64);

/// What a line of the history, or the feedback, shows of one guess.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Row {
    pub(super) number: Option<i64>,
    /// Its digits, if they are shown.
    pub(super) guess: String,
    pub(super) counts: Option<Counts>,
}

/// The fields of a template, as far as they have been read.
#[derive(Debug, Default)]
struct Fields {
    number: Option<i64>,
    guess: String,
    exact: Option<i64>,
    partial: Option<i64>,
}

impl Fields {
    /// Keeps `text` as the value of `field`, if it can be one.
    fn set(&mut self, field: Field, text: &str) -> Option<()> {
        match field {
            Field::Guess => self.guess = text.to_owned(),
            Field::Number => self.number = Some(text.parse().ok()?),
            Field::Exact => self.exact = Some(text.parse().ok()?),
            Field::Partial => self.partial = Some(text.parse().ok()?),
            Field::Remaining => {}
        }
        Some(())
    }

    /// What they show.
    fn row(self) -> Row {
        Row { number: self.number, guess: self.guess, counts: self.exact.zip(self.partial) }
    }
}

/// Tells whether `template` has `field`.
pub(super) fn shows(template: &Template, field: Field) -> bool {
    template.parts().contains(&Part::Field(field))
}

/// The stretches of text between the fields of `template`.
pub(super) fn texts(template: &Template) -> impl DoubleEndedIterator<Item = &str> {
    template.parts().iter().filter_map(|part| match part {
        Part::Text(text) => Some(text.as_str()),
        Part::Field(_) => None,
    })
}

/// Reads the start of `text` in the words of `template`, whatever its white space. Gives the row,
/// and what follows it.
pub(super) fn by_words<'t>(
    template: &Template,
    pegs: usize,
    mut text: &'t str,
) -> Option<(Row, &'t str)> {
    let mut fields = Fields::default();
    for part in template.parts() {
        match part {
            Part::Text(words) => {
                for c in words.chars().filter(|c| !c.is_whitespace()) {
                    text = text.trim_start().strip_prefix(c)?;
                }
            }
            Part::Field(Field::Guess) => {
                let mut guess = String::new();
                for _ in 0..pegs {
                    let digit;
                    (digit, text) = text.trim_start().split_at_checked(1)?;
                    guess.push(digit.chars().find(char::is_ascii_digit)?);
                }
                fields.set(Field::Guess, &guess)?;
            }
            Part::Field(field) => {
                let start = text.trim_start();
                let unsigned = start.strip_prefix('-').unwrap_or(start);
                text = unsigned.trim_start_matches(|c: char| c.is_ascii_digit());
                fields.set(*field, &start[..start.len() - text.len()])?;
            }
        }
    }
    Some((fields.row(), text))
}

/// Reads `text` in any words, if it has just the numbers of `template`, in their order.
pub(super) fn by_numbers(template: &Template, pegs: usize, text: &str) -> Option<Row> {
    let (mut fields, mut runs) = (Fields::default(), digit_runs(text).into_iter());
    for part in template.parts() {
        match part {
            Part::Text(words) => {
                digit_runs(words).iter().try_for_each(|_| runs.next().map(drop))?
            }
            Part::Field(Field::Guess) => {
                let mut guess = String::new();
                while guess.len() < pegs {
                    guess += runs.next()?;
                }
                (guess.len() == pegs).then(|| fields.set(Field::Guess, &guess))??;
            }
            Part::Field(field) => fields.set(*field, runs.next()?)?,
        }
    }
    runs.next().is_none().then(|| fields.row())
}

/// The runs of digits in `text`.
pub(super) fn digit_runs(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).collect()
}

/// Gives `text` with every digit made the same.
pub(super) fn without_values(text: &str) -> String {
    text.replace(|c: char| c.is_ascii_digit(), "0")
}

/// The lines of `text` that aren't blank, trimmed.
pub(super) fn filled(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}
