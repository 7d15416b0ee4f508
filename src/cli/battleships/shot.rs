//! Reading the shots on the command line: `C4=hit,C5=miss,sunk=2` is one missile's report.

use crate::battleships::{Cell, CellSet, History, Report, ShipName, Size};
use crate::cli::failure::Failure;
use crate::support::text::{quoted, whole_number};

/// What a part of a shot may be, for a message.
const FORMS: &str = "Give CELL=miss, CELL=hit or sunk=LENGTH, with commas between them, as in \
                     C5=hit,sunk=2. A hit may name its ship, as in C5=hit:3a, and a sinking may \
                     leave out the length, as in C5=sunk.";

/// Adds `shots` to a history, or blames the first that is malformed or clashes with another.
pub(super) fn record(history: &mut History, shots: &[String]) -> Result<(), Failure> {
    for (number, shot) in shots.iter().enumerate() {
        let pushed = parse(shot, history.size())
            .and_then(|report| history.push(report).map_err(|error| error.to_string()));
        pushed.map_err(|why| Failure::usage(format!("{}: {why}", name(number, shot))))?;
    }
    Ok(())
}

/// Names the shot with this index for a message.
pub(super) fn name(index: usize, shot: &str) -> String {
    format!("shot {} ({})", index + 1, quoted(shot))
}

/// Reads one shot.
fn parse(shot: &str, size: Size) -> Result<Report, String> {
    let mut parts = Parts::default();
    shot.split(',').try_for_each(|part| parts.add(part, size))?;
    let Parts { hits, misses, names, sunk, untold } = parts;
    if (hits | misses).is_empty() {
        return Err("a sinking belongs to the shot that caused it. Join the two with a comma, as \
                    in C5=hit,sunk=2."
            .to_owned());
    }
    let report = Report::new(hits, misses, &sunk).with_untold_sinkings(untold);
    Ok(names.into_iter().fold(report, |report, (cell, name)| report.with_name(cell, name)))
}

/// What the parts of a shot have said so far.
#[derive(Debug, Default)]
struct Parts {
    hits: CellSet,
    misses: CellSet,
    names: Vec<(Cell, ShipName)>,
    sunk: Vec<usize>,
    /// The sinkings without a length.
    untold: usize,
}

impl Parts {
    /// Reads what stands between two commas.
    fn add(&mut self, part: &str, size: Size) -> Result<(), String> {
        let malformed = || format!("{} is not a report. {FORMS}", quoted(part));
        if let Some(length) = after_word(part, "sunk", '=') {
            return self.sink(length, malformed);
        }
        let (tile, result) = part.split_once('=').ok_or_else(malformed)?;
        let cell = || Cell::parse_dashed(tile, size).map_err(|error| error.to_string());
        if let Some(length) = after_word(result, "sunk", '=') {
            self.hits.insert(cell()?);
            self.sink(length, malformed)?;
        } else if let Some(name) = after_word(result, "hit", ':') {
            let cell = cell()?;
            let name = name.map(str::parse::<ShipName>).transpose();
            self.names.extend(name.map_err(|error| error.to_string())?.map(|name| (cell, name)));
            self.hits.insert(cell);
        } else if result.trim().eq_ignore_ascii_case("miss") {
            self.misses.insert(cell()?);
        } else {
            return Err(malformed());
        }
        Ok(())
    }

    /// Adds a sinking, with its `length` if that was given.
    fn sink(&mut self, length: Option<&str>, malformed: impl Fn() -> String) -> Result<(), String> {
        let Some(text) = length else {
            self.untold += 1;
            return Ok(());
        };
        match (whole_number(text), text.parse::<ShipName>()) {
            (Some(length @ ..=Size::MAX_SIDE), _) => self.sunk.push(length),
            (Some(_), _) => {
                return Err(format!("no ship is longer than {} tiles.", Size::MAX_SIDE));
            }
            (None, Ok(name)) => {
                let length = name.length();
                return Err(format!(
                    "a sinking takes a length alone. Put the name on a tile, as in \
                     C5=hit:{name},sunk={length}."
                ));
            }
            (None, Err(_)) => return Err(malformed()),
        }
        Ok(())
    }
}

/// If `text` is `word` in either case, alone or before `mark`, gives what follows any mark.
fn after_word<'a>(text: &'a str, word: &str, mark: char) -> Option<Option<&'a str>> {
    let (first, rest) = text.split_once(mark).map_or((text, None), |(a, b)| (a, Some(b.trim())));
    first.trim().eq_ignore_ascii_case(word).then_some(rest)
}
