//! The flags that name Mastermind's rules, for every command that takes them.

use crate::cli::failure::Failure;
use crate::mastermind::{Rules, Size};
use crate::play::house_rule::{HARD, NO_REPEATS};
use crate::play::variant::Variant;

/// The rules as they were typed.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(in crate::cli) struct RuleFlags {
    #[arg(long, help = format!("{}; at 4x10 this is Bulls and Cows", NO_REPEATS.help()))]
    no_repeats: bool,
    #[arg(long, help = HARD.help())]
    hard: bool,
}

impl RuleFlags {
    /// The game of `size` under the rules that the flags name, if they go with it.
    pub(in crate::cli) fn variant(&self, size: Size) -> Result<Variant, Failure> {
        let rules = Rules::USUAL.with_no_repeats(self.no_repeats).with_hard(self.hard);
        Variant::new(size, rules)
            .map_err(|error| Failure::usage(format!("--no-repeats and --size clash: {error}")))
    }
}
