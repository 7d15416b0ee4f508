//! The flags that name Mastermind's rules, for every command that takes them.

use crate::cli::failure::Failure;
use crate::mastermind::{Error, Rules, Size};
use crate::play::house_rule::{HARD, NO_LEADING_ZERO, NO_REPEATS};
use crate::play::variant::Variant;

/// The rules as they were typed.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(in crate::cli) struct RuleFlags {
    #[arg(long, help = format!("{}; at 4x10 this is Bulls and Cows", NO_REPEATS.help()))]
    no_repeats: bool,
    #[arg(long, help = NO_LEADING_ZERO.help())]
    no_leading_zero: bool,
    #[arg(long, help = HARD.help())]
    hard: bool,
}

impl RuleFlags {
    /// The game of `size` under the rules that the flags name, if they go with it and with any `symbols`.
    pub(in crate::cli) fn variant(
        &self,
        size: Size,
        symbols: Option<&str>,
    ) -> Result<Variant, Failure> {
        let counts_otherwise = |it: &str| it.contains(char::is_numeric) && !it.starts_with('0');
        if self.no_leading_zero && symbols.is_some_and(counts_otherwise) {
            return Err(Failure::usage(
                "--no-leading-zero and --symbols clash: the rule keeps the first symbol off the first \
                 peg, so that has to be 0 if any are digits",
            ));
        }
        let rules = Rules::USUAL.with_no_repeats(self.no_repeats).with_hard(self.hard);
        Variant::new(size, rules.with_no_leading_zero(self.no_leading_zero)).map_err(|error| {
            let is_of_repeats = matches!(error, Error::TooFewDigits { .. });
            let flag = if is_of_repeats { "--no-repeats" } else { "--no-leading-zero" };
            Failure::usage(format!("{flag} and --size clash: {error}"))
        })
    }
}
