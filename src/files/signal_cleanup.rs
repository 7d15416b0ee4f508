//! Removing unfinished files when a signal such as Ctrl-C ends the program, as no destructor runs then.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::{fs, io, thread};

use signal_hook::consts::{SIGINT, SIGTERM};
use tempfile::NamedTempFile;

/// The stack of the watching thread, which is small so that it starts under a tight memory limit.
const WATCHER_STACK: usize = 128 * 1024;

/// The list of a program's unfinished files. Make one in `main`, and pass it to each writer.
#[derive(Clone, Debug)]
pub(crate) struct SignalCleanup(Arc<Shared>);

/// What a [`SignalCleanup`] shares with its watching thread.
#[derive(Debug)]
struct Shared {
    unfinished: Mutex<Vec<PathBuf>>,
    watching: Once,
    is_interrupted: AtomicBool,
    /// Held by work that has more than files to clear away, and that a signal waits for.
    shutdown_lock: Mutex<()>,
}

impl SignalCleanup {
    /// Makes a list that starts to watch for signals when it gets its first file.
    pub(crate) fn new() -> Self {
        Self(Arc::new(Shared {
            unfinished: Mutex::default(),
            watching: Once::new(),
            is_interrupted: AtomicBool::new(false),
            shutdown_lock: Mutex::default(),
        }))
    }

    /// Makes a list that never watches, for a program that handles the signals itself.
    pub(crate) fn unwatched() -> Self {
        let cleanup = Self::new();
        cleanup.0.watching.call_once(|| ());
        cleanup
    }

    /// Removes the unfinished files, for a program that is about to end.
    pub(crate) fn remove_unfinished(&self) {
        drop(self.emptied());
    }

    /// Runs `work`, which cleans up after itself. A signal raises the flag that `work` is given, and
    /// ends the program only once `work` has returned.
    #[cfg(unix)]
    pub(crate) fn let_finish<T>(&self, work: impl FnOnce(&AtomicBool) -> T) -> T {
        self.0.watching.call_once(|| self.watch());
        let held = self.0.shutdown_lock.lock();
        let result = work(&self.0.is_interrupted);
        drop(held);
        while self.0.is_interrupted.load(Ordering::Relaxed) {
            thread::park();
        }
        result
    }

    /// Creates a temporary file with `create`, so that no signal falls between that and listing it.
    pub(super) fn track(
        &self,
        create: impl FnOnce() -> io::Result<NamedTempFile>,
    ) -> io::Result<NamedTempFile> {
        self.0.watching.call_once(|| self.watch());
        let mut unfinished = self.unfinished();
        let file = create()?;
        unfinished.push(file.path().to_owned());
        Ok(file)
    }

    /// Takes a file off the list, once it is renamed or removed.
    pub(super) fn forget(&self, path: &Path) {
        self.unfinished().retain(|listed| listed != path);
    }

    /// Locks the list.
    fn unfinished(&self) -> MutexGuard<'_, Vec<PathBuf>> {
        self.0.unfinished.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Starts the thread that cleans up on a signal, and waits until it listens. If it can't start,
    /// signals keep their default effect.
    fn watch(&self) {
        let cleanup = self.clone();
        let (listening, ready) = std::sync::mpsc::channel::<()>();
        let _ = thread::Builder::new().stack_size(WATCHER_STACK).spawn(move || {
            if let Some(signal) = wait_for_signal(|| drop(listening)) {
                cleanup.0.is_interrupted.store(true, Ordering::Relaxed);
                let _shutdown = cleanup.0.shutdown_lock.lock();
                let _locked = cleanup.emptied();
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
        let _ = ready.recv();
    }

    /// Removes the unfinished files, and keeps the list locked so that no other is started.
    fn emptied(&self) -> MutexGuard<'_, Vec<PathBuf>> {
        let unfinished = self.unfinished();
        for path in unfinished.iter() {
            let _ = fs::remove_file(path);
        }
        unfinished
    }
}

/// The signals that end a program and can be caught, but for those that it was started to ignore,
/// as under `nohup`. Only Linux tells which those are, so elsewhere a hang-up is left alone.
#[cfg(unix)]
pub(crate) fn fatal_signals() -> Vec<i32> {
    use signal_hook::consts::{SIGALRM, SIGHUP, SIGQUIT, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU};

    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    let is_heeded = |&signal: &i32| mask.map_or(signal != SIGHUP, |it| it >> (signal - 1) & 1 == 0);
    let all = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU];
    all.into_iter().filter(is_heeded).collect()
}

/// Catches the signals that end a program, calls `listening`, and sleeps until one of them comes.
#[cfg(unix)]
fn wait_for_signal(listening: impl FnOnce()) -> Option<i32> {
    let mut signals = signal_hook::iterator::Signals::new(fatal_signals()).ok()?;
    listening();
    signals.forever().next()
}

/// Catches Ctrl-C and SIGTERM, calls `listening`, and polls until one of them comes.
#[cfg(not(unix))]
fn wait_for_signal(listening: impl FnOnce()) -> Option<i32> {
    let caught = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(SIGINT, Arc::clone(&caught)).ok()?;
    let _ = signal_hook::flag::register(SIGTERM, Arc::clone(&caught));
    listening();
    while !caught.load(Ordering::Relaxed) {
        thread::sleep(std::time::Duration::from_millis(50));
    }
    Some(SIGINT)
}
