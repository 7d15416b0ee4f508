//! The checks on which boards are printed, and how.

use super::checks::Check;
use super::crowd;
use super::drawn::version;
use super::excerpts::near_difference;
use super::model::Model;
use super::observed::Observed;
use super::scenario::{Field, Tiles, printed};
use super::simulation::Simulation;
use super::sizes;
use super::valid::{prints_boards, simple};
use crate::check::checker::Checker;
use crate::check::finding::{Finding, Shortfall, Verdict};
use crate::picture::{ColourMode, write_digits};

/// A wrong schedule: the turns that it prints, given the number of turns and the interval.
type Schedule = fn(usize, usize) -> Vec<usize>;

/// The usual wrong schedules, each with the checks that it breaks.
#[rustfmt::skip]
const SCHEDULES: [(Schedule, &[Check], &str); 13] = [
    (|turns, interval| (0..=turns).step_by(interval).collect(), &[Check::OutputLast], "The loop runs up to the number of turns itself, and prints only multiples of the interval. With turn 0, N turns are N - 1 moves."),
    (|turns, _| vec![0, turns - 1], &[Check::OutputInterval], "The interval is ignored."),
    (|turns, _| vec![turns - 1], &[Check::OutputInterval, Check::OutputFirst], "Only the last board is printed."),
    (|_, _| vec![0], &[Check::OutputInterval, Check::OutputLast], "Only the first board is printed."),
    (|turns, interval| (0..turns).step_by(interval).collect(), &[Check::OutputLast], "The last turn is printed only when it is a multiple of the interval."),
    (|turns, interval| (0..turns).step_by(interval).chain([turns - 1]).collect(), &[Check::OutputLast], "The last turn is printed twice when it is a multiple of the interval."),
    (|turns, interval| printed(turns + 1, interval), &[Check::OutputLast], "The robots move once too often. With turn 0, N turns are N - 1 moves."),
    (|turns, interval| (0..turns).step_by(interval).chain([turns]).collect(), &[Check::OutputLast], "The last board is printed after one move too many."),
    (|turns, interval| printed(turns - 1, interval), &[Check::OutputLast], "The robots move once too seldom."),
    (|turns, interval| (0..turns).filter(|turn| *turn == 0 || (turn + 1) % interval == 0 || *turn == turns - 1).collect(), &[Check::OutputInterval], "The turns are counted from 1, so each board comes one move early."),
    (|turns, interval| [0].into_iter().chain(printed(turns, interval).iter().map(|turn| turn + 1)).collect(), &[Check::OutputInterval], "After the initial board, the loop counts its first move as turn 0, so each board comes one move late."),
    (|turns, _| (0..turns).collect(), &[Check::OutputInterval], "The interval is ignored."),
    (|turns, interval| printed(turns, interval)[1..].iter().map(|turn| turn - 1).collect(), &[Check::OutputFirst], "Turn 0 isn't printed."),
];

/// Runs the crowd with each interval, once.
fn schedules<'t>(checker: &'t Checker) -> Result<&'t [Simulation], Shortfall> {
    let run = || {
        let (turns, intervals) = sizes::schedule(version(checker));
        let scenario = crowd::crowd(checker)?.simulation.scenario.with(Field::Turns, turns);
        Ok(intervals
            .map(|interval| Simulation::run(checker, scenario.with(Field::Interval, interval)))
            .into())
    };
    checker.try_once(run).map(Vec::as_slice)
}

/// Tells whether `simulation` has the boards that the program itself prints for `turns`, given `every` board.
fn has_turns(simulation: &Simulation, every: &Observed, turns: &[usize]) -> bool {
    let boards = &simulation.boards.list;
    boards.len() == turns.len()
        && turns
            .iter()
            .zip(boards)
            .all(|(turn, board)| every.at(*turn).is_none_or(|own| own == board))
}

/// Tells whether `simulation` has, in their places, the boards that `check` is about.
fn meets(simulation: &Simulation, every: &Observed, check: Check) -> bool {
    let (turns, boards) = (simulation.scenario.printed_turns(), &simulation.boards.list);
    let is_at = |board: Option<&Tiles>, turn: usize| {
        board.is_some_and(|board| every.at(turn) == Some(board))
    };
    match check {
        Check::OutputFirst => is_at(boards.first(), 0),
        Check::OutputLast => is_at(boards.last(), turns[turns.len() - 1]),
        _ => turns[..turns.len() - 1]
            .iter()
            .enumerate()
            .all(|(place, turn)| is_at(boards.get(place), *turn)),
    }
}

/// Judges `check` on the schedule. It needs no rules of movement, as each board is looked up among
/// those that the same program prints with an interval of 1.
fn judge(checker: &Checker, check: Check) -> Verdict {
    let crowd = &crowd::crowd(checker)?.simulation;
    let (all, every) = (schedules(checker)?.iter().chain([crowd]), &Observed::of(crowd));
    let Some(wrong) = all.clone().find(|one| !has_turns(one, every, &one.scenario.printed_turns()))
    else {
        return Ok(());
    };
    let turns = |schedule: Schedule, one: &Simulation| {
        schedule(one.scenario[Field::Turns], one.scenario[Field::Interval])
    };
    let known = SCHEDULES.iter().find(|(schedule, ..)| {
        all.clone().all(|one| has_turns(one, every, &turns(*schedule, one)))
    });
    let is_met = |check: Check| all.clone().all(|one| meets(one, every, check));
    let guessed =
        [if is_met(Check::OutputInterval) { Check::OutputLast } else { Check::OutputInterval }];
    if !known.map_or(&guessed[..], |(_, checks, _)| checks).contains(&check) {
        return if known.is_some() || is_met(check) {
            Ok(())
        } else {
            checker.skip_for(guessed[0])
        };
    }
    wrong.has_boards(checker)?;
    let listed =
        |turns: Vec<usize>| turns.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    let looked_up = || wrong.boards.list.iter().map(|board| every.turn_of(board)).collect();
    let expected = listed(wrong.scenario.printed_turns());
    let finding =
        match known.map(|(schedule, ..)| turns(*schedule, wrong)).or_else(looked_up).map(listed) {
            Some(found) => wrong
                .start_finding(format!(
                    "It prints turns {found}, and should print turns {expected}."
                ))
                .difference(&expected, &found),
            None => wrong.start_finding(format!(
                "Its {} boards aren't those of turns {expected}.",
                wrong.boards.list.len()
            )),
        };
    finding.cause_if(known.map(|(.., cause)| cause)).fail()
}

/// Nothing has moved on the first board.
pub(super) fn first(checker: &Checker) -> Verdict {
    let crowd = crowd::crowd(checker)?;
    let Some(model) =
        crowd.model().filter(|model| model.moves_first && crowd.simulation.boards.list.len() > 1)
    else {
        return judge(checker, Check::OutputFirst);
    };
    let finding = crowd::divergence_by_turn(
        &crowd.simulation,
        Model { moves_first: false, ..model },
        "The first board isn't the initial state",
    );
    let finding = finding.unwrap_or_else(|| {
        crowd.simulation.start_finding("The first board isn't the initial state.")
    });
    finding.cause("The robots move before the first board is printed. Print turn 0 first.").fail()
}

/// The multiples of the interval.
pub(super) fn interval(checker: &Checker) -> Verdict {
    judge(checker, Check::OutputInterval)
}

/// The last turn.
pub(super) fn last(checker: &Checker) -> Verdict {
    judge(checker, Check::OutputLast)
}

/// The screen grows with the number of boards, and has as much for the few as they account for.
pub(super) fn screen(checker: &Checker) -> Verdict {
    let (many, simulations) = (&crowd::crowd(checker)?.simulation, schedules(checker)?);
    let counts = |simulation: &Simulation| (simulation.boards.list.len(), simulation.screen_lines);
    for few in simulations {
        let ((boards, lines), (more_boards, more_lines)) = (counts(few), counts(many));
        let each = more_lines.saturating_sub(lines).checked_div(more_boards.saturating_sub(boards));
        let finding =
            |summary: &str| few.start_finding(summary).section("It prints", &few.run.last().out);
        if boards == 0 {
            return checker.skip_for(Check::OutputInterval);
        } else if lines < boards || each == Some(0) || few.screen_bytes < few.scenario.tiles() {
            return finding(&format!("The screen doesn't get each of the {boards} boards.")).fail();
        } else if each.is_some_and(|each| lines + each / 2 < each * boards) {
            return finding(&format!("The screen gets fewer than the file's {boards} boards."))
                .fail();
        }
    }
    Ok(())
}

/// The file is laid out as Parlour's or the reference's. Unless it has the reference's boards, only
/// the first is compared, whatever its tiles.
pub(super) fn layout(checker: &Checker) -> Verdict {
    prints_boards(checker)?;
    let simulation = simple(checker)?;
    let (Some((_, found)), Some(world)) = (&simulation.file, simulation.scenario.world()) else {
        return checker.skip_for(Check::OutputFile);
    };
    let Some(reference) = checker.reference() else {
        let mut board = Vec::new();
        let _ = write_digits(world.board(), ColourMode::Plain, &mut board);
        return starts_alike(
            simulation,
            &String::from_utf8_lossy(&board.repeat(2)),
            2,
            "Parlour's",
        );
    };
    let settled = Simulation::of(reference, simulation.scenario);
    let Some((_, expected)) = &settled.file else {
        return Err(Shortfall::unseen("the reference writes no board into a file"));
    };
    if settled.boards.list != simulation.boards.list {
        starts_alike(simulation, expected, settled.boards.list.len(), "the reference's")
    } else if expected == found {
        Ok(())
    } else {
        let (expected, found) = near_difference(expected, found);
        other_layout(simulation, "the reference's").difference(&expected, &found).fail()
    }
}

/// Fails unless the file of `simulation` has the separators and headings of the first of the `boards`
/// in the `expected` file, which is that of `whose`.
fn starts_alike(simulation: &Simulation, expected: &str, boards: usize, whose: &str) -> Verdict {
    let length = expected.chars().count() / boards.max(1) + 1;
    let alike = |text: &str| -> String {
        text.chars().map(|c| if c.is_ascii_digit() { '1' } else { c }).take(length).collect()
    };
    let found = simulation.file.as_ref().map_or("", |(_, text)| text);
    let (expected, found) = (alike(expected), alike(found));
    if expected.starts_with(&found) {
        return Ok(());
    }
    let (expected, found) = near_difference(&expected, &found);
    let title = "First difference, with every digit shown as 1";
    other_layout(simulation, whose).difference_at(title, &expected, &found).fail()
}

/// Starts the finding that the file's layout isn't that of `whose`.
fn other_layout(simulation: &Simulation, whose: &str) -> Finding {
    simulation
        .start_finding(format!("The output file has other separators or headings than {whose}."))
}
