//! The search for the most layouts that the missiles left can sink: expectimax, with bounds.
//!
//! The *worth* of some layouts is how many of them the best play sinks. A target's worth is that of
//! its parts, summed. Each search has a bound `alpha`, as in alpha-beta search, and is exact only
//! above it: otherwise it gives any bound that proves the worth no higher, which takes far less
//! work.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::coverage::Coverage;
use crate::battleships::advisor::budget::{Meter, Stop};
use crate::battleships::advisor::listed::{Fleets, Layout, Mirrors, Parts};
use crate::battleships::{Cell, CellSet};
use crate::support::memory::make_room_in_map;

/// An alpha that every worth is above.
pub(super) const NO_ALPHA: i64 = -1;
/// The steps charged for opening a set of layouts, which bound the memory as well as the time.
const NODE_STEPS: u64 = 40;
/// The steps charged for looking at a layout.
const LAYOUT_STEPS: u64 = 3;
/// How many layouts that a target loses are passed over in a step.
const SKIPS_A_STEP: usize = 8;

/// A first shot, and how many layouts it leads to sinking.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub(super) target: Cell,
    pub(super) worth: i64,
}

/// What is known of the worth of some layouts.
#[derive(Clone, Copy, Debug)]
enum Known {
    Exactly(i64),
    AtMost(i64),
}

/// Some layouts at one turn, ready for any target to be tried.
#[derive(Debug)]
pub(super) struct Node<'a> {
    layouts: &'a [Layout],
    turn: usize,
    /// For each layout, the targets after which it can still be sunk.
    viable_targets: Vec<CellSet>,
    /// For each target, how many layouts it keeps so.
    kept: [u32; Cell::COUNT],
    /// How many layouts there are.
    weight: i64,
    /// The worth if the missile were wasted, once it is known.
    if_wasted: Option<i64>,
}

/// A search in progress.
#[derive(Debug)]
pub(super) struct Search<'a> {
    coverage: &'a mut Coverage,
    fleets: &'a Fleets,
    meter: Meter<'a>,
    /// The most targets tried at each turn. With too few, a worth is one that some play reaches.
    breadth: usize,
    /// By a fingerprint of the layouts, and the turn.
    known: FxHashMap<(u64, usize), Known>,
    /// Room that earlier targets have finished with.
    spare: Vec<Parts>,
}

impl<'a> Search<'a> {
    /// Starts a search that tries up to `breadth` targets at each turn but the first and the last.
    pub(super) fn new(
        coverage: &'a mut Coverage,
        fleets: &'a Fleets,
        breadth: usize,
        meter: Meter<'a>,
    ) -> Self {
        Self { coverage, fleets, meter, breadth, known: FxHashMap::default(), spare: Vec::new() }
    }

    /// Finds which targets of `turn` keep each of `layouts` within reach.
    pub(super) fn open<'b>(
        &mut self,
        layouts: &'b [Layout],
        turn: usize,
    ) -> Result<Node<'b>, Stop> {
        self.meter.spend(NODE_STEPS + LAYOUT_STEPS * layouts.len() as u64)?;
        let all = self.coverage.reach(turn).targets;
        let (mut viable_targets, mut kept) = (Vec::with_capacity(layouts.len()), [0; Cell::COUNT]);
        let (mut weight, mut kept_by_all) = (0, 0);
        for layout in layouts {
            let targets = self.coverage.viable_targets(layout.need, turn, &mut self.meter)?;
            if targets == all {
                kept_by_all += layout.weight;
            } else {
                targets.iter().for_each(|target| kept[target.index()] += layout.weight);
            }
            weight += i64::from(layout.weight);
            viable_targets.push(targets);
        }
        all.iter().for_each(|target| kept[target.index()] += kept_by_all);
        Ok(Node { layouts, turn, viable_targets, kept, weight, if_wasted: None })
    }

    /// Finds the first of the best among `targets`, of which one is worth more than `alpha`.
    pub(super) fn best_of(
        &mut self,
        node: &mut Node,
        targets: &[Cell],
        mirrors: &Mirrors,
        alpha: i64,
    ) -> Result<Choice, Stop> {
        let (mut best, mut tried) = (Choice { target: targets[0], worth: alpha }, Vec::new());
        for &target in targets {
            let footprint = self.coverage.reach(node.turn).footprint(target);
            if !tried.contains(&footprint) {
                tried.extend(mirrors.images(footprint));
                let worth = self.fire(node, target, best.worth)?;
                best = if worth > best.worth { Choice { target, worth } } else { best };
            }
        }
        Ok(best)
    }

    /// The worth of firing at `target`, which is one of those of its reach.
    fn fire(&mut self, node: &mut Node, target: Cell, alpha: i64) -> Result<i64, Stop> {
        let mut bound = i64::from(node.kept[target.index()]);
        if bound <= alpha || self.coverage.left(node.turn) == 1 {
            return Ok(bound);
        }
        let mut parts = self.spare.pop().unwrap_or_default();
        let footprint = self.coverage.reach(node.turn).footprint(target);
        self.sort(&mut parts, node, footprint, |viable_targets| viable_targets.contains(target))?;
        let missed = i64::from(parts.parts[0].weight);
        // A miss only rules layouts out, so those that it leaves are worth no more than all would be
        // after a wasted missile. On open water that spares nearly every search of a miss.
        let most_if_missed =
            if 2 * missed > bound { self.waste(node)?.min(missed) } else { missed };
        bound -= missed - most_if_missed;
        parts.parts[1..].sort_by_key(|part| Reverse(part.weight));
        let hits = parts.parts[1..].iter().map(|&part| (part, i64::from(part.weight)));
        for (part, most) in hits.chain([(parts.parts[0], most_if_missed)]) {
            if bound <= alpha {
                break;
            }
            let others = bound - most;
            bound = others + self.worth(parts.of(part), node.turn + 1, alpha - others)?;
        }
        self.spare.push(parts);
        Ok(bound)
    }

    /// Sorts into `parts` the layouts of a node whose viable targets are wanted.
    fn sort(
        &mut self,
        parts: &mut Parts,
        node: &Node,
        footprint: CellSet,
        is_wanted: impl Fn(CellSet) -> bool,
    ) -> Result<(), Stop> {
        let kept = node.layouts.iter().zip(&node.viable_targets).filter(|pair| is_wanted(*pair.1));
        parts.sort(kept.map(|pair| pair.0), footprint, self.fleets);
        let sorted = parts.parts.last().map_or(0, |part| part.bounds.1) as u64;
        self.meter.spend(LAYOUT_STEPS * (sorted + 1) + (node.layouts.len() / SKIPS_A_STEP) as u64)
    }

    /// The worth of a node's layouts if its missile covers nothing.
    fn waste(&mut self, node: &mut Node) -> Result<i64, Stop> {
        if let Some(worth) = node.if_wasted {
            return Ok(worth);
        }
        let mut parts = self.spare.pop().unwrap_or_default();
        let all = self.coverage.reach(node.turn).targets;
        self.sort(&mut parts, node, CellSet::EMPTY, |viable_targets| viable_targets == all)?;
        let worth = self.worth(parts.of(parts.parts[0]), node.turn + 1, NO_ALPHA)?;
        self.spare.push(parts);
        Ok(*node.if_wasted.insert(worth))
    }

    /// The worth of `layouts` at `turn`. The missiles left can cover each of them.
    fn worth(&mut self, layouts: &[Layout], turn: usize, alpha: i64) -> Result<i64, Stop> {
        self.meter.spend(1 + layouts.len() as u64)?;
        let weight = layouts.iter().map(|layout| i64::from(layout.weight)).sum();
        let needed = Layout::needed(layouts);
        // All need as many tiles, so if one needs all that any does, it is as good as known.
        if layouts.first().is_none_or(|first| first.need == needed) || weight <= alpha {
            return Ok(weight);
        }
        if self.coverage.left(turn) == 1 {
            return self.last_shot(layouts, turn);
        }
        if needed.len() <= self.coverage.left(turn) {
            return Ok(weight);
        }
        let key = (Layout::fingerprint(layouts), turn);
        match self.known.get(&key) {
            Some(&Known::Exactly(worth)) => return Ok(worth),
            Some(&Known::AtMost(bound)) if bound <= alpha => return Ok(bound),
            _ => {}
        }
        let worth = self.best_shot(layouts, needed, turn, alpha)?;
        let known = if worth > alpha { Known::Exactly(worth) } else { Known::AtMost(worth) };
        make_room_in_map(&mut self.known)?;
        self.known.insert(key, known);
        Ok(worth)
    }

    /// The most `layouts` that the last missile sinks.
    fn last_shot(&mut self, layouts: &[Layout], turn: usize) -> Result<i64, Stop> {
        self.meter.spend(LAYOUT_STEPS * (1 + layouts.len() as u64))?;
        let (mut sunk, mut most) = ([0; Cell::COUNT], 0);
        for layout in layouts {
            for target in self.coverage.reach(turn).over_all(layout.need).iter() {
                sunk[target.index()] += layout.weight;
                most = most.max(sunk[target.index()]);
            }
        }
        Ok(most.into())
    }

    /// Tries the targets for `layouts`, which between them have the tiles `needed`.
    fn best_shot(
        &mut self,
        layouts: &[Layout],
        needed: CellSet,
        turn: usize,
        alpha: i64,
    ) -> Result<i64, Stop> {
        let mut node = self.open(layouts, turn)?;
        let (mut best, mut tried) = (0, Vec::new());
        for target in self.promising(&node, alpha)? {
            let covered = self.coverage.reach(turn).footprint(target) & needed;
            if best == node.weight || tried.len() == self.breadth {
                break;
            } else if !tried.contains(&covered) {
                tried.push(covered);
                best = best.max(self.fire(&mut node, target, alpha.max(best))?);
            }
        }
        Ok(best.max(alpha))
    }

    /// Lists the targets that keep more layouts than `alpha`, the likeliest to be best first.
    pub(super) fn promising(&mut self, node: &Node, alpha: i64) -> Result<Vec<Cell>, Stop> {
        let (mut hits, mut needed) = ([0; Cell::COUNT], CellSet::EMPTY);
        for layout in node.layouts {
            needed |= layout.need;
            layout.need.iter().for_each(|cell| hits[cell.index()] += u64::from(layout.weight));
        }
        let reach = self.coverage.reach(node.turn);
        let touching = reach.over_any(needed);
        let idle = (reach.targets - touching).iter().take(1);
        let mut ranks = Vec::new();
        for target in touching.iter().chain(idle) {
            let kept = node.kept[target.index()];
            if i64::from(kept) > alpha.max(0) {
                let covered = (reach.footprint(target) & needed).iter();
                let hits: u64 = covered.map(|cell| hits[cell.index()]).sum();
                ranks.push((Reverse(u64::from(kept) + hits), target));
            }
        }
        self.meter.spend(LAYOUT_STEPS * ranks.len() as u64 + node.layouts.len() as u64)?;
        ranks.sort_unstable();
        Ok(ranks.into_iter().map(|(_, target)| target).collect())
    }
}
