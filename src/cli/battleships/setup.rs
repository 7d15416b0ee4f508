//! The flags that describe a board and its fleet, which several commands share.

use crate::battleships::{Fleet, Size};

/// The `--size` and `--ships` flags.
#[derive(Clone, Debug, clap::Args)]
pub(super) struct Setup {
    /// The board's width and height, up to 12x12
    #[arg(long, value_name = "WIDTHxHEIGHT", default_value_t = Size::STANDARD)]
    pub(super) size: Size,
    /// The lengths of the ships
    #[arg(long, value_name = "LENGTHS", default_value_t = Fleet::standard())]
    pub(super) ships: Fleet,
}
