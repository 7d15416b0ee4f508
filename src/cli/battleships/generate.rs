//! `parlour battleships generate`: a board file with a random layout.

use super::setup::Setup;
use crate::battleships::{Board, Drawn};
use crate::cli::battleships_rules::LayoutFlags;
use crate::cli::failure::Failure;
use crate::cli::print::Stream;
use crate::cli::work::{Threads, with_progress};
use crate::files::console;
use crate::system::fresh_seed;

/// The end of the help.
const EXAMPLE: &str = "Examples:
  parlour battleships generate --size 8x8 --ships 4,3,2 --seed 7 > board.txt
  parlour battleships generate --hide";

/// The command's arguments.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLE)]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    layout: LayoutFlags,
    /// Draw a layout that is slow to find
    #[arg(long)]
    hide: bool,
    /// The seed, which always gives the same board [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Arguments {
    /// Runs the command. Notes go to standard error, so that the output is a board file.
    pub(super) fn run(self) -> Result<(), Failure> {
        let (Setup { size, ships }, seed) = (self.setup, self.seed);
        let chosen = seed.unwrap_or_else(|| fresh_seed().into());
        let rules = self.layout.rules();
        let draw = |progress: &_| match self.hide {
            true => Board::hidden_with_progress(size, &ships, rules, chosen, progress)
                .map(|board| (board, false)),
            false => Drawn::with_rules(size, &ships, rules, chosen, progress)
                .map(|it| (it.board, !it.is_uniform)),
        };
        let (board, is_sampled) = Threads::default().run(|| with_progress("Drawing", draw))?;
        if seed.is_none() {
            console::complain(format_args!("Seed: {chosen}"));
        }
        if is_sampled {
            console::complain(
                "The fleet is too crowded to draw exactly, so the layout was sampled: that all are \
                 equally likely is an estimate.",
            );
        }
        Stream::Out.text(board)
    }
}
