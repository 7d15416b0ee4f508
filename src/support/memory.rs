//! Asking for a large amount of memory in a way that can fail, where the usual way ends the process.
//!
//! The small allocations round a large one can't fail gracefully. So a large one succeeds only if it
//! leaves some memory for them.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};
use std::hint::black_box;

/// The bytes that a large allocation has to leave.
const SPARE_BYTES: usize = 8 << 20;
/// The bytes from which an allocation is large.
const LARGE_BYTES: usize = 32 << 10;

/// The error of work that can't get the memory that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfMemory;

/// Makes an empty vector with room for `capacity` items.
pub(crate) fn reserved<T>(capacity: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).or(Err(OutOfMemory))?;
    check_spare_after(capacity * size_of::<T>()).map(|()| items)
}

/// Makes room among `items` for so many `more`.
#[inline(always)]
pub(crate) fn make_room<T>(items: &mut Vec<T>, more: usize) -> Result<(), OutOfMemory> {
    if items.capacity() - items.len() >= more {
        return Ok(());
    }
    items.try_reserve(more).or(Err(OutOfMemory))?;
    check_spare_after(items.capacity() * size_of::<T>())
}

/// Makes room in a `map` for one more entry.
#[inline(always)]
pub(crate) fn make_room_in_map<K: Eq + Hash, V>(
    map: &mut HashMap<K, V, impl BuildHasher>,
) -> Result<(), OutOfMemory> {
    if map.capacity() > map.len() {
        return Ok(());
    }
    map.try_reserve(1).or(Err(OutOfMemory))?;
    check_spare_after(map.capacity() * size_of::<(K, V)>())
}

/// Checks that so many `bytes` can be had now, for work that takes them in many small pieces.
pub(crate) fn check_room(bytes: usize) -> Result<(), OutOfMemory> {
    // A browser's module never gives memory back, so asking would cost it that much for good.
    if cfg!(target_family = "wasm") {
        return Ok(());
    }
    let mut room = Vec::<u8>::new();
    room.try_reserve_exact(bytes.saturating_add(SPARE_BYTES)).or(Err(OutOfMemory))?;
    // The optimiser may take an allocation that is never used to have succeeded.
    black_box(room);
    Ok(())
}

/// Checks that an allocation of so many `bytes` has left enough, if it is a large one.
#[cold]
fn check_spare_after(bytes: usize) -> Result<(), OutOfMemory> {
    if bytes < LARGE_BYTES { Ok(()) } else { check_room(0) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_than_the_machine_has_is_an_error() {
        let (mut items, too_many) = (vec![7_u8], isize::MAX as usize);
        assert_eq!(check_room(too_many), Err(OutOfMemory));
        assert_eq!(reserved::<u8>(too_many), Err(OutOfMemory));
        assert_eq!((make_room(&mut items, too_many), &items[..]), (Err(OutOfMemory), &[7][..]));
        assert_eq!(make_room(&mut items, LARGE_BYTES), Ok(()));
        assert!(items.capacity() > LARGE_BYTES);
    }
}
