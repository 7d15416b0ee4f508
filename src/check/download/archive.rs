//! Listing the files of a zip or tar archive that may be a download.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use zip::ZipArchive;

use super::blob::{Blob, Location, SharedFile};
use crate::check::handin::{
    ArchiveKind, Container, Quota, Tree, Unreadable, check_interrupt, damaged, inside, refused,
};
use crate::support::text::grouped;

/// The most entries in a download's archive, or in one of its folders.
pub(super) const MAX_ENTRIES: usize = 1_000_000;
/// The most gibibytes in a tar file, which has no index and so has to be read through.
const MAX_TAR_GIB: u64 = 1;

/// What an archive holds, apart from hidden files.
#[derive(Debug)]
pub(super) struct Listing {
    pub(super) files: Vec<(PathBuf, Blob)>,
    /// The links, and the entries that point outside.
    pub(super) left_out: Vec<PathBuf>,
    pub(super) kind: ArchiveKind,
}

impl Listing {
    /// Lists the regular file at `path`, if it is an archive.
    pub(super) fn read(
        path: &Path,
        is_interrupted: &AtomicBool,
    ) -> Result<Option<Self>, Unreadable> {
        let listing = Container::open(File::open(path)?)?.map(|container| match container {
            Container::Zip(file) => Self::zip(file),
            Container::Tar(stream, kind) => Self::tar(stream, kind, is_interrupted),
        });
        listing.transpose()
    }

    /// The listing of an archive of this `kind` that holds nothing.
    fn empty(kind: ArchiveKind) -> Self {
        Self { files: Vec::new(), left_out: Vec::new(), kind }
    }

    /// Lists a zip file from its index.
    fn zip(file: File) -> Result<Self, Unreadable> {
        let file = SharedFile { file: Arc::new(file), position: 0 };
        let archive = Arc::new(ZipArchive::new(file).map_err(refused)?);
        check_count(archive.len())?;
        let mut listing = Self::empty(ArchiveKind::Zip);
        for index in 0..archive.len() {
            let entry = archive.by_index_data(index).map_err(refused)?;
            // Some Windows tools write their own separator.
            let name = entry.name().map_err(refused)?.replace('\\', "/");
            if entry.is_symlink() {
                listing.add(Path::new(&name), None);
            } else if !name.ends_with('/') {
                let location = Location::Zip { archive: Arc::clone(&archive), index };
                listing.add(Path::new(&name), Some(Blob { size: entry.size(), location }));
            }
        }
        Ok(listing)
    }

    /// Lists a tar stream, and copies its files into one temporary file that has no name.
    fn tar(
        stream: impl Read,
        kind: ArchiveKind,
        is_interrupted: &AtomicBool,
    ) -> Result<Self, Unreadable> {
        let mut spool = SharedFile { file: Arc::new(tempfile::tempfile()?), position: 0 };
        let (mut listing, mut total) = (Self::empty(kind), 0_u64);
        let mut archive = tar::Archive::new(stream.take((2 * MAX_TAR_GIB) << 30));
        for (index, entry) in archive.entries().map_err(damaged)?.enumerate() {
            check_interrupt(is_interrupted)?;
            check_count(index + 1)?;
            let mut entry = entry.map_err(damaged)?;
            let (kind, size) = (entry.header().entry_type(), entry.size());
            let name = entry.path().map_err(damaged)?.into_owned();
            total = total.saturating_add(size);
            if total > MAX_TAR_GIB << 30 {
                return Err(Unreadable::Because(format!(
                    "It is larger than the limit of {MAX_TAR_GIB} GiB for a tar file. Unpack it, and mark the folder."
                )));
            } else if kind.is_file() {
                listing.add(&name, Some(Blob { size, location: Location::Spool(spool.clone()) }));
                // A larger file is never read, as it puts its student past the limit.
                if size <= Quota::FILES.bytes && !Tree::is_hidden(&name) {
                    spool.position += io::copy(&mut entry, &mut &*spool.file).map_err(damaged)?;
                }
            } else if kind.is_symlink() || kind.is_hard_link() {
                listing.add(&name, None);
            }
        }
        io::copy(&mut archive.into_inner(), &mut io::sink()).map_err(damaged)?;
        Ok(listing)
    }

    /// Adds a regular file, or a link if there is no `blob`.
    fn add(&mut self, name: &Path, blob: Option<Blob>) {
        match inside(name).zip(blob) {
            _ if Tree::is_hidden(name) => {}
            Some(file) => self.files.push(file),
            None => self.left_out.push(name.to_owned()),
        }
    }
}

/// Fails if `count` entries are more than a download may have.
pub(super) fn check_count(count: usize) -> Result<(), Unreadable> {
    if count <= MAX_ENTRIES {
        return Ok(());
    }
    let limit = grouped(MAX_ENTRIES as u64);
    Err(Unreadable::Because(format!(
        "It holds more than the limit of {limit} entries for a download."
    )))
}
