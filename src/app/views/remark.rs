//! A sentence with its tone, and the wording that many sentences share.

use std::fmt::Display;

use serde::Serialize;

/// A sentence or two for the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Remark {
    pub text: String,
    pub tone: Tone,
}

/// How a remark is to be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Tone {
    Plain,
    Strong,
    Soft,
    Good,
    Bad,
    /// It names slow work that is under way, and has no full stop.
    Working,
}

impl Tone {
    /// A remark in this tone.
    pub(super) fn say(self, text: impl Display) -> Remark {
        Remark { text: text.to_string(), tone: self }
    }
}

/// Words a share from 0 to 1.
pub(in crate::app) fn percent(share: f64) -> String {
    format!("{}%", (100.0 * share).round() as i64)
}
