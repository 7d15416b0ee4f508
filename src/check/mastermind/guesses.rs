//! The checks on reading a guess. Each input has one trait, and wording plays no part.

use super::checks::Check;
use super::dialect::Dialect;
use super::digits::joined;
use super::numbers::{in_range, reworded};
use super::pattern::digit_runs;
use super::problem::size;
use super::reading::asks_for_more;
use super::typing::{Fault, Typing, against_parlour, reads};
use super::{reference, seeds};
use crate::check::checker::Checker;
use crate::check::finding::{Shortfall, Verdict, worst};
use crate::check::script::{Script, Transcript};
use crate::mastermind::{Code, Size};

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
    let (size, count) = (digits.size, digits.size.digits());
    let seed = digits.seed(&mut checker.rng("guess.plain")).to_string();
    let typing =
        |line: String| checker.program().run(&Script::typing([seed.clone(), line])).finish();
    if let (Some(dialect), refused @ [first, ..]) = (dialect, &digits.others()[..]) {
        let run =
            typing(dialect.spell_part(&[digits.some(size.pegs() - 1), vec![*first]].concat()));
        let noun = if refused.len() == 1 { "digit" } else { "digits" };
        let summary = format!("It doesn't take the {noun} {} in a guess.", joined(refused, ", "));
        return against_parlour(checker, &run, summary)
            .cause_if(why_refused(checker, refused))
            .fail();
    }
    let rising = Code::from_fn(size, |peg| (peg % count) as u8);
    let falling = Code::from_fn(size, |peg| (count - 1 - peg % count) as u8);
    [rising, falling].into_iter().try_for_each(|guess| {
        let run = typing(guess.to_string());
        match dialect {
            Some(dialect) if dialect.has_taken(&run, guess) || dialect.is_all_right(&run, guess) => run.is_sound(),
            Some(dialect) => {
                let cause = "It takes the digits only with spaces between them, as %d does. Read a character at a time.";
                let finding = against_parlour(checker, &run, format!("It doesn't take {guess} as a guess."));
                finding.cause_if(dialect.needs_spaces.then_some(cause)).fail()
            }
            None => against_parlour(checker, &run, "It gives no feedback to a guess, and no guess wins.").fail(),
        }
    })
}

/// Explains why the digits in `refused` are, if the source bears that out.
fn why_refused(checker: &Checker, refused: &[u8]) -> Option<String> {
    let source: String = checker.text.split_whitespace().collect();
    let highest = size(checker).digits() as u8 - 1;
    let compares = |operators: [&str; 2], digit: u8| {
        let forms = [format!("'{digit}'"), (b'0' + digit).to_string()];
        operators
            .iter()
            .any(|sign| forms.iter().any(|form| source.contains(&format!("{sign}{form}"))))
    };
    let skips_an_end = compares([">", "<="], 0) || compares(["<", ">="], highest);
    let cause = match refused {
        _ if skips_an_end && refused.iter().all(|digit| [0, highest].contains(digit)) => {
            "The test for a digit leaves out an end of its range. It takes c >= '0' && c <= '9'."
        }
        [_, _, _, ..] => "A guess has six digits, but each may be anything from 0 to 9.",
        _ => return None,
    };
    Some(reworded(size(checker), cause))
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

/// Digits and other characters after the last peg.
pub(super) fn rest(checker: &Checker) -> Verdict {
    let forms: [fn(&Dialect, &[u8]) -> String; 4] = [
        |dialect, digits| {
            in_range(dialect.digits.size, &dialect.spell_part(&[digits, &[7]].concat()))
        },
        |dialect, digits| dialect.spell_part(digits) + "  ",
        |dialect, digits| dialect.spell_part(digits) + "asdf;lkj",
        |dialect, digits| {
            let line = dialect.spell_part(&[digits, &[8, 0, 4, 2, 1, 9, 3]].concat());
            in_range(dialect.digits.size, &line) + "a"
        },
    ];
    let cause = "After the sixth digit, the rest of the line must be read and dropped, without being looked at.";
    reads_each(
        checker,
        Check::GuessRest,
        &forms,
        ("What follows the sixth digit isn't ignored.", Some(cause)),
    )
}

/// Types `line` and then a guess. The line, which has `bad` in it, must be dropped with an error.
fn refuses(checker: &Checker, check: Check, line: &str, bad: &str, cause: &str) -> Verdict {
    let dialect = Dialect::of(checker)?;
    let typing =
        |dialect: &Dialect, digits: &[u8]| vec![line.to_owned(), dialect.spell_part(digits)];
    let summary = format!("A guess with {bad} in it isn't dropped as invalid.");
    let run = reads(checker, check, &typing, (&summary, Some(cause)))?;
    if has_error(dialect, &run) {
        return Ok(());
    }
    let summary = reworded(size(checker), &format!("A guess with {bad} in it gets no error."));
    against_parlour(checker, &run, summary).cause(reworded(size(checker), cause)).fail()
}

/// Tells whether the last reply of `run` has a remark that isn't a request for more digits.
fn has_error(dialect: &Dialect, run: &Transcript) -> bool {
    dialect.remarks(run.last()).iter().any(|line| !asks_for_more(&dialect.version, line))
}

/// Each kind of invalid character, last on its line so that there is nothing to clear.
pub(super) fn invalid(checker: &Checker) -> Verdict {
    let dialect = Dialect::of(checker)?;
    let cause = "Only digits, spaces and tabs may come before the sixth digit. Anything else gets the error, and the guess starts again from no digits.";
    INVALID.iter().enumerate().try_for_each(|(turn, bad)| {
        let before = dialect.digits.some((turn + 2) % size(checker).pegs());
        let line = dialect.spell_part(&before) + bad;
        refuses(checker, Check::GuessInvalid, &line, &format!("{bad:?}"), cause)
    })
}

/// The first and the last digit past the size, at each end of a guess. The rest of a line is cleared
/// or ignored as it is for any other character.
pub(super) fn too_large(checker: &Checker) -> Verdict {
    let (dialect, size) = (Dialect::of(checker)?, size(checker));
    let (least, most) = (size.digits() as u8, Size::MAX_DIGITS as u8 - 1);
    let cause = "A digit past 9 gets its own error, and the guess starts again from no digits.";
    let line = |before: usize, large: u8, after: usize| {
        dialect.spell_part(
            &[dialect.digits.some(before), vec![large], dialect.digits.some(after)].concat(),
        )
    };
    let mut lines = vec![line(0, least, 0), line(size.pegs() - 1, most, 0)];
    lines.extend(checker.holds(Check::GuessClear).then(|| line(1, least, size.pegs() - 2)));
    lines.iter().try_for_each(|line| {
        refuses(checker, Check::GuessTooLarge, line, "a digit past 9", cause)
    })?;
    if !checker.holds(Check::GuessRest) {
        return Ok(());
    }
    let typing =
        |dialect: &Dialect, digits: &[u8]| vec![dialect.spell_part(&[digits, &[most]].concat())];
    let fault = ("A digit past 9 isn't ignored after the sixth digit.", None);
    reads(checker, Check::GuessTooLarge, &typing, fault).map(drop)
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
        let run = erring(&in_range(size(checker), line))
            .or_else(|shortfall| ignores_invalid(checker, dialect, &lone).and(Err(shortfall)))?;
        if dialect.remarks(run.last()).len() > dialect.remarks(lone.last()).len() {
            return against_parlour(checker, &run, "One invalid line gets more than one answer.")
                .cause_if(fault.1)
                .fail();
        }
    }
    // The newline is part of the rest.
    let remarks = dialect.remarks(lone.last());
    if remarks.iter().any(|line| asks_for_more(&dialect.version, line))
        && checker.holds(Check::GuessInvalid)
    {
        return against_parlour(
            checker,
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
    if has_error(dialect, lone) { Ok(()) } else { checker.needs(Check::GuessInvalid) }
}

/// Types a guess in parts that end at `cuts`.
fn in_parts(checker: &Checker, check: Check, cuts: &[usize]) -> Result<Transcript, Shortfall> {
    let bounds: Vec<usize> = [&[0], cuts, &[size(checker).pegs()]].concat();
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
    against_parlour(checker, &run, summary).cause_if(cause).fail()
}

/// A guess in two parts, and in many.
pub(super) fn short(checker: &Checker) -> Verdict {
    let dialect = Dialect::of(checker)?;
    let pegs = size(checker).pegs();
    [vec![pegs / 2], vec![pegs - 1], vec![pegs / 3, 2 * pegs / 3], (1..pegs).collect()]
        .iter()
        .try_for_each(|cuts| {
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
    let pegs = size(checker).pegs();
    let parts: &[&[usize]] = &[&[1], &[2], &[pegs - 1], &[pegs / 3, pegs / 3]];
    // A program that can't join lines is judged on first lines alone.
    let mut fair =
        parts.iter().filter(|parts| parts.len() == 1 || checker.holds(Check::GuessShort));
    fair.try_for_each(|parts| {
        let lines = [seed.clone()]
            .into_iter()
            .chain(parts.iter().map(|&count| dialect.spell_part(&dialect.digits.some(count))));
        let run = checker.program().run(&Script::typing(lines));
        let remaining = (pegs - parts.iter().sum::<usize>()).to_string();
        let said = dialect.remarks(run.last()).join(" ");
        if digit_runs(&said).contains(&remaining.as_str()) {
            return Ok(());
        } else if digit_runs(&said).is_empty() {
            checker.needs(Check::GuessShort)?;
        }
        let summary = format!("It doesn't say that {remaining} more digits are needed.");
        let cause =
            "The number is six less the digits read so far, from all the lines of this guess.";
        against_parlour(checker, &run, summary).cause(reworded(size(checker), cause)).fail()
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
    let padded = |start: String| in_range(size(checker), &format!("{start:7<length$}"));
    let kinds: [(Check, Typing); 3] = [
        (Check::GuessSpaces, &|dialect, digits| {
            vec![format!("{:>length$}", dialect.spell_part(digits))]
        }),
        (Check::GuessRest, &|dialect, digits| vec![padded(dialect.spell_part(digits) + "x")]),
        (Check::GuessClear, &|dialect, digits| {
            vec![padded("x".to_owned()), dialect.spell_part(digits)]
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

/// An invalid character on the second line of a guess. Where a reference solution keeps the digits
/// of the first, the program must too.
pub(super) fn restart(checker: &Checker) -> Verdict {
    checker.needs(Check::GuessShort).and_then(|()| checker.needs(Check::GuessInvalid))?;
    let dialect = Dialect::of(checker)?;
    let dropping: Typing = &|dialect, digits| {
        vec![
            dialect.spell_part(&dialect.digits.some(2)),
            "x".to_owned(),
            dialect.spell_part(digits),
        ]
    };
    let keeping: Typing = &|dialect, digits| {
        vec![dialect.spell_part(&digits[..2]), "x".to_owned(), dialect.spell_part(&digits[2..])]
    };
    let seed = dialect.digits.seed(&mut checker.rng("guess.restart"));
    let lines = keeping(dialect, dialect.digits.secret_of(seed).digits());
    let script = Script::typing([vec![seed.to_string()], lines].concat());
    if reference::run(checker, &script).is_some_and(|run| dialect.has_won(run.last())) {
        let summary =
            "Digits from before an invalid line are dropped, and the reference keeps them.";
        return reads(checker, Check::GuessRestart, keeping, (summary, None))
            .map(drop)
            .map_err(reference::without_parlours_reply);
    }
    let cause = "The count of digits isn't set back to 0 after the error.";
    let fault = ("Digits from before an invalid line are kept.", Some(cause));
    reads(checker, Check::GuessRestart, dropping, fault).map(drop)
}
