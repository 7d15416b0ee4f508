//! What the tests of `app` and of the terminal app have in common.

use super::{Intent, Request};
use crate::play::testing::query;
pub(crate) use crate::saves::memory::HOST;

/// The request of a link, as it is after its `#/`.
pub(crate) fn request(link: &str, intent: Intent) -> Request {
    let (mode, options) = link.split_once('?').unwrap_or((link, ""));
    Request::new(mode, query(options), intent)
}
