//! The review after a raid or a duel: each shot beside the best one.

use super::firing::{Firing, Move};
use super::forecast::percent;
use super::supply::Supply;
use super::verdict::{ShotVerdict, Stakes};
use super::wrecks::new_hits;
use crate::battleships::{Game, History, Status};
use crate::play::{Mode, Question, Refusal, Reply};

/// A finished game, which is judged shot by shot.
#[derive(Clone, Debug)]
pub struct Review {
    view: View,
    /// The missiles that each move had to plan with.
    supplies: Vec<Supply>,
    /// Whether the player has chosen a move. Until then it shows the weakest that is judged.
    is_steered: bool,
}

/// A review as far as it has got.
#[derive(Clone, Debug)]
pub struct View {
    pub history: History,
    /// What was fired for each report.
    pub moves: Vec<Move>,
    /// The verdicts on the first moves. One that the advisor can't judge has none.
    pub verdicts: Vec<Option<ShotVerdict>>,
    /// The move that is looked at.
    pub chosen: usize,
    /// Whether it is a raid that wasn't won.
    is_lost_raid: bool,
}

impl Review {
    /// Starts to review a finished game.
    pub fn new(game: &Game, firing: Firing) -> Self {
        let (history, moves) = (game.history().clone(), Move::all_of(game, firing));
        let supplies = (0..moves.len()).filter_map(|fired| Supply::after(game, fired)).collect();
        let is_lost_raid = !game.is_endless() && game.status() != Status::Won;
        Self {
            view: View { history, moves, verdicts: Vec::new(), chosen: 0, is_lost_raid },
            supplies,
            is_steered: false,
        }
    }
}

impl View {
    /// How many more new hits the move at `place` made than the odds led one to expect.
    pub fn luck(&self, place: usize) -> Option<f64> {
        let (heat, before) =
            (&self.verdicts.get(place)?.as_ref()?.heat, self.history.truncated(place));
        let report = &self.history.reports()[place];
        let expected: f64 =
            (report.covered() - before.shot()).iter().map(|it| heat.chance(it)).sum();
        Some(new_hits(&self.history).nth(place)?.len() as f64 - expected)
    }

    /// The mean skill of the shots judged so far, if there are any.
    pub fn skill(&self) -> Option<f64> {
        let skills: Vec<f64> =
            self.verdicts.iter().flatten().map(|verdict| verdict.skill).collect();
        (!skills.is_empty()).then(|| skills.iter().sum::<f64>() / skills.len() as f64)
    }

    /// The move that gave a raid away, or else the first with the least skill, unless all were the best.
    pub fn weakest(&self) -> Option<usize> {
        let skills = self.verdicts.iter().enumerate();
        let skills = skills.filter_map(|(place, it)| Some((place, it.as_ref()?.skill)));
        let least = skills.filter(|&(_, skill)| skill < 1.0).min_by(|a, b| a.1.total_cmp(&b.1));
        self.giveaway().or(least.map(|(place, _)| place))
    }

    /// In a lost raid, the move that lowered the proven chance of a win the most, once all are judged.
    pub fn giveaway(&self) -> Option<usize> {
        let loss = |stakes: Stakes| stakes.best - stakes.taken;
        let losses = self.stakes()?.filter(|&(_, stakes)| loss(stakes) > 0.0);
        let worse = |worst: (usize, Stakes), it: (usize, Stakes)| {
            if loss(it.1) > loss(worst.1) { it } else { worst }
        };
        losses.reduce(worse).map(|(place, _)| place)
    }

    /// A sentence or two on why a raid was lost, once all its moves are judged.
    pub fn explain_loss(&self) -> Option<String> {
        let mut proven = self.stakes()?;
        if let Some(place) = self.giveaway() {
            let (_, Stakes { best, taken }) = proven.find(|it| it.0 == place)?;
            let (shot, best, taken) = (place + 1, percent(best), percent(taken));
            return Some(format!(
                "Shot {shot} gave the game away: the chance of a win fell from {best} to {taken}."
            ));
        }
        let is_all_proven = proven.clone().count() == self.moves.len();
        Some(match proven.find(|(_, stakes)| stakes.best == 0.0) {
            Some((0, _)) => "No play could have won with these missiles.".to_owned(),
            _ if is_all_proven => {
                "No shot gave the game away: each kept the best chance.".to_owned()
            }
            Some((shot, _)) => {
                format!("No shot is proven to have cost the game. After shot {shot} it was lost.")
            }
            None => "No shot is proven to have cost the game.".to_owned(),
        })
    }

    /// The stakes that are proven, each with its move's place, if a lost raid's moves are all judged.
    fn stakes(&self) -> Option<impl Iterator<Item = (usize, Stakes)> + Clone> {
        let is_ready = self.is_lost_raid && self.verdicts.len() == self.moves.len();
        let verdicts = self.verdicts.iter().enumerate();
        let stakes = verdicts.filter_map(|(place, it)| Some((place, it.as_ref()?.stakes?)));
        (is_ready && !self.moves.is_empty()).then_some(stakes)
    }
}

impl Mode for Review {
    /// The move to look at.
    type Command = usize;
    type View = View;

    fn apply(&mut self, chosen: usize) -> Result<(), Refusal> {
        self.view.chosen = chosen.min(self.view.moves.len().saturating_sub(1));
        self.is_steered = true;
        Ok(())
    }

    fn view(&self) -> View {
        self.view.clone()
    }

    fn questions(&self) -> Vec<Question> {
        let place = self.view.verdicts.len();
        let judge = |(&made, supply): (&Move, &Supply)| {
            Question::JudgeShot(self.view.history.truncated(place), made, supply.clone())
        };
        self.view.moves.get(place).zip(self.supplies.get(place)).map(judge).into_iter().collect()
    }

    fn receive(&mut self, reply: Reply) {
        if let Reply::JudgeShot(verdict) = reply {
            self.view.verdicts.push(verdict.ok());
            if !self.is_steered {
                self.view.chosen = self.view.weakest().unwrap_or(0);
            }
        }
    }
}
