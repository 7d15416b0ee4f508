//! Keeping boards out of a report, but for the tiles round a difference.

use std::ops::Range;

use super::scenario::Tiles;
use crate::check::finding::Finding;

/// How many rows round a difference are shown.
const WINDOW_ROWS: usize = 5;
/// How many columns.
const WINDOW_COLUMNS: usize = 7;
/// How many characters of a file are shown before a difference. Twice as many follow it.
const CONTEXT: usize = 16;
/// How many characters that aren't letters end a row of a board, at the least.
const ROW_LENGTH: usize = 10;
/// How many lines of a program's output are shown before its boards, and how many after.
const MAX_LINES: usize = 5;
/// What stands for the lines that are left out.
const BOARDS: &str = "(rows of a board)";

/// The `span` places of a `side` that lie round the one `at`.
fn around(at: usize, span: usize, side: usize) -> Range<usize> {
    let start = at.saturating_sub(span / 2).min(side.saturating_sub(span));
    start..side.min(start + span)
}

/// Sets the tiles round `place` on two boards of so many `columns` side by side, under their columns'
/// numbers.
pub(super) fn window(expected: &Tiles, found: &Tiles, columns: usize, place: usize) -> String {
    let (row, column) = (place / columns, place % columns);
    let across = around(column, WINDOW_COLUMNS, columns);
    let width = across.end.to_string().len() + 1;
    let cells = |cell: &dyn Fn(usize) -> usize| -> String {
        across.clone().map(|x| format!("{:width$}", cell(x))).collect()
    };
    let numbers = cells(&|x| x);
    let line = |label: &str, left: &str, right: &str| {
        format!("{label:8}{left:0$}    {right}", numbers.len())
    };
    let mut lines = vec![line("", " expected", " found"), line("column", &numbers, &numbers)];
    for y in around(row, WINDOW_ROWS, expected.len() / columns) {
        let [left, right] = [expected, found].map(|it| cells(&|x| it[y * columns + x].into()));
        let mark = if y == row { format!("  <- column {column}") } else { String::new() };
        lines.push(line(&format!("row {y}"), &left, &right) + &mark);
    }
    lines.join("\n")
}

/// Gives what two files have round their first difference.
pub(super) fn near_difference(expected: &str, found: &str) -> (String, String) {
    let same = expected.chars().zip(found.chars()).take_while(|(a, b)| a == b).count();
    let skipped = same.saturating_sub(CONTEXT);
    let part = |text: &str| {
        let part: String = text.chars().skip(skipped).take(same - skipped + 2 * CONTEXT).collect();
        format!("{}{part}", if skipped > 0 { "…" } else { "" })
    };
    (part(expected), part(found))
}

/// Tells whether `line` is a row of a board, whatever its label. One that is only patches of colour
/// is spaces by now.
fn is_row(line: &str) -> bool {
    let tiles = line.rsplit(char::is_alphabetic).next().unwrap_or_default();
    let has_one_letter = || {
        let mut letters = line.chars().filter(|character| character.is_alphabetic());
        letters.next().is_some_and(|first| letters.all(|letter| letter == first))
    };
    line.trim().is_empty() && line.len() >= ROW_LENGTH
        || tiles.trim().len() >= ROW_LENGTH.max(line.len() / 2)
        || line.len() >= ROW_LENGTH && has_one_letter()
}

/// Gives a program's output with one line in place of its boards and their headings, and only the
/// start of what comes before and after them.
pub(super) fn without_boards(text: &str) -> String {
    let start = |lines: &[&str]| {
        let mut filled = lines.iter().filter(|line| !line.trim().is_empty());
        let mut kept: Vec<String> =
            filled.by_ref().take(MAX_LINES).map(|it| it.to_string()).collect();
        kept.extend(filled.next().map(|_| "…".to_owned()));
        kept
    };
    let lines: Vec<&str> = text.lines().collect();
    let first = lines.iter().position(|line| is_row(line));
    let parts = match first.zip(lines.iter().rposition(|line| is_row(line))) {
        Some((first, last)) => {
            [start(&lines[..first]), vec![BOARDS.to_owned()], start(&lines[last + 1..])].concat()
        }
        None => start(&lines),
    };
    parts.join("\n")
}

/// Shortens what the code for all games has put into `finding`: it drops the boards from the output,
/// and sets the values of an input file side by side.
pub(super) fn shorten(finding: &mut Finding) {
    let files = finding.input.iter().flat_map(|input| input.files.keys()).collect::<Vec<_>>();
    for (title, lines) in &mut finding.sections {
        if title.ends_with(" prints") {
            let kept = without_boards(&lines.join("\n"));
            *lines =
                if kept.is_empty() { BOARDS } else { &kept }.lines().map(String::from).collect();
        } else if files.contains(&&*title) && lines.len() > 1 && !lines.concat().contains(' ') {
            *title += ", a value to a line";
            *lines = vec![lines.join(" ")];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_has_numbered_rows_and_columns_and_stays_on_the_board() {
        let (expected, mut found) = (vec![1; 12 * 40], vec![1; 12 * 40]);
        found[11] = 4;
        let shown = window(&expected, &found, 12, 11);
        let lines: Vec<&str> = shown.lines().collect();
        assert_eq!(lines.len(), 2 + WINDOW_ROWS);
        assert_eq!(lines[1], "column    5  6  7  8  9 10 11      5  6  7  8  9 10 11");
        assert_eq!(
            lines[2],
            "row 0     1  1  1  1  1  1  1      1  1  1  1  1  1  4  <- column 11"
        );
    }

    #[test]
    fn a_board_in_any_look_becomes_one_line_and_a_message_stays() {
        let message = "ERROR: The initSeed was outside the specified range [10, 2000000000].";
        for row in
            ["1234123412341234", "Row 3: 1 2 3 4 1 2 3 4 1 2 3", &" ".repeat(40), &"X ".repeat(20)]
        {
            let text = format!("{message}\n{}\n\nDone", format!("{row}\n").repeat(60));
            assert_eq!(without_boards(&text), format!("{message}\n{BOARDS}\nDone"));
        }
    }
}
