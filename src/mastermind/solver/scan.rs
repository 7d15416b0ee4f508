//! Finds the cheapest guesses for a set of secrets, out of all that the rules allow, weighing few.
//!
//! The number of digits that a secret has in common with a guess doesn't depend on their order.
//! So a multiset of digits sorts the secrets into *classes* once for all its arrangements, and
//! the sizes of the classes put a floor under the cost of them all. Most multisets end there, and
//! the others go to a [`Contest`], by way of a [`Sieve`] if the secrets are many. Hard mode goes
//! the same way, with only the secrets on its [`Roster`].

use std::iter;
use std::sync::{Mutex, OnceLock, PoisonError};

use rayon::prelude::*;

use super::classes::{self, Classes};
use super::contest::{Contest, Sorter};
use super::floors;
use super::guesses::{Multiset, Multisets, batches};
use super::judge::Judge;
use super::kernel::jobs::WeighGuesses;
use super::kernel::{Blocks, Costs, Kernel, LANES, Scale};
use super::marks::{MAX_PEGS, Marks};
use super::measure::{Formula, Measure};
use super::position::Position;
use super::roster::Roster;
use super::shortlist::{GROUPED_SECRETS, Shortlist};
use super::sieve::Sieve;
use super::skew::Skews;
use super::spread::{Spread, Tangents};
use super::symmetry::Likeness;
use crate::{Cancelled, Progress};

/// For each number of pegs, from how many secrets on it pays to sift the arrangements before they
/// are weighed. That is sooner where a multiset has many.
pub(super) const SIFTED_SECRETS: [usize; MAX_PEGS + 1] =
    [2048, 2048, 2048, 2048, 2048, 2048, 1024, 1024, 1024];
/// From this many pegs on, so many arrangements pass the sieve that a tighter floor pays.
const SPREAD_PEGS: usize = 7;
/// That floor also takes this many secrets, and as many guesses, to pay for its tables.
pub(super) const SPREAD_CODES: usize = 8192;
/// Up to this many secrets, it pays to try them as guesses first and be done with them.
const FEW_SECRETS: usize = 248;
/// From this richness of symmetry on, listing the distinct guesses beats going by multisets.
const RICH_SYMMETRY: usize = 300;
/// Up to this many guesses, as at the opening, scoring each is quicker than slicing the secrets.
const FEW_GUESSES: usize = 24;
/// After the multisets with the very lowest floor, each band reaches this fraction of the way to
/// the bar: an eighth, a quarter, a half, all.
const BANDS: [u32; 4] = [8, 4, 2, 1];

/// What it takes to find the cheapest guesses by one formula, at one size of game.
#[derive(Debug)]
pub(super) struct Scanner {
    kernel: Kernel,
    pub measure: Measure,
    multisets: Multisets,
    skews: Skews,
    /// Tabulated when first wanted.
    tangents: OnceLock<Tangents>,
}

impl Scanner {
    /// Makes the tables.
    pub fn new(kernel: Kernel, formula: Formula) -> Self {
        let layout = kernel.layout;
        let (measure, skews) = (Measure::new(formula, layout), Skews::new(formula, layout.pegs));
        Self {
            kernel,
            measure,
            multisets: Multisets::new(layout),
            skews,
            tangents: OnceLock::new(),
        }
    }

    /// Up to `count` of the cheapest guesses that cost less than `ceiling`, best first.
    pub fn cheapest(
        &self,
        position: Position,
        count: usize,
        ceiling: u64,
        progress: &Progress,
    ) -> Result<Vec<Marks>, Cancelled> {
        let (kernel, secrets) = (self.kernel, position.secrets);
        // Renaming fresh digits keeps the sizes of the parts, but not which secrets are in them.
        let is_grouped = secrets.len() <= GROUPED_SECRETS;
        let likeness = position.likeness();
        let scan = Scan {
            judge: Judge { kernel, scale: Scale::new(&self.measure, secrets.len()), secrets },
            scanner: self,
            roster: None,
            likeness: if is_grouped { likeness.without_fresh_digits() } else { likeness },
            secrets_go_first: secrets.len() <= FEW_SECRETS || self.favours_secrets(),
            progress,
        };
        let mut list = Shortlist::new(count, ceiling);
        scan.run(&mut list)?;
        Ok(list.guesses())
    }

    /// Whether the secrets should be tried first, however many they are. In hard mode they are the
    /// only guesses. Without repeats, countless guesses tie for the most parts, and a secret wins.
    fn favours_secrets(&self) -> bool {
        let rules = self.kernel.layout.rules;
        rules.is_hard() || rules.no_repeats() && self.measure.formula == Formula::Parts
    }
}

/// One search for the cheapest guesses.
#[derive(Clone, Copy)]
struct Scan<'a> {
    judge: Judge<'a>,
    scanner: &'a Scanner,
    /// The arrangements to try, unless that is all of them.
    roster: Option<&'a Roster>,
    likeness: Likeness<'a>,
    /// Whether the secrets are tried as guesses before all others, which then can't win their ties.
    secrets_go_first: bool,
    progress: &'a Progress,
}

impl Scan<'_> {
    /// Offers `list` every guess that could stay on it.
    fn run(&self, list: &mut Shortlist) -> Result<(), Cancelled> {
        let Judge { kernel, secrets, .. } = self.judge;
        if secrets.len() > FEW_SECRETS && self.likeness.richness() >= RICH_SYMMETRY {
            return self.try_distinct_guesses(list);
        }
        let copies = &kernel.copies(secrets);
        if self.secrets_go_first {
            self.try_secrets(copies, list)?;
            if kernel.layout.rules.is_hard() || self.gate(list, Marks::default()) == 0 {
                return Ok(());
            }
        }
        self.try_by_multisets(copies, list)
    }

    /// Tries every secret as a guess. They have these `copies`.
    fn try_secrets(&self, copies: &Blocks, list: &mut Shortlist) -> Result<(), Cancelled> {
        let Judge { kernel, secrets, .. } = self.judge;
        if secrets.len() > FEW_SECRETS {
            self.try_roster(secrets, copies, list)
        } else if kernel.layout.is_wide {
            self.score_guesses(secrets, list)
        } else {
            self.try_guesses(secrets, [&kernel.places(secrets), copies], list)
        }
    }

    /// Scores every one of `guesses` exactly.
    fn score_guesses(&self, guesses: &[Marks], list: &mut Shortlist) -> Result<(), Cancelled> {
        guesses.iter().for_each(|&guess| self.judge.consider(guess, 0, list));
        self.progress.check()
    }

    /// Tries `guesses` alone, by multisets, against the secrets, which have these `copies`.
    fn try_roster(
        &self,
        guesses: &[Marks],
        copies: &Blocks,
        list: &mut Shortlist,
    ) -> Result<(), Cancelled> {
        let roster = Some(&Roster::new(self.judge.kernel.layout, guesses));
        Scan { roster, secrets_go_first: false, ..*self }.try_by_multisets(copies, list)
    }

    /// Tries every guess that isn't like a lower one.
    fn try_distinct_guesses(&self, list: &mut Shortlist) -> Result<(), Cancelled> {
        let (Judge { kernel, secrets, .. }, mut guesses) =
            (self.judge, self.likeness.distinct_guesses());
        if kernel.layout.rules.is_hard() {
            guesses.retain(|guess| secrets.binary_search(guess).is_ok());
        }
        if guesses.len() <= FEW_GUESSES {
            let work = |some: &_, list: &mut _, _: &mut _| self.score_guesses(some, list);
            return self.share(&guesses, 1, list, &mut (), work);
        }
        let copies = &kernel.copies(secrets);
        if kernel.layout.is_wide {
            // The guess that stands for its like may not be in the multiset that leads them.
            let scan = Scan { likeness: self.likeness.without_any(), ..*self };
            return scan.try_roster(&guesses, copies, list);
        }
        let marks = [&kernel.places(secrets), copies];
        let work = |some: &_, list: &mut _, _: &mut _| self.try_guesses(some, marks, list);
        self.share(&guesses, LANES, list, &mut (), work)
    }

    /// Bounds every multiset against the secrets, which have these `copies`, and holds a contest
    /// for each that has a chance.
    fn try_by_multisets(&self, copies: &Blocks, list: &mut Shortlist) -> Result<(), Cancelled> {
        let Self {
            judge,
            scanner: Scanner { multisets, skews, .. },
            likeness,
            secrets_go_first,
            ..
        } = *self;
        let bound =
            || floors::of_multisets(judge, multisets, |multiset| self.wants(multiset), copies);
        let mut hold_contests = |floors: &[Costs], sorter: Sorter<'_>| {
            let contest = &mut Contest::new(judge, likeness, sorter, secrets_go_first);
            self.try_bands(floors, contest, list)
        };
        if judge.secrets.len() < SIFTED_SECRETS[judge.kernel.layout.pegs] {
            let holders = classes::holders(judge.secrets);
            return hold_contests(&bound(), Sorter::Few(Classes::new(judge.secrets, &holders)));
        }
        let group = || Sieve::new(judge, skews, self.spread(), likeness);
        let (floors, sieve) =
            if judge.is_worth_sharing() { rayon::join(bound, group) } else { (bound(), group()) };
        hold_contests(&floors, Sorter::Many(&sieve))
    }

    /// The secrets' spread, if the formula can use it and it pays.
    fn spread(&self) -> Option<Spread<'_>> {
        let Judge { kernel: Kernel { layout, .. }, scale, secrets } = self.judge;
        let guesses = self.roster.map_or(layout.codes(), Roster::len);
        let pays = layout.pegs >= SPREAD_PEGS && secrets.len().min(guesses) >= SPREAD_CODES;
        let tangents = || self.scanner.tangents.get_or_init(|| Tangents::new(layout.pegs));
        (pays && scale.measure.formula.goes_by_entropy())
            .then(|| Spread::new(tangents(), layout, secrets))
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
        if !self.judge.is_worth_sharing() {
            return work(items, list, buffers);
        }
        let queue = Mutex::new(items.chunks(chunk));
        let take = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        let workers = rayon::current_num_threads().min(items.len().div_ceil(chunk));
        let lists = (0..workers).into_par_iter().map(|_| {
            let (mut list, mut buffers) = (list.clone(), buffers.clone());
            iter::from_fn(take).try_for_each(|items| work(items, &mut list, &mut buffers))?;
            Ok(list)
        });
        *list = lists.try_reduce(|| list.clone(), |a, b| Ok(a.merged(b)))?;
        Ok(())
    }

    /// Weighs every one of `guesses` against the secrets, which have these places and copies.
    fn try_guesses(
        &self,
        guesses: &[Marks],
        [places, copies]: [&Blocks; 2],
        list: &mut Shortlist,
    ) -> Result<(), Cancelled> {
        self.progress.check()?;
        let Judge { kernel, scale, .. } = self.judge;
        let costs = &kernel.run(WeighGuesses { scale, guesses: &batches(guesses), places, copies });
        // The cheapest goes first, so that few others need exact scoring.
        let cheapest = (0..guesses.len()).min_by_key(|&index| Costs::at(costs, index));
        let others = (0..guesses.len()).filter(|&index| Some(index) != cheapest);
        for index in cheapest.into_iter().chain(others) {
            self.judge.consider(guesses[index], scale.cost(Costs::at(costs, index)), list);
        }
        Ok(())
    }

    /// Tries the multisets in bands of rising floors, so that the bar falls early.
    fn try_bands(
        &self,
        floors: &[Costs],
        contest: &mut Contest,
        list: &mut Shortlist,
    ) -> Result<(), Cancelled> {
        let kernel = self.judge.kernel;
        let least = kernel.least(floors);
        let (mut band, mut fractions, mut chosen) = (least..least + 1, BANDS.iter(), Vec::new());
        while !band.is_empty() {
            kernel.select(floors, band.clone(), &mut chosen);
            self.share(&chosen, 1, list, contest, |some, list, contest| {
                kernel.scalar(
                    #[inline(always)]
                    || self.try_multisets(some, floors, band.start, list, contest),
                )
            })?;
            let left = self.gate(list, Marks::default()).saturating_sub(band.end);
            band = band.end..band.end + left.div_ceil(*fractions.next().unwrap_or(&1));
        }
        Ok(())
    }

    /// Tries the `chosen` multisets, which are ascending and whose floors are `least` or more.
    #[inline(always)]
    fn try_multisets(
        &self,
        chosen: &[usize],
        floors: &[Costs],
        least: u32,
        list: &mut Shortlist,
        contest: &mut Contest,
    ) -> Result<(), Cancelled> {
        for &index in chosen {
            let multiset = &self.scanner.multisets.list[index];
            let gate = self.gate(list, multiset.lowest);
            if least >= gate {
                break;
            }
            if Costs::at(floors, index) < gate && self.wants(multiset) {
                self.progress.check()?;
                self.try_multiset(multiset, Costs::at(floors, index), list, contest);
            }
        }
        Ok(())
    }

    /// Tries the arrangements of `multiset`, which has this rough `floor`, a piece at a time.
    #[inline(always)]
    fn try_multiset(
        &self,
        multiset: &Multiset,
        floor: u32,
        list: &mut Shortlist,
        contest: &mut Contest,
    ) {
        let listed = self.roster.map(|roster| roster.arrangements(multiset));
        let pieces =
            listed.as_deref().unwrap_or_else(|| self.scanner.multisets.arrangements(multiset));
        for (piece, orders) in pieces.iter().enumerate() {
            // Once a guess meets the floor, the later pieces hold only higher codes that tie.
            let lowest = || self.judge.kernel.layout.marks(&orders.digits(multiset, 0));
            if piece > 0 && self.likeness.keeps_order() && floor >= self.gate(list, lowest()) {
                return;
            }
            contest.hold(multiset, orders, list);
        }
    }

    /// Whether `multiset` leads those like it, and has a guess to try.
    #[inline(always)]
    fn wants(&self, multiset: &Multiset) -> bool {
        self.likeness.leads(multiset.lowest)
            && self.roster.is_none_or(|roster| roster.holds(multiset))
    }

    /// The least rough cost that keeps the guesses from `lowest` up off `list`.
    fn gate(&self, list: &Shortlist, lowest: Marks) -> u32 {
        self.judge.scale.gate(self.judge.room(list, self.secrets_go_first, lowest))
    }
}
