//! The checks on the three kinds of floor.

use super::checks::Check;
use super::model::Placing;
use super::scene::{Field, Scene, Tiles};
use super::scenes::{self, Proportion};
use super::simulation::Simulation;
use super::valid;
use crate::check::finding::Verdict;
use crate::check::trial::Trial;
use crate::robots::InitType;
use crate::robots::settings::TURNS;
use crate::support::glibc::GlibcRand;

/// How many tiles a lone robot may have painted by the first board, rightly or not.
const TOUCHED: usize = 2;

/// A wrong floor: the colour in a row and a column, given a source of `rand()` values in order.
type Laying = fn(&Site) -> usize;

/// One tile, with what a rule for its colour may use.
struct Site<'a> {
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
const LAYINGS: [(Laying, &str); 13] = [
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

impl Site<'_> {
    /// The tile's place, row by row.
    fn place(&self) -> usize {
        self.row * self.columns + self.column
    }
}

/// The scenes for one kind of floor: wide with an even width, and tall with an odd one.
pub(super) fn scenes_of(trial: &Trial, floor: InitType) -> [Scene; 2] {
    let mut draw = trial.draw(&format!("floor {floor}"));
    [Proportion::Wide, Proportion::Tall].map(|wanted| {
        let scene = scenes::lone(&mut draw, valid::stage(trial, wanted), floor, TURNS.start() + 1);
        // A program that leaves out turn 0 still shows its floor, if every turn is printed.
        scene
            .with(Field::Interval, if trial.holds(Check::OutputFirst) { *TURNS.start() } else { 1 })
    })
}

/// The first board is this kind of floor, but for what its one robot has painted.
pub(super) fn laid(trial: &Trial, floor: InitType) -> Verdict {
    valid::prints_boards(trial)?;
    scenes_of(trial, floor).into_iter().try_for_each(|scene| {
        let simulation = Simulation::run_keeping(trial, scene, Some(Field::Floor));
        let (expected, Some(found)) = (scene.floor(), simulation.boards.list.first()) else {
            return simulation.has_boards(trial);
        };
        let robots = Placing::Right.robots(simulation.scene);
        let is_near = |place: usize| {
            let (x, y) = (place % scene[Field::Columns], place / scene[Field::Columns]);
            robots.iter().any(|robot| x.abs_diff(robot.x) + y.abs_diff(robot.y) <= 1)
        };
        let wrong = differences(&expected, found);
        // A misplaced robot may have painted any tile, and a lone board may be the last.
        if wrong.iter().all(|&place| is_near(place))
            || wrong.len() <= TOUCHED && !trial.holds(Check::RobotsPlace)
            || wrong.len() <= scene[Field::Turns]
                && simulation.boards.list.len() == 1
                && !trial.holds(Check::OutputFirst)
        {
            return Ok(());
        }
        simulation
            .blame_board("The floor is wrong", 0, &expected, found)
            .cause_if(cause(scene, found, &wrong))
            .fail()
    })
}

/// The places at which two boards differ.
fn differences(one: &Tiles, other: &Tiles) -> Vec<usize> {
    (0..one.len()).filter(|&place| one.get(place) != other.get(place)).collect()
}

/// Explains the floor that was `found` for `scene`, which is `wrong` in some places.
fn cause(scene: Scene, found: &Tiles, wrong: &[usize]) -> Option<&'static str> {
    let (rows, columns) = (scene[Field::Rows], scene[Field::Columns]);
    let values = |seed: u32| {
        let mut generator = GlibcRand::new(seed);
        (0..=scene.tiles()).map(|_| generator.rand() as usize).collect::<Vec<_>>()
    };
    let (drawn, unseeded) = (&values(scene[Field::Seed] as u32), &values(1));
    let laid = |laying: Laying| -> Tiles {
        (0..scene.tiles())
            .map(|place| {
                laying(&Site {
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
    let known =
        LAYINGS.iter().find(|(laying, _)| differences(&laid(*laying), found).len() <= TOUCHED);
    let is_at_rim = |place: &&usize| {
        [0, rows - 1].contains(&(*place / columns))
            || [0, columns - 1].contains(&(*place % columns))
    };
    let is_rim_alone = wrong.len() - wrong.iter().filter(is_at_rim).count() <= TOUCHED;
    known.map(|(_, cause)| *cause).or(is_rim_alone
        .then_some("Only tiles at an edge are wrong: a loop starts at 1, or ends one early."))
}
