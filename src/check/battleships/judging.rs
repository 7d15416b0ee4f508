//! Holding what a player sees against Parlour's game, and showing where the two differ.

use super::grid::{Grid, UNSHOT};
use super::player::{Dialect, Player};
use crate::battleships::{Cell, CellSet};
use crate::check::ansi::plain;
use crate::check::finding::{Finding, Shortfall, Verdict};

impl Player<'_> {
    /// The board of the turn that the program is at. Fails if the game is over, or there is none.
    pub(super) fn grid(&self) -> Result<&Grid, Shortfall> {
        match &self.screen.grid {
            Some(grid) if self.is_playing() => Ok(grid),
            _ if self.is_at_menu() => self
                .start_finding(
                    "The menu comes back while there are missiles left and ships afloat.",
                )
                .fail(),
            _ if self.run.is_waiting() => {
                self.start_finding("This turn shows no board that can be read.").fail()
            }
            _ => self
                .start_finding(format!("It {} in the middle of a game.", self.run.state()))
                .fail(),
        }
    }

    /// The tiles that look otherwise than before the first shot.
    pub(super) fn changed(&self) -> Result<CellSet, Shortfall> {
        let grid = self.grid()?;
        let before = |cell: Cell| self.first.as_ref().and_then(|first| first.symbol(cell));
        Ok(self.size.cells().iter().filter(|&cell| grid.symbol(cell) != before(cell)).collect())
    }

    /// The tiles that show a hit.
    pub(super) fn hits(&self) -> Result<CellSet, Shortfall> {
        let grid = self.grid()?;
        Ok(self
            .size
            .cells()
            .iter()
            .filter(|&cell| grid.symbol(cell) == Some(self.dialect.hit))
            .collect())
    }

    /// Tells whether `cell` shows what Parlour's game has there. Unless `knows_ships`, a shot may show
    /// as a hit or as a miss.
    pub(super) fn shows_rightly(&self, cell: Cell, knows_ships: bool) -> bool {
        let (Some(game), Some(found)) =
            (self.game(), self.screen.grid.as_ref().and_then(|grid| grid.symbol(cell)))
        else {
            return false;
        };
        let Dialect { hit, miss, .. } = self.dialect;
        match (game.history().shot().contains(cell), knows_ships) {
            (false, _) => Some(found) == self.first.as_ref().and_then(|first| first.symbol(cell)),
            (true, true) => found == if game.history().hits().contains(cell) { hit } else { miss },
            (true, false) => found == hit || found == miss,
        }
    }

    /// Fails with `summary` unless the board is that of Parlour's game.
    pub(super) fn shows_game(&self, knows_ships: bool, summary: &str) -> Verdict {
        self.grid()?;
        match self.size.cells().iter().find(|&cell| !self.shows_rightly(cell, knows_ships)) {
            Some(cell) => self
                .board_finding(format!("{summary}: {cell} is the first tile that differs."))
                .fail(),
            None => Ok(()),
        }
    }

    /// Starts a finding that shows the files, what was typed, and the screen.
    pub(super) fn start_finding(&self, summary: impl AsRef<str>) -> Finding {
        let mut finding = self.run.start_finding(summary);
        if !self.run.state().is_abnormal()
            && let Some((title, _)) = finding.sections.pop()
        {
            return finding.section(title, plain(&self.output));
        }
        finding
    }

    /// Starts a finding that shows the program's board beside Parlour's.
    pub(super) fn board_finding(&self, summary: impl AsRef<str>) -> Finding {
        let (Some(game), Some(grid)) = (self.game(), &self.screen.grid) else {
            return self.start_finding(summary);
        };
        let symbol = |cell: Cell| match (
            game.history().hits().contains(cell),
            game.history().shot().contains(cell),
        ) {
            (true, _) => '0',
            (_, true) => 'X',
            _ => UNSHOT,
        };
        let spaced = |symbols: &mut dyn Iterator<Item = char>| {
            symbols.flat_map(|symbol| [symbol, ' ']).collect::<String>()
        };
        let (letters, width) =
            (spaced(&mut ('A'..='Z').take(self.size.width())), (2 * self.size.width()).max(8) + 4);
        let mut lines =
            vec![format!("   {:width$}found", "expected"), format!("   {letters:width$}{letters}")];
        for ((number, mut cells), found) in (1..).zip(self.size.rows()).zip(grid.symbols()) {
            lines.push(format!(
                "{number:2} {:width$}{}",
                spaced(&mut cells.by_ref().map(symbol)),
                spaced(&mut found.chars())
            ));
        }
        self.run.script.shown(summary).section("The board", lines.join("\n"))
    }
}
