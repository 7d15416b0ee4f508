//! The checks on which boards are printed, and how.

use super::crowd;
use super::job::Job;
use super::model::Model;
use super::scene::{Field, Scene, Tiles};
use super::scenes::CROWD_TURNS;
use super::valid::{prints_boards, simple};
use crate::check::finding::{Finding, Shortfall, Verdict};
use crate::check::trial::Trial;
use crate::picture::{Ink, write_digits};

/// The turns of the runs that show the schedule.
const TURNS: usize = CROWD_TURNS - 2;
/// Their intervals: one that divides the turns, one that divides the last turn, and one that does neither.
const INTERVALS: [usize; 3] = [4, 5, 7];

/// A wrong schedule: the turns that it prints, given the number of turns and the interval.
type Schedule = fn(usize, usize) -> Vec<usize>;

/// The usual wrong schedules, each with the check that it breaks.
#[rustfmt::skip]
const SCHEDULES: [(Schedule, &str, &str); 9] = [
    (|turns, interval| (0..turns).step_by(interval).collect(), "output.last", "The last turn is printed only when it is a multiple of the interval."),
    (|turns, interval| (0..turns).step_by(interval).chain([turns - 1]).collect(), "output.last", "The last turn is printed twice when it is a multiple of the interval."),
    (|turns, interval| usual(turns + 1, interval), "output.last", "The robots move once too often. With turn 0, N turns are N - 1 moves."),
    (|turns, interval| (0..turns).step_by(interval).chain([turns]).collect(), "output.last", "The last board is printed after one move too many."),
    (|turns, interval| usual(turns - 1, interval), "output.last", "The robots move once too seldom."),
    (|turns, interval| (0..turns).filter(|turn| *turn == 0 || (turn + 1) % interval == 0 || *turn == turns - 1).collect(), "output.interval", "The turns are counted from 1, so each board comes one move early."),
    (|turns, interval| [0].into_iter().chain(usual(turns, interval).iter().map(|turn| turn + 1)).collect(), "output.interval", "After the initial board, the loop counts its first move as turn 0, so each board comes one move late."),
    (|turns, _| (0..turns).collect(), "output.interval", "The interval is ignored."),
    (|turns, interval| usual(turns, interval)[1..].iter().map(|turn| turn - 1).collect(), "output.first", "Turn 0 isn't printed."),
];

/// The turns that Parlour prints.
fn usual(turns: usize, interval: usize) -> Vec<usize> {
    Scene([20, 20, 1, 1, 10, turns, interval]).printed_turns()
}

/// Runs the crowd with each interval, once.
fn schedules<'t>(trial: &'t Trial) -> Result<&'t [Job], Shortfall> {
    let run = || {
        let scene = crowd::crowd(trial)?.job.scene.with(Field::Turns, TURNS);
        Ok(INTERVALS.map(|interval| Job::run(trial, scene.with(Field::Interval, interval))).into())
    };
    trial.try_once(run).map(Vec::as_slice)
}

/// Tells whether `job` has the boards that the program itself prints for `turns`, given `every` board.
fn has_turns(job: &Job, every: &[Tiles], turns: &[usize]) -> bool {
    job.boards.list.len() == turns.len()
        && turns
            .iter()
            .zip(&job.boards.list)
            .all(|(turn, board)| every.get(*turn).is_none_or(|own| own == board))
}

/// Judges the check `id` on the schedule. It needs no rules of movement, as each board is looked up
/// among those that the same program prints with an interval of 1.
fn judge(trial: &Trial, id: &str) -> Verdict {
    let crowd = &crowd::crowd(trial)?.job;
    let (jobs, every) = (schedules(trial)?.iter().chain([crowd]), &crowd.boards.list);
    let Some(job) = jobs.clone().find(|job| !has_turns(job, every, &job.scene.printed_turns()))
    else {
        return Ok(());
    };
    let gives = |schedule: Schedule| {
        jobs.clone().all(|job| {
            has_turns(job, every, &schedule(job.scene[Field::Turns], job.scene[Field::Interval]))
        })
    };
    let known = SCHEDULES.iter().find(|(schedule, ..)| gives(*schedule));
    let starts_rightly = |job: &Job| {
        let turns = job.scene.printed_turns();
        turns[..turns.len() - 1].iter().enumerate().all(|(place, turn)| {
            job.boards.list.get(place).is_some_and(|board| every.get(*turn) == Some(board))
        })
    };
    let charged = known.map_or(
        if jobs.clone().all(starts_rightly) { "output.last" } else { "output.interval" },
        |(_, check, _)| check,
    );
    if charged != id {
        return Ok(());
    }
    job.has_boards(trial)?;
    let listed = |turns: Vec<String>| turns.join(", ");
    let turn_of = |board: &Tiles| {
        every.iter().position(|own| own == board).map_or("?".to_owned(), |turn| turn.to_string())
    };
    let (expected, found) = (
        listed(job.scene.printed_turns().iter().map(usize::to_string).collect()),
        listed(job.boards.list.iter().map(turn_of).collect()),
    );
    job.blame(format!("It prints turns {found}, and should print turns {expected}."))
        .difference(&expected, &found)
        .cause_if(known.map(|(.., cause)| cause))
        .fail()
}

/// Nothing has moved on the first board.
pub(super) fn first(trial: &Trial) -> Verdict {
    let crowd = crowd::crowd(trial)?;
    let Some(model) = crowd.model().filter(|model| model.moves_first) else {
        return judge(trial, "output.first");
    };
    let finding = crowd::departure_by_turn(
        &crowd.job,
        Model { moves_first: false, ..model },
        "The first board isn't the initial state",
    );
    finding.map_or(Ok(()), |finding| {
        finding
            .cause("The robots move before the first board is printed. Print turn 0 first.")
            .fail()
    })
}

/// The multiples of the interval.
pub(super) fn interval(trial: &Trial) -> Verdict {
    judge(trial, "output.interval")
}

/// The last turn.
pub(super) fn last(trial: &Trial) -> Verdict {
    judge(trial, "output.last")
}

/// The screen grows with the number of boards, and has as much for the few as they account for.
pub(super) fn screen(trial: &Trial) -> Verdict {
    let (many, jobs) = (&crowd::crowd(trial)?.job, schedules(trial)?);
    let counts = |job: &Job| (job.boards.list.len(), job.screen_lines);
    for few in jobs {
        let ((boards, lines), (more_boards, more_lines)) = (counts(few), counts(many));
        let each = more_lines.saturating_sub(lines).checked_div(more_boards.saturating_sub(boards));
        let finding =
            |summary: &str| few.blame(summary).exhibit("The screen starts", &few.run.last().out);
        if lines < boards || each == Some(0) {
            return finding(&format!(
                "The screen doesn't get something for each of the {boards} boards."
            ))
            .fail();
        } else if each.is_some_and(|each| lines + each / 2 < each * boards) {
            return finding(&format!("The screen gets fewer than the file's {boards} boards."))
                .fail();
        }
    }
    Ok(())
}

/// The file's first board is laid out as Parlour's, whatever its tiles.
pub(super) fn layout(trial: &Trial) -> Verdict {
    prints_boards(trial)?;
    let job = simple(trial)?;
    let (Some((_, found)), Some(world)) = (&job.file, job.scene.world()) else {
        return trial.needs("output.file");
    };
    let mut expected = Vec::new();
    let _ = write_digits(world.board(), Ink::Plain, &mut expected);
    let alike = |text: &str| {
        text.chars()
            .map(|c| if c.is_ascii_digit() { '1' } else { c })
            .take(expected.len() + 1)
            .collect::<String>()
    };
    let (expected, found) = (alike(&String::from_utf8_lossy(&expected.repeat(2))), alike(found));
    if expected.starts_with(&found) {
        return Ok(());
    }
    let finding: Finding =
        job.blame("The output file has other separators or headings than Parlour's.");
    finding.difference_at("First difference, with every digit shown as 1", &expected, &found).note()
}
