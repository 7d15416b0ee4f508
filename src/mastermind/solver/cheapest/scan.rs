//! Finds the cheapest guesses for a set of secrets, out of all that the rules allow, weighing few.
//!
//! The sizes of a multiset's classes put a lower bound on the cost of all its arrangements. Most
//! multisets end there, and the others go to a [`Weigher`], by way of a [`Filter`] if the secrets
//! are many. Hard mode goes the same way, with only the secrets in its [`GuessSubset`].

use std::iter;
use std::sync::{Mutex, OnceLock, PoisonError};

use super::weigher::{Sorter, Weigher};
use crate::mastermind::solver::bit_code::{BitCode, MAX_PEGS};
use crate::mastermind::solver::cost::measure::{Formula, Measure, WHOLE_ENTROPY_SECRETS};
use crate::mastermind::solver::kernel::jobs::WeighGuesses;
use crate::mastermind::solver::kernel::{Blocks, Costs, Kernel, LANES, Scale};
use crate::mastermind::solver::lower_bounds::by_classes;
use crate::mastermind::solver::lower_bounds::by_mean::MeanBounds;
use crate::mastermind::solver::lower_bounds::by_pairs::{PairBound, Tangents};
use crate::mastermind::solver::lower_bounds::filter::Filter;
use crate::mastermind::solver::multisets::classes::{self, Classes};
use crate::mastermind::solver::multisets::list::{Multiset, Multisets, Selection, batches};
use crate::mastermind::solver::multisets::subset::GuessSubset;
use crate::mastermind::solver::position::secrets::Position;
use crate::mastermind::solver::position::split;
use crate::mastermind::solver::position::symmetry::Equivalence;
use crate::mastermind::solver::ranking::budget::Budget;
use crate::mastermind::solver::ranking::ranker::Ranker;
use crate::mastermind::solver::ranking::shortlist::{GROUPED_SECRETS, Shortlist};
use crate::support::parallel::*;
use crate::{Cancelled, Progress};

/// For each number of pegs, from how many secrets on it pays to filter the arrangements before they
/// are weighed. That is sooner where a multiset has many.
pub const FILTERED_SECRETS: [usize; MAX_PEGS + 1] =
    [2048, 2048, 2048, 2048, 2048, 2048, 600, 1024, 1024];
/// From this many pegs on, so many arrangements pass the filter that a tighter lower bound pays.
const PAIR_BOUND_PEGS: usize = 6;
/// That lower bound also takes this many guesses to pay for its tables.
pub const PAIR_BOUND_GUESSES: usize = 512;
/// Up to this many secrets, it pays to try them as guesses first and be done with them.
pub const FEW_SECRETS: usize = 248;
/// From this many secrets on, it pays to pick out the very multisets that are wanted.
const PICKED_SECRETS: usize = 256;
/// Up to this many secrets, scoring each as a guess is quicker than slicing them.
const SCORED_SECRETS: usize = 12;
/// From this richness of symmetry on, listing the distinct guesses beats going by multisets.
const RICH_SYMMETRY: usize = 200;
/// Up to this many guesses, as at the opening, scoring each is quicker than slicing the secrets.
const FEW_GUESSES: usize = 32;
/// Up to this many, weighing each is quicker than grouping the secrets.
const WEIGHED_GUESSES: usize = 2 * LANES;
/// The same where a vector holds a whole batch, which makes weighing far cheaper.
const WIDELY_WEIGHED_GUESSES: usize = 16 * LANES;
/// After the multisets with the smallest lower bound, each band reaches this fraction of the way to
/// the threshold: an eighth, a quarter, a half, all.
const BANDS: [u32; 4] = [8, 4, 2, 1];
/// From this many codes on, the tables take long enough for two threads to make them.
const SHARED_TABLE_CODES: usize = 1 << 18;
/// What a budget is charged for putting a secret in its group.
const GROUPING_UNITS: u64 = 100;
/// How many multisets are bounded against a secret for one unit of a budget.
const MULTISETS_PER_UNIT: u64 = 20;

/// What it takes to find the cheapest guesses by one formula, at one size of game.
#[derive(Debug)]
pub struct Scanner {
    kernel: Kernel,
    pub measure: Measure,
    /// What stands in for an entropy among few secrets.
    whole_entropy: Option<Measure>,
    multisets: Multisets,
    mean_bounds: MeanBounds,
    /// Tabulated when first wanted.
    tangents: OnceLock<Tangents>,
}

impl Scanner {
    /// Makes the tables.
    pub fn new(kernel: Kernel, formula: Formula) -> Self {
        let layout = kernel.layout;
        let measure = || Measure::new(formula, layout);
        let others = || (Multisets::new(layout), MeanBounds::new(formula, layout.pegs));
        let (measure, (multisets, mean_bounds)) = match layout.codes() >= SHARED_TABLE_CODES {
            true => join(measure, others),
            false => (measure(), others()),
        };
        Self {
            kernel,
            measure,
            whole_entropy: (formula == Formula::Entropy)
                .then(|| Measure::new(Formula::WholeEntropy, layout)),
            multisets,
            mean_bounds,
            tangents: OnceLock::new(),
        }
    }

    /// Up to `count` of the cheapest guesses that cost less than `cutoff`, best first.
    pub fn cheapest(
        &self,
        position: Position,
        count: usize,
        cutoff: u64,
        progress: &Progress,
    ) -> Result<Vec<BitCode>, Cancelled> {
        let mut list = Shortlist::new(count, cutoff);
        self.scan(position, progress).run(&mut list)?;
        Ok(list.guesses())
    }

    /// The cheapest of the `rivals`, which aren't none, and of the guesses that `budget` reaches.
    pub fn cheapest_within(
        &self,
        position: Position,
        rivals: &[BitCode],
        budget: &Budget,
        progress: &Progress,
    ) -> Result<BitCode, Cancelled> {
        let (mut scan, mut list) = (self.scan(position, progress), Shortlist::new(1, u64::MAX));
        scan.score_guesses(rivals, &mut list)?;
        scan.ranker.budget = Some(budget);
        scan.run(&mut list)?;
        Ok(list.threshold().guess)
    }

    /// Prepares to search `position`.
    fn scan<'a>(&'a self, position: Position<'a>, progress: &'a Progress) -> Scan<'a> {
        let (kernel, secrets) = (self.kernel, position.secrets);
        let whole = self.whole_entropy.as_ref().filter(|_| secrets.len() <= WHOLE_ENTROPY_SECRETS);
        let scale = Scale::new(whole.unwrap_or(&self.measure), secrets.len());
        let mut equivalence = position.equivalence();
        // Renaming fresh digits keeps the sizes of the parts, but not which secrets are in them.
        // With settled digits it is the other way round.
        if secrets.len() <= GROUPED_SECRETS {
            equivalence = equivalence.without_fresh_digits().with_settled_digits(secrets);
        }
        Scan {
            ranker: Ranker { kernel, scale, secrets, budget: None },
            scanner: self,
            subset: None,
            equivalence,
            secrets_go_first: secrets.len() <= FEW_SECRETS || self.favours_secrets(),
            progress,
        }
    }

    /// Whether the secrets should be tried first, however many they are. In hard mode they are the
    /// only guesses. Without repeats, countless guesses tie for the most parts, and a secret wins.
    fn favours_secrets(&self) -> bool {
        let rules = self.kernel.layout.rules;
        rules.is_hard() || rules.no_repeats() && self.measure.formula == Formula::Parts
    }
}

/// Some multisets, and a rough lower bound on the cost of each.
#[derive(Clone, Copy)]
struct Bounded<'a> {
    selection: &'a Selection,
    lower_bounds: &'a [Costs],
}

/// One search for the cheapest guesses.
#[derive(Clone, Copy)]
struct Scan<'a> {
    ranker: Ranker<'a>,
    scanner: &'a Scanner,
    /// The arrangements to try, unless that is all of them.
    subset: Option<&'a GuessSubset>,
    equivalence: Equivalence<'a>,
    /// Whether the secrets are tried as guesses before all others, which then can't win their ties.
    secrets_go_first: bool,
    progress: &'a Progress,
}

impl Scan<'_> {
    /// Offers `list` every guess that could stay on it.
    fn run(&self, list: &mut Shortlist) -> Result<(), Cancelled> {
        let Ranker { kernel, secrets, budget, .. } = self.ranker;
        // A game that needs a budget has too many guesses to list, however alike they are.
        let is_rich = budget.is_none() && self.equivalence.richness() >= RICH_SYMMETRY;
        if secrets.len() > FEW_SECRETS && is_rich {
            return self.try_distinct_guesses(list);
        }
        if self.secrets_go_first {
            self.try_secrets(list)?;
            if kernel.layout.rules.is_hard() || self.gate(list, BitCode::default()) == 0 {
                return Ok(());
            }
        }
        self.try_by_multisets(list)
    }

    /// Tries every secret as a guess.
    fn try_secrets(&self, list: &mut Shortlist) -> Result<(), Cancelled> {
        let Ranker { kernel, secrets, .. } = self.ranker;
        if secrets.len() > FEW_SECRETS {
            self.try_subset(secrets, list)
        } else if !self.weighs_guesses() || secrets.len() <= SCORED_SECRETS {
            self.score_guesses(secrets, list)
        } else {
            self.try_guesses(secrets, [&kernel.places(secrets), &kernel.copies(secrets)], list)
        }
    }

    /// Whether guesses can be weighed as they come, which takes a word of marks.
    /// A scan with a budget does without, so that where it runs out doesn't depend on this shortcut.
    #[inline(always)]
    fn weighs_guesses(&self) -> bool {
        !self.ranker.kernel.layout.is_wide && self.ranker.budget.is_none()
    }

    /// Scores every one of `guesses` exactly.
    fn score_guesses(&self, guesses: &[BitCode], list: &mut Shortlist) -> Result<(), Cancelled> {
        guesses.iter().for_each(|&guess| self.ranker.consider(guess, 0, list));
        self.progress.check()
    }

    /// Tries `guesses` alone, by multisets.
    fn try_subset(&self, guesses: &[BitCode], list: &mut Shortlist) -> Result<(), Cancelled> {
        let subset = Some(&GuessSubset::new(self.ranker.kernel.layout, guesses));
        Scan { subset, secrets_go_first: false, ..*self }.try_by_multisets(list)
    }

    /// Tries every guess that isn't like a lower one.
    fn try_distinct_guesses(&self, list: &mut Shortlist) -> Result<(), Cancelled> {
        let (Ranker { kernel, secrets, .. }, mut guesses) =
            (self.ranker, self.equivalence.distinct_guesses());
        if kernel.layout.rules.is_hard() {
            guesses.retain(|guess| secrets.binary_search(guess).is_ok());
        }
        if guesses.len() <= FEW_GUESSES {
            for (&guess, sizes) in
                guesses.iter().zip(&split::sizes_for_each(kernel, &guesses, secrets))
            {
                self.ranker.offer(guess, sizes, list);
            }
            return self.progress.check();
        }
        let most = if kernel.lanes() == LANES { WIDELY_WEIGHED_GUESSES } else { WEIGHED_GUESSES };
        if !self.weighs_guesses() || guesses.len() > most {
            // The guess that stands for its like may not be in the multiset that leads them.
            let scan = Scan { equivalence: self.equivalence.without_any(), ..*self };
            return scan.try_subset(&guesses, list);
        }
        let marks = [&kernel.places(secrets), &kernel.copies(secrets)];
        let work = |some: &_, list: &mut _, _: &mut _| self.try_guesses(some, marks, list);
        self.share(&guesses, LANES, list, &mut (), work)
    }

    /// Bounds every multiset, and weighs each that has a chance.
    fn try_by_multisets(&self, list: &mut Shortlist) -> Result<(), Cancelled> {
        let Self {
            ranker,
            scanner: Scanner { multisets, mean_bounds, .. },
            equivalence,
            secrets_go_first,
            ..
        } = *self;
        if ranker.budget.is_some() && !ranker.affords(ranker.secrets.len(), self.units_to_bound()) {
            return Ok(());
        }
        let is_picky = self.subset.is_some() || !equivalence.keeps_order();
        let selection = match is_picky && ranker.secrets.len() >= PICKED_SECRETS {
            true => &multisets.select(&|multiset| self.wants(multiset)),
            false => multisets.leaders(equivalence),
        };
        let (holders, filter);
        let (sorter, groups) = if ranker.secrets.len() < FILTERED_SECRETS[ranker.kernel.layout.pegs]
        {
            holders = classes::holders(ranker.secrets);
            (Sorter::Few(Classes::new(ranker.secrets, &holders)), None)
        } else {
            filter = Filter::new(ranker, mean_bounds, &|| self.pair_bound(), equivalence);
            (Sorter::Many(&filter), Some(&filter.groups))
        };
        let lower_bounds = &by_classes::of_multisets(ranker, selection, groups);
        let weigher = &mut Weigher::new(ranker, equivalence, sorter, secrets_go_first);
        self.try_bands(Bounded { selection, lower_bounds }, weigher, list)
    }

    /// What a budget is charged for each secret, to group it and to bound the multisets.
    fn units_to_bound(&self) -> u64 {
        let wanted = self.scanner.multisets.list.iter().filter(|multiset| self.wants(multiset));
        GROUPING_UNITS + wanted.count() as u64 / MULTISETS_PER_UNIT
    }

    /// The lower bound by pairs, if the formula can use it and it pays.
    fn pair_bound(&self) -> Option<PairBound<'_>> {
        let Ranker { kernel: Kernel { layout, .. }, scale, secrets, .. } = self.ranker;
        let guesses = self.subset.map_or(layout.codes(), GuessSubset::len);
        let pays = layout.pegs >= PAIR_BOUND_PEGS && guesses >= PAIR_BOUND_GUESSES;
        let tangents = || self.scanner.tangents.get_or_init(|| Tangents::new(layout.pegs));
        (pays && scale.measure.formula.goes_by_entropy())
            .then(|| PairBound::new(tangents(), layout, secrets))
    }

    /// Runs `work` on `items`. If the secrets are many, all threads take `chunk` items at a time,
    /// each with its own copies of `list` and `buffers`.
    fn share<T: Sync, B: Clone + Send + Sync>(
        &self,
        items: &[T],
        chunk: usize,
        list: &mut Shortlist,
        buffers: &mut B,
        work: impl Fn(&[T], &mut Shortlist, &mut B) -> Result<(), Cancelled> + Sync,
    ) -> Result<(), Cancelled> {
        if !self.ranker.is_worth_sharing() {
            return work(items, list, buffers);
        }
        let queue = Mutex::new(items.chunks(chunk));
        let take = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        let workers = current_num_threads().min(items.len().div_ceil(chunk));
        let lists = (0..workers).into_par_iter().map(|_| {
            let (mut list, mut buffers) = (list.clone(), buffers.clone());
            iter::from_fn(take).try_for_each(|items| work(items, &mut list, &mut buffers))?;
            Ok(list)
        });
        if let Some(merged) = lists.try_reduce_with(|a, b| Ok(a.merged(b))) {
            *list = merged?;
        }
        Ok(())
    }

    /// Weighs every one of `guesses` against the secrets, which have these places and copies.
    fn try_guesses(
        &self,
        guesses: &[BitCode],
        [places, copies]: [&Blocks; 2],
        list: &mut Shortlist,
    ) -> Result<(), Cancelled> {
        self.progress.check()?;
        let Ranker { kernel, scale, .. } = self.ranker;
        let costs = &kernel.run(WeighGuesses { scale, guesses: &batches(guesses), places, copies });
        // The cheapest goes first, so that few others need exact scoring.
        let cheapest = (0..guesses.len()).min_by_key(|&index| Costs::at(costs, index));
        let others = (0..guesses.len()).filter(|&index| Some(index) != cheapest);
        for index in cheapest.into_iter().chain(others) {
            self.ranker.consider(guesses[index], scale.cost(Costs::at(costs, index)), list);
        }
        Ok(())
    }

    /// Tries the multisets in bands of rising lower bounds, so that the threshold falls early.
    fn try_bands(
        &self,
        bounded @ Bounded { lower_bounds, .. }: Bounded,
        weigher: &mut Weigher,
        list: &mut Shortlist,
    ) -> Result<(), Cancelled> {
        let kernel = self.ranker.kernel;
        let least = kernel.least(lower_bounds);
        let (mut band, mut fractions) = (least..least + 1, BANDS.iter());
        let mut chosen = Vec::with_capacity(2 * LANES);
        while !band.is_empty() {
            kernel.select(lower_bounds, band.clone(), &mut chosen);
            self.share(&chosen, 1, list, weigher, |some, list, weigher| {
                kernel.scalar(
                    #[inline(always)]
                    || self.try_multisets(some, bounded, band.start, list, weigher),
                )
            })?;
            let left = self.gate(list, BitCode::default()).saturating_sub(band.end);
            band = band.end..band.end + left.div_ceil(*fractions.next().unwrap_or(&1));
        }
        Ok(())
    }

    /// Tries the `chosen` multisets, which are ascending and whose lower bounds are `least` or more.
    #[inline(always)]
    fn try_multisets(
        &self,
        chosen: &[usize],
        Bounded { selection, lower_bounds }: Bounded,
        least: u32,
        list: &mut Shortlist,
        weigher: &mut Weigher,
    ) -> Result<(), Cancelled> {
        for &index in chosen {
            let multiset = &self.scanner.multisets.list[usize::from(selection.indices[index])];
            let gate = self.gate(list, multiset.lowest);
            if least >= gate || self.ranker.budget.is_some_and(Budget::is_exhausted) {
                break;
            }
            if Costs::at(lower_bounds, index) < gate && self.wants(multiset) {
                self.progress.check()?;
                self.try_multiset(multiset, Costs::at(lower_bounds, index), list, weigher);
            }
        }
        Ok(())
    }

    /// Tries the arrangements of `multiset`, which has this rough `lower_bound`, a piece at a time.
    #[inline(always)]
    fn try_multiset(
        &self,
        multiset: &Multiset,
        lower_bound: u32,
        list: &mut Shortlist,
        weigher: &mut Weigher,
    ) {
        let listed = self.subset.map(|subset| subset.arrangements(multiset));
        let pieces =
            listed.as_deref().unwrap_or_else(|| self.scanner.multisets.arrangements(multiset));
        for (piece, orders) in pieces.iter().enumerate() {
            // Once a guess meets the lower bound, the later pieces hold only higher codes that tie.
            let lowest = || self.ranker.kernel.layout.encode(&orders.digits(multiset, 0));
            if piece > 0
                && self.equivalence.keeps_order()
                && lower_bound >= self.gate(list, lowest())
            {
                return;
            }
            weigher.try_orders(multiset, orders, list);
        }
    }

    /// Whether `multiset` leads those like it, and has a guess to try.
    #[inline(always)]
    fn wants(&self, multiset: &Multiset) -> bool {
        self.equivalence.leads(multiset.lowest)
            && self.subset.is_none_or(|subset| subset.holds(multiset))
    }

    /// The least rough cost that keeps the guesses from `lowest` up off `list`.
    fn gate(&self, list: &Shortlist, lowest: BitCode) -> u32 {
        self.ranker.scale.gate(self.ranker.cost_limit(list, self.secrets_go_first, lowest))
    }
}
