//! What a Battleships player has seen: the board's size, the fleet's lengths, the rules, and what
//! each missile showed.

use super::error::Fault;
use super::{Cell, CellSet, Error, Fleet, Report, Rules, ShipName, Size};

/// The reports of a game, without its board. This is all that an advisor gets.
///
/// No report plainly contradicts another, but there may be no layout that fits them all.
///
/// ```
/// use parlour::battleships::{Cell, CellSet, Fleet, History, Report, Size};
///
/// let mut history = History::new(Size::STANDARD, Fleet::standard());
/// let cell = CellSet::from(Cell::parse("C4", Size::STANDARD)?);
/// history.push(Report::new(cell, CellSet::EMPTY, &[]))?;
/// assert!(history.push(Report::new(CellSet::EMPTY, cell, &[])).is_err());
/// # Ok::<(), parlour::battleships::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(test, target_family = "wasm"), derive(serde::Serialize, serde::Deserialize))]
pub struct History {
    size: Size,
    fleet: Fleet,
    rules: Rules,
    reports: Vec<Report>,
    hits: CellSet,
    misses: CellSet,
    afloat: Vec<usize>,
    ships_afloat: usize,
}

impl History {
    /// Starts a history with no shots, under the usual rules.
    pub fn new(size: Size, fleet: Fleet) -> Self {
        Self::with_rules(size, fleet, Rules::USUAL)
    }

    /// Starts a history with no shots, under `rules`.
    ///
    /// ```
    /// use parlour::battleships::{Fleet, History, Rules, Size};
    ///
    /// let rules = Rules::USUAL.with_no_touching(true);
    /// assert_eq!(History::with_rules(Size::STANDARD, Fleet::standard(), rules).rules(), rules);
    /// ```
    pub fn with_rules(size: Size, fleet: Fleet, rules: Rules) -> Self {
        let (afloat, ships_afloat) = (fleet.lengths().to_vec(), fleet.lengths().len());
        let (hits, misses) = (CellSet::EMPTY, CellSet::EMPTY);
        Self { size, fleet, rules, reports: Vec::new(), hits, misses, afloat, ships_afloat }
    }

    /// Adds a report, unless it has a cell off the board, a cell that is both a hit and a miss, a
    /// sunk ship that isn't afloat, a sinking where those are silent, a name that the fleet lacks, or
    /// a cell with two ships' names.
    pub fn push(&mut self, report: Report) -> Result<(), Error> {
        for cell in report.covered().iter() {
            cell.fitting(self.size)?;
        }
        if let Some(cell) =
            ((self.hits | report.hits()) & (self.misses | report.misses())).iter().next()
        {
            return Err(Fault::HitAndMiss(cell).into());
        }
        self.check_sinkings(&report)?;
        self.check_names(&report)?;
        self.record(report);
        Ok(())
    }

    /// Checks that the ships that a report sinks are afloat.
    fn check_sinkings(&self, report: &Report) -> Result<(), Fault> {
        if self.rules.silent_sinkings() && report.sinkings() > 0 {
            return Err(Fault::SilentSinking);
        }
        let times = |lengths: &[usize], length| lengths.iter().filter(|&&n| n == length).count();
        let too_often =
            |&&length: &&usize| times(report.sunk(), length) > times(&self.afloat, length);
        if let Some(&length) = report.sunk().iter().find(too_often) {
            return Err(Fault::NotAfloat { length, fleet: self.fleet.clone() });
        }
        if report.sinkings() > self.ships_afloat {
            return Err(Fault::TooManySunk(self.fleet.clone()));
        }
        Ok(())
    }

    /// Checks a report's names against the fleet, the earlier names and each other.
    fn check_names(&self, report: &Report) -> Result<(), Fault> {
        for &(cell, name) in report.names() {
            if name.place().unwrap_or(0) >= self.fleet.ships_of(name.length()) {
                return Err(Fault::NotInFleet { name, fleet: self.fleet.clone() });
            }
            let mut others = self.names().chain(report.names().iter().copied());
            if let Some((_, other)) =
                others.find(|&(at, other)| at == cell && !name.agrees_with(other))
            {
                return Err(Fault::TwoNames { cell, names: [name.min(other), name.max(other)] });
            }
        }
        Ok(())
    }

    /// What a missile over `footprint` would report of `ships`, without their names. Ships that are
    /// sunk already may be left out.
    pub(super) fn report_on(
        &self,
        ships: impl Iterator<Item = CellSet> + Clone,
        footprint: CellSet,
    ) -> Report {
        let hits = footprint & ships.clone().fold(self.hits, |all, ship| all | ship);
        let sinks = |ship: &CellSet| ship.is_subset(self.hits | hits) && !ship.is_subset(self.hits);
        let told = ships.filter(|_| !self.rules.silent_sinkings());
        let sunk: Vec<usize> = told.filter(sinks).map(CellSet::len).collect();
        Report::new(hits, footprint - hits, &sunk)
    }

    /// Adds a report that is known to agree with the others.
    pub(super) fn record(&mut self, report: Report) {
        self.hits |= report.hits();
        self.misses |= report.misses();
        for length in report.sunk() {
            if let Some(place) = self.afloat.iter().position(|afloat| afloat == length) {
                self.afloat.remove(place);
            }
        }
        self.ships_afloat -= report.sinkings();
        let is_all_hit = self.rules.silent_sinkings() && self.hits.len() >= self.fleet.tiles();
        if self.ships_afloat == 0 || is_all_hit {
            self.afloat.clear();
        }
        self.reports.push(report);
    }

    /// Gives the history as it stood after its first `reports` reports.
    pub fn truncated(&self, reports: usize) -> Self {
        let mut earlier = Self::with_rules(self.size, self.fleet.clone(), self.rules);
        self.reports.iter().take(reports).for_each(|report| earlier.record(report.clone()));
        earlier
    }

    /// The same shots in a game whose sinkings are silent, unless this is one or has a sinking.
    pub(crate) fn as_if_silent(&self) -> Option<Self> {
        let rules = self.rules.with_silent_sinkings(true);
        let mut silent = Self::with_rules(self.size, self.fleet.clone(), rules);
        self.reports.iter().try_for_each(|report| silent.push(report.clone())).ok()?;
        (rules != self.rules).then_some(silent)
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The whole fleet, sunk or not.
    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The reports, in firing order.
    pub fn reports(&self) -> &[Report] {
        &self.reports
    }

    /// The cells known to hold a ship.
    pub fn hits(&self) -> CellSet {
        self.hits
    }

    /// The cells known to hold none.
    pub fn misses(&self) -> CellSet {
        self.misses
    }

    /// The cells that a missile has covered.
    pub fn shot(&self) -> CellSet {
        self.hits | self.misses
    }

    /// The lengths of the ships not yet sunk. A sinking that is silent or of untold length takes none off
    /// the list, which then has every ship that may be afloat. It is empty exactly when all are sunk.
    pub fn afloat(&self) -> &[usize] {
        &self.afloat
    }

    /// The fullest name that a report gave to the ship on `cell`.
    pub fn name_at(&self, cell: Cell) -> Option<ShipName> {
        self.names().filter(|&(at, _)| at == cell).map(|(_, name)| name).max()
    }

    /// The first hit that no name ties to just one ship.
    pub(crate) fn nameless_hit(&self) -> Option<Cell> {
        let is_whole = |it: ShipName| it.place().is_some() || self.fleet.ships_of(it.length()) == 1;
        self.hits.iter().find(|&cell| !self.name_at(cell).is_some_and(is_whole))
    }

    /// Every hit that named its ship, in firing order.
    pub(crate) fn names(&self) -> impl Iterator<Item = (Cell, ShipName)> {
        self.reports.iter().flat_map(Report::names).copied()
    }
}
