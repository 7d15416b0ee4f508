//! The flags that name Mastermind's rules, for every command that takes them.

use crate::mastermind::Rules;

/// The rules as they were typed.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(in crate::cli) struct RuleFlags {
    /// No digit comes twice in the secret or in a guess; at 4x10 this is Bulls and Cows
    #[arg(long)]
    no_repeats: bool,
    /// Every guess must fit all the feedback so far
    #[arg(long)]
    hard: bool,
}

impl RuleFlags {
    /// The rules that the flags name.
    pub(in crate::cli) fn rules(&self) -> Rules {
        Rules::USUAL.with_no_repeats(self.no_repeats).with_hard(self.hard)
    }
}
