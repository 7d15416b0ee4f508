//! The checks on reading a guess. Each input has one trait, and wording plays no part.

use super::checks::Check;
use super::dialect::Dialect;
use super::digits::{SIZE, joined};
use super::reading::{PEGS, digit_runs};
use super::typing::{Fault, Typing, against_parlour, reads};
use super::{reference, seeds};
use crate::check::checker::Checker;
use crate::check::finding::{Shortfall, Verdict, worst};
use crate::check::script::{Script, Transcript};
use crate::classic::mastermind::ASK_MORE;
use crate::mastermind::Code;

/// The longest line that a program has to take.
pub(super) const LONG_LINE: usize = 200;
/// Characters that are neither digits nor blanks: letters, those beside the digits in ASCII, those
/// that scanf takes for part of a number, and one of two bytes.
const INVALID: [&str; 9] = ["x", "/", ":", "-", "q", "+", ",", ".", "é"];

/// Checks several ways of typing a guess on one line.
fn reads_each(
    checker: &Checker,
    check: Check,
    forms: &[fn(&Dialect, &[u8]) -> String],
    fault: Fault,
) -> Verdict {
    forms.iter().try_for_each(|form| {
        reads(checker, check, &|dialect, digits| vec![form(dialect, digits)], fault).map(drop)
    })
}

/// Every digit is read, with nothing between them.
pub(super) fn plain(checker: &Checker) -> Verdict {
    seeds::starts(checker)?;
    let dialect = Dialect::known(checker);
    let digits = Dialect::usable_digits(checker);
    let seed = digits.seed(&mut checker.rng("guess.plain")).to_string();
    let typing =
        |line: String| checker.program().run(&Script::typing([seed.clone(), line])).finish();
    if let (Some(dialect), refused @ [first, ..]) = (dialect, &digits.others()[..]) {
        let run = typing(dialect.spell_part(&[digits.some(PEGS - 1), vec![*first]].concat()));
        let noun = if refused.len() == 1 { "digit" } else { "digits" };
        let summary = format!("It doesn't take the {noun} {} in a guess.", joined(refused, ", "));
        return against_parlour(&run, summary).cause_if(why_refused(checker, refused)).fail();
    }
    [[0, 1, 2, 3, 4, 5], [9, 8, 7, 6, 5, 4]].into_iter().try_for_each(|digits| {
        let guess = Code::from_fn(SIZE, |peg| digits[peg]);
        let run = typing(guess.to_string());
        match dialect {
            Some(dialect) if dialect.has_taken(&run, guess) || dialect.is_all_right(&run, guess) => run.is_sound(),
            Some(dialect) => {
                let cause = "It takes the digits only with spaces between them, as %d does. Read a character at a time.";
                let finding = against_parlour(&run, format!("It doesn't take {guess} as a guess."));
                finding.cause_if(dialect.needs_spaces.then_some(cause)).fail()
            }
            None => against_parlour(&run, "It gives no feedback to a guess, and no guess wins.").fail(),
        }
    })
}

/// Explains why the digits in `refused` are, if the source bears that out.
fn why_refused(checker: &Checker, refused: &[u8]) -> Option<&'static str> {
    let source: String = checker.text.split_whitespace().collect();
    let has = |signs: [&str; 4]| signs.iter().any(|sign| source.contains(sign));
    let (skips_0, skips_9) =
        (has([">'0'", "<='0'", ">48", "<=48"]), has(["<'9'", ">='9'", "<57", ">=57"]));
    match refused {
        [0] | [9] | [0, 9] if skips_0 || skips_9 => Some(
            "The test for a digit leaves out an end of its range. It takes c >= '0' && c <= '9'.",
        ),
        [_, _, _, ..] => Some("A guess has six digits, but each may be anything from 0 to 9."),
        _ => None,
    }
}

/// Spaces before and between the digits.
pub(super) fn spaces(checker: &Checker) -> Verdict {
    let forms: [fn(&Dialect, &[u8]) -> String; 3] = [
        |_, digits| joined(digits, " "),
        |dialect, digits| format!("  {}", dialect.spell_part(digits)),
        |dialect, digits| {
            format!("{}   {}", dialect.spell_part(&digits[..2]), dialect.spell_part(&digits[2..]))
        },
    ];
    reads_each(checker, Check::GuessSpaces, &forms, ("Spaces in a guess aren't ignored.", None))
}

/// Tabs before and between the digits.
pub(super) fn tabs(checker: &Checker) -> Verdict {
    let forms: [fn(&Dialect, &[u8]) -> String; 2] = [
        |_, digits| joined(digits, "\t"),
        |dialect, digits| format!("\t\t{}", dialect.spell_part(digits)),
    ];
    reads_each(
        checker,
        Check::GuessTabs,
        &forms,
        (
            "Tabs in a guess aren't ignored.",
            checker.holds(Check::GuessSpaces).then_some("Only ' ' is skipped, and not '\\t'."),
        ),
    )
}

/// Digits and other characters after the sixth.
pub(super) fn rest(checker: &Checker) -> Verdict {
    let forms: [fn(&Dialect, &[u8]) -> String; 4] = [
        |dialect, digits| dialect.spell_part(&[digits, &[7]].concat()),
        |dialect, digits| dialect.spell_part(digits) + "  ",
        |dialect, digits| dialect.spell_part(digits) + "asdf;lkj",
        |dialect, digits| dialect.spell_part(&[digits, &[8, 0, 4, 2, 1, 9, 3]].concat()) + "a",
    ];
    let cause = "After the sixth digit, the rest of the line must be read and dropped, without being looked at.";
    reads_each(
        checker,
        Check::GuessRest,
        &forms,
        ("What follows the sixth digit isn't ignored.", Some(cause)),
    )
}

/// Each kind of invalid character, last on its line so that there is nothing to clear.
pub(super) fn invalid(checker: &Checker) -> Verdict {
    let dialect = Dialect::of(checker)?;
    let cause = "Only digits, spaces and tabs may come before the sixth digit. Anything else gets the error, and the guess starts again from no digits.";
    INVALID.iter().enumerate().try_for_each(|(turn, bad)| {
        let before = dialect.digits.some((turn + 2) % PEGS);
        let typing = |dialect: &Dialect, digits: &[u8]| {
            vec![dialect.spell_part(&before) + bad, dialect.spell_part(digits)]
        };
        let summary = format!("A guess with {bad:?} in it isn't dropped as invalid.");
        let run = reads(checker, Check::GuessInvalid, &typing, (&summary, Some(cause)))?;
        let remarks = dialect.remarks(run.last());
        if remarks.iter().all(|line| line.contains(ASK_MORE)) {
            return against_parlour(&run, format!("A guess with {bad:?} in it gets no error."))
                .cause(cause)
                .fail();
        }
        Ok(())
    })
}

/// Digits and further invalid characters after an invalid one.
pub(super) fn clear(checker: &Checker) -> Verdict {
    let dialect = Dialect::of(checker)?;
    let fault = (
        "What follows an invalid character is read as part of the next guess.",
        Some("After the error, read and drop characters up to the newline."),
    );
    let erring = |line: &str| {
        reads(
            checker,
            Check::GuessClear,
            &|dialect, digits| vec![line.to_owned(), dialect.spell_part(digits)],
            fault,
        )
    };
    let lone = checker.excused_by(Check::GuessInvalid, erring("z"))?;
    for line in ["z234", "zzz", "z135792"] {
        let run = erring(line)
            .or_else(|shortfall| ignores_invalid(checker, dialect, &lone).and(Err(shortfall)))?;
        if dialect.remarks(run.last()).len() > dialect.remarks(lone.last()).len() {
            return against_parlour(&run, "One invalid line gets more than one answer.")
                .cause_if(fault.1)
                .fail();
        }
    }
    // The newline is part of the rest.
    let asks_for_more = dialect.remarks(lone.last()).iter().any(|line| line.contains(ASK_MORE));
    if asks_for_more && checker.holds(Check::GuessInvalid) {
        return against_parlour(
            &lone,
            "The newline after an invalid character is read as a new, empty guess.",
        )
        .cause_if(fault.1)
        .fail();
    }
    Ok(())
}

/// Skips the check on clearing if the program doesn't see an invalid character at all.
fn ignores_invalid(checker: &Checker, dialect: &Dialect, lone: &Transcript) -> Verdict {
    let has_error = dialect.remarks(lone.last()).iter().any(|line| !line.contains(ASK_MORE));
    if has_error { Ok(()) } else { checker.needs(Check::GuessInvalid) }
}

/// Types a guess in parts that end at `cuts`.
fn in_parts(checker: &Checker, check: Check, cuts: &[usize]) -> Result<Transcript, Shortfall> {
    let bounds: Vec<usize> = [&[0], cuts, &[PEGS]].concat();
    let typing = |dialect: &Dialect, digits: &[u8]| {
        bounds.windows(2).map(|part| dialect.spell_part(&digits[part[0]..part[1]])).collect()
    };
    let cause =
        "A newline before the sixth digit must keep the digits so far, and ask for the rest.";
    reads(
        checker,
        check,
        &typing,
        ("A guess that is typed over several lines is misread.", Some(cause)),
    )
}

/// Fails if one of the lines after the seed gets no request to go on.
fn asks_to_go_on(checker: &Checker, dialect: &Dialect, run: &Transcript, summary: &str) -> Verdict {
    let is_unanswered = |&lines: &usize| dialect.remarks(&run.replies[lines - 1]).is_empty();
    let Some(run) = (2..=run.replies.len()).find(is_unanswered).map(|lines| run.up_to(lines))
    else {
        return Ok(());
    };
    let skipped = "A newline is skipped as white space, as isspace and scanf's \" %c\" do.";
    let cause = match run.last().both().trim().is_empty() {
        true => checker.if_source_has(&["isspace", "\" %c", "%1d"], skipped),
        false => Some("It asks for a whole new guess instead."),
    };
    against_parlour(&run, summary).cause_if(cause).fail()
}

/// A guess in two parts, and in many.
pub(super) fn short(checker: &Checker) -> Verdict {
    let dialect = Dialect::of(checker)?;
    [&[3][..], &[5], &[2, 4], &[1, 2, 3, 4, 5]].iter().try_for_each(|cuts| {
        asks_to_go_on(
            checker,
            dialect,
            &in_parts(checker, Check::GuessShort, cuts)?,
            "A short guess gets no request for the rest.",
        )
    })
}

/// Each request has the number that Parlour's has.
pub(super) fn remaining(checker: &Checker) -> Verdict {
    let dialect = Dialect::of(checker)?;
    let seed = dialect.digits.seed(&mut checker.rng("guess.remaining")).to_string();
    let parts: &[&[usize]] = &[&[1], &[2], &[5], &[2, 2]];
    // A program that can't join lines is judged on first lines alone.
    let mut fair =
        parts.iter().filter(|parts| parts.len() == 1 || checker.holds(Check::GuessShort));
    fair.try_for_each(|parts| {
        let lines = [seed.clone()]
            .into_iter()
            .chain(parts.iter().map(|&count| dialect.spell_part(&dialect.digits.some(count))));
        let run = checker.program().run(&Script::typing(lines));
        let (expected, said) =
            (reference::last_reply(&run.script.typed), dialect.remarks(run.last()).join(" "));
        if digit_runs(&expected).iter().all(|number| digit_runs(&said).contains(number)) {
            return Ok(());
        } else if digit_runs(&said).is_empty() {
            checker.needs(Check::GuessShort)?;
        }
        let summary = format!(
            "It doesn't say that {} more digits are needed.",
            digit_runs(&expected).concat()
        );
        against_parlour(&run, summary)
            .cause(
                "The number is six less the digits read so far, from all the lines of this guess.",
            )
            .fail()
    })
}

/// An empty line at the start of a guess, and in its middle.
pub(super) fn empty(checker: &Checker) -> Verdict {
    let dialect = Dialect::of(checker)?;
    let judge = |cuts: &[usize]| {
        asks_to_go_on(
            checker,
            dialect,
            &in_parts(checker, Check::GuessEmpty, cuts)?,
            "An empty line gets no request for the rest of the guess.",
        )
    };
    let verdict = judge(&[0])
        .and_then(|()| if checker.holds(Check::GuessShort) { judge(&[2, 2]) } else { Ok(()) });
    checker.excused_by(Check::GuessShort, verdict)
}

/// Lines of `length` characters, of each kind that the program takes when they are short.
pub(super) fn lines_of(checker: &Checker, length: usize) -> Verdict {
    let summary = format!("A line of {length} characters is misread.");
    let fault = (
        summary.as_str(),
        checker.if_source_has(
            &["gets", "\"%s", "\" %s", "%["],
            "The line is read into an array that is too small. Read a character at a time, up to the newline.",
        ),
    );
    let kinds: [(Check, Typing); 3] = [
        (Check::GuessSpaces, &|dialect, digits| {
            vec![format!("{:>length$}", dialect.spell_part(digits))]
        }),
        (Check::GuessRest, &|dialect, digits| {
            vec![format!("{:7<length$}", dialect.spell_part(digits) + "x")]
        }),
        (Check::GuessClear, &|dialect, digits| {
            vec![format!("{:7<length$}", "x"), dialect.spell_part(digits)]
        }),
    ];
    Dialect::of(checker)?;
    let fair: Vec<_> = kinds.into_iter().filter(|(check, _)| checker.holds(*check)).collect();
    if fair.is_empty() {
        return checker.skip_for(Check::GuessSpaces);
    }
    worst(
        fair.into_iter()
            .map(|(_, typing)| reads(checker, Check::GuessLong, typing, fault).map(drop)),
    )
}

/// The longest fair line.
pub(super) fn long(checker: &Checker) -> Verdict {
    lines_of(checker, LONG_LINE)
}

/// An invalid character on the second line of a guess.
pub(super) fn restart(checker: &Checker) -> Verdict {
    checker.needs(Check::GuessShort).and_then(|()| checker.needs(Check::GuessInvalid))?;
    let typing = |dialect: &Dialect, digits: &[u8]| {
        vec![
            dialect.spell_part(&dialect.digits.some(2)),
            "x".to_owned(),
            dialect.spell_part(digits),
        ]
    };
    let cause = "The count of digits isn't set back to 0 after the error.";
    reads(
        checker,
        Check::GuessRestart,
        &typing,
        ("Digits from before an invalid line are kept.", Some(cause)),
    )
    .map(drop)
}
