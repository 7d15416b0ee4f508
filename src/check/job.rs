//! The work on one submission: reading it, building it, and running the checks.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::build::Builder;
use super::checker::{Checker, Game};
use super::context::Context;
use super::handin::{Handin, Unreadable, Wanted};
use super::mark::Examined;
use super::program::{Program, RunStats};
use crate::files::console::reason;

/// The largest executable whose strings are looked at.
const MAX_SEARCHED: u64 = 16 << 20;

/// Which submission is examined, and how.
#[derive(Clone, Copy, Debug)]
pub(super) struct Job<'a> {
    pub(super) context: &'a Context<'a>,
    pub(super) game: Game,
    pub(super) path: &'a Path,
    /// Whether a second thread may work on it.
    pub(super) has_spare_thread: bool,
}

impl Job<'_> {
    /// Examines the submission. If this machine fails it at any point, no verdict stands.
    pub(super) fn examine(self) -> Examined {
        let (stats, shortages) = (RunStats::default(), self.context.host.shortages());
        let examined = self.open_and_check(&stats).map_err(|error| reason(&error));
        let was_full = self.context.host.shortages() != shortages;
        let full = was_full.then(|| "the temporary folder filled up".to_owned());
        match (stats.machine_fault.into_inner().or(full), examined) {
            (Some(why), _) | (None, Err(why)) => {
                Examined::Unchecked(format!("It can't be marked on this machine: {why}."))
            }
            (None, Ok(examined)) => examined,
        }
    }

    /// Does that work, and fails if this machine does.
    fn open_and_check(self, stats: &RunStats) -> io::Result<Examined> {
        let Self { context, game, has_spare_thread, .. } = self;
        let copy = context.host.folder()?;
        let program = |path: PathBuf, readable| {
            Program::new(context.host, context.timeout, stats, path, readable)
        };
        let sources = match Handin::open(
            self.path,
            &Wanted::built_in(game.brief.name),
            &[],
            copy.path(),
            context.host.is_interrupted,
        ) {
            Err(Unreadable::NoRoom(error)) => {
                context.host.note_any_shortage();
                return Err(error);
            }
            Err(unreadable) => return Ok(Examined::Unreadable(unreadable.to_string())),
            Ok(Handin::Sources(sources)) => sources,
            Ok(Handin::Executable { path, readable }) => {
                let text = strings_of(&path)?;
                let checker = Checker::new(
                    context,
                    game,
                    has_spare_thread,
                    program(path, readable),
                    text,
                    None,
                );
                return Ok(Examined::Checked(checker.run()));
            }
        };
        let toolchain = context.toolchain.as_ref();
        let toolchain =
            toolchain.ok_or_else(|| io::Error::other("it changed while it was read"))?;
        let (builder, build) = Builder::start(&toolchain.compiler, &sources, game.brief.standard)?;
        let Some(build) = build else { return Ok(Examined::Unbuilt(builder.errors())) };
        let program = program(build.program(), build.readable());
        let checker = Checker::new(
            context,
            game,
            has_spare_thread,
            program,
            sources.text(),
            Some((&builder, &build)),
        );
        Ok(Examined::Checked(checker.run()))
    }
}

/// The bytes of the executable at `path` as text, in which its strings can be found.
fn strings_of(path: &Path) -> io::Result<String> {
    let is_small = fs::metadata(path)?.len() <= MAX_SEARCHED;
    let bytes = if is_small { fs::read(path)? } else { Vec::new() };
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
