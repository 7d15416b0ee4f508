//! The flags for the optional rules of Battleships, which `play` shares with other commands.

use crate::battleships::Rules;

/// The `--no-touching` flag, for a command in which nothing answers shots.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(in crate::cli) struct LayoutFlags {
    /// No two ships share an edge or a corner
    #[arg(long)]
    no_touching: bool,
}

impl LayoutFlags {
    /// The rules that the flag asks for.
    pub(in crate::cli) fn rules(&self) -> Rules {
        Rules::USUAL.with_no_touching(self.no_touching)
    }
}

/// The `--no-touching` and `--named-hits` flags.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(in crate::cli) struct RuleFlags {
    #[command(flatten)]
    layout: LayoutFlags,
    /// A hit says which ship it struck, as in the boxed game
    #[arg(long)]
    named_hits: bool,
}

impl RuleFlags {
    /// The rules that the flags ask for.
    pub(in crate::cli) fn rules(&self) -> Rules {
        self.layout.rules().with_named_hits(self.named_hits)
    }
}
