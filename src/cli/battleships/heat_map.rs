//! Drawing the odds as a grid of percentages with a legend. Colour only repeats what they say.

use std::fmt;

use clap::builder::styling::{Ansi256Color, Style};

use crate::battleships::{Cell, History, Odds};

/// The backgrounds from the least likely unshot tile to the likeliest, among a terminal's 256
/// colours. They darken steadily, so that they can be told apart without seeing their hues.
const SHADES: [u8; 6] = [230, 229, 222, 215, 209, 203];
/// The colour of the text on them: black, whatever the terminal's theme.
const TEXT_COLOUR: u8 = 16;

/// The odds of a position, ready to print.
#[derive(Debug)]
pub(super) struct HeatMap<'a> {
    pub(super) history: &'a History,
    pub(super) odds: &'a Odds,
    pub(super) best: Option<Cell>,
    /// The tiles to mark in place of the best target, if there are any.
    pub(super) salvo: &'a [Cell],
    pub(super) in_colour: bool,
}

impl HeatMap<'_> {
    /// What to write on a tile, in at most four columns.
    fn label(&self, cell: Cell) -> String {
        if self.history.misses().contains(cell) {
            "miss".to_owned()
        } else if self.odds.sunk().contains(cell) {
            "sunk".to_owned()
        } else if self.history.hits().contains(cell) {
            "hit".to_owned()
        } else {
            percentage(self.odds.chance(cell))
        }
    }

    /// Tells whether a tile is one to fire at.
    fn is_marked(&self, cell: Cell) -> bool {
        if self.salvo.is_empty() { self.best == Some(cell) } else { self.salvo.contains(&cell) }
    }

    /// How to colour a tile, when the likeliest unshot one has the chance `highest`.
    fn style(&self, cell: Cell, highest: f64) -> Style {
        let chance = self.odds.chance(cell);
        if !self.in_colour || self.history.shot().contains(cell) || chance == 0.0 {
            return Style::new();
        }
        shade(((chance / highest * SHADES.len() as f64) as usize).min(SHADES.len() - 1))
    }

    /// Writes what the tiles mean.
    fn legend(&self, f: &mut fmt::Formatter<'_>, highest: f64) -> fmt::Result {
        let marked = if self.salvo.is_empty() { "target" } else { "salvo" };
        writeln!(
            f,
            "\nNumbers are the chance of a ship, in percent. [ ] marks the best {marked}."
        )?;
        if !self.history.shot().is_empty() {
            writeln!(f, "miss: no ship.  hit: a ship that may be afloat.  sunk: a sunk ship.")?;
        }
        if self.in_colour && highest > 0.0 {
            write!(f, "0 ")?;
            (0..SHADES.len()).map(shade).try_for_each(|style| write!(f, "{style}   {style:#}"))?;
            writeln!(f, " {}", percentage(highest))?;
        }
        Ok(())
    }
}

impl fmt::Display for HeatMap<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.history.size();
        let unshot = size.cells() - self.history.shot();
        let highest = unshot.iter().map(|cell| self.odds.chance(cell)).fold(0.0, f64::max);
        let letters = size.rows().take(1).flatten().map(|cell| format!("{:>6}", cell.letter()));
        writeln!(f, "  {}", letters.collect::<String>())?;
        for (number, row) in size.rows().enumerate() {
            let mut line = format!("{:>2} ", number + 1);
            for cell in row {
                let (label, style) = (self.label(cell), self.style(cell, highest));
                let (open, close) = if self.is_marked(cell) { ('[', ']') } else { (' ', ' ') };
                line += &format!("{style}{open}{label:>4}{close}{style:#}");
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        self.legend(f, highest)
    }
}

/// The style of a tile with one of the [`SHADES`].
fn shade(number: usize) -> Style {
    Ansi256Color(TEXT_COLOUR).on(Ansi256Color(SHADES[number]))
}

/// Writes a chance in percent. Only a certainty shows as 0 or 100.
pub(super) fn percentage(chance: f64) -> String {
    match chance {
        0.0 => "0".to_owned(),
        1.0 => "100".to_owned(),
        _ => format!("{:.1}", (100.0 * chance).clamp(0.1, 99.9)),
    }
}
