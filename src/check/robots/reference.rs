//! What the instructor's reference solution does where the brief leaves a choice.

use super::crowd::{crowd, model};
use super::model::Model;
use super::observed::Observed;
use super::scenario::Scenario;
use super::simulation::Simulation;
use super::wrong_rules::Explanation;
use crate::check::checker::Checker;
use crate::check::finding::{Shortfall, Verdict};
use crate::check::program::Program;

/// The reference solution, and the rules that its robots follow away from the edges and each other.
#[derive(Debug)]
pub(super) struct Reference<'a> {
    program: &'a Program<'a>,
    pub(super) model: Model,
}

/// Those rules, as they are kept for a submission's checks.
#[derive(Debug)]
struct Learnt(Model);

impl<'a> Reference<'a> {
    /// The problem's reference, if it has one. Its rules are learnt once.
    pub(super) fn of(checker: &'a Checker) -> Result<Option<Self>, Shortfall> {
        let Some(program) = checker.reference() else { return Ok(None) };
        let learn = || {
            let simulation = Simulation::of(program, crowd(checker)?.simulation.scenario);
            Explanation::find(&Observed::of(&simulation))
                .map(|explanation| Learnt(explanation.model))
                .ok_or_else(|| Shortfall::unseen("the reference's robots follow no known rules"))
        };
        let model = checker.try_once(learn)?.0;
        Ok(Some(Self { program, model }))
    }

    /// Runs it on `scenario`.
    pub(super) fn run(&self, scenario: Scenario) -> Simulation {
        Simulation::of(self.program, scenario)
    }

    /// Fails unless the program prints the boards of the reference's `simulation`, which no model
    /// gives. That shows something only if the two agree on all the other rules.
    pub(super) fn has_the_same(
        &self,
        checker: &Checker,
        simulation: &Simulation,
        lead: &str,
    ) -> Verdict {
        let own = Simulation::run(checker, simulation.scenario);
        own.has_boards(checker)?;
        let is_alike = own.turns() == simulation.turns() && own.floor() == simulation.floor();
        if model(checker)? != self.model || !is_alike {
            return Err(Shortfall::unseen("it differs from the reference in other ways"));
        }
        let pairs = simulation.boards.list.iter().zip(&own.boards.list);
        match own.turns().into_iter().zip(pairs).find(|(_, (expected, found))| expected != found) {
            Some((turn, (expected, found))) => {
                own.board_finding(lead, turn, expected, found).fail()
            }
            None => Ok(()),
        }
    }
}
