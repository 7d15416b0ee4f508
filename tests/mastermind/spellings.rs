//! Guesses and feedback as people write them, through `hint`.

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
fn a_part_that_is_zero_may_be_left_out() {
    for (counts, spellings) in [("1,0", "1A +1 B 1R"), ("0,2", "2W 2C -2 WW"), ("0,0", "0 - 0B")] {
        let hint = |feedback| answer(&format!("hint --size 4x6 0012={feedback}"));
        spellings.split(' ').for_each(|spelling| assert_eq!(hint(spelling), hint(counts)));
    }
}

#[test]
fn feedback_that_is_unclear_gets_its_readings_or_the_spellings() {
    assert_refused("hint --size 4x6 0012=2B", &["row 1", "2 exact", "2 partial", "2,0 or 0,2"]);
    for feedback in ["", "1", "1R2B", "black"] {
        assert_refused(&format!("hint --size 4x6 0012={feedback}"), &["not feedback", "1A2B"]);
    }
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
