//! Marking a whole class: the probe of the machine, and then one student after another on each thread.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{OnceLock, PoisonError, RwLock};

use rayon::prelude::*;

use super::assignment::Rubric;
use super::context::Context;
use super::download::Student;
use super::folder::Store;
use super::handin::Handin;
use super::job::{Findings, Job};
use super::mark::Examined;
use super::options::Options;
use super::probe::{self, MachineFault, Toolchain};
use super::record::{Examination, Record};
use super::reference::{self, FaultyReference, Solution};
use super::requirement::Requirement;
use super::run::Host;
use crate::files::WriteError;

/// Why a submission has no mark, when the marking ends early.
const NOT_REACHED: &str = "The marking stopped before it was done.";

/// What a marking tells as it goes.
#[derive(Debug)]
pub(crate) enum Event<'a> {
    /// Something that this machine lacks, before any submission is run.
    Warning(&'a str),
    /// The results of the student at this place. Each student has one, unless none is finished.
    Marked(usize, Record, Source),
}

/// Where a student's results come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// Some of them were found just now.
    Fresh,
    /// All of them were stored by an earlier run.
    Stored,
    /// The marking stopped first, so some are unchecked.
    Unreached,
}

/// What stops a marking, or keeps it from starting.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Stop {
    #[error(transparent)]
    Machine(#[from] MachineFault),
    #[error(transparent)]
    Reference(#[from] FaultyReference),
    #[error(transparent)]
    Store(#[from] WriteError),
}

/// A class that is being marked.
struct Class<'a, F> {
    options: &'a Options,
    students: &'a [Student],
    store: Option<&'a Store>,
    tell: F,
    is_told: Vec<AtomicBool>,
    /// The place of the next student. They are taken in order, so that their lines can be printed.
    next: AtomicUsize,
    /// Held for reading by every job, and for writing by one that needs the machine to itself.
    machine: RwLock<()>,
    stop: OnceLock<Stop>,
}

/// Marks each of `students` on the threads of the current pool, but for the results that `store` has.
///
/// Nothing is kept of a student once `tell` has had their results, so the size of the class doesn't
/// matter. Once `is_interrupted`, every program is ended and every folder goes.
pub(crate) fn mark_all(
    options: &Options,
    students: &[Student],
    store: Option<&Store>,
    is_interrupted: &AtomicBool,
    tell: impl Fn(Event) + Sync,
) -> Result<(), Stop> {
    let (next, machine, stop) = Default::default();
    let is_told = students.iter().map(|_| AtomicBool::new(false)).collect();
    let class = Class { options, students, store, tell, is_told, next, machine, stop };
    let is_due = |place| class.stored(place).iter().any(Option::is_none);
    let has_work = (0..students.len()).any(is_due);
    if has_work {
        class.probe_and_mark(is_interrupted)?;
    }
    if !has_work || class.is_told.iter().any(|it| it.load(Ordering::Relaxed)) {
        let untold = (0..students.len()).filter(|&it| !class.is_told[it].load(Ordering::Relaxed));
        untold.for_each(|place| class.tell_without_marking(place));
    }
    class.stop.into_inner().map_or(Ok(()), Err)
}

impl<F: Fn(Event) + Sync> Class<'_, F> {
    /// Tries the machine and the references, and then marks.
    fn probe_and_mark(&self, is_interrupted: &AtomicBool) -> Result<(), Stop> {
        let rubrics = &self.options.assignment.rubrics;
        let (host, gap) = probe::host(is_interrupted, self.options.allows_unconfined)?;
        gap.iter().for_each(|warning| (self.tell)(Event::Warning(warning)));
        let toolchain = self.toolchain(&host)?;
        let prepare =
            |rubric: &Rubric| reference::build(&rubric.problem, &host, toolchain.as_ref());
        let solutions = rubrics.iter().map(prepare).collect::<Result<Vec<_>, _>>();
        let prepared = solutions.as_ref().into_iter().flat_map(|all| rubrics.iter().zip(all));
        let contexts =
            Vec::from_iter(prepared.map(|it| self.context(&host, toolchain.as_ref(), it)));
        let verified =
            rubrics.iter().zip(&contexts).try_for_each(|(it, own)| reference::verify(it, own));
        // A reference that Ctrl-C has cut short has shown no fault.
        if is_interrupted.load(Ordering::Relaxed) {
            return Ok(());
        }
        solutions.as_ref().map_err(Clone::clone).and(verified)?;
        let workers = (0..rayon::current_num_threads()).into_par_iter().with_max_len(1);
        workers.for_each(|_| while self.mark_next(&contexts, gap.is_none()).is_some() {});
        Ok(())
    }

    /// Tries the compiler, unless every program is ready to run, and warns of what it lacks.
    fn toolchain<'h>(&'h self, host: &'h Host<'h>) -> Result<Option<Toolchain<'h>>, MachineFault> {
        let Options { assignment, compiler, compiler_flags, .. } = self.options;
        let rubrics = assignment.rubrics.iter();
        let mut references = rubrics.clone().filter_map(|it| it.problem.reference.as_ref());
        let needs_compiler = self
            .students
            .iter()
            .any(|it| it.is_from_download() || Handin::needs_compiler(&it.path))
            || references.any(|it| Handin::needs_compiler(&it.path));
        let needs_sanitizers =
            rubrics.flat_map(|it| it.scheme.requirements()).any(Requirement::needs_sanitizers);
        let find = || Toolchain::probe(host, compiler, compiler_flags, needs_sanitizers);
        let toolchain = needs_compiler.then(find).transpose()?;
        let lack = toolchain.as_ref().filter(|_| needs_sanitizers).and_then(Toolchain::warning);
        // A probe that Ctrl-C has cut short shows nothing of the machine.
        if let Some(warning) = lack.filter(|_| !host.is_interrupted.load(Ordering::Relaxed)) {
            (self.tell)(Event::Warning(&warning));
        }
        Ok(toolchain)
    }

    /// What the submissions for one problem share.
    fn context<'c>(
        &self,
        host: &'c Host<'c>,
        toolchain: Option<&'c Toolchain<'c>>,
        (rubric, solution): (&'c Rubric, &Option<Solution>),
    ) -> Context<'c> {
        let (Rubric { problem, scheme, others, .. }, Options { seed, timeout, .. }) =
            (rubric, self.options);
        let (reference, shared) =
            (solution.as_ref().map(|it| it.executable.clone()), Default::default());
        Context {
            host,
            toolchain,
            problem,
            scheme,
            others,
            reference,
            shared,
            seed: *seed,
            timeout: *timeout,
        }
    }

    /// Marks the next student, unless there is none or the marking has stopped.
    fn mark_next(&self, contexts: &[Context], is_confined: bool) -> Option<()> {
        let place = self.next.fetch_add(1, Ordering::Relaxed);
        let student = self.students.get(place)?;
        let has_spare_thread = rayon::current_num_threads() >= 2 * self.students.len();
        let (mut problems, mut source) = (Vec::new(), Source::Stored);
        let rubrics = self.options.assignment.rubrics.iter();
        for ((stored, rubric), context) in self.stored(place).into_iter().zip(rubrics).zip(contexts)
        {
            problems.push(match stored {
                Some(examination) => examination,
                None => {
                    let job = Job { context, game: rubric.game, student, has_spare_thread };
                    let (examined, fingerprint) = self.examine(job)?;
                    source = Source::Fresh;
                    Examination { examined, is_confined, fingerprint }
                }
            });
        }
        self.finish(place, problems, source);
        Some(())
    }

    /// Does `job`. One that the machine fails is done again with nothing beside it, as another
    /// submission may have taken what it lacked.
    fn examine(&self, job: Job) -> Option<Findings> {
        let host = job.context.host;
        let attempt = || {
            let is_interrupted = || host.is_interrupted.load(Ordering::Relaxed);
            let goes_on = self.stop.get().is_none() && !is_interrupted();
            goes_on.then(|| job.examine()).filter(|_| !is_interrupted())
        };
        let shared = self.machine.read().unwrap_or_else(PoisonError::into_inner);
        let first = attempt()?;
        drop(shared);
        if !matches!(first.0, Examined::Unchecked(_)) {
            return Some(first);
        }
        let _alone = self.machine.write().unwrap_or_else(PoisonError::into_inner);
        if let Err(fault) = probe::room(host) {
            let _ = self.stop.set(fault.into());
        }
        attempt()
    }

    /// For each problem, the result of the student at `place` that an earlier run has stored.
    fn stored(&self, place: usize) -> Vec<Option<Examination>> {
        let none = || vec![None; self.options.assignment.rubrics.len()];
        self.store.map_or_else(none, |store| store.results(place))
    }

    /// Tells what is stored of the student at `place`, with the rest as unchecked.
    fn tell_without_marking(&self, place: usize) {
        let stored = self.stored(place);
        let source =
            if stored.iter().all(Option::is_some) { Source::Stored } else { Source::Unreached };
        let or_unchecked =
            |it: Option<_>| it.unwrap_or_else(|| Examination::unchecked(NOT_REACHED));
        self.finish(place, stored.into_iter().map(or_unchecked).collect(), source);
    }

    /// Stores and tells the results of the student at `place`.
    fn finish(&self, place: usize, problems: Vec<Examination>, source: Source) {
        let student = &self.students[place];
        let record = Record { student: student.into(), problems };
        if let Some(store) = self.store.filter(|_| source != Source::Unreached)
            && let Err(error) = store.keep(place, student, &record)
        {
            let _ = self.stop.set(error.into());
        }
        self.is_told[place].store(true, Ordering::Relaxed);
        (self.tell)(Event::Marked(place, record, source));
    }
}
