//! Reading an input file: never past a limit, and in whichever encoding it was saved.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::console::reason;

/// The bytes in a mebibyte.
const MIB: u64 = 1 << 20;
/// The largest board, missile or Robots file, in mebibytes.
const TEXT_LIMIT_MIB: u64 = 1;
/// The same limit in bytes.
pub(crate) const TEXT_LIMIT: usize = (TEXT_LIMIT_MIB * MIB) as usize;

/// Why a file can't be read. The message follows the file's name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadError {
    #[error("can't be read: {}", reason(.0))]
    System(#[from] io::Error),
    #[error("is a folder, not a file")]
    Folder,
    #[error("is larger than the limit of {0} MiB")]
    TooLarge(u64),
    #[error("is damaged: it starts as UTF-16 text but doesn't go on as such")]
    DamagedUtf16,
}

/// Reads a board, missile or Robots file as text. Its line ends are left to the parser.
pub(crate) fn read_text(path: &Path) -> Result<String, ReadError> {
    decode(&read_within(path, TEXT_LIMIT_MIB)?)
}

/// Reads a file of at most `limit_mib` mebibytes, and gives up on a longer one at that point.
pub(crate) fn read_within(path: &Path, limit_mib: u64) -> Result<Vec<u8>, ReadError> {
    if path.is_dir() {
        return Err(ReadError::Folder);
    }
    let limit = limit_mib * MIB;
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(ReadError::TooLarge(limit_mib)) } else { Ok(bytes) }
}

/// Decodes UTF-16 that has a byte-order mark, and anything else as [`decode_plain`] does.
fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let body = &bytes[mark..];
    if encoding == UTF_8 {
        // Line by line, because one line added in another editor shouldn't garble the rest.
        return Ok(body.split_inclusive(|&byte| byte == b'\n').map(decode_plain).collect());
    }
    let text = encoding.decode_without_bom_handling_and_without_replacement(body);
    text.map(Cow::into_owned).ok_or(ReadError::DamagedUtf16)
}

/// Decodes UTF-8, or else Windows-1252, in which any bytes mean something.
pub(crate) fn decode_plain(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let saved: [&[u8]; 5] = [
            b"\xc3\xa9\xe2\x80\x9c",
            b"\xef\xbb\xbf\xc3\xa9\xe2\x80\x9c",
            b"\xff\xfe\xe9\x00\x1c\x20",
            b"\xfe\xff\x00\xe9\x20\x1c",
            b"\xe9\x93",
        ];
        for bytes in saved {
            assert_eq!(decode(bytes).unwrap(), "é“");
        }
        assert_eq!(decode(b"\xc3\xa9\n\xe9\n").unwrap(), "é\né\n");
    }

    #[test]
    fn damaged_utf16_is_an_error() {
        for bytes in [&b"\xff\xfea\x00b"[..], b"\xff\xfe\x00\xd8a\x00"] {
            assert!(matches!(decode(bytes), Err(ReadError::DamagedUtf16)));
        }
    }

    #[test]
    fn the_limit_is_exact_and_a_folder_is_named_as_one() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("big");
        std::fs::write(&path, vec![b' '; MIB as usize]).unwrap();
        assert_eq!(read_text(&path).unwrap().len() as u64, MIB);
        std::fs::write(&path, vec![b' '; MIB as usize + 1]).unwrap();
        assert!(matches!(read_text(&path), Err(ReadError::TooLarge(1))));
        assert!(matches!(read_text(folder.path()), Err(ReadError::Folder)));
    }
}
