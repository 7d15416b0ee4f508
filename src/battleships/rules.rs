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
    silent_sinkings: bool,
}

impl Rules {
    /// The brief's rules: ships may touch, a hit doesn't say which ship it struck, and each sinking is
    /// announced.
    pub const USUAL: Self = Self { no_touching: false, named_hits: false, silent_sinkings: false };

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

    /// Turns [`Rules::silent_sinkings`] on or off.
    #[must_use]
    pub const fn with_silent_sinkings(self, silent_sinkings: bool) -> Self {
        Self { silent_sinkings, ..self }
    }

    /// Tells whether no report says that a ship has sunk. The player knows that the game is won from
    /// having hit as many tiles as the fleet has.
    pub const fn silent_sinkings(self) -> bool {
        self.silent_sinkings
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
