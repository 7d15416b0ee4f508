//! "Advise me": the player enters rows from a real board or a riddle, and has the coach for them.

use super::coach::{Coach, Coaching, Help, Switches};
use super::draft::{Draft, Edit};
use super::look::Look;
use super::notes::Notes;
use super::options::GameOptions;
use super::review::Review;
use crate::mastermind::{Feedback, History};
use crate::play::variant::Variant;
use crate::play::{Invalid, Mode, Question, Refusal, Reply, Resumable, Stage, Summary};
use crate::support::text::counted;

/// Rows whose secret Parlour doesn't know.
#[derive(Clone, Debug)]
pub struct CodeAdvisor {
    history: History,
    draft: Draft,
    scoring: Scoring,
    coach: Coach,
}

/// How far the draft's feedback has been entered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scoring {
    /// The pegs are still being entered.
    #[default]
    NotYet,
    Begun,
    /// It has so many exact matches.
    Exact(usize),
}

/// What a player can do in "Advise me".
#[derive(Clone, Copy, Debug)]
pub enum Command {
    Edit(Edit),
    /// Start to enter the draft's feedback, or stop.
    Score(bool),
    /// Give its exact matches. That is all of it if only one number of partial ones can go with them.
    Exact(usize),
    Partial(usize),
    /// Take a row off the board, and put its pegs in the draft.
    Remove(usize),
    Ask(Help),
}

/// "Advise me" as the player sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub history: History,
    pub draft: Draft,
    pub scoring: Scoring,
    pub coaching: Coaching,
}

impl CodeAdvisor {
    /// Starts with no rows, and with the count on, which shows a mistyped row at once.
    pub fn new(variant: Variant, look: Look) -> Self {
        let (size, switches) = (variant.size(), Switches { counts: true, ..Switches::default() });
        let draft = Draft::new(size, look, Notes::new(size));
        Self {
            history: variant.history(),
            draft,
            scoring: Scoring::NotYet,
            coach: Coach::new(switches),
        }
    }

    /// Starts the review of its rows.
    pub fn review(&self) -> Review {
        Review::new(self.history.clone(), self.draft.look())
    }

    /// Adds the draft as a row with this feedback.
    fn add(&mut self, exact: usize, partial: usize) -> Result<(), Refusal> {
        let feedback = Feedback::new(exact, partial, self.history.size()).map_err(Refusal::new)?;
        self.history.push(self.draft.code()?, feedback).map_err(Refusal::new)?;
        self.coach.next_turn();
        self.scoring = Scoring::NotYet;
        self.draft.edit(Edit::Clear)
    }

    /// Takes the `exact` matches of the draft.
    fn give_exact(&mut self, exact: usize) -> Result<(), Refusal> {
        match Feedback::partials_with(exact, self.history.size())[..] {
            [_, _, ..] => self.draft.code().map(|_| self.scoring = Scoring::Exact(exact)),
            _ => self.add(exact, 0),
        }
    }

    /// Takes the row at `place` off the board.
    fn remove(&mut self, place: usize) -> Result<(), Refusal> {
        let mut rows = self.history.rows().to_vec();
        Refusal::when(place >= rows.len(), "There is no such row.")?;
        self.draft.fill(rows.remove(place).guess());
        (self.history, self.scoring) = (self.history.with_rows(&rows), Scoring::NotYet);
        self.coach.next_turn();
        Ok(())
    }
}

impl Mode for CodeAdvisor {
    type Command = Command;
    type View = View;

    fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        match (command, self.scoring) {
            (Command::Edit(edit), _) => {
                self.coach.edit(&mut self.draft, edit).map(|()| self.scoring = Scoring::NotYet)?
            }
            (Command::Score(true), _) => {
                self.draft.code().map(|_| self.scoring = Scoring::Begun)?
            }
            (Command::Score(false), _) => self.scoring = Scoring::NotYet,
            (Command::Exact(exact), _) => self.give_exact(exact)?,
            (Command::Partial(partial), Scoring::Exact(exact)) => self.add(exact, partial)?,
            (Command::Partial(_), _) => return Err(Refusal::new("Give how many are ● first.")),
            (Command::Remove(place), _) => self.remove(place)?,
            (Command::Ask(help), _) => self.coach.request(help, &self.history, &mut self.draft),
        }
        Ok(())
    }

    fn view(&self) -> View {
        let coaching = self.coach.view(&self.history, self.draft.code().ok());
        View {
            history: self.history.clone(),
            draft: self.draft.clone(),
            scoring: self.scoring,
            coaching,
        }
    }

    fn questions(&self) -> Vec<Question> {
        self.coach.questions(&self.history, self.draft.look())
    }

    fn receive(&mut self, reply: Reply) {
        self.coach.receive(reply, &self.history, &mut self.draft);
    }
}

impl Resumable for CodeAdvisor {
    type Facts = (History, Draft, Scoring, Switches);

    fn facts(&self) -> Self::Facts {
        (self.history.clone(), self.draft.clone(), self.scoring, self.coach.switches)
    }

    fn from_facts((history, draft, scoring, switches): Self::Facts) -> Result<Self, Invalid> {
        Ok(Self { history, draft, scoring, coach: Coach::new(switches) })
    }

    fn summary(&self) -> Summary {
        let (variant, look, rows) =
            (Variant::of(&self.history), self.draft.look(), self.history.rows());
        let summary = Summary {
            title: format!("Advise me: {}", variant.name(look)),
            state: counted(rows.len(), "row", "rows"),
            house_rules: variant.house_rules(),
            ..Summary::new("advise-code", GameOptions::of(variant, look).query(), rows.len())
        };
        let is_found = rows.iter().any(|row| row.is_win() && self.history.allows(row.guess()));
        summary.reaching(Stage::Begun, !self.draft.is_blank()).reaching(Stage::Solved, is_found)
    }
}
