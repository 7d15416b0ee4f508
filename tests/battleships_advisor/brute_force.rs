//! The oracle: it lists every layout, and fires a history's shots at each.

use parlour::battleships::{Cell, CellSet, Fleet, History, Report, Rules, ShipName, Size};

/// The tiles of each ship, in the fleet's order.
pub type Layout = Vec<CellSet>;

/// Lists the different sets of tiles that a ship can lie on.
fn placements(size: Size, length: usize) -> Vec<CellSet> {
    let mut all = Vec::new();
    for (cell, (right, down)) in size.cells().iter().flat_map(|at| [(at, (1, 0)), (at, (0, 1))]) {
        let tile = |step| Cell::new(cell.column() + step * right, cell.row() + step * down);
        let tiles = (0..length).filter_map(tile).collect::<CellSet>() & size.cells();
        if tiles.len() == length && !all.contains(&tiles) {
            all.push(tiles);
        }
    }
    all
}

/// Tells whether two ships share an edge or a corner.
fn touch(one: CellSet, other: CellSet) -> bool {
    let is_near =
        |a: Cell, b: Cell| a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())) < 2;
    one.iter().any(|a| other.iter().any(|b| is_near(a, b)))
}

/// Calls `visit` with every layout of a fleet that `rules` allow.
pub fn each_layout(size: Size, fleet: &Fleet, rules: Rules, mut visit: impl FnMut(&Layout)) {
    let choices: Vec<_> = fleet.lengths().iter().map(|&length| placements(size, length)).collect();
    extend(&mut Vec::new(), &choices, rules, &mut visit);
}

/// Completes `layout` in every way, with one of each of `choices`.
fn extend(
    layout: &mut Layout,
    choices: &[Vec<CellSet>],
    rules: Rules,
    visit: &mut impl FnMut(&Layout),
) {
    let Some((next, later)) = choices.split_first() else { return visit(layout) };
    for &ship in next {
        let is_clear = |&other: &CellSet| {
            other.is_disjoint(ship) && !(rules.no_touching() && touch(other, ship))
        };
        if layout.iter().all(is_clear) {
            layout.push(ship);
            extend(layout, later, rules, visit);
            layout.pop();
        }
    }
}

/// Tells whether a report may be what is said when ships of these lengths are `sunk`.
fn is_told_by(report: &Report, mut sunk: Vec<usize>) -> bool {
    let mut strike = |told| sunk.iter().position(|length| length == told).map(|at| sunk.remove(at));
    report.sunk().iter().all(|told| strike(told).is_some())
        && sunk.len() == report.untold_sinkings()
}

/// Tells whether the ship on `cell` goes by `name`.
fn is_named(layout: &Layout, cell: Cell, name: ShipName) -> bool {
    let mut equals = layout.iter().filter(|ship| ship.len() == name.length());
    let place = equals.position(|ship| ship.contains(cell));
    let letter = name.to_string().bytes().find(u8::is_ascii_lowercase);
    place.is_some_and(|place| letter.is_none_or(|letter| usize::from(letter - b'a') == place))
}

/// How many of a history's reports a layout gives before the first that it doesn't.
pub fn agreement(layout: &Layout, history: &History) -> usize {
    let ships = layout.iter().fold(CellSet::EMPTY, |all, &ship| all | ship);
    let mut shot = CellSet::EMPTY;
    let is_given = |&report: &&Report| {
        let (before, footprint) = (shot, report.hits() | report.misses());
        shot |= footprint;
        let is_finished = |ship: &&CellSet| ship.is_subset(shot) && !ship.is_subset(before);
        let sunk = || layout.iter().filter(is_finished).map(|ship| ship.len()).collect::<Vec<_>>();
        footprint & ships == report.hits()
            && (history.rules().silent_sinkings() || is_told_by(report, sunk()))
            && report.names().iter().all(|&(cell, name)| is_named(layout, cell, name))
    };
    history.reports().iter().take_while(is_given).count()
}

/// What is true of a history.
#[derive(Debug, Default)]
pub struct Truth {
    /// The most reports that any layout gives, unless the fleet has no layout.
    pub longest_agreement: Option<usize>,
    /// The layouts that give them all.
    pub layouts: u64,
    /// How many of those have a ship on each cell of the board, row by row.
    pub covering: Vec<u64>,
    /// The cells on which any of them has a ship afloat.
    pub afloat: CellSet,
}

/// Tries a history on every layout.
pub fn truth(history: &History) -> Truth {
    let cells = history.size().cells();
    let mut truth = Truth { covering: vec![0; cells.len()], ..Truth::default() };
    each_layout(history.size(), history.fleet(), history.rules(), |layout| {
        let agreement = agreement(layout, history);
        truth.longest_agreement = truth.longest_agreement.max(Some(agreement));
        if agreement == history.reports().len() {
            truth.layouts += 1;
            for &ship in layout {
                let place = |cell: Cell| cell.row() * history.size().width() + cell.column();
                ship.iter().for_each(|cell| truth.covering[place(cell)] += 1);
                truth.afloat |= if ship.is_subset(history.hits()) { CellSet::EMPTY } else { ship };
            }
        }
    });
    truth
}
