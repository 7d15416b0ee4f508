//! A term's version of the problem, from the settings of its assignment file.

use super::checks::{Check, REQUIREMENTS};
use crate::check::problem::Rules;
use crate::check::requirement::{Requirement, SETTLED_PARTS};
use crate::check::settings::{Flaw, GameSettings};

/// The notes on what Parlour infers, which become checks once a reference is seen to agree.
const INFERRED: [Check; 5] =
    [Check::FilesOther, Check::FilesForms, Check::MenuOther, Check::TargetAgain, Check::ShipOnce];

/// Gives the rules and the requirements of the version that `settings` describe. The brief leaves
/// the look free, so there is no message to set.
pub(super) fn configure(settings: &GameSettings) -> Result<(Rules, Vec<Requirement>), Flaw> {
    let mut requirements = REQUIREMENTS.to_vec();
    for check in INFERRED.into_iter().filter(|_| settings.has_reference) {
        requirements[check.id().0].parts = SETTLED_PARTS;
    }
    Ok((Rules::default(), requirements))
}
