//! The first checks on a valid input file, which settle what the other inputs may look like.

use super::checks::Check;
use super::drawn::{assured, scenarios, version};
use super::excerpts::without_boards;
use super::input_method::takes_input;
use super::scenario::{Field, Scenario};
use super::simulation::Simulation;
use super::sizes::{BoardKind, Proportion, Scale};
use crate::check::checker::Checker;
use crate::check::finding::{Shortfall, Verdict};

/// Runs the simplest scenario, once: on a small board, or on a larger if only that gives boards.
fn simplest<'t>(checker: &'t Checker) -> &'t Simulation {
    checker.once(|| {
        let run =
            |scale| Simulation::run(checker, assured(scenarios(checker, "simple").simple(scale)));
        let small = run(Scale::Small);
        let is_refused = small.boards.lines == 0 && small.run.state().has_exited();
        is_refused
            .then(|| run(Scale::Large))
            .filter(|large| large.boards.lines > 0)
            .unwrap_or(small)
    })
}

/// The simplest scenario that the program takes.
pub(super) fn simple_scenario(checker: &Checker) -> Scenario {
    simplest(checker).scenario
}

/// The run on that scenario. Skips the calling check if the program can be given no file.
pub(super) fn simple<'t>(checker: &'t Checker) -> Result<&'t Simulation, Shortfall> {
    takes_input(checker).map(|()| simplest(checker))
}

/// The board to use: one of the `wanted` shape, unless the program manages only squares.
pub(super) fn board_kind(checker: &Checker, wanted: Proportion) -> BoardKind {
    let proportion = if checker.holds(Check::OutputShape) { wanted } else { Proportion::Square };
    let is_small =
        simple_scenario(checker)[Field::Rows] < Scale::Large.least_side(version(checker));
    BoardKind { proportion, scale: if is_small { Scale::Small } else { Scale::Large } }
}

/// Tells whether the program prints boards that can be read, somewhere.
pub(super) fn has_boards(checker: &Checker) -> bool {
    !simplest(checker).boards.list.is_empty()
}

/// Skips the calling check unless the program prints such boards.
pub(super) fn prints_boards(checker: &Checker) -> Verdict {
    if simple(checker)?.boards.list.is_empty() {
        checker.skip_for(Check::OutputFile)
    } else {
        Ok(())
    }
}

/// It ends by itself.
pub(super) fn ends(checker: &Checker) -> Verdict {
    let Simulation { run, .. } = simple(checker)?;
    if run.state().has_exited() {
        prints_boards(checker)
    } else {
        run.start_finding("It asks for more input after the file's name.").fail()
    }
}

/// The boards are in the named file.
pub(super) fn file(checker: &Checker) -> Verdict {
    let Simulation { scenario, run, boards, file, .. } = simple(checker)?;
    let output = scenario.output();
    match file {
        Some((name, _)) if *name == output && !boards.list.is_empty() => Ok(()),
        _ if !run.state().has_exited() && (boards.list.is_empty() || file.is_none()) => {
            checker.skip_for(Check::OutputEnds)
        }
        Some((name, _)) if *name != output => {
            let cause = name
                .starts_with(&output)
                .then_some("fgets keeps the newline at the end of the name.");
            run.script
                .shown(format!("The boards are in {name:?}, and not in {output}."))
                .cause_if(cause)
                .fail()
        }
        Some((_, start)) => run
            .script
            .shown(format!("{output} holds no whole board of digits."))
            .section("It starts", without_boards(start))
            .fail(),
        None => run.start_finding(format!("It writes no board of digits into {output}.")).fail(),
    }
}

/// They are in some file.
pub(super) fn saved(checker: &Checker) -> Verdict {
    prints_boards(checker)?;
    if simple(checker)?.file.is_some() { Ok(()) } else { checker.skip_for(Check::OutputFile) }
}

/// A wide and a tall board, each with robots all over it, have their own shape.
pub(super) fn shape(checker: &Checker) -> Verdict {
    prints_boards(checker)?;
    [Proportion::Wide, Proportion::Tall].into_iter().try_for_each(|proportion| {
        let scenario = assured(scenarios(checker, "output.shape").crowd(proportion));
        let simulation = Simulation::run(checker, scenario.with(Field::Interval, scenario[Field::Turns] - 1));
        let (rows, columns) = (scenario[Field::Rows], scenario[Field::Columns]);
        let swapped = "Rows and columns are swapped somewhere: the first value is the rows, and a tile is board[y][x].";
        let is_whole = simulation.boards.is_regular || !checker.holds(Check::OutputEnds) && simulation.boards.width == columns;
        if !is_whole && !simulation.run.state().is_abnormal() || simulation.boards.width == rows {
            let summary = format!("Its boards aren't {rows} rows of {columns} tiles: it prints {} rows in all, the first of {}.", simulation.boards.lines, simulation.boards.width);
            return simulation.start_finding(summary).cause_if((simulation.boards.width == rows).then_some(swapped)).fail();
        }
        simulation.has_boards(checker).map_err(|shortfall| shortfall.caused_by(format!("A square board works. {swapped}")))
    })
}
