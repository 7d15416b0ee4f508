//! The first checks on a valid input file, which settle what the other inputs may look like.

use super::job::Job;
use super::scene::{Field, Scene};
use super::scenes::{self, CROWD_TURNS, Proportion, Stage};
use crate::check::finding::{Shortfall, Verdict};
use crate::check::trial::Trial;
use crate::robots::settings::LEAST_SIDE_IN_MESSAGES;

/// Runs the simplest scene, once: on a small board, or on a larger if only that gives boards.
fn simplest<'t>(trial: &'t Trial) -> &'t Job {
    trial.once(|| {
        let run = |is_small| Job::run(trial, scenes::simple(&mut trial.draw("simple"), is_small));
        let small = run(true);
        let is_refused = small.boards.lines == 0 && small.run.state().has_exited();
        is_refused.then(|| run(false)).filter(|large| large.boards.lines > 0).unwrap_or(small)
    })
}

/// The simplest scene that the program takes.
pub(super) fn simple_scene(trial: &Trial) -> Scene {
    simplest(trial).scene
}

/// The run on that scene. Skips the calling check if the program asks for no file.
pub(super) fn simple<'t>(trial: &'t Trial) -> Result<&'t Job, Shortfall> {
    trial.needs("file.asked").map(|()| simplest(trial))
}

/// The board to use: one of the `wanted` shape, unless the program manages only squares.
pub(super) fn stage(trial: &Trial, wanted: Proportion) -> Stage {
    let proportion = if trial.holds("output.shape") { wanted } else { Proportion::Square };
    Stage { proportion, is_small: simple_scene(trial)[Field::Rows] < LEAST_SIDE_IN_MESSAGES }
}

/// Skips the calling check unless the program prints boards that can be read, somewhere.
pub(super) fn prints_boards(trial: &Trial) -> Verdict {
    if simple(trial)?.boards.list.is_empty() {
        trial.needs("output.ends").and(trial.needs("output.file"))
    } else {
        Ok(())
    }
}

/// It ends by itself.
pub(super) fn ends(trial: &Trial) -> Verdict {
    let Job { run, .. } = simple(trial)?;
    if run.state().has_exited() {
        Ok(())
    } else {
        run.blame("It asks for more input after the file's name.").fail()
    }
}

/// The boards are in the named file.
pub(super) fn file(trial: &Trial) -> Verdict {
    let Job { scene, run, boards, file, .. } = simple(trial)?;
    let output = scene.output();
    match file {
        Some((name, _)) if *name == output && !boards.list.is_empty() => Ok(()),
        _ if !run.state().has_exited() && (boards.list.is_empty() || file.is_none()) => {
            trial.needs("output.ends")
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

/// A wide and a tall board, each with robots all over it, have their own shape.
pub(super) fn shape(trial: &Trial) -> Verdict {
    prints_boards(trial)?;
    [Proportion::Wide, Proportion::Tall].into_iter().try_for_each(|proportion| {
        let scene = scenes::crowd(&mut trial.draw("output.shape"), proportion);
        let job = Job::run(trial, scene.with(Field::Interval, CROWD_TURNS - 1));
        let (rows, columns) = (scene[Field::Rows], scene[Field::Columns]);
        let swapped = "Rows and columns are swapped somewhere: the first value is the rows, and a tile is board[y][x].";
        let is_whole = job.boards.is_regular || !trial.holds("output.ends") && job.boards.width == columns;
        if !is_whole && !job.run.state().is_mishap() || job.boards.width == rows {
            let summary = format!("Its boards aren't {rows} rows of {columns} tiles: it prints {} rows in all, the first of {}.", job.boards.lines, job.boards.width);
            return job.blame(summary).cause_if((job.boards.width == rows).then_some(swapped)).fail();
        }
        job.has_boards(trial).map_err(|shortfall| shortfall.caused_by(format!("A square board works. {swapped}")))
    })
}
