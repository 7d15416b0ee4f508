//! The box that `?` opens, with the rules of the screen beneath.

use ratatui::style::Style;

use super::{Canvas, Context, HEIGHT, Key, Keys, Next, Screen, WIDTH, wrapped};

/// The columns of text in the box.
const TEXT_WIDTH: usize = WIDTH - 6;

/// The box.
pub(crate) struct Help {
    title: String,
    text: String,
}

impl Help {
    /// Shows `text` under `title`.
    pub(crate) fn new(title: String, text: String) -> Self {
        Self { title, text }
    }
}

impl Screen for Help {
    /// Closing the box is all that there is to do.
    type Action = ();
    const IS_DIALOG: bool = true;

    fn title(&self) -> String {
        self.title.clone()
    }

    fn rules(&self) -> String {
        self.text.clone()
    }

    fn keys(&self) -> Keys<()> {
        Keys::new().key(Key::Enter, "close", ()).also(Key::Char('?'), ()).also(Key::Char(' '), ())
    }

    fn act(&mut self, (): (), _: &mut Context) -> Next {
        Next::Back
    }

    fn draw(&self, canvas: &mut Canvas<()>) {
        canvas.on_any_click(());
        let height = wrapped(&self.text, TEXT_WIDTH).len();
        debug_assert!(height + 2 <= HEIGHT, "the rules of {} are too long", self.title);
        canvas.dialog(&self.title, TEXT_WIDTH, height).paragraph(0, &self.text, Style::new());
    }
}
