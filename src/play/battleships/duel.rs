//! A duel: two sides take turns at each other's fleet. The first is the player, and the second is the
//! computer, or a friend with whom the screen is passed to and fro.

use super::attack::{self, Attack, Turn};
use super::firing::Firing;
use super::opponent::{ComputerTurn, Opponent};
use super::options::{DuelMissiles, GameOptions, with_board};
use super::review::Review;
use super::series::Series;
use super::shown_fleet::ShownFleet;
use super::supply::Supply;
use super::waters::{Shots, Waters};
use crate::battleships::{Board, CellSet, Game, Missile, Missiles, Rules};
use crate::play::{Category, Invalid, Mode, Outcome, Query, Question, Refusal, Reply};
use crate::play::{Resumable, Stage, Summary};
use crate::support::text::counted;

/// The side that the computer takes.
const COMPUTER: usize = 1;
/// The wins in a row after which a harder opponent is offered.
const WINS_TO_MOVE_UP: u16 = 2;

/// Two fleets under each other's fire.
#[derive(Clone, Debug)]
pub struct Duel {
    /// Each side's shots at the other's fleet.
    attacks: [Attack; 2],
    missiles: Missiles,
    firing: Firing,
    opponent: Opponent,
    seed: u32,
    /// The score of the duels that have led to this one.
    series: Series,
    /// The player's earlier fleets that the computer knows.
    lessons: Vec<Board>,
    /// The side that is at the screen. While the curtain is down there is none.
    seat: Option<usize>,
}

/// What a player can do in a duel.
#[derive(Clone, Copy, Debug)]
pub enum Command {
    Attack(attack::Command),
    /// Lower the curtain once the turn is over. After the game, look from the other side.
    Pass,
    /// Lift the curtain, as the side whose turn it is.
    TakeSeat,
}

/// A duel as the one at the screen sees it.
#[derive(Clone, Debug)]
pub struct View {
    /// The side whose view it is, 0 or 1. Behind the curtain it is the one that is to come.
    pub side: usize,
    pub enemy: Waters,
    pub own: Waters,
    pub opponent: Opponent,
    pub phase: Phase,
    /// What there is to aim with. Against the computer that goes on while it thinks.
    pub turn: Option<Turn>,
}

/// What a duel is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Firing,
    /// The other side is to fire: the computer by itself, or a friend once the screen is passed.
    Waiting,
    /// No fleet shows until the next player is ready.
    Curtain,
    Over(Ending),
}

/// How a duel ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// The side that won.
    pub winner: usize,
    /// Whether it did because the other gave up.
    pub by_resignation: bool,
}

/// What is saved of a duel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    /// Each side's shots at the other's board.
    pub shots: [Shots; 2],
    /// The missiles that each side fires over and over.
    pub missiles: Missiles,
    pub rules: Rules,
    pub firing: Firing,
    pub opponent: Opponent,
    /// The seed of the computer's choices.
    pub seed: u32,
    /// The score of the duels that have led to this one.
    pub series: Series,
    pub helped: [bool; 2],
    pub(crate) resigned: [bool; 2],
}

impl Duel {
    /// Starts the review of the shots of the one at the screen in a finished duel, which is not help.
    pub fn review(&self) -> Result<Review, Refusal> {
        Refusal::until_over(self.is_over())?;
        Ok(Review::new(self.attacks[self.viewer()].game(), self.firing))
    }

    /// Tells whether the computer has a use for the player's earlier fleets.
    pub fn remembers(&self) -> bool {
        self.opponent == Opponent::Hard && !self.is_over()
    }

    /// Gives the computer `all` the fleets that it has been shown in other duels.
    pub fn recall(&mut self, all: &[ShownFleet]) {
        self.lessons = self.own_fleet().lessons(all);
    }

    /// The score of its series, with this duel if it has ended.
    pub fn series(&self) -> Series {
        self.ending()
            .map_or(self.series, |it| self.series.after(it.winner, self.attacks[0].is_helped()))
    }

    /// The options of the next duel of the series. Against the computer it starts from the same fleet.
    pub fn rematch(&self) -> Query {
        self.against(self.opponent).with("series", self.series())
    }

    /// The next level up and the options of a duel against it, if the player keeps winning.
    pub fn promotion(&self) -> Option<(Opponent, Query)> {
        let harder = self.opponent.harder().filter(|_| self.series().streak >= WINS_TO_MOVE_UP)?;
        Some((harder, self.against(harder)))
    }

    /// The options of another duel like it against some `opponent`.
    fn against(&self, opponent: Opponent) -> Query {
        let options = self.options().query().with_choice("opponent", opponent);
        if opponent == Opponent::Friend {
            options
        } else {
            with_board(options, &self.own_fleet().board)
        }
    }

    /// The first side's fleet.
    fn own_fleet(&self) -> ShownFleet {
        let game = self.attacks[COMPUTER].game();
        ShownFleet {
            board: game.board().clone(),
            no_touching: game.history().rules().no_touching(),
        }
    }

    /// How many shots a side has fired.
    fn shots(&self, side: usize) -> usize {
        self.attacks[side].game().shots().len()
    }

    /// How the duel ended, if it has.
    fn ending(&self) -> Option<Ending> {
        let side_that = |did: fn(&Attack) -> bool| self.attacks.iter().position(did);
        let won = side_that(Attack::is_won).map(|winner| Ending { winner, by_resignation: false });
        let conceded = |loser: usize| Ending { winner: 1 - loser, by_resignation: true };
        won.or_else(|| side_that(Attack::is_resigned).map(conceded))
    }

    /// The side that is to fire, unless the two haven't taken turns.
    fn next_side(&self) -> Option<usize> {
        self.firing.next_side(self.attacks.each_ref().map(|attack| attack.game().history()))
    }

    /// The side at the screen, or behind the curtain the one that is to come.
    fn viewer(&self) -> usize {
        self.seat.or_else(|| self.next_side()).unwrap_or_default()
    }

    /// What the duel is waiting for.
    fn phase(&self) -> Phase {
        match (self.ending(), self.seat) {
            (Some(ending), _) => Phase::Over(ending),
            (None, None) => Phase::Curtain,
            (None, seat) if seat == self.next_side() => Phase::Firing,
            (None, _) => Phase::Waiting,
        }
    }

    /// Tells whether the one at the screen has an aim and a coach just now.
    fn is_aiming(&self) -> bool {
        let phase = self.phase();
        phase == Phase::Firing || (phase == Phase::Waiting && self.opponent != Opponent::Friend)
    }

    /// In a salvo, gives each side a shot for every ship that it has afloat.
    fn arm(&mut self) {
        for side in (0..self.attacks.len()).filter(|_| self.firing == Firing::Salvo) {
            let afloat = self.attacks[1 - side].game().history().afloat().len();
            self.attacks[side].arm(afloat);
        }
    }

    /// All that the computer has to go on, when it is to fire.
    fn computers_turn(&self) -> Option<ComputerTurn> {
        let is_due = self.phase() == Phase::Waiting && self.opponent != Opponent::Friend;
        let attack = &self.attacks[COMPUTER];
        Some(ComputerTurn {
            supply: Supply::of(attack.game()).filter(|_| is_due)?,
            history: attack.game().history().clone(),
            volley: attack.volley(),
            level: self.opponent,
            seed: self.seed,
            lessons: self.lessons.clone(),
        })
    }

    /// Has the one at the screen fire, ask the coach or give up.
    fn attack(&mut self, command: attack::Command) -> Result<(), Refusal> {
        Refusal::when_over(self.is_over())?;
        Refusal::when(!self.is_aiming(), "It is the other player's turn.")?;
        let is_shot = matches!(command, attack::Command::Fire(_));
        Refusal::when(is_shot && self.phase() == Phase::Waiting, "It is the computer's turn.")?;
        self.attacks[self.viewer()].apply(command).map(|()| self.arm())
    }

    /// The size, and the computer's level.
    fn variant(&self) -> String {
        let size = self.attacks[0].game().board().size();
        match self.opponent {
            Opponent::Friend => format!("{size} for two"),
            level => format!("{size} {level}"),
        }
    }

    /// The options that it is played with.
    fn options(&self) -> GameOptions {
        let is_mixed = self.missiles.iter().any(|missile| missile != Missile::SINGLE);
        let missiles = if is_mixed { DuelMissiles::Mixed } else { DuelMissiles::Singles };
        GameOptions {
            firing: self.firing,
            missiles,
            ..GameOptions::of(self.attacks[0].game().history())
        }
    }
}

impl Mode for Duel {
    type Command = Command;
    type View = View;

    fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.seat = match (command, self.phase()) {
            (Command::Attack(command), _) => return self.attack(command),
            _ if self.opponent != Opponent::Friend => Err(Refusal::new("There is one player."))?,
            (Command::Pass, Phase::Waiting) => None,
            (Command::Pass, Phase::Over(_)) => Some(1 - self.viewer()),
            (Command::Pass, _) => Err(Refusal::new("The turn isn't over yet."))?,
            (Command::TakeSeat, Phase::Curtain) => self.next_side(),
            (Command::TakeSeat, _) => Err(Refusal::new("The curtain is up already."))?,
        };
        Ok(())
    }

    fn view(&self) -> View {
        let (side, phase, firing) = (self.viewer(), self.phase(), self.firing);
        let (attack, defence) = (&self.attacks[side], self.attacks[1 - side].game());
        View {
            side,
            enemy: match phase {
                Phase::Over(_) => Waters::open(attack.game(), firing, true),
                _ => attack.waters(firing),
            },
            own: match phase {
                Phase::Curtain => Waters::hidden(defence, firing, CellSet::EMPTY),
                _ => Waters::open(defence, firing, true),
            },
            opponent: self.opponent,
            phase,
            turn: attack.turn().filter(|_| self.is_aiming()),
        }
    }

    fn questions(&self) -> Vec<Question> {
        let is_watched = matches!(self.phase(), Phase::Firing | Phase::Waiting);
        let odds = self.attacks[self.viewer()].questions().filter(|_| is_watched);
        self.computers_turn().map(Question::ComputerShot).into_iter().chain(odds).collect()
    }

    fn receive(&mut self, reply: Reply) {
        match reply {
            // The computer aims at the board, and has a missile for as long as it is its turn.
            Reply::ComputerShot(Some(made)) => drop(self.attacks[COMPUTER].make(made)),
            other => self.attacks[self.viewer()].receive(other),
        }
        self.arm();
    }

    fn outcome(&self) -> Option<Outcome> {
        let ending = self.ending().filter(|_| self.opponent != Opponent::Friend)?;
        let settings = self.attacks[0].settings(&self.missiles);
        Some(Outcome {
            category: Category::new("duel", self.variant(), settings)
                .under(&self.options().house_rules()),
            won: ending.winner != COMPUTER,
            moves: self.shots(0) as u32,
            helped: self.attacks[0].is_helped(),
            skill: None,
            date: None,
        })
    }

    fn is_over(&self) -> bool {
        self.ending().is_some()
    }
}

impl Resumable for Duel {
    type Facts = Facts;

    fn facts(&self) -> Facts {
        let attacks = self.attacks.each_ref();
        Facts {
            shots: attacks.map(|attack| attack.shots(self.firing)),
            missiles: self.missiles.clone(),
            rules: attacks[0].game().history().rules(),
            firing: self.firing,
            opponent: self.opponent,
            seed: self.seed,
            series: self.series,
            helped: attacks.map(Attack::is_helped),
            resigned: attacks.map(Attack::is_resigned),
        }
    }

    /// A duel of two players comes back behind its curtain.
    fn from_facts(facts: Facts) -> Result<Self, Invalid> {
        let Facts { shots, missiles, rules, firing, opponent, seed, series, helped, resigned } =
            facts;
        firing.check(&missiles, rules)?;
        let start = |board| Game::endless(board, missiles.clone());
        let pending = shots.each_ref().map(|shots| shots.pending);
        let [first, second] = shots.map(|shots| shots.replay(start, rules, firing));
        let attack = |game, side: usize| Attack::new(game, helped[side], resigned[side]);
        let attacks = [attack(first?, 0), attack(second?, 1)];
        let (lessons, seat) = (Vec::new(), Some(0));
        let mut duel = Self { attacks, missiles, firing, opponent, seed, series, lessons, seat };
        duel.next_side().ok_or("the two sides haven't taken turns")?;
        if opponent == Opponent::Friend {
            duel.seat = duel.ending().map(|ending| ending.winner);
        }
        duel.arm();
        duel.attacks.iter_mut().zip(pending).for_each(|(attack, pending)| attack.resume(pending));
        Ok(duel)
    }

    fn summary(&self) -> Summary {
        let shots = |side| counted(self.shots(side), "shot", "shots");
        let state = match self.ending() {
            None => shots(0),
            Some(Ending { winner, .. }) if self.opponent == Opponent::Friend => {
                format!("player {} won after {}", winner + 1, shots(winner))
            }
            Some(Ending { winner: 0, .. }) => format!("won in {}", shots(0)),
            Some(Ending { by_resignation: true, .. }) => format!("gave up after {}", shots(0)),
            Some(_) => format!("lost after {}", shots(0)),
        };
        let options = self.options().query().with_choice("opponent", self.opponent);
        let summary = Summary {
            title: format!("Duel {}", self.variant()),
            state,
            house_rules: self.options().house_rules(),
            is_helped: self.attacks.iter().any(Attack::is_helped),
            outcome: self.outcome(),
            shown_fleet: (self.opponent != Opponent::Friend).then(|| self.own_fleet()),
            ..Summary::new("duel", options, self.shots(0) + self.shots(1))
        };
        // A duel is kept from the start, because placing a fleet is work already.
        summary.reaching(Stage::Begun, true).reaching(Stage::Over, self.is_over())
    }
}
