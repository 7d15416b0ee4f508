//! The usual wrong rules of Robots, and the search for those that give a program's boards exactly.

use super::checks::Check;
use super::model::Action::{Move, Paint, Rotate};
use super::model::{Action, Edge, Model, Placing, Turning};
use super::observed::Observed;
use crate::robots::Direction;

/// The colours, in the order of their numbers.
const COLOURS: [&str; 4] = ["white", "red", "green", "blue"];

/// One wrong rule.
#[derive(Clone, Debug)]
pub(super) struct Mistake {
    /// The check that it breaks.
    pub(super) check: Check,
    pub(super) cause: String,
    setting: Setting,
}

/// One of a model's settings, with its value.
#[derive(Clone, Copy, Debug)]
enum Setting {
    Placing(Placing),
    Acts(&'static [Action]),
    Turning(Turning),
    RotatesAtStart,
}

/// The rules that a program follows.
#[derive(Clone, Debug)]
pub(super) struct Explanation {
    pub(super) model: Model,
    pub(super) mistakes: Vec<Mistake>,
}

/// The wrong ways of drawing the robots.
#[rustfmt::skip]
const PLACINGS: [(Placing, &str); 14] = [
    (Placing::NoSecondSrand, "There is no second srand(seed) before the robots are placed."),
    (Placing::YFirst, "Rows and columns are swapped: the row is drawn first. The first draw is x, the column, and the second is y, the row."),
    (Placing::SidesSwapped, "Rows and columns are swapped: x is rand() % numCols, and y is rand() % numRows."),
    (Placing::Transposed, "Rows and columns are swapped: the robot's tile is board[y][x], as x is its column."),
    (Placing::PaintBeforeDirection, "The paint is drawn before the direction."),
    (Placing::PaintFromZero, "The paint is rand() % 4, without the + 1."),
    (Placing::ThreePaints, "The paint is rand() % 3 + 1, which never gives blue."),
    (Placing::ThreeDirections, "The direction is rand() % 3 + 1, which never gives the fourth."),
    (Placing::FromOne, "x and y each have a + 1, but they count from 0."),
    (Placing::ShortOfTheEdge, "x and y are drawn below one less than the columns and the rows."),
    (Placing::SrandForEach, "srand is called for each robot, so they are all the same. Call it once."),
    (Placing::WithoutFirst, "The first robot is left out: a loop over them starts at 1."),
    (Placing::WithoutLast, "The last robot is left out: a loop over them ends one early."),
    (Placing::OnlyFirst, "Only the first robot acts."),
];

/// The wrong orders of a turn.
#[rustfmt::skip]
const ORDERS: [(&[Action], &str); 8] = [
    (&[Paint, Move, Rotate], "The tile left behind is painted, and not the one that the robot has moved onto."),
    (&[Move, Paint, Rotate], "The tile is painted before the robot rotates, so it always rotates by its own paint."),
    (&[Rotate, Paint, Move], "The robot rotates and paints before it moves. It moves first."),
    (&[Rotate, Move, Paint], "The robot rotates before it moves, by the tile that it leaves."),
    (&[Paint, Rotate, Move], "The robot paints, rotates and then moves: the reverse of the brief's order."),
    (&[Move, Move, Rotate, Paint], "The robot moves two tiles in a turn."),
    (&[Move, Rotate], "No tile changes after the first board: the robots are never placed, never move or never paint."),
    (&[Rotate, Paint], "The robots never move, as when a function changes only its copy of one."),
];

/// The wrong rotations that aren't a mistake in one colour.
#[rustfmt::skip]
const TURNINGS: [(Turning, &str); 6] = [
    (Turning::Quarters([3, 2, 1, 0]), "The robots rotate anticlockwise. That is also how it looks when north is y + 1: row 0 is the top."),
    (Turning::ByNumber, "Rotating adds to the direction's number, but the numbers don't go round clockwise, as north, east, south, west do."),
    (Turning::ToZero, "The new direction is taken % 4, which gives 0 where it should give 4, and direction 0 goes nowhere."),
    (Turning::Quarters([2, 3, 0, 1]), "Every rotation is 90° too far, as with (direction + turns) % 4 + 1. Take 1 off first."),
    (Turning::Quarters([0, 1, 2, 3]), "Every rotation is 90° too short. White, which is 1, is one quarter turn."),
    (Turning::Quarters([0; 4]), "The robots never rotate."),
];

/// The wrong ways of meeting an edge.
pub(super) const EDGES: [(Edge, &str); 5] = [
    (Edge::Stops, "The edge doesn't wrap: the robot stops there."),
    (Edge::Bounces, "The edge doesn't wrap: the robot turns back there."),
    (
        Edge::LandsShort,
        "The robot comes back one tile too far in. The tiles run from 0 to one less than the side.",
    ),
    (
        Edge::LeavesEarly,
        "The robot wraps one tile too soon. The tiles run from 0 to one less than the side.",
    ),
    (Edge::OtherSide, "Rows and columns are swapped in the wrapping."),
];

/// Every mistake that is tried.
fn mistakes() -> Vec<Mistake> {
    let mistake = |check, cause: &str, setting| Mistake { check, cause: cause.to_owned(), setting };
    let mut all: Vec<Mistake> = PLACINGS
        .map(|(way, cause)| mistake(Check::RobotsPlace, cause, Setting::Placing(way)))
        .into();
    all.extend(
        ORDERS.map(|(actions, cause)| mistake(Check::MoveOrder, cause, Setting::Acts(actions))),
    );
    all.extend(
        TURNINGS.map(|(way, cause)| mistake(Check::MoveRotate, cause, Setting::Turning(way))),
    );
    let too_soon = "Each robot also rotates on the tile that it starts on, before its first move.";
    all.push(mistake(Check::MoveOrder, too_soon, Setting::RotatesAtStart));
    let Turning::Quarters(right) = Model::RIGHT.turning else { return all };
    for (colour, name) in COLOURS.iter().enumerate() {
        for quarters in (0..4).filter(|&quarters| quarters != right[colour]) {
            let mut table = right;
            table[colour] = quarters;
            let cause = format!(
                "On {name} it rotates by {}°, and should by {}°.",
                90 * quarters,
                90 * right[colour]
            );
            all.push(mistake(
                Check::MoveRotate,
                &cause,
                Setting::Turning(Turning::Quarters(table)),
            ));
        }
        for (other, other_name) in COLOURS.iter().enumerate().skip(colour + 1) {
            let mut table = right;
            table.swap(colour, other);
            let cause = format!("The rotations for {name} and {other_name} are swapped.");
            all.push(mistake(
                Check::MoveRotate,
                &cause,
                Setting::Turning(Turning::Quarters(table)),
            ));
        }
    }
    all
}

/// Every numbering of the directions, with Parlour's first.
fn numberings() -> Vec<[Direction; 4]> {
    let all = (0..4_usize.pow(4)).map(|code| {
        std::array::from_fn(|place| Direction::ALL[(code / 4_usize.pow(place as u32) + place) % 4])
    });
    all.filter(|numbering: &[Direction; 4]| {
        Direction::ALL.iter().all(|direction| numbering.contains(direction))
    })
    .collect()
}

impl Explanation {
    /// Finds the fewest mistakes with which some model gives what is `observed`.
    pub(super) fn find(observed: &Observed) -> Option<Self> {
        observed.boards.first()?;
        let (all, numberings) = (mistakes(), numberings());
        let ones = all.iter().map(|one| vec![one]);
        let twos = all.iter().flat_map(|one| {
            all.iter()
                .filter(move |other| one.check < other.check)
                .map(move |other| vec![one, other])
        });
        let mut sets: Vec<(Vec<&Mistake>, bool)> = [Vec::new()]
            .into_iter()
            .chain(ones)
            .chain(twos)
            .flat_map(|set| [(set.clone(), false), (set, true)])
            .collect();
        sets.sort_by_key(|(set, moves_first)| set.len() + usize::from(*moves_first));
        sets.into_iter().find_map(|(set, moves_first)| {
            let model = set.iter().fold(Model { moves_first, ..Model::RIGHT }, |model, mistake| {
                mistake.applied(model)
            });
            let robots = model.placing.robots(observed.scenario);
            let mut models = [false, true].into_iter().flat_map(|paints_start| {
                numberings.iter().map(move |&numbering| Model { numbering, paints_start, ..model })
            });
            let model = models.find(|&model| observed.divergence(model, &robots).is_none())?;
            Some(Self { model, mistakes: set.into_iter().cloned().collect() })
        })
    }

    /// The right rules, under the open choices that agree for longest with what is `observed`, and the
    /// first turn at which they don't.
    pub(super) fn nearest(observed: &Observed) -> (Model, usize) {
        let robots = Placing::Right.robots(observed.scenario);
        let models = [false, true].into_iter().flat_map(|paints_start| {
            numberings().into_iter().map(move |numbering| Model {
                numbering,
                paints_start,
                ..Model::RIGHT
            })
        });
        let rated =
            models.map(|model| (model, observed.divergence(model, &robots).unwrap_or(usize::MAX)));
        rated.min_by_key(|(_, turns)| std::cmp::Reverse(*turns)).unwrap_or((Model::RIGHT, 0))
    }
}

impl Mistake {
    /// Gives `model` with this mistake.
    fn applied(&self, model: Model) -> Model {
        match self.setting {
            Setting::Placing(placing) => Model { placing, ..model },
            Setting::Acts(actions) => Model { actions, ..model },
            Setting::Turning(turning) => Model { turning, ..model },
            Setting::RotatesAtStart => Model { rotates_at_start: true, ..model },
        }
    }

    /// Gives `model` without this mistake.
    pub(super) fn undone(&self, model: Model) -> Model {
        match self.setting {
            Setting::Placing(_) => Model { placing: Model::RIGHT.placing, ..model },
            Setting::Acts(_) => Model { actions: Model::RIGHT.actions, ..model },
            Setting::Turning(_) => Model { turning: Model::RIGHT.turning, ..model },
            Setting::RotatesAtStart => Model { rotates_at_start: false, ..model },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::robots::scenarios::Scenarios;
    use crate::check::robots::sizes::Proportion;
    use crate::classic::robots::Version;
    use crate::support::rng::SeededRng;

    #[test]
    fn each_mistake_is_found_and_every_numbering_is_right() {
        for seed in 0..4 {
            let (version, rng) = (&Version::default(), SeededRng::new(seed));
            let scenario = Scenarios { version, rng }.crowd(Proportion::Wide).unwrap();
            let explain = |model: Model| {
                let boards = model.boards(scenario, &scenario.floor(), &scenario.printed_turns());
                Explanation::find(&Observed {
                    scenario,
                    floor: scenario.floor(),
                    boards: boards.iter().enumerate().collect(),
                })
                .unwrap()
            };
            for numbering in numberings() {
                assert_eq!(
                    explain(Model { numbering, ..Model::RIGHT }).model,
                    Model { numbering, ..Model::RIGHT }
                );
            }
            let numbering = [Direction::North, Direction::South, Direction::East, Direction::West];
            for mistake in mistakes() {
                let found = explain(mistake.applied(Model { numbering, ..Model::RIGHT })).mistakes;
                assert_eq!(
                    found.iter().map(|one| one.check).collect::<Vec<_>>(),
                    [mistake.check],
                    "{mistake:?}"
                );
            }
        }
    }
}
