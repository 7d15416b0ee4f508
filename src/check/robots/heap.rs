//! The checks on where the program keeps its data, and the runs that the sanitizers repeat.

use super::extremes;
use super::refusal;
use super::scene::{Field, Scene};
use super::{floors, messages, moves, prompt, valid};
use crate::check::finding::{Finding, Shortfall, Verdict};
use crate::check::memory::inspections;
use crate::check::sanitizer::{Inspection, inspect, unavailable};
use crate::check::script::Script;
use crate::check::trial::Trial;
use crate::classic::robots::fault::error_line;
use crate::classic::robots::input_file::MAX_TRIES;
use crate::robots::settings::{ROBOTS, SIDES};
use crate::robots::{Direction, Error, InitType};
use crate::support::text::shortened;

/// A side that is prime, so that a block for the board is known by its size.
const PRIME_SIDE: usize = 67;
/// How the brief's message for the array of row pointers starts and ends. Its middle is lost.
const NO_POINTERS: (&str, &str) = ("ERROR: array of pointers for", "could not be allocated");

/// The object file has no writable variable at file scope.
pub(super) fn globals(trial: &Trial) -> Verdict {
    let unread = || {
        Shortfall::Untried("It needs an object file, and this compiler's can't be read.".to_owned())
    };
    let names = trial.source()?.1.globals().ok_or_else(unread)?;
    if names.is_empty() {
        return Ok(());
    }
    let listed = shortened(&names.join(", "), 80);
    Finding::new(format!("It has global variables: {listed}."))
        .cause("Make each a local variable, and pass it on. One that never changes must be const throughout: for a string, const char *const or const char name[].")
        .fail()
}

/// The simplest scene on a board whose sides are prime.
fn prime(trial: &Trial) -> Scene {
    valid::simple_scene(trial).with(Field::Rows, PRIME_SIDE).with(Field::Columns, PRIME_SIDE)
}

/// The sizes of the allocations for `scene`, in order.
fn allocations(trial: &Trial, scene: Scene) -> Result<Vec<usize>, Shortfall> {
    let Inspection { allocations, has_started, .. } =
        inspect(&trial.sanitized()?, &scene.script(), false);
    if has_started && cfg!(target_os = "linux") { Ok(allocations) } else { Err(unavailable()) }
}

/// More tiles, and more robots, each take more of the heap.
pub(super) fn dynamic(trial: &Trial) -> Verdict {
    let small = valid::simple_scene(trial);
    let total = |scene| {
        allocations(trial, scene)
            .map(|sizes| sizes.iter().fold(0_usize, |sum, size| sum.saturating_add(*size)))
    };
    let least = total(small)?;
    valid::prints_boards(trial)?;
    let cause = "It is a local or a fixed array. The brief wants malloc or calloc, with the size from the input file.";
    let (large, crowded) = (prime(trial), small.with(Field::Robots, ROBOTS.end() - 1));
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

/// The runs in which one of the board's allocations fails: the first two, and a row half way.
fn refused_allocations(trial: &Trial) -> Vec<Script> {
    let scene = prime(trial);
    let sizes = allocations(trial, scene).unwrap_or_default();
    let for_board: Vec<usize> = (1..)
        .zip(sizes)
        .filter(|(_, size)| *size > 0 && size % PRIME_SIDE == 0)
        .map(|(number, _)| number)
        .collect();
    let numbers = [0, 1, PRIME_SIDE / 2].into_iter().filter_map(|place| for_board.get(place));
    numbers.map(|&number| Script { refused_allocation: Some(number), ..scene.script() }).collect()
}

/// A failed allocation gets one of the brief's two messages, and ends the program.
pub(super) fn allocation(trial: &Trial) -> Verdict {
    let mut refused = inspections(trial)?
        .iter()
        .filter(|one| one.transcript.script.refused_allocation.is_some())
        .peekable();
    if refused.peek().is_none() {
        return trial.needs("memory.dynamic");
    }
    let no_storage = error_line(Error::OutOfMemory);
    refused.try_for_each(|Inspection { transcript: run, error, .. }| {
        let lead =
            format!("When allocation number {} fails", run.script.refused_allocation.unwrap_or(0));
        let lines = messages::lines(&run.last().both());
        let is_told = messages::has(&lines, &no_storage)
            || lines
                .iter()
                .any(|line| line.starts_with(NO_POINTERS.0) && line.ends_with(NO_POINTERS.1));
        // An error that comes anyway has its own check.
        if error.is_some() && trial.holds("memory.errors") || !run.state().has_exited() {
            let cause = inspect(&trial.sanitized()?, &run.script, true)
                .error
                .map(|error| error.explained())
                .unwrap_or_default();
            let advice = if is_told {
                ""
            } else {
                " Test each result of malloc for NULL before it is used."
            };
            run.script
                .shown(format!("{lead}, it doesn't end cleanly."))
                .cause(cause + advice)
                .fail()
        } else if is_told {
            Ok(())
        } else {
            let own: Vec<String> =
                lines.into_iter().take_while(|line| !line.starts_with("====")).collect();
            run.script
                .shown(format!("{lead}, it prints neither of the brief's messages."))
                .difference(&no_storage, messages::nearest(&own, &no_storage))
                .fail()
        }
    })
}

/// The runs that the sanitizers repeat: each floor, edge and extreme, and every way out.
pub(super) fn tours(trial: &Trial) -> Vec<Script> {
    let simple = valid::simple_scene(trial);
    if !trial.holds("file.asked") {
        return vec![simple.script()];
    }
    let briefly = |scene: Scene| scene.with(Field::Interval, scene[Field::Turns] - 1).script();
    let mut tours = vec![simple.script()];
    tours.extend(
        InitType::ALL.into_iter().flat_map(|floor| floors::scenes_of(trial, floor)).map(briefly),
    );
    tours.extend(Direction::ALL.map(|direction| briefly(moves::crossing(trial, direction))));
    let is_largest = |(field, scene): &(Field, Scene)| {
        *field != Field::Seed && scene[*field] == *field.range(*scene).end()
    };
    tours.extend(
        extremes::extremes(trial).into_iter().filter(is_largest).map(|(_, scene)| scene.script()),
    );
    tours.push(briefly(
        simple.with(Field::Rows, *SIDES.start()).with(Field::Columns, *SIDES.start()),
    ));
    tours.extend([
        prompt::long_names(trial).0,
        prompt::after_failures(trial, 1),
        prompt::after_failures(trial, MAX_TRIES),
    ]);
    tours.extend(refusal::ways_out(trial));
    tours.extend(refused_allocations(trial));
    tours.extend(
        Some(prompt::no_input()).filter(|script| trial.program.run(script).state().has_exited()),
    );
    tours
}
