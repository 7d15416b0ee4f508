//! `--watch`: marking again whenever a file is saved.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use notify::event::ModifyKind;
use notify::{Event, EventKind, RecursiveMode, Watcher};

use super::plan::Request;
use crate::check::is_archive;
use crate::cli::failure::Failure;
use crate::cli::print::Stream;
use crate::files::console;

/// How long the files must lie still, as an editor may save in several steps.
const SETTLING: Duration = Duration::from_millis(150);
/// How the names of the files end that a mark may depend on, in lower case.
const ENDINGS: [&str; 6] = [".c", ".h", ".c.txt", ".h.txt", ".toml", "makefile"];
/// The escape codes that clear a terminal.
const CLEAR: &str = "\x1b[H\x1b[2J";

/// Runs `mark`, and again after each save, until a signal ends the process or the output has no reader.
pub(super) fn repeat(
    request: Request,
    mark: impl Fn() -> Result<(), Failure>,
) -> Result<(), Failure> {
    let paths = request.paths().into_iter().chain(request.assignment_file());
    let paths: Vec<PathBuf> = paths.filter_map(|path| std::path::absolute(path).ok()).collect();
    let (saved, saves) = mpsc::channel();
    let named = paths.clone();
    let on_event = move |event: notify::Result<Event>| {
        if event.is_ok_and(|event| is_save(&event, &named)) {
            let _ = saved.send(());
        }
    };
    let unwatched = |error| Failure::usage(format_args!("the files can't be watched: {error}"));
    let mut watcher = notify::recommended_watcher(on_event).map_err(unwatched)?;
    // An editor may save by replacing a file, so it is a file's folder that is watched.
    let (folders, files): (Vec<_>, Vec<_>) = paths.iter().partition(|path| path.is_dir());
    let parents =
        files.iter().filter_map(|file| file.parent()).map(|it| (it, RecursiveMode::NonRecursive));
    for (folder, mode) in
        parents.chain(folders.iter().map(|it| (it.as_path(), RecursiveMode::Recursive)))
    {
        watcher.watch(folder, mode).map_err(unwatched)?;
    }
    loop {
        if io::stdout().is_terminal() {
            Stream::Out.text(CLEAR)?;
        }
        match mark() {
            Err(failure @ Failure::Output(_)) => return Err(failure),
            Err(failure) => _ = failure.report(request.arguments.json_stream().map(Stream::writer)),
            Ok(()) => {}
        }
        console::complain("Waiting for a file to be saved. Ctrl-C ends this.");
        saves.recv().map_err(|_| Failure::usage("the files are no longer watched"))?;
        while saves.recv_timeout(SETTLING).is_ok() {}
    }
}

/// Tells whether `event` changes one of the `named` files, or any that a mark may depend on.
fn is_save(event: &Event, named: &[PathBuf]) -> bool {
    let matters = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_source = ENDINGS.iter().any(|ending| name.ends_with(ending)) || is_archive(path);
        named.iter().any(|own| own == path) && !path.is_dir() || is_source && !name.starts_with('.')
    };
    let is_change =
        !matches!(event.kind, EventKind::Access(_) | EventKind::Modify(ModifyKind::Metadata(_)));
    is_change && event.paths.iter().any(|path| matters(path))
}
