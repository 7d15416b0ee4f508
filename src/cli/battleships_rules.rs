//! The flags for the optional rules of Battleships, which `play` shares with other commands.

use crate::battleships::Rules;
use crate::play::house_rule::{NAMED_HITS, NO_TOUCHING, SILENT_SINKINGS};

/// The `--no-touching` flag, for a command in which nothing answers shots.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(in crate::cli) struct LayoutFlags {
    #[arg(long, help = NO_TOUCHING.help())]
    no_touching: bool,
}

impl LayoutFlags {
    /// The rules that the flag asks for.
    pub(in crate::cli) fn rules(&self) -> Rules {
        Rules::USUAL.with_no_touching(self.no_touching)
    }
}

/// That flag, and those on what a shot tells.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(in crate::cli) struct RuleFlags {
    #[command(flatten)]
    layout: LayoutFlags,
    #[arg(long, help = NAMED_HITS.help())]
    named_hits: bool,
    #[arg(long, help = SILENT_SINKINGS.help())]
    silent_sinkings: bool,
}

impl RuleFlags {
    /// The rules that the flags ask for.
    pub(in crate::cli) fn rules(&self) -> Rules {
        self.layout
            .rules()
            .with_named_hits(self.named_hits)
            .with_silent_sinkings(self.silent_sinkings)
    }
}
