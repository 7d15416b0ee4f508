//! The Robots screen.

mod camera;
mod floor;
mod live;

pub(super) use self::live::Live;
