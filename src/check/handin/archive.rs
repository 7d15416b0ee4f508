//! Unpacking a `.tar.gz` or a `.zip`. Only regular files are taken, and none can land outside.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use flate2::bufread::GzDecoder;

use super::tree::{MAX_BYTES, MAX_ENTRIES, Packing, Tree};
use super::unreadable::Unreadable;
use crate::support::text::{shortened, visible};

/// What a gzip stream starts with.
const GZIP: &[u8] = b"\x1f\x8b";
/// What a zip file starts with.
const ZIP: &[u8] = b"PK";
/// What a tar file has in its first header, and where.
const TAR: (usize, &[u8]) = (257, b"ustar");
/// The most that a tar file may spend on each entry's headers and padding.
const TAR_OVERHEAD: u64 = 4096;
/// How many columns of a library's complaint are repeated. It may quote a damaged header.
const REASON_WIDTH: usize = 100;

/// Adds the files of the archive at `path` to `tree`. Its first bytes, `head`, tell its kind,
/// because archives are often misnamed.
pub(super) fn unpack(path: &Path, head: &[u8], tree: &mut Tree) -> Result<(), Unreadable> {
    let file = BufReader::new(File::open(path)?);
    if head.starts_with(GZIP) {
        tree.packing = Some(Packing::TarGz);
        unpack_tar(GzDecoder::new(file), tree)
    } else if head.starts_with(ZIP) {
        tree.packing = Some(Packing::Zip);
        unpack_zip(file, tree)
    } else if head.get(TAR.0..).is_some_and(|rest| rest.starts_with(TAR.1)) {
        tree.packing = Some(Packing::Tar);
        unpack_tar(file, tree)
    } else if head.is_empty() {
        Err(Unreadable("It is empty.".to_owned()))
    } else {
        let kinds =
            "a C file, a folder, a .tar.gz or .zip archive, or an executable for this system";
        Err(Unreadable(format!("It isn't {kinds}.")))
    }
}

/// Unpacks a tar stream, and reads it to its end so that its checksum is checked.
fn unpack_tar(stream: impl Read, tree: &mut Tree) -> Result<(), Unreadable> {
    let mut archive = tar::Archive::new(stream.take(MAX_BYTES + MAX_ENTRIES * TAR_OVERHEAD));
    for entry in archive.entries().map_err(damaged)? {
        let entry = entry.map_err(damaged)?;
        let (kind, size) = (entry.header().entry_type(), entry.size());
        tree.count(1, size)?;
        if kind.is_file() {
            let name = entry.path().map_err(damaged)?.into_owned();
            tree.add(&name, size, entry).map_err(damaged)?;
        } else if kind.is_symlink() || kind.is_hard_link() {
            tree.left_out += 1;
        }
    }
    io::copy(&mut archive.into_inner(), &mut io::sink()).map(drop).map_err(damaged)
}

/// Unpacks a zip file, whose index tells at once whether it is too large.
fn unpack_zip(file: BufReader<File>, tree: &mut Tree) -> Result<(), Unreadable> {
    let mut archive = zip::ZipArchive::new(file).map_err(damaged)?;
    tree.count(archive.len() as u64, 0)?;
    for index in 0..archive.len() {
        tree.count(0, archive.by_index_raw(index).map_err(damaged)?.size())?;
    }
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index).map_err(damaged)?;
        // Some Windows tools write their own separator.
        let name = entry.name().map_err(damaged)?.replace('\\', "/");
        if entry.is_symlink() {
            tree.left_out += 1;
        } else if !name.ends_with('/') {
            let size = entry.size();
            tree.add(Path::new(&name), size, &mut entry).map_err(damaged)?;
            // The checksum is checked by the read that finds the end.
            entry.read(&mut [0]).map_err(damaged)?;
        }
    }
    Ok(())
}

/// Blames an error on the archive.
fn damaged(error: impl Display) -> Unreadable {
    let why = shortened(&visible(&error.to_string()), REASON_WIDTH);
    Unreadable(format!("The archive is cut short or damaged, and can't be unpacked: {why}."))
}
