//! Telling sunk ships apart where they touch, from nothing but what the player has been told.

use crate::battleships::{CellSet, Direction, History, Report, Ship};

/// The ships of one length that one report sank, and everywhere that they could lie.
struct Sinking {
    ships: usize,
    positions: Vec<CellSet>,
}

/// The tiles of each sunk ship that has only one place to be. One that is placed rules its tiles out
/// for the others, which may place those in turn.
pub fn sunk_hulls(history: &History) -> Vec<CellSet> {
    let (mut open, mut hits, mut hulls) = (Vec::new(), CellSet::EMPTY, Vec::new());
    for report in history.reports() {
        open.extend(sinkings(report, hits, history));
        hits |= report.hits();
    }
    while let Some(place) = open.iter().position(|it| it.positions.len() == it.ships) {
        for hull in open.remove(place).positions {
            open.iter_mut()
                .for_each(|it| it.positions.retain(|position| position.is_disjoint(hull)));
            hulls.push(hull);
        }
    }
    hulls
}

/// What a report sank, after the `earlier` hits. A sunk ship is all hit, and its last hit is new.
fn sinkings(report: &Report, earlier: CellSet, history: &History) -> Vec<Sinking> {
    let (hits, fresh) = (earlier | report.hits(), report.hits() - earlier);
    let sinking = |equals: &[usize]| {
        let (length, mut positions) = (equals[0], Vec::new());
        // A ship of one tile lies the same both ways.
        for facing in [Direction::West, Direction::North].into_iter().take(length) {
            positions.extend(hits.iter().map(|head| Ship::body(head, facing, length)));
        }
        positions.retain(|&position| position.len() == length && position.is_subset(hits));
        positions
            .retain(|&position| !position.is_disjoint(fresh) && is_one_ship(position, history));
        Sinking { ships: equals.len(), positions }
    };
    report.sunk().chunk_by(usize::eq).map(sinking).collect()
}

/// Tells whether every name that was told on these tiles is that of a ship as long as they are.
fn is_one_ship(position: CellSet, history: &History) -> bool {
    position.iter().filter_map(|cell| history.name_at(cell)).all(|it| it.length() == position.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleships::{Board, Cell, Game, Missile, Size};
    use crate::support::rng::SeededRng;

    #[test]
    fn a_ship_is_placed_only_once_its_neighbour_leaves_it_one_position() {
        let board: Board = "5,1\nA1 W 2 Vole\nC1 W 3 Tern".parse().unwrap();
        let mut game = Game::endless(board, Missile::SINGLE.into());
        let mut hulls_after = |column| {
            game.fire(Cell::at(column, 0)).unwrap();
            sunk_hulls(game.history()).len()
        };
        assert_eq!([0, 2, 1, 3, 4].map(&mut hulls_after), [0, 0, 0, 0, 2]);
    }

    #[test]
    fn every_hull_is_a_sunk_ship_and_nearly_all_are_found() {
        let (size, fleet, mut found) = (Size::square(6), "4,3,3,2,1".parse().unwrap(), 0);
        for seed in 0..100 {
            let missile = Missile::all()[seed as usize % 2];
            let board = Board::random(size, &fleet, seed).unwrap();
            let mut game = Game::endless(board, missile.into());
            let mut targets: Vec<Cell> = size.cells().iter().collect();
            SeededRng::new(seed).shuffle(&mut targets);
            while targets.pop().is_some_and(|target| game.fire(target).is_ok()) {
                let wrecks = game.board().ships().iter().filter(|ship| game.is_sunk(ship));
                let wrecks: Vec<CellSet> = wrecks.map(Ship::cells).collect();
                assert!(sunk_hulls(game.history()).iter().all(|hull| wrecks.contains(hull)));
            }
            found += sunk_hulls(game.history()).len();
        }
        assert!(found > 400, "{found} of 500");
    }
}
