//! The run of many robots from which a program's own rules are learnt, and comparing boards with them.

use super::job::Job;
use super::model::Model;
use super::scene::{Field, Tiles};
use super::scenes::{self, Proportion};
use super::valid;
use super::wrong_rules::Explanation;
use crate::check::finding::{Finding, Shortfall};
use crate::check::trial::Trial;
use crate::robots::settings::TURNS;

/// A run of many robots with every turn printed, and the rules that it shows.
#[derive(Debug)]
pub(super) struct Crowd {
    pub(super) job: Job,
    pub(super) explanation: Option<Explanation>,
}

impl Crowd {
    /// The rules that give its boards, if any do.
    pub(super) fn model(&self) -> Option<Model> {
        self.explanation.as_ref().map(|explanation| explanation.model)
    }
}

/// The floor that the robots of `job` start on: Parlour's, unless the program lays another.
pub(super) fn floor_of(job: &Job) -> Tiles {
    let (right, first) = (job.scene.floor(), job.boards.list.first());
    let is_other = |first: &&Tiles| {
        right.iter().zip(*first).filter(|(a, b)| a != b).count() > 2 * job.scene[Field::Robots]
    };
    first.filter(is_other).cloned().unwrap_or(right)
}

/// Runs the crowd, once.
pub(super) fn crowd<'t>(trial: &'t Trial) -> Result<&'t Crowd, Shortfall> {
    let run = || {
        valid::prints_boards(trial)?;
        let job = Job::run(
            trial,
            scenes::crowd(
                &mut trial.draw("crowd"),
                valid::stage(trial, Proportion::Wide).proportion,
            ),
        );
        let boards = &job.boards.list;
        let explanation = (boards.len() >= TURNS.start() / 2)
            .then(|| Explanation::find(job.scene, &floor_of(&job), boards));
        Ok(Crowd { explanation: explanation.flatten(), job })
    };
    trial.try_once(run)
}

/// The rules that the program follows away from the edges, if they are known.
pub(super) fn model(trial: &Trial) -> Result<Model, Shortfall> {
    match &crowd(trial)?.explanation {
        Some(explanation) => Ok(explanation.model),
        None => ["robots.place", "move.order", "move.rotate", "output.first"]
            .into_iter()
            .try_for_each(|id| trial.needs(id))
            .map(|()| Model::RIGHT),
    }
}

/// Starts a finding on the first board of `job` that `model` doesn't give, if there is one.
pub(super) fn departure(job: &Job, model: Model, turns: &[usize], lead: &str) -> Option<Finding> {
    let expected = model.boards(job.scene, &floor_of(job), turns);
    let mut boards = turns.iter().zip(expected.iter().zip(&job.boards.list));
    boards
        .find(|(_, (expected, found))| expected != found)
        .map(|(turn, (expected, found))| job.blame_board(lead, *turn, expected, found))
}

/// Does the same for a job that prints every turn.
pub(super) fn departure_by_turn(job: &Job, model: Model, lead: &str) -> Option<Finding> {
    departure(job, model, &Vec::from_iter(0..job.boards.list.len()), lead)
}
