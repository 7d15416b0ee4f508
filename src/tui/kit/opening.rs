//! Making a request for a game, and going wherever its answer leads.

use pollster::FutureExt;

use super::{Context, Next, wait_for};
use crate::Progress;
use crate::app::{self, Elsewhere, Opened, Refusal, Request};

/// What is said when a saved game is taken up.
const RESUMED: &str = "Resumed where you left off.";

/// Opens the game that a request means, and has `show` go to it.
pub(crate) fn open(
    request: Request,
    show: fn(app::Session) -> Next,
    cx: &mut Context,
) -> Result<Next, Refusal> {
    match cx.app.open(request).block_on()? {
        Opened::Game(session) => {
            if session.is_resumed() {
                cx.tell(RESUMED);
            }
            Ok(show(session))
        }
        Opened::Needs(preparation) => {
            let (question, doing) = (preparation.question(), preparation.doing());
            let work = move |progress: &Progress| {
                question.answer(progress).map(|answer| preparation.finish(answer.reply))
            };
            Ok(wait_for(doing, work, move |request, cx| {
                let opened = open(request, show, cx);
                cx.granted(opened).unwrap_or(Next::Back)
            }))
        }
        Opened::Elsewhere(elsewhere) => instead(*elsewhere, show, cx),
    }
}

/// The same, but a refusal is shown as a notice.
pub(crate) fn open_or_tell(
    request: Request,
    show: fn(app::Session) -> Next,
    cx: &mut Context,
) -> Next {
    let opened = open(request, show, cx);
    cx.granted(opened).unwrap_or(Next::Stay)
}

/// Goes back to a game that is open here. A terminal can't take one from another, so it opens any
/// other that will do.
fn instead(
    Elsewhere { message, request, instead, .. }: Elsewhere,
    show: fn(app::Session) -> Next,
    cx: &mut Context,
) -> Result<Next, Refusal> {
    if request.game.is_some_and(|key| cx.is_playing(&key)) {
        return Ok(Next::CloseDialogs);
    }
    let other = instead.ok_or_else(|| Refusal::new(&message))?;
    cx.tell(message);
    open(other, show, cx)
}
