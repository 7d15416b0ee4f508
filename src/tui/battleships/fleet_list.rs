//! Listing a fleet's ships, afloat and sunk: by name where there is room, and by length where not.

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::app::views::WatersView;
use crate::support::text::shortened;
use crate::tui::kit::Canvas;

/// The columns for the word that says how a ship is.
const STATE_WIDTH: usize = 7;

/// Lists the ships in `waters` in as many rows as the canvas has.
pub(super) fn draw_ships<A: Clone + 'static>(canvas: &mut Canvas<A>, waters: &WatersView) {
    let ships = &waters.fleet;
    if ships.len() > canvas.height() {
        return draw_tally(canvas, &waters.tally);
    }
    let longest = ships.iter().map(|ship| ship.length).max().unwrap_or(0);
    let name_width = canvas.width().saturating_sub(STATE_WIDTH + longest + 1);
    for (y, ship) in ships.iter().enumerate() {
        let (sign, style, hits) = match ship.is_sunk {
            true => ("#", Style::new().dim(), 0),
            false => ("■", Style::new(), ship.hits),
        };
        let tag = ship.tag.as_ref().map(|tag| format!("{tag:<2} ")).unwrap_or_default();
        let (hull, name) =
            (sign.repeat(ship.length - hits), shortened(&(tag + &ship.name), name_width));
        let line = vec![
            format!("{:<STATE_WIDTH$}", ship.state).dim(),
            Span::styled("X".repeat(hits), canvas.theme.hit()),
            Span::styled(format!("{hull:<room$} {name}", room = longest - hits), style),
        ];
        canvas.text(0, y, line);
    }
}

/// Lists the lengths afloat and the lengths sunk.
pub(super) fn draw_tally<A: Clone + 'static>(canvas: &mut Canvas<A>, [afloat, sunk]: &[String; 2]) {
    let y = canvas.paragraph(0, afloat, Style::new());
    canvas.paragraph(y, sunk, Style::new().dim());
}
