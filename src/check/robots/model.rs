//! The rules of Robots with a setting for each choice that the brief leaves open and each usual
//! mistake. With no setting changed they are Parlour's, and a property test holds them to that.

use super::scenario::{Field, Scenario, Tiles};
use crate::robots::{Direction, InitType};
use crate::support::glibc::GlibcRand;

/// A set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Model {
    /// The direction that each of the four numbers stands for.
    pub(super) numbering: [Direction; 4],
    pub(super) paints_start: bool,
    pub(super) rotates_at_start: bool,
    /// Whether the robots move once before turn 0 is printed.
    pub(super) moves_first: bool,
    pub(super) placing: Placing,
    pub(super) actions: &'static [Action],
    pub(super) turning: Turning,
    /// What happens at the edge that lies in each direction, clockwise from north.
    pub(super) edges: [Edge; 4],
    pub(super) meeting: Meeting,
}

/// How the robots are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Placing {
    Right,
    YFirst,
    /// `x` is drawn below the rows and `y` below the columns.
    SidesSwapped,
    /// They are drawn rightly, and then used as `board[x][y]`.
    Transposed,
    PaintBeforeDirection,
    PaintFromZero,
    ThreePaints,
    ThreeDirections,
    /// Both coordinates have a `+ 1`.
    FromOne,
    /// Both are drawn below one less than the side.
    ShortOfTheEdge,
    NoSecondSrand,
    SrandForEach,
    WithoutFirst,
    WithoutLast,
    OnlyFirst,
}

/// One part of a robot's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Move,
    Rotate,
    Paint,
}

/// How a robot rotates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turning {
    /// By these quarter turns clockwise, for each colour.
    Quarters([usize; 4]),
    /// By adding the quarter turns to the direction's number, in whichever order the numbers are.
    ByNumber,
    /// The same with `% 4` on numbers from 1, which gives a direction 0 that goes nowhere.
    ToZero,
}

/// What a robot does at an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edge {
    Wraps,
    Stops,
    Bounces,
    /// It comes back one tile in from the other side.
    LandsShort,
    /// It leaves from the tile before the last.
    LeavesEarly,
    /// It wraps by the length of the other side.
    OtherSide,
}

/// The order in which robots act, which shows only where they meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meeting {
    InOrder,
    Reversed,
    /// All move, then all rotate, and then all paint.
    Together,
}

/// A robot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Robot {
    pub(super) x: usize,
    pub(super) y: usize,
    /// Its direction's number, from 1.
    pub(super) number: usize,
    pub(super) paint: u8,
    /// The direction itself, as its place in [`Direction::ALL`].
    pub(super) heading: Option<usize>,
}

/// A floor and its robots under a model.
#[derive(Clone, Debug)]
pub(super) struct ModelWorld {
    model: Model,
    scenario: Scenario,
    pub(super) tiles: Tiles,
    pub(super) robots: Vec<Robot>,
}

impl Model {
    /// Parlour's rules.
    pub(super) const RIGHT: Self = Self {
        numbering: Direction::ALL,
        paints_start: false,
        rotates_at_start: false,
        moves_first: false,
        placing: Placing::Right,
        actions: &[Action::Move, Action::Rotate, Action::Paint],
        turning: Turning::Quarters([1, 2, 3, 0]),
        edges: [Edge::Wraps; 4],
        meeting: Meeting::InOrder,
    };

    /// The boards that this model prints for `scenario` on `floor`, at each of `turns`.
    pub(super) fn boards(self, scenario: Scenario, floor: &Tiles, turns: &[usize]) -> Vec<Tiles> {
        let (mut world, mut now) =
            (ModelWorld::new(self, scenario, floor, self.placing.robots(scenario)), 0);
        let at = |&turn: &usize| {
            (std::mem::replace(&mut now, turn)..turn).for_each(|_| world.turn());
            world.tiles.clone()
        };
        turns.iter().map(at).collect()
    }

    /// Tells whether its robots both move and paint, without which no board shows where they go.
    pub(super) fn leaves_a_trail(self) -> bool {
        self.actions.contains(&Action::Move) && self.actions.contains(&Action::Paint)
    }

    /// The direction that `number` stands for.
    fn heading(&self, number: usize) -> Option<usize> {
        Some(self.numbering.get(number.checked_sub(1)?)?.index())
    }
}

impl Meeting {
    /// Every order, with Parlour's first.
    pub(super) const ALL: [Self; 3] = [Self::InOrder, Self::Reversed, Self::Together];

    /// What the robots do, as the rest of a sentence.
    pub(super) const fn description(self) -> &'static str {
        match self {
            Self::InOrder => "act one after another, from the first",
            Self::Reversed => "act one after another, from the last",
            Self::Together => "all move and rotate before any paints",
        }
    }
}

impl Placing {
    /// Draws the robots of `scenario`. Any that lands off the board is left out.
    pub(super) fn robots(self, scenario: Scenario) -> Vec<Robot> {
        let (rows, columns, count) =
            (scenario[Field::Rows], scenario[Field::Columns], scenario[Field::Robots]);
        let (seed, is_random) =
            (scenario[Field::Seed] as u32, scenario[Field::Floor] == InitType::Random as usize);
        let mut generator =
            GlibcRand::new(if self == Self::NoSecondSrand && !is_random { 1 } else { seed });
        if self == Self::NoSecondSrand && is_random {
            (0..scenario.tiles()).for_each(|_| _ = generator.rand());
        }
        let rng = |_| {
            if self == Self::SrandForEach {
                generator = GlibcRand::new(seed);
            }
            let [a, b, c, d] = std::array::from_fn(|_| generator.rand() as usize);
            let (x, y) = match self {
                Self::YFirst => (b % columns, a % rows),
                Self::SidesSwapped => (a % rows, b % columns),
                Self::Transposed => (b % rows, a % columns),
                Self::FromOne => (a % columns + 1, b % rows + 1),
                Self::ShortOfTheEdge => (a % (columns - 1), b % (rows - 1)),
                _ => (a % columns, b % rows),
            };
            let (direction, paint) =
                if self == Self::PaintBeforeDirection { (d, c) } else { (c, d) };
            let choices = |wrong: Self| if self == wrong { 3 } else { 4 };
            let paint =
                paint % choices(Self::ThreePaints) + usize::from(self != Self::PaintFromZero);
            let number = direction % choices(Self::ThreeDirections) + 1;
            Robot { x, y, number, paint: paint as u8, heading: None }
        };
        let (skipped, taken) = match self {
            Self::WithoutFirst => (1, count),
            Self::WithoutLast => (0, count - 1),
            Self::OnlyFirst => (0, 1),
            _ => (0, count),
        };
        (0..count)
            .map(rng)
            .skip(skipped)
            .take(taken)
            .filter(|robot| robot.x < columns && robot.y < rows)
            .collect()
    }
}

impl ModelWorld {
    /// Sets `robots` on `floor`, and gives the state that is printed as turn 0.
    pub(super) fn new(
        model: Model,
        scenario: Scenario,
        floor: &Tiles,
        mut robots: Vec<Robot>,
    ) -> Self {
        robots.iter_mut().for_each(|robot| robot.heading = model.heading(robot.number));
        let mut tiles = floor.clone();
        for robot in &mut robots {
            let tile = &mut tiles[robot.y * scenario[Field::Columns] + robot.x];
            if model.rotates_at_start {
                robot.rotate(&model, usize::from(*tile));
            }
            if model.paints_start {
                *tile = robot.paint;
            }
        }
        let mut world = Self { model, scenario, tiles, robots };
        if model.moves_first {
            world.turn();
        }
        world
    }

    /// Takes one turn.
    pub(super) fn turn(&mut self) {
        let (robots, actions) = (0..self.robots.len(), self.model.actions);
        match self.model.meeting {
            Meeting::InOrder => robots.for_each(|place| self.act(place, actions)),
            Meeting::Reversed => robots.rev().for_each(|place| self.act(place, actions)),
            Meeting::Together => {
                for action in actions.chunks(1) {
                    robots.clone().for_each(|place| self.act(place, action));
                }
            }
        }
    }

    /// Has the robot at `place` do these `actions`.
    fn act(&mut self, place: usize, actions: &[Action]) {
        let robot = &mut self.robots[place];
        for action in actions {
            let tile = &mut self.tiles[robot.y * self.scenario[Field::Columns] + robot.x];
            match action {
                Action::Move => robot.advance(&self.model, self.scenario),
                Action::Rotate => robot.rotate(&self.model, usize::from(*tile)),
                Action::Paint => *tile = robot.paint,
            }
        }
    }
}

impl Robot {
    /// Moves one tile forward.
    fn advance(&mut self, model: &Model, scenario: Scenario) {
        let Some(heading) = self.heading else { return };
        let (across, down) = Direction::ALL[heading].offset();
        let (rows, columns) = (scenario[Field::Rows], scenario[Field::Columns]);
        let (place, side, other) =
            if down == 0 { (&mut self.x, columns, rows) } else { (&mut self.y, rows, columns) };
        let (is_rising, edge) = (across + down > 0, model.edges[heading]);
        // Counted from the edge that the robot has behind it.
        let mirrored = |place: usize| if is_rising { place } else { side - 1 - place };
        let ahead = mirrored(*place) + 1;
        *place = match edge {
            Edge::OtherSide if is_rising => (ahead % other).min(side - 1),
            Edge::OtherSide if ahead == side => other.min(side) - 1,
            Edge::LeavesEarly if ahead >= side - 1 => mirrored(0),
            _ if ahead < side => mirrored(ahead),
            Edge::LandsShort => mirrored(1),
            Edge::Stops | Edge::Bounces => *place,
            _ => mirrored(0),
        };
        if edge == Edge::Bounces && ahead == side {
            self.heading = Some((heading + 2) % 4);
        }
    }

    /// Rotates on a tile of this `colour`. One that is no colour leaves it as it is.
    fn rotate(&mut self, model: &Model, colour: usize) {
        self.number = match model.turning {
            Turning::Quarters(quarters) => {
                let by = colour.checked_sub(1).and_then(|index| quarters.get(index)).unwrap_or(&0);
                self.heading = self.heading.map(|heading| (heading + by) % 4);
                return;
            }
            Turning::ByNumber => (self.number - 1 + colour) % 4 + 1,
            Turning::ToZero => (self.number + colour) % 4,
        };
        self.heading = model.heading(self.number);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() })]

        #[test]
        fn with_no_setting_changed_the_model_is_parlours_world(
            values in (20..30_usize, 20..30_usize, 1..=10_usize, 1..=3_usize, 10..32767_usize, 10..400_usize, 1..=10_usize),
        ) {
            let scenario = Scenario(values.into());
            prop_assert_eq!(Model::RIGHT.boards(scenario, &scenario.floor(), &scenario.printed_turns()), scenario.boards());
        }
    }
}
