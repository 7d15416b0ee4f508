//! A yes-or-no question, and the mailbox through which any dialog answers the screen beneath it.

use std::cell::Cell;
use std::rc::Rc;

use super::{Canvas, Context, Key, Keys, Next, Screen};

/// The columns inside the box.
const BOX_WIDTH: usize = 56;

/// A place for one answer. A screen gives a clone to a dialog, and looks in it when it is updated.
pub(crate) struct Mailbox<T>(Rc<Cell<Option<T>>>);

impl<T> Mailbox<T> {
    /// Leaves an answer, and closes the dialog that has it.
    pub(crate) fn post(&self, answer: T) -> Next {
        self.0.set(Some(answer));
        Next::CloseDialogs
    }

    /// Takes the answer, if there is one.
    pub(crate) fn take(&self) -> Option<T> {
        self.0.take()
    }
}

impl<T> Default for Mailbox<T> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<T> Clone for Mailbox<T> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

/// Asks `question`, and posts to `if_yes` on a yes.
pub(crate) fn confirm(question: &str, if_yes: Mailbox<()>) -> Next {
    Next::open(Confirm { question: question.to_owned(), if_yes })
}

/// The box with the question.
struct Confirm {
    question: String,
    if_yes: Mailbox<()>,
}

impl Screen for Confirm {
    /// Whether the answer is yes.
    type Action = bool;
    const IS_DIALOG: bool = true;

    fn title(&self) -> String {
        "Are you sure?".to_owned()
    }

    fn rules(&self) -> String {
        self.question.clone()
    }

    fn keys(&self) -> Keys<bool> {
        Keys::new().letter('y', "yes", true).also(Key::Enter, true).letter('n', "no", false)
    }

    fn act(&mut self, is_yes: bool, _: &mut Context) -> Next {
        if is_yes { self.if_yes.post(()) } else { Next::Back }
    }

    fn draw(&self, canvas: &mut Canvas<bool>) {
        let mut inside = canvas.dialog(&self.title(), BOX_WIDTH, 4);
        inside.centred(1, self.question.as_str());
        inside.button(BOX_WIDTH / 2 - 8, 3, "Yes", true);
        inside.button(BOX_WIDTH / 2 + 2, 3, "No", false);
    }
}
