//! What each mode declares, and all that follows from that.

use chrono::NaiveDate;

use super::form::{Field, FileField, Form, Preset};
use crate::app::new_game::NewGame;
use crate::play::daily::{Daily, Series};
use crate::play::mastermind::look::Look;
use crate::play::{Invalid, Query, Question, Reply, Summary};
use crate::saves::Host;
use crate::support::text::quoted;

/// One mode.
pub(in crate::app) struct Entry {
    /// What a link calls it.
    pub path: &'static str,
    pub game: &'static str,
    pub name: &'static str,
    pub blurb: &'static str,
    /// Its form's title, and the words on that form's button.
    pub form: [&'static str; 2],
    /// How it is played, in paragraphs.
    pub rules: &'static [&'static str],
    pub fields: fn() -> Vec<Field>,
    pub files: &'static [FileField],
    pub presets: fn() -> Vec<Preset>,
    /// The names of the presets that the first screen offers.
    pub featured: &'static [&'static str],
    /// Words the size that some options give.
    pub size_note: fn(&Query) -> Option<String>,
    /// Checks options, and writes them as a saved game with those options has them.
    pub normalise: fn(&Query) -> Result<Query, Invalid>,
    /// Tells whether options name one game, so that no other will do.
    pub names_one_game: fn(&Query) -> bool,
    pub build: fn(&Given) -> Result<Built, Invalid>,
}

/// What a new game is made of.
pub(in crate::app) struct Given<'a> {
    pub options: &'a Query,
    pub host: Host,
    /// The reply to the question that it needed, with the seed that that was about.
    pub prepared: Option<&'a (u64, Reply)>,
    /// The look of a game whose options have no say in that.
    pub look: Look,
    /// The name that the player last gave in a match.
    pub player: String,
}

/// A new game, or what it lacks.
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub(in crate::app) enum Built {
    Game(NewGame),
    /// The answer to a question, such as which board this seed gives.
    Needs(Question, u64),
}

impl Built {
    /// Wraps a new `game`.
    pub(super) fn game(game: impl Into<NewGame>) -> Self {
        Self::Game(game.into())
    }
}

impl Given<'_> {
    /// The seed of a `daily` puzzle, or else that of its options, or else a random one.
    pub(super) fn seed(&self, daily: Option<Daily>) -> Result<u64, Invalid> {
        let chosen = || {
            Ok(self.options.number("seed", u64::MAX)?.unwrap_or_else(|| (self.host.seed)().into()))
        };
        daily.map_or_else(chosen, |daily| Ok(daily.seed().into()))
    }

    /// The daily puzzle that its options name.
    pub(in crate::app) fn daily(&self) -> Result<Daily, Invalid> {
        daily_in(self.options, (self.host.today)())
    }
}

/// Reads which daily puzzle some options name.
pub(in crate::app) fn daily_in(options: &Query, today: NaiveDate) -> Result<Daily, Invalid> {
    let read = |text: &str| {
        text.parse()
            .map_err(|_| format!("{} is not a date: give one as in 2027-01-31", quoted(text)))
    };
    let date = options.text("date").map(read).transpose()?.unwrap_or(today);
    Ok(Daily::new(options.choice("series", &Series::ALL)?, date, today)?)
}

impl Entry {
    /// Tells whether it is the mode of the daily puzzles.
    pub(in crate::app) fn is_daily(&self) -> bool {
        self.path == "daily"
    }

    /// Tells whether a saved game is of this mode, or `with_dailies`, a daily one like it.
    pub(in crate::app) fn includes(&self, saved: &Summary, with_dailies: bool) -> bool {
        saved.mode == self.path
            || (with_dailies && saved.daily.is_some_and(|daily| daily.series().mode() == self.path))
    }

    /// Tells whether a saved game is of this mode, with the `wanted` options. Its look doesn't matter,
    /// and nor does its limit unless one is asked for.
    pub(in crate::app) fn is_like(&self, wanted: &Query, saved: &Summary) -> bool {
        let ignored: &[&str] =
            if wanted.text("limit").is_some() { &["pegs"] } else { &["pegs", "limit"] };
        saved.mode == self.path
            && saved.options.clone().without(ignored) == wanted.clone().without(ignored)
    }

    /// The options that it has before any are chosen. A world has no usual ones worth watching.
    pub(in crate::app) fn first_options(&self) -> Query {
        let usual = (self.normalise)(&Query::default()).unwrap_or_default();
        let first = (self.presets)().into_iter().next().filter(|_| (self.names_one_game)(&usual));
        first.map_or(usual, |preset| preset.options)
    }

    /// What is kept of the `options` that a player has chosen, for the next game.
    pub(in crate::app) fn remembered(&self, options: &Query) -> Result<Query, Invalid> {
        let names = self.files.iter().filter_map(|file| file.key);
        Ok(names.fold((self.normalise)(options)?, |all, key| all.with_some(key, options.text(key))))
    }

    /// Some options in a few words: the size, and each house rule.
    pub(in crate::app) fn note(&self, options: &Query) -> String {
        let rules = (self.fields)().into_iter().filter_map(|field| field.rule_in(options));
        let size = (self.size_note)(options);
        Vec::from_iter(size.as_deref().into_iter().chain(rules.map(|rule| rule as &str))).join(", ")
    }

    /// The presets that the first screen offers.
    pub(in crate::app) fn featured_presets(&self) -> Vec<Preset> {
        (self.presets)().into_iter().filter(|preset| self.featured.contains(&preset.name)).collect()
    }

    /// Its form, filled in with `answers`.
    pub(in crate::app) fn form(&self, answers: Query) -> Form {
        let (fields, all) = ((self.fields)(), (self.presets)());
        let fill = |options: Query, field: &Field| {
            let value = options.text(field.key).unwrap_or(&field.default).to_owned();
            options.with(field.key, value)
        };
        // A preset that differs from another only in what this mode has no use for is left out.
        let offered = |preset: &Preset| {
            let options = (self.normalise)(&preset.options).ok()?.without(&["opponent"]);
            let is_repeat = options != preset.options && all.iter().any(|it| it.options == options);
            let decided = fields.iter().filter(|field| field.is_in_presets);
            (!is_repeat).then(|| Preset { options: decided.fold(options, fill), ..*preset })
        };
        Form {
            mode: self.path,
            title: self.form[0],
            verb: self.form[1],
            rules: self.rules.to_vec(),
            presets: all.iter().filter_map(offered).collect(),
            answers: fields.iter().fold(answers, fill),
            files: self.files.to_vec(),
            fields,
        }
    }
}
