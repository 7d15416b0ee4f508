//! What all the submissions for one problem share.

use std::path::PathBuf;
use std::time::Duration;

use super::handin::Wanted;
use super::memo::Memo;
use super::probe::Toolchain;
use super::problem::Problem;
use super::run::Host;
use super::scheme::Scheme;

/// The marking context: the tools and the settings for one problem.
pub(super) struct Context<'a> {
    pub(super) host: &'a Host<'a>,
    /// The compiler and its sanitizers, unless every submission is an executable.
    pub(super) toolchain: Option<&'a Toolchain<'a>>,
    pub(super) problem: &'a Problem,
    pub(super) scheme: &'a Scheme,
    /// The assignment's other programs, which a hand-in may hold too.
    pub(super) others: &'a [Wanted],
    /// The reference solution's executable, and what that needs to read.
    pub(super) reference: Option<(PathBuf, Vec<PathBuf>)>,
    /// What the checks work out once for all the submissions.
    pub(super) shared: Memo,
    pub(super) seed: u64,
    pub(super) timeout: Duration,
}
