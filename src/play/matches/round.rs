//! One round of a match: two secrets, the attack on each, and who has won.

use std::cmp::Ordering;

use super::race::Lead;
use super::terms::{Target, Terms};

/// The side that has started the match.
pub const HOST: usize = 0;
/// The side that has taken it up.
pub const GUEST: usize = 1;

/// One side's secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hidden {
    /// It has no moves until the attack has ended.
    pub target: Target,
    /// Once the other side's attack has ended, whether that had help.
    pub helped: Option<bool>,
}

/// One round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// How many rounds come before it.
    pub number: u32,
    /// What each side has hidden.
    pub hidden: [Option<Hidden>; 2],
}

/// How a round has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    WonBy(usize),
    Drawn,
}

impl Round {
    /// The side that fires first. The sides take turns at that, as it is an advantage.
    pub fn opener(&self) -> usize {
        self.number as usize % 2
    }

    /// The attack that a `side` has ended, if it has.
    pub fn attack_by(&self, side: usize) -> Option<&Hidden> {
        self.hidden[1 - side].as_ref().filter(|hidden| hidden.helped.is_some())
    }

    /// How it has ended, once both attacks have. Ships are fired at in turn, and codes are guessed
    /// at side by side, so only those can be a draw.
    pub fn verdict(&self, terms: &Terms) -> Option<Verdict> {
        let targets = [&self.attack_by(HOST)?.target, &self.attack_by(GUEST)?.target];
        if let (Terms::Sea(options), [Target::Fleet(first), Target::Fleet(second)]) =
            (terms, targets)
        {
            let lead = Lead::of([first, second], options.firing, self.opener());
            return Some(Verdict::WonBy(if lead.has_won { lead.side } else { 1 - lead.side }));
        }
        let [host, guest] = targets.map(|it| if it.is_beaten() { it.moves() } else { usize::MAX });
        Some(match host.cmp(&guest) {
            Ordering::Less => Verdict::WonBy(HOST),
            Ordering::Equal => Verdict::Drawn,
            Ordering::Greater => Verdict::WonBy(GUEST),
        })
    }
}
