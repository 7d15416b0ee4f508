//! A program's output as a terminal would show it: characters, each in its colours.

use anstyle_parse::{DefaultCharAccumulator, Params, Parser, Perform};

/// The colours in force, each as the parameters of its escape code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct TextStyle {
    text: Option<AnsiColour>,
    background: Option<AnsiColour>,
}

/// A colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum AnsiColour {
    /// A place in the terminal's palette.
    Indexed(u16),
    Rgb(u16, u16, u16),
}

/// Text in lines, with the style of each character.
#[derive(Debug, Default)]
pub(super) struct StyledText {
    pub(super) lines: Vec<Vec<(char, TextStyle)>>,
    /// The style that is in force at the end.
    pub(super) last: TextStyle,
}

impl TextStyle {
    /// Tells whether either colour is set. Bold is not a colour.
    pub(super) fn is_coloured(self) -> bool {
        self != Self::default()
    }

    /// The place of its colour among the terminal's eight, with the background's first.
    pub(super) fn basic(self) -> Option<u16> {
        match self.background.or(self.text)? {
            AnsiColour::Indexed(index @ 0..16) => Some(index % 8),
            _ => None,
        }
    }

    /// Tells whether either colour is a magenta.
    pub(super) fn is_magenta(self) -> bool {
        [self.text, self.background].into_iter().flatten().any(|colour| match colour {
            AnsiColour::Indexed(index @ 16..232) => {
                AnsiColour::is_magenta((index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6)
            }
            AnsiColour::Indexed(index) => matches!(index, 5 | 13),
            AnsiColour::Rgb(red, green, blue) => AnsiColour::is_magenta(red, green, blue),
        })
    }

    /// Applies the parameters of one "select graphic rendition" code.
    fn select(&mut self, mut codes: impl Iterator<Item = u16>) {
        while let Some(code) = codes.next() {
            match code {
                0 => *self = Self::default(),
                30..=37 => self.text = Some(AnsiColour::Indexed(code - 30)),
                90..=97 => self.text = Some(AnsiColour::Indexed(code - 90 + 8)),
                40..=47 => self.background = Some(AnsiColour::Indexed(code - 40)),
                100..=107 => self.background = Some(AnsiColour::Indexed(code - 100 + 8)),
                38 => self.text = AnsiColour::extended(&mut codes),
                48 => self.background = AnsiColour::extended(&mut codes),
                39 => self.text = None,
                49 => self.background = None,
                _ => {}
            }
        }
    }
}

impl AnsiColour {
    /// Reads the `5;INDEX` or `2;R;G;B` that follows a 38 or a 48.
    fn extended(codes: &mut impl Iterator<Item = u16>) -> Option<Self> {
        match codes.next()? {
            5 => Some(Self::Indexed(codes.next()?)),
            _ => Some(Self::Rgb(codes.next()?, codes.next()?, codes.next()?)),
        }
    }

    /// Tells whether a mix is mostly red and blue.
    fn is_magenta(red: u16, green: u16, blue: u16) -> bool {
        red.min(blue) > green && red.min(blue) >= red.max(blue) / 2
    }
}

impl StyledText {
    /// Follows the escape codes in `output`.
    pub(super) fn of(output: &str) -> Self {
        let mut styled = Self { lines: vec![Vec::new()], last: TextStyle::default() };
        let mut parser = Parser::<DefaultCharAccumulator>::new();
        output.bytes().for_each(|byte| parser.advance(&mut styled, byte));
        styled
    }

    /// Tells whether anything that shows is in colour.
    pub(super) fn has_colour(&self) -> bool {
        self.lines.iter().flatten().any(|(_, style)| style.is_coloured())
    }
}

impl Perform for StyledText {
    fn print(&mut self, character: char) {
        if let Some(line) = self.lines.last_mut() {
            line.push((character, self.last));
        }
    }

    fn execute(&mut self, byte: u8) {
        match byte {
            b'\n' => self.lines.push(Vec::new()),
            b'\t' => self.print('\t'),
            _ => {}
        }
    }

    fn csi_dispatch(&mut self, parameters: &Params, _: &[u8], _: bool, action: u8) {
        match action {
            b'm' => self.last.select(parameters.iter().flatten().copied()),
            // Moving the cursor to another place starts a line, as far as reading is concerned.
            b'H' | b'f' | b'E' | b'B' => self.lines.push(Vec::new()),
            _ => {}
        }
    }
}

/// Gives `output` without its escape codes.
pub(super) fn plain(output: &str) -> String {
    anstream::adapter::strip_str(output).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clearing_the_screen_and_bold_are_not_colour() {
        assert!(!StyledText::of("\x1b[H\x1b[2J\x1b[1ma\x1b[0m\x1bcb").has_colour());
        assert!(StyledText::of("\x1b[44m ").has_colour());
    }

    #[test]
    fn magenta_is_known_in_every_spelling() {
        for code in ["1;35", "95", "45", "38;5;13", "38;5;201", "38;2;200;0;255"] {
            assert!(StyledText::of(&format!("\x1b[{code}m")).last.is_magenta(), "{code}");
        }
        for code in ["35;0", "1;34", "38;5;35", "38;2;35;35;35", "35m\x1b["] {
            assert!(!StyledText::of(&format!("\x1b[{code}m")).last.is_magenta(), "{code}");
        }
    }
}
