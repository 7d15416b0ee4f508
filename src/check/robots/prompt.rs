//! The checks on asking for the input file, and on the forms that the file may take.

use super::checks::Check;
use super::drawn::version;
use super::scenario::INPUT;
use super::simulation::Simulation;
use super::{messages, valid};
use crate::check::checker::Checker;
use crate::check::finding::{Verdict, worst};
use crate::check::run::Reply;
use crate::check::script::{Script, Transcript};
use crate::classic::robots::{MAX_TRIES, Message};

/// The longest name that a program has to take.
const LONG_NAME: usize = 60;
/// A longer one.
const NAME_BEYOND: usize = 200;

/// The name of a file that isn't there, for the try of this `number`.
fn absent(number: usize) -> String {
    format!("absent{number}.txt")
}

/// The run that types `count` names of files that aren't there, and then that of one that is.
pub(super) fn after_failures(checker: &Checker, count: usize) -> Script {
    let mut script = valid::simple_scenario(checker).script();
    script.typed.splice(..0, (1..=count).map(absent));
    script
}

/// Types as many wrong names as there are tries.
fn failures(checker: &Checker) -> Transcript {
    let mut script = after_failures(checker, MAX_TRIES);
    script.typed.pop();
    script.files.clear();
    checker.program().run(&script).finish()
}

/// Each of four failures is told, and a fifth try that succeeds is taken.
pub(super) fn retry(checker: &Checker) -> Verdict {
    checker.needs(Check::FileAsked)?;
    let (version, simple, run) = (version(checker), valid::simple(checker)?, failures(checker));
    for tries in 1..MAX_TRIES {
        let run = run.up_to(tries);
        run.goes_on(&format!("ask again after {tries} of its {MAX_TRIES} tries"))?;
        let prompt = messages::lines(version, &run.opening.out);
        if messages::lines(version, &run.last().both()).iter().all(|line| prompt.contains(line)) {
            return run.start_finding("A file that can't be opened gets no error.").fail();
        }
    }
    if simple.boards.list.is_empty() && simple.run.is_waiting() {
        return checker.skip_for(Check::OutputEnds);
    }
    for count in [1, MAX_TRIES - 1] {
        let simulation = Simulation::run_script(
            checker.program(),
            simple.scenario,
            &after_failures(checker, count),
            &simple.scenario.output(),
        );
        if simulation.boards.list.len() < simple.boards.list.len()
            || simulation.run.is_waiting() && !simple.run.is_waiting()
        {
            let cause =
                "After the loop it tests the number of tries, and not whether the file is open.";
            return simulation
                .run
                .start_finding(format!("A good name at try {} isn't used.", count + 1))
                .cause_if((count > 1).then_some(cause))
                .fail();
        }
    }
    Ok(())
}

/// It gives up after the fifth.
pub(super) fn five(checker: &Checker) -> Verdict {
    checker.needs(Check::FileAsked)?;
    let run = failures(checker);
    match run.state().has_exited() {
        _ if run.replies.len() < MAX_TRIES => checker.skip_for(Check::FileRetry),
        true => Ok(()),
        false => run.start_finding(format!("It asks again after {MAX_TRIES} failures.")).fail(),
    }
}

/// The prompt, each time, and the two errors.
pub(super) fn wording(checker: &Checker) -> Verdict {
    checker.needs(Check::FileAsked)?;
    let (version, run) = (version(checker), failures(checker));
    let unopened = version.error_line(&version.not_opened(&absent(1)));
    let prompt = version.text(Message::Prompt).trim().to_owned();
    // Each message, the names that are typed before it, and the check on the behaviour that leads to it.
    let due = [
        (prompt.clone(), 0, Check::FileAsked),
        (unopened, 1, Check::FileRetry),
        (prompt, 1, Check::FileRetry),
        (version.error_line(&version.out_of_tries()), run.replies.len(), Check::FileFive),
    ];
    worst(due.into_iter().map(|(message, typed, behaviour)| {
        let run = run.up_to(typed);
        let lines = messages::lines(version, &run.last().both());
        if messages::has(version, &lines, &message) {
            return Ok(());
        }
        let finding = run.script.shown(format!("It doesn't print \"{message}\"."));
        checker.excused_by(
            behaviour,
            finding.difference(&message, messages::nearest(&lines, &message)).fail(),
        )
    }))
}

/// The errors on opening the file go to standard error.
pub(super) fn on_stderr(checker: &Checker) -> Verdict {
    let (version, run) = (version(checker), failures(checker));
    let has_error = |reply: &Reply| {
        let told = messages::lines(version, &reply.err);
        messages::lines(version, &reply.out)
            .iter()
            .any(|line| messages::is_error(version, line) && !told.contains(line))
    };
    match run.replies.iter().position(has_error) {
        Some(line) => run
            .up_to(line + 1)
            .start_finding("A file that can't be opened gets its error on standard output.")
            .fail(),
        None => Ok(()),
    }
}

/// The simplest scenario, with names of `length` characters for both files.
pub(super) fn with_long_names(checker: &Checker, length: usize) -> (Script, String) {
    let scenario = valid::simple_scenario(checker);
    let [input, output] =
        ["in", "out"].map(|start| format!("{start:n<0$}.txt", length - ".txt".len()));
    let mut lines = scenario.lines();
    lines.splice(lines.len() - 1.., [output.clone()]);
    (scenario.script_with(&input, lines.join("\n") + "\n"), output)
}

/// The longest fair names.
pub(super) fn long_names(checker: &Checker) -> (Script, String) {
    with_long_names(checker, LONG_NAME)
}

/// Fails unless `script`, a form of the simplest scenario, gives the same boards in `output`.
fn gives_the_same(checker: &Checker, (script, output): (Script, String), summary: &str) -> Verdict {
    checker.needs(Check::FileAsked).and_then(|()| valid::prints_boards(checker))?;
    let simple = valid::simple(checker)?;
    let simulation = Simulation::run_script(checker.program(), simple.scenario, &script, &output);
    let is_named = simulation.file.as_ref().is_some_and(|(name, _)| *name == output)
        || !checker.holds(Check::OutputFile);
    let ends_alike = simulation.run.state().has_exited() || !simple.run.state().has_exited();
    if is_named && ends_alike && simulation.boards.list.len() == simple.boards.list.len() {
        Ok(())
    } else {
        simulation.run.start_finding(summary).fail()
    }
}

/// The simplest scenario with `gap` between its values, and `end` after them.
fn laid_out(checker: &Checker, gap: &str, end: &str) -> (Script, String) {
    let scenario = valid::simple_scenario(checker);
    (scenario.script_with(INPUT, scenario.lines().join(gap) + end), scenario.output())
}

/// Long names, and a last line without a newline, as the course's own files have.
pub(super) fn names(checker: &Checker) -> Verdict {
    gives_the_same(
        checker,
        laid_out(checker, "\n", ""),
        "It misreads a file whose last line has no newline.",
    )?;
    gives_the_same(
        checker,
        long_names(checker),
        &format!("It can't take names of {LONG_NAME} characters."),
    )
}

/// Forms that the brief doesn't show.
pub(super) fn forms(checker: &Checker) -> Verdict {
    gives_the_same(
        checker,
        laid_out(checker, " ", "\n"),
        "It misreads a file with all its values on one line.",
    )?;
    gives_the_same(
        checker,
        laid_out(checker, "\r\n", "\r\n"),
        "It misreads a file with CRLF line ends.",
    )?;
    checker.needs(Check::FileNames)?;
    gives_the_same(
        checker,
        with_long_names(checker, NAME_BEYOND),
        &format!("It can't take names of {NAME_BEYOND} characters."),
    )
}

/// The run in which input ends at the prompt.
pub(super) fn no_input() -> Script {
    Script { ends_input: true, ..Script::default() }
}

/// It ends when its input does.
pub(super) fn input_ends(checker: &Checker) -> Verdict {
    checker.needs(Check::FileAsked)?;
    checker.program().run(&no_input()).stops_at_the_end()
}
