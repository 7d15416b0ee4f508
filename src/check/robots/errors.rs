//! The checks on faulty input files. Which error is given, how it is worded and where it goes are
//! judged apart.

use super::boards::Boards;
use super::job::Job;
use super::scene::{Field, INPUT, Scene};
use super::{Trial, messages, prompt, valid};
use crate::check::finding::{Finding, Shortfall, Verdict, worst};
use crate::check::script::{Script, Transcript};
use crate::classic::robots::fault::error_line;
use crate::robots::Settings;
use crate::robots::settings::{LEAST_SIDE_IN_MESSAGES, SIDES};

/// What stands in place of a corrupt value.
const CORRUPT: &str = "abc";

/// What is wrong with a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flaw {
    Missing,
    Corrupt,
    Below,
    Above,
}

/// A run on a faulty input file.
#[derive(Debug)]
pub(super) struct Refusal {
    field: Field,
    flaw: Flaw,
    run: Transcript,
    /// Parlour's message.
    expected: String,
    /// The program's, from whichever stream has them.
    said: Vec<String>,
    /// What its output file holds.
    recorded: Vec<String>,
    has_boards: bool,
}

/// Each faulty input file: its field and flaw, and its run.
fn faulty(trial: &Trial) -> Vec<(Field, Flaw, Script)> {
    // With an interval of 1, a wrong number of turns is the only fault in its file.
    let scene = valid::simple_scene(trial).with(Field::Interval, 1);
    let script = |field: Field, flaw: Flaw| {
        let (mut lines, place, range) = (scene.lines(), field as usize, field.range(scene));
        match flaw {
            Flaw::Missing => lines.truncate(place),
            Flaw::Corrupt => CORRUPT.clone_into(&mut lines[place]),
            Flaw::Below => lines[place] = (range.start() - 1).to_string(),
            Flaw::Above => lines[place] = (range.end() + 1).to_string(),
        }
        let text = lines.into_iter().map(|line| line + "\n").collect();
        Script { files: vec![(INPUT.to_owned(), text)], ..Script::typing([INPUT]) }
    };
    let flaws = [Flaw::Missing, Flaw::Corrupt, Flaw::Below, Flaw::Above];
    Field::ALL
        .into_iter()
        .flat_map(|field| flaws.map(|flaw| (field, flaw, script(field, flaw))))
        .collect()
}

/// The run whose file lacks only the output file's name.
fn nameless(trial: &Trial) -> Script {
    let scene = valid::simple_scene(trial);
    scene.script_with(INPUT, scene.lines()[..Field::ALL.len()].join("\n") + "\n")
}

/// Each way out that a faulty file leads to.
pub(super) fn ways_out(trial: &Trial) -> Vec<Script> {
    let scripts = faulty(trial).into_iter().map(|(.., script)| script);
    // The brief doesn't say what a file without its last line gets, so only a clean exit is followed.
    scripts
        .chain(Some(nameless(trial)).filter(|script| refuses_cleanly(&trial.program.run(script))))
        .collect()
}

/// Tells whether a run ends by itself with an error.
fn refuses_cleanly(run: &Transcript) -> bool {
    run.state().has_exited() && !run.last().err.is_empty()
}

/// Parlour's message for the input file of `script`.
fn message_for(script: &Script) -> String {
    script
        .files
        .iter()
        .filter_map(|(_, text)| text.parse::<Settings>().err())
        .map(error_line)
        .collect()
}

/// Runs every faulty file, once.
fn refusals<'t>(trial: &'t Trial) -> Result<&'t [Refusal], Shortfall> {
    trial.needs("file.asked")?;
    let scene = valid::simple_scene(trial);
    let refusal = |(field, flaw, script): (Field, Flaw, Script)| {
        let mut run = trial.program.run(&script);
        let file = run
            .written()
            .into_iter()
            .find(|(name, _)| *name == scene.output())
            .unwrap_or_default()
            .1;
        let mut run = run.finish();
        let has_boards =
            [&file, &run.last().out].iter().any(|text| Boards::read(text, scene).lines > 0);
        let mut said = messages::lines(&run.last().err);
        let is_quiet = run.state().has_exited()
            && !has_boards
            && file.len() < scene.tiles()
            && run.last().out.len() < scene.tiles();
        if said.is_empty() {
            said = messages::lines(&run.last().out)
                .into_iter()
                .filter(|line| is_quiet || messages::is_error(line))
                .collect();
        }
        if let Some(reply) = run.replies.last_mut().filter(|_| !is_quiet) {
            reply.out = reply.out.lines().take(2).chain(["…"]).collect::<Vec<_>>().join("\n");
        }
        Refusal {
            field,
            flaw,
            run,
            expected: message_for(&script),
            said,
            recorded: messages::lines(&file),
            has_boards,
        }
    };
    Ok(trial.seen.refusals.get_or_init(|| faulty(trial).into_iter().map(refusal).collect()))
}

impl Refusal {
    /// The fault in the file, as the start of a sentence.
    fn subject(&self) -> String {
        let name = self.field.name();
        match self.flaw {
            Flaw::Missing => format!("A file that ends before {name}"),
            Flaw::Corrupt => format!("A file with {CORRUPT} for {name}"),
            Flaw::Below => format!("A value just below the range for {name}"),
            Flaw::Above => format!("A value just above the range for {name}"),
        }
    }

    /// Starts a finding whose summary goes on from the fault in the file.
    fn blame(&self, predicate: &str) -> Finding {
        let (subject, finding) = (self.subject(), self.run.blame(""));
        let summary = format!("{subject} {predicate}. {}", finding.summary).trim_end().to_owned();
        Finding { summary, ..finding }.exhibit("Parlour prints", &self.expected)
    }

    /// Tells whether the program gives the message of `other`, more or less.
    fn gives_that_of(&self, other: &Self) -> bool {
        messages::gist(&self.said.concat()).contains(&messages::gist(&other.expected))
    }

    /// Fails unless the fault gets an error, and not the one for another fault among `all`.
    fn is_told(&self, all: &[Self]) -> Verdict {
        let other = all
            .iter()
            .find(|other| self.gives_that_of(other))
            .filter(|_| !self.gives_that_of(self));
        let cause = match (self.flaw, other.map(|other| other.flaw)) {
            (Flaw::Missing | Flaw::Corrupt, _) => {
                "fscanf gives EOF for a value that is missing, 0 for one that is corrupt, and 1 when it has read one. Test its result each time."
            }
            (_, None) => "The test of the range is missing, or is off by one.",
            (_, Some(_)) => {
                "The message is copied from another value's, or the value is tested against another's range."
            }
        };
        match other {
            None if !self.said.is_empty() => Ok(()),
            None => self.blame("gets no error").cause(cause).fail(),
            Some(_) => self.blame("gets the error for another fault").cause(cause).fail(),
        }
    }

    /// The program's message, if it isn't exactly the brief's with `least` for the least side.
    fn misworded(&self, least: usize) -> Option<Finding> {
        let expected = self
            .expected
            .replace(&format!("({LEAST_SIDE_IN_MESSAGES} to"), &format!("({least} to"));
        let summary = format!("{} gets a message that isn't exact.", self.subject());
        (!messages::has(&self.said, &expected)).then(|| {
            self.run
                .script
                .shown(summary)
                .difference(&expected, messages::nearest(&self.said, &expected))
        })
    }
}

/// Judges the files that `is_meant` picks, by whether each gets its own error.
fn are_told(trial: &Trial, is_meant: impl Fn(&Refusal) -> bool) -> Verdict {
    let all = refusals(trial)?;
    all.iter().filter(|one| is_meant(one)).try_for_each(|one| one.is_told(all))
}

/// The files that do get their own error. Skips the calling check if there are none.
fn told<'t>(trial: &'t Trial) -> Result<Vec<&'t Refusal>, Shortfall> {
    let all = refusals(trial)?;
    let told: Vec<&Refusal> = all.iter().filter(|one| one.is_told(all).is_ok()).collect();
    if told.is_empty() { trial.needs("error.missing").map(|()| told) } else { Ok(told) }
}

/// One value just outside its range, on either side.
pub(super) fn range(trial: &Trial, field: Field) -> Verdict {
    are_told(trial, |one| one.field == field && matches!(one.flaw, Flaw::Below | Flaw::Above))
}

/// A file that ends before each value.
pub(super) fn missing(trial: &Trial) -> Verdict {
    are_told(trial, |one| one.flaw == Flaw::Missing)
}

/// A word in place of each value.
pub(super) fn corrupt(trial: &Trial) -> Verdict {
    are_told(trial, |one| one.flaw == Flaw::Corrupt)
}

/// An error is the end of the program.
pub(super) fn stops(trial: &Trial) -> Verdict {
    let all = refusals(trial)?;
    told(trial)?.into_iter().try_for_each(|one| {
        let has_others =
            all.iter().any(|other| other.expected != one.expected && one.gives_that_of(other));
        if one.has_boards || !one.run.state().has_exited() {
            one.blame("gets its error, but the program goes on")
                .cause("A return or an exit is missing after the message.")
                .fail()
        } else if has_others {
            one.blame("gets other errors beside its own").fail()
        } else {
            Ok(())
        }
    })
}

/// An error goes to standard error.
pub(super) fn on_stderr(trial: &Trial) -> Verdict {
    let misplaced = told(trial)?.into_iter().find(|one| one.run.last().err.trim().is_empty());
    let verdict = misplaced.map_or_else(
        || prompt::on_stderr(trial),
        |one| one.blame("gets its error on standard output").fail(),
    );
    verdict.map_err(|shortfall| shortfall.caused_by("It takes fprintf(stderr, …), and not printf."))
}

/// An error goes into the output file, where its name can be read. After a corrupt value that takes
/// more than fscanf, which the brief doesn't ask for.
pub(super) fn in_file(trial: &Trial) -> Verdict {
    let named = told(trial)?.into_iter().filter(|one| one.flaw != Flaw::Missing && !one.has_boards);
    worst(named.filter(|one| !one.said.iter().any(|line| one.recorded.contains(line))).map(|one| {
        let finding =
            one.run.script.shown(format!("{} gets no error in the output file.", one.subject()));
        let finding = finding.exhibit("The output file holds", one.recorded.join("\n"));
        let finding = finding.cause(
            "The name comes last, so all eight values have to be read before the first is judged.",
        );
        if one.flaw == Flaw::Corrupt { finding.note() } else { finding.fail() }
    }))
}

/// The messages that the brief gives, and those for the turns, which follow their pattern.
pub(super) fn wording(trial: &Trial) -> Verdict {
    let given = told(trial)?.into_iter().filter(|one| one.field != Field::Interval);
    let mut misworded = given
        .filter_map(|one| one.misworded(*SIDES.start()).and(one.misworded(LEAST_SIDE_IN_MESSAGES)));
    misworded.next().map_or(Ok(()), Finding::fail)
}

/// The range of a side is printed as the brief prints it, and not as it means it.
pub(super) fn sides(trial: &Trial) -> Verdict {
    let mut true_ranges = told(trial)?
        .into_iter()
        .filter(|one| one.field.is_side() && one.misworded(*SIDES.start()).is_none());
    true_ranges.find_map(|one| one.misworded(LEAST_SIDE_IN_MESSAGES)).map_or(Ok(()), |finding| {
        Finding {
            summary:
                "It prints the true range, 20 to 300, where the brief's message has 50 to 300."
                    .to_owned(),
            ..finding
        }
        .note()
    })
}

/// The messages that the brief leaves out.
pub(super) fn inferred(trial: &Trial) -> Verdict {
    let mut intervals = told(trial)?.into_iter().filter(|one| one.field == Field::Interval);
    intervals
        .find_map(|one| one.misworded(LEAST_SIDE_IN_MESSAGES))
        .map_or(Ok(()), Finding::note)?;
    let run = trial.program.run(&nameless(trial));
    let expected = message_for(&run.script);
    if messages::has(&messages::lines(&run.last().both()), &expected) {
        return Ok(());
    }
    run.blame("A file without the output file's name doesn't get Parlour's message.")
        .exhibit("Parlour prints", expected)
        .note()
}

/// The scenes in which one value is at an end of its range. The kinds of floor have their own checks.
pub(super) fn extremes(trial: &Trial) -> Vec<(Field, Scene)> {
    let simple = valid::simple_scene(trial);
    let at = |field: Field, value: usize| {
        let scene = simple.with(field, value);
        (
            field,
            if field == Field::Interval {
                scene
            } else {
                scene.with(Field::Interval, scene[Field::Turns] - 1)
            },
        )
    };
    let fields = Field::ALL.into_iter().filter(|field| *field != Field::Floor);
    fields
        .flat_map(|field| {
            [at(field, *field.range(simple).start()), at(field, *field.range(simple).end())]
        })
        .collect()
}

/// Each end of each range gives boards.
pub(super) fn ends(trial: &Trial) -> Verdict {
    valid::prints_boards(trial)?;
    // A fault that has its own check can crash any run that isn't chosen to avoid it.
    let may_crash = || {
        ["output.ends", "output.shape", "output.interval", "robots.place"]
            .iter()
            .any(|id| !trial.holds(id))
            || !trial.holds("move.wrap")
    };
    let is_accepted = |job: &Job| match job.run.state().is_mishap() {
        true => may_crash(),
        false => job.boards.lines > 0,
    };
    worst(extremes(trial).into_iter().map(|(field, scene)| {
        let job = Job::run(trial, scene);
        let is_whole =
            job.boards.is_regular || job.run.state().is_mishap() || !trial.holds("output.shape");
        if is_accepted(&job) && is_whole {
            return Ok(());
        }
        let finding = job.run.blame(format!(
            "It doesn't take {} for {}, though the range includes its ends.",
            scene[field],
            field.name()
        ));
        let starts_at_fifty = field.is_side()
            && scene[field] == *SIDES.start()
            && !is_accepted(&Job::run(trial, scene.with(field, LEAST_SIDE_IN_MESSAGES - 1)));
        let cause = if starts_at_fifty {
            "The brief's message says 50, but its list says 20, and the course's own inputs use 28."
        } else {
            "A test has <= or >= where it needs < or >."
        };
        finding.cause_if(job.run.state().has_exited().then_some(cause)).fail()
    }))
}
