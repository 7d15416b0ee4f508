//! The first stage of a count: every way to cover the hits, with the sunk ships and as many of the
//! others as it takes. This prunes almost everything, and what is left lies on unshot cells alone.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use crate::battleships::Size;
use crate::battleships::advisor::budget::{Meter, Stop};
use crate::battleships::advisor::lines::{Axis, Lines, Placement};
use crate::battleships::advisor::position::Position;
use crate::battleships::advisor::sinkings::{Counts, total};
use crate::battleships::advisor::tally::Tally;
use crate::support::memory::make_room;

/// The steps charged for laying a ship here, which bounds the memory as well as the time.
const NODE_STEPS: u64 = 12;
/// The steps charged for keeping a cover.
const COVER_STEPS: u64 = 60;

/// One ship laid on top of those of an earlier node.
#[derive(Debug)]
struct Node {
    parent: u32,
    placement: Placement,
    /// The layouts that begin this way.
    layouts: AtomicU64,
}

/// One way to cover all the hits.
#[derive(Debug)]
pub(super) struct Cover {
    /// The cells left for the other ships.
    pub(super) water: Lines,
    node: u32,
}

/// The covers that leave the same ships unhit.
#[derive(Debug)]
pub(super) struct Group {
    pub(super) unhit: Counts,
    pub(super) covers: Vec<Cover>,
}

/// The tree of the search, whose leaves are the covers.
#[derive(Debug)]
pub(super) struct Covers {
    nodes: Vec<Node>,
    /// The covers that leave any ship unhit.
    pub(super) groups: Vec<Group>,
}

impl Covers {
    /// Finds every cover of a position.
    pub(super) fn find<S: Simd>(simd: S, position: &Position, meter: Meter) -> Result<Self, Stop> {
        let root = Node { parent: 0, placement: Placement::default(), layouts: 0.into() };
        let covers = Self { nodes: vec![root], groups: Vec::new() };
        let classes = position.afloat_classes().map(|class| (class.length, class.starts)).collect();
        let mut search = Search { position, classes, unhit: position.afloat, covers, meter };
        search.lay_sunk_class(simd, 0, position.room(), 0)?;
        search.meter.settle()?;
        Ok(search.covers)
    }

    /// The ships that are laid at a node, the last first.
    #[inline(always)]
    fn ships(&self, node: u32) -> impl Iterator<Item = Placement> + Clone {
        let path = std::iter::successors(Some(node), |&at| Some(self.nodes[at as usize].parent));
        path.take_while(|&at| at != 0).map(|at| self.nodes[at as usize].placement)
    }

    /// Records more `layouts` that complete `cover`.
    #[inline(always)]
    pub(super) fn complete(&self, cover: &Cover, layouts: u64) {
        self.nodes[cover.node as usize].layouts.fetch_add(layouts, Relaxed);
    }

    /// Credits each ship afloat in the tree with the layouts below it, and the tally with them all.
    pub(super) fn add_to(mut self, tally: &mut Tally, position: &Position) {
        // A node comes after its parent, so each is whole by the time that it is reached.
        while let Some(Node { parent, placement, layouts }) = self.nodes.pop() {
            let layouts = layouts.into_inner();
            match self.nodes.get_mut(parent as usize) {
                Some(parent) => *parent.layouts.get_mut() += layouts,
                None => tally.layouts += layouts,
            }
            if position.unshot.meets(placement) {
                tally[placement] += layouts;
            }
        }
    }
}

/// The state of the search. Its functions take the cells that are still free, and the node so far.
struct Search<'a> {
    position: &'a Position,
    /// Each length afloat, with where such a ship may start.
    classes: Vec<(usize, Lines)>,
    unhit: Counts,
    covers: Covers,
    meter: Meter<'a>,
}

impl Search<'_> {
    /// Lays the sunk ships from class number `class` on, then goes on to the hits that are left.
    fn lay_sunk_class<S: Simd>(
        &mut self,
        simd: S,
        class: usize,
        room: Lines,
        node: u32,
    ) -> Result<(), Stop> {
        match self.position.sunk.get(class) {
            Some(sunk) => self.lay_sunk_ships(simd, (class, sunk.ships), sunk.starts, room, node),
            None => self.cover_hits(simd, &room, node),
        }
    }

    /// Lays the last `ships` of a sunk class on `starts`, in rising order so that no set recurs.
    fn lay_sunk_ships<S: Simd>(
        &mut self,
        simd: S,
        (class, ships): (usize, usize),
        starts: Lines,
        room: Lines,
        node: u32,
    ) -> Result<(), Stop> {
        if ships == 0 {
            return self.lay_sunk_class(simd, class + 1, room, node);
        }
        for ship in starts.placements(self.position.sunk[class].length) {
            if room.holds(ship) {
                let (later, child) = (starts.after(ship.start()), self.grow(node, ship)?);
                self.lay_sunk_ships(simd, (class, ships - 1), later, room - ship.cells(), child)?;
            }
        }
        Ok(())
    }

    /// Lays a ship afloat over the first open hit in every way, and so on until none is open.
    #[simd]
    fn cover_hits<S: Simd>(&mut self, simd: S, room: &Lines, node: u32) -> Result<(), Stop> {
        let Some(hit) = (*room & self.position.hits).first() else {
            return self.keep(room, node);
        };
        if self.is_short_of_ships(*room & self.position.hits) {
            return Ok(());
        }
        for class in 0..self.classes.len() {
            let (length, starts) = self.classes[class];
            if self.unhit[length] == 0 {
                continue;
            }
            self.unhit[length] -= 1;
            let starts = starts & Lines::starts_over(hit, length) & room.starts(length);
            for ship in starts.placements(length) {
                let child = self.grow(node, ship)?;
                self.cover_hits(simd, &(*room - ship.cells()), child)?;
            }
            self.unhit[length] += 1;
        }
        Ok(())
    }

    /// Tells whether the `open` hits plainly need more ships than are unhit: it picks hits of which
    /// no two are near enough in one line to share a ship.
    #[inline(always)]
    fn is_short_of_ships(&self, open: Lines) -> bool {
        let ships = total(&self.unhit);
        if open.area() <= ships {
            return false;
        }
        let longest = self.unhit.iter().rposition(|&ships| ships > 0).unwrap_or(0);
        let mut open = open.along(Axis::Rows);
        for _ in 0..ships {
            let Some(hit) = open.first() else { return false };
            let rightwards = Placement::new(hit, longest.min(Size::MAX_SIDE - hit.offset()));
            open = open
                - rightwards.cells()
                - Lines::across(hit, longest.min(Size::MAX_SIDE - hit.line()));
        }
        !open.is_empty()
    }

    /// Adds a node to the tree, and gives its number.
    #[inline(always)]
    fn grow(&mut self, parent: u32, placement: Placement) -> Result<u32, Stop> {
        self.meter.spend(NODE_STEPS)?;
        make_room(&mut self.covers.nodes, 1)?;
        self.covers.nodes.push(Node { parent, placement, layouts: 0.into() });
        Ok(self.covers.nodes.len() as u32 - 1)
    }

    /// Files a cover under the ships that it leaves. If there are none, it is a whole layout.
    #[inline(always)]
    fn keep(&mut self, water: &Lines, node: u32) -> Result<(), Stop> {
        if !self.position.meets_quotas(self.covers.ships(node)) {
            return Ok(());
        }
        if self.unhit == Counts::default() {
            *self.covers.nodes[node as usize].layouts.get_mut() = 1;
            return Ok(());
        }
        let (groups, cover) = (&mut self.covers.groups, Cover { water: *water, node });
        match groups.iter_mut().rfind(|group| group.unhit == self.unhit) {
            Some(group) => make_room(&mut group.covers, 1).map(|()| group.covers.push(cover))?,
            None => groups.push(Group { unhit: self.unhit, covers: vec![cover] }),
        }
        self.meter.spend(COVER_STEPS + groups.len() as u64)
    }
}
