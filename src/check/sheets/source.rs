//! A file's bytes with their encoding, in which text is read and replaced by position.
//!
//! A position counts code units after the byte-order mark: two bytes in UTF-16, and one otherwise.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::cell::escaped;
use crate::support::encoding::file_encoding;

/// What stands in `Source::ascii` for a code unit outside ASCII.
const NOT_ASCII: u8 = b'?';

/// Text that takes the place of a range of code units.
pub(super) type Edit = (Range<usize>, String);

/// A file as it was saved.
#[derive(Debug)]
pub(super) struct Source {
    bytes: Vec<u8>,
    encoding: &'static Encoding,
    /// The length of the byte-order mark.
    start: usize,
}

impl Source {
    /// Keeps `bytes`, and finds their encoding.
    pub(super) fn new(bytes: &[u8]) -> Self {
        let (encoding, start) = file_encoding(bytes);
        Self { bytes: bytes.to_vec(), encoding, start }
    }

    /// A byte for each code unit. No encoding uses a separator, a quote or a line end as part of
    /// another character, so this has the file's rows and cells at the same positions.
    pub(super) fn ascii(&self) -> Vec<u8> {
        let narrowed = |unit: &[u8]| match *unit {
            [byte] => byte,
            [byte, 0] if self.encoding == UTF_16LE => byte,
            [0, byte] if self.encoding == UTF_16BE => byte,
            _ => NOT_ASCII,
        };
        let units = self.bytes[self.start..].chunks_exact(self.unit_size()).map(narrowed);
        units.map(|byte| if byte.is_ascii() { byte } else { NOT_ASCII }).collect()
    }

    /// The text in `range`.
    pub(super) fn text(&self, range: Range<usize>) -> String {
        let bytes = &self.bytes[self.offset(range.start)..self.offset(range.end)];
        self.encoding.decode_without_bom_handling(bytes).0.into_owned()
    }

    /// The file with `edits`, which are in order. A character that it can't hold is spelled out.
    pub(super) fn edited(&self, edits: &[Edit]) -> Vec<u8> {
        let fits = |it: char| {
            let (_, _, is_lost) =
                self.encoding.encode(it.encode_utf8(&mut [0; char::MAX.len_utf8()]));
            !is_lost
        };
        let bytes = self.spliced(edits, fits);
        // An older encoding is told from the text, so new letters could change how the rest reads.
        let reads_the_same = file_encoding(&bytes).0 == self.encoding;
        if reads_the_same { bytes } else { self.spliced(edits, |it| it.is_ascii()) }
    }

    /// The file with `edits`, in which the characters that `is_kept` refuses are spelled out.
    fn spliced(&self, edits: &[Edit], is_kept: impl Fn(char) -> bool) -> Vec<u8> {
        let (mut bytes, mut done) = (Vec::new(), 0);
        for (range, text) in edits {
            bytes.extend(&self.bytes[done..self.offset(range.start)]);
            bytes.extend(self.encoded(&escaped(text, &is_kept)));
            done = self.offset(range.end);
        }
        bytes.extend(&self.bytes[done..]);
        bytes
    }

    /// `text` in the file's encoding. `encoding_rs` has no encoder for UTF-16.
    fn encoded(&self, text: &str) -> Vec<u8> {
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.encoding.encode(text).0.into_owned()
        }
    }

    /// The bytes in a code unit.
    fn unit_size(&self) -> usize {
        if [UTF_16LE, UTF_16BE].contains(&self.encoding) { size_of::<u16>() } else { 1 }
    }

    /// The byte at which the code unit at `position` starts.
    fn offset(&self, position: usize) -> usize {
        self.start + position * self.unit_size()
    }
}
