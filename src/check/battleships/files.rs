//! The checks on invalid files. Whether one is refused, and how, are judged apart.

use std::collections::HashMap;

use super::checks::Check;
use super::dialect::{self, Startup, first_layout};
use super::invalid::{Case, Flaw, cases};
use super::layout::FILES;
use super::placing;
use super::player::{PLAY, Player};
use super::screen::has_any;
use crate::battleships::{Board, Missiles};
use crate::check::ansi::plain;
use crate::check::checker::Checker;
use crate::check::finding::{Finding, Shortfall, Verdict, worst};
use crate::check::script::Script;

/// Words that mark a line of standard output as a complaint.
const COMPLAINTS: [&str; 7] = ["error", "invalid", "fail", "must", "cannot", "can't", "could not"];

/// What a program does with an invalid file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Answer {
    Exits,
    /// It complains and plays no game, but shows the menu before or after that.
    ShowsMenu,
    PlaysOn,
    Accepts,
    /// It crashes or is stopped, having complained or not.
    Breaks {
        has_complained: bool,
    },
}

/// A run on an invalid file.
#[derive(Debug)]
pub(super) struct Refusal {
    case: Case,
    answer: Answer,
    has_stderr: bool,
    evidence: Finding,
}

/// The runs that lead out by a file that the brief calls invalid.
pub(super) fn exit_paths(checker: &Checker) -> Vec<Script> {
    // A file that is accepted has lost a check for that, whatever it then does to memory.
    let is_way_out =
        |one: &&Refusal| one.case.flaw != Flaw::Inferred && one.answer == Answer::Exits;
    refusals(checker)
        .unwrap_or_default()
        .iter()
        .filter(is_way_out)
        .map(|one| one.case.files.clone())
        .collect()
}

/// Why Parlour refuses the files of `script`.
fn reason(script: &Script) -> Option<String> {
    let text = |place: usize| {
        script.files.iter().find(|(name, _)| name == FILES[place]).map(|(_, text)| text.as_str())
    };
    let error = text(0)?.parse::<Board>().err().or_else(|| text(1)?.parse::<Missiles>().err())?;
    Some(error.to_string())
}

/// Gives the program `files`, and plays as far as the first turn if it can.
fn answer<'a>(checker: &Checker<'a>, opening: &Startup, files: &Script) -> (Answer, Player<'a>) {
    let mut player =
        Player::open_with(checker.program(), &opening.dialect, &first_layout(checker), files);
    let complains = |player: &Player| {
        let is_on_stderr = |line: &String| player.run.all().any(|reply| reply.err.contains(line));
        player
            .screen
            .beyond(&opening.text)
            .iter()
            .any(|line| has_any(line, &COMPLAINTS) || is_on_stderr(line))
    };
    if player.run.state().has_exited() {
        return (Answer::Exits, player);
    }
    let complains_at_once = complains(&player);
    if player.run.is_waiting() {
        player.send(PLAY);
    }
    let answer = match (player.run.state().is_abnormal(), complains_at_once || complains(&player)) {
        (true, has_complained) => Answer::Breaks { has_complained },
        (false, true) if player.is_playing() => Answer::PlaysOn,
        (false, true) => Answer::ShowsMenu,
        (false, false) => Answer::Accepts,
    };
    (answer, player)
}

/// Runs one case.
fn try_case(checker: &Checker, opening: &Startup, case: Case) -> Refusal {
    let (answer, player) = answer(checker, opening, &case.files);
    let has_stderr = player.run.all().any(|reply| !reply.err.trim().is_empty());
    let shown = if answer == Answer::Accepts || answer == Answer::Exits {
        player.start_finding("")
    } else {
        with_opening(&player)
    };
    let evidence = reason(&case.files)
        .into_iter()
        .fold(shown, |finding, reason| finding.section("Parlour says", reason));
    Refusal { case, answer, has_stderr, evidence }
}

/// Starts a finding that also shows what the program printed before its first wait.
fn with_opening(player: &Player) -> Finding {
    let finding = player.start_finding("");
    if player.run.replies.is_empty() {
        finding
    } else {
        finding.section("At its start it prints", plain(&player.run.opening.both()))
    }
}

/// Runs every case whose control the program takes, once.
fn refusals<'t>(checker: &'t Checker) -> Result<&'t [Refusal], Shortfall> {
    let run = || {
        let (cases, opening, mut taken) =
            (cases(checker)?, dialect::started(checker)?, HashMap::new());
        let is_taken = |control: &Script| {
            !matches!(
                answer(checker, opening, control).0,
                Answer::Exits | Answer::ShowsMenu | Answer::PlaysOn
            )
        };
        let fair = cases.into_iter().filter(|case| {
            *taken.entry(case.control.files.clone()).or_insert_with(|| is_taken(&case.control))
        });
        Ok(fair.map(|case| try_case(checker, opening, case)).collect())
    };
    checker.try_once(run).map(Vec::as_slice)
}

impl Refusal {
    /// Fails with a summary that goes on from the fault in the file.
    fn fail(&self, predicate: &str) -> Verdict {
        self.evidence.clone().led_by(&format!("{} {predicate}.", self.case.subject)).fail()
    }
}

/// Each file with this flaw is seen to be invalid, and isn't played.
pub(super) fn refuses(checker: &Checker, flaw: Flaw) -> Verdict {
    let flawed: Vec<&Refusal> =
        refusals(checker)?.iter().filter(|one| one.case.flaw == flaw).collect();
    if flawed.is_empty() && flaw == Flaw::Fit {
        checker.needs(Check::ShipLocation).and_then(|()| checker.needs(Check::ShipLength))?;
    }
    flawed
        .first()
        .ok_or_else(|| Shortfall::unseen("the same files are refused without the fault"))?;
    let verdict = worst(flawed.into_iter().map(|one| match one.answer {
        Answer::Accepts => one.fail("is accepted"),
        Answer::Breaks { has_complained: false } => one.fail("isn't refused safely"),
        Answer::PlaysOn if flaw == Flaw::Inferred => one.fail("gets an error, but is played"),
        Answer::PlaysOn | Answer::Breaks { .. } if flaw != Flaw::Inferred => {
            checker.skip_for(Check::FilesStop)
        }
        _ => Ok(()),
    }));
    let is_misread = || checker.fails(Check::ShipLocation) && placing::bodies(checker).is_ok();
    if verdict.is_err() && matches!(flaw, Flaw::Location | Flaw::Fit) && is_misread() {
        checker.skip_for(Check::ShipLocation)
    } else {
        verdict
    }
}

/// The files that the brief calls invalid and the program sees to be. Skips the calling check if
/// there are none.
fn noticed<'t>(checker: &'t Checker) -> Result<Vec<&'t Refusal>, Shortfall> {
    let is_noticed = |one: &&Refusal| {
        one.case.flaw != Flaw::Inferred
            && !matches!(one.answer, Answer::Accepts | Answer::Breaks { has_complained: false })
    };
    let noticed: Vec<&Refusal> = refusals(checker)?.iter().filter(is_noticed).collect();
    if noticed.is_empty() { checker.skip_for(Check::FilesMissing) } else { Ok(noticed) }
}

/// Each of those ends the program at once.
pub(super) fn stop(checker: &Checker) -> Verdict {
    noticed(checker)?.into_iter().try_for_each(|one| match one.answer {
        Answer::Exits => Ok(()),
        Answer::ShowsMenu => one.fail("gets an error, but the menu is shown all the same"),
        Answer::PlaysOn => one.fail("gets an error, but the game is played all the same"),
        _ => one.fail("gets an error, but no safe exit"),
    })
}

/// Each of those gets something on standard error.
pub(super) fn on_stderr(checker: &Checker) -> Verdict {
    let silent = noticed(checker)?.into_iter().find(|one| !one.has_stderr);
    silent
        .map_or(Ok(()), |one| one.fail("gets no error on standard error"))
        .map_err(|shortfall| shortfall.caused_by("It takes fprintf(stderr, …), and not printf."))
}
