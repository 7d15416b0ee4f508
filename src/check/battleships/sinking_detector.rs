//! Telling when a ship is announced.
//!
//! A program may name ships at other times too, in a list of the fleet or at each hit. So a ship
//! counts as announced when its name stands in a line of a kind that it hasn't stood in before.

use super::layout::ShipSpec;
use super::player::Player;
use super::screen::letters;

/// Follows what a program says of one ship.
#[derive(Debug)]
pub(super) struct SinkingDetector {
    /// The invented word that the ship is known by.
    word: String,
    /// The kinds of line that it has stood in.
    pub(super) seen: Vec<String>,
}

impl SinkingDetector {
    /// Starts at the first turn of `player`.
    pub(super) fn new(ship: &ShipSpec, player: &Player) -> Self {
        let mut detector = Self {
            word: letters(ship.name.split(' ').next().unwrap_or_default()),
            seen: Vec::new(),
        };
        detector.is_announced(player);
        detector
    }

    /// The lines of the screen that name the ship, each without its numbers and coordinates, and with
    /// the line before if the name stands alone.
    pub(super) fn lines(&self, player: &Player) -> Vec<String> {
        let kind = |line: &String| {
            letters(
                &line
                    .split_whitespace()
                    .filter(|word| word.len() > 4 || !word.contains(char::is_numeric))
                    .collect::<String>(),
            )
        };
        let kinds: Vec<String> = player.screen.text.iter().map(kind).collect();
        let named = kinds.iter().enumerate().filter(|(_, line)| line.contains(&self.word));
        named
            .map(|(place, line)| {
                if *line == self.word && place > 0 {
                    format!("{}{line}", kinds[place - 1])
                } else {
                    line.clone()
                }
            })
            .collect()
    }

    /// Looks at the screen, and tells whether it announces the ship.
    pub(super) fn is_announced(&mut self, player: &Player) -> bool {
        let mut new = self.lines(player);
        new.retain(|line| !self.seen.contains(line));
        self.seen.extend(new.iter().cloned());
        !new.is_empty()
    }
}
