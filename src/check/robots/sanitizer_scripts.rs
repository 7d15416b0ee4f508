//! The runs of Robots that the sanitizers repeat.

use super::accepted::accepted;
use super::checks::Check;
use super::scene::{Field, Scene};
use super::{edges, extremes, floors, heap, opening, prompt, refusal, valid};
use crate::check::script::Script;
use crate::check::trial::Trial;
use crate::classic::robots::input_file::MAX_TRIES;
use crate::robots::settings::SIDES;
use crate::robots::{Direction, InitType};

/// Each floor, edge and extreme, and every way out.
pub(super) fn all(trial: &Trial) -> Vec<Script> {
    let simple = valid::simple_scene(trial);
    let mut scripts = vec![simple.script()];
    if opening::takes_input(trial).is_err() {
        return scripts;
    }
    let briefly = |scene: Scene| {
        accepted(trial, scene.with(Field::Interval, scene[Field::Turns] - 1), None).script()
    };
    scripts.extend(
        InitType::ALL.into_iter().flat_map(|floor| floors::scenes_of(trial, floor)).map(briefly),
    );
    scripts.extend(Direction::ALL.map(|direction| briefly(edges::crossing(trial, direction))));
    let is_largest = |(field, scene): &(Field, Scene)| {
        *field != Field::Seed && scene[*field] == *field.range(*scene).end()
    };
    scripts.extend(
        extremes::extremes(trial).into_iter().filter(is_largest).map(|(_, scene)| scene.script()),
    );
    scripts.push(briefly(
        simple.with(Field::Rows, *SIDES.start()).with(Field::Columns, *SIDES.start()),
    ));
    if trial.holds(Check::FileAsked) {
        scripts.push(prompt::long_names(trial).0);
        scripts.extend([1, MAX_TRIES].map(|count| prompt::after_failures(trial, count)));
        scripts.extend(
            Some(prompt::no_input())
                .filter(|script| trial.program().run(script).state().has_exited()),
        );
    }
    scripts.extend(refusal::ways_out(trial));
    scripts.extend(heap::refused_allocations(trial));
    scripts
}
