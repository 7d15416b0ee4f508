//! A match by link: its [`lobby`], or else the view of the mode that its step is in.

mod invitation;
mod lobby;

pub use self::lobby::{LobbyInput, LobbyView};
use super::battleships::{DuelInput, race_view};
use super::cue::Cues;
use super::present::{Heading, Present, Reviewed, Share};
use super::remark::{Remark, Tone};
use super::{Body, Input, rules};
use crate::app::new_game::NewGame;
use crate::play::battleships::review::Review as SeaReview;
use crate::play::mastermind::puzzle::Puzzle;
use crate::play::mastermind::review::Review as CodeReview;
use crate::play::matches::game::{Command, Match, Step};
use crate::play::matches::ledger::Arrival;
use crate::play::matches::link;
use crate::play::matches::terms::{Target, Terms};
use crate::play::{Invalid, Mode, Query, Refusal, Resumable};
use crate::saves::Host;
use crate::support::text::{capitalised, counted};

/// The option under which the app, and never a link, says which site a link leads to.
pub(in crate::app) const SITE_KEY: &str = "site";
/// The words that lead on from a secret that is ready.
const HIDE: &str = "Hide it";
/// The words that lead on from an attack that has ended.
const BACK: &str = "On to the match";

impl Present for Match {
    type Screen = Body;
    type Input = Input;

    fn present(&self) -> (Heading, Body) {
        let (heading, body) = step_view(self);
        let (summary, ledger) = (self.summary(), self.ledger());
        let round = match self.step() {
            Step::Lobby => None,
            Step::Placing(_) | Step::Hiding(_) => Some(ledger.score().rounds),
            Step::Firing(_) | Step::Guessing(_) => ledger.rounds.last().map(|round| round.number),
        };
        let round = round.map(|number| format!("Round {}", number + 1));
        let title = self.title();
        let notes = Vec::from_iter(
            [round.unwrap_or_else(|| ledger.terms.name())].into_iter().chain(heading.notes),
        );
        let mut rules = heading.rules;
        rules.extend(rules::MATCH.iter().map(|&text| text.to_owned()));
        let lobby = || Heading::new(String::new(), &[], &[], &summary.house_rules).notes;
        let notes =
            if matches!(self.step(), Step::Lobby) { [notes, lobby()].concat() } else { notes };
        (Heading { title, notes, rules, can_review: false, ..heading }, body)
    }

    fn command(&self, input: Input, host: Host) -> Result<Command, Invalid> {
        Ok(match (input, self.step()) {
            (Input::Lobby(LobbyInput::Name(name)), _) => Command::Rename(name),
            (Input::Lobby(LobbyInput::Choose(round, side)), _) => Command::Choose(round, side),
            (Input::Placing(input), Step::Placing(placing)) => {
                Command::Place(placing.command(input, host)?)
            }
            (Input::Hiding(input), Step::Hiding(hiding)) => {
                Command::Edit(hiding.command(input, host)?)
            }
            (Input::Puzzle(input), Step::Guessing(puzzle)) => {
                Command::Guess(puzzle.command(input, host)?)
            }
            (Input::Duel(DuelInput::Attack(input)), Step::Firing(race)) => {
                Command::Fire(input.command(race.view().enemy.history.size())?)
            }
            _ => Err("The match is at another step.")?,
        })
    }

    /// Takes in the friend's link, if it is opened by one.
    fn arrive(&mut self, options: &Query) -> Result<Option<String>, Invalid> {
        let Ok(link) = link::read(options) else { return Ok(None) };
        Ok(match self.take_link(&link, options.text(SITE_KEY).map(str::to_owned)) {
            Arrival::News => None,
            Arrival::Known => {
                Some("That link has nothing new. This is where the match stands.".to_owned())
            }
            Arrival::Own => Some(format!("That link is your own, for {} to open.", self.friend())),
            Arrival::Disputed => Some(format!(
                "That link has {} play a round again. It was the first time that counted, so nothing has changed.",
                self.friend()
            )),
        })
    }

    fn player(&self) -> Option<&str> {
        Some(&self.ledger().names[self.ledger().side])
    }

    fn cues(&self) -> Option<Cues> {
        match self.step() {
            Step::Firing(race) => Some(race.view().cues()),
            Step::Guessing(puzzle) => puzzle.cues(),
            _ => None,
        }
    }

    fn start_review(&self) -> Result<Reviewed, Refusal> {
        let chosen = self.extras().reviewed.and_then(|(round, side)| self.attack(round, side));
        match (chosen.map(|it| &it.target), &self.ledger().terms) {
            (Some(Target::Fleet(game)), Terms::Sea(options)) => {
                Ok(Reviewed::Sea(SeaReview::new(game, options.firing)))
            }
            (Some(Target::Code(game)), Terms::Code(options)) => {
                Ok(Reviewed::Code(CodeReview::new(game.history().clone(), options.look)))
            }
            _ => Err(Refusal::new("Choose an attack to review first.")),
        }
    }

    fn review_title(&self) -> Option<String> {
        let (round, side) = self.extras().reviewed?;
        let whose = if side == self.ledger().side {
            "your".to_owned()
        } else {
            format!("{}'s", self.friend())
        };
        Some(format!("Review of {whose} round {}", round.saturating_add(1)))
    }

    fn sequel(&self, _: Host) -> Result<NewGame, Refusal> {
        Ok(self.advanced().map_err(Refusal::new)?.into())
    }

    fn share(&self) -> Result<Share, Refusal> {
        match self.step() {
            Step::Lobby => invitation::share(self),
            _ => Err(Refusal::new("Finish this step of the match first.")),
        }
    }
}

/// The heading and the view of the step that a `game` is at, with what leads on from it.
fn step_view(game: &Match) -> (Heading, Body) {
    let leading = |heading, onward| Heading { onward, ..heading };
    match game.step() {
        Step::Lobby => (Heading::default(), LobbyView::of(game).into()),
        Step::Placing(placing) => {
            let (heading, view) = placing.present();
            (
                Heading {
                    rules: vec![rules::PLACING[0].to_owned()],
                    ..leading(heading, Some(HIDE))
                },
                view.into(),
            )
        }
        Step::Hiding(hiding) => {
            let (mut heading, view) = hiding.present();
            heading.rules[0] = format!(
                "Set a secret for {} to find. Parlour answers their guesses.",
                game.friend()
            );
            (leading(heading, Some(HIDE)), view.into())
        }
        Step::Firing(race) => {
            let (heading, view) =
                race_view(race, &game.friend(), &game.ledger().terms.house_rules());
            (leading(heading, race.is_over().then_some(BACK)), view.into())
        }
        Step::Guessing(puzzle) => {
            let (heading, mut view) = puzzle.present();
            (view.rival, view.may_lift_limit) = (rival(game, puzzle), false);
            (leading(heading, puzzle.is_over().then_some(BACK)), view.into())
        }
    }
}

/// Says what the friend did on the turn that the player has just taken in a `puzzle`, if that is known.
fn rival(game: &Match, puzzle: &Puzzle) -> Option<Remark> {
    let (ledger, view, friend) = (game.ledger(), puzzle.view(), capitalised(&game.friend()));
    let Target::Code(theirs) = &ledger.rounds.last()?.attack_by(1 - ledger.side)?.target else {
        return None;
    };
    let (turns, rows) = (view.history.rows().len(), theirs.history().rows());
    let guesses = counted(rows.len(), "guess", "guesses");
    if turns >= rows.len() && turns > 0 {
        return Some(match theirs.is_won() {
            true => Tone::Bad.say(format!("{friend} cracked yours in {guesses}.")),
            false => Tone::Good.say(format!("{friend} failed to crack yours, after {guesses}.")),
        });
    }
    let row = rows.get(turns.checked_sub(1)?)?;
    let pegs = String::from_iter(
        row.guess().digits().iter().map(|&digit| view.draft.look().symbol(digit)),
    );
    let (exact, partial) = (row.feedback().exact(), row.feedback().partial());
    Some(Tone::Soft.say(format!("{friend} tried {pegs} on yours, and got {exact}● {partial}○.")))
}
