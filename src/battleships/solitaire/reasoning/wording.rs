//! Putting a solitaire's steps into words.

use super::conflict::Conflict;
use super::rule::Rule;
use super::step::{Step, Technique};
use super::survey::{Givens, Survey};
use super::what_if::Refutation;
use crate::battleships::solitaire::marks::Marks;
use crate::battleships::solitaire::placement::Placement;
use crate::battleships::solitaire::sign::Sign;
use crate::battleships::solitaire::tile::{Line, Tile};
use crate::battleships::solitaire::tiles::Tiles;
use crate::support::text::{capitalised, enumerated, number_word};

/// The most places for a ship that a sentence lists.
const MOST_LISTED: usize = 4;
/// The fewest tiles in a line that are given by their two ends.
const SHORTEST_RANGE: usize = 3;

/// The step that one `rule` makes.
pub(super) fn step(survey: &Survey, rule: Rule) -> Step {
    let all = survey.conclusion(rule);
    // Where ships are found, the water beside them is plainer as a step of its own.
    let is_split = matches!(rule, Rule::Places(_) | Rule::Extension(_)) && !all.ship.is_empty();
    let marks =
        if is_split && only_place(survey, rule).is_none() { Marks::ship(all.ship) } else { all };
    let at = |technique, tiles| (technique, format!("Look at {}.", listed(tiles, "and")), tiles);
    let along = |technique, line| (technique, format!("Look at {line}."), survey.tiles_of(line));
    let (technique, pointer, focus) = match rule {
        Rule::Shape(tile) => at(Technique::Shape, tile.into()),
        Rule::Corners(tile) => at(Technique::Corners, survey.run_at(tile)),
        Rule::Full(line) => along(Technique::FullLine, line),
        Rule::Needed(line) => along(Technique::NeededLine, line),
        Rule::Longest(tile) => at(Technique::LongestShip, survey.run_at(tile)),
        Rule::Places(length) => {
            let ships = missing_ships(survey, length);
            (Technique::FewPlaces, format!("Where can {ships} still fit?"), Tiles::EMPTY)
        }
        Rule::Extension(tile) => {
            let run = survey.run_at(tile);
            (Technique::Extension, format!("Which ships can still fit over {}?", span(run)), run)
        }
        Rule::Unused => {
            let tiles = listed(marks.water, "or");
            (Technique::NoFit, format!("Can any ship still fit on {tiles}?"), marks.water)
        }
    };
    Step { technique, marks, pointer, focus, text: capitalised(&argument(survey, rule, marks)) }
}

/// The step that a `refutation` makes from `marks`.
pub(super) fn refutation(
    givens: &Givens,
    marks: Marks,
    refutation: &Refutation,
    is_long: bool,
) -> Step {
    let Refutation { supposed, ref chain, conflict } = *refutation;
    let (mut now, mut sentences) =
        (marks | supposed, Vec::from_iter(preamble(&givens.survey(marks), conflict)));
    sentences.push(format!("suppose {}.", stated(supposed)));
    for (place, &rule) in chain.iter().enumerate() {
        let survey = givens.survey(now);
        let new = survey.conclusion(rule).without_overlap();
        let lead = if place == 0 { "then " } else { "" };
        sentences.push(format!("{lead}{}", argument(&survey, rule, new)));
        now = now | new;
    }
    let lead = if chain.is_empty() { "then" } else { "but now" };
    sentences.push(format!("{lead} {}.", worded_conflict(&givens.survey(now), conflict)));
    sentences.push(format!("so {}.", stated(supposed.opposite())));
    let were = if supposed.ship.is_empty() { "water" } else { "part of a ship" };
    Step {
        technique: if is_long { Technique::LongContradiction } else { Technique::Contradiction },
        marks: supposed.opposite(),
        pointer: format!("What if {} were {were}?", span(supposed.tiles())),
        focus: supposed.tiles(),
        text: Vec::from_iter(sentences.iter().map(|it| capitalised(it))).join(" "),
    }
}

/// Says where a ship fits before anything is supposed, if the `conflict` is that it has no room.
fn preamble(survey: &Survey, conflict: Conflict) -> Option<String> {
    let Conflict::NoRoom(length) = conflict else { return None };
    let (ships, places) = (missing_ships(survey, length), place_names(survey.places_for(length)));
    (places.len() <= MOST_LISTED)
        .then(|| format!("{ships} can only be at {}.", enumerated(&places, "or")))
}

/// The step that takes a ship's `tile` from the solution.
pub(super) fn revelation(tile: Tile) -> Step {
    Step {
        technique: Technique::Search,
        marks: Marks::ship(tile.into()),
        pointer: format!("There is no short argument from here. Try out {tile}."),
        focus: tile.into(),
        text: format!("Trying every layout shows that {tile} is part of a ship."),
    }
}

/// Says what stops a puzzle from having a solution, `at_once` or after some steps.
pub(super) fn failure(survey: &Survey, conflict: Conflict, at_once: bool) -> String {
    let lead = if at_once { "As it stands" } else { "Once what follows from the clues is marked" };
    format!("{lead}, {}.", worded_conflict(survey, conflict))
}

/// Argues for the `marks` that follow by one `rule`.
fn argument(survey: &Survey, rule: Rule, marks: Marks) -> String {
    let (follows, counts) =
        (stated(marks), |line| survey.counts(line).map_or((0, 0), |it| (it.total, it.ships)));
    match rule {
        Rule::Shape(tile) => shape_argument(survey, tile, marks),
        Rule::Corners(tile) => {
            format!(
                "no other ship can touch {}, even at a corner, so {follows}.",
                span(survey.run_at(tile))
            )
        }
        Rule::Full(line) => match counts(line).0 {
            0 => format!("{line} has a total of 0, so it is all water."),
            total => {
                format!("{line} has its {} already, so the rest of it is water.", ship_tiles(total))
            }
        },
        Rule::Needed(line) => needed_argument(line, counts(line), marks.ship),
        Rule::Longest(tile) => {
            let (run, longest) = (span(survey.run_at(tile)), survey.missing.longest());
            let ship =
                if survey.givens.fleet.longest() == longest { "ship" } else { "unfinished ship" };
            format!(
                "no {ship} is longer than {longest} tiles, so {run} is a whole ship, and {follows}."
            )
        }
        Rule::Places(length) => places_argument(survey, length, marks),
        Rule::Extension(tile) => extension_argument(survey, tile, marks),
        Rule::Unused if survey.missing.longest() == 0 => {
            "every ship is found, so the rest is water.".to_owned()
        }
        Rule::Unused => {
            let (tiles, they_are) = (
                listed(marks.water, "or"),
                if marks.water.len() == 1 { "it is" } else { "they are" },
            );
            format!(
                "only ships of length {} are left, and none fits on {tiles}, so {they_are} water.",
                missing_lengths(survey)
            )
        }
    }
}

/// Argues from the shape that is shown on `tile`.
fn shape_argument(survey: &Survey, tile: Tile, marks: Marks) -> String {
    let sign = survey.givens.clues.sign(tile);
    let follows = match (marks.ship.is_empty(), marks.water.is_empty()) {
        (true, _) if sign == Sign::Single => "the tiles round it are water".to_owned(),
        (false, false) => format!(
            "{}, and the other tiles round {tile} are water",
            stated(Marks::ship(marks.ship))
        ),
        _ => stated(marks),
    };
    let way = match survey.ways_through(tile) {
        _ if sign != Sign::Middle => "",
        [true, _] => " that can only lie across",
        _ => " that can only lie up and down",
    };
    format!("{tile} is {}{way}, so {follows}.", sign.meaning())
}

/// Argues that a `line` with a total and so many ship tiles needs all of its `open` ones.
fn needed_argument(line: Line, (total, ships): (usize, usize), open: Tiles) -> String {
    let needs = match (ships, total - ships) {
        (0, _) => ship_tiles(total),
        (_, 1) => "one more ship tile".to_owned(),
        (_, more) => format!("{} more ship tiles", number_word(more)),
    };
    let they = if open.len() == 1 { "it" } else { "they" };
    format!("{line} needs {needs}, and {they} can only be {}.", listed(open, "and"))
}

/// The one place that a `rule` leaves for a ship, if it leaves only one.
fn only_place(survey: &Survey, rule: Rule) -> Option<Placement> {
    let places = match rule {
        Rule::Places(length) => Vec::from_iter(survey.places_for(length)),
        Rule::Extension(tile) => Vec::from_iter(survey.places_over(tile.into())),
        _ => return None,
    };
    <[_; 1]>::try_from(places).ok().map(|[(place, _)]| place)
}

/// Argues from the places that are left for the ships of one `length`.
fn places_argument(survey: &Survey, length: usize, marks: Marks) -> String {
    let (ships, count) = (missing_ships(survey, length), survey.missing.with_length(length));
    let places = place_names(survey.places_for(length));
    let (follows, fit) = (stated(marks), if count == 1 { "fits" } else { "fit" });
    match places.len() {
        1 => format!(
            "{ships} {fit} only at {}, so it lies there, with water all round it.",
            places[0]
        ),
        all if all == count => {
            format!("{ships} fit only at {}, so {follows}.", enumerated(&places, "and"))
        }
        all if all <= MOST_LISTED => {
            let (places, any) = (enumerated(&places, "or"), any_case(all, count));
            format!("{ships} {fit} only at {places}. {any}, {}.", in_any_case(marks))
        }
        all => format!(
            "{ships} {fit} in only {all} places. {}, {}.",
            any_case(all, count),
            in_any_case(marks)
        ),
    }
}

/// Argues from the ships that fit over the run at `tile`.
fn extension_argument(survey: &Survey, tile: Tile, marks: Marks) -> String {
    let run = survey.run_at(tile);
    let places = place_names(survey.places_over(run));
    let lead = match (survey.missing.with_length(run.len()), span(run)) {
        (0, span) => {
            format!("no {}-tile ship is left, so {span} is part of a longer one, which", run.len())
        }
        (_, span) => format!("the ship on {span}"),
    };
    match places.len() {
        1 if marks.ship.is_empty() => format!("{lead} can't be any longer, so {}.", stated(marks)),
        1 => format!("{lead} can only be {}, with water all round it.", places[0]),
        all @ ..=MOST_LISTED => {
            format!(
                "{lead} can only be {}. {}, {}.",
                enumerated(&places, "or"),
                any_case(all, 1),
                in_any_case(marks)
            )
        }
        all => {
            format!("{lead} can lie in {all} ways. {}, {}.", any_case(all, 1), in_any_case(marks))
        }
    }
}

/// Names each of some `places`.
fn place_names(places: impl Iterator<Item = (Placement, Tiles)>) -> Vec<String> {
    places.map(|(place, _)| place.to_string()).collect()
}

/// Starts a sentence on what holds whichever `count` of `all` the places are taken.
fn any_case(all: usize, count: usize) -> String {
    match (all, count) {
        (2, 1) => "Either way".to_owned(),
        (_, 1) => "Whichever it is".to_owned(),
        _ => format!("Whichever {} they are", number_word(count)),
    }
}

/// Says what a ship does to the tiles of `marks` in any of its places.
fn in_any_case(marks: Marks) -> String {
    match (marks.ship.is_empty(), marks.water.len()) {
        (true, 1) => format!("a ship touches {}, so that is water", span(marks.water)),
        (true, _) => format!("a ship touches {}, so those are water", listed(marks.water, "and")),
        (false, _) => stated(marks),
    }
}

/// Words a `conflict`.
fn worded_conflict(survey: &Survey, conflict: Conflict) -> String {
    let counts =
        |line| survey.counts(line).map_or([0; 3], |it| [it.total, it.ships, it.ships + it.open]);
    match conflict {
        Conflict::Over(line) => {
            format!(
                "{line} has {}, and its total is {}",
                ship_tiles(counts(line)[1]),
                counts(line)[0]
            )
        }
        Conflict::Short(line) => match counts(line) {
            [total, _, 0] => format!("{line} has no room for its {}", ship_tiles(total)),
            [total, _, room] => format!(
                "{line} has room for only {} of its {}",
                number_word(room),
                ship_tiles(total)
            ),
        },
        Conflict::Touch(one, other) => {
            format!("the ship tiles {one} and {other} touch at a corner")
        }
        Conflict::Shape(tile) => {
            format!("{tile} can't be {}", survey.givens.clues.sign(tile).meaning())
        }
        Conflict::Surplus(run) if run.meets(survey.unfinished) => {
            format!("{} is longer than any ship that is left", span(run))
        }
        Conflict::Surplus(run) => match survey.givens.fleet.with_length(run.len()) {
            0 => format!("{} is a {}-tile ship, and the fleet has none", span(run), run.len()),
            count => format!(
                "there are too many {}-tile ships, as the fleet has only {}",
                run.len(),
                number_word(count)
            ),
        },
        Conflict::NoRoom(length) => {
            match (missing_ships(survey, length), &place_names(survey.places_for(length))[..]) {
                (ships, []) => format!("there is no room for {ships}"),
                (ships, places) => format!(
                    "{ships} can't all fit, as there is room only at {}",
                    enumerated(places, "and")
                ),
            }
        }
        Conflict::Stranded(tile) => {
            format!("no ship that is left fits over {}", span(survey.run_at(tile)))
        }
    }
}

/// Names the ships of one `length` that are still to find.
fn missing_ships(survey: &Survey, length: usize) -> String {
    let (missing, all) =
        (survey.missing.with_length(length), survey.givens.fleet.with_length(length));
    let last = if missing < all { "last " } else { "" };
    match missing {
        1 => format!("the {last}{length}-tile ship"),
        _ => format!("the {last}{} {length}-tile ships", number_word(missing)),
    }
}

/// Lists the lengths of the ships that are still to find.
fn missing_lengths(survey: &Survey) -> String {
    enumerated(&Vec::from_iter(survey.missing.lengths().map(|it| it.to_string())), "and")
}

/// Words a number of ship tiles.
fn ship_tiles(count: usize) -> String {
    format!("{} ship {}", number_word(count), if count == 1 { "tile" } else { "tiles" })
}

/// Says what the tiles of `marks` are.
fn stated(marks: Marks) -> String {
    let say = |tiles: Tiles, one, many| match tiles.len() {
        0 => None,
        1 => Some(format!("{} is {one}", span(tiles))),
        _ => Some(format!("{} are {many}", listed(tiles, "and"))),
    };
    let parts =
        [say(marks.ship, "part of a ship", "ship tiles"), say(marks.water, "water", "water")];
    Vec::from_iter(parts.into_iter().flatten()).join(", and ")
}

/// Names a tile, or a run by its two ends.
fn span(run: Tiles) -> String {
    let ends = run.first().into_iter().chain(run.iter().skip(1).last());
    Vec::from_iter(ends.map(|tile| tile.to_string())).join("–")
}

/// Lists `tiles`, with each longer stretch of a row or a column given by its two ends.
fn listed(tiles: Tiles, conjunction: &str) -> String {
    let (mut rest, mut names) = (tiles, Vec::new());
    while let Some(first) = rest.first() {
        let stretches =
            (SHORTEST_RANGE..=rest.len()).flat_map(|length| Placement::all(length, rest));
        let longest = stretches.filter(|stretch| stretch.head == first).last();
        let part = longest.map_or(first.into(), Placement::tiles);
        names.push(span(part));
        rest = rest - part;
    }
    enumerated(&names, conjunction)
}
