//! The work on one submission: reading it, building it, and running the checks.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::build::{Build, Builder};
use super::checker::{Checker, Game};
use super::context::Context;
use super::download::Student;
use super::handin::{Handin, MAX_SEARCHED, Sources, Unreadable};
use super::location::locate;
use super::mark::Examined;
use super::program::{Program, RunStats};
use super::similarity::fingerprint;
use crate::files::console::reason;

/// What came of a submission, and the fingerprint of its source if it has one.
pub(super) type Findings = (Examined, Option<String>);

/// Which submission is examined, and how.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub(super) context: &'a Context<'a>,
    pub(super) game: Game,
    pub(super) student: &'a Student,
    /// Whether a second thread may work on it.
    pub(super) has_spare_thread: bool,
}

/// What the runs of the submission have shown, and apart from that, those of the reference.
type Stats = [RunStats; 2];

impl Job<'_> {
    /// Examines the submission. If this machine fails it at any point, no verdict stands.
    pub(super) fn examine(self) -> Findings {
        let (stats, shortages) = (Stats::default(), self.context.host.shortages());
        let findings = self.open_and_check(&stats).map_err(|error| reason(&error));
        let was_full = self.context.host.shortages() != shortages;
        let full = was_full.then(|| "the temporary folder filled up".to_owned());
        let fault = stats.into_iter().find_map(|stats| stats.machine_fault.into_inner());
        match (fault.or(full), findings) {
            (Some(why), _) | (None, Err(why)) => {
                (Examined::Unchecked(format!("It can't be marked on this machine: {why}.")), None)
            }
            (None, Ok(findings)) => findings,
        }
    }

    /// Does that work, and fails if this machine does.
    fn open_and_check(self, stats: &Stats) -> io::Result<Findings> {
        let Context { host, problem, others, .. } = self.context;
        let (staged, copy) = (host.folder()?, host.folder()?);
        let opened = self.student.stage(staged.path(), host.is_interrupted).and_then(|path| {
            Handin::open(&path, &problem.wanted, others, copy.path(), host.is_interrupted)
        });
        let examined = match opened {
            Err(Unreadable::NoRoom(error)) => {
                host.note_any_shortage();
                return Err(error);
            }
            Err(Unreadable::Missing(why)) => Examined::Missing(why),
            Err(Unreadable::Because(why)) => Examined::Unreadable(why),
            Ok(Handin::Sources(sources)) => return self.build_and_check(&sources, stats),
            Ok(Handin::Executable { path, readable }) => {
                let text = strings_of(&path)?;
                self.check((path, readable), text, None, stats)
            }
        };
        Ok((examined, None))
    }

    /// Builds `sources`, checks the program, and finds where its faults are.
    fn build_and_check(self, sources: &Sources, stats: &Stats) -> io::Result<Findings> {
        let toolchain = self.context.toolchain;
        let toolchain =
            toolchain.ok_or_else(|| io::Error::other("it changed while it was read"))?;
        let (builder, build) =
            Builder::start(&toolchain.compiler, sources, self.context.problem.standard)?;
        let text = sources.text();
        let fingerprint = fingerprint(&text);
        let mut examined = match &build {
            Some(build) => self.check(
                (build.program(), build.readable()),
                text,
                Some((&builder, build)),
                stats,
            ),
            None => Examined::Unbuilt(builder.errors().into()),
        };
        let handin = (!self.student.is_from_download()).then_some(self.student.path.as_path());
        locate(examined.findings_mut(), sources, handin);
        Ok((examined, fingerprint))
    }

    /// Runs the checks on an `executable`, which comes with what it needs to read.
    fn check(
        self,
        executable: (PathBuf, Vec<PathBuf>),
        text: String,
        source: Option<(&Builder, &Build)>,
        [own_stats, reference_stats]: &Stats,
    ) -> Examined {
        let Self { context, game, has_spare_thread, .. } = self;
        let program = |(path, readable), stats| {
            Program::new(context.host, context.timeout, stats, path, readable)
        };
        let reference = context.reference.clone().map(|it| program(it, reference_stats));
        let plain = program(executable, own_stats);
        Examined::Checked(
            Checker::new(context, game, has_spare_thread, plain, reference, text, source).run(),
        )
    }
}

/// The bytes of the executable at `path` as text, in which its strings can be found.
fn strings_of(path: &Path) -> io::Result<String> {
    let is_small = fs::metadata(path)?.len() <= MAX_SEARCHED;
    let bytes = if is_small { fs::read(path)? } else { Vec::new() };
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
