//! An assignment: its problems and its settings, from a file or from the built-in briefs.

mod file;
mod origin;
mod problem_table;
mod rubric;
mod test_table;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use toml::Spanned;

use self::file::AssignmentFile;
use self::origin::Origin;
pub(crate) use self::rubric::Rubric;
use super::GAMES;
use super::checker::Game;
use super::handin::Wanted;
use super::points::Points;
use super::requirement::{groups, unknown_check};
use super::scheme::Scheme;
use super::settings::Flaw;
use super::tested::TESTED;
use crate::files::read_text;
use crate::support::text::{format_hint, normalise, quoted, visible, visible_path};

/// The assignment file that is read unless another is named.
pub(crate) const DEFAULT_FILE: &str = "parlour.toml";
/// The settings of a whole assignment, each with its default and a comment.
const HEADER: &str = include_str!("../../briefs/assignment.toml");
/// The time limit in seconds, unless a file or a flag gives one.
const DEFAULT_TIMEOUT: f64 = 5.0;
/// The longest time limit.
const MAX_TIMEOUT: f64 = 1e6;
/// The most problems in an assignment.
const MAX_PROBLEMS: usize = 100;

/// What the parser says that it expects, and the same in an instructor's words.
const TYPE_NAMES: [(&str, &str); 8] = [
    ("expected f64", "expected a number"),
    ("expected i64", "expected a whole number"),
    ("expected u64", "expected a whole number from 0"),
    ("expected usize", "expected a whole number from 0"),
    ("expected u8", "expected a whole number from 0 to 255"),
    ("expected a map", "expected a table"),
    (
        "map, expected a sequence",
        "one table, expected a list. A list of tables is written as [[name]]",
    ),
    ("expected a sequence", "expected a list"),
];

/// An assignment, with every setting checked.
#[derive(Debug)]
pub(crate) struct Assignment {
    /// Its file, unless it is built in.
    pub(crate) path: Option<PathBuf>,
    pub(crate) title: Option<String>,
    pub(crate) seed: Option<u64>,
    /// The percentage of full marks that a late hand-in loses.
    pub(super) late_penalty: f64,
    /// In seconds.
    pub(crate) timeout: f64,
    /// The problems that are marked, of which there is at least one.
    pub(crate) rubrics: Vec<Rubric>,
}

/// Why an assignment can't be used. It names the file and the line where there are such.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct AssignmentError(String);

impl Assignment {
    /// Reads the assignment file at `path`.
    pub(crate) fn load(path: &Path) -> Result<Self, AssignmentError> {
        let text = read_text(path)
            .map_err(|error| AssignmentError(format!("{} {error}", visible_path(path))))?;
        Self::parse(&text, path)
    }

    /// The assignment that has the built-in brief of each of `games`.
    pub(crate) fn built_in(games: &[Game]) -> Result<Self, AssignmentError> {
        let text: String =
            games.iter().map(|it| format!("[[problem]]\ngame = '{}'\n", it.brief.name)).collect();
        Ok(Self { path: None, ..Self::parse(&text, Path::new(""))? })
    }

    /// Reads the `text` of the assignment file at `path`.
    pub(super) fn parse(text: &str, path: &Path) -> Result<Self, AssignmentError> {
        let origin = Origin { path, text: &normalise(text) };
        let file = toml::from_str(origin.text).map_err(|error| syntax_flaw(&error, origin.text));
        file.and_then(|file| Self::checked(file, origin)).map_err(|Flaw { offset, message }| {
            AssignmentError(format!("{}: {}", origin.place(offset), visible(&message)))
        })
    }

    /// Checks each setting of `file`.
    fn checked(file: AssignmentFile, origin: Origin) -> Result<Self, Flaw> {
        if !(1..=MAX_PROBLEMS).contains(&file.problem.len()) {
            let message = format!(
                "an assignment needs from 1 to {MAX_PROBLEMS} of [[problem]]: `parlour check --init mastermind` prints one"
            );
            return Err(Flaw { offset: 0, message });
        }
        let mut rubrics: Vec<Rubric> = Vec::new();
        for table in &file.problem {
            let (problem, game) = problem_table::problem(table, origin)?;
            let scheme = Scheme::new(&problem, problem.points, |_| true, false);
            let mut rubric = Rubric { problem, game, scheme, others: Vec::new() };
            refuse_clashes(&rubric, &rubrics).map_err(|message| Flaw::at(table, message))?;
            for earlier in &mut rubrics {
                earlier.others.push(rubric.problem.wanted.clone());
                rubric.others.push(earlier.problem.wanted.clone());
            }
            rubrics.push(rubric);
        }
        let late_penalty = within(file.late_penalty, 0.0, 100.0, "a percentage")?;
        let timeout = within(file.timeout, 0.01, MAX_TIMEOUT, "seconds")?;
        Ok(Self {
            path: Some(origin.path.to_owned()),
            title: file.title.filter(|title| !title.trim().is_empty()),
            seed: file.seed,
            late_penalty: late_penalty.unwrap_or_default(),
            timeout: timeout.unwrap_or(DEFAULT_TIMEOUT),
            rubrics,
        })
    }

    /// Keeps only the problems whose game is called `name`.
    pub(crate) fn keep_game(mut self, name: &str) -> Result<Self, AssignmentError> {
        self.rubrics.retain(|rubric| rubric.problem.wanted.game == Some(name));
        let file = visible_path(self.path.as_deref().unwrap_or(Path::new("")));
        match self.rubrics.len() {
            1 => Ok(self),
            count => Err(AssignmentError(format!(
                "{file} has {count} problems whose game is {name}: use `parlour check`"
            ))),
        }
    }

    /// Keeps only the checks that `words` name, or all if there are none. All the problems' checks
    /// together are then out of `full` marks, if that is given.
    pub(crate) fn select(
        mut self,
        words: &[String],
        full: Option<Points>,
        is_strict: bool,
    ) -> Result<Self, AssignmentError> {
        let names: Vec<String> = self.rubrics.iter().map(|it| it.problem.name.clone()).collect();
        let is_known = |word: &&String| {
            self.rubrics
                .iter()
                .any(|it| it.problem.applicable().any(|one| it.is_named(one, word, &names)))
        };
        if let Some(word) = words.iter().find(|word| !is_known(word)) {
            return Err(self.unknown_check(word));
        }
        let own: Vec<u64> = self.rubrics.iter().map(|it| it.problem.points.0).collect();
        let shares = full.unwrap_or(Points(own.iter().sum())).split(&own);
        for (rubric, share) in self.rubrics.iter_mut().zip(shares) {
            let is_selected = |one: &_| {
                words.is_empty() || words.iter().any(|word| rubric.is_named(one, word, &names))
            };
            rubric.scheme = Scheme::new(&rubric.problem, share, is_selected, is_strict);
            if !rubric.scheme.is_whole() {
                rubric.problem.manual.clear();
            }
        }
        self.rubrics.retain(|rubric| !rubric.scheme.checks.is_empty());
        Ok(self)
    }

    /// The error of a `word` of `--only` that names nothing.
    fn unknown_check(&self, word: &str) -> AssignmentError {
        let mut known: Vec<&str> =
            self.rubrics.iter().flat_map(|it| groups(it.problem.applicable())).collect();
        known.sort_unstable();
        known.dedup();
        AssignmentError(format!("--only: {}", unknown_check(word, &known)))
    }

    /// The program of each problem that is marked, and then of any other.
    pub(crate) fn wanted(&self) -> Vec<Wanted> {
        let first = self.rubrics.iter().take(1);
        first.flat_map(|it| [&it.problem.wanted].into_iter().chain(&it.others)).cloned().collect()
    }

    /// The ids of all its checks.
    pub(crate) fn ids(&self) -> impl Iterator<Item = &str> {
        self.rubrics.iter().flat_map(|it| it.scheme.requirements()).map(|one| &*one.id)
    }

    /// Full marks, with those that a person gives.
    pub(crate) fn max_score(&self) -> Points {
        self.rubrics.iter().map(Rubric::max_score).sum()
    }
}

/// An assignment file to edit, with a problem of each of the kinds `names`.
pub(crate) fn template(names: &[String]) -> Result<String, AssignmentError> {
    let kinds: Vec<Game> = GAMES.into_iter().chain([TESTED]).collect();
    let mut texts = vec![HEADER];
    for name in names {
        let kind = kinds.iter().find(|kind| kind.brief.name.eq_ignore_ascii_case(name.trim()));
        let known = || Vec::from_iter(kinds.iter().map(|kind| kind.brief.name)).join(", ");
        let kind = kind.ok_or_else(|| {
            AssignmentError(format!("--init: {} is none of {}", quoted(name), known()))
        })?;
        texts.extend((!texts.contains(&kind.brief.text)).then_some(kind.brief.text));
    }
    Ok(texts.join("\n"))
}

/// Words the parser's `error` on `text`, with what likely lies behind it.
fn syntax_flaw(error: &toml::de::Error, text: &str) -> Flaw {
    let offset = error.span().map_or(0, |span| span.start);
    let line = text.lines().nth(text.get(..offset).unwrap_or(text).matches('\n').count());
    let has_curly_quotes =
        line.is_some_and(|line| line.contains(['“', '”', '‘', '’']) && !line.contains('"'));
    let hint =
        format_hint(text).or(has_curly_quotes.then_some("Write plain quotes, not curly ones."));
    let message = error.message().trim().replace('\n', ", ");
    let message =
        TYPE_NAMES.iter().fold(message, |message, (rusts, plain)| message.replace(rusts, plain));
    Flaw { offset, message: hint.map_or(message.clone(), |hint| format!("{message}. {hint}")) }
}

/// Refuses a problem whose checks don't carry its points, or that can't be told from an `earlier` one.
fn refuse_clashes(rubric: &Rubric, earlier: &[Rubric]) -> Result<(), String> {
    let problem = &rubric.problem;
    let file = |wanted: &Wanted| wanted.file.as_ref().map(|name| name.to_lowercase());
    let is_alike = |other: &&Rubric| {
        let wanted = &other.problem.wanted;
        file(wanted) == file(&problem.wanted)
            && (wanted.file.is_some() || wanted.game == problem.wanted.game)
    };
    if rubric.scheme.points() != problem.points {
        let carried = rubric.scheme.points();
        Err(format!(
            "its checks carry {carried} of this problem's {} points: look at `skip` and the weights",
            problem.points
        ))
    } else if earlier.iter().any(|other| other.problem.name.eq_ignore_ascii_case(&problem.name)) {
        Err(format!("two problems are called {}: give one another `name`", quoted(&problem.name)))
    } else if let Some(other) = earlier.iter().find(is_alike) {
        Err(format!(
            "a hand-in for this problem can't be told from one for {}: give each a `file` of its own",
            other.problem.name
        ))
    } else {
        Ok(())
    }
}

/// Checks that a `setting`, which is some `unit`, is from `least` to `most`.
fn within(
    setting: Option<Spanned<f64>>,
    least: f64,
    most: f64,
    unit: &str,
) -> Result<Option<f64>, Flaw> {
    match setting {
        Some(number) if !(least..=most).contains(number.get_ref()) => {
            Err(Flaw::at(&number, format_args!("give {unit} from {least} to {most}")))
        }
        setting => Ok(setting.map(Spanned::into_inner)),
    }
}
