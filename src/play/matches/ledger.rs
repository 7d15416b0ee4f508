//! All that one side knows of a match, and how what a link tells is merged into that.

use super::round::{GUEST, HOST, Hidden, Round, Verdict};
use super::terms::Terms;
use crate::play::{Invalid, Refusal};
use crate::support::text::{LINE_ENDS, plain_spaces};

/// The most characters in a name.
pub const NAME_LENGTH: usize = 20;
/// The most rounds in a match, which keeps every sum of them in range.
const MOST_ROUNDS: u32 = 1_000_000;

/// The score after some rounds. Those that neither side has won are draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Score {
    pub rounds: u32,
    pub wins: [u32; 2],
}

/// A match as one side knows it, or the part of that which a link carries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ledger {
    /// The host's random number, which tells it from other matches.
    pub id: u64,
    /// The guest's, once there is one. It tells apart two friends who answer one invitation.
    pub guest: Option<u32>,
    /// The side that keeps it.
    pub side: usize,
    pub terms: Terms,
    /// Each side's name, which may be empty.
    pub names: [String; 2],
    /// The score of the first rounds, which needn't be among the `rounds`.
    pub settled: Score,
    /// The rounds in which anything is hidden, by rising number.
    pub rounds: Vec<Round>,
}

/// What came of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    News,
    Known,
    /// It is one that this side has sent.
    Own,
    /// It has its sender play a round in another way than an earlier link did, and the earlier stands.
    Disputed,
}

/// Passes on a name without the spaces at its ends, if it is short enough and on one line.
pub fn checked_name(name: &str) -> Result<String, Refusal> {
    let name = plain_spaces(name).trim().to_owned();
    let limit = format_args!("A name has at most {NAME_LENGTH} characters, on one line.");
    Refusal::when(name.chars().count() > NAME_LENGTH || name.contains(LINE_ENDS), limit)
        .map(|()| name)
}

impl Ledger {
    /// Passes it on if a match can have led to it.
    pub fn checked(self) -> Result<Self, Invalid> {
        let Score { rounds, wins } = self.settled;
        let is_played_in_order = |round: &Round| {
            let is_attacked = [HOST, GUEST].iter().any(|&side| round.attack_by(side).is_some());
            let is_whole = |it: &Hidden| it.helped.is_some() || it.target.moves() == 0;
            let hidden = round.hidden.iter().flatten();
            hidden.clone().all(is_whole) && hidden.count() > usize::from(is_attacked)
        };
        let is_sound = self.side <= GUEST
            && (self.guest.is_some() || self.side == HOST)
            && u64::from(wins[0]) + u64::from(wins[1]) <= u64::from(rounds)
            && self
                .rounds
                .last()
                .map_or(rounds == 0, |last| (rounds..MOST_ROUNDS).contains(&last.number))
            && self.rounds.is_sorted_by(|one, next| one.number < next.number)
            && self.rounds.iter().all(is_played_in_order);
        Refusal::when(!is_sound, "the rounds aren't those of a match")?;
        self.names.iter().try_for_each(|name| checked_name(name).map(drop))?;
        Ok(self)
    }

    /// The round under way, unless the last has ended or none has begun.
    pub fn open_round(&self) -> Option<&Round> {
        self.rounds.last().filter(|round| round.verdict(&self.terms).is_none())
    }

    /// The score so far.
    pub fn score(&self) -> Score {
        self.score_before(u32::MAX)
    }

    /// The score of the rounds before the one with this `number`.
    fn score_before(&self, number: u32) -> Score {
        let mut score = self.settled;
        for round in
            self.rounds.iter().filter(|it| (self.settled.rounds..number).contains(&it.number))
        {
            let Some(verdict) = round.verdict(&self.terms) else { break };
            score.rounds += 1;
            if let Verdict::WonBy(winner) = verdict {
                score.wins[winner] += 1;
            }
        }
        score
    }

    /// The round with this `number`, which is added if it is new.
    pub(super) fn round_mut(&mut self, number: u32) -> &mut Round {
        let place = self.rounds.partition_point(|round| round.number < number);
        if self.rounds.get(place).is_none_or(|round| round.number != number) {
            self.rounds.insert(place, Round { number, hidden: [None, None] });
        }
        &mut self.rounds[place]
    }

    /// What a link has to carry: the last round, and the one before unless the friend is known to have
    /// gone on from it. That is enough to take the match up on another device too.
    pub fn excerpt(&self) -> Option<Self> {
        let last = self.rounds.last().filter(|last| last.hidden[self.side].is_some())?;
        let first = last
            .number
            .saturating_sub(last.hidden[1 - self.side].is_none().into())
            .max(self.settled.rounds);
        let rounds = self.rounds.iter().filter(|round| round.number >= first).cloned().collect();
        Some(Self { settled: self.score_before(first), rounds, ..self.clone() })
    }

    /// Takes in what a `link` of the same match tells. Each side's own moves stand as the other side
    /// first saw them, so two ledgers come to agree even if one was kept on two devices.
    pub(super) fn merge(&mut self, link: &Self) -> Arrival {
        if link.side == self.side {
            return Arrival::Own;
        }
        let (before, mut is_disputed) = (self.clone(), false);
        if link.settled.rounds > self.score().rounds {
            self.settled = link.settled;
        }
        let (side, settled) = (self.side, self.settled.rounds);
        for told in link.rounds.iter().filter(|round| round.number >= settled) {
            let known = self.round_mut(told.number);
            for (owner, told) in told.hidden.iter().enumerate() {
                is_disputed |= told
                    .as_ref()
                    .is_some_and(|it| !merge_hidden(&mut known.hidden[owner], it, owner == side));
            }
        }
        if is_disputed || self.clone().checked().is_err() {
            *self = before;
            return Arrival::Disputed;
        }
        if *self == before {
            return Arrival::Known;
        }
        (self.guest, self.names[link.side]) =
            (self.guest.or(link.guest), link.names[link.side].clone());
        Arrival::News
    }
}

/// Merges what is `told` of one secret into what is `known` of it, which `is_own` or the friend's.
/// Tells whether the link agrees with all that the friend has sent before.
fn merge_hidden(known: &mut Option<Hidden>, told: &Hidden, is_own: bool) -> bool {
    let (is_taken, agrees) = match known {
        None => (true, true),
        Some(known) if !known.target.has_secret_of(&told.target) => {
            let gives_way = is_own && known.helped.is_none();
            (gives_way, gives_way)
        }
        Some(_) if told.helped.is_none() => (false, true),
        // The attack on one's own secret is the friend's.
        Some(known) if is_own && known.helped.is_some() => (false, known == told),
        Some(_) => (true, true),
    };
    if is_taken {
        *known = Some(told.clone());
    }
    agrees
}
