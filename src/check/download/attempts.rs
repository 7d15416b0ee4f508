//! Choosing among attempts that each hold only what was uploaded then, as in CourSys and Brightspace.

use std::collections::BTreeMap;
use std::path::Path;

use super::work::Upload;
use crate::check::handin::{Wanted, has_extension};

/// The uploads of the latest attempt, and those earlier ones that it plainly doesn't replace.
pub(super) fn latest(uploads: Vec<Upload>, wanted: &[Wanted]) -> Vec<Upload> {
    let mut attempts = BTreeMap::<u64, Vec<Upload>>::new();
    uploads.into_iter().for_each(|upload| attempts.entry(upload.version).or_default().push(upload));
    if attempts.len() == 1 {
        return attempts.into_values().flatten().collect();
    }
    let is_known =
        |name: &Path| has_extension(name, "h") || wanted.iter().any(|it| it.is_name_of(name));
    let mut kept = Vec::<Upload>::new();
    for mut attempt in attempts.into_values().rev() {
        let code = Vec::from_iter(kept.iter().map(|it| &it.entry).filter(|it| it.has_code()));
        // Code under any other name may be a newer version of anything.
        if !code.iter().all(|entry| entry.is_file(is_known)) {
            break;
        }
        attempt.retain(|Upload { entry, .. }| {
            let is_replaced =
                |it: &Upload| it.entry.name.as_os_str().eq_ignore_ascii_case(&entry.name);
            (code.is_empty() || entry.is_file(is_known)) && !kept.iter().any(is_replaced)
        });
        kept.extend(attempt);
    }
    kept
}
