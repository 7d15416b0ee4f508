//! The checks on the three kinds of floor.

use super::checks::Check;
use super::drawn::{assured, scenarios};
use super::model::Placing;
use super::scenario::{Field, Scenario, Tiles};
use super::simulation::Simulation;
use super::sizes::Proportion;
use super::valid;
use crate::check::checker::Checker;
use crate::check::finding::Verdict;
use crate::robots::InitType;
use crate::support::glibc::GlibcRand;

/// How many tiles a robot may have painted by the first board, rightly or not.
const TOUCHED: usize = 2;

/// A wrong floor: the colour in a row and a column, given a source of `rand()` values in order.
type FloorRule = fn(&TileInputs) -> usize;

/// One tile, with what a rule for its colour may use.
struct TileInputs<'a> {
    row: usize,
    column: usize,
    rows: usize,
    columns: usize,
    /// The values of `rand()` after `srand(seed)`, and without it.
    drawn: &'a [usize],
    unseeded: &'a [usize],
}

/// The usual wrong floors.
#[rustfmt::skip]
const WRONG_FLOORS: [(FloorRule, &str); 13] = [
    (|at| at.drawn[at.column * at.rows + at.row] % 4 + 1, "Rows and columns are swapped: the tiles are drawn column by column."),
    (|at| at.drawn[at.place()] % 4, "The colours are 0 to 3, as from rand() % 4 without the + 1. The brief's are 1 to 4."),
    (|at| at.drawn[at.place()] % 3 + 1, "The colours are rand() % 3 + 1, which never gives blue."),
    (|at| at.drawn[at.place() + 1] % 4 + 1, "rand is called once too often before the first tile."),
    (|at| at.drawn[at.column] % 4 + 1, "srand is called again for each row."),
    (|at| at.unseeded[at.place()] % 4 + 1, "srand(seed) isn't called before the first tile."),
    (|at| at.drawn[at.place()] % 4 + 1, "The kinds of floor are mixed up: this is the random one, which is 1."),
    (|at| (at.row + at.column) % 2 + 1, "The kinds of floor are mixed up: this is the checkerboard, which is 2."),
    (|_| 1, "The kinds of floor are mixed up, or a break is missing: this is the white one, which is 3."),
    (|at| 2 - (at.row + at.column) % 2, "White and red are swapped: the top left tile is white."),
    (|at| at.place() % 2 + 1, "The colours alternate along the whole array, which makes stripes when the columns are even. Use row + column."),
    (|at| at.row % 2 + 1, "The colour depends on the row alone. Use row + column."),
    (|_| 0, "The tiles are 0, but white is 1."),
];

impl TileInputs<'_> {
    /// The tile's place, row by row.
    fn place(&self) -> usize {
        self.row * self.columns + self.column
    }
}

/// The scenarios for one kind of floor: wide with an even width, and tall with an odd one.
pub(super) fn scenarios_of(checker: &Checker, floor: InitType) -> [Scenario; 2] {
    let mut scenarios = scenarios(checker, &format!("floor {floor}"));
    [Proportion::Wide, Proportion::Tall].map(|wanted| {
        let scenario = assured(scenarios.short(valid::board_kind(checker, wanted), floor));
        // A program that leaves out turn 0 still shows its floor, if every turn is printed.
        scenario.with(
            Field::Interval,
            if checker.holds(Check::OutputFirst) { scenario[Field::Turns] - 1 } else { 1 },
        )
    })
}

/// The first board is this kind of floor, but for what its robots have painted.
pub(super) fn laid(checker: &Checker, floor: InitType) -> Verdict {
    valid::prints_boards(checker)?;
    scenarios_of(checker, floor).into_iter().try_for_each(|scenario| {
        let simulation = Simulation::run_keeping(checker, scenario, Some(Field::Floor));
        let (expected, Some(found)) = (scenario.floor(), simulation.boards.list.first()) else {
            return simulation.has_boards(checker);
        };
        let robots = Placing::Right.robots(simulation.scenario);
        let is_near = |place: usize| {
            let (x, y) = (place % scenario[Field::Columns], place / scenario[Field::Columns]);
            robots.iter().any(|robot| x.abs_diff(robot.x) + y.abs_diff(robot.y) <= 1)
        };
        let wrong = differences(&expected, found);
        // A misplaced robot may have painted any tile, and a lone board may be the last.
        if wrong.iter().all(|&place| is_near(place))
            || wrong.len() <= touched(scenario) && !checker.holds(Check::RobotsPlace)
            || wrong.len() <= scenario[Field::Turns] * scenario[Field::Robots]
                && simulation.boards.list.len() == 1
                && !checker.holds(Check::OutputFirst)
        {
            return Ok(());
        }
        simulation
            .board_finding("The floor is wrong", 0, &expected, found)
            .cause_if(cause(scenario, found, &wrong))
            .fail()
    })
}

/// How many tiles the robots of `scenario` may have painted by the first board.
fn touched(scenario: Scenario) -> usize {
    TOUCHED * scenario[Field::Robots]
}

/// The places at which two boards differ.
fn differences(one: &Tiles, other: &Tiles) -> Vec<usize> {
    (0..one.len()).filter(|&place| one.get(place) != other.get(place)).collect()
}

/// Explains the floor that was `found` for `scenario`, which is `wrong` in some places.
fn cause(scenario: Scenario, found: &Tiles, wrong: &[usize]) -> Option<&'static str> {
    let (rows, columns) = (scenario[Field::Rows], scenario[Field::Columns]);
    let values = |seed: u32| {
        let mut generator = GlibcRand::new(seed);
        (0..=scenario.tiles()).map(|_| generator.rand() as usize).collect::<Vec<_>>()
    };
    let (drawn, unseeded) = (&values(scenario[Field::Seed] as u32), &values(1));
    let laid = |laying: FloorRule| -> Tiles {
        (0..scenario.tiles())
            .map(|place| {
                laying(&TileInputs {
                    row: place / columns,
                    column: place % columns,
                    rows,
                    columns,
                    drawn,
                    unseeded,
                }) as u8
            })
            .collect()
    };
    let known = WRONG_FLOORS
        .iter()
        .find(|(laying, _)| differences(&laid(*laying), found).len() <= touched(scenario));
    let is_at_rim = |place: &&usize| {
        [0, rows - 1].contains(&(*place / columns))
            || [0, columns - 1].contains(&(*place % columns))
    };
    let is_rim_alone = wrong.len() - wrong.iter().filter(is_at_rim).count() <= touched(scenario);
    known.map(|(_, cause)| *cause).or(is_rim_alone
        .then_some("Only tiles at an edge are wrong: a loop starts at 1, or ends one early."))
}
