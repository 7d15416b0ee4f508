//! The first checks on a valid input file, which settle what the other inputs may look like.

use super::checks::Check;
use super::opening::takes_input;
use super::scene::{Field, Scene};
use super::scenes::{self, CROWD_TURNS, Proportion, Stage};
use super::simulation::Simulation;
use crate::check::finding::{Shortfall, Verdict};
use crate::check::trial::Trial;
use crate::robots::settings::LEAST_SIDE_IN_MESSAGES;

/// Runs the simplest scene, once: on a small board, or on a larger if only that gives boards.
fn simplest<'t>(trial: &'t Trial) -> &'t Simulation {
    trial.once(|| {
        let run =
            |is_small| Simulation::run(trial, scenes::simple(&mut trial.draw("simple"), is_small));
        let small = run(true);
        let is_refused = small.boards.lines == 0 && small.run.state().has_exited();
        is_refused.then(|| run(false)).filter(|large| large.boards.lines > 0).unwrap_or(small)
    })
}

/// The simplest scene that the program takes.
pub(super) fn simple_scene(trial: &Trial) -> Scene {
    simplest(trial).scene
}

/// The run on that scene. Skips the calling check if the program can be given no file.
pub(super) fn simple<'t>(trial: &'t Trial) -> Result<&'t Simulation, Shortfall> {
    takes_input(trial).map(|()| simplest(trial))
}

/// The board to use: one of the `wanted` shape, unless the program manages only squares.
pub(super) fn stage(trial: &Trial, wanted: Proportion) -> Stage {
    let proportion = if trial.holds(Check::OutputShape) { wanted } else { Proportion::Square };
    Stage { proportion, is_small: simple_scene(trial)[Field::Rows] < LEAST_SIDE_IN_MESSAGES }
}

/// Tells whether the program prints boards that can be read, somewhere.
pub(super) fn has_boards(trial: &Trial) -> bool {
    !simplest(trial).boards.list.is_empty()
}

/// Skips the calling check unless the program prints such boards.
pub(super) fn prints_boards(trial: &Trial) -> Verdict {
    if simple(trial)?.boards.list.is_empty() { trial.skip_for(Check::OutputFile) } else { Ok(()) }
}

/// It ends by itself.
pub(super) fn ends(trial: &Trial) -> Verdict {
    let Simulation { run, .. } = simple(trial)?;
    if run.state().has_exited() {
        prints_boards(trial)
    } else {
        run.blame("It asks for more input after the file's name.").fail()
    }
}

/// The boards are in the named file.
pub(super) fn file(trial: &Trial) -> Verdict {
    let Simulation { scene, run, boards, file, .. } = simple(trial)?;
    let output = scene.output();
    match file {
        Some((name, _)) if *name == output && !boards.list.is_empty() => Ok(()),
        _ if !run.state().has_exited() && (boards.list.is_empty() || file.is_none()) => {
            trial.skip_for(Check::OutputEnds)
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
            .exhibit("It starts", start)
            .fail(),
        None => run.blame(format!("It writes no board of digits into {output}.")).fail(),
    }
}

/// They are in some file.
pub(super) fn saved(trial: &Trial) -> Verdict {
    prints_boards(trial)?;
    if simple(trial)?.file.is_some() { Ok(()) } else { trial.skip_for(Check::OutputFile) }
}

/// A wide and a tall board, each with robots all over it, have their own shape.
pub(super) fn shape(trial: &Trial) -> Verdict {
    prints_boards(trial)?;
    [Proportion::Wide, Proportion::Tall].into_iter().try_for_each(|proportion| {
        let scene = scenes::crowd(&mut trial.draw("output.shape"), proportion);
        let simulation = Simulation::run(trial, scene.with(Field::Interval, CROWD_TURNS - 1));
        let (rows, columns) = (scene[Field::Rows], scene[Field::Columns]);
        let swapped = "Rows and columns are swapped somewhere: the first value is the rows, and a tile is board[y][x].";
        let is_whole = simulation.boards.is_regular || !trial.holds(Check::OutputEnds) && simulation.boards.width == columns;
        if !is_whole && !simulation.run.state().is_mishap() || simulation.boards.width == rows {
            let summary = format!("Its boards aren't {rows} rows of {columns} tiles: it prints {} rows in all, the first of {}.", simulation.boards.lines, simulation.boards.width);
            return simulation.blame(summary).cause_if((simulation.boards.width == rows).then_some(swapped)).fail();
        }
        simulation.has_boards(trial).map_err(|shortfall| shortfall.caused_by(format!("A square board works. {swapped}")))
    })
}
