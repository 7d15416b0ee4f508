//! The checks on reading a guess. Each input has one trait, and wording plays no part.

use super::player::{Habits, any_seed, joined, secret_of};
use super::reading::{PEGS, Reading, digit_runs};
use super::reference;
use super::typing::{Typing, against_parlour, reads};
use crate::check::finding::{Shortfall, Verdict, worst};
use crate::check::script::{Script, Transcript};
use crate::check::trial::Trial;
use crate::classic::mastermind::ASK_MORE;

/// The longest line that a program has to take.
pub(super) const LONG_LINE: usize = 200;
/// Characters that are neither digits nor blanks: letters, those beside the digits in ASCII, those
/// that scanf takes for part of a number, and one of two bytes.
const INVALID: [&str; 9] = ["x", "/", ":", "-", "q", "+", ",", ".", "é"];

/// Checks several ways of typing a guess on one line.
fn reads_each(
    trial: &Trial,
    name: &str,
    forms: &[fn(&Habits, &[u8]) -> String],
    fault: (&str, &str),
) -> Verdict {
    forms.iter().try_for_each(|form| {
        reads(trial, name, &|habits, digits| vec![form(habits, digits)], fault).map(drop)
    })
}

/// Every digit is read, with nothing between them.
pub(super) fn plain(trial: &Trial) -> Verdict {
    trial.needs("seed.read")?;
    let seed = any_seed(&mut trial.draw("guess.plain"));
    let habits = Habits::of(trial).ok();
    let mut guesses =
        ["012345", "987654"].into_iter().filter(|guess| *guess != secret_of(seed).to_string());
    guesses.try_for_each(|guess| {
        let run = trial.program.run(&Script::typing([seed.to_string(), guess.to_owned()]));
        let is_read = match habits {
            Some(habits) if habits.shows_guesses => Reading::of(run.last()).rows.iter().any(|row| row.guess == guess),
            Some(habits) => !habits.needs_spaces,
            None => false,
        };
        let cause = habits.filter(|habits| habits.needs_spaces).map(|_| "The digits are read with %d, which takes all six for one number. Read a character at a time.");
        if is_read { run.is_sound() } else { against_parlour(&run, format!("It doesn't take {guess} as a guess.")).cause_if(cause).fail() }
    })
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
    reads_each(
        trial,
        "guess.spaces",
        &forms,
        (
            "Spaces in a guess aren't ignored.",
            "A space is taken for a digit, for an error, or for the end of the guess.",
        ),
    )
}

/// Tabs before and between the digits.
pub(super) fn tabs(trial: &Trial) -> Verdict {
    let forms: [fn(&Habits, &[u8]) -> String; 2] = [
        |_, digits| joined(digits, "\t"),
        |habits, digits| format!("\t\t{}", habits.spell_part(digits)),
    ];
    reads_each(
        trial,
        "guess.tabs",
        &forms,
        ("Tabs in a guess aren't ignored.", "Only ' ' is skipped, and not '\\t'."),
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
    reads_each(trial, "guess.rest", &forms, ("What follows the sixth digit isn't ignored.", cause))
}

/// Each kind of invalid character, last on its line so that there is nothing to clear.
pub(super) fn invalid(trial: &Trial) -> Verdict {
    let habits = Habits::of(trial)?;
    let cause = "Only digits, spaces and tabs may come before the sixth digit. Anything else gets the error, and the guess starts again from no digits.";
    INVALID.iter().enumerate().try_for_each(|(turn, bad)| {
        let before = [4, 0, 9, 1, 6][..(turn + 2) % PEGS].to_vec();
        let typing = |habits: &Habits, digits: &[u8]| {
            vec![habits.spell_part(&before) + bad, habits.spell_part(digits)]
        };
        let summary = format!("A guess with {bad:?} in it isn't dropped as invalid.");
        let run = reads(trial, "guess.invalid", &typing, (&summary, cause))?;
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
        "After the error, read and drop characters up to the newline.",
    );
    let erring = |line: &str| {
        reads(
            trial,
            "guess.clear",
            &|habits, digits| vec![line.to_owned(), habits.spell_part(digits)],
            fault,
        )
    };
    let lone = erring("z").or_else(|_| trial.needs("guess.invalid").and(erring("z")))?;
    for line in ["z234", "zzz", "z135792"] {
        let run = erring(line)
            .or_else(|shortfall| ignores_invalid(trial, habits, &lone).and(Err(shortfall)))?;
        if habits.remarks(run.last()).len() > habits.remarks(lone.last()).len() {
            return against_parlour(&run, "One invalid line gets more than one answer.")
                .cause(fault.1)
                .fail();
        }
    }
    // The newline is part of the rest.
    let asks_for_more = habits.remarks(lone.last()).iter().any(|line| line.contains(ASK_MORE));
    if asks_for_more && trial.holds("guess.invalid") {
        return against_parlour(
            &lone,
            "The newline after an invalid character is read as a new, empty guess.",
        )
        .cause(fault.1)
        .fail();
    }
    Ok(())
}

/// Skips the check on clearing if the program doesn't see an invalid character at all.
fn ignores_invalid(trial: &Trial, habits: &Habits, lone: &Transcript) -> Verdict {
    let has_error = habits.remarks(lone.last()).iter().any(|line| !line.contains(ASK_MORE));
    if has_error { Ok(()) } else { trial.needs("guess.invalid") }
}

/// Types a guess in parts that end at `cuts`.
fn in_parts(trial: &Trial, name: &str, cuts: &[usize]) -> Result<Transcript, Shortfall> {
    let bounds: Vec<usize> = [&[0], cuts, &[PEGS]].concat();
    let typing = |habits: &Habits, digits: &[u8]| {
        bounds.windows(2).map(|part| habits.spell_part(&digits[part[0]..part[1]])).collect()
    };
    let cause =
        "A newline before the sixth digit must keep the digits so far, and ask for the rest.";
    reads(trial, name, &typing, ("A guess that is typed over several lines is misread.", cause))
}

/// Fails if one of the lines after the seed gets no request to go on.
fn asks_to_go_on(habits: &Habits, run: &Transcript, summary: &str) -> Verdict {
    match (2..=run.replies.len()).find(|&lines| habits.remarks(&run.replies[lines - 1]).is_empty())
    {
        Some(lines) => against_parlour(&run.up_to(lines), summary)
            .cause("A newline is skipped as white space, as isspace and scanf's \" %c\" do.")
            .fail(),
        None => Ok(()),
    }
}

/// A guess in two parts, and in many.
pub(super) fn short(trial: &Trial) -> Verdict {
    let habits = Habits::of(trial)?;
    [&[3][..], &[5], &[2, 4], &[1, 2, 3, 4, 5]].iter().try_for_each(|cuts| {
        asks_to_go_on(
            habits,
            &in_parts(trial, "guess.short", cuts)?,
            "A short guess gets no request for the rest.",
        )
    })
}

/// Each request has the number that Parlour's has.
pub(super) fn remaining(trial: &Trial) -> Verdict {
    let habits = Habits::of(trial)?;
    let seed = any_seed(&mut trial.draw("guess.remaining")).to_string();
    let parts: &[&[&[u8]]] = &[&[&[7]], &[&[7, 1]], &[&[7, 1, 3, 0, 8]], &[&[7, 1], &[3, 0]]];
    // A program that can't join lines is judged on first lines alone.
    let mut fair = parts.iter().filter(|parts| parts.len() == 1 || trial.holds("guess.short"));
    fair.try_for_each(|parts| {
        let lines =
            [seed.clone()].into_iter().chain(parts.iter().map(|part| habits.spell_part(part)));
        let run = trial.program.run(&Script::typing(lines));
        let (expected, said) =
            (reference::last_reply(&run.script.typed), habits.remarks(run.last()).join(" "));
        if digit_runs(&expected).iter().all(|number| digit_runs(&said).contains(number)) {
            return Ok(());
        } else if digit_runs(&said).is_empty() {
            trial.needs("guess.short")?;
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
            habits,
            &in_parts(trial, "guess.empty", cuts)?,
            "An empty line gets no request for the rest of the guess.",
        )
    };
    let verdict =
        judge(&[0]).and_then(|()| if trial.holds("guess.short") { judge(&[2, 2]) } else { Ok(()) });
    verdict.or_else(|shortfall| trial.needs("guess.short").and(Err(shortfall)))
}

/// Lines of `length` characters, of each kind that the program takes when they are short.
pub(super) fn lines_of(trial: &Trial, length: usize) -> Verdict {
    let summary = format!("A line of {length} characters is misread.");
    let fault = (
        summary.as_str(),
        "The line is read into an array that is too small. Read a character at a time, up to the newline.",
    );
    let kinds: [(&str, Typing); 3] = [
        ("guess.spaces", &|habits, digits| vec![format!("{:>length$}", habits.spell_part(digits))]),
        ("guess.rest", &|habits, digits| {
            vec![format!("{:7<length$}", habits.spell_part(digits) + "x")]
        }),
        ("guess.clear", &|habits, digits| {
            vec![format!("{:7<length$}", "x"), habits.spell_part(digits)]
        }),
    ];
    Habits::of(trial)?;
    worst(
        kinds
            .iter()
            .filter(|(id, _)| trial.holds(id))
            .map(|(_, typing)| reads(trial, "guess.long", typing, fault).map(drop)),
    )
}

/// The longest fair line.
pub(super) fn long(trial: &Trial) -> Verdict {
    lines_of(trial, LONG_LINE)
}

/// An invalid character on the second line of a guess.
pub(super) fn restart(trial: &Trial) -> Verdict {
    Habits::of(trial)?;
    if !trial.holds("guess.short") || !trial.holds("guess.invalid") {
        return Ok(());
    }
    let typing = |habits: &Habits, digits: &[u8]| {
        vec![habits.spell_part(&[4, 0]), "x".to_owned(), habits.spell_part(digits)]
    };
    reads(
        trial,
        "guess.restart",
        &typing,
        (
            "Digits from before an invalid line are kept.",
            "The count of digits isn't set back to 0 after the error.",
        ),
    )
    .map(drop)
}
