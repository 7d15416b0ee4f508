//! Checking a `[[problem]]`, and making a problem of it.

use std::collections::BTreeMap;
use std::path::Path;

use toml::Spanned;

use super::file::{ProblemTable, Table};
use super::origin::{Origin, plain_name};
use super::test_table::test_case;
use crate::check::GAMES;
use crate::check::build::Standard;
use crate::check::checker::{Configured, Game};
use crate::check::handin::Wanted;
use crate::check::points::Points;
use crate::check::problem::{Problem, Reference, Rules};
use crate::check::requirement::{Requirement, groups, unknown_check};
use crate::check::scheme::WHOLE;
use crate::check::settings::{Flaw, GameSettings};
use crate::check::sheets::RESERVED_NAMES;
use crate::check::tested::{self, TESTED};
use crate::files::console::reason;
use crate::support::text::{quoted, visible_path};

/// The most tests in a problem.
const MAX_TESTS: usize = 1000;

/// Checks a problem, and gives it with its kind.
pub(super) fn problem(
    spanned: &Spanned<ProblemTable>,
    origin: Origin,
) -> Result<(Problem, Game), Flaw> {
    let table = spanned.get_ref();
    let game = table.game.as_ref().map_or(Ok(TESTED), game_named)?;
    let brief = game.brief;
    refuse_foreign_keys(table, game)?;
    let name = name(spanned)?;
    let (rules, mut requirements) = match table.game {
        Some(_) => (game.configure)(&game_settings(table))?,
        None => tests(spanned, origin)?,
    };
    skip(&mut requirements, &table.skip)?;
    let standard = table.standard.as_ref().map_or(brief.standard, |name| name.get_ref());
    let unknown = || flaw(&table.standard, spanned, "the standard is \"gnu17\" or \"c89\"");
    let file = table.file.as_ref().map(file_name).transpose()?.or(brief.file.map(String::from));
    let reference = table.reference.as_ref().map(|path| reference(path, origin)).transpose()?;
    let problem = Problem {
        name,
        wanted: Wanted {
            game: table.game.as_ref().map(|_| brief.name),
            file,
            reference: reference.as_ref().map(|it| it.path.clone()),
        },
        standard: Standard::named(standard).ok_or_else(unknown)?,
        rules,
        reference,
        points: points(spanned, game, &requirements)?,
        weights: weights(&table.weights, &requirements)?,
        usual_weights: brief.weights,
        manual: manual(&table.manual)?,
        requirements,
    };
    Ok((problem, game))
}

/// Blames `setting`, or the whole `table` if it has none.
fn flaw<T>(
    setting: &Option<Spanned<T>>,
    table: &Spanned<ProblemTable>,
    message: impl ToString,
) -> Flaw {
    let offset = setting.as_ref().map_or(table.span(), Spanned::span).start;
    Flaw { offset, message: message.to_string() }
}

/// The game that is called `name`.
fn game_named(name: &Spanned<String>) -> Result<Game, Flaw> {
    let found = GAMES.into_iter().find(|game| game.brief.name.eq_ignore_ascii_case(name.get_ref()));
    found.ok_or_else(|| {
        let (given, known) = (quoted(name.get_ref()), GAMES.map(|it| it.brief.name).join(", "));
        Flaw::at(
            name,
            format_args!(
                "{given} isn't a game: those are {known}. Another program has a `name` and tests"
            ),
        )
    })
}

/// The problem's name: its own, or else its game's or its file's.
fn name(spanned: &Spanned<ProblemTable>) -> Result<String, Flaw> {
    let ProblemTable { name, game, file, .. } = spanned.get_ref();
    let lower_case = |it: &Spanned<String>| Spanned::new(it.span(), it.get_ref().to_lowercase());
    let stem = |it: &Spanned<String>| {
        Spanned::new(it.span(), it.get_ref().trim_end_matches(".c").to_owned())
    };
    let name = name.clone().or(game.as_ref().map(lower_case)).or(file.as_ref().map(stem));
    let name = name
        .ok_or_else(|| Flaw::at(spanned, "this problem needs a `game`, or a `name` and tests"))?;
    if RESERVED_NAMES.contains(&name.get_ref().to_lowercase().as_str()) {
        let message = format!(
            "{} is a column of the spreadsheets: give the problem another `name`",
            quoted(name.get_ref())
        );
        return Err(Flaw::at(&name, message));
    }
    plain_name(&name)
}

/// Refuses a setting that only other kinds of problem have.
fn refuse_foreign_keys(table: &ProblemTable, game: Game) -> Result<(), Flaw> {
    let given = [
        ("size", table.size.as_ref().map(Spanned::span)),
        ("messages", table.messages.keys().map(Spanned::span).min_by_key(|span| span.start)),
        ("ranges", table.ranges.keys().map(Spanned::span).min_by_key(|span| span.start)),
        ("errors_in_file", table.errors_in_file.as_ref().map(Spanned::span)),
        ("test", table.test.first().map(Spanned::span)),
    ];
    for (key, span) in given.into_iter().filter(|(key, _)| !game.brief.keys.contains(key)) {
        let Some(span) = span else { continue };
        let message = match &table.game {
            None => format!("only a problem with a `game` has `{key}`"),
            Some(_) if key == "test" => "a problem with a `game` has checks of its own, and no tests: for other rules, leave the `game` out".to_owned(),
            Some(_) => format!("{} has no `{key}`: `--init {0}` lists its settings", game.brief.name),
        };
        return Err(Flaw { offset: span.start, message });
    }
    Ok(())
}

/// The settings that the game itself checks.
fn game_settings(table: &ProblemTable) -> GameSettings {
    GameSettings {
        size: table.size.clone(),
        messages: table.messages.clone(),
        ranges: table.ranges.clone(),
        errors_in_file: table.errors_in_file.clone(),
        has_reference: table.reference.is_some(),
    }
}

/// The rules and the requirements of a problem that is marked by tests.
fn tests(spanned: &Spanned<ProblemTable>, origin: Origin) -> Result<Configured, Flaw> {
    let table = spanned.get_ref();
    if !(1..=MAX_TESTS).contains(&table.test.len()) {
        let message =
            format!("a problem without a `game` needs from 1 to {MAX_TESTS} of [[problem.test]]");
        return Err(Flaw::at(spanned, message));
    }
    let mut rules = Rules::default();
    for (number, test) in (1..).zip(&table.test) {
        let case = test_case(test, number, table.reference.is_some(), origin)?;
        if rules.tests.iter().any(|other| other.name.eq_ignore_ascii_case(&case.name)) {
            return Err(Flaw::at(
                test,
                format_args!("two tests are called {}", quoted(&case.name)),
            ));
        }
        rules.tests.push(case);
    }
    let described = rules.tests.iter().zip(&table.test).map(|(case, test)| {
        (case.name.as_str(), test.get_ref().description.as_deref(), test.get_ref().points)
    });
    let requirements = tested::requirements(described);
    Ok((rules, requirements))
}

/// Takes the checks that `words` name out of those that apply.
fn skip(requirements: &mut [Requirement], words: &[Spanned<String>]) -> Result<(), Flaw> {
    for word in words {
        if !requirements.iter().any(|one| one.is_named(word.get_ref())) {
            return Err(Flaw::at(word, unknown_check(word.get_ref(), &groups(&*requirements))));
        }
        requirements.iter_mut().for_each(|one| one.applies &= !one.is_named(word.get_ref()));
    }
    Ok(())
}

/// Checks the name of the file that is handed in.
fn file_name(file: &Spanned<String>) -> Result<String, Flaw> {
    let name = file.get_ref();
    let is_plain = Path::new(name).file_name().is_some_and(|own| own == name.as_str());
    match is_plain
        && name.len() > ".c".len()
        && name.ends_with(".c")
        && !name.contains(char::is_control)
    {
        true => Ok(name.clone()),
        false => Err(Flaw::at(
            file,
            "`file` is the name of one C file, such as \"triangle.c\". Leave it out for a program of several",
        )),
    }
}

/// Finds the reference solution.
fn reference(name: &Spanned<String>, origin: Origin) -> Result<Reference, Flaw> {
    let path = origin.beside(name.get_ref());
    match path.metadata() {
        Ok(_) if name.get_ref().is_empty() => Err(Flaw::at(name, "the reference has no name")),
        Ok(_) => Ok(Reference { path, named_at: origin.place(name.span().start) }),
        Err(error) => {
            let message =
                format!("the reference {} can't be read: {}", visible_path(&path), reason(&error));
            Err(Flaw::at(name, message))
        }
    }
}

/// Full marks. If every test has points and the problem has none, they are the tests' together.
fn points(
    spanned: &Spanned<ProblemTable>,
    game: Game,
    requirements: &[Requirement],
) -> Result<Points, Flaw> {
    let table = spanned.get_ref();
    let own: Points =
        requirements.iter().filter(|one| one.applies).filter_map(|one| one.points).sum();
    let all_have_points =
        own > Points::ZERO && table.test.iter().all(|it| it.get_ref().points.is_some());
    let usual = if all_have_points { own } else { Points::rounded(game.brief.points as f64) };
    let points = table.points.as_ref().map_or(usual, |points| *points.get_ref());
    if points == Points::ZERO {
        Err(flaw(&table.points, spanned, "a problem needs more than 0 points"))
    } else if own > points {
        Err(flaw(
            &table.points,
            spanned,
            format_args!("the tests have {own} points, and the problem only {points}"),
        ))
    } else {
        Ok(points)
    }
}

/// Checks the percentages of the groups of `requirements`.
fn weights(
    given: &Table<Points>,
    requirements: &[Requirement],
) -> Result<BTreeMap<String, Points>, Flaw> {
    let known = groups(requirements);
    if let Some(name) = given.keys().find(|name| !known.contains(&name.get_ref().as_str())) {
        let message = format!(
            "{} isn't a group of checks: those are {}",
            quoted(name.get_ref()),
            known.join(", ")
        );
        return Err(Flaw::at(name, message));
    }
    let sum: Points = given.values().map(|weight| *weight.get_ref()).sum();
    let first = given.keys().min_by_key(|name| name.span().start);
    if let Some(first) = first.filter(|_| sum > WHOLE || given.len() == known.len() && sum < WHOLE)
    {
        let message = format!(
            "the weights add up to {sum}%, and not {WHOLE}%. Groups that you leave out share what the others leave"
        );
        return Err(Flaw::at(first, message));
    }
    Ok(given.iter().map(|(name, weight)| (name.get_ref().clone(), *weight.get_ref())).collect())
}

/// What a person gives points for, in the file's order.
fn manual(given: &Table<Points>) -> Result<Vec<(String, Points)>, Flaw> {
    let mut items = Vec::from_iter(given);
    items.sort_by_key(|(name, _)| name.span().start);
    items.into_iter().map(|(name, most)| Ok((plain_name(name)?, *most.get_ref()))).collect()
}
