//! What all the submissions of one marking share.

use std::time::Duration;

use super::probe::Toolchain;
use super::run::Host;
use super::scheme::Scheme;

/// The marking context: the tools and the settings of one marking.
#[derive(Debug)]
pub(super) struct Context<'a> {
    pub(super) host: &'a Host<'a>,
    /// The compiler and its sanitizers, unless every submission is an executable.
    pub(super) toolchain: Option<Toolchain<'a>>,
    pub(super) scheme: &'a Scheme,
    pub(super) seed: u64,
    pub(super) timeout: Duration,
}
