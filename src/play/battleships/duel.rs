//! A duel: the player and the computer take turns at each other's fleet, the player first.

use super::attack::{Attack, Command, Turn};
use super::opponent::{ComputerTurn, Difficulty};
use super::review::Review;
use super::waters::{Shots, Waters};
use crate::battleships::{Game, Missiles, Status};
use crate::play::{Category, Invalid, Mode, Outcome, Question, Refusal, Reply, Resumable, Summary};
use crate::support::text::counted;

/// Two fleets under each other's fire.
#[derive(Clone, Debug)]
pub(crate) struct Duel {
    /// The player's shots at the computer's fleet.
    attack: Attack,
    /// The computer's shots at the player's fleet.
    defence: Game,
    missiles: Missiles,
    difficulty: Difficulty,
    seed: u32,
}

/// A duel as the player sees it.
#[derive(Clone, Debug)]
pub(crate) struct View {
    pub(crate) enemy: Waters,
    pub(crate) own: Waters,
    pub(crate) difficulty: Difficulty,
    pub(crate) helped: bool,
    /// Whether the computer owes a shot, so that the player can't fire yet.
    pub(crate) is_computers_turn: bool,
    /// There is either a turn or an ending.
    pub(crate) turn: Option<Turn>,
    pub(crate) ending: Option<Ending>,
}

/// Why a duel is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    GaveUp,
    Lost,
}

/// What is saved of a duel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Facts {
    pub(crate) enemy: Shots,
    pub(crate) own: Shots,
    /// The missiles that each side fires over and over.
    pub(crate) missiles: Missiles,
    pub(crate) difficulty: Difficulty,
    /// The seed of the computer's choices.
    pub(crate) seed: u32,
    pub(crate) helped: bool,
    pub(crate) resigned: bool,
}

impl Duel {
    /// Starts the review of the player's shots in a finished duel, which is not help.
    pub(crate) fn review(&self) -> Result<Review, Refusal> {
        Refusal::until_over(self.ending().is_some()).map(|()| Review::new(self.attack.game()))
    }

    /// How many shots the player has fired.
    fn shots(&self) -> usize {
        self.attack.game().shots().len()
    }

    /// Why the duel is over, if it is.
    fn ending(&self) -> Option<Ending> {
        if self.attack.is_won() {
            Some(Ending::Won)
        } else if self.attack.is_resigned() {
            Some(Ending::GaveUp)
        } else {
            (self.defence.status() == Status::Won).then_some(Ending::Lost)
        }
    }

    /// Tells whether the computer owes a shot.
    fn is_computers_turn(&self) -> bool {
        self.ending().is_none() && self.shots() > self.defence.shots().len()
    }

    /// All that the computer has to go on, when it is to fire.
    fn computers_turn(&self) -> Option<ComputerTurn> {
        let missile = self.defence.loaded().filter(|_| self.is_computers_turn())?;
        let (history, difficulty) = (self.defence.history().clone(), self.difficulty);
        Some(ComputerTurn { history, missile, difficulty, seed: self.seed })
    }

    /// The size and the difficulty.
    fn variant(&self) -> String {
        format!("{} {}", self.defence.board().size(), self.difficulty)
    }
}

impl Mode for Duel {
    type Command = Command;
    type View = View;

    fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        Refusal::when_over(self.ending().is_some())?;
        let is_early = matches!(command, Command::Fire(_)) && self.is_computers_turn();
        Refusal::when(is_early, "It is the computer's turn.")?;
        self.attack.apply(command)
    }

    fn view(&self) -> View {
        let ending = self.ending();
        let (enemy, turn) = match ending {
            Some(_) => (Waters::open(self.attack.game(), true), None),
            None => (self.attack.waters(), self.attack.turn()),
        };
        View {
            enemy,
            own: Waters::open(&self.defence, true),
            difficulty: self.difficulty,
            helped: self.attack.is_helped(),
            is_computers_turn: self.is_computers_turn(),
            turn,
            ending,
        }
    }

    fn questions(&self) -> Vec<Question> {
        let odds = self.attack.question().filter(|_| self.ending().is_none());
        self.computers_turn().map(Question::ComputerShot).into_iter().chain(odds).collect()
    }

    fn receive(&mut self, reply: Reply) {
        match reply {
            // The computer aims at the board, and has a missile for as long as it is its turn.
            Reply::ComputerShot(Some(target)) => drop(self.defence.fire(target)),
            other => self.attack.receive(other),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(Outcome {
            won: self.ending()? == Ending::Won,
            category: Category::new("duel", self.variant(), self.attack.settings(&self.missiles)),
            moves: self.shots() as u32,
            helped: self.attack.is_helped(),
            date: None,
        })
    }
}

impl Resumable for Duel {
    type Facts = Facts;

    fn facts(&self) -> Facts {
        Facts {
            enemy: Shots::of(self.attack.game()),
            own: Shots::of(&self.defence),
            missiles: self.missiles.clone(),
            difficulty: self.difficulty,
            seed: self.seed,
            helped: self.attack.is_helped(),
            resigned: self.attack.is_resigned(),
        }
    }

    fn from_facts(facts: Facts) -> Result<Self, Invalid> {
        let Facts { enemy, own, missiles, difficulty, seed, helped, resigned } = facts;
        if !matches!(enemy.targets.len().checked_sub(own.targets.len()), Some(0 | 1)) {
            return Err("the two sides haven't taken turns".into());
        }
        let attack = Attack::new(enemy.replay(&missiles, Game::endless)?, helped, resigned);
        let defence = own.replay(&missiles, Game::endless)?;
        Ok(Self { attack, defence, missiles, difficulty, seed })
    }

    /// A duel is kept from the start, because placing a fleet is work already.
    fn is_worth_keeping(&self) -> bool {
        true
    }

    fn summary(&self) -> Summary {
        let shots = counted(self.shots(), "shot", "shots");
        let state = match self.ending() {
            None => shots,
            Some(Ending::Won) => format!("won in {shots}"),
            Some(Ending::GaveUp) => format!("gave up after {shots}"),
            Some(Ending::Lost) => format!("lost after {shots}"),
        };
        Summary::new(format!("Duel {}", self.variant()), state).helped(self.attack.is_helped())
    }
}
