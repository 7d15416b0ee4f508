//! An attack on a friend's fleet. If the friend's own attack is known, its shots are played in turn
//! with the player's, as in a live duel. If not, the player fires alone until the fleet is sunk.

use crate::battleships::{Game, Status};
use crate::play::battleships::attack::{self, Attack};
use crate::play::battleships::duel::{Ending, Phase, View};
use crate::play::battleships::firing::{Firing, Move};
use crate::play::battleships::opponent::Opponent;
use crate::play::battleships::options::GameOptions;
use crate::play::battleships::waters::{Shots, Waters};
use crate::play::{Invalid, Mode, Question, Refusal, Reply};

/// How far two attacks go when they are played in turn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lead {
    /// The side that has sunk the other's fleet, or else the one that has no move for its turn.
    pub(super) side: usize,
    pub(super) has_won: bool,
    /// How many moves each side has made by then.
    made: [usize; 2],
}

impl Lead {
    /// Plays the moves of two `games` in turn, from the side of the `opener`.
    pub(super) fn of(games: [&Game; 2], firing: Firing, opener: usize) -> Self {
        let mut moves = games.map(|game| firing.keeps_turn(game.history()));
        let mut lead = Self { side: opener, has_won: false, made: [0; 2] };
        loop {
            let Some(keeps_turn) = moves[lead.side].next() else { return lead };
            let game = games[lead.side];
            lead.made[lead.side] += 1;
            if lead.made[lead.side] == game.shots().len() && game.status() == Status::Won {
                return Self { has_won: true, ..lead };
            }
            lead.side ^= usize::from(!keeps_turn);
        }
    }
}

/// What is saved of the player's own attack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    pub shots: Shots,
    pub helped: bool,
    pub resigned: bool,
}

/// The race, in which the player is side 0.
#[derive(Clone, Debug)]
pub struct Race {
    attack: Attack,
    /// The player's fleet, under the friend's shots that have been shown.
    defence: Game,
    /// The same under all of them, if they are known.
    recorded: Option<Game>,
    firing: Firing,
    opener: usize,
}

impl Race {
    /// Takes up an attack, with the friend's shots shown as far as they are due. The player's `own`
    /// fleet has those shots if they `are_known`.
    pub(super) fn new(
        options: &GameOptions,
        Facts { shots, helped, resigned }: Facts,
        (own, are_known): (&Game, bool),
        opener: usize,
    ) -> Result<Self, Invalid> {
        let (rules, firing, pending) = (options.rules, options.firing, shots.pending);
        let start = |board| Game::endless(board, options.missiles.missiles());
        let mut attack = Attack::new(shots.replay(start, rules, firing)?, helped, resigned);
        attack.resume(pending);
        let defence = start(own.board().clone()).under(rules)?;
        let mut race =
            Self { attack, defence, recorded: are_known.then(|| own.clone()), firing, opener };
        while let Some(due) = race.due() {
            due.make(&mut race.defence)?;
        }
        Ok(race)
    }

    /// What is saved of it.
    pub(super) fn facts(&self) -> Facts {
        let (helped, resigned) = (self.attack.is_helped(), self.attack.is_resigned());
        Facts { shots: self.attack.shots(self.firing), helped, resigned }
    }

    /// Tells whether the friend's shots are played in turn.
    pub fn is_live(&self) -> bool {
        self.recorded.is_some()
    }

    /// Tells whether the coach has been asked.
    pub fn is_helped(&self) -> bool {
        self.attack.is_helped()
    }

    /// How far both attacks go, if the friend's is known.
    fn lead(&self) -> Option<Lead> {
        Some(Lead::of([self.attack.game(), self.recorded.as_ref()?], self.firing, self.opener))
    }

    /// The friend's next shot, if it is due.
    fn due(&self) -> Option<Move> {
        let shots = &self.recorded.as_ref()?.shots()[..self.lead()?.made[1]];
        shots
            .get(self.defence.shots().len())
            .map(|&(missile, target)| Move::Missile(missile, target))
    }

    /// What it is waiting for. A friend who has no shot left for a turn has given up there.
    fn phase(&self) -> Phase {
        let ending = |winner, by_resignation| Phase::Over(Ending { winner, by_resignation });
        match self.lead() {
            _ if self.due().is_some() => Phase::Waiting,
            Some(Lead { side, has_won: true, .. }) => ending(side, false),
            Some(Lead { side: 1, .. }) => ending(0, true),
            _ if self.attack.is_won() => ending(0, false),
            _ if self.attack.is_resigned() => ending(1, true),
            _ => Phase::Firing,
        }
    }
}

impl Mode for Race {
    type Command = attack::Command;
    type View = View;

    fn apply(&mut self, command: attack::Command) -> Result<(), Refusal> {
        Refusal::when_over(self.is_over())?;
        let is_shot = matches!(command, attack::Command::Fire(_));
        Refusal::when(is_shot && self.phase() == Phase::Waiting, "It is your friend's turn.")?;
        self.attack.apply(command)
    }

    fn view(&self) -> View {
        View {
            side: 0,
            enemy: match self.is_over() {
                true => Waters::open(self.attack.game(), self.firing, true),
                false => self.attack.waters(self.firing),
            },
            own: Waters::open(&self.defence, self.firing, true),
            opponent: Opponent::Friend,
            phase: self.phase(),
            turn: self.attack.turn().filter(|_| !self.is_over()),
        }
    }

    fn questions(&self) -> Vec<Question> {
        let shot = self.due().map(|made| Question::RecordedShot(self.defence.shots().len(), made));
        shot.into_iter().chain(self.attack.questions().filter(|_| !self.is_over())).collect()
    }

    fn receive(&mut self, reply: Reply) {
        match reply {
            // It has been made on this very board before.
            Reply::ComputerShot(Some(made)) => drop(made.make(&mut self.defence)),
            other => self.attack.receive(other),
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.phase(), Phase::Over(_))
    }
}
