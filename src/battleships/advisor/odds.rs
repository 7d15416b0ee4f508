//! The chance that a ship lies on each cell, given a history.

use fearless_simd::Level;

use super::bans::named_ships;
use super::count::{Attempt, count};
use super::lines::{Lines, Placement};
use super::model::Posterior;
use super::position::Position;
use super::sample::{Sampler, finds_quickly};
use super::survey::{SAMPLER_SEED, Survey, find_contradiction};
use super::tally::Tally;
use super::targets::{InPlay, salvo};
use super::{LayoutError, OpponentModel, Suspicion, Targets};
use crate::battleships::{Cell, CellSet, History, Missile, Size};
use crate::support::rng::SeededRng;
use crate::{Cancelled, Progress};

/// The standard error past which an estimate is so poor that even a long count is worth trying.
const POOR_ESTIMATE: f64 = 0.01;
/// The highest chance that a model gives a cell that some layout leaves empty.
const NEARLY_CERTAIN: f64 = 0.9999;

/// What the layouts that fit a history say about each cell.
///
/// A layout fits if firing the same shots at it gives the same reports. Ships may touch unless the
/// history's rules say not, two ships of one length are two different ships, and all layouts are
/// equally likely, except in the odds [against](Odds::against) a person. They are counted exactly
/// if that fits a fixed budget of work and the memory at hand, and sampled if not. Given that memory,
/// the same history always gets the same odds.
///
/// ```
/// use parlour::Progress;
/// use parlour::battleships::{Cell, Fleet, History, Odds, Size};
///
/// let history = History::new(Size::STANDARD, Fleet::standard());
/// let odds = Odds::new(&history, &Progress::new())?;
/// assert_eq!(odds.layouts(), Some(30_093_975_536));
/// assert!(odds.chance(Cell::parse("E5", Size::STANDARD)?) > 0.21);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Odds {
    pub(super) position: Position,
    pub(super) tally: Tally,
    pub(super) level: Level,
    pub(super) in_play: InPlay,
    /// Whether every hit has named its ship, and every later one will.
    pub(super) are_hits_named: bool,
    /// What a model of the opponent makes of the tally, if there is one.
    pub(super) posterior: Option<Posterior>,
    standard_error: Option<f64>,
    layouts: Option<u64>,
    chances: Box<[f64; Cell::COUNT]>,
    sunk: CellSet,
}

impl Odds {
    /// Works out the odds on all cores. It takes milliseconds for the usual fleet, and seldom
    /// over a second for any. It doesn't report how far it has got, but it can be cancelled.
    pub fn new(history: &History, progress: &Progress) -> Result<Self, LayoutError> {
        Self::at_level(Level::new(), history, progress)
    }

    /// Works out the odds against a person, who chooses some layouts more often than others. A tile is
    /// certain or impossible just where [`Odds::new`] has it so. A `model` of another board, fleet or
    /// rule on touching is passed over for that of a stranger.
    ///
    /// ```
    /// use parlour::Progress;
    /// use parlour::battleships::{Cell, Fleet, History, Odds, OpponentModel, Rules, Size};
    ///
    /// let (size, fleet, progress) = (Size::STANDARD, Fleet::standard(), Progress::new());
    /// let model = OpponentModel::new(size, &fleet, Rules::USUAL);
    /// let (history, corner) = (History::new(size, fleet), Cell::parse("A1", size)?);
    /// let odds = Odds::against(&history, &model, &progress)?;
    /// assert!(odds.chance(corner) > Odds::new(&history, &progress)?.chance(corner));
    /// assert!(!odds.is_exact());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn against(
        history: &History,
        model: &OpponentModel,
        progress: &Progress,
    ) -> Result<Self, LayoutError> {
        let (size, fleet, rules) = (history.size(), history.fleet(), history.rules());
        let odds = Self::new(history, progress)?;
        Ok(match model.is_for(size, fleet, rules) {
            true => odds.weighed(model),
            false => odds.weighed(&OpponentModel::new(size, fleet, rules)),
        })
    }

    /// Works out the odds against a person if there is a `model`, and otherwise against random layouts.
    pub(crate) fn by(
        history: &History,
        model: Option<&OpponentModel>,
        progress: &Progress,
    ) -> Result<Self, LayoutError> {
        model.map_or_else(
            || Self::new(history, progress),
            |model| Self::against(history, model, progress),
        )
    }

    /// Has a `model` of their game weigh odds in which every layout is equally likely.
    pub(super) fn weighed(mut self, model: &OpponentModel) -> Self {
        let (position, unshot) = (&self.position, CellSet::from(self.position.unshot));
        // One-tile ships take a fixed share of whatever the others leave.
        let share = position.one_tile_ships as f64 / position.spare_cells().max(1) as f64;
        let others = (position.one_tile_ships > 0).then(|| self.tally.chances(position));
        let counted = |ship: Placement| match others.as_ref().filter(|_| ship.length() == 1) {
            Some(others) => (1.0 - others[ship.start().cell().index()]) * share,
            None => self.chance_of(ship),
        };
        let posterior = Posterior::new(model, position, counted);
        let weighed = posterior.cell_chances(unshot);
        for cell in unshot.iter() {
            let chance = &mut self.chances[cell.index()];
            *chance = if *chance == 1.0 { 1.0 } else { weighed[cell.index()].min(NEARLY_CERTAIN) };
        }
        Self { posterior: Some(posterior), ..self }
    }

    /// Works out the odds with the vector instructions of `level`.
    pub(crate) fn at_level(
        level: Level,
        history: &History,
        progress: &Progress,
    ) -> Result<Self, LayoutError> {
        let Some(position) = Position::new(history) else {
            return Err(find_contradiction(history, level, progress)?);
        };
        let (tally, error) = match Survey::of(&position, level, progress)? {
            Survey::Counted(tally) => (tally, None),
            Survey::Found(sampler) => estimate(level, &position, sampler, progress)?,
            Survey::Impossible => return Err(find_contradiction(history, level, progress)?),
            Survey::GaveUp => return Err(LayoutError::GaveUp),
        };
        Ok(Self::from_tally(level, history, position, tally, error))
    }

    /// Estimates the odds without trying to count, so that the two ways can be compared.
    pub(crate) fn sampled(history: &History) -> Option<Self> {
        let (level, progress, position) = (Level::new(), Progress::new(), Position::new(history)?);
        let sampler = Sampler::new(&position, SeededRng::new(SAMPLER_SEED), &progress).ok()??;
        let (tally, error) = sampler.tally(level, &progress).ok()?;
        Some(Self::from_tally(level, history, position, tally, Some(error)))
    }

    /// Turns the tally of a position into odds. Only a sample has a standard error.
    fn from_tally(
        level: Level,
        history: &History,
        position: Position,
        tally: Tally,
        standard_error: Option<f64>,
    ) -> Self {
        let is_exact = standard_error.is_none();
        let mut maybe_afloat = Lines::EMPTY;
        for class in position.afloat_classes() {
            let wounded = class.starts - position.unshot.starts(class.length);
            // That no sample has a placement doesn't prove that no layout does.
            let is_afloat =
                |&ship: &_| position.unshot.meets(ship) && (tally[ship] > 0 || !is_exact);
            for ship in wounded.placements(class.length).filter(is_afloat) {
                maybe_afloat = maybe_afloat | ship.cells();
            }
        }
        let mut chances = Box::new(tally.chances(&position));
        let one_tile_ship = position.one_tile_ships as f64 / position.spare_cells().max(1) as f64;
        for cell in (history.size().cells() - history.shot()).iter() {
            chances[cell.index()] += (1.0 - chances[cell.index()]) * one_tile_ship;
        }
        history.hits().iter().for_each(|cell| chances[cell.index()] = 1.0);
        Self {
            layouts: distinct_layouts(history, &position, &tally).filter(|_| is_exact),
            sunk: history.hits() - maybe_afloat.into(),
            in_play: InPlay::new(history),
            are_hits_named: history.rules().named_hits() && history.nameless_hit().is_none(),
            position,
            tally,
            level,
            posterior: None,
            standard_error,
            chances,
        }
    }

    /// Tells whether some layout would give the shots of a `history` that has no sinking, if sinkings
    /// were silent. That is the likeliest reason why none fits it as it is.
    pub(crate) fn fits_if_silent(history: &History, progress: &Progress) -> bool {
        let position = history.as_if_silent().and_then(|silent| Position::new(&silent));
        position.is_some_and(|position| finds_quickly(&position, progress) == Ok(true))
    }

    /// The chance that a ship lies on `cell`, from 0 to 1. It is 1 for a hit, and 0 for a miss or
    /// a cell off the board.
    pub fn chance(&self, cell: Cell) -> f64 {
        self.chances[cell.index()]
    }

    /// The unshot cells that have a chance of a ship.
    pub(super) fn open_cells(&self) -> impl Iterator<Item = Cell> {
        CellSet::from(self.position.unshot).iter().filter(|&cell| self.chance(cell) > 0.0)
    }

    /// Tells whether every layout was counted, and as equally likely. If not, the odds are an estimate
    /// or rest on a model.
    pub fn is_exact(&self) -> bool {
        self.is_counted() && self.posterior.is_none()
    }

    /// Tells whether every layout was counted, and none sampled.
    pub(crate) fn is_counted(&self) -> bool {
        self.standard_error.is_none()
    }

    /// If the odds rest on a model of a person, the habits that it suspects, the likeliest first.
    pub fn suspicions(&self) -> Option<&[Suspicion]> {
        Some(&self.posterior.as_ref()?.suspicions)
    }

    /// The model that they rest on, if any.
    pub(super) fn model(&self) -> Option<&OpponentModel> {
        Some(&self.posterior.as_ref()?.model)
    }

    /// For an estimate, the largest standard error of any cell's chance.
    pub fn standard_error(&self) -> Option<f64> {
        self.standard_error
    }

    /// How many layouts fit, unless they were sampled or there are 2^64 or more.
    pub fn layouts(&self) -> Option<u64> {
        self.layouts
    }

    /// The hits that belong to a sunk ship in every layout. An estimate may leave some out.
    pub fn sunk(&self) -> CellSet {
        self.sunk
    }

    /// Rates every target for `missile`.
    pub fn targets(&self, missile: Missile) -> Targets {
        Targets::new(self, missile, None)
    }

    /// Rates every target for `missile`, knowing which missiles come `after` it. The next five
    /// count. The aim is still to sink the fleet in the fewest: an [`Outlook`](super::Outlook) plays
    /// to win before a list runs out.
    ///
    /// ```
    /// use parlour::Progress;
    /// use parlour::battleships::{Fleet, History, Missile, Odds, Size};
    ///
    /// let odds = Odds::new(&History::new(Size::STANDARD, Fleet::standard()), &Progress::new())?;
    /// let after = ["v-line".parse()?, "h-line".parse()?];
    /// assert!(odds.targets_before(Missile::SINGLE, &after).best().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn targets_before(&self, missile: Missile, after: &[Missile]) -> Targets {
        Targets::new(self, missile, Some(after))
    }

    /// The best unshot cells to fire so many singles at together, the best first. There are fewer
    /// if fewer are left, and none once every ship is sunk. A cell that can't hold a ship comes
    /// after all that can.
    ///
    /// ```
    /// use parlour::Progress;
    /// use parlour::battleships::{Fleet, History, Odds, Size};
    ///
    /// let odds = Odds::new(&History::new(Size::STANDARD, Fleet::standard()), &Progress::new())?;
    /// assert_eq!(odds.salvo(5).len(), 5);
    /// # Ok::<(), parlour::battleships::LayoutError>(())
    /// ```
    pub fn salvo(&self, shots: usize) -> Vec<Cell> {
        salvo(self, shots, self.position.size.cells()).into_iter().map(|(cell, _)| cell).collect()
    }

    /// What singles at all these `cells` together are worth, in the terms that choose the best
    /// [salvo](Odds::salvo). Cells that would find the same ship are worth less than each alone.
    pub(crate) fn salvo_worth(&self, cells: CellSet) -> f64 {
        salvo(self, cells.len(), cells).into_iter().map(|(_, worth)| f64::from(worth)).sum()
    }

    /// The chance that a ship afloat lies on `placement`.
    #[inline(always)]
    pub(super) fn chance_of(&self, placement: Placement) -> f64 {
        match &self.posterior {
            Some(posterior) => posterior.chance_of(placement),
            None => self.tally[placement] as f64 / self.tally.layouts as f64,
        }
    }
}

/// Samples a position, and gives the standard error too. If that is poor it tries a long count,
/// which has none.
fn estimate(
    level: Level,
    position: &Position,
    sampler: Sampler,
    progress: &Progress,
) -> Result<(Tally, Option<f64>), Cancelled> {
    let recount = || count(level, position, Attempt::IfTightlyPacked, progress);
    let (sample, error) = sampler.tally(level, progress)?;
    let counted = if error > POOR_ESTIMATE { recount()? } else { None };
    Ok(counted.map_or((sample, Some(error)), |tally| (tally, None)))
}

/// Turns a tally's count into the number of whole layouts, if that fits: it adds the one-tile ships
/// afloat, and tells apart the ships of one length that no name has.
fn distinct_layouts(history: &History, position: &Position, tally: &Tally) -> Option<u64> {
    let one_tile_ship_places =
        (0..position.one_tile_ships).map(|laid| position.spare_cells() - laid);
    // Laying the one-tile ships one by one has told those afloat apart already.
    let orders = (1..=Size::MAX_SIDE).flat_map(|length| {
        let ships = history.fleet().ships_of(length);
        let unnamed = if ships > 1 { ships - named_ships(history, length) } else { ships };
        (if length == 1 { position.one_tile_ships + 1 } else { 1 })..=unnamed
    });
    let times = |count: u64, factor| count.checked_mul(factor as u64);
    one_tile_ship_places.chain(orders).try_fold(tally.count()?, times)
}
