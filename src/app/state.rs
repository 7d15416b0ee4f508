//! The app's handle on the saves, and the options that the player last chose for each mode.

use std::fmt;
use std::rc::Rc;

use super::catalogue::{Entry, Form, PUZZLE, entry, newcomers_code};
use super::request::Request;
use crate::play::mastermind::look::Look;
use crate::play::mastermind::options::GameOptions;
use crate::play::variant::Variant;
use crate::play::{Query, Refusal};
use crate::saves::{Host, Saves, Settings, Storage};

/// What stands in place of a mode in the settings for the look last chosen for each number of digits.
/// Six colours say nothing of how ten should look.
const LOOKS: &str = "pegs";

/// Parlour, with its saves. Its clones share them.
#[derive(Clone)]
pub struct App {
    pub(super) saves: Rc<Saves>,
    is_for_newcomers: bool,
}

impl fmt::Debug for App {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("App").finish_non_exhaustive()
    }
}

impl App {
    /// Opens the saves.
    pub fn new(storage: impl Storage + 'static, host: Host) -> Self {
        Self { saves: Rc::new(Saves::new(storage, host)), is_for_newcomers: false }
    }

    /// Has Mastermind start on the boxed game, which needs no explaining, until another is chosen.
    pub fn for_newcomers(self) -> Self {
        Self { is_for_newcomers: true, ..self }
    }

    /// Takes what the player should know since the last call.
    pub fn take_notices(&self) -> Vec<String> {
        self.saves.take_notices()
    }

    /// The form for a new game of a `mode`, filled in with `answers` or else as last chosen.
    pub async fn form(&self, mode: &str, answers: Option<Query>) -> Result<Form, Refusal> {
        let entry = entry(mode)?;
        Ok(entry.form(match answers {
            Some(answers) => answers,
            None => self.last_in(&self.saves.settings().await, entry),
        }))
    }

    /// The options last chosen for a `mode`.
    pub async fn last_options(&self, mode: &str) -> Query {
        let settings = self.saves.settings().await;
        entry(mode).map(|entry| self.last_in(&settings, entry)).unwrap_or_default()
    }

    /// Notes `options` as the last chosen for a `mode`.
    pub async fn remember(&self, mode: &str, options: &Query) {
        let puzzle = GameOptions::read(options).ok().filter(|_| mode == PUZZLE.path);
        let change = |all: &mut Settings| {
            all.0.insert(mode.to_owned(), options.clone());
            if let Some(chosen) = &puzzle {
                note_look(all, chosen.variant.size().digits(), chosen.look);
            }
        };
        self.saves.remember(&change).await;
    }

    /// A request from a command, which has no say in a puzzle's look, with the look last chosen.
    pub async fn with_last_look(&self, mut request: Request) -> Request {
        if let Some(options) = GameOptions::read(&request.options)
            .ok()
            .filter(|_| request.mode == PUZZLE.path && !request.is_link)
        {
            request.options =
                request.options.with_choice("pegs", self.last_look(options.variant).await);
        }
        request
    }

    /// The look last chosen for as many digits as a `variant` has, or else digits.
    pub(super) async fn last_look(&self, variant: Variant) -> Look {
        let settings = self.saves.settings().await;
        let last = self.last_in(&settings, &PUZZLE);
        let is_alike = digits_of(&last) == Some(variant.size().digits());
        let options = if is_alike { last } else { GameOptions::of(variant, Look::Digits).query() };
        GameOptions::read(&with_look(options, &settings))
            .map_or(Look::Digits, |options| options.look)
    }

    /// Notes the `look` that is chosen for so many `digits`.
    pub(super) async fn remember_look(&self, digits: usize, look: Look) {
        self.saves.remember(&|all| note_look(all, digits, look)).await;
    }

    /// The options last chosen for a mode, or else those that it starts with.
    pub(super) fn last_in(&self, settings: &Settings, entry: &Entry) -> Query {
        let first = || newcomers_code(entry).filter(|_| self.is_for_newcomers);
        let last = settings.0.get(entry.path).cloned().or_else(first);
        let last = last.unwrap_or_else(|| entry.first_options());
        if entry.path == PUZZLE.path { with_look(last, settings) } else { last }
    }
}

/// How many digits a game of Mastermind has.
fn digits_of(options: &Query) -> Option<usize> {
    GameOptions::read(options).ok().map(|options| options.variant.size().digits())
}

/// Notes in the `settings` the `look` for so many `digits`.
fn note_look(settings: &mut Settings, digits: usize, look: Look) {
    let chosen = Query::default().with_choice(&digits.to_string(), look);
    let looks = settings.0.remove(LOOKS).unwrap_or_default().with_all(chosen);
    settings.0.insert(LOOKS.to_owned(), looks);
}

/// The options of a puzzle with the look that is noted for its digits, if one is.
fn with_look(options: Query, settings: &Settings) -> Query {
    let looks = settings.0.get(LOOKS).zip(digits_of(&options));
    options.with_some("pegs", looks.and_then(|(looks, digits)| looks.text(&digits.to_string())))
}
