//! The checks on colour, and on the two conditional compilations.

use super::checks::Check;
use super::dialect::{self, first_layout, start};
use super::grid::UNSHOT;
use super::layout::{Hull, SENTINEL, SIDE};
use super::player::Player;
use super::{placing, sanitizer_scripts};
use crate::battleships::Cell;
use crate::check::build::Flavour;
use crate::check::finding::{Shortfall, Verdict};
use crate::check::paint::Painted;
use crate::check::program::Program;
use crate::check::trial::Trial;

/// Fails if the colour of the last tile is still in force at the prompt.
fn resets(player: &Player) -> Verdict {
    let last = player
        .grid()?
        .rows
        .last()
        .and_then(|row| row.last())
        .map(|(_, paint)| *paint)
        .filter(|paint| paint.is_coloured());
    let lines = &player.screen.painted.lines;
    let mut after = lines
        .iter()
        .rev()
        .filter(|line| line.iter().any(|(c, _)| c.is_alphabetic()))
        .take(2)
        .flatten();
    if last == Some(player.screen.painted.last) && after.all(|(_, paint)| Some(*paint) == last) {
        return player
            .blame("A tile's colour runs on into the text after the board.")
            .cause("RESET isn't printed after the tile.")
            .fail();
    }
    Ok(())
}

/// The three kinds of tile have three colours, which end with the tiles.
pub(super) fn tiles(trial: &Trial) -> Verdict {
    let mut player = start(trial, &first_layout(trial))?;
    resets(&player)?;
    let (water, corner, head) = (Cell::at(3, 1), Cell::at(SIDE - 1, SIDE - 1), SENTINEL);
    let mut paints = vec![("tiles that aren't shot", player.grid()?.tile(water))];
    let is_aimed = dialect::can_aim(trial).is_ok();
    let shots = [
        ("misses", Cell::at(1, 1), is_aimed && player.dialect.miss != UNSHOT),
        ("hits", head, trial.holds(Check::ShipLocation)),
    ];
    for (name, target, _) in shots.into_iter().filter(|(.., is_fair)| *is_fair) {
        player.fire(target);
        paints.push((name, player.grid()?.tile(target)));
    }
    let paint = |place: usize| paints[place].1.map(|(_, paint)| paint).unwrap_or_default();
    if (0..paints.len()).all(|place| !paint(place).is_coloured()) {
        return player
            .blame("The tiles have no colour.")
            .cause_if(trial.if_source_has(
                &["define MONO"],
                "MONO is defined in the source, and not only by the makefile.",
            ))
            .fail();
    } else if let Some((a, b)) = (0..paints.len())
        .flat_map(|b| (0..b).map(move |a| (a, b)))
        .find(|&(a, b)| paint(a) == paint(b))
    {
        return player
            .blame(format!("It gives {} and {} the same colour.", paints[a].0, paints[b].0))
            .fail();
    }
    player.fire(corner);
    player.grid().map_or(Ok(()), |_| resets(&player))?;
    dialect::can_aim(trial).and_then(|()| trial.needs(Check::ShipLocation))
}

/// The build with `flavour`. Fails if there can be none.
fn built<'a>(trial: &Trial<'a>, flavour: Flavour, name: &str) -> Result<Program<'a>, Shortfall> {
    trial
        .built(flavour)?
        .or_else(|compiled| compiled.errors(&format!("It doesn't build with -D{name}")).fail())
}

/// With MONO the same board is shown, and nothing anywhere is in colour.
pub(super) fn mono(trial: &Trial) -> Verdict {
    let program = built(trial, Flavour::Mono, "MONO")?;
    let (mut mono, mut usual) = (
        Player::start(&program, dialect::of(trial)?, &first_layout(trial))?,
        start(trial, &first_layout(trial))?,
    );
    for target in [Cell::at(1, 1), SENTINEL] {
        [&mut mono, &mut usual].into_iter().for_each(|player| player.fire(target));
        if usual
            .grid()
            .is_ok_and(|grid| mono.grid().is_ok_and(|own| own.symbols() != grid.symbols()))
        {
            return mono.blame("Built with MONO, it shows other symbols than without.").fail();
        }
    }
    if !usual.run.all().any(|reply| Painted::of(&reply.both()).has_colour()) {
        return trial.skip_for(Check::ColourTiles);
    }
    let refused = super::files::ways_out(trial).into_iter().take(2);
    for script in
        [mono.run.script.clone()].into_iter().chain(sanitizer_scripts::games(trial)).chain(refused)
    {
        let run = program.run(&script);
        if let Some(lines) = run.all().position(|reply| Painted::of(&reply.both()).has_colour()) {
            let run = run.up_to(lines);
            let painted = Painted::of(&run.last().both());
            let coloured = painted
                .lines
                .iter()
                .filter(|line| line.iter().any(|(_, paint)| paint.is_coloured()));
            let text: Vec<String> =
                coloured.take(3).map(|line| line.iter().map(|(c, _)| c).collect()).collect();
            return run
                .script
                .shown("Built with MONO, it still prints colour.")
                .exhibit("In colour", text.join("\n"))
                .cause("One printf with a colour isn't under #ifndef MONO.")
                .fail();
        }
    }
    Ok(())
}

/// With DEBUG the unshot tiles of ships, and no others, are magenta.
pub(super) fn debug(trial: &Trial) -> Verdict {
    let program = built(trial, Flavour::Debug, "DEBUG")?;
    let layout = placing::bodies(trial)?.layout(trial, "colour debug", &[(2, 1, 3)]);
    let mut player = Player::start(&program, dialect::of(trial)?, &layout)?;
    let mut afloat: Vec<Cell> = layout.ships.iter().flat_map(Hull::cells).collect();
    let mut shot = Vec::new();
    for target in [None, Some(Cell::at(5, 1)), Some(afloat[1.min(afloat.len() - 2)])] {
        if let Some(target) = target {
            player.fire(target);
            afloat.retain(|cell| *cell != target);
            shot.push(target);
        }
        let grid = player.grid()?;
        let is_marked = |cell: &Cell| {
            grid.tile(*cell).is_some_and(|(symbol, paint)| symbol == UNSHOT && paint.is_magenta())
        };
        if let Some(cell) = afloat.iter().find(|cell| !is_marked(cell)) {
            return player
                .blame(format!("Built with DEBUG, the ship's tile at {cell} isn't a magenta #."))
                .fail();
        } else if let Some(cell) =
            layout.size.cells().iter().find(|cell| is_marked(cell) && !afloat.contains(cell))
        {
            let why = if shot.contains(&cell) { "has been shot" } else { "has no ship" };
            return player
                .blame(format!("Built with DEBUG, {cell} is a magenta #, though it {why}."))
                .fail();
        }
    }
    Ok(())
}
