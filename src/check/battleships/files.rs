//! The checks on invalid files. Whether one is refused, and how, are judged apart.

use super::dialect::{self, Opening, first_layout};
use super::invalid::{Case, Flaw, cases};
use super::layout::{FILES, script};
use super::player::{PLAY, Player};
use super::screen::has_any;
use crate::battleships::{Board, Missiles};
use crate::check::finding::{Finding, Shortfall, Verdict, worst};
use crate::check::script::Script;
use crate::check::trial::Trial;

/// Words that mark a line of standard output as a complaint.
const COMPLAINTS: [&str; 7] = ["error", "invalid", "fail", "must", "cannot", "can't", "could not"];

/// What a program does with an invalid file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Answer {
    Exits,
    /// It complains, but shows the menu before or after that.
    GoesOn,
    Accepts,
    /// It crashes or is stopped, having complained or not.
    Breaks {
        has_complained: bool,
    },
}

/// A run on an invalid file.
#[derive(Debug)]
pub(super) struct Refusal {
    flaw: Flaw,
    /// The fault, as the start of a sentence.
    subject: String,
    answer: Answer,
    has_stderr: bool,
    evidence: Finding,
}

/// The runs that lead out by a file that the brief calls invalid, or by missing arguments.
pub(super) fn ways_out(trial: &Trial) -> Vec<Script> {
    // A file that is accepted has lost a check for that, whatever it then does to memory.
    let refusals = refusals(trial).unwrap_or_default().iter();
    let cases = cases(trial).unwrap_or_default().into_iter().zip(refusals);
    let is_way_out =
        |refusal: &Refusal| refusal.flaw != Flaw::Inferred && refusal.answer == Answer::Exits;
    cases.filter(|(_, refusal)| is_way_out(refusal)).map(|((.., script), _)| script).collect()
}

/// Why Parlour refuses the files of `script`.
fn reason(script: &Script) -> Option<String> {
    let text = |place: usize| {
        script.files.iter().find(|(name, _)| name == FILES[place]).map(|(_, text)| text.as_str())
    };
    let error = text(0)?.parse::<Board>().err().or_else(|| text(1)?.parse::<Missiles>().err())?;
    Some(error.to_string())
}

/// Runs one case, as far as the first turn if the program lets it.
fn try_case(trial: &Trial, opening: &Opening, (flaw, subject, files): Case) -> Refusal {
    let mut player =
        Player::open_with(&trial.program, &opening.dialect, &first_layout(trial), &files);
    let complains = |player: &Player| {
        let own = player.screen.beyond(&opening.text);
        own.iter().any(|line| {
            has_any(line, &COMPLAINTS) || player.run.all().any(|reply| reply.err.contains(line))
        })
    };
    let has_exited = player.run.state().has_exited();
    if player.run.is_waiting() && !complains(&player) {
        player.send(PLAY);
    }
    let answer = match (player.run.state().is_mishap(), complains(&player)) {
        _ if has_exited => Answer::Exits,
        (true, has_complained) => Answer::Breaks { has_complained },
        (false, true) => Answer::GoesOn,
        (false, false) => Answer::Accepts,
    };
    let has_stderr = player.run.all().any(|reply| !reply.err.trim().is_empty());
    let evidence = reason(&files)
        .into_iter()
        .fold(player.blame(""), |finding, reason| finding.exhibit("Parlour says", reason));
    Refusal { flaw, subject, answer, has_stderr, evidence }
}

/// Runs every case, once.
fn refusals<'t>(trial: &'t Trial) -> Result<&'t [Refusal], Shortfall> {
    let run = || {
        let (cases, opening) = (cases(trial)?, dialect::opening(trial)?);
        Ok(cases.into_iter().map(|case| try_case(trial, opening, case)).collect())
    };
    trial.try_once(run).map(Vec::as_slice)
}

impl Refusal {
    /// Fails with a summary that goes on from the fault in the file.
    fn fail(&self, predicate: &str) -> Verdict {
        let summary = format!("{} {predicate}. {}", self.subject, self.evidence.summary);
        Finding { summary: summary.trim_end().to_owned(), ..self.evidence.clone() }.fail()
    }
}

/// Each file with this flaw is seen to be invalid.
pub(super) fn refuses(trial: &Trial, flaw: Flaw) -> Verdict {
    let mut flawed = refusals(trial)?.iter().filter(|one| one.flaw == flaw).peekable();
    if flawed.peek().is_none() {
        return trial.needs("ship.location");
    }
    flawed.try_for_each(|one| match one.answer {
        Answer::Accepts => one.fail("is accepted"),
        Answer::Breaks { has_complained: false } => one.fail("isn't refused safely"),
        _ => Ok(()),
    })
}

/// The files that the brief calls invalid and the program sees to be. Skips the calling check if
/// there are none.
fn noticed<'t>(trial: &'t Trial) -> Result<Vec<&'t Refusal>, Shortfall> {
    let is_noticed = |one: &&Refusal| {
        one.flaw != Flaw::Inferred
            && !matches!(one.answer, Answer::Accepts | Answer::Breaks { has_complained: false })
    };
    let noticed: Vec<&Refusal> = refusals(trial)?.iter().filter(is_noticed).collect();
    if noticed.is_empty() { trial.needs("files.missing").map(|()| noticed) } else { Ok(noticed) }
}

/// Each of those ends the program at once.
pub(super) fn stop(trial: &Trial) -> Verdict {
    noticed(trial)?.into_iter().try_for_each(|one| match one.answer {
        Answer::Exits => Ok(()),
        Answer::GoesOn => one.fail("gets an error, but the menu is shown all the same"),
        _ => one.fail("gets an error, but no safe exit"),
    })
}

/// Each of those gets something on standard error.
pub(super) fn on_stderr(trial: &Trial) -> Verdict {
    let silent = noticed(trial)?.into_iter().find(|one| !one.has_stderr);
    silent
        .map_or(Ok(()), |one| one.fail("gets no error on standard error"))
        .map_err(|shortfall| shortfall.caused_by("It takes fprintf(stderr, …), and not printf."))
}

/// No argument, and only one. The brief doesn't say what they get, but a crash is never right.
pub(super) fn arguments(trial: &Trial) -> Verdict {
    trial.needs("files.valid")?;
    let valid = script(&first_layout(trial).lines(), "\n");
    worst((0..FILES.len()).map(|count| {
        let run = trial.program.run(&Script {
            arguments: valid.arguments[..count].to_vec(),
            files: valid.files[..count].to_vec(),
            ..Script::default()
        });
        let finding = run
            .blame(format!("With {count} of its two arguments, it doesn't exit with a message."));
        match run.state() {
            state if state.is_mishap() => Finding {
                summary: format!("With {count} of its two arguments, it {state}."),
                ..finding
            }
            .cause("argc isn't tested before argv is used.")
            .fail(),
            state if state.has_exited() && !run.last().both().trim().is_empty() => Ok(()),
            _ => finding.note(),
        }
    }))
}
