//! The checks on where the program keeps its data.

use super::checks::Check;
use super::drawn::version;
use super::scenario::{Field, Scenario};
use super::{messages, sizes, valid};
use crate::check::checker::Checker;
use crate::check::finding::{Finding, Shortfall, Verdict, worst};
use crate::check::memory::{self, inspections, needs_leak_sanitizer};
use crate::check::sanitizer::{Inspection, inspect, without_reports};
use crate::check::script::{Script, Transcript};
use crate::classic::robots::{Message, Version};
use crate::support::text::shortened;

/// The side of the board whose allocations are told apart, if the range has it.
const USUAL_PRIME: usize = 67;
/// The words of the message for the array of row pointers that stand for its lost middle.
const LOST_WORDS: &str = " 2-D array ";

/// The object file has no writable variable at file scope.
pub(super) fn globals(checker: &Checker) -> Verdict {
    let unread = || Shortfall::unchecked("this compiler's object files can't be read");
    let names = checker.source()?.1.globals().ok_or_else(unread)?;
    if names.is_empty() {
        return checker.needs_work();
    }
    let listed = shortened(&names.join(", "), 80);
    Finding::new(format!("It has global variables: {listed}."))
        .cause("Make each a local variable, and pass it on. One that never changes must be const throughout: for a string, const char *const or const char name[].")
        .fail()
}

/// The simplest scenario on a board whose sides are prime, so that a block for the board is known by
/// its size.
fn prime(checker: &Checker) -> Scenario {
    let (least, most) = sizes::sides(version(checker)).into_inner();
    let primes = (least + 1..most).filter(|side| (2..*side).all(|divisor| side % divisor != 0));
    let side = primes.min_by_key(|side| side.abs_diff(USUAL_PRIME)).unwrap_or(most - 1);
    valid::simple_scenario(checker).with(Field::Rows, side).with(Field::Columns, side)
}

/// The sizes of the allocations for `scenario`, in order.
fn allocations(checker: &Checker, scenario: Scenario) -> Result<Vec<usize>, Shortfall> {
    needs_leak_sanitizer(checker)?;
    let Inspection { allocations, has_started, .. } =
        inspect(&checker.sanitized()?, &scenario.script(), false);
    memory::needs_start(has_started)?;
    Ok(allocations)
}

/// More tiles, and more robots, each take more of the heap.
pub(super) fn dynamic(checker: &Checker) -> Verdict {
    let mut pair = [valid::simple_scenario(checker), prime(checker)];
    pair.sort_by_key(|scenario| scenario.tiles());
    let [small, large] = pair;
    let total = |scenario| {
        allocations(checker, scenario)
            .map(|sizes| sizes.iter().fold(0_usize, |sum, size| sum.saturating_add(*size)))
    };
    let least = total(small)?;
    valid::prints_boards(checker)?;
    let cause = "It is a local or a fixed array. The brief wants malloc or calloc, with the size from the input file.";
    let crowded = small.with(Field::Robots, Field::Robots.range(version(checker)).end() - 1);
    if total(large)? < least.saturating_add(large.tiles() - small.tiles()) {
        large
            .script()
            .shown("The board isn't allocated at the size that the input gives.")
            .cause(cause)
            .fail()
    } else if total(crowded)? <= least {
        crowded
            .script()
            .shown("The array of robots isn't allocated at the size that the input gives.")
            .cause(cause)
            .fail()
    } else {
        Ok(())
    }
}

/// The runs in which one of the board's allocations fails: the first two, and a row half way. A board
/// of a fixed size is known by being large.
pub(super) fn refused_allocations(checker: &Checker) -> Vec<Script> {
    let scenario = prime(checker);
    let (side, sizes) = (scenario[Field::Rows], allocations(checker, scenario).unwrap_or_default());
    let those = |test: &dyn Fn(usize) -> bool| -> Vec<usize> {
        (1..).zip(&sizes).filter(|(_, size)| test(**size)).map(|(number, _)| number).collect()
    };
    let fitted = those(&|size| size > 0 && size.is_multiple_of(side));
    let for_board =
        if fitted.is_empty() { those(&|size| size >= side * size_of::<i32>()) } else { fitted };
    let numbers = [0, 1, side / 2].into_iter().filter_map(|place| for_board.get(place));
    numbers
        .map(|&number| Script { refused_allocation: Some(number), ..scenario.script() })
        .collect()
}

/// A failed allocation gets one of the brief's two messages, and ends the program.
pub(super) fn allocation(checker: &Checker) -> Verdict {
    needs_leak_sanitizer(checker)?;
    let is_refused = |one: &&Inspection| one.transcript.script.refused_allocation.is_some();
    let refused: Vec<&Inspection> = inspections(checker)?.iter().filter(is_refused).collect();
    if refused.is_empty() {
        return checker.skip_for(Check::MemoryDynamic);
    }
    worst(refused.into_iter().map(|Inspection { transcript: run, error, .. }| {
        let lead =
            format!("When allocation number {} fails", run.script.refused_allocation.unwrap_or(0));
        let wording = is_told(version(checker), run, &lead);
        // An error that comes anyway has its own check.
        if run.state().has_exited() && !(error.is_some() && checker.holds(Check::MemoryErrors)) {
            return wording;
        } else if wording.is_ok() {
            checker.needs(Check::OutputEnds)?;
        }
        let error =
            inspect(&checker.sanitized()?, &run.script, true).error.map(|error| error.explained());
        let advice = wording
            .is_err()
            .then(|| "Test each result of malloc for NULL before it is used.".to_owned());
        let cause =
            error.into_iter().chain(advice).reduce(|error, advice| format!("{error} {advice}"));
        run.script.shown(format!("{lead}, it doesn't end cleanly.")).cause_if(cause).fail()
    }))
}

/// Fails unless `run` ends with one of those messages. The first is damaged in the brief, so a program
/// that mends it in its own way gets only a note.
fn is_told(version: &Version, run: &Transcript, lead: &str) -> Verdict {
    let [no_pointers, no_storage] = [Message::AllocationPointers, Message::Allocation]
        .map(|message| version.error_line(version.text(message)));
    let is_damaged = !version.has_reworded(Message::AllocationPointers);
    let ends = no_pointers.rsplit_once(LOST_WORDS).filter(|_| is_damaged);
    let lines = messages::lines(version, &without_reports(&run.last().both()));
    let has_ends = |(start, end)| lines.iter().any(|it| it.starts_with(start) && it.ends_with(end));
    if [&no_storage, &no_pointers].iter().any(|message| messages::has(version, &lines, message))
        || ends.is_some_and(has_ends)
    {
        return Ok(());
    }
    let is_about_pointers = |line: &&String| messages::lowercase_letters(line).contains("pointers");
    let (expected, found) = match lines.iter().find(is_about_pointers) {
        Some(line) => (&no_pointers, line.as_str()),
        None => (&no_storage, messages::nearest(&lines, &no_storage)),
    };
    let lowercase_letters = messages::lowercase_letters(found);
    let finding =
        |summary: &str| run.script.shown(format!("{lead}, {summary}.")).difference(expected, found);
    let is_mended = |(start, end)| {
        lowercase_letters.starts_with(messages::lowercase_letters(start).trim_end_matches("for"))
            && lowercase_letters.ends_with(&messages::lowercase_letters(end))
    };
    match ends.is_some_and(is_mended) {
        true => finding("it words the brief's damaged message in its own way").note(),
        false => finding("it prints neither of the brief's messages").fail(),
    }
}

/// Every way out frees all that was allocated, which has to be something.
pub(super) fn leaks(checker: &Checker) -> Verdict {
    let verdict = memory::leaks(checker);
    let allocates = || inspections(checker).is_ok_and(memory::allocates);
    match verdict {
        Ok(()) | Err(Shortfall::Note(_)) if !allocates() => checker.skip_for(Check::MemoryDynamic),
        verdict => verdict,
    }
}
