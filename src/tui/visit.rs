//! Going to the page that a command or a link names.

use pollster::FutureExt;

use super::archive::ArchiveScreen;
use super::battleships::KnowledgeScreen;
use super::games::{Games, show_review};
use super::kit::{Context, Next, open_or_tell};
use super::statistics;
use crate::app::Request;

/// Opens the list, the form or the game of a `request`.
pub(super) fn visit(mut request: Request, cx: &mut Context) -> Next {
    let path = request.mode.clone();
    let (mode, part) = path.split_once('/').unwrap_or((&path, ""));
    request.mode = mode.to_owned();
    let request = cx.app.with_last_look(request).block_on();
    match (mode, part) {
        ("", _) => Next::Stay,
        ("games", _) => Next::open(Games::default()),
        ("statistics", _) => statistics::open(cx),
        ("computer", _) => KnowledgeScreen::open(cx),
        ("archive", _) => ArchiveScreen::open(&request.options, cx),
        (_, "new") => Next::Ask(request.mode, None),
        (_, "review") => open_or_tell(request, show_review, cx),
        _ => open_or_tell(request, Next::Play, cx),
    }
}
