//! The order of guesses, and the best few seen so far.

use crate::mastermind::solver::bit_code::BitCode;
use crate::mastermind::solver::position::split::Sizes;

/// Up to this many secrets, a split's signature is [`SplitSignature::Groups`].
pub const GROUPED_SECRETS: usize = 16;

/// What guesses have in common when only the best of them is worth listing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SplitSignature {
    /// For each secret, the index of the first in its part. Such guesses lead to the same games.
    Groups([u8; GROUPED_SECRETS]),
    /// How many secrets give each feedback. Among many secrets, it takes a symmetry to agree on
    /// all that. A checksum of those comes first, and tells most unlike splits apart at once.
    Sizes(u32, Sizes),
}

impl SplitSignature {
    /// The signature of a split of many secrets, whose parts have these `sizes`.
    pub fn of_sizes(sizes: Sizes) -> Self {
        let weighted = (0_u32..).zip(sizes).map(|(part, size)| size.wrapping_mul(part * part));
        Self::Sizes(weighted.fold(0, u32::wrapping_add), sizes)
    }
}

/// Where a guess stands. The lower is the better, field by field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    /// What its split costs, with any penalty.
    pub cost: u64,
    /// Whether it is known not to be the secret.
    pub impossible: bool,
    pub guess: BitCode,
}

/// The best few guesses, whatever the order in which they are offered.
///
/// Of guesses with the same signature only the best is listed: a second would crowd out a guess
/// that really differs.
#[derive(Clone, Debug)]
pub struct Shortlist {
    /// The guesses with their signatures, best first.
    entries: Vec<(Rank, SplitSignature)>,
    capacity: usize,
    threshold: Rank,
}

impl Shortlist {
    /// An empty list for up to `capacity` guesses that cost less than `cutoff`.
    pub fn new(capacity: usize, cutoff: u64) -> Self {
        let threshold = Rank { cost: cutoff, impossible: false, guess: BitCode::default() };
        Self { entries: Vec::new(), capacity, threshold }
    }

    /// What a guess must beat to be listed.
    pub fn threshold(&self) -> Rank {
        self.threshold
    }

    /// Whether `rank` beats the threshold.
    pub fn wants(&self, rank: Rank) -> bool {
        rank < self.threshold
    }

    /// Lists a guess if it is good enough.
    pub fn offer(&mut self, rank: Rank, signature: &SplitSignature) {
        if !self.wants(rank) {
            return;
        }
        let is_duplicate = |(listed, other): &(Rank, SplitSignature)| {
            // Duplicates cost the same but for a penalty, which is quicker to compare.
            (listed.cost == rank.cost || listed.impossible != rank.impossible) && other == signature
        };
        match self.entries.iter().position(is_duplicate) {
            Some(duplicate) if self.entries[duplicate].0 <= rank => return,
            Some(duplicate) => drop(self.entries.remove(duplicate)),
            None => self.entries.truncate(self.capacity - 1),
        }
        let place = self.entries.partition_point(|&(listed, _)| listed < rank);
        self.entries.insert(place, (rank, *signature));
        if let Some(&(last, _)) = self.entries.get(self.capacity - 1) {
            self.threshold = last;
        }
    }

    /// The best of both lists.
    pub fn merged(mut self, other: Self) -> Self {
        other.entries.iter().for_each(|(rank, signature)| self.offer(*rank, signature));
        self
    }

    /// The listed guesses, best first.
    pub fn guesses(&self) -> Vec<BitCode> {
        self.entries.iter().map(|(rank, _)| rank.guess).collect()
    }
}
