//! The checks on where the robots start and how they move.

use super::checks::Check;
use super::crowd::{Crowd, crowd, divergence, divergence_by_turn, model};
use super::drawn::{assured, scenarios, version};
use super::model::{Model, Placing};
use super::observed::Observed;
use super::scenario::{Field, Scenario};
use super::simulation::Simulation;
use super::sizes::{self, Proportion};
use super::valid;
use super::wrong_rules::Explanation;
use crate::check::checker::Checker;
use crate::check::finding::{Finding, Shortfall, Verdict};
use crate::robots::InitType;

/// The turns of the long run, for a program that would print a board for each.
const MODEST_TURNS: usize = 100;

/// Judges `check` by the crowd. Boards that no known rules give are charged to it if they first go
/// wrong at one of `turns`.
fn judge(checker: &Checker, check: Check, lead: &str, turns: std::ops::Range<usize>) -> Verdict {
    let Crowd { simulation, explanation, .. } = crowd(checker)?;
    if let Some(Explanation { model, mistakes }) = explanation {
        let Some(mistake) = mistakes.iter().find(|mistake| mistake.check == check) else {
            return if model.leaves_a_trail() {
                Ok(())
            } else {
                checker.skip_for(Check::MoveOrder)
            };
        };
        let finding = divergence_by_turn(simulation, mistake.undone(*model), lead);
        return finding
            .unwrap_or_else(|| simulation.start_finding(lead))
            .cause(&mistake.cause)
            .fail();
    }
    let observed = Observed::of(simulation);
    let (model, departs) = Explanation::nearest(&observed);
    // Without the first move's board, nothing tells a wrong start from a wrong turning.
    let departs = if observed.at(1).is_some() { departs } else { 0 };
    match divergence_by_turn(simulation, model, lead) {
        Some(finding) if turns.contains(&departs) => finding.fail(),
        Some(_) if departs >= turns.end => Ok(()),
        _ if check == Check::RobotsPlace => {
            simulation.has_boards(checker).and(checker.skip_for(Check::OutputShape))
        }
        _ => checker.skip_for(Check::RobotsPlace),
    }
}

/// The robots start where the brief's draws put them.
pub(super) fn place(checker: &Checker) -> Verdict {
    judge(checker, Check::RobotsPlace, "The robots don't start as the brief's draws say", 0..2)
}

/// A robot moves, rotates and paints.
pub(super) fn order(checker: &Checker) -> Verdict {
    judge(checker, Check::MoveOrder, "A turn doesn't go as the brief says", 2..2)
}

/// Each colour rotates a robot by its angle.
pub(super) fn rotate(checker: &Checker) -> Verdict {
    judge(checker, Check::MoveRotate, "The robots take wrong turnings", 2..usize::MAX)
}

/// Tells whether the program prints the turns that Parlour does.
fn keeps_schedule(checker: &Checker) -> bool {
    [Check::OutputFirst, Check::OutputInterval, Check::OutputLast]
        .into_iter()
        .all(|id| checker.holds(id))
}

/// Runs `scenario`, and compares its boards with those of the program's own rules.
pub(super) fn follows(checker: &Checker, scenario: Scenario, lead: &str) -> Verdict {
    let model = model(checker)?;
    if !keeps_schedule(checker) {
        let simulation = Simulation::run(
            checker,
            scenario
                .with(
                    Field::Turns,
                    scenario[Field::Turns].min(sizes::turns(version(checker), MODEST_TURNS)),
                )
                .with(Field::Interval, 1),
        );
        return simulation
            .has_boards(checker)
            .and(divergence_by_turn(&simulation, model, lead).map_or(Ok(()), Finding::fail));
    }
    let (simulation, turns) = (Simulation::run(checker, scenario), scenario.printed_turns());
    simulation.has_boards(checker)?;
    if simulation.boards.list.len() != turns.len() {
        return simulation
            .start_finding(format!(
                "{lead}: it prints {} boards, and should print {}.",
                simulation.boards.list.len(),
                turns.len()
            ))
            .fail();
    }
    divergence(&simulation, model, &turns, lead).map_or(Ok(()), Finding::fail)
}

/// One robot, for nearly as long as a run may last, on each kind of floor that is laid rightly. Under
/// other rules or on another floor it may reach an edge, so then a difference proves nothing.
pub(super) fn long(checker: &Checker) -> Verdict {
    if let Some(wide) = &crowd(checker)?.on_wide_board {
        let lead = "The rules hold on a square board, but not on a wide one";
        let finding = divergence_by_turn(wide, model(checker)?, lead)
            .unwrap_or_else(|| wide.run.start_finding(lead));
        return checker.excused_by(Check::MoveWrap, finding.fail());
    }
    let mistakes = crowd(checker)?.explanation.iter().flat_map(|explanation| &explanation.mistakes);
    let doubt = mistakes.map(|mistake| mistake.check).next().unwrap_or(Check::FloorRandom);
    let has_no_robot = model(checker)?.placing.robots(valid::simple_scenario(checker)).is_empty();
    checker
        .excused_by(doubt, if has_no_robot { checker.skip_for(doubt) } else { runs_long(checker) })
}

/// Does those runs.
fn runs_long(checker: &Checker) -> Verdict {
    let floors = [
        (InitType::Checkerboard, Check::FloorCheckerboard),
        (InitType::AllWhite, Check::FloorWhite),
    ];
    let laid =
        floors.into_iter().filter(|(_, check)| checker.holds(*check)).map(|(floor, _)| floor);
    [InitType::Random].into_iter().chain(laid).try_for_each(|floor| {
        let board_kind = valid::board_kind(checker, Proportion::Tall);
        let scenario =
            assured(scenarios(checker, &format!("long {floor}")).long(board_kind, floor));
        follows(checker, scenario, "A longer run goes wrong").map_err(|shortfall| match shortfall {
            Shortfall::Fail(finding) if floor != InitType::Random => {
                finding.cause_if(lacks_srand(checker, scenario)).into()
            }
            other => other,
        })
    })
}

/// Says so if the robots of `scenario` are drawn without a seed, which a random floor would hide.
fn lacks_srand(checker: &Checker, scenario: Scenario) -> Option<&'static str> {
    let model = Model { placing: Placing::NoSecondSrand, ..model(checker).ok()? };
    divergence_by_turn(&Simulation::run(checker, scenario.with(Field::Interval, 1)), model, "")
        .is_none()
        .then_some(
            "srand(seed) is called before the robots are placed only when the floor is random.",
        )
}
