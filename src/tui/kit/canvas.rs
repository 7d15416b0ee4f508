//! A part of the window to draw on. It clips whatever falls outside, and records what the mouse
//! does where, so that a thing and its click are placed by the same line of code.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use textwrap::WordSplitter;

use super::{Gesture, Mouse, Theme, worded};
use crate::app::views::Remark;

/// The columns that every screen can count on.
pub(crate) const WIDTH: usize = 80;
/// The rows that every screen can count on.
pub(crate) const HEIGHT: usize = 21;
/// The [status row](Canvas::status_row) of a screen that has only those.
pub(crate) const STATUS_ROW: usize = HEIGHT - 1;

/// Gives the action for a gesture, whose place is counted from the corner of its zone.
type Responder<A> = Box<dyn Fn(Mouse) -> Option<A>>;

/// The parts of a frame that answer the mouse with actions of type `A`.
pub(crate) struct Zones<A>(Vec<(Rect, Responder<A>)>);

impl<A> Default for Zones<A> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<A> Zones<A> {
    /// Finds what a gesture does. What was drawn last is asked first.
    pub(crate) fn action_at(&self, mouse: Mouse) -> Option<A> {
        self.0.iter().rev().find_map(|(area, respond)| {
            let x = mouse.x.checked_sub(area.x.into()).filter(|&x| x < area.width.into())?;
            let y = mouse.y.checked_sub(area.y.into()).filter(|&y| y < area.height.into())?;
            respond(Mouse { x, y, ..mouse })
        })
    }
}

/// A rectangle of the frame, with places counted from its top left corner.
pub(crate) struct Canvas<'a, A> {
    buffer: &'a mut Buffer,
    area: Rect,
    zones: &'a mut Zones<A>,
    pub(crate) theme: Theme,
}

impl<'a, A: Clone + 'static> Canvas<'a, A> {
    /// Makes a canvas of `area`.
    pub(crate) fn new(
        buffer: &'a mut Buffer,
        area: Rect,
        theme: Theme,
        zones: &'a mut Zones<A>,
    ) -> Self {
        Self { area: area.intersection(buffer.area), buffer, zones, theme }
    }

    /// The number of columns.
    pub(crate) fn width(&self) -> usize {
        self.area.width.into()
    }

    /// The number of rows.
    pub(crate) fn height(&self) -> usize {
        self.area.height.into()
    }

    /// Lends a part of this canvas as a canvas of its own.
    pub(crate) fn part(
        &mut self,
        x: usize,
        y: usize,
        width: usize,
        height: usize,
    ) -> Canvas<'_, A> {
        let area = self.clipped(x, y, width, height);
        Canvas { buffer: self.buffer, area, zones: self.zones, theme: self.theme }
    }

    /// Lends a part in the middle of this canvas.
    pub(crate) fn middle(&mut self, width: usize, height: usize) -> Canvas<'_, A> {
        let margin = |room: usize, used| room.saturating_sub(used).div_ceil(2);
        self.part(margin(self.width(), width), margin(self.height(), height), width, height)
    }

    /// Lends the usual columns in the middle, with as many of the rows as a list of `rows` can use.
    pub(crate) fn tall(&mut self, rows: usize) -> Canvas<'_, A> {
        self.middle(WIDTH, rows.max(HEIGHT))
    }

    /// The last row, which says how things stand. A notice may cover it.
    pub(crate) fn status_row(&self) -> usize {
        self.height().saturating_sub(1)
    }

    /// Writes one line.
    pub(crate) fn text<'t>(&mut self, x: usize, y: usize, line: impl Into<Line<'t>>) {
        let area = self.clipped(x, y, self.width(), 1);
        if !area.is_empty() {
            self.buffer.set_line(area.x, area.y, &line.into(), area.width);
        }
    }

    /// Writes one line in the middle of its row.
    pub(crate) fn centred<'t>(&mut self, y: usize, line: impl Into<Line<'t>>) {
        let line = line.into();
        self.text(self.width().saturating_sub(line.width()) / 2, y, line);
    }

    /// Writes text from row `y` on, wrapped to the canvas, and gives the row after it.
    pub(crate) fn paragraph(&mut self, y: usize, text: &str, style: Style) -> usize {
        let lines = wrapped(text, self.width());
        (y..).zip(&lines).for_each(|(y, line)| self.text(0, y, Line::styled(line, style)));
        y + lines.len()
    }

    /// Writes a remark from row `y` on, wrapped to the canvas, and gives the row after it.
    pub(crate) fn remark(&mut self, y: usize, remark: &Remark) -> usize {
        self.paragraph(y, &worded(remark), self.theme.toned(remark.tone))
    }

    /// Writes a heading at the start of row `y`.
    pub(crate) fn heading(&mut self, y: usize, text: &str) {
        self.text(0, y, Line::styled(text, self.theme.accent().bold()));
    }

    /// Writes `label` in brackets, and has a click on it lead to `action`.
    pub(crate) fn button(&mut self, x: usize, y: usize, label: &str, action: A) {
        let button = Line::from(format!("[ {label} ]").bold());
        self.on_click(x, y, button.width(), action);
        self.text(x, y, button);
    }

    /// Writes one item of a list on row `y`, marked and highlighted if it `is_chosen`.
    pub(crate) fn list_item(&mut self, y: usize, width: usize, text: &str, is_chosen: bool) {
        self.fill(0, y, width, 1, if is_chosen { self.theme.selected() } else { Style::new() });
        self.text(0, y, format!("{} {text}", if is_chosen { '›' } else { ' ' }));
    }

    /// Puts one character in one cell.
    pub(crate) fn put(&mut self, x: usize, y: usize, character: char, style: Style) {
        if x < self.width() && y < self.height() {
            let place = (self.area.x + x as u16, self.area.y + y as u16);
            self.buffer[place].set_char(character).set_style(style);
        }
    }

    /// Colours the upper and the lower half of one cell. A half without a colour keeps the
    /// background, and [`Color::Reset`] is the colour of text.
    pub(crate) fn halves(&mut self, x: usize, y: usize, halves: [Option<Color>; 2]) {
        let (sign, style) = match halves {
            [None, None] => (' ', Style::new()),
            [Some(upper), None] => ('▀', Style::new().fg(upper)),
            [None, Some(lower)] => ('▄', Style::new().fg(lower)),
            [Some(Color::Reset), Some(Color::Reset)] => ('█', Style::new()),
            [Some(upper), Some(lower)] if upper == lower => (' ', Style::new().bg(lower)),
            [Some(upper), Some(lower)] => ('▄', Style::new().fg(lower).bg(upper)),
        };
        self.put(x, y, sign, style);
    }

    /// Blanks a rectangle, and gives it a style.
    pub(crate) fn fill(&mut self, x: usize, y: usize, width: usize, height: usize, style: Style) {
        let area = self.clipped(x, y, width, height);
        Clear.render(area, self.buffer);
        self.buffer.set_style(area, style);
    }

    /// Draws a titled box in the middle, with `width` by `height` inside its margin, and lends that.
    pub(crate) fn dialog(&mut self, title: &str, width: usize, height: usize) -> Canvas<'_, A> {
        let (outer_width, outer_height) = (width + 4, height + 2);
        let x = self.width().saturating_sub(outer_width) / 2;
        let y = self.height().saturating_sub(outer_height) / 2;
        self.fade();
        self.fill(x, y, outer_width, outer_height, Style::new());
        let border = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.accent())
            .title(format!(" {title} ").bold());
        border.render(self.clipped(x, y, outer_width, outer_height), self.buffer);
        self.part(x + 2, y + 1, width, height)
    }

    /// Has the whole canvas answer the mouse as `respond` says.
    pub(crate) fn on_mouse(&mut self, respond: impl Fn(Mouse) -> Option<A> + 'static) {
        self.zones.0.push((self.area, Box::new(respond)));
    }

    /// Has a click anywhere on the canvas lead to `action`.
    pub(crate) fn on_any_click(&mut self, action: A) {
        self.on_mouse(move |mouse| (mouse.gesture == Gesture::Click).then(|| action.clone()));
    }

    /// Has a click on `width` cells of one row lead to `action`.
    pub(crate) fn on_click(&mut self, x: usize, y: usize, width: usize, action: A) {
        self.part(x, y, width, 1).on_any_click(action);
    }

    /// Dims the text that is there, so that a dialog stands out. Coloured cells would only streak.
    fn fade(&mut self) {
        for place in self.area.positions() {
            let cell = &mut self.buffer[place];
            if cell.bg == Color::Reset {
                cell.set_style(Style::new().not_bold().dim());
            }
        }
    }

    /// The part of a rectangle that is on the canvas, as a rectangle of the frame.
    fn clipped(&self, x: usize, y: usize, width: usize, height: usize) -> Rect {
        let (x, y) = (x.min(self.width()), y.min(self.height()));
        let (width, height) = (width.min(self.width() - x), height.min(self.height() - y));
        Rect::new(self.area.x + x as u16, self.area.y + y as u16, width as u16, height as u16)
    }
}

/// Breaks text into lines of at most `width` columns.
pub(crate) fn wrapped(text: &str, width: usize) -> Vec<String> {
    // A flag that is broken at its hyphen can't be copied.
    let options = textwrap::Options::new(width.max(1)).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(Cow::into_owned).collect()
}

/// The first of `count` items to show in `rows` rows, so that the `chosen` one is near the middle.
pub(crate) fn window_start(chosen: usize, count: usize, rows: usize) -> usize {
    chosen.saturating_sub(rows / 2).min(count.saturating_sub(rows))
}
