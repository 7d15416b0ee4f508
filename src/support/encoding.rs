//! Turning bytes into text, in whichever encoding they were saved or typed.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// A country's domain, which makes the detector lean to Windows-1252 when a text is too short to tell.
const WESTERN_HINT: &[u8] = b"fr";

/// A file has the byte-order mark of UTF-16, but not its contents. The message follows its name.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("is damaged: it starts as UTF-16 text but doesn't go on as such")]
pub(crate) struct DamagedUtf16;

/// Decodes a whole file, by its byte-order mark if it has one. Line ends are left to the parser.
pub(crate) fn decode_file(bytes: &[u8]) -> Result<Cow<'_, str>, DamagedUtf16> {
    let (text, encoding, has_errors) = likely_encoding(bytes).decode(bytes);
    // In other encodings a bad byte spoils one character, but in UTF-16 it may shift all the rest.
    let is_damaged = has_errors && [UTF_16LE, UTF_16BE].contains(&encoding);
    if is_damaged { Err(DamagedUtf16) } else { Ok(text) }
}

/// Decodes a typed line, in which no bytes count as a byte-order mark.
pub(crate) fn decode_line(bytes: &[u8]) -> Cow<'_, str> {
    likely_encoding(bytes).decode_without_bom_handling(bytes).0
}

/// The encoding in which `decode_file` reads `bytes`, and the length of their byte-order mark.
#[cfg(unix)]
pub(crate) fn file_encoding(bytes: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(bytes).unwrap_or_else(|| (likely_encoding(bytes), 0))
}

/// UTF-8 if `bytes` are valid as such, and otherwise the older encoding that suits them best.
fn likely_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(WESTERN_HINT), Utf8Detection::Allow)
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
            assert_eq!(decode_file(bytes).unwrap(), "é“");
        }
    }

    #[test]
    fn an_older_encoding_is_told_from_another() {
        assert_eq!(
            decode_file(b"3,1\nA1 W 2 Se\xf1ora \x93\x8cil\x94 \x80\n").unwrap(),
            "3,1\nA1 W 2 Señora “Œil” €\n"
        );
        let cyrillic = b"\xc1\xf0\xee\xed\xe5\xed\xee\xf1\xe5\xf6 \xcf\xee\xf2\xe5\xec\xea\xe8\xed";
        assert_eq!(decode_file(cyrillic).unwrap(), "Броненосец Потемкин");
    }

    #[test]
    fn damaged_utf16_is_an_error() {
        for bytes in [&b"\xff\xfea\x00b"[..], b"\xff\xfe\x00\xd8a\x00"] {
            assert_eq!(decode_file(bytes), Err(DamagedUtf16));
        }
    }
}
