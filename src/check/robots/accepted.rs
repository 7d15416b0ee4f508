//! Keeping scenes off the ends of ranges that a program refuses, so that such a slip costs only the
//! check on that end.

use super::boards::Boards;
use super::scene::{Field, Scene};
use super::scenes;
use crate::check::trial::Trial;
use crate::robots::InitType;

/// The ends of ranges that scenes use for their own purposes.
const ENDS: [(Field, usize); 4] = [
    (Field::Robots, 1),
    (Field::Interval, 1),
    (Field::Floor, InitType::AllWhite as usize),
    (Field::Floor, InitType::Random as usize),
];
/// A value that is at neither end for any of those fields.
const INNER: usize = 2;

/// The ends with which a program gives no board, though it gives one without them.
#[derive(Debug)]
struct Refused(Vec<(Field, usize)>);

impl Refused {
    /// Finds them, once. Two runs show that there are none.
    fn of<'t>(trial: &'t Trial) -> &'t Self {
        trial.once(|| {
            let scene = scenes::simple(&mut trial.draw("ends"), false);
            let inner = ENDS.iter().fold(scene, |scene, &(field, _)| scene.with(field, INNER));
            let takes = |ends: &[(Field, usize)]| {
                let scene =
                    ends.iter().fold(inner, |scene, &(field, value)| scene.with(field, value));
                let mut run = trial.program().run(&scene.script());
                Boards::appear(&run.written(), &run.last().out, scene)
            };
            let (together, last) = ENDS.split_at(ENDS.len() - 1);
            let has_refusals = !(takes(together) && takes(last)) && takes(&[]);
            Self(ENDS.into_iter().filter(|end| has_refusals && !takes(&[*end])).collect())
        })
    }
}

/// Gives `scene` with an inner value in place of each end that the program refuses, but for that of the
/// field that is `kept`.
pub(super) fn accepted(trial: &Trial, scene: Scene, kept: Option<Field>) -> Scene {
    let refused = Refused::of(trial)
        .0
        .iter()
        .filter(|&&(field, value)| Some(field) != kept && scene[field] == value);
    refused.fold(scene, |scene, &(field, _)| scene.with(field, INNER))
}
