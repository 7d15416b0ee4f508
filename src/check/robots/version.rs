//! A term's version of the problem, from the settings of its assignment file.

use super::checks::REQUIREMENTS;
use crate::check::problem::Rules;
use crate::check::requirement::Requirement;
use crate::check::settings::{Flaw, GameSettings};

/// Checks `settings`, and gives the rules and the requirements of the version that they describe.
pub(super) fn configure(_settings: &GameSettings) -> Result<(Rules, Vec<Requirement>), Flaw> {
    Ok((Rules::default(), REQUIREMENTS.to_vec()))
}
