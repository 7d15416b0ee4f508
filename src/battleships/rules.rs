//! The optional rules that bear on where ships may lie and on what a shot tells.

/// The optional rules of a game. Those about whose turn it is change no odds, and aren't here.
///
/// ```
/// use parlour::battleships::Rules;
///
/// let rules = Rules::USUAL.with_no_touching(true);
/// assert!(rules.no_touching() && !rules.named_hits());
/// assert_eq!(Rules::default(), Rules::USUAL);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Rules {
    no_touching: bool,
    named_hits: bool,
}

impl Rules {
    /// The brief's rules: ships may touch, and a hit doesn't say which ship it struck.
    pub const USUAL: Self = Self { no_touching: false, named_hits: false };

    /// Turns [`Rules::no_touching`] on or off.
    #[must_use]
    pub const fn with_no_touching(self, no_touching: bool) -> Self {
        Self { no_touching, ..self }
    }

    /// Turns [`Rules::named_hits`] on or off.
    #[must_use]
    pub const fn with_named_hits(self, named_hits: bool) -> Self {
        Self { named_hits, ..self }
    }

    /// Tells whether no two ships may share an edge or a corner.
    pub const fn no_touching(self) -> bool {
        self.no_touching
    }

    /// Tells whether a game names the ship under each hit. The advisor heeds the names in a
    /// history with or without this rule.
    pub const fn named_hits(self) -> bool {
        self.named_hits
    }
}
