//! What differs between one term's Mastermind and another's: the size and the messages.

use super::template::{Field, Template, TemplateError};
use crate::briefs::mastermind::{SIZE, messages};
use crate::mastermind::Size;

/// One of the things that the program says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Message {
    Seed,
    BadSeed,
    Instructions,
    Prompt,
    Short,
    Invalid,
    TooLarge,
    Feedback,
    History,
    Win,
}

/// A size, and the wording of every message. The default is the built-in brief's.
#[derive(Clone, Debug)]
pub(crate) struct Version {
    size: Size,
    /// In the order of [`Message::ALL`], each with its line end.
    templates: Vec<Template>,
}

impl Message {
    /// Every message, in order.
    pub(crate) const ALL: [Self; 10] = [
        Self::Seed,
        Self::BadSeed,
        Self::Instructions,
        Self::Prompt,
        Self::Short,
        Self::Invalid,
        Self::TooLarge,
        Self::Feedback,
        Self::History,
        Self::Win,
    ];

    /// Its wording in the built-in brief.
    pub(crate) fn built_in(self) -> &'static str {
        match self {
            Self::Seed => messages::SEED,
            Self::BadSeed => messages::BAD_SEED,
            Self::Instructions => messages::INSTRUCTIONS,
            Self::Prompt => messages::PROMPT,
            Self::Short => messages::SHORT,
            Self::Invalid => messages::INVALID,
            Self::TooLarge => messages::TOO_LARGE,
            Self::Feedback => messages::FEEDBACK,
            Self::History => messages::HISTORY,
            Self::Win => messages::WIN,
        }
    }

    /// The fields that it may have.
    pub(crate) fn fields(self) -> &'static [Field] {
        match self {
            Self::Short => &[Field::Remaining],
            Self::Feedback | Self::History => {
                &[Field::Number, Field::Guess, Field::Exact, Field::Partial]
            }
            _ => &[],
        }
    }

    /// Gives `text` with a line end, unless it has one or the answer is typed on the same line.
    fn ended(self, text: &str) -> String {
        let stays_on_its_line = match self {
            Self::Seed | Self::BadSeed => true,
            Self::Prompt | Self::Short => text.ends_with(' '),
            _ => false,
        };
        match text {
            _ if text.trim().is_empty() => String::new(),
            _ if stays_on_its_line || text.ends_with('\n') => text.to_owned(),
            _ => format!("{text}\n"),
        }
    }
}

impl Version {
    /// Makes the version of `size` in which each message has its `wording`.
    pub(crate) fn new<'a>(
        size: Size,
        wording: impl Fn(Message) -> &'a str,
    ) -> Result<Self, (Message, TemplateError)> {
        let template = |message: Message| {
            let text = message.ended(&wording(message).replace("\r\n", "\n"));
            Template::parse(&text, size, message.fields()).map_err(|error| (message, error))
        };
        let templates = Message::ALL.into_iter().map(template).collect::<Result<_, _>>()?;
        Ok(Self { size, templates })
    }

    /// How many pegs and digits the game has.
    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// How `message` is worded.
    pub(crate) fn template(&self, message: Message) -> &Template {
        &self.templates[message as usize]
    }

    /// Tells whether this version prints `message` at all.
    pub(crate) fn has(&self, message: Message) -> bool {
        !self.template(message).parts().is_empty()
    }
}

impl Default for Version {
    fn default() -> Self {
        let size = SIZE.parse().expect("the built-in brief has a size");
        Self::new(size, Message::built_in).expect("the built-in brief's placeholders are known")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_size_is_the_librarys() {
        assert_eq!(Version::default().size(), Size::BRIEF);
    }

    #[test]
    fn a_line_end_is_supplied_once_and_not_after_a_prompt_on_the_same_line() {
        for (message, text, printed) in [
            (Message::Win, "Won ", "Won \n"),
            (Message::Win, "Won\n", "Won\n"),
            (Message::Prompt, "Guess:", "Guess:\n"),
            (Message::Prompt, "Guess: ", "Guess: "),
            (Message::Seed, "Seed:", "Seed:"),
            (Message::History, "\n", ""),
        ] {
            assert_eq!(message.ended(text), printed);
        }
    }
}
