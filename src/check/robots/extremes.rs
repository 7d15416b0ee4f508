//! The check that both ends of every range are accepted.

use super::job::Job;
use super::scene::{Field, Scene};
use super::valid;
use crate::check::finding::{Verdict, worst};
use crate::check::trial::Trial;
use crate::robots::settings::{LEAST_SIDE_IN_MESSAGES, SIDES};

/// The scenes in which one value is at an end of its range. The kinds of floor have their own checks.
pub(super) fn extremes(trial: &Trial) -> Vec<(Field, Scene)> {
    let simple = valid::simple_scene(trial);
    let at = |field: Field, value: usize| {
        let scene = simple.with(field, value);
        (
            field,
            if field == Field::Interval {
                scene
            } else {
                scene.with(Field::Interval, scene[Field::Turns] - 1)
            },
        )
    };
    let fields = Field::ALL.into_iter().filter(|field| *field != Field::Floor);
    fields
        .flat_map(|field| {
            [at(field, *field.range(simple).start()), at(field, *field.range(simple).end())]
        })
        .collect()
}

/// Each end of each range gives boards.
pub(super) fn ends(trial: &Trial) -> Verdict {
    valid::prints_boards(trial)?;
    // A fault that has its own check can crash any run that isn't chosen to avoid it.
    let may_crash = || {
        ["output.ends", "output.shape", "output.interval", "robots.place"]
            .iter()
            .any(|id| !trial.holds(id))
            || !trial.holds("move.wrap")
    };
    let is_accepted = |job: &Job| match job.run.state().is_mishap() {
        true => may_crash(),
        false => job.boards.lines > 0,
    };
    worst(extremes(trial).into_iter().map(|(field, scene)| {
        let job = Job::run(trial, scene);
        let is_whole =
            job.boards.is_regular || job.run.state().is_mishap() || !trial.holds("output.shape");
        if is_accepted(&job) && is_whole {
            return Ok(());
        }
        let finding = job.run.blame(format!(
            "It doesn't take {} for {}, though the range includes its ends.",
            scene[field],
            field.name()
        ));
        let starts_at_fifty = field.is_side()
            && scene[field] == *SIDES.start()
            && !is_accepted(&Job::run(trial, scene.with(field, LEAST_SIDE_IN_MESSAGES - 1)));
        let cause = if starts_at_fifty {
            "The brief's message says 50, but its list says 20, and the course's own inputs use 28."
        } else {
            "A test has <= or >= where it needs < or >."
        };
        finding.cause_if(job.run.state().has_exited().then_some(cause)).fail()
    }))
}
