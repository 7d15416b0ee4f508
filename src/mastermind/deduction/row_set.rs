//! A set of a history's rows, as bits.

/// A set of rows, by their indices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct RowSet(pub u128);

impl RowSet {
    /// The most rows that a set can tell apart.
    pub const CAPACITY: usize = u128::BITS as usize;

    /// The first `count` rows.
    pub fn first(count: usize) -> Self {
        (0..count).collect()
    }

    /// The same without one `row`.
    pub fn without(self, row: usize) -> Self {
        Self(self.0 & !(1 << row))
    }

    /// The rows of both sets.
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Tells whether it has every row of `other`.
    pub fn includes(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    /// Lists the rows, ascending.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..(u128::BITS - self.0.leading_zeros()) as usize)
            .filter(move |row| self.0 >> row & 1 == 1)
    }
}

impl FromIterator<usize> for RowSet {
    fn from_iter<I: IntoIterator<Item = usize>>(rows: I) -> Self {
        Self(rows.into_iter().fold(0, |all, row| all | 1 << row))
    }
}
