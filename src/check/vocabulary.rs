//! Telling by its words which game a program, or what it prints, is about.

/// Each game's name on the command line, and words that a program for it has and few others do.
const WORDS: [(&str, &[&str]); 3] = [
    (
        "mastermind",
        &[
            "mastermind",
            "guess",
            "digit",
            "partial",
            "value of the seed",
            "seed for the game",
            "you did it",
        ],
    ),
    ("robots", &["robot", "input file", "name of the input", "number of rows", "paint", "checker"]),
    ("battleships", &["battleship", "ship", "missile", "splash", "v-line", "h-line"]),
];
/// How many of a game's words it takes. Any program may have one.
const ENOUGH: usize = 2;

/// The game that `text` is most likely about, if any. A tie goes to the `expected` one.
pub(super) fn game_of(text: &str, expected: &str) -> Option<&'static str> {
    let text = text.to_lowercase();
    let count = |words: &[&str]| words.iter().filter(|word| text.contains(**word)).count();
    let counts = WORDS.into_iter().map(|(name, words)| (count(words), name == expected, name));
    counts.max().filter(|(count, ..)| *count >= ENOUGH).map(|(.., name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_word_is_not_enough_and_the_most_words_win() {
        assert_eq!(game_of("Guess my number", "mastermind"), None);
        assert_eq!(game_of("Enter the name of the input file: ", "mastermind"), Some("robots"));
        let mixed = "/* Mastermind, and robots with paint */ Enter your guess, 6 digits";
        assert_eq!(game_of(mixed, "robots"), Some("mastermind"));
    }
}
