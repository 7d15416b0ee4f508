//! The checks on colour, and on the two conditional compilations.

use super::checks::Check;
use super::dialect::{self, first_layout, start};
use super::grid::UNSHOT;
use super::layout::{SENTINEL, SIDE, ShipSpec};
use super::player::Player;
use super::{placing, sanitizer_scripts};
use crate::battleships::Cell;
use crate::check::ansi::StyledText;
use crate::check::build::Flavour;
use crate::check::checker::Checker;
use crate::check::finding::{Shortfall, Verdict};
use crate::check::program::Program;

/// Fails if the colour of the last tile is still in force at the prompt.
fn resets(player: &Player) -> Verdict {
    let last = player
        .grid()?
        .rows
        .last()
        .and_then(|row| row.last())
        .map(|(_, style)| *style)
        .filter(|style| style.is_coloured());
    let lines = &player.screen.styled.lines;
    let mut after = lines
        .iter()
        .rev()
        .filter(|line| line.iter().any(|(c, _)| c.is_alphabetic()))
        .take(2)
        .flatten();
    if last == Some(player.screen.styled.last) && after.all(|(_, style)| Some(*style) == last) {
        return player
            .start_finding("A tile's colour runs on into the text after the board.")
            .cause("RESET isn't printed after the tile.")
            .fail();
    }
    Ok(())
}

/// The three kinds of tile have three colours, which end with the tiles.
pub(super) fn tiles(checker: &Checker) -> Verdict {
    let mut player = start(checker, &first_layout(checker))?;
    resets(&player)?;
    let (water, corner, head) = (Cell::at(3, 1), Cell::at(SIDE - 1, SIDE - 1), SENTINEL);
    let mut styles = vec![("tiles that aren't shot", player.grid()?.tile(water))];
    let is_aimed = dialect::can_aim(checker).is_ok();
    let shots = [
        ("misses", Cell::at(1, 1), is_aimed && player.dialect.miss != UNSHOT),
        ("hits", head, checker.holds(Check::ShipLocation)),
    ];
    for (name, target, _) in shots.into_iter().filter(|(.., is_fair)| *is_fair) {
        player.fire(target);
        styles.push((name, player.grid()?.tile(target)));
    }
    let style = |place: usize| styles[place].1.map(|(_, style)| style).unwrap_or_default();
    if (0..styles.len()).all(|place| !style(place).is_coloured()) {
        return player
            .start_finding("The tiles have no colour.")
            .cause_if(checker.if_source_has(
                &["define MONO"],
                "MONO is defined in the source, and not only by the makefile.",
            ))
            .fail();
    } else if let Some((a, b)) = (0..styles.len())
        .flat_map(|b| (0..b).map(move |a| (a, b)))
        .find(|&(a, b)| style(a) == style(b))
    {
        return player
            .start_finding(format!("It gives {} and {} the same colour.", styles[a].0, styles[b].0))
            .fail();
    }
    player.fire(corner);
    player.grid().map_or(Ok(()), |_| resets(&player))?;
    dialect::can_aim(checker).and_then(|()| checker.needs(Check::ShipLocation))
}

/// The build with `flavour`. Fails if there can be none.
fn built<'a>(
    checker: &Checker<'a>,
    flavour: Flavour,
    name: &str,
) -> Result<Program<'a>, Shortfall> {
    checker
        .built(flavour)?
        .or_else(|compiled| compiled.errors(&format!("It doesn't build with -D{name}")).fail())
}

/// With MONO the same board is shown, and nothing anywhere is in colour.
pub(super) fn mono(checker: &Checker) -> Verdict {
    let program = built(checker, Flavour::Mono, "MONO")?;
    let (mut mono, mut usual) = (
        Player::start(&program, dialect::of(checker)?, &first_layout(checker))?,
        start(checker, &first_layout(checker))?,
    );
    for target in [Cell::at(1, 1), SENTINEL] {
        [&mut mono, &mut usual].into_iter().for_each(|player| player.fire(target));
        if usual
            .grid()
            .is_ok_and(|grid| mono.grid().is_ok_and(|own| own.symbols() != grid.symbols()))
        {
            return mono
                .start_finding("Built with MONO, it shows other symbols than without.")
                .fail();
        }
    }
    if !usual.run.all().any(|reply| StyledText::of(&reply.both()).has_colour()) {
        return checker.skip_for(Check::ColourTiles);
    }
    let refused = super::files::exit_paths(checker).into_iter().take(2);
    for script in [mono.run.script.clone()]
        .into_iter()
        .chain(sanitizer_scripts::games(checker))
        .chain(refused)
    {
        let run = program.run(&script);
        if let Some(lines) = run.all().position(|reply| StyledText::of(&reply.both()).has_colour())
        {
            let run = run.up_to(lines);
            let styled = StyledText::of(&run.last().both());
            let coloured = styled
                .lines
                .iter()
                .filter(|line| line.iter().any(|(_, style)| style.is_coloured()));
            let text: Vec<String> =
                coloured.take(3).map(|line| line.iter().map(|(c, _)| c).collect()).collect();
            return run
                .script
                .shown("Built with MONO, it still prints colour.")
                .section("In colour", text.join("\n"))
                .cause("One printf with a colour isn't under #ifndef MONO.")
                .fail();
        }
    }
    Ok(())
}

/// With DEBUG the unshot tiles of ships, and no others, are magenta.
pub(super) fn debug(checker: &Checker) -> Verdict {
    let program = built(checker, Flavour::Debug, "DEBUG")?;
    let layout = placing::bodies(checker)?.layout(checker, "colour debug", &[(2, 1, 3)]);
    let mut player = Player::start(&program, dialect::of(checker)?, &layout)?;
    let mut afloat: Vec<Cell> = layout.ships.iter().flat_map(ShipSpec::cells).collect();
    let mut shot = Vec::new();
    for target in [None, Some(Cell::at(5, 1)), Some(afloat[1.min(afloat.len() - 2)])] {
        if let Some(target) = target {
            player.fire(target);
            afloat.retain(|cell| *cell != target);
            shot.push(target);
        }
        let grid = player.grid()?;
        let is_marked = |cell: &Cell| {
            grid.tile(*cell).is_some_and(|(symbol, style)| symbol == UNSHOT && style.is_magenta())
        };
        if let Some(cell) = afloat.iter().find(|cell| !is_marked(cell)) {
            return player
                .start_finding(format!(
                    "Built with DEBUG, the ship's tile at {cell} isn't a magenta #."
                ))
                .fail();
        } else if let Some(cell) =
            layout.size.cells().iter().find(|cell| is_marked(cell) && !afloat.contains(cell))
        {
            let why = if shot.contains(&cell) { "has been shot" } else { "has no ship" };
            return player
                .start_finding(format!("Built with DEBUG, {cell} is a magenta #, though it {why}."))
                .fail();
        }
    }
    Ok(())
}
