//! The checks on where the robots start and how they move.

use super::crowd::{Crowd, crowd, departure, departure_by_turn, floor_of, model};
use super::job::Job;
use super::model::{Model, Placing};
use super::scene::{Field, Scene};
use super::scenes::{self, Proportion};
use super::valid;
use super::wrong_rules::{EDGES, Explanation};
use crate::check::finding::{Finding, Shortfall, Verdict};
use crate::check::trial::Trial;
use crate::robots::settings::TURNS;
use crate::robots::{Direction, InitType};

/// The turns of the long run, for a program that would print a board for each.
const MODEST_TURNS: usize = 100;
/// The name of the edge in each direction, clockwise from north.
const EDGE_NAMES: [&str; 4] = ["top", "right", "bottom", "left"];

/// Judges the check `id` by the crowd. Boards that no known rules give are charged to it if they
/// first go wrong at one of `turns`.
fn judge(trial: &Trial, id: &str, lead: &str, turns: std::ops::Range<usize>) -> Verdict {
    let Crowd { job, explanation } = crowd(trial)?;
    if let Some(Explanation { model, mistakes }) = explanation {
        let Some(mistake) = mistakes.iter().find(|mistake| mistake.check == id) else {
            return Ok(());
        };
        let finding =
            departure_by_turn(job, mistake.undone(*model), lead).unwrap_or_else(|| job.blame(lead));
        return finding.cause(&mistake.cause).fail();
    }
    let (model, agreed) = Explanation::nearest(job.scene, &floor_of(job), &job.boards.list);
    match departure_by_turn(job, model, lead) {
        Some(finding) if turns.contains(&agreed) => finding.fail(),
        Some(_) if agreed >= turns.end => Ok(()),
        None if turns.start == 0 => {
            job.has_boards(trial).and_then(|()| trial.needs("output.interval"))
        }
        _ => trial.needs("robots.place"),
    }
}

/// The robots start where the brief's draws put them.
pub(super) fn place(trial: &Trial) -> Verdict {
    judge(trial, "robots.place", "The robots don't start as the brief's draws say", 0..2)
}

/// A robot moves, rotates and paints.
pub(super) fn order(trial: &Trial) -> Verdict {
    judge(trial, "move.order", "A turn doesn't go as the brief says", 2..2)
}

/// Each colour rotates a robot by its angle.
pub(super) fn rotate(trial: &Trial) -> Verdict {
    judge(trial, "move.rotate", "The robots take wrong turnings", 2..usize::MAX)
}

/// Turn 0 is the untouched floor.
pub(super) fn start(trial: &Trial) -> Verdict {
    let model = model(trial)?;
    let unpainted = Model { paints_start: false, ..model };
    let finding = departure_by_turn(
        &crowd(trial)?.job,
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
        .job
        .blame(format!("Its directions 1 to 4 are {names}. The other checks allow for that."))
        .note()
}

/// The scene in which a robot crosses the edge towards `direction`.
pub(super) fn crossing(trial: &Trial, direction: Direction) -> Scene {
    let is_upright = matches!(direction, Direction::North | Direction::South);
    // On these shapes, wrapping by the wrong side stays on the board, where it can be explained.
    let wanted = if is_upright { Proportion::Tall } else { Proportion::Wide };
    scenes::crossing(
        &mut trial.draw(&format!("edge {direction}")),
        valid::stage(trial, wanted),
        direction,
    )
}

/// A robot that leaves by the edge towards `direction` comes back by the opposite one.
fn wraps(trial: &Trial, direction: Direction) -> Verdict {
    let (model, edge) = (model(trial)?, direction.index());
    let job = Job::run(trial, crossing(trial, direction));
    let lead = format!("A robot that leaves by the {} edge goes astray", EDGE_NAMES[edge]);
    // What follows the landing may cross the opposite edge, which is judged by itself.
    let opposite = (edge + 2) % 4;
    let is_given_by = |own, other| {
        let mut edges = model.edges;
        (edges[edge], edges[opposite]) = (own, other);
        departure_by_turn(&job, Model { edges, ..model }, "").is_none()
    };
    let ways = || [model.edges[edge]].into_iter().chain(EDGES.map(|(way, _)| way));
    job.has_boards(trial).map_err(|shortfall| match shortfall {
        Shortfall::Fail(finding) => {
            Finding { summary: format!("{lead}. {}", finding.summary), ..*finding }.into()
        }
        other => other,
    })?;
    let Some(finding) = departure_by_turn(&job, model, &lead)
        .filter(|_| !ways().any(|other| is_given_by(model.edges[edge], other)))
    else {
        return Ok(());
    };
    finding
        .cause_if(
            EDGES
                .iter()
                .find(|(own, _)| ways().any(|other| is_given_by(*own, other)))
                .map(|(_, cause)| cause),
        )
        .fail()
}

/// The three edges that the brief names.
pub(super) fn wrap(trial: &Trial) -> Verdict {
    [Direction::North, Direction::South, Direction::West]
        .into_iter()
        .try_for_each(|direction| wraps(trial, direction))
}

/// The fourth.
pub(super) fn wrap_right(trial: &Trial) -> Verdict {
    model(trial)?;
    if trial.holds("move.wrap") { wraps(trial, Direction::East) } else { Ok(()) }
}

/// Tells whether the program prints the turns that Parlour does.
fn keeps_schedule(trial: &Trial) -> bool {
    ["output.first", "output.interval", "output.last"].into_iter().all(|id| trial.holds(id))
}

/// Runs `scene`, and compares its boards with those of the program's own rules.
fn follows(trial: &Trial, scene: Scene, lead: &str) -> Verdict {
    let model = model(trial)?;
    if !keeps_schedule(trial) {
        let job = Job::run(
            trial,
            scene
                .with(Field::Turns, scene[Field::Turns].min(MODEST_TURNS))
                .with(Field::Interval, 1),
        );
        return job
            .has_boards(trial)
            .and(departure_by_turn(&job, model, lead).map_or(Ok(()), Finding::fail));
    }
    let (job, turns) = (Job::run(trial, scene), scene.printed_turns());
    job.has_boards(trial)?;
    if job.boards.list.len() != turns.len() {
        return job
            .blame(format!(
                "{lead}: it prints {} boards, and should print {}.",
                job.boards.list.len(),
                turns.len()
            ))
            .fail();
    }
    departure(&job, model, &turns, lead).map_or(Ok(()), Finding::fail)
}

/// Tells whether the program's rules are the brief's, so that a scene has the trait it was chosen for.
fn is_regular(trial: &Trial) -> Result<bool, Shortfall> {
    model(trial)?;
    let has_no_mistake = crowd(trial)?
        .explanation
        .as_ref()
        .is_some_and(|explanation| explanation.mistakes.is_empty());
    Ok(has_no_mistake && trial.holds("floor.random"))
}

/// One robot, for nearly as long as a run may last, on each kind of floor that is laid rightly.
pub(super) fn long(trial: &Trial) -> Verdict {
    if !is_regular(trial)? {
        return Ok(());
    }
    let floors = [
        (InitType::Random, "floor.random"),
        (InitType::Checkerboard, "floor.checkerboard"),
        (InitType::AllWhite, "floor.white"),
    ];
    floors.into_iter().filter(|(_, id)| trial.holds(id)).try_for_each(|(floor, id)| {
        // Only on a random floor does a robot keep to one place for good.
        let turns = if floor == InitType::Random { TURNS.end() - 1 } else { MODEST_TURNS / 4 };
        let scene = scenes::lone(
            &mut trial.draw(&format!("long {id}")),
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
    departure_by_turn(&Job::run(trial, scene), model, "").is_none().then_some(
        "srand(seed) is called before the robots are placed only when the floor is random.",
    )
}

/// Robots on one tile.
pub(super) fn meet(trial: &Trial) -> Verdict {
    if !is_regular(trial)? || !trial.holds("move.wrap") || wrap_right(trial).is_err() {
        return Ok(());
    }
    follows(
        trial,
        scenes::meeting(&mut trial.draw("move.meet")),
        "Where robots meet, it differs from Parlour",
    )
}
