//! The checks on faulty input files. Which error is given, how it is worded and where it goes are
//! judged apart.

use std::collections::HashSet;

use super::checks::Check;
use super::drawn::version;
use super::excerpts::without_boards;
use super::refusal::{Flaw, Refusal, flawed, inferred_message, nameless, refusals};
use super::scenario::Field;
use super::{messages, prompt};
use crate::check::checker::Checker;
use crate::check::finding::{Finding, Shortfall, Verdict, worst};
use crate::classic::robots::Message;

/// How many faulty values the file has that shows whether the first ends the program.
const SEVERAL: usize = 3;

/// Judges the files that `is_meant` picks, by whether each gets its own error.
fn are_told(checker: &Checker, is_meant: impl Fn(&Refusal) -> bool) -> Verdict {
    let all = refusals(checker)?;
    let mut meant = all.iter().filter(|one| is_meant(one)).peekable();
    meant.peek().ok_or_else(|| Shortfall::unseen("no value below its range is refused"))?;
    worst(meant.map(|one| one.is_told(all)))
}

/// The files that do get their own error. Skips the calling check if there are none.
fn told<'t>(checker: &'t Checker) -> Result<Vec<&'t Refusal>, Shortfall> {
    let all = refusals(checker)?;
    let told: Vec<&Refusal> =
        all.iter().filter(|one| one.flaw != Flaw::Negative && one.is_told(all).is_ok()).collect();
    if told.is_empty() { checker.skip_for(Check::ErrorMissing) } else { Ok(told) }
}

/// One value just outside its range, on either side.
pub(super) fn range(checker: &Checker, field: Field) -> Verdict {
    are_told(checker, |one| one.field == field && matches!(one.flaw, Flaw::Below | Flaw::Above))
}

/// Each value with a minus before it, where a value just below its range is refused.
pub(super) fn negative(checker: &Checker) -> Verdict {
    let told = told(checker)?;
    let has_floor =
        |field: Field| told.iter().any(|one| one.field == field && one.flaw == Flaw::Below);
    are_told(checker, |one| one.flaw == Flaw::Negative && has_floor(one.field))
}

/// A file that ends before each value.
pub(super) fn missing(checker: &Checker) -> Verdict {
    are_told(checker, |one| one.flaw == Flaw::Missing)
}

/// A word in place of each value.
pub(super) fn corrupt(checker: &Checker) -> Verdict {
    are_told(checker, |one| one.flaw == Flaw::Corrupt)
}

/// An error is the end of the program.
pub(super) fn stops(checker: &Checker) -> Verdict {
    let all = refusals(checker)?;
    told(checker)?.into_iter().try_for_each(|one| {
        let has_others = all.iter().any(|other| one.also_gives_that_of(other));
        if one.has_boards || !one.run.state().has_exited() {
            one.start_finding("gets its error, but the program goes on")
                .cause("A return or an exit is missing after the message.")
                .fail()
        } else if has_others {
            one.start_finding("gets other errors beside its own").fail()
        } else {
            Ok(())
        }
    })?;
    stops_at_the_first(checker)
}

/// A file with several faulty values gets no more messages than one with only the first of them.
fn stops_at_the_first(checker: &Checker) -> Verdict {
    let above: Vec<&Refusal> =
        told(checker)?.into_iter().filter(|one| one.flaw == Flaw::Above).take(SEVERAL).collect();
    let [first, _, ..] = above[..] else { return checker.skip_for(Check::RangeRows) };
    let fields: Vec<Field> = above.iter().map(|one| one.field).collect();
    let several =
        Refusal::run(checker, first.field, first.flaw, &flawed(checker, &fields, first.flaw))?;
    if several.said.len() <= above.iter().map(|one| one.said.len()).max().unwrap_or(0) {
        return Ok(());
    }
    let summary = format!(
        "A file with {} faulty values gets an error for more than the first.",
        fields.len()
    );
    several.run.start_finding(summary).section("Expected", &several.expected).fail()
}

/// An error goes to standard error.
pub(super) fn on_stderr(checker: &Checker) -> Verdict {
    let misplaced = told(checker)?.into_iter().find(|one| one.run.last().err.trim().is_empty());
    let verdict = misplaced.map_or_else(
        || if checker.holds(Check::FileAsked) { prompt::on_stderr(checker) } else { Ok(()) },
        |one| one.start_finding("gets its error on standard output").fail(),
    );
    verdict.map_err(|shortfall| shortfall.caused_by("It takes fprintf(stderr, …), and not printf."))
}

/// An error goes into the output file, where its name can be read. After a corrupt value that takes
/// more than fscanf, which the brief doesn't ask for.
pub(super) fn in_file(checker: &Checker) -> Verdict {
    if !version(checker).errors_in_file {
        return not_in_file(checker);
    }
    let named =
        told(checker)?.into_iter().filter(|one| one.flaw != Flaw::Missing && !one.has_boards);
    if named.clone().all(|one| one.flaw == Flaw::Corrupt) {
        return Err(Shortfall::unseen("no value outside its range ends the program"));
    }
    worst(named.filter(|one| !one.said.iter().any(|line| one.recorded.contains(line))).map(|one| {
        let finding =
            one.run.script.shown(format!("{} gets no error in the output file.", one.subject()));
        let finding =
            finding.section("The output file holds", without_boards(&one.recorded.join("\n")));
        let finding = finding.cause(
            "The name comes last, so all eight values have to be read before the first is judged.",
        );
        if one.flaw == Flaw::Corrupt { finding.note() } else { finding.fail() }
    }))
}

/// In a version that keeps errors out of the output file, none goes into it.
fn not_in_file(checker: &Checker) -> Verdict {
    let version = version(checker);
    let mut named = told(checker)?.into_iter().filter(|one| one.flaw != Flaw::Missing).peekable();
    named.peek().ok_or_else(|| Shortfall::unseen("no faulty value gets its error"))?;
    let is_recorded = |one: &&Refusal| {
        one.recorded.iter().any(|line| one.said.contains(line) || messages::is_error(version, line))
    };
    named.find(is_recorded).map_or(Ok(()), |one| {
        one.run
            .script
            .shown(format!("{} gets its error in the output file too.", one.subject()))
            .section("The output file holds", without_boards(&one.recorded.join("\n")))
            .cause("In this version of the brief, an error goes to standard error only.")
            .fail()
    })
}

/// The messages that the brief gives, and those for the turns, which follow their pattern.
pub(super) fn wording(checker: &Checker) -> Verdict {
    let version = version(checker);
    let mut given =
        told(checker)?.into_iter().filter(|one| one.field != Field::Interval).peekable();
    given.peek().ok_or_else(|| Shortfall::unseen("none of those messages is printed"))?;
    let mut inexact = given.filter(|one| !messages::has(version, &one.said, &one.alternative));
    inexact.find_map(|one| one.misworded(version)).map_or(Ok(()), Finding::fail)
}

/// The range of a side is printed as the brief prints it and not as it means it, or else as the
/// reference does.
pub(super) fn sides(checker: &Checker) -> Verdict {
    let (version, is_settled) = (version(checker), checker.reference().is_some());
    // With points at stake, a mistake in the words around the numbers is left to its own check.
    let says = |one: &Refusal, message: &str| {
        messages::has(version, &one.said, message)
            || is_settled && messages::numbers(&one.said.join(" ")) == messages::numbers(message)
    };
    let mut ranges = told(checker)?.into_iter().filter(|one| one.expected != one.alternative);
    let Some(other) = ranges.clone().find(|one| says(one, &one.alternative)) else {
        let is_seen = ranges.any(|one| says(one, &one.expected));
        return if is_seen { Ok(()) } else { Err(Shortfall::unseen("neither message is exact")) };
    };
    let summary = match is_settled {
        true => "It names another range of sides than the reference does.",
        false => "It prints the true range, 20 to 300, where the brief's message has 50 to 300.",
    };
    let found = messages::nearest(&other.said, &other.expected);
    other.run.script.shown(summary).difference(&other.expected, found).fail()
}

/// The words that only one of two messages has.
fn differing_words<'a>(expected: &'a str, said: &'a [String]) -> HashSet<&'a str> {
    let found = said.iter().flat_map(|line| line.split_whitespace()).collect();
    &expected.split_whitespace().collect::<HashSet<_>>() ^ &found
}

/// The messages that the brief leaves out. A reference settles them, and so does a version that gives
/// its own name to the value.
pub(super) fn inferred(checker: &Checker) -> Verdict {
    let (version, has_reference) = (version(checker), checker.reference().is_some());
    let (intervals, given): (Vec<&Refusal>, Vec<_>) =
        told(checker)?.into_iter().partition(|one| one.field == Field::Interval);
    let charged: HashSet<&str> =
        given.iter().flat_map(|one| differing_words(&one.expected, &one.said)).collect();
    let judge = |name: Message, finding: Finding, expected: &str, said: &[String]| {
        let words = differing_words(expected, said);
        if !has_reference && !version.has_reworded(name) {
            finding.note()
        } else if !words.is_empty() && words.is_subset(&charged) {
            // The other messages have the same mistake, and their check has it already.
            Ok(())
        } else {
            finding.fail()
        }
    };
    let of_interval = intervals.iter().filter_map(|one| {
        Some(judge(Message::Interval, one.misworded(version)?, &one.expected, &one.said))
    });
    let script = nameless(checker);
    let (run, expected) = (checker.program().run(&script), inferred_message(checker, &script));
    let said = messages::lines(version, &run.last().both());
    let of_name = (!expected.is_empty() && !messages::has(version, &said, &expected)).then(|| {
        let summary = "A file without the output file's name doesn't get the expected message.";
        let finding = run.start_finding(summary).section("Expected", &expected);
        judge(Message::Output, finding, &expected, &said)
    });
    worst(of_interval.chain(of_name))
}
