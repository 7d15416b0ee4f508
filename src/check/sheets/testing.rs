//! The ways in which a table is saved, for the tests.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

/// One way to save a table.
#[derive(Clone, Debug)]
pub(super) struct Style {
    encoding: &'static str,
    separator: &'static str,
    line_end: &'static str,
    quotes_all: bool,
    has_hint: bool,
    has_last_line_end: bool,
}

impl Style {
    /// The file that holds `rows`.
    pub(super) fn saved<Text: AsRef<str>>(&self, rows: &[impl AsRef<[Text]>]) -> Vec<u8> {
        let cell = |text: &Text| {
            let text = text.as_ref();
            let is_quoted =
                self.quotes_all || text.contains(self.separator) || text.contains(['"', '\n']);
            if is_quoted { format!("\"{}\"", text.replace('"', "\"\"")) } else { text.to_owned() }
        };
        let rows = rows
            .iter()
            .map(|row| row.as_ref().iter().map(cell).collect::<Vec<_>>().join(self.separator));
        let hint = self.has_hint.then(|| format!("sep={}", self.separator));
        let lines = hint.into_iter().chain(rows).chain(self.has_last_line_end.then(String::new));
        let text = lines.collect::<Vec<_>>().join(self.line_end);
        let marked = format!("\u{feff}{text}");
        match self.encoding {
            "utf-8" => text.into_bytes(),
            "utf-8 with a mark" => marked.into_bytes(),
            "utf-16le" => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "utf-16be" => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
        }
    }
}

/// Draws a way to save a table.
pub(super) fn styles() -> impl Strategy<Value = Style> {
    let encodings =
        select(&["utf-8", "utf-8 with a mark", "utf-16le", "utf-16be", "windows-1252"][..]);
    (
        encodings,
        select(&[",", ";", "\t"][..]),
        select(&["\n", "\r\n", "\r"][..]),
        any::<[bool; 3]>(),
    )
        .prop_map(
            |(encoding, separator, line_end, [quotes_all, has_hint, has_last_line_end])| Style {
                encoding,
                separator,
                line_end,
                quotes_all,
                has_hint,
                has_last_line_end,
            },
        )
}

/// Runs the same `cases` every time.
pub(super) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}
