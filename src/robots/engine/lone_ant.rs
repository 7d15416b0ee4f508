//! The loop for one ant that always turns left or right. Each move waits for the last, so what
//! counts is the delay from reading one tile to reading the next.
//!
//! The loop reads the tiles on both sides before it knows which the ant goes to, and then picks one
//! by a conditional move. The reads so overlap the decision, and no branch depends on a colour,
//! which for an ant is as good as random.

use std::hint::select_unpredictable;

use super::place::Place;
use super::torus::Torus;
use crate::robots::direction::Rotation;
use crate::robots::table::Table;
use crate::robots::{Board, Colour, Direction, Robot};

/// The table of such an ant.
#[derive(Clone, Debug)]
pub(super) struct LoneAnt {
    /// The paint for each value of a tile's byte, so that looking it up needs no check.
    paints: [Colour; 1 << u8::BITS],
    /// A bit for each colour on which it turns right. That is quicker to test than to look up.
    right_turns: u32,
}

impl LoneAnt {
    /// Restates an ant's `table`, unless it ever goes straight on or turns back.
    pub(super) fn new(table: &Table) -> Option<Self> {
        let mut right_turns = 0;
        for colour in Colour::all() {
            match table.rotation(colour) {
                Rotation::Right => right_turns |= 1 << colour.index(),
                Rotation::Left => {}
                Rotation::Straight | Rotation::Back => return None,
            }
        }
        let paint = |byte| table.paint(Colour::WHITE, Colour::wrapping(byte));
        Some(Self { paints: std::array::from_fn(paint), right_turns })
    }

    /// Takes `turns` turns, or stops once the ant faces `goal`. Tells how many it took.
    pub(super) fn run(&self, board: &mut Board, ant: &mut Robot, turns: u64, goal: Place) -> u64 {
        let mut floor = Torus::new(board);
        let shape = floor.shape;
        let mut forward = shape.step(ant.direction);
        let mut right = shape.step(ant.direction.turned(Rotation::Right));
        let mut place = shape.ahead_of(ant);
        let mut tile_colour = floor.peek(place);
        let mut remaining = turns;
        while remaining > 0 {
            let (here, tile) = floor.enter(place);
            if here != place {
                // What was read from over the edge is wrong.
                tile_colour = tile.index();
            }
            *tile = self.paints[tile_colour];
            let goes_right = self.right_turns & 1_u32.wrapping_shl(tile_colour as u32) != 0;
            let (on_right, on_left) = (here + right, here - right);
            tile_colour =
                select_unpredictable(goes_right, floor.peek(on_right), floor.peek(on_left));
            place = select_unpredictable(goes_right, on_right, on_left);
            (forward, right) = (
                select_unpredictable(goes_right, right, -right),
                select_unpredictable(goes_right, -forward, forward),
            );
            remaining -= 1;
            if place == goal {
                break;
            }
        }
        let facing = Direction::ALL.into_iter().find(|&way| shape.step(way) == forward);
        shape.stand_before(place, facing.unwrap_or(ant.direction), ant);
        turns - remaining
    }
}
