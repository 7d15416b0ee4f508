//! A table as a spreadsheet or a course system saves it, with the place of each cell in the file.

use std::ops::Range;

use super::source::{Edit, Source};
use crate::support::encoding::{DamagedUtf16, decode_file};
use crate::support::text::{BYTE_ORDER_MARK, normalise};

/// What may stand between cells. A tie goes to the last.
const SEPARATORS: [u8; 3] = *b"\t;,";
/// How Excel's optional first line starts, which names the separator.
const SEPARATOR_HINT: &[u8] = b"sep=";
/// How an `.xlsx` or `.ods` file starts, and how an `.xls` file does.
const WORKBOOK_STARTS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
/// What encloses a cell that holds a separator or a line end.
const QUOTE: char = '"';

/// Why a file isn't a table. The message follows the file's name.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TableError {
    #[error("is a workbook (.xlsx, .xls or .ods) or an archive. Save or export it as CSV")]
    Workbook,
    #[error("isn't text, or is UTF-16 without a byte-order mark. Save it as CSV in UTF-8")]
    NotText,
    #[error("is empty")]
    Empty,
    #[error("has a quote that opens on line {0} and isn't closed")]
    UnclosedQuote(usize),
    #[error(transparent)]
    Damaged(#[from] DamagedUtf16),
}

/// One cell.
#[derive(Debug)]
pub(super) struct Cell {
    /// What it says, trimmed and with LF line ends.
    pub(super) text: String,
    /// The line on which it starts, from 1.
    pub(super) line: usize,
    is_quoted: bool,
    /// Where it is in the file, with its quotes.
    span: Range<usize>,
}

/// One row, which may have fewer or more cells than the header.
#[derive(Debug, Default)]
pub(super) struct Row {
    pub(super) cells: Vec<Cell>,
}

impl Row {
    /// The text in `column`, which is empty past the row's end.
    pub(super) fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    /// The text of each cell.
    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str())
    }

    /// The empty range just after the last cell.
    fn end(&self) -> Range<usize> {
        self.cells.last().map_or(0..0, |cell| cell.span.end..cell.span.end)
    }
}

/// A header and the rows under it, without the blank ones.
#[derive(Debug)]
pub(super) struct Table {
    pub(super) header: Row,
    pub(super) rows: Vec<Row>,
    pub(super) separator: char,
    pub(super) source: Source,
    line_end: &'static str,
}

impl Table {
    /// A file with nothing in it but the byte-order mark, without which Excel misreads UTF-8.
    pub(super) fn blank() -> Self {
        let source = Source::new(BYTE_ORDER_MARK.to_string().as_bytes());
        Self { header: Row::default(), rows: Vec::new(), separator: ',', source, line_end: "\n" }
    }

    /// Reads a file.
    pub(super) fn read(bytes: &[u8]) -> Result<Self, TableError> {
        if WORKBOOK_STARTS.iter().any(|start| bytes.starts_with(start)) {
            return Err(TableError::Workbook);
        }
        if decode_file(bytes)?.contains('\0') {
            return Err(TableError::NotText);
        }
        let source = Source::new(bytes);
        let mut ascii = source.ascii();
        // With this every cell ends at a separator or a line end, unless its quote is left open.
        ascii.push(b'\n');
        let hint = hinted_separator(&ascii);
        let separator = hint.unwrap_or_else(|| likely_separator(&ascii));
        let mut rows =
            Scanner { source: &source, ascii: &ascii, separator, at: 0, line: 1 }.rows()?;
        rows.drain(..usize::from(hint.is_some()));
        let mut rows = rows.into_iter().filter(|row| row.texts().any(|text| !text.is_empty()));
        let header = rows.next().ok_or(TableError::Empty)?;
        let line_end = match ascii[header.end().end..ascii.len() - 1] {
            [b'\r', b'\n', ..] => "\r\n",
            [b'\r', ..] => "\r",
            _ => "\n",
        };
        Ok(Self { header, rows: rows.collect(), separator: separator.into(), source, line_end })
    }

    /// The first column that has one of `names`, in either case. Earlier names are preferred.
    pub(super) fn column(&self, names: &[&str]) -> Option<usize> {
        let place = |name: &&str| self.header.texts().position(|it| it.eq_ignore_ascii_case(name));
        names.iter().find_map(place)
    }

    /// The edit that puts `text` in a cell, which keeps its quotes. A short row is lengthened.
    pub(super) fn set_cell(&self, row: &Row, column: usize, text: &str) -> Edit {
        match row.cells.get(column) {
            Some(cell) => (cell.span.clone(), self.written(text, cell.is_quoted)),
            None => self.add_cells(row, column, &[text]),
        }
    }

    /// The edit that adds `texts` to `row` from `column`, which is past its end.
    pub(super) fn add_cells(&self, row: &Row, column: usize, texts: &[impl AsRef<str>]) -> Edit {
        let gap = self.separator.to_string().repeat(column + 1 - row.cells.len().max(1));
        (row.end(), gap + &self.joined(texts))
    }

    /// The edit that adds `rows` under the last one.
    pub(super) fn add_rows(&self, rows: &[Vec<String>]) -> Edit {
        let mut text: String =
            rows.iter().map(|row| [self.line_end, &self.joined(row)].concat()).collect();
        if self.header.cells.is_empty() {
            text.push_str(self.line_end);
        }
        (self.rows.last().unwrap_or(&self.header).end(), text)
    }

    /// Cells as they are written side by side.
    fn joined(&self, texts: &[impl AsRef<str>]) -> String {
        let cells: Vec<String> = texts.iter().map(|it| self.written(it.as_ref(), false)).collect();
        cells.join(&self.separator.to_string())
    }

    /// A cell as it is written. A semicolon is always quoted, as some spreadsheets split at it too.
    fn written(&self, text: &str, is_quoted: bool) -> String {
        let needs_quotes = text.contains([self.separator, QUOTE, ';', '\t', '\r', '\n']);
        if is_quoted || needs_quotes {
            format!("\"{}\"", text.replace(QUOTE, "\"\""))
        } else {
            text.to_owned()
        }
    }
}

/// The separator that a first line such as `sep=;` names.
fn hinted_separator(ascii: &[u8]) -> Option<u8> {
    let (start, rest) =
        ascii.strip_prefix(b"\"").unwrap_or(ascii).split_at_checked(SEPARATOR_HINT.len())?;
    let is_separator = |it: &u8| *it == b'\t' || it.is_ascii_punctuation() && !b"\"?".contains(it);
    rest.first()
        .copied()
        .filter(|it| start.eq_ignore_ascii_case(SEPARATOR_HINT) && is_separator(it))
}

/// The separator that splits the first row into the most cells.
fn likely_separator(ascii: &[u8]) -> u8 {
    let first_line = ascii.iter().position(|it| !b" \r\n".contains(it)).unwrap_or(0);
    let width =
        |separator: &u8| records(&ascii[first_line..], *separator).next().map(|it| it.len());
    SEPARATORS.into_iter().max_by_key(width).unwrap_or(b',')
}

/// The rows of `ascii`. Reading rows of any length from memory can't fail.
fn records(ascii: &[u8], separator: u8) -> impl Iterator<Item = csv::ByteRecord> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    builder.from_reader(ascii).into_byte_records().map_while(Result::ok)
}

/// Finds where the cells that `csv` reads are in the file, which it doesn't tell.
struct Scanner<'a> {
    source: &'a Source,
    ascii: &'a [u8],
    separator: u8,
    at: usize,
    line: usize,
}

impl Scanner<'_> {
    /// Every row, but for empty lines.
    fn rows(mut self) -> Result<Vec<Row>, TableError> {
        let rows = records(self.ascii, self.separator).map(|record| {
            let line_ends = self.ascii[self.at..].iter().take_while(|it| b"\r\n".contains(it));
            self.advance(self.at + line_ends.count());
            let cells = record.iter().map(|value| self.cell(value));
            Ok(Row { cells: cells.collect::<Result<_, TableError>>()? })
        });
        rows.collect()
    }

    /// The next cell. It ends at the first separator or line end that its `value` doesn't hold.
    fn cell(&mut self, value: &[u8]) -> Result<Cell, TableError> {
        let (start, line) = (self.at, self.line);
        let is_break = |byte: &u8| [self.separator, b'\r', b'\n'].contains(byte);
        let held = value.iter().filter(|byte| is_break(byte)).count();
        let mut breaks = (start..self.ascii.len()).filter(|&at| is_break(&self.ascii[at]));
        let end = breaks.nth(held).ok_or(TableError::UnclosedQuote(line))?;
        let raw = normalise(&self.source.text(start..end));
        let inner = raw.trim_end().strip_prefix(QUOTE).and_then(|it| it.strip_suffix(QUOTE));
        // A stray quote runs on to the one that opens a later cell, and takes the rows between.
        if inner.is_none() && value.iter().any(|byte| b"\r\n".contains(byte)) {
            return Err(TableError::UnclosedQuote(line));
        }
        let text =
            inner.map_or_else(|| raw.trim().to_owned(), |it| it.trim().replace("\"\"", "\""));
        self.advance(end + 1);
        Ok(Cell { text, line, is_quoted: inner.is_some(), span: start..end })
    }

    /// Moves on to `end`, and counts the lines on the way.
    fn advance(&mut self, end: usize) {
        let ends_line = |&at: &usize| match self.ascii[at..] {
            [b'\r', b'\n', ..] => false,
            [b'\r' | b'\n', ..] => true,
            _ => false,
        };
        self.line += (self.at..end).filter(ends_line).count();
        self.at = end;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::check::sheets::testing::{seeded, styles};

    /// The text of every cell, from the header on.
    fn texts(table: &Table) -> Vec<Vec<&str>> {
        [&table.header].into_iter().chain(&table.rows).map(|row| row.texts().collect()).collect()
    }

    #[test]
    fn blank_and_ragged_rows_are_read_and_lines_are_counted() {
        let table = Table::read(b"\r\n;;\r\na;b\r\n\r\n\"1\r\n2\";x;y\r3\n\x1a").unwrap();
        assert_eq!(texts(&table), [&["a", "b"][..], &["1\n2", "x", "y"], &["3"]]);
        let lines = table.rows.iter().flat_map(|row| &row.cells).map(|cell| cell.line);
        assert_eq!(lines.collect::<Vec<_>>(), [5, 6, 6, 7]);
    }

    #[test]
    fn a_file_that_is_no_table_is_refused_with_the_cause() {
        let files: [(&[u8], TableError); 8] = [
            (b"PK\x03\x04\x14\0", TableError::Workbook),
            (b"", TableError::Empty),
            (b"\xef\xbb\xbfsep=;\n;;\n", TableError::Empty),
            (b"i\0d\0", TableError::NotText),
            (b"\xff\xfei\0d", TableError::Damaged(DamagedUtf16)),
            (b"a,b\n1,\"x\n2,y", TableError::UnclosedQuote(2)),
            (b"a,b\n1,\"x\"\"", TableError::UnclosedQuote(2)),
            (b"a,b\n1,\"x\n2,\"y\"z\n", TableError::UnclosedQuote(2)),
        ];
        for (bytes, error) in files {
            assert_eq!(Table::read(bytes).unwrap_err(), error);
        }
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn every_way_of_saving_gives_the_same_cells(style in styles()) {
            let rows =
                [["id", "name", "x"], ["1", "Élève, \"première\"", ""], ["2", "a;\nb", "2,5"]];
            let table = Table::read(&style.saved(&rows)).unwrap();
            prop_assert_eq!(texts(&table), rows);
        }

        #[test]
        fn any_text_is_a_table_or_an_error_of_one_line(
            text in "(sep=)?[a\",;\t\r\n é\u{feff}]{0,24}",
        ) {
            match Table::read(text.as_bytes()) {
                Ok(table) => {
                    prop_assert_eq!(table.source.edited(&[table.add_rows(&[])]), text.as_bytes());
                }
                Err(error) => prop_assert!(!error.to_string().contains('\n')),
            }
        }
    }
}
