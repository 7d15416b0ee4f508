//! What all the submissions of one marking share.

use std::path::Path;
use std::time::Duration;

use super::build::Compiler;
use super::requirement::Requirement;
use super::run::Host;

/// The tools and the terms of one marking.
#[derive(Debug)]
pub(super) struct Workshop<'a> {
    pub(super) host: &'a Host<'a>,
    /// The compiler, unless every submission is an executable.
    pub(super) compiler: Option<Compiler<'a>>,
    /// The folder in which every other is made.
    pub(super) scratch: &'a Path,
    pub(super) seed: u64,
    pub(super) timeout: Duration,
    /// The checks that are reported.
    pub(super) selected: &'a [Requirement],
}
