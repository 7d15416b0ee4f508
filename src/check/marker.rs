//! Marking a whole class: the probe of the machine, and then one submission after another on each thread.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{OnceLock, PoisonError, RwLock};
use std::time::Duration;

use rayon::prelude::*;

use super::checker::Game;
use super::context::Context;
use super::handin::Handin;
use super::job::Job;
use super::mark::{Examined, Mark};
use super::probe::{self, MachineFault, Toolchain};
use super::requirement::Requirement;
use super::scheme::Scheme;

/// Why a submission has no mark, when the marking ends early.
const NOT_REACHED: &str = "The marking stopped before it was done.";

/// How submissions are marked.
#[derive(Debug)]
pub(crate) struct Options {
    pub(crate) game: Game,
    pub(crate) scheme: Scheme,
    pub(crate) seed: u64,
    pub(crate) timeout: Duration,
    /// The compiler's name, which may have arguments.
    pub(crate) compiler: String,
    pub(crate) compiler_flags: Vec<String>,
    /// Whether programs are run even where they can't be confined.
    pub(crate) allows_unconfined: bool,
}

/// What a marking tells as it goes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Event<'a> {
    /// Something that this machine lacks, before any submission is run.
    Warning(&'a str),
    /// The whole mark of the submission at this place.
    Marked(usize, &'a Mark),
}

/// The marks of a class.
#[derive(Debug)]
pub(crate) struct Marking {
    /// One for each path, in order. Those that weren't finished are unchecked.
    pub(crate) marks: Vec<Mark>,
    pub(crate) finished: usize,
    pub(crate) is_confined: bool,
    /// The fault of the machine's that stopped the marking, if one did.
    pub(crate) fault: Option<MachineFault>,
}

/// A class that is being marked.
struct Class<'a> {
    context: &'a Context<'a>,
    game: Game,
    paths: &'a [PathBuf],
    marks: Vec<OnceLock<Mark>>,
    /// The place of the next submission. They are taken in order, so that their lines can be printed.
    next: AtomicUsize,
    /// Held for reading by every job, and for writing by one that needs the machine to itself.
    machine: RwLock<()>,
    fault: OnceLock<MachineFault>,
}

/// Probes the machine, and marks each of `paths` on the threads of the current pool.
///
/// Of a class, only summaries are kept once `tell` has had each mark, so that its size doesn't matter.
/// Once `is_interrupted`, every program is ended and every folder goes.
pub(crate) fn mark_all(
    options: &Options,
    paths: &[PathBuf],
    is_interrupted: &AtomicBool,
    tell: impl Fn(Event) + Sync,
) -> Result<Marking, MachineFault> {
    let Options { game, ref scheme, seed, timeout, .. } = *options;
    let (host, gap) = probe::host(is_interrupted, options.allows_unconfined)?;
    gap.iter().for_each(|warning| tell(Event::Warning(warning)));
    let needs_sanitizers = scheme.requirements().any(Requirement::needs_sanitizers);
    let find =
        || Toolchain::probe(&host, &options.compiler, &options.compiler_flags, needs_sanitizers);
    let toolchain = paths.iter().any(|path| Handin::needs_compiler(path)).then(find).transpose()?;
    let lack = toolchain.as_ref().filter(|_| needs_sanitizers).and_then(Toolchain::warning);
    // A probe that Ctrl-C has cut short shows nothing of the machine.
    lack.iter()
        .filter(|_| !is_interrupted.load(Ordering::Relaxed))
        .for_each(|warning| tell(Event::Warning(warning)));
    let context = &Context { host: &host, toolchain, scheme, seed, timeout };
    let (next, machine, fault) = Default::default();
    let marks = paths.iter().map(|_| OnceLock::new()).collect();
    let class = Class { context, game, paths, marks, next, machine, fault };
    let workers = (0..rayon::current_num_threads()).into_par_iter().with_max_len(1);
    workers.for_each(|_| while class.mark_next(&tell).is_some() {});
    Ok(class.finish(gap.is_none()))
}

impl Class<'_> {
    /// Marks the next submission, unless there is none or the marking has stopped.
    fn mark_next(&self, tell: impl Fn(Event)) -> Option<()> {
        let place = self.next.fetch_add(1, Ordering::Relaxed);
        let path = self.paths.get(place)?;
        let has_spare_thread = rayon::current_num_threads() >= 2 * self.paths.len();
        let job = Job { context: self.context, game: self.game, path, has_spare_thread };
        let mut mark = Mark::new(path, self.examine(job)?, self.context.scheme);
        tell(Event::Marked(place, &mark));
        if self.paths.len() > 1 {
            mark.drop_evidence();
        }
        self.marks[place].set(mark).ok()
    }

    /// Does `job`. One that the machine fails is done again with nothing beside it, as another
    /// submission may have taken what it lacked.
    fn examine(&self, job: Job) -> Option<Examined> {
        let attempt = || {
            let is_interrupted = || self.context.host.is_interrupted.load(Ordering::Relaxed);
            let goes_on = self.fault.get().is_none() && !is_interrupted();
            goes_on.then(|| job.examine()).filter(|_| !is_interrupted())
        };
        let shared = self.machine.read().unwrap_or_else(PoisonError::into_inner);
        let first = attempt()?;
        drop(shared);
        if !matches!(first, Examined::Unchecked(_)) {
            return Some(first);
        }
        let _alone = self.machine.write().unwrap_or_else(PoisonError::into_inner);
        if let Err(fault) = probe::room(self.context.host) {
            let _ = self.fault.set(fault);
        }
        attempt()
    }

    /// Collects the marks.
    fn finish(self, is_confined: bool) -> Marking {
        let finished = self.marks.iter().filter_map(OnceLock::get).count();
        let or_unchecked = |(mark, path): (OnceLock<Mark>, &PathBuf)| {
            let unchecked = Examined::Unchecked(NOT_REACHED.to_owned());
            mark.into_inner().unwrap_or_else(|| Mark::new(path, unchecked, self.context.scheme))
        };
        let marks = self.marks.into_iter().zip(self.paths).map(or_unchecked).collect();
        Marking { marks, finished, is_confined, fault: self.fault.into_inner() }
    }
}
