//! The checks on where the robots start and how they move.

use super::checks::Check;
use super::crowd::{Crowd, crowd, departure, departure_by_turn, model};
use super::model::{Model, Placing};
use super::observed::Observed;
use super::scene::{Field, Scene};
use super::scenes::{self, Proportion};
use super::simulation::Simulation;
use super::valid;
use super::wrong_rules::Explanation;
use crate::check::finding::{Finding, Shortfall, Verdict};
use crate::check::trial::Trial;
use crate::robots::settings::TURNS;
use crate::robots::{Direction, InitType};

/// The turns of the long run, for a program that would print a board for each.
const MODEST_TURNS: usize = 100;

/// Judges `check` by the crowd. Boards that no known rules give are charged to it if they first go
/// wrong at one of `turns`.
fn judge(trial: &Trial, check: Check, lead: &str, turns: std::ops::Range<usize>) -> Verdict {
    let Crowd { simulation, explanation, .. } = crowd(trial)?;
    if let Some(Explanation { model, mistakes }) = explanation {
        let Some(mistake) = mistakes.iter().find(|mistake| mistake.check == check) else {
            return if model.leaves_a_trail() { Ok(()) } else { trial.skip_for(Check::MoveOrder) };
        };
        let finding = departure_by_turn(simulation, mistake.undone(*model), lead);
        return finding.unwrap_or_else(|| simulation.blame(lead)).cause(&mistake.cause).fail();
    }
    let observed = Observed::of(simulation);
    let (model, departs) = Explanation::nearest(&observed);
    // Without the first move's board, nothing tells a wrong start from a wrong turning.
    let departs = if observed.at(1).is_some() { departs } else { 0 };
    match departure_by_turn(simulation, model, lead) {
        Some(finding) if turns.contains(&departs) => finding.fail(),
        Some(_) if departs >= turns.end => Ok(()),
        _ if check == Check::RobotsPlace => {
            simulation.has_boards(trial).and(trial.skip_for(Check::OutputShape))
        }
        _ => trial.skip_for(Check::RobotsPlace),
    }
}

/// The robots start where the brief's draws put them.
pub(super) fn place(trial: &Trial) -> Verdict {
    judge(trial, Check::RobotsPlace, "The robots don't start as the brief's draws say", 0..2)
}

/// A robot moves, rotates and paints.
pub(super) fn order(trial: &Trial) -> Verdict {
    judge(trial, Check::MoveOrder, "A turn doesn't go as the brief says", 2..2)
}

/// Each colour rotates a robot by its angle.
pub(super) fn rotate(trial: &Trial) -> Verdict {
    judge(trial, Check::MoveRotate, "The robots take wrong turnings", 2..usize::MAX)
}

/// Turn 0 is the untouched floor.
pub(super) fn start(trial: &Trial) -> Verdict {
    let model = model(trial)?;
    let unpainted = Model { paints_start: false, ..model };
    let finding = departure_by_turn(
        &crowd(trial)?.simulation,
        unpainted,
        "Each robot paints the tile that it starts on",
    );
    finding.filter(|_| model.paints_start).map_or(Ok(()), |finding| {
        finding.cause("Many solutions do. Parlour's robots does too, given --paint-start.").note()
    })
}

/// The directions are numbered as Parlour's are.
pub(super) fn directions(trial: &Trial) -> Verdict {
    let Model { compass, .. } = model(trial)?;
    if compass == Direction::ALL {
        return Ok(());
    }
    let names = compass.map(|direction| direction.to_string()).join(", ");
    crowd(trial)?
        .simulation
        .blame(format!("Its directions 1 to 4 are {names}. The other checks allow for that."))
        .note()
}

/// Tells whether the program prints the turns that Parlour does.
fn keeps_schedule(trial: &Trial) -> bool {
    [Check::OutputFirst, Check::OutputInterval, Check::OutputLast]
        .into_iter()
        .all(|id| trial.holds(id))
}

/// Runs `scene`, and compares its boards with those of the program's own rules.
fn follows(trial: &Trial, scene: Scene, lead: &str) -> Verdict {
    let model = model(trial)?;
    if !keeps_schedule(trial) {
        let simulation = Simulation::run(
            trial,
            scene
                .with(Field::Turns, scene[Field::Turns].min(MODEST_TURNS))
                .with(Field::Interval, 1),
        );
        return simulation
            .has_boards(trial)
            .and(departure_by_turn(&simulation, model, lead).map_or(Ok(()), Finding::fail));
    }
    let (simulation, turns) = (Simulation::run(trial, scene), scene.printed_turns());
    simulation.has_boards(trial)?;
    if simulation.boards.list.len() != turns.len() {
        return simulation
            .blame(format!(
                "{lead}: it prints {} boards, and should print {}.",
                simulation.boards.list.len(),
                turns.len()
            ))
            .fail();
    }
    departure(&simulation, model, &turns, lead).map_or(Ok(()), Finding::fail)
}

/// One robot, for nearly as long as a run may last, on each kind of floor that is laid rightly. Under
/// other rules or on another floor it may reach an edge, so then a difference proves nothing.
pub(super) fn long(trial: &Trial) -> Verdict {
    if let Some(wide) = &crowd(trial)?.on_wide_board {
        let lead = "The rules hold on a square board, but not on a wide one";
        let finding =
            departure_by_turn(wide, model(trial)?, lead).unwrap_or_else(|| wide.run.blame(lead));
        return trial.excused_by(Check::MoveWrap, finding.fail());
    }
    let mistakes = crowd(trial)?.explanation.iter().flat_map(|explanation| &explanation.mistakes);
    let doubt = mistakes.map(|mistake| mistake.check).next().unwrap_or(Check::FloorRandom);
    let has_no_robot = model(trial)?.placing.robots(valid::simple_scene(trial)).is_empty();
    trial.excused_by(doubt, if has_no_robot { trial.skip_for(doubt) } else { runs_long(trial) })
}

/// Does those runs.
fn runs_long(trial: &Trial) -> Verdict {
    let floors = [
        (InitType::Checkerboard, Check::FloorCheckerboard),
        (InitType::AllWhite, Check::FloorWhite),
    ];
    let laid = floors.into_iter().filter(|(_, check)| trial.holds(*check)).map(|(floor, _)| floor);
    [InitType::Random].into_iter().chain(laid).try_for_each(|floor| {
        // Only on a random floor does a robot keep to one place for good.
        let turns = if floor == InitType::Random { TURNS.end() - 1 } else { MODEST_TURNS / 4 };
        let scene = scenes::lone(
            &mut trial.draw(&format!("long {floor}")),
            valid::stage(trial, Proportion::Tall),
            floor,
            turns,
        );
        follows(trial, scene.with(Field::Interval, turns / 3), "A longer run goes wrong").map_err(
            |shortfall| match shortfall {
                Shortfall::Fail(finding) if floor != InitType::Random => {
                    finding.cause_if(lacks_srand(trial, scene)).into()
                }
                other => other,
            },
        )
    })
}

/// Says so if the robots of `scene` are drawn without a seed, which a random floor would hide.
fn lacks_srand(trial: &Trial, scene: Scene) -> Option<&'static str> {
    let model = Model { placing: Placing::NoSecondSrand, ..model(trial).ok()? };
    departure_by_turn(&Simulation::run(trial, scene), model, "").is_none().then_some(
        "srand(seed) is called before the robots are placed only when the floor is random.",
    )
}

/// Robots on one tile.
pub(super) fn meet(trial: &Trial) -> Verdict {
    let rules = [
        Check::RobotsPlace,
        Check::MoveOrder,
        Check::MoveRotate,
        Check::FloorRandom,
        Check::MoveWrap,
    ];
    rules.into_iter().try_for_each(|check| trial.needs(check))?;
    if trial.verdict(Check::MoveWrapRight.id()).is_err() {
        return Err(Shortfall::unseen("its robots don't wrap at the right edge"));
    }
    follows(
        trial,
        scenes::meeting(&mut trial.draw("move.meet")),
        "Where robots meet, it differs from Parlour",
    )
}
