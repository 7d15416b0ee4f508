//! Reading a puzzle as people save and type it, and the faults that it can have.

use parlour::battleships::solitaire::Puzzle;

/// A clean puzzle.
const CLEAN: &str = "ships 2,1\n<... 2\n.... 0\n..~o 1\n1 1 0 ?\n";

#[test]
fn the_way_of_writing_makes_no_difference() {
    let clean: Puzzle = CLEAN.parse().unwrap();
    assert_eq!(clean.to_string(), CLEAN);
    for text in [
        &CLEAN.replace('\n', "\r\n"),
        &CLEAN.replace('\n', "\r"),
        &CLEAN.replace('\n', "  \n\n").replace(' ', "\t"),
        &format!("\u{feff}{}", CLEAN.trim_end().to_uppercase()),
        &CLEAN.replace("...", "…").replace(' ', "\u{a0}"),
        "Ships: 1, 2\n< . . . 2\n. . . . 0\n. . ~ o 1\n1 1 0 ?",
        "ships 2,1\n<...2\n....0\n..~o1\n110?",
    ] {
        assert_eq!(text.parse(), Ok(clean.clone()), "{text:?}");
    }
}

#[test]
fn a_square_without_a_ships_line_has_its_usual_fleet() {
    let ten = "4,3,3,2,2,2,1,1,1,1";
    let sides = [(6, "3,2,2,1,1,1"), (7, "3,2,2,1,1,1"), (8, ten), (10, ten)];
    for (side, fleet) in sides.into_iter().chain([(11, "5,4,4,3,3,3,2,2,2,2,1,1,1,1,1")]) {
        let text = format!("{} ?\n", ".".repeat(side)).repeat(side) + &"? ".repeat(side);
        assert_eq!(text.parse::<Puzzle>().unwrap().fleet().to_string(), fleet);
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (old, new, line, words) in [
        (".... 0", "..x. 0", 3, "\"x\" is not a sign"),
        (".... 0", "... 0", 3, "the row has 3 tiles, and the others have 4"),
        (".... 0", "....", 3, "the row has no total"),
        (".... 0", ".... 5", 3, "row 2 has only 4 tiles"),
        ("1 1 0 ?", "1 1 0 2", 5, "the rows' totals add up to 3, and the columns' to 4"),
        ("1 1 0 ?", "1 1 0", 5, "there are 3 totals for 4 columns"),
        ("1 1 0 ?\n", "", 4, "the columns' totals are missing"),
        ("2,1", "2,2", 2, "the fleet 2,2 has 4 tiles"),
        ("2,1", "5", 1, "a ship of 5 tiles is too long"),
        ("ships 2,1\n", "", 1, "4x3 has no usual fleet"),
    ] {
        let error = CLEAN.replace(old, new).parse::<Puzzle>().unwrap_err();
        assert!(error.line() == Some(line) && error.message().contains(words), "{new}: {error}");
    }
}

#[test]
fn a_grid_past_the_limit_is_refused() {
    for (width, height) in [(16, 2), (2, 16), (2, 100_000)] {
        let rows = format!("{} ?\n", ".".repeat(width)).repeat(height);
        let error = format!("ships 1\n{rows}{}", "? ".repeat(width)).parse::<Puzzle>().unwrap_err();
        assert!(error.message().contains("more than 15"), "{error}");
    }
}
