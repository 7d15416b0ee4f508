//! A look at the hand-ins before any marking: which built-in brief they answer, and whether a path
//! can be read at all.

use std::env;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use super::checker::Game;
use super::download::Student;
use super::handin::{Handin, Unreadable, Wanted};
use super::run::Folder;
use super::{BATTLESHIPS, GAMES, MASTERMIND, ROBOTS};
use crate::support::text::visible_path;

/// The problems of each brief.
const BRIEFS: [&[Game]; 2] = [&[MASTERMIND, ROBOTS], &[BATTLESHIPS]];
/// How many hand-ins that answer a brief it takes to know a class's.
const ENOUGH: usize = 9;

/// No hand-in answers a built-in brief. It holds what is wrong with the first, if anything is.
#[derive(Debug, thiserror::Error)]
#[error(
    "{0}There is no parlour.toml here, and no program for Mastermind, Robots or Battleships. Name an \
     assignment file with --assignment, or a game as in `parlour robots check`."
)]
pub(crate) struct NoBrief(String);

/// The games of the brief that most of `students` answer. If `only_answered`, they are just those of
/// its games that are answered.
pub(crate) fn answered_games(
    students: &[Student],
    only_answered: bool,
    is_interrupted: &AtomicBool,
) -> Result<Vec<Game>, NoBrief> {
    let wanted = GAMES.map(|game| Wanted::built_in(game.brief.name));
    let answered = |student| {
        let find =
            |path: &Path, root: &Path| Ok(Handin::answers(path, &wanted, root, is_interrupted));
        let found = with_copy(student, is_interrupted, find).unwrap_or_default();
        Vec::from_iter(GAMES.iter().zip(found).filter(|it| it.1).map(|(game, _)| game.brief.name))
    };
    let answers =
        Vec::from_iter(students.iter().map(answered).filter(|it| !it.is_empty()).take(ENOUGH));
    let has = |names: &[&str], game: &Game| names.contains(&game.brief.name);
    let votes =
        |brief: &[Game]| answers.iter().filter(|it| brief.iter().any(|game| has(it, game))).count();
    let brief = BRIEFS.into_iter().rev().max_by_key(|brief| votes(brief)).unwrap_or_default();
    if answers.is_empty() {
        let fault =
            students.first().and_then(|first| why_unreadable(first, &wanted, is_interrupted));
        return Err(NoBrief(fault.map(|it| it + "\n").unwrap_or_default()));
    }
    let is_kept = |game: &Game| !only_answered || answers.iter().any(|names| has(names, game));
    Ok(brief.iter().copied().filter(is_kept).collect())
}

/// Says, with its path, why none of the `wanted` programs can be read in a student's hand-in.
pub(crate) fn why_unreadable(
    student: &Student,
    wanted: &[Wanted],
    is_interrupted: &AtomicBool,
) -> Option<String> {
    let fault = |one: &Wanted| {
        let open = |path: &Path, root: &Path| Handin::open(path, one, &[], root, is_interrupted);
        with_copy(student, is_interrupted, open).err()
    };
    let faults: Vec<Unreadable> = wanted.iter().map(fault).collect::<Option<_>>()?;
    Some(format!("{}: {}", visible_path(&student.path), faults.first()?))
}

/// Lends `read` the path of a student's hand-in, and an empty folder for a copy of it.
fn with_copy<T>(
    student: &Student,
    is_interrupted: &AtomicBool,
    read: impl FnOnce(&Path, &Path) -> Result<T, Unreadable>,
) -> Result<T, Unreadable> {
    let (staged, copy) = (Folder::new(&env::temp_dir())?, Folder::new(&env::temp_dir())?);
    read(&student.stage(staged.path(), is_interrupted)?, copy.path())
}
