//! All that is chosen for a new game of Mastermind, but for its secret.

use std::fmt;
use std::str::FromStr;

use super::look::Look;
use crate::Level;
use crate::mastermind::{Rules, Size};
use crate::play::variant::Variant;
use crate::play::{Invalid, Query, Refusal};
use crate::support::text::whole_number;

/// The highest limit that can be set.
const MOST_GUESSES: usize = 99;

/// The options of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameOptions {
    pub variant: Variant,
    pub look: Look,
    pub limit: Limit,
}

impl GameOptions {
    /// The named games on offer, the easiest first, with what each is.
    pub const PRESETS: [(&str, &str, Self); 4] = [
        ("Classic", "4 pegs, 6 colours, as in the box.", Self::of(Variant::BOXED, Look::Colours)),
        (
            "Bulls and Cows",
            "4 digits that all differ, as with pencil and paper.",
            Self::of(Variant::BULLS_AND_COWS, Look::Digits),
        ),
        ("Super", "5 pegs, 8 colours.", Self::of(Variant::usual(Size::known(5, 8)), Look::Colours)),
        ("Expert", "6 pegs, 10 digits: a million secrets.", Self::of(Variant::BRIEF, Look::Digits)),
    ];

    /// The options of a variant with its usual limit.
    pub const fn of(variant: Variant, look: Look) -> Self {
        Self { variant, look, limit: Limit::Usual }
    }

    /// Reads them. What a query leaves out is as in the brief.
    pub fn read(query: &Query) -> Result<Self, Invalid> {
        let rules = Rules::USUAL.with_no_repeats(query.is_on("no-repeats")?);
        let rules = rules.with_no_leading_zero(query.is_on("no-leading-zero")?);
        let rules = rules.with_hard(query.is_on("hard")?);
        Ok(Self {
            variant: Variant::new(query.parsed("size")?.unwrap_or(Size::BRIEF), rules)?,
            look: query.choice("pegs", &Look::PRESETS.map(|(look, _)| look))?,
            limit: query.parsed("limit")?.unwrap_or(Limit::Usual),
        })
    }

    /// Writes them. A limit that is the usual one is left out, whatever it is called.
    pub fn query(self) -> Query {
        let (size, rules) = (self.variant.size(), self.variant.rules());
        let limit = Some(self.limit).filter(|limit| limit.at(size) != Limit::Usual.at(size));
        Query::default()
            .with("size", size)
            .with_choice("pegs", self.look)
            .with_rule("no-repeats", rules.no_repeats())
            .with_rule("no-leading-zero", rules.no_leading_zero())
            .with_rule("hard", rules.is_hard())
            .with_some("limit", limit)
    }
}

/// The options of a riddle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RiddleOptions {
    pub variant: Variant,
    pub look: Look,
    pub level: Level,
}

impl RiddleOptions {
    /// Reads them. What a query leaves out is as on a padlock.
    pub fn read(query: &Query) -> Result<Self, Invalid> {
        let size = query.text("size").map_or(Variant::PADLOCK.size().to_string(), str::to_owned);
        let GameOptions { variant, look, .. } =
            GameOptions::read(&query.clone().with("size", size))?;
        Ok(Self { variant, look, level: query.level()? })
    }

    /// Writes them.
    pub fn query(self) -> Query {
        GameOptions::of(self.variant, self.look).query().with_choice("level", self.level)
    }
}

/// How many guesses a puzzle allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// As many as there are pegs and digits, which gives the boxed game its ten.
    Usual,
    Fixed(usize),
    Lifted,
}

impl Limit {
    /// The limits that have a name, with what each means.
    pub const PRESETS: [(Self, &str); 2] = [
        (Self::Usual, "As many guesses as there are pegs and digits together."),
        (Self::Lifted, "Guess until you find it, or give up."),
    ];

    /// Allows so many guesses, if that is a limit that can be set.
    pub(crate) fn fixed(guesses: usize) -> Result<Self, Refusal> {
        let allowed = format_args!("A limit is a number of guesses from 1 to {MOST_GUESSES}.");
        Refusal::when(!(1..=MOST_GUESSES).contains(&guesses), allowed)?;
        Ok(Self::Fixed(guesses))
    }

    /// The most guesses at `size`, unless there is no limit.
    pub fn at(self, size: Size) -> Option<usize> {
        match self {
            Self::Usual => Some(size.pegs() + size.digits()),
            Self::Fixed(guesses) => Some(guesses),
            Self::Lifted => None,
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usual => f.pad("limited"),
            Self::Fixed(guesses) => guesses.fmt(f),
            Self::Lifted => f.pad("unlimited"),
        }
    }
}

impl FromStr for Limit {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let named = Self::PRESETS.into_iter().find(|(limit, _)| limit.to_string() == text);
        named.map_or_else(|| Self::fixed(whole_number(text).unwrap_or(0)), |(limit, _)| Ok(limit))
    }
}
