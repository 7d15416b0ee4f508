//! A puzzle: the player guesses a secret, within a limit and with a coach on call.

use chrono::NaiveDate;

use super::coach::{Coach, Coaching, Help, Switches};
use super::draft::{Draft, Edit};
use super::look::Look;
use super::notes::Notes;
use super::options::{GameOptions, Limit};
use crate::mastermind::{Code, Error, Game, History, Size};
use crate::play::daily::Daily;
use crate::play::scramble::scramble;
use crate::play::variant::Variant;
use crate::play::{Category, Identity, Invalid, Mode, Outcome, Query, Question, Refusal, Reply};
use crate::play::{Resumable, Stage, Summary, house_rule};
use crate::support::text::counted;

/// A secret that the player is trying to find.
#[derive(Clone, Debug)]
pub struct Puzzle {
    game: Game,
    /// The seed of the secret. One that a friend has set has none.
    seed: Option<u32>,
    /// What tells a friend's challenge from another that has the same code.
    salt: Option<u16>,
    daily: Option<Daily>,
    limit: Option<usize>,
    took_help: bool,
    is_seen_elsewhere: bool,
    resigned: bool,
    draft: Draft,
    coach: Coach,
    /// Whether it replays a position from another game.
    is_practice: bool,
    /// The mean skill of its guesses as a percentage, and whether that is being worked out.
    skill: Option<u8>,
    awaits_skill: bool,
}

/// What a player can do in a puzzle.
#[derive(Clone, Copy, Debug)]
pub enum Command {
    Edit(Edit),
    /// Submit the draft.
    Guess,
    Ask(Help),
    /// Lift the limit. That is help, unless it is done before the first guess.
    LiftLimit,
    GiveUp,
}

/// A puzzle as the player sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub history: History,
    pub daily: Option<Daily>,
    /// The most guesses allowed, unless that is lifted.
    pub limit: Option<usize>,
    pub draft: Draft,
    pub coaching: Coaching,
    pub ending: Option<Ending>,
}

/// What shows once a puzzle is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub cause: Cause,
    pub secret: Code,
    /// The seed, unless a friend has set the secret.
    pub seed: Option<u32>,
}

/// Why a puzzle is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Won,
    GaveUp,
    OutOfGuesses,
}

/// What is saved of a puzzle. The feedback follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    pub variant: Variant,
    pub draft: Draft,
    pub secret: Code,
    pub seed: Option<u32>,
    pub salt: Option<u16>,
    pub date: Option<NaiveDate>,
    pub limit: Option<usize>,
    pub guesses: Vec<Code>,
    pub helped: bool,
    pub resigned: bool,
    pub switches: Switches,
    pub is_practice: bool,
    pub skill: Option<u8>,
}

impl Puzzle {
    /// Starts the puzzle that `seed` names.
    pub fn new(options: GameOptions, seed: u32) -> Self {
        Self::unplayed(options, options.variant.game(seed), Some(seed))
    }

    /// Starts a daily puzzle, whose series has this `variant`.
    pub fn daily(daily: Daily, variant: Variant, look: Look) -> Self {
        let options = GameOptions::of(variant, look);
        Self { daily: Some(daily), ..Self::new(options, daily.seed()) }
    }

    /// Starts a puzzle whose secret one player has set for another. It is never counted.
    pub fn for_friend(options: GameOptions, secret: Code, salt: u16) -> Result<Self, Error> {
        let game = Game::with_rules(options.variant.size(), options.variant.rules(), secret)?;
        Ok(Self { salt: Some(salt), ..Self::unplayed(options, game, None) })
    }

    /// Starts after the rows of `history`, which fit the `secret`. It has no limit, and is never counted.
    pub(super) fn for_practice(history: &History, look: Look, secret: Code) -> Result<Self, Error> {
        let options = GameOptions { variant: Variant::of(history), look, limit: Limit::Lifted };
        let mut game = Game::with_rules(history.size(), history.rules(), secret)?;
        history.rows().iter().try_for_each(|row| game.guess(row.guess()).map(drop))?;
        Ok(Self { is_practice: true, ..Self::unplayed(options, game, None) })
    }

    /// The [id](Summary::secret_id) of the secret of a daily puzzle.
    pub(crate) fn daily_secret_id(daily: Daily) -> Option<String> {
        Some(secret_id(daily.seed(), daily.series().variant()?.size()))
    }

    /// What a link to it says, but for its seed.
    fn query(&self) -> Query {
        let limit = self.limit.map_or(Limit::Lifted, Limit::Fixed);
        let options = GameOptions { variant: self.variant(), look: self.draft.look(), limit };
        let code = || scramble(self.game.secret().to_string(), self.salt.unwrap_or_default());
        let query = || options.query().with_some("code", self.seed.is_none().then(code));
        self.daily.map_or_else(query, Daily::query)
    }

    /// Its identity, and the id of its secret. A friend's code is known only within its challenge:
    /// that an earlier one had the same code would give it away.
    fn ids(&self) -> (Identity, Option<String>) {
        let size = self.variant().size();
        let rules = house_rule::names(&self.variant().house_rules()).join(", ");
        let Some(secret_id) = self.seed.map(|seed| secret_id(seed, size)) else {
            let name = format!("code {} {size} {rules}", self.game.secret());
            let identity = Identity { name, number: self.salt.map(u32::from) };
            let secret_id = identity.key();
            return (identity, secret_id);
        };
        let seeded = || Identity::seeded(&secret_id, &size.to_string(), &rules);
        (self.daily.map_or_else(seeded, Daily::identity), Some(secret_id))
    }

    /// Wraps a game with these `options`, and no notes and no help.
    fn unplayed(options: GameOptions, game: Game, seed: Option<u32>) -> Self {
        let size = options.variant.size();
        Self {
            game,
            seed,
            salt: None,
            daily: None,
            limit: options.limit.at(size),
            took_help: false,
            is_seen_elsewhere: false,
            resigned: false,
            draft: Draft::new(size, options.look, Notes::new(size)),
            coach: Coach::default(),
            is_practice: false,
            skill: None,
            awaits_skill: false,
        }
    }

    /// The size and the rules.
    fn variant(&self) -> Variant {
        Variant::of(self.game.history())
    }

    /// What a screen or a list calls it.
    fn title(&self) -> String {
        let (variant, look) = (self.variant(), self.draft.look());
        match (self.daily, self.seed) {
            (Some(daily), _) => daily.title(),
            (None, Some(_)) => variant.title(look),
            (None, None) if self.is_practice => format!("Practice: {}", variant.name(look)),
            (None, None) => format!("A friend's code: {}", variant.name(look)),
        }
    }

    /// How many guesses have been made.
    fn guesses(&self) -> usize {
        self.game.history().rows().len()
    }

    /// Tells whether the player has had help of any kind.
    fn is_helped(&self) -> bool {
        self.took_help || self.is_seen_elsewhere
    }

    /// Why the puzzle is over, if it is.
    fn cause(&self) -> Option<Cause> {
        if self.game.is_won() {
            Some(Cause::Won)
        } else if self.resigned {
            Some(Cause::GaveUp)
        } else {
            self.limit.filter(|&limit| self.guesses() >= limit).map(|_| Cause::OutOfGuesses)
        }
    }

    /// Submits the draft.
    fn guess(&mut self) -> Result<(), Refusal> {
        let guess = self.draft.code()?;
        let rows = self.game.history().rows();
        if let Some(place) = rows.iter().position(|row| row.guess() == guess) {
            return Err(Refusal::new(format!("You tried that in row {}.", place + 1)));
        }
        self.game.guess(self.draft.allowed_code(self.game.history())?).map_err(Refusal::new)?;
        self.coach.next_turn();
        self.draft.edit(Edit::Clear)
    }

    /// Asks the coach.
    fn ask(&mut self, help: Help) {
        self.took_help = true;
        self.coach.request(help, self.game.history(), &mut self.draft);
    }
}

/// Names the secrets that a seed gives. The number of pegs and the rules play no part, as every such
/// secret is read off the same run of digits, and glibc takes seed 0 for 1.
fn secret_id(seed: u32, size: Size) -> String {
    format!("mastermind {} {}", size.digits(), seed.max(1))
}

impl Mode for Puzzle {
    type Command = Command;
    type View = View;

    fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        Refusal::when_over(self.is_over())?;
        match command {
            Command::Edit(edit) => self.coach.edit(&mut self.draft, edit)?,
            Command::Guess => self.guess()?,
            Command::Ask(help) => self.ask(help),
            Command::LiftLimit => {
                self.took_help |= self.limit.take().is_some() && self.guesses() > 0
            }
            Command::GiveUp => self.resigned = true,
        }
        self.awaits_skill = self.outcome().is_some() && self.guesses() > 0;
        Ok(())
    }

    fn view(&self) -> View {
        let (secret, seed, silent) = (self.game.secret(), self.seed, Coach::default());
        View {
            history: self.game.history().clone(),
            daily: self.daily,
            limit: self.limit,
            draft: self.draft.clone(),
            // Nothing is worked out for a game that is over.
            coaching: if self.is_over() { &silent } else { &self.coach }
                .view(self.game.history(), self.draft.code().ok()),
            ending: self.cause().map(|cause| Ending { cause, secret, seed }),
        }
    }

    fn questions(&self) -> Vec<Question> {
        let history = self.game.history();
        match self.is_over() {
            true => Vec::from_iter(self.awaits_skill.then(|| Question::Skill(history.clone()))),
            false => self.coach.questions(history, self.draft.look()),
        }
    }

    fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Skill(skill) => (self.skill, self.awaits_skill) = (skill, false),
            reply => self.coach.receive(reply, self.game.history(), &mut self.draft),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let (cause, variant) = (self.seed.and(self.cause())?, self.variant());
        let mode = if self.daily.is_some() { "daily" } else { "mastermind" };
        let limit = self.limit.map_or_else(|| "none".to_owned(), |limit| limit.to_string());
        let category = Category::new(mode, variant.size().to_string(), [("limit", limit)]);
        Some(Outcome {
            category: category.under(&variant.house_rules()),
            won: cause == Cause::Won,
            moves: self.guesses() as u32,
            helped: self.is_helped(),
            date: self.daily.map(Daily::date),
            skill: self.skill,
        })
    }

    fn is_over(&self) -> bool {
        self.cause().is_some()
    }
}

impl Resumable for Puzzle {
    type Facts = Facts;

    fn facts(&self) -> Facts {
        Facts {
            variant: self.variant(),
            draft: self.draft.clone(),
            secret: self.game.secret(),
            seed: self.seed,
            salt: self.salt,
            date: self.daily.map(Daily::date),
            limit: self.limit,
            guesses: self.game.history().rows().iter().map(|row| row.guess()).collect(),
            helped: self.is_helped(),
            resigned: self.resigned,
            switches: self.coach.switches,
            is_practice: self.is_practice,
            skill: self.skill,
        }
    }

    fn from_facts(facts: Facts) -> Result<Self, Invalid> {
        let Facts { variant, draft, secret, seed, salt, date, limit, guesses, .. } = facts;
        if limit.is_some_and(|limit| limit < guesses.len().max(1)) {
            return Err("the limit is below the guesses made".into());
        }
        let mut game = Game::with_rules(variant.size(), variant.rules(), secret)?;
        guesses.into_iter().try_for_each(|guess| game.guess(guess).map(drop))?;
        let daily = Daily::played(&variant.size().to_string(), date);
        if date.is_some() && daily.and_then(|daily| daily.series().variant()) != Some(variant) {
            return Err("no daily puzzle has this size and these rules".into());
        }
        let options = GameOptions::of(variant, draft.look());
        Ok(Self {
            salt,
            daily,
            limit,
            took_help: facts.helped,
            resigned: facts.resigned,
            draft,
            coach: Coach::new(facts.switches),
            is_practice: facts.is_practice,
            skill: facts.skill,
            ..Self::unplayed(options, game, seed)
        })
    }

    fn summary(&self) -> Summary {
        let guesses = counted(self.guesses(), "guess", "guesses");
        let state = match self.cause() {
            None => guesses,
            Some(Cause::Won) => format!("won in {guesses}"),
            Some(Cause::GaveUp) => format!("gave up after {guesses}"),
            Some(Cause::OutOfGuesses) => format!("lost after {guesses}"),
        };
        let (identity, secret_id) = self.ids();
        let mode = if self.daily.is_some() { "daily" } else { "mastermind" };
        let summary = Summary {
            title: self.title(),
            state,
            house_rules: self.variant().house_rules(),
            is_helped: self.is_helped(),
            identity: Some(identity).filter(|_| !self.is_practice),
            outcome: self.outcome(),
            daily: self.daily,
            secret_id,
            ..Summary::new(mode, self.query(), self.guesses())
        };
        // A friend's secret is kept from the start, as no seed brings it back.
        let is_begun = self.took_help || self.seed.is_none() || !self.draft.is_blank();
        summary.reaching(Stage::Begun, is_begun).reaching(Stage::Over, self.is_over())
    }

    fn mark_seen(&mut self) {
        self.is_seen_elsewhere = true;
    }
}
