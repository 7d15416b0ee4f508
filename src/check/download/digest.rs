//! The digest of a student's files, which tells whether they have to be marked again.

use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use super::archive::Listing;
use super::entry::{Entry, Kind};
use super::work::{Upload, Work};
use crate::check::digest::digest;
use crate::check::handin::{ArchiveKind, MAY_RUN, Unreadable, included_beside, is_named_as_c};
use crate::files::read_text;

/// The digest of a student's share of a download.
pub(super) fn of_work(work: &Work) -> String {
    hex(describe(work, ""))
}

/// The digest of the hand-in at `path`.
pub(super) fn of_path(path: &Path) -> String {
    hex(contents_of(path).and_then(|(entries, form)| {
        let uploads = entries.into_iter().map(|entry| Upload::new(entry, 0)).collect();
        describe(&Work { uploads, ..Work::default() }, form)
    }))
}

/// What the hand-in at `path` is made of, and a word for whatever else about it can change a mark.
fn contents_of(path: &Path) -> Result<(Vec<Entry>, &'static str), Unreadable> {
    let found = fs::metadata(path)?;
    let entry = Entry::on_disk(path, &found);
    if !matches!(entry.kind, Kind::File(_)) {
        return Ok((vec![entry.renamed("")], ""));
    }
    // A name of its own keeps a hidden file from being left out.
    let whole = entry.renamed(format!("_{}", entry.name.display()));
    if is_named_as_c(path) {
        let mut entries = vec![whole];
        for name in included_beside(path, &read_text(path).unwrap_or_default()).into_keys() {
            let beside = path.with_file_name(&name);
            entries.push(Entry::on_disk(&beside, &fs::metadata(&beside)?).renamed(name));
        }
        return Ok((entries, ""));
    }
    Ok(match Listing::read(path, &AtomicBool::new(false)) {
        Ok(Some(listing)) => (vec![Entry::archived(listing.files)], form_of(listing.kind)),
        _ if found.permissions().mode() & MAY_RUN != 0 => (vec![whole], "executable"),
        _ => (vec![whole], ""),
    })
}

/// A word for an archive's `kind`, which a brief may prescribe.
fn form_of(kind: ArchiveKind) -> &'static str {
    match kind {
        ArchiveKind::TarGz => "tar.gz",
        ArchiveKind::Tar => "tar",
        ArchiveKind::Zip => "zip",
    }
}

/// The `form`, and each file's name, size and checksum, as bytes that can be read in only one way.
fn describe(work: &Work, form: &str) -> Result<Vec<u8>, Unreadable> {
    let mut bytes = format!("{form}\0").into_bytes();
    for (name, blob) in work.files(&AtomicBool::new(false))? {
        let name = name.as_os_str().as_bytes();
        bytes.extend(format!("{} {} {}\0", blob.size, blob.checksum()?, name.len()).bytes());
        bytes.extend(name);
    }
    Ok(bytes)
}

/// The SHA-256 of a description, or of the reason why there is none.
fn hex(description: Result<Vec<u8>, Unreadable>) -> String {
    let bytes = description.unwrap_or_else(|error| error.to_string().into_bytes());
    digest(&bytes)
}
