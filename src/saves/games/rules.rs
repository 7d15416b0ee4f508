//! The stored form of each game's rules. A record that lacks them is of the usual ones.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::play::Invalid;
use crate::play::variant::Variant;
use crate::{battleships, mastermind};

/// Mastermind's rules.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(in crate::saves) struct CodeRules {
    no_repeats: bool,
    hard: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    no_leading_zero: bool,
}

impl CodeRules {
    /// Records the rules of a variant.
    pub(in crate::saves) fn of(variant: Variant) -> Self {
        let rules = variant.rules();
        Self {
            no_repeats: rules.no_repeats(),
            hard: rules.is_hard(),
            no_leading_zero: rules.no_leading_zero(),
        }
    }

    /// Reads them with the `size` that they are for.
    pub(in crate::saves) fn variant(self, size: &str) -> Result<Variant, Invalid> {
        let rules = mastermind::Rules::USUAL.with_no_repeats(self.no_repeats).with_hard(self.hard);
        Ok(Variant::new(size.parse()?, rules.with_no_leading_zero(self.no_leading_zero))?)
    }
}

/// Battleships' rules.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(in crate::saves) struct SeaRules {
    no_touching: bool,
    named_hits: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    silent_sinkings: bool,
}

impl SeaRules {
    /// Records rules.
    pub(in crate::saves) fn of(rules: battleships::Rules) -> Self {
        Self {
            no_touching: rules.no_touching(),
            named_hits: rules.named_hits(),
            silent_sinkings: rules.silent_sinkings(),
        }
    }

    /// Reads them.
    pub(in crate::saves) fn rules(self) -> battleships::Rules {
        battleships::Rules::USUAL
            .with_no_touching(self.no_touching)
            .with_named_hits(self.named_hits)
            .with_silent_sinkings(self.silent_sinkings)
    }
}
