//! Sharing work between threads, with `rayon`.
//!
//! A browser's worker has one thread, so there the same calls are plain iterators.

#[cfg(not(target_family = "wasm"))]
pub(crate) use rayon::{current_num_threads, join, prelude::*};

#[cfg(target_family = "wasm")]
pub(crate) use self::in_turn::*;

/// The calls of `rayon` that the solvers make, for one thread.
#[cfg(target_family = "wasm")]
mod in_turn {
    use std::slice::{Chunks, ChunksMut, Iter, IterMut};

    /// How many threads share the work.
    pub(crate) fn current_num_threads() -> usize {
        1
    }

    /// Does two pieces of work.
    pub(crate) fn join<A, B>(one: impl FnOnce() -> A, other: impl FnOnce() -> B) -> (A, B) {
        (one(), other())
    }

    /// Whatever gives items to work on.
    pub(crate) trait Items: IntoIterator + Sized {
        /// Goes through them.
        fn into_par_iter(self) -> Self::IntoIter {
            self.into_iter()
        }

        /// Gives them back, as there are no shares to limit.
        fn with_max_len(self, _: usize) -> Self {
            self
        }

        /// Goes through all the items that each becomes.
        fn flat_map_iter<I: IntoIterator>(
            self,
            expand: impl FnMut(Self::Item) -> I,
        ) -> impl Iterator<Item = I::Item> {
            self.into_iter().flat_map(expand)
        }

        /// Merges results into one, or stops at the first error.
        fn try_reduce_with<T, E>(self, merge: impl Fn(T, T) -> Result<T, E>) -> Option<Result<T, E>>
        where
            Self: IntoIterator<Item = Result<T, E>>,
        {
            let mut results = self.into_iter();
            let first = results.next()?;
            Some(first.and_then(|first| results.try_fold(first, |all, more| merge(all, more?))))
        }
    }

    impl<I: IntoIterator> Items for I {}

    /// A slice of items to work on.
    pub(crate) trait Slice<T> {
        /// Goes through them.
        fn par_iter(&self) -> Iter<'_, T>;
        /// Goes through them, to change them.
        fn par_iter_mut(&mut self) -> IterMut<'_, T>;
        /// Goes through so many at a time.
        fn par_chunks(&self, size: usize) -> Chunks<'_, T>;
        /// Goes through so many at a time, to change them.
        fn par_chunks_mut(&mut self, size: usize) -> ChunksMut<'_, T>;
    }

    impl<T> Slice<T> for [T] {
        fn par_iter(&self) -> Iter<'_, T> {
            self.iter()
        }

        fn par_iter_mut(&mut self) -> IterMut<'_, T> {
            self.iter_mut()
        }

        fn par_chunks(&self, size: usize) -> Chunks<'_, T> {
            self.chunks(size)
        }

        fn par_chunks_mut(&mut self, size: usize) -> ChunksMut<'_, T> {
            self.chunks_mut(size)
        }
    }
}
