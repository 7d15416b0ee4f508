//! Listing a fleet's ships, afloat and sunk: by name where there is room, and by length where not.

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::battleships::{History, Report, Size};
use crate::play::battleships::waters::{Vessel, Waters};
use crate::support::text::{shortened, visible};
use crate::tui::kit::Canvas;

/// The columns for the word that says how a ship is.
const STATE_WIDTH: usize = 7;

/// Lists the ships in `waters` in as many rows as the canvas has.
pub(super) fn draw_ships<A: Copy + 'static>(canvas: &mut Canvas<A>, waters: &Waters) {
    let ships = &waters.fleet;
    if ships.len() > canvas.height() {
        return draw_lengths(canvas, &waters.history);
    }
    let longest = ships.iter().map(Vessel::length).max().unwrap_or(0);
    let name_width = canvas.width().saturating_sub(STATE_WIDTH + longest + 1);
    for (y, ship) in ships.iter().enumerate() {
        let (state, sign, style) = match ship.is_sunk {
            true => ("sunk", "#", Style::new().dim()),
            false => ("afloat", "■", Style::new()),
        };
        let tag =
            waters.history.rules().named_hits().then(|| format!("{:<2} ", ship.tag.to_string()));
        let name = format!("{}{}", tag.unwrap_or_default(), visible(&ship.name));
        let (hull, name) = (sign.repeat(ship.length()), shortened(&name, name_width));
        let line = vec![
            format!("{state:<STATE_WIDTH$}").dim(),
            Span::styled(format!("{hull:<longest$} {name}"), style),
        ];
        canvas.text(0, y, line);
    }
}

/// Lists the lengths afloat and the lengths sunk.
pub(super) fn draw_lengths<A: Copy + 'static>(canvas: &mut Canvas<A>, history: &History) {
    let sunk: Vec<usize> =
        history.reports().iter().flat_map(|report| report.sunk()).copied().collect();
    let untold: usize = history.reports().iter().map(Report::untold_sinkings).sum();
    let but = if untold > 0 { format!(", but for {untold} sunk") } else { String::new() };
    let y =
        canvas.paragraph(0, &format!("Afloat: {}{but}", worded(history.afloat())), Style::new());
    let sunk = match untold {
        0 => worded(&sunk),
        _ if sunk.is_empty() => format!("{untold} of unknown length"),
        _ => format!("{}, and {untold} of unknown length", worded(&sunk)),
    };
    canvas.paragraph(y, &format!("Sunk: {sunk}"), Style::new().dim());
}

/// Words lengths longest first, as in `5, 3, 3` or `2 (x12)`.
fn worded(lengths: &[usize]) -> String {
    let group = |length: usize| match lengths.iter().filter(|&&other| other == length).count() {
        count @ ..=2 => vec![length.to_string(); count],
        count => vec![format!("{length} (x{count})")],
    };
    let groups: Vec<String> = (1..=Size::MAX_SIDE).rev().flat_map(group).collect();
    if groups.is_empty() { "none".to_owned() } else { groups.join(", ") }
}
