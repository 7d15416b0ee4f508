//! Memoisation of one value of each type, so that checks can share a run without knowing each other.

use std::any::{Any, TypeId};
use std::sync::OnceLock;

/// A list that only grows, so a value in it can be borrowed for as long as the list.
#[derive(Debug, Default)]
pub(super) struct Memo(OnceLock<Box<Entry>>);

/// The place for one type's value, and the rest of the list.
#[derive(Debug)]
struct Entry {
    kind: TypeId,
    value: OnceLock<Box<dyn Any + Send + Sync>>,
    rest: Memo,
}

impl Memo {
    /// The value of type `T`, which `make` makes if no thread has. It may ask for other types.
    pub(super) fn once<T: Any + Send + Sync>(&self, make: impl FnOnce() -> T) -> &T {
        let kind = TypeId::of::<T>();
        let entry = self.0.get_or_init(|| {
            Box::new(Entry { kind, value: OnceLock::new(), rest: Self::default() })
        });
        if entry.kind != kind {
            return entry.rest.once(make);
        }
        let value = entry.value.get_or_init(|| Box::new(make()));
        value.downcast_ref().expect("an entry holds the type that it was made for")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_type_is_made_once_and_may_need_another() {
        let memo = Memo::default();
        assert_eq!(*memo.once(|| u32::from(*memo.once(|| 7_u8)) + 1), 8);
        assert_eq!((*memo.once(|| 0_u8), *memo.once(|| 0_u32)), (7, 8));
    }
}
