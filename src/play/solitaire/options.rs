//! All that is chosen for a new solitaire, but for its seed; and a puzzle as a link has it.

use crate::Level;
use crate::battleships::Fleet;
use crate::battleships::solitaire::{self, Puzzle, Size};
use crate::play::{Invalid, Query};

/// What stands for the usual fleet of any size.
pub const USUAL_FLEET: &str = "usual";
/// The option that holds a whole puzzle.
pub const PUZZLE_KEY: &str = "puzzle";
/// What parts the lines of a puzzle there.
const LINE_BREAK: &str = "/";

/// The options of a game.
#[derive(Clone, Debug, PartialEq, Eq)]

pub struct GameOptions {
    pub size: Size,
    /// The fleet, the longest ship first.
    pub fleet: Fleet,
    pub level: Level,
}

impl GameOptions {
    /// Joins the three.
    pub fn new(size: Size, fleet: &Fleet, level: Level) -> Self {
        Self { size, fleet: fleet.longest_first(), level }
    }

    /// Reads them. What a query leaves out is as in a newspaper.
    pub fn read(query: &Query) -> Result<Self, Invalid> {
        let size = query.parsed("size")?.unwrap_or(Size::STANDARD);
        let named =
            if query.text("ships") == Some(USUAL_FLEET) { None } else { query.parsed("ships")? };
        let unnamed =
            || format!("{size} has no usual fleet. Give the lengths of its ships, as in 3,2,2,1.");
        Ok(Self::new(
            size,
            &named.or_else(|| size.usual_fleet()).ok_or_else(unnamed)?,
            query.level()?,
        ))
    }

    /// Writes them.
    pub fn query(&self) -> Query {
        grid_query(self.size, &self.fleet).with_choice("level", self.level)
    }
}

/// The options that name a grid and its fleet. A fleet that is the usual one is left out.
pub fn grid_query(size: Size, fleet: &Fleet) -> Query {
    let named = Some(fleet).filter(|&fleet| size.usual_fleet().as_ref() != Some(fleet));
    Query::default().with("size", size).with_some("ships", named)
}

/// The options that hold a whole `puzzle`.
pub fn puzzle_query(puzzle: &Puzzle) -> Query {
    let text = puzzle.to_string().trim_end().replace('\n', LINE_BREAK);
    grid_query(puzzle.size(), puzzle.fleet()).with(PUZZLE_KEY, text)
}

/// The puzzle that some options hold, if they hold one.
pub fn puzzle_in(query: &Query) -> Result<Option<Puzzle>, Invalid> {
    let damaged =
        |error: solitaire::Error| format!("The puzzle in this link is damaged, at {error}");
    Ok(query
        .text(PUZZLE_KEY)
        .map(|text| text.replace(LINE_BREAK, "\n").parse().map_err(damaged))
        .transpose()?)
}
