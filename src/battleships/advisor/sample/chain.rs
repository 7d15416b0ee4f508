//! A Markov chain: a random walk over the layouts of a position that, in the long run, visits each
//! equally often.
//!
//! A move lifts a few ships and lays them again one by one, over the bared hits first. That alone
//! would favour the layouts that leave few choices along the way. So the choices are multiplied up
//! for the new layout and for the old, and the new one is accepted with the ratio of the two: the
//! Metropolis rule, with Rosenbluth's weights.
//!
//! Long ships lock each other into lying one way, and no few of them can turn. So some moves lift
//! the whole fleet, and some mirror a [`Rectangle`] with the ships in it.

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use crate::battleships::advisor::lines::{Lines, Placement, Spot};
use crate::battleships::advisor::position::Position;
use crate::battleships::advisor::rectangle::Rectangle;
use crate::battleships::advisor::sinkings::Class;
use crate::support::rng::SeededRng;

/// The most ships that a move lays again. With more it would hardly ever succeed.
const MOST_RELAID: usize = 16;
/// The most that it lays again within a rectangle, where they are packed more tightly.
const MOST_RELAID_IN_RECTANGLE: usize = 7;
/// The moves of the walk, of which one is drawn each time.
#[rustfmt::skip]
const MOVES: [Move; 20] = {
    use Move::{All, Any, Mirror, Neighbours};
    [
        Any(1), Any(1), Any(1), Any(2), Any(2), Any(2), Any(3), Any(3), Any(4), Any(4), Any(5),
        Any(7), Neighbours, Neighbours, Neighbours, Neighbours, Mirror, Mirror, All, All,
    ]
};
/// How many lengths a rectangle's side may have, from that of one of the ships up.
const RECTANGLE_SIZES: usize = 3;

/// A kind of move.
#[derive(Clone, Copy, Debug)]
enum Move {
    /// Lays up to so many ships again, wherever they are.
    Any(usize),
    All,
    /// Lays the ships in a rectangle again. On a crowded board only neighbours can make room for
    /// each other.
    Neighbours,
    /// Mirrors the ships in a rectangle.
    Mirror,
}

/// A walk, and the layout that it has reached.
#[derive(Clone, Debug)]
pub(super) struct Chain<'a> {
    position: &'a Position,
    /// The class of each ship.
    ships: &'a [Class],
    pub(super) layout: Vec<Placement>,
    /// The unshot cells that no ship claims.
    water: Lines,
    /// The ships that the current move has lifted.
    lifted: Vec<usize>,
    rng: SeededRng,
    /// How often it has looked for a ship's places, which is what takes the time.
    pub(super) work: usize,
}

/// Where the lifted ships were laid, and the product of the choices along the way.
type Relaid = ([Placement; MOST_RELAID], f64);
/// One ship laid: its place among the lifted ones, where it lies, and how many choices there were.
type Step = (usize, Placement, usize);

impl<'a> Chain<'a> {
    /// Starts a walk from a layout of `ships`.
    pub(super) fn new(
        position: &'a Position,
        ships: &'a [Class],
        layout: Vec<Placement>,
        rng: SeededRng,
    ) -> Self {
        let water =
            layout.iter().fold(position.unshot, |water, &ship| water - position.claim(ship));
        Self { position, ships, layout, water, lifted: Vec::new(), rng, work: 0 }
    }

    /// Makes as many moves as there are ships.
    #[simd]
    pub(super) fn sweep<S: Simd>(&mut self, _simd: S) {
        for _ in 0..self.ships.len() {
            self.lifted.clear();
            let bounds = match MOVES[self.below(MOVES.len())] {
                Move::Any(most) => Some(self.lift_at_random(most)),
                Move::All => self.lift_all(),
                Move::Neighbours => {
                    let cells = self.lift_in_rectangle().cells();
                    (self.lifted.len() <= MOST_RELAID_IN_RECTANGLE).then_some(cells)
                }
                Move::Mirror => {
                    self.try_mirroring();
                    None
                }
            };
            if let Some(bounds) = bounds {
                self.try_relaying(bounds);
            }
        }
    }

    /// Lifts every ship, unless there are too many, and gives the cells that they may go to.
    #[inline(always)]
    fn lift_all(&mut self) -> Option<Lines> {
        self.lifted.extend(0..self.ships.len());
        (self.ships.len() <= MOST_RELAID).then(|| self.position.room())
    }

    /// Lifts up to `most` ships whatever their places, so that the move back is as likely to lift
    /// them. Gives the cells that they may go to.
    #[inline(always)]
    fn lift_at_random(&mut self, most: usize) -> Lines {
        for _ in 0..most {
            let ship = self.below(self.ships.len());
            if !self.lifted.contains(&ship) {
                self.lifted.push(ship);
            }
        }
        // Longer ships come first in the list, and are laid first because they are harder to fit.
        self.lifted.sort_unstable();
        self.position.room()
    }

    /// Lifts the ships that lie wholly in a random rectangle. They must stay in it, so that the
    /// move back lifts the same ones.
    #[inline(always)]
    fn lift_in_rectangle(&mut self) -> Rectangle {
        let model = self.below(self.ships.len());
        let [columns, rows] =
            [self.position.size.width(), self.position.size.height()].map(|room| {
                let side = (self.ships[model].length + self.below(RECTANGLE_SIZES)).min(room);
                let first = self.below(room + 1 - side);
                first..first + side
            });
        let rectangle = Rectangle { columns, rows };
        let cells = rectangle.cells();
        self.lifted.extend((0..self.ships.len()).filter(|&ship| cells.holds(self.layout[ship])));
        rectangle
    }

    /// The water, with the cells that only the lifted ships claim.
    #[inline(always)]
    fn freed(&self) -> Lines {
        if self.position.apart {
            // Two ships may claim the water between them, so one can't give it back alone.
            let mut freed = self.position.room();
            for ship in (0..self.ships.len()).filter(|ship| !self.lifted.contains(ship)) {
                freed = freed - self.layout[ship].surroundings();
            }
            return freed;
        }
        let mut freed = self.water;
        for &ship in &self.lifted {
            freed = freed | self.layout[ship].cells();
        }
        freed
    }

    /// Mirrors a rectangle if that gives a layout. The same move leads back, so it is fair.
    #[inline(always)]
    fn try_mirroring(&mut self) {
        let rectangle = self.lift_in_rectangle();
        let mirror = rectangle.mirrors()[self.below(rectangle.mirrors().len())];
        let mut room = self.freed();
        for &ship in &self.lifted {
            let image = rectangle.image(self.layout[ship], mirror);
            if !(room.holds(image) && self.ships[ship].starts.contains(image.start())) {
                return;
            }
            room = room - self.position.claim(image);
        }
        let image = |place: usize| rectangle.image(self.layout[self.lifted[place]], mirror);
        if (room & self.position.hits).is_empty() && self.keeps_quotas(image) {
            for &ship in &self.lifted {
                self.layout[ship] = rectangle.image(self.layout[ship], mirror);
            }
            self.water = room;
        }
    }

    /// Lays the lifted ships again within `bounds`, and keeps the result or not.
    #[inline(always)]
    fn try_relaying(&mut self, bounds: Lines) {
        let mut freed = self.freed();
        let Some((placements, new_weight)) = self.relay::<false>(freed & bounds) else { return };
        if !self.keeps_quotas(|place| placements[place]) {
            return;
        }
        // A lone ship has the same choices wherever it was.
        if self.lifted.len() > 1 {
            let old_weight = self.relay::<true>(freed & bounds).map_or(1.0, |(_, weight)| weight);
            if self.rng.bits() as f64 / u64::MAX as f64 * old_weight > new_weight {
                return;
            }
        }
        for (&ship, placement) in self.lifted.iter().zip(placements) {
            self.layout[ship] = placement;
            freed = freed - self.position.claim(placement);
        }
        self.water = freed;
    }

    /// Tells whether the quotas stay met if each lifted ship, by its place, is `moved`.
    #[inline(always)]
    fn keeps_quotas(&self, moved: impl Fn(usize) -> Placement + Copy) -> bool {
        self.position.meets_quotas(self.layout.iter().enumerate().map(move |(ship, &placement)| {
            self.lifted.iter().position(|&lifted| lifted == ship).map_or(placement, moved)
        }))
    }

    /// Lays the lifted ships in `room`: at random, or to `RETRACE` the way to where they are now.
    /// There is one way to each layout, because a step either covers the first open hit with any
    /// ship, or if none is open, lays the first ship that is left.
    #[inline(always)]
    fn relay<const RETRACE: bool>(&mut self, mut room: Lines) -> Option<Relaid> {
        let (mut placements, mut weight) = ([Placement::default(); MOST_RELAID], 1.0);
        let mut left: u32 = (1 << self.lifted.len()) - 1;
        while left != 0 {
            let (place, placement, choices) = match (room & self.position.hits).first() {
                Some(hit) => self.cover::<RETRACE>(hit, left, room)?,
                None => self.lay::<RETRACE>(left.trailing_zeros() as usize, room)?,
            };
            placements[place] = placement;
            weight *= choices as f64;
            room = room - self.position.claim(placement);
            left &= !(1 << place);
        }
        (room & self.position.hits).is_empty().then_some((placements, weight))
    }

    /// Lays the lifted ship at `place` anywhere in `room`.
    #[inline(always)]
    fn lay<const RETRACE: bool>(&mut self, place: usize, room: Lines) -> Option<Step> {
        let (ship, starts) = (self.lifted[place], self.starts(place, room));
        let choices = starts.len();
        if RETRACE {
            return Some((place, self.layout[ship], choices));
        }
        let start = starts.nth(self.below(choices.max(1)))?;
        Some((place, Placement::new(start, self.ships[ship].length), choices))
    }

    /// Lays one of the lifted ships that are `left`, a bit for each, over `hit`.
    #[inline(always)]
    fn cover<const RETRACE: bool>(&mut self, hit: Spot, left: u32, room: Lines) -> Option<Step> {
        let (mut chosen, mut choices) = (None, 0);
        for place in (0..self.lifted.len()).filter(|place| left >> place & 1 == 1) {
            let (ship, before) = (self.layout[self.lifted[place]], choices);
            let starts = self.starts(place, room) & Lines::starts_over(hit, ship.length());
            choices += starts.len();
            if RETRACE {
                chosen = chosen.or(starts.contains(ship.start()).then_some((place, ship)));
            } else if choices > before {
                // Each choice so far stays as likely as any other to be the one that is held.
                let start = starts.nth(self.below(choices));
                chosen = start.map(|at| (place, Placement::new(at, ship.length()))).or(chosen);
            }
        }
        chosen.map(|(place, placement)| (place, placement, choices))
    }

    /// Where the lifted ship at `place` can start in `room`.
    #[inline(always)]
    fn starts(&mut self, place: usize, room: Lines) -> Lines {
        self.work += 1;
        let class = &self.ships[self.lifted[place]];
        class.starts & room.starts(class.length)
    }

    /// Draws a number below `bound`.
    #[inline(always)]
    fn below(&mut self, bound: usize) -> usize {
        self.rng.below(bound as u64) as usize
    }
}
