//! The checks on announcing a destroyed ship.
//!
//! A program may name ships at other times too, in a list of the fleet or at each hit. So a ship
//! counts as announced when its name stands in a line of a kind that it hasn't stood in before.

use super::dialect::start_aiming;
use super::layout::{Hull, Layout};
use super::player::Player;
use super::screen::letters;
use super::{Trial, placing};
use crate::battleships::{Cell, CellSet, Missile};
use crate::check::finding::{Shortfall, Verdict};

/// The longest name that a program has to take.
const LONG_NAME: usize = 40;

/// Follows what a program says of one ship.
#[derive(Debug)]
pub(super) struct Lookout {
    /// The invented word that the ship is known by.
    word: String,
    /// The kinds of line that it has stood in.
    seen: Vec<String>,
}

impl Lookout {
    /// Starts at the first turn of `player`.
    pub(super) fn new(ship: &Hull, player: &Player) -> Self {
        let mut lookout = Self {
            word: letters(ship.name.split(' ').next().unwrap_or_default()),
            seen: Vec::new(),
        };
        lookout.is_announced(player);
        lookout
    }

    /// The lines of the screen that name the ship, each without its numbers and coordinates, and with
    /// the line before if the name stands alone.
    fn lines(&self, player: &Player) -> Vec<String> {
        let kind = |line: &String| {
            letters(
                &line
                    .split_whitespace()
                    .filter(|word| word.len() > 4 || !word.contains(char::is_numeric))
                    .collect::<String>(),
            )
        };
        let kinds: Vec<String> = player.screen.text.iter().map(kind).collect();
        let named = kinds.iter().enumerate().filter(|(_, line)| line.contains(&self.word));
        named
            .map(|(place, line)| {
                if *line == self.word && place > 0 {
                    format!("{}{line}", kinds[place - 1])
                } else {
                    line.clone()
                }
            })
            .collect()
    }

    /// Looks at the screen, and tells whether it announces the ship.
    pub(super) fn is_announced(&mut self, player: &Player) -> bool {
        let mut new = self.lines(player);
        new.retain(|line| !self.seen.contains(line));
        self.seen.extend(new.iter().cloned());
        !new.is_empty()
    }
}

/// Starts `layout` with singles enough to sink every ship.
fn with_singles<'a>(trial: &Trial<'a>, layout: &Layout) -> Result<Player<'a>, Shortfall> {
    let count = layout.ships.iter().map(|ship| ship.length).sum::<usize>() + 4;
    start_aiming(trial, &layout.clone().armed(vec![Missile::SINGLE; count]))
}

/// Hits the tiles of `ship` in the order of `cells`, and fails unless the last shot announces it.
fn sinks(player: &mut Player, ship: &Hull, cells: &[Cell]) -> Result<Lookout, Shortfall> {
    let (mut lookout, mut early) = (Lookout::new(ship, player), None);
    for (hits, &target) in (1..).zip(cells) {
        player.grid()?;
        player.fire(target);
        match (lookout.is_announced(player), hits == cells.len()) {
            (true, true) => return Ok(lookout),
            (true, false) => {
                early = Some(player.blame(format!(
                    "{} is announced after {hits} of its {} tiles are hit.",
                    ship.name,
                    cells.len()
                )))
            }
            (false, _) => {}
        }
    }
    early
        .unwrap_or_else(|| {
            player.blame(format!("{} is destroyed, but its name isn't printed.", ship.name))
        })
        .fail()
}

/// A ship from its head, and one from its tail, neither of them first in the file.
pub(super) fn destroyed(trial: &Trial) -> Verdict {
    let mut layout =
        placing::bodies(trial)?.layout(trial, "ship.destroyed", &[(1, 1, 3), (3, 2, 4)]);
    layout.ships.rotate_right(1);
    [0, 1, 2].into_iter().try_for_each(|place| {
        let (ship, mut player) = (&layout.ships[place], with_singles(trial, &layout)?);
        let mut cells = ship.cells();
        if place == 2 {
            cells.reverse();
        }
        sinks(&mut player, ship, &cells).map(drop)
    })
}

/// Names with spaces and with signs, the longest, and the shortest.
pub(super) fn names(trial: &Trial) -> Result<Vec<Layout>, Shortfall> {
    let layout = placing::bodies(trial)?.layout(trial, "ship.name", &[(2, 2, 2)]);
    let word = layout.ships[0].name.clone();
    let long = format!("{word} {:k<1$}z", "of the ", LONG_NAME - word.len() - 2);
    let names =
        [format!("{word} Sub Two"), format!("{word} “Rogers” 7, #2 (50%d)"), long, "Q".to_owned()];
    let named = |name: String| {
        let mut layout = layout.clone();
        layout.ships[0].name = name;
        layout
    };
    Ok(names.map(named).into())
}

/// Each of those names is printed whole.
pub(super) fn name(trial: &Trial) -> Verdict {
    trial.needs("ship.destroyed")?;
    names(trial)?.iter().try_for_each(|layout| {
        let (ship, mut player) = (&layout.ships[0], with_singles(trial, layout)?);
        ship.cells().into_iter().for_each(|target| player.fire(target));
        let (name, text) = (ship.name.to_lowercase(), player.screen.text.join(" ").to_lowercase());
        if text.contains(&name) {
            return player.run.is_sound();
        }
        let word = name.split(' ').next().unwrap_or_default();
        let line = player
            .screen
            .text
            .iter()
            .find_map(|line| line.get(line.to_ascii_lowercase().find(word)?..))
            .unwrap_or_default();
        let cause = match line
            .to_lowercase()
            .starts_with(&format!("{word} {}", name.split(' ').nth(1).unwrap_or_default()))
        {
            true if ship.name.len() == LONG_NAME => "The array for a name is too short.",
            true => {
                "The name is cut at one of its characters, or is given to printf as its format."
            }
            false => {
                "The name is read with %s, which stops at a space. It runs to the end of its line."
            }
        };
        player
            .blame(format!("The name \"{}\" isn't printed whole.", ship.name))
            .difference(&ship.name, line)
            .cause(cause)
            .fail()
    })
}

/// The kinds of missile that hit several tiles, and do so rightly.
fn area_missiles(trial: &Trial) -> Vec<Missile> {
    Missile::all()
        .iter()
        .copied()
        .filter(|&missile| missile != Missile::SINGLE && trial.holds(&format!("missile.{missile}")))
        .collect()
}

/// A target for `missile` off the edges and outside `shot`, at which it covers just `wanted` of `ships`.
fn target_for(layout: &Layout, missile: Missile, wanted: CellSet, shot: CellSet) -> Option<Cell> {
    let ships: CellSet = layout.ships.iter().flat_map(Hull::cells).collect();
    let is_inner = |cell: &Cell| {
        (1..layout.size.width() - 1).contains(&cell.column())
            && (1..layout.size.height() - 1).contains(&cell.row())
    };
    (layout.size.cells() - shot)
        .iter()
        .filter(is_inner)
        .find(|&target| missile.footprint(target, layout.size) & ships == wanted)
}

/// Each area missile finishes ships: two at once, wherever its shape allows.
pub(super) fn together(trial: &Trial) -> Verdict {
    trial.needs("ship.destroyed")?;
    let bodies = placing::bodies(trial)?;
    let layouts = [[(2, 2, 1), (4, 2, 1)], [(2, 1, 1), (2, 3, 1)]]
        .map(|ships| bodies.layout(trial, "ship.together", &ships));
    let longer = [[(2, 1, 2), (4, 1, 2)], [(2, 1, 2), (2, 4, 2)]]
        .map(|ships| bodies.layout(trial, "ship.together", &ships));
    area_missiles(trial).into_iter().try_for_each(|missile| {
        let fair = longer.iter().chain(layouts.iter().filter(|_| trial.holds("ship.length")));
        let mut aimed = fair.filter_map(|layout| {
            Some((
                layout,
                target_for(
                    layout,
                    missile,
                    layout.ships[..2].iter().flat_map(Hull::cells).collect(),
                    CellSet::EMPTY,
                )?,
            ))
        });
        let Some((layout, target)) = aimed.next() else { return Ok(()) };
        let mut player = start_aiming(trial, &layout.clone().armed([missile; 3]))?;
        let mut lookouts = [0, 1].map(|place| Lookout::new(&layout.ships[place], &player));
        player.fire(target);
        match (0..2).find(|&place| !lookouts[place].is_announced(&player)) {
            Some(place) => player
                .blame(format!(
                    "One {missile} destroys two ships, but {} isn't announced.",
                    layout.ships[place].name
                ))
                .fail(),
            None => Ok(()),
        }
    })
}

/// Two missiles of one kind cover the same tile of a ship, and no other.
pub(super) fn rehit(trial: &Trial) -> Verdict {
    let layout = placing::bodies(trial)?.layout(trial, "ship.rehit", &[(3, 3, 2)]);
    let (ship, head) = (&layout.ships[0], CellSet::from(layout.ships[0].head));
    for missile in area_missiles(trial) {
        let Some(first) = target_for(&layout, missile, head, CellSet::EMPTY) else { continue };
        // Some programs refuse a target that is shot already, so a line gets a single before it.
        let second = target_for(&layout, missile, head, missile.footprint(first, layout.size));
        let (missiles, targets) = match second {
            Some(second) => ([missile, missile], [first, second]),
            None if trial.holds("missile.order") => (
                [Missile::SINGLE, missile],
                [ship.head, target_for(&layout, missile, head, head).unwrap_or(first)],
            ),
            None => continue,
        };
        let mut player =
            start_aiming(trial, &layout.clone().armed(missiles.into_iter().chain([missile; 2])))?;
        let mut lookout = Lookout::new(ship, &player);
        player.fire(targets[0]);
        lookout.is_announced(&player);
        player.fire(targets[1]);
        if ship.length > 1 && lookout.is_announced(&player) && trial.holds("ship.destroyed") {
            let cause = "Hits are counted without asking whether the tile was hit before.";
            return player
                .blame(format!(
                    "{} is announced when one of its two tiles has been hit twice.",
                    ship.name
                ))
                .cause(cause)
                .fail();
        } else if !player.hits()?.contains(ship.head) {
            return player
                .blame_board(format!(
                    "The hit on {} doesn't stay one when it is covered again.",
                    ship.head
                ))
                .fail();
        }
    }
    Ok(())
}

/// The announcement isn't repeated on the next turn.
pub(super) fn once(trial: &Trial) -> Verdict {
    trial.needs("ship.destroyed")?;
    let layout = placing::bodies(trial)?.layout(trial, "ship.once", &[(3, 3, 2)]);
    let (ship, mut player) = (&layout.ships[0], with_singles(trial, &layout)?);
    let before = Lookout::new(ship, &player).seen;
    let lookout = sinks(&mut player, ship, &ship.cells())?;
    let announced: Vec<String> =
        lookout.lines(&player).into_iter().filter(|line| !before.contains(line)).collect();
    if !player.is_playing() {
        return Ok(());
    }
    player.fire(Cell::at(1, 1));
    let again = lookout.lines(&player);
    if announced.iter().all(|line| again.contains(line)) {
        player.blame(format!("{} is announced again on the next turn.", ship.name)).note()
    } else {
        Ok(())
    }
}
