//! Reading an input file: never past a limit, and in whichever encoding it was saved.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::console::reason;
use crate::support::encoding::{DamagedUtf16, decode_file};
use crate::support::limit::{TEXT_LIMIT_MIB, TooLarge};

/// The bytes in a mebibyte.
const MIB: u64 = 1 << 20;
/// The largest board, missile or Robots file, in bytes.
pub(crate) const TEXT_LIMIT: usize = (TEXT_LIMIT_MIB * MIB) as usize;

/// Why a file can't be read. The message follows the file's name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadError {
    #[error("can't be read: {}", reason(.0))]
    System(#[from] io::Error),
    #[error("is a folder, not a file")]
    Folder,
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error(transparent)]
    Damaged(#[from] DamagedUtf16),
}

/// Reads a board, missile or Robots file as text. Its line ends are left to the parser.
pub(crate) fn read_text(path: &Path) -> Result<String, ReadError> {
    Ok(decode_file(&read_within(path, TEXT_LIMIT_MIB)?)?.into_owned())
}

/// Reads a file of at most `limit_mib` mebibytes, and gives up on a longer one at that point.
pub(crate) fn read_within(path: &Path, limit_mib: u64) -> Result<Vec<u8>, ReadError> {
    if path.is_dir() {
        return Err(ReadError::Folder);
    }
    read_bounded(File::open(path)?, limit_mib)
}

/// Reads a file of at most `limit_mib` mebibytes as text, or standard input if the path is `-`.
pub(super) fn read_file_or_input(path: &Path, limit_mib: u64) -> Result<String, ReadError> {
    let bytes = match path == Path::new("-") {
        true => read_bounded(io::stdin().lock(), limit_mib)?,
        false => read_within(path, limit_mib)?,
    };
    Ok(decode_file(&bytes)?.into_owned())
}

/// Reads at most `limit_mib` mebibytes from a `source`, and gives up on a longer one at that point.
fn read_bounded(source: impl Read, limit_mib: u64) -> Result<Vec<u8>, ReadError> {
    let limit = limit_mib * MIB;
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(TooLarge(limit_mib).into()) } else { Ok(bytes) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_is_exact_and_a_folder_is_named_as_one() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("big");
        std::fs::write(&path, vec![b' '; MIB as usize]).unwrap();
        assert_eq!(read_text(&path).unwrap().len() as u64, MIB);
        std::fs::write(&path, vec![b' '; MIB as usize + 1]).unwrap();
        assert!(matches!(read_text(&path), Err(ReadError::TooLarge(TooLarge(1)))));
        assert!(matches!(read_text(folder.path()), Err(ReadError::Folder)));
    }
}
