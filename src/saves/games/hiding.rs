//! The record of a code that is being hidden.

use serde::{Deserialize, Serialize};

use super::rules::CodeRules;
use crate::mastermind::Size;
use crate::play::Invalid;
use crate::play::mastermind::draft::Draft;
use crate::play::mastermind::hiding::Hiding;
use crate::play::mastermind::look::Look;
use crate::play::mastermind::notes::Notes;
use crate::play::mastermind::options::GameOptions;
use crate::saves::record::Recorded;

/// The contents of a saved hiding.
#[derive(Debug, Serialize, Deserialize)]
pub struct HidingRecord {
    size: String,
    rules: CodeRules,
    limit: String,
    #[serde(flatten)]
    draft: DraftRecord,
    salt: u16,
}

/// A code that is being put together, with the notes. Earlier versions of a puzzle lack its keys.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct DraftRecord {
    #[serde(default)]
    look: Look,
    #[serde(default)]
    crossed: Vec<u8>,
    held: Option<Vec<Option<u8>>>,
    draft: Option<Vec<Option<u8>>>,
    cursor: Option<usize>,
}

impl DraftRecord {
    /// Records a draft.
    pub(super) fn of(draft: &Draft) -> Self {
        Self {
            look: draft.look(),
            crossed: draft.notes().crossed().iter().copied().collect(),
            held: Some(draft.notes().held().to_vec()),
            draft: Some(draft.pegs().to_vec()),
            cursor: Some(draft.cursor()),
        }
    }

    /// Reads the draft of a code of `size`.
    pub(super) fn draft(self, size: Size) -> Result<Draft, Invalid> {
        let held = self.held.unwrap_or_else(|| vec![None; size.pegs()]);
        let pegs = self.draft.unwrap_or_else(|| held.clone());
        let notes = Notes::of(&self.crossed, held, size).ok_or("the notes don't fit the size")?;
        Ok(Draft::new(size, self.look, notes)
            .with_pegs(pegs, self.cursor)
            .ok_or("the draft doesn't fit the size")?)
    }
}

impl Recorded for Hiding {
    const KIND: &'static str = "hiding";
    const VERSION: u64 = 1;
    type Record = HidingRecord;

    fn record(&self) -> HidingRecord {
        HidingRecord {
            size: self.options.variant.size().to_string(),
            rules: CodeRules::of(self.options.variant),
            limit: self.options.limit.to_string(),
            draft: DraftRecord::of(&self.draft),
            salt: self.salt,
        }
    }

    fn restore(record: HidingRecord) -> Result<Self, Invalid> {
        let variant = record.rules.variant(&record.size)?;
        let draft = record.draft.draft(variant.size())?;
        let options = GameOptions { variant, look: draft.look(), limit: record.limit.parse()? };
        Ok(Self { options, draft, salt: record.salt })
    }
}
