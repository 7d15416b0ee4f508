//! The box that `?` opens, with the rules of the screen beneath.

use super::{Canvas, Context, HEIGHT, Key, Keys, Next, Screen, WIDTH, wrapped};

/// The columns of text in the box.
const TEXT_WIDTH: usize = WIDTH - 6;
/// The most rows of text in it.
const TEXT_HEIGHT: usize = HEIGHT - 2;

/// The box.
pub(crate) struct Help {
    title: String,
    lines: Vec<String>,
    /// The first line that shows.
    first: usize,
}

impl Help {
    /// Shows `text` under `title`.
    pub(crate) fn new(title: String, text: &str) -> Self {
        Self { title, lines: wrapped(text, TEXT_WIDTH), first: 0 }
    }
}

impl Screen for Help {
    /// How far to scroll, or with nothing, closing the box.
    type Action = Option<isize>;
    const IS_DIALOG: bool = true;

    fn title(&self) -> String {
        self.title.clone()
    }

    fn rules(&self) -> String {
        self.lines.join("\n")
    }

    fn keys(&self) -> Keys<Option<isize>> {
        let keys = Keys::new().key(Key::Enter, "close", None);
        let keys = keys.also(Key::Char('?'), None).also(Key::Char(' '), None);
        keys.when(self.lines.len() > TEXT_HEIGHT, |keys| keys.up_down("read on", Some))
    }

    fn act(&mut self, action: Option<isize>, _: &mut Context) -> Next {
        let Some(by) = action else { return Next::Back };
        self.first =
            self.first.saturating_add_signed(by).min(self.lines.len().saturating_sub(TEXT_HEIGHT));
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas<Option<isize>>) {
        canvas.on_any_click(None);
        canvas.on_mouse(|mouse| mouse.gesture.scroll().map(Some));
        let mut inside = canvas.dialog(&self.title, TEXT_WIDTH, self.lines.len().min(TEXT_HEIGHT));
        self.lines[self.first..]
            .iter()
            .enumerate()
            .for_each(|(y, line)| inside.text(0, y, line.as_str()));
    }
}
