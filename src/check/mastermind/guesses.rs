//! The checks on reading a guess. Each input has one trait, and wording plays no part.

use super::checks::Check;
use super::digits::{SIZE, joined};
use super::habits::Habits;
use super::reading::{PEGS, digit_runs};
use super::typing::{Fault, Typing, against_parlour, reads};
use super::{reference, seeds};
use crate::check::finding::{Shortfall, Verdict, worst};
use crate::check::script::{Script, Transcript};
use crate::check::trial::Trial;
use crate::classic::mastermind::ASK_MORE;
use crate::mastermind::Code;

/// The longest line that a program has to take.
pub(super) const LONG_LINE: usize = 200;
/// Characters that are neither digits nor blanks: letters, those beside the digits in ASCII, those
/// that scanf takes for part of a number, and one of two bytes.
const INVALID: [&str; 9] = ["x", "/", ":", "-", "q", "+", ",", ".", "é"];

/// Checks several ways of typing a guess on one line.
fn reads_each(
    trial: &Trial,
    check: Check,
    forms: &[fn(&Habits, &[u8]) -> String],
    fault: Fault,
) -> Verdict {
    forms.iter().try_for_each(|form| {
        reads(trial, check, &|habits, digits| vec![form(habits, digits)], fault).map(drop)
    })
}

/// Every digit is read, with nothing between them.
pub(super) fn plain(trial: &Trial) -> Verdict {
    seeds::starts(trial)?;
    let habits = Habits::known(trial);
    let digits = Habits::usable_digits(trial);
    let seed = digits.seed(&mut trial.draw("guess.plain")).to_string();
    let typing = |line: String| trial.program().run(&Script::typing([seed.clone(), line])).finish();
    if let (Some(habits), refused @ [first, ..]) = (habits, &digits.others()[..]) {
        let run = typing(habits.spell_part(&[digits.some(PEGS - 1), vec![*first]].concat()));
        let noun = if refused.len() == 1 { "digit" } else { "digits" };
        let summary = format!("It doesn't take the {noun} {} in a guess.", joined(refused, ", "));
        return against_parlour(&run, summary).cause_if(why_refused(trial, refused)).fail();
    }
    [[0, 1, 2, 3, 4, 5], [9, 8, 7, 6, 5, 4]].into_iter().try_for_each(|digits| {
        let guess = Code::from_fn(SIZE, |peg| digits[peg]);
        let run = typing(guess.to_string());
        match habits {
            Some(habits) if habits.has_taken(&run, guess) || habits.is_all_right(&run, guess) => run.is_sound(),
            Some(habits) => {
                let cause = "It takes the digits only with spaces between them, as %d does. Read a character at a time.";
                let finding = against_parlour(&run, format!("It doesn't take {guess} as a guess."));
                finding.cause_if(habits.needs_spaces.then_some(cause)).fail()
            }
            None => against_parlour(&run, "It gives no feedback to a guess, and no guess wins.").fail(),
        }
    })
}

/// Explains why the digits in `refused` are, if the source bears that out.
fn why_refused(trial: &Trial, refused: &[u8]) -> Option<&'static str> {
    let source: String = trial.text.split_whitespace().collect();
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
pub(super) fn spaces(trial: &Trial) -> Verdict {
    let forms: [fn(&Habits, &[u8]) -> String; 3] = [
        |_, digits| joined(digits, " "),
        |habits, digits| format!("  {}", habits.spell_part(digits)),
        |habits, digits| {
            format!("{}   {}", habits.spell_part(&digits[..2]), habits.spell_part(&digits[2..]))
        },
    ];
    reads_each(trial, Check::GuessSpaces, &forms, ("Spaces in a guess aren't ignored.", None))
}

/// Tabs before and between the digits.
pub(super) fn tabs(trial: &Trial) -> Verdict {
    let forms: [fn(&Habits, &[u8]) -> String; 2] = [
        |_, digits| joined(digits, "\t"),
        |habits, digits| format!("\t\t{}", habits.spell_part(digits)),
    ];
    reads_each(
        trial,
        Check::GuessTabs,
        &forms,
        (
            "Tabs in a guess aren't ignored.",
            trial.holds(Check::GuessSpaces).then_some("Only ' ' is skipped, and not '\\t'."),
        ),
    )
}

/// Digits and other characters after the sixth.
pub(super) fn rest(trial: &Trial) -> Verdict {
    let forms: [fn(&Habits, &[u8]) -> String; 4] = [
        |habits, digits| habits.spell_part(&[digits, &[7]].concat()),
        |habits, digits| habits.spell_part(digits) + "  ",
        |habits, digits| habits.spell_part(digits) + "asdf;lkj",
        |habits, digits| habits.spell_part(&[digits, &[8, 0, 4, 2, 1, 9, 3]].concat()) + "a",
    ];
    let cause = "After the sixth digit, the rest of the line must be read and dropped, without being looked at.";
    reads_each(
        trial,
        Check::GuessRest,
        &forms,
        ("What follows the sixth digit isn't ignored.", Some(cause)),
    )
}

/// Each kind of invalid character, last on its line so that there is nothing to clear.
pub(super) fn invalid(trial: &Trial) -> Verdict {
    let habits = Habits::of(trial)?;
    let cause = "Only digits, spaces and tabs may come before the sixth digit. Anything else gets the error, and the guess starts again from no digits.";
    INVALID.iter().enumerate().try_for_each(|(turn, bad)| {
        let before = habits.digits.some((turn + 2) % PEGS);
        let typing = |habits: &Habits, digits: &[u8]| {
            vec![habits.spell_part(&before) + bad, habits.spell_part(digits)]
        };
        let summary = format!("A guess with {bad:?} in it isn't dropped as invalid.");
        let run = reads(trial, Check::GuessInvalid, &typing, (&summary, Some(cause)))?;
        let remarks = habits.remarks(run.last());
        if remarks.iter().all(|line| line.contains(ASK_MORE)) {
            return against_parlour(&run, format!("A guess with {bad:?} in it gets no error."))
                .cause(cause)
                .fail();
        }
        Ok(())
    })
}

/// Digits and further invalid characters after an invalid one.
pub(super) fn clear(trial: &Trial) -> Verdict {
    let habits = Habits::of(trial)?;
    let fault = (
        "What follows an invalid character is read as part of the next guess.",
        Some("After the error, read and drop characters up to the newline."),
    );
    let erring = |line: &str| {
        reads(
            trial,
            Check::GuessClear,
            &|habits, digits| vec![line.to_owned(), habits.spell_part(digits)],
            fault,
        )
    };
    let lone = trial.excused_by(Check::GuessInvalid, erring("z"))?;
    for line in ["z234", "zzz", "z135792"] {
        let run = erring(line)
            .or_else(|shortfall| ignores_invalid(trial, habits, &lone).and(Err(shortfall)))?;
        if habits.remarks(run.last()).len() > habits.remarks(lone.last()).len() {
            return against_parlour(&run, "One invalid line gets more than one answer.")
                .cause_if(fault.1)
                .fail();
        }
    }
    // The newline is part of the rest.
    let asks_for_more = habits.remarks(lone.last()).iter().any(|line| line.contains(ASK_MORE));
    if asks_for_more && trial.holds(Check::GuessInvalid) {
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
fn ignores_invalid(trial: &Trial, habits: &Habits, lone: &Transcript) -> Verdict {
    let has_error = habits.remarks(lone.last()).iter().any(|line| !line.contains(ASK_MORE));
    if has_error { Ok(()) } else { trial.needs(Check::GuessInvalid) }
}

/// Types a guess in parts that end at `cuts`.
fn in_parts(trial: &Trial, check: Check, cuts: &[usize]) -> Result<Transcript, Shortfall> {
    let bounds: Vec<usize> = [&[0], cuts, &[PEGS]].concat();
    let typing = |habits: &Habits, digits: &[u8]| {
        bounds.windows(2).map(|part| habits.spell_part(&digits[part[0]..part[1]])).collect()
    };
    let cause =
        "A newline before the sixth digit must keep the digits so far, and ask for the rest.";
    reads(
        trial,
        check,
        &typing,
        ("A guess that is typed over several lines is misread.", Some(cause)),
    )
}

/// Fails if one of the lines after the seed gets no request to go on.
fn asks_to_go_on(trial: &Trial, habits: &Habits, run: &Transcript, summary: &str) -> Verdict {
    let is_unanswered = |&lines: &usize| habits.remarks(&run.replies[lines - 1]).is_empty();
    let Some(run) = (2..=run.replies.len()).find(is_unanswered).map(|lines| run.up_to(lines))
    else {
        return Ok(());
    };
    let skipped = "A newline is skipped as white space, as isspace and scanf's \" %c\" do.";
    let cause = match run.last().both().trim().is_empty() {
        true => trial.if_source_has(&["isspace", "\" %c", "%1d"], skipped),
        false => Some("It asks for a whole new guess instead."),
    };
    against_parlour(&run, summary).cause_if(cause).fail()
}

/// A guess in two parts, and in many.
pub(super) fn short(trial: &Trial) -> Verdict {
    let habits = Habits::of(trial)?;
    [&[3][..], &[5], &[2, 4], &[1, 2, 3, 4, 5]].iter().try_for_each(|cuts| {
        asks_to_go_on(
            trial,
            habits,
            &in_parts(trial, Check::GuessShort, cuts)?,
            "A short guess gets no request for the rest.",
        )
    })
}

/// Each request has the number that Parlour's has.
pub(super) fn remaining(trial: &Trial) -> Verdict {
    let habits = Habits::of(trial)?;
    let seed = habits.digits.seed(&mut trial.draw("guess.remaining")).to_string();
    let parts: &[&[usize]] = &[&[1], &[2], &[5], &[2, 2]];
    // A program that can't join lines is judged on first lines alone.
    let mut fair = parts.iter().filter(|parts| parts.len() == 1 || trial.holds(Check::GuessShort));
    fair.try_for_each(|parts| {
        let lines = [seed.clone()]
            .into_iter()
            .chain(parts.iter().map(|&count| habits.spell_part(&habits.digits.some(count))));
        let run = trial.program().run(&Script::typing(lines));
        let (expected, said) =
            (reference::last_reply(&run.script.typed), habits.remarks(run.last()).join(" "));
        if digit_runs(&expected).iter().all(|number| digit_runs(&said).contains(number)) {
            return Ok(());
        } else if digit_runs(&said).is_empty() {
            trial.needs(Check::GuessShort)?;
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
pub(super) fn empty(trial: &Trial) -> Verdict {
    let habits = Habits::of(trial)?;
    let judge = |cuts: &[usize]| {
        asks_to_go_on(
            trial,
            habits,
            &in_parts(trial, Check::GuessEmpty, cuts)?,
            "An empty line gets no request for the rest of the guess.",
        )
    };
    let verdict = judge(&[0])
        .and_then(|()| if trial.holds(Check::GuessShort) { judge(&[2, 2]) } else { Ok(()) });
    trial.excused_by(Check::GuessShort, verdict)
}

/// Lines of `length` characters, of each kind that the program takes when they are short.
pub(super) fn lines_of(trial: &Trial, length: usize) -> Verdict {
    let summary = format!("A line of {length} characters is misread.");
    let fault = (
        summary.as_str(),
        trial.if_source_has(
            &["gets", "\"%s", "\" %s", "%["],
            "The line is read into an array that is too small. Read a character at a time, up to the newline.",
        ),
    );
    let kinds: [(Check, Typing); 3] = [
        (Check::GuessSpaces, &|habits, digits| {
            vec![format!("{:>length$}", habits.spell_part(digits))]
        }),
        (Check::GuessRest, &|habits, digits| {
            vec![format!("{:7<length$}", habits.spell_part(digits) + "x")]
        }),
        (Check::GuessClear, &|habits, digits| {
            vec![format!("{:7<length$}", "x"), habits.spell_part(digits)]
        }),
    ];
    Habits::of(trial)?;
    let fair: Vec<_> = kinds.into_iter().filter(|(check, _)| trial.holds(*check)).collect();
    if fair.is_empty() {
        return trial.skip_for(Check::GuessSpaces);
    }
    worst(
        fair.into_iter().map(|(_, typing)| reads(trial, Check::GuessLong, typing, fault).map(drop)),
    )
}

/// The longest fair line.
pub(super) fn long(trial: &Trial) -> Verdict {
    lines_of(trial, LONG_LINE)
}

/// An invalid character on the second line of a guess.
pub(super) fn restart(trial: &Trial) -> Verdict {
    trial.needs(Check::GuessShort).and_then(|()| trial.needs(Check::GuessInvalid))?;
    let typing = |habits: &Habits, digits: &[u8]| {
        vec![habits.spell_part(&habits.digits.some(2)), "x".to_owned(), habits.spell_part(digits)]
    };
    let cause = "The count of digits isn't set back to 0 after the error.";
    reads(
        trial,
        Check::GuessRestart,
        &typing,
        ("Digits from before an invalid line are kept.", Some(cause)),
    )
    .map(drop)
}
