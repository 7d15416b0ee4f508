//! A raid: the brief's game of Battleships, one hidden fleet against a fixed list of missiles.

use super::attack::{self, Attack, Turn};
use super::firing::Firing;
use super::options::{GameOptions, with_board, with_missiles};
use super::review::Review;
use super::waters::{Shots, Waters};
use crate::battleships::{Board, Error, Game, Missiles, Rules, Status};
use crate::play::presets::raid_missiles;
use crate::play::{Category, Identity, Invalid, Mode, Outcome, Query, Question, Refusal, Reply};
use crate::play::{Resumable, Stage, Summary, house_rule};
use crate::support::text::counted;

/// A raid has one side, so its missiles simply come one after another.
const FIRING: Firing = Firing::InTurn;

/// What a result has in place of a size if its board was not drawn at random. It is stored.
pub const SET_BOARD: &str = "from files";

/// A fleet that the player is trying to sink before the missiles run out.
#[derive(Clone, Debug)]
pub struct Raid {
    attack: Attack,
    /// Every missile, fired or not.
    missiles: Missiles,
    seed: Option<u64>,
    attempt: Option<u32>,
    is_seen_elsewhere: bool,
    /// Whether the survivors show at the end. A board from a file may be played again, so they don't
    /// until the player asks.
    shows_survivors: bool,
}

/// What a player can do in a raid.
#[derive(Clone, Copy, Debug)]
pub enum Command {
    Attack(attack::Command),
    /// Show the survivors of a raid that is over.
    Reveal,
}

/// A raid as the player sees it.
#[derive(Clone, Debug)]
pub struct View {
    pub waters: Waters,
    /// There is either a turn or an ending.
    pub turn: Option<Turn>,
    pub ending: Option<Ending>,
}

/// What shows once a raid is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub cause: Cause,
    /// The seed of a random board.
    pub seed: Option<u64>,
    /// Whether there are ships afloat that the player hasn't seen, so that another attempt is no help.
    pub hides_survivors: bool,
}

/// Why a raid is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Won,
    GaveUp,
    OutOfMissiles,
}

/// What is saved of a raid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    pub enemy: Shots,
    pub missiles: Missiles,
    pub rules: Rules,
    /// The seed of a random board. A board from a file has none.
    pub seed: Option<u64>,
    /// Which attempt at a board from a file it is, from 1. A record of an earlier format doesn't say.
    pub attempt: Option<u32>,
    pub helped: bool,
    pub resigned: bool,
    /// Whether the player has asked to see the survivors.
    pub revealed: bool,
}

impl Raid {
    /// Starts a raid on the random `board` that `seed` gave, with the missiles that suit its size.
    pub fn random(board: Board, rules: Rules, seed: u64) -> Result<Self, Error> {
        let missiles = raid_missiles(board.size());
        Self::unplayed(board, missiles, rules, Some(seed))
    }

    /// Starts a raid with the contents of a board file and a missile file, if `rules` allow the board.
    pub fn from_files(board: Board, missiles: Missiles, rules: Rules) -> Result<Self, Error> {
        Self::unplayed(board, missiles, rules, None)
    }

    /// Starts a raid on a board that somebody has laid out, with the missiles that suit its size.
    pub fn on(board: Board, rules: Rules) -> Result<Self, Error> {
        let missiles = raid_missiles(board.size());
        Self::from_files(board, missiles, rules)
    }

    /// Starts the review of a finished raid, which is not help.
    pub fn review(&self) -> Result<Review, Refusal> {
        Refusal::until_over(self.ending().is_some())
            .map(|()| Review::new(self.attack.game(), FIRING))
    }

    /// Starts a raid with no shot and no help.
    fn unplayed(
        board: Board,
        missiles: Missiles,
        rules: Rules,
        seed: Option<u64>,
    ) -> Result<Self, Error> {
        let game = Game::new(board, missiles.clone()).under(rules)?;
        Ok(Self::of(Attack::new(game, false, false), missiles, seed))
    }

    /// The board's size, the fleet and the rules.
    fn options(&self) -> GameOptions {
        GameOptions::of(self.attack.game().history())
    }

    /// What a link to it says, but for a seed. Every shot covers a new tile, so missiles past one
    /// for each are left out.
    fn query(&self) -> Query {
        let (options, board) = (self.options(), self.attack.game().board());
        let missiles = self.missiles.iter().take(board.size().cells().len());
        match self.seed {
            Some(_) => options.query(),
            None => with_missiles(with_board(options.query(), board), missiles),
        }
    }

    /// Its identity, and the id of a board that a seed draws.
    fn ids(&self) -> (Identity, Option<String>) {
        let GameOptions { size, fleet, .. } = self.options();
        let rules = house_rule::names(&self.options().house_rules()).join(", ");
        let Some(seed) = self.seed else {
            let query = self.query();
            let [board, missiles] = ["fleet", "missiles"].map(|key| query.text(key).unwrap_or(""));
            let name = format!("board {board} {missiles} {rules}");
            return (Identity { name, number: self.attempt }, None);
        };
        let secret_id = format!("raid {size} {fleet} {seed}");
        (Identity::seeded(&secret_id, &size.to_string(), &rules), Some(secret_id))
    }

    /// Wraps an attack.
    fn of(attack: Attack, missiles: Missiles, seed: Option<u64>) -> Self {
        let (attempt, shows_survivors) = (seed.is_none().then_some(1), seed.is_some());
        Self { attack, missiles, seed, attempt, is_seen_elsewhere: false, shows_survivors }
    }

    /// What a screen or a list calls it. A friend sends only a fleet, which gets the usual missiles.
    fn title(&self) -> String {
        let size = self.options().size;
        match self.seed {
            Some(_) => format!("Raid {size}"),
            None if self.missiles == raid_missiles(size) => format!("A friend's fleet {size}"),
            None => format!("Custom raid {size}"),
        }
    }

    /// Tells whether the player has had help of any kind.
    fn is_helped(&self) -> bool {
        self.attack.is_helped() || self.is_seen_elsewhere
    }

    /// How many missiles have been fired.
    fn shots(&self) -> usize {
        self.attack.game().shots().len()
    }

    /// How the raid ended, if it has.
    fn ending(&self) -> Option<Ending> {
        let cause = match self.attack.game().status() {
            Status::Won => Cause::Won,
            Status::Lost => Cause::OutOfMissiles,
            Status::Playing => self.attack.is_resigned().then_some(Cause::GaveUp)?,
        };
        let hides_survivors = !self.shows_survivors && cause != Cause::Won;
        Some(Ending { cause, seed: self.seed, hides_survivors })
    }
}

impl Mode for Raid {
    type Command = Command;
    type View = View;

    fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let is_over = self.ending().is_some();
        match command {
            Command::Attack(command) => {
                Refusal::when_over(is_over).and_then(|()| self.attack.apply(command))
            }
            Command::Reveal => Refusal::until_over(is_over).map(|()| self.shows_survivors = true),
        }
    }

    fn view(&self) -> View {
        let ending = self.ending();
        let (waters, turn) = match ending {
            Some(_) => (Waters::open(self.attack.game(), FIRING, self.shows_survivors), None),
            None => (self.attack.waters(FIRING), self.attack.turn()),
        };
        View { waters, turn, ending }
    }

    fn questions(&self) -> Vec<Question> {
        self.attack.questions().filter(|_| self.ending().is_none()).collect()
    }

    fn receive(&mut self, reply: Reply) {
        self.attack.receive(reply);
    }

    /// Boards from files are counted apart, because they can be played again.
    fn outcome(&self) -> Option<Outcome> {
        let cause = self.ending()?.cause;
        let size = self.attack.game().board().size().to_string();
        let (variant, board) = match self.seed {
            Some(_) => (size, None),
            None => (SET_BOARD.to_owned(), Some(("board", size))),
        };
        let settings = self.attack.settings(&self.missiles).into_iter().chain(board);
        Some(Outcome {
            category: Category::new("raid", variant, settings).under(&self.options().house_rules()),
            won: cause == Cause::Won,
            moves: self.shots() as u32,
            helped: self.is_helped(),
            skill: None,
            date: None,
        })
    }
}

impl Resumable for Raid {
    type Facts = Facts;

    fn facts(&self) -> Facts {
        Facts {
            enemy: self.attack.shots(FIRING),
            rules: self.options().rules,
            missiles: self.missiles.clone(),
            seed: self.seed,
            attempt: self.attempt,
            helped: self.is_helped(),
            resigned: self.attack.is_resigned(),
            revealed: self.shows_survivors && self.seed.is_none(),
        }
    }

    fn from_facts(facts: Facts) -> Result<Self, Invalid> {
        let Facts { enemy, missiles, rules, seed, attempt, helped, resigned, revealed } = facts;
        let pending = enemy.pending;
        let game = enemy.replay(|board| Game::new(board, missiles.clone()), rules, FIRING)?;
        let mut raid =
            Self { attempt, ..Self::of(Attack::new(game, helped, resigned), missiles, seed) };
        raid.attack.resume(pending);
        raid.shows_survivors |= revealed;
        Ok(raid)
    }

    fn summary(&self) -> Summary {
        let fired = counted(self.shots(), "missile", "missiles");
        let mut state = match self.ending().map(|ending| ending.cause) {
            None => format!("{fired} fired"),
            Some(Cause::Won) => format!("won with {fired}"),
            Some(Cause::GaveUp) => format!("gave up after {fired}"),
            Some(Cause::OutOfMissiles) => format!("lost after {fired}"),
        };
        state.extend(self.attempt.filter(|&it| it > 1).map(|it| format!(", try {it}")));
        let (identity, secret_id) = self.ids();
        let summary = Summary {
            title: self.title(),
            state,
            house_rules: self.options().house_rules(),
            is_helped: self.is_helped(),
            identity: Some(identity),
            outcome: self.outcome(),
            secret_id,
            ..Summary::new("raid", self.query(), self.shots())
        };
        summary
            .reaching(Stage::Begun, self.attack.is_helped())
            .reaching(Stage::Over, self.is_over())
    }

    /// A board from a file can be tried again, which is help once the whole fleet has been seen.
    fn again(&self) -> Option<Self> {
        let board = self.seed.is_none().then(|| self.attack.game().board().clone())?;
        Some(Self {
            attempt: self.attempt.unwrap_or(1).checked_add(1).map(Some)?,
            is_seen_elsewhere: self.is_helped() || self.shows_survivors || self.attack.is_won(),
            ..Self::from_files(board, self.missiles.clone(), self.options().rules).ok()?
        })
    }

    fn mark_seen(&mut self) {
        self.is_seen_elsewhere = true;
    }
}
