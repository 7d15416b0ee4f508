//! The checks on where a ship lies, and what they teach about writing a ship that lands as meant.

use super::checks::Check;
use super::dialect::{self, first_layout, start, start_aiming, takes_any_size};
use super::layout::{Layout, SIDE, ShipSpec, invented_name, kind, sized};
use super::player::Player;
use super::skew::{Skew, transposed};
use crate::battleships::{Cell, CellSet, Direction, Missile, Size};
use crate::check::checker::Checker;
use crate::check::finding::{Finding, Shortfall, Verdict};

/// The place on the diagonal of the head of the ship whose body is looked for.
const HEAD: usize = 3;
/// The head of the ship whose location is looked for.
const OFF_DIAGONAL: Cell = Cell::at(2, 4);
/// The length of the first.
const LENGTH: usize = 3;

/// Where a program lays a ship's body, for each direction.
#[derive(Clone, Debug)]
pub(super) struct Bodies {
    each: [Body; 4],
    /// How it reads a location.
    skew: Skew,
}

/// Where a program lays the body of a ship that is written as facing `written`.
#[derive(Clone, Debug)]
struct Body {
    written: Direction,
    /// The way that it then faces and its length, if it is a straight ship from its head.
    lies: Option<(Direction, usize)>,
    has_body: bool,
    evidence: Finding,
}

/// Shoots all round the head of one ship.
fn find_body(checker: &Checker, skew: Skew, written: Direction) -> Result<Body, Shortfall> {
    let (mut layout, head) = (first_layout(checker), Cell::at(HEAD, HEAD));
    let ship_spec = ShipSpec::new(head, written, LENGTH, &mut checker.rng("body"));
    layout.ships.insert(
        0,
        ShipSpec { written: (skew.named(head).unwrap_or(head), written, LENGTH), ..ship_spec },
    );
    let arm = |facing: Direction, length: usize| {
        ShipSpec { facing, length, ..layout.ships[0].clone() }.cells()
    };
    let targets: CellSet =
        Direction::ALL.into_iter().flat_map(|facing| arm(facing, LENGTH + 1)).collect();
    let mut player = Player::open(
        checker.program(),
        dialect::of(checker)?,
        &layout.clone().with_missiles(vec![Missile::SINGLE; targets.len() + 2]),
    );
    let mut hits = CellSet::EMPTY;
    if player.play().is_ok() {
        // The head comes last, so that the ship is whole until then.
        for target in (targets - head.into()).iter().chain([head]) {
            player.fire(target);
            hits |= player.hits().unwrap_or(head.into()) & target.into();
        }
    }
    let shapes = Direction::ALL
        .into_iter()
        .flat_map(|facing| (LENGTH - 1..=LENGTH + 1).map(move |length| (facing, length)));
    let lies = shapes
        .into_iter()
        .find(|&(facing, length)| CellSet::from_iter(arm(facing, length)) == hits);
    Ok(Body { written, lies, has_body: hits.len() > 1, evidence: player.board_finding("") })
}

/// Finds where each direction puts the body, once. Skips the calling check if heads are misplaced.
pub(super) fn bodies<'t>(checker: &'t Checker) -> Result<&'t Bodies, Shortfall> {
    let find = || {
        let Some(skew) = skew(checker)? else { return checker.skip_for(Check::ShipLocation) };
        let [north, east, south, west] =
            Direction::ALL.map(|written| find_body(checker, skew, written));
        Ok(Bodies { each: [north?, east?, south?, west?], skew })
    };
    checker.try_once(find)
}

impl Bodies {
    /// A ship that the program lays as it is meant, if there is a way to write one.
    pub(super) fn ship_spec(
        &self,
        head: Cell,
        facing: Direction,
        length: usize,
        name: String,
    ) -> Option<ShipSpec> {
        let ways = self
            .each
            .iter()
            .filter_map(|body| Some((body.written, body.lies.filter(|lies| lies.0 == facing)?.1)));
        let (written, found) = ways.min_by_key(|(written, _)| *written != facing)?;
        let location = self.skew.named(head)?;
        let written =
            (location, written, Some(length + LENGTH - found).filter(|&length| length > 0)?);
        Some(ShipSpec { head, facing, length, name, written })
    }

    /// A game on the usual board with a ship in each lane of `ships`: its number, where in it the ship
    /// starts, and its length. Lanes are columns or rows, whichever the program can lay ships along.
    /// Where it can lay none, each ship is only its head. A last ship keeps the game from being won.
    pub(super) fn layout(
        &self,
        checker: &Checker,
        name: &str,
        ships: &[(usize, usize, usize)],
    ) -> Layout {
        let mut rng = checker.rng(name);
        let ship_spec = |&(lane, start, length): &(usize, usize, usize)| {
            let (name, end) = (invented_name(&mut rng), start + length - 1);
            let heads = [(lane, start), (end, lane), (lane, end), (start, lane)]
                .map(|(column, row)| Cell::at(column, row));
            let mut ways = Direction::ALL
                .into_iter()
                .zip(heads)
                .filter_map(|(facing, head)| self.ship_spec(head, facing, length, name.clone()));
            ways.next().unwrap_or_else(|| dialect::any_ship(checker, heads[0], 1))
        };
        let ships = ships.iter().chain([&(SIDE - 2, SIDE - 3, 2)]).map(ship_spec).collect();
        Layout { ships, ..first_layout(checker) }
    }
}

impl Body {
    /// A finding on this body.
    fn start_finding(&self, summary: &str) -> Finding {
        if self.evidence.summary.is_empty() {
            Finding { summary: summary.to_owned(), ..self.evidence.clone() }
        } else {
            self.evidence.clone()
        }
    }
}

/// The first layout, with a ship of `length` whose head is off the diagonal.
fn off_diagonal(checker: &Checker, length: usize) -> Layout {
    let mut layout = first_layout(checker);
    layout.ships.insert(0, dialect::any_ship(checker, OFF_DIAGONAL, length));
    layout
}

/// Tells whether a shot at the head of such a ship, of two tiles, is a hit.
fn hits_head(checker: &Checker) -> bool {
    start_aiming(checker, &off_diagonal(checker, 2)).is_ok_and(|mut player| {
        player.fire(OFF_DIAGONAL);
        player.hits().is_ok_and(|hits| hits.contains(OFF_DIAGONAL))
    })
}

/// How the program reads a ship's location, if a ship is found near it. A ship of one tile shows that
/// best. Where such a ship has another length, a hit on the head of a longer one has to do.
fn skew(checker: &Checker) -> Result<Option<Skew>, Shortfall> {
    let find = || {
        let layout = off_diagonal(checker, 1);
        let near =
            kind("splash").footprint(OFF_DIAGONAL, layout.size) | transposed(OFF_DIAGONAL).into();
        dialect::can_aim(checker)?;
        let hits = start(checker, &layout.with_missiles(vec![Missile::SINGLE; near.len() + 2]))
            .and_then(|mut player| {
                near.iter().for_each(|target| player.fire(target));
                player.hits()
            });
        Ok(match Vec::from_iter(hits.unwrap_or_default().iter())[..] {
            [taken] => Skew::between(OFF_DIAGONAL, taken),
            _ => hits_head(checker).then(Skew::default),
        })
    };
    checker.try_once(find).copied()
}

/// A ship's head is where its location says.
pub(super) fn location(checker: &Checker) -> Verdict {
    let cause = match skew(checker)? {
        Some(skew) if skew == Skew::default() => return Ok(()),
        Some(skew) if skew.is_transposed => {
            Some("Rows and columns are swapped: the letter is the column.")
        }
        Some(_) => Some("The location is off by one: A and row 1 are index 0."),
        None => None,
    };
    let mut player = start(checker, &off_diagonal(checker, 1))?;
    player.fire(OFF_DIAGONAL);
    let summary =
        format!("A ship's head is at {OFF_DIAGONAL}, but a shot there isn't shown as a hit.");
    player.board_finding(summary).cause_if(cause).fail()
}

/// Each direction puts the body behind the head.
pub(super) fn direction(checker: &Checker) -> Verdict {
    let bodies = &bodies(checker)?.each;
    let is_wrong = |body: &&Body| body.lies.is_none_or(|(facing, _)| facing != body.written);
    let Some(body) =
        bodies.iter().find(is_wrong).filter(|_| bodies.iter().any(|body| body.has_body))
    else {
        return if bodies.iter().any(|body| body.has_body) {
            Ok(())
        } else {
            checker.skip_for(Check::ShipLength)
        };
    };
    let cause = body.lies.map(|(facing, _)| match facing == body.written.opposite() {
        true => "The body is laid ahead of the head. The direction is where the head points, and the body lies behind it: a ship that faces N runs down the board.",
        false => "Rows and columns are swapped: N and S change the row, and E and W the column.",
    });
    body.start_finding(&format!("A ship that faces {} doesn't lie behind its head.", body.written))
        .cause_if(cause)
        .fail()
}

/// A ship has its length, be it 3 or 1.
pub(super) fn length(checker: &Checker) -> Verdict {
    let Bodies { each: bodies, skew } = bodies(checker)?;
    if let Some((body, found)) =
        bodies.iter().find_map(|body| Some((body, body.lies.filter(|lies| lies.1 != LENGTH)?.1)))
    {
        return body
            .start_finding(&format!("A ship of length {LENGTH} takes up {found} tiles."))
            .cause_if((found > LENGTH).then_some("The head counts as one of them."))
            .fail();
    } else if bodies.iter().all(|body| !body.has_body) {
        return bodies[0]
            .start_finding(&format!("A ship of length {LENGTH} has only its head."))
            .fail();
    }
    let (mut layout, head) = (first_layout(checker), Cell::at(2, 2));
    let named = skew.named(head).unwrap_or(head);
    layout.ships.insert(0, ShipSpec { head, ..dialect::any_ship(checker, named, 1) });
    let mut player = start(checker, &layout)?;
    [Cell::at(2, 1), Cell::at(2, 3)].into_iter().for_each(|target| player.fire(target));
    if player.hits()?.iter().all(|cell| cell == head) {
        Ok(())
    } else {
        player.board_finding("A ship of length 1 takes up more than its head.").fail()
    }
}

/// Ships that span a whole side, along each edge and in each direction.
pub(super) fn spanning(checker: &Checker, size: Size) -> Result<Vec<Layout>, Shortfall> {
    let (bodies, mut rng) = (bodies(checker)?, checker.rng("ship.edges"));
    let (right, bottom) = (size.width() - 1, size.height() - 1);
    let heads = [(0, 0, bottom), (right, 0, right), (right, bottom, bottom), (0, bottom, right)];
    let hulls =
        Direction::ALL.into_iter().zip(heads).filter_map(|(facing, (column, row, last))| {
            bodies
                .ship_spec(Cell::at(column, row), facing, last + 1, invented_name(&mut rng))
                .filter(ShipSpec::has_true_length)
        });
    Ok(hulls
        .map(|ship_spec| Layout {
            size,
            ships: vec![ship_spec],
            missiles: vec![Missile::SINGLE; 4],
        })
        .collect())
}

/// Fails unless the one ship of `layout`, which is `such` a ship, is accepted and is hit at both ends.
fn reaches(checker: &Checker, layout: &Layout, such: &str) -> Verdict {
    let mut player = Player::open(checker.program(), dialect::of(checker)?, layout);
    if player.play().is_err() {
        return player.start_finding(format!("It doesn't take a ship {such}.")).fail();
    }
    let cells = layout.ships[0].cells();
    [cells[0], cells[cells.len() - 1]].into_iter().try_for_each(|target| {
        player.fire(target);
        // A target on the edge that is refused is another check's fault.
        if player.is_playing() && !player.changed().is_ok_and(|changed| changed.contains(target)) {
            return Ok(());
        }
        let summary = format!("The ship's tile at {target} isn't a hit.");
        if player.hits()?.contains(target) { Ok(()) } else { player.board_finding(summary).fail() }
    })
}

/// Those ships are taken, on the usual board.
pub(super) fn edges(checker: &Checker) -> Verdict {
    let layouts = spanning(checker, sized(SIDE, SIDE))?;
    let cause = "The test of whether it fits is off by one: the tail is the length less one behind the head.";
    let verdict = layouts
        .iter()
        .try_for_each(|layout| reaches(checker, layout, "that just fits within the board"));
    checker
        .excused_by(Check::ShipLocation, verdict.map_err(|shortfall| shortfall.caused_by(cause)))?;
    if layouts.is_empty() { checker.skip_for(Check::ShipLength) } else { Ok(()) }
}

/// Ships are taken on the largest boards too, where rows and lengths have two digits.
pub(super) fn long_ships(checker: &Checker) -> Verdict {
    let (bodies, most, mut rng) = (bodies(checker)?, Size::MAX_SIDE, checker.rng("long ships"));
    let largest = Layout { size: sized(most, most), ..first_layout(checker) };
    if start(checker, &largest).is_err() {
        return checker.skip_for(Check::BoardSize);
    }
    for row in SIDE..most {
        let name = invented_name(&mut rng);
        let ways = [Direction::South, Direction::East, Direction::West].into_iter();
        let ships = ways
            .filter_map(|facing| {
                bodies.ship_spec(Cell::at(HEAD, row), facing, LENGTH, name.clone())
            })
            .take(1)
            .collect();
        let layout = Layout { ships, ..largest.clone() };
        let such = format!("whose head is in row {}", row + 1);
        let verdict = if layout.ships.is_empty() {
            checker.skip_for(Check::ShipDirection)
        } else {
            reaches(checker, &layout, &such)
        };
        if row + 1 < most { verdict? } else { checker.excused_by(Check::ShipEdges, verdict)? }
    }
    checker.needs(Check::ShipEdges)?;
    let sizes = if takes_any_size(checker) {
        vec![sized(most, 5), sized(5, most)]
    } else {
        vec![largest.size]
    };
    let such = "that spans a side of the largest board";
    let spans = |size| {
        spanning(checker, size)?.iter().try_for_each(|layout| reaches(checker, layout, such))
    };
    checker.excused_by(Check::ShipLocation, sizes.into_iter().try_for_each(spans))
}
