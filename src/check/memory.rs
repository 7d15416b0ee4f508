//! The checks on memory, which every game has. Runs of the plain build are repeated under the
//! sanitizers.

use super::finding::{Finding, Shortfall, Verdict};
use super::paint::plain;
use super::run::State;
use super::sanitizer::{self, Inspection, inspect};
use super::script::{Script, Transcript};
use super::trial::Trial;
use crate::support::text::counted;

/// How many runs may go past a limit before the rest are left out.
const MAX_STOPPED: usize = 2;

/// Runs the game's tours, once.
pub(super) fn inspections<'t>(trial: &'t Trial) -> Result<&'t [Inspection], Shortfall> {
    let program = trial.sanitized()?;
    let inspections = trial.once(|| {
        let count = if trial.holds(trial.game.start) { usize::MAX } else { 1 };
        let mut inspections: Vec<Inspection> = Vec::new();
        for script in (trial.game.tours)(trial).iter().take(count) {
            let mut inspection = inspect(&program, script, false);
            // Only the first is compared with the plain build, and boards can run to megabytes.
            if !inspections.is_empty() && script.refused_allocation.is_none() {
                inspection
                    .transcript
                    .replies
                    .iter_mut()
                    .for_each(|reply| reply.out = String::new());
            }
            inspections.push(inspection);
            let is_stopped =
                |one: &&Inspection| matches!(one.transcript.state(), State::Stopped(_));
            if inspections.iter().filter(is_stopped).count() > MAX_STOPPED {
                break;
            }
        }
        inspections
    });
    let has_started = inspections.iter().any(|one| one.has_started);
    if has_started { Ok(inspections) } else { Err(sanitizer::unavailable()) }
}

/// No run misuses memory.
pub(super) fn errors(trial: &Trial) -> Verdict {
    let inspections = inspections(trial)?;
    // A refused allocation has a check of its own, and the brief doesn't provide for input ending.
    let is_fair = |script: &Script| script.refused_allocation.is_none() && !script.ends_input;
    let mut fair = inspections.iter().filter(|one| is_fair(&one.transcript.script));
    let Some((first, error)) = fair.find_map(|one| Some((one, one.error.as_ref()?))) else {
        trial.needs(trial.game.start)?;
        return inspections.first().map_or(Ok(()), |first| has_values(trial, &first.transcript));
    };
    let is_reported =
        |text: &str| text.contains("AddressSanitizer") || text.contains("runtime error");
    let lines =
        first.transcript.all().position(|reply| is_reported(&reply.err)).unwrap_or(usize::MAX);
    let script = first.transcript.up_to(lines).script;
    let error = inspect(&trial.sanitized()?, &script, true).error.unwrap_or_else(|| error.clone());
    with_frames(
        script.shown(error.explained()),
        "Called from",
        error.frames.get(1..).unwrap_or_default(),
    )
    .fail()
}

/// Fails if the program prints something else when its fresh memory holds other bytes, as it does
/// under the sanitizers. A program that varies by itself is left alone.
fn has_values(trial: &Trial, filled: &Transcript) -> Verdict {
    let printed = |run: &Transcript| run.all().map(|reply| plain(&reply.out)).collect::<Vec<_>>();
    let rerun = || trial.program.run(&filled.script).finish();
    let usual = rerun();
    if printed(&usual) == printed(filled) || usual.state().is_mishap() {
        return Ok(());
    }
    // The clock may have moved on, so both builds run again, with the plain one on either side.
    let again = inspect(&trial.sanitized()?, &filled.script, false).transcript;
    let (expected, found) = (printed(&usual), printed(&again));
    let steady = found == printed(filled) && expected == printed(&rerun());
    let Some(lines) = expected.iter().zip(&found).position(|(a, b)| a != b).filter(|_| steady)
    else {
        return Ok(());
    };
    let mut pairs = expected[lines].lines().chain([""]).zip(found[lines].lines().chain([""]));
    let (expected, found) = pairs.find(|(a, b)| a != b).unwrap_or_default();
    let finding =
        again.up_to(lines).script.shown("What it prints depends on memory that it never set.");
    finding
        .difference_at("With fresh memory holding other bytes", expected, found)
        .cause("A variable, or a block from malloc, is read before it is given a value. valgrind shows where.")
        .fail()
}

/// Every way out frees all that was allocated.
pub(super) fn leaks(trial: &Trial) -> Verdict {
    let inspections = inspections(trial)?;
    if !inspections.iter().all(|one| one.finds_leaks) {
        return Err(Shortfall::Untried(
            "It needs the leak sanitizer, which doesn't work here.".to_owned(),
        ));
    }
    trial.needs(trial.game.start)?;
    let mut innocent = Vec::new();
    for inspection in inspections {
        if inspection.leaks.iter().all(|leak| innocent.contains(&&leak.caller)) {
            continue;
        }
        let script = &inspection.transcript.script;
        let mut leaks = inspect(&trial.sanitized()?, script, true).leaks;
        leaks.retain(|leak| leak.is_the_programs());
        if let Some(first) = leaks.first() {
            let bytes =
                counted(leaks.iter().map(|leak| leak.bytes).sum::<usize>(), "byte", "bytes");
            let place =
                first.frames.first().map_or("by getline".to_owned(), |frame| format!("at {frame}"));
            let when = script.refused_allocation.map_or("", |_| " after an allocation fails");
            let finding = script.shown(format!(
                "It ends{when} with {bytes} not freed, the first allocated {place}."
            ));
            let places: Vec<String> =
                leaks.iter().filter_map(|leak| leak.frames.first().cloned()).collect();
            let cause = "This way out lacks a free for what was allocated there.";
            return with_frames(finding, "Allocated at", &places).cause(cause).fail();
        }
        innocent.extend(inspection.leaks.iter().map(|leak| &leak.caller));
    }
    closes_files(inspections)
}

/// Notes a file that is left open. Skips if no run comes to an end of its own.
fn closes_files(inspections: &[Inspection]) -> Verdict {
    let has_ended = |one: &Inspection| matches!(one.transcript.state(), State::Exited(_));
    if !inspections.iter().any(has_ended) {
        return Err(Shortfall::Blocked(
            "It can't be tried, as the program never comes to its end.".to_owned(),
        ));
    }
    match inspections.iter().find(|one| one.open_files > 0) {
        Some(one) => one
            .transcript
            .script
            .shown("It frees all its memory, but ends with a file still open.")
            .note(),
        None => Ok(()),
    }
}

/// Adds places in the source to `finding`, if there are any.
fn with_frames(finding: Finding, title: &str, frames: &[String]) -> Finding {
    if frames.is_empty() { finding } else { finding.exhibit(title, frames.join("\n")) }
}
