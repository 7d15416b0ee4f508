//! The checks on memory, which every game has. Runs of the plain build are repeated under the
//! sanitizers.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::ansi::plain;
use super::checker::Checker;
use super::finding::{Crash, Finding, Shortfall, Verdict};
use super::program::Program;
use super::run::State;
use super::sanitizer::{Fault, Inspection, inspect};
use super::script::{Script, Transcript};
use crate::support::text::counted;

/// How many runs may go past a limit before the rest are left out.
const MAX_STOPPED: usize = 2;

/// Runs the game's scripts under the sanitizers, once. At least one of the runs has started.
pub(super) fn inspections<'t>(checker: &'t Checker) -> Result<&'t [Inspection], Shortfall> {
    let program = checker.sanitized()?;
    let inspections = checker.once(|| {
        inspect_all(&program, &(checker.game.sanitizer_scripts)(checker), checker.has_spare_thread)
    });
    needs_start(inspections.iter().any(|one| one.has_started))?;
    Ok(inspections)
}

/// Withholds the calling check's points unless the build with sanitizers `has_started`.
pub(super) fn needs_start(has_started: bool) -> Verdict {
    match has_started {
        true => Ok(()),
        false => Err(Shortfall::unchecked("the build with sanitizers doesn't start")),
    }
}

/// Tells whether any of those runs allocates memory.
pub(super) fn allocates(inspections: &[Inspection]) -> bool {
    inspections.iter().any(|one| !one.allocations.is_empty())
}

/// Runs `scripts` in order, until too many have gone past a limit. A spare thread takes its share, and
/// changes nothing in the result.
fn inspect_all(program: &Program, scripts: &[Script], has_spare_thread: bool) -> Vec<Inspection> {
    let is_stopped =
        |one: &Inspection| usize::from(matches!(one.transcript.state(), State::Stopped(_)));
    let (next, stopped) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let slots: Vec<OnceLock<Inspection>> = scripts.iter().map(|_| OnceLock::new()).collect();
    let work = || {
        while stopped.load(Ordering::Relaxed) <= MAX_STOPPED
            && let place = next.fetch_add(1, Ordering::Relaxed)
            && let Some(script) = scripts.get(place)
        {
            let mut inspection = inspect(program, script, false);
            // Only the first is compared with the plain build, and boards can run to megabytes.
            if place > 0 && script.refused_allocation.is_none() {
                inspection.transcript.opening.out = String::new();
                inspection
                    .transcript
                    .replies
                    .iter_mut()
                    .for_each(|reply| reply.out = String::new());
            }
            stopped.fetch_add(is_stopped(&inspection), Ordering::Relaxed);
            let _ = slots[place].set(inspection);
        }
    };
    thread::scope(|scope| {
        let _ = has_spare_thread.then(|| thread::Builder::new().spawn_scoped(scope, work));
        work();
    });
    let mut so_far = 0;
    let is_wanted = |one: &Inspection| {
        let before = so_far;
        so_far += is_stopped(one);
        before <= MAX_STOPPED
    };
    slots.into_iter().map_while(OnceLock::into_inner).take_while(is_wanted).collect()
}

/// Withholds the calling check's points unless leaks are found and allocations watched here.
pub(super) fn needs_leak_sanitizer(checker: &Checker) -> Verdict {
    match checker.sanitizers()?.finds_leaks {
        true => Ok(()),
        false => Err(Shortfall::unchecked("the leak sanitizer doesn't work on this machine")),
    }
}

/// No run misuses memory: none of those under the sanitizers, and none of another check's.
pub(super) fn errors(checker: &Checker) -> Verdict {
    let inspections = inspections(checker)?;
    // A refused allocation has a check of its own, and the brief doesn't provide for input ending.
    let is_fair = |script: &Script| script.refused_allocation.is_none() && !script.ends_input;
    let mut fair = inspections.iter().filter(|one| is_fair(&one.transcript.script));
    if let Some((first, error)) = fair.find_map(|one| Some((one, misuse(one)?))) {
        let is_reported =
            |text: &str| text.contains("AddressSanitizer") || text.contains("runtime error");
        let lines =
            first.transcript.all().position(|reply| is_reported(&reply.err)).unwrap_or(usize::MAX);
        let script = first.transcript.up_to(lines).script;
        let placed = inspect(&checker.sanitized()?, &script, true);
        return explain(&script, misuse(&placed).unwrap_or(error)).fail();
    }
    crashes(checker).into_iter().try_for_each(|crash| is_no_misuse(checker, crash))?;
    checker.needs_work()?;
    has_values(checker, &inspections[0].transcript)
}

/// The first error of a run, if that is a misuse of memory.
fn misuse(inspection: &Inspection) -> Option<&Fault> {
    inspection.error.as_ref().filter(|error| !error.is_plain_crash)
}

/// The finding on an `error` that `script` leads to.
fn explain(script: &Script, error: &Fault) -> Finding {
    let callers = error.frames.get(1..).unwrap_or_default();
    with_frames(script.shown(error.explained()), "Called from", callers).at(error.frames.first())
}

/// The crashes by which the program fails other checks. Those are asked from the end, so that two
/// threads don't wait for the same ones.
fn crashes<'t>(checker: &'t Checker) -> Vec<&'t Crash> {
    let others = checker.problem.requirements.iter().rev();
    let others = others.filter(|one| one.applies && !one.needs_sanitizers() && !one.is_open());
    let crash = |verdict: &'t Verdict| match verdict {
        Err(Shortfall::Fail(finding)) => finding.crash.as_ref(),
        _ => None,
    };
    let mut crashes: Vec<&Crash> =
        others.filter_map(|one| crash(checker.verdict(one.check))).collect();
    crashes.reverse();
    crashes
}

/// Fails if a misuse of memory lies behind `crash`.
fn is_no_misuse(checker: &Checker, Crash { script, state }: &Crash) -> Verdict {
    match misuse(&inspect(&checker.sanitized()?, script, true)) {
        Some(error) => explain(script, error).fail(),
        None if state.is_segmentation_fault() => {
            script.shown(format!("It {state}, so it uses memory that isn't its own.")).fail()
        }
        None => Ok(()),
    }
}

/// Fails if the program prints something else when its fresh memory holds other bytes, as it does
/// under the sanitizers. A program that varies by itself is left alone.
fn has_values(checker: &Checker, filled: &Transcript) -> Verdict {
    let printed = |run: &Transcript| run.all().map(|reply| plain(&reply.out)).collect::<Vec<_>>();
    let rerun = || checker.program().run(&filled.script).finish();
    let usual = rerun();
    if printed(&usual) == printed(filled) || usual.state().is_abnormal() {
        return Ok(());
    }
    // The clock may have moved on, so both builds run again, with the plain one on either side.
    let again = inspect(&checker.sanitized()?, &filled.script, false).transcript;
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
pub(super) fn leaks(checker: &Checker) -> Verdict {
    needs_leak_sanitizer(checker)?;
    let inspections = inspections(checker)?;
    if !inspections.iter().all(|one| one.finds_leaks) {
        return Err(Shortfall::unchecked("the leak sanitizer fails on this program"));
    }
    let mut innocent = Vec::new();
    for inspection in inspections {
        if inspection.leaks.iter().all(|leak| innocent.contains(&&leak.caller)) {
            continue;
        }
        let script = &inspection.transcript.script;
        let mut leaks = inspect(&checker.sanitized()?, script, true).leaks;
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
            let finding = with_frames(finding, "Allocated at", &places);
            return finding.at(places.first()).cause(cause).fail();
        }
        innocent.extend(inspection.leaks.iter().map(|leak| &leak.caller));
    }
    checker.needs_work()?;
    // An early way out shows nothing of the memory that the real work takes.
    let is_played = |script: &Script| script.ends_input && !script.typed.is_empty();
    let played = inspections.iter().filter(|one| is_played(&one.transcript.script));
    if allocates(inspections) && !inspections.iter().take(1).chain(played).any(|one| one.has_ended)
    {
        return Err(Shortfall::unseen("the program never comes to its end"));
    }
    closes_files(inspections)
}

/// Notes a file that is left open.
fn closes_files(inspections: &[Inspection]) -> Verdict {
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
    if frames.is_empty() { finding } else { finding.section(title, frames.join("\n")) }
}
