//! Tests of telling what a file is meant as.

use crate::app::{FileKind, read_file, request_for};

#[test]
fn a_faulty_robots_file_gets_the_message_that_robots_gives() {
    let faulty = [
        "20\n40\nfive\n1\n4259\n200\n100\nboards.txt\n",
        "My world\n20\n40\n5\n1\n4259\n200\n100\nboards.txt\n",
        "20\n40\n",
    ];
    for text in faulty {
        let expected = text.parse::<crate::robots::Settings>().unwrap_err().to_string();
        let message = read_file("input.txt", text, None).unwrap_err();
        assert!(message.starts_with(&format!("input.txt: {expected}")), "{message}");
    }
}

#[test]
fn a_faulty_board_or_list_of_missiles_is_taken_for_what_it_is() {
    let cases = [
        ("5,4\nD4 W 3 Tern\n", FileKind::Board),
        ("5,4\n", FileKind::Board),
        ("20,20\nA1 W 3 Tern\n", FileKind::Board),
        ("single\nnuke\n", FileKind::Missiles),
        ("single\n3 splashes\n", FileKind::Missiles),
    ];
    for (text, kind) in cases {
        assert_eq!(
            read_file("f", text, None).unwrap_err(),
            read_file("f", text, Some(kind)).unwrap_err()
        );
    }
}

#[test]
fn files_that_make_no_game_together_are_refused() {
    let read = |text| read_file("f", text, None).unwrap();
    let (board, missiles) = (read("3,1\nA1 W 2 Tern\n"), read("splash\n"));
    assert_eq!(request_for(vec![missiles.clone(), board.clone()]).unwrap().mode, "raid");
    assert!(
        request_for(vec![missiles]).is_err() && request_for(vec![board.clone(), board]).is_err()
    );
}
