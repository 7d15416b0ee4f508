//! The ways in which people place ships, and how common each is.
//!
//! A person has three independent preferences, each of any strength: for an area, for a direction
//! and for a spacing. Areas are parts of any board, and come in every orientation. Each combination
//! that isn't very rare is one component of the mixture.

use super::mixture::Mixture;
use super::placements::Placements;
use super::{Habit, usual};
use crate::battleships::advisor::lines::{Axis, Lines, Placement};
use crate::battleships::{Cell, CellSet, Fleet, Size};

/// A part of the board that a ship may be drawn to.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Area {
    Anywhere,
    /// Each tile, as much as people on the whole like it.
    Usual,
    /// Wholly within so many tiles of the edge.
    Rim(usize),
    /// With any tile on the rim.
    AtRim,
    /// Wholly on the rim, for the shortest ships alone.
    SmallOnRim,
    /// At least so many tiles in from the edge.
    Centre(usize),
    Half,
    /// Within so many tenths of both sides, from one corner.
    Corner(usize),
    /// With a tile in any corner.
    Corners,
}

/// Each area, how many times as likely it makes a placement there, and its share of all people.
#[rustfmt::skip]
const AREAS: [(Area, f64, f64); 16] = [
    (Area::Anywhere,      1.0, 0.599),
    (Area::Usual,         1.0, 0.250),
    (Area::Rim(1),     1000.0, 0.012),
    (Area::Rim(1),       10.0, 0.070),
    (Area::Rim(2),      100.0, 0.003),
    (Area::AtRim,       100.0, 0.004),
    (Area::SmallOnRim,   30.0, 0.002),
    (Area::Centre(1),   100.0, 0.003),
    (Area::Centre(2),  1000.0, 0.005),
    (Area::Half,       1000.0, 0.035),
    (Area::Half,          6.0, 0.003),
    (Area::Corner(5),  1000.0, 0.003),
    (Area::Corner(6),  1000.0, 0.005),
    (Area::Corner(7),   300.0, 0.003),
    (Area::Corners,      40.0, 0.002),
    (Area::Corners,      10.0, 0.001),
];

/// How many times as likely one direction is as the other, and the share of people who have it so.
const DIRECTIONS: [(f64, f64); 3] = [(1.0, 0.9), (1000.0, 0.095), (6.0, 0.005)];

/// The factor for each pair of ships that touch, and the share of people who have it so.
const SPACINGS: [(f64, f64); 4] = [(1.0, 0.91), (0.005, 0.08), (5.0, 0.005), (25.0, 0.005)];

/// The share below which a combination is left out.
const LEAST_SHARE: f64 = 0.00003;

/// The most ships that a component may expect on one tile. Past that its area can't hold the fleet.
const MOST_CROWDED: f64 = 1.1;

/// One orientation of an area.
#[derive(Clone, Copy, Debug)]
struct Region {
    habit: Option<Habit>,
    cells: Lines,
}

/// One combination of preferences.
#[derive(Clone, Copy, Debug)]
struct Component {
    /// Its rows of [`AREAS`], [`DIRECTIONS`] and [`SPACINGS`], which its mirror images share.
    family: [usize; 3],
    region: Region,
    axis: Axis,
    share: f64,
}

/// How all people place one fleet on one board.
#[derive(Debug)]
pub(super) struct Population {
    pub(super) placements: Placements,
    /// Whether the rules keep the ships apart, which is then nobody's habit.
    pub(super) is_apart: bool,
    /// The first component has every layout equally likely.
    pub(super) mixture: Mixture,
    /// The share of each component.
    pub(super) shares: Vec<f64>,
    components: Vec<Component>,
}

impl Population {
    /// Works out the components for a game.
    pub(super) fn new(size: Size, fleet: &Fleet, is_apart: bool) -> Self {
        let (placements, mut components) = (Placements::new(size, fleet), Vec::new());
        let (mut fields, mut contacts) = (Vec::new(), Vec::new());
        let spacings = if is_apart { &[(0.0, 1.0)] } else { &SPACINGS[..] };
        for first in placings(size) {
            let is_common =
                |&(_, &(_, share)): &(usize, &(f64, f64))| share * first.share >= LEAST_SHARE;
            let common = Vec::from_iter(spacings.iter().enumerate().filter(is_common));
            let field = (!common.is_empty()).then(|| first.field(&placements));
            let fits = |field: &Vec<f64>| {
                fields.is_empty() || crowding(&placements, field) <= MOST_CROWDED
            };
            let Some(field) = field.filter(fits) else { continue };
            for (spacing, &(contact, share)) in common {
                let [area, direction, _] = first.family;
                let (family, share) = ([area, direction, spacing], first.share * share);
                components.push(Component { family, share, ..first });
                contacts.push((fields.len(), contact));
            }
            fields.push(field);
        }
        let total: f64 = components.iter().map(|it| it.share).sum();
        let shares = components.iter().map(|it| it.share / total).collect();
        let mixture = Mixture::new(&placements, &fields, &contacts);
        Self { placements, is_apart, mixture, shares, components }
    }

    /// Each habit of each component, with that component's part of `shares`.
    pub(super) fn habits(&self, shares: &[f64]) -> impl Iterator<Item = (Habit, f64)> {
        let habits = |(component, &share): (&Component, &f64)| {
            component.habits().into_iter().flatten().map(move |habit| (habit, share))
        };
        self.components.iter().zip(shares).flat_map(habits)
    }

    /// Shares each component's part of `shares` equally with its mirror images.
    pub(super) fn in_any_orientation(&self, shares: &[f64]) -> Vec<f64> {
        let slot = |it: &Component| {
            let [area, direction, spacing] = it.family;
            (area * DIRECTIONS.len() + direction) * SPACINGS.len() + spacing
        };
        let mut families = [(0.0, 0.0); AREAS.len() * DIRECTIONS.len() * SPACINGS.len()];
        for (component, share) in self.components.iter().zip(shares) {
            let (sum, members) = families[slot(component)];
            families[slot(component)] = (sum + share, members + 1.0);
        }
        self.components.iter().map(|it| families[slot(it)].0 / families[slot(it)].1).collect()
    }
}

/// Every combination of an area and a direction, in each orientation and with the first spacing.
fn placings(size: Size) -> Vec<Component> {
    let mut all = Vec::new();
    for (area, &(shape, _, area_share)) in AREAS.iter().enumerate() {
        let regions = shape.regions(size);
        for (direction, &(odds, share)) in DIRECTIONS.iter().enumerate() {
            let axes = if odds == 1.0 { &[Axis::Rows][..] } else { &[Axis::Rows, Axis::Columns] };
            let share = area_share * share / (regions.len() * axes.len()) as f64;
            for &region in &regions {
                let family = [area, direction, 0];
                all.extend(axes.iter().map(|&axis| Component { family, region, axis, share }));
            }
        }
    }
    all
}

/// The most ships that a `field` expects on any one tile, if they could overlap.
fn crowding(placements: &Placements, field: &[f64]) -> f64 {
    let mut ships = [0.0; Cell::COUNT];
    for length in &placements.lengths {
        let each = length.ships as f64 / field[length.numbers.clone()].iter().sum::<f64>();
        for number in length.numbers.clone() {
            let tiles = placements.all[number].spots();
            tiles.for_each(|spot| ships[spot.cell().index()] += each * field[number]);
        }
    }
    ships.into_iter().fold(0.0, f64::max)
}

impl Component {
    /// How much it likes each placement.
    fn field(&self, placements: &Placements) -> Vec<f64> {
        let ((area, odds, _), (along, _)) = (AREAS[self.family[0]], DIRECTIONS[self.family[1]]);
        let (cells, shortest) = (self.region.cells, placements.lengths[0].tiles);
        let weight = |&ship: &Placement| {
            let is_in_area = match area {
                Area::AtRim | Area::Corners => cells.meets(ship),
                Area::SmallOnRim => ship.length() == shortest && cells.holds(ship),
                _ => cells.holds(ship),
            };
            let usual =
                if area == Area::Usual { usual::weight(ship, placements.size) } else { 1.0 };
            let is_along = ship.start().axis() == self.axis;
            usual * if is_in_area { odds } else { 1.0 } * if is_along { along } else { 1.0 }
        };
        placements.all.iter().map(weight).collect()
    }

    /// What each of its three preferences is called, unless it is the usual one.
    fn habits(&self) -> [Option<Habit>; 3] {
        let [_, direction, spacing] = self.family;
        let lie = if self.axis == Axis::Rows { Habit::Across } else { Habit::Down };
        let gaps = if SPACINGS[spacing].0 < 1.0 { Habit::Apart } else { Habit::Packed };
        [self.region.habit, (direction > 0).then_some(lie), (spacing > 0).then_some(gaps)]
    }
}

impl Area {
    /// Each orientation of it on a board of `size`.
    fn regions(self, size: Size) -> Vec<Region> {
        let (width, height) = (size.width(), size.height());
        // A test takes a tile's distances from the left, the top, the right and the bottom.
        let region = |habit, is_in: &dyn Fn([usize; 4]) -> bool| {
            let distances = |column, row| [column, row, width - 1 - column, height - 1 - row];
            let cells = size.cells().iter().filter(|it| is_in(distances(it.column(), it.row())));
            Region { habit, cells: cells.collect::<CellSet>().into() }
        };
        let depth = |distances: [usize; 4]| distances.into_iter().min().unwrap_or(0);
        let is_within = |at: [usize; 4], edge: usize, tenths: usize| {
            10 * at[edge] < tenths * [width, height][edge % 2]
        };
        let by_edge = |habits: [Habit; 4], is_in: &dyn Fn([usize; 4], usize) -> bool| {
            (0..habits.len())
                .map(|edge| region(Some(habits[edge]), &|at| is_in(at, edge)))
                .collect()
        };
        use Habit::*;
        match self {
            Self::Anywhere | Self::Usual => vec![region(None, &|_| false)],
            Self::Rim(tiles) => vec![region(Some(Rim), &|at| depth(at) < tiles)],
            Self::AtRim => vec![region(Some(Rim), &|at| depth(at) == 0)],
            Self::SmallOnRim => vec![region(Some(SmallOnRim), &|at| depth(at) == 0)],
            Self::Centre(tiles) => vec![region(Some(Centre), &|at| depth(at) >= tiles)],
            Self::Half => by_edge([Left, Top, Right, Bottom], &|at, edge| is_within(at, edge, 5)),
            Self::Corner(tenths) => {
                by_edge([TopLeft, TopRight, BottomRight, BottomLeft], &|at, edge| {
                    is_within(at, edge, tenths) && is_within(at, (edge + 1) % 4, tenths)
                })
            }
            Self::Corners => {
                vec![region(Some(Corners), &|at| at[0].min(at[2]) + at[1].min(at[3]) == 0)]
            }
        }
    }
}
