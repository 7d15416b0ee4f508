//! A box that stands in while one piece of slow work runs, and that Esc cancels.

use std::fmt::Display;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::workers::{GRACE, Task};
use super::{Canvas, Context, Keys, Next, Screen};
use crate::Progress;

/// The columns inside the box.
const BOX_WIDTH: usize = 40;

/// Runs `work` in the background, then goes where `then` says. A failure becomes a notice on the
/// screen that asked.
pub(crate) fn wait_for<T: Send + 'static, E: Display>(
    doing: &'static str,
    work: impl FnOnce(&Progress) -> Result<T, E> + Send + 'static,
    then: impl FnOnce(T, &mut Context) -> Next + 'static,
) -> Next {
    let work: Work<T> = Box::new(|progress| work(progress).map_err(|error| error.to_string()));
    Next::open(Wait { doing, work: Some(work), then: Some(Box::new(then)), running: None })
}

/// Draws the box that says what is being done.
pub(crate) fn draw_waiting<A: Clone + 'static>(canvas: &mut Canvas<A>, doing: &str) {
    canvas.dialog("One moment", BOX_WIDTH, 3).centred(1, format!("{doing}…"));
}

/// Work that gives a value, or says why not.
type Work<T> = Box<dyn FnOnce(&Progress) -> Result<T, String> + Send>;
/// What is done with that value.
type Then<T> = Box<dyn FnOnce(T, &mut Context) -> Next>;

/// The box, with what it has yet to do.
struct Wait<T> {
    doing: &'static str,
    work: Option<Work<T>>,
    then: Option<Then<T>>,
    running: Option<(Task, Receiver<Result<T, String>>)>,
}

impl<T: Send + 'static> Screen for Wait<T> {
    type Action = ();
    const IS_DIALOG: bool = true;

    fn title(&self) -> String {
        self.doing.to_owned()
    }

    fn rules(&self) -> String {
        "This takes a moment. Esc cancels it.".to_owned()
    }

    fn keys(&self) -> Keys<()> {
        Keys::new()
    }

    fn act(&mut self, (): (), _: &mut Context) -> Next {
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas<()>) {
        draw_waiting(canvas, self.doing);
    }

    fn update(&mut self, cx: &mut Context) -> Next {
        let mut patience = Duration::ZERO;
        if let Some(work) = self.work.take() {
            let (sender, outcomes) = mpsc::channel();
            self.running = cx.workers.start(sender, work).map(|task| (task, outcomes));
            patience = GRACE;
        }
        // The workers tell the player of a thread that can't start.
        let Some((_, outcomes)) = &self.running else { return Next::Back };
        let outcome = outcomes.recv_timeout(patience).ok();
        match outcome.map(|outcome| (outcome, self.then.take())) {
            None => Next::Stay,
            Some((Ok(value), Some(then))) => then(value, cx),
            Some((outcome, _)) => {
                outcome.err().into_iter().for_each(|failure| cx.tell(failure));
                Next::Back
            }
        }
    }
}
