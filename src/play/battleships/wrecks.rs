//! What anyone can tell from a history at a glance, without counting layouts: which hits are new,
//! which are wrecks, and where no ship can be.

use crate::battleships::{Cell, CellSet, History, ShipName};

/// The hits that the rules plainly show to be on sunk ships.
pub(super) fn wrecks(history: &History) -> CellSet {
    let lone = if history.rules().no_touching() { lone_wrecks(history) } else { CellSet::EMPTY };
    lone | named_wrecks(history)
}

/// The hits that each report was the first to make. An area missile reports old ones too.
pub fn new_hits(history: &History) -> impl Iterator<Item = CellSet> {
    history.reports().iter().scan(CellSet::EMPTY, |seen, report| {
        let fresh = report.hits() - *seen;
        *seen |= fresh;
        Some(fresh)
    })
}

/// The unshot water round the `sunk` tiles, where no ship can be if ships can't touch.
pub(super) fn cleared(history: &History, sunk: CellSet) -> CellSet {
    match history.rules().no_touching() {
        true => sunk.around(history.size()) - history.shot(),
        false => CellSet::EMPTY,
    }
}

/// The tiles that are worth a shot: neither shot nor plainly water.
pub(super) fn open_water(history: &History) -> CellSet {
    history.size().cells() - history.shot() - cleared(history, wrecks(history))
}

/// The hits that are joined to `cell`, with that cell. They are one ship if ships can't touch.
pub(super) fn run_through(cell: Cell, history: &History) -> CellSet {
    let mut run = CellSet::from(cell);
    loop {
        let more = run.around(history.size()) & history.hits();
        if more.is_empty() {
            return run;
        }
        run |= more;
    }
}

/// The ships of which every tile has been named.
fn named_wrecks(history: &History) -> CellSet {
    // A name that lacks its letter may stand for several ships, and isn't among the fleet's.
    let whole = |ship: ShipName| {
        let named = history.names().filter(|&(_, name)| name == ship).map(|(cell, _)| cell);
        Some(named.collect::<CellSet>()).filter(|cells| cells.len() == ship.length())
    };
    history.fleet().names().filter_map(whole).flat_map(CellSet::iter).collect()
}

/// The runs of hits that are sunk ships, where ships can't touch. A sunk ship is a run that its report
/// completed, and it is known unless that report completed more runs of its length than it sank.
fn lone_wrecks(history: &History) -> CellSet {
    let (mut wrecks, mut hits) = (CellSet::EMPTY, CellSet::EMPTY);
    for (report, mut fresh) in history.reports().iter().zip(new_hits(history)) {
        hits |= fresh;
        let mut runs = Vec::new();
        while let Some(cell) = fresh.iter().next().filter(|_| !report.sunk().is_empty()) {
            let run = run_through(cell, history);
            fresh = fresh - run;
            runs.extend(run.is_subset(hits).then_some(run));
        }
        for equals in report.sunk().chunk_by(usize::eq) {
            let like = runs.iter().filter(|run| run.len() == equals[0]);
            if like.clone().count() == equals.len() {
                wrecks = like.fold(wrecks, |wrecks, &run| wrecks | run);
            }
        }
    }
    wrecks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleships::{Board, Fleet, Game, Missile, Rules, Size};
    use crate::support::rng::SeededRng;

    #[test]
    fn a_wreck_is_always_sunk_and_singles_show_every_one() {
        let (size, fleet) = (Size::square(7), Fleet::known(&[3, 2, 2, 1, 1]));
        let [apart, named] = [Rules::with_no_touching, Rules::with_named_hits];
        for seed in 0..300 {
            let mut draw = SeededRng::new(seed);
            let rules = [apart, named][seed as usize % 2](Rules::USUAL, true);
            let missile = *draw.pick(Missile::all()).unwrap();
            let board = Board::random_with_rules(size, &fleet, rules, seed).unwrap();
            let mut game = Game::endless(board, missile.into()).under(rules).unwrap();
            while game.loaded().is_some() {
                let open: Vec<Cell> = open_water(game.history()).iter().collect();
                game.fire(*draw.pick(&open).unwrap()).unwrap();
                let ships = game.board().ships().iter().filter(|ship| game.is_sunk(ship));
                let sunk: CellSet = ships.flat_map(|ship| ship.cells().iter()).collect();
                let found = wrecks(game.history());
                assert!(found.is_subset(sunk), "{seed}");
                assert!(found == sunk || (missile != Missile::SINGLE && rules.no_touching()));
                assert!(cleared(game.history(), found).is_disjoint(game.board().occupied()));
            }
        }
    }
}
