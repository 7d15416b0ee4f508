//! The board and missile file formats, through the library.

mod common;

use parlour::battleships::{Board, BoardBuilder, Cell, Direction, FileError, Missiles, Size};
use proptest::prelude::*;

/// Checks that each text is refused at its line, with a message that holds the given words.
fn assert_faults<T>(faults: &[(&str, Option<usize>, &str)])
where
    T: std::str::FromStr<Err = FileError> + std::fmt::Debug,
{
    for &(text, line, words) in faults {
        let error = text.parse::<T>().unwrap_err();
        assert_eq!(error.line(), line, "{text:?}: {error}");
        assert!(error.message().contains(words), "{text:?}: {error}");
    }
}

#[test]
fn the_body_lies_behind_the_head() {
    let board: Board = "5,4\nD4 E 3 a\nA1 N 3 b\nC2 W 2 c\nE3 S 2 d".parse().unwrap();
    let cells: Vec<String> =
        board.ships().iter().map(|ship| format!("{:?}", ship.cells())).collect();
    assert_eq!(cells, ["{B4, C4, D4}", "{A1, A2, A3}", "{C2, D2}", "{E2, E3}"]);
}

#[test]
fn a_reversed_direction_is_explained() {
    assert_eq!(
        "5,4\nD4 W 3 Heron".parse::<Board>().unwrap_err().to_string(),
        "line 2: \"Heron\" leaves the 5x4 board: from D4, facing W, its 3 tiles reach F4.\n\
         The body lies behind the head. Did you mean E?"
    );
    assert!(!"3,3\nB2 S 3 Heron".parse::<Board>().unwrap_err().message().contains("Did you mean"));
}

#[test]
fn every_fault_in_a_board_file_says_what_was_found() {
    assert_faults::<Board>(&[
        (" \n", None, "the size is missing"),
        ("\nA1 N 2 Pip", Some(2), "the size is missing"),
        ("0,4\nA1 N 1 Pip", Some(1), "\"0,4\" is not a board size"),
        ("5,13", Some(1), "each 1 to 12"),
        ("5", Some(1), "not a board size"),
        ("5,4", None, "no ships"),
        ("5,4\n11 N 1 Pip", Some(2), "\"11\" is not a tile"),
        ("12,12\nm1 E 3 Pip", Some(2), "\"M1\" is off the 12x12 board"),
        ("5,4\nA0 N 1 Pip", Some(2), "from A1 to E4"),
        ("5,4\nA1", Some(2), "no direction"),
        ("5,4\nA1 Up 1 Pip", Some(2), "\"Up\" is not a direction"),
        ("5,4\nA1 N", Some(2), "no length"),
        ("5,4\nA1 N 0 Pip", Some(2), "\"0\" is not a ship's length"),
        ("5,4\nA1 N -1 Pip", Some(2), "from 1 to 5"),
        ("5,4\nA1 N 99999999999999999999 Pip", Some(2), "\"99999999999999999999\""),
        ("5,4\nA1 N 1 \t", Some(2), "no name"),
        ("5,4\nA1 S 2 Pip", Some(2), "pass the top edge"),
        ("5,4\nA1 E 2 Pip", Some(2), "pass the left edge"),
        ("5,4\nA4 N 2 Pip", Some(2), "reach A5"),
        ("5,4\nA1 N 200 Pip", Some(2), "it has 200 tiles, and no ship there can have more than 5."),
        ("5,4\nA1 N 5 Pip", Some(2), "a column has 4.\nIt could fit facing E or W."),
        ("2,4\nA1 W 3 Pip", Some(2), "a row has 2.\nIt could fit facing N or S."),
        ("5,4\nB1 N 3 Pip\r\rA2 W 2 Dot", Some(4), "\"Dot\" overlaps \"Pip\" at B2"),
    ]);
}

#[test]
fn an_ambiguous_board_file_gets_its_cause_named() {
    assert_faults::<Board>(&[
        ("My fleet\n5,4\nA1 N 1 Pip", Some(1), "title"),
        ("Fleet,,,\n5,4,,\nA1,N,1,Pip", Some(1), "title"),
        ("5,4\nlocation direction length name\nA1 N 1 Pip", Some(2), "header"),
        ("5\n4\nA1 N 1 Pip", Some(1), "the width and the height, and nothing else"),
        ("single\nsplash", Some(1), "swapped"),
        ("Missiles\nsingle,\nsplash,", Some(1), "swapped"),
        ("5,4,,\nA1,N,1,Pip", Some(1), "spreadsheet"),
        ("\"5\";\"4\"\nA1;N;1;Pip", Some(1), "spreadsheet"),
        ("5,4\nA1,N,1,Sea Otter", Some(2), "spreadsheet"),
        ("5,4\n# the fleet", Some(2), "comments"),
        ("5,4\nA1 N 1 Pip\n5,4", Some(3), "second size"),
        ("5\0,\x004\0\n\0", Some(1), "UTF-16"),
        ("{\\rtf1\\ansi 5,4}", Some(1), "rich-text"),
    ]);
}

#[test]
fn every_fault_in_a_missile_file_says_what_was_found() {
    assert_faults::<Missiles>(&[
        ("", None, "no missiles"),
        ("single\n\nvline", Some(3), "\"vline\" is not a missile. Give one of: single, splash"),
        ("single,splash", Some(1), "alone on its line"),
        ("My missiles\nsingle", Some(1), "title"),
        ("Missiles\nsingle", Some(1), "title"),
        ("single\n,,", Some(2), "commas"),
        ("single\n# splash", Some(2), "comments"),
        ("v\u{2013}line", Some(1), "hyphen"),
        ("{\\rtf1 single\n}", Some(1), "rich-text"),
        ("5,4\nA1 N 1 Pip", Some(1), "swapped"),
        ("My fleet\n5,4\nA1 N 1 Pip", Some(1), "swapped"),
    ]);
}

proptest! {
    #![proptest_config(common::seeded(512))]

    #[test]
    fn a_written_board_reads_back_the_same(
        (width, height) in (1..=12_usize, 1..=12_usize),
        ships in prop::collection::vec(
            (0..12_usize, 0..12_usize, 0..4_usize, 1..6_usize, "[a 船\t\n\u{a0}\u{1a}\u{feff}\u{2028}]{0,4}|.{1,9}"),
            0..30,
        ),
    ) {
        let mut builder = BoardBuilder::new(Size::new(width, height)?);
        builder.place(Cell::new(0, 0).unwrap(), Direction::North, 1, "First")?;
        for (column, row, way, length, name) in ships {
            let head = Cell::new(column % width, row % height).unwrap();
            let facing = [Direction::North, Direction::East, Direction::South, Direction::West][way];
            let _ = builder.place(head, facing, length, &name);
        }
        let board = builder.build()?;
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }

    #[test]
    fn any_text_is_a_board_or_a_printable_fault(
        text in "([0-9]{1,2}[,x ][0-9]{1,2}\n)?(([a-m][0-9]{1,2} [nsew] [0-9] )?.{0,5}[\n\r]){0,5}",
    ) {
        match text.parse::<Board>() {
            Ok(board) => prop_assert!(board.occupied().is_subset(board.size().cells())),
            Err(error) => prop_assert!(!error.message().contains(|c: char| c.is_control() && c != '\n')),
        }
    }
}
