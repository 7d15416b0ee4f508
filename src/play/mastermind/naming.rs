//! What players call a game of Mastermind: its preset's name first, and its size in words.

use super::look::Look;
use super::options::GameOptions;
use crate::mastermind::Size;
use crate::play::variant::Variant;
use crate::support::text::counted;

impl Variant {
    /// The name of the preset that it is a game of, whatever its rules on guesses and on zeros.
    pub fn preset_name(self) -> Option<&'static str> {
        let usual =
            Self::new(self.size(), self.rules().with_hard(false).with_no_leading_zero(false))
                .ok()?;
        GameOptions::PRESETS.iter().find(|(.., it)| it.variant == usual).map(|&(name, ..)| name)
    }

    /// Its preset's name, or else its size in one `look`.
    pub fn name(self, look: Look) -> String {
        self.preset_name().map_or_else(|| worded_size(self.size(), look), str::to_owned)
    }

    /// What a puzzle of it is called. Bulls and Cows is older than Mastermind, and goes by its own name.
    pub fn title(self, look: Look) -> String {
        let name = self.name(look);
        let stands_alone = self.rules().no_repeats() && self.preset_name().is_some();
        if stands_alone { name } else { format!("Mastermind: {name}") }
    }
}

/// Words a size, as in `4 pegs, 6 colours`. A player would take `4x6` for the size of a board.
pub fn worded_size(size: Size, look: Look) -> String {
    format!("{}, {} {}", counted(size.pegs(), "peg", "pegs"), size.digits(), look.plural())
}

/// The same where no look is chosen: ten kinds are digits, and fewer are colours.
pub fn usual_wording(size: Size) -> String {
    worded_size(size, if size.digits() == Size::MAX_DIGITS { Look::Digits } else { Look::Colours })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::Rules;

    #[test]
    fn a_game_goes_by_its_presets_name_or_else_by_its_size() {
        let title = |size: &str, no_repeats, hard| {
            let rules = Rules::USUAL.with_no_repeats(no_repeats).with_hard(hard);
            Variant::new(size.parse().unwrap(), rules).unwrap().title(Look::Letters)
        };
        assert_eq!(title("4x6", false, true), "Mastermind: Classic");
        assert_eq!(title("6x10", false, false), "Mastermind: Expert");
        assert_eq!(title("4x10", true, false), "Bulls and Cows");
        assert_eq!(title("4x6", true, false), "Mastermind: 4 pegs, 6 letters");
        assert_eq!(title("1x2", false, false), "Mastermind: 1 peg, 2 letters");
    }
}
