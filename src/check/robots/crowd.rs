//! The run of many robots from which a program's own rules are learnt, and comparing boards with them.

use super::checks::Check;
use super::drawn::{assured, scenarios};
use super::model::Model;
use super::observed::Observed;
use super::simulation::Simulation;
use super::sizes::Proportion;
use super::valid;
use super::wrong_rules::Explanation;
use crate::check::checker::Checker;
use crate::check::finding::{Finding, Shortfall};

/// A run of many robots with every turn printed, and the rules that it shows.
#[derive(Debug)]
pub(super) struct Crowd {
    pub(super) simulation: Simulation,
    pub(super) explanation: Option<Explanation>,
    /// A run that no rules explain, where only a square board shows them.
    pub(super) on_wide_board: Option<Simulation>,
}

impl Crowd {
    /// The rules that give its boards, if any do.
    pub(super) fn model(&self) -> Option<Model> {
        self.explanation.as_ref().map(|explanation| explanation.model)
    }
}

/// Runs the crowd, once.
pub(super) fn crowd<'t>(checker: &'t Checker) -> Result<&'t Crowd, Shortfall> {
    let on = |proportion: Proportion| {
        let simulation =
            Simulation::run(checker, assured(scenarios(checker, "crowd").crowd(proportion)));
        Crowd {
            explanation: Explanation::find(&Observed::of(&simulation)),
            simulation,
            on_wide_board: None,
        }
    };
    let run = || {
        valid::prints_boards(checker)?;
        let first = on(valid::board_kind(checker, Proportion::Wide).proportion);
        // A slip that mixes up the sides does no harm on a square.
        let square = first.explanation.is_none().then(|| on(Proportion::Square));
        Ok(match square.filter(|square| square.explanation.is_some()) {
            Some(square) => Crowd { on_wide_board: Some(first.simulation), ..square },
            None => first,
        })
    };
    checker.try_once(run)
}

/// The rules that the program's robots follow away from the edges. Skips the calling check unless they
/// are known, and leave a trail.
pub(super) fn model(checker: &Checker) -> Result<Model, Shortfall> {
    match crowd(checker)?.model() {
        Some(model) if model.leaves_a_trail() => Ok(model),
        Some(_) => checker.skip_for(Check::MoveOrder),
        None => checker.skip_for(Check::MoveRotate),
    }
}

/// Starts a finding on the first board of `simulation` that `model` doesn't give, if there is one.
pub(super) fn divergence(
    simulation: &Simulation,
    model: Model,
    turns: &[usize],
    lead: &str,
) -> Option<Finding> {
    let expected = model.boards(simulation.scenario, &simulation.floor(), turns);
    let mut boards = turns.iter().zip(expected.iter().zip(&simulation.boards.list));
    boards
        .find(|(_, (expected, found))| expected != found)
        .map(|(turn, (expected, found))| simulation.board_finding(lead, *turn, expected, found))
}

/// Does the same for a simulation whose interval is 1.
pub(super) fn divergence_by_turn(
    simulation: &Simulation,
    model: Model,
    lead: &str,
) -> Option<Finding> {
    divergence(simulation, model, &simulation.turns(), lead)
}
