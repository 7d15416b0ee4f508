//! How many colours the terminal shows.

use termprofile::{DetectorSettings, TermProfile};

use crate::files::console;
use crate::tui::kit::Depth;

/// Chooses by the environment and by the terminal's terminfo entry.
pub(crate) fn colour_depth() -> Depth {
    // Asking tmux would start a process, and only the Robots floor has a use for true colour.
    let settings = DetectorSettings::new().enable_tmux_info(false);
    match TermProfile::detect(&std::io::stdout(), settings) {
        _ if !console::wants_colour() => Depth::Mono,
        // Every Windows console that takes escape codes has true colour, and none sets `TERM`.
        _ if cfg!(windows) => Depth::True,
        TermProfile::TrueColor => Depth::True,
        TermProfile::Ansi256 => Depth::Indexed,
        TermProfile::Ansi16 => Depth::Basic,
        TermProfile::NoColor | TermProfile::NoTty => Depth::Mono,
    }
}
