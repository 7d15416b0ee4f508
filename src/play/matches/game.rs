//! One side of a match: its ledger, and the step that is under way.

use super::ledger::{Arrival, Ledger, checked_name};
use super::race::{self, Race};
use super::round::{GUEST, HOST, Hidden, Round};
use super::terms::{Target, Terms};
use crate::battleships::Board;
use crate::play::battleships::attack;
use crate::play::battleships::placing::{self, Placing};
use crate::play::battleships::waters::Shots;
use crate::play::mastermind::draft::Edit;
use crate::play::mastermind::hiding::Hiding;
use crate::play::mastermind::puzzle::{self, Puzzle};
use crate::play::{Identity, Invalid, Mode, Question, Refusal, Reply, Resumable, Stage, Summary};
use crate::support::text::visible;

/// More than the moves of any step, so that each secret and each ended attack outweighs those.
const STEP_MOVES: usize = 10_000;

/// One side of a match.
#[derive(Clone, Debug)]
pub struct Match {
    ledger: Ledger,
    step: Step,
    extras: Extras,
}

/// What a side keeps beside its ledger, and never sends.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    /// A board that shows that the fleet fits, until one is hidden.
    pub sample: Option<Board>,
    /// The address of the browser app that the friend's links lead to, if the terminal has seen one.
    pub site: Option<String>,
    /// The attack to review: the number of its round, and its side.
    pub reviewed: Option<(u32, usize)>,
}

/// What the player is at. An attack that has ended stays on show until the player goes on.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Step<R = Race> {
    /// Looking at how the match stands.
    Lobby,
    Placing(Placing),
    Hiding(Hiding),
    Firing(R),
    Guessing(Puzzle),
}

/// What the match needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Hide,
    Attack,
    /// It is the friend's move.
    Wait,
    /// Every round has ended, and either side may start the next.
    Rest,
}

/// What a player can do in a match: in its lobby, or in the mode of its step.
#[derive(Clone, Debug)]
pub enum Command {
    Rename(String),
    /// Choose the attack to review, by the number of its round and its side.
    Choose(u32, usize),
    Place(placing::Command),
    Edit(Edit),
    Fire(attack::Command),
    Guess(puzzle::Command),
}

/// What is saved of a match.
#[derive(Clone, Debug)]
pub struct Facts {
    pub ledger: Ledger,
    pub step: Step<race::Facts>,
    pub extras: Extras,
}

impl Match {
    /// Starts a match as its host. One of Battleships needs a `sample` of its fleet.
    pub fn new(id: u64, terms: Terms, name: String, sample: Option<Board>) -> Self {
        let (names, (settled, rounds)) = ([name, String::new()], Default::default());
        let ledger = Ledger { id, guest: None, side: HOST, terms, names, settled, rounds };
        Self { ledger, step: Step::Lobby, extras: Extras { sample, ..Extras::default() } }
    }

    /// Takes up the other side of a `link`. A guest who is new to it has a `name` and a `random` number.
    pub fn from_link(mut link: Ledger, name: String, random: u32, site: Option<String>) -> Self {
        link.side = 1 - link.side;
        if link.guest.is_none() {
            (link.guest, link.names[GUEST]) = (Some(random), name);
        }
        Self { ledger: link, step: Step::Lobby, extras: Extras { site, ..Extras::default() } }
    }

    /// All that this side knows.
    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// The step that is under way.
    pub fn step(&self) -> &Step {
        &self.step
    }

    /// What it keeps beside the ledger.
    pub fn extras(&self) -> &Extras {
        &self.extras
    }

    /// What the friend is called, in words that are safe to print.
    pub fn friend(&self) -> String {
        let name = &self.ledger.names[1 - self.ledger.side];
        if name.is_empty() { "your friend".to_owned() } else { visible(name) }
    }

    /// What a screen or a list calls it.
    pub fn title(&self) -> String {
        match self.ledger.names[1 - self.ledger.side].is_empty() {
            true => "Match by link".to_owned(),
            false => format!("Match with {}", self.friend()),
        }
    }

    /// What the match needs next.
    pub fn task(&self) -> Task {
        let side = self.ledger.side;
        match self.ledger.open_round() {
            None if self.ledger.rounds.is_empty() => Task::Hide,
            None => Task::Rest,
            Some(round) if round.hidden[side].is_none() => Task::Hide,
            Some(round) if round.hidden[1 - side].is_some() && round.attack_by(side).is_none() => {
                Task::Attack
            }
            Some(_) => Task::Wait,
        }
    }

    /// The attack that a `side` made in the round with this `number`, if it may be seen. The friend's
    /// stays hidden until the round has ended.
    pub fn attack(&self, number: u32, side: usize) -> Option<&Hidden> {
        let round = self.ledger.rounds.iter().find(|round| round.number == number)?;
        round
            .attack_by(self.ledger.side)
            .and(round.hidden.get(side))
            .and_then(|_| round.attack_by(side))
    }

    /// Takes in a `link` of this match, which leads to a `site`.
    pub fn take_link(&mut self, link: &Ledger, site: Option<String>) -> Arrival {
        let (step, arrival) = (self.facts().step, self.ledger.merge(link));
        if arrival == Arrival::News {
            let is_attacking = matches!(step, Step::Firing(_) | Step::Guessing(_));
            let goes_on = !is_attacking || self.task() == Task::Attack;
            self.step = goes_on.then(|| self.resumed(step).ok()).flatten().unwrap_or(Step::Lobby);
            self.extras.site = site.or(self.extras.site.take());
        }
        arrival
    }

    /// The match at its next step. A secret that is ready is hidden, and then can't be changed.
    pub fn advanced(&self) -> Result<Self, Invalid> {
        let (mut next, side) = (self.clone(), self.ledger.side);
        let target = match &self.step {
            Step::Lobby => None,
            Step::Placing(placing) => Some(self.ledger.terms.fleet(&placing.board()?, &[])?),
            Step::Hiding(hiding) => {
                Some(self.ledger.terms.code(hiding.puzzle()?.facts().secret, &[])?)
            }
            Step::Firing(_) | Step::Guessing(_) => {
                Refusal::until_over(self.task() != Task::Attack)?;
                return Ok(Self { step: Step::Lobby, ..next });
            }
        };
        if let Some(target) = target {
            let number = self.ledger.score().rounds;
            next.ledger.round_mut(number).hidden[side] = Some(Hidden { target, helped: None });
            next.extras.sample = None;
        } else {
            Refusal::when(
                self.task() == Task::Wait,
                format_args!("It is {}'s move.", self.friend()),
            )?;
        }
        next.step = next.first_step()?;
        next.note_ending()?;
        Ok(next)
    }

    /// The start of what the match needs next.
    fn first_step(&self) -> Result<Step, Invalid> {
        let theirs =
            self.ledger.open_round().and_then(|it| it.hidden[1 - self.ledger.side].as_ref());
        Ok(match (self.task(), &self.ledger.terms, theirs.map(|it| &it.target)) {
            (Task::Attack, _, Some(Target::Fleet(game))) => {
                let shots = Shots::unshot(game.board().clone());
                self.resumed(Step::Firing(race::Facts { shots, helped: false, resigned: false }))?
            }
            (Task::Attack, Terms::Code(options), Some(Target::Code(game))) => {
                Step::Guessing(Puzzle::for_friend(*options, game.secret(), 0)?)
            }
            (Task::Attack | Task::Wait, ..) => Step::Lobby,
            (_, Terms::Code(options), _) => Step::Hiding(Hiding::new(*options, 0)),
            (_, Terms::Sea(options), _) => Step::Placing(Placing::new(
                options.clone(),
                None,
                self.sample().ok_or("no fleet is known")?,
            )?),
        })
    }

    /// Any board of the match. A placing takes only its ships' lengths and names from it.
    fn sample(&self) -> Option<Board> {
        let mut hidden = self.ledger.rounds.iter().flat_map(|round| round.hidden.iter().flatten());
        match hidden.next().map(|it| &it.target) {
            Some(Target::Fleet(game)) => Some(game.board().clone()),
            _ => self.extras.sample.clone(),
        }
    }

    /// Takes up a saved `step`, if it goes with the ledger.
    fn resumed(&self, step: Step<race::Facts>) -> Result<Step, Invalid> {
        let (side, may_hide) = (self.ledger.side, matches!(self.task(), Task::Hide | Task::Rest));
        let last = self.ledger.rounds.last();
        let hidden = last.and_then(|round| {
            Some([round.hidden[side].as_ref()?, round.hidden[1 - side].as_ref()?])
        });
        let secrets = hidden.map(|[own, theirs]| (own, &own.target, &theirs.target));
        Ok(match (step, &self.ledger.terms, secrets) {
            (Step::Lobby, ..) => Step::Lobby,
            (Step::Placing(placing), Terms::Sea(_), _) if may_hide => Step::Placing(placing),
            (Step::Hiding(hiding), Terms::Code(_), _) if may_hide => Step::Hiding(hiding),
            (
                Step::Firing(facts),
                Terms::Sea(options),
                Some((hidden, Target::Fleet(own), Target::Fleet(theirs))),
            ) if facts.shots.board == *theirs.board() => {
                let opener = usize::from(last.map(Round::opener) != Some(side));
                Step::Firing(Race::new(options, facts, (own, hidden.helped.is_some()), opener)?)
            }
            (Step::Guessing(puzzle), _, Some((.., Target::Code(theirs))))
                if puzzle.facts().secret == theirs.secret() =>
            {
                Step::Guessing(puzzle)
            }
            _ => Err("the step doesn't go with the rounds")?,
        })
    }

    /// Writes an attack that has just ended into the ledger.
    fn note_ending(&mut self) -> Result<(), Invalid> {
        let (target, helped) = match &self.step {
            _ if self.task() != Task::Attack => return Ok(()),
            Step::Firing(race) if race.is_over() => {
                let race::Facts { shots, helped, .. } = race.facts();
                (self.ledger.terms.fleet(&shots.board, &shots.targets)?, helped)
            }
            Step::Guessing(puzzle) if puzzle.is_over() => {
                let puzzle::Facts { secret, guesses, helped, .. } = puzzle.facts();
                (self.ledger.terms.code(secret, &guesses)?, helped)
            }
            _ => return Ok(()),
        };
        let (number, friend) = (self.ledger.score().rounds, 1 - self.ledger.side);
        self.ledger.round_mut(number).hidden[friend] =
            Some(Hidden { target, helped: Some(helped) });
        Ok(())
    }

    /// How many moves the step under way has had.
    fn step_moves(&self) -> usize {
        let moves = match &self.step {
            Step::Lobby => return 0,
            Step::Placing(placing) => placing.summary().moves as usize,
            Step::Hiding(hiding) => hiding.summary().moves as usize,
            Step::Firing(race) => race.facts().shots.targets.len(),
            Step::Guessing(puzzle) => puzzle.summary().moves as usize,
        };
        let has_ended =
            matches!(self.step, Step::Firing(_) | Step::Guessing(_)) && self.task() != Task::Attack;
        if has_ended { 0 } else { moves.min(STEP_MOVES - 1) }
    }
}

impl Ledger {
    /// What makes its side of the match the same one on any device.
    pub fn identity(&self) -> Identity {
        Identity {
            name: format!("match {} {}", self.id, self.side),
            number: Some(self.guest.unwrap_or(0)),
        }
    }
}

impl Mode for Match {
    type Command = Command;
    /// The mode of its [step](Match::step) has a view of its own.
    type View = Task;

    fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        match (command, &mut self.step) {
            (Command::Rename(name), _) => {
                self.ledger.names[self.ledger.side] = checked_name(&name)?
            }
            (Command::Choose(number, side), _) => {
                Refusal::when(
                    self.attack(number, side).is_none(),
                    "That attack can't be reviewed yet.",
                )?;
                self.extras.reviewed = Some((number, side));
            }
            (Command::Guess(puzzle::Command::LiftLimit), _) => {
                Err(Refusal::new("Both sides of a match have the same limit."))?;
            }
            (Command::Place(command), Step::Placing(placing)) => placing.apply(command)?,
            (Command::Edit(edit), Step::Hiding(hiding)) => hiding.apply(edit)?,
            (Command::Fire(command), Step::Firing(race)) => race.apply(command)?,
            (Command::Guess(command), Step::Guessing(puzzle)) => puzzle.apply(command)?,
            _ => Err(Refusal::new("The match is at another step."))?,
        }
        self.note_ending().map_err(Refusal::new)
    }

    fn view(&self) -> Task {
        self.task()
    }

    fn questions(&self) -> Vec<Question> {
        match &self.step {
            Step::Lobby | Step::Hiding(_) => Vec::new(),
            Step::Placing(placing) => placing.questions(),
            Step::Firing(race) => race.questions(),
            Step::Guessing(puzzle) => puzzle.questions(),
        }
    }

    fn receive(&mut self, reply: Reply) {
        match &mut self.step {
            Step::Lobby | Step::Hiding(_) => {}
            Step::Placing(placing) => placing.receive(reply),
            Step::Firing(race) => race.receive(reply),
            Step::Guessing(puzzle) => puzzle.receive(reply),
        }
        // The moves have just been made under the same terms, so they replay.
        drop(self.note_ending());
    }
}

impl Resumable for Match {
    type Facts = Facts;

    fn facts(&self) -> Facts {
        let step = match self.step.clone() {
            Step::Lobby => Step::Lobby,
            Step::Placing(placing) => Step::Placing(placing),
            Step::Hiding(hiding) => Step::Hiding(hiding),
            Step::Firing(race) => Step::Firing(race.facts()),
            Step::Guessing(puzzle) => Step::Guessing(puzzle),
        };
        Facts { ledger: self.ledger.clone(), step, extras: self.extras.clone() }
    }

    fn from_facts(Facts { ledger, step, extras }: Facts) -> Result<Self, Invalid> {
        let mut game = Self { ledger: ledger.checked()?, step: Step::Lobby, extras };
        game.step = game.resumed(step)?;
        game.note_ending().map(|()| game)
    }

    /// A match never ends for good. Between its rounds it rests among the finished games.
    fn summary(&self) -> Summary {
        let Ledger { side, terms, settled, rounds, .. } = &self.ledger;
        let (wins, is_between_steps) = (self.ledger.score().wins, matches!(self.step, Step::Lobby));
        let whose = match self.task() {
            Task::Wait => format!("{}'s move", self.friend()),
            Task::Rest if is_between_steps => "between rounds".to_owned(),
            _ => "your move".to_owned(),
        };
        let later = rounds.iter().filter(|round| round.number >= settled.rounds);
        let parts = later
            .flat_map(|it| it.hidden.iter().flatten())
            .map(|it| 1 + usize::from(it.helped.is_some()));
        let parts = 4 * settled.rounds as u64 + parts.sum::<usize>() as u64;

        let summary = Summary {
            title: format!("{}: {}", self.title(), terms.name()),
            state: format!("{whose}, {}–{}", wins[*side], wins[1 - side]),
            house_rules: terms.house_rules(),
            moves: parts * STEP_MOVES as u64 + self.step_moves() as u64,
            identity: Some(self.ledger.identity()),
            ..Summary::new(terms.mode(), terms.query(), rounds.len() + self.step_moves())
        };
        summary.reaching(Stage::Solved, self.task() == Task::Rest && is_between_steps)
    }
}
