//! Sorting short lists. The standard sort is compiled anew for each call, at 2 KB of a browser's
//! download every time, so these lists share one copy.

use std::cmp::Ordering;

/// Gives `items` by rising `key`. Equal ones keep their order.
pub(crate) fn sorted_by_key<T, K: Ord>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<T> {
    let mut keyed: Vec<_> = items.into_iter().map(|item| (key(&item), Some(item))).collect();
    let places = ranked(keyed.len(), &|one, other| keyed[one].0.cmp(&keyed[other].0));
    places.into_iter().filter_map(|place| keyed[place].1.take()).collect()
}

/// The numbers below `count`, in the order that `compare` gives.
#[inline(never)]
fn ranked(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&one, &other| compare(one, other));
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_keys_keep_their_order() {
        let sorted = sorted_by_key(["ccc", "b", "dd", "a"], |word| word.len());
        assert_eq!(sorted, ["b", "a", "dd", "ccc"]);
    }
}
