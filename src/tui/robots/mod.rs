//! The Robots screen.

mod camera;
mod floor;
mod forms;
mod live;

pub(super) use self::live::Live;
