//! Marking a whole class: the shared tools, and one submission after another on each thread.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, fs, io};

use rayon::prelude::*;

use super::build::{Compiler, NoCompiler};
use super::handin::Handin;
use super::mark::{Mark, Scheme};
use super::requirement::Requirement;
use super::run::{Folder, Host, confinement_gap};
use super::trial::{Game, Sitting, examine};
use super::workshop::Workshop;
use crate::files::console::reason;
use crate::support::text::visible_path;
use crate::{Cancelled, Progress};

/// How submissions are marked.
#[derive(Debug)]
pub(crate) struct Options {
    pub(crate) game: Game,
    pub(crate) selected: Vec<Requirement>,
    pub(crate) seed: u64,
    pub(crate) is_strict: bool,
    pub(crate) points: f64,
    pub(crate) timeout: Duration,
    /// The compiler's name, which may have arguments.
    pub(crate) compiler: String,
    pub(crate) compiler_flags: Vec<String>,
}

/// The marks of a class, in the order of its paths.
#[derive(Debug)]
pub(crate) struct Marking {
    pub(crate) marks: Vec<Mark>,
    /// Why programs weren't wholly confined, if they weren't.
    pub(crate) confinement_gap: Option<String>,
}

/// Why nothing was marked.
#[derive(Debug, thiserror::Error)]
pub(crate) enum MarkError {
    #[error(transparent)]
    NoCompiler(#[from] NoCompiler),
    #[error("{}: can't be used for building and running: {}", visible_path(.0), reason(.1))]
    System(PathBuf, io::Error),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// Marks each of `paths`, on the threads of the current pool.
///
/// `report` gets each whole mark with its place. Of a class, only summaries are kept after that, so
/// that its size doesn't matter. Once `is_interrupted`, every program is ended and every folder goes.
pub(crate) fn mark_all(
    options: &Options,
    paths: &[PathBuf],
    is_interrupted: &AtomicBool,
    progress: &Progress,
    report: impl Fn(usize, &Mark) + Sync,
) -> Result<Marking, MarkError> {
    let temporary = env::temp_dir();
    let scratch = fs::canonicalize(&temporary).and_then(|parent| Folder::new(&parent));
    let scratch = scratch.map_err(|error| MarkError::System(temporary, error))?;
    let parlour = own_executable().map_err(|error| MarkError::System("parlour".into(), error))?;
    let host = Host { parlour, is_interrupted };
    let Options { game, selected, seed, timeout, .. } = options;
    let find = || Compiler::find(&host, &options.compiler, &options.compiler_flags, scratch.path());
    let compiler = paths.iter().any(|path| Handin::needs_compiler(path)).then(find).transpose()?;
    let workshop = Workshop {
        host: &host,
        compiler,
        scratch: scratch.path(),
        seed: *seed,
        timeout: *timeout,
        selected,
    };
    let scheme = Scheme {
        brief: game.brief,
        selected,
        points: options.points,
        is_strict: options.is_strict,
    };
    let has_spare_thread = rayon::current_num_threads() >= 2 * paths.len();
    let mark = |(place, path): (usize, &PathBuf)| {
        let examined = examine(&workshop, Sitting { game: *game, path, has_spare_thread });
        if is_interrupted.load(Ordering::Relaxed) {
            return Err(Cancelled);
        }
        let mut mark = Mark::new(path, examined, scheme);
        report(place, &mark);
        if paths.len() > 1 {
            mark.condense();
        }
        progress.advance(1);
        Ok(mark)
    };
    progress.start(paths.len() as u64);
    let marks = paths.par_iter().enumerate().with_max_len(1).map(mark).collect::<Result<_, _>>()?;
    Ok(Marking { marks, confinement_gap: confinement_gap(scratch.path()) })
}

/// This executable. Linux has a name for it that still works if it is replaced meanwhile.
fn own_executable() -> io::Result<PathBuf> {
    let lasting = Path::new("/proc/self/exe");
    if lasting.exists() { Ok(lasting.to_owned()) } else { env::current_exe() }
}
