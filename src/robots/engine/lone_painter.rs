//! The loop for one painter. With no other robot about, it soon treads only on its own paint.
//!
//! The loop asks just whether that is so. The processor predicts the answer, and runs on without
//! waiting for the tile to be read.

use super::place::Place;
use super::torus::Torus;
use crate::robots::direction::Rotation;
use crate::robots::table::Table;
use crate::robots::{Board, Colour, Direction, Robot};

/// Takes `turns` turns, or stops once the painter faces `goal`. Tells how many it took.
pub(super) fn run(
    table: &Table,
    board: &mut Board,
    painter: &mut Robot,
    turns: u64,
    goal: Place,
) -> u64 {
    let mut floor = Torus::new(board);
    let shape = floor.shape;
    let steps = Direction::ALL.map(|direction| shape.step(direction));
    let can = painter.paint_colour;
    let on_own_paint = table.rotation(can);
    let (mut place, mut heading) = (shape.ahead_of(painter), painter.direction.index());
    let mut remaining = turns;
    while remaining > 0 {
        let (here, tile) = floor.enter(place);
        let rotation = if *tile == can { on_own_paint } else { repaint(tile, can, table) };
        heading = (heading + rotation as usize) % steps.len();
        place = here + steps[heading];
        remaining -= 1;
        if place == goal {
            break;
        }
    }
    shape.stand_before(place, Direction::ALL[heading], painter);
    turns - remaining
}

/// Paints a tile that isn't yet the colour of `can`, and gives the rotation that it calls for.
#[cold]
#[inline(never)]
fn repaint(tile: &mut Colour, can: Colour, table: &Table) -> Rotation {
    let tile_colour = *tile;
    *tile = table.paint(can, tile_colour);
    table.rotation(tile_colour)
}
