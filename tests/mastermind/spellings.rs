//! Guesses and feedback as people write them, through `hint`.

use serde_json::json;

use crate::commands::{answer, assert_refused, mastermind};
use crate::common::{program, run};

#[test]
fn every_spelling_of_a_row_gives_the_same_hint() {
    let plain = mastermind("hint --size 4x6 0012=1,1").stdout;
    assert!(plain.starts_with("230 secrets"), "{plain}");
    let feedback = ["RW", "11", "+1-1", "1a1b", "1B1C", "1W1B", "1R1W", "wb", "●○", "1B, 1W"];
    let guesses = ["0,0,1,2", "0-0-1-2", "0 0 1 2 ", "0, 0, 1, 2"];
    let rows = feedback.map(|it| format!("0012={it}")).into_iter();
    for row in rows.chain(guesses.map(|it| format!("{it}=1,1"))) {
        let hint = run(program("parlour").args(["mastermind", "hint", "--size", "4x6", &row]));
        assert_eq!(hint.stdout, plain, "{row}");
    }
    assert_eq!(answer("hint --size 4x10 7810=1A3B")["candidates"], 8);
}

#[test]
fn the_feedback_of_kindred_games_and_of_a_shared_result_is_read() {
    let hint = |feedback: &str| {
        let row = format!("0123={feedback}");
        run(program("parlour").args(["mastermind", "hint", "--size", "4x6", "--json", &row])).json()
    };
    for feedback in ["1S2B", "bcc", "Fermi Pico Pico", "1 strike, 2 balls", "🟩🟨🟨⬜"] {
        assert_eq!(hint(feedback), hint("1,2"), "{feedback}");
    }
    assert_eq!(hint("Bagels"), hint("0,0"));
}

#[test]
fn a_row_may_leave_holes_empty() {
    assert_eq!(answer("hint --size 4x6 00__=1,0")["candidates"], 250);
    assert_eq!(answer("hint --size 4x6 --symbols RGBYOP r,r,_,_=B")["candidates"], 250);
    assert_refused("hint --size 4x6 00__=2,1", &["row 1", "2 pegs", "3 matches"]);
    assert_refused("hint --size 4x6 --rate 00__", &["--rate", "empty holes"]);
}

#[test]
fn a_row_may_tell_its_exact_matches_alone() {
    let rows = "90342=2,? 70794=0,? 39458=2,? 34109=1,? 51545=2,? 12531=1,?";
    assert_eq!(answer(&format!("hint --size 5x10 {rows}"))["secrets"], json!(["39542"]));
    let dead_end = mastermind("hint --size 4x6 0000=0,0 00__=1,?");
    assert!(dead_end.stderr.contains("row 2: 00__=1,?"), "{dead_end:?}");
}

#[test]
fn a_part_that_is_zero_may_be_left_out() {
    for (counts, spellings) in [("1,0", "1A +1 B 1R"), ("0,2", "2W 2C -2 WW"), ("0,0", "0 - 0B")] {
        let hint = |feedback| answer(&format!("hint --size 4x6 0012={feedback}"));
        spellings.split(' ').for_each(|spelling| assert_eq!(hint(spelling), hint(counts)));
    }
}

#[test]
fn feedback_that_is_unclear_gets_its_readings_or_the_spellings() {
    assert_refused("hint --size 4x6 0012=2B", &["row 1", "2 exact", "2 partial", "2,0 or 0,2"]);
    for feedback in ["", "1", "1R2B", "blue"] {
        assert_refused(&format!("hint --size 4x6 0012={feedback}"), &["not feedback", "1A2B"]);
    }
    assert_refused("hint --size 4x6 0012=⬛⬜⬜", &["row 1", "squares"]);
    assert_refused("hint --size 4x6 0012=?,2", &["row 1", "exact matches"]);
    assert_refused("hint --size 4x6 0012=BBBW", &["no guess gets 3 exact and 1 partial"]);
}

#[test]
fn a_guess_in_other_symbols_is_shown_the_flag() {
    for (arguments, flag) in [
        ("hint --size 4x6 RRGG=1,1", "--symbols RGBYOP"),
        ("hint --size 4x6 --rate a,b,c,f", "--symbols ABCDEF"),
        ("hint --size 4x6 1126=1,1", "--symbols 123456"),
        ("evaluate --size 4x8 --first XXYZ", "--symbols RGBYOPWK"),
    ] {
        assert_refused(arguments, &[flag]);
    }
    for arguments in ["--symbols RGBYOP ABCD=1,1", "123=1,1"] {
        let run = mastermind(&format!("hint --size 4x6 {arguments}"));
        assert!(run.status == Some(2) && !run.stderr.contains("--symbols"), "{run:?}");
    }
}

#[test]
fn codes_of_another_size_are_shown_flags_that_read_them_all() {
    for (arguments, flags) in [
        ("hint 1122=1,0", &["--size 4x6", "--size 4x10"][..]),
        ("hint 1122=1,0 7890=0,1", &["--size 4x10"]),
        ("hint 1126=1,0", &["--size 4x6 --symbols 123456", "--size 4x10"]),
        ("hint r,r,g,g=1,0", &["--size 4x6 --symbols RGBYOP"]),
        ("hint --symbols RGBYOP RRGG=1,0", &["--size 4x6"]),
        ("hint --symbols XYZ XXYZ=1,0", &["--size 4x3"]),
        ("hint --rate 01234", &["--size 5x8"]),
        ("hint 99=1,0", &["--size 2x10"]),
        ("evaluate --first 012", &["--size 3x4", "--size 3x10"]),
    ] {
        assert_refused(arguments, &[&format!("; try {}\n", flags.join(" or "))]);
        assert_eq!(mastermind(&format!("{arguments} {}", flags[0])).status, Some(0), "{arguments}");
    }
}

#[test]
fn a_slip_in_one_code_is_not_taken_for_another_size() {
    for arguments in ["357694=0,2 1287=2,0", "357694=0,2 --rate 1287", "123456789=1,0", "=1,0"] {
        let run = mastermind(&format!("hint {arguments}"));
        assert!(run.stderr.contains("a code has 6 pegs") && !run.stderr.contains("try"), "{run:?}");
    }
}

#[test]
fn play_names_the_symbols_that_the_app_can_show() {
    for symbols in ["UVWXYZ", "123455", "RGBYOé", "1"] {
        let arguments = format!("play --size 4x6 --symbols {symbols}");
        assert_refused(
            &arguments,
            &[&format!("012345, RGBYPO, ABCDEF or 123456, not \"{symbols}\"\n")],
        );
    }
    assert_refused("--symbols rgbyop", &["1234567890", "try --size 4x6"]);
}
