//! Choosing, among a submission's files, those that make the program.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::c_text;
use super::claims::{Claims, MAX_CLASSIFIED};
use super::makefile::Makefile;
use super::names::{is_called, is_test, listed, lower_name};
use super::students::ONE_BY_ONE;
use super::tree::{ArchiveKind, Tree, has_extension, inside};
use super::unreadable::Unreadable;
use super::wanted::Wanted;
use crate::check::vocabulary;
use crate::files::read_text;
use crate::support::text::counted;

/// The names of a makefile, in lower case.
const MAKEFILES: [&str; 3] = ["makefile", "gnumakefile", "makefile.txt"];

/// A program's source, in a private copy. Files are named from its root.
#[derive(Debug)]
pub(in crate::check) struct Sources {
    pub(in crate::check) root: PathBuf,
    pub(in crate::check) units: Vec<PathBuf>,
    /// More files to try if those lack a function, as a makefile can name files in ways that aren't read.
    pub(in crate::check) fallback_units: Vec<PathBuf>,
    /// All the C files and headers.
    pub(in crate::check) code: Vec<PathBuf>,
    /// The macros that the makefile defines, as flags.
    pub(in crate::check) defines: Vec<String>,
    pub(in crate::check) archive_kind: Option<ArchiveKind>,
    pub(in crate::check) pdfs: usize,
}

/// The C files of a submission that are compiled on their own, and those of them that have a `main`.
struct Units<'a> {
    all: Vec<&'a Path>,
    mains: Vec<&'a Path>,
    /// Those of the `mains` whose words are this game's, and those whose words are another's.
    own: Vec<&'a Path>,
    foreign: Vec<&'a Path>,
}

impl Sources {
    /// The program that is the one file `name` in `root`.
    pub(in crate::check) fn lone(root: &Path, name: PathBuf) -> Self {
        let (fallback_units, defines) = Default::default();
        let (root, units, code) = (root.to_owned(), vec![name.clone()], vec![name]);
        Self { root, units, fallback_units, code, defines, archive_kind: None, pdfs: 0 }
    }

    /// The text of the program's own files, and of the headers.
    pub(in crate::check) fn text(&self) -> String {
        let headers = self.code.iter().filter(|name| has_extension(name, "h"));
        let files = self.units.iter().chain(&self.fallback_units).chain(headers);
        files.flat_map(|name| read_text(&self.root.join(name))).collect::<Vec<_>>().join("\n")
    }

    /// Tells whether the program has the words of the `wanted` game, or the file name that is asked for.
    pub(super) fn is_for(&self, wanted: &Wanted) -> bool {
        self.units.iter().any(|unit| wanted.is_name_of(unit))
            || wanted.game.is_some_and(|game| vocabulary::game_of(&self.text(), game) == Some(game))
    }

    /// Takes the one file `name` for the program.
    pub(super) fn single(tree: &Tree, name: PathBuf) -> Self {
        Self::new(tree, vec![name], Vec::new())
    }

    /// Finds the `wanted` program in `tree`, and leaves those of the `others` alone.
    pub(super) fn choose(
        tree: &Tree,
        wanted: &Wanted,
        others: &[Wanted],
    ) -> Result<Self, Unreadable> {
        let mut units = Units::of(tree)?;
        if !others.is_empty() {
            let problems = Vec::from_iter([wanted].into_iter().chain(others));
            let claims = Claims::new(tree, &units.all, &units.mains, &problems);
            let excluded = claims.excluded_from_first()?;
            units.all.retain(|file| !excluded.contains(file));
            units.mains.retain(|file| !excluded.contains(file));
        }
        units.classify(tree, wanted);
        if wanted.file.is_none() {
            return Self::project(tree, &units);
        }
        let file = units.one_file(wanted)?;
        units.refuse_other_copies(file)?;
        tree.text(file)?;
        Ok(Self::single(tree, file.to_owned()))
    }

    /// For each of `problems`, the programs in `tree` that are its own by their names or their words.
    pub(super) fn programs(tree: &Tree, problems: &[&Wanted]) -> Vec<Vec<PathBuf>> {
        let (all, mains) = Units::of(tree).map(|it| (it.all, it.mains)).unwrap_or_default();
        Claims::new(tree, &all, &mains, problems).programs()
    }

    /// Takes the files that a makefile names, or else those beside `main`.
    fn project(tree: &Tree, units: &Units) -> Result<Self, Unreadable> {
        let is_makefile = |name: &&PathBuf| MAKEFILES.iter().any(|wanted| is_called(name, wanted));
        let mut found = Vec::new();
        for name in tree.files.iter().filter(is_makefile) {
            let makefile = Makefile::parse(&tree.text(name).unwrap_or_default());
            let folder = name.parent().unwrap_or(Path::new(""));
            let goals = makefile.goals().into_iter().map(|goal| units.named(&goal, folder));
            found.extend(units.program_among(goals).map(|(main, files)| (main, files, makefile)));
        }
        let has_non_test = units.mains.iter().any(|main| !is_test(main));
        let mains = found.iter().map(|(main, ..)| *main);
        let mains: Vec<&Path> = mains.filter(|main| !has_non_test || !is_test(main)).collect();
        let main = first_of([mains, units.own.clone(), units.mains.clone()])?;
        units.refuse_other_copies(main)?;
        let sources = match found.into_iter().find(|(found, ..)| *found == main) {
            Some((_, files, makefile)) => Self::new(tree, files, makefile.defines()),
            None => Self::new(tree, units.beside(main), Vec::new()),
        };
        let is_spare = |file: &&&Path| {
            let is_under = main.parent().is_some_and(|folder| file.starts_with(folder));
            let is_taken = sources.units.iter().any(|unit| unit == *file);
            is_under && !is_taken && !units.mains.contains(file) && !is_test(file)
        };
        let fallback_units = units.all.iter().filter(is_spare).map(PathBuf::from).collect();
        Ok(Self { fallback_units, ..sources })
    }

    /// Describes a program that is made of `units`.
    fn new(tree: &Tree, units: Vec<PathBuf>, defines: Vec<String>) -> Self {
        let with = |extension| tree.files.iter().filter(move |name| has_extension(name, extension));
        let code = with("c").chain(with("h")).cloned().collect();
        let (root, archive_kind, pdfs) =
            (tree.root.to_owned(), tree.archive_kind, with("pdf").count());
        Self { root, units, fallback_units: Vec::new(), code, defines, archive_kind, pdfs }
    }
}

impl<'a> Units<'a> {
    /// Reads the C files of `tree`. One that another includes is part of that other.
    fn of(tree: &'a Tree) -> Result<Self, Unreadable> {
        let (mut all, mut mains, mut included) = (Vec::new(), Vec::new(), BTreeSet::new());
        let mut unread = None;
        for name in tree.files.iter().filter(|name| has_extension(name, "c")) {
            let text = tree.text(name).map_err(|error| unread = Some(error)).unwrap_or_default();
            all.push(name.as_path());
            mains.extend(c_text::defines_main(&text).then_some(name.as_path()));
            let names = c_text::includes(&text).into_iter().filter(|_| !is_test(name));
            included.extend(names.filter_map(|other| inside(&name.with_file_name(other))));
        }
        if all.is_empty() {
            return Err(lacks_c(tree));
        }
        all.retain(|name| !included.contains(*name) || mains.contains(name));
        match unread {
            Some(error) if mains.is_empty() => Err(error),
            _ => Ok(Self { all, mains, own: Vec::new(), foreign: Vec::new() }),
        }
    }

    /// Tells by their words which of the programs are for the `wanted` game, and which for another.
    fn classify(&mut self, tree: &Tree, wanted: &Wanted) {
        let Some(game) = wanted.game else { return };
        for main in self.mains.clone().into_iter().take(MAX_CLASSIFIED) {
            let files =
                if wanted.file.is_none() { self.beside(main) } else { vec![main.to_owned()] };
            let text: String = files.iter().flat_map(|file| tree.text(file)).collect();
            match vocabulary::game_of(&text, game) {
                Some(found) if found == game => self.own.push(main),
                Some(_) => self.foreign.push(main),
                None => {}
            }
        }
    }

    /// The file of the `wanted` name, or else the one that is this game, or else the only one that could be.
    fn one_file(&self, wanted: &Wanted) -> Result<&'a Path, Unreadable> {
        let those = |among: &[&'a Path], test: &dyn Fn(&Path) -> bool| -> Vec<&'a Path> {
            among.iter().copied().filter(|file| test(file)).collect()
        };
        let (name, other) = (wanted.label(), wanted.sibling());
        let named = those(&self.all, &|file| wanted.is_name_of(file));
        let mains = those(&self.mains, &|file| !other.is_some_and(|it| is_called(file, it)));
        if named.is_empty() && mains.is_empty() && self.own.is_empty() {
            let but = other.map(|other| format!(", but for {other}")).unwrap_or_default();
            return Err(Unreadable::Because(format!(
                "It holds no {name}, and no other C file that could be it: none has a main{but}."
            )));
        }
        let alike = those(&mains, &|file| wanted.resembles(file));
        let may_be_own = |file: &Path| !self.foreign.contains(&file);
        first_of([
            those(&named, &may_be_own),
            self.own.clone(),
            named,
            alike,
            those(&mains, &may_be_own),
            mains,
        ])
    }

    /// Refuses `main` if the game is there again in an unrelated folder, which may be another student's.
    fn refuse_other_copies(&self, main: &Path) -> Result<(), Unreadable> {
        let is_under =
            |one: &Path, other: &Path| other.parent().is_some_and(|folder| one.starts_with(folder));
        let is_other_copy =
            |file: &&Path| !is_test(file) && !is_under(file, main) && !is_under(main, file);
        let copies: Vec<&Path> = self.own.iter().copied().filter(is_other_copy).collect();
        if copies.is_empty() { Ok(()) } else { Err(several(&[&[main], &copies[..]].concat())) }
    }

    /// The C files that a makefile in `folder` means by the names in `goal`.
    fn named(&self, goal: &BTreeSet<String>, folder: &Path) -> BTreeSet<&'a Path> {
        let mut files = BTreeSet::new();
        for word in goal {
            let wanted = folder.join(word.trim_start_matches("./")).with_extension("c");
            let under = self.all.iter().copied().filter(|file| file.starts_with(folder));
            let is_exact = |file: &&Path| file.as_os_str().eq_ignore_ascii_case(&wanted);
            if word.ends_with("*.c") {
                files.extend(under.filter(|file| file.parent() == wanted.parent()));
            } else {
                // An object is often built in one folder from a source in another.
                let elsewhere = under.clone().find(|file| lower_name(file) == lower_name(&wanted));
                files.extend(under.clone().find(is_exact).or(elsewhere));
            }
        }
        files
    }

    /// The `main` and the files of the first of `goals` that builds one program, and not a test.
    fn program_among(
        &self,
        goals: impl Iterator<Item = BTreeSet<&'a Path>>,
    ) -> Option<(&'a Path, Vec<PathBuf>)> {
        let programs = goals.filter_map(|files| {
            let mains: Vec<&Path> =
                self.mains.iter().copied().filter(|m| files.contains(m)).collect();
            let main = only(&mains).ok()?;
            let own = files.into_iter().filter(|file| *file == main || !mains.contains(file));
            Some(((is_test(main), mains.len()), main, own.map(Path::to_owned).collect()))
        });
        programs.min_by_key(|(rank, ..)| *rank).map(|(_, main, files)| (main, files))
    }

    /// `main`, and the files in its folder that have no `main` of their own.
    fn beside(&self, main: &Path) -> Vec<PathBuf> {
        let belongs = |file: &Path| file == main || !self.mains.contains(&file);
        let files = self.all.iter().filter(|file| file.parent() == main.parent() && belongs(file));
        files.map(PathBuf::from).collect()
    }
}

/// The program among the first of `lists` that has any candidates.
fn first_of<const N: usize>(lists: [Vec<&Path>; N]) -> Result<&Path, Unreadable> {
    only(&lists.into_iter().find(|candidates| !candidates.is_empty()).unwrap_or_default())
}

/// The one candidate, or the one that isn't a test. Otherwise a message that names them.
fn only<'a>(candidates: &[&'a Path]) -> Result<&'a Path, Unreadable> {
    let non_tests: Vec<&Path> = candidates.iter().copied().filter(|file| !is_test(file)).collect();
    match (candidates, non_tests.as_slice()) {
        ([], _) => Err(Unreadable::Because("None of its C files has a main.".to_owned())),
        (&[one], _) | (_, &[one]) => Ok(one),
        _ => Err(several(candidates)),
    }
}

/// The error of a submission in which each of `candidates` could be the program.
fn several(candidates: &[&Path]) -> Unreadable {
    let names = listed(candidates.iter().copied());
    Unreadable::Because(format!(
        "Several files could be the program: {names}. It may hold several students. {ONE_BY_ONE}"
    ))
}

/// The error of a submission without a C file, which says what it has instead.
fn lacks_c(tree: &Tree) -> Unreadable {
    let left_out = counted(tree.left_out, "link or entry", "links or entries");
    Unreadable::Because(match (tree.left_out, tree.files.len()) {
        (0, 0) => "It holds no C file.".to_owned(),
        (0, _) => format!(
            "It holds no C file, but only {}.",
            listed(tree.files.iter().map(PathBuf::as_path))
        ),
        _ => format!("It holds no C file, apart from {left_out} that may lead outside it."),
    })
}
