//! A puzzle: the player guesses a secret, within a limit and with a coach on call.

use chrono::NaiveDate;

use super::coach::{Coach, Coaching, Help, check_size};
use super::draft::{Draft, Edit};
use super::review::Review;
use crate::mastermind::{Code, Game, History, Size};
use crate::play::daily::{self, Daily};
use crate::play::{Category, Invalid, Likeness, Mode, Outcome, Question, Refusal, Reply};
use crate::play::{Resumable, Summary};
use crate::support::text::counted;

/// A secret that the player is trying to find.
#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    game: Game,
    seed: u32,
    date: Option<NaiveDate>,
    limit: Option<usize>,
    took_help: bool,
    is_seen_elsewhere: bool,
    resigned: bool,
    draft: Draft,
    coach: Coach,
}

/// What a player can do in a puzzle.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Command {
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
pub(crate) struct View {
    pub(crate) history: History,
    /// The date, if this is a daily puzzle.
    pub(crate) date: Option<NaiveDate>,
    /// The most guesses allowed, unless that is lifted.
    pub(crate) limit: Option<usize>,
    pub(crate) helped: bool,
    pub(crate) draft: Draft,
    pub(crate) coaching: Coaching,
    pub(crate) ending: Option<Ending>,
}

/// What shows once a puzzle is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    pub(crate) cause: Cause,
    pub(crate) secret: Code,
    pub(crate) seed: u32,
}

/// Why a puzzle is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Won,
    GaveUp,
    OutOfGuesses,
}

/// What is saved of a puzzle. The feedback follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Facts {
    pub(crate) size: Size,
    pub(crate) secret: Code,
    pub(crate) seed: u32,
    pub(crate) date: Option<NaiveDate>,
    pub(crate) limit: Option<usize>,
    pub(crate) guesses: Vec<Code>,
    pub(crate) helped: bool,
    pub(crate) resigned: bool,
}

impl Puzzle {
    /// Starts the puzzle that `seed` names. If it `is_limited`, it allows as many guesses as there
    /// are pegs and digits, which gives the boxed game its ten.
    pub(crate) fn new(size: Size, seed: u32, is_limited: bool) -> Self {
        let limit = is_limited.then_some(size.pegs() + size.digits());
        Self { limit, ..Self::of(Game::from_seed(size, seed), seed) }
    }

    /// Starts a daily puzzle.
    pub(crate) fn daily(daily: Daily) -> Self {
        Self { date: Some(daily.date()), ..Self::new(daily::SIZE, daily::seed(daily.date()), true) }
    }

    /// The [id](Resumable::secret_id) of the secret of the daily puzzle of `date`.
    pub(crate) fn daily_secret_id(date: NaiveDate) -> String {
        secret_id(daily::seed(date), daily::SIZE)
    }

    /// Starts the review of a finished puzzle, which is not help.
    pub(crate) fn review(&self) -> Result<Review, Refusal> {
        Refusal::until_over(self.cause().is_some())?;
        check_size(self.size())?;
        Ok(Review::new(self.game.history().clone()))
    }

    /// The result of a finished daily puzzle, as a grid for a friend.
    pub(crate) fn grid(&self) -> Option<String> {
        daily::grid(&self.outcome()?, self.game.history().rows())
    }

    /// Wraps a game, with no limit and no help.
    fn of(game: Game, seed: u32) -> Self {
        Self {
            draft: Draft::new(game.history().size()),
            game,
            seed,
            date: None,
            limit: None,
            took_help: false,
            is_seen_elsewhere: false,
            resigned: false,
            coach: Coach::default(),
        }
    }

    /// The size of the codes.
    fn size(&self) -> Size {
        self.game.history().size()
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
        self.game.guess(guess).map_err(Refusal::new)?;
        self.coach.next_turn();
        self.draft.edit(Edit::Clear)
    }

    /// Asks the coach.
    fn ask(&mut self, help: Help) -> Result<(), Refusal> {
        check_size(self.size())?;
        self.took_help = true;
        self.coach.request(help).into_iter().for_each(|hint| self.draft.fill(hint));
        Ok(())
    }
}

/// Names the secrets that a seed gives. The number of pegs plays no part, as a shorter secret is the
/// start of a longer one, and glibc takes seed 0 for 1.
fn secret_id(seed: u32, size: Size) -> String {
    format!("mastermind {} {}", size.digits(), seed.max(1))
}

impl Mode for Puzzle {
    type Command = Command;
    type View = View;

    fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        Refusal::when_over(self.cause().is_some())?;
        match command {
            Command::Edit(edit) => self.draft.edit(edit)?,
            Command::Guess => self.guess()?,
            Command::Ask(help) => self.ask(help)?,
            Command::LiftLimit => {
                self.took_help |= self.limit.take().is_some() && self.guesses() > 0
            }
            Command::GiveUp => self.resigned = true,
        }
        Ok(())
    }

    fn view(&self) -> View {
        let (secret, seed) = (self.game.secret(), self.seed);
        View {
            history: self.game.history().clone(),
            date: self.date,
            limit: self.limit,
            helped: self.is_helped(),
            draft: self.draft.clone(),
            coaching: self.coach.view(self.game.history(), self.draft.code().ok()),
            ending: self.cause().map(|cause| Ending { cause, secret, seed }),
        }
    }

    fn questions(&self) -> Vec<Question> {
        if self.cause().is_some() { Vec::new() } else { self.coach.questions(self.game.history()) }
    }

    fn receive(&mut self, reply: Reply) {
        self.coach.receive(reply).into_iter().for_each(|hint| self.draft.fill(hint));
    }

    fn outcome(&self) -> Option<Outcome> {
        let cause = self.cause()?;
        let mode = if self.date.is_some() { "daily" } else { "mastermind" };
        let limit = self.limit.map_or_else(|| "none".to_owned(), |limit| limit.to_string());
        Some(Outcome {
            category: Category::new(mode, self.size().to_string(), [("limit", limit)]),
            won: cause == Cause::Won,
            moves: self.guesses() as u32,
            helped: self.is_helped(),
            date: self.date,
        })
    }
}

impl Resumable for Puzzle {
    type Facts = Facts;

    fn facts(&self) -> Facts {
        Facts {
            size: self.size(),
            secret: self.game.secret(),
            seed: self.seed,
            date: self.date,
            limit: self.limit,
            guesses: self.game.history().rows().iter().map(|row| row.guess()).collect(),
            helped: self.is_helped(),
            resigned: self.resigned,
        }
    }

    fn from_facts(facts: Facts) -> Result<Self, Invalid> {
        let Facts { size, secret, seed, date, limit, guesses, helped, resigned } = facts;
        if limit.is_some_and(|limit| limit < guesses.len().max(1)) {
            return Err("the limit is below the guesses made".into());
        }
        let mut game = Game::new(size, secret)?;
        guesses.into_iter().try_for_each(|guess| game.guess(guess).map(drop))?;
        Ok(Self { date, limit, took_help: helped, resigned, ..Self::of(game, seed) })
    }

    fn is_worth_keeping(&self) -> bool {
        self.guesses() > 0 || self.took_help
    }

    fn summary(&self) -> Summary {
        let guesses = counted(self.guesses(), "guess", "guesses");
        let state = match self.cause() {
            None => guesses,
            Some(Cause::Won) => format!("won in {guesses}"),
            Some(Cause::GaveUp) => format!("gave up after {guesses}"),
            Some(Cause::OutOfGuesses) => format!("lost after {guesses}"),
        };
        let title = match self.date {
            Some(date) => format!("Daily puzzle {date}"),
            None => format!("Mastermind {}", self.size()),
        };
        let exposes = self.secret_id().filter(|_| self.guesses() > 0 || self.resigned);
        Summary { title, state, date: self.date, exposes }.helped(self.is_helped())
    }

    fn likeness(&self, fresh: &Self) -> Likeness {
        match self.size() == fresh.size() {
            true if self.seed == fresh.seed => Likeness::Same,
            true if self.date.is_none() => Likeness::Alike,
            _ => Likeness::Any,
        }
    }

    fn secret_id(&self) -> Option<String> {
        Some(secret_id(self.seed, self.size()))
    }

    fn mark_seen(&mut self) {
        self.is_seen_elsewhere = true;
    }
}
