//! A screen's keys, declared once: both what they do and their legends come from here.

use super::{Key, Step};

/// What the key bar says about a key.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Legend {
    pub(crate) label: String,
    pub(crate) text: String,
    /// The key that a click on the legend presses, if it stands for just one.
    pub(crate) key: Option<Key>,
}

impl Legend {
    /// The legend of one key.
    pub(crate) fn of(key: Key, text: impl Into<String>) -> Self {
        let label = match key {
            Key::Char(' ') => "Space".to_owned(),
            Key::Char(sign) => sign.to_string(),
            Key::Backspace => "Bksp".to_owned(),
            named => format!("{named:?}"),
        };
        Self { label, text: text.into(), key: Some(key) }
    }
}

/// The keys that work just now, each leading to an action of type `A`. The first to match wins.
pub(crate) struct Keys<A> {
    legends: Vec<Legend>,
    matchers: Vec<Matcher<A>>,
}

/// Gives the action for a key, if it is one of those meant.
type Matcher<A> = Box<dyn Fn(Key) -> Option<A>>;

impl<A: Clone + 'static> Keys<A> {
    /// Starts with no keys.
    pub(crate) fn new() -> Self {
        Self { legends: Vec::new(), matchers: Vec::new() }
    }

    /// Adds one key.
    pub(crate) fn key(mut self, key: Key, text: impl Into<String>, action: A) -> Self {
        self.legends.push(Legend::of(key, text));
        self.also(key, action)
    }

    /// Adds one letter or sign.
    pub(crate) fn letter(self, letter: char, text: impl Into<String>, action: A) -> Self {
        self.key(Key::Char(letter), text, action)
    }

    /// Adds a key without a legend, as another way to do what one says.
    pub(crate) fn also(mut self, key: Key, action: A) -> Self {
        self.matchers.push(Box::new(move |pressed| (pressed == key).then(|| action.clone())));
        self
    }

    /// Adds a family of keys under one legend.
    pub(crate) fn family(
        mut self,
        label: &str,
        text: &str,
        action_of: impl Fn(Key) -> Option<A> + 'static,
    ) -> Self {
        self.legends.push(Legend { label: label.to_owned(), text: text.to_owned(), key: None });
        self.matchers.push(Box::new(action_of));
        self
    }

    /// Adds the four arrows and `hjkl`.
    pub(crate) fn arrows(self, text: &str, action: impl Fn(Step) -> A + 'static) -> Self {
        self.family("←↓↑→", text, move |key| key.step().map(&action))
    }

    /// Adds the up and down arrows, `j` and `k`, and the page keys, which go ten times as far.
    pub(crate) fn up_down(self, text: &str, action: impl Fn(isize) -> A + 'static) -> Self {
        self.family("↑↓", text, move |key| match key {
            Key::PageUp => Some(action(-10)),
            Key::PageDown => Some(action(10)),
            _ => key.step().filter(|step| step.x == 0).map(|step| action(step.y)),
        })
    }

    /// Adds the keys that `more` does, if `condition` holds.
    pub(crate) fn when(self, condition: bool, more: impl FnOnce(Self) -> Self) -> Self {
        if condition { more(self) } else { self }
    }

    /// Adds the keys that `more` does with `value`, if there is one.
    pub(crate) fn given<T>(self, value: Option<T>, more: impl FnOnce(Self, T) -> Self) -> Self {
        match value {
            Some(value) => more(self, value),
            None => self,
        }
    }

    /// Finds what a key does. A capital does what its small letter does, unless it has its own use.
    pub(super) fn action(&self, key: Key) -> Option<A> {
        let find = |key| self.matchers.iter().find_map(|matcher| matcher(key));
        find(key).or_else(|| match key {
            Key::Char(letter) => find(Key::Char(letter.to_ascii_lowercase())),
            _ => None,
        })
    }

    /// Gives up the legends, in the order declared.
    pub(super) fn into_legends(self) -> Vec<Legend> {
        self.legends
    }
}
