//! Telling which of an assignment's problems each program of a submission is for.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::c_text;
use super::names::{is_test, listed};
use super::tree::{Tree, has_extension, inside};
use super::unreadable::Unreadable;
use super::wanted::Wanted;
use crate::check::vocabulary;

/// How many programs of one submission are read for their words.
pub(super) const MAX_CLASSIFIED: usize = 64;
/// The extensions of C++, which a student may have used for a problem.
const CPP: [&str; 3] = ["cpp", "cc", "cxx"];

/// Whose a program is. Problems are given by their indexes.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Owner {
    /// Neither its name nor its words tell.
    Nobody,
    One(usize),
    /// It has one problem's name and another's words, or words that several problems share.
    Disputed {
        by_name: Option<usize>,
        by_words: Vec<usize>,
    },
}

/// The programs of a submission, each with its owner.
pub(super) struct Claims<'a, 'b> {
    tree: &'b Tree<'b>,
    problems: &'b [&'b Wanted],
    programs: Vec<(&'a Path, Owner)>,
}

impl<'a, 'b> Claims<'a, 'b> {
    /// Shares out among `problems` the `mains`, and those of `all` the C files that have a problem's name.
    pub(super) fn new(
        tree: &'b Tree,
        all: &[&'a Path],
        mains: &[&'a Path],
        problems: &'b [&'b Wanted],
    ) -> Self {
        let mut claims = Self { tree, problems, programs: Vec::new() };
        let is_named = |file: &Path| problems.iter().any(|problem| problem.is_name_of(file));
        let (mains, mut helpers) = (BTreeSet::from_iter(mains.iter().copied()), Vec::new());
        for &file in all {
            if mains.contains(file) || is_named(file) {
                let is_read = claims.programs.len() < MAX_CLASSIFIED;
                let text = if is_read { claims.text_with_includes(file) } else { String::new() };
                claims.programs.push((file, claims.owner(file, &text)));
            } else {
                helpers.push(file);
            }
        }
        (0..problems.len()).for_each(|problem| claims.claim_by_helpers(problem, &helpers));
        claims
    }

    /// For each problem, its programs. Where a name and the words disagree, the words count.
    pub(super) fn programs(&self) -> Vec<Vec<PathBuf>> {
        let of = |problem| {
            let files = self.those(|owner| match owner {
                Owner::Disputed { by_words, .. } => by_words.contains(&problem),
                other => *other == Owner::One(problem),
            });
            files.into_iter().map(Path::to_owned).collect()
        };
        (0..self.problems.len()).map(of).collect()
    }

    /// The programs that the first problem may not take. Fails if that leaves it none.
    pub(super) fn excluded_from_first(&self) -> Result<BTreeSet<&'a Path>, Unreadable> {
        let is_found = |problem| self.programs.iter().any(|(_, it)| *it == Owner::One(problem));
        let all_but = |kept: Owner| Ok(self.those(|owner| *owner != kept).into_iter().collect());
        if is_found(0) {
            return all_but(Owner::One(0));
        }
        let disputed = self.those(|owner| {
            matches!(owner, Owner::Disputed { by_name, by_words }
                if *by_name == Some(0) || by_words.contains(&0))
        });
        let unowned = self.those(|owner| *owner == Owner::Nobody);
        if disputed.is_empty() && unowned.is_empty() {
            return Err(self.absence());
        } else if disputed.is_empty() && (1..self.problems.len()).all(is_found) {
            return all_but(Owner::Nobody);
        }
        Err(Unreadable::Because(format!(
            "It can't be told whether the {} is among these, or whether they are for another problem: {}.",
            self.problems[0].label(),
            listed([disputed, unowned].concat().into_iter())
        )))
    }

    /// The error of a submission in which no program can be the first problem's.
    fn absence(&self) -> Unreadable {
        let (wanted, files) = (self.problems[0], || self.tree.files.iter());
        let mut c_files = files().filter(|file| has_extension(file, "c"));
        // A file that can't be read may be the program.
        if let Some(error) = c_files.find_map(|file| self.tree.text(file).err()) {
            return error;
        }
        let is_code = |file: &Path| ["c"].iter().chain(&CPP).any(|it| has_extension(file, it));
        let (label, programs) = (wanted.label(), self.those(|_| true));
        let near =
            files().map(PathBuf::as_path).filter(|file| is_code(file) && wanted.resembles(file));
        let near = Vec::from_iter(near.filter(|file| !programs.contains(file)));
        if !near.is_empty() {
            let near = listed(near.into_iter());
            Unreadable::Because(format!("It holds no {label}, and no C program in {near}."))
        } else if programs.is_empty() {
            Unreadable::Because("None of its C files has a main.".to_owned())
        } else {
            let programs = listed(programs.into_iter());
            Unreadable::Missing(format!(
                "It holds no {label}, but only other problems' work: {programs}."
            ))
        }
    }

    /// The programs whose owners pass `test`.
    fn those(&self, test: impl Fn(&Owner) -> bool) -> Vec<&'a Path> {
        self.programs.iter().filter(|(_, owner)| test(owner)).map(|(file, _)| *file).collect()
    }

    /// Whose `file` is, by its name and its `text`.
    fn owner(&self, file: &Path, text: &str) -> Owner {
        let indexes = || 0..self.problems.len();
        let named = indexes().find(|&it| self.problems[it].is_name_of(file));
        // The longest stem wins, so that `mergesort2.c` isn't taken for `sort.c`.
        let alike = indexes().filter(|&it| self.problems[it].resembles(file));
        let alike = alike.max_by_key(|&it| self.problems[it].stem().map(|stem| stem.len()));
        let expected = named.or(alike).and_then(|it| self.problems[it].game);
        let game = vocabulary::game_of(text, expected.unwrap_or_default());
        let by_words = Vec::from_iter(
            indexes().filter(|&it| game.is_some() && self.problems[it].game == game),
        );
        let agrees = |problem: usize| by_words.is_empty() || by_words.contains(&problem);
        match (named, alike, &by_words[..]) {
            // A program that is no game may have any words.
            (Some(named), ..) if expected.is_none() || agrees(named) => Owner::One(named),
            (None, Some(alike), _) if agrees(alike) => Owner::One(alike),
            (None, _, []) => Owner::Nobody,
            (None, _, &[one]) => Owner::One(one),
            _ => Owner::Disputed { by_name: named, by_words },
        }
    }

    /// Gives `problem`, if it is a project, the unowned programs that lie beside `helpers` with its words.
    /// A project's `main` often has no words of its own.
    fn claim_by_helpers(&mut self, problem: usize, helpers: &[&Path]) {
        let Wanted { game: Some(game), file: None, .. } = *self.problems[problem] else { return };
        let has_words = |main: &&Path| {
            let beside = helpers.iter().filter(|file| file.parent() == main.parent());
            let text: String = beside.flat_map(|file| self.tree.text(file)).collect();
            vocabulary::game_of(&text, game) == Some(game)
        };
        let unowned = self.those(|owner| *owner == Owner::Nobody).into_iter().take(MAX_CLASSIFIED);
        let (tests, mut mains): (Vec<_>, Vec<_>) =
            unowned.filter(has_words).partition(|it| is_test(it));
        if self.those(|owner| *owner == Owner::One(problem)).iter().any(|main| !is_test(main)) {
            mains.clear();
        } else if mains.iter().any(|main| !self.included_by(main).is_empty()) {
            // One that includes none of the project's headers is more likely another problem's.
            mains.retain(|main| !self.included_by(main).is_empty());
        }
        for (file, owner) in &mut self.programs {
            if mains.contains(file) || tests.contains(file) {
                *owner = Owner::One(problem);
            }
        }
    }

    /// The submission's files that `file` includes.
    fn included_by(&self, file: &Path) -> BTreeSet<PathBuf> {
        let names = c_text::includes(&self.tree.text(file).unwrap_or_default()).into_iter();
        let names = names.filter_map(|name| inside(&file.with_file_name(name)));
        names.filter(|name| self.tree.files.contains(name)).collect()
    }

    /// The text of `file`, and of the files that it includes.
    fn text_with_includes(&self, file: &Path) -> String {
        let files = [file.to_owned()].into_iter().chain(self.included_by(file));
        files.flat_map(|file| self.tree.text(&file)).collect()
    }
}
