//! Unpacking tar and zip archives. Only regular files are taken, and none can land outside.

use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::Path;

use bzip2::read::MultiBzDecoder;
use flate2::read::MultiGzDecoder;
use lzma_rust2::XzReader;
use zip::result::ZipError;

use super::tree::{ArchiveKind, Quota, Reach, Tree};
use super::unreadable::Unreadable;
use crate::support::text::{shortened, visible, visible_path};

/// How many bytes tell what kind a file is.
const HEAD: u64 = 512;
/// What a gzip stream starts with.
const GZIP: &[u8] = b"\x1f\x8b";
/// What a zip file starts with.
const ZIP: &[u8] = b"PK";
/// What a tar file has in its first header, and where.
const TAR: (usize, &[u8]) = (257, b"ustar");
/// What the kinds of archive start with that aren't read, and their names.
const UNREAD: [(&[u8], &str); 3] = [
    (b"7z\xbc\xaf", "a 7-Zip archive"),
    (b"Rar!", "a RAR archive"),
    (b"\x28\xb5\x2f\xfd", "a Zstandard archive"),
];
/// The most that a tar file may spend on each entry's headers and padding.
const TAR_OVERHEAD: u64 = 2048;
/// How often an archive may be compressed, and how deeply archives may be nested.
const MAX_DEPTH: usize = 8;
/// How many columns of a library's complaint are repeated. It may quote a damaged header.
const REASON_WIDTH: usize = 100;
/// What to do about an archive that can't be read.
const REMEDY: &str = "Unpack it, and mark the folder.";

/// Bytes that are being read, perhaps through a decompressor.
type Stream = Box<dyn Read>;

/// Reads the first bytes of `stream`.
pub(super) fn head_of(stream: impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    stream.take(HEAD).read_to_end(&mut head)?;
    Ok(head)
}

/// Adds the files of the archive `file`, whose own name is `name`, to `tree` under `folder`. Its first
/// bytes tell its kind, because archives are often misnamed.
pub(super) fn unpack(
    mut file: File,
    name: &Path,
    folder: &Path,
    tree: &mut Tree,
) -> Result<(), Unreadable> {
    let head = head_of(&mut file)?;
    file.rewind()?;
    if head.starts_with(ZIP) {
        tree.archive_kind = Some(ArchiveKind::Zip);
        return unpack_zip(BufReader::new(file), folder, tree);
    } else if is_tar(&head) || decompressor(&head).is_some() {
        tree.archive_kind =
            Some(if head.starts_with(GZIP) { ArchiveKind::TarGz } else { ArchiveKind::Tar });
        return unpack_stream(Box::new(BufReader::new(file)), name, folder, tree);
    }
    let kinds = "a C file, a folder, a tar or zip archive, or an executable for this system";
    Err(Unreadable::Because(match UNREAD.iter().find(|(start, _)| head.starts_with(start)) {
        Some((_, kind)) => format!("It is {kind}, which Parlour doesn't read. {REMEDY}"),
        None if head.is_empty() => "It is empty.".to_owned(),
        None => format!("It isn't {kinds}."),
    }))
}

/// An archive whose entries are read one by one, and not all unpacked.
pub(in crate::check) enum Container {
    Zip(File),
    /// The decompressed stream.
    Tar(Stream, ArchiveKind),
}

impl Container {
    /// Opens `file`, unless it is neither a zip file nor a tar file that is compressed at most once.
    pub(in crate::check) fn open(mut file: File) -> Result<Option<Self>, Unreadable> {
        let head = head_of(&mut file)?;
        file.rewind()?;
        if head.starts_with(ZIP) {
            return Ok(Some(Self::Zip(file)));
        }
        let kind = if head.starts_with(GZIP) { ArchiveKind::TarGz } else { ArchiveKind::Tar };
        let plain: Stream = Box::new(BufReader::new(file));
        let mut stream = decompressor(&head).unwrap_or(|stream| stream)(plain);
        let head = head_of(&mut stream).map_err(damaged)?;
        Ok(is_tar(&head).then(|| Self::Tar(Box::new(Cursor::new(head).chain(stream)), kind)))
    }
}

/// Replaces each archive in `tree` that is within `reach` by a folder of its files, to any likely depth.
/// An upload form wraps whatever it is given in an archive of its own.
///
/// An archive that can't be unpacked stays in the list as a plain file, since the program may be
/// elsewhere. The first such fault is returned for the caller to judge. Passing a limit is an error.
pub(super) fn unpack_nested(
    tree: &mut Tree,
    reach: Reach,
) -> Result<Option<Unreadable>, Unreadable> {
    let (mut skipped, mut first_fault) = (Vec::new(), None);
    for _ in 0..MAX_DEPTH {
        for name in tree.take_archives(reach) {
            let (file, archive_kind) = (File::open(tree.root.join(&name))?, tree.archive_kind);
            fs::remove_file(tree.root.join(&name))?;
            let fault = match unpack(file, &name, &name, tree) {
                Ok(()) => continue,
                Err(Unreadable::Because(why)) => {
                    Unreadable::Because(format!("{}: {why}", visible_path(&name)))
                }
                Err(no_room) => return Err(no_room),
            };
            if tree.check_limits().is_err() {
                return Err(fault);
            }
            // What came out before the damage showed may be cut short, so none of it is marked.
            tree.files.retain(|file| !file.starts_with(&name));
            tree.archive_kind = archive_kind;
            first_fault.get_or_insert(fault);
            skipped.push(name);
        }
    }
    tree.files.extend(skipped);
    Ok(first_fault)
}

/// What decompresses a stream that starts with `head`, if it is compressed.
fn decompressor(head: &[u8]) -> Option<fn(Stream) -> Stream> {
    match head {
        _ if head.starts_with(GZIP) => Some(|stream| Box::new(MultiGzDecoder::new(stream))),
        [b'B', b'Z', b'h', b'1'..=b'9', ..] => Some(|stream| Box::new(MultiBzDecoder::new(stream))),
        [0xfd, b'7', b'z', b'X', b'Z', ..] => Some(|stream| Box::new(XzReader::new(stream, true))),
        _ => None,
    }
}

/// Tells whether a stream that starts with `head` is a tar file.
fn is_tar(head: &[u8]) -> bool {
    head.get(TAR.0..).is_some_and(|rest| rest.starts_with(TAR.1))
}

/// Decompresses `stream` as often as it takes, and adds the tar file or the one other file in it.
fn unpack_stream(
    mut stream: Stream,
    name: &Path,
    folder: &Path,
    tree: &mut Tree,
) -> Result<(), Unreadable> {
    for _ in 0..MAX_DEPTH {
        let head = head_of(&mut stream).map_err(damaged)?;
        // The oldest tar files have no mark of their own, but their headers are padded with zeros.
        let (decompress, has_files) =
            (decompressor(&head), head.contains(&0) && !head.starts_with(ZIP));
        stream = Box::new(Cursor::new(head).chain(stream));
        match decompress {
            Some(decompress) => stream = decompress(stream),
            None if has_files => return unpack_tar(stream, folder, tree),
            None => {
                let (mut bytes, name) =
                    (Vec::new(), folder.join(name.file_stem().unwrap_or_default()));
                stream.take(Quota::FILES.bytes + 1).read_to_end(&mut bytes).map_err(damaged)?;
                tree.count(&name, bytes.len() as u64)?;
                return Ok(tree.add(&name, bytes.len() as u64, &bytes[..])?);
            }
        }
    }
    Err(Unreadable::Because(format!("It is compressed more than {MAX_DEPTH} times over.")))
}

/// Unpacks a tar stream, and reads it to its end so that its checksum is checked.
fn unpack_tar(stream: Stream, folder: &Path, tree: &mut Tree) -> Result<(), Unreadable> {
    let most = [Quota::FILES, Quota::HIDDEN].map(|it| it.bytes + it.entries * TAR_OVERHEAD);
    let mut archive = tar::Archive::new(stream.take(most.iter().sum()));
    for entry in archive.entries().map_err(damaged)? {
        let entry = entry.map_err(damaged)?;
        let (kind, size) = (entry.header().entry_type(), entry.size());
        let name = folder.join(entry.path().map_err(damaged)?);
        tree.count(&name, size)?;
        if kind.is_file() {
            tree.add(&name, size, entry).map_err(damaged)?;
        } else if kind.is_symlink() || kind.is_hard_link() {
            tree.left_out += 1;
        }
    }
    io::copy(&mut archive.into_inner(), &mut io::sink()).map(drop).map_err(damaged)
}

/// Unpacks a zip file, whose index tells at once whether it is too large.
fn unpack_zip(file: BufReader<File>, folder: &Path, tree: &mut Tree) -> Result<(), Unreadable> {
    let mut archive = zip::ZipArchive::new(file).map_err(refused)?;
    let mut wanted = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(refused)?;
        // Some Windows tools write their own separator.
        let written = entry.name().map_err(refused)?.replace('\\', "/");
        let name = folder.join(&written);
        tree.count(&name, entry.size())?;
        if entry.is_symlink() {
            tree.left_out += 1;
        } else if !written.ends_with('/') && !Tree::is_hidden(&name) {
            wanted.push((index, name, entry.size()));
        }
    }
    for (index, name, size) in wanted {
        let mut entry = archive.by_index(index).map_err(refused)?;
        tree.add(&name, size, &mut entry).map_err(damaged)?;
        // The checksum is checked by the read that finds the end.
        entry.read(&mut [0]).map_err(damaged)?;
    }
    Ok(())
}

/// Names the reason why a zip file can't be unpacked.
pub(in crate::check) fn refused(error: ZipError) -> Unreadable {
    Unreadable::Because(match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => {
            format!("The archive has a password. {REMEDY}")
        }
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            format!("The archive is compressed in a way that Parlour doesn't read. {REMEDY}")
        }
        other => return damaged(other.into()),
    })
}

/// Blames an error on the archive, unless the disk is full.
pub(in crate::check) fn damaged(error: io::Error) -> Unreadable {
    let why = shortened(&visible(&error.to_string()), REASON_WIDTH);
    match error.into() {
        Unreadable::Because(_) => Unreadable::Because(format!(
            "The archive is cut short or damaged, and can't be unpacked: {why}."
        )),
        no_room => no_room,
    }
}
