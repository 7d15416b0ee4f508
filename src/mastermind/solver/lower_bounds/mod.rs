//! Lower bounds on the cost of a guess, which rule it out before it is weighed.
//!
//! Each is tighter and slower than the one before. A whole multiset has a lower bound [`by_classes`].
//! Among few secrets, its arrangements are then bounded [`by_collisions`]. Among many, the [`filter`]
//! bounds them [`by_line`], then [`by_mean`] of their exact matches, and last [`by_pairs`] of those.

pub mod by_classes;
pub mod by_collisions;
pub mod by_line;
pub mod by_mean;
pub mod by_pairs;
pub mod filter;
